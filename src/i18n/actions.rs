//! Action cards in words, and what a playtest says of cards.

use super::{Message, action_name, action_text, cards, msg, t};
use crate::{
    base::{Lang, tidy},
    bot::{ActionReport, Verdict},
    game::{
        LeftOut,
        squares::{Action, ActionCard, CardId, Deck, Effect},
    },
};

/// The teacher's title, or else the effect's name.
pub(crate) fn title(lang: Lang, card: &ActionCard) -> String {
    if card.title.is_empty() { effect_name(card.effect).text(lang) } else { card.title.get(lang).to_owned() }
}

/// The teacher's text, or else one written from the effect.
pub(crate) fn text(lang: Lang, card: &ActionCard) -> String {
    if card.text.is_empty() { written_text(lang, card.effect) } else { card.text.get(lang).to_owned() }
}

pub(crate) fn effect_name(effect: Effect) -> Message {
    effect.kind().map_or_else(|| msg!("action-challenge"), action_name)
}

pub(crate) fn written_text(lang: Lang, effect: Effect) -> String {
    match (effect, effect.kind()) {
        (Effect::Bonus { points, filter }, _) if effect != Action::Bonus.effect() => {
            t!(lang, "action-bonus-text", square = cards::squares(lang, filter, 1), points = points)
        }
        (_, Some(action)) => action_text(action).text(lang),
        (_, None) => t!(lang, "action-challenge-text"),
    }
}

/// The title of a card of either pile.
pub(crate) fn title_in(lang: Lang, deck: &Deck, card: CardId) -> String {
    match card {
        CardId::Action(id) => title(lang, &deck.action(id)),
        CardId::Objective(index) => cards::title(lang, &deck.objectives[index]),
    }
}

/// What a list calls a card: its title or, as challenges with none would all be alike, how its question starts.
pub(crate) fn name_in(lang: Lang, deck: &Deck, card: CardId) -> String {
    const LONGEST: usize = 28;
    let (title, text) = match card {
        CardId::Action(id) => (deck.action(id).title.clone(), deck.action(id).text.clone()),
        CardId::Objective(index) if deck.objectives[index].is_judged() => {
            (deck.objectives[index].title.clone(), deck.objectives[index].text.clone())
        }
        CardId::Objective(_) => Default::default(),
    };
    if !title.is_empty() || text.is_empty() {
        return title_in(lang, deck, card);
    }
    let text = tidy(text.get(lang));
    text.char_indices().nth(LONGEST).map_or_else(|| text.clone(), |(end, _)| format!("{}…", &text[..end]))
}

pub(crate) fn why_left_out(why: LeftOut, grid: u8) -> Message {
    match why {
        LeftOut::NoCopies => msg!("left-out-no-copies"),
        LeftOut::Judged => msg!("left-out-judged"),
        LeftOut::Impossible => msg!("left-out-impossible", size = grid),
        LeftOut::Race => msg!("left-out-race", size = grid),
    }
}

/// What to change in an objective, if the playtest found fault with it.
pub(crate) fn objective_advice(verdict: Verdict) -> Option<Message> {
    match verdict {
        Verdict::Trivial => Some(msg!("advice-too-easy")),
        Verdict::Fine => None,
        Verdict::NearlyImpossible => Some(msg!("advice-too-hard")),
    }
}

/// What to change in an action card, if it seldom matters.
pub(crate) fn action_advice(deck: &Deck, report: &ActionReport) -> Option<Message> {
    report.is_occasional().then(|| match deck.effect(report.card) {
        Effect::Bonus { filter, .. } if filter != Default::default() => msg!("advice-idle-filter"),
        Effect::Bonus { .. } | Effect::Force | Effect::Block => msg!("advice-idle-few-squares"),
        _ => msg!("advice-idle"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        base::Localized,
        game::squares::{Filter, Tilt},
    };

    #[test]
    fn words_are_written_from_the_effect_and_give_way_to_the_teachers() {
        let filter = Filter { tilt: Tilt::Tilted, ..Filter::default() };
        let mut card = ActionCard::new(Effect::Bonus { points: 3, filter });
        assert_eq!(text(Lang::Ca, &card), "Si tanques un quadrat girat en aquest torn, guanyes 3 punts més.");
        assert_eq!(text(Lang::Es, &Action::Bonus.card()), action_text(Action::Bonus).text(Lang::Es));
        assert_eq!(title(Lang::Es, &ActionCard::new(Effect::Challenge { points: 1 })), "Reto");
        card.title = Localized::only(Lang::Ca, "Gira!");
        assert_eq!(title(Lang::En, &card), "Gira!");
    }
}

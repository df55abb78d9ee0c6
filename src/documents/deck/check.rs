//! What would spoil a game with a deck, found before any pupil sees it.

use crate::{
    base::{Lang, Localized},
    figure,
    game::SquaresSpec,
    game::squares::{ActionId, Areas, CardId, CardIndex, Condition, Deck, Effect, Filter, Grid, Objective},
    i18n::{Message, actions, cards, msg},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Problem {
    /// None for the deck as a whole.
    pub(crate) card: Option<CardId>,
    pub(crate) why: Message,
    /// The card or the deck cannot be played as it is. Anything else is advice.
    pub(crate) serious: bool,
    /// A grid that would put it right.
    pub(crate) grid: Option<u8>,
}

impl Problem {
    fn advice(why: Message) -> Self {
        Self { card: None, why, serious: false, grid: None }
    }

    fn serious(why: Message) -> Self {
        Self { serious: true, ..Self::advice(why) }
    }
}

/// Every problem of the cards in play, on the grid and with the rules that the deck suggests.
pub(crate) fn check(deck: &Deck, players: usize) -> Vec<Problem> {
    let in_play = (0..deck.objectives.len()).filter(|&index| deck.objectives[index].copies > 0);
    let own = deck.action_ids().filter(|&id| matches!(id, ActionId::Own(_)) && deck.copies(id) > 0);
    let cards = in_play.flat_map(|index| check_card(deck, index)).chain(own.flat_map(|id| check_action(deck, id)));
    check_pile(deck, players).into_iter().chain(cards).collect()
}

/// Whether there are enough objectives for the players.
pub(crate) fn check_pile(deck: &Deck, players: usize) -> Option<Problem> {
    let kept = deck.objectives.iter().filter(|card| card.suits(Grid::of(deck.grid), deck.rules));
    let count: usize = kept.map(|card| card.copies as usize).filter(|&copies| copies > 0).take(players + 1).sum();
    match count {
        0 if deck.card_count() == 0 => Some(Problem::advice(msg!("check-no-cards"))),
        0 => None,
        _ if count < players => Some(Problem::serious(msg!("check-too-few", n = count, players = players))),
        _ if count == players => Some(Problem::advice(msg!("check-no-pile", players = players))),
        _ => None,
    }
}

/// Whether the computer has an objective for each player, once the cards that it cannot play are left out.
pub(crate) fn check_playtest(spec: &SquaresSpec, players: usize) -> Result<(), Message> {
    let too_few = (1..players).contains(&spec.objectives_in_play(false).len());
    if too_few { Err(msg!("playtest-too-few", players = players)) } else { Ok(()) }
}

pub(crate) fn check_card(deck: &Deck, index: CardIndex) -> Vec<Problem> {
    let card = &deck.objectives[index];
    let play = if card.is_judged() {
        (card.text.is_empty() && card.title.is_empty()).then(|| Problem::advice(msg!("check-no-text")))
    } else {
        out_of_reach(deck, card).or_else(|| scarce(deck, card))
    };
    let words = too_long(|lang| [cards::title(lang, card), cards::text(lang, card)]);
    play.into_iter().chain(words).map(|problem| Problem { card: Some(CardId::Objective(index)), ..problem }).collect()
}

pub(crate) fn check_action(deck: &Deck, id: ActionId) -> Vec<Problem> {
    let card = deck.action(id);
    let play = match card.effect {
        Effect::Bonus { filter, .. } if !card.effect.suits(Grid::of(deck.grid)) => {
            Some(needs_another_grid(deck, filter, |grid| card.effect.suits(grid)))
        }
        Effect::Challenge { .. } if card.text.is_empty() && card.title.is_empty() => {
            Some(Problem::advice(msg!("check-no-question")))
        }
        Effect::Bonus { points: 0, .. } => Some(Problem::advice(msg!("check-no-points"))),
        effect if !effect.is_challenge() && !card.answer.is_empty() => {
            Some(Problem::advice(msg!("check-unused-answer")))
        }
        _ => None,
    };
    let words = too_long(|lang| [actions::title(lang, &card), actions::text(lang, &card)]);
    play.into_iter().chain(words).map(|problem| Problem { card: Some(CardId::Action(id)), ..problem }).collect()
}

/// `words` gives the title and the text.
fn too_long(words: impl Fn(Lang) -> [String; 2]) -> Option<Problem> {
    let is_too_long = |&lang: &Lang| {
        let [title, text] = words(lang);
        !figure::card::is_legible(&title, &text)
    };
    match Lang::ALL.into_iter().filter(is_too_long).collect::<Vec<_>>()[..] {
        [] => None,
        [lang] => Some(Problem::advice(msg!("check-too-long-in", language = lang.code()))),
        _ => Some(Problem::advice(msg!("check-too-long"))),
    }
}

fn out_of_reach(deck: &Deck, card: &Objective) -> Option<Problem> {
    let double = deck.has_effect(Effect::Double);
    let is_met_on = |grid: &Grid| card.can_be_met(grid, deck.rules, double);
    if is_met_on(Grid::of(deck.grid)) {
        return None;
    }
    if card.can_be_met(Grid::of(deck.grid), deck.rules, true) {
        return Some(Problem::serious(msg!("check-needs-double")));
    }
    Some(needs_another_grid(deck, card.filter, is_met_on))
}

/// For a card that does not work on the deck's grid: the nearest grid where it does, or why there is none.
fn needs_another_grid(deck: &Deck, filter: Filter, works_on: impl Fn(&Grid) -> bool) -> Problem {
    let others = Grid::SIZES.filter(|&size| size != deck.grid && works_on(Grid::of(size)));
    let nearest = others.min_by_key(|size| size.abs_diff(deck.grid));
    let why = match (nearest, filter.areas) {
        (Some(size), _) => msg!("check-needs-grid", size = size),
        (_, Areas::Between(low, high)) if low > high => msg!("check-backwards", low = low, high = high),
        _ if Grid::SIZES.into_iter().all(|size| filter.squares(Grid::of(size)).is_empty()) => {
            msg!("check-no-square", square = &Localized::from_fn(|lang| cards::squares(lang, filter, 1)))
        }
        _ => msg!("check-never"),
    };
    Problem { grid: nearest, ..Problem::serious(why) }
}

/// A card that needs every square of its kind is lost as soon as a rival closes one.
fn scarce(deck: &Deck, card: &Objective) -> Option<Problem> {
    let grid = Grid::of(deck.grid);
    let passing = card.filter.squares(grid);
    let needs_all = match card.condition {
        Condition::Own(count) | Condition::CloseAtOnce(count) => passing.len() == count as usize,
        Condition::Pair(_) => passing.len() == 2,
        Condition::AreaSum => passing.len() == 3,
        Condition::TotalArea(total) => passing.iter().skip(1).map(|&id| grid.square(id).area).sum::<u32>() < total,
        Condition::Lead | Condition::Judged => false,
    };
    if !card.suits(grid, deck.rules) {
        Some(Problem::serious(msg!("check-race")))
    } else {
        (needs_all || passing.len() == 1).then(|| Problem::advice(msg!("check-scarce", n = passing.len())))
    }
}

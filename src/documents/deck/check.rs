//! What would spoil a game with a deck, found before any pupil sees it.

use crate::{
    base::{Lang, Localized},
    figure,
    game::SquaresSpec,
    game::squares::{Action, Areas, CardIndex, Condition, Deck, Grid, Objective},
    i18n::{Message, cards, msg},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Problem {
    /// None for the deck as a whole.
    pub(crate) card: Option<CardIndex>,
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
    check_pile(deck, players).into_iter().chain(in_play.flat_map(|index| check_card(deck, index))).collect()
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
    let is_legible = |lang| figure::card::is_legible(&cards::title(lang, card), &cards::text(lang, card));
    let too_long: Vec<Lang> = Lang::ALL.into_iter().filter(|&lang| !is_legible(lang)).collect();
    let words = match too_long[..] {
        [] => None,
        [lang] => Some(msg!("check-too-long-in", language = lang.code())),
        _ => Some(msg!("check-too-long")),
    };
    play.into_iter().chain(words.map(Problem::advice)).map(|problem| Problem { card: Some(index), ..problem }).collect()
}

fn out_of_reach(deck: &Deck, card: &Objective) -> Option<Problem> {
    let double = deck.actions.get(&Action::Double).is_some_and(|&copies| copies > 0);
    let met_on = |size: u8| card.can_be_met(Grid::of(size), deck.rules, double);
    if met_on(deck.grid) {
        return None;
    }
    if card.can_be_met(Grid::of(deck.grid), deck.rules, true) {
        return Some(Problem::serious(msg!("check-needs-double")));
    }
    let nearest =
        Grid::SIZES.filter(|&size| size != deck.grid && met_on(size)).min_by_key(|size| size.abs_diff(deck.grid));
    let why = match (nearest, card.filter.areas) {
        (Some(size), _) => msg!("check-needs-grid", size = size),
        (_, Areas::Between(low, high)) if low > high => msg!("check-backwards", low = low, high = high),
        _ if Grid::SIZES.into_iter().all(|size| card.filter.squares(Grid::of(size)).is_empty()) => {
            msg!("check-no-square", square = &Localized::from_fn(|lang| cards::squares(lang, card.filter, 1)))
        }
        _ => msg!("check-never"),
    };
    Some(Problem { grid: nearest, ..Problem::serious(why) })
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

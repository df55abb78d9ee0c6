//! Cards as they look and what is wrong with them, worked out once and not in every frame.

use std::{
    collections::HashMap,
    hash::{BuildHasher, Hash},
    rc::Rc,
};

use crate::{
    base::Lang,
    documents::deck::{self, Problem},
    figure::{
        Figure,
        card::{self, Format},
    },
    game::squares::{CardIndex, Deck, Effect, Grid},
};

/// Every keystroke makes a new card, so the old ones are dropped now and then.
const MOST_KEPT: usize = 400;

pub(super) struct Look {
    pub(super) face: Figure,
    pub(super) drawing: Figure,
    pub(super) problems: Vec<Problem>,
}

#[derive(Default)]
pub(super) struct Looks {
    cards: HashMap<u64, Rc<Look>>,
    pile: Option<(u64, Option<Problem>)>,
}

impl Looks {
    fn key(&self, of: impl Hash) -> u64 {
        self.cards.hasher().hash_one(of)
    }

    pub(super) fn of(&mut self, lang: Lang, deck: &Deck, index: CardIndex) -> Rc<Look> {
        if self.cards.len() > MOST_KEPT {
            self.cards.clear();
        }
        let (objective, grid) = (&deck.objectives[index], Grid::of(deck.grid));
        let key = self.key((lang, objective, deck.grid, deck.rules, deck.has_effect(Effect::Double)));
        let look = || Look {
            face: card::objective(lang, objective, grid, Format::Tall),
            drawing: card::objective_drawing(objective, grid),
            problems: deck::check_card(deck, index),
        };
        self.cards.entry(key).or_insert_with(|| Rc::new(look())).clone()
    }

    /// What is wrong with the number of objectives.
    pub(super) fn pile(&mut self, deck: &Deck, players: usize) -> Option<&Problem> {
        let key = self.key((deck, players));
        self.pile.take_if(|(of, _)| *of != key);
        self.pile.get_or_insert_with(|| (key, deck::check_pile(deck, players))).1.as_ref()
    }
}

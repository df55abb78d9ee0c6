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
    game::squares::{CardId, Deck, Effect, Grid},
    i18n::{actions, cards},
};

/// Every keystroke makes a new card, so the old ones are dropped now and then.
const MOST_KEPT: usize = 400;

pub(super) struct Look {
    pub(super) title: String,
    pub(super) text: String,
    pub(super) face: Figure,
    pub(super) drawing: Figure,
    pub(super) problems: Vec<Problem>,
}

impl Look {
    fn of(lang: Lang, deck: &Deck, card: CardId) -> Self {
        let (grid, title) = (Grid::of(deck.grid), actions::title_in(lang, deck, card));
        let face = card::face_in(lang, deck, card, grid, Format::Tall);
        let (text, problems) = match card {
            CardId::Action(id) => (actions::text(lang, &deck.action(id)), deck::check_action(deck, id)),
            CardId::Objective(index) => (cards::text(lang, &deck.objectives[index]), deck::check_card(deck, index)),
        };
        Self { title, text, face, drawing: card::drawing_in(deck, card, grid), problems }
    }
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

    pub(super) fn of(&mut self, lang: Lang, deck: &Deck, card: CardId) -> Rc<Look> {
        if self.cards.len() > MOST_KEPT {
            self.cards.clear();
        }
        let key = match card {
            CardId::Action(id) => self.key((lang, deck.action(id), deck.grid)),
            CardId::Objective(index) => {
                self.key((lang, &deck.objectives[index], deck.grid, deck.rules, deck.has_effect(Effect::Double)))
            }
        };
        self.cards.entry(key).or_insert_with(|| Rc::new(Look::of(lang, deck, card))).clone()
    }

    /// What is wrong with the number of objectives.
    pub(super) fn pile(&mut self, deck: &Deck, players: usize) -> Option<&Problem> {
        let key = self.key((deck, players));
        self.pile.take_if(|(of, _)| *of != key);
        self.pile.get_or_insert_with(|| (key, deck::check_pile(deck, players))).1.as_ref()
    }
}

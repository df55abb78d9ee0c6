use std::sync::Arc;

use super::{Benchmark, measure};
use crate::{
    base::Lang,
    documents::{
        deck,
        print::{Document, Printable},
    },
    game::squares::{Deck, Objective},
};

pub(super) const ALL: &[Benchmark] = &[Benchmark { name: "print-cards", run: cards, slow: false }];

/// The classic 24 action cards and 36 objectives, with their backs.
fn cards() {
    let objectives = deck::built_in().iter().flat_map(|deck| &deck.objectives).cycle().take(36);
    let objectives = objectives.map(|card| Objective { copies: 1, ..card.clone() }).collect();
    let deck = Arc::new(Deck { objectives, ..Deck::clone(&deck::classic()) });
    let label = format!("{} cards, laid out and made into a PDF", deck.card_count());
    let cards = [Printable::Cards { deck, grid: 5, backs: true }];
    measure(&label, 5, || Document::of(Lang::Ca, &cards));
}

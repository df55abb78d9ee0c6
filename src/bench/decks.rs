use super::{Benchmark, measure};
use crate::{
    base::Lang,
    bot::{self, Job},
    documents::deck,
    game::{
        SquaresSpec,
        squares::{Deck, Grid},
    },
};

pub(super) const ALL: &[Benchmark] = &[
    Benchmark { name: "deck-playtest", run: playtest, slow: false },
    Benchmark { name: "deck-editing", run: editing, slow: false },
];

fn playtest() {
    for deck in deck::built_in() {
        let spec = SquaresSpec { grid: 5, ..SquaresSpec::suggested_by(deck.clone()) };
        let label = format!("200 games on 5×5, {}", deck.name.get(Lang::En));
        measure(&label, 3, || bot::playtest(&spec, 2, 200, 0, &Job::default()));
    }
}

/// What the studio works out when a card changes, for all the built-in cards at once.
fn editing() {
    let objectives: Vec<_> = deck::built_in().iter().flat_map(|deck| deck.objectives.clone()).collect();
    let deck = Deck { grid: 10, objectives, ..Deck::clone(&deck::classic()) };
    let count = deck.objectives.len();
    let drawings = || deck.objectives.iter().filter_map(|card| card.example(Grid::of(10))).count();
    measure(&format!("drawings of {count} cards on 10×10"), 5, drawings);
    measure(&format!("checks of {count} cards on 10×10"), 5, || deck::check(&deck, 2));
}

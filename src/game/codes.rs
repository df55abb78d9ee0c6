//! Numbered cards: the screen shows a code, and a team looks it up on its own printed sheet.

use std::collections::HashSet;

use super::{
    Seat,
    squares::{Deck, Event, View},
};

/// A card has several codes, so that one which was shown does not give away its next copy.
pub(crate) const CODES_PER_CARD: usize = 3;

impl Deck {
    /// A seat's codes for each objective. They depend only on the deck's and the cards' IDs, so that
    /// sheets can be printed ahead and kept; for the same reason this must never change.
    pub(crate) fn codes(&self, seat: Seat) -> Vec<[u32; CODES_PER_CARD]> {
        let (first, count) = if self.objectives.len() <= 200 { (100, 900) } else { (1000, 9000) };
        let mut taken = HashSet::new();
        let codes = self.objectives.iter().map(|card| {
            std::array::from_fn(|nth| {
                let start = fnv(&format!("{seat}/{nth}/{}/{}", self.id, card.id)) % count;
                (0..count).map(|step| first + (start + step) % count).find(|&code| taken.insert(code)).unwrap_or(first)
            })
        });
        codes.collect()
    }
}

impl View<'_> {
    /// The code of the objective of `seat`, whose view this is.
    pub(crate) fn code(&self, seat: Seat) -> Option<u32> {
        let held = self.objective?;
        let shown = self
            .position
            .entries(seat)
            .filter(|entry| matches!(entry.event, Event::Met { card, .. } | Event::Refused(card) if card == held));
        Some(self.deck.codes(seat)[held][shown.count() % CODES_PER_CARD])
    }
}

/// FNV-1a, because the standard library's hashes may change between releases.
fn fnv(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_teams_codes_are_all_different_and_tell_nothing_of_another_teams() {
        let deck = Deck::classic();
        let [blue, orange] = [0, 1].map(|seat| deck.codes(seat));
        assert_eq!(blue.iter().flatten().collect::<HashSet<_>>().len(), 15);
        assert!(blue.iter().zip(&orange).all(|(a, b)| a.iter().all(|code| !b.contains(code))));
    }
}

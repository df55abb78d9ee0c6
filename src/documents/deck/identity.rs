//! An ID for a deck file that has none of its own, so that opening it twice gives one deck.
//!
//! Plans, games and printed code sheets depend on it, so it must never change. The hash and the bytes that it is fed
//! are those that gave decks their IDs in format 1 of the data folder.

use std::hash::{Hash, Hasher};

use siphasher::sip::SipHasher13;

use crate::{
    base::{Id, Lang, Localized},
    game::squares::{Deck, HouseRules},
};

pub(super) fn of_text(text: &str) -> Id {
    let mut hasher = SipHasher13::new();
    feed(&mut hasher, text);
    Id::fixed(hasher.finish())
}

/// For a copy of a built-in deck, which has that deck's ID.
pub(super) fn of_contents(deck: &Deck) -> Id {
    let hasher = &mut SipHasher13::new();
    deck.id.hash(hasher);
    feed_words(hasher, &deck.name);
    feed_words(hasher, &deck.about);
    let HouseRules { long, spot, useful, by_length, .. } = deck.rules;
    hasher.write(&[deck.grid, long.into(), spot.into(), useful.into(), by_length.into()]);
    hasher.write_u64(deck.actions.len() as u64);
    for (&action, &copies) in &deck.actions {
        hasher.write_u64(action as u64);
        hasher.write_u32(copies);
    }
    hasher.write_u64(deck.objectives.len() as u64);
    for card in &deck.objectives {
        feed(hasher, &card.id);
        feed_words(hasher, &card.title);
        feed_words(hasher, &card.text);
        (card.points, card.copies, card.condition, card.filter).hash(hasher);
    }
    Id::fixed(hasher.finish())
}

fn feed(hasher: &mut SipHasher13, text: &str) {
    hasher.write(text.as_bytes());
    hasher.write_u8(0xff);
}

fn feed_words(hasher: &mut SipHasher13, words: &Localized) {
    Lang::ALL.into_iter().for_each(|lang| feed(hasher, words.exact(lang)));
}

#[cfg(test)]
mod tests {
    use crate::documents::deck::parse_own;

    #[test]
    fn a_deck_with_no_id_of_its_own_gets_the_one_that_it_always_had() {
        let copy_of_classic = r#"(
            format: 1, id: "1", name: "Àrees", grid: 6, rules: (spot: true), actions: {double: 2, again: 1},
            objectives: [(
                title: (es: "Doble"), points: 3, condition: Pair(Ratio(1, 2)),
                filter: (areas: Between(2, 8), tilt: Tilted, place: Border),
            )],
        )"#;
        for (text, id) in
            [("(format: 1, name: \"Àrees\")\r\n", "a2787343708affa5"), (copy_of_classic, "3da49777a0ea16f7")]
        {
            assert_eq!(parse_own(text.as_bytes()).unwrap().id.to_string(), id);
        }
    }
}

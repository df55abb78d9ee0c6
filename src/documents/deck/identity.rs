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
    let HouseRules { find, head_start, long, spot, useful, by_length } = deck.rules;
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
    // What format 2 added is fed only where it is used, so that it changes no older deck's ID.
    let hidden = deck.objectives.iter().map(|card| card.hide_drawing);
    for (place, _) in [find, head_start].into_iter().chain(hidden).enumerate().filter(|&(_, is_on)| is_on) {
        hasher.write_u64(place as u64);
    }
    for card in &deck.own_actions {
        feed(hasher, &card.id);
        for words in [&card.title, &card.text, &card.answer] {
            feed_words(hasher, words);
        }
        (card.copies, card.effect, card.hide_drawing).hash(hasher);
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
    fn copies_of_a_built_in_deck_that_differ_in_what_format_2_added_are_different_decks() {
        let fields = [
            "",
            "rules: (find: true)",
            "rules: (head_start: true)",
            "own_actions: [(effect: Block)]",
            "own_actions: [(effect: Swap)]",
        ];
        let ids = fields.map(|field| parse_own(format!("(format: 2, id: \"1\", {field})").as_bytes()).unwrap().id);
        assert!((1..ids.len()).all(|at| !ids[..at].contains(&ids[at])));
    }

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

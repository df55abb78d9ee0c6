//! Objective cards in words.

use super::{Message, msg, t};
use crate::{
    base::Lang,
    game::squares::{Areas, Condition, Deck, Filter, Objective, Place, Relation, Tilt},
};

/// A deck is saved at every key, so its name may have been left empty.
pub(crate) fn deck_name(lang: Lang, deck: &Deck) -> String {
    if deck.name.is_empty() { t!(lang, "deck-new-name") } else { deck.name.get(lang).to_owned() }
}

/// The teacher's title, or else one written from the condition.
pub(crate) fn title(lang: Lang, card: &Objective) -> String {
    if card.title.is_empty() { written_title(lang, card) } else { card.title.get(lang).to_owned() }
}

/// The teacher's text, or else one written from the condition.
pub(crate) fn text(lang: Lang, card: &Objective) -> String {
    if card.text.is_empty() { written_text(lang, card) } else { card.text.get(lang).to_owned() }
}

pub(crate) fn written_title(lang: Lang, card: &Objective) -> String {
    // A title names the kind of square; where it must lie is left to the text, unless that is all there is.
    let kind = Filter { place: Place::Anywhere, ..card.filter };
    match card.condition {
        Condition::Own(0 | 1) if kind == Filter::default() => {
            t!(lang, "card-title-place", place = place_id(card.filter.place))
        }
        Condition::Own(n) => t!(lang, "card-title-own", n = n.max(1), squares = squares(lang, kind, n.max(1))),
        Condition::CloseAtOnce(n) => t!(lang, "card-title-at-once", n = n.max(1)),
        Condition::Pair(Relation::DifferentAreas) => t!(lang, "card-title-different"),
        Condition::Pair(Relation::Ratio(m, n)) if m == n => t!(lang, "card-title-equal"),
        Condition::Pair(Relation::Ratio(m, n)) => t!(lang, "card-title-ratio", m = m, n = n),
        Condition::Pair(Relation::Touching) => t!(lang, "card-title-touching"),
        Condition::Pair(Relation::SharedSide) => t!(lang, "card-title-shared-side"),
        Condition::Pair(Relation::Nested) => t!(lang, "card-title-nested"),
        Condition::Lead => t!(lang, "card-title-lead"),
        Condition::TotalArea(total) => t!(lang, "card-title-total", total = total),
        Condition::AreaSum => t!(lang, "card-title-sum"),
        Condition::Judged => t!(lang, "card-title-judged"),
    }
}

pub(crate) fn written_text(lang: Lang, card: &Objective) -> String {
    let counted = |n: u32| squares(lang, card.filter, n.max(1));
    let squares = counted(2);
    match card.condition {
        Condition::Own(n) => t!(lang, "card-own", n = n.max(1), squares = counted(n)),
        Condition::CloseAtOnce(n) => t!(lang, "card-at-once", n = n.max(1), squares = counted(n)),
        Condition::Pair(relation) => t!(lang, "card-pair", squares = squares, relation = relation_words(relation)),
        Condition::Lead => t!(lang, "card-lead", squares = squares),
        Condition::TotalArea(total) => t!(lang, "card-total", squares = squares, total = total),
        Condition::AreaSum => t!(lang, "card-sum", squares = squares),
        Condition::Judged => t!(lang, "card-judged"),
    }
}

/// What follows "two squares".
pub(crate) fn relation_words(relation: Relation) -> Message {
    match relation {
        Relation::DifferentAreas => msg!("card-different"),
        Relation::Ratio(m, n) => match (m.min(n), m.max(n)) {
            (low, high) if low > 0 && high % low == 0 => msg!("card-times", times = high / low),
            _ => msg!("card-ratio", m = m, n = n),
        },
        Relation::Touching => msg!("card-touching"),
        Relation::SharedSide => msg!("card-shared-side"),
        Relation::Nested => msg!("card-nested"),
    }
}

/// The squares that pass a filter, in the form that goes with the number `n`: "tilted squares of area 5".
pub(crate) fn squares(lang: Lang, filter: Filter, n: u32) -> String {
    let parts = [Some(tilt_words(filter.tilt, n)), area_words(filter.areas), place_words(filter.place)];
    parts.into_iter().flatten().map(|part| part.text(lang)).collect::<Vec<_>>().join(" ")
}

pub(crate) fn tilt_words(tilt: Tilt, n: u32) -> Message {
    match tilt {
        Tilt::Either => msg!("card-squares", n = n),
        Tilt::Upright => msg!("card-squares-upright", n = n),
        Tilt::Tilted => msg!("card-squares-tilted", n = n),
    }
}

pub(crate) fn area_words(areas: Areas) -> Option<Message> {
    Some(match areas {
        Areas::Any => return None,
        Areas::Area(area) => msg!("card-area", area = area),
        Areas::Between(low, high) => msg!("card-between", low = low, high = high),
        Areas::Side(side) => msg!("card-side", side = side),
        Areas::SideRoot(area) => msg!("card-side", side = format!("√{area}")),
        Areas::Perimeter(perimeter) => msg!("card-perimeter", perimeter = perimeter),
        Areas::IrrationalSide => msg!("card-irrational"),
    })
}

pub(crate) fn place_words(place: Place) -> Option<Message> {
    (place != Place::Anywhere).then(|| msg!("card-place", place = place_id(place)))
}

fn place_id(place: Place) -> &'static str {
    ["anywhere", "central", "border", "corner"][place as usize]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Localized;

    #[test]
    fn written_words_agree_in_number_and_give_way_to_the_teachers() {
        let filter = Filter { areas: Areas::Area(5), tilt: Tilt::Tilted, ..Filter::default() };
        let texts = |card: &Objective| Lang::ALL.map(|lang| text(lang, card));
        let mut card = Objective::new(Condition::Own(1), filter);
        assert_eq!(
            texts(&card),
            [
                "Construeix un quadrat girat d’àrea 5.",
                "Construye un cuadrado girado de área 5.",
                "Build one tilted square of area 5."
            ]
        );
        card.condition = Condition::Own(2);
        assert_eq!(
            texts(&card),
            [
                "Construeix 2 quadrats girats d’àrea 5.",
                "Construye 2 cuadrados girados de área 5.",
                "Build 2 tilted squares of area 5."
            ]
        );
        card.text = Localized::only(Lang::Es, "Dos de cinco");
        assert_eq!(texts(&card), ["Dos de cinco"; 3]);
    }
}

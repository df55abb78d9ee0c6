//! A filter as a teacher words it in a cell: "tilted, of area 5", in any of the languages.

use crate::{
    classroom::Listed,
    game::squares::{Areas, Filter, Place, Tilt},
};

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Tilted,
    Upright,
    Not,
    Area,
    Side,
    Perimeter,
    Root,
    Irrational,
    Range,
    Central,
    Border,
    Corner,
    Number(u32),
}

/// Without capitals or accents.
const WORDS: [(Word, &str); 12] = [
    (Word::Tilted, "girat girats girado girados girar inclinat inclinats inclinado inclinados tilted"),
    (Word::Upright, "recte rectes recto rectos dret drets derecho derechos upright"),
    (Word::Not, "no sense sin not"),
    (Word::Area, "area"),
    (Word::Side, "costat lado side"),
    (Word::Perimeter, "perimetre perimetro perimeter"),
    (Word::Root, "arrel raiz root"),
    (Word::Irrational, "irracional irrational"),
    (Word::Range, "entre between to"),
    (Word::Central, "centre centro center central centrals centrales"),
    (Word::Border, "vora borde border edge"),
    (Word::Corner, "cantonada esquina corner"),
];
const FILLERS: &str = "quadrat quadrats cuadrado cuadrados square squares qualsevol cualquier cualquiera any tots todos \
    all a al amb an and con d de del dentro dins el en grid i in inside l la of on quadricula rejilla s the un una \
    vertex vertice with y zona zone";

/// None if a word is unknown or out of place, since a guess would reward the wrong squares.
pub(super) fn read(cell: &str) -> Option<Filter> {
    use Word::*;
    // These would be lost as punctuation.
    if cell.contains(['<', '>', '≤', '≥', '≠', '+']) {
        return None;
    }
    let mut words = Vec::new();
    for word in Listed::plain_words(&cell.replace('√', " root ").replace(['-', '–'], " to ")) {
        let is_among = |list: &str| list.split(' ').any(|known| known == word);
        match WORDS.into_iter().find(|(_, list)| is_among(list)) {
            Some((known, _)) => words.push(known),
            None if is_among(FILLERS) => {}
            None => words.push(Number(word.parse().ok().filter(|&number| number > 0)?)),
        }
    }
    // A range may be marked before its numbers or between them, and a dash alone is an empty cell.
    let is_range = words.contains(&Range);
    words.retain(|&word| word != Range);

    let (mut areas, mut tilt, mut place, mut rest) = (None, None, None, words.as_slice());
    while !rest.is_empty() {
        let (is_repeated, used) = match *rest {
            [Not, Tilted, ..] => (tilt.replace(Tilt::Upright).is_some(), 2),
            [Upright, ..] => (tilt.replace(Tilt::Upright).is_some(), 1),
            [Tilted, ..] => (tilt.replace(Tilt::Tilted).is_some(), 1),
            [Area, Number(low), Number(high), ..] if is_range && low <= high => {
                (areas.replace(Areas::Between(low, high)).is_some(), 3)
            }
            [Area, Number(area), ..] => (areas.replace(Areas::Area(area)).is_some(), 2),
            [Side, Number(side), ..] => (areas.replace(Areas::Side(side)).is_some(), 2),
            [Side, Root, Number(area), ..] => (areas.replace(Areas::SideRoot(area)).is_some(), 3),
            [Perimeter, Number(length), ..] => (areas.replace(Areas::Perimeter(length)).is_some(), 2),
            [Side, Irrational, ..] | [Irrational, Side, ..] => (areas.replace(Areas::IrrationalSide).is_some(), 2),
            [Central, ..] => (place.replace(Place::Central).is_some(), 1),
            // English calls a square's vertex a corner too.
            [Corner, Border, ..] => (place.replace(Place::Border).is_some(), 2),
            [Corner, Corner, ..] => (place.replace(Place::Corner).is_some(), 2),
            [Border, ..] => (place.replace(Place::Border).is_some(), 1),
            [Corner, ..] => (place.replace(Place::Corner).is_some(), 1),
            _ => return None,
        };
        if is_repeated {
            return None;
        }
        rest = &rest[used..];
    }
    Some(Filter { areas: areas.unwrap_or_default(), tilt: tilt.unwrap_or_default(), place: place.unwrap_or_default() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{base::Lang, i18n::cards};

    #[test]
    fn every_filter_is_read_back_from_the_words_on_its_card() {
        use Areas::*;
        for areas in [Any, Area(5), Between(4, 9), Side(2), SideRoot(10), Perimeter(8), IrrationalSide] {
            for tilt in [Tilt::Either, Tilt::Upright, Tilt::Tilted] {
                for place in [Place::Anywhere, Place::Central, Place::Border, Place::Corner] {
                    let filter = Filter { areas, tilt, place };
                    for words in Lang::ALL.into_iter().flat_map(|lang| [1, 2].map(|n| cards::squares(lang, filter, n)))
                    {
                        assert_eq!(read(&words), Some(filter), "{words}");
                    }
                }
            }
        }
    }

    #[test]
    fn short_forms_are_read_and_nothing_is_guessed() {
        let filter = Filter { areas: Areas::Between(2, 5), tilt: Tilt::Upright, place: Place::Central };
        assert_eq!(read("Centro; ÁREA 2-5; no girados"), Some(filter));
        assert_eq!(read("-"), Some(Filter::default()));
        for words in
            ["grans", "5", "àrea", "àrea 2,5", "àrea > 4", "àrea 4 o 9", "àrea 9-4", "àrea 4 costat 2", "no al centre"]
        {
            assert_eq!(read(words), None, "{words}");
        }
    }
}

use std::borrow::Cow;

use icu_normalizer::{ComposingNormalizerBorrowed, properties::CanonicalCombiningClassMapBorrowed};
use unicode_segmentation::UnicodeSegmentation;

/// Loose accents on one side of a letter. No language has more, and they would draw over the lines around it.
const MAX_ACCENTS: usize = 2;
/// For marks that are not accents: the longest emoji and Indic syllables fit.
const MAX_CLUSTER: usize = 10;

/// Text as it is kept: NFC, with white space collapsed, and without a PDF's ligatures or towers of accents.
pub(crate) fn tidy(text: &str) -> String {
    let plain = if text.is_ascii() { text.to_owned() } else { without_oddities(text) };
    let words = plain.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

fn without_oddities(text: &str) -> String {
    let is_invisible =
        |c| matches!(c, '\u{feff}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}');
    let mut visible = text.replace(is_invisible, "");
    for (ligature, letters) in ('ﬀ'..='ﬄ').zip(["ff", "fi", "fl", "ffi", "ffl"]) {
        visible = visible.replace(ligature, letters);
    }
    clip_accents(&ComposingNormalizerBorrowed::new_nfc().normalize(&visible)).into_owned()
}

/// Cuts down a tower of marks on one letter.
pub(crate) fn clip_accents(text: &str) -> Cow<'_, str> {
    // Marks start at U+0300, and a tower needs several.
    if text.chars().filter(|&c| c >= '\u{300}').nth(MAX_ACCENTS).is_none() {
        return text.into();
    }
    let (mut kept, classes) = (String::new(), CanonicalCombiningClassMapBorrowed::new());
    for cluster in text.graphemes(true) {
        let (mut side, mut accents) = (0, 0);
        kept.extend(cluster.chars().take(MAX_CLUSTER).filter(|&c| {
            let class = classes.get_u8(c);
            accents = if class != 0 && class == side { accents + 1 } else { 1 };
            side = class;
            accents <= MAX_ACCENTS
        }));
    }
    kept.into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn accents_compose_and_spaces_collapse() {
        assert_eq!(super::tidy("\u{feff} A\u{300}lex\u{a0}\u{a0}Gal·la\t\r\n"), "Àlex Gal·la");
    }

    #[test]
    fn ligatures_open_and_towers_of_accents_are_cut_down() {
        assert_eq!(super::tidy("Soﬁa Ru\u{ad}ﬂa"), "Sofia Rufla");
        assert_eq!(super::tidy(&format!("Oa{}na", "\u{301}".repeat(80))), "Oá\u{301}\u{301}na");
        for name in ["Nguyễn Thị Ánh", "לֶחֶם שָּׁלוֹם", "लक्ष्मी", "Ot 👩‍👩‍👧‍👦"]
        {
            assert_eq!(super::tidy(name).chars().count(), name.chars().count(), "{name}");
        }
    }
}

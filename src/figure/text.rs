//! Text in figures: measured with the app's own font, and wrapped and shrunk until it fits.

use std::{borrow::Cow, sync::LazyLock};

use ttf_parser::Face;
use unicode_bidi::ParagraphBidiInfo;

use super::{Colour, Xy, palette};
use crate::base::clip_accents;

const LINE_HEIGHT: f32 = 1.22;
/// From the middle of a line down to its baseline, in ems.
pub(super) const TO_BASELINE: f32 = 0.35;
/// Text shrinks to this share of its size before it is cut short.
const SMALLEST: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub(crate) fn font_file(self) -> &'static [u8] {
        static FILES: [&[u8]; 2] = [
            include_bytes!("../../assets/fonts/Nunito-SemiBold.ttf"),
            include_bytes!("../../assets/fonts/Nunito-ExtraBold.ttf"),
        ];
        FILES[self as usize]
    }

    /// In ems. A letter from some other font is taken to be a full em wide, as Chinese ones are.
    fn advance(self, letter: char) -> f32 {
        static FACES: LazyLock<[Option<Face<'static>>; 2]> =
            LazyLock::new(|| [Weight::Regular, Weight::Bold].map(|weight| Face::parse(weight.font_file(), 0).ok()));
        let measure = |face: &Face<'_>| {
            Some(f32::from(face.glyph_hor_advance(face.glyph_index(letter)?)?) / f32::from(face.units_per_em()))
        };
        FACES[self as usize].as_ref().and_then(measure).unwrap_or(1.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of a line lies to the left of its anchor.
    pub(crate) fn share(self) -> f32 {
        self as u8 as f32 / 2.0
    }
}

/// How text is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Type {
    /// The em.
    pub(crate) size: f32,
    pub(crate) weight: Weight,
    pub(crate) colour: Colour,
    pub(crate) align: Align,
}

impl Type {
    pub(crate) const fn regular(size: f32) -> Self {
        Self { size, weight: Weight::Regular, colour: palette::INK, align: Align::Left }
    }

    pub(crate) const fn bold(size: f32) -> Self {
        Self { weight: Weight::Bold, ..Self::regular(size) }
    }

    pub(crate) const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub(crate) const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub(crate) fn line_height(self) -> f32 {
        self.size * LINE_HEIGHT
    }

    pub(crate) fn width(self, text: &str) -> f32 {
        text.chars().map(|letter| self.weight.advance(letter)).sum::<f32>() * self.size
    }

    /// Breaks at spaces and line ends, and inside a word only if it is wider than a line.
    pub(crate) fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.trim().lines() {
            let (mut line, mut used) = (String::new(), 0.0);
            for word in self.unbroken(paragraph, width) {
                let gap = if line.is_empty() { "" } else { " " };
                if !line.is_empty() && used + self.width(gap) + self.width(&word) > width {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                }
                for letter in (if line.is_empty() { "" } else { gap }).chars().chain(word.chars()) {
                    let advance = self.weight.advance(letter) * self.size;
                    if !line.is_empty() && used + advance > width + 0.01 {
                        lines.push(std::mem::take(&mut line));
                        used = 0.0;
                    }
                    line.push(letter);
                    used += advance;
                }
            }
            lines.push(line);
        }
        lines
    }

    /// The words, with a sum such as `1² + 2² = 5` kept as one where it fits on a line.
    fn unbroken(self, paragraph: &str, width: f32) -> Vec<String> {
        let is_sign = |word: &str| matches!(word, "+" | "=");
        let words: Vec<&str> = paragraph.split([' ', '\t']).filter(|word| !word.is_empty()).collect();
        let pieces = words.chunk_by(|a, b| is_sign(a) || is_sign(b)).flat_map(|sum| match sum.join(" ") {
            whole if self.width(&whole) <= width => vec![whole],
            _ => sum.iter().map(|&word| word.to_owned()).collect(),
        });
        pieces.collect()
    }

    /// The largest size up to this one at which the text fits, and its lines at that size.
    pub(crate) fn fitted(self, text: &str, room: Xy) -> (Self, Vec<String>) {
        // No room holds more than this, and wrapping a megabyte again and again would be slow.
        let text = text.char_indices().nth(4000).map_or(text, |(end, _)| &text[..end]);
        let mut style = self;
        loop {
            let mut lines = style.wrap(text, room.x);
            let rows = ((room.y / style.line_height() + 0.01) as usize).max(1);
            let splits_a_word =
                style.size > self.size * 0.7 && text.split_whitespace().any(|word| style.width(word) > room.x);
            if lines.len() <= rows && !splits_a_word {
                return (style, lines);
            }
            if style.size <= self.size * SMALLEST {
                lines.truncate(rows);
                lines[rows - 1].pop();
                lines[rows - 1].pop();
                lines[rows - 1].push('…');
                return (style, lines);
            }
            style.size *= 0.94;
        }
    }
}

/// A line with its words as they go from left to right, for a renderer that joins the letters of
/// an Arabic word but knows nothing of the order of words.
/// Towers of accents, which a name saved long ago may have, are cut down too.
pub(crate) fn visual_order(line: &str) -> Cow<'_, str> {
    let line = clip_accents(line);
    // Right-to-left scripts start at U+0590.
    if line.chars().all(|letter| !matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}')) {
        return line;
    }
    let bidi = ParagraphBidiInfo::new(&line, Some(unicode_bidi::Level::ltr()));
    let (levels, runs) = bidi.visual_runs(0..line.len());
    let ordered = runs.into_iter().map(|run| {
        if levels[run.start].is_rtl() {
            line[run].rsplit(' ').collect::<Vec<_>>().join(" ")
        } else {
            line[run].to_owned()
        }
    });
    ordered.collect::<String>().into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::xy;

    #[test]
    fn text_of_any_length_stays_inside_its_room() {
        let room = xy(200.0, 90.0);
        for text in
            ["Quadrat".to_owned(), "un quadrat girat ".repeat(12), "W".repeat(70), "漢".repeat(3000), "a\n".repeat(99)]
        {
            let (style, lines) = Type::regular(20.0).fitted(&text, room);
            assert!(lines.len() as f32 * style.line_height() <= room.y + 0.5);
            assert!(lines.iter().all(|line| style.width(line) <= room.x + style.size));
        }
    }

    #[test]
    fn a_sum_is_not_broken_across_lines() {
        assert_eq!(Type::regular(20.0).wrap("Pista: 1² + 2² = 5", 130.0), ["Pista:", "1² + 2² = 5"]);
    }

    #[test]
    fn the_words_of_an_arabic_name_run_from_the_right() {
        assert_eq!(visual_order("Juga محمد علي ara"), "Juga علي محمد ara");
        assert_eq!(visual_order("Àlex Puig"), "Àlex Puig");
        assert_eq!(visual_order(&format!("Ot{}", "\u{301}".repeat(80))), "Ot\u{301}\u{301}");
    }
}

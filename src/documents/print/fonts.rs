//! The fonts of a PDF: the app's own and, for letters that it lacks, the computer's.

use std::{
    collections::{BTreeSet, HashMap},
    sync::Arc,
};

use fontdb::{Database, FaceInfo, Style};
use krilla::text::Font;
use rustybuzz::{Direction, UnicodeBuffer};
use ttf_parser::{Face, Permissions};
use unicode_bidi::{Level, ParagraphBidiInfo};

use crate::figure::{Figure, Shape, Weight};

/// Stands for a letter that no font has.
const UNKNOWN: char = '?';

pub(super) fn system() -> Database {
    let mut database = Database::new();
    database.load_system_fonts();
    database
}

struct Loaded {
    data: Arc<Vec<u8>>,
    index: u32,
    font: Font,
}

impl Loaded {
    fn new(data: &[u8], index: u32) -> Option<Self> {
        let data = Arc::new(data.to_vec());
        Some(Self { font: Font::new(data.clone().into(), index)?, data, index })
    }
}

pub(super) struct Fonts {
    /// The app's own by [`Weight`], then those borrowed.
    loaded: Vec<Loaded>,
    borrowed: HashMap<char, usize>,
    pub(super) missing: Vec<char>,
}

/// Part of a line, in one font and one direction.
pub(super) struct Run {
    pub(super) font: Font,
    pub(super) text: String,
    pub(super) right_to_left: bool,
    /// In ems.
    pub(super) width: f32,
}

impl Fonts {
    /// `database` is asked for only if some letter needs it, since finding the computer's fonts is slow.
    pub(super) fn for_pages(pages: &[Figure], database: impl FnOnce() -> Database) -> Self {
        let own = [Weight::Regular, Weight::Bold].map(Weight::font_file);
        let loaded = own.iter().filter_map(|data| Loaded::new(data, 0)).collect();
        let mut fonts = Self { loaded, borrowed: HashMap::new(), missing: Vec::new() };
        let texts = pages.iter().flat_map(|page| &page.shapes).filter_map(|shape| match shape {
            Shape::Text { text, .. } => Some(text),
            _ => None,
        });
        let mut lacking: BTreeSet<char> = texts.flat_map(|text| text.chars()).collect();
        if let Ok(face) = Face::parse(own[0], 0) {
            lacking.retain(|&letter| !is_unseen(letter) && face.glyph_index(letter).is_none());
        }
        if !lacking.is_empty() {
            fonts.borrow(&database(), &mut lacking);
        }
        fonts.missing = lacking.into_iter().collect();
        fonts
    }

    /// Takes the fonts that cover most first, so that a word is not set in two.
    fn borrow(&mut self, database: &Database, lacking: &mut BTreeSet<char>) {
        let covered = |info: &FaceInfo| {
            database.with_face_data(info.id, |data, index| {
                let face = Face::parse(data, index).ok()?;
                let has_outline = |letter: &char| face.glyph_index(*letter).and_then(|id| face.glyph_bounding_box(id));
                let letters = lacking.iter().copied().filter(|letter| has_outline(letter).is_some());
                (face.permissions() != Some(Permissions::Restricted)).then(|| letters.collect::<Vec<char>>())
            })?
        };
        let mut offers: Vec<_> = database.faces().filter_map(|info| Some((info, covered(info)?))).collect();
        // Such a font has a box for every letter.
        offers.retain(|(info, _)| !info.post_script_name.contains("LastResort"));
        offers.sort_by_key(|(info, letters)| {
            let is_plain = info.style == Style::Normal && !info.monospaced && info.stretch == fontdb::Stretch::Normal;
            let name = &info.post_script_name;
            (!is_plain, std::cmp::Reverse(letters.len()), !name.contains("Sans"), info.weight.0.abs_diff(500), name)
        });
        for (info, mut letters) in offers {
            letters.retain(|letter| lacking.contains(letter));
            if !letters.is_empty()
                && let Some(loaded) = database.with_face_data(info.id, Loaded::new).flatten()
            {
                for letter in letters {
                    lacking.remove(&letter);
                    self.borrowed.insert(letter, self.loaded.len());
                }
                self.loaded.push(loaded);
            }
        }
    }

    /// A line's runs as they go from left to right.
    pub(super) fn runs(&self, line: &str, weight: Weight) -> Vec<Run> {
        if line.is_empty() {
            return Vec::new();
        }
        let line = line.replace(char::is_control, " ");
        let (levels, ranges) = ParagraphBidiInfo::new(&line, Some(Level::ltr())).visual_runs(0..line.len());
        let mut runs = Vec::new();
        for range in ranges {
            let right_to_left = levels[range.start].is_rtl();
            let mut pieces: Vec<(usize, String)> = Vec::new();
            for letter in line[range].chars() {
                let font = self.borrowed.get(&letter).copied().unwrap_or(weight as usize);
                let shown = if self.missing.binary_search(&letter).is_ok() { UNKNOWN } else { letter };
                match pieces.last_mut() {
                    Some((last, text)) if *last == font || is_unseen(letter) => text.push(shown),
                    _ => pieces.push((font, shown.into())),
                }
            }
            if right_to_left {
                pieces.reverse();
            }
            runs.extend(pieces.into_iter().filter_map(|(font, text)| self.measured(font, text, right_to_left)));
        }
        runs
    }

    fn measured(&self, font: usize, text: String, right_to_left: bool) -> Option<Run> {
        let Loaded { data, index, font } = self.loaded.get(font)?;
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text);
        buffer.set_direction(if right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
        let shaped = rustybuzz::shape(&rustybuzz::Face::from_slice(data, *index)?, &[], buffer);
        let units: i32 = shaped.glyph_positions().iter().map(|position| position.x_advance).sum();
        Some(Run { font: font.clone(), text, right_to_left, width: units as f32 / font.units_per_em() })
    }
}

/// Controls, joiners, direction marks and variation selectors, which need no glyph.
fn is_unseen(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}')
}

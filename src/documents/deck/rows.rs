//! Cards from a spreadsheet's rows: objectives that someone judges, or action cards.

use std::path::{Path, PathBuf};

use super::{filter_words, mistake::shortened};
use crate::{
    base::{Lang, Localized},
    classroom::Listed,
    documents::spreadsheet::{self, Rows, Source},
    game::squares::{Action, ActionCard, Condition, Deck, Effect, Filter, Objective},
    i18n::{Message, actions::effect_name, msg},
};

/// The headers of title, text, points, copies, answer, effect and filter, without capitals or accents.
const HEADERS: [&str; 7] = [
    "titol titulo title nom nombre name carta card",
    "text texto descripcio descripcion description enunciat enunciado repte reto challenge pregunta preguntes preguntas question questions",
    "punts puntos points puntuacio puntuacion score valor value",
    "copies copias quantitat cantidad quantity count",
    "resposta respostes respuesta respuestas answer answers solucio solucions solucion soluciones solution resultat resultado",
    "efecte efecto effect",
    "quadrats quadrat cuadrados cuadrado squares square filtre filtro filter",
];
/// A header may come after a few rows of titles.
const HEADER_ROWS: usize = 6;

/// Where each of [`HEADERS`] is.
type Columns = [Option<usize>; 7];

/// Rows that are yet to be read as cards of either pile.
pub(crate) struct CardRows {
    /// Those after the header.
    rows: Rows,
    header: Option<Columns>,
    file: Option<PathBuf>,
}

struct Cells<'a> {
    title: &'a str,
    text: &'a str,
    points: &'a str,
    copies: &'a str,
    answer: &'a str,
    effect: &'a str,
    filter: &'a str,
}

impl CardRows {
    pub(crate) fn from_text(text: &str) -> Result<Self, Message> {
        let refused = |trouble: spreadsheet::Trouble| msg!("rows-refused", cause = trouble.message());
        Ok(Self::of(spreadsheet::split(text, separator(text)).map_err(refused)?, None))
    }

    pub(crate) fn from_file(path: &Path) -> Result<Self, Message> {
        let rows = spreadsheet::read(path).and_then(|source| match source {
            Source::Text(text) => spreadsheet::split(&text, separator(&text)),
            Source::Workbook(sheets) => Ok(sheets.into_iter().next().unwrap_or_default().rows),
        });
        Ok(Self::of(rows.map_err(|trouble| trouble.about(path))?, Some(path.to_owned())))
    }

    fn of(mut rows: Rows, file: Option<PathBuf>) -> Self {
        let header = rows.iter().take(HEADER_ROWS).enumerate().find_map(|(at, row)| Some((at + 1, headed(row, at)?)));
        rows.drain(..header.map_or(0, |(first, _)| first));
        Self { rows, header: header.map(|(_, columns)| columns), file }
    }

    /// Whether the header names an answer, an effect or a filter, which no objective has.
    pub(crate) fn are_actions(&self) -> bool {
        self.header.is_some_and(|[.., answer, effect, filter]| answer.or(effect).or(filter).is_some())
    }

    /// `lang` is the language that the cards are taken to be in.
    pub(crate) fn objectives(&self, lang: Lang) -> Result<Vec<Objective>, Message> {
        self.cards(Self::guess_objectives, |cells| {
            let (points, copies) = (cells.points()?, cells.copies()?);
            let [title, text] = [cells.title, cells.text].map(|words| Localized::only(lang, words));
            Ok(Objective { title, text, points, copies, ..Objective::new(Condition::Judged, Filter::default()) })
        })
    }

    /// Challenges, but for the rows that name another effect.
    pub(crate) fn actions(&self, lang: Lang) -> Result<Vec<ActionCard>, Message> {
        self.cards(Self::guess_actions, |cells| {
            let (effect, copies) = (cells.effect()?, cells.copies()?);
            let [title, text, answer] =
                [cells.title, cells.text, cells.answer].map(|words| Localized::only(lang, words));
            Ok(ActionCard { title, text, answer, copies, ..ActionCard::new(effect) })
        })
    }

    fn cards<T>(
        &self,
        guess: fn(&Self) -> Columns,
        card: impl Fn(&Cells<'_>) -> Result<T, Message>,
    ) -> Result<Vec<T>, Message> {
        let read = || {
            if self.rows.len() > Deck::MAX_CARDS as usize {
                return Err(msg!("deck-full", limit = Deck::MAX_CARDS));
            }
            let (columns, mut cards) = (self.header.unwrap_or_else(|| guess(self)), Vec::new());
            for row in &self.rows {
                let cells = Cells::of(row, columns);
                if cells.is_card()? {
                    cards.push(card(&cells)?);
                }
            }
            if cards.is_empty() { Err(msg!("rows-none")) } else { Ok(cards) }
        };
        read().map_err(|problem| match &self.file {
            Some(file) => msg!("rows-in-file", file = file.as_path(), problem = problem),
            None => problem,
        })
    }

    fn column(&self, at: usize) -> impl Iterator<Item = &String> {
        self.rows.iter().filter_map(move |row| row.get(at))
    }

    fn has_words(&self, at: usize) -> bool {
        self.column(at).any(|cell| count(cell, u32::MAX).is_none())
    }

    /// Numbers before it are row numbers.
    fn first_with_words(&self) -> usize {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        (0..width).find(|&at| self.has_words(at)).unwrap_or(0)
    }

    /// Title and text, or the text alone, and then points and copies.
    fn guess_objectives(&self) -> Columns {
        let first = self.first_with_words();
        let text = first + usize::from(self.has_words(first + 1));
        [(text > first).then_some(first), Some(text), Some(text + 1), Some(text + 2), None, None, None]
    }

    /// Question, answer, points and copies. A title before them is taken only on clear signs, since a wrong guess
    /// would put the answer on the card: the second column is the one that asks, or there are three of words.
    fn guess_actions(&self) -> Columns {
        let first = self.first_with_words();
        let asks = |at| self.column(at).any(|cell| cell.contains('?'));
        let has_title = !asks(first) && (asks(first + 1) || (self.has_words(first + 1) && self.has_words(first + 2)));
        let text = first + usize::from(has_title);
        [has_title.then_some(first), Some(text), Some(text + 2), Some(text + 3), Some(text + 1), None, None]
    }
}

impl<'a> Cells<'a> {
    fn of(row: &'a [String], columns: Columns) -> Self {
        let [title, text, points, copies, answer, effect, filter] =
            columns.map(|at| at.and_then(|at| row.get(at)).map_or("", String::as_str));
        Self { title, text, points, copies, answer, effect, filter }
    }

    /// A sum at the foot of the table is no card, and neither is a rule of dashes.
    fn is_card(&self) -> Result<bool, Message> {
        if [self.title, self.text, self.effect, self.filter].into_iter().all(is_blank) {
            return if is_blank(self.answer) {
                Ok(false)
            } else {
                Err(msg!("rows-no-question", answer = shortened(self.answer)))
            };
        }
        let words = Listed::plain_words(&format!("{} {} {}", self.title, self.text, self.effect)).join(" ");
        Ok(!matches!(words.as_str(), "total" | "totals" | "totales"))
    }

    /// What a message calls the card.
    fn name(&self) -> String {
        shortened(
            [self.title, self.text, self.effect].into_iter().find(|words| !words.is_empty()).unwrap_or(self.filter),
        )
    }

    fn points(&self) -> Result<u32, Message> {
        let limit = Objective::MAX_POINTS;
        count(self.points, limit)
            .ok_or_else(|| msg!("rows-bad-points", card = self.name(), value = shortened(self.points), limit = limit))
    }

    fn copies(&self) -> Result<u32, Message> {
        let limit = Deck::MAX_CARDS;
        count(self.copies, limit)
            .ok_or_else(|| msg!("rows-bad-copies", card = self.name(), value = shortened(self.copies), limit = limit))
    }

    /// By its name in any language, or its ID. An empty cell is a challenge, or a bonus if the row names squares.
    fn effect(&self) -> Result<Effect, Message> {
        let is_unsaid_bonus = is_blank(self.effect) && !is_blank(self.filter);
        let typed = Listed::plain_words(if is_unsaid_bonus { Action::Bonus.id() } else { self.effect });
        let all = || [Effect::Challenge { points: 1 }].into_iter().chain(Action::ALL.map(Action::effect));
        let is_named = |effect: &Effect| {
            typed.is_empty()
                || effect.kind().is_some_and(|action| typed == [action.id()])
                || Lang::ALL.into_iter().any(|lang| Listed::plain_words(&effect_name(*effect).text(lang)) == typed)
        };
        let Some(mut effect) = all().find(is_named) else {
            let choices = Localized::from_fn(|lang| {
                all().map(|effect| effect_name(effect).text(lang)).collect::<Vec<_>>().join(", ")
            });
            return Err(msg!(
                "rows-bad-effect",
                card = self.name(),
                value = shortened(self.effect),
                choices = &choices
            ));
        };
        if let Effect::Bonus { points, .. } | Effect::Challenge { points } = &mut effect {
            *points = self.points()?;
        }
        if let Effect::Bonus { filter, .. } = &mut effect {
            *filter = filter_words::read(self.filter)
                .ok_or_else(|| msg!("rows-bad-filter", card = self.name(), value = shortened(self.filter)))?;
        } else if !is_blank(self.filter) {
            return Err(msg!("rows-unused-filter", card = self.name()));
        }
        Ok(effect)
    }
}

fn is_blank(cell: &str) -> bool {
    cell.chars().all(|sign| "-_=`:*| ".contains(sign))
}

/// The commas of a sentence, or of a number such as 2,5, separate no cells.
fn separator(text: &str) -> Option<u8> {
    let separates = |around: &[u8]| match *around {
        [before, b',', after] => !(after.is_ascii_whitespace() || (before.is_ascii_digit() && after.is_ascii_digit())),
        _ => false,
    };
    spreadsheet::separator(text).filter(|&separator| separator != b',' || text.as_bytes().windows(3).any(separates))
}

/// The columns that a header row names. One header alone counts only as the whole first row.
fn headed(row: &[String], at: usize) -> Option<Columns> {
    let columns = HEADERS
        .map(|words| row.iter().position(|cell| words.split(' ').any(|word| Listed::plain_words(cell) == [word])));
    let named = columns.iter().flatten().count();
    (columns[..2] != [None, None] && (named > 1 || (at == 0 && row.len() == 1))).then_some(columns)
}

/// A whole number as a spreadsheet may show it: `2`, `+2` or `2,00`. An empty cell is 1.
fn count(cell: &str, most: u32) -> Option<u32> {
    let (whole, decimals) = cell.split_once([',', '.']).unwrap_or((cell, ""));
    let number = if cell.is_empty() { 1 } else { whole.parse().ok()? };
    (matches!(decimals, "" | "0" | "00") && number <= most).then_some(number)
}

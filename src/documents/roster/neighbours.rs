//! Tells pupils from titles, totals and legends, by each row's own words and by how the rows around it are written.

use std::collections::HashMap;

use super::{
    cells,
    headers::label,
    line::{LeftOut, Line},
    names,
    vocabulary::{LEAVING, NOTE},
    wording::{self, Wording},
};
use crate::{classroom::Listed, i18n::msg};

/// From this much against it a row is left out. With one less it is kept, and asked about.
const TOO_ODD: i32 = 3;

/// What most rows of a list have.
struct Habits {
    number: bool,
    key: bool,
    more: bool,
    two_parts: bool,
    several_words: bool,
    capitals: bool,
    gap: bool,
    /// A common given or family name.
    familiar: bool,
    three_words: bool,
}

fn has_two_parts(line: &Line) -> bool {
    line.pupil.family_name.is_some()
}

fn has_several_words(line: &Line) -> bool {
    line.pupil.name.contains(' ')
}

fn is_in_capitals(line: &Line) -> bool {
    !line.pupil.name.contains(char::is_lowercase) && line.pupil.name.contains(char::is_uppercase)
}

/// Words that are no common name. The lists of names say nothing of another script, or of a joke such as `=1+1`.
fn is_strange(line: &Line) -> bool {
    let name = &line.form.name;
    let is_latin = name.starts_with(|c: char| c.is_alphabetic() && c < '\u{370}');
    is_latin && !line.has_key() && !names::is_familiar(name)
}

impl Habits {
    fn of(lines: &[&Line]) -> Self {
        let count = |test: &dyn Fn(&Line) -> bool| lines.iter().filter(|line| test(line)).count();
        let is_usual = |test: &dyn Fn(&Line) -> bool| count(test) > 1 && 10 * count(test) >= 6 * lines.len();
        Self {
            number: is_usual(&|line| line.form.is_numbered),
            key: is_usual(&Line::has_key),
            more: is_usual(&|line| line.form.has_more),
            two_parts: is_usual(&has_two_parts),
            several_words: is_usual(&has_several_words),
            capitals: is_usual(&is_in_capitals),
            gap: 3 * count(&|line| line.form.follows_gap) > lines.len(),
            familiar: is_usual(&|line| names::is_familiar(&line.form.name)),
            three_words: is_usual(&|line| names::word_count(&line.form.name) > 2),
        }
    }

    /// It has no common name, where most rows have. Many pupils have none, so it only adds to some other sign.
    fn is_unfamiliar(&self, line: &Line) -> bool {
        self.familiar && is_strange(line)
    }

    fn is_one_word(&self, line: &Line) -> bool {
        self.several_words && !has_several_words(line)
    }

    fn is_short(&self, line: &Line) -> bool {
        self.three_words && names::word_count(&line.form.name) < 3
    }

    /// What there is against a row, less what there is for it.
    fn oddity(&self, line: &Line, wording: Wording, is_first: bool) -> i32 {
        let is_sentence = wording::is_sentence(&line.pupil.name);
        let is_shaped = names::has_shape(&line.form.name) && !(is_sentence && self.is_unfamiliar(line));
        let (lacks_number, is_one_word) = (self.number && !line.form.is_numbered, self.is_one_word(line));
        let is_bare_top = line.row == 0 && !line.form.has_more && !line.form.is_numbered;
        let is_like_title = wording > Wording::Name
            || is_sentence
            || is_one_word
            || (self.is_short(line) && (lacks_number || is_bare_top));
        let against = [
            (lacks_number, 2),
            (is_like_title && self.is_unfamiliar(line), 1),
            ((self.key && !line.has_key()) || (self.more && !line.form.has_more), 1),
            (self.two_parts && !has_two_parts(line), 1),
            (is_one_word, 1),
            (self.capitals != is_in_capitals(line) && !names::has_given(&line.form.name), 1),
            (is_first && line.form.has_labels && !names::is_familiar(&line.form.name), 2),
            (self.number && line.form.is_numbered && is_shaped, -1),
            (line.has_key() && (is_shaped || line.pupil.email.is_some()), -3),
            (self.two_parts && has_two_parts(line) && is_shaped, -1),
            (names::has_given(&line.form.name) && wording == Wording::Name, -1),
        ];
        let worded = match wording {
            Wording::Name => 0,
            Wording::Possible => 1,
            Wording::Likely => 2,
            Wording::Note => 4,
        };
        worded + against.iter().filter(|(applies, _)| *applies).map(|(_, weight)| weight).sum::<i32>()
    }
}

fn wording_of(line: &Line) -> Wording {
    let said = label(&line.form.name);
    let is_header = said.is_family_first.is_some() && !names::has_given(&line.form.name);
    let is_formula = line.form.name.starts_with(['=', '+', '-'])
        && cells::has_digit(&line.form.name)
        && !line.form.name.ends_with('-');
    let is_figures = !is_formula && !cells::has_letter(&line.form.name);
    if is_header || is_figures || is_group(line) || cells::kind(&line.form.name) == cells::Kind::Date {
        Wording::Note
    } else {
        wording::of(&line.form.name)
    }
}

/// Whether the row only names a group.
pub(super) fn is_group(line: &Line) -> bool {
    cells::is_group(line.text.trim_end_matches(':'))
}

/// How each row reads, where the rows around it settle what its words leave open.
fn wordings(lines: &[Line]) -> Vec<Wording> {
    let mut wordings: Vec<Wording> = lines.iter().map(wording_of).collect();
    let count = |test: fn(&Line) -> bool| lines.iter().filter(|line| test(line)).count();
    let are_stars_bullets = 3 * count(|line| line.text.starts_with('*')) >= lines.len();
    let are_names_long = 2 * count(has_several_words) > lines.len();
    for (at, line) in lines.iter().enumerate() {
        let is_starred = line.text.trim_start_matches('(').starts_with('*');
        let is_footnote = is_starred && !are_stars_bullets && !names::has_given(&line.form.name);
        // Among totals, `Max` is one too.
        let is_beside_note =
            (at > 1 && wordings[at - 1] == Wording::Note) || wordings.get(at + 1) == Some(&Wording::Note);
        let stands_out = at > 0 && are_names_long && !line.has_key() && !line.form.is_numbered;
        let is_note_word = || matches!(&Listed::plain_words(&line.form.name)[..], [word] if NOTE.has(word));
        if is_footnote || (is_beside_note && stands_out && is_note_word()) {
            wordings[at] = Wording::Note;
        }
    }
    wordings
}

/// The first row of each block, if none opens with a known given name, and the least that is against it.
fn block_titles(lines: &[Line], habits: &Habits) -> Vec<(usize, i32)> {
    let rows: Vec<usize> = (0..lines.len()).collect();
    let opens_block = |line: &Line| line.form.follows_gap || (habits.is_one_word(line) && is_strange(line));
    let blocks = rows.chunk_by(|_, &next| !opens_block(&lines[next])).filter(|block| block.len() > 2);
    let places: Vec<usize> = blocks.map(|block| block[0]).collect();
    let firsts = || places.iter().map(|&at| &lines[at]);
    let is_bare = |line: &Line| !line.form.has_more && !line.form.is_numbered && !names::has_given(&line.form.name);
    if places.len() < 2 || !firsts().all(is_bare) || !firsts().any(is_strange) {
        return Vec::new();
    }
    let least = if firsts().all(|line| habits.is_short(line) || habits.is_one_word(line)) {
        TOO_ODD
    } else if firsts().all(|line| habits.is_unfamiliar(line)) {
        TOO_ODD - 1
    } else {
        return Vec::new();
    };
    places.into_iter().map(|at| (at, least)).collect()
}

/// Whether a text opens the list and comes back after a page's number, as a school's name does.
fn heads_pages(lines: &[Line], wordings: &[Wording], copies: &[usize]) -> bool {
    let follows_page = |&at: &usize| {
        wordings[at - 1] == Wording::Note && cells::has_digit(&lines[at - 1].text) && !is_group(&lines[at - 1])
    };
    matches!(copies, [0, later @ ..] if !later.is_empty() && later.iter().all(follows_page))
}

/// How much there is against each of the `open` rows, counting where it stands.
fn oddities(lines: &[Line], wordings: &[Wording], open: &[usize]) -> Vec<i32> {
    let likely = || open.iter().copied().filter(|&at| wordings[at] < Wording::Likely);
    let habits = Habits::of(&likely().map(|at| &lines[at]).collect::<Vec<_>>());
    let first_numbered = likely().find(|&at| habits.number && lines[at].form.is_numbered);
    let last_numbered = likely().rfind(|&at| habits.number && lines[at].form.is_numbered);
    let mut copies: HashMap<&str, Vec<usize>> = HashMap::new();
    for &at in open {
        copies.entry(&lines[at].form.name).or_default().push(at);
    }
    let mut titles: HashMap<usize, i32> = block_titles(lines, &habits).into_iter().collect();
    let page_heads = copies.values().filter(|copies| heads_pages(lines, wordings, copies)).flatten();
    titles.extend(page_heads.map(|&at| (at, TOO_ODD)));
    let follows_gap = |at: usize| !habits.gap && lines.get(at).is_some_and(|line| line.form.follows_gap);
    let (is_first, is_last) = (|at| open.first() == Some(&at), |at| open.last() == Some(&at));
    let oddity = |&at: &usize| {
        let own = habits.oddity(&lines[at], wordings[at], is_first(at));
        // A title stands above the first number, or alone; a page's furniture comes back on each page.
        let is_above = first_numbered.is_some_and(|first| at < first);
        let is_alone = open.len() > 3 && ((is_first(at) && follows_gap(at + 1)) || (is_last(at) && follows_gap(at)));
        let is_furniture = own > 0 && (2..open.len().div_ceil(2)).contains(&copies[lines[at].form.name.as_str()].len());
        // A newcomer is added at the end, with no number. `own` has counted it already if their name is a known one.
        let is_newcomer = last_numbered.is_some_and(|last| at > last)
            && wordings[at] == Wording::Name
            && !names::has_given(&lines[at].form.name)
            && names::is_whole(&lines[at].form.name);
        own + i32::from(is_above) + i32::from(is_alone) + i32::from(is_furniture) - i32::from(is_newcomer)
    };
    let mut oddities: Vec<i32> = open.iter().map(oddity).collect();
    // Outside the run of sure pupils a row is odder, and more so beyond a gap that has not been counted.
    let sure: Vec<usize> = open.iter().zip(&oddities).filter(|(_, oddity)| **oddity <= 0).map(|(&at, _)| at).collect();
    let (Some(&top), Some(&bottom)) = (sure.first(), sure.last()) else { return oddities };
    for (&at, oddity) in open.iter().zip(&mut oddities) {
        if at < top {
            *oddity += 1 + i32::from((at + 1 + usize::from(is_first(at))..=top).any(follows_gap));
        } else if at > bottom {
            *oddity += 1 + i32::from((bottom + 1..=at - usize::from(is_last(at))).any(follows_gap));
        }
        if let Some(&least) = titles.get(&at) {
            *oddity = least.max(*oddity);
        }
    }
    oddities
}

fn is_staff(line: &Line, wording: Wording) -> bool {
    let name = &line.form.name;
    // Platforms add a `Test Student` for the teacher to try things with.
    let is_dummy = line.has_key() && wording == Wording::Note && wording::says_pupil(name) == Some(true);
    // With a colon it is a title, such as `Tutora: Marta Casas`, and needs no question.
    is_dummy || (wording::names_staff(name) && !name.contains(':') && name.split(' ').any(names::is_only_given))
}

/// What could be somebody's name is never left out unasked.
fn could_be_someone(line: &Line, wording: Wording) -> bool {
    let name = &line.form.name;
    let first = name.split(' ').next().unwrap_or_default();
    let opens_as_name = names::has_given(name) && has_several_words(line) && !first.ends_with(':');
    let opens_as_note =
        first.starts_with('(') || Listed::plain_words(first).iter().any(|word| wording::of_word(word) == Wording::Note);
    let reads_as_name = match wording {
        Wording::Name | Wording::Possible => true,
        Wording::Likely => names::has_shape(name) && !wording::is_sentence(name) && !opens_as_note,
        Wording::Note => false,
    };
    reads_as_name || opens_as_name || line.has_key()
}

/// Marks the rows of one list that are not pupils, and warns of those that may not be.
pub(super) fn judge(lines: &mut [Line]) {
    let open: Vec<usize> = (0..lines.len()).filter(|&at| lines[at].is_pupil()).collect();
    let wordings = wordings(lines);
    for (&at, oddity) in open.iter().zip(oddities(lines, &wordings, &open)) {
        let (line, wording) = (&mut lines[at], wordings[at]);
        if is_staff(line, wording) {
            line.left_out = Some(LeftOut::Staff);
        } else if oddity >= TOO_ODD {
            line.left_out = Some(if could_be_someone(line, wording) { LeftOut::Odd } else { LeftOut::Note });
        } else if oddity == TOO_ODD - 1 || wording == Wording::Note {
            line.warning = Some(msg!("list-doubt-title"));
        }
    }
    follow_headings(lines);
    find_staff_by_address(lines);
}

/// Where pupils are at `alumnes.school.cat`, the few at `school.cat` are their teachers.
fn find_staff_by_address(lines: &mut [Line]) {
    let domain = |line: &Line| Some(line.pupil.email.as_deref()?.rsplit_once('@')?.1.to_lowercase());
    let mut domains: Vec<String> = lines.iter().filter_map(domain).collect();
    domains.sort_unstable();
    let Some((_, school)) = domains.get(domains.len() / 2).and_then(|usual| usual.split_once('.')) else { return };
    if 4 * domains.iter().filter(|domain| *domain == school).count() < domains.len() {
        for line in
            lines.iter_mut().filter(|line| line.is_pupil() && domain(line).is_some_and(|domain| domain == school))
        {
            line.left_out = Some(LeftOut::Staff);
        }
    }
}

/// The names under `Professorat` are staff, and those under `Baixes` have that status.
fn follow_headings(lines: &mut [Line]) {
    let pupils = lines.iter().filter(|line| line.is_pupil()).count();
    for at in 0..lines.len() {
        let words = Listed::plain_words(&lines[at].text);
        let is_heading = matches!(lines[at].left_out, Some(LeftOut::Note | LeftOut::NoName))
            && words.len() <= 3
            && !lines[at].text.split(' ').any(names::is_only_given);
        let (heading, below) = lines[at..].split_at_mut(1);
        if !is_heading || heading[0].text.contains(": ") || heading[0].form.has_more && heading[0].has_name() {
            continue;
        }
        let length = below
            .iter()
            .enumerate()
            .take_while(|(index, line)| line.is_pupil() && (*index == 0 || !line.form.follows_gap))
            .count();
        for line in &mut below[..length] {
            if wording::says_pupil(&heading[0].text) == Some(false) && 2 * length < pupils {
                line.left_out = Some(LeftOut::Staff);
            } else if LEAVING.any(&words) {
                line.status.get_or_insert_with(|| heading[0].text.trim_end_matches(':').to_owned());
            }
        }
    }
}

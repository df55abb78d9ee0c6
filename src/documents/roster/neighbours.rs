//! Tells pupils from titles, totals and legends, by each row's own words and by how the rows around it are written.

use std::collections::HashMap;

use super::{
    cells,
    headers::{Holds, label},
    line::{LeftOut, Line},
    names,
    vocabulary::LEAVING,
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
        }
    }

    /// What there is against a row, less what there is for it. An unknown name counts for nothing either way.
    fn oddity(&self, line: &Line, wording: Wording, is_first: bool) -> i32 {
        let is_shaped = names::has_shape(&line.form.name);
        let against = [
            (self.number && !line.form.is_numbered, 2),
            ((self.key && !line.has_key()) || (self.more && !line.form.has_more), 1),
            (self.two_parts && !has_two_parts(line), 1),
            (self.several_words && !has_several_words(line), 1),
            (self.capitals != is_in_capitals(line) && !names::has_given(&line.form.name), 1),
            (is_first && line.form.has_labels && !names::has_given(&line.form.name), 2),
            (self.number && line.form.is_numbered && is_shaped, -1),
            (line.has_key() && is_shaped, -3),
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
    let is_header = said.holds != Holds::Unknown
        && said.vagueness == 0
        && !names::has_given(&line.form.name)
        && said.is_family_first.is_some();
    let is_formula = line.form.name.starts_with(['=', '+', '-']) && cells::has_digit(&line.form.name);
    if is_header || is_group(line) || cells::kind(&line.form.name) == cells::Kind::Date {
        Wording::Note
    } else if !is_formula && !cells::has_letter(&line.form.name) {
        Wording::Likely
    } else {
        wording::of(&line.form.name)
    }
}

/// Whether the row only names a group.
pub(super) fn is_group(line: &Line) -> bool {
    cells::is_group(line.text.trim_end_matches(':'))
}

/// Marks the rows of one list that are not pupils, and warns of those that may not be.
pub(super) fn judge(lines: &mut [Line]) {
    let open: Vec<usize> = (0..lines.len()).filter(|&at| lines[at].is_pupil()).collect();
    let mut wordings: Vec<Wording> = lines.iter().map(wording_of).collect();
    // Unless it is every row's bullet, a star opens a footnote.
    let is_starred =
        |line: &Line| line.text.trim_start_matches('(').starts_with('*') && !names::has_given(&line.form.name);
    if 3 * lines.iter().filter(|line| line.text.starts_with('*')).count() < open.len() {
        (0..lines.len()).filter(|&at| is_starred(&lines[at])).for_each(|at| wordings[at] = Wording::Note);
    }
    let likely: Vec<&Line> = open.iter().filter(|&&at| wordings[at] < Wording::Likely).map(|&at| &lines[at]).collect();
    let habits = Habits::of(&likely);
    let mut copies: HashMap<&str, usize> = HashMap::new();
    for &at in &open {
        *copies.entry(&lines[at].form.name).or_default() += 1;
    }
    let first_numbered =
        open.iter().copied().find(|&at| habits.number && lines[at].form.is_numbered && wordings[at] < Wording::Likely);
    let is_after_gap = |at: usize| !habits.gap && lines.get(at).is_some_and(|line| line.form.follows_gap);
    let oddity = |index: usize| {
        let (at, line) = (open[index], &lines[open[index]]);
        let own = habits.oddity(line, wordings[at], index == 0);
        // A title stands above the first number, or alone; a page's furniture comes back on each page.
        let is_above = first_numbered.is_some_and(|first| at < first);
        let is_apart = index == 0 && is_after_gap(at + 1) || index + 1 == open.len() && index > 0 && is_after_gap(at);
        let is_furniture =
            own > 0 && copies[line.form.name.as_str()] > 1 && 2 * copies[line.form.name.as_str()] < open.len();
        own + i32::from(is_above) + i32::from(is_apart && open.len() > 3) + i32::from(is_furniture)
    };
    let oddities: Vec<i32> = (0..open.len()).map(oddity).collect();
    let core = oddities.iter().position(|&oddity| oddity <= 0).zip(oddities.iter().rposition(|&oddity| oddity <= 0));
    let edges: Vec<i32> = (0..open.len())
        .map(|index| match core {
            Some((first, _)) if index < first => {
                1 + i32::from(index > 0 && (open[index] + 1..=open[first]).any(is_after_gap))
            }
            Some((_, last)) if index > last => {
                1 + i32::from(index + 1 < open.len() && (open[last] + 1..=open[index]).any(is_after_gap))
            }
            _ => 0,
        })
        .collect();
    for ((&at, oddity), edge) in open.iter().zip(oddities).zip(edges) {
        let line = &mut lines[at];
        let is_someone = line.form.name.split([' ', ':']).any(names::is_only_given);
        // Platforms add a `Test Student` for the teacher to try things with.
        let is_dummy =
            line.has_key() && wordings[at] == Wording::Note && wording::says_pupil(&line.form.name) == Some(true);
        if is_dummy || wording::names_staff(&line.form.name) && is_someone && !line.form.name.contains(':') {
            line.left_out = Some(LeftOut::Staff);
        } else if oddity + edge >= TOO_ODD {
            let is_plain = wordings[at] >= Wording::Likely
                && (wordings[at] == Wording::Note
                    || oddity + edge > TOO_ODD
                    || !names::has_shape(&line.form.name)
                    || !line.pupil.name.is_empty() && edge > 0);
            line.left_out = Some(if is_plain { LeftOut::Note } else { LeftOut::Odd });
        } else if oddity + edge == TOO_ODD - 1 || wordings[at] == Wording::Note {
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

//! A table copied from a PDF, whose columns run into one line.

use std::collections::{HashMap, HashSet};

use super::{
    cells::{self, Kind, row_number},
    column::Role,
    doubts::{Doubts, Topic, some},
    names,
    vocabulary::{GIVEN, PARTICLES, Words},
    wording::{self, Wording},
};
use crate::{
    classroom::Listed,
    documents::spreadsheet::{Look, MAX_ROWS, Sheet},
    i18n::msg,
};

type Lines = Vec<(String, Look)>;

/// A line cut into its columns.
#[derive(Default)]
struct Record<'a> {
    number: &'a str,
    id: &'a str,
    name: Vec<&'a str>,
    email: &'a str,
    group: String,
    rest: Vec<&'a str>,
}

/// Enough for a whole class on one line.
const LONGEST_LINE: usize = 4_000;

const ROLES: [Role; 6] = [Role::Ignored, Role::Id, Role::Name, Role::Email, Role::Group, Role::Ignored];

/// The cells, with their roles if they were told by what they hold.
pub(super) fn sheet(lines: Lines, doubts: &mut Doubts) -> (Sheet, Option<Vec<Role>>) {
    let lines = unwrapped(one_to_a_line(lines.into_iter().map(|(line, look)| (spaced(line), look)).collect()));
    let mut records: Vec<Option<Record>> = lines.iter().map(|(line, _)| record(line)).collect();
    cut_words_after_names(&mut records.iter_mut().flatten().collect::<Vec<_>>(), doubts);
    let found: Vec<&Record> = records.iter().flatten().collect();
    let has_more = |record: &Record| {
        !(record.id.is_empty() && record.email.is_empty() && record.group.is_empty() && record.rest.is_empty())
    };
    let is_varied = 2 * found.iter().map(|record| &record.name).collect::<HashSet<_>>().len() > found.len();
    let is_table = is_varied && 2 * found.iter().filter(|record| has_more(record)).count() > found.len();
    let mut sheet = Sheet::default();
    if !is_table && found.iter().all(|record| record.email.is_empty()) {
        for (line, look) in &lines {
            sheet.push(vec![line.clone()], look.clone());
        }
        return (sheet, None);
    }
    for (record, (line, look)) in records.iter().zip(&lines) {
        let whole = Record { name: vec![line], ..Record::default() };
        let Record { number, id, name, email, group, rest } =
            record.as_ref().filter(|record| has_more(record) || !line.starts_with(['*', '('])).unwrap_or(&whole);
        sheet.push(
            [
                *number,
                id,
                name.join(" ").trim_end_matches(|c| c == ':' && record.is_some()),
                email,
                group,
                &rest.join(" "),
            ]
            .map(str::to_owned)
            .into(),
            look.clone(),
        );
    }
    let is_used: Vec<bool> = (0..ROLES.len()).map(|at| sheet.rows.iter().any(|row| !row[at].is_empty())).collect();
    for row in &mut sheet.rows {
        *row = used(std::mem::take(row), &is_used);
    }
    (sheet, Some(used(ROLES.into(), &is_used)))
}

/// With a space after its number, as in `1.Laia`.
fn spaced(line: String) -> String {
    let (number, rest) = line.split_at(line.len() - names::without_number(&line).len());
    let is_stuck = row_number(number).is_some() && rest.starts_with(char::is_alphabetic);
    if is_stuck { format!("{number} {rest}") } else { line }
}

fn used<T>(cells: Vec<T>, is_used: &[bool]) -> Vec<T> {
    cells.into_iter().zip(is_used).filter(|(_, is_used)| **is_used).map(|(cell, _)| cell).collect()
}

fn leading_number(line: &str) -> Option<usize> {
    row_number(line.split(' ').next()?)
}

/// Parts `1. Laia 5. Eva` at its numbers, and puts the pupils in their order.
fn one_to_a_line(lines: Lines) -> Lines {
    let mut parted: Lines = Vec::new();
    for (line, look) in &lines {
        let words: Vec<&str> = line.split(' ').collect();
        let opens = |at: usize| {
            let is_name = |word: &&str| {
                names::has_shape(word)
                    && Listed::plain_words(word).iter().all(|word| wording::of_word(word) != Wording::Note)
            };
            let next = || words[at + 1..].iter().take(3).find(|word| cells::kind(word) != Kind::Code);
            leading_number(line).is_some()
                && row_number(words[at]).is_some()
                && words[..at].iter().any(|word| cells::has_letter(word))
                && next().is_some_and(is_name)
        };
        let (mut start, is_short) = (0, line.len() <= LONGEST_LINE && parted.len() <= MAX_ROWS);
        for end in (1..if is_short { words.len() } else { 1 }).filter(|&at| opens(at)).chain([words.len()]) {
            parted.push((words[start..end].join(" "), Look { follows_gap: false, ..look.clone() }));
            start = end;
        }
    }
    let places: Vec<usize> = (0..parted.len()).filter(|&at| leading_number(&parted[at].0).is_some()).collect();
    let mut numbered: Lines = places.iter().map(|&at| parted[at].clone()).collect();
    let numbers: Vec<usize> = numbered.iter().filter_map(|(line, _)| leading_number(line)).collect();
    let distinct: HashSet<usize> = numbers.iter().copied().collect();
    // Marks and house numbers do not count up as rows do.
    let are_rows = distinct.iter().filter(|&&number| !distinct.contains(&(number + 1))).count() <= 2;
    let are_twins =
        numbers.chunks(2).filter(|pair| pair.len() == 2 && pair[0] == pair[1]).count() >= distinct.len().div_ceil(2);
    if parted.len() == lines.len() || !are_rows || !(distinct.len() == numbers.len() || are_twins) {
        return lines;
    }
    let mut seen = HashSet::new();
    let keys: Vec<(bool, usize)> = numbers.iter().map(|&number| (!seen.insert(number), number)).collect();
    let mut order: Vec<usize> = (0..numbered.len()).collect();
    order.sort_by_key(|&at| keys[at]);
    for (place, from) in places.into_iter().zip(order) {
        parted[place] = std::mem::take(&mut numbered[from]);
    }
    parted
}

/// Joins the second line of a long `Family, Given` to its first.
fn unwrapped(lines: Lines) -> Lines {
    let has_commas = lines.iter().any(|(line, _)| line.contains(", "))
        && 3 * lines.iter().filter(|(line, _)| line.contains(',')).count() > lines.len();
    let mut joined: Lines = Vec::new();
    for (line, look) in lines {
        let is_begun = |(first, _): &&mut (String, Look)| {
            let start = line.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default().trim();
            let is_rest = match first.trim_end_matches(',').contains(',') {
                true => names::is_only_given(start) && !first.ends_with(|c: char| c == ',' || c.is_ascii_digit()),
                false => (first.ends_with(',') || start.contains(',')) && cells::kind(start) == Kind::Name,
            };
            has_commas && leading_number(first).is_some() && leading_number(&line).is_none() && is_rest
        };
        match joined.last_mut().filter(is_begun) {
            Some((first, _)) => *first = format!("{first} {line}"),
            None => joined.push((line, look)),
        }
    }
    joined
}

/// How many of the first words make a group.
fn group_length(words: &[&str]) -> Option<usize> {
    let most = words.iter().take(4).take_while(|word| !cells::is_blank(word)).count();
    (1..=most)
        .rev()
        .find(|&length| !words[length - 1].eq_ignore_ascii_case("de") && cells::is_group(&words[..length].join(" ")))
}

/// None for a line that has no name to cut out.
fn record(line: &str) -> Option<Record<'_>> {
    static FLAGS: Words = Words::new("S SI SÍ Sí Si N NO No R X *");
    if line.len() > 500 {
        return None;
    }
    let all: Vec<&str> = line.trim_end_matches([',', ';', ' ']).split(' ').collect();
    let (mut record, mut words) = (Record::default(), &all[..]);
    // `1º` is a year only if more of a group follows.
    let is_ordinal = words[0].strip_suffix(['º', '°']).and_then(row_number).is_some() && group_length(words) <= Some(1);
    if is_ordinal || row_number(words[0]).is_some() {
        (record.number, words) = (words[0], &words[1..]);
    }
    let is_in_name = |word: &str| {
        !word.contains(|c: char| c.is_ascii_digit() || "@|".contains(c))
            && (cells::has_letter(word) && !cells::is_blank(word) || word == ",")
    };
    let mut is_after_name = false;
    while let Some(&word) = words.first() {
        let bare = word.trim_matches(['(', ')', '[', ']', ',', ';']);
        let is_flag = record.name.is_empty() && !record.id.is_empty() && FLAGS.has(word);
        let mut length = 1;
        if is_in_name(word) && !is_after_name && !is_flag {
            record.name.push(word);
        } else {
            is_after_name = !record.name.is_empty();
            match (cells::kind(bare), group_length(words)) {
                (Kind::Email, _) if record.email.is_empty() => record.email = bare,
                (Kind::Code, _) if record.id.is_empty() && bare.len() > 4 => record.id = bare,
                (Kind::Number | Kind::Code, None)
                    if record.id.is_empty() && !is_after_name && !record.number.is_empty() =>
                {
                    record.id = bare
                }
                (_, Some(group)) if record.group.is_empty() => {
                    (record.group, length) = (words[..group].join(" ").trim_matches(['(', ')', ',']).to_owned(), group)
                }
                (Kind::Blank, _) => {}
                _ => record.rest.push(word),
            }
        }
        words = &words[length..];
    }
    let name = record.name.join(" ");
    let name = if names::has_given(&name)
        || names::is_whole(&name)
        || !record.email.is_empty()
        || record.rest.len() == 1 && name.contains(' ')
    {
        name.trim_end_matches(':')
    } else {
        &name
    };
    (names::has_shape(name) && wording::of(name) < Wording::Likely || names::has_given(name) && name.contains(','))
        .then_some(record)
}

/// The last words, if they are two or three that no name has, such as `Home` and `Dona`.
fn closing_choices<'a>(records: &[&mut Record<'a>]) -> HashSet<&'a str> {
    let last: HashSet<&str> = records.iter().filter_map(|record| record.name.last().copied()).collect();
    let is_in_a_name = |word: &&str| {
        names::is_familiar(word)
            || records.iter().any(|record| record.name.iter().rev().skip(1).any(|other| other == word))
    };
    if last.len() <= 3 && records.len() >= 3 * last.len().max(2) && !last.iter().any(is_in_a_name) {
        last
    } else {
        HashSet::new()
    }
}

/// Subjects, sexes and levels follow a name with nothing to mark its end, but they recur from line to line.
fn cut_words_after_names(records: &mut [&mut Record], doubts: &mut Doubts) {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    let earliest = |record: &Record| record.name.iter().position(|word| word.ends_with(',')).map(|comma| comma + 2);
    for record in records.iter() {
        for word in record.name.iter().skip(earliest(record).unwrap_or(2)) {
            *counts.entry(word).or_default() += 1;
        }
    }
    let choices = closing_choices(records);
    let is_known = |word: &str| {
        !names::has_family(word) && Listed::plain_words(word).iter().any(|word| wording::of_word(word) == Wording::Note)
    };
    let end = |record: &Record| {
        let start = earliest(record);
        (start.unwrap_or(2)..record.name.len()).find(|&at| {
            let (word, before) = (record.name[at], record.name[at - 1]);
            let (plain, count) = (Listed::plain_words(&word.replace('·', "")).concat(), counts[word]);
            let is_capitals = |word: &str| !word.contains(char::is_lowercase);
            let is_code = is_capitals(word)
                && word.chars().all(char::is_alphabetic)
                && word.len() <= if start.is_some() { 4 } else { 2 };
            let recurs = count > 1 && (is_code || start.is_some()) || choices.contains(word);
            let stands_out = start.is_some() && is_capitals(word) != is_capitals(before) && !word.ends_with('.');
            let is_particle = PARTICLES.has(&plain) && word.len() > 1 || word == "i" || word == "y";
            !GIVEN.has(&plain) && !is_particle && !word.starts_with('(') && (is_known(word) || recurs || stands_out)
        })
    };
    let ends: Vec<Option<usize>> = records.iter().map(|record| end(record)).collect();
    let tails: Vec<&[&str]> =
        records.iter().zip(&ends).filter_map(|(record, end)| Some(&record.name[(*end)?..])).collect();
    if 2 * tails.len() <= records.len() {
        return;
    }
    let mut lengths: Vec<usize> = tails.iter().map(|tail| tail.len()).collect();
    lengths.sort_unstable();
    let usual = lengths[lengths.len() / 2];
    if tails.len() < records.len() || !tails.iter().all(|tail| is_known(tail[0])) {
        let tails: Vec<String> = tails.iter().map(|tail| tail.join(" ")).collect();
        let question = msg!("doubt-words-after", examples = some(tails.iter().map(String::as_str)));
        if doubts.ask(Topic::WordsAfterNames, question, [msg!("answer-other-columns"), msg!("answer-part-of-name")]) {
            return;
        }
    }
    for (record, end) in records.iter_mut().zip(ends) {
        let mut end = end.unwrap_or(record.name.len());
        // A value that only this line has stands where the others have theirs.
        while record.name.len() - end < usual
            && earliest(record).is_some_and(|earliest| end > earliest)
            && !names::has_given(record.name[end - 1])
        {
            end -= 1;
        }
        let tail = record.name.split_off(end);
        record.rest.splice(..0, tail);
    }
}

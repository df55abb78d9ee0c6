//! The last look at all the lines: asks about what was left out, and marks what is repeated or spoilt.

use std::collections::HashSet;

use super::{
    doubts::{Doubts, Topic, some},
    line::{LeftOut, Line},
    names,
};
use crate::{
    classroom::Field,
    i18n::{Message, msg},
};

/// The places of the lines that pass a test, and the first of them to quote.
fn pick(lines: &[Line], test: impl Fn(&Line) -> bool) -> Option<(Vec<usize>, String)> {
    let places: Vec<usize> = (0..lines.len()).filter(|&at| test(&lines[at])).collect();
    let mut seen = HashSet::new();
    let texts =
        places.iter().map(|&at| &lines[at]).map(|line| if line.is_pupil() { &line.pupil.name } else { &line.text });
    let examples = some(texts.map(String::as_str).filter(|text| seen.insert(*text)));
    (!places.is_empty()).then_some((places, examples))
}

pub(super) fn review(lines: &mut [Line], doubts: &mut Doubts) {
    if let Some((places, examples)) = pick(lines, |line| {
        line.has_name() && line.left_out != Some(LeftOut::Note) && names::looks_garbled(&line.pupil.name)
    }) {
        doubts.tell(msg!("doubt-garbled", examples = examples));
        warn(lines, &places, &msg!("list-doubt-garbled"));
    }
    let unsure = pick(lines, |line| line.is_pupil() && line.warning == Some(msg!("list-doubt-title")));
    for why in [LeftOut::Odd, LeftOut::AboveHeader, LeftOut::Hidden, LeftOut::Staff, LeftOut::LaterTable] {
        ask_to_put_in(lines, why, doubts);
    }
    if let Some((places, examples)) = unsure {
        let question = msg!("doubt-odd", count = places.len(), examples = examples);
        if doubts.ask(Topic::OddKept, question, [msg!("answer-put-in"), msg!("answer-leave-out")]) {
            places.iter().for_each(|&at| lines[at].left_out = Some(LeftOut::Odd));
        }
    }
    leave_out_repeats(lines, doubts);
    mark_shared(lines, doubts);
    tell_of_losses(lines, doubts);
}

fn warn(lines: &mut [Line], places: &[usize], warning: &Message) {
    for &at in places {
        lines[at].warning.get_or_insert_with(|| warning.clone());
    }
}

fn ask_to_put_in(lines: &mut [Line], why: LeftOut, doubts: &mut Doubts) {
    if let Some(picked) = pick(lines, |line| line.left_out == Some(why)) {
        ask_about(lines, picked, why, doubts);
    }
}

fn ask_about(lines: &mut [Line], (places, examples): (Vec<usize>, String), why: LeftOut, doubts: &mut Doubts) {
    let count = places.len();
    let (topic, question) = match why {
        LeftOut::Odd => (Topic::OddLeftOut, msg!("doubt-odd", count = count, examples = examples)),
        LeftOut::AboveHeader => (Topic::AboveHeader, msg!("doubt-above-header", count = count, examples = examples)),
        LeftOut::Hidden => (Topic::Hidden, msg!("doubt-hidden", count = count, examples = examples)),
        LeftOut::Staff => (Topic::Staff, msg!("doubt-staff", count = count, examples = examples)),
        LeftOut::LaterTable => (Topic::LaterTable, msg!("doubt-later-table", examples = examples)),
        LeftOut::Repeat => (Topic::Repeats, msg!("doubt-repeats", count = count, examples = examples)),
        LeftOut::NoName | LeftOut::TooLong | LeftOut::Note => return,
    };
    let is_put_in = doubts.ask(topic, question, [msg!("answer-leave-out"), msg!("answer-put-in")]);
    for at in places {
        lines[at].left_out = if is_put_in { None } else { Some(why) };
    }
}

/// One name with one ID or email is one pupil, who answered a form twice.
fn leave_out_repeats(lines: &mut [Line], doubts: &mut Doubts) {
    let mut seen = HashSet::new();
    let key = |line: &Line| {
        (
            line.pupil.name.to_lowercase(),
            line.pupil.school_id.clone(),
            line.pupil.email.as_deref().map(str::to_lowercase),
        )
    };
    let places: Vec<usize> = (0..lines.len())
        .filter(|&at| lines[at].is_pupil() && lines[at].has_key() && !seen.insert(key(&lines[at])))
        .collect();
    if !places.is_empty() {
        let examples = some(places.iter().map(|&at| lines[at].pupil.name.as_str()));
        ask_about(lines, (places, examples), LeftOut::Repeat, doubts);
    }
}

/// The pupils who have a key that an earlier one has, and the first of them to quote.
fn sharing(lines: &[Line], key: impl Fn(&Line) -> Option<String>) -> Option<(Vec<usize>, String)> {
    let mut seen = HashSet::new();
    let is_shared = |&at: &usize| lines[at].is_pupil() && key(&lines[at]).is_some_and(|key| !seen.insert(key));
    let places: Vec<usize> = (0..lines.len()).filter(is_shared).collect();
    let examples = some(places.iter().map(|&at| lines[at].pupil.name.as_str()));
    (!places.is_empty()).then_some((places, examples))
}

fn mark_shared(lines: &mut [Line], doubts: &mut Doubts) {
    if let Some((places, examples)) = sharing(lines, |line| line.pupil.school_id.clone()) {
        doubts.tell(msg!("doubt-same-id", examples = examples));
        warn(lines, &places, &msg!("list-doubt-same-id"));
    }
    if let Some((places, examples)) = sharing(lines, |line| line.pupil.email.as_deref().map(str::to_lowercase)) {
        doubts.tell(msg!("doubt-same-email", examples = examples));
        warn(lines, &places, &msg!("list-doubt-same-email"));
    }
    let name = |line: &Line| (!line.has_key()).then(|| format!("{}\n{:?}", line.pupil.name, line.pupil.group));
    if let Some((places, examples)) = sharing(lines, name) {
        warn(lines, &places, &msg!("list-doubt-same-name"));
        let question = msg!("doubt-same-name", examples = examples);
        if doubts.ask(Topic::SameName, question, [msg!("answer-two-pupils"), msg!("answer-same-pupil")]) {
            places.iter().for_each(|&at| lines[at].left_out = Some(LeftOut::Repeat));
        }
    }
}

fn tell_of_losses(lines: &mut [Line], doubts: &mut Doubts) {
    if let Some((places, examples)) = pick(lines, |line| line.is_pupil() && line.form.has_spoilt_id) {
        doubts.tell(msg!("doubt-spoilt-id", examples = examples));
        warn(lines, &places, &msg!("list-doubt-spoilt-id"));
    }
    let pupils = lines.iter().filter(|line| line.is_pupil()).count();
    let doubled = pick(lines, |line| line.is_pupil() && names::is_two_people(&line.pupil.name));
    if let Some((_, examples)) = doubled.filter(|(places, _)| 2 * places.len() > pupils) {
        doubts.tell(msg!("doubt-two-people", examples = examples));
    }
    if let Some((_, examples)) = pick(lines, |line| line.is_pupil() && line.form.has_long_detail) {
        let [id, email, group] = [Field::Id, Field::Email, Field::Group].map(Field::limit);
        doubts.tell(msg!("doubt-long-detail", examples = examples, id = id, email = email, group = group));
    }
    if let Some((_, examples)) = pick(lines, |line| line.left_out == Some(LeftOut::TooLong)) {
        doubts.tell(msg!("doubt-long-name", examples = examples, limit = Field::Name.limit()));
    }
    let is_someone =
        |line: &Line| line.pupil.email.is_some() || line.pupil.school_id.as_ref().is_some_and(|id| id.len() > 4);
    if let Some((_, examples)) = pick(lines, |line| line.left_out == Some(LeftOut::NoName) && is_someone(line)) {
        doubts.tell(msg!("doubt-no-name", examples = examples));
    }
}

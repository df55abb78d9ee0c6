//! The preview's rows: who goes in, and what is left out and why.

use std::collections::BTreeSet;

use egui::{Rect, Ui, vec2};

use super::preview::{Change, Preview};
use crate::{
    base::{Id, Lang},
    classroom::Class,
    documents::roster::{LeftOut, Line},
    figure::{Colour, Type, palette},
    i18n::t,
    ui::{
        common::words,
        paint,
        theme::{S, SMALL},
        widgets::{self, Button, Icon, Tone, parts},
    },
};

pub(super) fn show(ui: &mut Ui, lang: Lang, preview: &mut Preview, class: Option<&Class>, changes: &mut Vec<Change>) {
    let known = preview.enrolment.listed.iter().filter(|(_, known)| known.is_some()).count();
    let (new, out) = (preview.enrolment.listed.len() - known, preview.included.iter().filter(|&&is_in| !is_in).count());
    widgets::heading(ui, &t!(lang, "import-summary", new = new, known = known, out = out));
    if !preview.list().lines().iter().any(Line::has_name) {
        widgets::notice(ui, Tone::Warning, &t!(lang, "import-say-names"));
    }
    filters(ui, lang, preview, out, changes);
    match class {
        Some(class) if known > 0 && !preview.enrolment.missing.is_empty() => {
            let names = words::some_names(preview.enrolment.missing.iter().map(|&pupil| words::name(class, pupil)));
            widgets::toggle(ui, &mut preview.missing_have_left, &t!(lang, "import-missing"), &names);
        }
        _ => preview.missing_have_left = false,
    }
    let mut listed = preview.enrolment.listed.iter();
    let lines = preview.list().lines().iter().zip(&preview.included);
    let lines =
        lines.map(|(line, &is_in)| (line, is_in, if is_in { listed.next().and_then(|listed| listed.1) } else { None }));
    let shown: Vec<(&Line, bool, Option<Id>)> =
        lines.filter(|(_, is_in, _)| !(*is_in && preview.shows_only_left_out)).collect();
    let has_statuses = !telling_statuses(preview).is_empty();
    parts::rows(ui, 48.0, shown.len(), |ui, index, _| {
        let (line, is_in, known) = shown[index];
        let known = class.zip(known).map(|(class, pupil)| words::name(class, pupil));
        if row(ui, line, is_in, tag(lang, line, is_in, known, has_statuses)) {
            changes.push(Change::Tick(line.place(), !is_in));
        }
    });
}

/// Those of the pupils who go in. One that everybody has, such as `Active`, tells nothing.
fn telling_statuses(preview: &Preview) -> BTreeSet<&String> {
    let lines = preview.list().lines().iter().zip(&preview.included).filter(|(_, included)| **included);
    let statuses: BTreeSet<Option<&String>> = lines.map(|(line, _)| line.status.as_ref()).collect();
    if statuses.len() > 1 { statuses.into_iter().flatten().collect() } else { BTreeSet::new() }
}

/// One tap keeps one group, leaves out everyone with a status, or shows only what is left out.
fn filters(ui: &mut Ui, lang: Lang, preview: &mut Preview, out: usize, changes: &mut Vec<Change>) {
    let mut shows_only_left_out = preview.shows_only_left_out && out > 0;
    let groups: BTreeSet<&String> = preview.list().pupils().filter_map(|line| line.pupil.group.as_ref()).collect();
    let statuses = telling_statuses(preview);
    if groups.len() > 1 || !statuses.is_empty() || out > 0 {
        ui.horizontal_wrapped(|ui| {
            let each = groups.iter().map(|&group| (Some(group.clone()), group.clone()));
            let (options, mut group) =
                ([(None, t!(lang, "import-all-groups"))].into_iter().chain(each), preview.only_group().cloned());
            if groups.len() > 1 && widgets::dropdown(ui, &t!(lang, "column-group"), 200.0, &mut group, options) {
                changes.push(Change::OnlyGroup(group));
            }
            for status in statuses.into_iter().take(6) {
                if Button::plain(t!(lang, "import-drop-status", status = status)).icon(Icon::Close).clicked(ui) {
                    changes.push(Change::DropStatus(status.clone()));
                }
            }
            if out > 0 {
                let button = Button::plain(t!(lang, "import-show-left-out")).icon(Icon::Eye);
                shows_only_left_out ^= button.selected(shows_only_left_out).clicked(ui);
            }
        });
    }
    preview.shows_only_left_out = shows_only_left_out;
}

/// `known` is the name that the class has for this pupil.
fn tag(lang: Lang, line: &Line, is_in: bool, known: Option<&str>, has_statuses: bool) -> (String, Colour) {
    if !is_in {
        let why = match line.left_out {
            Some(LeftOut::NoName) if line.pupil.email.is_some() || line.pupil.school_id.is_some() => {
                t!(lang, "import-no-name")
            }
            Some(LeftOut::TooLong) => t!(lang, "left-out-too-long"),
            Some(LeftOut::Note | LeftOut::NoName) => t!(lang, "left-out-note"),
            Some(LeftOut::Hidden) => t!(lang, "left-out-hidden"),
            Some(LeftOut::Staff) => t!(lang, "left-out-staff"),
            Some(LeftOut::Repeat) => t!(lang, "left-out-repeat"),
            Some(LeftOut::Odd | LeftOut::AboveHeader | LeftOut::LaterTable) | None => t!(lang, "import-left-out"),
        };
        return (why, palette::SAND);
    }
    let status = if has_statuses { line.status.clone() } else { None };
    match (line.warning.as_ref().map(|warning| warning.text(lang)).or(status), known) {
        (_, Some(known)) if known != line.pupil.name => (t!(lang, "import-was", name = known), palette::GOLD_SOFT),
        (Some(warning), _) => (warning, palette::GOLD_SOFT),
        (None, Some(_)) => (t!(lang, "import-known"), palette::PLUM_SOFT),
        (None, None) => (t!(lang, "import-new"), palette::PRIMARY_SOFT),
    }
}

/// True when it is pressed.
fn row(ui: &mut Ui, line: &Line, is_in: bool, (tag, ground): (String, Colour)) -> bool {
    let name = if is_in || line.is_pupil() { &line.pupil.name } else { &line.text };
    let details = [&line.pupil.school_id, &line.pupil.email, &line.pupil.group];
    let details = details
        .into_iter()
        .flatten()
        .map(String::as_str)
        .filter(|detail| detail != name)
        .collect::<Vec<_>>()
        .join(" · ");
    let pressed = widgets::pressable(ui, ui.available_size(), &format!("{name}: {tag}"), |ui, response| {
        let (rect, painter) = (response.rect, ui.painter());
        parts::plate(painter, rect, if is_in { palette::PAPER } else { palette::SAND }, palette::LINE);
        if line.has_name() {
            let tick = Rect::from_center_size(rect.left_center() + vec2(24.0, 0.0), vec2(28.0, 28.0));
            parts::plate(painter, tick, if is_in { palette::PRIMARY } else { palette::WHITE }, palette::EDGE);
            Icon::Check.paint(painter, tick.center(), 17.0, palette::WHITE);
        }
        let (words, label) = rect.shrink(3.0).with_min_x(rect.min.x + 48.0).split_left_right_at_x(rect.max.x - 160.0);
        parts::two_lines(painter, words, name, &details);
        parts::plate(painter, label.shrink(4.0), ground, ground);
        paint::caption(painter, label.shrink2(vec2(S, 5.0)), &tag, Type::bold(SMALL).centred());
    });
    pressed.clicked()
}

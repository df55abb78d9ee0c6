//! A list as it will be saved: what each column is, and which rows go in.

use std::{collections::BTreeSet, sync::Arc};

use egui::{Ui, vec2};

use crate::{
    base::{Id, Lang},
    classroom::{Class, Enrolment},
    documents::roster::{Line, Role, Roster},
    figure::{Type, palette},
    i18n::t,
    ui::{
        common::words,
        paint,
        theme::{S, SMALL, TARGET},
        widgets::{self, Button, Icon, Tone, parts},
    },
};

/// With more columns than this, the unused ones are folded away.
const FEW_COLUMNS: usize = 6;

pub(super) struct Preview {
    lists: Vec<Roster>,
    sheet: usize,
    lines: Vec<Line>,
    /// By line.
    included: Vec<bool>,
    only_group: Option<String>,
    shows_all_columns: bool,
    pub(super) missing_have_left: bool,
    pub(super) enrolment: Enrolment,
    /// What the enrolment was worked out for.
    basis: Option<(Option<Arc<Class>>, Vec<bool>)>,
}

fn role_name(lang: Lang, role: Role) -> String {
    match role {
        Role::Ignored => t!(lang, "role-ignored"),
        Role::Name => t!(lang, "role-name"),
        Role::Given => t!(lang, "role-given"),
        Role::Family => t!(lang, "role-family"),
        Role::SecondFamily => t!(lang, "role-second-family"),
        Role::Id => t!(lang, "column-id"),
        Role::Email => t!(lang, "column-email"),
        Role::Group => t!(lang, "column-group"),
        Role::Status => t!(lang, "role-status"),
    }
}

impl Preview {
    /// There must be at least one list.
    pub(super) fn new(lists: Vec<Roster>) -> Self {
        let mut preview = Self {
            shows_all_columns: lists[0].lines().iter().all(|line| !line.is_pupil),
            lists,
            sheet: 0,
            lines: Vec::new(),
            included: Vec::new(),
            only_group: None,
            missing_have_left: false,
            enrolment: Enrolment::default(),
            basis: None,
        };
        preview.read_again();
        preview
    }

    fn read_again(&mut self) {
        self.lines = self.lists[self.sheet].lines();
        self.included = self.lines.iter().map(|line| line.is_pupil).collect();
        (self.only_group, self.basis) = (None, None);
    }

    /// Brings the enrolment in line with the ticks and the class.
    pub(super) fn follow(&mut self, class: Option<&Arc<Class>>) {
        let is_current = |(old, included): &(Option<Arc<Class>>, Vec<bool>)| {
            old.as_ref().map(Arc::as_ptr) == class.map(Arc::as_ptr) && *included == self.included
        };
        if !self.basis.as_ref().is_some_and(is_current) {
            let listed = self.lines.iter().zip(&self.included).filter(|(_, included)| **included);
            let listed = listed.map(|(line, _)| line.pupil.clone()).collect();
            self.enrolment = Enrolment::new(class.map_or(&Class::new(""), |class| class), listed);
            self.basis = Some((class.cloned(), self.included.clone()));
        }
    }

    /// The group that all have, as a name for the class.
    pub(super) fn group(&self) -> Option<&str> {
        let mut groups = self.enrolment.listed.iter().map(|(pupil, _)| pupil.group.as_deref());
        groups.next().flatten().filter(|first| groups.all(|group| group == Some(first)))
    }

    pub(super) fn columns(&mut self, ui: &mut Ui, lang: Lang) {
        let mut has_changed = false;
        if self.lists.len() > 1 {
            widgets::label(ui, &t!(lang, "import-sheet"));
            let sheets = self.lists.iter().map(|list| list.sheet.name.clone()).enumerate();
            has_changed |=
                widgets::dropdown(ui, &t!(lang, "import-sheet"), ui.available_width(), &mut self.sheet, sheets);
        }
        widgets::label(ui, &t!(lang, "import-columns"));
        let list = &mut self.lists[self.sheet];
        let is_folded = list.roles.len() > FEW_COLUMNS && !self.shows_all_columns;
        let shown: Vec<usize> =
            (0..list.roles.len()).filter(|&at| !is_folded || list.roles[at] != Role::Ignored).collect();
        parts::rows(ui, TARGET, shown.len(), |ui, index, rect| {
            let column = shown[index];
            let header = list.header().and_then(|header| header.get(column)).filter(|header| !header.is_empty());
            let number = t!(lang, "import-column", number = column + 1);
            let rows = self
                .lines
                .iter()
                .skip_while(|line| !line.is_pupil)
                .chain(&self.lines)
                .map(|line| &list.sheet.rows[line.row]);
            let example = rows.take(20).filter_map(|row| row.get(column)).find(|cell| !cell.is_empty());
            let (words, control) = rect.split_left_right_at_x(rect.max.x - 180.0);
            parts::two_lines(
                ui.painter(),
                words.with_max_x(words.max.x - S),
                header.unwrap_or(&number),
                example.map_or("", |cell| cell),
            );
            let roles = Role::ALL.map(|role| (role, role_name(lang, role)));
            has_changed |= widgets::region(ui, "role", control, |ui| {
                widgets::dropdown(ui, &number, 180.0, &mut list.roles[column], roles)
            });
        });
        if is_folded
            && Button::quiet(t!(lang, "import-all-columns", count = list.roles.len())).icon(Icon::Eye).clicked(ui)
        {
            self.shows_all_columns = true;
        }
        if has_changed {
            self.read_again();
        }
    }

    pub(super) fn rows(&mut self, ui: &mut Ui, lang: Lang, class: Option<&Class>) {
        let known = self.enrolment.listed.iter().filter(|(_, known)| known.is_some()).count();
        let (new, out) = (self.enrolment.listed.len() - known, self.included.iter().filter(|&&is_in| !is_in).count());
        widgets::heading(ui, &t!(lang, "import-summary", new = new, known = known, out = out));
        if self.lines.iter().all(|line| line.pupil.name.is_empty()) {
            widgets::notice(ui, Tone::Warning, &t!(lang, "import-say-names"));
        }
        self.filters(ui, lang);
        if let Some(class) = class.filter(|_| known > 0 && !self.enrolment.missing.is_empty()) {
            let names = words::some_names(self.enrolment.missing.iter().map(|&pupil| words::name(class, pupil)));
            widgets::toggle(ui, &mut self.missing_have_left, &t!(lang, "import-missing"), &names);
        } else {
            self.missing_have_left = false;
        }
        let mut listed = self.enrolment.listed.iter();
        let matches: Vec<Option<Id>> =
            self.included.iter().map(|&is_in| is_in.then(|| listed.next()?.1).flatten()).collect();
        parts::rows(ui, 48.0, self.lines.len(), |ui, index, _| {
            let known = class.zip(matches[index]).map(|(class, pupil)| words::name(class, pupil));
            if self.row(ui, lang, index, known) {
                self.included[index] ^= !self.lines[index].pupil.name.is_empty();
            }
        });
    }

    /// One tap keeps one group, or leaves out everyone with a status.
    fn filters(&mut self, ui: &mut Ui, lang: Lang) {
        let pupils = self.lines.iter().filter(|line| line.is_pupil);
        let groups: BTreeSet<&String> = pupils.filter_map(|line| line.pupil.group.as_ref()).collect();
        let ticked = self.lines.iter().zip(&self.included).filter(|(_, included)| **included);
        let statuses: BTreeSet<&String> = ticked.filter_map(|(line, _)| line.status.as_ref()).collect();
        if groups.len() < 2 && statuses.is_empty() {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            let (all, each) = (
                (None, t!(lang, "import-all-groups")),
                groups.iter().map(|&group| (Some(group.clone()), group.clone())),
            );
            if groups.len() > 1
                && widgets::dropdown(
                    ui,
                    &t!(lang, "column-group"),
                    200.0,
                    &mut self.only_group,
                    [all].into_iter().chain(each),
                )
            {
                let is_in =
                    |line: &Line| line.is_pupil && (self.only_group.is_none() || line.pupil.group == self.only_group);
                self.included = self.lines.iter().map(is_in).collect();
            }
            for status in statuses.into_iter().take(6) {
                if Button::plain(t!(lang, "import-drop-status", status = status)).icon(Icon::Close).clicked(ui) {
                    let lines = self.included.iter_mut().zip(&self.lines);
                    lines.for_each(|(included, line)| *included &= line.status.as_ref() != Some(status));
                }
            }
        });
    }

    /// `known` is the name that the class has for this pupil. True when it is pressed.
    fn row(&self, ui: &mut Ui, lang: Lang, index: usize, known: Option<&str>) -> bool {
        let (line, is_in) = (&self.lines[index], self.included[index]);
        let mut cells = self.lists[self.sheet].sheet.rows[line.row].iter().filter(|cell| !cell.is_empty());
        let name =
            Some(&line.pupil.name).filter(|name| !name.is_empty()).or_else(|| cells.next()).map_or("", |name| name);
        let details = [&line.pupil.school_id, &line.pupil.email, &line.pupil.group];
        let details = details.into_iter().flatten().map(String::as_str).collect::<Vec<_>>().join(" · ");
        let warning = line.status.clone().or(line.doubt.as_ref().map(|doubt| doubt.text(lang)));
        let (tag, ground) = match (warning, known) {
            _ if line.pupil.name.is_empty() => (t!(lang, "import-no-name"), palette::SAND),
            _ if !is_in => (t!(lang, "import-left-out"), palette::SAND),
            (_, Some(known)) if known != name => (t!(lang, "import-was", name = known), palette::GOLD_SOFT),
            (Some(warning), _) => (warning, palette::GOLD_SOFT),
            (None, Some(_)) => (t!(lang, "import-known"), palette::PLUM_SOFT),
            (None, None) => (t!(lang, "import-new"), palette::PRIMARY_SOFT),
        };
        let pressed = widgets::pressable(ui, ui.available_size(), &format!("{name}: {tag}"), |ui, response| {
            let (rect, painter) = (response.rect, ui.painter());
            parts::plate(painter, rect, if is_in { palette::PAPER } else { palette::SAND }, palette::LINE);
            let tick = egui::Rect::from_center_size(rect.left_center() + vec2(24.0, 0.0), vec2(28.0, 28.0));
            parts::plate(painter, tick, if is_in { palette::PRIMARY } else { palette::WHITE }, palette::EDGE);
            Icon::Check.paint(painter, tick.center(), 17.0, palette::WHITE);
            let (words, label) =
                rect.shrink(3.0).with_min_x(rect.min.x + 48.0).split_left_right_at_x(rect.max.x - 160.0);
            parts::two_lines(painter, words, name, &details);
            parts::plate(painter, label.shrink(4.0), ground, ground);
            paint::caption(painter, label.shrink2(vec2(S, 5.0)), &tag, Type::bold(SMALL).centred());
        });
        pressed.clicked()
    }
}

//! The preview's sheet, and what each of its columns is.

use egui::Ui;

use super::preview::{Change, Preview};
use crate::{
    base::Lang,
    documents::roster::{Column, Role},
    i18n::t,
    ui::{
        theme::{S, TARGET},
        widgets::{self, Button, Icon, parts},
    },
};

/// With more columns than this, the unused ones are folded away.
const FEW_COLUMNS: usize = 6;
/// With more sheets than this, they are in a list that drops down.
const FEW_SHEETS: usize = 4;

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
        Role::Post => t!(lang, "role-post"),
    }
}

pub(super) fn show(ui: &mut Ui, lang: Lang, preview: &mut Preview, changes: &mut Vec<Change>) {
    if preview.lists.len() > 1 {
        widgets::label(ui, &t!(lang, "import-sheet"));
        let (mut sheet, sheets) =
            (preview.sheet(), preview.lists.iter().map(|list| list.name().to_owned()).enumerate());
        let has_changed = if preview.lists.len() <= FEW_SHEETS {
            widgets::choice(ui, &mut sheet, sheets)
        } else {
            widgets::dropdown(ui, &t!(lang, "import-sheet"), ui.available_width(), &mut sheet, sheets)
        };
        changes.extend(has_changed.then_some(Change::Sheet(sheet)));
    }
    widgets::label(ui, &t!(lang, "import-columns"));
    let is_filled = |(_, column): &(usize, &Column)| !(column.header.is_empty() && column.example.is_empty());
    let mut shown: Vec<(usize, &Column)> = preview.list().columns().iter().enumerate().filter(is_filled).collect();
    let count = shown.len();
    if count > FEW_COLUMNS && !preview.shows_all_columns {
        shown.retain(|(_, column)| column.role != Role::Ignored);
    }
    parts::rows(ui, TARGET, shown.len(), |ui, index, rect| {
        let (at, Column { role, header, example, .. }) = shown[index];
        let number = t!(lang, "import-column", number = at + 1);
        let (words, control) = rect.split_left_right_at_x(rect.max.x - 180.0);
        let title = if header.is_empty() { &number } else { header };
        parts::two_lines(ui.painter(), words.with_max_x(words.max.x - S), title, example);
        let (mut role, roles) = (*role, Role::ALL.map(|role| (role, role_name(lang, role))));
        if widgets::region(ui, "role", control, |ui| widgets::dropdown(ui, &number, 180.0, &mut role, roles)) {
            changes.push(Change::Role(at, role));
        }
    });
    if shown.len() < count {
        preview.shows_all_columns =
            Button::quiet(t!(lang, "import-all-columns", count = count)).icon(Icon::Eye).clicked(ui);
    }
}

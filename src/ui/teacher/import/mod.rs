//! A new class, or more pupils for one: names typed, pasted or read from a file, and then a preview.

mod columns;
mod preview;
mod questions;
mod rows;

use std::path::{Path, PathBuf};

use egui::Ui;

use self::preview::Preview;
use super::shared::{WIDTH, is_backup};
use crate::{
    base::{Id, tidy},
    classroom::{Class, Field},
    documents::roster::{self, Refusal, Roster},
    figure::palette,
    i18n::{Message, msg, t},
    ui::{
        Cx, Screen, Task,
        route::{Route, TeacherRoute},
        theme::{M, S},
        widgets::{self, Button, Icon, Tone, parts},
    },
};

const EXTENSIONS: &[&str] = &["csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods"];

type Reading = (Result<Vec<Roster>, Refusal>, Option<PathBuf>);

struct Import {
    /// None for a new class.
    class: Option<Id>,
    name: String,
    text: String,
    reading: Option<Task<Reading>>,
    refusal: Option<Message>,
    preview: Option<Preview>,
}

pub(super) fn screen(cx: &Cx, class: Option<Id>, file: Option<&Path>) -> Box<dyn Screen> {
    let mut import =
        Import { class, name: String::new(), text: String::new(), reading: None, refusal: None, preview: None };
    if let Some(path) = file {
        import.read(cx, path);
    }
    Box::new(import)
}

impl Import {
    fn read(&mut self, cx: &Cx, path: &Path) {
        let path = path.to_owned();
        self.reading = Some(Task::spawn(cx.wake, move || (roster::from_file(&path), Some(path))));
    }

    fn take(&mut self, (lists, file): Reading) {
        (self.preview, self.refusal) = match lists {
            Ok(lists) => (Some(Preview::new(lists)), None),
            Err(Refusal::NoNames(list)) => (Some(Preview::new(vec![*list])), None),
            Err(refusal) => (None, Some(refusal.message(file.as_deref()))),
        };
    }

    fn source(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        widgets::footer(ui, WIDTH, |ui| {
            let is_ready = !self.text.trim().is_empty() && self.reading.is_none();
            if Button::primary(t!(lang, "import-check")).icon(Icon::Next).large().enabled(is_ready).clicked(ui) {
                let text = self.text.clone();
                self.reading =
                    Some(Task::spawn(cx.wake, move || (roster::from_text(&text).map(|list| vec![list]), None)));
            }
            if Button::plain(t!(lang, "cancel")).clicked(ui) {
                cx.back();
            }
        });
        widgets::page(ui, WIDTH, |ui| {
            if let Some(refusal) = &self.refusal {
                widgets::notice(ui, Tone::Bad, &refusal.text(lang));
            }
            widgets::columns(ui, [3.0, 2.0], |[left, right]| {
                widgets::panel(left, |ui| {
                    let field = widgets::text_area(
                        ui,
                        &t!(lang, "import-names"),
                        &mut self.text,
                        &t!(lang, "import-names-hint"),
                        20,
                    );
                    widgets::focus_first(&field);
                });
                widgets::panel(right, |ui| {
                    ui.spacing_mut().item_spacing.y = M - S / 2.0;
                    let (_, picture) = ui.allocate_space(egui::vec2(ui.available_width(), 110.0));
                    parts::plate(ui.painter(), picture, palette::PRIMARY_SOFT, palette::PRIMARY_SOFT);
                    Icon::Folder.paint(ui.painter(), picture.center(), 60.0, palette::PRIMARY);
                    widgets::heading(ui, &t!(lang, "import-file"));
                    widgets::body(ui, &t!(lang, "import-file-text"));
                    if Button::plain(t!(lang, "import-choose")).icon(Icon::Folder).clicked(ui) {
                        cx.choose_file(EXTENSIONS);
                    }
                    widgets::note(ui, &t!(lang, "import-privacy"));
                });
            });
        });
    }

    fn check(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (Some(preview), lang) = (&mut self.preview, cx.lang) else { return };
        let known = self.class.and_then(|class| cx.session.class(class));
        preview.follow(known.as_ref());
        let (pupils, suggested) =
            (preview.enrolment.listed.len(), preview.group().map_or_else(|| t!(lang, "class-new"), str::to_owned));
        let is_named = known.is_some() || Field::ClassName.fits(&tidy(&self.name));
        let (is_saved, is_left) = widgets::footer(ui, WIDTH, |ui| {
            let save = Button::primary(t!(lang, "import-save", count = pupils)).icon(Icon::Check).large();
            (
                save.enabled(pupils > 0 && is_named).clicked(ui),
                Button::plain(t!(lang, "import-change")).icon(Icon::Back).clicked(ui),
            )
        });
        if is_saved {
            let name = Some(tidy(&self.name)).filter(|name| !name.is_empty()).unwrap_or(suggested);
            let has_archived = known.is_none() && cx.session.make_way_for(&name);
            let class = known.as_ref().map_or_else(|| cx.session.add_class(Class::new(&name)), |class| class.id);
            cx.session.enrol(class, &preview.enrolment, preview.missing_have_left);
            cx.toast(if has_archived { msg!("import-saved-archived") } else { msg!("import-saved", count = pupils) });
            return if known.is_some() { cx.back() } else { cx.replace(Route::Teacher(TeacherRoute::Class(class))) };
        }
        let mut changes = Vec::new();
        widgets::page(ui, WIDTH, |ui| {
            widgets::columns(ui, [2.0, 3.0], |[left, right]| {
                widgets::panel(left, |ui| destination(ui, cx, &mut self.class, &mut self.name, &suggested));
                widgets::panel(left, |ui| columns::show(ui, lang, preview, &mut changes));
                questions::show(right, lang, preview, known.as_deref(), &mut changes);
                rows::show(right, lang, preview, known.as_deref(), &mut changes);
            });
        });
        for change in changes {
            preview.apply(change);
            ui.ctx().request_repaint();
        }
        if is_left {
            self.preview = None;
        }
    }
}

/// A new class, or one that the list brings up to date.
fn destination(ui: &mut Ui, cx: &Cx, class: &mut Option<Id>, name: &mut String, suggested: &str) {
    let (lang, classes) = (cx.lang, cx.session.sorted_classes());
    if !classes.is_empty() {
        widgets::label(ui, &t!(lang, "import-into"));
        let known = classes.iter().map(|class| (Some(class.id), class.name.clone()));
        let options = [(None, t!(lang, "class-new"))].into_iter().chain(known);
        widgets::dropdown(ui, &t!(lang, "import-into"), ui.available_width(), class, options);
    }
    if class.is_none() {
        widgets::focus_first(&widgets::text_field(ui, &t!(lang, "class-name"), name, suggested));
        parts::within_limit(ui, lang, Field::ClassName, name);
    }
}

impl Screen for Import {
    fn title(&self, cx: &Cx) -> String {
        if self.class.is_some() { t!(cx.lang, "pupils-add") } else { t!(cx.lang, "class-new") }
    }

    fn take_file(&mut self, cx: &mut Cx, path: &Path) -> bool {
        if !is_backup(path) {
            self.read(cx, path);
        }
        !is_backup(path)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(reading) = Task::finish(&mut self.reading) {
            self.take(reading);
        }
        if self.preview.is_some() { self.check(ui, cx) } else { self.source(ui, cx) }
    }
}

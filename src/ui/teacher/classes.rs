//! Every class, and the backup of everything.

use std::path::Path;

use egui::{Ui, vec2};

use super::{
    archive,
    shared::{WIDTH, is_backup},
};
use crate::{
    base::Lang,
    classroom::{Class, Span},
    figure::{Type, palette},
    i18n::{self, Message, t},
    session::classes::{Backup, Restored},
    store::Stored,
    ui::{
        Cx, Screen, Task, paint,
        route::{HomeRoute, Route, TeacherRoute},
        theme::{M, RADIUS, S, TITLE, rgb},
        widgets::{self, Button, Icon, Tone, parts},
    },
};

const MOST_DETAILS: usize = 15;

#[derive(Default)]
pub(super) struct Classes {
    reading: Option<Task<Result<Backup, Message>>>,
    restored: Option<Restored>,
    shows_archived: bool,
}

impl Classes {
    pub(super) fn restoring(cx: &Cx, path: &Path) -> Self {
        let path = path.to_owned();
        Self { reading: Some(Task::spawn(cx.wake, move || Backup::read(&path))), ..Self::default() }
    }
}

impl Screen for Classes {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "home-classes")
    }

    fn take_file(&mut self, cx: &mut Cx, path: &Path) -> bool {
        if is_backup(path) {
            *self = Self::restoring(cx, path);
        }
        is_backup(path)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        match Task::finish(&mut self.reading) {
            Some(Ok(backup)) => self.restored = Some(cx.session.restore(backup)),
            Some(Err(problem)) => cx.problem(problem),
            None => {}
        }
        let (lang, classes) = (cx.lang, cx.session.sorted_classes());
        widgets::footer(ui, WIDTH, |ui| actions(ui, cx));
        widgets::page(ui, WIDTH, |ui| {
            if let Some(restored) = &self.restored {
                show_restored(ui, lang, restored);
            }
            show_disputes(ui, cx);
            archive::offer(ui, cx);
            if classes.is_empty() {
                parts::empty(ui, Icon::People, &t!(lang, "classes-none"), &t!(lang, "classes-none-text"));
            }
            parts::grid(ui, vec2(290.0, 190.0), classes.len(), |ui, index, _| tile(ui, cx, &classes[index], index));
            archive::list(ui, cx, &mut self.shows_archived);
        });
    }
}

fn show_restored(ui: &mut Ui, lang: Lang, restored: &Restored) {
    let Restored { classes, rounds, others, details } = restored;
    widgets::notice(
        ui,
        Tone::Good,
        &t!(lang, "backup-restored", classes = *classes, rounds = *rounds, others = *others),
    );
    for detail in details.iter().take(MOST_DETAILS) {
        widgets::body(ui, &detail.text(lang));
    }
    if let Some(count @ 1..) = details.len().checked_sub(MOST_DETAILS) {
        widgets::note(ui, &t!(lang, "folder-news-more", count = count));
    }
}

/// They stay here until they are settled, however often their notice is dismissed.
fn show_disputes(ui: &mut Ui, cx: &mut Cx) {
    let count = cx.session.disputes().len();
    if count > 0 {
        cx.session.mark_news_read();
        let choose = Button::plain(t!(cx.lang, "disputes-choose"));
        widgets::notice(ui, Tone::Warning, &t!(cx.lang, "disputes-waiting", count = count));
        if choose.clicked(ui) {
            cx.open(Route::Home(HomeRoute::Folder));
        }
    }
}

fn actions(ui: &mut Ui, cx: &mut Cx) {
    let lang = cx.lang;
    if Button::primary(t!(lang, "class-new")).icon(Icon::Plus).large().clicked(ui) {
        cx.open(Route::Teacher(TeacherRoute::Import { class: None, file: None }));
    }
    if Button::plain(t!(lang, "sample-class")).icon(Icon::People).clicked(ui) {
        let class = cx.session.sample_class();
        cx.open(Route::Teacher(TeacherRoute::Class(class)));
    }
    ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
        if Button::quiet(t!(lang, "backup-save")).icon(Icon::Export).clicked(ui) {
            let (backup, name) = (cx.session.backup(), format!("Tauler {}", cx.session.today()));
            cx.save_file(&name, Backup::EXTENSION, move || backup.bytes());
        }
        if Button::quiet(t!(lang, "backup-restore")).icon(Icon::Folder).clicked(ui) {
            cx.choose_file(&[Backup::EXTENSION]);
        }
    });
}

fn tile(ui: &mut Ui, cx: &mut Cx, class: &Class, index: usize) {
    let lessons = cx.session.lessons_of(class.id, Span::Everything);
    let last = match lessons.iter().rfind(|lesson| !lesson.rounds.is_empty()) {
        Some(lesson) => t!(cx.lang, "class-last-lesson", date = i18n::date(cx.lang, lesson.date)),
        None => t!(cx.lang, "rounds-none"),
    };
    let tile = widgets::tile(ui, ui.available_size() - vec2(4.0, 4.0), &class.name, |painter, rect| {
        let (cover, words) = rect.split_top_bottom_at_y(rect.max.y - 52.0);
        let grounds = [palette::PRIMARY_SOFT, palette::GOLD_SOFT, palette::PLUM_SOFT];
        painter.rect_filled(cover, RADIUS, rgb(grounds[index % grounds.len()]));
        let (title, faces) = cover.shrink2(vec2(M, S)).split_top_bottom_at_fraction(0.56);
        paint::caption(painter, title, &class.name, Type::bold(TITLE + 2.0));
        for (place, pupil) in class.current().take((faces.width() / 34.0) as usize).enumerate() {
            parts::avatar(painter, faces.left_center() + vec2(16.0 + 34.0 * place as f32, 0.0), 15.0, &pupil.name);
        }
        let pupils = t!(cx.lang, "pupil-count", count = class.current().count());
        parts::two_lines(painter, words.shrink2(vec2(S, 0.0)).with_min_y(words.min.y + 6.0), &pupils, &last);
    });
    if tile.clicked() {
        cx.open(Route::Teacher(TeacherRoute::Class(class.id)));
    }
}

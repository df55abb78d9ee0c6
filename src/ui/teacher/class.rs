//! One class: today's lesson, who has learned, its marks, its standings, its past rounds and its pupils.

use std::path::Path;

use egui::{Align, Layout, Ui, vec2};

use super::{
    archive, days,
    devices::opening,
    pupils::Pupils,
    shared::{WIDTH, is_backup},
    skills::{check, grid::SkillsGrid, marks::Marks},
    standings::Standings,
};
use crate::{
    base::Id,
    classroom::{Class, Pupil},
    figure::{Type, palette},
    i18n::{in_order, msg, t},
    ui::{
        Cx, Screen,
        common::{history, words},
        paint,
        route::{Route, Scene, TeacherRoute},
        theme::{BODY, S},
        widgets::{self, Button, Icon, parts},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Today,
    Skills,
    Marks,
    Standings,
    Rounds,
    Pupils,
}

struct ClassScreen {
    class: Id,
    tab: Tab,
    skills: SkillsGrid,
    marks: Marks,
    standings: Standings,
    pupils: Pupils,
    new_name: Option<String>,
}

pub(super) fn screen(class: Id) -> Box<dyn Screen> {
    let (skills, marks, standings, pupils) = Default::default();
    Box::new(ClassScreen { class, tab: Tab::Today, skills, marks, standings, pupils, new_name: None })
}

impl Screen for ClassScreen {
    fn title(&self, cx: &Cx) -> String {
        cx.session.class(self.class).map(|class| class.name.clone()).unwrap_or_default()
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if let (Tab::Today, Some(lesson)) = (self.tab, cx.session.todays_lesson(self.class)) {
            history::buttons(ui, cx, lesson.id);
        }
    }

    fn take_file(&mut self, cx: &mut Cx, path: &Path) -> bool {
        let is_list = !is_backup(path)
            && path.extension().is_none_or(|extension| {
                !extension.eq_ignore_ascii_case("ron") && !extension.eq_ignore_ascii_case("json")
            });
        if is_list {
            cx.open(Route::Teacher(TeacherRoute::Import { class: Some(self.class), file: Some(path.to_owned()) }));
        }
        is_list
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (Some(class), lang) = (cx.session.class(self.class), cx.lang) else { return cx.back() };
        cx.session.work_with(class.id);
        let tabs = [
            (Tab::Today, t!(lang, "tab-today")),
            (Tab::Standings, t!(lang, "standings")),
            (Tab::Skills, t!(lang, "tab-skills")),
            (Tab::Marks, t!(lang, "tab-marks")),
            (Tab::Rounds, t!(lang, "tab-rounds")),
            (Tab::Pupils, t!(lang, "tab-pupils")),
        ];
        widgets::footer(ui, WIDTH, |ui| match self.tab {
            Tab::Today | Tab::Rounds => lesson_actions(ui, cx, &class),
            Tab::Skills | Tab::Marks if class.pupils.is_empty() => add_pupils(ui, cx, class.id),
            Tab::Skills => self.skills.actions(ui, cx, &class),
            Tab::Marks => self.marks.actions(ui, cx, &class),
            Tab::Standings => self.standings.actions(ui, cx, &class),
            Tab::Pupils => self.pupil_actions(ui, cx, &class),
        });
        widgets::page(ui, WIDTH, |ui| {
            widgets::choice(ui, &mut self.tab, tabs);
            ui.add_space(S / 2.0);
            archive::notice(ui, cx, &class);
            match self.tab {
                Tab::Today | Tab::Skills | Tab::Marks | Tab::Pupils if class.pupils.is_empty() => {
                    parts::empty(ui, Icon::People, &t!(lang, "pupils-none"), &t!(lang, "pupils-none-text"));
                }
                Tab::Today => today(ui, cx, &class),
                Tab::Skills => self.skills.show(ui, cx, &class),
                Tab::Marks => self.marks.show(ui, cx, &class),
                Tab::Standings => self.standings.show(ui, cx, &class),
                Tab::Rounds => days::all(ui, cx, &class),
                Tab::Pupils => self.pupils.show(ui, cx, &class),
            }
        });
        if let Some(name) = parts::ask_name(ui, lang, &t!(lang, "class-rename"), &mut self.new_name) {
            cx.session.rename_class(class.id, &name);
        }
    }
}

impl ClassScreen {
    fn pupil_actions(&mut self, ui: &mut Ui, cx: &mut Cx, class: &Class) {
        let (lang, id) = (cx.lang, class.id);
        add_pupils(ui, cx, id);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            if Button::quiet(t!(lang, "class-rename")).icon(Icon::Pencil).clicked(ui) {
                self.new_name = Some(class.name.clone());
            }
            if !class.is_archived && Button::quiet(t!(lang, "class-archive")).icon(Icon::Folder).clicked(ui) {
                archive::archive(cx, class);
                cx.back();
            }
            if Button::quiet(t!(lang, "class-erase")).icon(Icon::Bin).clicked(ui) {
                let question = msg!("class-erase-text", name = &class.name);
                cx.confirm(question, msg!("erase-for-good"), move |cx| cx.session.erase_class(id));
            }
        });
    }
}

fn add_pupils(ui: &mut Ui, cx: &mut Cx, class: Id) {
    if Button::primary(t!(cx.lang, "pupils-add")).icon(Icon::Plus).large().clicked(ui) {
        cx.open(Route::Teacher(TeacherRoute::Import { class: Some(class), file: None }));
    }
}

fn lesson_actions(ui: &mut Ui, cx: &mut Cx, class: &Class) {
    if class.current().count() < 2 {
        return add_pupils(ui, cx, class.id);
    }
    let present = cx.session.present(class.id).len();
    if Button::primary(t!(cx.lang, "round-new")).icon(Icon::Shuffle).large().enabled(present > 0).clicked(ui) {
        cx.open(Route::Teacher(TeacherRoute::NewRound { class: class.id }));
    }
    if Button::plain(t!(cx.lang, "pick-pupil")).icon(Icon::People).enabled(present > 0).clicked(ui) {
        cx.project(Scene::Pick);
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        if Button::quiet(t!(cx.lang, "quick-check")).icon(Icon::Check).clicked(ui) {
            check::open(cx, class.id);
        }
    });
}

fn today(ui: &mut Ui, cx: &mut Cx, class: &Class) {
    let (lang, lesson) = (cx.lang, cx.session.todays_lesson(class.id));
    opening::notice(ui, cx);
    if let Some(lesson) = lesson.as_ref().filter(|lesson| !lesson.rounds.is_empty()) {
        days::rounds(ui, cx, lesson);
    }
    let pupils = in_order(lang, class.name_order, class.current());
    let is_absent = |pupil: &Pupil| lesson.as_ref().is_some_and(|lesson| lesson.absent.contains(&pupil.id));
    let present = pupils.iter().filter(|pupil| !is_absent(pupil)).count();
    widgets::panel(ui, |ui| {
        widgets::heading(ui, &t!(lang, "attendance", present = present, all = pupils.len()));
        widgets::note(ui, &t!(lang, "attendance-text"));
        parts::grid(ui, vec2(220.0, 46.0), pupils.len(), |ui, index, _| {
            let pupil = pupils[index];
            if attendance_chip(ui, cx, class, pupil, is_absent(pupil)) {
                cx.session.set_absent(class.id, pupil.id, !is_absent(pupil));
            }
        });
    });
}

fn attendance_chip(ui: &mut Ui, cx: &Cx, class: &Class, pupil: &Pupil, is_absent: bool) -> bool {
    let label = if is_absent { t!(cx.lang, "pupil-is-absent", name = &pupil.name) } else { pupil.name.clone() };
    let chip = widgets::pressable(ui, ui.available_size(), &label, |ui, response| {
        let (rect, painter) = (response.rect, ui.painter());
        let (face, words) =
            (rect.left_center() + vec2(24.0, 0.0), rect.shrink2(vec2(S, 2.0)).with_min_x(rect.min.x + 48.0));
        let edge = if response.hovered() { palette::PRIMARY } else { palette::LINE };
        parts::plate(painter, rect, if is_absent { palette::SAND } else { palette::WHITE }, edge);
        if is_absent {
            Icon::Close.paint(painter, face, 22.0, palette::DANGER);
            parts::two_lines(painter, words, words::short_name(class, pupil.id), &t!(cx.lang, "status-absent"));
        } else {
            parts::avatar(painter, face, 16.0, &pupil.name);
            paint::caption(painter, words, &pupil.listed_name(class.name_order), Type::bold(BODY));
        }
    });
    chip.clicked()
}

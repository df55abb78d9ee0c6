//! One check: printing it, and typing its results beside the key.

use egui::{Align, Layout, Rect, Ui, vec2};

use super::{date_field, entry::Entry};
use crate::{
    base::{Id, Lang},
    classroom::{
        Class, NameOrder,
        skills::{Check, Skill},
    },
    documents::print::{CheckSheets, Printable},
    figure::{Type, check, palette},
    i18n::{self, in_order, msg, skills, t},
    ui::{
        Cx, Screen, paint,
        route::{PrintRoute, Route, TeacherRoute},
        teacher::shared::WIDTH,
        theme::{BODY, HEADING, M, S, SMALL},
        widgets::{self, Button, Icon, Tone, parts},
    },
};

const KEY_WIDTH: f32 = 300.0;

struct CheckScreen {
    class: Id,
    check: Id,
    entry: Entry,
    new_date: Option<String>,
}

pub(in crate::ui::teacher) fn screen(class: Id, check: Id) -> Box<dyn Screen> {
    Box::new(CheckScreen { class, check, entry: Entry::default(), new_date: None })
}

/// Opens the class's current check, which is made if there is none.
pub(in crate::ui::teacher) fn open(cx: &mut Cx, class: Id) {
    if let Some(check) = cx.session.current_check(class) {
        cx.open(Route::Teacher(TeacherRoute::Check { class, check }));
    }
}

impl Screen for CheckScreen {
    fn title(&self, cx: &Cx) -> String {
        let class = cx.session.class(self.class).map(|class| class.name.clone()).unwrap_or_default();
        format!("{} · {class}", t!(cx.lang, "quick-check"))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(class) = cx.session.class(self.class) else { return cx.back() };
        let Some(check) = class.markbook.check(self.check) else { return cx.back() };
        let listed = class.pupils.iter().filter(|pupil| !pupil.has_left || check.result(pupil.id).is_some());
        let pupils = in_order(cx.lang, NameOrder::Family, listed);
        widgets::footer(ui, WIDTH, |ui| actions(ui, cx, &class, check, pupils.len()));
        let room = ui.available_rect_before_wrap();
        let room = room.shrink2(vec2(((room.width() - WIDTH) / 2.0).max(M), S / 2.0));
        let (list, key) = room.split_left_right_at_x(room.max.x - KEY_WIDTH);
        widgets::region(ui, ("list", check.id), list.with_max_x(list.max.x - S), |ui| {
            ui.horizontal(|ui| self.choose(ui, cx, &class, check));
            let term = class.markbook.term_of(check.date);
            if check.results.is_empty() && term < cx.session.current_term(&class) {
                widgets::notice(ui, Tone::Info, &t!(cx.lang, "check-earlier-term"));
            }
            self.entry.show(ui, cx, class.id, check, &pupils);
        });
        let version = self.entry.pupil(&pupils).map_or(0, |pupil| check.version_of(pupil.id));
        if cx.session.is_check_on_devices(class.id, check) {
            widgets::region(ui, "running", key, |ui| {
                widgets::notice(ui, Tone::Info, &t!(cx.lang, "page-check-running"))
            });
        } else {
            show_key(ui, cx.lang, key.shrink2(vec2(0.0, 2.0)), check, version);
        }
        self.ask_date(ui, cx);
    }
}

fn actions(ui: &mut Ui, cx: &mut Cx, class: &Class, check: &Check, pupils: usize) {
    let (lang, is_unmarked) = (cx.lang, check.results.is_empty());
    let button =
        |text: String, is_next_step| if is_next_step { Button::primary(text).large() } else { Button::plain(text) };
    let (has_devices, is_on_devices) =
        (cx.session.is_open_to_devices(class.id), cx.session.is_check_on_devices(class.id, check));
    if button(t!(lang, "done"), !is_unmarked).clicked(ui) {
        cx.back();
    }
    if has_devices && (is_unmarked || check.date == cx.session.today()) {
        let words = if is_on_devices { t!(lang, "page-check-off") } else { t!(lang, "page-check-on") };
        if button(words, is_unmarked && !is_on_devices).selected(is_on_devices).clicked(ui) {
            cx.session.show_check(class.id, (!is_on_devices).then_some(check.id));
        }
    }
    if button(t!(lang, "check-print"), is_unmarked && !has_devices).icon(Icon::Printer).clicked(ui) {
        cx.open(Route::Print(PrintRoute::Preview(Printable::Check(CheckSheets::named(lang, class, check)))));
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        widgets::label(ui, &t!(lang, "results-count", entered = check.results.len(), all = pupils));
    });
}

impl CheckScreen {
    fn switch_to(&mut self, check: Id) {
        (self.check, self.entry) = (check, Entry::default());
    }

    fn choose(&mut self, ui: &mut Ui, cx: &mut Cx, class: &Class, check: &Check) {
        let (lang, mut checks) = (cx.lang, class.markbook.checks.iter().collect::<Vec<_>>());
        checks.sort_by_key(|check| check.date);
        let options = checks.chunk_by(|a, b| a.date == b.date).flat_map(|day| (1..).zip(day)).map(|(number, check)| {
            let date = i18n::date(lang, check.date);
            (check.id, if number > 1 { format!("{date} ({number})") } else { date })
        });
        let mut chosen = check.id;
        if widgets::dropdown(
            ui,
            &t!(lang, "check-which"),
            280.0,
            &mut chosen,
            options.collect::<Vec<_>>().into_iter().rev(),
        ) {
            self.switch_to(chosen);
        }
        if Button::quiet(t!(lang, "check-date")).only(Icon::Pencil).clicked(ui) {
            self.new_date = Some(date_field::written(check.date));
        }
        if Button::quiet(t!(lang, "check-delete")).only(Icon::Bin).clicked(ui)
            && let Some(deleted) = cx.session.delete_check(class.id, check.id)
        {
            let class = class.id;
            cx.toast_with_undo(msg!("check-deleted"), move |cx| cx.session.bring_back_check(class, deleted));
        }
        if Button::quiet(t!(lang, "check-new")).icon(Icon::Plus).clicked(ui)
            && let Some(check) = cx.session.new_check(class.id)
        {
            self.switch_to(check);
        }
    }

    fn ask_date(&mut self, ui: &Ui, cx: &mut Cx) {
        let (Some(text), lang, mut is_done) = (&mut self.new_date, cx.lang, false) else { return };
        let is_dismissed = widgets::dialog(ui, "date", &t!(lang, "check-date"), 440.0, |ui| {
            let field = widgets::text_field(ui, &t!(lang, "column-date"), text, "");
            widgets::focus_first(&field);
            let date = date_field::read(text);
            match date {
                Some(_) => _ = widgets::note(ui, &t!(lang, "check-date-text")),
                None => widgets::notice(ui, Tone::Warning, &t!(lang, "date-unreadable")),
            }
            widgets::actions(ui, |ui| {
                let is_saved = Button::primary(t!(lang, "save")).enabled(date.is_some()).clicked(ui);
                is_done = Button::plain(t!(lang, "cancel")).clicked(ui);
                if let Some(date) = date
                    && (is_saved || widgets::entered(&field))
                {
                    cx.session.date_check(self.class, self.check, date);
                    is_done = true;
                }
            });
        });
        if is_done || is_dismissed {
            self.new_date = None;
        }
    }
}

/// The key of the sheet that is being typed, so that the teacher can mark and type in one go.
fn show_key(ui: &Ui, lang: Lang, rect: Rect, check: &Check, version: usize) {
    let (questions, painter) = (&check.versions[version], ui.painter());
    widgets::sheet(ui, rect);
    let (top, rest) = rect.shrink2(vec2(12.0, S)).split_top_bottom_at_y(rect.min.y + 40.0);
    let title = t!(lang, "check-key-of", version = Check::letter(version).to_string());
    paint::caption(painter, top, &title, Type::bold(HEADING));
    widgets::describe(ui, "key", top, &title);
    let (drawings, numbers) = rest.split_top_bottom_at_y(rest.max.y - 2.0 * 40.0);
    let (first, lower) = drawings.split_top_bottom_at_fraction(0.5);
    let ((second, third), (fourth, fifth)) =
        (lower.split_left_right_at_fraction(0.5), numbers.split_top_bottom_at_fraction(0.5));
    for (skill, room) in Skill::ALL.into_iter().zip([first, second, third, fourth, fifth]) {
        let (line, picture) = room.split_top_bottom_at_y(room.min.y + 40.0);
        let centre = line.left_center() + vec2(13.0, 0.0);
        parts::token(painter, centre, 13.0, &skill.number().to_string(), palette::INK, palette::WHITE);
        let size = match skill {
            Skill::Upright => BODY,
            Skill::Diagonal | Skill::Slanted => SMALL,
            Skill::NotSquare | Skill::Area => HEADING,
        };
        let answer = skills::key(questions, skill).text(lang);
        paint::caption(painter, line.with_min_x(line.min.x + 32.0), &answer, Type::bold(size));
        if picture.height() > 20.0 {
            let picture = picture.with_max_y(picture.max.y.min(picture.min.y + picture.width()));
            paint::fitted(
                painter,
                &check::solution(questions, skill, None),
                picture.shrink2(vec2(if skill == Skill::Upright { 0.0 } else { 10.0 }, 2.0)),
            );
        }
        widgets::describe(ui, ("answer", skill.number()), line, &format!("{}: {answer}", skill.number()));
    }
}

//! The choices for the next round, which start as the last round's.

use egui::{Align, Layout, Ui};

use crate::{
    base::{Id, Lang},
    classroom::{Method, OddPupil, Plan, RoundRef, SavedPlan, Seating, shapes},
    game::{GameKind, Level},
    i18n::{self, msg, t},
    ui::{
        Cx, Screen,
        common::plan_form::{self, PlanForm},
        route::{Route, TeacherRoute},
        teacher::shared::WIDTH,
        widgets::{self, Button, Icon, Tone, parts},
    },
};

struct SetUp {
    class: Id,
    plan: Plan,
    form: PlanForm,
    /// The saved lesson plan last chosen, with what it put in the form.
    saved: Option<(Id, Plan)>,
    plan_name: Option<String>,
}

pub(in crate::ui::teacher) fn screen(cx: &Cx, class: Id) -> Box<dyn Screen> {
    let plan =
        cx.session.last_round_plan(class).unwrap_or_else(|| Plan::new(plan_form::default_spec(GameKind::Squares)));
    Box::new(SetUp { class, plan, form: PlanForm::default(), saved: None, plan_name: None })
}

impl Screen for SetUp {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "round-new")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, present) = (cx.lang, cx.session.present(self.class).len());
        let shapes = shapes(&self.plan, present);
        let obstacle = self.plan.check_round(present).err().map(i18n::obstacle);
        widgets::footer(ui, WIDTH, |ui| {
            let draw = Button::primary(t!(lang, "round-draw")).icon(Icon::Shuffle).large();
            if draw.enabled(obstacle.is_none()).clicked(ui) {
                self.draw(cx);
            }
            if Button::plain(t!(lang, "cancel")).clicked(ui) {
                cx.back();
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                widgets::heading(ui, &t!(lang, "round-summary", pupils = present, tables = shapes.len()));
            });
        });
        widgets::page(ui, WIDTH, |ui| {
            if let Some(obstacle) = &obstacle {
                widgets::notice(ui, Tone::Bad, &obstacle.text(lang));
            }
            missing_results(ui, cx, self.class);
            self.game(ui, cx);
            widgets::columns(ui, [1.15, 1.0], |[left, right]| {
                widgets::panel(left, |ui| seating(ui, lang, &mut self.plan, present));
                widgets::panel(right, |ui| self.form.brief(ui, lang, &mut self.plan, None));
                if Button::quiet(t!(lang, "plan-save")).icon(Icon::Book).clicked(right) {
                    self.plan_name = Some(String::new());
                }
            });
            self.form.options(ui, lang, &mut self.plan);
        });
        if let Some(name) = parts::ask_name(ui, lang, &t!(lang, "plan-save"), &mut self.plan_name) {
            self.saved = Some((cx.session.save_plan(&name, self.plan.clone()), self.plan.clone()));
            cx.toast(msg!("plan-saved", name = name));
        }
    }
}

impl SetUp {
    fn draw(&self, cx: &mut Cx) {
        match cx.session.draw_round(self.class, self.plan.clone()) {
            Ok(at) => cx.replace(Route::Teacher(TeacherRoute::Round(at))),
            Err(problem) => cx.problem(problem),
        }
    }

    fn game(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let mut kind = self.plan.spec.kind();
        let games = [GameKind::Squares, GameKind::Quixo].map(|kind| (kind, i18n::game_name(kind).text(cx.lang)));
        widgets::columns(ui, [1.15, 1.0], |[left, right]| {
            if widgets::choice(left, &mut kind, games) {
                self.plan.spec = plan_form::default_spec(kind);
            }
            if !cx.session.saved_plans().is_empty() {
                self.lesson_plans(right, cx);
            }
        });
        self.form.pictures(ui, cx, &mut self.plan.spec);
    }

    fn lesson_plans(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, plans) = (cx.lang, cx.session.saved_plans());
        self.saved.take_if(|(_, plan)| *plan != self.plan);
        let mut id = self.saved.as_ref().map(|(id, _)| *id);
        ui.horizontal(|ui| {
            let options = plans.iter().map(|saved| (Some(saved.id), saved.name.clone()));
            let is_changed =
                widgets::dropdown(ui, &t!(lang, "plan-use"), ui.available_width() - 56.0, &mut id, options);
            let chosen = plans.iter().find(|saved| Some(saved.id) == id);
            let is_deleted =
                Button::quiet(t!(lang, "plan-delete")).only(Icon::Bin).enabled(chosen.is_some()).clicked(ui);
            let Some(saved) = chosen else { return };
            if is_changed {
                self.plan = cx.session.renewed(&saved.plan);
                self.saved = Some((saved.id, self.plan.clone()));
            }
            if is_deleted {
                let deleted = SavedPlan::clone(saved);
                cx.session.delete_plan(saved.id);
                cx.toast_with_undo(msg!("plan-deleted"), |cx| cx.session.bring_back_plan(deleted));
            }
        });
    }
}

/// Mentions the tables that today's last round still waits for, with the way back to them.
fn missing_results(ui: &mut Ui, cx: &mut Cx, class: Id) {
    let Some(lesson) = cx.session.todays_lesson(class) else { return };
    let Some((number, round)) = (1_usize..).zip(&lesson.rounds).filter(|(_, round)| !round.is_single_game).last()
    else {
        return;
    };
    let missing: Vec<String> =
        round.tables.iter().filter(|table| !table.has_result()).map(|table| table.number.to_string()).collect();
    if missing.is_empty() {
        return;
    }
    let text = t!(cx.lang, "round-missing", round = number, count = missing.len(), tables = missing.join(", "));
    if parts::notice_with(ui, Tone::Warning, &text, Button::plain(t!(cx.lang, "round-missing-go")).icon(Icon::Pencil)) {
        cx.replace(Route::Teacher(TeacherRoute::Round(RoundRef { lesson: lesson.id, round: round.id })));
    }
}

fn counter(ui: &mut Ui, lang: Lang, name: &str, value: &mut u32, range: std::ops::RangeInclusive<u32>) {
    ui.horizontal(|ui| {
        widgets::stepper(ui, lang, name, value, range);
        widgets::label(ui, name);
    });
}

fn seating(ui: &mut Ui, lang: Lang, plan: &mut Plan, present: usize) {
    let (kind, is_for_four) = (plan.spec.kind(), plan.is_four_player_quixo());
    let (most_sides, has_odd_pupil) = (plan.most_sides() as u32, plan.shape() == (1, 2) && present % 2 == 1);
    let seating = &mut plan.seating;
    widgets::label(ui, &t!(lang, "seating-method"));
    let methods = [
        (Method::Random, t!(lang, "method-random")),
        (Method::Similar, t!(lang, "method-similar")),
        (Method::Mixed, t!(lang, "method-mixed")),
        (Method::Hand, t!(lang, "method-hand")),
    ];
    widgets::choice(ui, &mut seating.method, methods);
    if seating.method == Method::Mixed {
        widgets::note(ui, &t!(lang, "method-mixed-text"));
    }
    if seating.method == Method::Hand {
        widgets::note(ui, &t!(lang, "method-hand-text"));
        return;
    }
    if !is_for_four {
        counter(ui, lang, &t!(lang, "seating-team"), &mut seating.team, Seating::TEAM);
    }
    match kind {
        GameKind::Quixo => {
            let mut is_limited = seating.sets.is_some();
            widgets::toggle(ui, &mut is_limited, &t!(lang, "seating-few-sets"), &t!(lang, "seating-few-sets-text"));
            seating.sets = is_limited.then(|| seating.sets.unwrap_or(6));
            if let Some(sets) = &mut seating.sets {
                counter(ui, lang, &t!(lang, "seating-sets"), sets, 1..=40);
            }
        }
        GameKind::Squares => counter(ui, lang, &t!(lang, "seating-sides"), &mut seating.sides, 2..=most_sides),
    }
    if has_odd_pupil {
        odd_pupil(ui, lang, &mut seating.odd, most_sides > 2);
    }
}

fn odd_pupil(ui: &mut Ui, lang: Lang, odd: &mut OddPupil, allows_three: bool) {
    widgets::label(ui, &t!(lang, "seating-odd"));
    if !allows_three && *odd == OddPupil::Third {
        *odd = OddPupil::Shares;
    }
    let computer = if let OddPupil::Computer(_) = odd { *odd } else { OddPupil::Computer(Level::Easy) };
    let ways = [
        (OddPupil::Shares, t!(lang, "odd-shares")),
        (OddPupil::Third, t!(lang, "odd-third")),
        (computer, t!(lang, "odd-computer")),
    ];
    widgets::choice(ui, odd, ways.into_iter().filter(|(way, _)| allows_three || *way != OddPupil::Third));
    if let OddPupil::Computer(level) = odd {
        widgets::choice(ui, level, Level::ALL.map(|level| (level, i18n::computer::level_name(level).text(lang))));
    }
}

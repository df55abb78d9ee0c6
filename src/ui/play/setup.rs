//! Setting up one game on the screen: who plays, and how.

use egui::{TextEdit, Ui, vec2};

use crate::{
    base::{Id, Lang, tidy},
    classroom::{Class, Plan, Side},
    figure::palette,
    game::{GameKind, Level, Spec, squares},
    i18n::{self, Message, t},
    table::Player,
    ui::{
        Cx, Screen,
        common::plan_form::{self, PlanForm},
        paint,
        route::{LearnRoute, PlayRoute, Route},
        theme::{RADIUS, S, TARGET, rgb},
        widgets::{self, Button, Icon, Tone},
    },
};

const WIDTH: f32 = 1180.0;

/// Starts from the last game of this kind, so that the next is one click away.
pub(super) fn screen(cx: &Cx, kind: GameKind) -> Box<dyn Screen> {
    let Some(last) = cx.session.last_loose_game(kind) else { return with_spec(plan_form::default_spec(kind)) };
    let seats = last.players.iter().map(|player| Seat { player: player.clone(), pupils: Vec::new() }).collect();
    Box::new(Setup { seats, timed: last.timer.is_some(), ..Setup::new(last.plan) })
}

pub(super) fn with_spec(spec: Spec) -> Box<dyn Screen> {
    Box::new(Setup::new(Plan::new(spec)))
}

#[derive(Clone, Default)]
struct Seat {
    player: Player,
    /// Used instead of the typed name when a class plays.
    pupils: Vec<Id>,
}

struct Setup {
    plan: Plan,
    timed: bool,
    seats: Vec<Seat>,
    /// The class whose results the game counts for.
    class: Option<Id>,
    /// The seat whose pupils are being chosen, and the seats as they were before.
    choosing: Option<(usize, Vec<Seat>)>,
    /// In Quixo, the first row has chosen the circles. The rows stay put while the seats change.
    has_swapped: bool,
    form: PlanForm,
}

impl Setup {
    fn new(plan: Plan) -> Self {
        Self {
            plan,
            timed: true,
            seats: vec![Seat::default(); 2],
            class: None,
            choosing: None,
            has_swapped: false,
            form: PlanForm::default(),
        }
    }

    fn sides(&self) -> Vec<Side> {
        let side = |seat: &Seat| seat.player.computer.map_or_else(|| Side::of(seat.pupils.clone()), Side::computer);
        self.seats.iter().map(side).collect()
    }

    fn obstacle(&self) -> Option<Message> {
        let checked = match self.class {
            Some(_) => self.plan.check_sides(&self.sides()),
            None => {
                self.plan.check_table(self.seats.len(), self.seats.iter().all(|seat| seat.player.computer.is_none()))
            }
        };
        checked.err().map(i18n::obstacle)
    }

    fn start(&self, cx: &mut Cx) {
        let game = match self.class {
            None => {
                let named =
                    |seat: &Seat| if seat.player.computer.is_some() { String::new() } else { tidy(&seat.player.name) };
                let players = self.seats.iter().map(|seat| Player { name: named(seat), ..seat.player });
                cx.session.start_loose_game(self.plan.clone(), players.collect(), self.timed)
            }
            Some(class) => cx.session.start_class_game(class, self.plan.clone(), self.sides(), self.timed),
        };
        match game {
            Ok(game) => cx.replace(Route::Play(PlayRoute::Game(game))),
            Err(problem) => cx.problem(problem),
        }
    }

    /// How many play, and for which class. It stands beside the seats, since six of them take all the height.
    fn table(&mut self, ui: &mut Ui, cx: &Cx) {
        let (lang, mut count) = (cx.lang, self.seats.len());
        match self.plan.spec.kind() {
            GameKind::Quixo => {}
            GameKind::Squares => {
                ui.horizontal(|ui| {
                    widgets::heading(ui, &t!(lang, "setup-who"));
                    ui.add_space(S);
                    widgets::choice(ui, &mut count, squares::PLAYERS.map(|count| (count, count.to_string())));
                });
                self.seats.resize(count, Seat::default());
            }
        }
        let classes = cx.session.sorted_classes();
        if !classes.is_empty() {
            let classes = classes.iter().map(|class| (Some(class.id), t!(lang, "setup-class", class = &class.name)));
            let options = [(None, t!(lang, "setup-no-class"))].into_iter().chain(classes);
            if widgets::dropdown(ui, &t!(lang, "setup-counts-for"), ui.available_width(), &mut self.class, options) {
                for seat in &mut self.seats {
                    seat.pupils.clear();
                }
            }
        }
    }

    fn players(&mut self, ui: &mut Ui, cx: &Cx) {
        let class = self.class.and_then(|class| cx.session.class(class));
        self.class = class.as_ref().map(|class| class.id);
        match &self.plan.spec {
            Spec::Quixo(setup) => {
                // A class's side takes both of its seats.
                self.seats.resize(if class.is_some() { 2 } else { setup.players.into() }, Seat::default());
                ui.horizontal(|ui| {
                    widgets::heading(ui, &t!(cx.lang, "setup-who"));
                    widgets::note(ui, &t!(cx.lang, "setup-symbols"));
                });
            }
            Spec::Squares(_) => {}
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = if self.seats.len() > 5 { 2.0 } else { S };
            for row in 0..self.seats.len() {
                ui.push_id(row, |ui| ui.horizontal(|ui| self.seat_row(ui, cx, class.as_deref(), row)));
            }
        });
        if let Some(class) = class {
            self.choose_pupils(ui, cx, &class);
        }
    }

    /// A cross and a circle to choose between. Crosses have the first seat, so choosing the other swaps the sides.
    fn symbols(&mut self, ui: &mut Ui, lang: Lang, row: usize) {
        for symbol in [0, 1] {
            let is_chosen = (row ^ usize::from(self.has_swapped)) % 2 == symbol;
            let name = t!(lang, "setup-symbol-of", player = row + 1, symbol = symbol);
            let response = widgets::pressable(ui, vec2(TARGET, TARGET), &name, |ui, response| {
                let centre = paint::place(response.rect.center());
                ui.painter().rect_filled(
                    response.rect,
                    RADIUS,
                    rgb(if is_chosen { palette::seat(symbol) } else { palette::SAND }),
                );
                paint::sketch(ui.painter(), |figure| {
                    figure.symbol(symbol, centre, 12.0, if is_chosen { palette::WHITE } else { palette::EDGE });
                });
            });
            response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, is_chosen, &name));
            if response.clicked() && !is_chosen {
                self.has_swapped = !self.has_swapped;
                for pair in self.seats.chunks_mut(2) {
                    pair.reverse();
                }
            }
        }
    }

    fn seat_row(&mut self, ui: &mut Ui, cx: &Cx, class: Option<&Class>, row: usize) {
        let lang = cx.lang;
        match self.plan.spec.kind() {
            GameKind::Quixo => self.symbols(ui, lang, row),
            GameKind::Squares => {
                let (_, badge) = ui.allocate_space(vec2(36.0, TARGET));
                paint::sketch(ui.painter(), |figure| figure.badge(row, paint::place(badge.center()), 17.0));
            }
        }
        let index = row ^ usize::from(self.has_swapped);
        let usual = if class.is_some() {
            t!(lang, "player-team", seat = index)
        } else {
            Player::default().shown(lang, &self.plan.spec, index)
        };
        let (width, before) = (ui.available_width() - 132.0 - S, self.seats.clone());
        let seat = &mut self.seats[index];
        match (&mut seat.player.computer, class) {
            (Some(level), _) => {
                let levels = Level::ALL.map(|level| (level, i18n::computer::level_name(level).text(lang)));
                widgets::dropdown(ui, &t!(lang, "setup-level-of", name = &usual), width, level, levels);
            }
            (None, None) => {
                let field = TextEdit::singleline(&mut seat.player.name)
                    .char_limit(60)
                    .hint_text(usual.clone())
                    .desired_width(width);
                widgets::bare_field(ui, &t!(lang, "setup-name-of", name = &usual), field);
            }
            (None, Some(class)) => {
                let names: Vec<&str> =
                    seat.pupils.iter().filter_map(|&id| Some(class.pupil(id)?.name.as_str())).collect();
                let text = if names.is_empty() { t!(lang, "setup-pick-pupils") } else { names.join(", ") };
                if Button::plain(text).named(t!(lang, "setup-pupils-of", name = &usual)).width(width).clicked(ui) {
                    self.choosing = Some((index, before));
                }
            }
        }
        let is_computer = seat.player.computer.is_some();
        if Button::plain(t!(lang, "player-computer"))
            .named(t!(lang, "setup-computer-for", name = usual))
            .selected(is_computer)
            .width(132.0)
            .clicked(ui)
        {
            seat.player.computer = (!is_computer).then_some(Level::Beginner);
            seat.pupils.clear();
        }
    }

    fn choose_pupils(&mut self, ui: &Ui, cx: &Cx, class: &Class) {
        let Some(index) = self.choosing.as_ref().map(|(index, _)| *index).filter(|&index| index < self.seats.len())
        else {
            return;
        };
        let (lang, mut done, mut cancelled) = (cx.lang, false, false);
        let mut pupils: Vec<_> = class.current().collect();
        pupils.sort_by(|a, b| i18n::compare_names(lang, &a.name, &b.name));
        let dismissed = widgets::dialog(
            ui,
            "pupils",
            &t!(lang, "setup-pupils-of", name = t!(lang, "player-team", seat = index)),
            900.0,
            |ui| {
                widgets::note(ui, &t!(lang, "setup-pick-pupils-text"));
                ui.horizontal_wrapped(|ui| {
                    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
                    let width = (ui.max_rect().width() - 19.0) / 4.0;
                    for pupil in pupils {
                        let seated = self.seats.iter().position(|seat| seat.pupils.contains(&pupil.id));
                        if Button::plain(&pupil.name)
                            .selected(seated == Some(index))
                            .enabled(seated.is_none_or(|seat| seat == index))
                            .width(width)
                            .clicked(ui)
                        {
                            let chosen = &mut self.seats[index].pupils;
                            if seated.is_some() { chosen.retain(|&id| id != pupil.id) } else { chosen.push(pupil.id) }
                        }
                    }
                });
                widgets::actions(ui, |ui| {
                    done = Button::primary(t!(lang, "done")).clicked(ui);
                    cancelled = Button::plain(t!(lang, "cancel")).clicked(ui);
                });
            },
        );
        if done {
            self.choosing = None;
        } else if (cancelled || dismissed)
            && let Some((_, before)) = self.choosing.take()
        {
            self.seats = before;
        }
    }
}

impl Screen for Setup {
    fn title(&self, cx: &Cx) -> String {
        i18n::game_name(self.plan.spec.kind()).text(cx.lang)
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, obstacle) = (cx.lang, self.obstacle());
        widgets::footer(ui, WIDTH, |ui| {
            if Button::primary(t!(lang, "play"))
                .icon(Icon::Play)
                .large()
                .width(220.0)
                .enabled(obstacle.is_none())
                .clicked(ui)
            {
                self.start(cx);
            }
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                if Button::plain(t!(lang, "rules")).icon(Icon::Book).clicked(ui) {
                    cx.open(Route::Play(PlayRoute::Rules(self.plan.spec.clone())));
                }
                match &obstacle {
                    Some(obstacle) => _ = ui.vertical(|ui| widgets::notice(ui, Tone::Warning, &obstacle.text(lang))),
                    None if Button::plain(t!(lang, "learn-by-playing")).icon(Icon::Bulb).clicked(ui) => {
                        cx.open(Route::Learn(LearnRoute::TutorialOverSetUp(self.plan.spec.kind())))
                    }
                    None => {}
                }
            });
        });
        widgets::page(ui, WIDTH, |ui| {
            self.form.pictures(ui, cx, &mut self.plan.spec);
            widgets::columns(ui, [1.0, 1.1], |[left, right]| {
                let seats = self.seats.len();
                widgets::panel(left, |ui| {
                    self.table(ui, cx);
                    self.form.brief(ui, lang, &mut self.plan, Some(&mut self.timed));
                });
                widgets::panel(right, |ui| self.players(ui, cx));
                // The teacher's own decks may have pushed the new seats out of sight.
                if self.seats.len() > seats {
                    right.scroll_to_rect(right.min_rect(), None);
                }
            });
            self.form.options(ui, lang, &mut self.plan);
        });
    }
}

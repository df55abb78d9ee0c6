//! Who sits where. A pupil is moved by dragging, or by a tap and then another.

use egui::{Align, Key, LayerId, Layout, Order, Rect, Sense, Ui, vec2};

use super::view::{View, card, card_size};
use crate::{
    base::Id,
    classroom::{Place, Pupil, Table},
    figure::{Colour, Type, palette},
    i18n::{in_order, t},
    ui::{
        Cx,
        common::{history, words},
        paint,
        route::{PlayRoute, Route, TeacherRoute},
        theme::{BODY, S, TARGET},
        widgets::{self, Button, Icon, Tone, parts},
    },
};

/// The width that each letter of a name needs, on two lines, to be read at a glance.
const LETTER_ROOM: f32 = 6.0;

#[derive(Default)]
pub(super) struct Seats {
    selected: Option<Id>,
    dragged: Option<Id>,
    /// Where a drag may end, gathered in each frame.
    targets: Vec<(Rect, Place)>,
}

/// A line for each pupil, and one for a side with none.
fn lines(table: &Table) -> Vec<(usize, Option<Id>)> {
    let sides = table.sides.iter().enumerate();
    sides
        .flat_map(|(at, side)| (0..side.pupils.len().max(1)).map(move |line| (at, side.pupils.get(line).copied())))
        .collect()
}

impl Seats {
    pub(super) fn has_selection(&self) -> bool {
        self.selected.is_some()
    }

    fn seat(&mut self, cx: &mut Cx, view: &View, pupil: Id, place: Place) {
        self.selected = None;
        cx.session.seat_pupil(view.at, pupil, place);
    }

    /// What can be done with the chosen pupil.
    pub(super) fn actions(&mut self, ui: &mut Ui, cx: &mut Cx, view: &View) {
        let (Some(pupil), lang, round) = (self.selected, cx.lang, view.round()) else { return };
        let table = round.table_of(pupil);
        if let Some(offer) = cx.session.seat_offer(view.at, pupil)
            && offer_button(ui, &offer.text.text(lang))
        {
            self.seat(cx, view, pupil, offer.place);
        }
        if view.is_today {
            let is_absent = view.lesson.absent.contains(&pupil);
            if is_absent && Button::plain(t!(lang, "seat-next-round")).clicked(ui) {
                cx.session.wait_for_next_round(view.at, pupil);
                self.selected = None;
            } else if !is_absent && Button::plain(t!(lang, "seat-has-gone")).clicked(ui) {
                cx.session.set_absent(view.class.id, pupil, true);
                self.selected = None;
            }
        }
        if table.is_some() && Button::plain(t!(lang, "seat-remove")).clicked(ui) {
            self.seat(cx, view, pupil, Place::Out);
        }
        if Button::quiet(t!(lang, "cancel")).clicked(ui) || ui.input(|input| input.key_pressed(Key::Escape)) {
            self.selected = None;
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let (name, room) = (words::name(&view.class, pupil), ui.available_rect_before_wrap());
            paint::caption(ui.painter(), room, name, Type::bold(BODY + 2.0));
        });
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, view: &View) {
        let (lang, round, class) = (cx.lang, view.round(), &view.class);
        self.targets.clear();
        for (table, [a, b]) in round.broken_rules(class) {
            let (a, b) = (words::name(class, a), words::name(class, b));
            widgets::notice(ui, Tone::Warning, &t!(lang, "seat-rule-broken", a = a, b = b, table = table));
        }
        let hint = match self.selected {
            _ if round.tables.is_empty() => t!(lang, "method-hand-text"),
            Some(_) => t!(lang, "seat-hint-chosen"),
            None => t!(lang, "seat-hint"),
        };
        match cx.session.rival_offer(view.at) {
            Some(offer) => widgets::actions(ui, |ui| {
                if offer_button(ui, &offer.text.text(lang)) {
                    self.selected = None;
                    history::take_offer(cx, &offer);
                }
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    widgets::notice(ui, Tone::Warning, &t!(lang, "offer-rival-text"));
                });
            }),
            None => _ = widgets::note(ui, &hint),
        }
        let size = card_size(232.0, round.tables.iter().map(|table| lines(table).len()).max().unwrap_or(2));
        let even = card_size(size.x, round.tables.first().map_or(2, |table| lines(table).len()));
        // The odd table is taller, and need not stretch all the others.
        let plain = round.tables.iter().take_while(|table| card_size(size.x, lines(table).len()).y <= even.y).count();
        let across = parts::across(ui, size.x);
        let (first, rest) =
            round.tables.split_at(if plain == round.tables.len() { plain } else { plain - plain % across });
        for (tables, size) in [(first, even), (rest, size)].into_iter().filter(|(tables, _)| !tables.is_empty()) {
            parts::grid(ui, size, tables.len(), |ui, index, rect| self.table(ui, cx, view, &tables[index], rect));
        }
        self.unseated(ui, cx, view);
        self.follow_drag(ui, cx, view);
    }

    fn table(&mut self, ui: &mut Ui, cx: &mut Cx, view: &View, table: &Table, rect: Rect) {
        let (lang, lines) = (cx.lang, lines(table));
        let (corner, line) = card(ui, rect.with_max_y(rect.min.y + card_size(0.0, lines.len()).y), table);
        let moving = self.selected.or(self.dragged);
        widgets::region(ui, "corner", corner, |ui| match moving {
            Some(pupil) => {
                self.targets.push((rect, Place::Table(table.id)));
                if Button::plain(t!(lang, "seat-at-table", table = table.number)).only(Icon::Plus).clicked(ui) {
                    self.seat(cx, view, pupil, Place::Table(table.id));
                }
            }
            None => screen_button(ui, cx, view, table),
        });
        for (at, &(side, pupil)) in lines.iter().enumerate() {
            let (room, place) = (line(at), Place::Side { table: table.id, side });
            let (badge, rest) = room.split_left_right_at_x(room.min.x + if moving.is_some() { TARGET } else { 0.0 });
            widgets::region(ui, ("join", at), badge, |ui| {
                let (Some(moving), true) = (moving, at == 0 || lines[at - 1].0 != side) else { return };
                self.targets.push((badge, place));
                let name = t!(lang, "seat-on-side", table = table.number, side = side + 1);
                if Button::plain(name).only(Icon::People).clicked(ui) {
                    self.seat(cx, view, moving, place);
                }
            });
            widgets::region(ui, ("line", at), rest, |ui| match pupil {
                Some(pupil) => self.chip(ui, cx, view, pupil, Some(side)),
                None => {
                    let name = view.side(lang, &table.sides[side]);
                    paint_chip(ui.painter(), rest, &name, Some(side), palette::SAND, palette::SAND);
                    widgets::describe(ui, "side", rest, &name);
                    self.targets.push((rest, place));
                }
            });
        }
    }

    fn unseated(&mut self, ui: &mut Ui, cx: &mut Cx, view: &View) {
        let round = view.round();
        let seated: std::collections::HashSet<Id> = round.tables.iter().flat_map(Table::pupils).collect();
        let pupils =
            in_order(cx.lang, view.class.name_order, view.class.current().filter(|pupil| !seated.contains(&pupil.id)));
        let (absent, waiting): (Vec<&Pupil>, Vec<&Pupil>) =
            pupils.into_iter().partition(|pupil| view.lesson.absent.contains(&pupil.id));
        for (title, pupils) in [(t!(cx.lang, "seat-waiting"), waiting), (t!(cx.lang, "seat-absent"), absent)] {
            if !pupils.is_empty() {
                widgets::label(ui, &title);
                parts::grid(ui, vec2(180.0, TARGET), pupils.len(), |ui, index, _| {
                    self.chip(ui, cx, view, pupils[index].id, None)
                });
            }
        }
    }

    fn chip(&mut self, ui: &mut Ui, cx: &mut Cx, view: &View, pupil: Id, side: Option<usize>) {
        let (name, is_chosen) = (words::name(&view.class, pupil), self.selected.or(self.dragged) == Some(pupil));
        let response = widgets::pressable(ui, ui.available_size(), name, |ui, response| {
            let (fill, edge) = match side {
                _ if is_chosen => (palette::GOLD_SOFT, palette::GOLD),
                _ if response.hovered() => (palette::PRIMARY_SOFT, palette::PRIMARY),
                Some(side) => (palette::seat(side).faded(0.1), Colour::NONE),
                None => (palette::WHITE, palette::EDGE),
            };
            paint_chip(
                ui.painter(),
                response.rect,
                if name.chars().count() as f32 * LETTER_ROOM < response.rect.width() {
                    name
                } else {
                    words::short_name(&view.class, pupil)
                },
                side,
                fill,
                edge,
            );
        });
        let response = response.interact(Sense::drag());
        self.targets.push((response.rect, Place::With(pupil)));
        if response.drag_started() {
            self.dragged = Some(pupil);
        } else if response.clicked() {
            self.tap(cx, view, pupil);
        }
    }

    fn tap(&mut self, cx: &mut Cx, view: &View, pupil: Id) {
        match self.selected {
            Some(chosen) => self.seat(cx, view, chosen, Place::With(pupil)),
            None => self.selected = Some(pupil),
        }
    }

    fn follow_drag(&mut self, ui: &Ui, cx: &mut Cx, view: &View) {
        let Some(pupil) = self.dragged else { return };
        let (pointer, is_held) = ui.input(|input| (input.pointer.interact_pos(), input.pointer.any_down()));
        if let Some(pointer) = pointer
            && is_held
        {
            let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, ui.scope_id().with("dragged")));
            let rect = Rect::from_center_size(pointer - vec2(0.0, TARGET * 0.7), vec2(190.0, TARGET));
            return paint_chip(
                &painter,
                rect,
                words::name(&view.class, pupil),
                None,
                palette::GOLD_SOFT,
                palette::GOLD,
            );
        }
        self.dragged = None;
        let pointer = pointer.filter(|&pointer| ui.clip_rect().contains(pointer));
        let own_table = view.round().table_of(pupil);
        let own_side = own_table.and_then(|table| {
            let side = table.sides.iter().position(|side| side.pupils.contains(&pupil))?;
            Some(Place::Side { table: table.id, side })
        });
        let own_table = own_table.map(|table| Place::Table(table.id));
        match self.targets.iter().rfind(|(rect, _)| pointer.is_some_and(|pointer| rect.contains(pointer))) {
            // A finger that slid without leaving its pupil was a tap.
            Some(&(_, place)) if place == Place::With(pupil) || Some(place) == own_side => self.tap(cx, view, pupil),
            Some(&(_, place)) if Some(place) != own_table => self.seat(cx, view, pupil, place),
            _ => {}
        }
    }
}

/// Its words hold a name, which may be long.
fn offer_button(ui: &mut Ui, text: &str) -> bool {
    Button::primary(text).icon(Icon::Plus).width((Type::bold(BODY).width(text) + 58.0).min(380.0)).clicked(ui)
}

fn paint_chip(painter: &egui::Painter, rect: Rect, name: &str, side: Option<usize>, fill: Colour, edge: Colour) {
    parts::plate(painter, rect, fill, edge);
    let side = if rect.width() > 150.0 { side } else { None };
    if let Some(side) = side {
        let centre = paint::place(rect.left_center() + vec2(17.0, 0.0));
        paint::sketch(painter, |figure| figure.badge(side, centre, 10.0));
    }
    let words = rect.shrink2(vec2(4.0, 2.0)).with_min_x(rect.min.x + if side.is_some() { 33.0 } else { S + 2.0 });
    paint::caption(painter, words, name, Type::bold(BODY - 1.0));
}

/// Puts the table on the screen, or replays its game once that is over.
fn screen_button(ui: &mut Ui, cx: &mut Cx, view: &View, table: &Table) {
    let is_over = table.game.as_ref().is_some_and(|game| game.summary.is_some());
    // The screen would take the game away from its devices, which is not for a stray touch to do.
    if view.is_on_devices(table) && !is_over {
        let name = t!(cx.lang, "table-action", action = t!(cx.lang, "wall"), table = table.number);
        if Button::quiet(name).only(Icon::Signal).clicked(ui) {
            cx.open(Route::Teacher(TeacherRoute::LiveTable(view.at.game(table.id))));
        }
        return;
    }
    let text = if is_over { t!(cx.lang, "table-replay") } else { t!(cx.lang, "table-on-screen") };
    let name = t!(cx.lang, "table-action", action = text, table = table.number);
    let button = if table.game.is_some() || table.has_computer() { Button::primary(name) } else { Button::quiet(name) };
    let button =
        if is_over { button.only(Icon::Eye) } else { button.captioned(Icon::Laptop, t!(cx.lang, "table-play-here")) };
    if view.round().is_too_late_for(table) || !button.clicked(ui) {
        return;
    }
    match cx.session.deal_table(view.at, table.id) {
        Ok(game) => cx.open(Route::Play(if is_over { PlayRoute::Replay(game) } else { PlayRoute::Game(game) })),
        Err(problem) => cx.problem(problem),
    }
}

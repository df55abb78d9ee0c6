//! The cards in play: the turn's action, a secret objective, and the ones that are shown to all.

use std::collections::{HashMap, VecDeque};

use egui::{Key, Ui, Vec2, vec2};

use super::turn::Turn;
use crate::{
    base::Lang,
    figure::{
        Figure,
        card::{self, Format, Pile},
        dots,
    },
    game::{
        self, Seat, Secrecy,
        squares::{Act, CardIndex, Entry, Event},
    },
    i18n::{self, t},
    table::{Actor, Command, Paper, View},
    ui::{
        Cx,
        common::shape,
        paint,
        theme::S,
        widgets::{self, Button, Icon, Tone},
    },
};

const FLIP_SECONDS: f64 = 0.45;
const HELD: Vec2 = vec2(250.0, 350.0);

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Peek(Seat),
    AllOpen,
}

#[derive(Default)]
pub(super) struct Cards {
    dialog: Option<Dialog>,
    are_keys_free: bool,
    /// Objectives just met and wrong claims, waiting to be shown.
    to_present: VecDeque<Entry>,
    /// The turn whose card is up, and when it was turned over.
    flipped: (u32, f64),
    /// Finding a card's drawing is too slow for every frame.
    faces: HashMap<(CardIndex, Format, Lang), Figure>,
}

/// How many of the two piles the game has.
pub(super) fn count(view: &View) -> usize {
    view.paper().map_or(0, |paper| {
        usize::from(paper.position.turn.card.is_some()) + usize::from(paper.objectives_to_draw.is_some())
    })
}

fn words(lang: Lang, paper: &Paper, card: CardIndex) -> String {
    let objective = &paper.deck.objectives[card];
    format!("{}. {}", i18n::cards::title(lang, objective), i18n::cards::text(lang, objective))
}

impl Cards {
    pub(super) fn present(&mut self, entries: &[Entry]) {
        // A judged card has just been on show, for its ruling.
        let is_news = |entry: &&Entry| {
            matches!(&entry.event, Event::WrongClaim(_))
                || matches!(&entry.event, Event::Met { squares, .. } if !squares.is_empty())
        };
        self.to_present.extend(entries.iter().filter(is_news).cloned());
    }

    fn face(&mut self, lang: Lang, paper: &Paper, card: CardIndex, format: Format) -> &Figure {
        let draw = || card::objective(lang, &paper.deck.objectives[card], paper.position.grid(), format);
        self.faces.entry((card, format, lang)).or_insert_with(draw)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, turn: &mut Turn<'_>, paper: &Paper) {
        if !turn.game.status.is_over() {
            let room = ui.available_size();
            let size =
                vec2(room.x, (room.y / count(turn.game).max(1) as f32 - S).min(room.x * card::WIDE.y / card::WIDE.x));
            // A column of its own has room for the action card to stand upright.
            let upright = (room.y - size.y - 5.0 * S).min(HELD.y);
            let (format, height) = if upright > 290.0 { (Format::Tall, upright) } else { (Format::Wide, size.y) };
            self.action(ui, cx, paper, format, vec2(size.x, height));
            self.objective(ui, cx.lang, turn.game, paper, size);
            if let Some(count) = paper.objectives_to_draw
                && ui.available_height() > 30.0
            {
                let left = t!(cx.lang, "objectives-left", count = count);
                ui.vertical_centered(|ui| widgets::note(ui, &left));
            }
        } else {
            self.dialog = None;
        }
        let is_done = match (self.to_present.front().cloned(), self.dialog) {
            (Some(entry), _) => self.present_entry(ui, cx, turn.game, paper, &entry),
            (None, Some(Dialog::Peek(seat))) => self.peek(ui, cx, turn.game, paper, seat),
            (None, Some(Dialog::AllOpen)) => self.all_open(ui, cx.lang, turn.game, paper),
            (None, None) => return self.ruling(ui, cx.lang, turn, paper),
        };
        if is_done && self.to_present.pop_front().is_none() {
            self.dialog = None;
        }
    }

    fn action(&mut self, ui: &mut Ui, cx: &Cx, paper: &Paper, format: Format, size: Vec2) {
        let (lang, turn) = (cx.lang, &paper.position.turn);
        let Some(action) = turn.card.map(|card| paper.deck.action(card.id)) else { return };
        if self.flipped.0 != turn.number {
            self.flipped = (turn.number, ui.input(|input| input.time));
        }
        let progress = cx.progress(ui, self.flipped.1, FLIP_SECONDS);
        let side = if progress < 0.5 {
            card::back(lang, Pile::Actions, format, "!")
        } else {
            card::action(lang, &action, paper.position.grid(), format)
        };
        let (_, rect) = ui.allocate_space(size.max(Vec2::ZERO));
        paint::turned(ui.painter(), &side, rect, (progress * std::f32::consts::PI).cos().abs());
        widgets::announce(
            ui,
            "action",
            rect,
            &format!("{}. {}", i18n::actions::title(lang, &action), i18n::actions::text(lang, &action)),
        );
    }

    fn objective(&mut self, ui: &mut Ui, lang: Lang, view: &View, paper: &Paper, size: Vec2) {
        // While the computer plays, the card on show is that of the next person.
        let Some(seat) = (if paper.secrecy == Secrecy::Open { view.to_play } else { view.viewer }) else { return };
        let Some(card) = paper.objectives[seat] else { return };
        let name = view.name(lang, seat);
        let (figure, label, dialog) = match paper.secrecy {
            Secrecy::Open => (
                card::held_by(self.face(lang, paper, card, Format::Wide).clone(), seat),
                words(lang, paper, card),
                Dialog::AllOpen,
            ),
            Secrecy::Peek => (
                card::secret(lang, seat, "?", &t!(lang, "peek-tap")),
                t!(lang, "peek", name = name),
                Dialog::Peek(seat),
            ),
            Secrecy::Numbered => {
                let code = paper.code.unwrap_or_default().to_string();
                (
                    card::secret(lang, seat, &code, &t!(lang, "code-look-up")),
                    t!(lang, "code-of", name = name, code = code),
                    Dialog::Peek(seat),
                )
            }
        };
        if widgets::pressable(ui, size, &label, |ui, response| _ = paint::fitted(ui.painter(), &figure, response.rect))
            .clicked()
        {
            (self.dialog, self.are_keys_free) = (Some(dialog), false);
        }
    }

    /// The curtain, and the card for as long as it is held.
    fn peek(&mut self, ui: &Ui, cx: &Cx, view: &View, paper: &Paper, seat: Seat) -> bool {
        let (lang, mut done) = (cx.lang, false);
        let Some(card) = paper.objectives[seat] else { return true };
        let dismissed =
            widgets::dialog(ui, "peek", &t!(lang, "peek-curtain", name = view.name(lang, seat)), 560.0, |ui| {
                if cx.class_view {
                    widgets::notice(ui, Tone::Warning, &t!(lang, "peek-class-view"));
                } else {
                    widgets::body(ui, &t!(lang, "peek-look-away"));
                    let (id, rect) = ui.allocate_space(vec2(
                        ui.available_width(),
                        HELD.y.min(ui.ctx().content_rect().height() - 300.0).max(0.0),
                    ));
                    let hold = Button::primary(t!(lang, "peek-hold"))
                        .icon(Icon::Eye)
                        .large()
                        .width(ui.available_width())
                        .show(ui);
                    widgets::focus_first(&hold);
                    // Raw pointer state, because egui lets go of a button when a held finger drifts.
                    let is_pressed = ui.input(|input| {
                        input.pointer.primary_down()
                            && input
                                .pointer
                                .press_origin()
                                .is_some_and(|at| hold.rect.contains(at) || rect.contains(at))
                    });
                    // The key that opened the curtain may still be down, and must be let go first.
                    let is_key_down = ui.input(|input| input.key_down(Key::Space) || input.key_down(Key::Enter));
                    self.are_keys_free |= !is_key_down;
                    if is_pressed || (hold.has_focus() && is_key_down && self.are_keys_free) {
                        paint::fitted(ui.painter(), self.face(lang, paper, card, Format::Tall), rect);
                        widgets::announce(ui, id, rect, &words(lang, paper, card));
                    } else {
                        paint::fitted(ui.painter(), &card::back(lang, Pile::Objectives, Format::Tall, "?"), rect);
                    }
                }
                widgets::actions(ui, |ui| done = Button::plain(t!(lang, "done")).clicked(ui));
            });
        done || dismissed
    }

    fn all_open(&mut self, ui: &Ui, lang: Lang, view: &View, paper: &Paper) -> bool {
        let mut done = false;
        let dismissed = widgets::dialog(ui, "objectives", &t!(lang, "objectives-all"), 700.0, |ui| {
            let held: Vec<_> =
                (0..view.players.len()).filter_map(|seat| Some((seat, paper.objectives[seat]?))).collect();
            for pair in held.chunks(2) {
                widgets::columns(ui, [1.0, 1.0], |columns| {
                    for (ui, &(seat, card)) in columns.iter_mut().zip(pair) {
                        ui.spacing_mut().item_spacing.y = 2.0;
                        widgets::label(ui, &view.name(lang, seat));
                        widgets::picture(
                            ui,
                            self.face(lang, paper, card, Format::Wide),
                            vec2(card::WIDE.x, card::WIDE.y),
                            &words(lang, paper, card),
                        );
                    }
                });
            }
            widgets::actions(ui, |ui| done = Button::primary(t!(lang, "done")).clicked(ui));
        });
        done || dismissed
    }

    fn ruling(&mut self, ui: &Ui, lang: Lang, turn: &mut Turn<'_>, paper: &Paper) {
        let (seat, Some(card)) = (paper.position.turn.seat, paper.shown) else { return };
        let (mut ruling, mut cancelled) = (None, false);
        let dismissed =
            widgets::dialog(ui, "ruling", &t!(lang, "ruling-title", name = turn.game.name(lang, seat)), 620.0, |ui| {
                widgets::picture(
                    ui,
                    self.face(lang, paper, card, Format::Tall),
                    vec2(ui.available_width(), HELD.y),
                    &words(lang, paper, card),
                );
                widgets::body(ui, &t!(lang, "ruling-text"));
                widgets::actions(ui, |ui| {
                    let accepted =
                        Button::primary(t!(lang, "ruling-accept")).icon(Icon::Check).clicked(ui).then_some(true);
                    ruling = accepted
                        .or(Button::plain(t!(lang, "ruling-refuse")).icon(Icon::Close).clicked(ui).then_some(false));
                    cancelled = Button::quiet(t!(lang, "cancel")).clicked(ui);
                });
            });
        // The table rules, in the name of any other person at it.
        let rival =
            (0..turn.game.players.len()).find(|&other| other != seat && turn.game.players[other].computer.is_none());
        if let Some(accepted) = ruling {
            let judge = if turn.game.is_paused { None } else { rival };
            turn.ask(
                judge.map_or(Actor::Teacher, Actor::Seat),
                Command::Play(game::Act::Squares(Act::Ruling { accepted })),
            );
        } else if cancelled || dismissed {
            turn.ask(if turn.game.is_paused { Actor::Teacher } else { Actor::Seat(seat) }, Command::PutCardBack);
        }
    }

    fn present_entry(&mut self, ui: &Ui, cx: &mut Cx, view: &View, paper: &Paper, entry: &Entry) -> bool {
        let (lang, position, name, mut done) = (cx.lang, &paper.position, view.name(cx.lang, entry.seat), false);
        let title = if matches!(entry.event, Event::Met { .. }) {
            t!(lang, "met-title", name = name)
        } else {
            t!(lang, "wrong-claim-title")
        };
        let dismissed = widgets::dialog(ui, "shown", &title, 640.0, |ui| {
            match &entry.event {
                Event::Met { card, squares } => {
                    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HELD.y));
                    let (left, right) = rect.split_left_right_at_fraction(0.44);
                    paint::fitted(ui.painter(), self.face(lang, paper, *card, Format::Tall), left);
                    paint::fitted(ui.painter(), &dots::example(position.grid(), squares, true), right.shrink(2.0 * S));
                    widgets::announce(ui, "met", rect, &words(lang, paper, *card));
                }
                Event::WrongClaim(corners) => {
                    shape::explain(ui, cx, position.grid(), *corners);
                    if let Some(square) = position.grid().square_with(*corners) {
                        let missing = position.sheet.missing(square);
                        let why = if missing > 0 {
                            t!(lang, "wrong-claim-open", missing = missing)
                        } else {
                            t!(lang, "wrong-claim-owned")
                        };
                        widgets::notice(ui, Tone::Warning, &why);
                    }
                    widgets::note(ui, &t!(lang, "wrong-claim-cost"));
                }
                _ => {}
            }
            widgets::actions(ui, |ui| {
                let go_on = Button::primary(t!(lang, "timer-go-on")).show(ui);
                widgets::focus_first(&go_on);
                done = go_on.clicked();
            });
        });
        done || dismissed
    }
}

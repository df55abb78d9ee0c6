//! One table, enlarged: live or at an earlier step, with the card that waits for a ruling.

use std::sync::Arc;

use egui::{Key, Rect, Ui, vec2};

use super::kept::{Same, kept};
use crate::{
    classroom::GameRef,
    figure::{
        Type,
        card::{self, Format},
        palette,
    },
    game::{self, squares::Act},
    i18n::{Message, t, table_refusal},
    session::devices::HostedTable,
    table::{Actor, Command, Paper, Replay, View},
    ui::{
        Cx, Memo,
        board::CubeBoard,
        common::stage::side_by_side,
        paint,
        route::CloseUp,
        theme::{BODY, M, S, TARGET},
        watch::{following, spectate},
        widgets::{self, Button, Icon, parts},
    },
};

/// Who is looking at it.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Audience {
    /// Alone, and so may see a challenge's answer.
    Teacher,
    /// The class, while the teacher works the controls.
    Class,
    /// The class, in the projector's own window, which has no controls.
    Projector,
}

#[derive(Default)]
struct Kept {
    whole: Memo<Same, Result<Replay, Message>>,
    /// By the live view, the number of acts and the names.
    shown: Memo<(Same, Option<usize>, Vec<String>), View>,
    cubes: CubeBoard,
    /// The game and the step whose challenge's answer has been uncovered.
    uncovered: Option<(GameRef, u64)>,
}

/// Fills `rect`. Its controls change `close_up`.
pub(in crate::ui) fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    rect: Rect,
    (table, live): (&HostedTable, &Arc<View>),
    close_up: &mut CloseUp,
    audience: Audience,
) {
    let kept = kept::<Kept>(ui, 0);
    let Kept { whole, shown, cubes, uncovered } = &mut *kept.lock();
    let whole = match whole.get(Same(live.clone()), |_| cx.session.replay(table.game)) {
        Ok(whole) => whole,
        Err(problem) => return parts::say(ui, "problem", rect, &problem.text(cx.lang), Type::bold(BODY).centred()),
    };
    // An undo may have taken away the step that was being looked at.
    close_up.acts = close_up.acts.filter(|&acts| acts < live.acts);
    // With no name, a player is called by their colour or symbol.
    let names = table.seats.iter().map(|seat| if close_up.hides_names { String::new() } else { seat.name.clone() });
    let view = shown.get((Same(live.clone()), close_up.acts, names.collect()), |(_, acts, names)| {
        let mut view = acts.map_or_else(|| View::clone(live), |acts| whole.after(acts));
        view.players.iter_mut().zip(names).for_each(|(player, name)| player.name.clone_from(name));
        // A class is paused in order to discuss the board, which needs no reminder of it.
        View { is_paused: false, ..view }
    });

    let side = rect.height().min(rect.width() * 0.6).max(1.0);
    let width = (rect.width() - side - M).min(side * 0.8);
    let room = Rect::from_center_size(rect.center(), vec2(side + M + width, rect.height()));
    let board = Rect::from_center_size(room.left_center() + vec2(side / 2.0, 0.0), vec2(side, side));
    let (banner, mut column) =
        room.with_min_x(room.max.x - width).split_top_bottom_at_y(room.min.y + (width * 0.2).max(76.0));
    column.min.y += S;
    let mut take = |height: f32| {
        let row = column.with_min_y(column.max.y - height);
        column.max.y = row.min.y - S;
        row
    };
    if audience != Audience::Projector {
        widgets::region(ui, "names", take(TARGET), |ui| {
            widgets::toggle(ui, &mut close_up.hides_names, &t!(cx.lang, "close-up-hide-names"), "")
        });
        let (buttons, words) = (take(TARGET), take(22.0));
        steps(ui, cx, [words, buttons], whole.stops(), close_up);
    }
    if close_up.acts.is_none() && following::show(ui, cx, [banner, board, column], table.game, view) {
        return;
    }
    spectate::board(ui, cx, [banner, board], view, cubes);
    match view.paper().filter(|paper| paper.shown.is_some() || paper.challenge.is_some()) {
        Some(paper) => Ruling { at: (table.game, live.step), paper, audience }.show(ui, cx, column, uncovered),
        None => spectate::column(ui, cx, column, view),
    }
}

/// Back and forth among the `stops`, the last of which is the game as it stands.
fn steps(ui: &mut Ui, cx: &Cx, [words, buttons]: [Rect; 2], stops: &[usize], close_up: &mut CloseUp) {
    let (lang, last) = (cx.lang, stops.len() - 1);
    let step = close_up.acts.map_or(last, |acts| stops.partition_point(|&stop| stop < acts).min(last));
    let text = t!(lang, "replay-step", step = step, steps = last);
    parts::say(ui, "step", words, &text, Type::bold(BODY).coloured(palette::MUTED).centred());
    let row = [
        Button::plain(t!(lang, "replay-start")).enabled(step > 0),
        Button::plain(t!(lang, "replay-previous")).only(Icon::Back).repeatable().enabled(step > 0),
        Button::plain(t!(lang, "replay-next")).only(Icon::Next).repeatable().enabled(step < last),
        Button::primary(t!(lang, "close-up-now")).enabled(step < last),
    ];
    let [start, back, on, now] = widgets::region(ui, "steps", buttons, |ui| side_by_side(ui, row));
    let is_uncovered = ui.memory(|memory| memory.top_modal_layer().is_none());
    let pressed = |key| is_uncovered && ui.input(|input| input.key_pressed(key) && !input.modifiers.alt);
    let wanted = match () {
        () if start => 0,
        () if now => last,
        () if back || pressed(Key::ArrowLeft) => step.saturating_sub(1),
        () if on || pressed(Key::ArrowRight) => step + 1,
        () => return,
    };
    close_up.acts = (wanted < last).then(|| stops[wanted]);
    ui.ctx().request_repaint();
}

/// A judged card or a challenge, which lies face up for the whole table.
struct Ruling<'a> {
    at: (GameRef, u64),
    paper: &'a Paper,
    audience: Audience,
}

impl Ruling<'_> {
    fn show(&self, ui: &mut Ui, cx: &mut Cx, mut room: Rect, uncovered: &mut Option<(GameRef, u64)>) {
        let (lang, paper, grid) = (cx.lang, self.paper, self.paper.position.grid());
        let mut take = |height: f32| {
            let row = room.with_min_y(room.max.y - height);
            room.max.y = row.min.y - S;
            row
        };
        let is_judged = paper.shown.is_none_or(|card| paper.deck.objectives[card].is_judged());
        if self.audience != Audience::Projector && is_judged {
            widgets::region(ui, "verdict", take(TARGET), |ui| self.verdict(ui, cx));
        }
        if self.audience == Audience::Teacher
            && let Some(answer) = cx.session.teachers_answer(self.at.0)
        {
            // Covered at first, since a projector may mirror the laptop outside the class view.
            if *uncovered == Some(self.at) {
                let place = take(2.0 * TARGET);
                parts::plate(ui.painter(), place, palette::GOLD_SOFT, palette::GOLD);
                parts::say(ui, "answer", place.shrink(S), answer.get(lang), Type::bold(BODY + 2.0).centred());
            } else {
                let (place, button) = (take(TARGET), Button::plain(t!(lang, "close-up-answer")).icon(Icon::Eye));
                if widgets::region(ui, "uncover", place, |ui| button.width(place.width()).clicked(ui)) {
                    *uncovered = Some(self.at);
                    ui.ctx().request_repaint();
                }
            }
        }
        // Whichever shape of card comes out larger.
        let is_tall = (room.size() / paint::pos(card::TALL).to_vec2()).min_elem() > room.width() / card::WIDE.x * 0.9;
        let format = if is_tall { Format::Tall } else { Format::Wide };
        let (face, text) = match (paper.challenge, paper.shown) {
            (Some(id), _) => {
                let action = paper.deck.action(id);
                (card::action(lang, &action, grid, format), action.text.get(lang).to_owned())
            }
            (None, Some(index)) => {
                let objective = &paper.deck.objectives[index];
                (card::objective(lang, objective, grid, format), objective.text.get(lang).to_owned())
            }
            (None, None) => return,
        };
        widgets::describe(ui, "card", paint::fitted(ui.painter(), &face, room), &text);
    }

    fn verdict(&self, ui: &mut Ui, cx: &mut Cx) {
        let buttons = [
            Button::plain(t!(cx.lang, "ruling-refuse")).icon(Icon::Close),
            Button::primary(t!(cx.lang, "ruling-accept")).icon(Icon::Check),
        ];
        let ([no, yes], (game, step)) = (side_by_side(ui, buttons), self.at);
        let act =
            if self.paper.challenge.is_some() { Act::Challenge { met: yes } } else { Act::Ruling { accepted: yes } };
        if (no || yes)
            && let Err(refusal) = cx.session.command(game, Actor::Teacher, step, Command::Play(game::Act::Squares(act)))
        {
            cx.problem(table_refusal(refusal));
        }
    }
}

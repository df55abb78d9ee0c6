//! Squares at the table: what a touch on the paper means at each point of a turn.

use egui::Ui;

use super::{cards::Cards, layout::Layout, scores, turn::Turn};
use crate::{
    base::Lang,
    figure::{Area, Colour, Figure, Pen, Type, Xy, dots::Dots, palette, xy},
    game::{
        self, Refusal,
        squares::{Act, Action, Event, Illegal, Position},
    },
    i18n::t,
    table::{Command, Paper, Task, View},
    ui::{
        Cx,
        board::{self, DotBoard, Picking},
        paint,
        watch::{
            banner::Banner,
            squares::{Tool, banner},
        },
        widgets::{self, Button, Icon},
    },
};

const FLOAT_SECONDS: f64 = 2.2;

#[derive(Default)]
pub(super) struct SquaresTable {
    board: DotBoard,
    cards: Cards,
    /// The player has chosen to claim, though a stroke or the card's choice is still open.
    wants_to_claim: bool,
    /// How many acts and entries have been seen.
    seen: Option<(usize, usize)>,
    /// The first of the entries whose points are floating up, and since when.
    floating: Option<(usize, f64)>,
    picked_out: scores::PickedOut,
}

impl SquaresTable {
    fn tool(&self, view: &View, position: &Position) -> Tool {
        Tool::of(view.task, position, self.wants_to_claim)
    }

    pub(super) fn banner(&self, lang: Lang, view: &View, position: &Position) -> Banner {
        banner(lang, view, position, self.tool(view, position), !self.board.picked().is_empty())
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, layout: &Layout, turn: &mut Turn<'_>, paper: &Paper) {
        let position = &paper.position;
        self.notice_changes(ui, turn.game, position);
        let dots = board::draw_paper(ui, layout.board, position);
        let tool = self.tool(turn.game, position);
        let choices = if matches!(tool, Tool::Choose(Action::Erase | Action::Swap)) {
            position.legal_choices()
        } else {
            Vec::new()
        };
        paint::sketch(ui.painter(), |figure| {
            choices.iter().for_each(|&choice| draw_act(figure, dots, choice, palette::GOLD));
            self.picked_out.draw(figure, dots, position);
            if let Some(game::Act::Squares(advised)) = turn.advice.first() {
                draw_act(figure, dots, *advised, palette::PLUM);
            }
        });
        let gesture = self.pick(ui, cx.lang, dots, position, tool, &choices);
        turn.play(gesture.map(|asked| asked.map(game::Act::Squares).map_err(Refusal::Squares)));
        self.float_points(ui, cx, dots, position);

        widgets::region(ui, "cards", layout.cards, |ui| self.cards.show(ui, cx, turn, paper));
        widgets::region(ui, "scores", layout.scores, |ui| {
            scores::show(ui, cx, turn.game, position, &mut self.picked_out)
        });
    }

    fn notice_changes(&mut self, ui: &Ui, view: &View, position: &Position) {
        let now = (view.acts, position.ledger.len());
        let Some((acts, entries)) = self.seen.replace(now).filter(|&before| before != now) else { return };
        self.board.clear();
        self.wants_to_claim = false;
        self.picked_out = scores::PickedOut::default();
        if acts < now.0 && entries < now.1 {
            self.floating = Some((entries, ui.input(|input| input.time)));
            self.cards.present(&position.ledger[entries..]);
        }
    }

    fn pick(
        &mut self,
        ui: &Ui,
        lang: Lang,
        dots: Dots,
        position: &Position,
        tool: Tool,
        choices: &[Act],
    ) -> Option<Result<Act, Illegal>> {
        let segment = |a, b| match tool {
            Tool::Choose(Action::Block) => Act::Block(a, b),
            Tool::Choose(_) => Act::Erase(a, b),
            _ => Act::Stroke(a, b),
        };
        let count = match tool {
            Tool::Claim => 4,
            Tool::Choose(Action::Swap) => 1,
            _ => 2,
        };
        let colour =
            if tool == Tool::Choose(Action::Block) { palette::DANGER } else { palette::seat(position.turn.seat) };
        // Under `force` the preview must not give the square away.
        let allows = |a, b| matches!(position.check(segment(a, b)), Ok(()) | Err(Illegal::MustComplete));
        let picked = self.board.show(
            ui,
            lang,
            dots,
            (tool != Tool::Nothing).then_some(Picking { count, colour, allows: &allows }),
        );
        let nearest = |to: Xy| {
            choices.iter().map(|&choice| (choice, distance(dots, choice, to))).min_by(|a, b| a.1.total_cmp(&b.1))
        };
        match (picked.as_deref(), self.board.tapped) {
            (Some(&[a, b]), _) => Some(Ok(segment(a, b))),
            (Some(&[a, b, c, d]), _) => Some(Ok(Act::Claim([a, b, c, d]))),
            // By keyboard, a corner stands for a square; of several, the one above and to the right.
            (Some(&[corner]), tapped) => {
                let square = nearest(tapped.unwrap_or(dots.at(corner) + xy(1.0, -1.0)));
                Some(square.filter(|&(_, distance)| distance < 0.75).map(|(swap, _)| swap).ok_or(Illegal::NotARivals))
            }
            // A child who is asked to erase a line touches the line, not its ends.
            (_, Some(tapped)) if (dots.at(dots.nearest(tapped)) - tapped).length() > dots.pitch * 0.22 => {
                nearest(tapped).filter(|&(_, distance)| distance < 0.14).map(|(erase, _)| Ok(erase))
            }
            _ => None,
        }
    }

    fn float_points(&mut self, ui: &Ui, cx: &Cx, dots: Dots, position: &Position) {
        let Some((first, since)) = self.floating else { return };
        let progress = cx.progress(ui, since, FLOAT_SECONDS);
        let mut painter = ui.painter().clone();
        painter.set_opacity(((1.0 - progress) * 4.0).min(1.0));
        let fresh = position.ledger.iter().skip(first).filter(|_| progress < 1.0);
        let gained = fresh.filter_map(|entry| match entry.event {
            Event::Closed(square) | Event::Took(square) => Some((dots.grid.square(square), entry.seat)),
            _ => None,
        });
        let (gained, style): (Vec<_>, _) = (gained.take(8).collect(), Type::bold(26.0).centred());
        paint::sketch(&painter, |figure| {
            for (square, seat) in &gained {
                let flash = palette::seat(*seat).faded(0.35 * (1.0 - progress) / gained.len() as f32);
                figure.polygon(square.corners.map(|corner| dots.at(corner)), flash, Pen::NONE);
            }
            let mut labels: Vec<Area> = Vec::new();
            for (square, _) in &gained {
                let words = board::sum(cx.lang, square, position.rules);
                let mut label = Area::around(
                    dots.centre_of(square) - xy(0.0, 46.0 * progress.sqrt()),
                    xy(style.width(&words) + 26.0, 40.0),
                );
                while labels.iter().any(|other| other.overlaps(label)) {
                    label = label.shift(xy(0.0, 42.0));
                }
                labels.push(label);
                figure.rect(label, 20.0, palette::GOLD, palette::WHITE.pen(2.5));
                figure.label(label.centre(), words, style);
            }
        });
    }

    /// From right to left.
    pub(super) fn buttons(&mut self, ui: &mut Ui, lang: Lang, turn: &mut Turn<'_>, paper: &Paper) {
        let (position, task) = (&paper.position, turn.game.task);
        let asked = match (position.turn.has_begun(), task) {
            (true, _) => Button::primary(t!(lang, "end-turn")).clicked(ui).then_some(Act::EndTurn),
            (false, Task::Pass) => Button::primary(t!(lang, "pass")).clicked(ui).then_some(Act::Pass),
            (false, _) => None,
        };
        turn.play(asked.map(|act| Ok(game::Act::Squares(act))));
        if position.can_claim()
            && task != Task::Claim
            && Button::plain(t!(lang, "claim")).selected(self.wants_to_claim).clicked(ui)
        {
            self.wants_to_claim ^= true;
            self.board.clear();
        }
        if position.turn.has_begun() && paper.may_hold_judged_card {
            let button = Button::plain(t!(lang, "show-card"));
            let has_room = ui.available_size_before_wrap().x > if turn.game.allows_hints { 230.0 } else { 170.0 };
            if if has_room { button } else { button.only(Icon::Cards) }.clicked(ui) {
                turn.send(Command::ShowCard);
            }
        }
    }
}

/// Points out what an act would touch.
fn draw_act(figure: &mut Figure, dots: Dots, act: Act, colour: Colour) {
    match act {
        Act::Erase(a, b) => figure.segment(dots.at(a), dots.at(b), colour.faded(0.55).pen(dots.ink() * 3.0)),
        Act::Stroke(a, b) | Act::Block(a, b) => figure.dashed(dots.at(a), dots.at(b), colour.pen(dots.ink() * 1.7)),
        Act::Claim(corners) | Act::Swap(corners) => dots.draw_square(figure, corners, colour),
        _ => {}
    }
}

/// From a place to the step or the middle of the square that a choice names, in pitches.
fn distance(dots: Dots, choice: Act, place: Xy) -> f32 {
    let closest = match choice {
        Act::Erase(a, b) => {
            let (along, to_place) = (dots.at(b) - dots.at(a), place - dots.at(a));
            dots.at(a).towards(
                dots.at(b),
                ((along.x * to_place.x + along.y * to_place.y) / along.length().powi(2)).clamp(0.0, 1.0),
            )
        }
        Act::Swap([a, _, c, _]) => dots.at(a).towards(dots.at(c), 0.5),
        _ => return f32::INFINITY,
    };
    (closest - place).length() / dots.pitch
}

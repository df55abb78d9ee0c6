//! Squares at the table: the paper, the cards and the trays, and what comes between the turns.

use std::sync::Arc;

use egui::{Sense, Ui};

use super::{
    cards::{self, Cards},
    floor::Floor,
    layout::Layout,
    look::{Look, Reason},
    ruling::{self, Ruling},
    scores::Scores,
    touch,
    turn::Turn,
};
use crate::{
    base::Lang,
    classroom::GameRef,
    figure::{Type, dots::Dots, palette, xy},
    game::{
        self, Refusal, Secrecy,
        squares::{Act, Event, Position},
    },
    i18n::{Headline, t},
    table::{Command, Paper, Task, View},
    ui::{
        Cx,
        board::{self, DotBoard},
        paint,
        theme::{S, TARGET},
        watch,
        widgets::{self, Button, Icon},
    },
};

const FLOAT_SECONDS: f64 = 1.8;

#[derive(Default)]
pub(super) struct SquaresTable {
    board: DotBoard,
    floor: Floor,
    cards: Cards,
    ruling: Ruling,
    scores: Scores,
    dialog: Option<Dialog>,
}

#[derive(Clone, Copy)]
enum Dialog {
    AllObjectives,
    ShowForSure,
}

impl SquaresTable {
    /// The view to show, which lags behind the table's while a claim is checked or an objective is shown.
    pub(super) fn follow(&mut self, ui: &Ui, cx: &mut Cx, at: GameRef, live: Arc<View>) -> Arc<View> {
        let Some(paper) = live.paper() else { return live };
        if self.floor.follow(ui, cx, &live, paper) {
            self.board.clear();
            self.scores.put_out();
        }
        cx.session.hold(at, self.floor.is_taken());
        self.floor.moment().map_or(live, |moment| moment.view.clone())
    }

    /// How many cards' height the column is to keep free.
    pub(super) fn card_rows(&self, view: &View) -> usize {
        if self.floor.moment().is_some() { 2 } else { view.paper().map_or(0, cards::count) }
    }

    /// Whether the deal, a moment or a look at a card has the banner.
    pub(super) fn has_floor(&self) -> bool {
        self.floor.is_taken() || self.floor.look().is_some()
    }

    /// Whether something other than the turn has the buttons.
    pub(super) fn is_busy(&self, view: &View) -> bool {
        self.has_floor() || view.paper().and_then(ruling::card).is_some()
    }

    pub(super) fn headline(&self, cx: &Cx, view: &View, paper: &Paper) -> Headline {
        match (self.floor.moment(), self.floor.look()) {
            (Some(moment), _) => moment.headline(cx.lang, paper),
            (_, Some(look)) => look.headline(cx, view, paper),
            (None, None) => {
                let headline = view.headline(cx.lang, self.board.picked().len());
                Headline { news: self.scores.lit_words(cx.lang, view, paper).unwrap_or(headline.news), ..headline }
            }
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, layout: &Layout, turn: &mut Turn<'_>, paper: &Paper) {
        let (view, reason) = (turn.game, self.floor.look().map(|look| look.reason));
        if reason != Some(Reason::Dealt) {
            self.paper(ui, cx, layout, turn, paper);
        }
        let fills_column = matches!(reason, Some(Reason::Drawn | Reason::Asked))
            || (ruling::card(paper).is_some() && !self.floor.is_taken());
        if reason == Some(Reason::Dealt) && layout.column.contains_rect(layout.scores) {
            self.scores.show(ui, cx, layout.column, turn, paper);
        } else if !(fills_column && layout.column.contains_rect(layout.scores)) {
            self.scores.show(ui, cx, layout.scores, turn, paper);
        }
        if let Some(moment) = self.floor.moment() {
            moment.panel(ui, cx.lang, layout.cards, paper, &mut self.cards.faces);
            let words = moment.button(cx.lang, self.floor.live.as_deref().unwrap_or(view));
            let button = if moment.waits() { Button::primary(words) } else { Button::plain(words) };
            if widgets::region(ui, "go on", layout.buttons, |ui| button.width(ui.available_width()).clicked(ui)) {
                self.floor.hurry(true);
                ui.ctx().request_repaint();
            }
        } else if let Some(look) = self.floor.look_mut() {
            if look.show(ui, cx, layout, turn, &mut self.cards.faces) {
                self.floor.end_look();
                ui.ctx().request_repaint();
            }
        } else if fills_column {
            self.ruling.show(ui, cx, layout, turn, paper, &mut self.cards.faces);
        } else if !view.status.is_over()
            && let Some(seat) = self.cards.show(ui, cx, layout.cards, view, paper)
        {
            match paper.secrecy {
                Secrecy::Open => self.dialog = Some(Dialog::AllObjectives),
                Secrecy::Peek | Secrecy::Numbered => self.floor.begin_look(Look::new(seat, Reason::Asked)),
            }
            ui.ctx().request_repaint();
        }
        let is_done = match self.dialog {
            Some(Dialog::AllObjectives) => self.cards.all_open(ui, cx.lang, view, paper),
            Some(Dialog::ShowForSure) => view.task != Task::EndTurn || ruling::ask_if_sure(ui, cx.lang, turn),
            None => false,
        };
        if is_done {
            self.dialog = None;
        }
    }

    fn paper(&mut self, ui: &mut Ui, cx: &mut Cx, layout: &Layout, turn: &mut Turn<'_>, paper: &Paper) {
        let position = &paper.position;
        let dots = board::draw_paper(ui, layout.board, position);
        if let Some(moment) = self.floor.moment() {
            // The board keeps its keyboard focus meanwhile.
            self.board.show(ui, cx.lang, dots, None);
            moment.draw(ui, cx, dots, paper);
            if ui.interact(layout.board, ui.scope_id().with("hurry"), Sense::CLICK).clicked() || self.board.entered {
                self.floor.hurry(self.board.entered);
                ui.ctx().request_repaint();
            }
        } else if self.floor.is_taken() {
            self.board.show(ui, cx.lang, dots, None);
        } else {
            paint::sketch(ui.painter(), |figure| self.scores.draw_lit(figure, dots));
            let gesture = touch::pick(&mut self.board, ui, cx.lang, dots, (turn.game, position), &turn.advice);
            turn.play(gesture.map(|asked| asked.map(game::Act::Squares).map_err(Refusal::Squares)));
            if self.board.tapped.is_some() || self.board.entered {
                self.scores.put_out();
            }
            watch::squares::hidden(ui, cx.lang, layout.board, turn.game);
        }
        self.float_points(ui, cx, dots, position);
    }

    /// Over the squares that were given with no claim.
    fn float_points(&self, ui: &Ui, cx: &Cx, dots: Dots, position: &Position) {
        let Some((first, since)) = self.floor.floating else { return };
        let progress = cx.progress(ui, since, FLOAT_SECONDS);
        if progress >= 1.0 {
            return;
        }
        let mut painter = ui.painter().clone();
        painter.set_opacity(((1.0 - progress) * 4.0).min(1.0));
        paint::sketch(&painter, |figure| {
            let mut places: Vec<_> = Vec::new();
            for entry in position.ledger.iter().skip(first).take(8) {
                let (Event::Closed(square) | Event::Took(square)) = entry.event else { continue };
                let centre = dots.centre_of(dots.grid.square(square));
                // Squares often share a centre.
                let beside = places.iter().filter(|&&place| place == centre).count() as f32;
                places.push(centre);
                let at = centre + xy(52.0 * beside, -46.0 * progress.sqrt());
                figure.circle(at, 26.0, palette::GOLD, palette::WHITE.pen(2.5));
                figure.label(at, format!("+{}", entry.points), Type::bold(26.0).centred());
            }
        });
    }

    /// From right to left.
    pub(super) fn buttons(&mut self, ui: &mut Ui, lang: Lang, turn: &mut Turn<'_>, paper: &Paper) {
        let view = turn.game;
        let onward = match view.task {
            Task::Pass => Some((Button::primary(t!(lang, "pass")), Command::Play(game::Act::Squares(Act::Pass)))),
            Task::Challenge => Some((Button::primary(t!(lang, "challenge-take")), Command::TakeChallenge)),
            Task::EndTurn => Some((Button::primary(t!(lang, "end-turn")), Command::Decline)),
            _ => None,
        };
        let decline = view.decline_words(lang);
        for (button, command) in onward.into_iter().chain(decline.map(|words| (Button::plain(words), Command::Decline)))
        {
            if button.clicked(ui) {
                turn.send(command);
            }
        }
        if let (Task::EndTurn, Some(seat)) = (view.task, view.viewer) {
            // Every player is offered the same button, so that it tells the others nothing.
            let is_in_private = !paper.lies_face_up && paper.secrecy == Secrecy::Peek;
            let words = if is_in_private { t!(lang, "my-card") } else { t!(lang, "show-card") };
            let (button, room) = (Button::plain(words), ui.available_size_before_wrap().x);
            let width = room - if view.allows_hints { TARGET + S } else { 0.0 };
            if !if width > 110.0 { button.width(width.min(170.0)) } else { button.only(Icon::Cards) }.clicked(ui) {
                return;
            }
            match paper.secrecy {
                _ if is_in_private => self.floor.begin_look(Look::new(seat, Reason::Asked)),
                Secrecy::Numbered => self.dialog = Some(Dialog::ShowForSure),
                Secrecy::Open | Secrecy::Peek => turn.send(Command::ShowCard),
            }
        }
    }

    /// Switches between the trays and the list of points.
    pub(super) fn ledger_button(&mut self, ui: &mut Ui, cx: &Cx, view: &View) {
        if view.paper().is_some() {
            self.scores.button(ui, cx.lang);
        }
    }
}

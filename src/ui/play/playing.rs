//! A game on the screen.

use std::sync::Arc;

use egui::{Key, Modifiers, Ui};

use super::{
    ending::Ending,
    layout::Layout,
    quixo::{self, QuixoTable},
    score_sheet, sounds,
    squares::SquaresTable,
    teacher::TeacherMenu,
    turn::Turn,
};
use crate::{
    classroom::{GameRef, TimerRef},
    i18n::{self, Message, msg, t},
    session::{Session, computer::Hint},
    table::{Actor, Board, Command, Refusal, Status, Task, Undo, View, Why},
    ui::{
        Cx, Screen,
        common::clock,
        route::{PlayRoute, Route},
        screen::Opened,
        watch::banner::Banner,
        widgets::{self, Button, Icon},
    },
};

pub(super) fn screen(cx: &mut Cx, at: GameRef) -> Opened {
    cx.session.put_on_screen(at)?;
    Ok(Box::new(Playing::new(at)))
}

struct Playing {
    at: GameRef,
    quixo: QuixoTable,
    squares: SquaresTable,
    ending: Ending,
    menu: TeacherMenu,
    /// The last refusal, and the step at which it came.
    refusal: Option<(Message, u64)>,
}

impl Playing {
    fn new(at: GameRef) -> Self {
        Self {
            at,
            quixo: QuixoTable::default(),
            squares: SquaresTable::default(),
            ending: Ending::default(),
            menu: TeacherMenu::default(),
            refusal: None,
        }
    }

    /// Another game may have been opened while this screen was covered.
    fn game(&self, cx: &mut Cx) -> Option<Arc<View>> {
        if cx.session.on_screen() != Some(self.at)
            && let Err(problem) = cx.session.put_on_screen(self.at)
        {
            cx.problem(problem);
        }
        cx.session.shared_view(self.at)
    }

    fn banner(&self, cx: &Cx, game: &View, hint: Option<&Hint>) -> Banner {
        let mut headline = match &game.board {
            Board::Quixo(_) => self.quixo.headline(cx.lang, game),
            Board::Squares(paper) => self.squares.headline(cx, game, paper),
        };
        let is_busy = self.squares.is_busy(game);
        if game.acts == 0 && game.to_play.is_some() && !is_busy && cx.session.is_rematch(self.at) {
            headline.news = game.rematch_news(cx.lang);
        }
        let mut banner = Banner::new(game, headline);
        match (&self.refusal, hint) {
            _ if self.squares.has_floor() => {}
            _ if game.is_paused => banner.advise(t!(cx.lang, "refused-paused")),
            (Some((why, step)), _) if *step == game.step => banner.refuse(why.text(cx.lang)),
            (_, Some(Hint::Thinking)) => banner.advise(t!(cx.lang, "hint-thinking")),
            (_, Some(Hint::Failed)) => banner.refuse(t!(cx.lang, "hint-failed")),
            (_, Some(Hint::Nudge(nudge) | Hint::Acts(nudge, _))) => banner.advise(nudge.text(cx.lang)),
            (_, None) => {}
        }
        banner
    }

    /// The buttons of the turn, from right to left.
    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx, turn: &mut Turn<'_>, hint: Option<&Hint>) {
        let game = turn.game;
        if cx.session.has_computer_failed(self.at) && Button::primary(t!(cx.lang, "computer-retry")).clicked(ui) {
            cx.session.retry_computer(self.at);
        }
        let (Some(seat), false) = (game.viewer, game.task == Task::Wait) else { return };
        match &game.board {
            Board::Quixo(_) => quixo::buttons(ui, cx.lang, turn),
            Board::Squares(paper) => self.squares.buttons(ui, cx.lang, turn, paper),
        }
        if game.allows_hints {
            let words = if matches!(hint, Some(Hint::Nudge(_) | Hint::Acts(..))) {
                t!(cx.lang, "hint-show")
            } else {
                t!(cx.lang, "hint-ask")
            };
            let button = Button::plain(words).enabled(matches!(hint, None | Some(Hint::Failed | Hint::Nudge(_))));
            let is_tight = ui.available_size_before_wrap().x < 200.0;
            if if is_tight { button.only(Icon::Bulb) } else { button.icon(Icon::Bulb) }.clicked(ui) {
                let answer = cx.session.ask_hint(self.at, seat, game.step);
                self.note(answer, game);
            }
        }
    }

    fn note<T>(&mut self, answer: Result<T, Refusal>, game: &View) {
        self.refusal = answer.err().map(|refusal| (i18n::table_refusal(refusal), game.step));
    }

    fn undo(&mut self, cx: &mut Cx, game: &View) {
        let (at, step) = (self.at, game.step);
        match game.undo {
            Undo::Nobody => {}
            Undo::Seat(seat) => self.note(cx.session.command(at, Actor::Seat(seat), step, Command::Undo), game),
            Undo::Teacher => {
                let question = if game.status.is_over() { msg!("undo-result") } else { msg!("undo-past-card") };
                // Alone against the computer, the only result at stake is the player's own.
                let is_alone = game.players.iter().filter(|player| player.computer.is_none()).count() == 1;
                let answer =
                    if is_alone && game.status.is_over() { msg!("undo-anyway") } else { msg!("undo-as-teacher") };
                cx.confirm(question, answer, move |cx| {
                    // The computer may have replied while the question was being read.
                    let step = cx.session.view(at, None).map_or(step, |view| view.step);
                    if let Err(refusal) = cx.session.command(at, Actor::Teacher, step, Command::Undo) {
                        cx.problem(i18n::table_refusal(refusal));
                    }
                });
            }
        }
    }
}

impl Screen for Playing {
    fn title(&self, cx: &Cx) -> String {
        cx.session.view(self.at, None).map(|game| i18n::game_name(game.spec.kind()).text(cx.lang)).unwrap_or_default()
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn timer(&self) -> Option<TimerRef> {
        Some(self.at.timer())
    }

    fn close(&mut self, session: &mut Session) {
        session.take_off_screen(self.at);
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(game) = self.game(cx) else { return };
        match game.status {
            Status::Dealt | Status::Playing | Status::Over(Why::Unplayed) => self.menu.button(ui, cx, &game),
            Status::Over(_) => score_sheet::button(ui, cx, &[self.at]),
        }
        sounds::switch(ui, cx);
        if !cx.is_locked() && Button::quiet(t!(cx.lang, "rules")).icon(Icon::Book).clicked(ui) {
            cx.open(Route::Play(PlayRoute::Rules(game.spec.clone())));
        }
        let by_key = ui.memory(|memory| memory.top_modal_layer().is_none())
            && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Z));
        let may_undo = match game.undo {
            Undo::Nobody => false,
            Undo::Seat(_) => true,
            Undo::Teacher => !cx.is_locked(),
        };
        if Button::quiet(t!(cx.lang, "undo")).icon(Icon::Undo).enabled(may_undo).clicked(ui) || by_key {
            self.undo(cx, &game);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(game) = self.game(cx) else { return cx.back() };
        let game = self.squares.follow(ui, cx, self.at, game);
        let hint = game.viewer.and_then(|seat| cx.session.hint(self.at, seat));
        let advice = if let Some(Hint::Acts(_, acts)) = &hint { acts.clone() } else { Vec::new() };
        let wins = if cx.session.is_rematch(self.at) { cx.session.wins(self.at) } else { Vec::new() };
        let turn = &mut Turn { at: self.at, game: &game, wins, advice, asked: None };
        let timer = cx.session.timer(self.at.timer());
        let layout =
            Layout::new(ui.available_rect_before_wrap(), &game, timer.is_some(), self.squares.card_rows(&game));
        widgets::set_toast_place(ui, layout.toast);

        match &game.board {
            Board::Quixo(quixo) => self.quixo.show(ui, cx, &layout, turn, quixo),
            Board::Squares(paper) => self.squares.show(ui, cx, &layout, turn, paper),
        }
        if game.to_play.is_some() && !self.squares.is_busy(&game) {
            widgets::region(ui, "buttons", layout.buttons, |ui| {
                ui.horizontal(|ui| {
                    self.squares.ledger_button(ui, cx, &game);
                    widgets::actions(ui, |ui| self.buttons(ui, cx, turn, hint.as_ref()));
                })
            });
        }
        self.ending.show(ui, cx, &layout, turn, |ui, cx| self.squares.ledger_button(ui, cx, &game));
        self.banner(cx, &game, hint.as_ref()).show(ui, layout.banner);
        clock::strip(ui, cx, layout.timer, self.at.timer());
        self.menu.show(ui, cx, turn);

        let Some(asked) = turn.asked else { return };
        self.note(asked.and_then(|(actor, command)| cx.session.command(self.at, actor, game.step, command)), &game);
        ui.ctx().request_repaint();
    }
}

//! A game on the screen.

use std::time::Duration;

use egui::{Key, Modifiers, Ui};

use super::{
    ending::Ending,
    layout::Layout,
    quixo::{self, QuixoTable},
    squares::SquaresTable,
    teacher::TeacherMenu,
    turn::Turn,
};
use crate::{
    classroom::{Timer, TimerAct},
    game::Play,
    i18n::{self, Message, msg, t},
    session::{GameRef, LiveGame, Session, TimerRef, Undo, computer::Hint},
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
    cx.session.open_game(at)?;
    Ok(Box::new(Playing::new(at)))
}

struct Playing {
    at: GameRef,
    quixo: QuixoTable,
    squares: SquaresTable,
    ending: Ending,
    menu: TeacherMenu,
    /// The last refusal, and how many acts there had been.
    refusal: Option<(Message, usize)>,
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

    /// The game may have been corrected, or another opened, while this screen was covered.
    fn game(&self, cx: &mut Cx) -> Option<std::sync::Arc<LiveGame>> {
        if cx.session.live().is_none_or(|game| game.at != self.at) {
            cx.session.open_game(self.at).ok()?;
        }
        cx.session.live()
    }

    fn banner(&self, cx: &Cx, game: &LiveGame, hint: Option<&Hint>) -> Banner {
        let mut banner = match game.play() {
            Play::Quixo(quixo) => self.quixo.banner(cx.lang, game, quixo),
            Play::Squares(squares) => self.squares.banner(cx.lang, game, squares.position()),
        };
        let is_paused = cx.session.timer(self.at.timer()).is_some_and(Timer::is_paused)
            && game.play().seat().is_some()
            && hint.is_none();
        match (&self.refusal, hint) {
            (Some((why, acts)), _) if *acts == game.acts() => banner.refuse(why.text(cx.lang)),
            _ if is_paused => banner.advise(t!(cx.lang, "timer-paused")),
            (_, Some(Hint::Thinking)) => banner.advise(t!(cx.lang, "hint-thinking")),
            (_, Some(Hint::Nudge(nudge) | Hint::Acts(nudge, _))) => banner.advise(nudge.text(cx.lang)),
            _ => {}
        }
        banner
    }

    /// The buttons of the turn, from right to left.
    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx, turn: &mut Turn<'_>, hint: Option<&Hint>) {
        if turn.game.human_to_play().is_none() {
            return;
        }
        match turn.game.play() {
            Play::Quixo(quixo) => quixo::buttons(ui, cx.lang, turn, quixo),
            Play::Squares(squares) => self.squares.buttons(ui, cx.lang, turn, squares.position()),
        }
        if turn.game.plan.hints {
            let words = if matches!(hint, Some(Hint::Nudge(_) | Hint::Acts(..))) {
                t!(cx.lang, "hint-show")
            } else {
                t!(cx.lang, "hint-ask")
            };
            let button = Button::plain(words).enabled(matches!(hint, None | Some(Hint::Nudge(_))));
            if if ui.available_size_before_wrap().x < 200.0 { button.only(Icon::Bulb) } else { button.icon(Icon::Bulb) }
                .clicked(ui)
            {
                self.refusal = None;
                cx.session.ask_hint(cx.wake);
            }
        }
    }
}

impl Screen for Playing {
    fn title(&self, cx: &Cx) -> String {
        cx.session.live().map(|game| i18n::game_name(game.plan.spec.kind()).text(cx.lang)).unwrap_or_default()
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn timer(&self) -> Option<TimerRef> {
        Some(self.at.timer())
    }

    fn close(&mut self, session: &mut Session) {
        session.close_game(self.at);
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(game) = self.game(cx) else { return };
        self.menu.button(ui, cx, &game);
        if Button::quiet(t!(cx.lang, "rules")).icon(Icon::Book).clicked(ui) {
            cx.open(Route::Play(PlayRoute::Rules(game.plan.spec.clone())));
        }
        let by_key = ui.memory(|memory| memory.top_modal_layer().is_none())
            && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Z));
        if Button::quiet(t!(cx.lang, "undo")).icon(Icon::Undo).enabled(game.undo() != Undo::Nothing).clicked(ui)
            || by_key
        {
            self.refusal = None;
            match game.undo() {
                Undo::Nothing => {}
                // With no time left to play it again, the result would be gone for good.
                _ if game.play().seat().is_none()
                    && cx.session.timer(self.at.timer()).is_some_and(Timer::has_ended) =>
                {
                    cx.confirm(msg!("undo-result"), msg!("undo-as-teacher"), |cx| cx.session.undo());
                }
                Undo::Free => cx.session.undo(),
                Undo::PastACard => cx.confirm(msg!("undo-past-card"), msg!("undo-as-teacher"), |cx| cx.session.undo()),
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        // The computer waits while a dialog is being read.
        if ui.memory(|memory| memory.top_modal_layer().is_none())
            && let Some(delay) = cx.session.drive_computer(cx.wake)
        {
            ui.ctx().request_repaint_after(Duration::from_millis(delay + 20));
        }
        let Some(game) = self.game(cx) else { return cx.back() };
        let hint = cx.session.hint();
        let advice = if let Some(Hint::Acts(_, acts)) = &hint { acts.clone() } else { Vec::new() };
        let turn = &mut Turn { game: &game, advice, asked: None };
        let timer = cx.session.timer(self.at.timer());
        let layout = Layout::new(ui.available_rect_before_wrap(), &game, timer.is_some());

        match game.play() {
            Play::Quixo(quixo) => self.quixo.show(ui, cx, &layout, turn, quixo),
            Play::Squares(squares) => self.squares.show(ui, cx, &layout, turn, squares),
        }
        if game.play().seat().is_some() {
            widgets::region(ui, "buttons", layout.buttons, |ui| {
                widgets::actions(ui, |ui| self.buttons(ui, cx, turn, hint.as_ref()))
            });
        }
        self.ending.show(ui, cx, &layout, &game);
        self.banner(cx, &game, hint.as_ref()).show(ui, layout.banner);
        clock::strip(ui, cx, layout.timer, self.at.timer());
        self.menu.show(ui, cx, turn);

        let Some(asked) = turn.asked else { return };
        // Playing on is the plainest way of saying that a loose game's pause is over.
        if asked.is_ok() && matches!(self.at, GameRef::Loose(_)) {
            cx.session.timer_act(self.at.timer(), TimerAct::Start);
        }
        self.refusal =
            asked.and_then(|act| cx.session.act(act)).err().map(|refusal| (i18n::refusal(refusal), game.acts()));
        ui.ctx().request_repaint();
    }
}

//! The move at which a game of Quixo turned. The pupils try a move there before they are shown a better one.

use egui::{Rect, Ui};

use crate::{
    base::Lang,
    bot::review::{TurningPoint, turning_point},
    game::{
        GameKind, Refusal,
        quixo::{Game, Illegal, Move},
    },
    i18n::{self, Message, review, t},
    table::View,
    ui::{
        Cx, Screen,
        board::{CubeBoard, Cubes},
        common::stage::{self, Mood, Stage},
        learn::thinking::Thinking,
        route::{LearnRoute, Route},
        widgets::{self, Button, Icon, Tone},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Shown {
    /// The board takes a move here.
    Question,
    Tried(Move),
    Played,
    Better,
}

struct Review {
    view: View,
    game: Game,
    point: Thinking<Option<TurningPoint>>,
    /// How the last move that was tried compares with the best.
    trial: Option<Thinking<Option<TurningPoint>>>,
    /// The pupils have answered, or given up, so the rest may be shown.
    is_told: bool,
    shown: Shown,
    refusal: Option<Illegal>,
    board: CubeBoard,
}

pub(super) fn screen(cx: &Cx, view: &View, game: &Game) -> Box<dyn Screen> {
    let copy = game.clone();
    Box::new(Review {
        view: view.clone(),
        game: game.clone(),
        point: Thinking::start(cx.wake, move |job| turning_point(&copy, job)),
        trial: None,
        is_told: false,
        shown: Shown::Question,
        refusal: None,
        board: CubeBoard::default(),
    })
}

impl Review {
    fn say(&self, ui: &Ui, lang: Lang, rect: Rect, point: &TurningPoint, trial: Option<TurningPoint>) {
        let name = self.view.name(lang, point.seat);
        let worded = |mood, (title, text): (Message, Message)| (mood, title.text(lang), text.text(lang));
        let (mood, title, text) = match (self.shown, trial) {
            (Shown::Question, _) if let Some(why) = self.refusal => {
                (Mood::Oops, t!(lang, "learn-not-allowed"), i18n::refusal(Refusal::Quixo(why)).text(lang))
            }
            (Shown::Question, _) => (
                Mood::Seat(point.seat % 2),
                t!(lang, "review-turned", number = point.index + 1),
                t!(lang, "review-question", name = name) + " " + &t!(lang, "review-try"),
            ),
            (Shown::Tried(_), None) => (Mood::Task, t!(lang, "hint-thinking"), String::new()),
            (Shown::Tried(_), Some(trial)) => {
                let (is_good, words) = review::tried(&self.game, point, &trial);
                worded(if is_good { Mood::Good } else { Mood::Oops }, words)
            }
            (Shown::Played, _) => worded(Mood::Oops, review::played(point)),
            (Shown::Better, _) => worded(Mood::Good, review::better(point)),
        };
        stage::speech(ui, "review", rect, mood, &title, &text);
    }

    fn try_move(&mut self, cx: &Cx, point: TurningPoint, tried: Move) {
        let game = self.game.clone();
        self.trial = Some(Thinking::start(cx.wake, move |job| point.trying(&game, tried, job)));
        (self.shown, self.is_told) = (Shown::Tried(tried), true);
    }
}

impl Screen for Review {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "review-of", game = i18n::game_name(GameKind::Quixo))
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, mut stage, result) = (cx.lang, Stage::new(ui), self.point.result().copied());
        let before = result.flatten().map_or(*self.game.position(), |point| self.game.positions()[point.index]);
        let last = result.flatten().and_then(|point| match self.shown {
            Shown::Question => None,
            Shown::Tried(tried) => Some(tried),
            Shown::Played => Some(point.played),
            Shown::Better => Some(point.better),
        });
        let (position, takes_moves) = (last.map_or(before, |played| before.after(played)), last.is_none());
        let takes_moves = takes_moves && result.flatten().is_some();
        let asked =
            self.board.show(ui, cx, stage.board, Cubes { position: &position, last, advice: last, takes_moves });
        if self.board.has_lifted() {
            self.refusal = None;
        }
        if (self.is_told || result == Some(None))
            && stage.main_button(ui, Button::primary(t!(lang, "review-discuss")).icon(Icon::Pencil))
        {
            cx.open(Route::Learn(LearnRoute::QuixoEditor(before)));
        }
        let point = match result {
            Some(Some(point)) => point,
            Some(None) => {
                let (title, text) = (t!(lang, "review-no-turn"), t!(lang, "review-no-turn-text"));
                return stage::speech(ui, "review", stage.top(260.0), Mood::Good, &title, &text);
            }
            None => return stage::speech(ui, "review", stage.top(70.0), Mood::Task, &t!(lang, "hint-thinking"), ""),
        };
        if let Some(asked) = asked {
            self.refusal = asked.map(|tried| self.try_move(cx, point, tried)).err();
            ui.ctx().request_repaint();
        }
        if self.is_told {
            let views = [
                (Shown::Question, t!(lang, "review-again")),
                (Shown::Played, t!(lang, "review-played")),
                (Shown::Better, t!(lang, "review-better")),
            ];
            stage.tabs(ui, &mut self.shown, views);
        } else if stage.buttons(ui, [Button::plain(t!(lang, "review-tell")).icon(Icon::Bulb)])[0] {
            (self.shown, self.is_told) = (Shown::Better, true);
        }
        let trial = self.trial.as_mut().and_then(|trial| *trial.result()?);
        self.say(ui, lang, stage.top((stage.column.height() - 110.0).min(280.0)), &point, trial);
        let judged = match self.shown {
            Shown::Question => None,
            Shown::Tried(_) => trial,
            Shown::Played | Shown::Better => Some(point),
        };
        let (tone, proof) = match judged.map(|point| point.is_proven()) {
            Some(true) => (Tone::Good, t!(lang, "review-proven")),
            Some(false) => (Tone::Info, t!(lang, "review-not-proven")),
            None => return,
        };
        widgets::region(ui, "proof", stage.column, |ui| widgets::notice(ui, tone, &proof));
    }
}

//! The move at which a game of Quixo turned, beside the move that was better.

use egui::{Rect, Ui};

use crate::{
    base::Lang,
    bot::{
        quixo::Outcome,
        review::{TurningPoint, turning_point},
    },
    game::{GameKind, quixo::Game},
    i18n::{self, Message, msg, t},
    table::View,
    ui::{
        Cx, Screen,
        board::{self, CubeBoard, Cubes},
        common::stage::{self, Mood, Stage},
        learn::thinking::Thinking,
        route::{LearnRoute, Route},
        widgets::{self, Button, Icon, Tone},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Before,
    Played,
    Better,
}

struct Review {
    view: View,
    game: Game,
    point: Thinking<Option<TurningPoint>>,
    shown: Shown,
    board: CubeBoard,
}

pub(super) fn screen(cx: &Cx, view: &View, game: &Game) -> Box<dyn Screen> {
    let copy = game.clone();
    let point = Thinking::start(cx.wake, move |job| turning_point(&copy, job));
    Box::new(Review {
        view: view.clone(),
        game: game.clone(),
        point,
        shown: Shown::Before,
        board: CubeBoard::default(),
    })
}

fn prospect(outcome: Option<Outcome>) -> Message {
    match outcome {
        Some(Outcome::Win(plies)) => msg!("review-wins", moves = plies.div_ceil(2)),
        Some(Outcome::Draw) => msg!("review-draws"),
        Some(Outcome::Loss(_)) => msg!("review-loses"),
        None => msg!("review-unknown"),
    }
}

impl Review {
    fn say(&self, ui: &Ui, lang: Lang, rect: Rect, point: &TurningPoint) {
        let (name, words) = (self.view.name(lang, point.seat), |played| board::move_words(lang, played));
        let (mood, title, text) = match self.shown {
            Shown::Before => (
                Mood::Seat(point.seat % 2),
                t!(lang, "review-turned", number = point.index + 1),
                t!(lang, "review-question", name = name),
            ),
            Shown::Played => (
                Mood::Oops,
                t!(lang, "review-played-title", played = words(point.played)),
                prospect(point.after_played).text(lang),
            ),
            Shown::Better => (
                Mood::Good,
                t!(lang, "review-better-title", played = words(point.better)),
                prospect(point.after_better).text(lang),
            ),
        };
        stage::speech(ui, "review", rect, mood, &title, &text);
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
            Shown::Before => None,
            Shown::Played => Some(point.played),
            Shown::Better => Some(point.better),
        });
        let position = last.map_or(before, |played| before.after(played));
        self.board.show(ui, cx, stage.board, Cubes { position: &position, last, advice: last, takes_moves: false });
        if stage.main_button(ui, Button::primary(t!(lang, "review-discuss")).icon(Icon::Pencil)) {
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
        let views = [
            (Shown::Before, t!(lang, "review-before")),
            (Shown::Played, t!(lang, "review-played")),
            (Shown::Better, t!(lang, "review-better")),
        ];
        stage.tabs(ui, &mut self.shown, views);
        let (tone, proof) = if point.is_proven() {
            (Tone::Good, t!(lang, "review-proven"))
        } else {
            (Tone::Info, t!(lang, "review-not-proven"))
        };
        let words = stage.top((stage.column.height() - 110.0).min(280.0));
        widgets::region(ui, "proof", stage.column, |ui| widgets::notice(ui, tone, &proof));
        self.say(ui, lang, words, &point);
    }
}

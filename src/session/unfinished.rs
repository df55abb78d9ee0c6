//! What was under way when the app was last closed, so that one click goes on with it.

use super::Session;
use crate::{
    classroom::{GameRef, LooseGame, Timer, TimerRef},
    i18n::{Message, game_name, msg},
};

pub(crate) struct Unfinished {
    pub(crate) title: Message,
    pub(crate) timer: TimerRef,
    /// The game to put back on the screen.
    pub(crate) game: Option<GameRef>,
}

impl Session {
    /// At most one round, one loose game and the timer that runs alone.
    pub(crate) fn unfinished(&self) -> Vec<Unfinished> {
        let is_under_way = self.settings().timer.is_under_way();
        let alone = is_under_way.then(|| Unfinished { title: msg!("timer"), timer: TimerRef::Alone, game: None });
        [self.unfinished_round(), self.unfinished_game(), alone].into_iter().flatten().collect()
    }

    fn unfinished_game(&self) -> Option<Unfinished> {
        let last = self
            .settings()
            .game
            .and_then(|at| if let GameRef::Loose(id) = at { self.loose_games.get(id) } else { None });
        let is_unplayed_and_over =
            |game: &LooseGame| game.record.is_unplayed() && game.timer.is_some_and(Timer::has_ended);
        let game = last.filter(|game| game.record.summary.is_none() && !is_unplayed_and_over(game))?;
        let title = msg!("unfinished-game", game = game_name(game.plan.spec.kind()));
        Some(Unfinished { title, timer: TimerRef::Game(game.id), game: Some(GameRef::Loose(game.id)) })
    }

    /// The last round of the latest lesson, while its time runs, or today while results are missing.
    /// A lesson dated in the future, by a wrong clock, comes after all others.
    fn unfinished_round(&self) -> Option<Unfinished> {
        let class = self.settings().class;
        let lesson = self
            .lessons
            .all()
            .iter()
            .filter(|lesson| !lesson.rounds.is_empty())
            .max_by_key(|lesson| (lesson.date <= self.today(), lesson.date, Some(lesson.class) == class))?;
        let round = lesson.rounds.last()?;
        let awaits_results = round.tables.iter().any(|table| !table.has_result());
        if !awaits_results || !(round.timer.is_under_way() || lesson.date == self.today()) {
            return None;
        }
        let timer = TimerRef::Round { lesson: lesson.id, round: round.id };
        let is_open = |game: &GameRef| {
            game.timer() == timer
                && self.stored_game(*game).is_some_and(|(_, record)| {
                    record.summary.is_none() && !(record.is_unplayed() && round.timer.has_ended())
                })
        };
        let title = msg!(
            "unfinished-round",
            class = &self.classes.get(lesson.class)?.name,
            round = lesson.rounds.len(),
            game = game_name(round.plan.spec.kind())
        );
        Some(Unfinished { title, timer, game: self.settings().game.filter(is_open) })
    }
}

//! Games outside a class, and which game of any kind is on the laptop's screen.

use std::{path::Path, sync::Arc};

use super::Session;
use crate::{
    base::Id,
    classroom::{GameRef, LooseGame, Plan, Side, Timer, TimerAct, TimerRef, TimerState},
    documents::read_limited,
    game::{GameKind, Record},
    i18n::{Message, msg, obstacle},
    store::Stored,
    table::Player,
};

impl Session {
    pub(crate) fn loose_games(&self) -> &[Arc<LooseGame>] {
        self.loose_games.all()
    }

    /// The latest game of this kind, with today's cards, as the start of the next one's set-up.
    pub(crate) fn last_loose_game(&self, kind: GameKind) -> Option<LooseGame> {
        let games = self.loose_games().iter().filter(|game| game.plan.spec.kind() == kind);
        let last = LooseGame::clone(games.max_by_key(|game| game.started)?);
        Some(LooseGame { plan: self.renewed(&last.plan), ..last })
    }

    /// Deals a game outside any class. With `timed`, its timer starts at once.
    pub(crate) fn start_loose_game(
        &mut self,
        plan: Plan,
        players: Vec<Player>,
        timed: bool,
    ) -> Result<GameRef, Message> {
        let (plan, with_judged) = (self.settled(plan), players.iter().all(|player| player.computer.is_none()));
        plan.check_table(players.len(), with_judged).map_err(obstacle)?;
        let record = Record::new(&plan.spec, players.len(), with_judged, &mut self.random);
        let mut timer = Timer::new(plan.minutes);
        timer.apply(TimerAct::Start, self.now);
        let id = Id::fresh();
        self.loose_games.put(LooseGame {
            id,
            started: self.now,
            plan,
            players,
            timer: timed.then_some(timer),
            record,
            earlier_wins: Vec::new(),
        });
        self.open_table(GameRef::Loose(id))?;
        Ok(GameRef::Loose(id))
    }

    /// A table that is one of several belongs to its round, and waits for the next.
    pub(crate) fn allows_rematch(&self, at: GameRef) -> bool {
        !self.is_whole_round(at.timer())
    }

    /// The same game again, with the next side starting.
    pub(crate) fn rematch(&mut self, at: GameRef) -> Result<GameRef, Message> {
        self.refuse_if_locked()?;
        let gone = || msg!("game-unreadable");
        let plan = self.renewed(&self.plan_of(at).ok_or_else(gone)?);
        let timed = self.timer(at.timer()).is_some_and(|timer| timer.state() != TimerState::Ready);
        match at {
            GameRef::Loose(id) => {
                let mut players = self.loose_games.get(id).ok_or_else(gone)?.players.clone();
                let mut wins = self.wins(at);
                players.rotate_left(1);
                wins.rotate_left(1);
                let next = self.start_loose_game(plan, players, timed)?;
                if let GameRef::Loose(id) = next {
                    self.loose_games.edit(id, |game| game.earlier_wins = wins);
                }
                Ok(next)
            }
            GameRef::Table { lesson, round, table } => {
                let lesson = self.lessons.get(lesson).ok_or_else(gone)?;
                let mut sides =
                    lesson.round(round).and_then(|round| round.table(table)).ok_or_else(gone)?.sides.clone();
                sides.rotate_left(1);
                self.start_class_game(lesson.class, plan, sides, timed)
            }
        }
    }

    /// By seat, the games won in this one and in those of which it is the rematch.
    pub(crate) fn wins(&self, at: GameRef) -> Vec<u32> {
        let Some(view) = self.view(at, None) else { return Vec::new() };
        let earlier = self.earlier_wins(at).unwrap_or_default();
        let wins =
            |seat: usize| earlier.get(seat).copied().unwrap_or(0).saturating_add(view.winners.contains(&seat).into());
        (0..view.players.len()).map(wins).collect()
    }

    pub(crate) fn is_rematch(&self, at: GameRef) -> bool {
        self.earlier_wins(at).is_some()
    }

    /// None unless the game is a rematch.
    fn earlier_wins(&self, at: GameRef) -> Option<Vec<u32>> {
        let (lesson, round) = match at {
            GameRef::Loose(id) => {
                return Some(self.loose_games.get(id)?.earlier_wins.clone()).filter(|wins| !wins.is_empty());
            }
            GameRef::Table { lesson, round, .. } => (self.lessons.get(lesson)?, round),
        };
        // A class's rematches are the lesson's games in a row in which the same sides move up a seat.
        let mut rounds = lesson.rounds.iter().rev().skip_while(|other| other.id != round);
        let latest = rounds.next()?;
        let (mut sides, mut wins) = (latest.tables.first()?.sides.clone(), None);
        let seats = latest.plan.seats(sides.len());
        for (back, earlier) in (1..).zip(rounds) {
            sides.rotate_right(1);
            let [table] = earlier.tables.as_slice() else { break };
            let is_same_side = |(a, b): (&Side, &Side)| (&a.pupils, a.computer) == (&b.pupils, b.computer);
            let are_same = table.sides.len() == sides.len() && table.sides.iter().zip(&sides).all(is_same_side);
            let summary = table.game.as_ref().and_then(|record| record.summary.as_ref());
            let (Some(summary), true) = (summary, are_same && earlier.plan.spec.kind() == latest.plan.spec.kind())
            else {
                break;
            };
            let winners = summary.winners();
            for (seat, count) in wins.get_or_insert(vec![0; seats]).iter_mut().enumerate() {
                *count += u32::from(winners.contains(&((seat + back) % sides.len())));
            }
        }
        wins
    }

    /// While the laptop's screen deals the objectives or shows something, the table's computers wait. During the
    /// deal, so does a clock that times this game alone.
    pub(crate) fn hold(&mut self, at: GameRef, is_held: bool) {
        let Some(open) = self.tables.get_mut(&at).filter(|open| open.computer.is_held != is_held) else { return };
        open.computer.is_held = is_held;
        if is_held && open.table.dealing_to().is_some() && !self.is_whole_round(at.timer()) {
            self.run_timer(at.timer(), TimerAct::Pause);
        }
        (self.wake)();
    }

    /// For a screen that turns out to be projected. It holds for every table of a round.
    pub(crate) fn number_objectives(&mut self, at: GameRef) {
        match at {
            GameRef::Loose(id) => _ = self.loose_games.edit(id, |game| game.plan.spec.number_objectives()),
            GameRef::Table { lesson, round, .. } => {
                self.lessons
                    .edit(lesson, |lesson| lesson.round_mut(round).map(|round| round.plan.spec.number_objectives()));
            }
        }
        for (_, open) in self.tables.iter_mut().filter(|(other, _)| other.timer() == at.timer()) {
            open.table.number_objectives();
            open.forget_views();
        }
        (self.wake)();
    }

    pub(super) fn plan_of(&self, at: GameRef) -> Option<Plan> {
        match at {
            GameRef::Loose(id) => Some(self.loose_games.get(id)?.plan.clone()),
            GameRef::Table { lesson, round, .. } => Some(self.lessons.get(lesson)?.round(round)?.plan.clone()),
        }
    }

    /// Adds a saved game from a file. It never replaces a game that has been played on since.
    pub(crate) fn import_game(&mut self, path: &Path) -> Result<GameRef, Message> {
        let mut game = LooseGame::decode(&read_limited(path, 2)?, path).map_err(|flaw| flaw.message(path))?;
        game.record.replay(&game.plan.spec).map_err(|_| msg!("file-damaged", file = path))?;
        match self.loose_games.get(game.id) {
            Some(known) if known.record == game.record => return Ok(GameRef::Loose(game.id)),
            Some(_) => game.id = Id::fresh(),
            None => {}
        }
        if let Some(timer) = &mut game.timer {
            timer.reopen(self.now);
        }
        let at = GameRef::Loose(game.id);
        self.loose_games.put(game);
        Ok(at)
    }

    pub(crate) fn delete_game(&mut self, game: Id) {
        self.loose_games.remove(game);
        self.refresh_tables();
    }

    pub(crate) fn bring_back_game(&mut self, game: LooseGame) {
        self.loose_games.put(game);
    }

    pub(crate) fn on_screen(&self) -> Option<GameRef> {
        self.on_screen
    }

    pub(crate) fn put_on_screen(&mut self, at: GameRef) -> Result<(), Message> {
        self.open_table(at)?;
        if let Some(covered) = self.on_screen.replace(at) {
            self.hold(covered, false);
        }
        // A loose game's time runs only while it is on the screen, or was when the app stopped.
        self.pause_others(at.timer(), |_, other| matches!(other, TimerRef::Game(_)));
        if matches!(at, GameRef::Loose(_)) && !self.tables[&at].table.status().is_over() {
            self.unpause(at.timer());
        }
        self.edit_settings(|settings| settings.game = Some(at));
        Ok(())
    }

    /// A loose game is put away, and its timer waits for it. A round's table plays on.
    pub(crate) fn take_off_screen(&mut self, at: GameRef) {
        if self.on_screen != Some(at) {
            return;
        }
        self.on_screen = None;
        self.hold(at, false);
        if matches!(at, GameRef::Loose(_)) {
            self.run_timer(at.timer(), TimerAct::Pause);
        }
        self.close_idle_tables();
    }
}

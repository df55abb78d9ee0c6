//! Starting, opening and playing games, whether loose or at a table of a round.

use std::{path::Path, sync::Arc};

use super::{GameRef, LiveGame, LooseGame, Player, Session, TimerRef};
use crate::{
    base::Id,
    classroom::{Plan, Timer, TimerAct, TimerState},
    documents::read_limited,
    game::{Act, Record, Refusal, Seat},
    i18n::{Message, msg},
    store::Stored,
};

impl Session {
    /// The game on the screen.
    pub(crate) fn live(&self) -> Option<Arc<LiveGame>> {
        self.live.clone()
    }

    /// Deals a game outside any class. With `timed`, its timer starts at once.
    pub(crate) fn start_loose_game(&mut self, plan: Plan, players: Vec<Player>, timed: bool) -> GameRef {
        let with_judged = players.iter().all(|player| player.computer.is_none());
        let record = Record::new(&plan.spec, players.len(), with_judged, &mut self.random);
        let mut timer = Timer::new(plan.minutes);
        timer.apply(TimerAct::Start, self.now);
        let id = Id::fresh();
        self.loose_games.put(LooseGame { id, started: self.now, plan, players, timer: timed.then_some(timer), record });
        GameRef::Loose(id)
    }

    /// A table that is one of several belongs to its round, and waits for the next.
    pub(crate) fn allows_rematch(&self, at: GameRef) -> bool {
        !self.is_whole_round(at.timer())
    }

    /// The same game again, with the next side starting.
    pub(crate) fn rematch(&mut self, at: GameRef) -> Option<GameRef> {
        match at {
            GameRef::Loose(id) => {
                let LooseGame { plan, mut players, timer, .. } = LooseGame::clone(&*self.loose_games.get(id)?);
                players.rotate_left(1);
                Some(self.start_loose_game(plan, players, timer.is_some()))
            }
            GameRef::Table { lesson, round, table } => {
                let lesson = self.lessons.get(lesson)?;
                let round = lesson.round(round)?;
                let mut sides = round.table(table)?.sides.clone();
                sides.rotate_left(1);
                let timed = round.timer.state() != TimerState::Ready;
                Some(self.start_class_game(lesson.class, round.plan.clone(), sides, timed))
            }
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
        game.timer.iter_mut().for_each(|timer| timer.reopen(self.now));
        let at = GameRef::Loose(game.id);
        self.loose_games.put(game);
        Ok(at)
    }

    /// Replays a stored game, without putting it on the screen.
    pub(crate) fn load_game(&self, at: GameRef) -> Result<LiveGame, Message> {
        let (plan, players, record) = self.stored_game(at).ok_or(msg!("game-unreadable"))?;
        LiveGame::replay(at, plan, players, record).map_err(|_| msg!("game-unreadable"))
    }

    pub(crate) fn open_game(&mut self, at: GameRef) -> Result<(), Message> {
        let game = self.load_game(at)?;
        // A loose game's time runs only while it is on the screen, or was when the app stopped.
        self.pause_others(at.timer(), |_, other| matches!(other, TimerRef::Game(_)));
        if game.play().seat().is_some() && matches!(at, GameRef::Loose(_)) {
            self.unpause(at);
        }
        self.live = Some(Arc::new(game));
        self.edit_settings(|settings| settings.game = Some(at));
        Ok(())
    }

    /// Takes a game off the screen, if it is there. A loose game's timer waits for it; a round's goes on.
    pub(crate) fn close_game(&mut self, at: GameRef) {
        if self.live.take_if(|game| game.at == at).is_some() && matches!(at, GameRef::Loose(_)) {
            self.timer_act(at.timer(), TimerAct::Pause);
        }
    }

    /// Plays an act in the game on the screen, and saves it.
    pub(crate) fn act(&mut self, act: Act) -> Result<(), Refusal> {
        let mut game = LiveGame::clone(self.live.as_ref().ok_or(Refusal::Unreadable)?);
        game.act(act, &mut self.random)?;
        let (at, is_over) = (game.at, game.play().seat().is_none());
        self.keep(game);
        if is_over && self.allows_rematch(at) {
            self.timer_act(at.timer(), TimerAct::Pause);
        }
        Ok(())
    }

    pub(crate) fn undo(&mut self) {
        let Some(game) = self.live() else { return };
        self.rewrite(&game, game.undone());
        if game.play().seat().is_none() && self.allows_rematch(game.at) {
            self.unpause(game.at);
        }
    }

    /// Restarts a timer that was only waiting for its game.
    fn unpause(&mut self, at: GameRef) {
        if self.timer(at.timer()).is_some_and(Timer::is_paused) {
            self.timer_act(at.timer(), TimerAct::Start);
        }
    }

    pub(crate) fn count_hint(&mut self, seat: Seat) {
        let Some(mut game) = self.live.as_deref().cloned() else { return };
        game.record.hints[seat] += 1;
        self.keep(game);
    }

    /// Brings a game in line with a timer that has just ended, or has been given more time.
    pub(super) fn follow_timer(&mut self, at: GameRef, has_ended: bool) {
        let Ok(game) = self.load_game(at) else { return };
        // A minute added for the paper tables must not take away a result that has been put aside.
        if game.play().seat().is_none() && self.live.as_ref().is_none_or(|live| live.at != at) {
            return;
        }
        let mut record = game.record.clone();
        if has_ended || record.lift_time_up(&game.plan.spec).is_ok() {
            self.rewrite(&game, record);
        }
    }

    fn rewrite(&mut self, game: &LiveGame, record: Record) {
        let Ok(mut game) = LiveGame::replay(game.at, game.plan.clone(), game.players.clone(), record) else { return };
        if self.timer(game.at.timer()).is_some_and(Timer::has_ended) {
            game.call_time(&mut self.random);
        }
        self.keep(game);
    }

    pub(super) fn stored_game(&self, at: GameRef) -> Option<(Plan, Vec<Player>, Record)> {
        match at {
            GameRef::Loose(id) => {
                self.loose_games.get(id).map(|game| (game.plan.clone(), game.players.clone(), game.record.clone()))
            }
            GameRef::Table { lesson, round, table } => {
                let lesson = self.lessons.get(lesson)?;
                let class = self.classes.get(lesson.class)?;
                let round = lesson.rounds.iter().find(|each| each.id == round)?;
                let table = round.tables.iter().find(|each| each.id == table)?;
                let record = table.game.clone().filter(|record| round.plan.spec.allows_seats(record.seats))?;
                let players = (0..record.seats).map(|seat| {
                    let side = table.seat(seat, record.seats);
                    let names: Vec<&str> =
                        side.pupils.iter().filter_map(|&id| Some(class.pupil(id)?.name.as_str())).collect();
                    Player { name: names.join(", "), computer: side.computer }
                });
                Some((round.plan.clone(), players.collect(), record))
            }
        }
    }

    fn keep(&mut self, game: LiveGame) {
        let record = game.record.clone();
        match game.at {
            GameRef::Loose(id) => self.loose_games.edit(id, |stored| stored.record = record),
            GameRef::Table { lesson, table, .. } => self.lessons.edit(lesson, |lesson| {
                let mut tables = lesson.rounds.iter_mut().flat_map(|round| &mut round.tables);
                if let Some(table) = tables.find(|each| each.id == table) {
                    table.game = Some(record);
                }
            }),
        };
        if self.live.as_ref().is_some_and(|live| live.at == game.at) {
            self.live = Some(Arc::new(game));
        }
    }
}

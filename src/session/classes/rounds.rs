//! Drawing rounds, changing them, and dealing their tables.

use crate::{
    base::Id,
    classroom::{GameRef, Obstacle, Plan, Round, RoundRef, Side, Span, Table, TimerAct, pair},
    game::Record,
    i18n::{Message, msg, obstacle},
    session::{Session, history::Edit},
};

impl Session {
    pub(crate) fn round(&self, at: RoundRef) -> Option<Round> {
        self.lessons.get(at.lesson)?.round(at.round).cloned()
    }

    /// Seats everyone present in a new round of today's lesson. Its timer waits to be started.
    pub(crate) fn draw_round(&mut self, class: Id, plan: Plan) -> Result<RoundRef, Message> {
        let round = self.paired(class, self.settled(plan), None)?;
        Ok(self.add_round(class, round))
    }

    /// `replaced` is a round that counts as never having been.
    fn paired(&mut self, class: Id, plan: Plan, replaced: Option<Id>) -> Result<Round, Message> {
        let (present, mut lessons) = (self.present(class), self.lessons_of(class, Span::Everything));
        plan.check_round(present.len()).map_err(obstacle)?;
        for lesson in lessons.iter_mut().filter(|lesson| replaced.is_some_and(|id| lesson.round(id).is_some())) {
            std::sync::Arc::make_mut(lesson).rounds.retain(|round| Some(round.id) != replaced);
        }
        let class = self.classes.get(class).ok_or(obstacle(Obstacle::NobodyPresent))?;
        let tables = pair(&plan, &class, &present, &lessons, self.today(), &mut self.random);
        let mut round = Round::new(plan, tables);
        let seated: std::collections::HashSet<Id> = round.tables.iter().flat_map(Table::pupils).collect();
        round.absent = class.current().map(|pupil| pupil.id).filter(|id| !seated.contains(id)).collect();
        Ok(round)
    }

    /// Only today's last round, and only while nothing has been timed, played or typed in it.
    pub(crate) fn can_redraw(&self, at: RoundRef) -> bool {
        let lesson = self.lessons.get(at.lesson).filter(|lesson| lesson.date == self.today());
        let last = lesson.as_ref().and_then(|lesson| lesson.rounds.last());
        last.is_some_and(|round| round.id == at.round && !round.is_single_game && round.is_fresh())
    }

    /// Draws the round again with those present now.
    pub(crate) fn redraw_round(&mut self, at: RoundRef) -> Result<(), Message> {
        let refused = || msg!("round-not-redrawable");
        if !self.can_redraw(at) {
            return Err(refused());
        }
        let (lesson, old) = self.lessons.get(at.lesson).zip(self.round(at)).ok_or_else(refused)?;
        let Round { tables, absent, .. } = self.paired(lesson.class, old.plan, Some(at.round))?;
        let amendment = self.amend(at.lesson, |lesson| {
            if let Some(round) = lesson.round_mut(at.round) {
                (round.tables, round.absent) = (tables, absent);
            }
        });
        if let Some(amendment) = amendment {
            let change = self.history.note(at.lesson, msg!("round-redrawn"), Edit::Lesson(amendment));
            self.history.announce(change, msg!("round-redrawn"), None);
        }
        Ok(())
    }

    /// A round of one table on the screen, in today's lesson. With `timed`, its timer starts at once.
    /// The four seats of Quixo may be given as four sides: those who face each other become one.
    pub(crate) fn start_class_game(
        &mut self,
        class: Id,
        plan: Plan,
        mut sides: Vec<Side>,
        timed: bool,
    ) -> Result<GameRef, Message> {
        for (seat, partner) in sides.split_off(sides.len().min(plan.most_sides())).into_iter().enumerate() {
            sides[seat % 2].pupils.extend(partner.pupils);
        }
        plan.check_sides(&sides).map_err(obstacle)?;
        let round = Round { is_single_game: true, ..Round::new(self.settled(plan), vec![sides]) };
        let table = round.tables[0].id;
        let at = self.add_round(class, round);
        if timed {
            self.timer_act(at.timer(), TimerAct::Start);
        }
        self.deal_table(at, table)
    }

    /// An earlier round with all its results is over, and must not ring in the middle of this one.
    fn add_round(&mut self, class: Id, round: Round) -> RoundRef {
        if let Some(lesson) = self.todays_lesson(class) {
            for earlier in lesson.rounds.iter().filter(|earlier| earlier.tables.iter().all(Table::has_result)) {
                self.end_in_silence(RoundRef { lesson: lesson.id, round: earlier.id }.timer());
            }
        }
        self.close_idle_tables();
        self.edit_today(class, |lesson| RoundRef { lesson: lesson.id, round: lesson.rounds.push_mut(round).id })
    }

    #[cfg(test)]
    pub(in crate::session) fn edit_round(&mut self, at: RoundRef, change: impl FnOnce(&mut Round)) {
        self.lessons.edit(at.lesson, |lesson| lesson.round_mut(at.round).map(change));
        self.refresh_tables();
    }

    /// Gives a table its game, unless it has one, and opens it.
    pub(crate) fn deal_table(&mut self, at: RoundRef, table: Id) -> Result<GameRef, Message> {
        let round = self.round(at).ok_or(msg!("game-unreadable"))?;
        let seated = round.table(table).ok_or(msg!("game-unreadable"))?;
        round.check_start(seated).map_err(obstacle)?;
        if seated.game.is_none() {
            let seats = round.plan.seats(seated.sides.len());
            let record = Record::new(&round.plan.spec, seats, !seated.has_computer(), &mut self.random);
            self.save_record(at.game(table), record);
        }
        self.open_table(at.game(table))?;
        Ok(at.game(table))
    }
}

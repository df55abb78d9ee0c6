//! Drawing rounds, changing them, and putting their tables on the screen.

use crate::{
    base::Id,
    classroom::{Plan, Round, RoundRef, Side, Span, Table, TimerAct, pair},
    game::Record,
    session::{GameRef, Session},
};

impl Session {
    /// Seats everyone present in a new round of today's lesson. Its timer waits to be started.
    pub(crate) fn draw_round(&mut self, class: Id, plan: Plan) -> Option<RoundRef> {
        let (present, lessons) = (self.present(class), self.lessons_of(class, Span::Everything));
        let (class, today) = (self.classes.get(class)?, self.today());
        let tables = pair(&plan, &class, &present, &lessons, today, &mut self.random);
        let mut round = Round::new(plan, tables);
        let seated: std::collections::HashSet<Id> = round.tables.iter().flat_map(Table::pupils).collect();
        round.absent = class.current().map(|pupil| pupil.id).filter(|id| !seated.contains(id)).collect();
        Some(self.add_round(class.id, round))
    }

    /// Draws the last round again with those present now, as if it had never been.
    pub(crate) fn redraw_round(&mut self, at: RoundRef) {
        let Some(lesson) = self.lessons.get(at.lesson) else { return };
        let Some(old) = lesson.round(at.round) else { return };
        self.remove_round(at);
        if let Some(new) = self.draw_round(lesson.class, old.plan.clone()) {
            self.edit_round(new, |round| (round.id, round.timer) = (old.id, old.timer));
        }
    }

    /// A round of one table on the screen, in today's lesson. With `timed`, its timer starts at once.
    /// The four seats of Quixo may be given as four sides: those who face each other become one.
    pub(crate) fn start_class_game(&mut self, class: Id, plan: Plan, mut sides: Vec<Side>, timed: bool) -> GameRef {
        for (seat, partner) in sides.split_off(sides.len().min(plan.most_sides())).into_iter().enumerate() {
            sides[seat % 2].pupils.extend(partner.pupils);
        }
        sides.resize(sides.len().max(2), Side::default());
        let round = Round { is_single_game: true, ..Round::new(plan, vec![sides]) };
        let table = round.tables[0].id;
        let at = self.add_round(class, round);
        if timed {
            self.timer_act(at.timer(), TimerAct::Start);
        }
        self.deal_table(at, table)
    }

    /// An earlier round with all its results is over, and must not ring in the middle of this one.
    fn add_round(&mut self, class: Id, round: Round) -> RoundRef {
        let now = self.now;
        self.edit_today(class, |lesson| {
            for earlier in lesson.rounds.iter_mut().filter(|earlier| earlier.tables.iter().all(Table::has_result)) {
                earlier.timer.apply(TimerAct::EndNow, now);
            }
            RoundRef { lesson: lesson.id, round: lesson.rounds.push_mut(round).id }
        })
    }

    /// Changes seats or scores, and saves.
    pub(crate) fn edit_round(&mut self, at: RoundRef, change: impl FnOnce(&mut Round)) {
        self.lessons.edit(at.lesson, |lesson| lesson.round_mut(at.round).map(change));
        self.refresh_live();
    }

    pub(crate) fn remove_round(&mut self, at: RoundRef) {
        self.lessons.edit(at.lesson, |lesson| lesson.rounds.retain(|round| round.id != at.round));
        self.refresh_live();
    }

    /// Gives a table a game on the screen, unless it has one.
    pub(crate) fn deal_table(&mut self, at: RoundRef, table: Id) -> GameRef {
        self.lessons.edit(at.lesson, |lesson| {
            let round = lesson.round_mut(at.round)?;
            let plan = round.plan.clone();
            let table = round.table_mut(table).filter(|table| table.game.is_none())?;
            let seats = plan.seats(table.sides.len());
            table.game = Some(Record::new(&plan.spec, seats, !table.has_computer(), &mut self.random));
            Some(())
        });
        at.game(table)
    }

    /// The game on the screen follows its table's seats, and closes if the table has gone.
    pub(super) fn refresh_live(&mut self) {
        if let Some(at @ GameRef::Table { .. }) = self.live.as_ref().map(|game| game.at) {
            self.live = self.load_game(at).ok().map(Into::into);
        }
    }
}

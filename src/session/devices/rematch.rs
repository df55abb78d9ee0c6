//! A table's friendly rematch. It is kept with the devices, apart from the lesson, so it can never count.

use std::time::Duration;

use rand::RngExt;

use super::{
    ask::{Ask, Denial},
    live::Rematch,
    opening::followed_round,
    seats::sitting,
    view::{Activity, DeviceView, Mood, Note, State},
    work::{Lane, Work},
};
use crate::{
    base::{Id, seeded},
    classroom::{Outcome, Round},
    game::Record,
    i18n::msg,
    session::{Session, open_table::OpenTable},
    store::Friendly,
    table::{Actor, Command, Player, Refusal, Table},
};

/// Before each of the computer's acts.
const PAUSE: Duration = Duration::from_millis(900);

impl Rematch {
    /// By the table's seat, with this one once it is over.
    fn wins(&self) -> Vec<u32> {
        let (winners, seats) = (&self.open.view(None).winners, self.open.table.players().len());
        let has_won = |seat| winners.contains(&((seat + seats - self.first) % seats));
        (0..seats).map(|seat| self.earlier_wins.get(seat).unwrap_or(&0).saturating_add(has_won(seat).into())).collect()
    }
}

impl Session {
    /// Deals one, with the next seat starting, unless one is under way.
    pub(super) fn start_rematch(&mut self, table: Id) -> Result<(), Denial> {
        let last = self.devices.rematches.get(&table).map(|rematch| (rematch.first, &rematch.open.table));
        if last.is_some_and(|(_, last)| !last.status().is_over()) {
            return Ok(());
        }
        let (first, step) = last.map_or((0, 0), |(first, last)| (first, last.step()));
        let lesson = self.hosted_lesson().ok_or(Denial::NotPlaying)?;
        let round = followed_round(&lesson).ok_or(Denial::NotPlaying)?;
        let seated = round.table(table).ok_or(Denial::NotPlaying)?;
        round.plan.check_table(seated.sides.len(), !seated.has_computer()).map_err(|_| Denial::NotPlaying)?;
        let seats = sitting(round, seated).len();
        let mut record = Record::new(&round.plan.spec, seats, !seated.has_computer(), &mut self.random);
        record.step_past(step);
        let wins = self.devices.rematches.get(&table).map(Rematch::wins).unwrap_or_default();
        let rematch =
            open(round, &Friendly { table, first: (first + 1) % seats, record, wins }).ok_or(Denial::NotPlaying)?;
        self.devices.rematches.insert(table, rematch);
        self.devices.save_rematch(table);
        Ok(())
    }

    /// Lets go of those of earlier rounds and, after a restart, opens those of this one.
    pub(super) fn follow_rematches(&mut self, round: Option<&Round>) {
        let is_current = |table: Id| round.is_some_and(|round| round.table(table).is_some());
        self.devices.rematches.retain(|&table, _| is_current(table));
        self.devices.reviews.retain(|&table, _| is_current(table));
        self.devices.edit(|hosting| hosting.friendlies.retain(|friendly| is_current(friendly.table)));
        for friendly in &self.devices.hosting().friendlies {
            if !self.devices.rematches.contains_key(&friendly.table)
                && let Some(rematch) = round.and_then(|round| open(round, friendly))
            {
                self.devices.rematches.insert(friendly.table, rematch);
            }
        }
    }

    pub(super) fn show_rematch(&self, view: &mut DeviceView, table: Id, state: State) {
        let Some(rematch @ Rematch { first, open, thought, .. }) = self.devices.rematches.get(&table) else { return };
        if open.table.players().len() != view.seats.len() {
            return;
        }
        for (seat, wins) in view.seats.iter_mut().zip(rematch.wins()) {
            let has_won = seat.result.take().is_some_and(|result| result.outcome == Outcome::Win);
            seat.tally = Some(wins.saturating_add(has_won.into()));
        }
        view.seats.rotate_left(*first);
        let is_over = open.table.status().is_over();
        (view.activity, view.state) = (Activity::Rematch, if is_over { State::Over } else { state });
        view.offers.retain(|&ask| is_over || ask != Ask::Rematch);
        view.show_game(|viewer| Some(open.view(viewer)));
        if thought.as_ref().is_some_and(|(step, work)| *step == view.step && work.outcome() == Some(&None)) {
            view.note = Some(Note::new(Mood::Oops, msg!("device-work-failed")));
        }
    }

    pub(super) fn act_in_rematch(&mut self, table: Id, view: &DeviceView, ask: Ask) -> Result<(), Denial> {
        let (game, command) = (view.playable()?, ask.command().ok_or(Refusal::NotAllowed)?);
        let open = &mut self.devices.rematches.get_mut(&table).ok_or(Denial::NotPlaying)?.open;
        let seat = view.seat_for(game, ask, |seat| Some(open.view(Some(seat))));
        open.table.submit(Actor::Seat(seat), game.step, command, &mut self.random)?;
        open.forget_views();
        self.devices.save_rematch(table);
        Ok(())
    }

    /// The computer thinks afresh for each of its acts.
    pub(super) fn drive_rematches(&mut self) {
        let mut played = Vec::new();
        for (&id, rematch) in &mut self.devices.rematches {
            let table = &mut rematch.open.table;
            let Some((seat, level)) = table.computer_to_play() else { continue };
            let step = table.step();
            match &rematch.thought {
                Some((thought_at, work)) if *thought_at == step => {
                    if let Some(&Some(act)) = work.outcome()
                        && table.submit(Actor::Seat(seat), step, Command::Play(act), &mut self.random).is_ok()
                    {
                        rematch.open.forget_views();
                        played.push(id);
                    } else if work.outcome().is_some() {
                        self.devices.stale_tables.insert(id);
                    }
                }
                _ => {
                    let (table, seed) = (table.clone(), self.random.random());
                    let think = move |job: &_| table.advise(level, job, &mut seeded(seed))?.acts.first().copied();
                    rematch.thought = Some((step, Work::start(Lane::Quick, PAUSE, &self.wake, think)));
                }
            }
        }
        for table in played {
            self.devices.save_rematch(table);
            // Its turn may go on.
            (self.wake)();
        }
    }
}

fn open(round: &Round, Friendly { table, first, record, wins }: &Friendly) -> Option<Rematch> {
    let seats = sitting(round, round.table(*table)?).into_iter();
    let mut players: Vec<Player> = seats.map(|side| Player { computer: side.computer, ..Player::default() }).collect();
    if *first >= players.len() {
        return None;
    }
    players.rotate_left(*first);
    let table = Table::new(round.plan.spec.clone(), players, record.clone(), false).ok()?;
    Some(Rematch { first: *first, open: OpenTable::new(table), earlier_wins: wins.clone(), thought: None })
}

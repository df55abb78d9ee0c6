//! What a table does once it has its result: the review, puzzles or a rematch. None of it counts.
//!
//! Another activity needs a variant of `Activity`, an arm in `show_pastime` and one in `act_in_pastime`.

use std::time::Duration;

use rand::RngExt;

use super::{
    ask::{Ask, Denial},
    puzzles::Puzzles,
    review::{Reading, Review},
    seats::sitting,
    view::{Activity, DeviceView, Mood, Note, SeatView, State},
    work::{Lane, Work},
};
use crate::{
    base::Id,
    classroom::{GameRef, Round, Side, Table},
    game::Level,
    i18n::{Argument, msg},
    session::Session,
    store::Device,
    table::Refusal,
};

impl Session {
    /// `view` shows the table's result so far.
    pub(super) fn show_pastime(&self, view: &mut DeviceView, device: &Device, round: &Round, table: &Table) {
        let Some(guest) = self.devices.guests.get(&device.id) else { return };
        let is_paused = view.is_held || (round.timer.is_paused() && round.tables.len() > 1);
        let playing = if is_paused { State::Paused } else { State::Playing };
        let has_review = view.game.is_some() && table.game.as_ref().is_some_and(|game| game.summary.is_some());
        // The bell calls everybody back.
        let has_time = !round.timer.has_ended();
        let has_everyone =
            view.seats.iter().all(|seat| seat.computer.is_some() || seat.pupils.iter().any(|pupil| pupil.has_device));
        view.offers.extend(has_review.then_some(Ask::Review));
        view.offers.extend(has_time.then_some(Ask::Puzzles));
        view.offers.extend((has_time && has_everyone).then_some(Ask::Rematch));
        match (guest.activity, &guest.puzzles) {
            (Activity::Review, _) if has_review => self.show_review(view, table.id, &guest.reading),
            (Activity::Puzzle, Some(puzzles)) if has_time => show_puzzle(view, puzzles, playing),
            (Activity::Rematch, _) if has_time => self.show_rematch(view, table.id, playing),
            _ => return,
        }
        if view.activity != Activity::Game {
            view.offers.retain(|ask| !matches!(ask, Ask::Table(_)));
            view.offers.push(Ask::Back);
        }
        if matches!(view.activity, Activity::Review | Activity::Puzzle) {
            view.step = guest.steps;
        }
    }

    fn show_review(&self, view: &mut DeviceView, table: Id, reading: &Reading) {
        let Some((_, review)) = self.devices.reviews.get(&table).filter(|(step, _)| *step == view.step) else { return };
        view.activity = Activity::Review;
        view.offers.retain(|&ask| ask != Ask::Review);
        view.note = Some(match review.outcome() {
            None => Note::new(Mood::Thinking, msg!("hint-thinking")),
            Some(None) => Note::new(Mood::Oops, msg!("device-work-failed")),
            Some(Some(review)) => {
                let Some(page) = reading.page(review, &view.my_seats()) else { return };
                view.show_board(page.game);
                view.offers.extend(page.offers);
                page.note
            }
        });
    }

    /// For an ask that is among the view's offers, or any that is made in a review, a puzzle or a rematch.
    pub(super) fn act_in_pastime(&mut self, device: Id, view: &DeviceView, ask: Ask) -> Result<(), Denial> {
        let at = self.game_of(device).ok_or(Denial::NotPlaying)?;
        let table = self.devices.hosting().device(device).and_then(|device| device.table).ok_or(Denial::NotPlaying)?;
        let spec = self.plan_of(at).ok_or(Denial::NotPlaying)?.spec;
        match (ask, view.activity) {
            (Ask::Review, _) => self.start_review(table, at)?,
            (Ask::Rematch, _) => self.start_rematch(table)?,
            (Ask::Back | Ask::Puzzles, _) => {}
            (_, Activity::Rematch) => return self.act_in_rematch(table, view, ask),
            (Ask::Play(_), Activity::Puzzle) => _ = view.playable()?,
            (Ask::Play(_), Activity::Review) => {}
            _ if view.offers.contains(&ask) => {}
            _ => return Err(Refusal::NotAllowed.into()),
        }
        let (guest, seed) = (self.devices.guests.get_mut(&device).ok_or(Denial::UnknownDevice)?, self.random.random());
        if guest.puzzles.as_ref().is_some_and(|puzzles| puzzles.kind != spec.kind()) {
            guest.puzzles = None;
        }
        let puzzles = guest.puzzles.get_or_insert_with(|| Puzzles::new(spec.kind()));
        match (ask, view.activity) {
            (Ask::Back, _) => guest.activity = Activity::Game,
            (Ask::Review, _) => (guest.activity, guest.reading) = (Activity::Review, Reading::default()),
            (Ask::Rematch, _) => guest.activity = Activity::Rematch,
            (Ask::Puzzles, _) => {
                guest.activity = Activity::Puzzle;
                if puzzles.is_blank() {
                    puzzles.draw(&spec, seed, &self.wake);
                }
            }
            (_, Activity::Review) => {
                let review = self.devices.reviews.get(&table).and_then(|(_, work)| work.outcome()?.as_ref());
                guest.reading.act(review.ok_or(Refusal::NotAllowed)?, &view.my_seats(), ask, &self.wake)?;
            }
            (Ask::Next, Activity::Puzzle) => puzzles.draw(&spec, seed, &self.wake),
            (Ask::Hint, Activity::Puzzle) => puzzles.help(),
            (Ask::Retry, Activity::Puzzle) => puzzles.retry(),
            (Ask::Play(act), Activity::Puzzle) => puzzles.play(act, &self.wake)?,
            _ => return Err(Refusal::NotAllowed.into()),
        }
        guest.steps += 1;
        // The teacher's screens show what each seat is doing.
        (self.wake)();
        Ok(())
    }

    fn start_review(&mut self, table: Id, at: GameRef) -> Result<(), Denial> {
        let step = self.view(at, None).ok_or(Denial::NotPlaying)?.step;
        if self.devices.reviews.get(&table).is_some_and(|(known, _)| *known == step) {
            return Ok(());
        }
        let (round, replay) = (self.hosted_round().and_then(|at| self.round(at)), self.replay(at).ok());
        let sides = round.and_then(|round| Some(sitting(&round, round.table(table)?))).unwrap_or_default();
        let name = |side: &Side| match side.computer {
            Some(_) => Argument::from(msg!("player-computer")),
            None => Argument::from(self.devices.names_of(&side.pupils)),
        };
        let names: Vec<_> = sides.iter().map(name).collect();
        let work =
            Work::start(Lane::Slow, Duration::ZERO, &self.wake, move |job| Some(Review::of(&replay?, &names, job)));
        self.devices.reviews.insert(table, (step, work));
        Ok(())
    }
}

fn show_puzzle(view: &mut DeviceView, puzzles: &Puzzles, state: State) {
    let solvers = view
        .seats
        .iter()
        .flat_map(|seat| &seat.pupils)
        .filter(|pupil| view.pupils.iter().any(|held| held.id == pupil.id));
    let solver = SeatView { pupils: solvers.cloned().collect(), is_mine: true, ..SeatView::default() };
    view.seats = vec![solver, SeatView { computer: Some(Level::Expert), ..SeatView::default() }];
    (view.activity, view.state, view.stars) = (Activity::Puzzle, state, Some(puzzles.stars));
    (view.game, view.note) = (None, Some(puzzles.note()));
    view.offers.retain(|&ask| ask != Ask::Puzzles);
    if state == State::Playing {
        view.offers.extend(puzzles.offers());
    }
    if let Some(game) = puzzles.view() {
        view.show_board(game);
    }
}

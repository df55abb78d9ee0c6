//! Building one device's view.

use std::sync::Arc;

use super::{
    ask::{Ask, Denial},
    dealing::has_objectives,
    follow::steady,
    opening::followed_round,
    seats::{plays, sitting},
    steps::first_step,
    view::{Activity, DeviceView, Holder, Mood, Note, RoundView, SeatView, Sitter, State, Wait, is_card_on_table},
};
use crate::{
    base::Id,
    classroom::{GameRef, Round, RoundRef, Table, TimerState},
    game::{Seat, Secrecy},
    i18n::msg,
    session::{Session, computer::Hint},
    store::{Device, Venue},
    table::{Board, Clock, Refusal, Task, Undo, View},
};

impl Session {
    pub(super) fn build_view(&self, device: &Device) -> DeviceView {
        let Some(lesson) = self.hosted_lesson() else { return DeviceView::default() };
        let round = followed_round(&lesson);
        let holder = |&id: &Id| {
            let table = round.and_then(|round| round.table_of(id)).map(|table| table.number);
            Holder { id, name: self.devices.name(id), table, check: self.pupils_check(lesson.class, id) }
        };
        let mut view = DeviceView {
            pupils: device.pupils.iter().map(holder).collect(),
            is_held: self.devices.hosting().is_held,
            ..DeviceView::default()
        };
        let Some(round) = round else { return view };
        let number = lesson.rounds.iter().position(|each| each.id == round.id).unwrap_or(0) + 1;
        view.round = Some(RoundView { number, spec: round.plan.spec.clone(), timer: steady(round.timer) });
        view.state = State::Waiting(Wait::Seat);
        if let Some(table) = device.table.and_then(|table| round.table(table)) {
            self.show_table(&mut view, device, RoundRef { lesson: lesson.id, round: round.id }, round, table);
        }
        view
    }

    fn show_table(&self, view: &mut DeviceView, device: &Device, at: RoundRef, round: &Round, table: &Table) {
        let game = at.game(table.id);
        (view.table, view.seats) = (Some(table.number), self.seat_views(device, round, table));
        view.state = self.state_of(at, round, table);
        let is_played_here = match view.state {
            State::Waiting(Wait::Start) => has_objectives(round),
            State::Waiting(wait) => wait == Wait::Laptop,
            State::Over => self.venue(at, table) != Venue::Paper,
            State::Playing | State::Paused => true,
        };
        if is_played_here {
            view.show_game(|viewer| self.dealt_view(game, viewer));
            self.show_hint(view, game);
        }
        self.offer_company(view);
        if view.state == State::Over {
            self.show_pastime(view, device, round, table);
        }
        view.step = view.step.saturating_add(first_step(table, view.activity));
    }

    fn seat_views(&self, device: &Device, round: &Round, table: &Table) -> Vec<SeatView> {
        let hosting = self.devices.hosting();
        let sitter = |&id: &Id| {
            let has_device = hosting.device_of(id).is_some_and(|device| device.table == Some(table.id));
            Sitter { id, name: self.devices.name(id), has_device }
        };
        let is_in_rematch = |device: &Device| {
            let activity = self.devices.guests.get(&device.id).map(|guest| guest.activity);
            activity == Some(Activity::Rematch) && table.has_result() && !round.timer.has_ended()
        };
        let seats = sitting(round, table).into_iter().enumerate().map(|(seat, side)| SeatView {
            pupils: side.pupils.iter().map(sitter).collect(),
            computer: side.computer,
            is_mine: plays(device, table, &side),
            is_in_rematch: hosting.devices.iter().any(|other| plays(other, table, &side) && is_in_rematch(other)),
            result: table.result(seat % table.sides.len()),
            tally: None,
        });
        seats.collect()
    }

    fn state_of(&self, at: RoundRef, round: &Round, table: &Table) -> State {
        let open = self.tables.get(&at.game(table.id)).map(|open| &open.table);
        match (self.venue(at, table), open) {
            _ if table.has_result() => State::Over,
            (Venue::Paper, _) => State::Waiting(Wait::Paper),
            (Venue::Laptop, _) => State::Waiting(Wait::Laptop),
            _ if round.timer.state() == TimerState::Ready => State::Waiting(Wait::Start),
            (_, None) if round.timer.has_ended() => State::Over,
            (_, None) => State::Waiting(Wait::Start),
            (_, Some(open)) if open.status().is_over() => State::Over,
            (_, Some(open)) if open.clock() == Clock::Paused && round.timer.has_ended() => State::Over,
            (_, Some(open)) if open.clock() == Clock::Paused || self.devices.hosting().is_held => State::Paused,
            (Venue::Devices, Some(_)) => State::Playing,
        }
    }

    fn show_hint(&self, view: &mut DeviceView, at: GameRef) {
        let (Some(game), State::Playing) = (&view.game, view.state) else { return };
        let Some(seat) = game.viewer else { return };
        let hint = self.hint(at, seat);
        let is_turn = game.to_play == Some(seat) && !matches!(game.task, Task::Wait | Task::Rule);
        match hint {
            None | Some(Hint::Failed) if game.allows_hints && is_turn => view.offers.push(Ask::Hint),
            Some(Hint::Nudge(_)) => view.offers.push(Ask::Tell),
            _ => {}
        }
        view.note = hint.map(|hint| match hint {
            Hint::Thinking => Note::new(Mood::Thinking, msg!("hint-thinking")),
            Hint::Failed => Note::new(Mood::Oops, msg!("hint-failed")),
            Hint::Nudge(nudge) => Note::new(Mood::Task, nudge),
            Hint::Acts(nudge, acts) => Note { acts, ..Note::new(Mood::Task, nudge) },
        });
    }

    /// Tablemates who have no device here may share this one, and a device may go to its other pupils' tables.
    fn offer_company(&self, view: &mut DeviceView) {
        let hosting = self.devices.hosting();
        if view.state != State::Over {
            let lacking = view.seats.iter().flat_map(|seat| &seat.pupils).filter(|pupil| !pupil.has_device);
            let free = lacking.filter(|pupil| !hosting.is_joining_closed || hosting.device_of(pupil.id).is_some());
            for invite in free.map(|pupil| Ask::Invite(pupil.id)) {
                // A pupil may have two seats.
                if !view.offers.contains(&invite) {
                    view.offers.push(invite);
                }
            }
        }
        for table in view.pupils.iter().filter_map(|pupil| pupil.table) {
            if Some(table) != view.table && !view.offers.contains(&Ask::Table(table)) {
                view.offers.push(Ask::Table(table));
            }
        }
    }

    /// One seat's own view, for the curtain of a device that plays several.
    pub(crate) fn peek(&self, device: Id, seat: Seat) -> Result<Arc<View>, Denial> {
        let shown = self.device_view(device)?.view;
        let table = self.devices.hosting().device(device).and_then(|device| device.table);
        let view = match shown.activity {
            _ if !shown.my_seats().contains(&seat) => return Err(Refusal::NotAllowed.into()),
            Activity::Game if shown.game.is_some() => {
                self.game_of(device).and_then(|at| self.dealt_view(at, Some(seat)))
            }
            Activity::Rematch => {
                table.and_then(|table| Some(self.devices.rematches.get(&table)?.open.view(Some(seat))))
            }
            Activity::Game | Activity::Review | Activity::Puzzle => None,
        };
        view.ok_or(Denial::NotPlaying)
    }

    /// The round's game at the device's table.
    pub(super) fn game_of(&self, device: Id) -> Option<GameRef> {
        Some(self.hosted_round()?.game(self.devices.hosting().device(device)?.table?))
    }
}

impl DeviceView {
    /// Shows a table as the device's seats see it. Its seats and its state must be set.
    pub(super) fn show_game(&mut self, view_of: impl Fn(Option<Seat>) -> Option<Arc<View>>) {
        let mine: Vec<Arc<View>> = self.my_seats().into_iter().filter_map(|seat| view_of(Some(seat))).collect();
        // The seat that has something to do, or else the one that plays next.
        let turns_away = |view: &&Arc<View>| {
            let (seats, first) = (view.players.len(), view.to_play.unwrap_or(0));
            (view.task == Task::Wait, (view.viewer.unwrap_or(0) + seats - first) % seats)
        };
        let Some(mut game) = mine.iter().min_by_key(turns_away).map(|view| View::clone(view)) else { return };
        for other in mine.iter().filter(|other| other.viewer != game.viewer) {
            let more: Vec<_> = other.legal.iter().copied().filter(|act| !game.legal.contains(act)).collect();
            game.legal.extend(more);
        }
        if mine.len() > 1 {
            hide_secrets(&mut game, mine.iter().any(|view| view.viewer == view.to_play));
        }
        if self.state == State::Playing {
            self.offer_turn(&game);
        }
        if matches!(self.state, State::Playing | State::Waiting(Wait::Start)) {
            let is_new = |&seat: &Seat| game.paper().is_some_and(|paper| paper.is_objective_new[seat]);
            self.offers.extend(self.my_seats().into_iter().filter(is_new).map(Ask::Seen));
        }
        self.step = game.step;
        self.show_board(game);
    }

    /// With the devices' names for the players, and nothing to do unless the device is playing or reviewing.
    pub(super) fn show_board(&mut self, mut game: View) {
        for (seat, player) in game.players.iter_mut().enumerate() {
            player.name = self.seats.get(seat).map(SeatView::name).unwrap_or_default();
        }
        if self.state != State::Playing && self.activity != Activity::Review {
            (game.task, game.legal) = (Task::Wait, Vec::new());
        }
        self.game = Some(game);
    }

    fn offer_turn(&mut self, game: &View) {
        let is_mine = |seat: Seat| self.seats[seat].is_mine;
        let may_undo = matches!(game.undo, Undo::Seat(seat) if is_mine(seat));
        let may_show = game.paper().is_some_and(|paper| paper.can_show_card);
        let may_take = game.paper().is_some_and(|paper| paper.can_take_challenge);
        let has_shown = game.paper().is_some_and(is_card_on_table) && game.to_play.is_some_and(is_mine);
        let may_decline = match game.task {
            Task::Stroke => game.paper().is_some_and(|paper| paper.position.turn.has_begun()),
            Task::Claim | Task::Choose(_) | Task::Challenge | Task::EndTurn => true,
            Task::Wait | Task::Push | Task::Pass | Task::Rule => false,
        };
        let offers = [
            (may_decline, Ask::Decline),
            (may_undo, Ask::Undo),
            (may_show, Ask::ShowCard),
            (may_take, Ask::TakeChallenge),
            (has_shown, Ask::PutCardBack),
        ];
        self.offers.extend(offers.into_iter().filter(|(is_open, _)| *is_open).map(|(_, ask)| ask));
    }
}

/// On a screen that rivals share, a secret is fetched only behind the curtain.
fn hide_secrets(game: &mut View, has_mover: bool) {
    let is_turn = game.viewer == game.to_play && game.task != Task::Wait;
    let paper = match &mut game.board {
        Board::Quixo(_) => return,
        Board::Squares(paper) => paper,
    };
    if has_mover {
        paper.answer = None;
    }
    if paper.secrecy != Secrecy::Open {
        paper.objectives.fill(None);
        paper.code = None;
        paper.can_show_card = is_turn && paper.may_hold_judged_card && paper.position.turn.has_begun();
    }
}

//! Judging a command, and carrying it out.

use super::{Actor, Clock, Command, Event, Refusal, Status, Table, Task, Undo, state::Owner};
use crate::{
    base::Random,
    game::{self, Act, Laid, Record, Spec, quixo, squares},
};

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Table {
    /// `step` is that of the view on which the command was made. A refusal changes nothing that any view shows.
    pub(crate) fn submit(
        &mut self,
        actor: Actor,
        step: u64,
        command: Command,
        random: &mut Random,
    ) -> Result<Vec<Event>, Refusal> {
        require(step == self.step(), Refusal::Stale)?;
        self.permit(actor, command)?;
        let (from, mut events) = (self.status(), Vec::new());
        // A latecomer may take the computer's seat, and must not be credited with what it found.
        if let Actor::Seat(seat) = actor
            && !self.is_person(seat)
        {
            self.record.note_help(seat);
        }
        match command {
            Command::Play(act) => self.apply(act, random, &mut events)?,
            Command::Undo => {
                let mut record = self.record.clone();
                record.rewind(self.choices.last().map_or(self.acts, |choice| choice.acts));
                let before = self.ledger().to_vec();
                self.take_back(record, &mut events)?;
                self.note_given_away(&before);
                self.follow_clock(random, &mut events)?;
            }
            Command::Decline => self.decline(random, &mut events)?,
            Command::SeeObjective => {
                if let Actor::Seat(seat) = actor {
                    self.unseen.seen_by(seat);
                }
                events.push(Event::ObjectiveSeen);
            }
            Command::SkipDeal => self.unseen.end_deal(),
            Command::ShowCard => events.push(self.show(Some(Laid::Objective))),
            Command::TakeChallenge => events.push(self.show(Some(Laid::Challenge))),
            Command::PutCardBack => events.push(self.show(None)),
            Command::TakeHint => {
                let seat = self.to_play().ok_or(Refusal::Over)?;
                self.record.note_help(seat);
                self.record.hints[seat] = self.record.hints[seat].saturating_add(1);
                events.push(Event::HintTaken);
            }
            Command::SetClock(clock) => {
                self.clock = clock;
                events.push(Event::ClockSet(clock));
                self.follow_clock(random, &mut events)?;
            }
            Command::Reopen => self.lift_time_up(&mut events)?,
        }
        let to = self.status();
        if to != from {
            events.push(Event::StatusChanged { from, to });
        }
        Ok(events)
    }

    fn decline(&mut self, random: &mut Random, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let position = self.squares().ok_or(Refusal::NotAllowed)?.position();
        position.check(squares::Act::EndTurn).map_err(game::Refusal::Squares)?;
        let declined = Task::of_turn(position, self.declined()).when_declined();
        self.record.open_turn.declined.extend(declined);
        self.record.step_past(self.step());
        events.push(Event::Declined);
        self.end_spent_turn(random, events)
    }

    fn show(&mut self, card: Option<Laid>) -> Event {
        self.record.open_turn.laid = card;
        self.record.step_past(self.step());
        if card.is_some() { Event::CardShown } else { Event::CardPutBack }
    }

    /// Whether the actor may send the command now. The rules of the game then judge an act.
    pub(super) fn permit(&self, actor: Actor, command: Command) -> Result<(), Refusal> {
        let owner = match command {
            Command::Undo => return self.permit_undo(actor),
            Command::SetClock(_) | Command::Reopen => return require(actor == Actor::Clock, Refusal::NotAllowed),
            Command::SeeObjective => return require(matches!(actor, Actor::Seat(_)), Refusal::NotAllowed),
            Command::SkipDeal => return Ok(()),
            Command::Play(act) => Owner::of(act),
            Command::PutCardBack if actor == Actor::Teacher => Owner::Teacher,
            Command::Decline
            | Command::ShowCard
            | Command::TakeChallenge
            | Command::PutCardBack
            | Command::TakeHint => Owner::Mover,
        };
        self.permit_role(actor, owner)?;
        match command {
            Command::PutCardBack => require(self.laid().is_some(), Refusal::NoCardShown),
            Command::Play(Act::Squares(squares::Act::Challenge { .. })) => {
                require(self.laid() == Some(Laid::Challenge), Refusal::NoCardShown)
            }
            _ if owner == Owner::Judge => {
                require(self.laid() == Some(Laid::Objective) && self.holds_judged_card(), Refusal::NoCardShown)
            }
            _ if owner == Owner::Mover && self.laid().is_some() => Err(Refusal::AwaitingRuling),
            Command::TakeHint => require(self.allows_hints, Refusal::NotAllowed),
            Command::TakeChallenge => {
                require(self.open_challenge().is_some(), game::Refusal::Squares(squares::Illegal::WrongCard).into())
            }
            Command::ShowCard => {
                require(self.card_to_show().is_some(), game::Refusal::Squares(squares::Illegal::NotJudged).into())
            }
            Command::Play(Act::Squares(squares::Act::Stop)) => {
                require(self.status() != Status::Dealt, Refusal::NotBegun)
            }
            _ => Ok(()),
        }
    }

    fn permit_role(&self, actor: Actor, owner: Owner) -> Result<(), Refusal> {
        let seat = match (actor, owner) {
            (Actor::Seat(seat), Owner::Mover | Owner::Judge) => seat,
            (Actor::Teacher, Owner::Teacher | Owner::Judge) => return require(!self.status().is_over(), Refusal::Over),
            // Time is called by `SetClock` alone.
            _ => return Err(Refusal::NotAllowed),
        };
        let to_play = self.to_play().ok_or(Refusal::Over)?;
        match owner {
            Owner::Judge => require(seat != to_play && self.is_person(seat), Refusal::NotAllowed)?,
            _ => require(seat == to_play, Refusal::NotYourTurn)?,
        }
        require(self.clock != Clock::Paused, Refusal::Paused)
    }

    fn permit_undo(&self, actor: Actor) -> Result<(), Refusal> {
        match (actor, self.undo()) {
            (_, Undo::Nobody) => Err(Refusal::NothingToUndo),
            (Actor::Teacher, _) => Ok(()),
            (Actor::Seat(seat), Undo::Seat(chooser)) if seat == chooser => {
                require(self.clock != Clock::Paused, Refusal::Paused)
            }
            _ => Err(Refusal::NotAllowed),
        }
    }

    /// Plays the act, and then ends the turn if nothing is left in it.
    fn apply(&mut self, act: Act, random: &mut Random, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (choice, entries) = (self.choice(act), self.ledger().len());
        self.record.play(&self.spec, &mut self.play, act, random)?;
        self.count(choice);
        if Owner::of(act) != Owner::Clock {
            self.record.open_turn.laid = None;
        }
        events.push(Event::Played(act));
        events.extend(self.ledger()[entries..].iter().cloned().map(Event::Scored));
        self.follow_turn(act, entries);
        self.end_spent_turn(random, events)
    }

    fn end_spent_turn(&mut self, random: &mut Random, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if !self.is_turn_spent(self.declined()) {
            return Ok(());
        }
        self.apply(Act::Squares(squares::Act::EndTurn), random, events)
    }

    /// Keeps track of what has been declined and what has been seen. The act's entries start at `entries`.
    fn follow_turn(&mut self, act: Act, entries: usize) {
        let Act::Squares(act) = act else { return };
        let has_played_card =
            |entry: &&squares::Entry| matches!(entry.event, squares::Event::Met { .. } | squares::Event::Refused(_));
        let mut draws = self.ledger()[entries..].iter().find(has_played_card).map(|entry| entry.seat);
        match act {
            // A second stroke may hide another square.
            squares::Act::Stroke(..) | squares::Act::EndTurn | squares::Act::Ruling { .. } | squares::Act::Stop => {
                self.record.open_turn.declined.clear()
            }
            squares::Act::ChangeObjective(seat) => draws = Some(seat),
            _ => {}
        }
        self.unseen.end_deal();
        if let Some(seat) = draws.filter(|&seat| self.is_person(seat) && !self.status().is_over()) {
            self.unseen.drawn_by(seat);
        }
    }

    fn ledger(&self) -> &[squares::Entry] {
        self.squares().map_or(&[], |game| &game.position().ledger)
    }

    fn take_back(&mut self, mut record: Record, events: &mut Vec<Event>) -> Result<(), Refusal> {
        record.step_past(self.step());
        *self = self.with_record(record)?;
        events.push(Event::TakenBack);
        Ok(())
    }

    /// A claim that has been taken back has shown the other seats a square, as a hint would.
    fn note_given_away(&mut self, ledger_before: &[squares::Entry]) {
        let Some(position) = self.squares().map(squares::Game::position) else { return };
        let is_claim = |entry: &&squares::Entry| matches!(entry.event, squares::Event::Closed(square) if !position.rules.gives(position.grid().square(square)));
        let claimers: Vec<_> =
            ledger_before.iter().skip(position.ledger.len()).filter(is_claim).map(|entry| entry.seat).collect();
        for seat in (0..self.players.len()).filter(|seat| claimers.iter().any(|claimer| claimer != seat)) {
            self.record.note_help(seat);
        }
    }

    /// Tells a game under way that time is up, or that it no longer is. A result stays as it is.
    fn follow_clock(&mut self, random: &mut Random, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let is_time_called = self.squares().is_some_and(|game| game.position().time_up.is_some());
        match (self.status(), self.clock) {
            (Status::Playing, Clock::Ended) if !is_time_called => {
                let act = match &self.spec {
                    Spec::Quixo(_) => Act::Quixo(quixo::Act::TimeUp),
                    Spec::Squares(spec) => Act::Squares(squares::Act::TimeUp { lap: spec.finish_lap }),
                };
                self.apply(act, random, events)
            }
            (Status::Dealt | Status::Playing, Clock::Running | Clock::Paused) if is_time_called => {
                self.lift_time_up(events)
            }
            _ => Ok(()),
        }
    }

    fn lift_time_up(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let mut record = self.record.clone();
        record.lift_time_up(&self.spec)?;
        if record == self.record { Ok(()) } else { self.take_back(record, events) }
    }
}

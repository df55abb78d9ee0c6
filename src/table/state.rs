//! A table's whole state, secrets included, and what follows from it.

use super::{Clock, Player, Status, Task, Undo, Why, objectives::Unseen};
use crate::{
    base::Random,
    bot::{self, Advice, Job},
    game::{self, Act, Declined, Laid, Level, Play, Record, Seat, Secrecy, Spec, quixo, squares},
};

/// An act that a person chose.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    /// None for the teacher.
    seat: Option<Seat>,
    /// How many acts, and how many revealed cards, came before it.
    pub(super) acts: usize,
    reveals: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub(super) spec: Spec,
    /// The spec as views hold it, without the answers to its challenges.
    pub(super) public_spec: Spec,
    /// By seat.
    pub(super) players: Vec<Player>,
    pub(super) allows_hints: bool,
    pub(super) record: Record,
    pub(super) play: Play,
    pub(super) acts: usize,
    pub(super) choices: Vec<Choice>,
    pub(super) clock: Clock,
    pub(super) unseen: Unseen,
}

impl Table {
    /// Replays a record. The clock runs until the table is told otherwise.
    pub(crate) fn new(
        spec: Spec,
        players: Vec<Player>,
        record: Record,
        allows_hints: bool,
    ) -> Result<Self, game::Refusal> {
        if players.len() != record.seats {
            return Err(game::Refusal::Unreadable);
        }
        let (play, acts) = (record.start(&spec)?, record.acts(spec.kind())?);
        let mut table = Self {
            public_spec: spec.without_answers(),
            spec,
            players,
            allows_hints,
            record,
            play,
            acts: 0,
            choices: Vec::new(),
            clock: Clock::Running,
            unseen: Unseen::default(),
        };
        // It belongs after the last act, and would change how earlier ones count.
        let open_turn = std::mem::take(&mut table.record.open_turn);
        for act in acts {
            let choice = table.choice(act);
            table.play.apply(act)?;
            table.count(choice);
        }
        // The computer that takes a leaver's seat is not held to what they laid or let go.
        if table.to_play().is_none_or(|seat| table.is_person(seat)) {
            table.record.open_turn = open_turn;
        }
        let can_be_laid = match table.laid() {
            Some(Laid::Objective) => table.card_to_show().is_some(),
            Some(Laid::Challenge) => table.open_challenge().is_some(),
            None => true,
        };
        // Or a damaged file would leave the table waiting for a ruling on no card.
        if !can_be_laid {
            table.record.open_turn.laid = None;
        }
        if table.acts == 0 && !table.record.deal.objectives.is_empty() {
            table.unseen = Unseen::dealt_to(table.people());
        }
        Ok(table)
    }

    /// The same table with another record of its game.
    pub(super) fn with_record(&self, record: Record) -> Result<Self, game::Refusal> {
        let table = Self::new(self.spec.clone(), self.players.clone(), record, self.allows_hints)?;
        Ok(Self { clock: self.clock, unseen: Unseen::default(), ..table })
    }

    /// For saving. It holds the deal, so it goes to no screen.
    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn players(&self) -> &[Player] {
        &self.players
    }

    pub(crate) fn clock(&self) -> Clock {
        self.clock
    }

    /// From now on, codes stand for the secret objectives.
    pub(crate) fn number_objectives(&mut self) {
        self.spec.number_objectives();
        self.public_spec.number_objectives();
    }

    pub(crate) fn has_hidden_square(&self) -> bool {
        self.squares().and_then(|game| game.position().hidden()).is_some_and(|count| count > 0)
    }

    /// Before the first turn, whoever is next to be handed an objective.
    pub(crate) fn dealing_to(&self) -> Option<Seat> {
        self.to_play().and(self.unseen.next_in_deal())
    }

    pub(crate) fn step(&self) -> u64 {
        self.record.step()
    }

    pub(crate) fn status(&self) -> Status {
        match self.ending() {
            Some(why) => Status::Over(why),
            None if self.has_begun() => Status::Playing,
            None if self.clock == Clock::Ended => Status::Over(Why::Unplayed),
            None => Status::Dealt,
        }
    }

    fn ending(&self) -> Option<Why> {
        Some(match &self.play {
            Play::Quixo(game) => match game.ending()? {
                quixo::Ending::Line(_) => Why::Line,
                quixo::Ending::Repetition => Why::Repetition,
                quixo::Ending::Time => Why::Time,
            },
            Play::Squares(game) => match game.position().ending? {
                squares::Ending::Objectives => Why::Objectives,
                squares::Ending::Grid => Why::Grid,
                squares::Ending::Time if game.position().time_up.is_some() => Why::Time,
                squares::Ending::Time => Why::Stopped,
            },
        })
    }

    /// The computer's opening move is not enough, unless it has every seat.
    fn has_begun(&self) -> bool {
        self.choices.iter().any(|choice| choice.seat.is_some()) || (self.people().next().is_none() && self.acts > 0)
    }

    fn people(&self) -> impl Iterator<Item = Seat> {
        (0..self.players.len()).filter(|&seat| self.is_person(seat))
    }

    pub(crate) fn is_person(&self, seat: Seat) -> bool {
        self.players.get(seat).is_some_and(|player| player.computer.is_none())
    }

    /// Nobody once the game is over.
    pub(crate) fn to_play(&self) -> Option<Seat> {
        if self.status().is_over() { None } else { self.play.seat() }
    }

    /// The person who is to play or, during the computer's turn, who plays next.
    pub(crate) fn next_person(&self) -> Option<Seat> {
        let (first, seats) = (self.to_play()?, self.players.len());
        (0..seats).map(|ahead| (first + ahead) % seats).find(|&seat| self.is_person(seat))
    }

    /// The seat and the level of the computer, if it should be playing now.
    pub(crate) fn computer_to_play(&self) -> Option<(Seat, Level)> {
        if self.clock == Clock::Paused {
            return None;
        }
        let seat = self.to_play()?;
        Some((seat, self.players[seat].computer?))
    }

    /// What the computer would do for the seat to play, from what that seat can see.
    pub(crate) fn advise(&self, level: Level, job: &Job, random: &mut Random) -> Option<Advice> {
        bot::advise(&self.play, level, job, random)
    }

    pub(super) fn undo(&self) -> Undo {
        let Some(last) = self.choices.last() else { return Undo::Nobody };
        // Alone against the computer, a card seen early spoils nobody else's game.
        let is_fair = last.reveals == self.reveals() || self.people().count() == 1;
        match last.seat {
            Some(seat) if is_fair && !self.status().is_over() => Undo::Seat(seat),
            _ => Undo::Teacher,
        }
    }

    pub(super) fn squares(&self) -> Option<&squares::Game> {
        match &self.play {
            Play::Quixo(_) => None,
            Play::Squares(game) => Some(game),
        }
    }

    fn secrecy(&self) -> Secrecy {
        match &self.spec {
            Spec::Quixo(_) => Secrecy::Open,
            Spec::Squares(spec) => spec.secrecy,
        }
    }

    pub(super) fn lies_face_up(&self) -> bool {
        self.secrecy() == Secrecy::Open || self.people().count() == 1
    }

    pub(super) fn laid(&self) -> Option<Laid> {
        self.record.open_turn.laid
    }

    pub(super) fn declined(&self) -> &[Declined] {
        &self.record.open_turn.declined
    }

    /// The objective that the seat to play may lay on the table, once its stroke is made: a judged one. Numbered
    /// cards are played in front of the class, where a refusal would tell on its holder, so any of those may be.
    pub(super) fn card_to_show(&self) -> Option<squares::CardIndex> {
        let game = self.squares()?;
        let view = game.view(Some(self.to_play()?));
        let card = view.objective?;
        let may_be_shown = view.deck.objectives[card].is_judged() || self.secrecy() == Secrecy::Numbered;
        (may_be_shown && game.position().turn.has_begun()).then_some(card)
    }

    /// Whether that card is one on which a person rules.
    pub(super) fn holds_judged_card(&self) -> bool {
        let held = self.squares().zip(self.card_to_show());
        held.is_some_and(|(game, card)| game.view(None).deck.objectives[card].is_judged())
    }

    /// The turn's challenge, from the stroke until it is ruled on.
    pub(super) fn open_challenge(&self) -> Option<squares::ActionId> {
        self.squares()?.position().open_challenge()
    }

    /// Whether the seat to play may hold a judged card, for all that the others know. Its turn then waits to be
    /// ended, so that waiting gives no secret away.
    pub(super) fn may_hold_judged_card(&self) -> bool {
        let Some(game) = self.squares() else { return false };
        if self.lies_face_up() {
            return self.holds_judged_card();
        }
        let view = game.view(None);
        view.unseen_objectives.iter().any(|&card| view.deck.objectives[card].is_judged())
    }

    /// Whether nothing is left to decide in the turn but what has been declined.
    pub(super) fn is_turn_spent(&self, declined: &[Declined]) -> bool {
        self.squares().map(squares::Game::position).is_some_and(|position| {
            position.ending.is_none()
                && self.laid().is_none()
                && Task::of_turn(position, declined) == Task::EndTurn
                && (declined.contains(&Declined::Objective) || !self.may_hold_judged_card())
        })
    }

    fn reveals(&self) -> u32 {
        self.squares().map_or(0, squares::Game::reveals)
    }

    /// What undo must know of an act that is about to be played, if it is a person's choice.
    pub(super) fn choice(&self, act: Act) -> Option<Choice> {
        let seat = match Owner::of(act) {
            Owner::Clock => return None,
            Owner::Teacher | Owner::Judge => None,
            Owner::Mover if act == Act::Squares(squares::Act::EndTurn) && self.is_turn_spent(&[]) => {
                return None;
            }
            Owner::Mover => Some(self.play.seat().filter(|&seat| self.is_person(seat))?),
        };
        Some(Choice { seat, acts: self.acts, reveals: self.reveals() })
    }

    pub(super) fn count(&mut self, choice: Option<Choice>) {
        self.choices.extend(choice);
        self.acts += 1;
    }
}

/// Whose act it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Mover,
    /// The teacher, or a person at another seat.
    Judge,
    Teacher,
    Clock,
}

impl Owner {
    pub(super) fn of(act: Act) -> Self {
        use squares::Act::{
            Block, Challenge, ChangeObjective, Claim, EndTurn, Erase, Pass, Ruling, Stop, Stroke, Swap, TimeUp,
        };
        match act {
            Act::Quixo(quixo::Act::Move(_)) => Self::Mover,
            Act::Squares(Stroke(..) | Pass | Claim(_) | Block(..) | Erase(..) | Swap(_) | EndTurn) => Self::Mover,
            Act::Squares(Ruling { .. } | Challenge { .. }) => Self::Judge,
            Act::Squares(ChangeObjective(_) | Stop) => Self::Teacher,
            Act::Quixo(quixo::Act::TimeUp) | Act::Squares(TimeUp { .. }) => Self::Clock,
        }
    }
}

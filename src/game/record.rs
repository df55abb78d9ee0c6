//! A game of either kind as it is stored: the deal and the single acts. All else is replayed from them.

use std::{collections::BTreeMap, fmt};

use super::{
    GameKind, Seat, Spec, quixo,
    squares::{self, Deal, Event, Sighting},
};
use crate::base::Random;

/// Rises when a change to the rules would replay old acts differently.
const RULES_REVISION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    Quixo(quixo::Act),
    Squares(squares::Act),
}

impl Act {
    pub(crate) fn is_time_up(self) -> bool {
        matches!(self, Self::Quixo(quixo::Act::TimeUp) | Self::Squares(squares::Act::TimeUp { .. }))
    }
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Quixo(act) => act.fmt(f),
            Self::Squares(act) => act.fmt(f),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Quixo(quixo::Illegal),
    Squares(squares::Illegal),
    /// Not an act of this game, or not a game that can be set up.
    Unreadable,
}

/// The state of a game of either kind.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Play {
    Quixo(quixo::Game),
    Squares(Box<squares::Game>),
}

/// What one seat found in a game of Squares.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Finds {
    /// The areas of the squares that it closed.
    pub(crate) upright: Vec<u32>,
    pub(crate) tilted: Vec<u32>,
    pub(crate) objectives: u32,
    pub(crate) wrong_claims: u32,
}

/// A finished game's result, stored so that no later fix to the rules changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    /// By seat. In Quixo the winning symbol's seats have 1, and all others 0.
    pub(crate) scores: Vec<u32>,
    /// By seat; empty in Quixo.
    pub(crate) finds: Vec<Finds>,
}

impl Summary {
    /// The seats with the most points; none in a draw among all.
    pub(crate) fn winners(&self) -> Vec<Seat> {
        let scores = &self.scores;
        let best: Vec<Seat> = (0..scores.len()).filter(|&seat| Some(&scores[seat]) == scores.iter().max()).collect();
        if best.len() == scores.len() { Vec::new() } else { best }
    }
}

impl Play {
    pub(crate) fn apply(&mut self, act: Act) -> Result<(), Refusal> {
        match (self, act) {
            (Self::Quixo(game), Act::Quixo(act)) => game.play(act).map_err(Refusal::Quixo),
            (Self::Squares(game), Act::Squares(act)) => game.play(act).map_err(Refusal::Squares),
            _ => Err(Refusal::Unreadable),
        }
    }

    /// Who is to play; nobody once the game is over.
    pub(crate) fn seat(&self) -> Option<Seat> {
        match self {
            Self::Quixo(game) => game.ending().is_none().then_some(game.position().seat),
            Self::Squares(game) => game.position().ending.is_none().then_some(game.position().turn.seat),
        }
    }

    pub(crate) fn summary(&self) -> Option<Summary> {
        match self {
            Self::Quixo(game) => {
                let ending = game.ending()?;
                let won = |seat| u32::from(ending == quixo::Ending::Line(quixo::Symbol::of_seat(seat)));
                Some(Summary {
                    scores: (0..game.position().setup.players.into()).map(won).collect(),
                    finds: Vec::new(),
                })
            }
            Self::Squares(game) => {
                let position = game.position();
                let seats = 0..position.players;
                position.ending.map(|_| Summary {
                    scores: seats.clone().map(|seat| position.score(seat)).collect(),
                    finds: seats.map(|seat| Finds::of(position, seat)).collect(),
                })
            }
        }
    }
}

impl Finds {
    pub(crate) fn of(position: &squares::Position, seat: Seat) -> Self {
        let mut finds = Self::default();
        for entry in position.entries(seat) {
            match entry.event {
                Event::Closed(square) => {
                    let square = position.grid().square(square);
                    if square.tilted { &mut finds.tilted } else { &mut finds.upright }.push(square.area);
                }
                Event::Met { .. } => finds.objectives += 1,
                Event::WrongClaim(_) => finds.wrong_claims += 1,
                _ => {}
            }
        }
        finds
    }
}

/// What has been said in the turn under way, and left no act.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct OpenTurn {
    /// It waits for its ruling.
    pub(crate) laid: Option<Laid>,
    pub(crate) declined: Vec<Declined>,
}

/// A card that the seat to play has laid on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Laid {
    Objective,
    Challenge,
}

/// A part of a turn that its player has let go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Declined {
    Stroke,
    Claim,
    /// The action card's choice or challenge.
    Card,
    /// The chance to show a judged objective.
    Objective,
}

/// A game without its [`Spec`], which a round stores once for all its tables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) revision: u32,
    pub(crate) seats: usize,
    /// Kept whole through undo, so that going back never reshuffles.
    pub(crate) deal: Deal,
    /// In notation, with spaces between: one string keeps a year of games quick to open.
    pub(crate) acts: String,
    /// Changes that left no act behind, such as those that were undone. With the acts they make the step.
    pub(crate) skipped_steps: u64,
    pub(crate) open_turn: OpenTurn,
    /// How many hints each seat has taken.
    pub(crate) hints: Vec<u32>,
    /// For each seat that a hint or the computer has helped: how many acts came before the first help. Undo can only
    /// lower it.
    pub(crate) helped_from: BTreeMap<Seat, usize>,
    pub(crate) summary: Option<Summary>,
    /// By seat, in notation: the sightings of a finished game that has claims. Frozen like the summary.
    pub(crate) sightings: Vec<String>,
}

impl Record {
    /// Shuffles and deals. `with_judged` is false when the computer has a seat.
    pub(crate) fn new(spec: &Spec, seats: usize, with_judged: bool, random: &mut Random) -> Self {
        let deal = match spec {
            Spec::Quixo(_) => Deal::default(),
            Spec::Squares(spec) => spec.deal(with_judged, random),
        };
        Self::dealt(seats, deal)
    }

    pub(crate) fn dealt(seats: usize, deal: Deal) -> Self {
        Self {
            revision: RULES_REVISION,
            seats,
            deal,
            acts: String::new(),
            skipped_steps: 0,
            open_turn: OpenTurn::default(),
            hints: vec![0; seats],
            helped_from: BTreeMap::new(),
            summary: None,
            sightings: Vec::new(),
        }
    }

    pub(crate) fn acts(&self, kind: GameKind) -> Result<Vec<Act>, Refusal> {
        let read = |text: &str| match kind {
            GameKind::Quixo => text.parse().map(Act::Quixo),
            GameKind::Squares => text.parse().map(Act::Squares),
        };
        self.acts.split_whitespace().map(|text| read(text).map_err(|_| Refusal::Unreadable)).collect()
    }

    /// The game before its first act.
    pub(crate) fn start(&self, spec: &Spec) -> Result<Play, Refusal> {
        if self.revision > RULES_REVISION
            || !spec.is_valid()
            || !spec.allows_seats(self.seats)
            || self.hints.len() != self.seats
        {
            return Err(Refusal::Unreadable);
        }
        match spec {
            Spec::Quixo(setup) => Ok(Play::Quixo(quixo::Game::new(quixo::Position::start(*setup)))),
            Spec::Squares(spec) if spec.allows(&self.deal) => {
                Ok(Play::Squares(Box::new(spec.start(self.seats, &self.deal))))
            }
            Spec::Squares(_) => Err(Refusal::Unreadable),
        }
    }

    /// The game as it stands.
    pub(crate) fn replay(&self, spec: &Spec) -> Result<Play, Refusal> {
        let mut play = self.start(spec)?;
        self.acts(spec.kind())?.into_iter().try_for_each(|act| play.apply(act))?;
        Ok(play)
    }

    /// Plays an act on `play`, which must be this record's replay, and writes it down.
    pub(crate) fn play(&mut self, spec: &Spec, play: &mut Play, act: Act, random: &mut Random) -> Result<(), Refusal> {
        if let (Spec::Squares(spec), Play::Squares(game)) = (spec, &mut *play)
            && game.is_out_of_actions()
        {
            // Challenges that the deal left out stay out.
            let with_judged = self.deal.actions.iter().any(|&id| spec.deck.effect(id).is_challenge());
            let reshuffled = spec.shuffled_actions(with_judged, random);
            game.add_actions(&reshuffled);
            self.deal.actions.extend(reshuffled);
        }
        play.apply(act)?;
        if !self.acts.is_empty() {
            self.acts.push(' ');
        }
        self.acts += &act.to_string();
        self.freeze(spec, play)
    }

    /// Stores what a game that has ended shows. `play` is this record's replay.
    fn freeze(&mut self, spec: &Spec, play: &Play) -> Result<(), Refusal> {
        self.summary = play.summary();
        self.sightings.clear();
        if self.summary.is_some() {
            let write = |seen: Vec<Sighting>| seen.iter().map(Sighting::to_string).collect::<Vec<_>>().join(" ");
            self.sightings = self.replay_sightings(spec)?.into_iter().map(write).collect();
        }
        Ok(())
    }

    /// What each seat found, missed and mistook before its first help. There is none unless the game has claims.
    pub(crate) fn sightings(&self, spec: &Spec) -> Result<Vec<Vec<Sighting>>, Refusal> {
        let Spec::Squares(squares) = spec else { return Ok(Vec::new()) };
        if self.sightings.is_empty() {
            return self.replay_sightings(spec);
        }
        let is_on_grid = |sighting: &Sighting| sighting.corners.iter().all(|corner| corner.is_within(squares.grid));
        let read = |text: &str| text.parse().ok().filter(is_on_grid).ok_or(Refusal::Unreadable);
        self.sightings.iter().map(|seat| seat.split_whitespace().map(read).collect()).collect()
    }

    fn replay_sightings(&self, spec: &Spec) -> Result<Vec<Vec<Sighting>>, Refusal> {
        if !matches!(spec, Spec::Squares(spec) if spec.rules.has_claims()) {
            return Ok(Vec::new());
        }
        let (mut play, acts) = (self.start(spec)?, self.acts(spec.kind())?);
        let ends: Vec<usize> = (0..self.seats).map(|seat| self.unhelped_acts(seat).min(acts.len())).collect();
        let mut sightings = vec![Vec::new(); self.seats];
        for (count, &act) in (1..).zip(&acts) {
            play.apply(act)?;
            for seat in (0..self.seats).filter(|&seat| ends[seat] == count) {
                if let Play::Squares(game) = &play {
                    sightings[seat] = Sighting::all(game.position(), seat);
                }
            }
        }
        Ok(sightings)
    }

    /// Format 1 counted hints without saying when they came, so any of its acts may have followed one.
    fn unhelped_acts(&self, seat: Seat) -> usize {
        let has_hints = self.hints.get(seat).is_some_and(|&hints| hints > 0);
        self.helped_from.get(&seat).copied().unwrap_or(if has_hints { 0 } else { usize::MAX })
    }

    /// From here on, what the seat does is not all its own.
    pub(crate) fn note_help(&mut self, seat: Seat) {
        self.helped_from.insert(seat, self.unhelped_acts(seat).min(self.acts.split_whitespace().count()));
    }

    /// A number that rises whenever the game changes, on undo too, and never repeats.
    pub(crate) fn step(&self) -> u64 {
        self.skipped_steps.saturating_add(self.acts.split_whitespace().count() as u64)
    }

    /// Moves on to a step after `step`, for a change that adds no act.
    pub(crate) fn step_past(&mut self, step: u64) {
        self.skipped_steps = self.skipped_steps.saturating_add(step.saturating_add(1).saturating_sub(self.step()));
    }

    pub(crate) fn is_unplayed(&self) -> bool {
        self.acts.is_empty()
    }

    /// Takes back the end of time, for when the teacher adds a minute. The game may stay over for another reason.
    pub(crate) fn lift_time_up(&mut self, spec: &Spec) -> Result<(), Refusal> {
        let acts = self.acts(spec.kind())?;
        if acts.iter().any(|act| act.is_time_up()) {
            let kept: Vec<String> = acts.iter().filter(|act| !act.is_time_up()).map(Act::to_string).collect();
            self.acts = kept.join(" ");
            for count in self.helped_from.values_mut() {
                *count = acts.iter().take(*count).filter(|act| !act.is_time_up()).count();
            }
            self.freeze(spec, &self.replay(spec)?)?;
        }
        Ok(())
    }

    /// Goes back to just after the first `count` acts.
    pub(crate) fn rewind(&mut self, count: usize) {
        let acts: Vec<&str> = self.acts.split_whitespace().collect();
        if count < acts.len() {
            self.acts = acts[..count].join(" ");
            (self.summary, self.sightings, self.open_turn) = (None, Vec::new(), OpenTurn::default());
            // What a hint has shown stays known.
            self.helped_from.values_mut().for_each(|from| *from = count.min(*from));
        }
    }
}

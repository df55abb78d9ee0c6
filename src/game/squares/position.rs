//! All that everyone at the table can see, and what is legal there. Legality needs no secret.

use std::collections::BTreeMap;

use super::{
    Act, ActionId, Effect, Entry, Event, Grid, Holdings, HouseRules, Illegal, Notice, Sheet, SquareId, StepChange,
    StepId, act::require,
};
use crate::game::{Point, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Objectives,
    Grid,
    Time,
}

/// The action card that a turn has turned over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TurnCard {
    pub(crate) id: ActionId,
    pub(crate) effect: Effect,
}

/// The turn under way.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Turn {
    /// Counted from 1.
    pub(crate) number: u32,
    pub(crate) seat: Seat,
    pub(crate) card: Option<TurnCard>,
    /// What the turn before left for this one.
    pub(crate) blocked: Option<StepId>,
    pub(crate) forced: bool,
    pub(crate) strokes: u8,
    pub(crate) passed: bool,
    pub(crate) claims_ended: bool,
    /// The card's choice comes last, so nothing but the end of the turn follows it.
    pub(crate) chosen: bool,
    pub(crate) blocks_next: Option<StepId>,
    pub(crate) closed: Vec<SquareId>,
    pub(crate) swapped: Option<SquareId>,
}

impl Turn {
    pub(crate) fn effect(&self) -> Option<Effect> {
        self.card.map(|card| card.effect)
    }

    /// Whether the stroke, or the pass, has been made.
    pub(crate) fn has_begun(&self) -> bool {
        self.strokes > 0 || self.passed
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Position {
    pub(crate) sheet: Sheet,
    pub(crate) rules: HouseRules,
    pub(crate) players: usize,
    pub(crate) turn: Turn,
    pub(crate) ledger: Vec<Entry>,
    /// The hidden squares that each seat has left unclaimed at the end of a turn, with the first such turn.
    /// It is kept apart from the ledger, which is shown, because it would give them away.
    pub(crate) overlooked: BTreeMap<(Seat, SquareId), u32>,
    pub(crate) last_stroke: Option<(Point, Point)>,
    /// The step that was last blocked or erased, until the next stroke or pass.
    pub(crate) notice: Option<Notice>,
    /// Once time is up: whether the lap is to be finished.
    pub(crate) time_up: Option<bool>,
    pub(crate) ending: Option<Ending>,
}

impl Position {
    pub(crate) fn start(grid: &'static Grid, rules: HouseRules, players: usize) -> Self {
        let turn = Turn { number: 1, ..Turn::default() };
        Self {
            sheet: Sheet::blank(grid),
            rules,
            players,
            turn,
            ledger: Vec::new(),
            overlooked: BTreeMap::new(),
            last_stroke: None,
            notice: None,
            time_up: None,
            ending: None,
        }
    }

    pub(crate) fn grid(&self) -> &'static Grid {
        self.sheet.grid()
    }

    pub(crate) fn entries(&self, seat: Seat) -> impl DoubleEndedIterator<Item = &Entry> {
        self.ledger.iter().filter(move |entry| entry.seat == seat)
    }

    pub(crate) fn score(&self, seat: Seat) -> u32 {
        self.entries(seat).map(|entry| entry.points).sum::<i32>().max(0) as u32
    }

    pub(crate) fn holdings(&self) -> Holdings<'_> {
        Holdings { sheet: &self.sheet, seat: self.turn.seat, closed: &self.turn.closed, swapped: self.turn.swapped }
    }

    /// Whether the turn still allows a stroke, leaving aside whether any is legal.
    pub(crate) fn has_stroke_left(&self) -> bool {
        let allowed = if self.turn.effect() == Some(Effect::Double) { 2 } else { 1 };
        self.ending.is_none() && !self.turn.passed && self.turn.strokes < allowed
    }

    /// The strokes that are legal if `force` is left aside.
    fn unforced_strokes(&self) -> impl Iterator<Item = (Point, Point)> + '_ {
        let dots = Point::all(self.grid().size());
        let pairs = dots.clone().flat_map(move |a| dots.clone().filter(move |&b| a < b).map(move |b| (a, b)));
        pairs.filter(|&(a, b)| self.check_unforced(a, b).is_ok())
    }

    fn completes(&self, (a, b): (Point, Point)) -> bool {
        !self.sheet.completed_by(a, b).is_empty()
    }

    /// The points of the squares that the segment would complete, without any card's.
    pub(crate) fn worth(&self, a: Point, b: Point) -> u32 {
        self.sheet.completed_by(a, b).into_iter().map(|id| self.grid().square(id).points(self.rules.by_length)).sum()
    }

    /// Whether some stroke that is open to the player would complete a square.
    pub(crate) fn can_complete(&self) -> bool {
        if self.rules.long {
            return self.unforced_strokes().any(|stroke| self.completes(stroke));
        }
        let is_open = |&step: &StepId| !self.sheet.is_drawn(step) && Some(step) != self.turn.blocked;
        let mut squares = self.grid().squares().iter().enumerate();
        squares.any(|(id, square)| self.sheet.missing(id) == 1 && square.steps.iter().any(is_open))
    }

    /// Whether `force` binds the next stroke, which it does only when a square can be completed.
    pub(crate) fn must_complete(&self) -> bool {
        self.turn.forced && !self.turn.has_begun() && self.can_complete()
    }

    pub(crate) fn can_stroke(&self) -> bool {
        self.has_stroke_left() && self.unforced_strokes().next().is_some()
    }

    pub(crate) fn legal_strokes(&self) -> Vec<(Point, Point)> {
        if !self.has_stroke_left() {
            return Vec::new();
        }
        let must_complete = self.must_complete();
        self.unforced_strokes().filter(|&stroke| !must_complete || self.completes(stroke)).collect()
    }

    /// How many squares are complete with no owner. Only `find` tells the players.
    pub(crate) fn hidden(&self) -> Option<usize> {
        self.rules.counts_hidden().then(|| self.sheet.unclaimed().count())
    }

    pub(crate) fn can_claim(&self) -> bool {
        self.check_claiming().is_ok()
    }

    /// The turn's challenge, from the stroke until it is ruled on.
    pub(crate) fn open_challenge(&self) -> Option<ActionId> {
        self.turn.card.and_then(|card| self.check(Act::Challenge { met: true }).ok().and(Some(card.id)))
    }

    /// What the turn's card lets the player choose now. A challenge is not the player's to rule on.
    pub(crate) fn legal_choices(&self) -> Vec<Act> {
        let steps = self.grid().steps().iter();
        let mut choices: Vec<Act> = match self.turn.effect() {
            Some(Effect::Block) => steps.map(|&(a, b)| Act::Block(a, b)).collect(),
            Some(Effect::Erase) => steps.map(|&(a, b)| Act::Erase(a, b)).collect(),
            Some(Effect::Swap) => {
                self.sheet.owned().map(|(square, _)| Act::Swap(self.grid().square(square).corners)).collect()
            }
            _ => Vec::new(),
        };
        choices.retain(|&choice| self.check(choice).is_ok());
        choices
    }

    /// Checks all that can be seen; [`super::Game`] adds what depends on the hidden cards.
    pub(crate) fn check(&self, act: Act) -> Result<(), Illegal> {
        require(self.ending.is_none(), Illegal::GameOver)?;
        match act {
            Act::Stroke(a, b) => {
                require(self.has_stroke_left(), Illegal::NoMoreStrokes)?;
                self.check_unforced(a, b)?;
                require(self.completes((a, b)) || !self.must_complete(), Illegal::MustComplete)
            }
            Act::Pass => require(!self.turn.has_begun() && !self.can_stroke(), Illegal::CannotPass),
            Act::Claim(corners) => {
                self.check_claiming()?;
                require(corners.iter().all(|&corner| self.grid().contains(corner)), Illegal::OffGrid)?;
                require((1..4).all(|i| !corners[..i].contains(&corners[i])), Illegal::RepeatedCorner)
            }
            Act::Block(a, b) => {
                let step = self.chosen_step(Effect::Block, a, b)?;
                require(!self.sheet.is_drawn(step), Illegal::AlreadyDrawn)
            }
            Act::Erase(a, b) => {
                let step = self.chosen_step(Effect::Erase, a, b)?;
                require(self.sheet.is_drawn(step), Illegal::NotDrawn)?;
                require(!self.sheet.lies_on_owned(step), Illegal::OnOwnedSquare)
            }
            Act::Swap(corners) => {
                self.check_choosing(Effect::Swap)?;
                let square = self.grid().square_with(corners).filter(|&square| self.grid().square(square).is_unit());
                let owner = self.sheet.owner(square.ok_or(Illegal::NotAUnitSquare)?);
                require(owner.is_some_and(|owner| owner != self.turn.seat), Illegal::NotARivals)
            }
            Act::Challenge { .. } => self
                .check_choosing(self.turn.effect().filter(|effect| effect.is_challenge()).ok_or(Illegal::WrongCard)?),
            Act::EndTurn | Act::Ruling { .. } => require(self.turn.has_begun(), Illegal::StrokeFirst),
            Act::ChangeObjective(_) | Act::TimeUp { .. } | Act::Stop => Ok(()),
        }
    }

    fn check_unforced(&self, a: Point, b: Point) -> Result<(), Illegal> {
        let grid = self.grid();
        require(grid.contains(a) && grid.contains(b), Illegal::OffGrid)?;
        require(a != b, Illegal::SameDot)?;
        require(self.rules.long || grid.step_between(a, b).is_some(), Illegal::TooLong)?;
        let mut new_steps = self.sheet.new_steps(a, b);
        require(new_steps.clone().next().is_some(), Illegal::AlreadyDrawn)?;
        require(new_steps.clone().all(|step| Some(step) != self.turn.blocked), Illegal::Blocked)?;
        require(!self.rules.useful || new_steps.any(|step| !grid.squares_on(step).is_empty()), Illegal::Useless)
    }

    fn check_claiming(&self) -> Result<(), Illegal> {
        require(self.ending.is_none(), Illegal::GameOver)?;
        require(self.rules.has_claims(), Illegal::NoClaimsHere)?;
        require(self.turn.has_begun(), Illegal::StrokeFirst)?;
        require(!self.turn.chosen, Illegal::ChoiceMade)?;
        require(!self.turn.claims_ended, Illegal::ClaimsEnded)?;
        require(self.hidden() != Some(0), Illegal::NothingHidden)
    }

    fn check_choosing(&self, effect: Effect) -> Result<(), Illegal> {
        require(self.turn.effect() == Some(effect), Illegal::WrongCard)?;
        require(self.turn.has_begun(), Illegal::StrokeFirst)?;
        require(!self.turn.chosen, Illegal::ChoiceMade)
    }

    fn chosen_step(&self, effect: Effect, a: Point, b: Point) -> Result<StepId, Illegal> {
        self.check_choosing(effect)?;
        require(self.grid().contains(a) && self.grid().contains(b), Illegal::OffGrid)?;
        self.grid().step_between(a, b).ok_or(Illegal::NotAStep)
    }

    /// Carries out a checked act that changes the paper. Other acts need the hidden cards, and do nothing here.
    pub(crate) fn mark(&mut self, act: Act) {
        let grid = self.grid();
        match act {
            Act::Stroke(a, b) => {
                let completed = self.sheet.completed_by(a, b);
                grid.steps_along(a, b).for_each(|step| self.sheet.set_drawn(step, true));
                self.turn.strokes += 1;
                (self.last_stroke, self.notice) = (Some((a, b)), None);
                for square in completed {
                    if self.rules.gives(grid.square(square)) {
                        self.close(square);
                    }
                }
            }
            Act::Pass => (self.turn.passed, self.notice) = (true, None),
            Act::Claim(corners) => match grid.square_with(corners).filter(|&square| self.sheet.is_unclaimed(square)) {
                Some(square) => self.close(square),
                None => {
                    self.turn.claims_ended = true;
                    self.note(self.turn.seat, 0, Event::WrongClaim(corners));
                }
            },
            Act::Block(a, b) if let Some(step) = grid.step_between(a, b) => {
                self.turn.blocks_next = Some(step);
                self.notice = Some(Notice { seat: self.turn.seat, step, change: StepChange::Blocked });
            }
            Act::Erase(a, b) if let Some(step) = grid.step_between(a, b) => {
                self.sheet.set_drawn(step, false);
                self.notice = Some(Notice { seat: self.turn.seat, step, change: StepChange::Erased });
            }
            Act::Swap(corners) if let Some(square) = grid.square_with(corners) => self.take(square),
            Act::Challenge { met }
                if let Some(TurnCard { id, effect: Effect::Challenge { points } }) = self.turn.card =>
            {
                self.note(self.turn.seat, if met { points as i32 } else { 0 }, Event::Challenge { card: id, met });
            }
            _ => {}
        }
        self.turn.chosen |= matches!(act, Act::Block(..) | Act::Erase(..) | Act::Swap(_) | Act::Challenge { .. });
    }

    fn close(&mut self, square: SquareId) {
        let seat = self.turn.seat;
        self.sheet.set_owner(square, Some(seat));
        self.note(seat, self.grid().square(square).points(self.rules.by_length) as i32, Event::Closed(square));
        if let Some(TurnCard { id, effect: Effect::Bonus { points, filter } }) = self.turn.card {
            let earns = |&square: &SquareId| filter.passes(self.grid().square(square));
            if earns(&square) && !self.turn.closed.iter().any(earns) {
                self.note(seat, points as i32, Event::Bonus(id));
            }
        }
        self.turn.closed.push(square);
    }

    fn take(&mut self, square: SquareId) {
        if let Some(rival) = self.sheet.owner(square) {
            self.note(rival, -1, Event::Lost(square));
        }
        self.sheet.set_owner(square, Some(self.turn.seat));
        self.note(self.turn.seat, 1, Event::Took(square));
        self.turn.swapped = Some(square);
    }

    pub(super) fn note(&mut self, seat: Seat, points: i32, event: Event) {
        self.ledger.push(Entry { seat, turn: self.turn.number, points, event });
    }

    pub(super) fn note_overlooked(&mut self) {
        if self.rules.has_claims() {
            for square in self.sheet.unclaimed() {
                self.overlooked.entry((self.turn.seat, square)).or_insert(self.turn.number);
            }
        }
    }

    pub(crate) fn next_seat(&self) -> Seat {
        if self.turn.effect() == Some(Effect::Again) { self.turn.seat } else { (self.turn.seat + 1) % self.players }
    }

    pub(crate) fn begin_next_turn(&mut self, card: Option<TurnCard>) {
        self.turn = Turn {
            number: self.turn.number + 1,
            seat: self.next_seat(),
            card,
            blocked: self.turn.blocks_next,
            forced: self.turn.effect() == Some(Effect::Force),
            ..Turn::default()
        };
    }
}

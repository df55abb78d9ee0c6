//! What one seat, or an onlooker, may know. It lists what may be seen; it is never the state with parts removed.

use std::sync::Arc;

use serde::Serialize;

use super::{Actor, Clock, Command, Player, Status, Table, Task, Undo, wire};
use crate::{
    base::Localized,
    game::{
        Act, Laid, Play, Point, Seat, Secrecy, Spec, SquaresSpec,
        quixo::{self, Move},
        squares::{self, ActionId, CardIndex, Deck, Position},
    },
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct View {
    /// A command names the step on which it was made.
    pub(crate) step: u64,
    /// How many acts there have been. Unlike the step, it falls on undo.
    pub(crate) acts: usize,
    pub(crate) status: Status,
    pub(crate) is_paused: bool,
    /// None for an onlooker.
    pub(crate) viewer: Option<Seat>,
    /// Without the answers to challenges, so no game is to be started from it.
    #[serde(skip)]
    pub(crate) spec: Spec,
    /// By seat.
    #[serde(serialize_with = "wire::players")]
    pub(crate) players: Vec<Player>,
    pub(crate) to_play: Option<Seat>,
    /// The seats with the most points; none before the end, or in a draw among all.
    pub(crate) winners: Vec<Seat>,
    pub(crate) board: Board,
    pub(crate) task: Task,
    /// The acts open to the viewer now, whichever task they belong to. Claims are never listed, since finding them is the game.
    #[serde(serialize_with = "wire::texts")]
    pub(crate) legal: Vec<Act>,
    pub(crate) undo: Undo,
    pub(crate) allows_hints: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Board {
    /// Quixo has no secrets.
    Quixo(#[serde(serialize_with = "wire::cubes")] quixo::Game),
    Squares(Box<Paper>),
}

/// A game of Squares as one viewer knows it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Paper {
    #[serde(serialize_with = "wire::position")]
    pub(crate) position: Position,
    /// The list of cards that all may read, which says nothing of their order and holds no answer.
    #[serde(skip)]
    pub(crate) deck: Arc<Deck>,
    #[serde(skip)]
    pub(crate) secrecy: Secrecy,
    /// By seat: the viewer's own objective, and everyone's when the cards are open.
    pub(crate) objectives: Vec<Option<CardIndex>>,
    /// The objectives are open, or the only person at the table has nobody to hide theirs from.
    pub(crate) lies_face_up: bool,
    /// By seat: a person who has yet to look at the objective that they hold.
    pub(crate) is_objective_new: Vec<bool>,
    /// Before the first turn, whoever is next to be handed an objective.
    pub(crate) dealing_to: Option<Seat>,
    /// What the seat to play is doing, which all can see.
    pub(crate) mover_task: Task,
    /// What stands for the viewer's objective when the cards are numbered.
    pub(crate) code: Option<u32>,
    /// None in a game with no objectives.
    pub(crate) objectives_to_draw: Option<usize>,
    /// The objective that the seat to play has laid on the table. A judged one waits for its ruling.
    pub(crate) shown: Option<CardIndex>,
    /// The same for all viewers, so it tells nothing.
    pub(crate) may_hold_judged_card: bool,
    /// The viewer holds a judged card, and may show it now.
    pub(crate) can_show_card: bool,
    pub(crate) can_take_challenge: bool,
    /// A challenge that has been taken up, and waits for its ruling.
    pub(crate) challenge: Option<ActionId>,
    /// Its answer, if it has one and the viewer is to rule.
    pub(crate) answer: Option<Localized>,
}

impl View {
    /// The seat to play, if a person has it.
    pub(crate) fn person_to_play(&self) -> Option<Seat> {
        self.to_play.filter(|&seat| self.players[seat].computer.is_none())
    }

    /// The seat to play is looking for a square that all know to be hidden.
    pub(crate) fn is_hunt(&self) -> bool {
        self.paper().is_some_and(|paper| paper.mover_task == Task::Claim && paper.position.rules.counts_hidden())
    }

    /// How many cubes show the seat's symbol.
    pub(crate) fn cubes(&self, seat: Seat) -> usize {
        let Board::Quixo(game) = &self.board else { return 0 };
        let (board, symbol) = (&game.position().board, quixo::Symbol::of_seat(seat));
        Point::all(board.size()).filter(|&place| board.at(place).is_some_and(|cube| cube.symbol == symbol)).count()
    }

    /// People played, and only the computer won.
    pub(crate) fn is_lost_to_computer(&self) -> bool {
        let is_person = |player: &Player| player.computer.is_none();
        let has_person_won = self.winners.iter().any(|&seat| is_person(&self.players[seat]));
        !self.winners.is_empty() && !has_person_won && self.players.iter().any(is_person)
    }

    pub(crate) fn paper(&self) -> Option<&Paper> {
        match &self.board {
            Board::Quixo(_) => None,
            Board::Squares(paper) => Some(paper),
        }
    }
}

impl Table {
    pub(crate) fn view(&self, viewer: Option<Seat>) -> View {
        let (task, legal) = viewer.map_or((Task::Wait, Vec::new()), |seat| self.options(seat));
        View {
            step: self.step(),
            acts: self.acts,
            status: self.status(),
            is_paused: self.clock == Clock::Paused && !self.status().is_over(),
            viewer,
            spec: self.public_spec.clone(),
            players: self.players.clone(),
            to_play: self.to_play(),
            winners: self.play.summary().map(|summary| summary.winners()).unwrap_or_default(),
            board: match (&self.play, &self.public_spec) {
                (Play::Quixo(game), _) => Board::Quixo(game.clone()),
                (Play::Squares(game), Spec::Squares(spec)) => Board::Squares(Box::new(self.paper(game, spec, viewer))),
                (Play::Squares(_), Spec::Quixo(_)) => unreachable!("a game is started from its table's spec"),
            },
            task,
            legal,
            undo: self.undo(),
            allows_hints: self.allows_hints,
        }
    }

    fn paper(&self, game: &squares::Game, spec: &SquaresSpec, viewer: Option<Seat>) -> Paper {
        let (secrecy, public) = (spec.secrecy, game.view(None));
        let objective = |seat| {
            if secrecy == Secrecy::Open || viewer == Some(seat) { game.view(Some(seat)).objective } else { None }
        };
        Paper {
            position: game.position().clone(),
            deck: spec.deck.clone(),
            secrecy,
            objectives: (0..self.players.len()).map(objective).collect(),
            lies_face_up: self.lies_face_up(),
            is_objective_new: (0..self.players.len()).map(|seat| self.unseen.has(seat)).collect(),
            dealing_to: self.dealing_to(),
            mover_task: match self.to_play() {
                Some(_) if self.laid().is_none() => Task::of_turn(game.position(), self.declined()),
                _ => Task::Wait,
            },
            code: match (secrecy, viewer) {
                (Secrecy::Numbered, Some(seat)) => game.view(viewer).code(seat),
                _ => None,
            },
            objectives_to_draw: (!public.unseen_objectives.is_empty()).then_some(public.objectives_to_draw),
            shown: if self.laid() == Some(Laid::Objective) { self.card_to_show() } else { None },
            may_hold_judged_card: self.may_hold_judged_card(),
            can_show_card: self.holds_judged_card()
                && viewer.is_some_and(|seat| self.permit(Actor::Seat(seat), Command::ShowCard).is_ok()),
            can_take_challenge: viewer
                .is_some_and(|seat| self.permit(Actor::Seat(seat), Command::TakeChallenge).is_ok()),
            challenge: if self.laid() == Some(Laid::Challenge) { self.open_challenge() } else { None },
            answer: viewer.and_then(|seat| self.answer_for(Actor::Seat(seat))),
        }
    }

    /// The answer to the challenge on the table, if it has one and the actor may rule on it now.
    pub(crate) fn answer_for(&self, actor: Actor) -> Option<Localized> {
        self.permit(actor, Command::Play(Act::Squares(squares::Act::Challenge { met: true }))).ok()?;
        let answer = self.squares()?.view(None).deck.action(self.open_challenge()?).answer.clone();
        (!answer.is_empty()).then_some(answer)
    }

    /// The seat's task, and the acts open to it.
    fn options(&self, seat: Seat) -> (Task, Vec<Act>) {
        let may = |act| self.permit(Actor::Seat(seat), Command::Play(act)).is_ok();
        let rulings = [true, false].map(|accepted| {
            Act::Squares(match self.laid() {
                Some(Laid::Challenge) => squares::Act::Challenge { met: accepted },
                Some(Laid::Objective) | None => squares::Act::Ruling { accepted },
            })
        });
        match &self.play {
            Play::Quixo(game) if may(Act::Quixo(quixo::Act::Move(Move::Pass))) => {
                let moves = game.legal_moves();
                let task = if moves == [Move::Pass] { Task::Pass } else { Task::Push };
                (task, moves.into_iter().map(|played| Act::Quixo(quixo::Act::Move(played))).collect())
            }
            Play::Squares(game) if may(Act::Squares(squares::Act::EndTurn)) => {
                let acts = turn_acts(game.position()).map(Act::Squares);
                (Task::of_turn(game.position(), self.declined()), acts.collect())
            }
            Play::Squares(_) if may(rulings[0]) => (Task::Rule, rulings.into()),
            Play::Quixo(_) | Play::Squares(_) => (Task::Wait, Vec::new()),
        }
    }
}

fn turn_acts(position: &Position) -> impl Iterator<Item = squares::Act> {
    let strokes = position.legal_strokes().into_iter().map(|(a, b)| squares::Act::Stroke(a, b));
    let ends = [squares::Act::Pass, squares::Act::EndTurn].into_iter().filter(|&act| position.check(act).is_ok());
    strokes.chain(position.legal_choices()).chain(ends)
}

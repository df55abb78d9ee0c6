//! What one seat, or an onlooker, may know. It lists what may be seen; it is never the state with parts removed.

use std::sync::Arc;

use serde::Serialize;

use super::{Actor, Clock, Command, Player, Status, Table, Undo, state::Shown, wire};
use crate::{
    base::Localized,
    game::{
        Act, Play, Seat, Secrecy, Spec, SquaresSpec,
        quixo::{self, Move},
        squares::{self, Action, ActionId, CardIndex, Deck, Effect, Position},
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
    /// The acts open to the viewer now. Claims are never listed, since finding them is the game.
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
    /// What stands for the viewer's objective when the cards are numbered.
    pub(crate) code: Option<u32>,
    /// None in a game with no objectives.
    pub(crate) objectives_to_draw: Option<usize>,
    /// A judged card that waits for its ruling.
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

/// What the viewer is to do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Task {
    /// The turn is another's, the clock is paused or the game is over.
    Wait,
    Push,
    Pass,
    Stroke,
    /// The choice of a card of this kind, which may be declined.
    Choose(Action),
    Claim,
    /// Take up the turn's challenge, or end the turn without.
    Challenge,
    EndTurn,
    /// Say whether the card on the table has been met.
    Rule,
}

impl View {
    /// The seat to play, if a person has it.
    pub(crate) fn person_to_play(&self) -> Option<Seat> {
        self.to_play.filter(|&seat| self.players[seat].computer.is_none())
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
            winners: self.winners(),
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

    fn winners(&self) -> Vec<Seat> {
        let scores = self.play.summary().map(|summary| summary.scores).unwrap_or_default();
        let best: Vec<Seat> = (0..scores.len()).filter(|&seat| Some(&scores[seat]) == scores.iter().max()).collect();
        if best.len() == scores.len() { Vec::new() } else { best }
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
            code: match (secrecy, viewer) {
                (Secrecy::Numbered, Some(seat)) => game.view(viewer).code(seat),
                _ => None,
            },
            objectives_to_draw: (!public.unseen_objectives.is_empty()).then_some(public.objectives_to_draw),
            shown: if self.shown == Some(Shown::Objective) { self.card_to_show() } else { None },
            may_hold_judged_card: self.may_hold_judged_card(),
            can_show_card: viewer.is_some_and(|seat| self.permit(Actor::Seat(seat), Command::ShowCard).is_ok()),
            can_take_challenge: viewer
                .is_some_and(|seat| self.permit(Actor::Seat(seat), Command::TakeChallenge).is_ok()),
            challenge: if self.shown == Some(Shown::Challenge) { self.open_challenge() } else { None },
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
            Act::Squares(match self.shown {
                Some(Shown::Challenge) => squares::Act::Challenge { met: accepted },
                Some(Shown::Objective) | None => squares::Act::Ruling { accepted },
            })
        });
        match &self.play {
            Play::Quixo(game) if may(Act::Quixo(quixo::Act::Move(Move::Pass))) => {
                let moves = game.legal_moves();
                let task = if moves == [Move::Pass] { Task::Pass } else { Task::Push };
                (task, moves.into_iter().map(|played| Act::Quixo(quixo::Act::Move(played))).collect())
            }
            Play::Squares(game) if may(Act::Squares(squares::Act::EndTurn)) => {
                let (task, acts) = turn_options(game.position());
                (task, acts.into_iter().map(Act::Squares).collect())
            }
            Play::Squares(_) if may(rulings[0]) => (Task::Rule, rulings.into()),
            Play::Quixo(_) | Play::Squares(_) => (Task::Wait, Vec::new()),
        }
    }
}

fn turn_options(position: &Position) -> (Task, Vec<squares::Act>) {
    let (strokes, choices) = (position.legal_strokes(), position.legal_choices());
    let task = match position.turn.effect().and_then(Effect::kind) {
        _ if !strokes.is_empty() => Task::Stroke,
        _ if !position.turn.has_begun() => Task::Pass,
        Some(card) if !choices.is_empty() => Task::Choose(card),
        _ if position.can_claim() => Task::Claim,
        _ if position.open_challenge().is_some() => Task::Challenge,
        _ => Task::EndTurn,
    };
    let ends = [squares::Act::Pass, squares::Act::EndTurn].into_iter().filter(|&act| position.check(act).is_ok());
    (task, strokes.into_iter().map(|(a, b)| squares::Act::Stroke(a, b)).chain(choices).chain(ends).collect())
}

//! A game being played on the screen: its record, its state, and how far undo goes.

use super::{GameRef, Player};
use crate::{
    base::{Lang, Random},
    classroom::Plan,
    game::{Act, Play, Record, Refusal, Seat, Spec, quixo, squares},
};

#[derive(Clone, Debug)]
pub(crate) struct LiveGame {
    pub(crate) at: GameRef,
    pub(crate) plan: Plan,
    /// By seat.
    pub(crate) players: Vec<Player>,
    pub(super) record: Record,
    play: Play,
    acts: usize,
    /// For each act that a person chose: how many acts, and how many revealed cards, came before it.
    choices: Vec<(usize, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Undo {
    Nothing,
    Free,
    /// A card has come to light since, so going back is the teacher's act.
    PastACard,
}

impl LiveGame {
    pub(crate) fn replay(at: GameRef, plan: Plan, players: Vec<Player>, record: Record) -> Result<Self, Refusal> {
        let (play, acts) = (record.start(&plan.spec)?, record.acts(plan.spec.kind())?);
        let mut game = Self { at, plan, players, record, play, acts: 0, choices: Vec::new() };
        for act in acts {
            let choice = game.choice(act);
            game.play.apply(act)?;
            game.count(choice);
        }
        Ok(game)
    }

    pub(crate) fn play(&self) -> &Play {
        &self.play
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn name(&self, lang: Lang, seat: Seat) -> String {
        // Several computers are told apart by their seats' own names.
        let computers = self.players.iter().filter(|player| player.computer.is_some()).count();
        let player =
            Player { computer: self.players[seat].computer.filter(|_| computers == 1), ..self.players[seat].clone() };
        player.shown(lang, &self.plan.spec, seat)
    }

    /// How many acts there have been.
    pub(crate) fn acts(&self) -> usize {
        self.acts
    }

    /// The seat to play, if a person has it.
    pub(crate) fn human_to_play(&self) -> Option<Seat> {
        self.play.seat().filter(|&seat| self.players[seat].computer.is_none())
    }

    /// With judged cards every turn waits to be ended, so that waiting tells nobody who holds one.
    pub(crate) fn has_judged_cards(&self) -> bool {
        let Play::Squares(game) = &self.play else { return false };
        let view = game.view(None);
        view.unseen_objectives.iter().any(|&card| view.deck.objectives[card].is_judged())
    }

    /// The end of a turn in which nothing is left to decide.
    fn automatic_act(&self) -> Option<Act> {
        let Play::Squares(game) = &self.play else { return None };
        let position = game.position();
        let is_done = position.ending.is_none()
            && position.turn.has_begun()
            && !(position.can_stroke() || position.can_claim() || self.has_judged_cards())
            && position.legal_choices().is_empty();
        is_done.then_some(Act::Squares(squares::Act::EndTurn))
    }

    fn reveals(&self) -> u32 {
        if let Play::Squares(game) = &self.play { game.reveals() } else { 0 }
    }

    fn choice(&self, act: Act) -> Option<(usize, u32)> {
        let is_automatic = act == Act::Squares(squares::Act::EndTurn) && self.automatic_act().is_some();
        (self.human_to_play().is_some() && !act.is_time_up() && !is_automatic).then(|| (self.acts, self.reveals()))
    }

    fn count(&mut self, choice: Option<(usize, u32)>) {
        self.choices.extend(choice);
        self.acts += 1;
    }

    /// Plays the act, and then ends the turn if nothing is left in it.
    pub(crate) fn act(&mut self, act: Act, random: &mut Random) -> Result<(), Refusal> {
        let choice = self.choice(act);
        self.record.play(&self.plan.spec, &mut self.play, act, random)?;
        self.count(choice);
        self.automatic_act().map_or(Ok(()), |end| self.act(end, random))
    }

    pub(crate) fn undo(&self) -> Undo {
        match self.choices.last() {
            None => Undo::Nothing,
            Some(&(_, reveals)) if reveals == self.reveals() => Undo::Free,
            Some(_) => Undo::PastACard,
        }
    }

    /// The record as it was before a person's last choice; the computer's replies go with it.
    pub(super) fn undone(&self) -> Record {
        let mut record = self.record.clone();
        record.rewind(self.choices.last().map_or(self.acts, |&(acts, _)| acts));
        record
    }

    /// The game as it was after its first `acts` acts.
    pub(crate) fn rewound(&self, acts: usize) -> Self {
        let mut record = self.record.clone();
        record.rewind(acts);
        Self::replay(self.at, self.plan.clone(), self.players.clone(), record).unwrap_or_else(|_| self.clone())
    }

    /// The numbers of acts at which a replay stops: the start, and after each act with the end of its turn.
    pub(crate) fn steps(&self) -> Vec<usize> {
        let acts = self.record.acts(self.plan.spec.kind()).unwrap_or_default();
        (0..=acts.len()).filter(|&count| acts.get(count) != Some(&Act::Squares(squares::Act::EndTurn))).collect()
    }

    /// Tells an unfinished game that time is up, unless it knows.
    pub(super) fn call_time(&mut self, random: &mut Random) {
        let act = match (&self.plan.spec, &self.play) {
            (Spec::Squares(spec), Play::Squares(game)) if game.position().time_up.is_none() => {
                Act::Squares(squares::Act::TimeUp { lap: spec.finish_lap })
            }
            (Spec::Quixo(_), _) => Act::Quixo(quixo::Act::TimeUp),
            _ => return,
        };
        // A game that is over refuses it, and stays as it is.
        let _ = self.act(act, random);
    }
}

//! A game in two lines: what to do now, and what has just happened.

use super::{Message, ledger, msg, t};
use crate::{
    base::Lang,
    game::{
        GameKind, Point, Seat,
        quixo::{self, Move, Symbol},
        squares::{Action, StepChange},
    },
    table::{Board, Paper, Status, Task, View, Why},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Headline {
    /// Whom it is about; nobody in a draw.
    pub(crate) seat: Option<Seat>,
    pub(crate) sentence: String,
    pub(crate) news: String,
    /// A hidden square is being looked for, which deserves a fanfare.
    pub(crate) is_hunt: bool,
}

pub(super) fn move_message(played: Move) -> Message {
    match played {
        Move::Pass => msg!("move-pass"),
        Move::Push { from, to, .. } => msg!("move-push", from = from.to_string(), to = to.to_string()),
    }
}

pub(crate) fn move_words(lang: Lang, played: Move) -> String {
    move_message(played).text(lang)
}

pub(crate) fn cube_name(lang: Lang, position: &quixo::Position, point: Point) -> String {
    let cube = position.board.at(point);
    let name = t!(
        lang,
        "board-cube",
        place = point.to_string(),
        face = cube.map_or("blank".to_owned(), |cube| cube.symbol.to_string())
    );
    match cube.and_then(|cube| cube.dot) {
        Some(dot) => t!(lang, "board-cube-dot", cube = name, seat = t!(lang, "player-compass", seat = dot.seat())),
        None => name,
    }
}

impl View {
    /// `touched` is how far the viewer's gesture has come: the dots picked, or 1 for a lifted cube and 2 once its
    /// end is chosen.
    pub(crate) fn headline(&self, lang: Lang, touched: usize) -> Headline {
        let Some(seat) = self.to_play else { return self.result(lang) };
        let (name, is_hunt) = (self.name(lang, seat), self.is_hunt() && !self.is_paused);
        let sentence = match self.task {
            _ if self.is_paused => t!(lang, "turn-paused"),
            _ if is_hunt => {
                t!(lang, "find-hidden", count = self.paper().and_then(|paper| paper.position.hidden()).unwrap_or(1))
            }
            Task::Wait => self.waiting(lang, seat),
            Task::Push if touched == 0 => t!(lang, "turn-take", name = name),
            Task::Push if touched == 1 => t!(lang, "turn-push", name = name),
            Task::Push => t!(lang, "turn-dot", name = name),
            Task::Pass if self.paper().is_none() => t!(lang, "turn-no-cube", name = name),
            Task::Pass => t!(lang, "turn-no-stroke", name = name),
            Task::Stroke => match self.paper().map(|paper| &paper.position.turn) {
                _ if touched > 0 => t!(lang, "turn-second-dot", name = name),
                Some(turn) if turn.has_begun() => t!(lang, "turn-second-stroke", name = name),
                Some(turn) if turn.forced => t!(lang, "turn-forced", name = name),
                _ => t!(lang, "turn-stroke", name = name),
            },
            Task::Claim => t!(lang, "turn-claim", name = name),
            Task::Choose(Action::Block) => t!(lang, "turn-block", name = name),
            Task::Choose(Action::Erase) => t!(lang, "turn-erase", name = name),
            Task::Choose(_) => t!(lang, "turn-swap", name = name),
            Task::Challenge => t!(lang, "turn-challenge", name = name),
            Task::EndTurn if self.paper().is_some_and(|paper| paper.lies_face_up) => t!(lang, "turn-end", name = name),
            // The same words for every secret card, judged or not.
            Task::EndTurn => t!(lang, "turn-end-secret", name = name),
            Task::Rule => t!(lang, "turn-rule", name = name),
        };
        let news = match &self.board {
            Board::Quixo(game) => self.cubes_news(lang, game),
            Board::Squares(paper) => self.paper_news(lang, paper, touched),
        };
        // A shortened name, such as "Marc F.", brings its own full stop.
        let sentence = sentence.strip_suffix("..").map(|start| format!("{start}.")).unwrap_or(sentence);
        Headline { seat: Some(seat), sentence, news, is_hunt }
    }

    fn waiting(&self, lang: Lang, seat: Seat) -> String {
        let name = self.name(lang, seat);
        match self.paper() {
            Some(paper) if paper.challenge.is_some() => t!(lang, "challenge-title", name = name),
            Some(paper) if paper.shown.is_some() => t!(lang, "ruling-title", name = name),
            _ if self.viewer.is_some() && self.person_to_play().is_none() => t!(lang, "turn-computer"),
            _ => t!(lang, "turn-of", name = name),
        }
    }

    fn cubes_news(&self, lang: Lang, game: &quixo::Game) -> String {
        match last_move(game) {
            Some((mover, last)) => format!("{}: {}", self.name(lang, mover), move_words(lang, last)),
            None => t!(lang, "quixo-goal", size = game.position().setup.size),
        }
    }

    fn paper_news(&self, lang: Lang, paper: &Paper, touched: usize) -> String {
        let position = &paper.position;
        let (turn, name) = (&position.turn, self.name(lang, position.turn.seat));
        let help = match self.task {
            _ if paper.shown.is_some() || paper.challenge.is_some() => Some(t!(lang, "ruling-who")),
            Task::Claim if touched > 0 => Some(t!(lang, "find-corners-left", count = 4_usize.saturating_sub(touched))),
            Task::Claim if self.is_hunt() => {
                Some(t!(lang, "find-how", name = name, count = position.hidden().unwrap_or(1)))
            }
            Task::Claim => Some(t!(lang, "claim-how")),
            _ if self.is_hunt() && self.person_to_play().is_none() => Some(t!(lang, "find-computer-looking")),
            _ if self.is_hunt() => Some(t!(lang, "find-looking", name = name)),
            Task::Choose(Action::Block) => Some(t!(lang, "block-how")),
            Task::Choose(Action::Erase) => Some(t!(lang, "erase-how")),
            Task::Choose(_) => Some(t!(lang, "swap-how")),
            _ => None,
        };
        let time = position.time_up.map(|lap| if lap { t!(lang, "last-lap") } else { t!(lang, "last-turn") });
        if let Some(help) = help {
            return [time, Some(help)].into_iter().flatten().collect::<Vec<_>>().join(" ");
        }
        let notice = position.notice.map(|notice| {
            let (name, (from, to)) = (self.name(lang, notice.seat), position.grid().steps()[notice.step]);
            let step = format!("{from}–{to}");
            match notice.change {
                StepChange::Blocked => t!(lang, "news-blocked", name = name, step = step),
                StepChange::Erased => t!(lang, "news-erased", name = name, step = step),
            }
        });
        let is_starting = self.task == Task::Stroke && !turn.has_begun();
        let left = position.hidden().filter(|&count| count > 0 && is_starting);
        let news = [
            time,
            notice,
            left.map(|count| t!(lang, "find-left", count = count)),
            ledger::latest(lang, self, paper),
            (is_starting && paper.is_objective_new[turn.seat]).then(|| t!(lang, "objective-new-news")),
        ];
        let news: Vec<String> = news.into_iter().flatten().take(2).collect();
        match position.last_stroke {
            _ if !news.is_empty() => news.join(" "),
            _ if self.task == Task::EndTurn && !paper.lies_face_up => t!(lang, "end-turn-how"),
            _ if self.task == Task::Stroke && turn.has_begun() => t!(lang, "choice-optional"),
            Some((from, to)) => t!(lang, "last-stroke", from = from.to_string(), to = to.to_string()),
            None if position.sheet.drawn_steps().next().is_some() => t!(lang, "head-start-news"),
            None if self.viewer.is_some() => t!(lang, "stroke-how"),
            None => String::new(),
        }
    }

    fn result(&self, lang: Lang) -> Headline {
        let names = self.winners.iter().map(|&seat| self.name(lang, seat)).collect::<Vec<_>>().join(" + ");
        let (seat, sentence) = match (self.winners.len(), self.spec.kind()) {
            _ if self.status == Status::Over(Why::Unplayed) => (None, t!(lang, "result-none")),
            (0, _) => (None, t!(lang, "result-draw")),
            _ if self.is_lost_to_computer() => (Some(self.winners[0]), t!(lang, "result-computer")),
            (1, _) => (Some(self.winners[0]), t!(lang, "result-win", names = names)),
            (_, GameKind::Quixo) => (Some(self.winners[0]), t!(lang, "result-partners-win", names = names)),
            (_, GameKind::Squares) => (None, t!(lang, "result-tie", names = names)),
        };
        let news = match (self.status, &self.board) {
            (Status::Over(Why::Line), Board::Quixo(game)) => match (game.ending(), last_move(game)) {
                (Some(quixo::Ending::Line(symbol)), Some((mover, _))) if Symbol::of_seat(mover) != symbol => {
                    t!(lang, "end-rivals-line", name = self.name(lang, mover))
                }
                _ => t!(lang, "end-line", size = game.position().setup.size),
            },
            (Status::Over(Why::Repetition), _) => t!(lang, "end-repetition"),
            (Status::Over(Why::Objectives), _) => t!(lang, "end-objectives"),
            (Status::Over(Why::Grid), _) => t!(lang, "end-grid"),
            (Status::Over(Why::Time), _) => t!(lang, "end-time"),
            (Status::Over(Why::Stopped), _) => t!(lang, "end-stopped"),
            (Status::Over(Why::Unplayed), _) => t!(lang, "end-unplayed"),
            (Status::Over(Why::Line) | Status::Dealt | Status::Playing, _) => String::new(),
        };
        Headline { seat, sentence, news, is_hunt: false }
    }

    /// For the button that lets the present task go, if it may be.
    pub(crate) fn decline_words(&self, lang: Lang) -> Option<String> {
        match self.task {
            Task::Stroke if self.paper()?.position.turn.has_begun() => Some(t!(lang, "decline-stroke")),
            Task::Claim if self.is_hunt() => Some(t!(lang, "find-give-up")),
            Task::Claim => Some(t!(lang, "decline-claim")),
            Task::Choose(Action::Block) => Some(t!(lang, "decline-block")),
            Task::Choose(Action::Erase) => Some(t!(lang, "decline-erase")),
            Task::Choose(_) => Some(t!(lang, "decline-swap")),
            Task::Challenge => Some(t!(lang, "decline-challenge")),
            _ => None,
        }
    }

    /// Everyone has moved up a seat, which players with no names of their own would not notice.
    pub(crate) fn rematch_news(&self, lang: Lang) -> String {
        let (first, name) = (&self.players[0], self.name(lang, 0));
        if first.name.is_empty() && first.computer.is_none() {
            t!(lang, "rematch-unnamed", name = name)
        } else {
            t!(lang, "rematch-named", name = name)
        }
    }

    /// The advice to turn blank cubes: in the first moves, and whenever the person to play is outnumbered.
    pub(crate) fn quixo_tip(&self, lang: Lang) -> Option<String> {
        let (Board::Quixo(game), Some(seat)) = (&self.board, self.viewer) else { return None };
        let (position, own) = (game.position(), Symbol::of_seat(seat));
        let is_blank_at_hand = |place: Point| position.board.at(place).is_none() && position.can_take(place).is_ok();
        let behind = self.cubes(seat + 1).saturating_sub(self.cubes(seat));
        match behind {
            _ if self.status.is_over() || !Point::all(position.setup.size).any(is_blank_at_hand) => None,
            2.. if position.symbol() == own => Some(t!(lang, "quixo-tip-behind", count = behind)),
            _ => (game.moves_played().len() < 6).then(|| t!(lang, "quixo-tip")),
        }
    }

    /// For whoever has lost to the computer: something that went well, or else something to try.
    pub(crate) fn encouragement(&self, lang: Lang) -> String {
        self.encouragement_for(lang, |seat| self.players[seat].computer.is_none())
    }

    /// The same for any seats that have lost.
    pub(crate) fn encouragement_for(&self, lang: Lang, has_lost: impl Fn(Seat) -> bool) -> String {
        let position = match &self.board {
            Board::Quixo(_) => return t!(lang, "cheer-quixo"),
            Board::Squares(paper) => &paper.position,
        };
        let best = |losers| {
            (0..position.players).filter(|&seat| has_lost(seat) == losers).map(|seat| position.score(seat)).max()
        };
        let behind = best(false).unwrap_or(0).saturating_sub(best(true).unwrap_or(0));
        match position.sheet.owned().filter(|&(_, seat)| has_lost(seat)).count() {
            0 => t!(lang, "cheer-squares-tip"),
            _ if behind <= 3 => t!(lang, "cheer-close", points = behind),
            count => t!(lang, "cheer-squares", count = count),
        }
    }
}

fn last_move(game: &quixo::Game) -> Option<(Seat, Move)> {
    let (&last, before) = game.moves_played().split_last()?;
    Some((game.positions()[before.len()].seat, last))
}

//! All that one device is told. Like a table's view, it lists what may be seen. Its JSON is in `server/wire.rs`.

use std::sync::{Arc, OnceLock};

use super::ask::Ask;
use crate::{
    base::{Id, Lang},
    classroom::{SideResult, Timer, skills::PupilsCheck},
    game::{Act, Level, Point, Seat, Spec},
    i18n::{Message, t},
    table::{Paper, View},
};

/// A view with its number, which rises whenever the view changes, across restarts too.
#[derive(Clone, Debug)]
pub(crate) struct Shown {
    pub(crate) revision: u64,
    pub(crate) view: Arc<DeviceView>,
    /// As it was first sent. Whoever acts gets it twice, as the answer and through their poll.
    pub(crate) sent: Arc<OnceLock<(Lang, String)>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct DeviceView {
    /// The names that the device holds.
    pub(crate) pupils: Vec<Holder>,
    pub(crate) round: Option<RoundView>,
    /// The table's number.
    pub(crate) table: Option<u32>,
    pub(crate) state: State,
    /// The teacher has asked for everyone's eyes.
    pub(crate) is_held: bool,
    pub(crate) activity: Activity,
    /// For the puzzles that it has solved, while it shows them.
    pub(crate) stars: Option<u32>,
    /// An act names the step on which it was made.
    pub(crate) step: u64,
    pub(crate) seats: Vec<SeatView>,
    /// The activity's board, with short names. It holds a secret only if the device has a single seat.
    pub(crate) game: Option<View>,
    /// A hint, or what a review or a puzzle has to say.
    pub(crate) note: Option<Note>,
    /// What the device may ask for now, besides the game's legal acts.
    pub(crate) offers: Vec<Ask>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Holder {
    pub(crate) id: Id,
    pub(crate) name: String,
    /// The number of the table at which the pupil has a seat.
    pub(crate) table: Option<u32>,
    /// While the teacher has one on the devices.
    pub(crate) check: Option<PupilsCheck>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RoundView {
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) spec: Spec,
    pub(crate) timer: Timer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Waiting(Wait),
    Playing,
    Paused,
    Over,
}

impl Default for State {
    fn default() -> Self {
        Self::Waiting(Wait::Round)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wait {
    /// None has been drawn.
    Round,
    /// A latecomer has none yet.
    Seat,
    /// The round's clock has not been started.
    Start,
    /// The table plays there.
    Laptop,
    Paper,
}

/// What is on the device's screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Activity {
    /// The round's game, or the wait for it.
    #[default]
    Game,
    Review,
    Puzzle,
    Rematch,
}

/// How a puzzle stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Open,
    /// The computer is to reply.
    Defending,
    Solved,
    Failed,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SeatView {
    pub(crate) pupils: Vec<Sitter>,
    pub(crate) computer: Option<Level>,
    /// This device plays it.
    pub(crate) is_mine: bool,
    /// One of its devices has gone on to the rematch.
    pub(crate) is_in_rematch: bool,
    /// In the round's game, played or typed.
    pub(crate) result: Option<SideResult>,
    /// In a rematch: the games that it has won at this table, the round's included.
    pub(crate) tally: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sitter {
    pub(crate) id: Id,
    pub(crate) name: String,
    /// At this table.
    pub(crate) has_device: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Note {
    pub(crate) mood: Mood,
    pub(crate) title: Message,
    /// Sentences, of which there may be none.
    pub(crate) text: Vec<Message>,
    /// Moves or strokes to point out on the board.
    pub(crate) acts: Vec<Act>,
    /// Squares to point out, by their corners.
    pub(crate) squares: Vec<[Point; 4]>,
    /// The corners that a puzzle gives. The pupil touches the rest, and the claim names all four.
    pub(crate) given: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    /// The laptop is working it out.
    Thinking,
    Task,
    Good,
    Oops,
}

/// What a review shows at one time.
pub(super) struct Page {
    /// As an onlooker saw it, with the task and the legal acts of a question.
    pub(super) game: View,
    pub(super) note: Note,
    pub(super) offers: Vec<Ask>,
}

impl Page {
    pub(super) fn new(game: View, note: Note) -> Self {
        Self { game, note, offers: Vec::new() }
    }

    pub(super) fn offering(self, offers: impl IntoIterator<Item = Ask>) -> Self {
        Self { offers: offers.into_iter().collect(), ..self }
    }
}

impl Note {
    pub(super) fn new(mood: Mood, title: Message) -> Self {
        Self { mood, title, text: Vec::new(), acts: Vec::new(), squares: Vec::new(), given: Vec::new() }
    }

    pub(super) fn saying(mut self, sentence: Message) -> Self {
        self.text.push(sentence);
        self
    }

    pub(crate) fn words(&self, lang: Lang) -> Option<String> {
        self.text.iter().map(|sentence| sentence.text(lang)).reduce(|before, next| format!("{before} {next}"))
    }
}

impl DeviceView {
    pub(crate) fn my_seats(&self) -> Vec<Seat> {
        (0..self.seats.len()).filter(|&seat| self.seats[seat].is_mine).collect()
    }

    pub(crate) fn seat_name(&self, lang: Lang, seat: Seat) -> String {
        match (&self.game, self.seats[seat].computer) {
            (Some(game), _) if seat < game.players.len() => game.name(lang, seat),
            (_, Some(_)) => t!(lang, "player-computer"),
            (_, None) => self.seats[seat].name(),
        }
    }

    /// None before the clock starts: only the objectives are seen then.
    pub(crate) fn board(&self) -> Option<&View> {
        if self.state == State::Waiting(Wait::Start) { None } else { self.game.as_ref() }
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.note.as_ref().is_some_and(|note| note.mood == Mood::Thinking)
    }
}

impl SeatView {
    /// Empty for the computer.
    pub(crate) fn name(&self) -> String {
        self.pupils.iter().map(|pupil| pupil.name.as_str()).collect::<Vec<_>>().join(", ")
    }
}

/// A judged card or a challenge waits for its ruling.
pub(super) fn is_card_on_table(paper: &Paper) -> bool {
    paper.shown.is_some() || paper.challenge.is_some()
}

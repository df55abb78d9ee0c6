//! What a device may ask for, and why it may be denied.

use std::fmt;

use crate::{
    base::Id,
    game::{Act, GameKind, Seat},
    i18n::{Message, msg, table_refusal},
    table::Refusal,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ask {
    Play(Act),
    /// Lets the present task go: a hidden square, a second stroke or a card's choice.
    Decline,
    /// One of the device's seats has looked at its new objective.
    Seen(Seat),
    Undo,
    Hint,
    /// The move that a hint only nudged towards, or the answer to a review's question.
    Tell,
    ShowCard,
    TakeChallenge,
    PutCardBack,
    /// Brings a pupil of this table who has no device here onto this one.
    Invite(Id),
    /// Moves the device to another table, by its number, at which it holds a pupil.
    Table(u32),
    Review,
    Puzzles,
    Rematch,
    /// From any of those three to the game's result.
    Back,
    Next,
    Previous,
    Retry,
}

const WORDS: [(&str, Ask); 14] = [
    ("decline", Ask::Decline),
    ("undo", Ask::Undo),
    ("hint", Ask::Hint),
    ("tell", Ask::Tell),
    ("show", Ask::ShowCard),
    ("take-challenge", Ask::TakeChallenge),
    ("put-back", Ask::PutCardBack),
    ("review", Ask::Review),
    ("puzzles", Ask::Puzzles),
    ("rematch", Ask::Rematch),
    ("back", Ask::Back),
    ("next", Ask::Next),
    ("previous", Ask::Previous),
    ("retry", Ask::Retry),
];

impl Ask {
    /// `game` is the one on the device's screen, in whose notation a move is read.
    pub(super) fn read(text: &str, game: Option<GameKind>) -> Option<Self> {
        if let Some((_, ask)) = WORDS.iter().find(|(word, _)| *word == text) {
            return Some(*ask);
        }
        match (text.split_once(':'), game) {
            (Some(("invite", pupil)), _) => Id::try_from(pupil.to_owned()).ok().map(Self::Invite),
            (Some(("seen", seat)), _) => seat.parse().ok().map(Self::Seen),
            (Some(("table", number)), _) => number.parse().ok().map(Self::Table),
            (_, Some(GameKind::Quixo)) => text.parse().ok().map(Act::Quixo).map(Self::Play),
            (_, Some(GameKind::Squares)) => text.parse().ok().map(Act::Squares).map(Self::Play),
            (_, None) => None,
        }
    }
}

impl fmt::Display for Ask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(act) => act.fmt(f),
            Self::Invite(pupil) => write!(f, "invite:{pupil}"),
            Self::Seen(seat) => write!(f, "seen:{seat}"),
            Self::Table(number) => write!(f, "table:{number}"),
            _ => f.write_str(WORDS.iter().find(|(_, ask)| ask == self).map_or("", |(word, _)| word)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Denial {
    WrongCode,
    JoiningClosed,
    NoPupils,
    UnknownPupil,
    /// With the name.
    Taken(String),
    /// The token was never given, or the teacher has released its names.
    UnknownDevice,
    /// The device has no game to play just now.
    NotPlaying,
    /// The laptop cannot save, so nothing was changed.
    CannotSave,
    /// Why a check's answers were not taken.
    Check(Message),
    Table(Refusal),
}

impl From<Refusal> for Denial {
    fn from(refusal: Refusal) -> Self {
        Self::Table(refusal)
    }
}

impl Denial {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::WrongCode => msg!("device-wrong-code"),
            Self::JoiningClosed => msg!("device-joining-closed"),
            Self::NoPupils => msg!("device-no-pupils"),
            Self::UnknownPupil => msg!("device-unknown-pupil"),
            Self::Taken(name) => msg!("device-name-taken", name = name),
            Self::UnknownDevice => msg!("device-unknown"),
            Self::NotPlaying => msg!("device-not-playing"),
            Self::CannotSave => msg!("device-cannot-save"),
            Self::Check(why) => why.clone(),
            Self::Table(refusal) => table_refusal(*refusal),
        }
    }
}

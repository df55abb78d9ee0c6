//! Computer players, and what is built on them. No wording, files or threads that outlive a call.

mod advice;
mod job;
mod play_out;
mod playtest;
pub(crate) mod quixo;
pub(crate) mod squares;

pub(crate) use advice::{Advice, Nudge, advise};
pub(crate) use job::Job;
pub(crate) use play_out::{play_out, play_with};
pub(crate) use playtest::{ActionReport, CardReport, Playtest, Verdict, playtest};
pub(crate) use quixo::puzzle;

/// What a finished game has to teach.
pub(crate) mod review {
    pub(crate) use super::{
        quixo::review::{TurningPoint, turning_point},
        squares::review::{Miss, missed_squares},
    };
}

/// The places of a word's set bits, from the lowest.
fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

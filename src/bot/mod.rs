//! Computer players, and what is built on them. No wording, files or threads that outlive a call.

mod job;
mod playtest;
pub(crate) mod squares;

pub(crate) use job::Job;
pub(crate) use playtest::{CardReport, Playtest, Verdict, play_out, play_with, playtest};

/// The places of a word's set bits, from the lowest.
fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

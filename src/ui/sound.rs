//! Short sounds, written as notes and synthesised, so that the app needs no sound files.

use std::f32::consts::TAU;

use rand::RngExt;

use crate::{base::seeded, classroom::Signal};

/// Something struck, which then dies away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Note {
    /// When it is struck, in seconds from the start of the sound.
    pub(crate) start: f32,
    /// In hertz.
    pub(crate) pitch: f32,
    /// How long it takes to die away.
    pub(crate) seconds: f32,
    /// From 0 to 1.
    pub(crate) volume: f32,
    /// How much it has of a bell's overtone, from 0 to 1.
    pub(crate) metal: f32,
    /// How much of it is hiss, as of a pencil or a card, from 0 to 1.
    pub(crate) noise: f32,
}

impl Note {
    const fn chime(start: f32, pitch: f32) -> Self {
        Self { start, pitch, seconds: 1.4, volume: 0.45, metal: 0.3, noise: 0.0 }
    }

    fn level(&self, since: f32, hiss: f32) -> f32 {
        let turn = TAU * self.pitch * since;
        let wave = (turn.sin() + self.metal * (2.76 * turn).sin()) * (1.0 - self.noise) + hiss * self.noise;
        // It swells over 5 ms, since a sudden start clicks.
        wave * (since * 200.0).min(1.0) * (-4.9 * since / self.seconds).exp() * self.volume
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sound(pub(crate) Vec<Note>);

impl Sound {
    /// Samples in a second.
    pub(crate) const RATE: u32 = 22_050;

    pub(crate) fn of_timer(signal: Signal) -> Self {
        let notes: &[(f32, f32)] = match signal {
            Signal::LastMinute => &[(0.0, 784.0)],
            Signal::Ring => &[(0.0, 1047.0), (0.3, 831.0), (0.6, 622.0), (1.2, 1047.0), (1.5, 831.0), (1.8, 622.0)],
        };
        Self(notes.iter().map(|&(start, pitch)| Note::chime(start, pitch)).collect())
    }

    /// One channel, from -1 to 1 unless the notes are too loud together.
    pub(crate) fn samples(&self) -> Vec<f32> {
        let count = |seconds: f32| (seconds * Self::RATE as f32) as usize;
        let length = self.0.iter().map(|note| count(note.start) + count(note.seconds)).max().unwrap_or(0);
        let (mut samples, mut random) = (vec![0.0; length], seeded(0));
        for note in &self.0 {
            for (index, sample) in samples[count(note.start)..][..count(note.seconds)].iter_mut().enumerate() {
                *sample += note.level(index as f32 / Self::RATE as f32, random.random_range(-1.0..1.0));
            }
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn chimes_are_loud_and_do_not_clip() {
        for signal in [Signal::LastMinute, Signal::Ring] {
            let peak = peak(&Sound::of_timer(signal).samples());
            assert!((0.4..=1.0).contains(&peak), "{signal:?}: {peak}");
        }
    }

    #[test]
    fn a_note_waits_for_its_start_and_dies_away() {
        let samples = Sound(vec![Note { seconds: 0.5, noise: 1.0, ..Note::chime(0.5, 440.0) }]).samples();
        let (before, during) = samples.split_at(samples.len() / 2);
        assert_eq!((samples.len(), peak(before)), (Sound::RATE as usize, 0.0));
        assert!(peak(during) > 0.3 && peak(&during[during.len() - 100..]) < 0.01);
    }
}

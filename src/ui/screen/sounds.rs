//! The sounds of a game. They are short and soft, since a whole class may be in the room.

use super::Cx;
use crate::{
    figure::claim::Progress,
    ui::sound::{Note, Sound},
};

/// A major pentatonic scale, in which no two notes clash.
const SCALE: [f32; 9] = [523.0, 587.0, 659.0, 784.0, 880.0, 1047.0, 1175.0, 1319.0, 1568.0];

impl Cx<'_> {
    /// Games can be silenced while the timer still rings.
    pub(in crate::ui) fn game_sound(&mut self, sound: Sound) {
        if self.session.settings().game_sounds {
            self.sound(sound);
        }
    }

    /// For the check of a claim, as it moves on: a tick for each side and angle, and then the verdict.
    pub(in crate::ui) fn sound_check(&mut self, before: Progress, now: Progress, is_right: bool) {
        let count = |progress: Progress| (progress.sides.floor() + progress.angles.ceil()) as usize;
        if now == Progress::DONE {
            self.game_sound(if is_right { Sound::found() } else { Sound::miss() });
        } else if count(now) > count(before) {
            self.game_sound(Sound::tick(count(now)));
        }
    }
}

fn knock(start: f32, pitch: f32, seconds: f32, noise: f32) -> Note {
    Note { start, pitch, seconds, volume: 0.2, metal: 0.0, noise }
}

/// Degrees of the scale, `gap` seconds apart.
fn tune(start: f32, gap: f32, degrees: &[usize]) -> Sound {
    let note = |(place, &degree): (usize, &usize)| Note {
        start: start + gap * place as f32,
        pitch: SCALE[degree],
        seconds: if place + 1 == degrees.len() { 0.7 } else { 0.35 },
        volume: 0.22,
        metal: 0.12,
        noise: 0.0,
    };
    Sound(degrees.iter().enumerate().map(note).collect())
}

impl Sound {
    pub(in crate::ui) fn stroke() -> Self {
        Self(vec![knock(0.0, 440.0, 0.1, 0.45)])
    }

    /// After the stroke that ended the last turn.
    pub(in crate::ui) fn card() -> Self {
        Self(vec![
            Note { volume: 0.07, ..knock(0.15, 900.0, 0.2, 1.0) },
            Note { volume: 0.1, ..knock(0.5, 300.0, 0.06, 0.7) },
        ])
    }

    /// A step blocked or erased.
    pub(in crate::ui) fn thud() -> Self {
        Self(vec![knock(0.0, 196.0, 0.22, 0.2), knock(0.11, 147.0, 0.3, 0.1)])
    }

    pub(in crate::ui) fn cube() -> Self {
        Self(vec![knock(0.0, 260.0, 0.2, 0.6), knock(0.2, 330.0, 0.08, 0.15)])
    }

    pub(in crate::ui) fn square() -> Self {
        tune(0.08, 0.09, &[3, 5])
    }

    /// It rises like a question.
    pub(in crate::ui) fn hidden() -> Self {
        tune(0.15, 0.13, &[1, 4, 6])
    }

    /// A step up for each of the eight sides and angles that are checked.
    pub(in crate::ui) fn tick(count: usize) -> Self {
        Self(vec![Note { volume: 0.12, ..knock(0.0, SCALE[count.clamp(1, 8) - 1], 0.14, 0.0) }])
    }

    pub(in crate::ui) fn found() -> Self {
        tune(0.0, 0.08, &[3, 5, 7, 8])
    }

    /// Gentle: a wrong claim is no fault.
    pub(in crate::ui) fn miss() -> Self {
        tune(0.0, 0.18, &[2, 0])
    }

    pub(in crate::ui) fn objective() -> Self {
        tune(0.3, 0.11, &[0, 2, 3, 5, 3, 5])
    }

    pub(in crate::ui) fn victory() -> Self {
        tune(0.3, 0.13, &[0, 2, 3, 5, 2, 3, 5, 8])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_are_short_audible_and_softer_than_the_bell() {
        use Sound as S;
        let all =
            [S::stroke, S::card, S::thud, S::cube, S::square, S::hidden, S::found, S::miss, S::objective, S::victory];
        for sound in all.map(|make| make()).into_iter().chain((0..10).map(S::tick)) {
            let samples = sound.samples();
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.04..0.4).contains(&peak) && samples.len() < 2 * S::RATE as usize, "{sound:?}: {peak}");
        }
    }
}

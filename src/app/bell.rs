//! The timer's chimes, made from a few sine waves.

use std::{f32::consts::TAU, thread};

use crate::classroom::Signal;

const RATE: u32 = 22_050;

/// Returns at once. A laptop with no sound stays silent: the screen also shows the time is up.
pub(super) fn ring(signal: Signal) {
    thread::spawn(move || play(samples(signal)));
}

fn samples(signal: Signal) -> Vec<f32> {
    // When each note is struck, in seconds, and its pitch.
    let notes: &[(f32, f32)] = match signal {
        Signal::LastMinute => &[(0.0, 784.0)],
        Signal::Ring => &[(0.0, 1047.0), (0.3, 831.0), (0.6, 622.0), (1.2, 1047.0), (1.5, 831.0), (1.8, 622.0)],
    };
    let seconds = notes.last().map_or(0.0, |note| note.0) + 1.4;
    let struck = |since: f32, pitch: f32| {
        let wave = (TAU * pitch * since).sin() + 0.3 * (TAU * pitch * 2.76 * since).sin();
        wave * (since * 200.0).min(1.0) * (-3.5 * since).exp() * 0.45
    };
    let at =
        |time: f32| notes.iter().filter(|note| note.0 <= time).map(|&(start, pitch)| struck(time - start, pitch)).sum();
    (0..(seconds * RATE as f32) as u32).map(|sample| at(sample as f32 / RATE as f32)).collect()
}

#[cfg(any(windows, target_os = "macos"))]
fn play(samples: Vec<f32>) {
    use std::num::NonZero;

    let (Ok(mut output), Some(rate)) = (rodio::DeviceSinkBuilder::open_default_sink(), NonZero::new(RATE)) else {
        return;
    };
    output.log_on_drop(false);
    let player = rodio::Player::connect_new(output.mixer());
    player.append(rodio::buffer::SamplesBuffer::new(NonZero::<u16>::MIN, rate, samples));
    player.sleep_until_end();
}

/// Through the desktop's own player, since a sound crate would need ALSA's headers to build.
#[cfg(not(any(windows, target_os = "macos")))]
fn play(samples: Vec<f32>) {
    use std::{
        io::Write,
        process::{Command, Stdio},
    };

    let bytes: Vec<u8> =
        samples.iter().flat_map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes()).collect();
    let rate = format!("--rate={RATE}");
    let players = [("paplay", ["--raw", "--format=s16le"]), ("aplay", ["--file-type=raw", "--format=S16_LE"])];
    for (program, format) in players {
        let mut command = Command::new(program);
        command
            .args(format)
            .args(["--channels=1", &rate])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let Ok(mut child) = command.spawn() else { continue };
        let _ = child.stdin.take().map(|mut input| input.write_all(&bytes));
        if child.wait().is_ok_and(|status| status.success()) {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chimes_are_loud_and_do_not_clip() {
        for signal in [Signal::LastMinute, Signal::Ring] {
            let peak = samples(signal).into_iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.4..=1.0).contains(&peak), "{signal:?}: {peak}");
        }
    }
}

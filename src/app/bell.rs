//! Plays sounds, all on one thread. A laptop with no sound stays silent: the screen shows all that a sound says.

use std::{
    sync::{
        LazyLock,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use speaker::Speaker;

use crate::ui::Sound;

/// Returns at once. Sounds overlap.
pub(super) fn play(sound: Sound) {
    // The thread never ends: on Windows, cpal caches a COM object that dies with the thread that first asked for it.
    static SOUNDS: LazyLock<mpsc::Sender<Sound>> = LazyLock::new(|| {
        let (sender, sounds) = mpsc::channel();
        thread::spawn(move || serve(&sounds));
        sender
    });
    // This fails only after a panic of that thread, which the crash log holds.
    let _ = SOUNDS.send(sound);
}

fn serve(sounds: &mpsc::Receiver<Sound>) {
    let mut speaker = Speaker::default();
    loop {
        let is_busy = speaker.tend();
        match sounds.recv_timeout(if is_busy { Duration::from_millis(50) } else { Duration::MAX }) {
            Ok(sound) => speaker.play(sound.samples()),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

#[cfg(any(windows, target_os = "macos"))]
mod speaker {
    use std::{
        num::NonZero,
        time::{Duration, Instant},
    };

    use rodio::{DeviceSinkBuilder, MixerDeviceSink, buffer::SamplesBuffer};

    use crate::ui::Sound;

    const RATE: NonZero<u32> = NonZero::new(Sound::RATE).unwrap();
    /// Longer than any sound. The device is then let go, so that the next sound finds a projector's speakers that
    /// have been plugged in since.
    const KEPT_OPEN: Duration = Duration::from_secs(6);

    /// The device, with the time of its last sound.
    #[derive(Default)]
    pub(super) struct Speaker(Option<(MixerDeviceSink, Instant)>);

    impl Speaker {
        pub(super) fn play(&mut self, samples: Vec<f32>) {
            let open = self.0.take().map(|(device, _)| device);
            let Some(mut device) = open.or_else(|| DeviceSinkBuilder::open_default_sink().ok()) else { return };
            device.log_on_drop(false);
            device.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, RATE, samples));
            self.0 = Some((device, Instant::now()));
        }

        /// True while it needs calling again.
        pub(super) fn tend(&mut self) -> bool {
            self.0.take_if(|(_, used)| used.elapsed() > KEPT_OPEN);
            self.0.is_some()
        }
    }
}

/// Through the desktop's own player, since a sound crate would need ALSA's headers to build.
#[cfg(not(any(windows, target_os = "macos")))]
mod speaker {
    use std::{
        io::{self, Seek, Write},
        process::{Child, Command, Stdio},
    };

    use crate::ui::Sound;

    const PLAYERS: [(&str, [&str; 2]); 2] =
        [("paplay", ["--raw", "--format=s16le"]), ("aplay", ["--file-type=raw", "--format=S16_LE"])];
    /// Players that hang must not pile up.
    const MOST_AT_ONCE: usize = 12;

    #[derive(Default)]
    pub(super) struct Speaker(Vec<Playing>);

    struct Playing {
        process: Child,
        /// Its place in `PLAYERS`.
        player: usize,
        bytes: Vec<u8>,
    }

    impl Speaker {
        pub(super) fn play(&mut self, samples: Vec<f32>) {
            if self.0.len() < MOST_AT_ONCE {
                let bytes = samples.iter().flat_map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes());
                self.start(0, bytes.collect());
            }
        }

        /// Hands a sound whose player failed to the next one. True while it needs calling again.
        pub(super) fn tend(&mut self) -> bool {
            for mut playing in std::mem::take(&mut self.0) {
                match playing.process.try_wait() {
                    Ok(None) => self.0.push(playing),
                    Ok(Some(status)) if status.success() => {}
                    _ => self.start(playing.player + 1, playing.bytes),
                }
            }
            !self.0.is_empty()
        }

        fn start(&mut self, first: usize, bytes: Vec<u8>) {
            let started = (first..PLAYERS.len()).find_map(|player| Some((player, spawn(player, &bytes).ok()?)));
            self.0.extend(started.map(|(player, process)| Playing { process, player, bytes }));
        }
    }

    /// The samples go in a file, since writing them to a pipe would wait for the player.
    fn spawn(player: usize, bytes: &[u8]) -> io::Result<Child> {
        let (mut input, (program, format)) = (tempfile::tempfile()?, PLAYERS[player]);
        input.write_all(bytes)?;
        input.rewind()?;
        let mut command = Command::new(program);
        command.args(format).args(["--channels=1", &format!("--rate={}", Sound::RATE)]);
        command.stdin(input).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    }
}

//! Keeps the screen on while a timer runs.

use std::{sync::mpsc, thread};

pub(super) const THREAD: &str = "keep-awake";

/// The screen may sleep again once this is dropped.
pub(super) struct Awake {
    _hold: mpsc::Sender<()>,
}

impl Awake {
    /// On its own thread, because on Linux the request can block, and letting go of it can panic.
    pub(super) fn start() -> Self {
        let (hold, released) = mpsc::channel();
        let _ = thread::Builder::new().name(THREAD.into()).spawn(move || {
            let _request =
                keepawake::Builder::default().display(true).app_name("Tauler").app_reverse_domain("tauler").create();
            let _ = released.recv();
        });
        Self { _hold: hold }
    }
}

//! Keeps the screen on and the laptop awake while a timer runs or pupils' devices are connected.

use std::{sync::mpsc, thread};

pub(super) const THREAD: &str = "keep-awake";

/// Both may sleep again once this is dropped.
pub(super) struct Awake {
    _holds: [mpsc::Sender<()>; 2],
}

impl Awake {
    /// Two requests, because on Linux they go to two services, and either may be missing.
    pub(super) fn start() -> Self {
        Self { _holds: [hold(|request| request.display(true)), hold(|request| request.idle(true))] }
    }
}

/// On a thread of its own: Windows keeps one request for each thread, and on Linux asking can block and letting go can
/// panic. If it fails the laptop may sleep, which a timer survives.
fn hold(ask: fn(&mut keepawake::Builder) -> &mut keepawake::Builder) -> mpsc::Sender<()> {
    let (hold, released) = mpsc::channel();
    let _ = thread::Builder::new().name(THREAD.into()).spawn(move || {
        let _request = ask(&mut keepawake::Builder::default()).app_name("Tauler").app_reverse_domain("tauler").create();
        let _ = released.recv();
    });
    hold
}

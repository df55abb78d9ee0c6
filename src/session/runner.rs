//! The thread that drives a session's clocks and computer players, whatever any window is doing.

use std::{
    path::Path,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, RecvTimeoutError},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use super::{Session, wall_clock};
use crate::{
    base::Wake,
    classroom::Signal,
    documents::cause,
    i18n::{Message, msg},
    store::Access,
};

/// One session for all the threads that read it or send it commands.
#[derive(Clone)]
pub(crate) struct SharedSession(Arc<Mutex<Session>>);

impl SharedSession {
    /// The session as it is at this moment. Every table waits while it is held.
    pub(crate) fn lock(&self) -> MutexGuard<'_, Session> {
        let mut session = self.glance();
        session.advance(wall_clock());
        session
    }

    /// The session as it was left, for what does not depend on the time. Moving it on visits every open table.
    pub(crate) fn glance(&self) -> MutexGuard<'_, Session> {
        // After a panic elsewhere, what is in memory must still be saved.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

enum Call {
    Look,
    Stop,
}

/// Dropping it stops the thread.
pub(crate) struct Runner {
    session: SharedSession,
    calls: mpsc::Sender<Call>,
    thread: Option<JoinHandle<()>>,
}

impl Runner {
    /// Opens the data folder for writing. `on_change` is called from any thread, perhaps with the session locked,
    /// when there is something new to show. `ring` gets each bell, and whether sound is on.
    pub(crate) fn start(
        folder: &Path,
        on_change: Wake,
        ring: impl Fn(Signal, bool) + Send + 'static,
    ) -> Result<Self, Message> {
        let (calls, incoming) = mpsc::channel();
        let to_thread = calls.clone();
        let wake: Wake = Arc::new(move || {
            // Nobody listens once the runner has stopped.
            if to_thread.send(Call::Look).is_ok() {
                on_change();
            }
        });
        let mut session = Session::open(folder, Access::Write(wake), wall_clock())?;
        session.resume_tables();
        let session = SharedSession(Arc::new(Mutex::new(session)));
        let shared = session.clone();
        let thread = thread::Builder::new().name("session".into()).spawn(move || run(&shared, &incoming, &ring));
        let thread = thread.map_err(|error| msg!("runner-failed", cause = cause(&error)))?;
        Ok(Self { session, calls, thread: Some(thread) })
    }

    pub(crate) fn session(&self) -> &SharedSession {
        &self.session
    }
}

fn run(shared: &SharedSession, calls: &mpsc::Receiver<Call>, ring: &impl Fn(Signal, bool)) {
    loop {
        let mut session = shared.lock();
        let (signals, has_sound, delay) = (session.take_signals(), session.settings().sound, session.next_tick());
        drop(session);
        for signal in signals {
            ring(signal, has_sound);
        }
        let first = match calls.recv_timeout(delay.map_or(Duration::MAX, Duration::from_millis)) {
            Ok(call) => Some(call),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        if first.into_iter().chain(calls.try_iter()).any(|call| matches!(call, Call::Stop)) {
            return;
        }
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // Either fails only if the thread has panicked, which the crash log already holds.
        if let (Ok(()), Some(thread)) = (self.calls.send(Call::Stop), self.thread.take()) {
            let _ = thread.join();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        classroom::{TimerAct, tests::quixo_plan},
        game::Level,
        table::Player,
    };

    #[test]
    fn the_computer_plays_and_the_bell_rings_with_no_window() {
        let (folder, (changed, changes), (rung, bells)) =
            (tempfile::tempdir().unwrap(), mpsc::channel(), mpsc::channel());
        let runner =
            Runner::start(folder.path(), Arc::new(move || _ = changed.send(())), move |bell, _| _ = rung.send(bell))
                .unwrap();
        let players = vec![Player { computer: Some(Level::Easy), ..Player::default() }, Player::default()];
        let at = runner.session().lock().start_loose_game(quixo_plan(), players, true).unwrap();
        // `lock` would itself move the session on.
        while runner.session().glance().view(at, None).unwrap().acts == 0 {
            changes.recv().unwrap();
        }
        runner.session().lock().timer_act(at.timer(), TimerAct::EndNow);
        assert_eq!(bells.recv(), Ok(Signal::Ring));
    }
}

//! The one thread that writes to the data folder: in order, and again until it works.

use std::{
    collections::VecDeque,
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use super::{atomic, cause};
use crate::i18n::{Message, msg};

const RETRY_EVERY: Duration = Duration::from_secs(2);

/// Asks for a new frame from another thread.
pub(crate) type Wake = Arc<dyn Fn() + Send + Sync>;

pub(super) enum Change {
    /// Encoding is put off until here, to keep it from the UI thread.
    Write(Box<dyn Fn() -> io::Result<Vec<u8>> + Send>),
    Remove,
}

enum Request {
    Change(PathBuf, Change),
    Flush(mpsc::Sender<()>),
}

#[derive(Clone)]
pub(super) struct Writer {
    requests: mpsc::Sender<Request>,
    failure: Arc<Mutex<Option<Message>>>,
}

impl Writer {
    pub(super) fn spawn(wake: Wake) -> Self {
        let (requests, incoming) = mpsc::channel();
        let failure = Arc::new(Mutex::new(None));
        let shared = failure.clone();
        thread::spawn(move || serve(&incoming, &shared, &wake));
        Self { requests, failure }
    }

    pub(super) fn send(&self, path: PathBuf, change: Change) {
        let _ = self.requests.send(Request::Change(path, change));
    }

    /// Waits until all that was sent has been tried.
    pub(super) fn flush(&self) {
        let (done, wait) = mpsc::channel();
        let _ = self.requests.send(Request::Flush(done));
        let _ = wait.recv();
    }

    pub(super) fn failure(&self) -> Option<Message> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

fn serve(incoming: &mpsc::Receiver<Request>, failure: &Mutex<Option<Message>>, wake: &Wake) {
    let mut pending: VecDeque<(PathBuf, Change)> = VecDeque::new();
    loop {
        let first = match incoming.recv_timeout(if pending.is_empty() { Duration::MAX } else { RETRY_EVERY }) {
            Ok(request) => Some(request),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let mut waiting = Vec::new();
        for request in first.into_iter().chain(incoming.try_iter()) {
            match request {
                Request::Change(path, change) => {
                    pending.retain(|(earlier, _)| *earlier != path);
                    pending.push_back((path, change));
                }
                Request::Flush(done) => waiting.push(done),
            }
        }
        // One file that fails must not hold back the others.
        let mut problem = None;
        pending.retain(|(path, change)| {
            let Err(error) = carry_out(path, change) else { return false };
            problem.get_or_insert(msg!("file-unwritable", file = path.as_path(), cause = cause(&error)));
            true
        });
        if std::mem::replace(&mut *failure.lock().unwrap_or_else(PoisonError::into_inner), problem.clone()) != problem {
            wake();
        }
        for done in waiting {
            let _ = done.send(());
        }
    }
}

pub(super) fn previous_copy(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

fn carry_out(path: &Path, change: &Change) -> io::Result<()> {
    match change {
        Change::Write(encode) => {
            path.parent().map(fs::create_dir_all).transpose()?;
            // The file itself stays in place throughout, so failing to keep a copy loses nothing.
            // USB sticks have no hard links.
            let previous = previous_copy(path);
            let _ = fs::remove_file(&previous);
            let _ = fs::hard_link(path, &previous).or_else(|_| fs::copy(path, &previous).map(drop));
            atomic::replace(path, &encode()?)
        }
        Change::Remove => fs::remove_file(path)
            .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) }),
    }
}

//! The one thread that writes to the data folder: in order, and again until it works.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use crate::{
    base::Wake,
    documents::{atomic, cause},
    i18n::{Message, msg},
};

const RETRY_EVERY: Duration = Duration::from_secs(2);

pub(super) enum Change {
    /// Encoding is put off until here, to keep it from the UI thread.
    Write(Box<dyn Fn() -> io::Result<Vec<u8>> + Send>),
    Remove,
}

type Pending = Vec<(PathBuf, Change)>;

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
    let mut pending = Pending::new();
    loop {
        let first = match incoming.recv_timeout(if pending.is_empty() { Duration::MAX } else { RETRY_EVERY }) {
            Ok(request) => Some(request),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let mut waiting = Vec::new();
        for request in first.into_iter().chain(incoming.try_iter()) {
            match request {
                Request::Change(path, change) => enqueue(&mut pending, path, change),
                Request::Flush(done) => waiting.push(done),
            }
        }
        let problem = attempt(&mut pending);
        if std::mem::replace(&mut *failure.lock().unwrap_or_else(PoisonError::into_inner), problem.clone()) != problem {
            wake();
        }
        for done in waiting {
            let _ = done.send(());
        }
    }
}

/// Only a file's latest change counts. A write keeps the place of the one that it replaces, so that
/// it stays ahead of any removal of its previous copy, which it would otherwise bring back.
fn enqueue(pending: &mut Pending, path: PathBuf, change: Change) {
    let earlier = pending.iter().position(|(earlier, _)| *earlier == path);
    pending.retain(|(earlier, _)| *earlier != path);
    let place = earlier.filter(|_| matches!(change, Change::Write(_))).unwrap_or(pending.len());
    pending.insert(place, (path, change));
}

/// Tries every change, keeps those that have to be tried again, and gives the first failure.
fn attempt(pending: &mut Pending) -> Option<Message> {
    let (mut problem, mut copies_to_come) = (None, Vec::new());
    pending.retain(|(path, change)| match carry_out(path, change) {
        Ok(()) => copies_to_come.contains(path),
        Err(error) => {
            problem.get_or_insert(msg!("file-unwritable", file = path.as_path(), cause = cause(&error)));
            copies_to_come.push(previous_copy(path));
            true
        }
    });
    problem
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_erased_stays_out_of_the_previous_copy_through_failures_and_later_writes() {
        let folder = tempfile::tempdir().unwrap();
        let (file, mut pending) = (folder.path().join("class.json"), Pending::new());
        fs::write(&file, "with a name").unwrap();
        enqueue(&mut pending, file.clone(), Change::Write(Box::new(|| Err(io::ErrorKind::StorageFull.into()))));
        enqueue(&mut pending, previous_copy(&file), Change::Remove);
        assert!(attempt(&mut pending).is_some());
        assert_eq!(fs::read(&file).unwrap(), b"with a name");

        enqueue(&mut pending, file.clone(), Change::Write(Box::new(|| Ok(b"without".into()))));
        assert_eq!(attempt(&mut pending), None);
        assert_eq!(fs::read(&file).unwrap(), b"without");
        assert!(pending.is_empty() && !previous_copy(&file).exists());
    }
}

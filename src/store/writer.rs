//! The one thread that writes to the data folder, in order and again until it works, and that watches it.

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    disk::{Change, Disk, Signature, Watch},
    lock::{Barred, Lock},
};
use crate::{
    base::Wake,
    documents::cause,
    i18n::{Message, msg},
};

/// How often the folder is looked at, and a failed save tried again.
const LOOK_EVERY: Duration = Duration::from_secs(2);

pub(super) type Tell = Box<dyn FnOnce(Result<(), Message>) + Send>;

pub(super) enum Request {
    Change(PathBuf, Change),
    /// A file has been read. Only one that was merged may be replaced.
    Read {
        path: PathBuf,
        signature: Signature,
        is_merged: bool,
    },
    Watch(Watch),
    /// Looks at the folder now.
    Look,
    /// Called once all before it is on disk, or has failed.
    Tell(Tell),
    /// Leaves this folder, with what could not be saved in it, for another.
    Move(Lock),
    /// Tries what is left, lets go of the lock and ends.
    Close(mpsc::Sender<()>),
}

#[derive(Clone)]
pub(super) struct Writer {
    requests: mpsc::Sender<Vec<Request>>,
    failure: Arc<Mutex<Option<Message>>>,
}

impl Writer {
    pub(super) fn spawn(lock: Lock, wake: Wake) -> Self {
        let (requests, incoming) = mpsc::channel();
        let failure = Arc::new(Mutex::new(None));
        let worker = Worker { lock, disk: Disk::default(), pending: Vec::new(), failure: failure.clone(), wake };
        thread::spawn(move || worker.serve(&incoming));
        Self { requests, failure }
    }

    /// Requests that are sent together are all known before any is carried out.
    pub(super) fn send(&self, requests: Vec<Request>) {
        let Err(mpsc::SendError(refused)) = self.requests.send(requests) else { return };
        *self.failure.lock().unwrap_or_else(PoisonError::into_inner) = Some(stopped());
        for request in refused {
            if let Request::Tell(tell) = request {
                tell(Err(stopped()));
            }
        }
    }

    pub(super) fn failure(&self) -> Option<Message> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

pub(super) fn stopped() -> Message {
    msg!("saving-stopped")
}

struct Worker {
    lock: Lock,
    disk: Disk,
    pending: Vec<(PathBuf, Change)>,
    failure: Arc<Mutex<Option<Message>>>,
    wake: Wake,
}

impl Worker {
    /// All that arrives during one save goes into the next, so a burst of acts costs two saves.
    fn serve(mut self, incoming: &mpsc::Receiver<Vec<Request>>) {
        let mut next_look = Instant::now() + LOOK_EVERY;
        loop {
            let first = match incoming.recv_timeout(next_look.saturating_duration_since(Instant::now())) {
                Ok(requests) => requests,
                Err(RecvTimeoutError::Timeout) => Vec::new(),
                Err(RecvTimeoutError::Disconnected) => return,
            };
            let (mut waiting, mut closing, mut is_asked_to_look) = (Vec::new(), None, false);
            for request in first.into_iter().chain(incoming.try_iter().flatten()) {
                match request {
                    Request::Change(path, change) => self.enqueue(path, change),
                    Request::Read { path, signature, is_merged } => self.disk.note(path, signature, is_merged),
                    Request::Watch(watch) => self.disk.watches.push(watch),
                    Request::Look => is_asked_to_look = true,
                    Request::Tell(tell) => waiting.push(tell),
                    Request::Move(lock) => (self.lock, self.disk, self.pending) = (lock, Disk::default(), Vec::new()),
                    Request::Close(done) => closing = Some(done),
                }
            }
            let outcome = self.save();
            if is_asked_to_look {
                self.look();
            }
            waiting.into_iter().for_each(|tell| tell(outcome.clone()));
            if closing.is_some() {
                // The lock goes before the sender, for whose end the closer waits.
                return drop(self);
            }
            if Instant::now() >= next_look {
                self.look();
                next_look = Instant::now() + LOOK_EVERY;
            }
        }
    }

    fn look(&mut self) {
        if self.lock.folder().is_dir() && self.disk.look() {
            (self.wake)();
        }
    }

    /// Only a file's latest change counts. A write keeps the place of the one that it replaces, so that
    /// it stays ahead of any removal of its previous copy, which it would otherwise bring back.
    fn enqueue(&mut self, path: PathBuf, change: Change) {
        let is_replaced =
            |(earlier, change): &(PathBuf, Change)| *earlier == path && !matches!(change, Change::Forget(_));
        match (self.pending.iter().position(is_replaced), &change) {
            (Some(earlier), Change::Write(_)) => self.pending[earlier].1 = change,
            (Some(earlier), _) => {
                self.pending.remove(earlier);
                self.pending.push((path, change));
            }
            (None, _) => self.pending.push((path, change)),
        }
    }

    /// Fails if a change is still not on disk.
    fn save(&mut self) -> Result<(), Message> {
        let failure = match self.lock.hold() {
            Ok(()) => self.attempt(),
            // A folder that cannot be written to is no trouble until something changes.
            Err(Barred::Unwritable(_)) if self.pending.is_empty() => None,
            Err(barred) => Some(self.lock.message(&barred)),
        };
        let before =
            std::mem::replace(&mut *self.failure.lock().unwrap_or_else(PoisonError::into_inner), failure.clone());
        if before != failure {
            (self.wake)();
        }
        match failure {
            Some(failure) if !self.pending.is_empty() => Err(failure),
            _ => Ok(()),
        }
    }

    /// Tries every change, keeps those that have to be tried again, and gives the first failure.
    /// Nothing is removed while a write before it is failing, since that write may be what makes it spare.
    fn attempt(&mut self) -> Option<Message> {
        let (mut problem, mut is_write_failing) = (None, false);
        self.pending.retain(|(path, change)| {
            let is_write = matches!(change, Change::Write(_));
            if is_write_failing && !is_write {
                return true;
            }
            let Err(error) = self.disk.carry_out(path, change) else { return false };
            problem.get_or_insert(msg!("file-unwritable", file = path.as_path(), cause = cause(&error)));
            is_write_failing |= is_write;
            true
        });
        problem
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, io};

    use super::*;
    use crate::store::disk::previous_copy;

    #[test]
    fn what_was_erased_stays_out_of_the_previous_copy_through_failures_and_later_writes() {
        let folder = tempfile::tempdir().unwrap();
        let (file, lock) = (folder.path().join("class.json"), Lock::new(folder.path().into()));
        let mut worker =
            Worker { lock, disk: Disk::default(), pending: Vec::new(), failure: Arc::default(), wake: Arc::new(|| ()) };
        worker.enqueue(file.clone(), Change::Write(Box::new(|| Ok(b"with a name".into()))));
        assert_eq!(worker.save(), Ok(()));
        worker.enqueue(file.clone(), Change::Write(Box::new(|| Err(io::ErrorKind::StorageFull.into()))));
        worker.enqueue(previous_copy(&file), Change::Discard);
        assert!(worker.save().is_err());
        assert_eq!(fs::read(&file).unwrap(), b"with a name");

        worker.enqueue(file.clone(), Change::Write(Box::new(|| Ok(b"without".into()))));
        assert_eq!(worker.save(), Ok(()));
        assert_eq!(fs::read(&file).unwrap(), b"without");
        assert!(worker.pending.is_empty() && !previous_copy(&file).exists());
    }
}

//! Handing the laptop to pupils. Under the lock the session takes no teacher's act, clock control or new game.

use super::{
    Session, local_time,
    lock::{Lock, StillLocked},
};
use crate::i18n::{Message, msg};

impl Session {
    pub(crate) fn is_locked(&self) -> bool {
        self.lock.is_on()
    }

    pub(crate) fn pupils_lock(&self) -> &Lock {
        &self.lock
    }

    /// `pin` is empty for none.
    pub(crate) fn lock_for_pupils(&mut self, pin: &str) {
        if !self.is_locked() {
            self.lock = Lock::on(pin);
        }
    }

    pub(crate) fn unlock(&mut self, pin: &str) -> Result<(), StillLocked> {
        self.lock.open(pin, self.now)
    }

    /// Starts, or gives up, the wait after which the lock opens with no PIN.
    pub(crate) fn set_pin_forgotten(&mut self, is_forgotten: bool) {
        self.lock.set_forgotten(is_forgotten, self.now);
    }

    /// Opens the lock once that wait is over, and leaves a notice, in case it was not the teacher who waited.
    pub(super) fn open_forgotten_lock(&mut self) {
        if self.lock.wait_left(self.now) == Some(0) {
            self.lock = Lock::default();
            self.report(msg!("lock-opened-unseen", time = local_time(self.now).format("%H:%M").to_string()));
        }
    }

    pub(super) fn refuse_if_locked(&self) -> Result<(), Message> {
        if self.is_locked() { Err(msg!("lock-refused")) } else { Ok(()) }
    }
}

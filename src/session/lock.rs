//! The lock under which pupils have the laptop. It is never stored, so a restart opens it and no PIN guards any data.

use crate::classroom::Moment;

/// Wrong PINs in a row that bring a pause.
const TRIES: u32 = 5;
const PAUSE: i64 = 30_000;
/// Long enough for the teacher to see a table whose game has stopped.
const FORGOTTEN_WAIT: i64 = 120_000;

#[derive(Default)]
pub(crate) struct Lock {
    is_on: bool,
    /// Empty for none. It outlasts the lock, to be offered for the next.
    pin: String,
    wrong_tries: u32,
    paused_until: Moment,
    /// When it opens with no PIN, once that has been asked for.
    opens_at: Option<Moment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StillLocked {
    WrongPin,
    TooManyTries,
}

impl Lock {
    pub(crate) const PIN_DIGITS: usize = 4;

    /// Whether it is a whole PIN, or none.
    pub(crate) fn takes(pin: &str) -> bool {
        [0, Self::PIN_DIGITS].contains(&pin.len())
    }

    pub(super) fn on(pin: &str) -> Self {
        Self { is_on: true, pin: pin.to_owned(), ..Self::default() }
    }

    pub(super) fn is_on(&self) -> bool {
        self.is_on
    }

    pub(crate) fn pin(&self) -> &str {
        &self.pin
    }

    /// Milliseconds until it opens with no PIN, if that has been asked for.
    pub(crate) fn wait_left(&self, now: Moment) -> Option<i64> {
        self.opens_at.map(|moment| (moment - now).clamp(0, FORGOTTEN_WAIT))
    }

    pub(super) fn set_forgotten(&mut self, is_forgotten: bool, now: Moment) {
        self.opens_at = is_forgotten.then_some(now + FORGOTTEN_WAIT);
    }

    pub(super) fn open(&mut self, pin: &str, now: Moment) -> Result<(), StillLocked> {
        if now < self.paused_until {
            return Err(StillLocked::TooManyTries);
        }
        if pin != self.pin {
            self.wrong_tries += 1;
            if !self.wrong_tries.is_multiple_of(TRIES) {
                return Err(StillLocked::WrongPin);
            }
            self.paused_until = now + PAUSE;
            return Err(StillLocked::TooManyTries);
        }
        (self.is_on, self.opens_at) = (false, None);
        Ok(())
    }
}

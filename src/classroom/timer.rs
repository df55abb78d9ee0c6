//! A countdown to a deadline on the wall clock, so that it goes on while the laptop sleeps or restarts.

/// Milliseconds since 1970. Time is always passed in, so tests never sleep.
pub(crate) type Moment = i64;

const MINUTE: i64 = 60_000;
const LONGEST: i64 = 24 * 60 * MINUTE;
/// A longer silence between ticks means that the laptop slept.
const ASLEEP_AFTER: i64 = 30_000;
/// How often a running timer notes where it was last seen.
const NOTE_EVERY: i64 = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timer {
    /// In milliseconds, added minutes included.
    pub(crate) length: i64,
    pub(crate) state: TimerState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TimerState {
    Ready,
    Running {
        deadline: Moment,
        seen: Moment,
    },
    Paused {
        left: i64,
    },
    /// The deadline passed unseen: the teacher is asked whether to end or go on.
    Overdue {
        left: i64,
    },
    /// Ended early by the teacher, who can take that back.
    Stopped {
        left: i64,
    },
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TimerAct {
    /// Starts, goes on after a pause, or takes back an early end.
    Start,
    Pause,
    AddMinute,
    /// Only while more than a minute is left, so that it never ends a game.
    TakeMinute,
    /// Leaves this many minutes of a time that has not ended.
    SetLeft(u32),
    EndNow,
    /// Back to the start, with this many minutes.
    Reset(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Signal {
    LastMinute,
    Ring,
}

impl Timer {
    pub(crate) const DEFAULT_MINUTES: u32 = 10;
    pub(crate) const MINUTES: std::ops::RangeInclusive<u32> = 1..=90;

    pub(crate) fn new(minutes: u32) -> Self {
        Self { length: i64::from(minutes) * MINUTE, state: TimerState::Ready }
    }

    pub(crate) fn state(self) -> TimerState {
        self.state
    }

    pub(crate) fn minutes(self) -> u32 {
        (self.length / MINUTE) as u32
    }

    pub(crate) fn is_running(self) -> bool {
        matches!(self.state, TimerState::Running { .. })
    }

    pub(crate) fn is_paused(self) -> bool {
        matches!(self.state, TimerState::Paused { .. })
    }

    /// Started and not ended, whether or not it is running.
    pub(crate) fn is_under_way(self) -> bool {
        self.state != TimerState::Ready && !self.has_ended()
    }

    pub(crate) fn has_ended(self) -> bool {
        self.state == TimerState::Ended || self.was_stopped()
    }

    /// Ended early, with time that can be given back.
    pub(crate) fn was_stopped(self) -> bool {
        matches!(self.state, TimerState::Stopped { .. })
    }

    /// Milliseconds to go.
    pub(crate) fn left(self, now: Moment) -> i64 {
        let left = match self.state {
            TimerState::Ready => self.length,
            TimerState::Running { deadline, .. } => deadline.saturating_sub(now),
            TimerState::Paused { left } | TimerState::Overdue { left } => left,
            TimerState::Stopped { .. } | TimerState::Ended => 0,
        };
        left.clamp(0, LONGEST)
    }

    pub(crate) fn can_spare_minute(self, now: Moment) -> bool {
        self.left(now) > MINUTE
    }

    /// The timer as it would stand if its early end were taken back.
    pub(crate) fn taken_back(self) -> Option<Self> {
        let TimerState::Stopped { left } = self.state else { return None };
        Some(Self { state: TimerState::Paused { left }, ..self })
    }

    pub(crate) fn share_left(self, now: Moment) -> f32 {
        (self.left(now) as f32 / self.length.max(1) as f32).min(1.0)
    }

    pub(crate) fn is_in_last_minute(self, now: Moment) -> bool {
        self.state != TimerState::Ready && self.left(now) <= MINUTE
    }

    /// `9:05`. It rounds up, so that it shows 0:00 only when it rings.
    pub(crate) fn digits(self, now: Moment) -> String {
        let seconds = (self.left(now) + 999) / 1000;
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }

    pub(crate) fn apply(&mut self, act: TimerAct, now: Moment) -> Option<Signal> {
        let left = match self.state {
            TimerState::Stopped { left } => left.clamp(0, LONGEST),
            _ => self.left(now),
        };
        let running = |left| TimerState::Running { deadline: now + left, seen: now };
        match act {
            TimerAct::Start if self.state != TimerState::Ended => self.state = running(left),
            TimerAct::Pause if self.is_running() => self.state = TimerState::Paused { left },
            TimerAct::AddMinute => {
                self.length = self.length.saturating_add(MINUTE);
                self.state = match self.state {
                    TimerState::Ready => TimerState::Ready,
                    TimerState::Running { .. } | TimerState::Stopped { .. } | TimerState::Ended => {
                        running(left + MINUTE)
                    }
                    TimerState::Paused { .. } | TimerState::Overdue { .. } => {
                        TimerState::Paused { left: left + MINUTE }
                    }
                };
            }
            TimerAct::TakeMinute if self.can_spare_minute(now) => self.set_left(left - MINUTE, now),
            TimerAct::SetLeft(minutes @ 1..) if !self.has_ended() => self.set_left(i64::from(minutes) * MINUTE, now),
            TimerAct::EndNow if !self.has_ended() => {
                self.state = if left > 0 { TimerState::Stopped { left } } else { TimerState::Ended };
                return Some(Signal::Ring);
            }
            TimerAct::Reset(minutes) => *self = Self::new(minutes),
            _ => {}
        }
        None
    }

    fn set_left(&mut self, left: i64, now: Moment) {
        self.length = (self.length.saturating_add(left - self.left(now))).max(left);
        self.state = match self.state {
            TimerState::Running { .. } => TimerState::Running { deadline: now + left, seen: now },
            TimerState::Paused { .. } | TimerState::Overdue { .. } => TimerState::Paused { left },
            state @ (TimerState::Ready | TimerState::Stopped { .. } | TimerState::Ended) => state,
        };
    }

    /// To be called about once a second. The timer changes, and so needs saving, only now and then.
    pub(crate) fn tick(&mut self, now: Moment) -> Option<Signal> {
        let TimerState::Running { deadline, seen } = self.state else { return None };
        let (silence, left_then) = (now.saturating_sub(seen), self.left(seen));
        if silence < 0 {
            // The clock was set back, which must not add time.
            self.state = TimerState::Running { deadline: now + left_then, seen: now };
        } else if now >= deadline && silence > ASLEEP_AFTER {
            self.reopen(now);
        } else if now >= deadline {
            return self.apply(TimerAct::EndNow, now);
        } else if left_then > MINUTE && self.left(now) <= MINUTE {
            self.state = TimerState::Running { deadline, seen: now };
            return Some(Signal::LastMinute);
        } else if silence >= NOTE_EVERY {
            self.state = TimerState::Running { deadline, seen: now };
        }
        None
    }

    /// After a restart: a deadline that passed meanwhile ends nothing by itself.
    pub(crate) fn reopen(&mut self, now: Moment) {
        if let TimerState::Running { deadline, seen } = self.state
            && now >= deadline
        {
            self.state = TimerState::Overdue { left: self.left(seen) };
        }
    }
}

impl Default for Timer {
    fn default() -> Self {
        Self::new(Self::DEFAULT_MINUTES)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn started() -> Timer {
        let mut timer = Timer::default();
        timer.apply(TimerAct::Start, 0);
        timer
    }

    #[test]
    fn it_warns_once_and_rings_once_even_when_seconds_are_skipped() {
        let mut timer = started();
        let signals: Vec<_> = (0..700_000).step_by(7_000).filter_map(|now| Some((now, timer.tick(now)?))).collect();
        assert_eq!(signals, [(546_000, Signal::LastMinute), (602_000, Signal::Ring)]);
    }

    #[test]
    fn a_pause_holds_the_time_and_a_minute_can_be_added() {
        let mut timer = started();
        timer.apply(TimerAct::Pause, 90_500);
        assert_eq!(timer.digits(500_000), "8:30");
        timer.apply(TimerAct::AddMinute, 500_000);
        timer.apply(TimerAct::Start, 500_000);
        assert_eq!(timer.digits(530_000), "9:00");
    }

    #[test]
    fn minutes_are_taken_off_or_set_but_never_down_to_nothing() {
        let mut timer = started();
        timer.apply(TimerAct::TakeMinute, 30_000);
        assert_eq!((timer.digits(30_000), timer.minutes()), ("8:30".into(), 9));
        timer.apply(TimerAct::SetLeft(1), 60_000);
        for act in [TimerAct::TakeMinute, TimerAct::SetLeft(0)] {
            assert_eq!(timer.apply(act, 60_000), None);
            assert!(timer.is_running() && timer.digits(60_000) == "1:00");
        }
    }

    #[test]
    fn it_goes_on_through_sleep_and_asks_if_the_deadline_passed() {
        let mut timer = started();
        assert_eq!(timer.tick(240_000), None);
        assert_eq!(timer.digits(240_000), "6:00");
        assert_eq!(timer.tick(3_000_000), None);
        assert_eq!(timer.state(), TimerState::Overdue { left: 360_000 });
    }

    #[test]
    fn ending_early_is_taken_back_with_all_its_time() {
        for (act, digits) in [(TimerAct::Start, "9:00"), (TimerAct::AddMinute, "10:00")] {
            let mut timer = started();
            assert_eq!(timer.apply(TimerAct::EndNow, 60_000), Some(Signal::Ring));
            assert!(timer.has_ended() && timer.digits(90_000) == "0:00");
            timer.apply(act, 90_000);
            assert!(timer.is_running() && timer.digits(90_000) == digits);
        }
    }

    #[test]
    fn setting_the_clock_back_adds_no_time() {
        let mut timer = started();
        timer.tick(60_000);
        timer.tick(-3_600_000);
        assert_eq!(timer.digits(-3_600_000), "9:00");
    }
}

//! Counting wrong codes. A right one never comes here, since a whole class may share an address.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

/// Wrong codes from one address that are simply refused, until it has sent none for a while.
const FREE_TRIES: u32 = 10;
const FORGOTTEN_AFTER: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(super) struct Throttle(Mutex<HashMap<IpAddr, (u32, Instant)>>);

impl Throttle {
    /// Counts a wrong code, and gives whether there have been too many.
    pub(super) fn is_one_too_many(&self, address: IpAddr, now: Instant) -> bool {
        let mut tries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        tries.retain(|_, (_, last)| now.duration_since(*last) < FORGOTTEN_AFTER);
        let (count, last) = tries.entry(address).or_insert((0, now));
        (*count, *last) = (count.saturating_add(1), now);
        *count > FREE_TRIES
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_address_has_its_own_tries_and_gets_them_back() {
        let (throttle, start, [one, other]) =
            (Throttle::default(), Instant::now(), [1, 2].map(|n| [127, 0, 0, n].into()));
        assert_eq!((0..15).filter(|_| throttle.is_one_too_many(one, start)).count(), 5);
        assert!(!throttle.is_one_too_many(other, start));
        assert!(!throttle.is_one_too_many(one, start + FORGOTTEN_AFTER));
    }
}

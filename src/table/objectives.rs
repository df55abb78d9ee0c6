//! Which players have yet to look at the objective that they hold.

use crate::game::Seat;

/// It binds nobody: a player may always play on without looking. So it is not stored.
#[derive(Clone, Debug, Default)]
pub(super) struct Unseen {
    seats: Vec<Seat>,
    /// The first cards are still being handed out.
    is_dealing: bool,
}

impl Unseen {
    pub(super) fn dealt_to(seats: impl Iterator<Item = Seat>) -> Self {
        Self { seats: seats.collect(), is_dealing: true }
    }

    pub(super) fn has(&self, seat: Seat) -> bool {
        self.seats.contains(&seat)
    }

    pub(super) fn next_in_deal(&self) -> Option<Seat> {
        if self.is_dealing { self.seats.first().copied() } else { None }
    }

    pub(super) fn end_deal(&mut self) {
        self.is_dealing = false;
    }

    pub(super) fn drawn_by(&mut self, seat: Seat) {
        self.seats.push(seat);
    }

    pub(super) fn seen_by(&mut self, seat: Seat) {
        self.seats.retain(|&other| other != seat);
    }
}

//! The hosted lesson as the teacher's screens show it. [`Hosted`] holds no secret of any game.

use super::{
    opening::followed_round,
    seats::{plays, sitting},
    venues::STALLED_AFTER,
    view::Activity,
};
use crate::{
    base::{Id, Localized},
    classroom::{GameRef, Round, RoundRef, Table},
    game::Level,
    session::Session,
    store::{Device, Venue},
    table::{Actor, Status},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hosted {
    pub(crate) class: Id,
    pub(crate) code: String,
    pub(crate) is_joining_open: bool,
    pub(crate) is_held: bool,
    /// Every current pupil, in the order of the devices' list.
    pub(crate) pupils: Vec<Attendee>,
    pub(crate) round: Option<RoundRef>,
    pub(crate) tables: Vec<HostedTable>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attendee {
    pub(crate) id: Id,
    /// As the devices show it.
    pub(crate) name: String,
    pub(crate) link: Link,
    /// The same for those who share one.
    pub(crate) device: Option<Id>,
    pub(crate) is_absent: bool,
    /// Its number. Somebody who has joined and has none is waiting for a seat.
    pub(crate) table: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Link {
    NoDevice,
    /// It has joined, and is out of touch.
    Away,
    Connected,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HostedTable {
    pub(crate) id: Id,
    pub(crate) number: u32,
    /// For [`Session::view`], which has none until the table is dealt.
    pub(crate) game: GameRef,
    pub(crate) venue: Venue,
    pub(crate) seats: Vec<HostedSeat>,
    /// Its game has begun, and takes moves.
    pub(crate) is_playing: bool,
    /// For how many whole minutes nobody has moved in a game on devices whose time is running.
    pub(crate) minutes_stalled: u32,
    /// A judged card or a challenge is on the table.
    pub(crate) awaits_ruling: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HostedSeat {
    pub(crate) pupils: Vec<Id>,
    /// Their short names. Empty for the computer.
    pub(crate) name: String,
    pub(crate) computer: Option<Level>,
    /// The best among its devices at this table.
    pub(crate) link: Link,
    pub(crate) activity: Activity,
}

impl Session {
    /// None unless a lesson is open to devices.
    pub(crate) fn hosted(&self) -> Option<Hosted> {
        let (lesson, hosting, at) = (self.hosted_lesson()?, self.devices.hosting(), self.hosted_round());
        let round = followed_round(&lesson);
        let attendee = |id| Attendee {
            id,
            name: self.devices.name(id),
            link: self.link(hosting.device_of(id)),
            device: hosting.device_of(id).map(|device| device.id),
            is_absent: lesson.absent.contains(&id),
            table: round.and_then(|round| round.table_of(id)).map(|table| table.number),
        };
        let tables = at.zip(round).map(|(at, round)| round.tables.iter().map(move |table| (at, round, table)));
        Some(Hosted {
            class: lesson.class,
            code: self.lesson_code()?,
            is_joining_open: !hosting.is_joining_closed,
            is_held: hosting.is_held,
            pupils: self.hosted_pupils().into_iter().map(attendee).collect(),
            round: at,
            tables: tables
                .into_iter()
                .flatten()
                .map(|(at, round, table)| self.hosted_table(at, round, table))
                .collect(),
        })
    }

    /// That of the challenge which waits for its ruling.
    pub(crate) fn teachers_answer(&self, game: GameRef) -> Option<Localized> {
        self.tables.get(&game)?.table.answer_for(Actor::Teacher)
    }

    /// The laptop must not sleep meanwhile, even between rounds.
    pub(crate) fn has_connected_devices(&self) -> bool {
        self.devices.guests.values().any(|guest| guest.is_connected)
    }

    fn link(&self, device: Option<&Device>) -> Link {
        match device {
            Some(device) if self.devices.is_connected(device.id) => Link::Connected,
            Some(_) => Link::Away,
            None => Link::NoDevice,
        }
    }

    fn hosted_table(&self, at: RoundRef, round: &Round, table: &Table) -> HostedTable {
        let (hosting, game, venue) = (self.devices.hosting(), at.game(table.id), self.venue(at, table));
        let seats = sitting(round, table).into_iter().map(|side| {
            let devices = hosting.devices.iter().filter(|device| plays(device, table, &side));
            let best = devices.max_by_key(|&device| self.link(Some(device)));
            let shown = best.and_then(|device| self.device_view(device.id).ok());
            HostedSeat {
                name: self.devices.names_of(&side.pupils),
                computer: side.computer,
                link: self.link(best),
                activity: shown.map(|shown| shown.view.activity).unwrap_or_default(),
                pupils: side.pupils,
            }
        });
        let is_expected = venue == Venue::Devices && round.timer.is_running() && !table.has_result();
        let stillness = if is_expected { self.devices.stillness(table.id, self.now) } else { 0 };
        HostedTable {
            id: table.id,
            number: table.number,
            game,
            venue,
            seats: seats.collect(),
            is_playing: self.view(game, None).is_some_and(|view| view.status == Status::Playing && !view.is_paused),
            minutes_stalled: (stillness / STALLED_AFTER).try_into().unwrap_or(0),
            awaits_ruling: self.awaits_ruling(game),
        }
    }
}

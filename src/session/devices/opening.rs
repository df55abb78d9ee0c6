//! The teacher's commands to open and close a lesson, and what passes between the session and the server.

use std::{net::IpAddr, sync::Arc};

use super::network::{Address, Check, Network};
use crate::{
    base::{Id, Wake},
    classroom::{Lesson, Round, RoundRef, Span, TimerAct},
    i18n::{Message, msg},
    session::Session,
    store::{Hosting, Venue},
};

/// Who opens a lesson to devices, and so who goes on listening after a restart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opener {
    Teacher,
    Script,
}

/// Far above any real name, and small enough for a QR code that a tablet reads across a room.
const LONGEST_ADDRESS: usize = 100;

impl Session {
    /// Opens today's lesson with a class, and closes any other. A lesson that is open keeps its code and its devices.
    pub(crate) fn open_devices(&mut self, class: Id, opener: Opener) {
        let lesson = self.todays_lesson(class).map(|lesson| lesson.id).unwrap_or_else(|| {
            let lesson = Lesson::new(class, self.today());
            let id = lesson.id;
            self.lessons.put(lesson);
            id
        });
        self.open_lesson(lesson, opener);
    }

    pub(crate) fn open_lesson(&mut self, lesson: Id, opener: Opener) {
        if self.hosted_lesson().is_some_and(|open| open.id != lesson) {
            self.close_devices();
        }
        // A game that was set aside stays so, or its bell would ring now and make up a result.
        let in_mid_game = self.tables_in_mid_game();
        self.devices.edit(|hosting| {
            if hosting.lesson.replace(lesson) != Some(lesson) {
                hosting.venues.retain(|(table, venue)| *venue == Venue::Paper && in_mid_game.contains(table));
                hosting.stranded.retain(|table| in_mid_game.contains(table));
            }
            // Never seeded: whoever knew the seed would know the code.
            hosting.code.get_or_insert_with(|| rand::random_range(100_000..1_000_000));
            hosting.is_for_script = opener == Opener::Script;
        });
        self.devices.call_server();
        self.follow_devices();
    }

    /// Stops listening, and ends the code and every token. No game and no result is lost.
    pub(crate) fn close_devices(&mut self) {
        self.settle_games_left();
        self.devices.interrupted = None;
        self.devices.edit(|hosting| {
            let Hosting { id, public_address, port, lesson, venues, stranded, .. } = std::mem::take(hosting);
            *hosting = Hosting { id, public_address, port, lesson, venues, stranded, ..Hosting::default() };
        });
        self.devices.shelf.forget_previous(self.devices.computer);
        self.devices.guests.clear();
        self.devices.early_deals.clear();
        self.devices.rematches.clear();
        self.devices.reviews.clear();
        self.devices.is_checking = false;
        self.devices.call_server();
        (self.wake)();
    }

    /// The lesson that is open to devices.
    pub(crate) fn hosted_lesson(&self) -> Option<Arc<Lesson>> {
        let hosting = self.devices.hosting();
        hosting.code.and(hosting.lesson).and_then(|lesson| self.lessons.get(lesson))
    }

    /// The round that devices follow.
    pub(crate) fn hosted_round(&self) -> Option<RoundRef> {
        let lesson = self.hosted_lesson()?;
        Some(RoundRef { lesson: lesson.id, round: followed_round(&lesson)?.id })
    }

    /// The class's round whose time is running or, today, that was stopped short of its results.
    pub(crate) fn round_under_way(&self, class: Id) -> Option<RoundRef> {
        self.lessons_of(class, Span::Everything).iter().rev().find_map(|lesson| {
            let round = followed_round(lesson)?;
            let is_unfinished = round.timer.is_under_way() && round.results_entered() < round.tables.len();
            let goes_on = round.timer.is_running() || (is_unfinished && lesson.date == self.today());
            goes_on.then_some(RoundRef { lesson: lesson.id, round: round.id })
        })
    }

    pub(crate) fn lesson_code(&self) -> Option<String> {
        self.devices.hosting().code.map(|code| code.to_string())
    }

    /// "Eyes on me": pauses the round and whatever else is on the devices, or lets it all go on.
    pub(crate) fn hold_devices(&mut self, is_held: bool) {
        if self.is_locked() {
            return;
        }
        self.devices.edit(|hosting| hosting.is_held = is_held);
        // A last turn gets its whole minute again.
        self.devices.round_changed = self.now;
        match (self.hosted_round(), self.devices.interrupted.take()) {
            (Some(round), _) if is_held => {
                self.run_timer(round.timer(), TimerAct::Pause);
                self.devices.interrupted = self.hosted_round().map(|last| (round, last));
            }
            (Some(round), Some((paused, last))) if round == last => self.unpause(paused.timer()),
            (Some(round), _) => self.unpause(round.timer()),
            (None, _) => {}
        }
        self.follow_devices();
    }

    pub(crate) fn public_address(&self) -> Option<String> {
        self.devices.hosting().public_address.clone()
    }

    /// A name or an address, with a scheme and a port if it needs them. An empty text takes it away.
    pub(crate) fn set_public_address(&mut self, text: &str) -> Result<(), Message> {
        let address = if text.trim().is_empty() { None } else { Some(read_address(text)?) };
        self.devices.edit(|hosting| hosting.public_address = address);
        self.devices.call_server();
        Ok(())
    }

    pub(crate) fn network(&self) -> &Network {
        &self.devices.network
    }

    pub(crate) fn connection_check(&self) -> &Check {
        &self.devices.check
    }

    /// Listens, with or without a lesson, and has the server load its own page. It also tries again after a failure.
    pub(crate) fn check_connection(&mut self) {
        (self.devices.is_checking, self.devices.check.is_running) = (true, true);
        self.devices.call_server();
    }

    /// Stops listening, unless a lesson is open.
    pub(crate) fn end_connection_check(&mut self) {
        (self.devices.is_checking, self.devices.check.is_running) = (false, false);
        self.devices.call_server();
    }

    /// `on_change` is called, with the session locked, when [`Self::should_listen`] or the check may have changed.
    pub(crate) fn attach_server(&mut self, on_change: Wake) {
        self.devices.server = Some(on_change);
    }

    pub(crate) fn should_listen(&self, opener: Opener) -> bool {
        let is_theirs = self.devices.hosting().is_for_script == (opener == Opener::Script);
        self.devices.is_checking || (is_theirs && self.hosted_lesson().is_some())
    }

    /// Where the open lesson's devices will look for it.
    pub(crate) fn last_port(&self) -> Option<u16> {
        let hosting = self.devices.hosting();
        if hosting.devices.is_empty() { None } else { hosting.port }
    }

    pub(crate) fn note_network(&mut self, network: Network) {
        match &network {
            Network::Listening(listening) if self.devices.hosting().port != Some(listening.port) => {
                self.devices.edit(|hosting| hosting.port = Some(listening.port));
            }
            Network::Listening(_) => {}
            Network::Closed | Network::Failed(_) => self.devices.check = Check::default(),
        }
        if std::mem::replace(&mut self.devices.network, network) != self.devices.network {
            (self.wake)();
        }
    }

    pub(crate) fn note_check(&mut self, answers: Vec<(Address, Result<(), Message>)>) {
        (self.devices.check.is_running, self.devices.check.answers) = (false, answers);
        (self.wake)();
    }

    pub(crate) fn note_visitor(&mut self, address: IpAddr) {
        const MOST: usize = 1_000;
        if self.devices.check.visitors.len() < MOST && self.devices.check.visitors.insert(address) {
            (self.wake)();
        }
    }
}

/// The whole-class round whose time is running, or else the last one drawn.
pub(super) fn followed_round(lesson: &Lesson) -> Option<&Round> {
    let mut rounds = lesson.rounds.iter().filter(|round| !round.is_single_game);
    rounds.clone().rfind(|round| round.timer.is_running()).or(rounds.next_back())
}

fn read_address(text: &str) -> Result<String, Message> {
    let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let (scheme, authority) = text.split_once("://").unwrap_or(("http", &text));
    let (host, port) = authority.split_once(':').map_or((authority, None), |(host, port)| (host, Some(port)));
    let is_label = |label: &str| !label.is_empty() && label.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'-');
    let usual_port = match scheme {
        "http" => 80,
        "https" => 443,
        _ => return Err(msg!("device-bad-address")),
    };
    match port.map_or(Ok(usual_port), str::parse::<u16>) {
        _ if text.len() > LONGEST_ADDRESS || !host.split('.').all(is_label) => Err(msg!("device-bad-address")),
        // Browsers leave it out of `Origin`.
        Ok(port) if port == usual_port => Ok(format!("{scheme}://{host}")),
        Ok(port @ 1..) => Ok(format!("{scheme}://{host}:{port}")),
        Ok(0) | Err(_) => Err(msg!("device-bad-address")),
    }
}

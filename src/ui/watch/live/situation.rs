//! The one thing most worth knowing about a table.

use crate::{
    base::Lang,
    classroom::{Round, Table},
    figure::{Colour, palette},
    i18n::t,
    session::devices::{Activity, HostedSeat, HostedTable, Link, Venue},
    ui::widgets::Icon,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum Situation {
    /// With what its pupils have gone on to.
    Finished(Activity),
    Unplayed,
    AwaitsRuling,
    OnPaper,
    OnLaptop,
    /// One of its people is out of touch.
    Away,
    /// One of its people has not joined.
    Incomplete,
    /// For this many minutes.
    Stalled(u32),
    Ready,
    Paused,
    Playing,
}

impl Situation {
    pub(in crate::ui) fn of(round: &Round, table: &Table, hosted: &HostedTable) -> Self {
        let has = |link| hosted.seats.iter().any(|seat| seat.computer.is_none() && seat.link == link);
        let pastime = hosted.seats.iter().map(|seat| seat.activity).find(|&activity| activity != Activity::Game);
        match hosted.venue {
            _ if table.has_result() => Self::Finished(pastime.unwrap_or_default()),
            Venue::Paper => Self::OnPaper,
            _ if hosted.awaits_ruling => Self::AwaitsRuling,
            _ if round.timer.has_ended() && !hosted.is_playing => Self::Unplayed,
            Venue::Laptop => Self::OnLaptop,
            Venue::Devices if has(Link::Away) => Self::Away,
            Venue::Devices if has(Link::NoDevice) => Self::Incomplete,
            Venue::Devices if hosted.minutes_stalled > 0 => Self::Stalled(hosted.minutes_stalled),
            Venue::Devices if round.timer.is_paused() => Self::Paused,
            Venue::Devices if table.game.is_none() => Self::Ready,
            Venue::Devices => Self::Playing,
        }
    }

    pub(in crate::ui) fn words(self, lang: Lang) -> String {
        match self {
            Self::Finished(Activity::Review) => t!(lang, "wall-reviewing"),
            Self::Finished(Activity::Puzzle) => t!(lang, "wall-puzzling"),
            Self::Finished(Activity::Rematch) => t!(lang, "wall-rematching"),
            Self::Finished(_) => t!(lang, "wall-finished"),
            Self::Unplayed => t!(lang, "result-none"),
            Self::AwaitsRuling => t!(lang, "wall-awaits-ruling"),
            Self::OnPaper => t!(lang, "venue-paper"),
            Self::OnLaptop => t!(lang, "venue-laptop"),
            Self::Away => t!(lang, "link-away"),
            Self::Incomplete => t!(lang, "wall-incomplete"),
            Self::Stalled(minutes) => t!(lang, "wall-stalled", minutes = minutes),
            Self::Ready => t!(lang, "wall-ready"),
            Self::Paused => t!(lang, "wall-paused"),
            Self::Playing => t!(lang, "wall-playing"),
        }
    }

    /// The strong colour, the ink on it and the pale colour of a table that calls for the teacher.
    pub(super) fn alarm(self) -> Option<[Colour; 3]> {
        match self {
            Self::AwaitsRuling => Some([palette::PLUM, palette::WHITE, palette::PLUM_SOFT]),
            Self::Away => Some([palette::DANGER, palette::WHITE, palette::DANGER_SOFT]),
            Self::Incomplete | Self::Stalled(_) => Some([palette::GOLD, palette::INK, palette::GOLD_SOFT]),
            _ => None,
        }
    }
}

pub(in crate::ui) fn venue_icon(venue: Venue) -> Icon {
    match venue {
        Venue::Devices => Icon::Signal,
        Venue::Laptop => Icon::Laptop,
        Venue::Paper => Icon::Pencil,
    }
}

pub(in crate::ui) fn link_words(lang: Lang, link: Link) -> String {
    match link {
        Link::Connected => t!(lang, "link-connected"),
        Link::Away => t!(lang, "link-away"),
        Link::NoDevice => t!(lang, "link-none"),
    }
}

pub(in crate::ui) fn seat_name(lang: Lang, seat: &HostedSeat) -> String {
    if seat.computer.is_some() { t!(lang, "player-computer") } else { seat.name.clone() }
}

//! What the tabs of a round share: the round in this frame, and a table's card.

use std::sync::Arc;

use egui::{Rect, Ui, Vec2, vec2};

use crate::{
    base::Lang,
    classroom::{Class, Lesson, Round, RoundRef, Side, Table},
    figure::palette,
    game::GameKind,
    i18n,
    session::{
        Session,
        devices::{Hosted, Venue},
    },
    ui::{
        common::words,
        theme::{S, TARGET},
        widgets::{self, parts},
    },
};

/// A round with what it belongs to, as it is in this frame.
pub(super) struct View {
    pub(super) at: RoundRef,
    pub(super) class: Arc<Class>,
    pub(super) lesson: Arc<Lesson>,
    pub(super) index: usize,
    pub(super) is_today: bool,
    /// While pupils' devices follow this round.
    pub(super) hosted: Option<Hosted>,
}

impl View {
    pub(super) fn of(session: &Session, at: RoundRef) -> Option<Self> {
        let lesson = session.lesson(at.lesson)?;
        let index = lesson.rounds.iter().position(|round| round.id == at.round)?;
        let hosted = if session.hosted_round() == Some(at) { session.hosted() } else { None };
        let (class, is_today) = (session.class(lesson.class)?, lesson.date == session.today());
        Some(Self { at, class, is_today, lesson, index, hosted })
    }

    pub(super) fn is_on_devices(&self, table: &Table) -> bool {
        let mut tables = self.hosted.iter().flat_map(|hosted| &hosted.tables);
        tables.any(|hosted| hosted.id == table.id && hosted.venue == Venue::Devices)
    }

    /// Its result has come from its devices, or will.
    pub(super) fn is_awaited(&self, table: &Table) -> bool {
        let will_come = || !self.round().timer.has_ended() || self.is_playing(table);
        self.is_on_devices(table) && table.entered.is_empty() && (table.has_result() || will_come())
    }

    /// In Squares the last turn is played after the bell, and may bring a card to rule on.
    pub(super) fn is_finishing(&self) -> bool {
        self.round().tables.iter().any(|table| self.is_awaited(table) && !table.has_result())
    }

    fn is_playing(&self, table: &Table) -> bool {
        self.hosted.iter().flat_map(|hosted| &hosted.tables).any(|hosted| hosted.id == table.id && hosted.is_playing)
    }

    pub(super) fn round(&self) -> &Round {
        &self.lesson.rounds[self.index]
    }

    pub(super) fn kind(&self) -> GameKind {
        self.round().plan.spec.kind()
    }

    pub(super) fn side(&self, lang: Lang, side: &Side) -> String {
        words::side(lang, &self.class, side, words::name)
    }

    pub(super) fn title(&self, lang: Lang) -> String {
        let day = if self.is_today { String::new() } else { format!(" · {}", i18n::date(lang, self.lesson.date)) };
        format!("{}{day} · {}", self.class.name, words::round(lang, self.index + 1, self.round()))
    }
}

/// The room for a table's card with this many lines, each a target high.
pub(super) fn card_size(width: f32, lines: usize) -> Vec2 {
    vec2(width, lines.max(2) as f32 * (TARGET + 2.0) + 6.0)
}

/// Paints a table's card with its number. Gives the room under the number, and each line's.
pub(super) fn card(ui: &Ui, rect: Rect, table: &Table) -> (Rect, impl Fn(usize) -> Rect + use<>) {
    widgets::sheet(ui, rect);
    let corner = Rect::from_min_size(rect.min + vec2(4.0, 4.0), Vec2::splat(TARGET));
    let (fill, ink) =
        if table.has_result() { (palette::PRIMARY, palette::WHITE) } else { (palette::WOOD, palette::INK) };
    parts::token(ui.painter(), corner.center(), 18.0, &table.number.to_string(), fill, ink);
    let first = Rect::from_x_y_ranges(corner.max.x + 2.0..=rect.max.x - S / 2.0 - 1.0, corner.y_range());
    let down = |rect: Rect, line: usize| rect.translate(vec2(0.0, line as f32 * (TARGET + 2.0)));
    (down(corner, 1), move |line| down(first, line))
}

//! Each player's score over a tray of all that they have won. Touching a token lights its squares on the paper.

use egui::{Rect, Ui, Vec2, vec2};

use super::{ledger, turn::Turn};
use crate::{
    base::Lang,
    figure::{
        Figure, Type,
        dots::Dots,
        palette, position,
        tray::{self, Token},
    },
    game::{
        Seat,
        squares::{Entry, Event, SquareId},
    },
    i18n::{self, t},
    table::{Paper, View},
    ui::{
        Cx, paint,
        theme::{RADIUS, S, SMALL, TARGET, rgb},
        watch::players,
        widgets::{self, Button, Icon},
    },
};

/// What stands out on the paper.
#[derive(Clone, PartialEq)]
enum Lit {
    Player(Seat, Vec<SquareId>),
    Token(Seat, Token),
    /// With its place in the ledger.
    Entry(usize, Entry),
}

#[derive(Default)]
pub(super) struct Scores {
    lit: Option<Lit>,
    shows_ledger: bool,
}

impl Scores {
    pub(super) fn put_out(&mut self) {
        self.lit = None;
    }

    fn toggle(&mut self, ui: &Ui, lit: Lit) {
        self.lit = (self.lit.as_ref() != Some(&lit)).then_some(lit);
        ui.ctx().request_repaint();
    }

    pub(super) fn draw_lit(&self, figure: &mut Figure, dots: Dots) {
        let (seat, squares) = match &self.lit {
            None => return,
            Some(Lit::Player(seat, squares) | Lit::Token(seat, Token { squares, .. })) => (*seat, squares.as_slice()),
            Some(Lit::Entry(_, entry)) => match &entry.event {
                Event::Closed(square) | Event::Took(square) | Event::Lost(square) => {
                    (entry.seat, std::slice::from_ref(square))
                }
                Event::Met { squares, .. } => (entry.seat, squares.as_slice()),
                Event::WrongClaim(corners) => {
                    position::veil(figure, dots);
                    for &corner in corners {
                        figure.disc(dots.at(corner), dots.ink() * 3.0, palette::DANGER);
                    }
                    return;
                }
                Event::Bonus(_) | Event::Challenge { .. } | Event::Refused(_) => return,
            },
        };
        if !squares.is_empty() {
            position::light(figure, dots, squares, seat);
        }
    }

    pub(super) fn lit_words(&self, lang: Lang, view: &View, paper: &Paper) -> Option<String> {
        match self.lit.as_ref()? {
            Lit::Player(seat, _) => {
                Some(format!("{}. {}", view.name(lang, *seat), i18n::ledger::totals(lang, &paper.position, *seat)))
            }
            Lit::Token(seat, token) => Some(token.words(lang, view, paper, *seat)),
            Lit::Entry(..) => None,
        }
    }

    pub(super) fn button(&mut self, ui: &mut Ui, lang: Lang) {
        if Button::plain(t!(lang, "ledger")).only(Icon::Chart).selected(self.shows_ledger).clicked(ui) {
            (self.shows_ledger, self.lit) = (!self.shows_ledger, None);
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect, turn: &Turn<'_>, paper: &Paper) {
        let (view, position) = (turn.game, &paper.position);
        let mut seats: Vec<Seat> = (0..position.players).collect();
        if view.status.is_over() {
            seats.sort_by_key(|&seat| std::cmp::Reverse(position.score(seat)));
        }
        if self.shows_ledger {
            let lit = if let Some(Lit::Entry(index, _)) = self.lit { Some(index) } else { None };
            if let Some(index) =
                widgets::region(ui, "ledger", rect, |ui| ledger::show(ui, cx, view, paper, &seats, lit))
            {
                self.toggle(ui, Lit::Entry(index, position.ledger[index].clone()));
            }
            return;
        }
        let across = if rect.height() < seats.len() as f32 * 104.0 && seats.len() > 2 { 2 } else { 1 };
        let count = vec2(across as f32, seats.len().div_ceil(across) as f32);
        let cell = (rect.size() + Vec2::splat(S)) / count;
        for (place, seat) in seats.into_iter().enumerate() {
            let corner = rect.min + cell * vec2((place % across) as f32, (place / across) as f32);
            let plate = Rect::from_min_size(corner, (cell - Vec2::splat(S)).max(Vec2::ZERO));
            ui.push_id(seat, |ui| self.player(ui, cx.lang, plate, turn, paper, seat));
        }
    }

    fn player(&mut self, ui: &mut Ui, lang: Lang, rect: Rect, turn: &Turn<'_>, paper: &Paper, seat: Seat) {
        let (view, position) = (turn.game, &paper.position);
        players::plate(ui, rect, view, seat);
        let tall = (rect.height() - TARGET - 4.0).clamp(TARGET, (rect.height() * 0.28).clamp(58.0, 88.0));
        let (head, tray) = rect.split_top_bottom_at_y(rect.min.y + tall.min(rect.height()));
        let name = t!(lang, "tray-all", name = view.name(lang, seat));
        if widgets::region(ui, "head", head, |ui| widgets::pressable(ui, head.size(), &name, |_, _| ()).clicked()) {
            let owned = position.sheet.owned().filter(|&(_, owner)| owner == seat).map(|(square, _)| square);
            self.toggle(ui, Lit::Player(seat, owned.collect()));
        }
        players::heading(ui, lang, head, view, seat);
        players::wins(ui, lang, head, turn.wins.get(seat).copied());

        let tray = Rect::from_min_max(tray.min + vec2(4.0, 0.0), tray.max - vec2(4.0, 4.0));
        let side = if tray.height() > 170.0 { 56.0 } else { TARGET.min(tray.height()) };
        if side < 28.0 {
            return;
        }
        ui.painter().rect_filled(
            tray,
            RADIUS - 3.0,
            rgb(if view.to_play == Some(seat) || view.winners.contains(&seat) {
                palette::PAPER
            } else {
                palette::SAND.faded(0.55)
            }),
        );
        let (across, down) = (((tray.width() + 1.0) / side).max(1.0) as usize, (tray.height() / side) as usize);
        let tokens = tray::tokens(position, seat, across * down);
        if tokens.is_empty() && tray.width() > 250.0 && view.players[seat].computer.is_none() && !view.status.is_over()
        {
            let style = Type::regular(SMALL).coloured(palette::MUTED).centred();
            paint::caption(ui.painter(), tray.shrink(2.0), &t!(lang, "tray-empty"), style);
        }
        let pitch = vec2(tray.width() / across as f32, (tray.height() / down as f32).min(side + 6.0));
        for (index, token) in tokens.into_iter().enumerate() {
            let centre = tray.min + pitch * vec2((index % across) as f32 + 0.5, (index / across) as f32 + 0.5);
            let (place, name) =
                (Rect::from_center_size(centre, Vec2::splat(side)), token.words(lang, view, paper, seat));
            let is_lit = matches!(&self.lit, Some(Lit::Token(owner, lit)) if *owner == seat && *lit == token);
            let draw = |ui: &Ui, response: &egui::Response| {
                if is_lit || response.hovered() {
                    ui.painter().rect_filled(place, S, rgb(if is_lit { palette::GOLD } else { palette::GOLD_SOFT }));
                }
                paint::sketch(ui.painter(), |figure| token.draw(figure, position, seat, paint::place(centre), side));
            };
            if widgets::region(ui, index, place, |ui| widgets::pressable(ui, place.size(), &name, draw).clicked()) {
                self.toggle(ui, Lit::Token(seat, token));
            }
        }
    }
}

//! A grasp as a sign. The four differ in shape as well as in colour, and no evidence is the quietest.

use egui::{Painter, Pos2, Rect, vec2};

use crate::{
    base::Lang,
    classroom::skills::{Grasp, Reading},
    figure::{Colour, Figure, Pen, palette},
    i18n::{skills, t},
    ui::{paint, theme::rgb, widgets::Icon},
};

pub(super) fn colour(grasp: Option<Grasp>) -> Colour {
    match grasp {
        None => palette::LINE,
        Some(Grasp::NotYet) => palette::seat(1),
        Some(Grasp::Sometimes) => palette::GOLD,
        Some(Grasp::Secure) => palette::PRIMARY,
    }
}

/// A dash, a ring, a half disc or a whole one.
pub(super) fn paint(painter: &Painter, centre: Pos2, radius: f32, grasp: Option<Grasp>) {
    let (at, colour) = (paint::place(centre), colour(grasp));
    paint::sketch(painter, |figure| match grasp {
        None => {
            figure.line(&[-0.35, 0.35].map(|x| paint::place(centre + vec2(x * radius, 0.0))), palette::EDGE.pen(2.0))
        }
        Some(Grasp::NotYet) => figure.circle(at, radius * 0.88, palette::WHITE, colour.pen(radius * 0.26)),
        Some(Grasp::Sometimes) => {
            figure.disc(at, radius, palette::WHITE);
            figure.polygon(Figure::arc(at, radius, 0.5, 1.0), colour, Pen::NONE);
            figure.circle(at, radius * 0.95, Colour::NONE, colour.mixed(palette::INK, 0.4).pen(radius * 0.11));
        }
        Some(Grasp::Secure) => figure.disc(at, radius, colour),
    });
    if grasp == Some(Grasp::Secure) {
        Icon::Check.paint(painter, centre, radius * 1.15, palette::WHITE);
    }
}

/// In a square of room, with a badge if it is only the team's.
pub(in crate::ui::teacher) fn paint_reading(painter: &Painter, room: Rect, reading: &Reading) {
    let radius = room.height() * 0.32;
    paint(painter, room.center(), radius, reading.grasp());
    if reading.is_teams() {
        let badge = room.center() + vec2(radius, radius) * 0.85;
        painter.circle_filled(badge, radius * 0.68, rgb(palette::PLUM));
        Icon::People.paint(painter, badge, radius * 0.95, palette::WHITE);
    }
}

pub(in crate::ui::teacher) fn words(lang: Lang, reading: &Reading) -> String {
    let grasp = skills::grasp(reading.grasp());
    if reading.is_teams() { t!(lang, "grasp-in-team", grasp = grasp) } else { grasp.text(lang) }
}

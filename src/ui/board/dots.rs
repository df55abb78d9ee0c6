//! Picking dots on the paper: by dragging, by tapping one after another, or by keyboard.

use egui::{Rect, Response, Ui, Vec2};

use super::keys::{Keys, spot};
use crate::{
    base::Lang,
    figure::{Colour, Figure, Pen, Type, Xy, dots::Dots, palette},
    game::{Point, squares::Grid},
    i18n::t,
    ui::{paint, widgets},
};

/// Paints the empty paper as the largest square in `rect`, and says where its dots go.
pub(in crate::ui) fn paper(ui: &Ui, rect: Rect, grid: &'static Grid, with_zone: bool) -> Dots {
    let rect = Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem().max(1.0)));
    widgets::sheet(ui, rect);
    let dots = Dots::on_paper(grid, paint::area(rect));
    paint::sketch(ui.painter(), |figure| {
        if with_zone {
            dots.draw_zone(figure);
        }
        dots.draw_paper_names(figure, rect.width());
    });
    dots
}

/// What is being asked for.
pub(in crate::ui) struct Picking<'a> {
    /// How many different dots: two for a stroke, four for a figure.
    pub(in crate::ui) count: usize,
    pub(in crate::ui) colour: Colour,
    /// Whether a segment would be accepted, which the preview shows.
    pub(in crate::ui) allows: &'a dyn Fn(Point, Point) -> bool,
}

#[derive(Default)]
pub(in crate::ui) struct DotBoard {
    picked: Vec<Point>,
    cursor: Option<Point>,
    /// The dot that was last tapped, and in whose colour.
    last_tap: Option<(Point, Colour)>,
    /// Where the tap of this frame fell, if there was one.
    pub(in crate::ui) tapped: Option<Xy>,
    /// Enter was pressed on the board in this frame.
    pub(in crate::ui) entered: bool,
}

impl DotBoard {
    pub(in crate::ui) fn picked(&self) -> &[Point] {
        &self.picked
    }

    pub(in crate::ui) fn clear(&mut self) {
        self.picked.clear();
    }

    /// Paints the dots over whatever is on the paper, and gives them once enough are picked.
    /// With no `picking` they are only painted, but the board keeps its keyboard focus.
    pub(in crate::ui) fn show(
        &mut self,
        ui: &Ui,
        lang: Lang,
        dots: Dots,
        picking: Option<Picking<'_>>,
    ) -> Option<Vec<Point>> {
        let size = dots.grid.size();
        let cursor = self.cursor.unwrap_or(Point::new(size as i8 / 2, size as i8 / 2));
        let corners =
            [Point::new(0, 0), Point::new(size as i8 - 1, size as i8 - 1)].map(|dot| paint::pos(dots.at(dot)));
        let keys = Keys::read(ui, Rect::from_points(&corners), &t!(lang, "board-dots", dot = cursor.to_string()));
        let cursor = *self.cursor.insert(keys.moved(cursor, size));
        (self.tapped, self.entered) = (None, keys.enter);
        self.picked.retain(|&dot| dots.grid.contains(dot) && !keys.escape && picking.is_some());

        let (mut aim, mut dragged_from) = (keys.has_focus.then_some(cursor), None);
        if let Some(picking) = &picking {
            if keys.enter {
                self.toggle(cursor);
            }
            let under_pointer = ui.ctx().pointer_interact_pos().map(|pointer| dots.nearest(paint::place(pointer)));
            for dot in Point::all(size) {
                let response = spot(ui, dot, dots.at(dot), dots.pitch, || t!(lang, "board-dot", dot = dot.to_string()));
                let released_at = if response.drag_stopped() { under_pointer } else { None };
                if let Some(end) = released_at.filter(|&end| end != dot && picking.count == 2) {
                    self.picked = vec![dot, end];
                } else if let Some(end) = released_at.filter(|&end| end != dot && picking.count > 2) {
                    // Children trace a figure's sides as readily as they touch its corners.
                    for corner in [dot, end] {
                        if !self.picked.contains(&corner) && self.picked.len() < picking.count {
                            self.picked.push(corner);
                        }
                    }
                } else if response.clicked() || released_at == Some(dot) {
                    if !self.is_bounce(&response, dot, picking.colour) {
                        self.tapped = response.interact_pointer_pos().map(paint::place);
                        self.toggle(dot);
                    }
                } else if response.is_pointer_button_down_on() && picking.count == 2 && under_pointer != Some(dot) {
                    (dragged_from, aim) = (Some(dot), under_pointer);
                } else if response.hovered() && !keys.has_focus {
                    aim = Some(dot);
                }
            }
        }
        paint::sketch(ui.painter(), |figure| {
            let picked = dragged_from.as_ref().map_or(self.picked.as_slice(), std::slice::from_ref);
            if let Some(picking) = &picking {
                draw_preview(figure, dots, picking, picked, aim);
            }
            dots.draw_dots(figure, palette::INK);
            if let Some(picking) = &picking {
                draw_picked(figure, dots, picking, picked);
            }
            if keys.has_focus {
                figure.circle(dots.at(cursor), dots.pitch * 0.22 + 4.0, Colour::NONE, palette::INK.pen(7.0));
                figure.circle(dots.at(cursor), dots.pitch * 0.22 + 4.0, Colour::NONE, palette::GOLD.pen(3.5));
            }
        });
        picking.is_some_and(|picking| self.picked.len() >= picking.count).then(|| std::mem::take(&mut self.picked))
    }

    /// A double tap neither takes its dot back nor starts the next player's stroke. It does count twice when one
    /// player goes on from the end of their stroke.
    fn is_bounce(&mut self, tap: &Response, dot: Point, colour: Colour) -> bool {
        let first = self.last_tap.replace((dot, colour));
        (tap.double_clicked() || tap.triple_clicked())
            && first.is_some_and(|(at, by)| at == dot && (by != colour || self.picked.contains(&dot)))
    }

    fn toggle(&mut self, dot: Point) {
        match self.picked.iter().position(|&picked| picked == dot) {
            Some(index) => _ = self.picked.remove(index),
            None => self.picked.push(dot),
        }
    }
}

/// The corners of a figure are counted as they are touched.
fn draw_picked(figure: &mut Figure, dots: Dots, picking: &Picking<'_>, picked: &[Point]) {
    for (count, &dot) in (1..).zip(picked) {
        if picking.count <= 2 {
            figure.circle(dots.at(dot), dots.ink() * 2.6, picking.colour, palette::WHITE.pen(2.5));
        } else {
            let radius = (dots.ink() * 3.6).max(12.0);
            figure.circle(dots.at(dot), radius, palette::WHITE, picking.colour.pen(radius * 0.3));
            figure.label(dots.at(dot), format!("{count}"), Type::bold(radius * 1.15).centred());
        }
    }
}

fn draw_preview(figure: &mut Figure, dots: Dots, picking: &Picking<'_>, picked: &[Point], aim: Option<Point>) {
    let pen = picking.colour.pen(dots.ink() * 1.5);
    for pair in picked.windows(2) {
        figure.dashed(dots.at(pair[0]), dots.at(pair[1]), pen);
    }
    let Some(aim) = aim else { return };
    figure.circle(dots.at(aim), dots.pitch * 0.17, picking.colour.faded(0.25), Pen::NONE);
    match picked.last().filter(|&&last| last != aim) {
        Some(&last) if picking.count == 2 && (picking.allows)(last, aim) => {
            figure.segment(dots.at(last), dots.at(aim), pen)
        }
        Some(&last) => figure.dashed(dots.at(last), dots.at(aim), palette::EDGE.pen(dots.ink())),
        None => {}
    }
}

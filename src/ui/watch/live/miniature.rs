//! A small board with no lettering. Its triangles are worked out again only when its table or its place changes.

use std::sync::Arc;

use egui::{Mesh, Rect, Ui};

use super::kept::{Same, kept};
use crate::{
    figure::{
        self, Area, Figure,
        cubes::{Look, Tray, draw_cube},
        dots::Dots,
        palette,
    },
    game::Point,
    table::{Board, View},
    ui::{Memo, paint},
};

/// By the view, the place and the pixels to a point.
type Triangles = Memo<(Same, Rect, f32), Arc<Mesh>>;

/// `slot` tells it from the others in its window.
pub(super) fn show(ui: &Ui, slot: usize, rect: Rect, view: &Arc<View>) {
    let (triangles, key) = (kept::<Triangles>(ui, slot), (Same(view.clone()), rect, ui.pixels_per_point()));
    let mesh = triangles.lock().get(key, |_| paint::mesh(ui.painter(), &draw(view, paint::area(rect)))).clone();
    ui.painter().add(mesh);
}

fn draw(view: &View, area: Area) -> Figure {
    let mut figure = Figure::default();
    match &view.board {
        Board::Quixo(game) => {
            let position = game.position();
            let size = position.setup.size;
            // The rim is for arrows, and here its room goes to the cubes.
            let tray = Tray::new(size, area.shrink(-area.size.x * 0.55 / f32::from(size)));
            figure.rect(area, area.size.x * 0.06, palette::TRAY_DEEP, figure::Pen::NONE);
            for point in Point::all(size) {
                draw_cube(&mut figure, tray.at(point), tray.pitch, position.board.at(point), Look::Plain);
            }
            for (start, end) in position.winner().into_iter().flat_map(|symbol| position.board.lines(symbol)) {
                figure.line(&[tray.at(start), tray.at(end)], palette::GOLD.pen(tray.pitch * 0.16));
            }
        }
        Board::Squares(paper) => {
            let dots = Dots::new(paper.position.grid(), area, 0.25);
            figure.rect(area, area.size.x * 0.06, palette::WHITE, palette::LINE.pen(1.0));
            figure::position::draw(&mut figure, dots, &paper.position);
            dots.draw_dots(&mut figure, palette::INK);
        }
    }
    figure
}

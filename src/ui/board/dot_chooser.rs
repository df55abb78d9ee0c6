//! Choosing whom a cube's dot faces. It lies on the tray's rim, since the choice depends on the cubes.

use egui::{Rect, StrokeKind, Ui, vec2};

use crate::{
    base::Lang,
    figure::{
        Type,
        cubes::{Look, Tray, draw_cube},
        palette,
    },
    game::{
        Point,
        quixo::{Compass, Cube, Position},
    },
    i18n::t,
    ui::{
        paint,
        theme::{BODY, RADIUS, S, TARGET, rgb, stroke},
        widgets,
    },
};

/// `aimed` is the choice that the arrow keys are on.
pub(super) fn show(
    ui: &mut Ui,
    lang: Lang,
    tray: Tray,
    position: &Position,
    (from, to): (Point, Point),
    aimed: Option<usize>,
) -> Option<Option<Compass>> {
    let last = position.setup.size as i8 - 1;
    let [low, high] = [Point::new(0, 0), Point::new(last, last)].map(|corner| paint::pos(tray.at(corner)));
    let height = (tray.pitch * 0.66).clamp(TARGET, 68.0);
    // Below the cubes, unless the chosen arrow is there.
    let gap = tray.pitch * 0.54 + height / 2.0;
    let y = if tray.gate(from, to).y > low.y + 1.0 { high.y - gap } else { low.y + gap };
    let width = ((high.x - low.x + tray.pitch - S) / 2.0).min(240.0);
    let names = [t!(lang, "dot-to-me"), t!(lang, "dot-to-partner")];
    // Or a column's letter would show between the two.
    let between = Rect::from_center_size(((low.x + high.x) / 2.0, y).into(), vec2(3.0 * S, height * 0.7));
    ui.painter().rect_filled(between, 0.0, rgb(palette::TRAY));
    let mut chosen = None;
    for (index, (dot, name)) in position.dot_choices().into_iter().zip(names).enumerate() {
        let x = (low.x + high.x) / 2.0 + (index as f32 - 0.5) * (width + S);
        let rect = Rect::from_center_size((x, y).into(), vec2(width, height));
        let paint = |ui: &Ui, response: &egui::Response| {
            let is_aimed = aimed == Some(index) || response.hovered();
            let (fill, edge) =
                if is_aimed { (palette::PRIMARY_SOFT, palette::PRIMARY) } else { (palette::PAPER, palette::GOLD) };
            ui.painter().rect(rect, RADIUS, rgb(fill), stroke(3.0, edge), StrokeKind::Inside);
            let (cube, centre) =
                (Cube { symbol: position.symbol(), dot }, rect.left_center() + vec2(height * 0.56, 0.0));
            paint::sketch(ui.painter(), |figure| {
                draw_cube(figure, paint::place(centre), height - 8.0, Some(cube), Look::Plain)
            });
            paint::caption(
                ui.painter(),
                rect.with_min_x(rect.min.x + height * 1.1).shrink(4.0),
                &name,
                Type::bold(BODY + 1.0),
            );
        };
        if widgets::region(ui, ("dot", index), rect, |ui| widgets::pressable(ui, rect.size(), &name, paint).clicked()) {
            chosen = Some(dot);
        }
    }
    chosen
}

//! Stars: earned and still to earn.

use egui::{Id, LayerId, Order, Painter, Pos2, Rect, Ui, vec2};

use crate::{
    classroom::Feat,
    figure::{Area, Figure, Pen, Type, Xy, palette, xy},
    i18n::t,
    ui::{Cx, Sound, common::stage, paint, theme::HEADING, widgets},
};

pub(super) const HEIGHT: f32 = 60.0;
pub(super) const ROW_WIDTH: f32 = 150.0;
const RADIUS: f32 = 23.0;

/// A plump star with a rim: gold, or the hollow that waits for one.
pub(super) fn star(figure: &mut Figure, centre: Xy, radius: f32, is_earned: bool) {
    let (fill, rim) = if is_earned {
        (palette::GOLD, palette::GOLD.mixed(palette::TRAY, 0.55))
    } else {
        (palette::SAND, palette::LINE)
    };
    let at =
        |point: i8| centre + Xy::heading(f32::from(point) / 10.0) * (radius * if point % 2 == 0 { 0.86 } else { 0.45 });
    let outline: Vec<Xy> = (0..=10).map(at).collect();
    figure.line(&outline, rim.pen(radius * 0.3));
    figure.line(&outline, fill.pen(radius * 0.14));
    for tip in [0, 2, 4, 6, 8] {
        figure.polygon([centre, at(tip - 1), at(tip), at(tip + 1)], fill, Pen::NONE);
    }
    figure.disc(centre, radius * 0.46, fill);
    if is_earned {
        figure.disc(centre + xy(-0.17, -0.2) * radius, radius * 0.1, palette::GOLD_SOFT);
    }
}

fn place_of(star: u8, centre: Xy, radius: f32) -> Xy {
    centre + xy((f32::from(star) - 1.0) * radius * 2.15, 0.0)
}

/// A feat's three stars, side by side.
pub(super) fn three(figure: &mut Figure, centre: Xy, radius: f32, earned: u8) {
    for place in 0..Feat::STARS {
        star(figure, place_of(place, centre, radius), radius, place < earned);
    }
}

/// A label whose top right corner is at `corner`: three stars, or a count of more.
pub(super) fn tag(painter: &Painter, corner: Pos2, (earned, most): (u32, u32)) {
    let area = Area::new(corner.x - 92.0, corner.y, 92.0, 34.0);
    paint::sketch(painter, |figure| {
        figure.rect(area, 17.0, palette::WHITE, palette::LINE.pen(1.5));
        if most == u32::from(Feat::STARS) {
            three(figure, area.centre(), 12.0, earned as u8);
        } else {
            star(figure, area.min + xy(19.0, 17.0), 12.0, earned > 0);
            figure.label(area.centre() + xy(13.0, 0.0), format!("{earned}/{most}"), Type::bold(17.0).centred());
        }
    });
}

/// The stars of what is being played. A new one drops into its place.
#[derive(Default)]
pub(super) struct Stars {
    shown: Option<u8>,
    /// When the last one was earned, on egui's clock.
    since: Option<f64>,
}

impl Stars {
    /// On a plate, after a caption.
    pub(super) fn show(&mut self, ui: &Ui, cx: &mut Cx, rect: Rect, caption: &str, earned: u8) {
        let (fill, edge) =
            if earned == Feat::STARS { (palette::GOLD_SOFT, palette::GOLD) } else { (palette::PAPER, palette::LINE) };
        stage::plate(ui, rect, fill, edge);
        let inside = rect.shrink2(vec2(12.0, 4.0));
        let (words, row) = inside.split_left_right_at_x(inside.max.x - ROW_WIDTH);
        paint::caption(ui.painter(), words, caption, Type::bold(HEADING));
        widgets::announce(ui, "level", words, caption);
        self.show_row(ui, cx, row, earned);
    }

    pub(super) fn show_row(&mut self, ui: &Ui, cx: &mut Cx, row: Rect, earned: u8) {
        if self.shown.replace(earned).is_some_and(|before| earned > before) {
            self.since = Some(ui.input(|input| input.time));
            cx.game_sound(Sound::objective());
        }
        let (grown, centre) = (self.since.map_or(1.0, |since| cx.progress(ui, since, 0.9)), paint::place(row.center()));
        let is_dropping = grown < 1.0 && earned > 0;
        paint::sketch(ui.painter(), |figure| three(figure, centre, RADIUS, earned - u8::from(is_dropping)));
        if is_dropping {
            // Over everything, since it is larger than its row until it lands.
            paint::sketch(&ui.ctx().layer_painter(LayerId::new(Order::Foreground, Id::unique("star"))), |figure| {
                let (place, left) = (place_of(earned - 1, centre, RADIUS), (1.0 - grown).powi(3));
                for spark in 0..8_u8 {
                    let at = place + Xy::heading(f32::from(spark) / 8.0) * (70.0 * (1.0 - left));
                    figure.star(at, 12.0 * (1.0 - grown), palette::GOLD);
                }
                star(figure, place + xy(-40.0, 90.0) * left, RADIUS + 50.0 * left, true);
            });
        }
        widgets::announce(ui, "stars", row, &t!(cx.lang, "stars-of", earned = earned, most = Feat::STARS));
    }
}

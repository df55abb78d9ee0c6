//! The album: a sticker for each of the eight sizes of square, round the stars that have been earned.

use egui::{Rect, StrokeKind, Ui, Vec2, vec2};

use super::{stars, sticker};
use crate::{
    classroom::{Album, Feat},
    figure::{Type, palette},
    i18n::{msg, t},
    ui::{
        Cx, Screen,
        common::stage::{self, Mood, Stage},
        paint,
        route::{LearnRoute, Route},
        theme::{L, M, S, rgb, stroke},
        widgets::{self, Button, Icon},
    },
};

struct AlbumScreen {
    /// The area of the sticker that is being looked at.
    chosen: u32,
}

/// It opens on the first sticker that is missing.
pub(super) fn screen(cx: &Cx) -> Box<dyn Screen> {
    let album = cx.session.album();
    let chosen = Album::AREAS.into_iter().find(|area| !album.stickers.contains(area)).unwrap_or(5);
    Box::new(AlbumScreen { chosen })
}

impl Screen for AlbumScreen {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "album-title")
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, mut stage, album) = (cx.lang, Stage::new(ui), cx.session.album());
        self.page(ui, cx, stage.board, &album);
        let is_blank = album.stars.is_empty() && album.stickers.is_empty();
        if stage.buttons(ui, [Button::quiet(t!(lang, "album-again")).enabled(!is_blank)])[0] {
            let before = Album::clone(&album);
            cx.session.replace_album(Album::default());
            cx.toast_with_undo(msg!("album-emptied"), move |cx| {
                let since = Album { edition: before.edition, ..Album::clone(&cx.session.album()) };
                cx.session.replace_album(before.joined(&since));
            });
        }
        let (title, is_earned) = (t!(lang, "hunt-area", area = self.chosen), album.stickers.contains(&self.chosen));
        let (Some(square), true) = (sticker::square_of(self.chosen), is_earned) else {
            let text = t!(lang, "sticker-missing", area = self.chosen);
            stage::speech(ui, "sticker", stage.top(250.0), Mood::Task, &title, &text);
            let find = Button::primary(t!(lang, "sticker-find")).icon(Icon::Search).large();
            if widgets::region(ui, "find", stage.top(56.0), |ui| find.width(ui.available_width()).clicked(ui)) {
                cx.open(Route::Learn(LearnRoute::Sticker(self.chosen)));
            }
            return;
        };
        let words = stage.top((stage.column.height() * 0.4).min(230.0));
        stage::speech(ui, "sticker", words, Mood::Good, &title, &sticker::reckoning(lang, square));
        widgets::sheet(ui, stage.column);
        paint::fitted(ui.painter(), &sticker::counted(square), stage.column.shrink(M));
    }
}

impl AlbumScreen {
    fn page(&mut self, ui: &mut Ui, cx: &Cx, rect: Rect, album: &Album) {
        let is_full = Album::AREAS.iter().all(|area| album.stickers.contains(area));
        ui.painter().rect_filled(rect, L, rgb(if is_full { palette::GOLD } else { palette::PLUM }));
        widgets::sheet(ui, rect.shrink(12.0));
        let inside = rect.shrink(L);
        let pitch = inside.width() / 3.0;
        let cell = |place: usize| {
            let corner = inside.min + vec2((place % 3) as f32, (place / 3) as f32) * pitch;
            Rect::from_min_size(corner, Vec2::splat(pitch)).shrink(S)
        };
        for (index, area) in Album::AREAS.into_iter().enumerate() {
            let (rect, is_earned) = (cell(index + usize::from(index >= 4)), album.stickers.contains(&area));
            let name = if is_earned {
                t!(cx.lang, "sticker-name", area = area)
            } else {
                t!(cx.lang, "sticker-name-missing", area = area)
            };
            let paint = |ui: &Ui, _: &_| {
                paint::fitted(ui.painter(), &sticker::figure(cx.lang, area, is_earned), rect);
                if area == self.chosen {
                    ui.painter().rect_stroke(rect, pitch * 0.11, stroke(5.0, palette::GOLD), StrokeKind::Outside);
                }
            };
            if widgets::region(ui, area, rect, |ui| widgets::pressable(ui, rect.size(), &name, paint)).clicked() {
                self.chosen = area;
                ui.ctx().request_repaint();
            }
        }
        let (middle, (earned, most)) = (cell(4), album.tally(Feat::all()));
        let (picture, words) = middle.split_top_bottom_at_fraction(0.82);
        paint::sketch(ui.painter(), |figure| {
            let centre = paint::place(picture.center() + vec2(0.0, pitch * 0.03));
            stars::star(figure, centre, pitch * 0.42, earned > 0);
            figure.label(centre, earned.to_string(), Type::bold(pitch * 0.2).centred());
        });
        let count = t!(cx.lang, "stars-of", earned = earned, most = most);
        paint::caption(ui.painter(), words, &count, Type::bold(20.0).coloured(palette::MUTED).centred());
        widgets::describe(ui, "stars", middle, &count);
    }
}

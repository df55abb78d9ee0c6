//! What to play, as pictures: the decks of Squares, or the boards of Quixo.

use std::{collections::HashMap, sync::Arc};

use egui::{Rect, Role, StrokeKind, Ui, WidgetInfo, vec2};

use crate::{
    base::{Id, Lang},
    figure::{
        Figure, Type,
        cubes::{self, Look},
        palette,
        pile::cover,
    },
    game::{Spec, SquaresSpec, quixo, squares::Deck},
    i18n::{cards::deck_name, t},
    ui::{
        Cx, paint,
        theme::{HEADING, M, SMALL, rgb, stroke},
        widgets::{self, Icon},
    },
};

const GAP: f32 = 12.0;
/// With the choices under them, a round's set-up just fits a window 768 points high.
const HEIGHT: f32 = 252.0;
/// The decks after the first row, which are the teacher's own.
const LOW: f32 = 76.0;

#[derive(Default)]
pub(super) struct Tiles {
    /// Finding a card's drawing is too slow for every frame.
    covers: HashMap<Id, (Arc<Deck>, Figure)>,
}

impl Tiles {
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &Cx, spec: &mut Spec) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            match spec {
                Spec::Quixo(setup) => boards(ui, cx.lang, setup),
                Spec::Squares(spec) => self.decks(ui, cx, spec),
            }
        });
    }

    fn decks(&mut self, ui: &mut Ui, cx: &Cx, spec: &mut SquaresSpec) {
        let (lang, mut decks) = (cx.lang, cx.session.all_decks());
        // A deleted deck lives on in the plan.
        if decks.iter().all(|deck| deck.id != spec.deck.id) {
            decks.push(spec.deck.clone());
        }
        let width = (ui.available_width() + GAP) / 4.0 - GAP;
        for (row, decks) in decks.chunks(4).enumerate() {
            ui.horizontal(|ui| {
                for deck in decks {
                    let (name, is_chosen) = (&deck_name(lang, deck), deck.id == spec.deck.id);
                    let fill = |ui: &Ui, inside: Rect| {
                        let known = self.covers.entry(deck.id).or_insert_with(|| (deck.clone(), cover(deck)));
                        if !Arc::ptr_eq(&known.0, deck) && known.0 != *deck {
                            *known = (deck.clone(), cover(deck));
                        }
                        contents(ui, inside, &known.1, name, deck.about.get(lang));
                    };
                    if tile(ui, vec2(width, if row == 0 { HEIGHT } else { LOW }), name, is_chosen, fill) && !is_chosen {
                        let (secrecy, finish_lap) = (spec.secrecy, spec.finish_lap);
                        *spec = SquaresSpec { secrecy, finish_lap, ..SquaresSpec::for_new_game(deck.clone()) };
                    }
                }
            });
        }
    }
}

fn boards(ui: &mut Ui, lang: Lang, setup: &mut quixo::Setup) {
    let width = (ui.available_width() + GAP) / quixo::Board::SIZES.len() as f32 - GAP;
    ui.horizontal(|ui| {
        for size in quixo::Board::SIZES {
            let name = format!("{size}×{size}");
            let fill = |ui: &Ui, inside: Rect| {
                let picture = cubes::scene(&quixo::Board::blank(size), |_| Some(Look::Plain)).0;
                contents(ui, inside, &picture, &name, &t!(lang, "setup-board-about", size = size));
            };
            if tile(ui, vec2(width, HEIGHT), &name, size == setup.size, fill) {
                setup.size = size;
            }
        }
    });
}

fn contents(ui: &Ui, inside: Rect, picture: &Figure, name: &str, about: &str) {
    if inside.height() < LOW {
        let (left, right) = inside.split_left_right_at_x(inside.min.x + 88.0);
        paint::fitted(ui.painter(), picture, left);
        return paint::caption(ui.painter(), right.shrink2(vec2(6.0, 0.0)), name, Type::bold(SMALL + 2.0));
    }
    let style = Type::regular(SMALL).coloured(palette::MUTED).centred();
    let below = if style.width(about) < inside.width() { 24.0 } else { 84.0 };
    let (above, words) = inside.split_top_bottom_at_y(inside.max.y - below);
    let (top, title) = above.split_top_bottom_at_y(above.max.y - 32.0);
    paint::fitted(ui.painter(), picture, top);
    paint::caption(ui.painter(), title, name, Type::bold(HEADING).centred());
    paint::sketch(ui.painter(), |figure| figure.paragraph(paint::area(words), about, style));
}

/// True when it is touched.
fn tile(ui: &mut Ui, size: egui::Vec2, name: &str, is_chosen: bool, fill: impl FnOnce(&Ui, Rect)) -> bool {
    let response = widgets::pressable(ui, size, name, |ui, response| {
        let rect = response.rect;
        widgets::sheet(ui, rect);
        if is_chosen {
            ui.painter().rect(rect, M, rgb(palette::PRIMARY_SOFT), stroke(4.0, palette::PRIMARY), StrokeKind::Inside);
        } else if response.hovered() {
            ui.painter().rect_stroke(rect, M, stroke(2.0, palette::PRIMARY), StrokeKind::Inside);
        }
        fill(ui, rect.shrink(GAP));
        if is_chosen {
            let corner = rect.right_top() + vec2(-19.0, 19.0);
            ui.painter().circle_filled(corner, 13.0, rgb(palette::PRIMARY));
            Icon::Check.paint(ui.painter(), corner, 16.0, palette::WHITE);
        }
    });
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, name));
    response.clicked()
}

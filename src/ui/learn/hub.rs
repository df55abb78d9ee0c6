//! The ways of learning, each as a picture to touch.

use egui::{Ui, Vec2, vec2};

use crate::{
    figure::{
        Colour, Figure, Type,
        cubes::{self, Look},
        dots, palette, quadrilateral, rules, xy,
    },
    game::{
        GameKind, Point, quixo,
        squares::{Grid, HouseRules, Quadrilateral},
    },
    i18n::{self, Message, msg, t},
    ui::{
        Cx, Screen, paint,
        route::{LearnRoute, Route},
        theme::{BODY, HEADING, M, RADIUS, S, SMALL, rgb},
        widgets::{self, Icon},
    },
};

/// The tilted square that "Is it a square?" opens on.
const EXAMPLE: [Point; 4] = [Point::new(1, 0), Point::new(3, 1), Point::new(2, 3), Point::new(0, 2)];

struct Way {
    name: Message,
    blurb: Message,
    picture: Figure,
    ground: Colour,
    route: LearnRoute,
}

struct Hub {
    tutorials: [Way; 2],
    others: [Way; 5],
}

pub(super) fn screen() -> Box<dyn Screen> {
    let way = |name, blurb, picture, ground, route| Way { name, blurb, picture, ground, route };
    let name = |kind| msg!("tutorial-of", game = i18n::game_name(kind));
    let (gold, green, plum) = (palette::GOLD_SOFT, palette::PRIMARY_SOFT, palette::PLUM_SOFT);
    let nested = dots::scene(4, &[("a1-d1-d4-a4", 0), ("b1-d2-c4-a3", 1), ("b2-c2-c3-b3", 2)], &[]).0;
    let drawn = dots::scene(4, &[("a3-b3-b4-a4", 1)], &["b2-c1", "c1-d2", "d2-c3", "a1-a2"]).0;
    Box::new(Hub {
        tutorials: [
            way(
                name(GameKind::Quixo),
                msg!("learn-quixo"),
                rules::quixo_cover(),
                gold,
                LearnRoute::Tutorial(GameKind::Quixo),
            ),
            way(
                name(GameKind::Squares),
                msg!("learn-squares"),
                rules::squares_cover(),
                green,
                LearnRoute::Tutorial(GameKind::Squares),
            ),
        ],
        others: [
            way(
                msg!("shape-title"),
                msg!("learn-shape"),
                rhombus(),
                plum,
                LearnRoute::Shape {
                    grid: Grid::of(Grid::DEFAULT_SIZE),
                    rules: HouseRules::default(),
                    corners: EXAMPLE,
                },
            ),
            way(msg!("hunt-title"), msg!("learn-hunt"), nested, green, LearnRoute::Hunt),
            way(msg!("puzzle-title"), msg!("learn-puzzle"), tray("O.O/XX./.O.:X", true), gold, LearnRoute::Puzzles),
            way(
                msg!("editor-quixo"),
                msg!("learn-editor-quixo"),
                tray("X..O/.OX./.X../O..X:X", false),
                plum,
                LearnRoute::QuixoEditor(quixo::Position::start(quixo::Setup::default())),
            ),
            way(msg!("editor-squares"), msg!("learn-editor-squares"), drawn, green, LearnRoute::SquaresEditor),
        ],
    })
}

fn rhombus() -> Figure {
    let (mut figure, dots) = dots::scene(4, &[], &[]);
    let shape = Quadrilateral::of([(0, 0), (2, 1), (3, 3), (1, 2)].map(|(x, y)| Point::new(x, y)));
    quadrilateral::draw(&mut figure, dots, &shape);
    quadrilateral::draw_corners(&mut figure, dots, &shape);
    figure
}

fn tray(position: &str, with_question: bool) -> Figure {
    let board = position.parse::<quixo::Position>().map_or(quixo::Board::blank(3), |position| position.board);
    let asked = with_question.then_some(Point::new(2, 1));
    let (mut figure, tray) =
        cubes::scene(&board, |point| Some(if Some(point) == asked { Look::Lit } else { Look::Plain }));
    if let Some(asked) = asked {
        figure.label(tray.at(asked) - xy(0.0, 1.0), "?", Type::bold(17.0).coloured(palette::PLUM).centred());
    }
    figure
}

impl Screen for Hub {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "home-learn")
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let height = (ui.available_height() - 2.0 * M - S).max(480.0);
        widgets::page(ui, 1180.0, |ui| {
            ui.spacing_mut().item_spacing = vec2(M, M);
            for (ways, share) in [(&self.tutorials[..], 0.55), (&self.others[..], 0.45)] {
                let size = vec2((ui.available_width() + M) / ways.len() as f32 - M, height * share);
                ui.horizontal(|ui| ways.iter().for_each(|way| tile(ui, cx, way, size, ways.len() == 2)));
            }
        });
    }
}

fn tile(ui: &mut Ui, cx: &mut Cx, way: &Way, size: Vec2, is_large: bool) {
    let (name, blurb) = (way.name.text(cx.lang), way.blurb.text(cx.lang));
    let tile = widgets::tile(ui, size, &name, |painter, rect| {
        let (picture, words) = rect.split_top_bottom_at_y(rect.max.y - if is_large { 80.0 } else { 104.0 });
        painter.rect_filled(picture, RADIUS, rgb(way.ground));
        paint::fitted(painter, &way.picture, picture.shrink(12.0));
        let (mut words, mut styles) = (words.with_min_y(words.min.y + 6.0), [Type::bold(28.0), Type::regular(BODY)]);
        if is_large {
            let play = words.right_center() - vec2(34.0, 0.0);
            painter.circle_filled(play, 28.0, rgb(palette::PRIMARY));
            Icon::Play.paint(painter, play, 28.0, palette::WHITE);
            words = words.with_min_x(words.min.x + S).with_max_x(play.x - 40.0);
        } else {
            styles = [Type::bold(HEADING - 1.0), Type::regular(SMALL)].map(Type::centred);
        }
        let (title, line) = words.split_top_bottom_at_fraction(0.55);
        paint::caption(painter, title, &name, styles[0]);
        paint::caption(painter, line, &blurb, styles[1].coloured(palette::MUTED));
    });
    if tile.clicked() {
        cx.open(Route::Learn(way.route.clone()));
    }
}

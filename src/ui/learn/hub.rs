//! The ways of learning, each as a picture to touch, with the stars that it has given.

use egui::{Painter, Rect, Ui, Vec2, vec2};

use super::{puzzles::levels, stars, sticker};
use crate::{
    base::Lang,
    classroom::{Album, Feat},
    figure::{
        Area, Colour, Figure, Type,
        cubes::{self, Look},
        dots, palette, quadrilateral, rules, xy,
    },
    game::{
        GameKind, Point, quixo,
        squares::{PuzzleLevel, Quadrilateral},
    },
    i18n::{self, Message, msg, t},
    ui::{
        Cx, Screen, paint,
        route::{LearnRoute, Route},
        theme::{BODY, HEADING, M, RADIUS, S, SMALL, rgb},
        widgets,
    },
};

const EDITOR_HEIGHT: f32 = 80.0;

struct Way {
    name: Message,
    blurb: Message,
    picture: Figure,
    ground: Colour,
    route: LearnRoute,
    feats: Vec<Feat>,
}

struct Hub {
    tutorials: [Way; 2],
    challenges: [Way; 4],
    editors: [Way; 2],
}

pub(super) fn screen() -> Box<dyn Screen> {
    let way = |name, blurb, picture, ground, route, feats| Way { name, blurb, picture, ground, route, feats };
    let tutorial = |kind, blurb, picture, ground| {
        let name = msg!("tutorial-of", game = i18n::game_name(kind));
        way(name, blurb, picture, ground, LearnRoute::Tutorial(kind), vec![Feat::Tutorial(kind)])
    };
    let (gold, green, plum) = (palette::GOLD_SOFT, palette::PRIMARY_SOFT, palette::PLUM_SOFT);
    let nested = dots::scene(4, &[("a1-c1-c3-a3", 0), ("c2-d3-c4-b3", 1), ("a3-b3-b4-a4", 2)], &[]).0;
    let drawn = dots::scene(4, &[("a3-b3-b4-a4", 1)], &["b2-c1", "c1-d2", "d2-c3", "a1-a2"]).0;
    Box::new(Hub {
        tutorials: [
            tutorial(GameKind::Quixo, msg!("learn-quixo"), rules::quixo_cover(), gold),
            tutorial(GameKind::Squares, msg!("learn-squares"), rules::squares_cover(), green),
        ],
        challenges: [
            way(
                msg!("riddle-title"),
                msg!("learn-riddles"),
                levels::picture(PuzzleLevel::at(8)),
                green,
                LearnRoute::PuzzleLevels,
                Feat::squares_puzzles().collect(),
            ),
            way(msg!("shape-title"), msg!("learn-shape"), rhombus(), plum, LearnRoute::Naming, vec![Feat::Naming]),
            way(msg!("hunt-title"), msg!("learn-hunt"), nested, green, LearnRoute::Hunt, vec![Feat::Hunt]),
            way(
                msg!("puzzle-title"),
                msg!("learn-puzzle"),
                tray("O.O/XX./.O.:X", true),
                gold,
                LearnRoute::QuixoPuzzles,
                Feat::quixo_puzzles().collect(),
            ),
        ],
        editors: [
            way(
                msg!("editor-quixo"),
                msg!("learn-editor-quixo"),
                tray("X..O/.OX./.X../O..X:X", false),
                gold,
                LearnRoute::QuixoEditor(quixo::Position::start(quixo::Setup::default())),
                Vec::new(),
            ),
            way(
                msg!("editor-squares"),
                msg!("learn-editor-squares"),
                drawn,
                green,
                LearnRoute::SquaresEditor,
                Vec::new(),
            ),
        ],
    })
}

fn rhombus() -> Figure {
    let (mut figure, dots) = dots::scene(4, &[], &[]);
    let shape = Quadrilateral::of([(0, 0), (2, 1), (3, 3), (1, 2)].map(|(x, y)| Point::new(x, y)));
    quadrilateral::draw_unmarked(&mut figure, dots, &shape);
    figure.label(figure.area().centre(), "?", Type::bold(22.0).coloured(palette::PLUM).centred());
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

fn album_way(lang: Lang, album: &Album) -> Way {
    let mut picture = Figure::new(400.0, 200.0);
    for (index, area) in Album::AREAS.into_iter().enumerate() {
        let place = Area::new((index % 4) as f32 * 100.0, (index / 4) as f32 * 100.0, 100.0, 100.0);
        picture.place(&sticker::figure(lang, area, album.stickers.contains(&area)), place.shrink(1.0));
    }
    let found = Album::AREAS.iter().filter(|area| album.stickers.contains(area)).count();
    Way {
        name: msg!("album-title"),
        blurb: msg!("learn-album", found = found, most = Album::AREAS.len()),
        picture,
        ground: palette::PLUM_SOFT,
        route: LearnRoute::Album,
        feats: Feat::all().collect(),
    }
}

impl Screen for Hub {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "home-learn")
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let height = (ui.available_height() - EDITOR_HEIGHT - 3.0 * M - S).max(420.0) / 2.0;
        let album = album_way(cx.lang, &cx.session.album());
        widgets::page(ui, 1180.0, |ui| {
            ui.spacing_mut().item_spacing = vec2(M, M);
            let quarter = (ui.available_width() + M) / 4.0;
            let size = |quarters: f32, height| vec2(quarter * quarters - M, height);
            ui.horizontal(|ui| {
                self.tutorials.iter().for_each(|way| tile(ui, cx, way, size(1.0, height)));
                tile(ui, cx, &album, size(2.0, height));
            });
            ui.horizontal(|ui| self.challenges.iter().for_each(|way| tile(ui, cx, way, size(1.0, height))));
            ui.horizontal(|ui| self.editors.iter().for_each(|way| tile(ui, cx, way, size(2.0, EDITOR_HEIGHT))));
        });
    }
}

fn tile(ui: &mut Ui, cx: &mut Cx, way: &Way, size: Vec2) {
    let (name, blurb) = (way.name.text(cx.lang), way.blurb.text(cx.lang));
    let tally = cx.session.album().tally(way.feats.iter().copied());
    let words = |painter: &Painter, rect: Rect, styles: [Type; 2]| {
        let (title, line) = rect.split_top_bottom_at_fraction(0.58);
        paint::caption(painter, title, &name, styles[0]);
        paint::caption(painter, line, &blurb, styles[1].coloured(palette::MUTED));
    };
    let tile = widgets::tile(ui, size, &name, |painter, rect| {
        if way.feats.is_empty() {
            let (picture, right) = rect.split_left_right_at_x(rect.min.x + rect.height());
            paint::fitted(painter, &way.picture, picture);
            return words(painter, right.with_min_x(right.min.x + M), [Type::bold(HEADING - 1.0), Type::regular(BODY)]);
        }
        let (picture, below) = rect.split_top_bottom_at_y(rect.max.y - 62.0);
        painter.rect_filled(picture, RADIUS, rgb(way.ground));
        paint::fitted(painter, &way.picture, picture.shrink(12.0).with_min_y(picture.min.y + 22.0));
        let styles = [Type::bold(HEADING - 1.0), Type::regular(SMALL)].map(Type::centred);
        words(painter, below.with_min_y(below.min.y + 4.0), styles);
        stars::tag(painter, rect.expand(6.0).right_top(), tally);
    });
    if tile.clicked() {
        cx.open(Route::Learn(way.route.clone()));
    }
}

//! A board: its picture, where its dots or cubes lie, and which act a touch on them spells.

use serde_json::{Map, Value, json};

use super::{
    drawing::{BOARD, drawing, place, short},
    kit::cube_art,
};
use crate::{
    base::Lang,
    figure::{Figure, cubes::Tray, dots::Dots, palette, position, quadrilateral},
    game::{
        self, Point, Refusal,
        quixo::{self, Cube, Move},
        squares::{Act, Action, Grid, Illegal, Position, Quadrilateral},
    },
    i18n::{cube_name, move_words, refusal, t},
    session::devices::{Activity, DeviceView},
    table::{Board, Task, View},
};

/// How many of the latest moves of Quixo are listed.
const HISTORY: usize = 6;

pub(super) fn board(view: &DeviceView, game: &View, lang: Lang) -> Value {
    match &game.board {
        Board::Quixo(quixo) => cubes(view, game, quixo, lang),
        Board::Squares(paper) => paper_board(view, game, &paper.position, lang),
    }
}

pub(super) fn dots_of(grid: &'static Grid) -> Dots {
    Dots::on_paper(grid, Figure::new(BOARD, BOARD).area())
}

/// All but the dots, which go over whatever the page adds.
pub(super) fn sheet(position: &Position, activity: Activity) -> Figure {
    let (mut figure, dots) = (Figure::new(BOARD, BOARD), dots_of(position.grid()));
    // In a puzzle the shaded centre means nothing, and would pass for a square.
    if activity != Activity::Puzzle {
        dots.draw_zone(&mut figure);
    }
    dots.draw_paper_names(&mut figure, BOARD);
    position::draw(&mut figure, dots, position);
    figure
}

/// Where the dots are, for a page to find the one under a finger.
pub(super) fn lattice(dots: Dots) -> Value {
    let origin = place(dots.at(Point::new(0, 0)));
    json!({ "size": dots.grid.size(), "origin": origin, "pitch": dots.pitch, "ink": short(dots.ink()) })
}

fn paper_board(view: &DeviceView, game: &View, position: &Position, lang: Lang) -> Value {
    let (mut figure, dots) = (sheet(position, view.activity), dots_of(position.grid()));
    let of_squares = |act: &game::Act| if let game::Act::Squares(act) = act { Some(*act) } else { None };
    let is_pointed_at = matches!(game.task, Task::Choose(Action::Erase | Action::Swap));
    let choices: Vec<Act> =
        game.legal.iter().filter_map(of_squares).filter(|&act| is_pointed_at && game.task.takes(act)).collect();
    for &choice in &choices {
        position::offer(&mut figure, dots, choice);
    }
    if let Some(note) = &view.note {
        for &corners in &note.squares {
            quadrilateral::draw(&mut figure, dots, &Quadrilateral::of(corners));
        }
        // A hint is a whole turn, of which only the next part is shown.
        let is_hint = view.activity == Activity::Game;
        let is_due = |act: &Act| !is_hint || (game.task.takes(*act) && position.check(*act).is_ok());
        for act in note.acts.iter().filter_map(of_squares).filter(is_due).take(if is_hint { 1 } else { usize::MAX }) {
            position::point_out(&mut figure, dots, act, palette::PLUM);
        }
    }
    let (picks, prefix) = match game.task {
        Task::Stroke => (2, ""),
        Task::Claim => (4, "claim:"),
        Task::Choose(Action::Block) => (2, "block:"),
        Task::Choose(Action::Erase) => (2, "erase:"),
        Task::Choose(_) => (1, "swap:"),
        Task::Wait | Task::Push | Task::Pass | Task::Challenge | Task::EndTurn | Task::Rule => (0, ""),
    };
    let hidden =
        position.hidden().filter(|&count| count > 0 && !game.status.is_over() && view.activity != Activity::Puzzle);
    json!({
        "kind": "dots",
        "lattice": lattice(dots),
        "figure": drawing(&figure),
        "picks": picks,
        "prefix": prefix,
        "given": view.note.iter().flat_map(|note| &note.given).map(Point::to_string).collect::<Value>(),
        "choices": choices.iter().map(|&act| game::Act::Squares(act).to_string()).collect::<Value>(),
        "miss": (picks == 1).then(|| refusal(Refusal::Squares(Illegal::NotARivals)).text(lang)),
        // Under `force` a preview must not give the square away.
        "previews": !(game.task == Task::Stroke && position.must_complete()),
        "seat": position.turn.seat,
        "stroke": position.last_stroke.map(|(a, b)| format!("{a}-{b}")),
        "hidden": hidden.map(|count| t!(lang, "find-count", count = count)),
    })
}

fn cubes(view: &DeviceView, game: &View, quixo: &quixo::Game, lang: Lang) -> Value {
    let (position, mut figure) = (quixo.position(), Figure::new(BOARD, BOARD));
    let (tray, size) = (Tray::new(position.setup.size, figure.area()), position.setup.size);
    tray.draw(&mut figure);
    tray.draw_names(&mut figure);
    let cube = |point: Point| {
        let refused = if game.task == Task::Push { position.can_take(point).err() } else { None };
        let cube = json!({
            "art": cube_art(position.board.at(point)),
            "name": cube_name(lang, position, point),
            "why": refused.map(|why| refusal(Refusal::Quixo(why)).text(lang)),
        });
        (point.to_string(), cube)
    };
    let ends = |played: Move| match played {
        Move::Push { from, to, .. } => Some(format!("{from}-{to}")),
        Move::Pass => None,
    };
    let advice = view.note.iter().flat_map(|note| &note.acts).find_map(|act| match act {
        game::Act::Quixo(quixo::Act::Move(played)) => ends(*played),
        _ => None,
    });
    let lines = position.winner().into_iter().flat_map(|symbol| position.board.lines(symbol));
    let held = |dot| cube_art(Some(Cube { symbol: position.symbol(), dot }));
    let turned = |dot| {
        // What a move's notation adds for its dot.
        let [plain, dotted] = [None, dot].map(|dot| Move::Push { from: Point::new(0, 0), to: Point::new(0, 1), dot });
        json!({ "suffix": dotted.to_string().strip_prefix(&plain.to_string()), "art": held(dot) })
    };
    let listed = |(index, &played): (usize, &Move)| {
        let words = format!("{}. {}", index + 1, move_words(lang, played));
        json!({ "emblem": quixo.positions()[index].symbol() as usize, "words": words })
    };
    json!({
        "kind": "cubes",
        "lattice": { "size": size, "origin": place(tray.at(Point::new(0, 0))), "pitch": tray.pitch, "ink": 0 },
        "figure": drawing(&figure),
        "cubes": Point::all(size).map(cube).collect::<Map<_, _>>(),
        "held": held(None),
        "dots": position.dot_choices().into_iter().filter(Option::is_some).map(turned).collect::<Value>(),
        "moves": quixo.moves_played().len(),
        "last": quixo.moves_played().last().copied().and_then(ends),
        "history": quixo.moves_played().iter().enumerate().rev().take(HISTORY).map(listed).collect::<Value>(),
        "advice": advice,
        "lines": lines.map(|(start, end)| format!("{start}-{end}")).collect::<Value>(),
    })
}

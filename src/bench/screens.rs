//! Laying out a frame.

use std::sync::Arc;

use egui::{Context, Pos2, RawInput, Rect, vec2};

use super::{Benchmark, measure};
use crate::{
    base::Wake,
    classroom::Plan,
    documents,
    game::{
        Act, Spec, SquaresSpec,
        squares::{self, Deck, Grid},
    },
    session::Session,
    store::{Access, Stored},
    table::{Actor, Command, Player},
    ui::{Shell, install_theme},
};

pub(super) const ALL: &[Benchmark] = &[Benchmark { name: "frame of a full 10x10 game", run: full_game, slow: false }];

/// Six players, and every step of the grid drawn but the one that would end the game.
fn full_game() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let mut session = Session::open(folder.path(), Access::ReadOnly, 0).expect("an empty data folder");
    let deck = Deck {
        actions: [(squares::Action::Bonus, 4)].into(),
        objectives: Vec::new(),
        ..Deck::clone(&documents::deck::plain_classic())
    };
    let spec = Spec::Squares(SquaresSpec { grid: 10, ..SquaresSpec::suggested_by(Arc::new(deck)) });
    let at = session.start_loose_game(Plan::new(spec), vec![Player::default(); 6], true).expect("a new game");
    let grid = Grid::of(10);
    let strokes = grid.steps().iter().enumerate().filter(|&(step, _)| step != grid.square(0).steps[0]);
    for (turn, (_, &(a, b))) in strokes.enumerate() {
        // Each turn is a stroke and its end.
        let stroke = Command::Play(Act::Squares(squares::Act::Stroke(a, b)));
        session.command(at, Actor::Seat(turn % 6), 2 * turn as u64, stroke).expect("an undrawn step");
    }
    if let Some(paper) = session.view(at, None).as_ref().and_then(|view| view.paper()) {
        let sheet = &paper.position.sheet;
        println!("  {} steps drawn, {} squares owned", sheet.drawn_steps().count(), sheet.owned().count());
    }
    let file = folder.path().join("game.json");
    std::fs::write(&file, session.loose_games()[0].encode().expect("a game")).expect("a saved game");

    let wake: Wake = Arc::new(|| ());
    let (mut shell, ctx) = (Shell::new(wake, None), Context::default());
    install_theme(&ctx);
    shell.open_file(file);
    let mut frame = || {
        let window = Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0) / ctx.zoom_factor());
        let mut output = ctx
            .run_ui(RawInput { screen_rect: Some(window), ..RawInput::default() }, |ui| shell.show(ui, &mut session));
        output.textures_delta.clear();
        output
    };
    let shapes = (0..60).map(|_| frame().shapes.len()).last();
    println!("  {} shapes at 1920x1080", shapes.unwrap_or_default());
    measure("layout", 200, &mut frame);
    measure("layout and tessellation", 200, || {
        let output = frame();
        ctx.tessellate(output.shapes, output.pixels_per_point)
    });
}

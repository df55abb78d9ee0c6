//! Laying out a frame.

use std::sync::Arc;

use egui::{Context, Pos2, RawInput, Rect, vec2};

use super::{Benchmark, measure};
use crate::{
    base::Wake,
    classroom::Plan,
    documents,
    game::{
        Act, Play, Spec, SquaresSpec,
        squares::{self, Deck, Grid},
    },
    session::{GameRef, Player, Session},
    store::{Access, Stored},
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
        ..Deck::clone(&documents::deck::classic())
    };
    let spec = Spec::Squares(SquaresSpec { grid: 10, ..SquaresSpec::suggested_by(Arc::new(deck)) });
    let at @ GameRef::Loose(id) = session.start_loose_game(Plan::new(spec), vec![Player::default(); 6], true) else {
        return;
    };
    session.open_game(at).expect("a new game");
    let grid = Grid::of(10);
    for (_, &(a, b)) in grid.steps().iter().enumerate().filter(|&(step, _)| step != grid.square(0).steps[0]) {
        session.act(Act::Squares(squares::Act::Stroke(a, b))).expect("an undrawn step");
    }
    if let Some(Play::Squares(game)) = session.live().as_deref().map(|game| game.play()) {
        let sheet = &game.position().sheet;
        println!("  {} steps drawn, {} squares owned", sheet.drawn_steps().count(), sheet.owned().count());
    }
    let file = folder.path().join("game.json");
    std::fs::write(&file, session.loose_games.get(id).and_then(|game| game.encode().ok()).unwrap_or_default())
        .expect("a saved game");

    let wake: Wake = Arc::new(|| ());
    let (mut shell, ctx) = (Shell::new(session, wake, false), Context::default());
    install_theme(&ctx);
    shell.open_file(file);
    let mut frame = || {
        let window = Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0) / ctx.zoom_factor());
        let mut output = ctx.run_ui(RawInput { screen_rect: Some(window), ..RawInput::default() }, |ui| shell.show(ui));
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

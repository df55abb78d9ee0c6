//! A frame of the teacher's wall.

use std::sync::Arc;

use egui::{Context, Event, FullOutput, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2};
use rand::seq::IndexedRandom;

use super::{Benchmark, measure};
use crate::{
    base::{Random, Wake, seeded},
    classroom::{Class, GameRef, Plan, Pupil, TimerAct},
    documents::deck,
    game::{Spec, SquaresSpec, quixo},
    i18n::t,
    session::{Session, devices::Opener},
    store::Access,
    table::{Actor, Command},
    ui::{Shell, install_theme},
};

pub(super) const ALL: &[Benchmark] = &[
    Benchmark { name: "wall of 15 tables of Squares", run: || wall(squares(), 150), slow: false },
    Benchmark {
        name: "wall of 15 tables of Quixo",
        run: || wall(Spec::Quixo(quixo::Setup::default()), 24),
        slow: false,
    },
];

const TABLES: usize = 15;

/// The largest grid, with squares given as they close, so that random strokes own some.
fn squares() -> Spec {
    Spec::Squares(SquaresSpec { grid: 10, ..SquaresSpec::suggested_by(deck::plain_classic()) })
}

struct Window {
    ctx: Context,
    shell: Shell,
    session: Session,
}

impl Window {
    fn frame(&mut self, events: Vec<Event>) -> FullOutput {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0) / self.ctx.zoom_factor()));
        let input = RawInput { screen_rect, events, ..RawInput::default() };
        let mut output = self.ctx.run_ui(input, |ui| self.shell.show(ui, &mut self.session));
        output.textures_delta.clear();
        output
    }

    /// The middle of the control with this name, once the screen has settled.
    fn find(&mut self, name: &str) -> Option<Pos2> {
        self.ctx.enable_accesskit();
        let tree = (0..5).map(|_| self.frame(Vec::new())).last()?.platform_output.accesskit_update?;
        self.ctx.disable_accesskit();
        let bounds = tree
            .nodes
            .iter()
            .find(|(_, node)| node.label().is_some_and(|label| label.starts_with(name)))?
            .1
            .bounds()?;
        Some(pos2((bounds.x0 + bounds.x1) as f32 / 2.0, (bounds.y0 + bounds.y1) as f32 / 2.0))
    }

    fn click(&mut self, name: &str) {
        let pos = self.find(name).expect("a control of that name");
        let button =
            |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
        for event in [Event::PointerMoved(pos), button(true), button(false)] {
            self.frame(vec![event]);
        }
    }

    fn paint(&mut self) -> usize {
        let output = self.frame(Vec::new());
        self.ctx.tessellate(output.shapes, output.pixels_per_point).len()
    }
}

/// Any legal act, unless the game is over.
fn play(session: &mut Session, game: GameRef, random: &mut Random) {
    let Some(view) = session.shared_view(game) else { return };
    if let (Some(seat), Some(&act)) = (view.viewer, view.legal.choose(random)) {
        session.command(game, Actor::Seat(seat), view.step, Command::Play(act)).expect("a legal act");
    }
}

/// Every pupil is on a device, and every table has made this many acts.
fn wall(spec: Spec, acts: usize) {
    let (folder, wake, random): (_, Wake, _) =
        (tempfile::tempdir().expect("a temporary folder"), Arc::new(|| ()), &mut seeded(1));
    let mut session = Session::open(folder.path(), Access::Write(wake.clone()), 0).expect("an empty data folder");
    session.set_seed(1);
    let pupils = (0..2 * TABLES).map(|number| Pupil::new(&format!("Pupil{number} Sample"))).collect();
    let class = session.add_class(Class { pupils, ..Class::new("Sample") });
    session.open_devices(class, Opener::Teacher);
    let round = session.draw_round(class, Plan::new(spec)).expect("a round");
    let hosted = session.hosted().expect("an open lesson");
    for pupil in &hosted.pupils {
        session.join(&hosted.code, &[pupil.id]).and_then(|token| session.greet(token)).expect("a free name");
    }
    session.timer_act(round.timer(), TimerAct::Start);
    session.advance(1);
    let games: Vec<GameRef> = hosted.tables.iter().map(|table| table.game).collect();
    for &game in games.iter().cycle().take(TABLES * acts) {
        play(&mut session, game, random);
    }
    let views = games.iter().filter_map(|&game| session.view(game, None));
    let playing = views.filter(|view| !view.status.is_over()).count();
    println!("  {playing} of {} tables still playing after {acts} acts each, at 1920x1080", games.len());
    session.folder().flush().expect("a saved lesson");

    let (lang, ctx) = (session.lang(), Context::default());
    install_theme(&ctx);
    let mut window = Window { ctx, shell: Shell::new(wake, None), session };
    window.click(&t!(lang, "timer-go-on"));
    assert!(window.find(&t!(lang, "wall-table", table = TABLES, state = "")).is_some(), "the wall is in sight");
    measure("layout and tessellation", 200, || window.paint());
    let mut next = games.iter().cycle();
    measure("the same, with an act at one table before each frame, the act included", 60, || {
        play(&mut window.session, *next.next().expect("a cycle"), random);
        window.paint()
    });
}

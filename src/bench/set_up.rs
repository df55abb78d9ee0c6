//! The frames of set-up with a very large deck.

use std::sync::Arc;

use egui::{
    Context, Event, Pos2, RawInput, Rect,
    accesskit::{Action, ActionRequest, TreeId},
    pos2, vec2,
};

use super::{Benchmark, measure};
use crate::{
    base::{Id, Lang},
    classroom::Plan,
    documents::deck,
    game::{
        Spec, SquaresSpec,
        squares::{Areas, Condition, Deck, Filter, HouseRules, Objective, Relation},
    },
    i18n::t,
    session::{Preference, Session, classes::sample_class},
    store::Access,
    ui::{Shell, install_theme},
};

pub(super) const ALL: &[Benchmark] = &[Benchmark { name: "frame of set-up with 400 cards", run: set_up, slow: false }];

/// No two cards alike, and every condition among them.
fn large_deck() -> Deck {
    let conditions = [
        Condition::Own(3),
        Condition::CloseAtOnce(2),
        Condition::CloseAtOnce(4),
        Condition::Lead,
        Condition::TotalArea(40),
        Condition::AreaSum,
        Condition::Pair(Relation::Nested),
        Condition::Pair(Relation::Ratio(2, 1)),
    ];
    let filters =
        (1..=50).map(|least| Filter { areas: Areas::Between(1 + least % 5, 10 + least), ..Filter::default() });
    let objectives = filters.flat_map(|filter| conditions.map(|condition| Objective::new(condition, filter))).collect();
    Deck { id: Id::fresh(), grid: 10, rules: HouseRules::default(), objectives, ..Deck::clone(&deck::classic()) }
}

fn set_up() {
    let spec = SquaresSpec::for_new_game(Arc::new(large_deck()));
    for (name, find) in [("with find", true), ("without find", false)] {
        let spec = SquaresSpec { rules: HouseRules { find, ..spec.rules }, ..spec.clone() };
        measure(&format!("first look at the cards on 10×10, {name}"), 1, || spec.objectives_in_play(true));
        measure("each later look", 200, || spec.objectives_in_play(true));
    }

    let folder = tempfile::tempdir().expect("a temporary folder");
    let mut session = Session::open(folder.path(), Access::ReadOnly, 0).expect("an empty data folder");
    session.prefer(Preference::Lang(Lang::En));
    let class = session.add_class(sample_class(Lang::En));
    session.draw_round(class, Plan::new(Spec::Squares(spec))).expect("a round");
    let name = session.class(class).expect("the class").name.clone();

    let (mut shell, ctx) = (Shell::new(Arc::new(|| ()), None), Context::default());
    install_theme(&ctx);
    ctx.enable_accesskit();
    let mut frame = |events| {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0) / ctx.zoom_factor()));
        let input = RawInput { screen_rect, events, ..RawInput::default() };
        let mut output = ctx.run_ui(input, |ui| shell.show(ui, &mut session));
        output.textures_delta.clear();
        output
    };
    for control in [t!(Lang::En, "home-classes"), name, t!(Lang::En, "round-new")] {
        let tree = frame(Vec::new()).platform_output.accesskit_update.expect("the controls");
        let (node, _) = tree.nodes.iter().find(|(_, node)| node.label() == Some(&control)).expect("the next control");
        let click = ActionRequest { action: Action::Click, target_tree: TreeId::ROOT, target_node: *node, data: None };
        frame(vec![Event::AccessKitActionRequest(click)]);
    }
    ctx.disable_accesskit();
    frame(Vec::new());
    measure("a round's set-up after a mouse move, with tessellation", 200, || {
        let output = frame(vec![Event::PointerMoved(pos2(300.0, 300.0))]);
        ctx.tessellate(output.shapes, output.pixels_per_point)
    });
}

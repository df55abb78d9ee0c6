//! The computer's turns in Squares. It is given a seat's view, and so cannot use a hidden card.

mod layout;
mod lookahead;
mod model;
mod odds;
mod options;
mod paper;
mod planner;
pub(crate) mod puzzle;
pub(super) mod review;
mod style;
#[cfg(test)]
mod tests;

use layout::Span;
use model::{Choice, Model, Plan};
use planner::Planner;
use style::Style;

use super::Job;
use crate::{
    base::Random,
    game::{
        Level,
        squares::{Act, Position, View},
    },
};

/// The rest of the turn under way, up to and including its end; nothing if the game is over.
/// `view` is that of the seat to play. A cancelled job still gives a legal turn.
pub(crate) fn best_turn(view: &View<'_>, level: Level, job: &Job, random: &mut Random) -> Vec<Act> {
    turn(
        view,
        Style::of(level),
        (level == Level::Expert || (level == Level::Hard && job.is_timed())).then_some(job),
        random,
    )
}

pub(super) fn quick_turn(view: &View<'_>, random: &mut Random) -> Vec<Act> {
    turn(view, Style::QUICK, None, random)
}

fn turn(view: &View<'_>, style: Style, search: Option<&Job>, random: &mut Random) -> Vec<Act> {
    if view.position.ending.is_some() {
        return Vec::new();
    }
    let mut model = Model::of(view);
    let mut planner = Planner::new(style, &mut model, random);
    let plans = planner.plans(&mut model, random);
    let plan = search.map_or(plans[0].1, |job| lookahead::best(view, &model, &plans, job, random));
    acts(view.position.clone(), plan, &model, &planner, random)
}

/// The plan as acts, with a claim for each complete square that the player notices.
fn acts(mut position: Position, plan: Plan, model: &Model<'_>, planner: &Planner, random: &mut Random) -> Vec<Act> {
    let (grid, layout) = (position.grid(), model.paper.layout);
    let stroke = |span| {
        let (a, b) = layout.ends(span);
        Act::Stroke(a, b)
    };
    let mut acts = Vec::new();
    let mut strokes: Vec<Act> = plan.strokes.into_iter().flatten().map(stroke).collect();
    if strokes.is_empty() && !position.turn.has_begun() {
        strokes.push(Act::Pass);
    }
    for act in strokes {
        position.mark(act);
        acts.push(act);
    }
    if position.can_claim() {
        let noticed = position.sheet.unclaimed().filter(|&id| planner.claims(id, random));
        acts.extend(noticed.map(|id| Act::Claim(grid.square(id).corners)));
    }
    acts.extend(plan.choice.map(|choice| match choice {
        Choice::Block(slot) | Choice::Erase(slot) => {
            let (a, b) = layout.ends(Span::of(slot));
            if choice == Choice::Block(slot) { Act::Block(a, b) } else { Act::Erase(a, b) }
        }
        Choice::Swap(square) => Act::Swap(grid.square(square).corners),
    }));
    acts.push(Act::EndTurn);
    acts
}

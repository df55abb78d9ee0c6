//! What a touch on the paper means, which the viewer's task alone decides.

use egui::Ui;

use crate::{
    base::Lang,
    figure::{Xy, dots::Dots, palette, position, xy},
    game::{
        self,
        squares::{Act, Action, Illegal, Position},
    },
    table::{Task, View},
    ui::{
        board::{DotBoard, Picking},
        paint,
    },
};

/// How far a finger may fall from the line or the dot that it means, in pitches.
const REACH: f32 = 0.22;

/// Points out what may be chosen and what a hint advises, draws the dots, and gives what a gesture came to.
pub(super) fn pick(
    board: &mut DotBoard,
    ui: &Ui,
    lang: Lang,
    dots: Dots,
    (view, position): (&View, &Position),
    advice: &[game::Act],
) -> Option<Result<Act, Illegal>> {
    let task = view.task;
    let for_task = |acts: &[game::Act]| -> Vec<Act> {
        let acts = acts.iter().filter_map(|act| if let game::Act::Squares(act) = act { Some(*act) } else { None });
        acts.filter(|&act| task.takes(act)).collect()
    };
    let choices =
        if matches!(task, Task::Choose(Action::Erase | Action::Swap)) { for_task(&view.legal) } else { Vec::new() };
    paint::sketch(ui.painter(), |figure| {
        for &choice in &choices {
            position::offer(figure, dots, choice);
        }
        if let Some(&advised) = for_task(advice).iter().find(|&&act| position.check(act).is_ok()) {
            position::point_out(figure, dots, advised, palette::PLUM);
        }
    });
    let segment = |a, b| match task {
        Task::Choose(Action::Block) => Act::Block(a, b),
        Task::Choose(_) => Act::Erase(a, b),
        _ => Act::Stroke(a, b),
    };
    let count = match task {
        Task::Claim => Some(4),
        Task::Choose(Action::Swap) => Some(1),
        Task::Choose(_) | Task::Stroke => Some(2),
        Task::Wait | Task::Push | Task::Pass | Task::Challenge | Task::EndTurn | Task::Rule => None,
    };
    let colour = if task == Task::Choose(Action::Block) { palette::DANGER } else { palette::seat(position.turn.seat) };
    // Under `force` the preview must not give the square away.
    let allows = |a, b| matches!(position.check(segment(a, b)), Ok(()) | Err(Illegal::MustComplete));
    let picked = board.show(ui, lang, dots, count.map(|count| Picking { count, colour, allows: &allows }));
    let nearest =
        |to: Xy| choices.iter().map(|&choice| (choice, distance(dots, choice, to))).min_by(|a, b| a.1.total_cmp(&b.1));
    let is_between_dots = |place: Xy| (dots.at(dots.nearest(place)) - place).length() > dots.pitch * REACH;
    match (picked.as_deref(), board.tapped) {
        // A child who is asked to erase a line touches the line, not its ends.
        (_, Some(tapped)) if task == Task::Choose(Action::Erase) && is_between_dots(tapped) => {
            board.clear();
            Some(
                nearest(tapped)
                    .filter(|&(_, distance)| distance < REACH)
                    .map(|(line, _)| line)
                    .ok_or(Illegal::NotDrawn),
            )
        }
        (Some(&[a, b]), _) => Some(Ok(segment(a, b))),
        (Some(&[a, b, c, d]), _) => Some(Ok(Act::Claim([a, b, c, d]))),
        // By keyboard, a corner stands for a square; of several, the one above and to the right.
        (Some(&[corner]), tapped) => {
            let square = nearest(tapped.unwrap_or(dots.at(corner) + xy(1.0, -1.0)));
            Some(square.filter(|&(_, distance)| distance < 0.75).map(|(swap, _)| swap).ok_or(Illegal::NotARivals))
        }
        _ => None,
    }
}

/// From a place to the step or the middle of the square that a choice names, in pitches.
fn distance(dots: Dots, choice: Act, place: Xy) -> f32 {
    let closest = match choice {
        Act::Erase(a, b) => {
            let (along, to_place) = (dots.at(b) - dots.at(a), place - dots.at(a));
            dots.at(a).towards(
                dots.at(b),
                ((along.x * to_place.x + along.y * to_place.y) / along.length().powi(2)).clamp(0.0, 1.0),
            )
        }
        Act::Swap([a, _, c, _]) => dots.at(a).towards(dots.at(c), 0.5),
        _ => return f32::INFINITY,
    };
    (closest - place).length() / dots.pitch
}

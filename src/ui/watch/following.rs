//! The checks of claims and the objectives met, for those who only watch. Nobody is there to put one away, so each
//! stays for as long as it takes to read.

use std::collections::VecDeque;

use egui::{Rect, Ui};

use super::{banner::Banner, faces::Faces, live::kept::kept, moment::Moment, players};
use crate::{
    classroom::GameRef,
    table::View,
    ui::{Cx, board::draw_paper, theme::M},
};

#[derive(Default)]
struct Following {
    seen: Option<(GameRef, View)>,
    moments: VecDeque<Moment>,
    faces: Faces,
}

impl Following {
    fn follow(&mut self, at: GameRef, now: &View) {
        match self.seen.as_ref().filter(|(game, before)| *game == at && before.players == now.players) {
            Some((_, before)) if before.step == now.step => return,
            Some((_, before)) if let Some(moments) = Moment::between(before, now) => self.moments.extend(moments),
            Some(_) => self.moments.clear(),
            // Another game may have another deck.
            None => *self = Self::default(),
        }
        self.seen = Some((at, now.clone()));
    }
}

/// Takes note of the game as it stands. While a moment is on, it fills the places of the banner, the board and the
/// column, and gives true.
pub(super) fn show(ui: &mut Ui, cx: &Cx, [banner, board, column]: [Rect; 3], at: GameRef, live: &View) -> bool {
    let kept = kept::<Following>(ui, 0);
    let following = &mut *kept.lock();
    following.follow(at, live);
    while following.moments.front_mut().is_some_and(|moment| moment.advance(ui, cx)) {
        following.moments.pop_front();
    }
    let Some(moment) = following.moments.front() else { return false };
    let Some(paper) = moment.view.paper() else { return false };
    Banner::new(&moment.view, moment.headline(cx.lang, paper)).show(ui, banner);
    let dots = draw_paper(ui, board, &paper.position);
    moment.draw(ui, cx, dots, paper);
    let (panel, below) = column.split_top_bottom_at_y(column.min.y + (column.height() * 0.55).min(330.0));
    moment.panel(ui, cx.lang, panel, paper, &mut following.faces);
    players::list(ui, cx.lang, below.with_min_y(below.min.y + M), &moment.view);
    true
}

//! What has the floor in a game of Squares, besides the turn itself: the deal, a moment, or a look at a card.

use std::{collections::VecDeque, sync::Arc};

use egui::Ui;

use super::look::{Look, Reason};
use crate::{
    game::squares::Event,
    table::{Paper, View},
    ui::{Cx, Sound, watch::moment::Moment},
};

#[derive(Default)]
pub(super) struct Floor {
    /// The latest view of the table.
    pub(super) live: Option<Arc<View>>,
    moments: VecDeque<Moment>,
    /// They come after the moments.
    looks: VecDeque<Look>,
    /// The first entry of the ledger whose points are floating up, and since when.
    pub(super) floating: Option<(usize, f64)>,
}

impl Floor {
    /// Takes note of what has changed. True if the game has.
    pub(super) fn follow(&mut self, ui: &Ui, cx: &mut Cx, now: &Arc<View>, paper: &Paper) -> bool {
        let before = self.live.replace(now.clone());
        let has_changed = before.as_ref().is_some_and(|before| before.step != now.step);
        if let Some(before) = before
            && has_changed
        {
            self.looks.retain(|look| look.reason != Reason::Asked);
            self.notice(ui, cx, &before, now);
        }
        if self.looks.front().filter(|look| look.reason == Reason::Dealt).map(|look| look.seat) != paper.dealing_to {
            self.looks = paper.dealing_to.map(|seat| Look::new(seat, Reason::Dealt)).into_iter().collect();
        }
        if now.status.is_over() {
            self.looks.clear();
        }
        while self.moments.front_mut().is_some_and(|moment| moment.tick(ui, cx)) {
            self.moments.pop_front();
        }
        has_changed
    }

    fn notice(&mut self, ui: &Ui, cx: &mut Cx, before: &View, now: &View) {
        let (Some(old), Some(new)) = (before.paper(), now.paper()) else { return };
        let (first, position) = (old.position.ledger.len(), &new.position);
        let Some(moments) = Moment::between(before, now) else {
            (self.moments, self.looks, self.floating) = Default::default();
            return;
        };
        self.moments.extend(moments);
        let drawn = (0..now.players.len()).filter(|&seat| new.is_objective_new[seat]).filter(|&seat| {
            let has_played_card = |event: &Event| matches!(event, Event::Met { .. } | Event::Refused(_));
            !old.is_objective_new[seat]
                || position.ledger[first..].iter().any(|entry| entry.seat == seat && has_played_card(&entry.event))
        });
        self.looks.extend(drawn.map(|seat| Look::new(seat, Reason::Drawn)));
        let is_given = |event: &Event| match event {
            Event::Closed(square) => position.rules.gives(position.grid().square(*square)),
            Event::Took(_) | Event::Challenge { met: true, .. } => true,
            Event::Met { squares, .. } => squares.is_empty(),
            _ => false,
        };
        if position.ledger[first..].iter().any(|entry| is_given(&entry.event)) {
            self.floating = Some((first, ui.input(|input| input.time)));
            cx.game_sound(Sound::square());
        }
        if position.last_stroke != old.position.last_stroke {
            cx.game_sound(Sound::stroke());
            if now.is_hunt() {
                cx.game_sound(Sound::hidden());
            }
        } else if position.notice.is_some() && position.notice != old.position.notice {
            cx.game_sound(Sound::thud());
        }
    }

    pub(super) fn moment(&self) -> Option<&Moment> {
        self.moments.front()
    }

    /// Jumps to the moment's verdict, or past it. A stray touch on the paper puts away nothing that is to be read.
    pub(super) fn hurry(&mut self, is_meant: bool) {
        if self.moments.front_mut().is_some_and(|moment| moment.hurry() && (is_meant || !moment.waits())) {
            self.moments.pop_front();
        }
    }

    pub(super) fn look(&self) -> Option<&Look> {
        if self.moments.is_empty() { self.looks.front() } else { None }
    }

    pub(super) fn look_mut(&mut self) -> Option<&mut Look> {
        if self.moments.is_empty() { self.looks.front_mut() } else { None }
    }

    pub(super) fn begin_look(&mut self, look: Look) {
        self.looks.push_back(look);
    }

    pub(super) fn end_look(&mut self) {
        self.looks.pop_front();
    }

    /// Whether play waits. A look that the player has asked for leaves the paper theirs to touch.
    pub(super) fn is_taken(&self) -> bool {
        !self.moments.is_empty() || self.looks.iter().any(|look| look.reason != Reason::Asked)
    }
}

//! The deck being edited: saved at every change, with undo and redo.

use std::sync::Arc;

use super::edit::Shown;
use crate::{documents::deck::is_built_in, game::squares::Deck, ui::Cx};

const MOST_STEPS: usize = 200;

pub(super) struct Draft {
    deck: Arc<Deck>,
    pub(super) shown: Shown,
    undos: Vec<(Arc<Deck>, Shown)>,
    redos: Vec<(Arc<Deck>, Shown)>,
    /// The field that made the last change. What is typed in one go is undone in one go.
    typing_in: Option<egui::Id>,
}

impl Draft {
    pub(super) fn new(deck: Arc<Deck>) -> Self {
        Self { shown: Shown::FIRST.within(&deck), deck, undos: Vec::new(), redos: Vec::new(), typing_in: None }
    }

    pub(super) fn deck(&self) -> &Arc<Deck> {
        &self.deck
    }

    /// Takes up what another screen has saved meanwhile.
    pub(super) fn refresh(&mut self, cx: &Cx) {
        self.deck = cx.session.deck(self.deck.id).unwrap_or_else(|| self.deck.clone());
        self.shown = self.shown.within(&self.deck);
    }

    /// Saves `edited` if it differs, and goes to `shown`.
    pub(super) fn commit(&mut self, cx: &mut Cx, mut edited: Deck, shown: Shown, field: Option<egui::Id>) {
        let (left, shown) = (self.shown, shown.within(&edited));
        self.shown = shown;
        self.typing_in.take_if(|last| Some(*last) != field);
        if edited == *self.deck {
            return;
        }
        if is_built_in(edited.id) {
            let (name, id) = (self.deck.name.clone(), cx.session.duplicate_deck(&self.deck));
            self.deck = cx.session.deck(id).unwrap_or_else(|| self.deck.clone());
            edited.id = id;
            if edited.name == name {
                edited.name = self.deck.name.clone();
            }
        }
        let before = self.deck.clone();
        if !self.save(cx, edited) {
            self.shown = left;
            return;
        }
        if std::mem::replace(&mut self.typing_in, field).is_none() {
            self.undos.push((before, left));
            self.undos.drain(..self.undos.len().saturating_sub(MOST_STEPS));
        }
        self.redos.clear();
    }

    fn save(&mut self, cx: &mut Cx, deck: Deck) -> bool {
        let saved = cx.session.save_deck(deck).map_err(|problem| cx.problem(problem));
        self.refresh(cx);
        saved.is_ok()
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    pub(super) fn undo(&mut self, cx: &mut Cx) {
        if let Some(step) = self.undos.pop() {
            let left = self.go_to(cx, step);
            self.redos.push(left);
        }
    }

    pub(super) fn redo(&mut self, cx: &mut Cx) {
        if let Some(step) = self.redos.pop() {
            let left = self.go_to(cx, step);
            self.undos.push(left);
        }
    }

    /// Gives the state that it leaves.
    fn go_to(&mut self, cx: &mut Cx, (deck, shown): (Arc<Deck>, Shown)) -> (Arc<Deck>, Shown) {
        let left = (self.deck.clone(), self.shown);
        self.save(cx, Deck::clone(&deck));
        (self.shown, self.typing_in) = (shown.within(&self.deck), None);
        left
    }
}

//! The deck being edited: saved at every change, with undo and redo.

use std::sync::Arc;

use crate::{
    documents::deck::is_built_in,
    game::squares::{CardIndex, Deck},
    ui::Cx,
};

const MOST_STEPS: usize = 200;

pub(super) struct Draft {
    deck: Arc<Deck>,
    /// The card in the form. It may be past the end, when there is none.
    pub(super) card: CardIndex,
    undos: Vec<(Arc<Deck>, CardIndex)>,
    redos: Vec<(Arc<Deck>, CardIndex)>,
    /// The field that made the last change. What is typed in one go is undone in one go.
    typing_in: Option<egui::Id>,
}

impl Draft {
    pub(super) fn new(deck: Arc<Deck>) -> Self {
        Self { deck, card: 0, undos: Vec::new(), redos: Vec::new(), typing_in: None }
    }

    pub(super) fn deck(&self) -> &Arc<Deck> {
        &self.deck
    }

    /// Takes up what another screen has saved meanwhile.
    pub(super) fn refresh(&mut self, cx: &Cx) {
        self.deck = cx.session.deck(self.deck.id).unwrap_or_else(|| self.deck.clone());
    }

    /// Saves `edited` if it differs, and shows `card`.
    pub(super) fn commit(&mut self, cx: &mut Cx, mut edited: Deck, card: CardIndex, field: Option<egui::Id>) {
        let shown = std::mem::replace(&mut self.card, card.min(edited.objectives.len().saturating_sub(1)));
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
            self.card = shown;
            return;
        }
        if std::mem::replace(&mut self.typing_in, field).is_none() {
            self.undos.push((before, shown));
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
    fn go_to(&mut self, cx: &mut Cx, (deck, card): (Arc<Deck>, CardIndex)) -> (Arc<Deck>, CardIndex) {
        let left = (self.deck.clone(), self.card);
        self.save(cx, Deck::clone(&deck));
        (self.card, self.typing_in) = (card, None);
        left
    }
}

//! Lesson plans, and keeping the cards of any plan that is used again up to date with the library.

use std::{hash::Hasher, sync::Arc};

use super::Session;
use crate::{
    base::{Id, tidy},
    classroom::{Plan, SavedPlan, Span},
    documents::deck,
    game::{GameKind, Spec, SquaresSpec, quixo, squares::Deck},
    i18n::compare_names,
};

/// What a new game or round starts from.
pub(crate) fn default_spec(kind: GameKind) -> Spec {
    match kind {
        GameKind::Quixo => Spec::Quixo(quixo::Setup::default()),
        GameKind::Squares => Spec::Squares(SquaresSpec::for_new_game(deck::classic())),
    }
}

impl Session {
    /// In alphabetical order, as they were saved. [`Self::renewed`] makes one ready for use.
    pub(crate) fn saved_plans(&self) -> Vec<Arc<SavedPlan>> {
        let (mut plans, lang) = (self.plans.all().to_vec(), self.lang());
        plans.sort_by(|a, b| compare_names(lang, &a.name, &b.name));
        plans
    }

    /// Replaces the lesson plan of the same name, if there is one.
    pub(crate) fn save_plan(&mut self, name: &str, plan: Plan) -> Id {
        let name = tidy(name);
        let id = self.plans.all().iter().find(|saved| saved.name == name).map_or_else(Id::fresh, |saved| saved.id);
        self.plans.put(SavedPlan { id, name, plan: self.settled(plan) });
        id
    }

    pub(crate) fn delete_plan(&mut self, plan: Id) {
        self.plans.remove(plan);
    }

    pub(crate) fn bring_back_plan(&mut self, plan: SavedPlan) {
        self.plans.put(plan);
    }

    /// The plan of the class's last round, with today's cards.
    pub(crate) fn last_round_plan(&self, class: Id) -> Option<Plan> {
        let lessons = self.lessons_of(class, Span::Everything);
        let last = lessons.iter().flat_map(|lesson| &lesson.rounds).rfind(|round| !round.is_single_game)?;
        Some(self.renewed(&last.plan))
    }

    /// A stored plan with its deck as the library has it now. The numbers of cards that were chosen at set-up
    /// last until the deck is edited. A deleted deck lives on in the plan.
    pub(crate) fn renewed(&self, plan: &Plan) -> Plan {
        let mut plan = plan.clone();
        let spec = match &mut plan.spec {
            Spec::Quixo(_) => return plan,
            Spec::Squares(spec) => spec,
        };
        let current = self.deck(spec.deck.id).unwrap_or_else(|| spec.deck.clone());
        let edition = edition(&current);
        match plan.deck_edition {
            Some(known) if Some(known) == edition => {}
            Some(_) => take_deck(spec, Deck::clone(&current)),
            None => {
                take_deck(spec, with_counts_of(&spec.deck, &current));
                // A plan of format 1 is older than `find`, so nobody chose to go without it.
                spec.rules = spec.rules.for_new_game();
            }
        }
        Plan { deck_edition: edition, ..plan }
    }

    /// A plan that has just come from a form, whose numbers of cards are the teacher's choice.
    pub(super) fn settled(&self, plan: Plan) -> Plan {
        let deck = match &plan.spec {
            Spec::Quixo(_) => None,
            Spec::Squares(spec) => Some(self.deck(spec.deck.id).unwrap_or_else(|| spec.deck.clone())),
        };
        Plan { deck_edition: deck.and_then(|deck| edition(&deck)), ..plan }
    }
}

fn edition(deck: &Deck) -> Option<u64> {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(&deck::encode(deck).ok()?);
    Some(hasher.finish())
}

/// The grid and the house rules follow the deck's suggestions only where they did before.
fn take_deck(spec: &mut SquaresSpec, deck: Deck) {
    if spec.grid == spec.deck.grid {
        spec.grid = deck.grid;
    }
    if spec.rules == spec.deck.rules {
        spec.rules = deck.rules;
    } else if spec.rules == spec.deck.rules.for_new_game() {
        spec.rules = deck.rules.for_new_game();
    }
    spec.deck = Arc::new(deck);
}

/// For a plan of format 1, which does not say whether its deck has been edited.
fn with_counts_of(chosen: &Deck, current: &Deck) -> Deck {
    let mut deck = Deck { actions: chosen.actions.clone(), ..current.clone() };
    for card in &mut deck.objectives {
        card.copies = chosen.objectives.iter().find(|old| old.id == card.id).map_or(card.copies, |old| old.copies);
    }
    if deck::check_size(&deck).is_ok() { deck } else { current.clone() }
}

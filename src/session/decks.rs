//! The library of decks. Games hold their own copy of a deck, so nothing here changes one.

use std::sync::Arc;

use super::Session;
use crate::{
    base::{Id, Lang, Localized},
    documents::deck::{self, built_in, is_built_in},
    game::squares::Deck,
    i18n::{Message, cards::deck_name, compare_names, t},
};

impl Session {
    /// The built-in decks, then the teacher's own by name.
    pub(crate) fn all_decks(&self) -> Vec<Arc<Deck>> {
        let (lang, mut own) = (self.lang(), self.decks.all().to_vec());
        own.sort_by(|a, b| compare_names(lang, a.name.get(lang), b.name.get(lang)));
        built_in().iter().cloned().chain(own).collect()
    }

    pub(crate) fn deck(&self, id: Id) -> Option<Arc<Deck>> {
        built_in().iter().find(|deck| deck.id == id).cloned().or_else(|| self.decks.get(id))
    }

    /// Adds a deck with the classic action cards and no objectives. With no house rule, older releases open it.
    pub(crate) fn new_deck(&mut self) -> Id {
        let name = Localized::only(self.lang(), t!(self.lang(), "deck-new-name"));
        self.add_deck(Deck {
            name,
            about: Localized::default(),
            objectives: Vec::new(),
            ..Deck::clone(&deck::plain_classic())
        })
    }

    pub(crate) fn duplicate_deck(&mut self, deck: &Deck) -> Id {
        let lang = self.lang();
        let name = Localized::only(lang, t!(lang, "deck-copy-name", name = deck_name(lang, deck)));
        self.add_deck(Deck { name, ..deck.clone() })
    }

    /// Saves a deck, however unfinished, and gives its ID. A built-in deck is saved as a copy, with a new ID.
    pub(crate) fn save_deck(&mut self, deck: Deck) -> Result<Id, Message> {
        deck::check_size(&deck)?;
        if is_built_in(deck.id) {
            return Ok(self.duplicate_deck(&deck));
        }
        let id = deck.id;
        self.decks.put(deck);
        Ok(id)
    }

    pub(crate) fn delete_deck(&mut self, deck: Id) {
        self.decks.remove(deck);
    }

    /// Adds a deck read by [`deck::read`]. It never replaces one, and adds nothing if the same deck is there.
    pub(crate) fn import_deck(&mut self, deck: Deck) -> Id {
        self.same_deck(&deck).unwrap_or_else(|| self.add_deck(deck))
    }

    /// A deck of the library that differs at most in its ID.
    pub(crate) fn same_deck(&self, deck: &Deck) -> Option<Id> {
        let is_same = |own: &&Arc<Deck>| ***own == Deck { id: own.id, ..deck.clone() };
        built_in().iter().chain(self.decks.all()).find(is_same).map(|own| own.id)
    }

    /// Adds the deck under a new ID, and under a name that no other has.
    fn add_deck(&mut self, mut deck: Deck) -> Id {
        let (decks, name) = (self.all_decks(), deck.name.clone());
        let is_taken = |name: &Localized| {
            decks.iter().any(|other| Lang::ALL.into_iter().any(|lang| other.name.get(lang) == name.get(lang)))
        };
        for number in 2..decks.len() + 3 {
            if is_taken(&deck.name) {
                deck.name = Localized::from_fn(|lang| match name.exact(lang) {
                    "" => String::new(),
                    name => format!("{name} {number}"),
                });
            }
        }
        deck.id = Id::fresh();
        let id = deck.id;
        self.decks.put(deck);
        id
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::squares::{Condition, Filter, Objective, Relation},
        store::Access,
    };

    fn open(folder: &tempfile::TempDir) -> Session {
        let mut session = Session::open(folder.path(), Access::Write(Arc::new(|| ())), 0).unwrap();
        session.edit_settings(|settings| settings.lang = Some(Lang::En));
        session
    }

    fn own_names(session: &Session) -> Vec<String> {
        session.all_decks()[built_in().len()..].iter().map(|deck| deck.name.get(Lang::En).to_owned()).collect()
    }

    #[test]
    fn a_half_written_draft_reopens_as_it_was_left() {
        let folder = tempfile::tempdir().unwrap();
        let mut session = open(&folder);
        let id = session.new_deck();
        let mut draft = Deck::clone(&session.deck(id).unwrap());
        draft.name = Localized::default();
        draft.objectives.push(Objective::new(Condition::Pair(Relation::Ratio(0, 0)), Filter::default()));
        draft.objectives[0].text = Localized::only(Lang::Es, " \"Un\u{a0}\\ (((\r\n// ");
        session.save_deck(draft.clone()).unwrap();
        let mut overfull = draft.clone();
        overfull.objectives[0].copies = Deck::MAX_CARDS;
        assert!(session.save_deck(overfull).is_err());
        drop(session);
        let session = open(&folder);
        assert_eq!((&*session.deck(id).unwrap(), &session.problems), (&draft, &Vec::new()));
    }

    #[test]
    fn built_in_decks_are_edited_as_copies_and_imports_replace_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let mut session = open(&folder);
        let id = session.save_deck(Deck { grid: 6, ..Deck::clone(&deck::classic()) }).unwrap();
        assert_eq!((session.all_decks()[0].grid, session.deck(id).unwrap().grid), (5, 6));
        let exported = Deck::clone(&session.deck(id).unwrap());
        assert_eq!(session.import_deck(exported.clone()), id);
        let edited = session.import_deck(Deck { grid: 7, ..exported });
        assert_eq!([id, edited].map(|id| session.deck(id).unwrap().grid), [6, 7]);
        assert_eq!(own_names(&session), ["Classic (copy)", "Classic (copy) 2"]);
    }
}

//! Absences and changes of seat. Each goes into the history, and one that reaches beyond its pupil is announced.

use crate::{
    base::Id,
    classroom::{Amendment, Class, Lesson, Place, RoundRef, Table},
    i18n::{Message, msg},
    session::{Direction, Offer, Session, history::Edit},
};

fn name(class: &Class, pupil: Id) -> &str {
    class.pupil(pupil).map_or("—", |pupil| &pupil.name)
}

impl Session {
    /// Whoever goes also leaves their table in the open round. Whoever comes back to it has their seat again if nothing
    /// stands in the way, and is otherwise offered one.
    pub(crate) fn set_absent(&mut self, class: Id, pupil: Id, is_absent: bool) {
        let Some(class) = self.classes.get(class) else { return };
        let (lesson, open) = self.edit_today(class.id, |lesson| (lesson.id, lesson.open_round().map(|round| round.id)));
        let reseated = if is_absent { None } else { open.and_then(|round| self.with_seat_back(lesson, round, pupil)) };
        let amendment = self.amend(lesson, |lesson| match reseated {
            Some(reseated) => *lesson = reseated,
            None if is_absent => lesson.send_away(pupil),
            None => lesson.absent.retain(|&id| id != pupil),
        });
        let Some(amendment) = amendment else { return };
        let at = open.map(|round| RoundRef { lesson, round });
        let table = at.and_then(|at| Some(self.round(at)?.table_of(pupil)?.number));
        let (name, moved) = (name(&class, pupil), amendment.tables().next().is_some());
        let (what, offer) = match table {
            _ if is_absent => (msg!("change-absent", name = name), None),
            Some(table) => (msg!("change-seated", name = name, table = table), None),
            None => (msg!("change-present", name = name), at.and_then(|at| self.seat_offer(at, pupil))),
        };
        self.note_seats(lesson, at, what, amendment, moved || offer.is_some(), offer);
    }

    /// Takes a pupil who has left the class from their table in today's open round.
    pub(super) fn excuse(&mut self, class: Id, pupil: Id) {
        let (Some(class), Some(lesson)) = (self.classes.get(class), self.todays_lesson(class)) else { return };
        let mut at = None;
        let amendment = self.amend(lesson.id, |lesson| {
            let id = lesson.id;
            if let Some(round) = lesson.open_round() {
                round.excuse(pupil);
                at = Some(RoundRef { lesson: id, round: round.id });
            }
        });
        if let Some(amendment) = amendment {
            self.note_seats(lesson.id, at, msg!("change-unseated", name = name(&class, pupil)), amendment, true, None);
        }
    }

    /// The lesson as it would be if the pupil had not been taken from their table.
    fn with_seat_back(&self, lesson: Id, round: Id, pupil: Id) -> Option<Lesson> {
        let absence = self.history.entries(lesson, Direction::Undo).find_map(|entry| match &entry.edit {
            Edit::Lesson(amendment) if amendment.sent_away(pupil, round) => Some(amendment.clone()),
            Edit::Lesson(_) | Edit::Game { .. } => None,
        });
        self.amended(lesson, &absence?.reversed()).ok()
    }

    /// The pupil is here, and sits this round out.
    pub(crate) fn wait_for_next_round(&mut self, at: RoundRef, pupil: Id) {
        let Some(class) = self.class_of(at) else { return };
        if let Some(amendment) = self.amend(at.lesson, |lesson| lesson.absent.retain(|&id| id != pupil)) {
            self.history.note(at.lesson, msg!("change-present", name = name(&class, pupil)), Edit::Lesson(amendment));
        }
    }

    /// A pupil who is given a seat today is no longer absent.
    pub(crate) fn seat_pupil(&mut self, at: RoundRef, pupil: Id, place: Place) {
        let (Some(class), Some(before), today) = (self.class_of(at), self.round(at), self.today()) else { return };
        let amendment = self.amend(at.lesson, |lesson| {
            let Some(round) = lesson.round_mut(at.round) else { return };
            round.seat(pupil, place);
            let seated: Vec<Id> = round.tables.iter().flat_map(Table::pupils).collect();
            if lesson.date == today {
                lesson.absent.retain(|&id| !seated.contains(&id) || before.table_of(id).is_some());
            }
        });
        let (Some(amendment), Some(after)) = (amendment, self.round(at)) else { return };
        let what = match (place, after.table_of(pupil)) {
            (Place::With(other), _) if before.table_of(other).is_some() => {
                msg!("change-swapped", a = name(&class, pupil), b = name(&class, other))
            }
            (Place::Against(other) | Place::With(other), Some(table)) => {
                msg!("change-paired", a = name(&class, pupil), b = name(&class, other), table = table.number)
            }
            (_, Some(table)) => msg!("change-seated", name = name(&class, pupil), table = table.number),
            (_, None) => msg!("change-unseated", name = name(&class, pupil)),
        };
        // While the tables are still being arranged, the screen itself shows each move.
        let is_news = !before.is_fresh() || matches!(place, Place::Against(_) | Place::Out);
        self.note_seats(at.lesson, Some(at), what, amendment, is_news, None);
    }

    /// Adds what the change did to others: a result that it moved, or a rival that it left with the computer.
    fn note_seats(
        &mut self,
        lesson: Id,
        at: Option<RoundRef>,
        what: Message,
        amendment: Amendment,
        is_news: bool,
        offer: Option<Offer>,
    ) {
        let scored = amendment.tables().find_map(|table| table.from.as_ref().filter(|from| from.has_any_score()));
        let stranded = amendment.tables().find_map(|table| {
            let (from, to) = table.from.as_ref().zip(table.to.as_ref())?;
            (to.has_computer() && !from.has_computer()).then_some(from)
        });
        let (text, offer) = match (scored, stranded) {
            (Some(scored), _) => (msg!("change-moved-result", what = what.clone(), table = scored.number), offer),
            (None, Some(table)) => {
                let is_other = |offer: &Offer| table.pupils().all(|pupil| pupil != offer.pupil);
                let offer = at.and_then(|at| self.rival_offer(at)).filter(is_other);
                (msg!("change-stranded", what = what.clone(), table = table.number), offer)
            }
            (None, None) => (what.clone(), offer),
        };
        let is_news = is_news || scored.is_some() || stranded.is_some();
        let change = self.history.note(lesson, what, Edit::Lesson(amendment));
        if is_news {
            self.history.announce(change, text, offer);
        }
    }

    /// Where a pupil with no table would best sit.
    pub(crate) fn seat_offer(&self, at: RoundRef, pupil: Id) -> Option<Offer> {
        let (class, lesson) = (self.class_of(at)?, self.lessons.get(at.lesson)?);
        let round = lesson.round(at.round).filter(|round| round.table_of(pupil).is_none())?;
        let place = round.place_for(pupil, &class, &lesson.absent)?;
        let text = match place {
            Place::Against(rival) | Place::With(rival) => msg!("offer-pair", name = name(&class, rival)),
            Place::Side { table, .. } | Place::Table(table) => msg!("offer-table", table = round.table(table)?.number),
            Place::Out => return None,
        };
        Some(Offer { text, at, pupil, place })
    }

    /// A pupil who could take the computer's place at one of today's tables.
    pub(crate) fn rival_offer(&self, at: RoundRef) -> Option<Offer> {
        let (class, lesson) = (self.class_of(at)?, self.lessons.get(at.lesson).filter(|l| l.date == self.today())?);
        let round = lesson.round(at.round)?;
        let (pupil, place @ Place::Side { table, .. }) = round.relief(&class, &lesson.absent)? else { return None };
        let text = msg!("offer-rival", name = name(&class, pupil), table = round.table(table)?.number);
        Some(Offer { text, at, pupil, place })
    }

    /// Refuses one that the tables have moved on from.
    pub(crate) fn take_offer(&mut self, offer: &Offer) -> Result<(), Message> {
        if ![self.seat_offer(offer.at, offer.pupil), self.rival_offer(offer.at)]
            .iter()
            .flatten()
            .any(|now| now == offer)
        {
            return Err(msg!("offer-gone"));
        }
        self.seat_pupil(offer.at, offer.pupil, offer.place);
        Ok(())
    }

    fn class_of(&self, at: RoundRef) -> Option<std::sync::Arc<Class>> {
        self.classes.get(self.lessons.get(at.lesson)?.class)
    }
}

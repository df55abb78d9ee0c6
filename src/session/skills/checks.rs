//! Giving a check, on paper or on devices, and taking its results.

use chrono::NaiveDate;

use crate::{
    base::Id,
    classroom::{
        NameOrder, Table,
        skills::{Answers, Check, Marked, PupilsCheck, Questions},
    },
    i18n::{Message, in_order, msg},
    session::Session,
};

impl Session {
    /// Today's check, or one that has been made and not yet marked, or else a new one.
    pub(crate) fn current_check(&mut self, class: Id) -> Option<Id> {
        let (known, today) = (self.class(class)?, self.today());
        let (book, this_term) = (&known.markbook, known.markbook.term_of(today));
        let is_current = |check: &&Check| {
            // Sheets wait over the holidays, but one of an earlier term that another check has followed was given up.
            let (term, is_last) = (book.term_of(check.date), book.checks.iter().all(|other| other.date <= check.date));
            let is_recent = term == this_term || (is_last && term < this_term && term.year == this_term.year);
            check.date == today || (check.results.is_empty() && is_recent)
        };
        match book.checks.iter().filter(is_current).max_by_key(|check| check.date) {
            Some(check) => Some(check.id),
            None => self.new_check(class),
        }
    }

    /// Those who shared a table in today's last round get different versions, and so do neighbours on the list.
    pub(crate) fn new_check(&mut self, class: Id) -> Option<Id> {
        let (known, lesson) = (self.class(class)?, self.todays_lesson(class));
        let round = lesson.as_ref().and_then(|lesson| lesson.rounds.iter().rfind(|round| !round.is_single_game));
        let mut seated: Vec<Id> = round.iter().flat_map(|round| &round.tables).flat_map(Table::pupils).collect();
        let listed = in_order(self.lang(), NameOrder::Family, known.current());
        let unseated: Vec<Id> = listed.iter().map(|pupil| pupil.id).filter(|id| !seated.contains(id)).collect();
        seated.extend(unseated);
        let check = Check::new(self.today(), &seated, &mut self.random);
        self.classes.edit(class, |class| class.markbook.checks.push_mut(check).id)
    }

    fn edit_check(&mut self, class: Id, check: Id, change: impl FnOnce(&mut Check)) {
        self.classes.edit(class, |class| class.markbook.check_mut(check).map(change));
        (self.wake)();
    }

    /// The date decides its term, and its place among a pupil's attempts.
    pub(crate) fn date_check(&mut self, class: Id, check: Id, date: NaiveDate) {
        self.edit_check(class, check, |check| check.date = date);
    }

    /// Which answers were right on a pupil's sheet. `None` leaves the pupil with no result, free to answer again.
    pub(crate) fn enter_check(&mut self, class: Id, check: Id, pupil: Id, right: Option<[bool; 5]>) {
        if self.class(class).is_some_and(|class| class.pupil(pupil).is_some()) {
            self.edit_check(class, check, |check| check.enter(pupil, right));
        }
    }

    /// Puts a result back whole, with its answers, unless its pupil has been erased meanwhile.
    pub(crate) fn bring_back_result(&mut self, class: Id, check: Id, marked: Marked) {
        if self.class(class).is_some_and(|class| class.pupil(marked.pupil).is_some()) {
            self.edit_check(class, check, |check| {
                check.enter(marked.pupil, None);
                check.results.push(marked);
            });
        }
    }

    /// Gives it back, for [`Self::bring_back_check`].
    pub(crate) fn delete_check(&mut self, class: Id, check: Id) -> Option<Check> {
        let deleted = self.class(class)?.markbook.check(check).cloned();
        self.classes.edit(class, |class| class.markbook.checks.retain(|other| other.id != check));
        (self.wake)();
        deleted
    }

    /// A pupil who has been erased meanwhile does not come back with it.
    pub(crate) fn bring_back_check(&mut self, class: Id, mut check: Check) {
        self.classes.edit(class, |class| {
            check.handed.retain(|&(pupil, _)| class.pupil(pupil).is_some());
            check.results.retain(|marked| class.pupil(marked.pupil).is_some());
            class.markbook.checks.retain(|other| other.id != check.id);
            class.markbook.checks.push(check);
        });
    }

    /// Puts one check on the class's devices, or none. It is then today's check, since it is answered today.
    /// One that was marked on another day stays off, or its results would move with it to today's term.
    pub(crate) fn put_check_on_devices(&mut self, class: Id, shown: Option<Id>) {
        let today = self.today();
        self.classes.edit(class, |class| {
            for check in &mut class.markbook.checks {
                check.is_on_devices = Some(check.id) == shown && (check.results.is_empty() || check.date == today);
                if check.is_on_devices {
                    check.date = today;
                }
            }
        });
        (self.wake)();
    }

    /// The check that is on this pupil's device now.
    pub(crate) fn pupils_check(&self, class: Id, pupil: Id) -> Option<PupilsCheck> {
        let class = self.class(class).filter(|class| class.current().any(|known| known.id == pupil))?;
        let check = class.markbook.checks.iter().find(|check| check.is_on_devices && check.date == self.today())?;
        let (questions, marked) = (check.questions_of(pupil).clone(), check.result(pupil).cloned());
        Some(PupilsCheck { check: check.id, questions, marked })
    }

    /// Marks and saves a pupil's answers. The first result holds, so sending them twice does no harm.
    pub(crate) fn hand_in_check(
        &mut self,
        class: Id,
        check: Id,
        pupil: Id,
        answers: Answers,
    ) -> Result<Marked, Message> {
        if self.pupils_check(class, pupil).is_none_or(|open| open.check != check) {
            return Err(msg!("check-closed"));
        }
        if !Questions::allow(&answers) {
            return Err(msg!("check-bad-answers"));
        }
        self.edit_check(class, check, |check| check.hand_in(pupil, answers));
        self.pupils_check(class, pupil).and_then(|open| open.marked).ok_or(msg!("check-closed"))
    }
}

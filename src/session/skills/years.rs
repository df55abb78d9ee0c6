//! School years: the dates of terms, and putting last year's classes away.

use std::sync::Arc;

use crate::{
    base::Id,
    classroom::{
        Class, Span,
        skills::{SchoolYear, Term, TermDates},
    },
    i18n::compare_names,
    session::Session,
};

impl Session {
    /// A school has one calendar, so the dates go to every class.
    pub(crate) fn set_term_dates(&mut self, dates: TermDates) {
        for class in self.classes.all().to_vec() {
            self.classes.edit(class.id, |class| class.markbook.set_dates(dates));
        }
    }

    /// The terms in which the class has a round, a check, a mark or a comment, from the earliest.
    pub(crate) fn terms_in_use(&self, class: &Class) -> Vec<Term> {
        let lessons = self.lessons_of(class.id, Span::Everything);
        let played = lessons.iter().filter(|lesson| !lesson.rounds.is_empty());
        let mut terms: Vec<Term> = played.map(|lesson| class.markbook.term_of(lesson.date)).collect();
        terms.extend(class.markbook.terms_in_use());
        terms.sort_unstable();
        terms.dedup();
        terms
    }

    /// Today's term or, for an archived class, the last that it had.
    pub(crate) fn current_term(&self, class: &Class) -> Term {
        let last = if class.is_archived { self.terms_in_use(class).pop() } else { None };
        last.unwrap_or_else(|| class.markbook.term_of(self.today()))
    }

    /// Whether all that the class has done belongs to an earlier school year.
    pub(crate) fn is_from_an_earlier_year(&self, class: &Class) -> bool {
        self.terms_in_use(class).last().is_some_and(|term| term.year < SchoolYear::of(self.today()))
    }

    /// Each with its last school year: the latest first, and then by name.
    pub(crate) fn archived_classes(&self) -> Vec<(Arc<Class>, SchoolYear)> {
        let archived = self.classes.all().iter().filter(|class| class.is_archived);
        let mut classes: Vec<_> = archived.map(|class| (class.clone(), self.current_term(class).year)).collect();
        classes
            .sort_by(|(a, of_a), (b, of_b)| of_b.cmp(of_a).then_with(|| compare_names(self.lang(), &a.name, &b.name)));
        classes
    }

    /// Before a new class takes a name: archives an earlier year's class that has it, and says whether there was one.
    pub(crate) fn make_way_for(&mut self, name: &str) -> bool {
        let namesake = self.sorted_classes().into_iter().find(|class| class.name == name);
        let old = namesake.filter(|class| self.is_from_an_earlier_year(class));
        if let Some(class) = &old {
            self.archive_class(class.id);
        }
        old.is_some()
    }

    /// An archived class keeps everything, leaves the lists of classes, and frees its name.
    pub(crate) fn archive_class(&mut self, class: Id) {
        self.classes.edit(class, |class| class.is_archived = true);
        if self.settings().class == Some(class) {
            self.edit_settings(|settings| settings.class = None);
        }
    }

    /// If another class has taken its name meanwhile, it comes back with its school year after it.
    pub(crate) fn bring_back_class(&mut self, class: Id) {
        let Some(known) = self.class(class).filter(|class| class.is_archived) else { return };
        let year = self.current_term(&known).year;
        self.classes.edit(class, |class| class.is_archived = false);
        if self.sorted_classes().iter().any(|other| other.id != class && other.name == known.name) {
            self.rename_class(class, &format!("{} ({year})", known.name));
        }
    }
}

//! Choosing and naming the lessons that standings, skills or an export cover.

use chrono::NaiveDate;
use egui::Ui;

use crate::{
    classroom::{
        Class, Span,
        skills::{SchoolYear, Term},
    },
    i18n::{self, skills, t},
    session::Session,
    ui::{Cx, route::Period, widgets},
};

impl Period {
    pub(super) fn span(self, session: &Session, class: &Class) -> Span {
        match self {
            Self::ThisYear => Span::of_year(session.current_term(class).year),
            Self::Year(year) => Span::of_year(year),
            Self::Term(term) => Span::of_term(&class.markbook, term),
            Self::Everything => Span::Everything,
            Self::Lesson(day) => Span::day(day),
            Self::Between(from, to) => Span::Dates(from, to),
        }
    }

    /// The term of its sheets for families.
    pub(super) fn term(self, session: &Session, class: &Class) -> Term {
        session.family_term(class, self.span(session, class))
    }

    pub(super) fn text(self, cx: &Cx, class: &Class) -> String {
        let (lang, of_year) = (cx.lang, |year: SchoolYear| t!(cx.lang, "school-year", year = year.to_string()));
        match self {
            Self::ThisYear => of_year(cx.session.current_term(class).year),
            Self::Year(year) => of_year(year),
            Self::Term(term) => skills::term(term).text(lang),
            Self::Everything => t!(lang, "period-all-years"),
            Self::Lesson(day) => i18n::date(lang, day),
            Self::Between(a, b) => format!("{} – {}", i18n::date(lang, a.min(b)), i18n::date(lang, a.max(b))),
        }
    }

    /// This year and each other that the class has had, from the latest, with their terms.
    fn years_and_terms(self, cx: &Cx, class: &Class) -> Vec<(Self, String)> {
        let (this_year, mut terms) = (cx.session.current_term(class).year, cx.session.terms_in_use(class));
        if let Self::Term(term) = self
            && let Err(at) = terms.binary_search(&term)
        {
            terms.insert(at, term);
        }
        let mut periods = vec![Self::ThisYear];
        for of_year in terms.chunk_by(|a, b| a.year == b.year).rev() {
            periods.extend((of_year[0].year != this_year).then_some(Self::Year(of_year[0].year)));
            periods.extend(of_year.iter().map(|&term| Self::Term(term)));
        }
        periods.extend(terms.iter().any(|term| term.year != this_year).then_some(Self::Everything));
        periods.into_iter().map(|period| (period, period.text(cx, class))).collect()
    }

    /// Among years and terms only.
    pub(super) fn choose_term(&mut self, ui: &mut Ui, cx: &Cx, class: &Class) {
        let options = self.years_and_terms(cx, class);
        if options.len() > 1 {
            widgets::dropdown(ui, &t!(cx.lang, "period"), 250.0, self, options);
        }
    }

    /// Adds its controls to a row.
    pub(super) fn choose(&mut self, ui: &mut Ui, cx: &Cx, class: &Class) {
        let (lang, lessons) = (cx.lang, cx.session.lessons_of(class.id, Span::Everything));
        let mut days: Vec<NaiveDate> =
            lessons.iter().filter(|each| !each.rounds.is_empty()).map(|each| each.date).collect();
        days.dedup();
        let (Some(&first), Some(&last)) = (days.first(), days.last()) else { return self.choose_term(ui, cx, class) };
        let range = if matches!(self, Self::Between(..)) { *self } else { Self::Between(first, last) };
        let mut options = self.years_and_terms(cx, class);
        options.push((range, t!(lang, "period-between")));
        options.extend(days.iter().rev().map(|&day| (Self::Lesson(day), i18n::date(lang, day))));
        widgets::dropdown(ui, &t!(lang, "period"), 250.0, self, options);
        if let Self::Between(from, to) = self {
            for (name, day) in [(t!(lang, "period-from"), from), (t!(lang, "period-to"), to)] {
                widgets::dropdown(ui, &name, 250.0, day, days.iter().map(|&day| (day, i18n::date(lang, day))));
            }
        }
    }
}

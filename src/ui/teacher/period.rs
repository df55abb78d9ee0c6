//! Choosing and naming the lessons that standings or an export cover.

use chrono::NaiveDate;
use egui::Ui;

use crate::{
    base::Lang,
    classroom::{Class, Span},
    i18n::{self, t},
    ui::{Cx, route::Period, widgets},
};

impl Period {
    pub(super) fn span(self) -> Span {
        match self {
            Self::Everything => Span::Everything,
            Self::Lesson(day) => Span::day(day),
            Self::Between(from, to) => Span::Dates(from, to),
        }
    }

    pub(super) fn text(self, lang: Lang) -> String {
        match self {
            Self::Everything => t!(lang, "period-everything"),
            Self::Lesson(day) => i18n::date(lang, day),
            Self::Between(a, b) => format!("{} – {}", i18n::date(lang, a.min(b)), i18n::date(lang, a.max(b))),
        }
    }

    /// Adds its controls to a row.
    pub(super) fn choose(&mut self, ui: &mut Ui, cx: &Cx, class: &Class) {
        let (lang, lessons) = (cx.lang, cx.session.lessons_of(class.id, Span::Everything));
        let mut days: Vec<NaiveDate> =
            lessons.iter().filter(|each| !each.rounds.is_empty()).map(|each| each.date).collect();
        days.dedup();
        let (Some(&first), Some(&last)) = (days.first(), days.last()) else { return };
        let range = if matches!(self, Self::Between(..)) { *self } else { Self::Between(first, last) };
        let fixed = [(Self::Everything, Self::Everything.text(lang)), (range, t!(lang, "period-between"))];
        let each = days.iter().rev().map(|&day| (Self::Lesson(day), i18n::date(lang, day)));
        widgets::dropdown(ui, &t!(lang, "period"), 250.0, self, fixed.into_iter().chain(each));
        if let Self::Between(from, to) = self {
            for (name, day) in [(t!(lang, "period-from"), from), (t!(lang, "period-to"), to)] {
                widgets::dropdown(ui, &name, 250.0, day, days.iter().map(|&day| (day, i18n::date(lang, day))));
            }
        }
    }
}

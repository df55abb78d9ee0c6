//! Sorting, dates and numbers as each language has them.

use std::{cmp::Ordering, sync::OnceLock};

use chrono::{Datelike, NaiveDate};
use icu_collator::{
    CollatorBorrowed, CollatorPreferences, options::CollatorOptions, preferences::CollationNumericOrdering,
};
use icu_locale_core::Locale;

use super::t;
use crate::base::Lang;

/// Alphabetical order: Àlex before Zoe and, in Spanish, Ñ after N.
pub(crate) fn compare_names(lang: Lang, a: &str, b: &str) -> Ordering {
    static COLLATORS: [OnceLock<Option<CollatorBorrowed<'static>>>; 3] = [const { OnceLock::new() }; 3];
    let collator = COLLATORS[lang as usize].get_or_init(|| {
        let mut preferences = CollatorPreferences::from(lang.code().parse::<Locale>().ok()?);
        preferences.numeric_ordering = Some(CollationNumericOrdering::True);
        CollatorBorrowed::try_new(preferences, CollatorOptions::default()).ok()
    });
    collator.as_ref().map_or_else(|| a.cmp(b), |collator| collator.compare(a, b))
}

/// A date in words, such as "5 d’octubre de 2026".
pub(crate) fn date(lang: Lang, date: NaiveDate) -> String {
    t!(lang, "date", day = date.day(), month = date.month(), year = date.year())
}

/// Up to two decimals, with the language's own separator.
pub(crate) fn decimal(lang: Lang, number: f64) -> String {
    let text = ((number * 100.0).round() / 100.0).to_string();
    if lang == Lang::En { text } else { text.replace('.', ",") }
}

/// The exact side of a square with this area: `2` or `√5`, never a decimal.
pub(crate) fn side_length(area: u32) -> String {
    if area.isqrt().pow(2) == area { area.isqrt().to_string() } else { format!("√{area}") }
}

//! A square's points in few words.

use crate::{
    base::Lang,
    game::squares::{HouseRules, Square},
    i18n::t,
};

/// A square's points, as in "2 + 1 = 3".
pub(in crate::ui) fn sum(lang: Lang, square: &Square, rules: HouseRules) -> String {
    let size = square.size_points(rules.by_length);
    if square.tilted {
        t!(lang, "sum-tilted", size = size, points = square.points(rules.by_length))
    } else {
        format!("+{size}")
    }
}

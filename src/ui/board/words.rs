//! Moves and points in words.

use crate::{
    base::Lang,
    game::{
        quixo::Move,
        squares::{HouseRules, Square},
    },
    i18n::t,
};

pub(in crate::ui) fn move_words(lang: Lang, played: Move) -> String {
    match played {
        Move::Pass => t!(lang, "move-pass"),
        Move::Push { from, to, .. } => t!(lang, "move-push", from = from.to_string(), to = to.to_string()),
    }
}

/// A square's points, as in "2 + 1 tilted".
pub(in crate::ui) fn sum(lang: Lang, square: &Square, rules: HouseRules) -> String {
    let size = square.size_points(rules.by_length);
    if square.tilted { t!(lang, "sum-tilted", size = size) } else { format!("+{size}") }
}

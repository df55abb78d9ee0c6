//! A card's condition or effect as choices that read as a sentence: Build · 2 · tilted squares · of area · 5.

use std::mem::discriminant;

use egui::Ui;

use crate::{
    base::Lang,
    game::squares::{Action, Areas, Condition, Effect, Filter, Grid, Objective, Place, Relation, Tilt},
    i18n::{actions, cards, t},
    ui::{
        common::form::{number, phrase},
        widgets,
    },
};

/// Above anything that the largest grid holds.
const MOST: u32 = 999;

pub(super) fn condition(ui: &mut Ui, lang: Lang, card: &mut Objective) {
    ui.horizontal_wrapped(|ui| {
        verb(ui, lang, &mut card.condition);
        let count = match &mut card.condition {
            Condition::Judged => return,
            Condition::Own(count) | Condition::CloseAtOnce(count) => {
                number(ui, lang, &t!(lang, "sentence-count"), count, 1..=MOST);
                *count
            }
            Condition::TotalArea(total) => {
                number(ui, lang, &t!(lang, "sentence-total"), total, 1..=MOST);
                word(ui, &t!(lang, "sentence-with"));
                2
            }
            Condition::Pair(_) | Condition::Lead | Condition::AreaSum => 2,
        };
        filter(ui, lang, &mut card.filter, count);
        if let Condition::Pair(chosen) = &mut card.condition {
            relation(ui, lang, chosen);
        }
    });
}

pub(super) fn effect(ui: &mut Ui, lang: Lang, effect: &mut Effect) {
    let points = effect.points().unwrap_or(1);
    let scoring = [
        (Effect::Challenge { points }, t!(lang, "effect-challenge")),
        (Effect::Bonus { points, filter: Filter::default() }, t!(lang, "effect-bonus")),
    ];
    let others = Action::ALL.into_iter().filter(|&action| action != Action::Bonus).map(Action::effect);
    let others = others.map(|effect| (effect, actions::effect_name(effect).text(lang)));
    ui.horizontal_wrapped(|ui| {
        phrase(ui, &t!(lang, "sentence-effect"), effect, keeping(*effect, scoring.into_iter().chain(others)));
        if let Effect::Bonus { filter: rewarded, .. } = effect {
            filter(ui, lang, rewarded, 1);
        }
    });
}

/// The areas that the grid has, to choose among.
pub(super) fn areas_note(ui: &mut Ui, lang: Lang, size: u8) {
    let mut areas: Vec<String> = Grid::of(size).squares().iter().map(|square| square.area.to_string()).collect();
    areas.dedup();
    widgets::note(ui, &t!(lang, "studio-areas", size = size, areas = areas.join(", ")));
}

/// A card's points, if it has any, and its copies, of which the deck has room for `spare` more.
pub(super) fn amounts(ui: &mut Ui, lang: Lang, points: Option<&mut u32>, copies: &mut u32, spare: u32) {
    let most = *copies + spare;
    let points = points.map(|points| (t!(lang, "studio-points"), points, Objective::MAX_POINTS));
    let fields = points.into_iter().chain([(t!(lang, "studio-copies"), copies, most)]);
    widgets::columns(ui, [1.0, 1.0], |columns| {
        for (ui, (name, value, most)) in columns.iter_mut().zip(fields) {
            widgets::label(ui, &name);
            number(ui, lang, &name, value, 0..=most);
        }
    });
}

fn word(ui: &mut Ui, text: &str) {
    ui.allocate_ui(egui::vec2(44.0, 44.0), |ui| ui.centered_and_justified(|ui| widgets::body(ui, text)));
}

/// Options of which the chosen kind keeps its present numbers.
fn keeping<T: Copy>(chosen: T, options: impl IntoIterator<Item = (T, String)>) -> Vec<(T, String)> {
    let keep = |option: T| if discriminant(&option) == discriminant(&chosen) { chosen } else { option };
    options.into_iter().map(|(option, words)| (keep(option), words)).collect()
}

fn verb(ui: &mut Ui, lang: Lang, condition: &mut Condition) {
    let verbs = [
        (Condition::Own(1), t!(lang, "verb-own")),
        (Condition::CloseAtOnce(2), t!(lang, "verb-at-once")),
        (Condition::Pair(Relation::DifferentAreas), t!(lang, "verb-pair")),
        (Condition::Lead, t!(lang, "verb-lead")),
        (Condition::TotalArea(10), t!(lang, "verb-total")),
        (Condition::AreaSum, t!(lang, "verb-sum")),
        (Condition::Judged, t!(lang, "verb-judged")),
    ];
    phrase(ui, &t!(lang, "sentence-verb"), condition, keeping(*condition, verbs));
}

fn filter(ui: &mut Ui, lang: Lang, Filter { areas, tilt, place }: &mut Filter, count: u32) {
    let tilts =
        [Tilt::Either, Tilt::Tilted, Tilt::Upright].map(|tilt| (tilt, cards::tilt_words(tilt, count).text(lang)));
    phrase(ui, &t!(lang, "sentence-tilt"), tilt, tilts.into());

    let sizes = [
        (Areas::Any, t!(lang, "size-any")),
        (Areas::Area(4), t!(lang, "size-area")),
        (Areas::Between(4, 9), t!(lang, "size-between")),
        (Areas::Side(2), t!(lang, "size-side")),
        (Areas::SideRoot(5), t!(lang, "size-root")),
        (Areas::Perimeter(8), t!(lang, "size-perimeter")),
        (Areas::IrrationalSide, t!(lang, "card-irrational")),
    ];
    phrase(ui, &t!(lang, "sentence-size"), areas, keeping(*areas, sizes));
    match areas {
        Areas::Any | Areas::IrrationalSide => {}
        Areas::Between(low, high) => {
            number(ui, lang, &t!(lang, "sentence-low"), low, 1..=MOST);
            word(ui, &t!(lang, "sentence-and"));
            number(ui, lang, &t!(lang, "sentence-high"), high, 1..=MOST);
        }
        Areas::Area(measure) | Areas::Side(measure) | Areas::SideRoot(measure) | Areas::Perimeter(measure) => {
            number(ui, lang, &t!(lang, "sentence-measure"), measure, 1..=MOST);
        }
    }

    let words = |place| cards::place_words(place).map_or_else(|| t!(lang, "place-anywhere"), |words| words.text(lang));
    let places = [Place::Anywhere, Place::Central, Place::Border, Place::Corner].map(|place| (place, words(place)));
    phrase(ui, &t!(lang, "sentence-place"), place, places.into());
}

fn relation(ui: &mut Ui, lang: Lang, chosen: &mut Relation) {
    use Relation::*;
    let usual = [DifferentAreas, Ratio(1, 1), Ratio(2, 1), Touching, SharedSide, Nested];
    let other_ratio = if usual.contains(chosen) { Ratio(9, 4) } else { *chosen };
    let options =
        usual.into_iter().chain([other_ratio]).map(|option| (option, cards::relation_words(option).text(lang)));
    phrase(ui, &t!(lang, "sentence-relation"), chosen, options.collect());
    if let Ratio(m, n) = chosen {
        ui.end_row();
        number(ui, lang, &t!(lang, "sentence-ratio-first"), m, 1..=MOST);
        word(ui, ":");
        number(ui, lang, &t!(lang, "sentence-ratio-second"), n, 1..=MOST);
    }
}

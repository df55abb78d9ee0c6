//! The table kit: one sheet, a die and a pencil.

use std::ops::Range;

use super::{
    grids,
    page::{self, BODY, FRAME, RULE, cells, cut_left, cut_top, rows},
    score_pad,
};
use crate::{
    base::{Lang, seeded},
    figure::{Area, Colour, Figure, Type, palette, rules, xy},
    game::{
        GameKind, SquaresSpec,
        squares::{ActionId, Deck, Effect, Grid, Objective, Step},
    },
    i18n::{self, cards, t},
};

/// How a list of objectives is set.
struct List {
    columns: usize,
    /// The most objectives to a page.
    length: usize,
    row: f32,
    type_size: f32,
}

const ON_SHEET: List = List { columns: 2, length: 8, row: 37.0, type_size: 8.6 };
/// For those that the sheet has no room for.
const ON_PAGE: List = List { columns: 1, length: 12, row: 54.0, type_size: 10.5 };
/// Three lines of the smallest type that a photocopier keeps.
const LONGEST_ON_SHEET: usize = 170;
/// Two throws of a die tell no more kinds of action card apart.
const MOST_THROWS: u32 = 36;

pub(super) fn pages(lang: Lang, spec: &SquaresSpec) -> Vec<Figure> {
    let mut in_play = spec.objectives_in_play(true);
    in_play.dedup();
    let cards: Vec<&Objective> = in_play.into_iter().map(|index| &spec.deck.objectives[index]).collect();
    let objectives: Vec<_> = objective_throws(&cards).into_iter().zip(cards).collect();
    let is_one_die = objectives.len() <= 6;
    let short = objectives.iter().take_while(|(_, card)| cards::text(lang, card).chars().count() <= LONGEST_ON_SHEET);
    let (first, more) = objectives.split_at(short.take(ON_SHEET.length).count());
    let headed = || page::headed(&i18n::game_name(GameKind::Squares).text(lang), &page::about_deck(lang, spec));

    let mut sheet = headed();
    let (fields, body) = cut_top(BODY, 24.0);
    let labels = [t!(lang, "print-table"), t!(lang, "print-round"), t!(lang, "pad-date")];
    for (field, label) in cells(cut_top(fields, 14.0).0, 3, 1, 16.0).zip(labels) {
        page::blank_field(&mut sheet, field, &label);
    }
    let (top, mut rest) = cut_top(body, if first.len() > 6 { 240.0 } else { 265.0 });
    let (left, right) = cut_left(top, top.size.y);
    let (throws, table) = die_table(spec);
    // Only the classic cards' words are short enough to stand beside the grid.
    let is_beside = !table.is_empty() && table.iter().all(|(id, _)| matches!(id, ActionId::Classic(_)));
    if is_beside {
        draw_die_table(&mut sheet, lang, &spec.deck, (throws, &table), cut_left(right, 16.0).1, ON_SHEET.type_size);
    }
    let grid = Grid::of(spec.grid);
    let dots = grids::draw(&mut sheet, grid, if is_beside { left } else { Area::around(top.centre(), left.size) });
    if spec.rules.head_start {
        // Every copy of the sheet is the same, so the tables start alike.
        for Step(a, b) in grid.deal_head_start(&mut seeded(0)) {
            sheet.segment(dots.at(a), dots.at(b), palette::INK.pen(1.6));
        }
    }
    if !first.is_empty() {
        rest = draw_objectives(&mut sheet, lang, first, cut_top(rest, 8.0).1, &ON_SHEET, is_one_die);
    }
    let points = if spec.rules.by_length { t!(lang, "print-points-by-length") } else { t!(lang, "print-points") };
    let chosen = rules::house_rules(lang, spec.rules).into_iter().filter(|rule| rule.is_on).map(|rule| rule.name);
    let hint = match chosen.collect::<Vec<_>>().join(" · ") {
        chosen if chosen.is_empty() => points,
        chosen => t!(lang, "print-with-house-rules", points = points, rules = chosen),
    };
    let log = page::subheading(
        &mut sheet,
        cut_top(rest, 6.0).1,
        &t!(lang, "print-log"),
        &format!("{hint} {}", t!(lang, "pad-hint")),
    );
    score_pad::draw(&mut sheet, lang, log);

    let apart = if is_beside { &[] } else { &table[..] };
    let actions = apart.chunks(ON_PAGE.length).map(|part| {
        let mut page = headed();
        draw_die_table(&mut page, lang, &spec.deck, (throws, part), BODY, ON_PAGE.type_size);
        page
    });
    let further = more.chunks(ON_PAGE.length).map(|objectives| {
        let mut page = headed();
        draw_objectives(&mut page, lang, objectives, BODY, &ON_PAGE, is_one_die);
        page
    });
    page::numbered([sheet].into_iter().chain(actions).chain(further).collect())
}

type Throws = (ActionId, Range<u32>);

/// The throws that give each action card, counted from 0, out of 6 if one die gives the deck's odds and else of 36.
/// Cards past the 36th kind have no throw.
pub(super) fn die_table(spec: &SquaresSpec) -> (u32, Vec<Throws>) {
    let in_play = spec.actions_in_play(true);
    let kinds = in_play.chunk_by(|a, b| a == b).take(MOST_THROWS as usize);
    let actions: Vec<(ActionId, u32)> = kinds.map(|copies| (copies[0], copies.len() as u32)).collect();
    let copies: Vec<u32> = actions.iter().map(|&(_, copies)| copies).collect();
    let total: u32 = copies.iter().sum();
    let throws = if actions.iter().all(|&(_, copies)| (6 * copies).is_multiple_of(total)) { 6 } else { MOST_THROWS };
    (throws, actions.iter().map(|&(action, _)| action).zip(share_out(throws, &copies)).collect())
}

/// The throws that draw each objective. Up to six have a face of the die each; more share two throws by their copies,
/// and those past the 36th have none.
pub(super) fn objective_throws(cards: &[&Objective]) -> Vec<Range<u32>> {
    let copies: Vec<u32> = cards.iter().take(MOST_THROWS as usize).map(|card| card.copies).collect();
    let mut throws = share_out(if cards.len() <= 6 { cards.len() as u32 } else { MOST_THROWS }, &copies);
    throws.resize(cards.len(), 0..0);
    throws
}

/// Every card gets one throw, and each further throw goes to the card that is most short of its share.
fn share_out(throws: u32, copies: &[u32]) -> Vec<Range<u32>> {
    let (total, mut shares) = (copies.iter().sum::<u32>(), vec![1; copies.len()]);
    for _ in copies.len() as u32..throws {
        let lack = |&at: &usize| i64::from(copies[at] * throws) - i64::from(shares[at] * total);
        let Some(at) = (0..copies.len()).max_by_key(lack) else { break };
        shares[at] += 1;
    }
    shares.iter().scan(0, |next, share| Some(std::mem::replace(next, *next + share)..*next)).collect()
}

/// A face of the die, or the numbers to be thrown. Gives what is left of the row.
fn draw_throws(page: &mut Figure, row: Area, range: &Range<u32>, is_one_die: bool) -> Area {
    let (die, words) = cut_left(row, if is_one_die { 34.0 } else { 44.0 });
    if is_one_die && range.len() == 1 {
        draw_die(page, Area::around(die.centre() - xy(4.0, 0.0), xy(24.0, 24.0)), range.end);
    } else if !range.is_empty() {
        let name = |throw: u32| if is_one_die { throw + 1 } else { (throw / 6 + 1) * 10 + throw % 6 + 1 };
        let (from, to) = (name(range.start), name(range.end - 1));
        page.caption(die, &if from == to { from.to_string() } else { format!("{from}–{to}") }, Type::bold(12.0));
    }
    words
}

fn draw_die_table(
    page: &mut Figure,
    lang: Lang,
    deck: &Deck,
    (throws, table): (u32, &[Throws]),
    area: Area,
    size: f32,
) {
    let hint = if throws == 6 { t!(lang, "print-one-die") } else { t!(lang, "print-two-dice") };
    let area = page::subheading(page, area, &t!(lang, "print-actions"), &hint);
    for ((action, range), row) in table.iter().zip(rows(area, (area.size.y / table.len() as f32).min(size * 5.5))) {
        page.segment(row.min, row.min + xy(row.size.x, 0.0), RULE);
        let words = draw_throws(page, row, range, throws == 6);
        let card = deck.action(*action);
        let (mut name, text) = (i18n::actions::title(lang, &card), i18n::actions::text(lang, &card));
        if let Effect::Challenge { points } = card.effect {
            name += &format!(" (+{points})");
        }
        page::entry(page, cut_top(words, 3.0).1, &name, &text, size);
    }
}

fn draw_die(page: &mut Figure, area: Area, face: u32) {
    page.rect(area, 5.0, Colour::NONE, FRAME);
    let pairs = [xy(1.0, -1.0), xy(1.0, 1.0), xy(1.0, 0.0)].into_iter().take(face as usize / 2);
    for pip in pairs.flat_map(|pip| [pip, pip * -1.0]).chain((face % 2 == 1).then(|| xy(0.0, 0.0))) {
        page.disc(area.centre() + pip * (area.size.x * 0.26), area.size.x * 0.09, palette::INK);
    }
}

/// With a box to tick for each copy. Gives the area that is left.
fn draw_objectives(
    page: &mut Figure,
    lang: Lang,
    objectives: &[(Range<u32>, &Objective)],
    area: Area,
    list: &List,
    is_one_die: bool,
) -> Area {
    let how = if is_one_die { t!(lang, "pad-one-die") } else { t!(lang, "pad-two-dice") };
    let hint = format!("{how} {}", t!(lang, "print-objectives-hint"));
    let area = page::subheading(page, area, &t!(lang, "print-objectives"), &hint);
    let depth = objectives.len().div_ceil(list.columns);
    let (block, rest) = cut_top(area, depth as f32 * list.row);
    let places = cells(block, list.columns, 1, 16.0).flat_map(|column| rows(column, list.row).take(depth));
    for ((range, card), row) in objectives.iter().zip(places) {
        page.segment(row.min, row.min + xy(row.size.x, 0.0), RULE);
        let words = cut_top(draw_throws(page, row, range, is_one_die), 3.0).1;
        let (words, tally) = cut_left(words, words.size.x - 34.0);
        page::entry(page, words, &cards::title(lang, card), &cards::text(lang, card), list.type_size);
        let (points, boxes) = cut_top(tally, 15.0);
        page.caption(points, &format!("+{}", card.points), page::right(Type::bold(11.0)));
        if card.copies > 6 {
            page.paragraph(boxes, &format!("×{}", card.copies), page::right(Type::regular(9.0)));
            continue;
        }
        for copy in 0..card.copies {
            let at = boxes.min + xy(26.0 - (copy % 3) as f32 * 10.5, (copy / 3) as f32 * 10.5);
            page.rect(Area { min: at, size: xy(8.0, 8.0) }, 1.5, Colour::NONE, RULE);
        }
    }
    rest
}

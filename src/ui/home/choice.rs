//! A table with two results, side by side, for the teacher to touch the right one.

use egui::{Ui, vec2};

use crate::{
    base::Lang,
    classroom::Table,
    figure::{Type, palette},
    game::GameKind,
    i18n::{self, msg, t},
    session::Dispute,
    ui::{
        Cx,
        common::words,
        paint,
        theme::{BODY, RADIUS, S, rgb},
        widgets::{self, parts},
    },
};

const LINE: f32 = 36.0;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx, dispute: &Dispute) {
    let game = i18n::game_name(dispute.round.plan.spec.kind());
    widgets::label(ui, &format!("{} · {}", dispute.place.text(cx.lang), game.text(cx.lang)));
    let counting = dispute.counting.iter().map(|table| (table, true));
    let versions: Vec<(&Table, bool)> = counting.chain(dispute.others.iter().map(|table| (table, false))).collect();
    let sides = versions.iter().map(|(table, _)| table.sides.len()).max().unwrap_or(0);
    parts::grid(ui, vec2(380.0, LINE * (sides + 1) as f32 + 4.0 * S), versions.len(), |ui, index, _| {
        let (table, counts) = versions[index];
        if version(ui, cx.lang, dispute, table, counts)
            && let Some(chosen) = cx.session.choose_result(dispute.at, table.clone())
        {
            cx.toast_with_undo(msg!("dispute-chosen", place = dispute.place.clone()), |cx| {
                if let Err(refusal) = cx.session.take_back_choice(chosen) {
                    cx.problem(refusal);
                }
            });
        }
    });
}

/// Gives whether it was touched.
fn version(ui: &mut Ui, lang: Lang, dispute: &Dispute, table: &Table, counts: bool) -> bool {
    let mut title = if counts { t!(lang, "dispute-counting") } else { t!(lang, "dispute-other") };
    if table.has_begun() && table.entered.is_empty() {
        title = format!("{title} · {}", t!(lang, "dispute-played"));
    }
    let score = |side| match dispute.round.plan.spec.kind() {
        GameKind::Quixo => table.result(side).map(|result| words::outcome(lang, result.outcome)),
        GameKind::Squares => table.score(side).map(|score| score.to_string()),
    };
    let line =
        |(index, side)| (words::side(lang, &dispute.class, side, words::name), score(index).unwrap_or("—".into()));
    let lines: Vec<(String, String)> = table.sides.iter().enumerate().map(line).collect();
    let spoken: Vec<String> = lines.iter().map(|(names, score)| format!("{names} {score}")).collect();
    let name = format!("{title}: {}", spoken.join(", "));
    let tile = widgets::tile(ui, ui.available_size() - vec2(4.0, 4.0), &name, |painter, rect| {
        let (head, mut rest) = rect.split_top_bottom_at_y(rect.min.y + LINE);
        painter.rect_filled(head, RADIUS, rgb(if counts { palette::PRIMARY_SOFT } else { palette::GOLD_SOFT }));
        paint::caption(painter, head.shrink2(vec2(S, 0.0)), &title, Type::bold(BODY));
        for (names, score) in &lines {
            let row;
            (row, rest) = rest.split_top_bottom_at_y(rest.min.y + LINE);
            let [left, right] = parts::split(row.shrink2(vec2(S, 0.0)), [3.0, 1.0]);
            paint::caption(painter, left, names, Type::regular(BODY));
            paint::caption(painter, right, score, Type::bold(BODY + 6.0));
        }
    });
    tile.clicked()
}

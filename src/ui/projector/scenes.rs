//! The scenes, each painted as large as its room allows. None shows a secret, a keep-apart rule or who is last.

use std::sync::Arc;

use egui::{Rect, Ui, Vec2, pos2, vec2};

use super::{live, mistake};
use crate::{
    base::{Id, Lang},
    classroom::{Class, Lesson, Round, Standing, Table, TimerRef, standings},
    figure::{Type, palette, rules},
    i18n::{decimal, t},
    session::{Session, devices::Hosted},
    ui::{
        Cx,
        common::{clock, words},
        paint,
        route::Scene,
        theme::rgb,
        watch::{self, live::invitation},
        widgets::{
            self,
            parts::{self, best_pitch, say},
        },
    },
};

/// What there is to show: the class last worked with, its lesson today, and the timer that matters.
pub(super) struct Stage {
    class: Option<Arc<Class>>,
    lesson: Option<Arc<Lesson>>,
    pub(super) hosted: Option<Hosted>,
    pub(super) timer: TimerRef,
    /// It is in the teacher's own window, where a touch can change the scene.
    pub(super) is_touchable: bool,
}

/// With its number: the round whose time is running, or else the last. Drawing new tables leaves earlier rounds behind.
fn current_round(lesson: &Lesson) -> Option<(usize, &Round)> {
    let drawn = lesson.rounds.iter().rposition(|round| !round.is_single_game).unwrap_or(0);
    (1..).zip(&lesson.rounds).skip(drawn).max_by_key(|(_, round)| round.timer.is_running())
}

impl Stage {
    pub(super) fn of(session: &Session, scene: Scene) -> Self {
        let class = session.settings().class.and_then(|class| session.class(class));
        let lesson = class.as_ref().and_then(|class| session.todays_lesson(class.id));
        let round = lesson
            .as_ref()
            .and_then(|lesson| Some(TimerRef::Round { lesson: lesson.id, round: current_round(lesson)?.1.id }));
        let running = session.timers().filter(|(_, timer)| timer.is_running()).min_by_key(|(at, _)| Some(*at) != round);
        // The tables show their own round's time, so that is the one to control.
        let own = match scene {
            Scene::Tables => round,
            Scene::Join | Scene::Wall | Scene::Table(_) => session.hosted_round().map(|at| at.timer()),
            _ => None,
        };
        let timer = own.or(running.map(|(at, _)| at)).or(round).unwrap_or(TimerRef::Alone);
        Self { class, lesson, hosted: session.hosted(), timer, is_touchable: false }
    }

    /// Gives the scene that comes next, which is the same unless a touch has chosen another.
    pub(super) fn show(&self, ui: &mut Ui, cx: &mut Cx, rect: Rect, scene: Scene, picked: Option<Id>) -> Scene {
        let rect = rect.shrink(rect.height() * 0.015);
        if let (Scene::Table(shown), Some(hosted)) = (scene, &self.hosted)
            && let Some(next) = live::table(ui, cx, rect, hosted, shown, self.is_touchable)
        {
            return next;
        }
        match (scene, &self.hosted) {
            (Scene::Join, Some(hosted)) => live::join(ui, cx, rect, hosted, self.is_touchable),
            (Scene::Wall | Scene::Table(_), Some(hosted)) => match hosted.round.and_then(|at| cx.session.round(at)) {
                Some(round) => return live::wall(ui, cx, rect, (hosted, &round), self.is_touchable).unwrap_or(scene),
                None => waiting(ui, rect, &t!(cx.lang, "scene-no-round")),
            },
            _ => self.show_still(ui, cx, rect, scene, picked),
        }
        scene
    }

    fn show_still(&self, ui: &mut Ui, cx: &mut Cx, rect: Rect, scene: Scene, picked: Option<Id>) {
        let lang = cx.lang;
        let round = self.lesson.as_deref().and_then(current_round);
        let picked = self.class.as_ref().zip(picked).and_then(|(class, pupil)| class.pupil(pupil));
        match (scene, &self.class, round, cx.session.on_screen(), picked) {
            (Scene::Timer, ..) => {
                if let Some(timer) = cx.session.timer(self.timer) {
                    clock::face(ui, cx, rect, timer);
                }
            }
            (Scene::Tables, Some(class), Some((number, round)), ..) if !round.tables.is_empty() => {
                let (top, mut below) = rect.split_top_bottom_at_fraction(0.11);
                let (title, timer) = top.with_max_y(top.max.y - top.height() * 0.12).split_left_right_at_fraction(0.8);
                let text = format!("{} · {}", class.name, words::round(lang, number, round));
                say(ui, "title", title.shrink2(vec2(8.0, 0.0)), &text, Type::bold(top.height() * 0.48));
                clock::face(ui, cx, timer, round.timer);
                let hosted = self.hosted.as_ref().filter(|hosted| hosted.class == class.id);
                if let Some(reminder) = hosted.and_then(|hosted| invitation::reminder(cx, hosted)) {
                    let foot;
                    (below, foot) = below.split_top_bottom_at_fraction(0.91);
                    say(ui, "reminder", foot, &reminder, Type::bold(foot.height() * 0.66).centred());
                }
                seating(ui, lang, below, class, round);
            }
            (Scene::Podium, Some(class), Some(_), ..) => {
                podium(ui, lang, rect, class, &standings(class, self.lesson.as_slice(), None))
            }
            (Scene::Mistake { skill, example, is_settled }, ..) => {
                mistake::show(ui, lang, rect, skill, &example, is_settled)
            }
            (Scene::Board, _, _, Some(game), _) => watch::spectate(ui, cx, rect, game),
            (Scene::Board, ..) => waiting(ui, rect, &t!(lang, "scene-no-game")),
            (Scene::Pick, .., Some(pupil)) => called(ui, lang, rect, &pupil.name),
            (Scene::Pick, ..) => waiting(ui, rect, &t!(lang, "scene-no-class")),
            (Scene::Tables | Scene::Podium | Scene::Join | Scene::Wall | Scene::Table(_), ..) => {
                waiting(ui, rect, &t!(lang, "scene-no-round"))
            }
        }
    }
}

fn waiting(ui: &Ui, rect: Rect, text: &str) {
    let (pictures, words) = rect.shrink(rect.height() * 0.08).split_top_bottom_at_fraction(0.7);
    let (left, right) = pictures.split_left_right_at_fraction(0.5);
    paint::fitted(ui.painter(), &rules::quixo_cover(), left.shrink(rect.height() * 0.03));
    paint::fitted(ui.painter(), &rules::squares_cover(), right.shrink(rect.height() * 0.03));
    say(ui, "waiting", words, text, Type::bold(rect.height() * 0.06).centred());
}

fn seating(ui: &Ui, lang: Lang, rect: Rect, class: &Class, round: &Round) {
    // In letter heights: a name with the table's number beside it, and a line for each side.
    let shape = vec2(11.0, 1.45 * round.tables[round.tables.len() / 2].sides.len() as f32);
    let (across, pitch) = best_pitch(rect, round.tables.len(), shape);
    let letters = (pitch / shape).min_elem().min(rect.height() * 0.1);
    for (index, table) in round.tables.iter().enumerate() {
        let corner = rect.min + pitch * vec2((index % across) as f32, (index / across) as f32);
        table_card(ui, lang, Rect::from_min_size(corner, pitch).shrink(letters * 0.1), class, table, letters);
    }
}

fn table_card(ui: &Ui, lang: Lang, card: Rect, class: &Class, table: &Table, size: f32) {
    widgets::sheet(ui, card);
    let radius = (size * 0.85).min(card.height() * 0.42);
    let centre = card.left_center() + vec2(radius * 1.25, 0.0);
    parts::token(ui.painter(), centre, radius, &table.number.to_string(), palette::PRIMARY, palette::WHITE);
    let room = card.shrink(size * 0.1).with_min_x(centre.x + radius * 1.3);
    let height = room.height() / table.sides.len() as f32;
    let names: Vec<String> = table.sides.iter().map(|side| words::short_side(lang, class, side)).collect();
    for (side, name) in names.iter().enumerate() {
        let line = Rect::from_min_size(room.min + vec2(0.0, height * side as f32), vec2(room.width(), height));
        let (mark, words) = line.split_left_right_at_x(line.min.x + size * 0.8);
        let centre = paint::place(mark.left_center() + vec2(size * 0.3, 0.0));
        paint::sketch(ui.painter(), |figure| figure.badge(side, centre, (size * 0.3).min(height * 0.4)));
        paint::caption(ui.painter(), words, name, Type::bold(size));
    }
    widgets::describe(ui, table.id, card, &t!(lang, "scene-table", table = table.number, names = names.join(" – ")));
}

/// Those on each of the first three ranks, unless they are the last.
fn steps(standings: &[Standing]) -> Vec<&[Standing]> {
    let mut ranks: Vec<&[Standing]> = standings.chunk_by(|a, b| a.rank == b.rank).collect();
    ranks.pop();
    ranks.retain(|rank| rank[0].rank <= 3);
    ranks
}

fn podium(ui: &Ui, lang: Lang, rect: Rect, class: &Class, standings: &[Standing]) {
    let (steps, unit) = (steps(standings), rect.height());
    if steps.is_empty() {
        return waiting(
            ui,
            rect,
            &if standings.is_empty() { t!(lang, "standings-none") } else { t!(lang, "scene-all-level") },
        );
    }
    let (title, stage) = rect.split_top_bottom_at_fraction(0.13);
    say(ui, "title", title, &t!(lang, "scene-podium-title"), Type::bold(unit * 0.08).centred());
    let [left, middle, right] = parts::split(stage, [1.0; 3]);
    let rooms = match steps.len() {
        1 => vec![stage.shrink2(vec2(stage.width() * 0.05, 0.0))],
        2 => parts::split(stage, [1.0; 2]).into_iter().rev().collect(),
        _ => vec![middle, left, right],
    };
    let looks = [(palette::GOLD, 0.34), (palette::LINE, 0.28), (palette::WOOD_SIDE, 0.22)];
    for (pupils, room) in steps.into_iter().zip(rooms) {
        let (rank, (colour, height)) = (pupils[0].rank, looks[pupils[0].rank - 1]);
        let (above, block) = room.split_top_bottom_at_y(room.max.y - unit * height);
        ui.painter().rect_filled(block, unit * 0.03, rgb(colour));
        let centre = block.center() - vec2(0.0, unit * 0.035);
        parts::token(ui.painter(), centre, unit * 0.062, &rank.to_string(), palette::PAPER, palette::INK);
        let points = t!(lang, "scene-points", points = decimal(lang, pupils[0].tally.points));
        let foot = Rect::from_center_size(centre + vec2(0.0, unit * 0.1), vec2(block.width(), unit * 0.07));
        say(ui, ("points", rank), foot, &points, Type::bold(unit * 0.048).centred());
        let names: Vec<&str> = pupils.iter().map(|standing| words::short_name(class, standing.pupil)).collect();
        let words = name_plates(ui, above.shrink(unit * 0.01), &names, unit * 0.14);
        widgets::describe(ui, ("names", rank), words, &names.join(", "));
        if rank == 1 && words.min.y - above.min.y > unit * 0.16 {
            let star = paint::place(words.center_top() - vec2(0.0, unit * 0.07));
            paint::sketch(ui.painter(), |figure| figure.star(star, unit * 0.075, palette::GOLD));
        }
    }
}

/// Stacks the names from the foot of `room`, each on a plate no taller than `most`. Gives what they cover.
fn name_plates(ui: &Ui, room: Rect, names: &[&str], most: f32) -> Rect {
    let (across, pitch) = best_pitch(room, names.len(), vec2(5.5, 1.0));
    let pitch = pitch.min(vec2(6.0 * most, most));
    for (row, names) in names.chunks(across).enumerate() {
        let left = room.center().x - pitch.x * names.len() as f32 / 2.0;
        for (column, name) in names.iter().enumerate() {
            let corner = pos2(left + pitch.x * column as f32, room.max.y - pitch.y * (row + 1) as f32);
            let plate = Rect::from_min_size(corner, pitch).shrink(pitch.y * 0.05);
            widgets::sheet(ui, plate);
            paint::caption(ui.painter(), plate.shrink(pitch.y * 0.08), name, Type::bold(pitch.y * 0.52).centred());
        }
    }
    room.with_min_y(room.max.y - pitch.y * names.len().div_ceil(across) as f32)
}

fn called(ui: &Ui, lang: Lang, rect: Rect, name: &str) {
    let unit = rect.height();
    widgets::sheet(ui, rect);
    let centre = pos2(rect.center().x, rect.min.y + unit * 0.33);
    for (seat, turn) in (0..12).map(|star| (star % 5, star as f32 / 12.0 * std::f32::consts::TAU)) {
        let place = paint::place(centre + Vec2::angled(turn) * vec2(0.42, 0.25) * unit);
        paint::sketch(ui.painter(), |figure| figure.star(place, unit * 0.028, palette::seat(seat)));
    }
    parts::avatar(ui.painter(), centre, unit * 0.17, name);
    let (above, below) =
        rect.shrink(unit * 0.03).with_min_y(rect.min.y + unit * 0.63).split_top_bottom_at_fraction(0.7);
    paint::caption(ui.painter(), above, name, Type::bold(unit * 0.15).centred());
    paint::caption(
        ui.painter(),
        below,
        &t!(lang, "scene-called"),
        Type::bold(unit * 0.06).coloured(palette::PRIMARY).centred(),
    );
    widgets::announce(ui, "called", above, &format!("{name}. {}", t!(lang, "scene-called")));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classroom::Tally;

    #[test]
    fn the_podium_never_shows_the_bottom_of_the_ranking() {
        let shown = |ranks: &[usize]| {
            let standings: Vec<Standing> =
                ranks.iter().map(|&rank| Standing { pupil: Id::fresh(), rank, tally: Tally::default() }).collect();
            steps(&standings).concat().iter().map(|standing| standing.rank).collect::<Vec<_>>()
        };
        assert_eq!(shown(&[1, 2, 3, 3, 5, 6]), [1, 2, 3, 3]);
        assert_eq!(shown(&[1, 1, 3, 3]), [1, 1]);
        assert_eq!(shown(&[1, 1]), [0; 0]);
    }
}

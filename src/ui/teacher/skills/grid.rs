//! The class grid: every pupil by every skill, and the commonest mistake.

use std::sync::Arc;

use egui::{Align, Layout, Rect, Ui, Vec2, vec2};

use super::{cell, check, family, names, sign};
use crate::{
    base::{Id, Lang},
    classroom::{
        Class, NameOrder, Pupil, Span,
        skills::{ClassSkills, Grasp, Mistake, Skill},
    },
    figure::{self, Type, palette},
    game::squares::Grid,
    i18n::{in_order, skills, t},
    ui::{
        Cx, Memo,
        common::words,
        paint,
        route::{Period, Route, Scene, TeacherRoute},
        teacher::shared::Records,
        theme::{M, S, SMALL, TARGET, rgb},
        widgets::{self, Button, Icon, parts},
    },
};

/// From the best to none.
const GRASPS: [Option<Grasp>; 4] = [Some(Grasp::Secure), Some(Grasp::Sometimes), Some(Grasp::NotYet), None];
const NAME_WIDTH: f32 = 88.0;
const HEADER: f32 = 24.0;

#[derive(Default)]
pub(in crate::ui::teacher) struct SkillsGrid {
    period: Period,
    worked: Memo<(Records, Span, Lang), Worked>,
    open_cell: Option<(Id, Skill)>,
}

struct Worked {
    skills: ClassSkills,
    pupils: Vec<Pupil>,
    mistake: Option<Mistake>,
    /// By skill, in the order of [`GRASPS`].
    counts: [[usize; 4]; 5],
}

impl Worked {
    fn new((Records { class, lessons }, span, lang): &(Records, Span, Lang)) -> Self {
        let skills = ClassSkills::of(class, lessons, *span);
        let count =
            |skill, grasp| class.current().filter(|pupil| skills.reading(pupil.id, skill).grasp() == grasp).count();
        Self {
            pupils: in_order(*lang, class.name_order, class.current()).into_iter().cloned().collect(),
            mistake: skills.commonest_mistake(class),
            counts: Skill::ALL.map(|skill| GRASPS.map(|grasp| count(skill, grasp))),
            skills,
        }
    }
}

impl SkillsGrid {
    pub(in crate::ui::teacher) fn actions(&mut self, ui: &mut Ui, cx: &mut Cx, class: &Class) {
        if Button::primary(t!(cx.lang, "quick-check")).icon(Icon::Check).large().clicked(ui) {
            check::open(cx, class.id);
        }
        family::class_button(ui, cx, class, self.period.term(cx.session, class));
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            self.period.choose_term(ui, cx, class);
            names::choose_order(ui, cx, class);
        });
    }

    pub(in crate::ui::teacher) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, class: &Arc<Class>) {
        let (lang, span) = (cx.lang, self.period.span(cx.session, class).with_year_so_far());
        let key = (Records::of(cx.session, class, span), span, lang);
        let worked = self.worked.get(key, Worked::new);
        if worked.skills.is_empty() {
            return parts::empty(ui, Icon::Bulb, &t!(lang, "skills-none"), &t!(lang, "skills-none-text"));
        }
        if let Some(mistake) = worked.mistake {
            commonest_mistake(ui, cx, mistake);
        }
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 48.0));
        for (skill, rect) in Skill::ALL.into_iter().zip(parts::split(row.expand2(vec2(3.0, 0.0)), [1.0; 5])) {
            skill_card(ui, lang, rect, skill, worked.counts[skill as usize]);
        }
        self.open_cell = blocks(ui, cx, class, worked).or(self.open_cell);
        legend(ui, lang);
        if let Some((pupil, skill)) = self.open_cell
            && cell::dialog(ui, cx, class, (pupil, skill), worked.skills.reading(pupil, skill))
        {
            self.open_cell = None;
        }
    }
}

fn commonest_mistake(ui: &mut Ui, cx: &mut Cx, Mistake { skill, example, pupils, out_of }: Mistake) {
    let (lang, (_, rect)) = (cx.lang, ui.allocate_space(vec2(ui.available_width(), 48.0)));
    parts::plate(ui.painter(), rect, palette::GOLD_SOFT, palette::GOLD);
    let (picture, rest) = rect.shrink2(vec2(S, 2.0)).split_left_right_at_x(rect.min.x + 56.0);
    paint::fitted(
        ui.painter(),
        &figure::check::outline(Grid::of(example.grid), example.corners, palette::PLUM),
        picture,
    );
    widgets::region(ui, "mistake", rest, |ui| {
        widgets::actions(ui, |ui| {
            if Button::quiet(t!(lang, "mistake-settle")).only(Icon::Eye).clicked(ui) {
                cx.project(Scene::Mistake { skill, example, is_settled: true });
            }
            if Button::plain(t!(lang, "mistake-project")).icon(Icon::Screen).clicked(ui) {
                cx.project(Scene::Mistake { skill, example, is_settled: false });
            }
            let what = match skill {
                Skill::Upright => t!(lang, "mistake-upright"),
                Skill::Diagonal => t!(lang, "mistake-diagonal"),
                Skill::Slanted => t!(lang, "mistake-slanted"),
                Skill::NotSquare => t!(lang, "mistake-not-square"),
                Skill::Area => t!(lang, "mistake-area"),
            };
            let (title, count) =
                (t!(lang, "mistake-title", what = what), t!(lang, "mistake-count", pupils = pupils, all = out_of));
            let room = ui.available_rect_before_wrap().shrink2(vec2(S, 0.0));
            parts::two_lines(ui.painter(), room, &title, &count);
            widgets::describe(ui, "what", room, &format!("{title}. {count}"));
        });
    });
}

/// A skill's sign and name, over how many pupils have each grasp of it.
fn skill_card(ui: &Ui, lang: Lang, rect: Rect, skill: Skill, counts: [usize; 4]) {
    let (painter, name) = (ui.painter(), skills::name(skill).text(lang));
    parts::plate(painter, rect, palette::PAPER, palette::LINE);
    let (above, below) = rect.shrink2(vec2(10.0, 3.0)).split_top_bottom_at_fraction(0.52);
    let (picture, title) = above.split_left_right_at_x(above.min.x + 24.0);
    paint::fitted(painter, &figure::check::emblem(skill), picture);
    paint::caption(painter, title.with_min_x(title.min.x + 6.0), &name, Type::bold(SMALL + 1.0));
    for ((room, grasp), count) in
        parts::split(below.expand2(vec2(3.0, 0.0)), [1.0; 4]).into_iter().zip(GRASPS).zip(counts)
    {
        if count > 0 {
            sign::paint(painter, room.left_center() + vec2(9.0, 0.0), 8.5, grasp);
            paint::caption(painter, room.with_min_x(room.min.x + 21.0), &count.to_string(), Type::bold(SMALL));
        }
    }
    let spoken =
        GRASPS.iter().zip(counts).map(|(&grasp, count)| format!("{}: {count}", skills::grasp(grasp).text(lang)));
    widgets::describe(
        ui,
        ("skill", skill as usize),
        rect,
        &format!("{name}. {}", spoken.collect::<Vec<_>>().join(", ")),
    );
}

/// The pupils in as many blocks as fit side by side, so that a class is seen at once. Gives the cell that was pressed.
fn blocks(ui: &mut Ui, cx: &mut Cx, class: &Class, worked: &Worked) -> Option<(Id, Skill)> {
    let across = parts::across(ui, NAME_WIDTH + 5.0 * TARGET);
    // A small class takes fewer blocks, which leaves more room for its names.
    let across = across.min(worked.pupils.len().div_ceil(8).max(2));
    let down = worked.pupils.len().div_ceil(across).max(1);
    let height = HEADER + down as f32 * TARGET + 4.0;
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), height));
    let (width, mut pressed) = ((whole.width() + S) / across as f32, None);
    for (index, pupils) in worked.pupils.chunks(down).enumerate() {
        let corner = whole.min + vec2(index as f32 * width, 0.0);
        let block = Rect::from_min_size(corner, vec2(width - S, HEADER + pupils.len() as f32 * TARGET + 4.0));
        parts::plate(ui.painter(), block, palette::PAPER, palette::LINE);
        let block = block.shrink(2.0);
        for skill in Skill::ALL {
            let room = cell_of(block.with_max_y(block.min.y + HEADER), skill);
            paint::fitted(ui.painter(), &figure::check::emblem(skill), room.shrink(1.0));
        }
        for (place, pupil) in pupils.iter().enumerate() {
            let row =
                Rect::from_min_size(block.min + vec2(0.0, HEADER + place as f32 * TARGET), vec2(block.width(), TARGET));
            if ui.clip_rect().expand(1_000.0).intersects(row) {
                if place % 2 == 0 {
                    ui.painter().rect_filled(row, S, rgb(palette::TABLE.faded(0.6)));
                }
                pressed =
                    pupil_row(ui, cx, class, &worked.skills, pupil, row).map(|skill| (pupil.id, skill)).or(pressed);
            }
        }
    }
    pressed
}

fn cell_of(row: Rect, skill: Skill) -> Rect {
    let left = row.max.x - (5 - skill as usize) as f32 * TARGET;
    row.with_min_x(left).with_max_x(left + TARGET)
}

fn pupil_row(ui: &mut Ui, cx: &mut Cx, class: &Class, all: &ClassSkills, pupil: &Pupil, row: Rect) -> Option<Skill> {
    let (lang, order) = (cx.lang, class.name_order);
    let mut press = |key: usize, rect: Rect, label: &str, draw: &dyn Fn(&Ui)| {
        let pressable = |ui: &mut Ui| {
            widgets::pressable(ui, rect.size(), label, |ui, response| {
                if response.hovered() {
                    ui.painter().rect_filled(rect, S, rgb(palette::PRIMARY_SOFT));
                }
                draw(ui);
            })
        };
        widgets::region(ui, (pupil.id, key), rect, pressable).clicked()
    };
    let room = row.with_max_x(cell_of(row, Skill::Upright).min.x);
    let name = match order {
        NameOrder::Given if room.width() < 150.0 => words::short_name(class, pupil.id).to_owned(),
        NameOrder::Given | NameOrder::Family => pupil.listed_name(order),
    };
    if press(0, room, &pupil.name, &|ui| {
        paint::caption(ui.painter(), room.shrink2(vec2(6.0, 2.0)), &name, Type::bold(SMALL))
    }) {
        cx.open(Route::Teacher(TeacherRoute::Progress { class: class.id, pupil: pupil.id }));
    }
    let mut pressed = None;
    for skill in Skill::ALL {
        let (reading, rect) = (all.reading(pupil.id, skill), cell_of(row, skill));
        let label = t!(
            lang,
            "skills-cell",
            name = &pupil.name,
            skill = skills::name(skill),
            grasp = sign::words(lang, reading)
        );
        if press(skill.number(), rect, &label, &|ui| sign::paint_reading(ui.painter(), rect, reading)) {
            pressed = Some(skill);
        }
    }
    pressed
}

fn legend(ui: &mut Ui, lang: Lang) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        for grasp in GRASPS {
            let (_, rect) = ui.allocate_space(Vec2::splat(20.0));
            sign::paint(ui.painter(), rect.center(), 10.0, grasp);
            widgets::label(ui, &skills::grasp(grasp).text(lang));
            ui.add_space(M);
        }
    });
    widgets::note(ui, &t!(lang, "skills-rule"));
}

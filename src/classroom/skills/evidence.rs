//! What checks and games show of each pupil's skills.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use chrono::NaiveDate;

use super::{Grasp, Marked, Questions, Skill};
use crate::{
    base::Id,
    classroom::{Class, GameRef, Lesson, Round, RoundRef, Span, Table},
    game::{
        Point, Spec,
        squares::{Kind, Quadrilateral, Seen, Sighting},
    },
};

/// A figure that a pupil found, missed or took for a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Example {
    /// The size of the grid that it lay on.
    pub(crate) grid: u8,
    pub(crate) corners: [Point; 4],
    pub(crate) seen: Seen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Check(Id),
    Game(GameRef),
    TeamGame(GameRef),
}

/// One question of a check, or all that one game shows of a skill.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attempt {
    pub(crate) date: NaiveDate,
    pub(crate) source: Source,
    pub(crate) right: usize,
    /// Never 0.
    pub(crate) out_of: usize,
    pub(crate) examples: Vec<Example>,
}

/// One cell of the class grid.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Reading {
    /// The latest first.
    pub(crate) attempts: Vec<Attempt>,
}

/// The skill that most pupils last got wrong, with the figure that caught most of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mistake {
    pub(crate) skill: Skill,
    pub(crate) example: Example,
    pub(crate) pupils: usize,
    /// Those who have any evidence of the skill.
    pub(crate) out_of: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ClassSkills(HashMap<Id, [Reading; 5]>);

impl Example {
    pub(crate) fn shape(&self) -> Quadrilateral {
        Quadrilateral::of(self.corners)
    }

    /// The same for two figures that differ only in where they lie.
    fn likeness(&self) -> (Kind, [u32; 4]) {
        let (shape, mut sides) = (self.shape(), self.shape().squared_sides());
        sides.sort_unstable();
        (shape.kind, sides)
    }
}

impl Attempt {
    pub(crate) fn share(&self) -> f64 {
        self.right as f64 / self.out_of as f64
    }

    pub(crate) fn is_teams(&self) -> bool {
        matches!(self.source, Source::TeamGame(_))
    }
}

impl Reading {
    /// Whether all that is known comes from games in a team, where nobody can tell who saw what.
    pub(crate) fn is_teams(&self) -> bool {
        !self.attempts.is_empty() && self.attempts.iter().all(Attempt::is_teams)
    }

    /// The attempts that decide the grasp: the pupil's own or, with none, the team's.
    pub(crate) fn counted(&self) -> impl Iterator<Item = &Attempt> {
        let is_teams = self.is_teams();
        self.attempts.iter().filter(move |attempt| attempt.is_teams() == is_teams).take(Grasp::ATTEMPTS)
    }

    pub(crate) fn grasp(&self) -> Option<Grasp> {
        Grasp::of(self.counted().map(Attempt::share))
    }

    pub(crate) fn own_grasp(&self) -> Option<Grasp> {
        if self.is_teams() { None } else { self.grasp() }
    }
}

impl ClassSkills {
    /// `lessons` are those of the span, oldest first. A check comes after the games of its day.
    pub(crate) fn of(class: &Class, lessons: &[Arc<Lesson>], span: Span) -> Self {
        let mut skills = Self::default();
        for (lesson, round) in lessons.iter().flat_map(|lesson| lesson.rounds.iter().map(move |round| (lesson, round)))
        {
            round.tables.iter().for_each(|table| skills.add_game(lesson, round, table));
        }
        for check in class.markbook.checks.iter().filter(|check| span.covers(check.date)) {
            for (marked, skill) in check.results.iter().flat_map(|marked| Skill::ALL.map(|skill| (marked, skill))) {
                let attempt = Attempt {
                    date: check.date,
                    source: Source::Check(check.id),
                    right: marked.right[skill as usize].into(),
                    out_of: 1,
                    examples: check_examples(check.questions_of(marked.pupil), marked, skill),
                };
                skills.add(marked.pupil, skill, attempt);
            }
        }
        for Reading { attempts } in skills.0.values_mut().flatten() {
            attempts.sort_by_key(|attempt| attempt.date);
            attempts.reverse();
        }
        skills
    }

    fn add(&mut self, pupil: Id, skill: Skill, attempt: Attempt) {
        self.0.entry(pupil).or_default()[skill as usize].attempts.push(attempt);
    }

    fn add_game(&mut self, lesson: &Lesson, round: &Round, table: &Table) {
        let (Spec::Squares(spec), Some(record)) = (&round.plan.spec, &table.game) else { return };
        // In a game that goes on, a square not yet claimed is not yet missed.
        if !table.has_result() && !round.timer.has_ended() {
            return;
        }
        let at = RoundRef { lesson: lesson.id, round: round.id }.game(table.id);
        // A game that cannot be read is no evidence, and says so to whoever opens it.
        let Ok(by_seat) = record.sightings(&round.plan.spec) else { return };
        for (side, sightings) in table.sides.iter().zip(by_seat) {
            let mut by_skill: [Vec<Example>; 5] = Default::default();
            for sighting @ Sighting { corners, seen } in sightings {
                if let Some(skill) = skill_of(sighting) {
                    by_skill[skill as usize].push(Example { grid: spec.grid, corners, seen });
                }
            }
            // A team that has since lost a member was a team all the same.
            let is_team = side.pupils.len() > 1 || round.plan.shape().0 > 1;
            let source = if is_team { Source::TeamGame(at) } else { Source::Game(at) };
            for (skill, examples) in Skill::ALL.into_iter().zip(by_skill).filter(|(_, examples)| !examples.is_empty()) {
                let right = examples.iter().filter(|example| example.seen == Seen::Found).count();
                let attempt = Attempt { date: lesson.date, source, right, out_of: examples.len(), examples };
                side.pupils.iter().for_each(|&pupil| self.add(pupil, skill, attempt.clone()));
            }
        }
    }

    pub(crate) fn reading(&self, pupil: Id, skill: Skill) -> &Reading {
        static NO_EVIDENCE: Reading = Reading { attempts: Vec::new() };
        self.0.get(&pupil).map_or(&NO_EVIDENCE, |readings| &readings[skill as usize])
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// From 0 for *not yet* to 2 for *secure*, over the skills that the pupil has shown alone.
    pub(crate) fn mean_grasp(&self, pupil: Id) -> Option<f64> {
        let grasps: Vec<Grasp> =
            Skill::ALL.iter().filter_map(|&skill| self.reading(pupil, skill).own_grasp()).collect();
        (!grasps.is_empty())
            .then(|| grasps.iter().map(|&grasp| f64::from(grasp as u8)).sum::<f64>() / grasps.len() as f64)
    }

    /// One square of each size that the pupil has found alone, the most tilted first.
    pub(crate) fn found(&self, pupil: Id) -> Vec<Example> {
        let mut sizes = BTreeMap::new();
        for skill in [Skill::Upright, Skill::Diagonal, Skill::Slanted] {
            let own = self.reading(pupil, skill).attempts.iter().filter(|attempt| !attempt.is_teams());
            for example in own.flat_map(|attempt| &attempt.examples).filter(|example| example.seen == Seen::Found) {
                sizes.entry((Reverse(skill), example.likeness())).or_insert(*example);
            }
        }
        sizes.into_values().collect()
    }

    /// A pupil counts for a skill if half or more of their latest attempt at it was wrong.
    pub(crate) fn commonest_mistake(&self, class: &Class) -> Option<Mistake> {
        let of_skill = |skill| {
            let latest: Vec<&Attempt> =
                class.current().filter_map(|pupil| self.reading(pupil.id, skill).counted().next()).collect();
            let failed = latest.iter().filter(|attempt| 2 * attempt.right <= attempt.out_of);
            let mut figures = BTreeMap::new();
            for example in failed.clone().flat_map(|attempt| &attempt.examples).filter(|it| it.seen != Seen::Found) {
                figures.entry(example.likeness()).or_insert((0, *example)).0 += 1;
            }
            let (_, example) = figures.into_values().max_by_key(|(count, _)| *count)?;
            Some(Mistake { skill, example, pupils: failed.count(), out_of: latest.len() })
        };
        // Of two that are as common, the simpler skill is the one to teach first.
        Skill::ALL.into_iter().rev().filter_map(of_skill).max_by_key(|mistake| mistake.pupils)
    }
}

/// A wrong claim of any other figure may as well be a slip of the finger.
fn skill_of(Sighting { corners, seen }: Sighting) -> Option<Skill> {
    match seen {
        Seen::Found | Seen::Missed => Skill::of_side(corners[0], corners[1]),
        Seen::Mistaken => {
            matches!(Quadrilateral::of(corners).kind, Kind::Rhombus | Kind::Rectangle).then_some(Skill::NotSquare)
        }
    }
}

/// Of a paper sheet only right or wrong is known, so the question's own figure stands for the answer.
fn check_examples(questions: &Questions, marked: &Marked, skill: Skill) -> Vec<Example> {
    let (grid, is_right) = (Questions::grid(skill).size(), marked.right[skill as usize]);
    let kind = |corners: &[Point; 4]| Quadrilateral::of(*corners).kind;
    let mut key = questions.key(skill);
    let (seen, figures) = match (skill, is_right, &marked.answers) {
        (Skill::Upright, ..) => {
            key.retain(|&[a, b, ..]| Skill::of_side(a, b).is_some());
            let marked = marked.answers.iter().flat_map(|answers| &answers.squares);
            let is_marked = |square: &[Point; 4]| marked.clone().any(|it| square.iter().all(|dot| it.contains(dot)));
            key.retain(|square| is_right || !is_marked(square));
            (if is_right { Seen::Found } else { Seen::Missed }, key)
        }
        (Skill::NotSquare, false, None) => {
            (Seen::Mistaken, questions.figures.into_iter().filter(|figure| kind(figure) == Kind::Rhombus).collect())
        }
        (Skill::NotSquare, false, Some(answers)) => {
            let is_wrong =
                |(index, figure): &(usize, [Point; 4])| answers.picked.contains(index) != key.contains(figure);
            let seen = |corners| if kind(&corners) == Kind::Square { Seen::Missed } else { Seen::Mistaken };
            let wrong = questions.figures.into_iter().enumerate().filter(is_wrong);
            return wrong.map(|(_, corners)| Example { grid, corners, seen: seen(corners) }).collect();
        }
        _ => {
            key.truncate(1);
            (if is_right { Seen::Found } else { Seen::Missed }, key)
        }
    };
    figures.into_iter().map(|corners| Example { grid, corners, seen }).collect()
}

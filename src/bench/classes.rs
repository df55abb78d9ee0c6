use std::sync::Arc;

use chrono::{Days, NaiveDate};

use super::{Benchmark, measure};
use crate::{
    base::{Id, Lang, Random, seeded},
    bot,
    classroom::{Class, Lesson, Method, Plan, Pupil, Round, Seating, pair},
    documents::deck,
    game::{Spec, SquaresSpec},
    session::{Session, classes::sample_class, wall_clock},
    store::{Access, Backup, Merge},
};

pub(super) const ALL: &[Benchmark] = &[
    Benchmark { name: "pairing", run: pairing, slow: false },
    Benchmark { name: "open-data", run: open_data, slow: false },
];

const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 9, 14).unwrap();

fn classic() -> SquaresSpec {
    SquaresSpec::suggested_by(deck::classic())
}

/// Draws a round with made-up scores, in lessons of three rounds.
fn add_round(lessons: &mut Vec<Arc<Lesson>>, class: &Class, plan: &Plan, random: &mut Random) {
    if lessons.last().is_none_or(|lesson| lesson.rounds.len() == 3) {
        lessons.push(Arc::new(Lesson::new(class.id, FIRST_DAY + Days::new(lessons.len() as u64))));
    }
    let (last, present) = (lessons.len() - 1, class.pupils.iter().map(|pupil| pupil.id).collect::<Vec<Id>>());
    let mut round = Round::new(plan.clone(), pair(plan, class, &present, lessons, lessons[last].date, random));
    for table in &mut round.tables {
        table.entered = table.sides.iter().map(|_| Some(rand::RngExt::random_range(random, 0..20))).collect();
    }
    Arc::make_mut(&mut lessons[last]).rounds.push(round);
}

/// Each run is the next round of a year, so the slowest is the hardest moment of the schedule.
fn pairing() {
    let usual = Seating::default();
    let cases = [
        ("40 pupils at random", 40, usual),
        ("39 pupils at random", 39, usual),
        ("40 pupils by similar results", 40, Seating { method: Method::Similar, ..usual }),
        ("40 pupils at tables of six", 40, Seating { sides: 6, ..usual }),
        ("40 pupils in teams of two", 40, Seating { team: 2, ..usual }),
    ];
    for (label, size, seating) in cases {
        let class = Class { pupils: (0..size).map(|_| Pupil::new("")).collect(), ..Class::new("") };
        let (plan, mut lessons, mut random) =
            (Plan { seating, ..Plan::new(Spec::Squares(classic())) }, Vec::new(), seeded(1));
        measure(label, 100, || add_round(&mut lessons, &class, &plan, &mut random));
    }
}

/// Classes of 28 with 100 rounds each, one table of every round played on the screen.
fn open_data() {
    let (class, mut lessons, mut random) = (sample_class(Lang::Ca), Vec::new(), seeded(1));
    (0..100).for_each(|_| add_round(&mut lessons, &class, &Plan::new(Spec::Squares(classic())), &mut random));
    for round in lessons.iter_mut().flat_map(|lesson| &mut Arc::make_mut(lesson).rounds) {
        round.tables[0].game = Some(bot::play_out(&classic(), 2, &mut random));
    }
    // As the shelf would have left them, with a stamp for every result.
    lessons.iter_mut().for_each(|lesson| Arc::make_mut(lesson).stamp(None, wall_clock()));
    for classes in [10, 100] {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let open = |access| Session::open(folder.path(), access, 0).expect("the folder is ours");
        let mut session = open(Access::Write(Arc::new(|| ())));
        for _ in 0..classes {
            let class = session.add_class(Class { id: Id::fresh(), ..class.clone() });
            let copies =
                lessons.iter().map(|lesson| Arc::new(Lesson { id: Id::fresh(), class, ..Lesson::clone(lesson) }));
            session.restore(Backup { lessons: copies.collect(), ..Backup::default() });
        }
        // The writing session stays, so that opening cannot reuse its memory.
        session.folder().flush().expect("room on the disk");
        let (before, opened, after) = (resident_kib(), open(Access::ReadOnly), resident_kib());
        if let (Some(before), Some(after)) = (before, after) {
            println!("  {classes} classes: {:.1} MiB more in memory", after.saturating_sub(before) as f64 / 1024.0);
        }
        measure(&format!("{classes} classes of 100 rounds"), 7, || open(Access::ReadOnly));
        drop(opened);
    }
}

/// Known on Linux only.
fn resident_kib() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.split("VmRSS:").nth(1)?.split_whitespace().next()?.parse().ok()
}

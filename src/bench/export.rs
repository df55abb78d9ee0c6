//! The largest export.

use std::{sync::Arc, time::Instant};

use chrono::{Days, NaiveDate};
use rand::{RngExt, seq::SliceRandom};

use super::{Benchmark, measure};
use crate::{
    base::{Id, Lang, seeded},
    classroom::{Class, Lesson, NameOrder, Plan, Pupil, Round, Side, Span, skills::ClassSkills},
    documents::{
        deck,
        export::{By, Export, Format},
    },
    game::{Spec, SquaresSpec},
};

pub(super) const ALL: &[Benchmark] = &[Benchmark { name: "export-xlsx", run: export_xlsx, slow: true }];

/// Ten times a class of 28 with 100 lessons of three rounds.
fn large_export() -> Export {
    let pupil = |number| Pupil {
        school_id: Some(format!("{number:010}")),
        email: Some(format!("alumne{number}@example.org")),
        group: Some("1r ESO A".into()),
        ..Pupil::new(&format!("Alumne {number} Puig Serra"))
    };
    let class = Class { pupils: (0..280).map(pupil).collect(), ..Class::new("") };
    let (plan, mut random) = (Plan::new(Spec::Squares(SquaresSpec::suggested_by(deck::classic()))), seeded(1));
    let mut seats: Vec<Id> = class.pupils.iter().map(|pupil| pupil.id).collect();
    let mut round = || {
        seats.shuffle(&mut random);
        let tables = seats.chunks(2).map(|pair| pair.iter().map(|&pupil| Side::of(vec![pupil])).collect());
        let mut round = Round::new(plan.clone(), tables.collect());
        for table in &mut round.tables {
            table.entered = table.sides.iter().map(|_| Some(random.random_range(0..20))).collect();
        }
        round
    };
    let lesson = |day: u64| {
        let date = NaiveDate::default() + Days::new(20_000 + day);
        Arc::new(Lesson { rounds: vec![round(), round(), round()], ..Lesson::new(class.id, date) })
    };
    let lessons: Vec<_> = (0..1_000).map(lesson).collect();
    let (skills, term) = (ClassSkills::of(&class, &lessons, Span::Everything), class.markbook.term_of(lessons[0].date));
    Export {
        class: Arc::new(class),
        lessons,
        skills,
        term,
        format: Format::Xlsx,
        by: By::Round,
        key: None,
        order: NameOrder::Given,
        lang: Lang::Ca,
    }
}

/// The peak is the process's, so run it alone.
fn export_xlsx() {
    let (export, folder) = (large_export(), tempfile::tempdir().expect("a temporary folder"));
    print_peak("with the lessons in memory");
    measure("the preview", 3, || export.sheet().rows.take(60).count());
    let (path, start) = (folder.path().join("large.xlsx"), Instant::now());
    export.save(&path).expect("room on the disk");
    let (time, megabytes) = (start.elapsed(), path.metadata().expect("the file was saved").len() / 1_000_000);
    println!("  {} rows: {time:.1?}, {megabytes} MB", export.sheet().len);
    print_peak("after the export");
}

/// Known on Linux only.
fn print_peak(when: &str) {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kib = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next()?.parse::<f64>().ok());
    if let Some(kib) = kib {
        println!("  peak memory {when}: {:.0} MiB", kib / 1024.0);
    }
}

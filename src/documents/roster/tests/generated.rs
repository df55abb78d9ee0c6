//! Lists made by combining the traits that real ones have.

use proptest::{prelude::*, test_runner::RngSeed};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::super::*;
use crate::{
    base::{Random, seeded},
    classroom::Listed,
};

/// A third of them are not among the given names that the reader knows, and some are words of headers or notes.
const GIVEN: [&str; 18] = [
    "Laia",
    "Ot",
    "Nia",
    "Joan Pau",
    "Maria del Mar",
    "Àlex",
    "Gal·la",
    "Youssef",
    "Abril",
    "Max",
    "Iñaki",
    "Aïna",
    "Ngozi",
    "Xiaoyu",
    "Harpreet",
    "Tanit",
    "Dmytro",
    "Zigor",
];
const FAMILY: [&str; 16] = [
    "Puig",
    "Núñez",
    "de la Vall",
    "d’Ors",
    "El Amrani",
    "Ruiz-Peña",
    "Okafor",
    "Zhang",
    "Escolà",
    "Mestre",
    "Page",
    "Martí",
    "Valencia",
    "O'Neill",
    "Popescu",
    "Güell",
];
const TITLES: [&str; 7] = [
    "Llista de classe",
    "Matemàtiques 2n B",
    "IES La Sierra",
    "Curso 2026/2027",
    "Tutora: Marta Casas",
    "ALUMNAT DE 1r A",
    "Class list, autumn term",
];
const FOOTERS: [&str; 6] =
    ["Total: 24", "Mitjana", "Página 1 de 1", "* Pla individualitzat", "Firma del tutor", "Imprès el 14/09/2026"];

struct Made {
    text: String,
    pupils: Vec<Listed>,
    notes: usize,
}

type Cells = (&'static str, Vec<String>);

fn pick(random: &mut Random, options: &[&'static str]) -> &'static str {
    options.choose(random).unwrap()
}

fn people(random: &mut Random) -> Vec<(String, String)> {
    let mut given = GIVEN;
    given.shuffle(random);
    let is_in_capitals = random.random_bool(0.2);
    let count = random.random_range(6..=GIVEN.len());
    let person = |given: &&str| {
        let count = if random.random_bool(0.8) { 2 } else { 1 };
        let family = FAMILY.sample(random, count).copied().collect::<Vec<_>>().join(" ");
        if is_in_capitals { (given.to_uppercase(), family.to_uppercase()) } else { (given.to_string(), family) }
    };
    given[..count].iter().map(person).collect()
}

/// The columns of the names, and the pupils as they must be read.
fn names(random: &mut Random, has_header: bool) -> (Vec<Cells>, Vec<Listed>) {
    let people = people(random);
    let each = |write: fn(&str, &str) -> String| people.iter().map(|(given, family)| write(given, family)).collect();
    let whole = pick(random, &["Alumne/a", "Nombre y apellidos", "Student name", "NOM COMPLET", "Nom"]);
    let (mut columns, has_parts): (Vec<Cells>, bool) = match random.random_range(0..3) {
        0 => (vec![(whole, each(|given, family| format!("{given} {family}")))], false),
        1 => (vec![(whole, each(|given, family| format!("{family}, {given}")))], true),
        _ => {
            let given = (
                pick(random, &["Nom", "NOMBRE", "First Name [Required]", "Nom / Nombre"]),
                each(|given, _| given.into()),
            );
            let family =
                (pick(random, &["Cognoms", "Apellido(s)", "familyName", "COGS."]), each(|_, family| family.into()));
            (vec![given, family], has_header)
        }
    };
    if has_header {
        columns.shuffle(random);
    }
    let pupil = |(given, family): &(String, String)| Listed {
        name: format!("{given} {family}"),
        given_name: has_parts.then(|| given.clone()),
        family_name: has_parts.then(|| family.clone()),
        ..Listed::default()
    };
    (columns, people.iter().map(pupil).collect())
}

/// The columns that are kept, which it notes in the pupils, and decoys.
fn details(random: &mut Random, pupils: &mut [Listed], has_header: bool) -> Vec<Cells> {
    let (mut columns, count) = (Vec::new(), pupils.len());
    let each = |write: fn(usize) -> String| (0..count).map(write).collect::<Vec<_>>();
    let mut add = |random: &mut Random, headers: &[&'static str], cells: Vec<String>| {
        let is_added = random.random_bool(0.35);
        if is_added {
            columns.push((pick(random, headers), cells.clone()));
        }
        cells.into_iter().map(move |cell| is_added.then_some(cell))
    };
    let ids = add(
        random,
        &["NIA", "Número ID", "Nº Id. Escolar"],
        each(|at| if at == 2 { "#N/A".into() } else { format!("00{}", 7_001 + 13 * at) }),
    );
    let emails = add(
        random,
        &["Correu", "E-mail alumno"],
        each(|at| if at == 3 { "-".into() } else { format!("a{at}@example.org") }),
    );
    let groups = add(random, &["Grup", "Unidad", "Curs"], each(|at| ["1r ESO A", "1º B"][at % 2].into()));
    for (pupil, ((id, email), group)) in pupils.iter_mut().zip(ids.zip(emails).zip(groups)) {
        (pupil.school_id, pupil.email, pupil.group) =
            (id.filter(|id| id != "#N/A"), email.filter(|email| email != "-"), group);
    }
    _ = add(random, &["Data de naixement", "F. nac."], each(|at| format!("{:02}/03/2013", at + 1)));
    _ = add(random, &["Telèfon", "Móvil"], each(|at| format!("6123456{at:02}")));
    if has_header {
        _ = add(random, &["Correu de la mare", "Email tutor 1"], each(|at| format!("home{at}@example.org")));
        _ = add(random, &["Nom via", "Nom d’usuari"], each(|at| GIVEN[at].into()));
        _ = add(random, &["Nota", "Examen 1"], each(|at| format!("{},5", at % 10)));
    }
    columns.shuffle(random);
    columns
}

fn make(seed: u64, has_header: bool) -> Made {
    let random = &mut seeded(seed);
    let (names, mut pupils) = names(random, has_header);
    let mut columns = details(random, &mut pupils, has_header);
    // Spaces stand for a table that was copied from a PDF, whose header says nothing of its columns.
    let separator = pick(random, if has_header { &[";", "\t", ","] } else { &[";", "\t", ",", " "] });
    let is_run_in = separator == " ";
    let at = if is_run_in { 0 } else { random.random_range(0..=columns.len()) };
    if is_run_in && names.len() > 1 {
        pupils.iter_mut().for_each(|pupil| (pupil.given_name, pupil.family_name) = (None, None));
    }
    columns.splice(at..at, names);
    if has_header && random.random_bool(0.3) {
        columns.push((pick(random, &["Tutor 1 - nom", "Madre"]), vec!["Rosa Gil".to_owned(); pupils.len()]));
    }
    if random.random_bool(0.5) {
        let mark = pick(random, &["", "."]);
        columns.insert(0, ("Núm.", (1..=pupils.len()).map(|number| format!("{number}{mark}")).collect()));
    }
    let end = pick(random, &["", "", if is_run_in { "," } else { separator }]);
    let quoted =
        |cell: &str| if separator == "," && cell.contains(',') { format!("\"{cell}\"") } else { cell.to_owned() };
    let row = |cell: &dyn Fn(&Cells) -> &str| {
        columns.iter().map(|column| quoted(cell(column))).collect::<Vec<_>>().join(separator) + end
    };
    let mut notes = |texts: &[&'static str]| {
        let count = random.random_range(0..=2);
        let notes: Vec<String> = texts.sample(random, count).map(|text| quoted(text)).collect();
        (notes, random.random_bool(0.5).then(String::new))
    };
    let ((titles, gap_above), (footers, gap_below)) = (notes(&TITLES), notes(&FOOTERS));
    let notes = titles.len() + footers.len();
    let header = has_header.then(|| row(&|column| column.0));
    let rows = (0..pupils.len()).map(|at| row(&|column| &column.1[at]));
    let lines: Vec<String> =
        titles.into_iter().chain(gap_above).chain(header).chain(rows).chain(gap_below).chain(footers).collect();
    Made { text: lines.join(pick(random, &["\n", "\r\n"])), pupils, notes }
}

fn check(Made { text, pupils, notes }: Made) -> Result<(), TestCaseError> {
    let roster = from_text(&text).map_err(|why| TestCaseError::fail(format!("{why:?}\n{text}")))?;
    prop_assert_eq!(roster.pupils().map(|line| line.pupil.clone()).collect::<Vec<_>>(), pupils.clone(), "\n{}", text);
    prop_assert_eq!(roster.lines().len(), pupils.len() + notes, "a row is not accounted for in\n{}", text);
    prop_assert_eq!(roster.doubts(), [], "\n{}", text);
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(16), max_shrink_iters: 0, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_list_with_a_header_is_read_whole_and_with_no_doubt(seed: u64) {
        check(make(seed, true))?;
    }

    #[test]
    fn a_list_with_no_header_is_read_whole_and_with_no_doubt(seed: u64) {
        check(make(seed, false))?;
    }

    #[test]
    fn any_jumble_is_read_or_refused_and_each_answer_can_be_taken_back(
        pieces in prop::collection::vec(prop::sample::select(vec![
            "Nom", "Cognoms", "NIA", "Mare", "Grup", "Laia", "Ot Puig", "Núñez", "1", "2.", "00123", "2n A", "a@b.cat",
            "<a@b.cat>", "é", " ", " ", ", ", ",", ";", ";", "\t", "\n", "\n", "\n", "\"", "(", ")", ":", "-", " i ",
        ]), 0..60),
    ) {
        let Ok(first) = from_text(&pieces.concat()) else { return Ok(()) };
        for doubt in first.doubts().iter().filter(|doubt| doubt.answers.is_some()) {
            let mut roster = first.clone();
            roster.overturn(doubt.topic).unwrap();
            prop_assert!(roster.doubts().iter().any(|again| again.topic == doubt.topic && again.is_overturned));
            roster.overturn(doubt.topic).unwrap();
            prop_assert_eq!(&roster, &first);
        }
    }
}

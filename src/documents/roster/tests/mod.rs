mod generated;
mod shapes;

use super::*;
use crate::classroom::Listed;

/// Each pupil as `name/id/email/group`, without the empty details at the end.
fn shown(roster: &Roster) -> Vec<String> {
    let joined = |Listed { name, school_id, email, group, .. }| {
        [Some(name), school_id, email, group].map(Option::unwrap_or_default).join("/").trim_end_matches('/').to_owned()
    };
    roster.pupils().map(|line| joined(line.pupil.clone())).collect()
}

fn read(text: &str) -> Vec<String> {
    shown(&from_text(text).unwrap_or_else(|why| panic!("{text:?}: {why:?}")))
}

#[test]
fn names_are_read_however_they_are_typed_or_pasted() {
    for text in [
        "Laia Puig Serra  \n\nJoan\u{a0}Pau d’Ors\t\n",
        "1. Laia Puig Serra\r\n2) Joan Pau d’Ors",
        "01.- Puig Serra, Laia\n2 d’Ors, Joan Pau",
        "• Laia Puig Serra\n- d’Ors, Joan Pau\nTotal: 2 alumnes",
        "Llista de classe\n1r ESO A\nLaia Puig Serra\nJoan Pau d’Ors",
        "Laia\tPuig\tSerra\nJoan Pau\td’Ors\t",
        "1\tLaia\tPuig Serra\n2\tJoan Pau\td’Ors",
        "1.\tPuig Serra, Laia\n2.\td’Ors, Joan Pau",
        "Alumnes\nLaia\tPuig Serra\nJoan Pau\td’Ors",
        "Laia,Puig Serra\nJoan Pau,d’Ors",
        "1,\"Puig Serra, Laia\"\n2,\"d’Ors, Joan Pau\"",
        "\"Puig Serra, Laia\"\n\"d’Ors, Joan Pau\"",
        "Alumne/a\nPuig Serra,Laia\nd’Ors,Joan Pau",
        "APELLIDOS Y NOMBRE\nPuig Serra, Laia\nJoan Pau d’Ors",
        "Cognoms, Nom\nPuig Serra, Laia\nd’Ors, Joan Pau",
        "Nº;Apellidos, Nombre\n1;Puig Serra, Laia\n2;d’Ors, Joan Pau\n3;",
        "\u{feff}Nom;Cognoms\nLaia;Puig Serra\nNom;Cognoms\nJoan Pau;d’Ors\nTotal;2",
        "Alumnes;;\nCurs, 2026;;\n;;\n;2n cognom;1r cognom;Nom de l'alumne/a\n;Serra;Puig;Laia\n;-;d’Ors;Joan Pau",
        "Student name,Mark\nPuig Serra, Laia,7\nJoan Pau d’Ors,8",
        "Last Name,First Name,Task\nDate,,12 Oct\nPoints,,10\nPuig Serra,Laia,7\nd’Ors,Joan Pau,\nClass average,,7",
    ] {
        assert_eq!(read(text), ["Laia Puig Serra", "Joan Pau d’Ors"], "{text:?}");
    }
}

#[test]
fn school_systems_give_their_details_and_nothing_else() {
    let cases = [
        (
            "First name,Last name,ID number,Username,Email address,Groups\nOt,Pi,007,op,o@x.cat,1A",
            "Ot Pi/007/o@x.cat/1A",
        ),
        ("Nombre,Apellido(s),Número de ID,Dirección de correo\nOt,Pi,,o@x.cat", "Ot Pi//o@x.cat"),
        ("#,00_IDENTIFICADOR DE L'ALUMNE/A,01_NOM,17_GRUPSCLASSE\n1,007,\"Pi, Ot\",1A", "Ot Pi/007//1A"),
        ("Tutor 1 - nom;Nom via;Nom;Primer Cognom;Correu tutor;Grup Classe\nA;B;Ot;Pi;t@x.cat;1A", "Ot Pi///1A"),
        ("Alumno/a;Nº Id. Escolar;Unidad;Primer apellido;Nombre\nPi, Ot;=\"007\";1A;Pi;Ot", "Ot Pi/007//1A"),
        ("ORDE NIA REPETIX COGNOMS I NOM MATÈRIA\n1 007 S PI, OT Matemàtiques\nPàgina 1 de 1", "OT PI/007"),
        ("ORDE,NIA,COGNOMS I NOM\n1,007,\"PI, OT\"", "OT PI/007"),
        ("00123\tOt\tPi\to@x.cat\t1r A", "Ot Pi/00123/o@x.cat/1r A"),
    ];
    for (text, pupil) in cases {
        assert_eq!(read(text), [pupil]);
    }
    let capitals = "ORDE NIA REPETIX COGNOMS I NOM MATÈRIA\n1 07 PI, OT MATES B\n2 08 SOL, ANA EVA MATES B";
    assert_eq!(read(capitals), ["OT PI/07", "ANA EVA SOL/08"]);
}

#[test]
fn no_pupil_is_dropped_merged_or_changed() {
    let names = ["=1+1", "+34 Pau", "-Ot", "@SUM(A1,A2)", "Alumne 3", "Ana Page", "Ana Page", "李 明", "Media Lista"];
    assert_eq!(read(&format!("Nom\n{}", names.join("\n"))), names);
    assert_eq!(read(&names.join("\n")), names);
    let roster = from_text("Nombre;Estado Matrícula\nOt;Trasladada\nOt;\nN£ria;").unwrap();
    let lines = roster.lines();
    assert!(lines.iter().all(Line::is_pupil) && lines[0].status.as_deref() == Some("Trasladada"));
    assert_eq!(lines.iter().map(|line| line.warning.is_some()).collect::<Vec<_>>(), [false, true, true]);
}

#[test]
fn an_uncommon_name_is_kept_wherever_it_stands() {
    let common = ["Puig Serra, Laia", "Roca Gil, Ot", "Vidal Mas, Eva", "Soler Pla, Pau", "Font Vila, Ana"];
    for (written, name) in [("Mesa, Aloma", "Aloma Mesa"), ("Okafor Eze, Ngozi", "Ngozi Okafor Eze")] {
        for at in 0..=common.len() {
            let mut lines = common.to_vec();
            lines.insert(at, written);
            let roster = from_text(&lines.join("\n")).unwrap();
            assert_eq!((shown(&roster)[at].as_str(), roster.doubts()), (name, &[][..]), "{lines:?}");
        }
    }
}

#[test]
fn a_name_that_is_also_a_word_of_titles_is_kept() {
    let names = ["Laia Puig", "Dev Chaudhary", "Ot Roca", "Friday Okoro", "Eva Vidal", "Tenzin English", "Pau Soler"];
    assert_eq!(shown(&from_text(&names.join("\n")).unwrap()), names);
}

#[test]
fn a_remark_beside_a_pupil_does_not_make_them_staff() {
    for (header, remarks) in [
        ("Observacions", ["Delegada", "Delegada", "Delegada", "Celíaca", "", ""]),
        ("Rol", ["Alumne", "Alumne", "Alumne", "Repetidor", "Nouvinguda", "Subdelegat"]),
    ] {
        let names = ["Laia Puig", "Ot Roca", "Eva Vidal", "Pau Soler", "Ana Font", "Nil Pla"];
        let rows = names.iter().zip(remarks).map(|(name, remark)| format!("{};{remark}\n", name.replace(' ', ";")));
        let roster = from_text(&format!("Nom;Cognoms;{header}\n{}", rows.collect::<String>())).unwrap();
        assert_eq!((shown(&roster), roster.doubts()), (names.map(String::from).to_vec(), &[][..]), "{header}");
    }
}

#[test]
fn the_teacher_can_say_what_a_column_is() {
    let mut roster = from_text("Puig\tLaia\tA7").unwrap();
    for (column, role) in [Role::Family, Role::Given, Role::Id].into_iter().enumerate() {
        roster.set_role(column, role).unwrap();
    }
    let pupil = &roster.lines()[0].pupil;
    assert_eq!((pupil.name.as_str(), pupil.school_id.as_deref()), ("Laia Puig", Some("A7")));
}

#[test]
fn what_is_not_a_list_is_refused_with_its_cause() {
    let cases = [
        (" \n;;\n", Refusal::Empty),
        ("Nom;Cognoms\n;\n", Refusal::NoPupils),
        ("1;2\n3;4", Refusal::NotAList),
        ("day,amount\n2026-01-01,12\n2026-01-02,13\n2026-01-03,14", Refusal::NotAList),
        ("{\n \"pupils\": [\n 1\n ]\n}", Refusal::NotAList),
        (&"Ot\n".repeat(5_001), Trouble::TooManyRows.into()),
    ];
    for (text, refusal) in cases {
        assert_eq!(from_text(text), Err(refusal), "{text:.40}");
    }
    assert!(matches!(from_text("NIA;Nom de la mare\n007;Rosa Pi"), Err(Refusal::NoNames(_))));
    assert_eq!(from_text(&format!("Nom\n{}", "a".repeat(40_000))), Err(Refusal::LongNames));
    assert_eq!(read(&format!("Nom\n{}", "Ot\n".repeat(5_000))).len(), 5_000);
}

#[test]
fn the_other_reading_of_each_doubt_is_the_other_list() {
    let cases: [(&str, Topic, &[&str]); 12] = [
        ("Maria, Mar, Jordi", Topic::OneLine, &["Maria Mar Jordi"]),
        ("Nom\nCognoms\nOt\nPi", Topic::Stacked, &["Ot", "Pi"]),
        (
            "Ot;Pi;Vic\nEva;Roca;Tona\nPau;Mas;Olot\nAna;Gil;Reus\nNil;Pla;Salt",
            Topic::Column(2),
            &["Ot Pi Vic", "Eva Roca Tona", "Pau Mas Olot", "Ana Gil Reus", "Nil Pla Salt"],
        ),
        ("1 PI, OT BO\n2 SOL, EVA BO", Topic::WordsAfterNames, &["OT BO PI", "EVA BO SOL"]),
        ("Nom;Nom\nOt Pi;Eva Sol\nPau Mas;Ana Gil", Topic::SideBySide, &["Ot Pi", "Pau Mas"]),
        ("Pi;Ot\nSol;Eva", Topic::NameOrder, &["Ot Pi", "Eva Sol"]),
        ("Alumne;Mare;Correu\nOt Pi;Rosa;r@x.cat", Topic::Column(2), &["Ot Pi//r@x.cat"]),
        ("Grup;Nom\n1A;Ot\n;Eva\n;Pau", Topic::GroupsCarriedDown, &["Ot///1A", "Eva", "Pau"]),
        ("Grup A\nOt Pi\nGrup B\nEva Sol", Topic::Headings, &["Ot Pi///Grup A", "Eva Sol///Grup B"]),
        ("Nom;Rol\nOt Pi;Alumne\nEva Sol;Professora", Topic::Staff, &["Ot Pi", "Eva Sol"]),
        ("Nom;NIA\nOt Pi;007\nOt Pi;007", Topic::Repeats, &["Ot Pi/007", "Ot Pi/007"]),
        ("Ot Pi\nEva Sol\nOt Pi", Topic::SameName, &["Ot Pi", "Eva Sol"]),
    ];
    for (text, topic, other) in cases {
        let mut roster = from_text(text).unwrap();
        assert!(roster.doubts().iter().any(|doubt| doubt.topic == topic) && shown(&roster) != other, "{text:?}");
        roster.overturn(topic).unwrap();
        assert_eq!(shown(&roster), other, "{text:?}");
    }
}

#[test]
fn what_is_spoilt_or_shared_is_marked_and_told() {
    let text = format!(
        "Nom;NIA;Correu\nOt;1,23457E+11;casa@x.cat\nEva;01/03/2013;Casa@x.cat\nPau;pendent;no en té\nAna;{};\n;00123;",
        "7".repeat(65)
    );
    let roster = from_text(&text).unwrap();
    assert_eq!(shown(&roster), ["Ot//casa@x.cat", "Eva//Casa@x.cat", "Pau", "Ana"]);
    assert_eq!(roster.lines()[1].warning, Some(msg!("list-doubt-same-email")));
    let told: Vec<&str> = roster.doubts().iter().map(|doubt| doubt.question.key).collect();
    assert_eq!(told, ["doubt-same-email", "doubt-spoilt-id", "doubt-long-detail", "doubt-no-name"]);
}

#[test]
fn names_from_anywhere_are_not_taken_for_garbled() {
    let names = [
        "Gal•la D’Ors",
        "Mª Ángeles Peña",
        "JOÃO CONCEIÇÃO",
        "Ștefan Țăranu",
        "Łucja Żak",
        "Nguyễn Thị Ánh",
        "Олена Коваль",
        "محمد علي",
        "Min Català",
        "Sa’id Çelik",
    ];
    let roster = from_text(&names.join("\n")).unwrap();
    assert_eq!((shown(&roster), roster.doubts()), (names.map(String::from).into(), &[][..]));
}

#[test]
fn a_workbook_gives_the_sheet_of_pupils_without_its_hidden_or_merged_rows() {
    let sheet = |name: &str, text| Sheet { name: name.into(), ..spreadsheet::cells(text, Some(b';')).unwrap() };
    let mut pupils = sheet("2n A", "Alumne;Telèfon\nPi, Ot;611111111\nPi, Ot;622222222\nSol, Eva\nMas, Pau");
    pupils.looks[2].merged.push(0);
    pupils.looks[3].is_hidden = true;
    let criteria = sheet("Criteris", "Nom;Pes\nRaonament;50\nComunicació;50");
    let lists = from_sheets(vec![criteria, sheet("Professorat", "Nom\nMarta Casas"), pupils]).unwrap();
    assert_eq!(shown(&lists[0]), ["Ot Pi", "Pau Mas"]);
    assert_eq!(
        lists[0].lines().iter().map(|line| line.left_out).collect::<Vec<_>>(),
        [None, Some(LeftOut::Hidden), None]
    );
    assert_eq!(lists[0].doubts().iter().map(|doubt| doubt.topic).collect::<Vec<_>>(), [Topic::Hidden]);
}

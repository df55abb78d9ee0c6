mod generated;
mod shapes;

use super::*;
use crate::classroom::Listed;

/// Each pupil as `name/id/email/group`, without the empty details at the end.
fn read(text: &str) -> Vec<String> {
    let roster = from_text(text).unwrap_or_else(|why| panic!("{text:?}: {why:?}"));
    let shown = |Listed { name, school_id, email, group, .. }| {
        [Some(name), school_id, email, group].map(Option::unwrap_or_default).join("/").trim_end_matches('/').to_owned()
    };
    roster.pupils().map(|line| shown(line.pupil.clone())).collect()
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

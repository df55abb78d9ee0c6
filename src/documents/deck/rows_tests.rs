use super::CardRows;
use crate::{
    base::Lang,
    game::squares::{ActionCard, Objective},
    i18n::actions,
};

fn read(text: &str) -> Result<Vec<String>, String> {
    let shown = |card: Objective| {
        assert!(card.is_judged());
        format!("{}|{}|{}|{}", card.title.exact(Lang::Ca), card.text.exact(Lang::Ca), card.points, card.copies)
    };
    let cards = CardRows::from_text(text)
        .and_then(|rows| rows.objectives(Lang::Ca))
        .map_err(|problem| problem.text(Lang::En))?;
    Ok(cards.into_iter().map(shown).collect())
}

#[test]
fn rows_are_read_in_the_shapes_that_teachers_keep_them() {
    for text in [
        "Rombe\tExplica-ho, si pots.\t2\t3\nEstel\tDibuixa’l.",
        "\u{feff}Unitat 3;;\r\n\r\nTÍTOL;Text;Punts;Còpies\r\nRombe;Explica-ho, si pots.;2,00;3\r\nEstel;Dibuixa’l.;;\r\n---\r\nTotal;;3;4\r\n",
        "Copias,Puntos,Título,Notas,Texto\n3,+2,Rombe,x,\"Explica-ho,\nsi pots.\"\n,,Estel,,Dibuixa’l.",
        "\t1\tRombe\tExplica-ho, si pots.\t2\t3\n\t2\tEstel\tDibuixa’l.\t1\t1",
    ] {
        assert_eq!(read(text).unwrap(), ["Rombe|Explica-ho, si pots.|2|3", "Estel|Dibuixa’l.|1|1"], "{text}");
    }
    assert_eq!(read("Fa 2,5 cm, o no?\nDigues, doncs").unwrap(), ["|Fa 2,5 cm, o no?|1|1", "|Digues, doncs|1|1"]);
    assert_eq!(read("Dibuixa un estel\t4").unwrap(), ["|Dibuixa un estel|4|1"]);
}

#[test]
fn a_bad_number_is_named_with_its_card() {
    for (text, why) in [
        ("Rombe\tText u\t1,5", "“Rombe” has “1,5” for its points"),
        ("Rombe\tText u\t100", "from 0 to 99"),
        ("Rombe\tText u\t1\t1.000", "“1.000” for its copies"),
        ("Title;Text", "no cards"),
        (&"a\tb\n".repeat(501), "at most 500"),
    ] {
        assert!(read(text).unwrap_err().contains(why), "{why}");
    }
}

fn read_actions(text: &str) -> Result<Vec<String>, String> {
    let shown = |card: ActionCard| {
        let [title, text, answer] = [&card.title, &card.text, &card.answer].map(|words| words.exact(Lang::Ca));
        let effect = actions::effect_name(card.effect).text(Lang::En);
        format!("{title}|{text}|{answer}|{effect} {}|{}", card.effect.points().unwrap_or(0), card.copies)
    };
    let cards = CardRows::from_text(text).and_then(|rows| rows.actions(Lang::Ca));
    Ok(cards.map_err(|problem| problem.text(Lang::En))?.into_iter().map(shown).collect())
}

#[test]
fn with_no_header_an_answer_is_never_taken_for_a_question() {
    for (text, card) in [
        ("Quant fa 6 × 6?\t36", "|Quant fa 6 × 6?|36|Challenge 1|1"),
        ("7\tQuant fa 6 × 6?\t36\t2\t3", "|Quant fa 6 × 6?|36|Challenge 2|3"),
        (
            "Àrea?;Fa 36, perquè el costat fa 6 i 6 × 6 = 36",
            "|Àrea?|Fa 36, perquè el costat fa 6 i 6 × 6 = 36|Challenge 1|1",
        ),
        (
            "Calcula √5;Una mica més de 2, perquè 2² = 4 i 3² = 9",
            "|Calcula √5|Una mica més de 2, perquè 2² = 4 i 3² = 9|Challenge 1|1",
        ),
        ("La tanca\tQuants metres?\t20", "La tanca|Quants metres?|20|Challenge 1|1"),
        ("La tanca\tDigues els metres\t20 m\t2", "La tanca|Digues els metres|20 m|Challenge 2|1"),
        ("Dibuixa un estel", "|Dibuixa un estel||Challenge 1|1"),
    ] {
        assert_eq!(read_actions(text).unwrap(), [card], "{text}");
    }
}

#[test]
fn a_header_gives_any_effect_by_its_name_in_any_language() {
    let text = "Efecto;Título;Pregunta;Solución;Puntos;Copias\n;;¿3²?;9;2;\nBLOQUEO;El mur;;;-;2\nbonus;;;;3;1\nDoble traç;;;;;4";
    let cards = ["|¿3²?|9|Challenge 2|1", "El mur|||Block 0|2", "|||Bonus 3|1", "|||Double stroke 0|4"];
    assert_eq!(read_actions(text).unwrap(), cards);
    assert!(CardRows::from_text(text).unwrap().are_actions());
    assert!(!CardRows::from_text("Title;Text\na;b").unwrap().are_actions());
    for (text, why) in [
        ("Title;Effect\nEl mur;Wall", "“El mur” has “Wall” for its effect"),
        ("Question;Answer;Points\nWhy?;So;two", "“Why?” has “two” for its points"),
        ("Question;Answer\n;24", "The answer “24” has no question"),
    ] {
        assert!(read_actions(text).unwrap_err().contains(why), "{why}");
    }
}

#[test]
fn a_column_says_which_squares_a_bonus_rewards() {
    let text = "Títol;Efecte;Quadrats;Punts\nGira;Bonus;girats d’àrea 5;3\n;;al centre;2\nMur;Bloqueig;-;";
    let cards = CardRows::from_text(text).unwrap().actions(Lang::Ca).unwrap();
    assert_eq!(
        cards.iter().map(|card| actions::text(Lang::En, card)).collect::<Vec<_>>()[..2],
        [
            "If you close one tilted square of area 5 in this turn, you get 3 more points.",
            "If you close one square inside the centre zone in this turn, you get 2 more points.",
        ]
    );
    assert!(CardRows::from_text("Title;Squares\nTurn;tilted").unwrap().are_actions());
    for (text, why) in [
        ("Title;Squares\nBig;large ones", "“Big” has “large ones” for its squares"),
        ("Title;Effect;Squares\nWall;Block;tilted", "“Wall” names squares"),
    ] {
        assert!(read_actions(text).unwrap_err().contains(why), "{why}");
    }
}

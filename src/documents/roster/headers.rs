//! What a header says of its column, word by word.

use super::{
    cells,
    vocabulary::{FILLERS, PUPIL, RELATIVE, STAFF, Words},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Holds {
    #[default]
    Unknown,
    Whole,
    Given,
    Middle,
    Family,
    Id,
    Email,
    Group,
    /// The year, which is the group where no column says more.
    Course,
    Status,
    /// Whether someone is a pupil or staff.
    Post,
    /// Something usual in a list, which is not kept.
    Other,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Owner {
    Pupil,
    #[default]
    Unsaid,
    /// A parent or a teacher.
    Adult,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Label {
    pub(super) holds: Holds,
    pub(super) owner: Owner,
    /// Of two columns that hold the same, the lower wins. Each word that is not understood adds one.
    pub(super) vagueness: usize,
    /// First or second, of family names.
    pub(super) ordinal: Option<u8>,
    /// For a header that names both parts, whether the family name comes first.
    pub(super) is_family_first: Option<bool>,
}

static GIVEN: Words = Words::new("nom noms nomb fname nombre nombres name names forename forenames nome izena prenom");
static FAMILY: Words = Words::new("cog cogs cgn ap ape apdo apds lname surname surnames abizena abizenak");
static WHOLE: Words = Words::new("complet completo sencer full display mostrar visible dius llamas");
static NICKNAME: Words = Words::new("nickname alias sobrenom apodo persona person qui quien");
static FIRST: Words = Words::new("1 primer primero first paterno");
static SECOND: Words = Words::new("2 segon segundo second materno middle");
static SCHOOL_ID: Words = Words::new("nia ralc idalu idralc nie nre cial niev expedient expediente exp admission");
static ID: Words = Words::new("id identificador identifier identificacio identificacion idnumber");
static CODE: Words = Words::new("codi codigo cod code");
static NUMBER: Words = Words::new("num numero number nro nr");
static EMAIL: Words = Words::new("email emails mail correu correus correo correos electronica upn gmail");
static GROUP: Words = Words::new(
    "grup grups grupo grupos group groups grupclasse grupsclasse unidad unitat classe clase class section seccio \
     seccion gr lletra letra linia linea taldea homeroom",
);
static COURSE: Words = Words::new("curs curso course nivell nivel year");
static STATUS: Words = Words::new("estat estado status situacio situacion baixa baja");
static POST: Words = Words::new("role roles rol rols perfil carrec cargo job tipus tipo type");
/// Words that change nothing in a header.
static IDLE: Words = Words::new(
    "r er on do ro pila escolar electronic electronico adreca direccion address matricula enrolment enrollment sis \
     escriu escribe indica introdueix introduce quin quins cual com como et te what is write enter required given \
     corporatiu corporativo institucional educatiu educativo primary principal value legal",
);
/// They have names and codes too.
static THINGS: Words = Words::new(
    "via carrer calle street postal cp municipi municipio localitat localidad poblacio poblacion provincia pais city \
     centre centro escola institut instituto colegio usuari usuario username user login org password contrasenya \
     contrasena recovery recuperacio recuperacion assignatura asignatura materia subject activitat actividad tasca \
     tarea fitxer archivo file equip equipo team company companya companero parella pareja partner germa hermano dni \
     nif passaport pasaporte document documento criteri criterio competencia producte producto \
     organitzativa organizativa friend amic amigo",
);
static OTHER: Words = Words::new(
    "orde ordre orden data fecha date naixement nacimiento birth edat edad age sexe sexo genere genero gender telefon \
     telefono tel tlf phone mobil movil nota notes notas mark grade qualificacio calificacion punts puntos points total \
     mitjana media observacions observaciones comments signatura firma examen faltes faltas hora time timestamp temps \
     membership repetix repite foto taula mesa llista llistat lista listado list relacio relacion",
);

impl Holds {
    pub(super) fn is_name(self) -> bool {
        matches!(self, Self::Whole | Self::Given | Self::Middle | Self::Family)
    }
}

fn is_family(word: &str) -> bool {
    FAMILY.has(word) || ["cogn", "apel", "llinatge"].iter().any(|start| word.starts_with(start))
}

/// `givenName` is two words, and `Last name` one.
fn words(header: &str) -> Vec<String> {
    let mut parted = String::new();
    for c in header.replace('#', " num ").chars() {
        if c.is_uppercase() && parted.ends_with(char::is_lowercase) {
            parted.push(' ');
        }
        parted.push(c);
    }
    let mut text = format!(" {} ", cells::words_and_numbers(&parted).join(" "));
    for (from, to) in [
        (" n i a ", " nia "),
        (" n i e ", " nie "),
        (" d n i ", " dni "),
        (" last name", " surname"),
        (" lastname", " surname"),
        (" family name", " surname"),
        (" familyname", " surname"),
        (" first name", " forename"),
        (" firstname", " forename"),
        (" givenname", " forename"),
        (" fullname", " full name"),
        (" first and ", " forename "),
        (" last first ", " surname forename "),
        (" user principal name ", " upn "),
        (" student first ", " student forename "),
        (" student last ", " student surname "),
        (" de casa ", " familia "),
        (" tutor group ", " group "),
        (" year group ", " year "),
        // A database runs its words together: `NOMALUMNE`.
        ("alumn", " alumn"),
    ] {
        text = text.replace(from, to);
    }
    match text.trim() {
        "first" | "given" => vec!["forename".to_owned()],
        "last" | "family" => vec!["surname".to_owned()],
        text => text.split_whitespace().map(str::to_owned).collect(),
    }
}

pub(super) fn label(header: &str) -> Label {
    if header.is_empty() || header.len() > 150 || header.contains('{') || cells::email(header).is_some() {
        return Label::default();
    }
    // SAGA numbers its headers: `01_NOM`.
    let header =
        header.split_once('_').filter(|(number, _)| number.parse::<u32>().is_ok()).map_or(header, |(_, rest)| rest);
    let all = words(header);
    let owner = if RELATIVE.any(&all) || STAFF.any(&all) {
        Owner::Adult
    } else if PUPIL.any(&all) {
        Owner::Pupil
    } else {
        Owner::Unsaid
    };
    // What follows a bracket is a remark, as in `First Name [Required]`, unless nothing else speaks.
    let outside = words(header.split(['(', '[']).next().unwrap_or_default());
    let labels = [&outside, &all].map(|words| of_words(words, owner));
    if labels[0].holds == Holds::Unknown { labels[1] } else { labels[0] }
}

fn of_words(words: &[String], owner: Owner) -> Label {
    let lists = [
        &GIVEN, &WHOLE, &NICKNAME, &FIRST, &SECOND, &SCHOOL_ID, &ID, &CODE, &NUMBER, &EMAIL, &GROUP, &COURSE, &STATUS,
        &POST, &IDLE, &OTHER, &THINGS, &FILLERS, &PUPIL, &RELATIVE, &STAFF,
    ];
    let is_known = |word: &String| {
        is_family(word) || word.len() == 1 || word.parse::<u32>().is_ok() || lists.iter().any(|list| list.has(word))
    };
    let strange = words.iter().filter(|word| !is_known(word)).count();
    let has = |list: &Words| list.any(words);
    let given = words.iter().position(|word| GIVEN.has(word));
    let family = words.iter().position(|word| is_family(word));
    let is_other = has(&OTHER) || has(&THINGS);
    let is_numbered = has(&NUMBER) || words.first().is_some_and(|word| word == "n" || word == "no");
    let (holds, penalty) = match (given, family) {
        (Some(_), Some(_)) => (Holds::Whole, 0),
        _ if has(&STATUS) && (has(&EMAIL) || has(&GROUP)) => (Holds::Other, 0),
        _ if words.iter().any(|word| word.starts_with("recover") || word.starts_with("recuperaci")) => {
            (Holds::Other, 0)
        }
        _ if has(&EMAIL) => (Holds::Email, 0),
        _ if is_other => (Holds::Other, 0),
        (_, Some(_)) => (Holds::Family, 0),
        _ if has(&STATUS) => (Holds::Status, 0),
        _ if has(&GROUP) && !has(&PUPIL) => (Holds::Group, usize::from(has(&ID) || has(&CODE))),
        _ if has(&SCHOOL_ID) => (Holds::Id, 0),
        _ if has(&ID) => (Holds::Id, usize::from(words.len() == 1 && words[0] == "id")),
        _ if has(&CODE) && strange == 0 && !has(&COURSE) => (Holds::Id, 1),
        _ if is_numbered && (has(&PUPIL) || words.iter().any(|word| word == "matricula")) => (Holds::Id, 1),
        _ if has(&POST) => (Holds::Post, 0),
        (Some(_), _) if has(&WHOLE) => (Holds::Whole, 0),
        (Some(_), _) if has(&SECOND) && !words.iter().any(|word| word == "2") => (Holds::Middle, 0),
        _ if has(&COURSE) && !has(&PUPIL) => (Holds::Course, 0),
        (Some(_), _) => (Holds::Given, 0),
        _ if has(&GROUP) && words.first().is_some_and(|word| GROUP.has(word)) => (Holds::Group, 0),
        _ if strange == 0 && owner != Owner::Unsaid => (Holds::Whole, 0),
        _ if strange == 0 && (has(&NICKNAME) || words.iter().any(|word| word == "dius" || word == "llamas")) => {
            (Holds::Whole, 1)
        }
        _ if is_numbered && strange == 0 => (Holds::Other, 0),
        _ => (Holds::Unknown, 0),
    };
    let ordinal = match (has(&FIRST), has(&SECOND)) {
        (true, false) => Some(1),
        (false, true) => Some(2),
        _ => None,
    };
    let is_family_first = given.zip(family).map(|(given, family)| family < given);
    Label { holds, owner, vagueness: strange + penalty, ordinal, is_family_first }
}

//! What the headers of class lists mean, in three languages.

use crate::classroom::Listed;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Ignored,
    /// A whole name, perhaps as `Family, Given`. Several such columns are joined in order.
    Name,
    Given,
    Family,
    SecondFamily,
    Id,
    Email,
    Group,
    Status,
}

impl Role {
    pub(crate) const ALL: [Self; 9] = [
        Self::Name,
        Self::Given,
        Self::Family,
        Self::SecondFamily,
        Self::Id,
        Self::Email,
        Self::Group,
        Self::Status,
        Self::Ignored,
    ];

    pub(super) fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::Given | Self::Family | Self::SecondFamily)
    }
}

/// Headers as [`key`] gives them. Where several columns could have a role, the word that comes first wins.
const WORDS: [(Role, &str); 8] = [
    (
        Role::Name,
        "cognomsnom nomcognoms cognomnom nomcognom apellidosnombre nombreapellidos apellidonombre nombreapellido \
         llinatgesnom nomllinatges nomcomplet nomsencer nombrecompleto fullname namesurname surnamename \
         lastnamefirstname firstnamelastname firstnamesurname lastfirst firstlastname lastfirstname pupil",
    ),
    (
        Role::Given,
        "firstname firstnames givenname givennames forename forenames nompila nombrepila nom nombre name noms nombres names first",
    ),
    (
        Role::Family,
        "primercognom cognom1 1rcognom 1ercognom 1cognom primerapellido apellido1 1erapellido 1oapellido 1apellido \
         apellido1o apellidopaterno primerllinatge llinatge1 firstsurname surname1 lastname1 cognoms cognom apellidos \
         apellido llinatges lastname lastnames surname surnames familyname familynames last",
    ),
    (
        Role::SecondFamily,
        "segoncognom cognom2 2ncognom 2oncognom 2cognom segundoapellido apellido2 2oapellido 2doapellido 2apellido \
         apellido2o apellidomaterno segonllinatge llinatge2 secondsurname surname2 lastname2 secondlastname",
    ),
    (
        Role::Id,
        "numeroid idnumber noidescolar nidescolar idescolar identificador idalu ralc idralc identificadorralc nia nie \
         numeroidentificacio numeroidentificacion numid noid id identifier codi codigo expedient expediente \
         noexpediente numeroexpediente numeroexpedient",
    ),
    (
        Role::Email,
        "adrecaelectronica adrecacorreuelectronic adrecacorreu direccioncorreo direccioncorreoelectronico emailaddress \
         correuelectronic correoelectronico email correu correo mail correoe correue direccionemail emails",
    ),
    (
        Role::Group,
        "grupclasse grupsclasse grupoclase grup grups grupo grupos group groups unidad unitat classe clase class \
         cursgrup cursogrupo",
    ),
    (Role::Status, "estadomatricula estatmatricula enrolmentstatus enrollmentstatus estado estat status"),
];

const FILLERS: &str = "a as o os d de del l la el s i y and of the";
const PUPIL: &str = "alumne alumna alumnes alumnat alumno alumnos alumnas alumnado estudiant estudiants estudiante \
                     estudiantes student students pupil pupils participant participants participante participantes";

pub(super) fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|each| each == word)
}

/// A header's telling words, run together: `01_Nom de l’alumne/a` gives `nom`, and `Alumno/a` gives `pupil`.
fn key(header: &str) -> String {
    let numbered = header.split_once('_').filter(|(number, _)| number.parse::<u32>().is_ok());
    let mut words = Listed::plain_words(numbered.map_or(header, |(_, rest)| rest));
    words.retain(|word| !is_among(FILLERS, word));
    if !words.is_empty() && words.iter().all(|word| is_among(PUPIL, word)) {
        return "pupil".to_owned();
    }
    words.retain(|word| !is_among(PUPIL, word));
    words.concat()
}

/// The role that a header names, and how far down its list of words.
fn meaning(header: &str) -> Option<(Role, usize)> {
    let key = Some(header)
        .filter(|header| !header.is_empty() && header.len() < 80 && !header.contains(['[', '{']))
        .map(key)?;
    WORDS.iter().find_map(|(role, words)| Some((*role, words.split(' ').position(|word| word == key)?)))
}

/// The roles of the columns, if this row is a header.
pub(super) fn roles(row: &[String]) -> Option<Vec<Role>> {
    let meanings: Vec<_> = row.iter().map(|header| meaning(header)).collect();
    let best = |role| {
        let columns = meanings.iter().zip(0..).filter_map(|(meaning, column)| Some((meaning.as_ref()?, column)));
        columns.filter(|((each, _), _)| *each == role).min_by_key(|((_, rank), _)| *rank).map(|(_, column)| column)
    };
    let mut roles = vec![Role::Ignored; row.len()];
    for (role, _) in WORDS {
        best(role).into_iter().for_each(|column: usize| roles[column] = role);
    }
    match (best(Role::Name), best(Role::Given), best(Role::Family)) {
        // `Grup` alone may be a label in a title.
        (None, None, None) if row.len() < 2 || best(Role::Id).or(best(Role::Email)).is_none() => return None,
        // `Nom` alone heads a whole name.
        (None, Some(given), None) if best(Role::SecondFamily).is_none() => roles[given] = Role::Name,
        (Some(_), Some(given), None) => roles[given] = Role::Ignored,
        (Some(whole), None, Some(_)) if key(&row[whole]) == "pupil" => roles[whole] = Role::Given,
        (Some(_), None, Some(family)) => roles[family] = Role::Ignored,
        _ => {}
    }
    Some(roles)
}

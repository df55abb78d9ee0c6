//! What a list does not say outright: its columns when it has no header, and which rows are not pupils.

use super::{Role, headers::is_among};
use crate::{classroom::Listed, documents::spreadsheet::Rows};

fn has_letter(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

fn has_digit(text: &str) -> bool {
    text.chars().any(|c| c.is_ascii_digit())
}

/// Cells are parts of the name, unless most of their column is plainly something else.
pub(super) fn roles(rows: &Rows, width: usize) -> Vec<Role> {
    let role = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column)).filter(|cell| !cell.is_empty());
        let mostly =
            |test: fn(&str) -> bool| 2 * cells.clone().filter(|cell| test(cell)).count() > cells.clone().count();
        if cells.clone().next().is_none() {
            Role::Ignored
        } else if width == 1 {
            Role::Name
        } else if mostly(|cell| cell.find('@').is_some_and(|at| at > 0) && !cell.contains(' ')) {
            Role::Email
        } else if mostly(|cell| cell.len() > 4 && cell.bytes().all(|byte| byte.is_ascii_digit())) {
            Role::Id
        } else if mostly(|cell| !has_letter(cell) && !cell.starts_with('=')) {
            Role::Ignored
        } else if column > 0 && mostly(|cell| cell.starts_with(|c: char| c.is_ascii_digit())) {
            Role::Group
        } else {
            Role::Name
        }
    };
    (0..width).map(role).collect()
}

/// Takes off a row's number or bullet, as in `3. Anna`, `3) Anna`, `3 Anna` or `- Anna`.
pub(super) fn without_number(name: &str) -> &str {
    let rest = name.trim_start_matches(['(', '#']).trim_start_matches(|c: char| c.is_ascii_digit());
    let marks = ['.', ')', '-', '–', '—', ':', 'º', '°', ' '];
    let is_numbered = has_digit(&name[..name.len() - rest.len()]) && rest.starts_with(marks);
    let bullet = || ["- ", "– ", "* ", "•", "· ", "◦", "▪", "●"].iter().find_map(|bullet| name.strip_prefix(bullet));
    let rest = if is_numbered { Some(rest.trim_start_matches(marks)) } else { bullet().map(str::trim_start) };
    rest.filter(|rest| has_letter(rest) || rest.is_empty() || rest.starts_with('=')).unwrap_or(name)
}

/// `Puig Serra, Laia` becomes `Laia Puig Serra`.
pub(super) fn given_first(name: &str) -> String {
    // A comma in brackets or quotes belongs to something else.
    let (before, _) = name.rsplit_once(',').unwrap_or_default();
    if before.matches('(').count() > before.matches(')').count() {
        return name.to_owned();
    }
    let mut parts: Vec<&str> = name.split(',').map(str::trim).filter(|part| !part.is_empty()).collect();
    let given = parts.pop();
    given.into_iter().chain(parts).collect::<Vec<_>>().join(" ")
}

const NOTES: &str = "fecha data date puntos punts puntuacio points total totals totales";
const TITLES: &str = "llista llistat lista listado relacio relacion mitjana promedio";
const WITH_A_NUMBER: &str = "total pagina pag page curs curso fecha data date impres impreso printed generat generado \
                             generated grup grupo group classe clase class eso primaria batxillerat bachillerato \
                             alumnes alumnos pupils students";

/// Whether a text that stands alone in its row is a title or a footer, and not a pupil.
pub(super) fn is_note(text: &str) -> bool {
    let words = Listed::plain_words(text);
    let is_counted = has_digit(text) && words.iter().any(|word| is_among(WITH_A_NUMBER, word));
    let is_labelled = text.contains(": ") || text.ends_with(':');
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => text.len() > 1 && text.chars().all(|c| "-_=*.`".contains(c)),
        _ if text.starts_with("```") => true,
        [word] if is_among(NOTES, word) => true,
        ["class", "list" | "average", ..] | ["media", "de", ..] | ["total", _, ..] => true,
        [first, second, ..] if is_among(TITLES, first) && is_among("d de del alumnes alumnos classe clase", second) => {
            true
        }
        _ => is_counted || is_labelled,
    }
}

/// Prose, code or figures, where a name was expected.
pub(super) fn is_unlike_a_name(name: &str) -> bool {
    let digits = name.chars().filter(char::is_ascii_digit).count();
    let is_figures = (!has_letter(name) || digits > 5) && !name.starts_with(['=', '+', '-', '@']);
    is_figures
        || name.split(' ').count() > 9
        || name.len() > 200
        || name.contains(['{', '}', '[', ']'])
        || name.contains("\":")
}

/// Signs that no name has, left by saving in a wrong encoding.
pub(super) fn looks_garbled(name: &str) -> bool {
    name.contains(|c| "\u{fffd}?£¢¤¥‡†ˆ‰‚…•©³±¼§¨¡¯".contains(c))
}

/// Ítaca's table as it is pasted from a PDF, with only spaces between its columns.
pub(super) fn itaca(lines: &Rows) -> Option<Rows> {
    let is_header = |line: &String| {
        let words = Listed::plain_words(line);
        let has = |list| words.iter().any(|word| is_among(list, word));
        has("orde orden") && has("nia") && has("cognoms apellidos")
    };
    let start = lines.iter().position(|row| row.len() == 1 && is_header(&row[0]))?;
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let mut rows: Vec<(&str, Vec<&str>)> = Vec::new();
    for line in lines[start + 1..].iter().map(|row| &row[0]).filter(|line| !is_header(line)) {
        rows.push(match line.split(' ').collect::<Vec<_>>()[..] {
            [order, id, ref rest @ ..] if is_number(order) && is_number(id) => {
                let words = rest
                    .iter()
                    .skip(usize::from(rest.first().is_some_and(|word| is_among("S SI SÍ Sí Si N NO No R X *", word))));
                (id, words.copied().take_while(|word| !word.chars().any(char::is_lowercase)).collect())
            }
            // With no name, it shows in the preview as a row left out.
            _ => (line, Vec::new()),
        });
    }
    // A subject in capitals is what every row ends with.
    loop {
        let mut named = rows.iter().map(|(_, words)| words).filter(|words| !words.is_empty());
        let Some(last) = named.clone().nth(1).and_then(|words| words.last().copied()) else { break };
        if !named.all(|words| matches!(words[..], [.., before, word] if word == last && !before.ends_with(','))) {
            break;
        }
        rows.iter_mut().for_each(|(_, words)| _ = words.pop());
    }
    let header = vec!["NIA".to_owned(), "COGNOMS I NOM".to_owned()];
    Some([header].into_iter().chain(rows.into_iter().map(|(id, words)| vec![id.to_owned(), words.join(" ")])).collect())
}

//! The recipients of an email, as `Name <address>`.

use mail_parser::{HeaderValue, parsers::MessageStream};

use super::{cells, names};
use crate::{
    base::tidy,
    classroom::Listed,
    documents::spreadsheet::{Look, Sheet},
};

fn count(line: &str) -> usize {
    line.split('<')
        .skip(1)
        .filter(|rest| rest.split_once('>').is_some_and(|(address, _)| address.contains('@')))
        .count()
}

/// The text with angle brackets, where a line has several addresses as `Name (address)` or `Name [mailto:address]`.
pub(super) fn with_angle_brackets(text: &str) -> Option<String> {
    let angled = |word: &str| {
        let (address, rest) = word.strip_prefix(['(', '['])?.split_once([')', ']'])?;
        Some(format!("<{}>{rest}", cells::email(address)?))
    };
    let has_several = |line: &str| line.split(' ').filter_map(angled).nth(1).is_some();
    let rewritten = |line: &str| {
        line.split(' ').map(|word| angled(word).unwrap_or_else(|| word.to_owned())).collect::<Vec<_>>().join(" ")
    };
    text.lines().take(3).any(has_several).then(|| text.lines().map(rewritten).collect::<Vec<_>>().join("\n"))
}

/// Whether the lines are mainly such addresses, and not a table that has some.
pub(super) fn are_in<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let (mut addresses, mut others) = (0, 0);
    for line in lines.map(|line| line.trim_end_matches([',', ';', '.', '"', ' ', '\r'])).filter(|line| !line.is_empty())
    {
        match count(line) {
            0 => others += 1,
            1 if !line.ends_with('>') || line.contains(';') => others += 1,
            count => addresses += count,
        }
    }
    addresses > 0 && addresses >= others
}

/// A row of name and address for each. Other lines stay as they are.
pub(super) fn sheet(lines: &[(String, Look)]) -> Sheet {
    let (mut sheet, mut begun) = (Sheet::default(), String::new());
    for (line, look) in lines {
        let line = tidy(&format!("{} {line}", std::mem::take(&mut begun)));
        let field = line.split_once(':').map(|(field, _)| Listed::plain_words(field).concat());
        let is_sender = field.is_some_and(|field| ["de", "from", "remitent", "remitente"].contains(&field.as_str()));
        if is_sender || !line.contains('@') {
            sheet.push(vec![line], look.clone());
            continue;
        }
        // A long list is wrapped wherever there is a space, also inside a name.
        let (ended, rest) = line.rfind('>').map_or((line.as_str(), ""), |end| line.split_at(end + 1));
        let rest = rest.trim_start_matches([',', ';', '.', ' ']);
        let is_wrapped = !rest.contains('@') && count(&line) > 1;
        begun = if is_wrapped { rest.to_owned() } else { String::new() };
        for row in rows(if is_wrapped { ended } else { &line }) {
            sheet.push(row, Look { follows_gap: false, ..look.clone() });
        }
    }
    if !begun.is_empty() {
        sheet.push(vec![begun], Look::default());
    }
    sheet
}

/// Gives the addresses a column of their own, where a table has them in one cell with the names.
pub(super) fn part_cells(sheet: &mut Sheet) {
    let is_both = |cell: &str| cell.ends_with('>') && !cell.starts_with('<') && cells::email(cell).is_some();
    let has_both = |&column: &usize| {
        2 * (0..sheet.rows.len()).filter(|&row| is_both(sheet.cell(row, column))).count() > sheet.rows.len()
    };
    let Some(column) = (0..sheet.width()).find(has_both) else { return };
    let width = sheet.width();
    for row in sheet.rows.iter_mut().filter(|row| row.get(column).is_some_and(|cell| is_both(cell))) {
        if let Some([name, address]) = rows(&row[column]).pop().and_then(|parts| <[String; 2]>::try_from(parts).ok()) {
            row[column] = name;
            row.resize(width, String::new());
            row.push(address);
        }
    }
}

fn rows(line: &str) -> Vec<Vec<String>> {
    // Some programs part recipients by a space alone.
    let line = format!("{}\n", names::without_number(line).replace("> ", ">, "));
    let HeaderValue::Address(list) = MessageStream::new(line.as_bytes()).parse_address() else {
        return vec![vec![tidy(&line)]];
    };
    let mut rows: Vec<Vec<String>> = Vec::new();
    for recipient in list.iter() {
        let address = recipient.address().unwrap_or_default().trim_start_matches("mailto:");
        let mut name = tidy(recipient.name().unwrap_or_default().trim_matches('\''));
        if cells::email(&name).is_some() {
            name.clear();
        }
        // Outlook leaves the comma of `Puig, Laia` unquoted, so the family names come as a recipient of their own.
        let is_family = |row: &mut Vec<String>| {
            row[1].is_empty() && !name.is_empty() && !(names::has_given(&row[0]) && names::is_whole(&name))
        };
        if let Some(family) = rows.pop_if(is_family) {
            name = format!("{}, {name}", family[0]);
        }
        if cells::has_letter(&name) || !address.is_empty() {
            rows.push(vec![name, address.to_owned()]);
        }
    }
    rows
}

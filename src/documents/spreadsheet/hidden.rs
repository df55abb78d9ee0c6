//! The hidden rows of an xlsx, which calamine does not tell.

use std::collections::{HashMap, HashSet};

use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use super::{limits::Trouble, ods::attribute};

fn each_element(xml: &str, name: &str, mut visit: impl FnMut(&BytesStart)) -> Result<(), Trouble> {
    let mut reader = Reader::from_str(xml);
    loop {
        match reader.read_event().map_err(|_| Trouble::Damaged)? {
            Event::Start(element) | Event::Empty(element) if element.local_name().as_ref() == name => visit(&element),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// Row numbers from 0, by the name of their sheet. `part` gives a file of the archive.
pub(super) fn rows(mut part: impl FnMut(&str) -> Option<String>) -> Result<HashMap<String, HashSet<usize>>, Trouble> {
    let (mut names, mut paths) = (HashMap::new(), HashMap::new());
    each_element(&part("xl/workbook.xml").unwrap_or_default(), "sheet", |sheet| {
        names.extend(attribute(sheet, "id").zip(attribute(sheet, "name")));
    })?;
    each_element(&part("xl/_rels/workbook.xml.rels").unwrap_or_default(), "Relationship", |link| {
        paths.extend(attribute(link, "Target").zip(attribute(link, "Id").and_then(|id| names.remove(&id))));
    })?;
    let mut sheets = HashMap::new();
    for (path, name) in paths {
        let path = path.strip_prefix('/').map_or_else(|| format!("xl/{path}"), str::to_owned);
        let Some(xml) = part(&path).filter(|xml| xml.contains("hidden")) else { continue };
        let (mut hidden, mut number) = (HashSet::new(), 0_usize);
        each_element(&xml, "row", |row| {
            number = attribute(row, "r").and_then(|stated| stated.parse().ok()).unwrap_or(number.saturating_add(1));
            if attribute(row, "hidden").is_some_and(|hidden| hidden == "1" || hidden == "true") {
                hidden.insert(number.saturating_sub(1));
            }
        })?;
        sheets.insert(name, hidden);
    }
    Ok(sheets)
}

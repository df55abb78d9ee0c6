//! LibreOffice's format, read here and not by calamine, which writes out every repeated cell
//! before any limit applies and gives `123` for an ID that is shown as `00123`.

use std::collections::HashSet;

use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::{
    collector::Collector,
    limits::{MAX_COLUMNS, Trouble},
    sheet::Sheet,
};

pub(super) fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let found =
        element.attributes().with_checks(false).flatten().find(|each| each.key.local_name().as_ref() == name)?;
    Some(unescape(&found.value).ok()?.into_owned())
}

fn repeats(element: &BytesStart, name: &str) -> usize {
    attribute(element, name).map_or(1, |times| times.parse().unwrap_or(usize::MAX))
}

/// The visible sheets of a `content.xml`, with each cell as it is shown.
pub(super) fn sheets(content: &str) -> Result<Vec<Sheet>, Trouble> {
    let mut reader = Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let (mut sheets, mut collector) = (Vec::new(), Collector::default());
    let (mut style, mut hidden_styles) = (None, HashSet::new());
    let (mut name, mut text) = (String::new(), String::new());
    let (mut column, mut columns, mut rows) = (0_usize, 1, 1);
    loop {
        match reader.read_event().map_err(|_| Trouble::Damaged)? {
            Event::Start(element) => match element.local_name().as_ref() {
                "style" => style = attribute(&element, "name"),
                "table-properties" if attribute(&element, "display").is_some_and(|shown| shown == "false") => {
                    hidden_styles.extend(style.take());
                }
                "table" if !attribute(&element, "style-name").is_some_and(|style| hidden_styles.contains(&style)) => {
                    name = attribute(&element, "name").unwrap_or_default();
                }
                "table" | "annotation" | "frame" | "shapes" => {
                    reader.read_to_end(element.name()).map_err(|_| Trouble::Damaged)?;
                }
                "table-row" => {
                    (column, rows) = (0, repeats(&element, "number-rows-repeated"));
                    collector.is_hidden = attribute(&element, "visibility").is_some_and(|shown| shown != "visible");
                }
                "table-cell" | "covered-table-cell" => {
                    columns = repeats(&element, "number-columns-repeated");
                    let (top, spanned) = (collector.number, repeats(&element, "number-rows-spanned"));
                    collector.merge(top..=top.saturating_add(spanned.saturating_sub(1)), column);
                    text.clear();
                }
                "p" | "s" | "tab" | "line-break" => text.push(' '),
                _ => {}
            },
            Event::Text(part) => text += &part.xml10_content(),
            Event::CData(part) => text += &part.xml10_content(),
            Event::GeneralRef(entity) => {
                text += &unescape(&format!("&{};", entity.xml10_content())).map_err(|_| Trouble::Damaged)?;
            }
            Event::End(element) => match element.local_name().as_ref() {
                "table-cell" | "covered-table-cell" => {
                    let (end, text) = (column.saturating_add(columns).min(MAX_COLUMNS), text.trim());
                    if !text.is_empty() {
                        (column..end).try_for_each(|column| collector.set(column, text))?;
                    }
                    column = end;
                }
                "table-row" => collector.end_row(rows)?,
                "table" => sheets.push(collector.end_sheet(&name)?),
                "spreadsheet" => return Ok(sheets),
                _ => {}
            },
            Event::Eof => return Err(Trouble::Damaged),
            _ => {}
        }
    }
}

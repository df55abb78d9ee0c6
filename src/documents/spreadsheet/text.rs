//! Cells from text: CSV as any program writes it, or what the clipboard holds.

use super::{
    collector::Collector,
    limits::{LIMIT_MIB, MAX_ROWS, Trouble},
    sheet::{Rows, Sheet},
};

/// Enough to tell the separator by.
const SAMPLE_LINES: usize = 200;

/// What a first line such as `sep=;` names, and the text after it.
fn declared(text: &str) -> (Option<u8>, &str) {
    let text = text.trim_start_matches('\u{feff}');
    let (first, rest) = text.split_once(['\r', '\n']).unwrap_or((text, ""));
    match first.trim_matches([' ', '"']).as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator, padding @ ..]
            if separator.is_ascii() && !padding.iter().any(u8::is_ascii_alphanumeric) =>
        {
            (Some(*separator), rest)
        }
        _ => (None, text),
    }
}

const LINE_ENDS: [char; 5] = ['\r', '\n', '\u{2028}', '\u{b}', '\u{c}'];

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(LINE_ENDS).filter(|line| !line.trim().is_empty())
}

/// None when each line is one cell. Names hold commas, so a comma wins only where nothing else comes close.
pub(crate) fn separator(text: &str) -> Option<u8> {
    let (declared, text) = declared(text);
    let lines_with = |separator: u8| {
        let is_bare = |line: &&str| line.split('"').step_by(2).any(|bare| bare.as_bytes().contains(&separator));
        // A tab at either end of a typed line separates nothing.
        lines(text).take(SAMPLE_LINES).map(str::trim).filter(is_bare).count()
    };
    let counts = [b'\t', b';', b'|', b','].map(|separator| (separator, lines_with(separator)));
    let most = counts.iter().map(|&(_, count)| count).max().unwrap_or(0);
    declared.or(counts.into_iter().find(|&(_, count)| 2 * count > most).map(|(separator, _)| separator))
}

pub(crate) fn split(text: &str, separator: Option<u8>) -> Result<Rows, Trouble> {
    cells(text, separator).map(|sheet| sheet.rows)
}

/// The rows, and where the empty lines were.
pub(crate) fn cells(text: &str, separator: Option<u8>) -> Result<Sheet, Trouble> {
    if text.len() as u64 > (2 * LIMIT_MIB) << 20 {
        return Err(Trouble::TooBig);
    }
    let (text, mut collector) = (declared(text).1.replace("\r\n", "\n"), Collector::default());
    let separator = separator.unwrap_or(0x1f);
    let read = |collector: &mut Collector, text: &str, quoting: bool| {
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).delimiter(separator).quoting(quoting).buffer_capacity(256);
        for record in reader.from_reader(text.as_bytes()).records() {
            let record = record.map_err(|_| Trouble::Damaged)?;
            // The reader skips empty lines, and counts them into the next record.
            let first = record.position().and_then(|position| text.as_bytes().get(position.byte() as usize));
            collector.number += usize::from(matches!(first, Some(b'\r' | b'\n')));
            record.iter().enumerate().try_for_each(|(column, cell)| collector.set(column, unwrapped(cell)))?;
            collector.end_row(1)?;
        }
        Ok(())
    };
    // One stray quote would swallow the lines after it.
    if is_well_quoted(&text, separator) && !text.contains(&LINE_ENDS[2..]) {
        read(&mut collector, &text, true)?;
    } else {
        let is_filled = |line: &&str| {
            line.chars().any(|c| c != char::from(separator) && c != '"' && !c.is_whitespace() && !c.is_control())
        };
        if lines(&text).filter(is_filled).nth(2 * MAX_ROWS).is_some() {
            return Err(Trouble::TooManyRows);
        }
        for line in text.split(LINE_ENDS) {
            if is_filled(&line) {
                read(&mut collector, line, is_well_quoted(line, separator))?;
            } else {
                collector.number += 1;
            }
        }
    }
    collector.end_sheet("")
}

/// Takes off what keeps a cell as text in a spreadsheet, and the quotes that follow a separator and a space.
fn unwrapped(cell: &str) -> &str {
    let quoted = cell.strip_prefix("=\"").or_else(|| cell.strip_prefix(" \""));
    let guarded = || cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@', '0']));
    quoted.and_then(|rest| rest.trim_end().strip_suffix('"')).or_else(guarded).unwrap_or(cell)
}

/// Whether every cell that opens with a quote closes with one.
fn is_well_quoted(text: &str, separator: u8) -> bool {
    let ends_cell = |byte: u8| byte == separator || byte == b'\r' || byte == b'\n';
    let (mut bytes, mut starts_cell) = (text.bytes().peekable(), true);
    while let Some(byte) = bytes.next() {
        if starts_cell && byte == b'"' {
            loop {
                if !bytes.any(|byte| byte == b'"') {
                    return false;
                }
                if bytes.next_if_eq(&b'"').is_none() {
                    break;
                }
            }
            while bytes.next_if_eq(&b' ').is_some() {}
            if bytes.peek().is_some_and(|&byte| !ends_cell(byte)) {
                return false;
            }
        }
        starts_cell = ends_cell(byte);
    }
    true
}

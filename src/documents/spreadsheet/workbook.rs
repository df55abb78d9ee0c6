//! Excel's two formats, and the zip archive that xlsx and ods share.

use std::{
    collections::{HashMap, HashSet},
    io::{self, Cursor, Read},
};

use calamine::{Data, Dimensions, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx};
use zip::ZipArchive;

use super::{
    collector::Collector,
    hidden,
    limits::{Trouble, UNPACKED_LIMIT_MIB},
    ods,
    sheet::Sheet,
};

pub(super) fn zipped(bytes: &[u8]) -> Result<Vec<Sheet>, Trouble> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Trouble::Damaged)?;
    check_unpacked_size(&mut archive)?;
    let mut part = |name: &str| {
        let mut bytes = Vec::new();
        archive.by_name(name).ok()?.read_to_end(&mut bytes).ok()?;
        Some(String::from_utf8_lossy(&bytes).into_owned())
    };
    if part("META-INF/manifest.xml").is_some_and(|manifest| manifest.contains("encryption-data")) {
        return Err(Trouble::Password);
    }
    match (part("content.xml"), part("[Content_Types].xml")) {
        (Some(content), _) if content.contains(":spreadsheet") => ods::sheets(&content),
        (_, Some(types)) if types.contains("spreadsheetml") => {
            let hidden = hidden::rows(part)?;
            guarded(|| xlsx(bytes, &hidden))
        }
        _ => Err(Trouble::OtherKind),
    }
}

/// By unpacking, since the sizes that an archive states may be false.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Trouble> {
    let mut room = UNPACKED_LIMIT_MIB << 20;
    for index in 0..archive.len() {
        if archive.by_index_raw(index).is_ok_and(|part| part.encrypted()) {
            return Err(Trouble::Password);
        }
        let part = archive.by_index(index).map_err(|_| Trouble::Damaged)?;
        let size = match part.size() {
            stated if stated > room => stated,
            _ => io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|_| Trouble::Damaged)?,
        };
        room = room.checked_sub(size).ok_or(Trouble::TooBigUnpacked)?;
    }
    Ok(())
}

/// A damaged workbook must not take the app down, whatever the parser does with it.
fn guarded(read: impl FnOnce() -> Result<Vec<Sheet>, Trouble> + std::panic::UnwindSafe) -> Result<Vec<Sheet>, Trouble> {
    std::panic::catch_unwind(read).unwrap_or(Err(Trouble::Damaged))
}

fn visible(sheets: &[calamine::Sheet]) -> Vec<String> {
    let shown =
        sheets.iter().filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    shown.map(|sheet| sheet.name.clone()).collect()
}

/// Cell by cell, so that one stray value far down a sheet costs nothing.
fn xlsx(bytes: &[u8], hidden: &HashMap<String, HashSet<usize>>) -> Result<Vec<Sheet>, Trouble> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| Trouble::Damaged)?;
    let (mut sheets, mut collector) = (Vec::new(), Collector::default());
    for name in visible(workbook.sheets_metadata()) {
        merge(&mut collector, workbook.merge_cells_by_sheet_name(&name).map_err(|_| Trouble::Damaged)?);
        let hidden = hidden.get(&name);
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(|_| Trouble::Damaged)?;
        let mut last_row = None;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(|_| Trouble::Damaged)? {
            let (row, column) = cell.get_position();
            if last_row.replace(row) != Some(row) {
                collector.end_row(1)?;
                collector.number = row as usize;
                collector.is_hidden = hidden.is_some_and(|rows| rows.contains(&collector.number));
            }
            // An ID may be a number that the format `0000000` shows with leading zeros.
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let zeros = format.map(|format| &format.format_code).filter(|code| code.bytes().all(|byte| byte == b'0'));
            collector.set(column as usize, &shown(&cell.get_value().clone().into(), zeros.map_or(0, String::len)))?;
        }
        sheets.push(collector.end_sheet(&name)?);
    }
    Ok(sheets)
}

pub(super) fn xls(bytes: &[u8]) -> Result<Vec<Sheet>, Trouble> {
    // An xlsx with a password comes in the old format's container.
    let marker: Vec<u8> = "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes).collect();
    if bytes.windows(marker.len()).any(|window| window == marker) {
        return Err(Trouble::Password);
    }
    guarded(|| {
        let mut options = XlsOptions::default();
        options.max_cells = 2_000_000;
        let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
            XlsError::Password => Trouble::Password,
            XlsError::CellLimitExceeded { .. } => Trouble::TooBigUnpacked,
            _ => Trouble::Damaged,
        })?;
        let (mut sheets, mut collector) = (Vec::new(), Collector::default());
        for name in visible(workbook.sheets_metadata()) {
            merge(&mut collector, workbook.merge_cells_by_sheet_name(&name).map_err(|_| Trouble::Damaged)?);
            let range = workbook.worksheet_range(&name).map_err(|_| Trouble::Damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            collector.number = top as usize;
            for row in range.rows() {
                row.iter()
                    .zip(left as usize..)
                    .try_for_each(|(cell, column)| collector.set(column, &shown(cell, 0)))?;
                collector.end_row(1)?;
            }
            sheets.push(collector.end_sheet(&name)?);
        }
        Ok(sheets)
    })
}

fn merge(collector: &mut Collector, regions: Vec<Dimensions>) {
    for Dimensions { start, end } in regions {
        collector.merge(start.0 as usize..=end.0 as usize, start.1 as usize);
    }
}

fn shown(cell: &Data, digits: usize) -> String {
    match cell {
        Data::Float(_) | Data::Int(_) => format!("{:0>1$}", cell.to_string(), digits.min(40)),
        // As its serial number, a date would pass for an ID.
        Data::DateTime(moment) => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        Data::Error(_) => String::new(),
        _ => cell.to_string(),
    }
}

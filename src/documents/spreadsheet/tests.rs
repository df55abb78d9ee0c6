use std::io::{Cursor, Write};

use rust_xlsxwriter::{Format, Workbook};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::*;

fn zipped(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        archive.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!("<o:spreadsheet><t:table t:name='A'>{rows}</t:table></o:spreadsheet>");
    zipped(&[("content.xml", content.as_bytes())])
}

fn rows_of(bytes: &[u8]) -> Result<Rows, Trouble> {
    match from_bytes(bytes)? {
        Source::Text(text) => split(&text, separator(&text)),
        Source::Workbook(mut sheets) => Ok(sheets.remove(0).rows),
    }
}

#[test]
fn cells_are_split_by_whatever_separates_them() {
    for text in [
        "a;b, c\r\n;\r\nd;e;;\r\n",
        "\u{feff}a\tb, c\n\nd\te\t",
        "a,\"b,\nc\"\rd,e",
        "sep=|\na|b, c\n=\"d\"|e",
        "\"a\";\"b, c\" \n d ; \"e\"",
    ] {
        assert_eq!(rows_of(text.as_bytes()).unwrap(), [["a", "b, c"], ["d", "e"]], "{text:?}");
    }
}

#[test]
fn a_stray_quote_swallows_nothing() {
    assert_eq!(rows_of(b"\"Pep Roca\nAnna\n\"Txell\" Pou").unwrap(), [["\"Pep Roca"], ["Anna"], ["\"Txell\" Pou"]]);
}

#[test]
fn an_xlsx_keeps_shown_zeros_and_may_be_sparse() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet();
    let sheet = workbook.add_worksheet();
    sheet.write_with_format(3, 0, 123, &Format::new().set_num_format("00000")).unwrap().write(3, 1, 45.0).unwrap();
    sheet.write(1_048_575, 0, "Ot").unwrap().write(1_048_575, 16_383, "x").unwrap();
    assert_eq!(rows_of(&workbook.save_to_buffer().unwrap()).unwrap(), [vec!["00123", "45"], vec!["Ot"]]);
}

#[test]
fn an_ods_may_repeat_empty_cells_without_end_but_not_full_ones() {
    let row = |times: u32, cell: &str| {
        format!(
            "<t:table-row t:number-rows-repeated='{times}'><t:table-cell>{cell}</t:table-cell>\
             <t:table-cell t:number-columns-repeated='16383'/></t:table-row>"
        )
    };
    let cell = "<o:annotation><x:p>note</x:p></o:annotation><x:p>D&apos;Or<x:s/>Pau</x:p>";
    assert_eq!(rows_of(&ods(&(row(1_000_000, "") + &row(2, cell)))).unwrap(), [["D'Or Pau"]; 2]);
    assert_eq!(rows_of(&ods(&row(1_000_000, cell))), Err(Trouble::TooManyRows));
}

fn sheet_of(bytes: &[u8]) -> Sheet {
    let Ok(Source::Workbook(mut sheets)) = from_bytes(bytes) else { panic!("not a workbook") };
    sheets.remove(0)
}

#[test]
fn merged_cells_are_filled_downwards_and_hidden_rows_are_told() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name("A & B").unwrap();
    sheet.merge_range(1, 0, 4, 0, "1A", &Format::new()).unwrap().set_row_hidden(2).unwrap();
    sheet.write(1, 1, "Ot").unwrap().write(2, 1, "Pau").unwrap().write(4, 1, "Zoe").unwrap();
    let cell = |text: &str| format!("<t:table-cell><x:p>{text}</x:p></t:table-cell>");
    let libre = format!(
        "<t:table-row><t:table-cell t:number-rows-spanned='4'><x:p>1A</x:p></t:table-cell>{}</t:table-row>\
         <t:table-row t:visibility='filter'><t:covered-table-cell/>{}</t:table-row><t:table-row/>\
         <t:table-row><t:covered-table-cell/>{}</t:table-row>",
        cell("Ot"),
        cell("Pau"),
        cell("Zoe"),
    );
    for bytes in [workbook.save_to_buffer().unwrap(), ods(&libre)] {
        let sheet = sheet_of(&bytes);
        assert_eq!(sheet.rows, [["1A", "Ot"], ["1A", "Pau"], ["1A", "Zoe"]]);
        let looks: Vec<_> =
            sheet.looks.into_iter().map(|look| (look.is_hidden, look.follows_gap, look.merged)).collect();
        assert_eq!(looks, [(false, false, vec![]), (true, false, vec![0]), (false, true, vec![0])]);
    }
}

#[test]
fn a_date_is_not_its_serial_number() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write_with_format(0, 0, 41_334, &Format::new().set_num_format("dd/mm/yyyy")).unwrap();
    assert_eq!(rows_of(&workbook.save_to_buffer().unwrap()).unwrap(), [["2013-03-01"]]);
}

#[test]
fn empty_lines_are_remembered_as_gaps() {
    for text in ["a\nb\n\nc", "a\r\nb\r\n\r\nc", "a\rb\r;\rc", "\"a\nb\n \nc"] {
        let gaps: Vec<bool> = cells(text, Some(b';')).unwrap().looks.iter().map(|look| look.follows_gap).collect();
        assert_eq!(gaps, [false, false, true], "{text:?}");
    }
}

#[test]
fn each_bad_file_is_refused_for_its_own_cause() {
    let locked: Vec<u8> = "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cases = [
        ("x\n".repeat(6_000).into_bytes(), Trouble::TooManyRows),
        (zipped(&[("content.xml", &vec![b' '; 51 << 20])]), Trouble::TooBigUnpacked),
        (zipped(&[("META-INF/manifest.xml", b"<manifest:encryption-data>")]), Trouble::Password),
        ([&[0xd0, 0xcf, 0x11, 0xe0], locked.as_slice()].concat(), Trouble::Password),
        (zipped(&[("word/document.xml", b"")]), Trouble::OtherKind),
        (ods("")[..40].to_vec(), Trouble::Damaged),
        (vec![b'a'; 1 << 20], Trouble::LongCell),
        ("Nom\nOt".encode_utf16().flat_map(u16::to_le_bytes).collect(), Trouble::OtherKind),
        (b"%PDF-1.7".to_vec(), Trouble::Pdf),
        (b"\n<HTML><table>".to_vec(), Trouble::WebPage),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".to_vec(), Trouble::OtherKind),
    ];
    for (bytes, trouble) in cases {
        assert_eq!(rows_of(&bytes), Err(trouble));
    }
}

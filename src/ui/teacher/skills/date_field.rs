//! A date, typed as day, month and year.

use chrono::NaiveDate;

pub(super) fn written(date: NaiveDate) -> String {
    date.format("%-d/%-m/%Y").to_string()
}

/// The year may have two digits or four.
pub(super) fn read(text: &str) -> Option<NaiveDate> {
    let text = text.trim().replace(['-', '.', ' '], "/");
    let form = match text.split('/').map(str::len).collect::<Vec<_>>()[..] {
        [4, _, _] => "%Y/%m/%d",
        [_, _, 2] => "%d/%m/%y",
        [_, _, 4] => "%d/%m/%Y",
        _ => return None,
    };
    NaiveDate::parse_from_str(&text, form).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_read_as_teachers_write_them() {
        let day = NaiveDate::from_ymd_opt(2027, 1, 7).unwrap();
        for text in [&written(day), "07/01/27", " 7-1-2027 ", "7.1.27", "2027-01-07"] {
            assert_eq!(read(text), Some(day), "{text}");
        }
        for text in ["", "7/1", "31/2/2027", "7/1/202", "gener"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}

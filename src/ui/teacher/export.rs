//! Choosing an export, and seeing it before it is saved.

use std::sync::Arc;

use egui::{Rect, ScrollArea, Ui, vec2};

use super::shared::{Records, WIDTH};
use crate::{
    base::{Id, Lang},
    documents::export::{By, Export, Format, Grid},
    figure::{Type, palette},
    i18n::t,
    ui::{
        Cx, Memo, Screen,
        common::words,
        paint,
        route::Period,
        theme::{M, S, SMALL, rgb},
        widgets::{self, Button, Icon, Tone},
    },
};

const PREVIEW_ROWS: usize = 60;
const ROW: f32 = 28.0;

struct ExportScreen {
    class: Id,
    period: Period,
    format: Format,
    by: By,
    preview: Memo<(Records, Format, By, Lang), Preview>,
}

struct Preview {
    export: Arc<Export>,
    rows: usize,
    /// How many tables have no result.
    missing: usize,
    /// The header and the first rows, by column, each with its width.
    columns: Vec<(f32, Vec<String>)>,
}

pub(super) fn screen(class: Id, period: Period) -> Box<dyn Screen> {
    Box::new(ExportScreen { class, period, format: Format::Excel, by: By::Pupil, preview: Memo::default() })
}

impl Preview {
    fn new(export: Export) -> Self {
        let Grid { headers, rows } = export.grid();
        let has_commas = export.format == Format::Excel || (export.format == Format::Xlsx && export.lang != Lang::En);
        let column = |(at, header): (usize, String)| {
            let cells = rows.iter().take(PREVIEW_ROWS).map(|row| row[at].shown(has_commas));
            let texts: Vec<String> = [header].into_iter().chain(cells).collect();
            (texts.iter().map(|text| Type::bold(SMALL).width(text)).fold(0.0, f32::max).min(300.0) + 20.0, texts)
        };
        let rounds = export.lessons.iter().flat_map(|lesson| &lesson.rounds);
        Self {
            missing: rounds.map(|round| round.tables.len() - round.results_entered()).sum(),
            columns: headers.into_iter().enumerate().map(column).collect(),
            rows: rows.len(),
            export: Arc::new(export),
        }
    }

    fn show(&self, ui: &mut Ui, lang: Lang) {
        let (width, rows) = (self.columns.iter().map(|(width, _)| width).sum::<f32>(), self.rows.min(PREVIEW_ROWS) + 1);
        let (id, whole) = ui.allocate_space(vec2(width.max(ui.available_width()), rows as f32 * ROW));
        widgets::describe(ui, id, whole, &t!(lang, "export-preview", rows = self.rows));
        for row in 0..rows {
            let line = Rect::from_min_size(whole.min + vec2(0.0, row as f32 * ROW), vec2(whole.width(), ROW));
            if !ui.is_rect_visible(line) {
                continue;
            }
            let (ground, style) = match row {
                0 => (palette::PRIMARY, Type::bold(SMALL).coloured(palette::WHITE)),
                _ => (if row % 2 == 0 { palette::TABLE } else { palette::PAPER }, Type::regular(SMALL)),
            };
            ui.painter().rect_filled(line, 6.0, rgb(ground));
            let mut left = line.min.x;
            for (width, texts) in &self.columns {
                paint::caption(
                    ui.painter(),
                    line.with_min_x(left + S).with_max_x(left + width - S),
                    &texts[row],
                    style,
                );
                left += width;
            }
        }
    }
}

impl ExportScreen {
    fn form(&mut self, ui: &mut Ui, lang: Lang) {
        let formats = [
            (Format::Excel, t!(lang, "format-excel"), t!(lang, "format-excel-text")),
            (Format::Xlsx, t!(lang, "format-xlsx"), t!(lang, "format-xlsx-text")),
            (Format::Moodle, t!(lang, "format-moodle"), t!(lang, "format-moodle-text")),
            (Format::Plain, t!(lang, "format-plain"), t!(lang, "format-plain-text")),
        ];
        widgets::choice(ui, &mut self.format, formats.iter().map(|(format, name, _)| (*format, name.clone())));
        formats.iter().filter(|(format, ..)| *format == self.format).for_each(|(.., text)| _ = widgets::note(ui, text));
    }
}

impl Screen for ExportScreen {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "export-title")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (Some(class), lang) = (cx.session.class(self.class), cx.lang) else { return cx.back() };
        let is_saved = widgets::footer(ui, WIDTH, |ui| {
            let is_saved = Button::primary(t!(lang, "export-save")).icon(Icon::Export).large().clicked(ui);
            if Button::plain(t!(lang, "cancel")).clicked(ui) {
                cx.back();
            }
            is_saved
        });
        let bottom = ui.available_rect_before_wrap().max.y;
        widgets::page(ui, WIDTH, |ui| {
            widgets::panel(ui, |ui| {
                self.form(ui, lang);
                ui.horizontal_wrapped(|ui| {
                    let ways = [(By::Pupil, t!(lang, "export-by-pupil")), (By::Round, t!(lang, "export-by-round"))];
                    for (by, name) in ways.into_iter().filter(|_| self.format != Format::Moodle) {
                        if Button::plain(name).selected(self.by == by).clicked(ui) {
                            self.by = by;
                        }
                    }
                    self.period.choose(ui, cx, &class);
                });
            });
            let key = (Records::of(cx.session, &class, self.period.span()), self.format, self.by, lang);
            let preview = self.preview.get(key, |key| {
                let (Records { class, lessons }, format, by, lang) = key.clone();
                Preview::new(Export { class, lessons, format, by, lang })
            });
            let unmatched = words::some_names(preview.export.unmatched().into_iter().map(|pupil| pupil.name.as_str()));
            if !unmatched.is_empty() {
                widgets::notice(ui, Tone::Warning, &t!(lang, "export-unmatched", names = unmatched));
            }
            if preview.missing > 0 {
                widgets::notice(ui, Tone::Warning, &t!(lang, "export-missing", tables = preview.missing));
            }
            widgets::label(ui, &t!(lang, "export-preview", rows = preview.rows));
            let height = (bottom - ui.cursor().min.y - 4.5 * M).clamp(180.0, 520.0);
            let area = ScrollArea::both().max_height(height).min_scrolled_height(height);
            widgets::panel(ui, |ui| area.show(ui, |ui| preview.show(ui, lang)));
            if is_saved {
                let (export, name) = (preview.export.clone(), format!("{} {}", class.name, cx.session.today()));
                cx.save_file(&name, self.format.extension(), move || export.bytes());
            }
        });
    }
}

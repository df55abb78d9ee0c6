//! Choosing an export, and seeing it before it is saved.

use std::sync::Arc;

use egui::{Rect, ScrollArea, Ui, vec2};

use super::{
    shared::{Records, WIDTH},
    skills::names::choose_order,
};
use crate::{
    base::{Id, Lang},
    classroom::{Class, Pupil, Span},
    documents::export::{By, Export, Format, Key, Matching, Sheet},
    figure::{Type, palette},
    i18n::{skills, t},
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
    /// The teacher's own choice for Moodle.
    key: Option<Key>,
    preview: Memo<Choices, Preview>,
}

/// All that a preview depends on.
#[derive(PartialEq)]
struct Choices {
    records: Records,
    span: Span,
    format: Format,
    by: By,
    key: Option<Key>,
    lang: Lang,
}

struct Preview {
    export: Arc<Export>,
    rows: usize,
    /// What Moodle is to match on.
    key: Option<Key>,
    warnings: Vec<String>,
    /// The header and the first rows, by column, each with its width.
    columns: Vec<(f32, Vec<String>)>,
}

pub(super) fn screen(class: Id, period: Period) -> Box<dyn Screen> {
    Box::new(ExportScreen { class, period, format: Format::Excel, by: By::Pupil, key: None, preview: Memo::default() })
}

/// A sentence for each reason why Moodle cannot match some pupils.
fn left_out(lang: Lang, matching: &Matching) -> Vec<String> {
    let names = |pupils: &[&Pupil]| words::some_names(pupils.iter().map(|pupil| pupil.name.as_str()));
    let (lacking, sharing) = (names(&matching.lacking), names(&matching.sharing));
    let sentences = match matching.key {
        Key::Email => {
            [t!(lang, "moodle-lacking-email", names = &lacking), t!(lang, "moodle-sharing-email", names = &sharing)]
        }
        Key::Id => [t!(lang, "moodle-lacking-id", names = &lacking), t!(lang, "moodle-sharing-id", names = &sharing)],
    };
    [lacking, sharing].iter().zip(sentences).filter(|(names, _)| !names.is_empty()).map(|(_, text)| text).collect()
}

/// Moodle's form starts on choices that are wrong for this file.
fn moodle_steps(ui: &mut Ui, lang: Lang, key: Key) {
    let matching = match key {
        Key::Email => t!(lang, "moodle-step-email"),
        Key::Id => t!(lang, "moodle-step-id"),
    };
    widgets::panel(ui, |ui| {
        ui.spacing_mut().item_spacing.y = S / 2.0;
        widgets::label(ui, &t!(lang, "moodle-steps"));
        for (number, step) in (1..).zip([t!(lang, "moodle-step-items"), matching, t!(lang, "moodle-step-columns")]) {
            widgets::note(ui, &format!("{number}. {step}"));
        }
    });
}

impl Preview {
    fn new(export: Export) -> Self {
        let Sheet { headers, len, rows } = export.sheet();
        let rows: Vec<_> = rows.take(PREVIEW_ROWS).collect();
        let has_commas = export.format == Format::Excel || (export.format == Format::Xlsx && export.lang != Lang::En);
        let column = |(at, header): (usize, String)| {
            let cells = rows.iter().map(|row| row[at].shown(has_commas));
            let texts: Vec<String> = [header].into_iter().chain(cells).collect();
            (texts.iter().map(|text| Type::bold(SMALL).width(text)).fold(0.0, f32::max).min(300.0) + 20.0, texts)
        };
        let rounds = export.lessons.iter().flat_map(|lesson| &lesson.rounds);
        let missing: usize = rounds.map(|round| round.tables.len() - round.results_entered()).sum();
        let matching = export.matching();
        let mut warnings = matching.as_ref().map_or_else(Vec::new, |matching| left_out(export.lang, matching));
        if missing > 0 {
            warnings.push(t!(export.lang, "export-missing", tables = missing));
        }
        Self {
            key: matching.map(|matching| matching.key),
            warnings,
            columns: headers.into_iter().enumerate().map(column).collect(),
            rows: len,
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
        if let Some((.., text)) = formats.iter().find(|(format, ..)| *format == self.format) {
            widgets::note(ui, text);
        }
    }

    /// The key for Moodle, or else the layout.
    fn choose_rows(&mut self, ui: &mut Ui, lang: Lang, key_in_use: Option<Key>) {
        if self.format == Format::Moodle {
            for (key, name) in [(Key::Email, t!(lang, "moodle-by-email")), (Key::Id, t!(lang, "moodle-by-id"))] {
                if Button::plain(name).selected(key_in_use == Some(key)).clicked(ui) {
                    self.key = Some(key);
                }
            }
        } else {
            for (by, name) in [(By::Pupil, t!(lang, "export-by-pupil")), (By::Round, t!(lang, "export-by-round"))] {
                if Button::plain(name).selected(self.by == by).clicked(ui) {
                    self.by = by;
                }
            }
        }
    }

    fn preview(&mut self, cx: &Cx, class: &Arc<Class>) -> &Preview {
        let (format, by, key, span) = (self.format, self.by, self.key, self.period.span(cx.session, class));
        let records = Records::of(cx.session, class, span.with_year_so_far());
        self.preview.get(Choices { records, span, format, by, key, lang: cx.lang }, |_| {
            Preview::new(Export {
                by,
                key,
                order: class.name_order,
                ..cx.session.export(class.clone(), span, format, cx.lang)
            })
        })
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
                    let key_in_use = self.preview(cx, &class).key;
                    self.choose_rows(ui, lang, key_in_use);
                    self.period.choose(ui, cx, &class);
                    choose_order(ui, cx, &class);
                });
            });
            let preview = self.preview(cx, &class);
            for warning in &preview.warnings {
                widgets::notice(ui, Tone::Warning, warning);
            }
            if let Some(key) = preview.key {
                moodle_steps(ui, lang, key);
            }
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().interact_size.y = 0.0;
                widgets::label(ui, &t!(lang, "export-preview", rows = preview.rows));
                if preview.export.by == By::Pupil || preview.key.is_some() {
                    widgets::note(ui, &t!(lang, "export-marks-last", term = skills::term(preview.export.term)));
                }
            });
            let height = (bottom - ui.cursor().min.y - 4.5 * M).clamp(180.0, 520.0);
            let area = ScrollArea::both().max_height(height).min_scrolled_height(height);
            widgets::panel(ui, |ui| area.show(ui, |ui| preview.show(ui, lang)));
            if is_saved {
                let (export, name) = (preview.export.clone(), format!("{} {}", class.name, cx.session.today()));
                cx.save_with(&name, export.format.extension(), move |path| export.save(path));
            }
        });
    }
}

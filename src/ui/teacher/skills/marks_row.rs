//! One pupil's row among the marks: the suggestion, the teacher's mark and the comment.

use egui::{Rect, TextEdit, Ui, vec2};

use super::family;
use crate::{
    base::{Id, Lang},
    classroom::{
        Class, NameOrder, Pupil,
        skills::{Mark, Scale, Term, TermMark},
    },
    figure::{Type, Weight, palette},
    i18n::{msg, skills, t},
    ui::{
        Cx, paint,
        theme::{BODY, S, SMALL, TARGET, font, rgb},
        widgets::{self, Button, Icon, parts},
    },
};

/// What is being typed, on the scale of 0 to 10.
#[derive(Default)]
pub(super) struct MarkFields {
    draft: Option<Draft>,
    /// Whose field Enter has led to.
    wanted: Option<Id>,
}

struct Draft {
    pupil: Id,
    text: String,
    /// The mark that stays if the text turns out not to be one.
    before: Option<Mark>,
}

pub(super) struct Row<'a> {
    pub(super) class: &'a Class,
    pub(super) term: Term,
    pub(super) pupil: &'a Pupil,
    pub(super) mark: &'a TermMark,
    pub(super) next: Option<Id>,
}

/// The name, the suggestion, the mark, the comment and the family's sheet.
fn columns(row: Rect, scale: Scale) -> [Rect; 5] {
    let mark = (scale.bands().len() as f32 * (TARGET + 2.0)).max(90.0) + S;
    let (suggestion, sheet) = (150.0, TARGET + S);
    let free = (row.width() - mark - suggestion - sheet).max(0.0);
    parts::split(row, [0.46 * free, suggestion, mark, 0.54 * free, sheet])
}

pub(super) fn header(ui: &Ui, lang: Lang, row: Rect, scale: Scale) {
    let titles =
        [t!(lang, "column-name"), t!(lang, "column-suggested"), t!(lang, "column-mark"), t!(lang, "column-comment")];
    for (room, title) in columns(row, scale).into_iter().zip(titles) {
        paint::caption(ui.painter(), room.shrink2(vec2(S, 0.0)), &title, Type::bold(SMALL).coloured(palette::MUTED));
    }
}

impl Row<'_> {
    /// True when the comment is to be written.
    pub(super) fn show(&self, ui: &mut Ui, cx: &mut Cx, rect: Rect, fields: &mut MarkFields) -> bool {
        let (lang, scale, name) = (cx.lang, self.class.markbook.grading.scale, &self.pupil.name);
        parts::plate(ui.painter(), rect, palette::PAPER, palette::LINE);
        let [who, suggestion, mark, comment, sheet] = columns(rect.shrink2(vec2(0.0, 2.0)), scale);
        paint::caption(
            ui.painter(),
            who.shrink2(vec2(S, 0.0)),
            &self.pupil.listed_name(NameOrder::Family),
            Type::bold(BODY),
        );
        self.suggestion(ui, lang, suggestion.shrink2(vec2(S, 0.0)));
        widgets::region(ui, ("mark", self.pupil.id, self.term), mark, |ui| match scale {
            Scale::Ten => self.number_field(ui, cx, fields),
            Scale::Spain | Scale::Catalonia => self.band_buttons(ui, cx, scale),
        });
        let label = format!("{}: {name}", t!(lang, "column-comment"));
        let is_pressed = widgets::region(ui, "comment", comment, |ui| {
            let pressable = widgets::pressable(ui, comment.size(), &label, |ui, response| {
                if response.hovered() {
                    ui.painter().rect_filled(comment, S, rgb(palette::PRIMARY_SOFT));
                }
                Icon::Pencil.paint(ui.painter(), comment.left_center() + vec2(18.0, 0.0), 18.0, palette::MUTED);
                let (room, style) = (comment.with_min_x(comment.min.x + 36.0), Type::regular(SMALL));
                let lines = style.wrap(&self.mark.comment, room.width() - 16.0);
                let start = lines.iter().take(2).cloned().collect::<Vec<_>>().join("\n");
                paint::caption(ui.painter(), room, &(start + if lines.len() > 2 { "…" } else { "" }), style);
            });
            pressable.clicked()
        });
        widgets::region(ui, "sheet", sheet, |ui| {
            if Button::quiet(format!("{}: {name}", t!(lang, "family-sheet"))).only(Icon::Printer).clicked(ui) {
                family::preview(cx, self.class, self.term, &[self.pupil]);
            }
        });
        is_pressed
    }

    fn suggestion(&self, ui: &Ui, lang: Lang, room: Rect) {
        let (TermMark { checks, mean, suggested, own, .. }, scale) = (self.mark, self.class.markbook.grading.scale);
        let checks = t!(lang, "marks-checks", count = *checks);
        let above = match (suggested, mean) {
            (Some(Mark::Band(band)), Some(mean)) => format!("{band} ({})", skills::mark(lang, Mark::Tenths(*mean))),
            (Some(mark), _) => skills::mark(lang, *mark),
            (None, _) => "–".to_owned(),
        };
        let below = match own {
            Some(own) if !scale.has(*own) => t!(lang, "marks-given-as", mark = own.to_string()),
            _ => checks,
        };
        parts::two_lines(ui.painter(), room, &above, &below);
        widgets::describe(ui, "suggestion", room, &format!("{}: {above}, {below}", self.pupil.name));
    }

    fn set(&self, cx: &mut Cx, mark: Option<Mark>) {
        cx.session.set_mark(self.class.id, self.pupil.id, self.term, mark);
    }

    /// The suggestion is outlined until the teacher chooses. Pressing the choice again takes it back.
    fn band_buttons(&self, ui: &mut Ui, cx: &mut Cx, scale: Scale) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for mark in scale.bands().iter().map(|&band| Mark::Band(band)) {
                let (text, is_own) = (mark.to_string(), self.mark.own == Some(mark));
                let button = if self.mark.mark() == Some(mark) { Button::plain(&text) } else { Button::quiet(&text) };
                if button.named(format!("{text}: {}", self.pupil.name)).selected(is_own).width(TARGET).clicked(ui) {
                    self.set(cx, (!is_own).then_some(mark));
                }
            }
        });
    }

    /// Each key is saved, so that leaving the screen loses nothing. An empty field shows the suggestion.
    fn number_field(&self, ui: &mut Ui, cx: &mut Cx, fields: &mut MarkFields) {
        let (lang, pupil) = (cx.lang, self.pupil.id);
        let written = |mark: Option<Mark>| mark.map(|mark| skills::mark(lang, mark)).unwrap_or_default();
        let read = |text: &str| match text.trim() {
            "" => Some(None),
            text => Mark::read(text).filter(|&mark| Scale::Ten.has(mark)).map(Some),
        };
        let draft = fields.draft.as_ref().filter(|draft| draft.pupil == pupil);
        let (mut text, before) =
            draft.map_or((written(self.mark.own), self.mark.own), |it| (it.text.clone(), it.before));
        let ink = rgb(if read(&text).is_some() { palette::INK } else { palette::DANGER });
        let field =
            TextEdit::singleline(&mut text).char_limit(6).text_color(ink).hint_text(written(self.mark.suggested));
        let field = if self.mark.own.is_some() {
            field.background_color(rgb(palette::PRIMARY_SOFT)).font(font(BODY, Weight::Bold))
        } else {
            field
        };
        let label = format!("{}: {}", t!(lang, "column-mark"), self.pupil.name);
        let response = widgets::bare_field(ui, &label, field.desired_width(f32::INFINITY));
        if fields.wanted == Some(pupil) {
            fields.wanted = None;
            response.request_focus();
            // What is typed next replaces the mark.
            let mut state = TextEdit::load_state(ui.ctx(), response.id).unwrap_or_default();
            let whole = [0, text.chars().count()].map(egui::text::CCursor::new);
            state.cursor.set_char_range(Some(egui::text::CCursorRange::two(whole[0], whole[1])));
            state.store(ui.ctx(), response.id);
            response.scroll_to_me(None);
        }
        let is_drafted = response.changed() || draft.is_some();
        if response.changed() {
            self.set(cx, read(&text).unwrap_or(before));
            fields.draft = Some(Draft { pupil, text: text.clone(), before });
        }
        if is_drafted && !response.has_focus() {
            fields.draft = None;
            if read(&text).is_none() {
                // Unlike a problem, a toast is kept out of the class view.
                return cx.toast(msg!("marks-unreadable", text = text, name = &self.pupil.name));
            }
        }
        if widgets::entered(&response) {
            fields.wanted = self.next;
        }
    }
}

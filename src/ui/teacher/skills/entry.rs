//! Typing a check's results: the numbers of the wrong answers, or one key for all right.
//! The whole list holds the focus and has its own cursor, so that no key is lost however fast they come.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use egui::{Event, EventFilter, Key, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use crate::{
    base::{Id, Lang},
    classroom::{
        NameOrder, Pupil,
        skills::{Check, Marked, Skill},
    },
    figure::{Type, palette},
    i18n::{msg, t},
    ui::{
        Cx, paint,
        theme::{BODY, RADIUS, S, TARGET, stroke},
        widgets::{self, Button, Icon, Tone, parts},
    },
};

type Right = [bool; 5];

#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    /// A question, from 0.
    Wrong(usize),
    AllRight,
    Enter,
    Down,
    Up,
    Erase,
}

#[derive(Default)]
pub(super) struct Entry {
    /// At first, the first pupil with no result.
    cursor: Option<usize>,
    /// The next number joins those just typed, and does not replace the result.
    is_typing: bool,
    has_moved: bool,
    /// The last key fell on a result that came from a device.
    is_refused: bool,
    /// The new result that is being put together in this row. Adding to it replaces nothing.
    begun: Option<Marked>,
    /// What the toast's Undo puts back. The toast owns it, so a run of slips is undone at once while it shows.
    replaced: Weak<RefCell<Vec<Marked>>>,
}

fn strokes(event: &Event) -> Vec<Stroke> {
    let of_char = |c: char| match c {
        '1'..='5' => Some(Stroke::Wrong(usize::from(c as u8 - b'1'))),
        '0' | '+' => Some(Stroke::AllRight),
        '-' => Some(Stroke::Down),
        _ => None,
    };
    match event {
        Event::Text(text) => text.chars().filter_map(of_char).collect(),
        Event::Key { key, pressed: true, modifiers, .. } if !modifiers.alt => match key {
            Key::Enter => vec![Stroke::Enter],
            Key::ArrowDown => vec![Stroke::Down],
            Key::ArrowUp => vec![Stroke::Up],
            Key::Backspace | Key::Delete => vec![Stroke::Erase],
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

fn toggled(right: Option<Right>, question: usize) -> Right {
    let mut right = right.unwrap_or([true; 5]);
    right[question] ^= true;
    right
}

fn result_of(cx: &Cx, (class, check): (Id, Id), pupil: Id) -> Option<Marked> {
    cx.session.class(class)?.markbook.check(check)?.result(pupil).cloned()
}

impl Entry {
    pub(super) fn pupil<'a>(&self, pupils: &[&'a Pupil]) -> Option<&'a Pupil> {
        pupils.get(self.cursor?.min(pupils.len().checked_sub(1)?)).copied()
    }

    fn go_to(&mut self, cursor: usize) {
        *self = Self { cursor: Some(cursor), has_moved: true, replaced: self.replaced.clone(), ..Self::default() };
    }

    /// Every change to a result comes through here, and one that replaces another is announced with an undo.
    fn enter(&mut self, cx: &mut Cx, (class, check): (Id, Id), pupil: &Pupil, right: Option<Right>) {
        let before = result_of(cx, (class, check), pupil.id);
        cx.session.enter_check(class, check, pupil.id, right);
        if before.is_none() || (before == self.begun && right.is_some()) {
            self.begun = result_of(cx, (class, check), pupil.id);
        } else if let Some(before) = before
            && Some(before.right) != right
        {
            let replaced = self.replaced.upgrade().unwrap_or_default();
            self.replaced = Rc::downgrade(&replaced);
            if replaced.borrow().iter().all(|marked| marked.pupil != pupil.id) {
                replaced.borrow_mut().push(before);
            }
            let message = match (replaced.borrow().len(), right) {
                (1, Some(_)) => msg!("check-result-changed", name = &pupil.name),
                (1, None) => msg!("check-result-erased", name = &pupil.name),
                (count, _) => msg!("check-results-changed", count = count),
            };
            cx.toast_with_undo(message, move |cx| {
                for marked in replaced.take() {
                    cx.session.bring_back_result(class, check, marked);
                }
            });
        }
    }

    /// The cursor may go one past the last pupil, so that a key too many changes nobody's result.
    fn strike(&mut self, cx: &mut Cx, (class, check): (Id, Id), pupils: &[&Pupil], stroke: Stroke) {
        let cursor = self.cursor.unwrap_or(0);
        let (pupil, next) = (pupils.get(cursor), (cursor + 1).min(pupils.len()));
        let before = pupil.and_then(|pupil| result_of(cx, (class, check), pupil.id));
        let is_from_device = before.as_ref().is_some_and(|marked| marked.answers.is_some());
        match (stroke, pupil) {
            (Stroke::Up, _) => self.go_to(cursor.saturating_sub(1)),
            (Stroke::Down, _) => self.go_to(next),
            // After a 0, which has moved on by itself, an Enter out of habit must not pass over the next pupil.
            (Stroke::Enter, _) if self.is_typing => self.go_to(next),
            (Stroke::Enter, _) | (_, None) => {}
            // Numbers and then a 0 are two sheets with the Enter between them forgotten.
            (Stroke::AllRight, _) if self.is_typing => {
                self.go_to(next);
                self.strike(cx, (class, check), pupils, stroke);
            }
            // A pupil who answered on a device has no sheet, so the key was meant for somebody else.
            _ if is_from_device => (self.is_refused, self.has_moved) = (true, true),
            (Stroke::AllRight, Some(pupil)) => {
                self.enter(cx, (class, check), pupil, Some([true; 5]));
                self.go_to(next);
            }
            (Stroke::Wrong(question), Some(pupil)) => {
                let typed = if self.is_typing { before.map(|marked| marked.right) } else { None };
                self.enter(cx, (class, check), pupil, Some(toggled(typed, question)));
                (self.is_typing, self.has_moved) = (true, true);
            }
            (Stroke::Erase, Some(pupil)) => {
                self.enter(cx, (class, check), pupil, None);
                self.go_to(cursor);
            }
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, class: Id, check: &Check, pupils: &[&Pupil]) {
        if self.cursor.is_none_or(|cursor| cursor > pupils.len()) {
            self.go_to(pupils.iter().position(|pupil| check.result(pupil.id).is_none()).unwrap_or(0));
        }
        let hint = t!(cx.lang, "check-hint");
        let top = widgets::note(ui, &hint).rect;
        let list = ui.interact(top, ui.scope_id().with("entry"), Sense::focusable_noninteractive());
        list.widget_info(|| WidgetInfo::labeled(Role::Group, true, &hint));
        let (has_focus, has_moved) = (list.has_focus(), std::mem::take(&mut self.has_moved));
        if has_moved && !has_focus && ui.memory(|memory| memory.top_modal_layer().is_none()) {
            list.request_focus();
        }
        if self.is_refused {
            widgets::notice(ui, Tone::Warning, &t!(cx.lang, "check-from-device"));
        }
        widgets::scroll(ui, "pupils", |ui| {
            let first = ui.cursor().min;
            parts::rows(ui, TARGET, pupils.len(), |ui, index, rect| {
                if let Some(right) = row(ui, cx.lang, rect, check, pupils[index], self.cursor == Some(index)) {
                    let begun = self.begun.take();
                    self.go_to(index);
                    self.begun = begun;
                    self.enter(cx, (class, check.id), pupils[index], right);
                } else if ui.interact(rect.with_max_x(cells_start(rect)), ui.scope_id(), Sense::CLICK).clicked() {
                    self.go_to(index);
                }
            });
            if has_moved && let Some(cursor) = self.cursor {
                let here = Rect::from_min_size(first + vec2(0.0, cursor as f32 * (TARGET + S)), vec2(TARGET, TARGET));
                ui.scroll_to_rect(here.expand2(vec2(0.0, TARGET + S)), None);
            }
        });
        if has_focus && !list.gained_focus() {
            let filter = EventFilter { vertical_arrows: true, ..Default::default() };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(list.id, filter));
        }
        // With the focus nowhere, as after a tap, keys still come here.
        if has_focus || ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none()) {
            for stroke in ui.input(|input| input.events.iter().flat_map(strokes).collect::<Vec<_>>()) {
                self.strike(cx, (class, check.id), pupils, stroke);
            }
        }
        if self.has_moved || has_moved {
            ui.ctx().request_repaint();
        }
    }
}

/// Five questions, and then the button for all right or for no result.
fn cells_start(row: Rect) -> f32 {
    row.max.x - 5.0 * TARGET - 116.0
}

/// Gives the pupil's new result, if it was changed by hand.
fn row(ui: &mut Ui, lang: Lang, rect: Rect, check: &Check, pupil: &Pupil, is_current: bool) -> Option<Option<Right>> {
    let (right, mut changed) = (check.result(pupil.id).map(|marked| marked.right), None);
    let painter = ui.painter().clone();
    parts::plate(&painter, rect, if is_current { palette::PRIMARY_SOFT } else { palette::PAPER }, palette::LINE);
    let letter = Check::letter(check.version_of(pupil.id)).to_string();
    parts::token(&painter, rect.left_center() + vec2(24.0, 0.0), 14.0, &letter, palette::SAND, palette::INK);
    let name = rect.with_min_x(rect.min.x + 46.0).with_max_x(cells_start(rect) - S);
    paint::caption(&painter, name, &pupil.listed_name(NameOrder::Family), Type::bold(BODY));
    for (index, skill) in Skill::ALL.into_iter().enumerate() {
        let cell = Rect::from_min_size(
            rect.min + vec2(cells_start(rect) - rect.min.x + index as f32 * TARGET, 0.0),
            vec2(TARGET, TARGET),
        );
        let is_wrong = right.is_some_and(|right| !right[index]);
        let (fill, edge, ink) = match right {
            None => (palette::WHITE, palette::LINE, palette::MUTED),
            Some(_) if is_wrong => (palette::DANGER, palette::DANGER, palette::WHITE),
            Some(_) => (palette::WHITE, palette::PRIMARY, palette::PRIMARY),
        };
        parts::plate(&painter, cell.shrink(4.0), fill, edge);
        if right.is_some() && !is_wrong {
            Icon::Check.paint(&painter, cell.center(), 18.0, ink);
        } else {
            paint::caption(&painter, cell, &skill.number().to_string(), Type::bold(BODY).coloured(ink).centred());
        }
        let response = ui.interact(cell, ui.scope_id().with(index), Sense::CLICK);
        let label = || t!(lang, "check-cell", name = &pupil.name, number = skill.number());
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_wrong, label()));
        if response.clicked() {
            changed = Some(Some(toggled(right, index)));
        }
    }
    let end = rect.with_min_x(rect.max.x - 112.0);
    widgets::region(ui, "end", end, |ui| {
        let named = |text: String| Button::quiet(&text).named(format!("{text}: {}", pupil.name));
        let Some(marked) = check.result(pupil.id) else {
            if named(t!(lang, "check-all-right")).width(end.width()).clicked(ui) {
                changed = Some(Some([true; 5]));
            }
            return;
        };
        widgets::actions(ui, |ui| {
            if named(t!(lang, "results-erase")).only(Icon::Bin).clicked(ui) {
                changed = Some(None);
            }
            paint::caption(
                &painter,
                ui.available_rect_before_wrap(),
                &format!("{}/5", marked.count()),
                Type::bold(BODY).centred(),
            );
        });
    });
    if is_current {
        painter.rect_stroke(rect, RADIUS, stroke(3.0, palette::PRIMARY), StrokeKind::Inside);
        let result =
            check.result(pupil.id).map_or(t!(lang, "status-not-entered"), |marked| format!("{}/5", marked.count()));
        widgets::announce(ui, "current", name, &format!("{}: {result}", pupil.name));
    }
    changed
}

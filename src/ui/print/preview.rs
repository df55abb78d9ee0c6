//! The pages as they will print, made off the UI thread.

use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use crate::{
    base::Lang,
    documents::print::{Document, Printable},
    figure::{Type, palette},
    i18n::{Message, t},
    ui::{
        Cx, Task, paint,
        theme::{self, BODY, TARGET, rgb},
        widgets::{self, Button, Icon, Tone},
    },
};

#[derive(Default)]
pub(super) struct Preview {
    /// What the task is making or, with no task, what was made.
    asked: Option<(Printable, Lang)>,
    task: Option<Task<Result<Document, Message>>>,
    made: Option<Result<Arc<Document>, Message>>,
    page: usize,
}

impl Preview {
    /// The old pages stay in sight until the new ones are ready, so that nothing flickers.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, printable: &Printable) {
        let lang = cx.lang;
        if let Some(made) = Task::finish(&mut self.task) {
            self.made = Some(made.map(Arc::new));
            ui.ctx().request_repaint();
        }
        if self.task.is_none() && self.asked.as_ref().is_none_or(|asked| (&asked.0, asked.1) != (printable, lang)) {
            let before = self.asked.replace((printable.clone(), lang));
            if before.is_none_or(|(before, _)| before.title(lang) != printable.title(lang)) {
                self.page = 0;
            }
            let printable = printable.clone();
            self.task = Some(Task::spawn(cx.wake, move || Document::of(lang, &[printable])));
        }
        match &self.made {
            None => _ = widgets::note(ui, &t!(lang, "print-preparing")),
            Some(Err(problem)) => widgets::notice(ui, Tone::Warning, &problem.text(lang)),
            Some(Ok(document)) => {
                if let Some(warning) = &document.warning {
                    widgets::notice(ui, Tone::Warning, &warning.text(lang));
                }
                self.page = self.page.min(document.pages.len() - 1);
                let (page, room) = (&document.pages[self.page], ui.available_rect_before_wrap());
                let scale = page.fit(paint::area(room)).0;
                let paper = Rect::from_center_size(room.center(), vec2(page.size.x, page.size.y) * scale);
                ui.painter().add(theme::SHADOW.as_shape(paper, 2.0));
                ui.painter().rect_filled(paper, 2.0, rgb(palette::WHITE));
                paint::fitted(ui.painter(), page, paper);
                if self.task.is_none() {
                    widgets::describe(ui, "paper", paper, &t!(lang, "print-preview", title = printable.title(lang)));
                }
            }
        }
    }

    /// The footer, from right to left.
    pub(super) fn controls(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, document) = (cx.lang, self.made.clone().and_then(Result::ok));
        let save = Button::primary(t!(lang, "print-save")).icon(Icon::Printer).large();
        if save.enabled(document.is_some() && self.task.is_none()).clicked(ui)
            && let (Some(document), Some((printable, _))) = (document.clone(), &self.asked)
        {
            cx.save_file(&printable.title(lang), "pdf", move || Ok(document.pdf.clone()));
        }
        let Some(count) = document.map(|document| document.pages.len()) else { return };
        ui.add_space(theme::M);
        if Button::plain(t!(lang, "print-next-page"))
            .only(Icon::Next)
            .repeatable()
            .enabled(self.page + 1 < count)
            .clicked(ui)
        {
            self.page += 1;
        }
        let (id, rect) = ui.allocate_space(vec2(150.0, TARGET));
        let place = t!(lang, "print-page", page = self.page + 1, pages = count);
        paint::caption(ui.painter(), rect, &place, Type::bold(BODY).centred());
        widgets::announce(ui, id, rect, &place);
        if Button::plain(t!(lang, "print-previous-page"))
            .only(Icon::Back)
            .repeatable()
            .enabled(self.page > 0)
            .clicked(ui)
        {
            self.page -= 1;
        }
    }
}

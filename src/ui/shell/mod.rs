//! The frame around every screen: the stack of screens, problems, toasts, questions and files.

mod file_dialog;
mod resolve;
mod top_bar;

use std::{path::PathBuf, time::Duration};

use egui::{Align2, Area, CentralPanel, Frame, Id, Key, Margin, Order, Panel, Ui, vec2};

use self::file_dialog::{FileDialog, Outcome};
use crate::{
    base::Wake,
    classroom::Moment,
    figure::{Type, palette},
    i18n::{Message, msg, t},
    session::Session,
    ui::{
        Cx, Desktop, Screen, Sound,
        common::clock,
        home, paint,
        projector::Projector,
        screen::{Deed, Question, Request},
        theme::{self, M, TARGET, rgb},
        widgets::{self, Button, Icon, Tone},
    },
};

struct Toast {
    message: Message,
    undo: Option<Deed>,
    until: Moment,
}

/// What lies over the screen.
#[derive(Default)]
struct Overlays {
    toast: Option<Toast>,
    question: Option<Question>,
    file: Option<FileDialog>,
}

pub(crate) struct Shell {
    wake: Wake,
    /// Never empty: the home screen is at the bottom.
    screens: Vec<(u64, Box<dyn Screen>)>,
    /// How many screens have been opened, which numbers each.
    visits: u64,
    projector: Projector,
    overlays: Overlays,
    /// Waiting to be opened.
    files: Vec<PathBuf>,
    /// Waiting to be played.
    sounds: Vec<Sound>,
    /// None in tests, which type a file's path.
    desktop: Option<Box<dyn Desktop>>,
}

impl Shell {
    pub(crate) fn new(wake: Wake, desktop: Option<Box<dyn Desktop>>) -> Self {
        Self {
            wake,
            screens: vec![(0, home::first_screen())],
            visits: 0,
            projector: Projector::default(),
            overlays: Overlays::default(),
            files: Vec::new(),
            sounds: Vec::new(),
            desktop,
        }
    }

    /// Opens a deck, a class list or a saved game in the next frame.
    pub(crate) fn open_file(&mut self, path: PathBuf) {
        self.files.push(path);
    }

    /// What the screens have asked to play since the last call.
    pub(crate) fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        theme::fit_zoom(ui.ctx(), session.settings().text_size);
        if ui.input(|input| input.key_pressed(Key::F11)) {
            widgets::toggle_full_screen(ui);
        }
        ui.input(|input| self.files.extend(input.raw.dropped_files.iter().map(|file| file.path().to_owned())));

        let (mut requests, depth) = (Vec::new(), self.screens.len());
        let (lang, class_view) = (session.lang(), self.projector.is_class_view());
        let cx = &mut Cx { session, lang, wake: &self.wake, class_view, requests: &mut requests };
        widgets::set_visit(ui, self.screens[depth - 1].0);
        let screen = &mut *self.screens[depth - 1].1;
        let is_covered = class_view && !screen.is_for_class();
        if !is_covered {
            top_bar::show(ui, cx, screen, depth > 1, &mut self.projector);
        }
        show_problems(ui, cx);
        CentralPanel::no_frame().frame(Frame::new().fill(rgb(palette::TABLE))).show(ui, |ui| {
            if is_covered {
                self.projector.show_class_view(ui, cx);
            } else {
                ui.push_id(depth, |ui| screen.show(ui, cx));
                if let Some(timer) = screen.timer() {
                    clock::ask_if_overdue(ui, cx, timer);
                }
            }
        });
        self.projector.update(ui, cx, self.desktop.as_deref());
        self.files.extend(self.overlays.show(ui, cx));
        if let Some(path) = self.files.pop() {
            self.overlays.file.take_if(|dialog| dialog.is_for_opening());
            if !screen.take_file(cx, &path) {
                resolve::open_by_kind(cx, &path);
            }
            ui.ctx().request_repaint();
        }
        for request in requests {
            self.grant(session, request);
            ui.ctx().request_repaint();
        }
    }

    fn grant(&mut self, session: &mut Session, request: Request) {
        let (mut further, lang, class_view) = (Vec::new(), session.lang(), self.projector.is_class_view());
        let cx = &mut Cx { session, lang, wake: &self.wake, class_view, requests: &mut further };
        match request {
            Request::Open(route) => match resolve::screen(cx, route) {
                Ok(screen) => {
                    self.visits += 1;
                    self.screens.push((self.visits, screen));
                }
                Err(problem) => cx.problem(problem),
            },
            Request::Back if self.screens.len() == 1 => {}
            Request::Back => {
                if let Some((_, mut screen)) = self.screens.pop() {
                    screen.close(cx.session);
                }
            }
            Request::Toast(message, undo) => {
                let until = cx.session.now() + if undo.is_some() { 15_000 } else { 5_000 };
                self.overlays.toast = Some(Toast { message, undo, until });
            }
            Request::Confirm(question) => self.overlays.question = Some(question),
            Request::File(purpose) => {
                let mut dialog = FileDialog::new(purpose);
                if let Some(desktop) = &self.desktop {
                    dialog.ask_system(desktop.file_dialog(), &self.wake);
                }
                self.overlays.file = Some(dialog);
            }
            Request::Project(scene) => self.projector.present(cx, scene),
            Request::Sound(sound) => self.sounds.push(sound),
        }
        for request in further {
            self.grant(session, request);
        }
    }

    /// Whether the window may close. If results are still unsaved, the teacher is asked first.
    pub(crate) fn may_close(&mut self, session: &Session, leave: impl FnOnce() + 'static) -> bool {
        let Err(failure) = session.folder().flush() else { return true };
        let text = msg!("quit-unsaved", problem = failure);
        self.overlays.question = Some(Question { text, answer: msg!("quit-anyway"), deed: Box::new(|_| leave()) });
        false
    }
}

/// A failed save stays until it works; other problems stay until they are dismissed, one at a time.
fn show_problems(ui: &mut Ui, cx: &mut Cx) {
    let failure = cx.session.folder().failure().map(|failure| msg!("save-failing", problem = failure));
    let problem = cx.session.problems().first().cloned();
    if failure.is_none() && problem.is_none() {
        return;
    }
    let frame = Frame::new().fill(rgb(palette::TABLE)).inner_margin(Margin::symmetric(M as i8, 4));
    Panel::top("problems").resizable(false).show_separator_line(false).frame(frame).show(ui, |ui| {
        if let Some(failure) = failure {
            widgets::notice(ui, Tone::Bad, &failure.text(cx.lang));
        }
        let Some(problem) = problem else { return };
        ui.horizontal_top(|ui| {
            let width = ui.available_width() - TARGET - theme::S;
            ui.vertical(|ui| {
                ui.set_width(width);
                widgets::notice(ui, Tone::Bad, &problem.text(cx.lang));
            });
            if Button::plain(t!(cx.lang, "dismiss")).only(Icon::Close).clicked(ui) {
                cx.session.dismiss(&problem);
            }
        });
    });
}

impl Overlays {
    /// Gives a file that has been chosen for opening.
    fn show(&mut self, ui: &Ui, cx: &mut Cx) -> Option<PathBuf> {
        self.show_toast(ui, cx);
        self.show_question(ui, cx);
        match self.file.as_mut()?.show(ui, cx) {
            Outcome::Waiting => return None,
            Outcome::Chosen(path) => return Some(path),
            Outcome::Closed => self.file = None,
        }
        None
    }

    fn show_toast(&mut self, ui: &Ui, cx: &mut Cx) {
        self.toast.take_if(|toast| toast.until <= cx.session.now() || cx.class_view);
        let Some(toast) = &self.toast else { return };
        ui.ctx().request_repaint_after(Duration::from_millis((toast.until - cx.session.now()) as u64));
        let area =
            Area::new(Id::unique("toast")).order(Order::Foreground).anchor(Align2::CENTER_BOTTOM, vec2(0.0, -88.0));
        let frame = Frame::new()
            .fill(rgb(palette::GOLD_SOFT))
            .stroke(theme::stroke(2.0, palette::GOLD))
            .corner_radius(M)
            .shadow(theme::SHADOW);
        let contents = |ui: &mut Ui| {
            let text = toast.message.text(cx.lang);
            let (id, rect) = ui.allocate_space(vec2((Type::bold(theme::BODY).width(&text) + 2.0).min(620.0), TARGET));
            paint::caption(ui.painter(), rect, &text, Type::bold(theme::BODY));
            widgets::announce(ui, id, rect, &text);
            toast.undo.is_some() && Button::plain(t!(cx.lang, "undo")).icon(Icon::Undo).clicked(ui)
        };
        // With nothing to press, it lets touches through to what lies beneath.
        let shown = area
            .interactable(toast.undo.is_some())
            .show(ui.ctx(), |ui| frame.inner_margin(vec2(M, 6.0)).show(ui, |ui| ui.horizontal(contents).inner).inner);
        if shown.inner
            && let Some(undo) = self.toast.take().and_then(|toast| toast.undo)
        {
            undo(cx);
        }
    }

    fn show_question(&mut self, ui: &Ui, cx: &mut Cx) {
        let Some(question) = &self.question else { return };
        let (mut yes, mut no) = (false, false);
        let dismissed = widgets::dialog(ui, "question", &t!(cx.lang, "are-you-sure"), 520.0, |ui| {
            widgets::body(ui, &question.text.text(cx.lang));
            widgets::actions(ui, |ui| {
                yes = Button::danger(question.answer.text(cx.lang)).clicked(ui);
                no = Button::plain(t!(cx.lang, "cancel")).clicked(ui);
            });
        });
        if (yes || no || dismissed)
            && let Some(question) = self.question.take()
            && yes
        {
            (question.deed)(cx);
        }
    }
}

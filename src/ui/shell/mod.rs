//! The frame around every screen: the stack of screens, problems, toasts, questions and files.

mod file_dialog;
mod launcher;
mod lock;
mod notices;
mod resolve;
mod toast;
mod top_bar;

use std::path::PathBuf;

use egui::{CentralPanel, Frame, Key, Ui};

use self::{
    file_dialog::{FileDialog, Outcome},
    launcher::Launcher,
    lock::Padlock,
    toast::Toast,
};
use crate::{
    base::Wake,
    figure::palette,
    i18n::{msg, t},
    session::Session,
    ui::{
        Cx, Desktop, Screen, Sound,
        common::clock,
        home,
        projector::Projector,
        route::{PlayRoute, Route},
        screen::{Question, Request},
        theme::{self, rgb},
        widgets::{self, Button},
    },
};

/// What lies over the screen.
#[derive(Default)]
struct Overlays {
    toast: Option<Toast>,
    question: Option<Question>,
    file: Option<FileDialog>,
    /// Closes the window, once the file that is being written is whole.
    leave: Option<Box<dyn FnOnce()>>,
    padlock: Padlock,
}

pub(crate) struct Shell {
    wake: Wake,
    /// Never empty: the home screen is at the bottom.
    screens: Vec<(u64, Box<dyn Screen>)>,
    /// How many screens have been opened, which numbers each.
    visits: u64,
    projector: Projector,
    overlays: Overlays,
    launcher: Launcher,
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
            launcher: Launcher::default(),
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
        if session.is_locked() {
            lock::drop_shortcuts(ui);
        }
        if ui.input(|input| input.key_pressed(Key::F11)) {
            widgets::toggle_full_screen(ui);
        }
        ui.input(|input| self.files.extend(input.raw.dropped_files.iter().map(|file| file.path().to_owned())));

        let (mut requests, depth) = (Vec::new(), self.screens.len());
        let (lang, class_view) = (session.lang(), self.projector.is_class_view());
        let cx = &mut Cx { session, lang, wake: &self.wake, class_view, requests: &mut requests };
        let visit = self.screens[depth - 1].0;
        widgets::set_visit(ui, visit);
        let screen = &mut *self.screens[depth - 1].1;
        let is_covered = class_view && !screen.is_for_class();
        if !is_covered {
            top_bar::show(ui, cx, screen, depth > 1, &mut self.projector, &mut self.overlays.padlock);
        }
        notices::show(ui, cx);
        CentralPanel::no_frame().frame(Frame::new().fill(rgb(palette::TABLE))).show(ui, |ui| {
            if is_covered {
                self.projector.show_class_view(ui, cx);
            } else {
                // By visit, so that the focus does not pass to whatever button the next screen has in the same place.
                ui.push_id(visit, |ui| screen.show(ui, cx));
                if let Some(timer) = screen.timer() {
                    if class_view {
                        clock::follow_space(ui, cx, timer);
                    }
                    clock::ask_if_overdue(ui, cx, timer);
                }
            }
        });
        self.projector.update(ui, cx, self.desktop.as_deref());
        self.launcher.report(ui, cx);
        self.files.extend(self.overlays.show(ui, cx));
        if cx.is_locked() && !std::mem::take(&mut self.files).is_empty() {
            cx.toast(msg!("lock-refused"));
        }
        if let Some(path) = self.files.pop() {
            self.overlays.file.take_if(|dialog| dialog.is_for_opening());
            if !screen.take_file(cx, &path) {
                resolve::open_by_kind(cx, &path);
            }
            ui.ctx().request_repaint();
        }
        if let Some(announcement) = session.take_announcement() {
            self.overlays.toast = Some(Toast::of(announcement, session.now()));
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
        // Pupils are about to touch the screen, and a notice's Undo must not lie over their board.
        if matches!(request, Request::Open(Route::Play(PlayRoute::Game(_)))) {
            self.overlays.toast = None;
        }
        match request {
            _ if cx.is_locked() && !lock::allows(&request) => cx.toast(msg!("lock-refused")),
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
            Request::Toast(message, undo) => self.overlays.toast = Some(Toast::new(message, undo, cx.session.now())),
            Request::Reminder(message) => {
                _ = self.overlays.toast.get_or_insert(Toast::new(message, None, cx.session.now()))
            }
            Request::Confirm(question) => self.overlays.question = Some(question),
            Request::File(purpose) => {
                let mut dialog = FileDialog::new(purpose);
                if let Some(desktop) = &self.desktop {
                    dialog.ask_system(desktop.file_dialog(), &self.wake);
                }
                self.overlays.file = Some(dialog);
            }
            Request::Launch(path) => self.launcher.launch(&self.wake, path, self.desktop.is_some()),
            Request::Project(scene) => self.projector.present(cx, scene),
            Request::Steer(close_up) => self.projector.steer(close_up),
            Request::Sound(sound) => self.sounds.push(sound),
        }
        for request in further {
            self.grant(session, request);
        }
    }

    /// Whether the window may close. If results are unsaved or devices are connected, the teacher is asked first.
    /// It stays open while pupils have it.
    pub(crate) fn may_close(&mut self, session: &Session, leave: impl FnOnce() + 'static) -> bool {
        if session.is_locked() {
            self.overlays.toast = Some(Toast::new(msg!("lock-refused"), None, session.now()));
            (self.wake)();
            return false;
        }
        if self.overlays.file.as_ref().is_some_and(FileDialog::is_writing) {
            self.overlays.leave = Some(Box::new(leave));
            return false;
        }
        let text = match session.folder().flush() {
            Err(failure) => msg!("quit-unsaved", problem = failure),
            Ok(()) if session.has_connected_devices() => msg!("quit-devices"),
            Ok(()) => return true,
        };
        (self.wake)();
        self.overlays.question =
            Some(Question { proposal: None, text, answer: msg!("quit-anyway"), deed: Box::new(|_| leave()) });
        false
    }
}

impl Overlays {
    /// Gives a file that has been chosen for opening.
    fn show(&mut self, ui: &Ui, cx: &mut Cx) -> Option<PathBuf> {
        self.toast = self.toast.take().and_then(|toast| toast.show(ui, cx));
        self.padlock.show(ui, cx);
        self.show_question(ui, cx);
        let dialog = self.file.as_mut()?;
        match dialog.show(ui, cx) {
            Outcome::Waiting if dialog.is_writing() => {}
            // The window stays open to show why the file was not written.
            Outcome::Waiting => self.leave = None,
            Outcome::Chosen(path) => return Some(path),
            outcome @ (Outcome::Closed | Outcome::Saved(_)) => {
                if let Outcome::Saved(path) = outcome {
                    self.toast = Some(Toast::of_saved(path, cx.session.now()));
                    ui.ctx().request_repaint();
                }
                self.file = None;
                if let Some(leave) = self.leave.take() {
                    leave();
                }
            }
        }
        None
    }

    fn show_question(&mut self, ui: &Ui, cx: &mut Cx) {
        let Some(question) = &self.question else { return };
        let (mut yes, mut no) = (false, false);
        let answer = question.answer.text(cx.lang);
        let (title, answer) = match &question.proposal {
            Some(title) => (title.text(cx.lang), Button::primary(answer)),
            None => (t!(cx.lang, "are-you-sure"), Button::danger(answer)),
        };
        let dismissed = widgets::dialog(ui, "question", &title, 520.0, |ui| {
            widgets::body(ui, &question.text.text(cx.lang));
            widgets::actions(ui, |ui| {
                yes = answer.clicked(ui);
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

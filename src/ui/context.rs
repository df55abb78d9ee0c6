//! What a screen is, and what it may ask of the shell around it.

use std::path::Path;

use egui::Ui;

use super::file_dialog::FileDialog;
use crate::{
    base::{Lang, Wake},
    i18n::Message,
    session::{Session, TimerRef},
};

pub(super) trait Screen {
    fn title(&self, cx: &Cx) -> String;

    /// Fills the window below the top bar.
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx);

    /// The screen's own buttons in the top bar, added from right to left.
    fn toolbar(&mut self, _ui: &mut Ui, _cx: &mut Cx) {}

    /// Whether the pupils may see it. The class view covers every other screen.
    fn is_for_class(&self) -> bool {
        false
    }

    /// The timer that it shows, which the top bar then need not.
    fn timer(&self) -> Option<TimerRef> {
        None
    }

    /// A file was dropped on the window, or chosen after [`Cx::choose_file`].
    /// False leaves it to the shell, which opens it by its kind.
    fn take_file(&mut self, _cx: &mut Cx, _path: &Path) -> bool {
        false
    }

    /// The screen is being closed, not merely covered.
    fn close(&mut self, _session: &mut Session) {}
}

pub(super) type Deed = Box<dyn FnOnce(&mut Cx)>;

pub(super) enum Request {
    Open(Box<dyn Screen>),
    Back,
    Toast(Message, Option<Deed>),
    Confirm(Question),
    File(Box<FileDialog>),
}

/// Asked before something that cannot be undone.
pub(super) struct Question {
    pub(super) text: Message,
    /// The button that does it.
    pub(super) answer: Message,
    pub(super) deed: Deed,
}

pub(super) struct Cx<'a> {
    pub(super) session: &'a mut Session,
    pub(super) lang: Lang,
    pub(super) wake: &'a Wake,
    /// The pupils are watching this window, so it must show no secret.
    pub(super) class_view: bool,
    pub(super) requests: &'a mut Vec<Request>,
}

impl Cx<'_> {
    /// Opens a screen over this one.
    pub(super) fn open(&mut self, screen: Box<dyn Screen>) {
        self.requests.push(Request::Open(screen));
    }

    pub(super) fn back(&mut self) {
        self.requests.push(Request::Back);
    }

    /// Opens a screen in place of this one.
    pub(super) fn replace(&mut self, screen: Box<dyn Screen>) {
        self.back();
        self.open(screen);
    }

    /// Good news, shown for a few seconds.
    pub(super) fn toast(&mut self, message: Message) {
        self.requests.push(Request::Toast(message, None));
    }

    pub(super) fn toast_with_undo(&mut self, message: Message, undo: impl FnOnce(&mut Cx) + 'static) {
        self.requests.push(Request::Toast(message, Some(Box::new(undo))));
    }

    /// An error, shown until it is dismissed.
    pub(super) fn problem(&mut self, message: Message) {
        if !self.session.problems.contains(&message) {
            self.session.problems.insert(0, message);
        }
    }

    pub(super) fn confirm(&mut self, text: Message, answer: Message, deed: impl FnOnce(&mut Cx) + 'static) {
        self.requests.push(Request::Confirm(Question { text, answer, deed: Box::new(deed) }));
    }

    /// Asks for a file, which then arrives at [`Screen::take_file`].
    pub(super) fn choose_file(&mut self, extensions: &'static [&'static str]) {
        self.requests.push(Request::File(Box::new(FileDialog::to_open(extensions))));
    }

    /// Asks where to save, then makes and writes the file off the UI thread and says how it went.
    /// `name` may be any user's text.
    pub(super) fn save_file(
        &mut self,
        name: &str,
        extension: &'static str,
        make: impl Fn() -> Result<Vec<u8>, Message> + Send + Sync + 'static,
    ) {
        self.requests.push(Request::File(Box::new(FileDialog::to_save(name, extension, make))));
    }

    /// From 0 to 1 over `seconds` since `start`, a time on egui's clock; 1 at once with animation off.
    pub(super) fn progress(&self, ui: &Ui, start: f64, seconds: f64) -> f32 {
        let progress = ((ui.input(|input| input.time) - start) / seconds).max(0.0);
        if progress >= 1.0 || !self.session.settings().animation {
            return 1.0;
        }
        ui.ctx().request_repaint();
        progress as f32
    }
}

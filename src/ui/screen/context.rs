//! What a screen is, and what it may ask of the shell around it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use egui::Ui;

use crate::{
    base::{Lang, Wake},
    classroom::TimerRef,
    documents::write_file,
    i18n::Message,
    session::Session,
    ui::{
        route::{CloseUp, Route, Scene},
        sound::Sound,
    },
};

pub(in crate::ui) trait Screen {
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

/// What a route leads to, or why it cannot be followed.
pub(in crate::ui) type Opened = Result<Box<dyn Screen>, Message>;

pub(in crate::ui) type Deed = Box<dyn FnOnce(&mut Cx)>;

pub(in crate::ui) enum Request {
    Open(Route),
    Back,
    Toast(Message, Option<Deed>),
    Reminder(Message),
    Confirm(Question),
    File(FilePurpose),
    Launch(PathBuf),
    Project(Scene),
    Steer(CloseUp),
    Sound(Sound),
}

type Save = Arc<dyn Fn(&Path) -> Result<(), Message> + Send + Sync>;

/// Why a file is asked for.
pub(in crate::ui) enum FilePurpose {
    Open(&'static [&'static str]),
    /// Where to keep all the data, when saving fails.
    DataFolder,
    Save {
        name: String,
        extension: &'static str,
        save: Save,
    },
}

/// Asked before a deed.
pub(in crate::ui) struct Question {
    /// The title of a harmless one. With none it is a warning.
    pub(in crate::ui) proposal: Option<Message>,
    pub(in crate::ui) text: Message,
    /// The button that does it.
    pub(in crate::ui) answer: Message,
    pub(in crate::ui) deed: Deed,
}

pub(in crate::ui) struct Cx<'a> {
    pub(in crate::ui) session: &'a mut Session,
    pub(in crate::ui) lang: Lang,
    pub(in crate::ui) wake: &'a Wake,
    /// The pupils are watching this window, so it must show no secret.
    pub(in crate::ui) class_view: bool,
    pub(in crate::ui) requests: &'a mut Vec<Request>,
}

impl Cx<'_> {
    /// Pupils have the laptop. The shell then refuses navigation, questions and files, and the session the teacher's
    /// acts and the clock; a screen asks this only to hide the controls that would be refused.
    pub(in crate::ui) fn is_locked(&self) -> bool {
        self.session.is_locked()
    }

    /// Opens a screen over this one.
    pub(in crate::ui) fn open(&mut self, route: Route) {
        self.requests.push(Request::Open(route));
    }

    pub(in crate::ui) fn back(&mut self) {
        self.requests.push(Request::Back);
    }

    /// Opens a screen in place of this one.
    pub(in crate::ui) fn replace(&mut self, route: Route) {
        self.back();
        self.open(route);
    }

    /// Puts a scene before the class, wherever the class is looking.
    pub(in crate::ui) fn project(&mut self, scene: Scene) {
        self.requests.push(Request::Project(scene));
    }

    /// Changes how a table is shown to the class, if it is.
    pub(in crate::ui) fn steer_projector(&mut self, close_up: CloseUp) {
        self.requests.push(Request::Steer(close_up));
    }

    /// Good news, shown for a few seconds.
    pub(in crate::ui) fn toast(&mut self, message: Message) {
        self.requests.push(Request::Toast(message, None));
    }

    /// Says why a key did nothing. It never takes the place of a toast, which may be telling what the key before it did.
    pub(in crate::ui) fn remind(&mut self, message: Message) {
        self.requests.push(Request::Reminder(message));
    }

    pub(in crate::ui) fn toast_with_undo(&mut self, message: Message, undo: impl FnOnce(&mut Cx) + 'static) {
        self.requests.push(Request::Toast(message, Some(Box::new(undo))));
    }

    /// An error, shown until it is dismissed.
    pub(in crate::ui) fn problem(&mut self, message: Message) {
        self.session.report(message);
    }

    pub(in crate::ui) fn confirm(&mut self, text: Message, answer: Message, deed: impl FnOnce(&mut Cx) + 'static) {
        self.requests.push(Request::Confirm(Question { proposal: None, text, answer, deed: Box::new(deed) }));
    }

    /// As [`Self::confirm`], for something that needs explaining and loses nothing.
    pub(in crate::ui) fn propose(
        &mut self,
        title: Message,
        text: Message,
        answer: Message,
        deed: impl FnOnce(&mut Cx) + 'static,
    ) {
        self.requests.push(Request::Confirm(Question { proposal: Some(title), text, answer, deed: Box::new(deed) }));
    }

    /// Asks for a file, which then arrives at [`Screen::take_file`].
    pub(in crate::ui) fn choose_file(&mut self, extensions: &'static [&'static str]) {
        self.requests.push(Request::File(FilePurpose::Open(extensions)));
    }

    pub(in crate::ui) fn choose_data_folder(&mut self) {
        self.requests.push(Request::File(FilePurpose::DataFolder));
    }

    /// Asks where to save, then makes and writes the file off the UI thread and says how it went.
    /// `name` may be any user's text.
    pub(in crate::ui) fn save_file(
        &mut self,
        name: &str,
        extension: &'static str,
        make: impl Fn() -> Result<Vec<u8>, Message> + Send + Sync + 'static,
    ) {
        self.save_with(name, extension, move |path| write_file(path, &make()?));
    }

    /// As [`Self::save_file`], for what writes its own file.
    pub(in crate::ui) fn save_with(
        &mut self,
        name: &str,
        extension: &'static str,
        save: impl Fn(&Path) -> Result<(), Message> + Send + Sync + 'static,
    ) {
        self.requests.push(Request::File(FilePurpose::Save { name: name.to_owned(), extension, save: Arc::new(save) }));
    }

    /// Opens a file or a folder in the program that the system has for it.
    pub(in crate::ui) fn launch(&mut self, path: PathBuf) {
        self.requests.push(Request::Launch(path));
    }

    /// Plays it, unless sound is off.
    pub(in crate::ui) fn sound(&mut self, sound: Sound) {
        if self.session.settings().sound {
            self.requests.push(Request::Sound(sound));
        }
    }

    /// From 0 to 1 over `seconds` since `start`, a time on egui's clock; 1 at once with animation off.
    pub(in crate::ui) fn progress(&self, ui: &Ui, start: f64, seconds: f64) -> f32 {
        let progress = ((ui.input(|input| input.time) - start) / seconds).max(0.0);
        if progress >= 1.0 || !self.session.settings().animation {
            return 1.0;
        }
        ui.ctx().request_repaint();
        progress as f32
    }
}

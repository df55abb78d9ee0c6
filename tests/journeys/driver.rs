//! A user at the app.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, accesskit};
use egui_kittest::{
    Harness, Node,
    kittest::{NodeT, Queryable},
};
use tempfile::TempDir;

use crate::{
    base::{Lang, Wake},
    classroom::{Moment, Signal},
    i18n::{Message, msg},
    session::{Preference, Session},
    store::Access,
    ui::{Shell, install_theme},
};

/// A Monday morning in October 2026.
const START: Moment = 1_791_795_600_000;

/// Text on the screen: a message, or a user's own words.
pub(super) trait Words {
    fn words(&self, lang: Lang) -> String;
}

impl Words for Message {
    fn words(&self, lang: Lang) -> String {
        self.text(lang)
    }
}

impl Words for &str {
    fn words(&self, _: Lang) -> String {
        (*self).to_owned()
    }
}

pub(super) struct App {
    shell: Shell,
    session: Session,
}

pub(super) struct Journey {
    pub(super) harness: Harness<'static, App>,
    pub(super) lang: Lang,
    /// Every bell so far.
    pub(super) signals: Vec<Signal>,
    folder: TempDir,
}

impl Journey {
    /// A first start, in a window of 1024 by 768.
    pub(super) fn start(lang: Lang) -> Self {
        Self::launch(tempfile::tempdir().unwrap(), lang, START)
    }

    /// Closes the app with no farewell, and opens it again `seconds` later.
    pub(super) fn restart(self, seconds: i64) -> Self {
        let Self { harness, lang, folder, .. } = self;
        let now = harness.state().session.now();
        drop(harness);
        Self::launch(folder, lang, now + seconds * 1000)
    }

    fn launch(folder: TempDir, lang: Lang, now: Moment) -> Self {
        let wake: Wake = Arc::new(|| ());
        let mut session = Session::open(&folder.path().join("data"), Access::Write(wake.clone()), now).unwrap();
        session.set_seed(1);
        session.resume_tables();
        session.prefer(Preference::Lang(lang));
        let builder = Harness::builder().with_size([1024.0, 768.0]).with_context_setup(install_theme);
        let harness = builder.build_ui_state(
            |ui, App { shell, session }: &mut App| {
                // As the window does when it locks the session.
                session.advance(session.now());
                // The harness keeps a margin that the real window has not.
                let window = egui::UiBuilder::new().max_rect(ui.ctx().content_rect());
                shell.show(&mut ui.new_child(window), session);
            },
            App { shell: Shell::new(wake, None), session },
        );
        let mut journey = Self { harness, lang, signals: Vec::new(), folder };
        journey.settle();
        journey
    }

    pub(super) fn session(&mut self) -> &mut Session {
        &mut self.harness.state_mut().session
    }

    /// Those asked for since the last call.
    pub(super) fn sounds(&mut self) -> Vec<crate::ui::Sound> {
        self.harness.state_mut().shell.take_sounds()
    }

    /// Asks to close the window. `leave` is called if it closes after a question.
    pub(super) fn may_close(&mut self, leave: impl FnOnce() + 'static) -> bool {
        let App { shell, session } = self.harness.state_mut();
        let may_close = shell.may_close(session, leave);
        self.settle();
        may_close
    }

    /// A place for a file, beside the data folder.
    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(super) fn settle(&mut self) {
        self.harness.run_steps(3);
    }

    /// Lets time pass, with the app awake.
    pub(super) fn wait(&mut self, seconds: i64) {
        for _ in 0..seconds {
            let now = self.session().now() + 1000;
            self.session().advance(now);
            let signals = self.session().take_signals();
            self.signals.extend(signals);
        }
        self.settle();
    }

    /// All the text on the screen.
    pub(super) fn texts(&self) -> Vec<String> {
        let nodes = self.harness.query_all_by(|_| true).map(|node| node.accesskit_node());
        nodes.flat_map(|node| [node.label(), node.value()]).flatten().collect()
    }

    /// Whether some text on the screen contains the words.
    pub(super) fn sees(&self, words: impl Words) -> bool {
        let words = words.words(self.lang);
        self.texts().iter().any(|text| text.contains(&words))
    }

    /// Runs frames until the words show, which gives work on other threads time to finish.
    #[track_caller]
    pub(super) fn expect(&mut self, words: impl Words) {
        let words = words.words(self.lang);
        self.until(&words, |journey| journey.sees(words.as_str()));
    }

    #[track_caller]
    pub(super) fn until(&mut self, what: &str, is_done: impl Fn(&mut Self) -> bool) {
        let give_up = Instant::now() + Duration::from_secs(60);
        while !is_done(self) {
            assert!(Instant::now() < give_up, "never came: {what}\non the screen: {:#?}", self.texts());
            std::thread::sleep(Duration::from_millis(5));
            self.harness.step();
        }
    }

    /// The enabled control with exactly this name; of several, the last, which is a dialog's.
    #[track_caller]
    pub(super) fn control(&self, name: &impl Words) -> Node<'_> {
        let name = name.words(self.lang);
        let nodes = self.harness.query_all_by(|node| {
            node.role() != Role::Label && !node.is_disabled() && node.data().supports_action(accesskit::Action::Click)
        });
        let named = nodes.rev().find(|node| node.accesskit_node().label().is_some_and(|label| label == name));
        let Some(node) = named else { panic!("no control named {name:?} among {:#?}", self.texts()) };
        node
    }

    /// Scrolls to a control and clicks it with the pointer, so that one which is covered or cut off fails.
    #[track_caller]
    pub(super) fn click(&mut self, name: impl Words) {
        self.control(&name).scroll_to_me();
        self.harness.run_steps(4);
        self.control(&name).click();
        self.settle();
    }

    #[track_caller]
    pub(super) fn double_click(&mut self, name: impl Words) {
        self.control(&name).scroll_to_me();
        self.harness.run_steps(4);
        self.double_click_at(self.control(&name).rect().center());
    }

    /// With frames between the clicks, so that the second meets whatever the first has brought. Other frames are a
    /// quarter of a second apart, which keeps two calls of [`Self::click`] from making a double click.
    pub(super) fn double_click_at(&mut self, pos: Pos2) {
        let button =
            |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
        let click = [Some(Event::PointerMoved(pos)), Some(button(true)), Some(button(false)), None, None, None];
        for event in click.iter().chain(&click) {
            let time = self.harness.ctx.input(|input| input.time) + 0.04;
            self.harness.input_mut().time = Some(time);
            self.harness.input_mut().events.extend(event.clone());
            self.harness.step();
        }
        self.harness.input_mut().time = None;
        self.settle();
    }

    /// Holds a key down for a dozen repeats, as the window reports them: presses with their text, and one release.
    pub(super) fn hold(&mut self, modifiers: Modifiers, key: Key, text: &str) {
        let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.harness.input_mut().events.push(Event::ModifiersChanged(modifiers));
        for _ in 0..12 {
            self.harness.input_mut().events.push(event(true));
            if !text.is_empty() {
                self.harness.input_mut().events.push(Event::Text(text.to_owned()));
            }
            self.harness.step();
        }
        self.harness.input_mut().events.extend([event(false), Event::ModifiersChanged(Modifiers::NONE)]);
        self.settle();
    }

    pub(super) fn go_home(&mut self) {
        while self.texts().contains(&msg!("back").text(self.lang)) {
            self.click(msg!("back"));
        }
        // Any toast has gone by then.
        self.wait(6);
    }

    /// Replaces what is in a field.
    #[track_caller]
    pub(super) fn type_into(&mut self, name: impl Words, text: &str) {
        self.click(name);
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Paste(text.to_owned()));
        self.settle();
    }

    pub(super) fn press(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    /// As if it were dropped on the window.
    pub(super) fn drop_file(&mut self, path: &Path) {
        self.harness.state_mut().shell.open_file(path.to_owned());
        self.settle();
    }

    /// Answers the open save dialog, and gives what was written.
    #[track_caller]
    pub(super) fn save_as(&mut self, name: &str) -> Vec<u8> {
        let path = self.path(name);
        self.type_into(msg!("file-path"), path.to_str().unwrap());
        self.click(msg!("save"));
        self.expect(msg!("file-saved", file = path.as_path()));
        std::fs::read(path).unwrap()
    }
}

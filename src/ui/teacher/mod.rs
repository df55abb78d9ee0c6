//! Classes, rounds, progress and the projector.

mod class;
mod classes;
mod export;
mod import;
mod parts;
mod progress;
mod projector;
mod pupils;
mod round;
mod standings;
mod words;

use std::{path::Path, sync::Arc};

pub(super) use projector::Projector;

use crate::{
    base::Id,
    classroom::{Class, Lesson, Span},
    session::{
        Session,
        classes::{Backup, RoundRef},
    },
    store::Stored,
    ui::{Cx, Screen},
};

const WIDTH: f32 = 1320.0;

pub(super) fn screen(_cx: &Cx) -> Box<dyn Screen> {
    Box::<classes::Classes>::default()
}

/// Opens a class list or a backup that was dropped on the window or named on the command line.
pub(super) fn open_file(cx: &mut Cx, path: &Path) {
    let screen: Box<dyn Screen> = match is_backup(path) {
        true => Box::new(classes::Classes::restoring(cx, path)),
        false => Box::new(import::Import::of_file(cx, None, path)),
    };
    cx.open(screen);
}

fn is_backup(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(Backup::EXTENSION))
}

pub(super) fn open_round(cx: &mut Cx, lesson: Id, round: Id) {
    cx.open(round::screen(RoundRef { lesson, round }));
}

/// The class on the screen is the one that the projector shows.
fn work_with(cx: &mut Cx, class: Id) {
    if cx.session.settings().class != Some(class) {
        cx.session.edit_settings(|settings| settings.class = Some(class));
    }
}

/// A class with some of its lessons. Two are equal until something in them is saved again.
#[derive(Clone)]
struct Records {
    class: Arc<Class>,
    lessons: Vec<Arc<Lesson>>,
}

impl Records {
    fn of(session: &Session, class: &Arc<Class>, span: Span) -> Self {
        Self { class: class.clone(), lessons: session.lessons_of(class.id, span) }
    }
}

impl PartialEq for Records {
    fn eq(&self, other: &Self) -> bool {
        let same_lessons = self.lessons.iter().map(Arc::as_ptr).eq(other.lessons.iter().map(Arc::as_ptr));
        Arc::ptr_eq(&self.class, &other.class) && same_lessons
    }
}

/// Something worked out again only when what it depends on changes.
struct Memo<K, V>(Option<(K, V)>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, V> Memo<K, V> {
    fn get(&mut self, key: K, work: impl FnOnce(&K) -> V) -> &V {
        self.0.take_if(|(old, _)| *old != key);
        let (_, value) = self.0.get_or_insert_with(|| {
            let value = work(&key);
            (key, value)
        });
        value
    }
}

//! What several of the teacher's screens need.

use std::{path::Path, sync::Arc};

use crate::{
    classroom::{Class, Lesson, Span},
    session::{Session, classes::Backup},
    store::Stored,
};

pub(super) const WIDTH: f32 = 1320.0;

pub(super) fn is_backup(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(Backup::EXTENSION))
}

/// A class with some of its lessons. Two are equal until something in them is saved again.
#[derive(Clone)]
pub(super) struct Records {
    pub(super) class: Arc<Class>,
    pub(super) lessons: Vec<Arc<Lesson>>,
}

impl Records {
    pub(super) fn of(session: &Session, class: &Arc<Class>, span: Span) -> Self {
        Self { class: class.clone(), lessons: session.lessons_of(class.id, span) }
    }
}

impl PartialEq for Records {
    fn eq(&self, other: &Self) -> bool {
        let same_lessons = self.lessons.iter().map(Arc::as_ptr).eq(other.lessons.iter().map(Arc::as_ptr));
        Arc::ptr_eq(&self.class, &other.class) && same_lessons
    }
}

//! What a teacher does with classes, lessons and rounds.

mod backup;
mod bin;
mod rounds;
mod sample;
mod scores;
mod seats;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use backup::{Backup, Restored};
pub(crate) use sample::sample_class;

use super::Session;
use crate::{
    base::Id,
    classroom::{Class, Enrolment, Lesson, Pupil, Span},
    i18n::compare_names,
    store::Erased,
};

impl Session {
    pub(crate) fn class(&self, id: Id) -> Option<Arc<Class>> {
        self.classes.get(id)
    }

    pub(crate) fn lesson(&self, id: Id) -> Option<Arc<Lesson>> {
        self.lessons.get(id)
    }

    /// Those that are not archived, in alphabetical order.
    pub(crate) fn sorted_classes(&self) -> Vec<Arc<Class>> {
        let (mut classes, lang) = (self.classes.all().to_vec(), self.lang());
        classes.retain(|class| !class.is_archived);
        classes.sort_by(|a, b| compare_names(lang, &a.name, &b.name));
        classes
    }

    /// It takes the dates of the terms from the other classes.
    pub(crate) fn add_class(&mut self, mut class: Class) -> Id {
        for &dates in self.classes.all().iter().flat_map(|other| &other.markbook.term_dates) {
            class.markbook.set_dates(dates);
        }
        let (id, name) = (class.id, self.unused_name(class.id, &class.name));
        self.classes.put(Class { name, ..class });
        id
    }

    pub(crate) fn rename_class(&mut self, class: Id, name: &str) {
        let name = self.unused_name(class, name);
        self.classes.edit(class, |class| class.name = name);
    }

    /// The name, with a number after it if another class that is not archived has it.
    fn unused_name(&self, class: Id, wanted: &str) -> String {
        let mut names = [wanted.to_owned()].into_iter().chain((2..).map(|number| format!("{wanted} ({number})")));
        let others = self.classes.all().iter().filter(|other| other.id != class && !other.is_archived);
        let is_free = |name: &String| others.clone().all(|other| other.name != *name);
        names.find(is_free).unwrap_or_default()
    }

    /// Saves what the preview of a list showed.
    pub(crate) fn enrol(&mut self, class: Id, enrolment: &Enrolment, missing_have_left: bool) {
        self.classes.edit(class, |class| enrolment.apply(class));
        if missing_have_left {
            enrolment.missing.iter().for_each(|&pupil| self.set_left(class, pupil, true));
        }
        self.refresh_tables();
    }

    /// Saves the pupil's details, and the classmates from whom they are kept apart.
    pub(crate) fn update_pupil(&mut self, class: Id, pupil: Pupil, apart: &[Id]) {
        let (id, has_left) = (pupil.id, pupil.has_left);
        self.classes.edit(class, |class| {
            class.apart.retain(|pair| !pair.contains(&id));
            apart.iter().for_each(|&other| class.set_apart(id, other, true));
            if let Some(known) = class.pupil_mut(id) {
                *known = pupil;
            }
        });
        self.set_left(class, id, has_left);
        self.refresh_tables();
    }

    /// A leaver keeps their results, and is seated no more.
    pub(crate) fn set_left(&mut self, class: Id, pupil: Id, has_left: bool) {
        self.classes.edit(class, |class| class.pupil_mut(pupil).map(|pupil| pupil.has_left = has_left));
        if has_left {
            self.excuse(class, pupil);
        }
    }

    /// For good: from the class, from its lessons, and from every copy of both.
    pub(crate) fn erase_pupil(&mut self, class: Id, pupil: Id) {
        self.excuse(class, pupil);
        self.history.forget();
        self.erase(&[Arc::new(Erased { class, pupil: Some(pupil) })]);
        self.refresh_tables();
    }

    /// For good, with its lessons and all their copies.
    pub(crate) fn erase_class(&mut self, class: Id) {
        self.history.forget();
        self.erase(&[Arc::new(Erased { class, pupil: None })]);
        self.edit_settings(|settings| _ = settings.class.take_if(|id| *id == class));
        self.refresh_tables();
    }

    /// Oldest first.
    pub(crate) fn lessons_of(&self, class: Id, span: Span) -> Vec<Arc<Lesson>> {
        let lessons = self.lessons.all().iter().filter(|lesson| lesson.class == class && span.covers(lesson.date));
        let mut lessons: Vec<Arc<Lesson>> = lessons.cloned().collect();
        lessons.sort_by_key(|lesson| (lesson.date, lesson.id));
        lessons
    }

    /// There is none until somebody is marked absent or a round is drawn.
    pub(crate) fn todays_lesson(&self, class: Id) -> Option<Arc<Lesson>> {
        self.lessons_of(class, Span::day(self.today())).pop()
    }

    fn edit_today<R>(&mut self, class: Id, change: impl FnOnce(&mut Lesson) -> R) -> R {
        let mut lesson =
            self.todays_lesson(class).map_or_else(|| Lesson::new(class, self.today()), Arc::unwrap_or_clone);
        let result = change(&mut lesson);
        self.lessons.put(lesson);
        result
    }

    /// The current pupils who are not marked absent today.
    pub(crate) fn present(&self, class: Id) -> Vec<Id> {
        let (lesson, class) = (self.todays_lesson(class), self.classes.get(class));
        let pupils = class.iter().flat_map(|class| class.current()).map(|pupil| pupil.id);
        pupils.filter(|id| lesson.as_ref().is_none_or(|lesson| !lesson.absent.contains(id))).collect()
    }

    /// Somebody to come to the board.
    pub(crate) fn pick_pupil(&mut self, class: Id) -> Option<Id> {
        let present = self.present(class);
        self.classes.edit(class, |class| class.pick(&present, &mut self.random)).flatten()
    }
}

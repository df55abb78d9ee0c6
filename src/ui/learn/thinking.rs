//! A search off the UI thread, which stops when nobody waits for it any more.

use crate::{base::Wake, bot, ui::Task};

pub(super) struct Thinking<T> {
    task: Option<Task<T>>,
    search: bot::Job,
    result: Option<T>,
}

impl<T: Send + 'static> Thinking<T> {
    pub(super) fn start(wake: &Wake, work: impl FnOnce(&bot::Job) -> T + Send + 'static) -> Self {
        let search = bot::Job::default();
        let handle = search.clone();
        Self { task: Some(Task::spawn(wake, move || work(&handle))), search, result: None }
    }

    /// None until the work is done.
    pub(super) fn result(&mut self) -> Option<&T> {
        self.result = self.result.take().or_else(|| Task::finish(&mut self.task));
        self.result.as_ref()
    }
}

impl<T> Drop for Thinking<T> {
    fn drop(&mut self) {
        self.search.cancel();
    }
}

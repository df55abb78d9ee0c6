//! Slow work, kept off the UI thread.

use std::{sync::mpsc, thread};

use crate::base::Wake;

pub(in crate::ui) struct Task<T>(mpsc::Receiver<T>);

impl<T: Send + 'static> Task<T> {
    /// `wake` asks for a frame when the work is done. Dropping the task drops its result.
    pub(in crate::ui) fn spawn(wake: &Wake, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let ((sender, receiver), wake) = (mpsc::channel(), wake.clone());
        thread::spawn(move || {
            let _ = sender.send(work());
            wake();
        });
        Self(receiver)
    }

    /// Gives the result once it is there, and then empties the slot.
    pub(in crate::ui) fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.0.try_recv();
        if !matches!(result, Err(mpsc::TryRecvError::Empty)) {
            *slot = None;
        }
        result.ok()
    }
}

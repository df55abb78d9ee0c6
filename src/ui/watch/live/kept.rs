//! What the live pictures keep between frames. It is in egui's memory, since the projector's window has no screen.

use std::sync::Arc;

use egui::{Id, Ui, mutex::Mutex};

use crate::table::View;

/// Equal for as long as its table has not changed, since the session then hands out the same `Arc`.
pub(super) struct Same(pub(super) Arc<View>);

impl PartialEq for Same {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// The value of its type in this window's `slot`.
pub(in crate::ui::watch) fn kept<T: Default + Send + 'static>(ui: &Ui, slot: usize) -> Arc<Mutex<T>> {
    let key = Id::unique(("live", ui.ctx().viewport_id(), slot));
    ui.data_mut(|data| data.get_temp_mut_or_default::<Arc<Mutex<T>>>(key).clone())
}

//! What the screens need of the system around the window. Tests run without it.

use egui::{Ui, ViewportBuilder, ViewportId};

use crate::session::Session;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Monitor {
    /// It stays the same when other monitors come and go.
    pub(crate) id: String,
    /// As [`ViewportBuilder::with_monitor`] counts them.
    pub(crate) index: usize,
    pub(crate) pixels: [u32; 2],
    pub(crate) has_main_window: bool,
}

pub(crate) struct SecondWindow {
    pub(crate) id: ViewportId,
    pub(crate) builder: ViewportBuilder,
    pub(crate) show: Show,
}

type Show = Box<dyn Fn(&mut Ui, &mut Session) + Send + Sync>;

pub(crate) trait Desktop {
    /// Monitors that mirror each other count as one.
    fn monitors(&self) -> Vec<Monitor>;

    /// One that belongs to the main window, so that it cannot open behind it.
    fn file_dialog(&self) -> rfd::FileDialog;

    /// Called in every frame of the main window. The second one paints by itself in between.
    fn keep_second_window(&self, window: Option<SecondWindow>);
}

//! Classes, rounds and progress.

mod archive;
mod class;
mod classes;
mod days;
mod devices;
mod export;
mod import;
mod period;
mod progress;
mod pupils;
mod round;
mod shared;
mod skills;
mod standings;

use std::path::Path;

use crate::ui::{
    Cx, Screen,
    route::{Route, TeacherRoute},
};

pub(super) fn screen(cx: &Cx, route: TeacherRoute) -> Box<dyn Screen> {
    match route {
        TeacherRoute::Classes => Box::<classes::Classes>::default(),
        TeacherRoute::Restore(path) => Box::new(classes::Classes::restoring(cx, &path)),
        TeacherRoute::Import { class, file } => import::screen(cx, class, file.as_deref()),
        TeacherRoute::Class(class) => class::screen(class),
        TeacherRoute::NewRound { class } => round::set_up::screen(cx, class),
        TeacherRoute::Round(at) => round::screen(at),
        TeacherRoute::LiveTable(game) => devices::table::screen(game),
        TeacherRoute::Connection => devices::connection::screen(cx),
        TeacherRoute::Check { class, check } => skills::check::screen(class, check),
        TeacherRoute::Progress { class, pupil } => progress::screen(class, pupil),
        TeacherRoute::Export { class, period } => export::screen(class, period),
    }
}

/// Opens a class list or a backup that was dropped on the window or named on the command line.
pub(super) fn open_file(cx: &mut Cx, path: &Path) {
    let route = if shared::is_backup(path) {
        TeacherRoute::Restore(path.to_owned())
    } else {
        TeacherRoute::Import { class: None, file: Some(path.to_owned()) }
    };
    cx.open(Route::Teacher(route));
}

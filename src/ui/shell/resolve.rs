//! From a route, or a file, to the area that knows its screen.

use std::path::Path;

use crate::ui::{Cx, home, learn, play, print, route::Route, screen::Opened, studio, teacher};

pub(super) fn screen(cx: &mut Cx, route: Route) -> Opened {
    match route {
        Route::Home(route) => Ok(home::screen(route)),
        Route::Learn(route) => learn::screen(cx, route),
        Route::Play(route) => play::screen(cx, route),
        Route::Print(route) => Ok(print::screen(route)),
        Route::Studio(route) => Ok(studio::screen(route)),
        Route::Teacher(route) => Ok(teacher::screen(cx, route)),
    }
}

pub(super) fn open_by_kind(cx: &mut Cx, path: &Path) {
    match path
        .extension()
        .map(|extension| extension.to_ascii_lowercase())
        .as_ref()
        .and_then(|extension| extension.to_str())
    {
        Some("ron") => studio::open_file(cx, path),
        Some("json") => play::open_file(cx, path),
        _ => teacher::open_file(cx, path),
    }
}

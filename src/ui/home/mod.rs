//! The first screen, the settings and the lone timer.

mod settings;
mod start;
mod timer;

pub(super) use start::screen as first_screen;

use crate::ui::{Screen, route::HomeRoute};

pub(super) fn screen(route: HomeRoute) -> Box<dyn Screen> {
    match route {
        HomeRoute::Settings => settings::screen(),
        HomeRoute::Timer => timer::screen(),
    }
}

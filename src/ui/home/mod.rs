//! The first screen, the settings, the data folder and the lone timer.

mod choice;
mod folder;
mod settings;
mod start;
mod timer;

pub(super) use start::screen as first_screen;

use crate::ui::{Screen, route::HomeRoute};

pub(super) fn screen(route: HomeRoute) -> Box<dyn Screen> {
    match route {
        HomeRoute::Folder => folder::screen(),
        HomeRoute::Settings => settings::screen(),
        HomeRoute::Timer => timer::screen(),
    }
}

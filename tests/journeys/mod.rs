//! Journeys through the real screens, by accessibility label and with a fake clock.

mod devices;
mod driver;
mod folder;
mod hands;
mod learn;
mod lesson;
mod monkey;
mod play;
mod skills;
mod studio;
mod teacher;

use driver::Journey;

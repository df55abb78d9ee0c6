//! The screens. Drafts and focus live in a screen; whatever is stored changes through the session.
//!
//! From the bottom: `sound`, `widgets`, `route`, `screen`, then what areas share (`board`, `common`, `watch`), then the areas
//! of screens, which never import each other, and `shell` over them all.

mod board;
mod common;
mod home;
mod learn;
mod play;
mod print;
mod projector;
mod route;
mod screen;
mod shell;
mod sound;
mod studio;
mod teacher;
mod watch;
mod widgets;

use screen::{Cx, Memo, Screen, Task};
pub(crate) use screen::{Desktop, Monitor, SecondWindow};
pub(crate) use shell::Shell;
pub(crate) use sound::Sound;
pub(crate) use widgets::theme::install as install_theme;
use widgets::{paint, theme};

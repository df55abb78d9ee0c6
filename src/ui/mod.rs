//! The screens. Drafts and focus live in a screen; whatever is stored changes through the session.

mod board;
mod clock;
mod context;
mod file_dialog;
mod games;
mod home;
mod learn;
mod paint;
mod plan_form;
mod play;
mod print;
mod rules;
mod settings;
mod setup;
mod shell;
mod studio;
mod task;
mod teacher;
mod theme;
mod top_bar;
mod widgets;

use context::{Cx, Screen};
pub(crate) use shell::Shell;
use task::Task;
pub(crate) use theme::install as install_theme;

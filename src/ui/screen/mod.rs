//! What a screen is, and what it works with.

mod context;
mod desktop;
mod memo;
mod sounds;
mod task;

pub(super) use self::{
    context::{Cx, Deed, FilePurpose, Opened, Question, Request, Screen},
    memo::Memo,
    task::Task,
};
pub(crate) use desktop::{Desktop, Monitor, SecondWindow};

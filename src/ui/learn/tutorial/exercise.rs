//! What one step of a tutorial is.

use egui::Ui;

use crate::{
    base::Lang,
    game::Refusal,
    i18n::Message,
    ui::{Cx, common::stage::Stage},
};

/// What is said in one step.
pub(super) struct Script {
    pub(super) title: Message,
    pub(super) task: Message,
    /// After doing something else.
    pub(super) tip: Message,
    pub(super) praise: Message,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Attempt {
    Open,
    /// Against the rules, so nothing has changed.
    Refused(Refusal),
    Missed,
    Done,
}

impl Attempt {
    pub(super) fn is_over(self) -> bool {
        matches!(self, Self::Missed | Self::Done)
    }

    pub(super) fn of(is_right: bool) -> Self {
        if is_right { Self::Done } else { Self::Missed }
    }
}

/// One step, in play.
pub(super) trait Exercise {
    fn script(&self) -> &Script;

    /// Shows the board, and any card at the top of the column. Gives the attempt when it changes.
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, stage: &mut Stage, is_open: bool, with_help: bool) -> Option<Attempt>;

    /// A title and a text that the board calls for now, in place of the script's.
    fn remark(&self, _lang: Lang) -> Option<(String, String)> {
        None
    }
}

//! Parts that several areas of screens share.

pub(super) mod clock;
pub(super) mod form;
pub(super) mod history;
pub(super) mod plan_form;
pub(super) mod shape;
pub(super) mod stage;
pub(super) mod words;

//! A lesson on pupils' devices, as both the teacher and the class see it. It reads only an onlooker's views.

pub(in crate::ui) mod close_up;
pub(in crate::ui) mod hold;
pub(in crate::ui) mod invitation;
pub(super) mod kept;
mod miniature;
pub(in crate::ui) mod situation;
pub(in crate::ui) mod wall;

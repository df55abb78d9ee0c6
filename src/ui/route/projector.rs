//! What a screen may put before the class.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::ui) enum Scene {
    #[default]
    Tables,
    Timer,
    Board,
    Podium,
    Pick,
}

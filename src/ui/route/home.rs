//! The screens beside the first one.

#[derive(Clone)]
pub(in crate::ui) enum HomeRoute {
    Settings,
    /// A timer with no game or round.
    Timer,
}

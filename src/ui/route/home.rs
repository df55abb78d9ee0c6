//! The screens beside the first one.

#[derive(Clone)]
pub(in crate::ui) enum HomeRoute {
    /// A failing save, disputed results and what was merged.
    Folder,
    Settings,
    /// A timer with no game or round.
    Timer,
}

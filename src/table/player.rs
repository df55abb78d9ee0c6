use crate::game::Level;

/// Whoever has a seat.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Player {
    /// May be empty, and then the seat's own name stands in, in whatever language the app has.
    pub(crate) name: String,
    pub(crate) computer: Option<Level>,
}

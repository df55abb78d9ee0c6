//! What a column is taken to be.

/// What a column holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    #[default]
    Ignored,
    /// A whole name, perhaps as `Family, Given`. Several such columns are joined in order.
    Name,
    Given,
    Family,
    SecondFamily,
    Id,
    Email,
    /// Several are joined, as a year and a letter are.
    Group,
    Status,
    /// Says who is a pupil, and who is staff or a parent.
    Post,
}

impl Role {
    pub(crate) const ALL: [Self; 10] = [
        Self::Name,
        Self::Given,
        Self::Family,
        Self::SecondFamily,
        Self::Id,
        Self::Email,
        Self::Group,
        Self::Status,
        Self::Post,
        Self::Ignored,
    ];

    pub(super) fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::Given | Self::Family | Self::SecondFamily)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Column {
    pub(crate) role: Role,
    /// Which list it belongs to, where several stand side by side.
    pub(super) list: usize,
    /// Empty if it has none.
    pub(crate) header: String,
    /// Empty if the column is.
    pub(crate) example: String,
}

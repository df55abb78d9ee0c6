//! How long a class's texts may be. Longer ones are mistakes, and fit on no screen, slip or spreadsheet cell.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Name,
    Id,
    Email,
    Group,
    ClassName,
}

impl Field {
    /// In characters.
    pub(crate) fn limit(self) -> usize {
        match self {
            Self::Name | Self::Group | Self::ClassName => 100,
            Self::Id => 64,
            // The most that an address may have.
            Self::Email => 254,
        }
    }

    pub(crate) fn fits(self, text: &str) -> bool {
        text.chars().nth(self.limit()).is_none()
    }
}

//! Which squares an objective speaks of. These types are also the deck format.

use serde::{Deserialize, Serialize};

use super::Square;

/// A set of areas, kept in the terms in which the teacher gave it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Areas {
    #[default]
    Any,
    Area(u32),
    /// Both ends included.
    Between(u32, u32),
    Side(u32),
    /// A side of √n.
    SideRoot(u32),
    Perimeter(u32),
    IrrationalSide,
}

impl Areas {
    pub(crate) fn contains(self, area: u32) -> bool {
        let squared = |n: u32| u64::from(n).pow(2);
        match self {
            Self::Any => true,
            Self::Area(n) | Self::SideRoot(n) => area == n,
            Self::Between(low, high) => (low..=high).contains(&area),
            Self::Side(side) => u64::from(area) == squared(side),
            Self::Perimeter(perimeter) => 16 * u64::from(area) == squared(perimeter),
            Self::IrrationalSide => area.isqrt().pow(2) != area,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Tilt {
    #[default]
    Either,
    Upright,
    Tilted,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Place {
    #[default]
    Anywhere,
    Central,
    /// With a corner on the grid's border.
    Border,
    /// With a corner on a corner of the grid.
    Corner,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Filter {
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) areas: Areas,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) tilt: Tilt,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) place: Place,
}

impl Filter {
    pub(crate) fn passes(self, square: &Square) -> bool {
        let tilt = match self.tilt {
            Tilt::Either => true,
            Tilt::Upright => !square.tilted,
            Tilt::Tilted => square.tilted,
        };
        let place = match self.place {
            Place::Anywhere => true,
            Place::Central => square.central,
            Place::Border => square.edges >= 1,
            Place::Corner => square.edges == 2,
        };
        tilt && place && self.areas.contains(square.area)
    }
}

/// Keeps what a card leaves unsaid out of its file.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

//! Small value types that every other layer uses.

mod id;
mod lang;
mod text;

pub(crate) use id::Id;
pub(crate) use lang::{Lang, Localized};
pub(crate) use text::{clip_accents, tidy};

/// Tells whoever drives the session, from another thread, that there is something new.
pub(crate) type Wake = std::sync::Arc<dyn Fn() + Send + Sync>;

/// The one generator, so that a seed gives one answer within a release.
pub(crate) type Random = rand::rngs::StdRng;

pub(crate) fn seeded(seed: u64) -> Random {
    rand::SeedableRng::seed_from_u64(seed)
}

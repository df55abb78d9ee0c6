//! The stars and stickers that have been earned on this computer. It names nobody.

use std::collections::{BTreeMap, BTreeSet};

use crate::game::{
    GameKind, quixo,
    squares::{PuzzleKind, PuzzleLevel},
};

/// Something for which up to three stars can be earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feat {
    Tutorial(GameKind),
    /// Telling squares from figures that look like them.
    Naming,
    Hunt,
    SquaresPuzzle(PuzzleLevel),
    QuixoPuzzle {
        size: u8,
        moves: u8,
    },
}

impl Feat {
    pub(crate) const STARS: u8 = 3;

    pub(crate) fn squares_puzzles() -> impl Iterator<Item = Self> {
        PuzzleLevel::all().map(Self::SquaresPuzzle)
    }

    pub(crate) fn quixo_puzzles() -> impl Iterator<Item = Self> {
        quixo::Board::SIZES.flat_map(|size| (1..=3).map(move |moves| Self::QuixoPuzzle { size, moves }))
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let single = [Self::Tutorial(GameKind::Quixo), Self::Tutorial(GameKind::Squares), Self::Naming, Self::Hunt];
        single.into_iter().chain(Self::squares_puzzles()).chain(Self::quixo_puzzles())
    }

    /// Part of the stored format.
    fn key(self) -> String {
        match self {
            Self::Tutorial(GameKind::Quixo) => "tutorial-quixo".into(),
            Self::Tutorial(GameKind::Squares) => "tutorial-squares".into(),
            Self::Naming => "naming".into(),
            Self::Hunt => "hunt".into(),
            Self::SquaresPuzzle(level) => {
                let kind = match level.kind {
                    PuzzleKind::Hidden => "hidden",
                    PuzzleKind::Side => "side",
                    PuzzleKind::Diagonal => "diagonal",
                    PuzzleKind::Stroke => "stroke",
                };
                format!("{kind}-{}", level.grade())
            }
            Self::QuixoPuzzle { size, moves } => format!("quixo-{size}-{moves}"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Album {
    /// Rises each time that it is begun again, so that an older copy does not fill it.
    pub(crate) edition: u32,
    /// By feat.
    pub(crate) stars: BTreeMap<String, u8>,
    /// The areas of the squares that have been found.
    pub(crate) stickers: BTreeSet<u32>,
}

impl Album {
    /// Every size of square on the usual grid.
    pub(crate) const AREAS: [u32; 8] = [1, 2, 4, 5, 8, 9, 10, 16];

    pub(crate) fn stars_of(&self, feat: Feat) -> u8 {
        self.stars.get(&feat.key()).map_or(0, |&stars| stars.min(Feat::STARS))
    }

    /// The stars that these feats have earned, and the most that they can.
    pub(crate) fn tally(&self, feats: impl IntoIterator<Item = Feat>) -> (u32, u32) {
        let add = |(earned, most), feat| (earned + u32::from(self.stars_of(feat)), most + u32::from(Feat::STARS));
        feats.into_iter().fold((0, 0), add)
    }

    /// The best stays. True if this is a new best.
    pub(crate) fn award(&mut self, feat: Feat, stars: u8) -> bool {
        let stars = stars.min(Feat::STARS);
        let is_better = stars > self.stars_of(feat);
        if is_better {
            self.stars.insert(feat.key(), stars);
        }
        is_better
    }

    /// True if the album has a place for this size, and it was empty.
    pub(crate) fn stick(&mut self, area: u32) -> bool {
        Self::AREAS.contains(&area) && self.stickers.insert(area)
    }

    /// The later edition, or the best of two copies of one.
    pub(crate) fn joined(&self, other: &Self) -> Self {
        let (earlier, later) = if other.edition > self.edition { (self, other) } else { (other, self) };
        let mut album = later.clone();
        if earlier.edition == later.edition {
            album.stickers.extend(&earlier.stickers);
            for (feat, &stars) in &earlier.stars {
                album.stars.entry(feat.clone()).and_modify(|own| *own = stars.max(*own)).or_insert(stars);
            }
        }
        album
    }
}

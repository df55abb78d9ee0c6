//! The kinds and grades of puzzle.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleKind {
    Hidden,
    Side,
    Diagonal,
    Stroke,
}

impl PuzzleKind {
    pub(crate) const ALL: [Self; 4] = [Self::Hidden, Self::Side, Self::Diagonal, Self::Stroke];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleLevel {
    pub(crate) kind: PuzzleKind,
    grade: u8,
}

impl PuzzleLevel {
    const GRADES: u8 = 4;

    /// From the easiest: every kind at one grade, and then the next grade.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=Self::GRADES).flat_map(|grade| PuzzleKind::ALL.map(|kind| Self { kind, grade }))
    }

    /// The level at this place in [`Self::all`]. Past the end, the kinds of the last grade come round again.
    pub(crate) fn at(place: usize) -> Self {
        let kinds = PuzzleKind::ALL.len();
        Self {
            kind: PuzzleKind::ALL[place % kinds],
            grade: 1 + (place / kinds).min(usize::from(Self::GRADES) - 1) as u8,
        }
    }

    /// From 1 to 4.
    pub(crate) fn grade(self) -> u8 {
        self.grade
    }
}

use std::{fmt, str::FromStr};

/// A cube's place or a dot: `x` counts columns from the left and `y` rows from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Point {
    pub(crate) x: i8,
    pub(crate) y: i8,
}

/// Text that is not in the games' notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BadNotation;

impl Point {
    pub(crate) const fn new(x: i8, y: i8) -> Self {
        Self { x, y }
    }

    /// Every point of a board with `size` points a side, row by row from the bottom.
    pub(crate) fn all(size: u8) -> impl Iterator<Item = Self> + Clone {
        let size = size as i8;
        (0..size).flat_map(move |y| (0..size).map(move |x| Self { x, y }))
    }

    pub(crate) fn is_within(self, size: u8) -> bool {
        let range = 0..size as i8;
        range.contains(&self.x) && range.contains(&self.y)
    }

    /// How many edges of the board this touches: 0 inside, 1 on a side, 2 on a corner.
    pub(crate) fn edges(self, size: u8) -> usize {
        [self.x, self.y].into_iter().filter(|&at| at == 0 || at == size as i8 - 1).count()
    }

    /// The place in the order of [`Self::all`].
    pub(crate) fn index(self, size: u8) -> usize {
        self.y as usize * usize::from(size) + self.x as usize
    }

    pub(crate) fn offset(self, dx: i8, dy: i8) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    pub(crate) fn vector_to(self, other: Self) -> (i32, i32) {
        (i32::from(other.x - self.x), i32::from(other.y - self.y))
    }

    /// Reads exactly `N` points joined by hyphens.
    pub(crate) fn parse_list<const N: usize>(text: &str) -> Result<[Self; N], BadNotation> {
        let points: Vec<Self> = text.split('-').take(N + 1).map(str::parse).collect::<Result<_, _>>()?;
        points.try_into().map_err(|_| BadNotation)
    }

    pub(crate) fn write_list(points: &[Self]) -> String {
        points.iter().map(Self::to_string).collect::<Vec<_>>().join("-")
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a'.wrapping_add(self.x as u8)), self.y + 1)
    }
}

impl FromStr for Point {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        let (column, row) = match *text.trim().to_ascii_lowercase().as_bytes() {
            [column @ b'a'..=b'z', digit @ b'1'..=b'9'] => (column, digit - b'0'),
            [column @ b'a'..=b'z', tens @ b'1'..=b'9', units @ b'0'..=b'9'] => {
                (column, (tens - b'0') * 10 + (units - b'0'))
            }
            _ => return Err(BadNotation),
        };
        Ok(Self::new((column - b'a') as i8, row as i8 - 1))
    }
}

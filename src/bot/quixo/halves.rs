//! Numbers every board of a small size by its two halves, so that a symmetry is two look-ups and a sum.

use super::bitboard::{Rules, State};
use crate::{bot::bits, game::Point};

/// How many boards share a word of the solver's tables.
pub(super) const PER_WORD: usize = 32;

/// One filling of half a board. Its number has a ternary digit for each cube: blank, the mover's, the rival's.
pub(super) struct Half {
    /// What it adds to the board's number under each symmetry. The first four bring each edge to the top.
    pub(super) images: [u32; 8],
    /// The number of the same half with the sides exchanged.
    pub(super) swapped: u16,
    /// For the mover and the rival: a bit for each line that this half leaves possible.
    pub(super) lines: [u16; 2],
}

pub(super) struct Halves {
    /// The top two rows.
    pub(super) tops: Vec<Half>,
    pub(super) bottoms: Vec<Half>,
    /// By top: the tops that the mover's pushes along those two rows lead to.
    pub(super) pushes: Vec<Vec<u16>>,
    /// A board's number is its top's times this, plus its bottom's. It is a whole number of words.
    pub(super) stride: usize,
    bottom_cubes: usize,
}

impl Halves {
    pub(super) fn new(size: u8) -> Self {
        let rules = Rules::of(size);
        let (top_cubes, bottom_cubes) = (2 * usize::from(size), usize::from(size * (size - 2)));
        let stride = 3_usize.pow(bottom_cubes as u32).next_multiple_of(PER_WORD);
        let weight = |cube: usize| match cube.checked_sub(bottom_cubes) {
            Some(in_top) => stride as u32 * 3_u32.pow(in_top as u32),
            None => 3_u32.pow(cube as u32),
        };
        let weights: Vec<[u32; 8]> =
            Point::all(size).map(|point| images(point, size).map(|image| weight(image.index(size)))).collect();
        let fillings = |first: usize, count: usize| (0..3_usize.pow(count as u32)).map(move |n| filling(n, first));
        let halves = |first: usize, count: usize| {
            let area = ((1 << count) - 1) << first;
            let half = |state: State| Half {
                images: std::array::from_fn(|symmetry| weigh(state, |cube| weights[cube][symmetry])),
                swapped: number(State { cubes: state.cubes.rotate_left(32), dots: 0 }, first, count),
                lines: [state.mine(), state.theirs()].map(|cubes| {
                    rules.lines.iter().zip(0..).map(|(line, i)| u16::from(line & area & !cubes == 0) << i).sum()
                }),
            };
            fillings(first, count).map(half).collect::<Vec<_>>()
        };
        let tops = halves(bottom_cubes, top_cubes);
        let is_along_top = |&push: &usize| {
            rules.ends.get(push).is_some_and(|(from, to)| from.y == to.y && from.index(size) >= bottom_cubes)
        };
        let pushes = fillings(bottom_cubes, top_cubes).map(|state| {
            let next = bits(rules.open::<false>(state)).filter(is_along_top).map(|push| {
                let rivals_view = number(rules.after::<false>(state, push as u8), bottom_cubes, top_cubes);
                tops[usize::from(rivals_view)].swapped
            });
            let mut next: Vec<u16> = next.collect();
            next.sort_unstable();
            next.dedup();
            next
        });
        Self { pushes: pushes.collect(), bottoms: halves(0, bottom_cubes), tops, stride, bottom_cubes }
    }

    /// The top and bottom of the board's least image, which stands for all eight.
    pub(super) fn canonical(&self, state: State) -> (usize, u16) {
        let top_cubes = self.tops.len().ilog(3) as usize;
        let top = &self.tops[usize::from(number(state, self.bottom_cubes, top_cubes))];
        let bottom = &self.bottoms[usize::from(number(state, 0, self.bottom_cubes))];
        let least = top.joined(bottom).into_iter().min().unwrap_or(0) as usize;
        (least / self.stride, (least % self.stride) as u16)
    }
}

impl Half {
    /// The whole board's number under each symmetry.
    #[inline(always)]
    pub(super) fn joined(&self, other: &Self) -> [u32; 8] {
        let mut numbers = self.images;
        numbers.iter_mut().zip(&other.images).for_each(|(number, part)| *number += part);
        numbers
    }
}

fn images(point: Point, size: u8) -> [Point; 8] {
    let (x, y) = (point.x, point.y);
    let (far_x, far_y) = (size as i8 - 1 - x, size as i8 - 1 - y);
    [(x, y), (x, far_y), (y, x), (y, far_x), (far_x, y), (far_x, far_y), (far_y, x), (far_y, far_x)]
        .map(|(x, y)| Point::new(x, y))
}

/// The half with this number whose cubes start at `first`.
fn filling(mut number: usize, first: usize) -> State {
    let (mut state, mut cube) = (State::default(), first);
    while number > 0 {
        state.cubes |= [0, 1, 1 << 32][number % 3] << cube;
        (number, cube) = (number / 3, cube + 1);
    }
    state
}

fn number(state: State, first: usize, count: usize) -> u16 {
    weigh(state, |cube| if (first..first + count).contains(&cube) { 3_u32.pow((cube - first) as u32) } else { 0 })
        as u16
}

/// The sum of each cube's digit times its weight.
fn weigh(state: State, weight: impl Fn(usize) -> u32) -> u32 {
    bits(state.cubes).map(|bit| (1 + bit as u32 / 32) * weight(bit % 32)).sum()
}

//! Quixo in machine words: moves are masks and a rotation, and lines are counted by table.

use std::sync::OnceLock;

use crate::game::{
    Point,
    quixo::{Board, Compass, Move, Position},
};

/// A position as the side to move sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct State {
    /// The mover's cubes in the low half and the rival's in the high half, by [`Point::index`].
    pub(super) cubes: u64,
    /// The cubes whose dot faces North or East; the seat to move is in the top two bits. 0 without the dot rule.
    pub(super) dots: u32,
}

impl State {
    pub(super) fn of(position: &Position) -> Self {
        let size = position.setup.size;
        let mut state =
            Self { cubes: 0, dots: if position.setup.uses_dots() { (position.seat as u32) << 30 } else { 0 } };
        for (index, point) in Point::all(size).enumerate() {
            if let Some(cube) = position.board.at(point) {
                state.cubes |= 1 << (index + if cube.symbol == position.symbol() { 0 } else { 32 });
                state.dots |= u32::from(cube.dot.is_some_and(|dot| dot.seat() >= 2)) << index;
            }
        }
        state
    }

    pub(super) fn mine(self) -> u32 {
        self.cubes as u32
    }

    pub(super) fn theirs(self) -> u32 {
        (self.cubes >> 32) as u32
    }
}

/// A push's number, plus [`FAR_DOT`] if the dot is to face North or East.
pub(super) type MoveId = u8;
pub(super) const FAR_DOT: MoveId = 64;
const PASS: MoveId = 63;

#[derive(Clone, Copy)]
struct Push {
    keep: u64,
    slide: u64,
    turn: u32,
    put: u32,
}

/// A function of a set of cubes that is a sum over them, read nine cubes at a time.
struct Sum([[u64; 512]; 3]);

impl Sum {
    fn new(of_cube: impl Fn(usize) -> u64) -> Self {
        let chunk =
            |start| std::array::from_fn(|set| crate::bot::bits(set as u64).map(|bit| of_cube(start + bit)).sum());
        Self([0, 9, 18].map(chunk))
    }

    #[inline(always)]
    fn of(&self, cubes: u32) -> u64 {
        let cubes = cubes as usize;
        self.0[0][cubes & 511] + self.0[1][cubes >> 9 & 511] + self.0[2][cubes >> 18 & 511]
    }
}

/// One in each of the twelve nibbles that count a line's cubes.
const ONES: u64 = 0x1111_1111_1111;

/// A side's cubes: a nibble for each line, which reaches 8 when the line is full, and above them the cubes' own worth.
#[derive(Clone, Copy)]
pub(super) struct Tally(u64);

impl Tally {
    #[inline(always)]
    pub(super) fn has_line(self) -> bool {
        self.0 & (8 * ONES) != 0
    }

    /// Cubes count, the inner ones more, and so do lines that lack three, two and one.
    #[inline(always)]
    pub(super) fn strength(self) -> i32 {
        const LOW_NIBBLES: u64 = 0x0f0f_0f0f_0f0f;
        let lacking = |cubes: u64| (self.0 + cubes * ONES) >> 3 & ONES;
        let lines = lacking(3) + 3 * lacking(2) + 5 * lacking(1);
        let total = ((lines & LOW_NIBBLES) + (lines >> 4 & LOW_NIBBLES)).wrapping_mul(0x0101_0101_0101_0101) >> 56;
        (total + (self.0 >> 48)) as i32
    }
}

/// The tables for one size of board.
pub(super) struct Rules {
    /// By push: where the cube is taken and put back.
    pub(super) ends: Vec<(Point, Point)>,
    /// The cubes of each row, column and long diagonal.
    pub(super) lines: Vec<u32>,
    pushes: [Push; 64],
    /// The pushes that take these cubes.
    taking: Sum,
    tally: Sum,
    blank_tally: u64,
    all_pushes: u64,
}

impl Rules {
    pub(super) fn of(size: u8) -> &'static Self {
        static RULES: [OnceLock<Rules>; 3] = [const { OnceLock::new() }; 3];
        RULES[usize::from(size - Board::SIZES.start())].get_or_init(|| Self::build(size))
    }

    fn build(size: u8) -> Self {
        let (points, last) = (Point::all(size).collect::<Vec<_>>(), size as i8 - 1);
        let mask = |has: &dyn Fn(Point) -> bool| Point::all(size).filter(|&p| has(p)).map(|p| 1 << p.index(size)).sum();
        let mut lines: Vec<u32> = (0..=last).flat_map(|i| [mask(&|p| p.x == i), mask(&|p| p.y == i)]).collect();
        lines.extend([mask(&|p| p.x == p.y), mask(&|p| p.x + p.y == last)]);
        let outer = Point::all(size).filter(|from| from.edges(size) > 0);
        let ends: Vec<_> = outer.flat_map(|from| Board::blank(size).ends(from).map(move |to| (from, to))).collect();
        let mut pushes = [Push { keep: !0, slide: 0, turn: 0, put: 0 }; 64];
        for (push, &(from, to)) in pushes.iter_mut().zip(&ends) {
            let (low, high) = (from.min(to), from.max(to));
            let moved = mask(&|p| (low.x..=high.x).contains(&p.x) && (low.y..=high.y).contains(&p.y));
            let for_both = |cubes: u32| u64::from(cubes) << 32 | u64::from(cubes);
            let shift = (from.x - to.x).signum() + (from.y - to.y).signum() * size as i8;
            *push = Push {
                keep: !for_both(moved),
                slide: for_both(moved ^ 1 << from.index(size)),
                turn: i32::from(shift).rem_euclid(64) as u32,
                put: 1 << to.index(size),
            };
        }
        let tally = Sum::new(|cube| {
            let Some(point) = points.get(cube) else { return 0 };
            let ring = [point.x, point.y, last - point.x, last - point.y].into_iter().min().unwrap_or(0) as usize;
            let counts: u64 = lines.iter().zip(0..).map(|(line, i)| u64::from(line >> cube & 1) << (4 * i)).sum();
            counts + ([4, 7, 9][ring] << 48)
        });
        let taking = Sum::new(|cube| {
            ends.iter().zip(0..).map(|((from, _), push)| u64::from(from.index(size) == cube) << push).sum()
        });
        let blank_tally = (8 - u64::from(size)) * (ONES >> (4 * (12 - lines.len())));
        Self { all_pushes: (1 << ends.len()) - 1, ends, lines, pushes, taking, tally, blank_tally }
    }

    #[inline(always)]
    pub(super) fn tally(&self, cubes: u32) -> Tally {
        Tally(self.tally.of(cubes) + self.blank_tally)
    }

    /// A bit for each push that is open, or only that of the pass.
    #[inline(always)]
    pub(super) fn open<const DOTS: bool>(&self, state: State) -> u64 {
        let partners = if state.dots >> 31 == 0 { state.dots } else { !state.dots };
        let barred = state.theirs() | if DOTS { state.mine() & partners } else { 0 };
        let open = self.all_pushes ^ self.taking.of(barred);
        if open == 0 { 1 << PASS } else { open }
    }

    #[inline(always)]
    pub(super) fn after<const DOTS: bool>(&self, state: State, id: MoveId) -> State {
        let push = &self.pushes[usize::from(id % FAR_DOT)];
        let slid = |cubes: u64| cubes & push.keep | (cubes & push.slide).rotate_left(push.turn);
        let dots = slid(state.dots.into()) as u32 | if id >= FAR_DOT { push.put } else { 0 };
        State {
            cubes: (slid(state.cubes) | u64::from(push.put)).rotate_left(32),
            dots: if DOTS { dots.wrapping_add(1 << 30) } else { 0 },
        }
    }

    pub(super) fn id(&self, played: Move) -> MoveId {
        let Move::Push { from, to, dot } = played else { return PASS };
        let push = self.ends.iter().position(|&ends| ends == (from, to)).map_or(PASS, |push| push as MoveId);
        push + if matches!(dot, Some(Compass::North | Compass::East)) { FAR_DOT } else { 0 }
    }
}

//! The drawing on a card: squares that meet it, well sized, centred and clear of one another.

use super::{Condition, Grid, Objective, Relation, Square, SquareId, reach::area_sum};
use crate::game::Point;

/// How many first squares are tried for a drawing of a few.
const STARTS: usize = 24;
const FEW: u32 = 5;
const OVERLAP_COST: f32 = 6.0;

impl Objective {
    /// Squares that meet the card. A judged card has none, nor has one for which the grid lacks the squares.
    pub(crate) fn example(&self, grid: &'static Grid) -> Option<Vec<SquareId>> {
        let passing = self.filter.squares(grid);
        let area = |id: SquareId| grid.square(id).area;
        let largest = area(*passing.last()?);
        let count = match self.condition {
            Condition::Judged => return None,
            Condition::Own(count) | Condition::CloseAtOnce(count) => count.max(1),
            Condition::Lead => passing.len().min(2) as u32,
            Condition::Pair(_) => 2,
            Condition::AreaSum => 3,
            Condition::TotalArea(total) => total.div_ceil(largest).max(3),
        };
        if count as usize > passing.len() && !matches!(self.condition, Condition::TotalArea(_)) {
            return None;
        }
        let sketch = Sketch::new(grid, passing, self.condition, count);
        let counted = |chosen: &[SquareId]| chosen.len() == count as usize;
        let any = |_: &[SquareId], _| true;
        match self.condition {
            Condition::Pair(relation) => {
                let related = |a, b| relation.holds(grid.square(a), grid.square(b));
                sketch.best(counted, |chosen, next| chosen.iter().all(|&first| related(first, next)))
            }
            Condition::CloseAtOnce(_) => {
                let on_one_step = |chosen: &[SquareId], next| {
                    let mut steps = grid.square(next).steps.iter();
                    steps.any(|step| chosen.iter().all(|&id| grid.square(id).steps.contains(step)))
                };
                (count <= FEW)
                    .then(|| sketch.best(counted, on_one_step))
                    .flatten()
                    .or_else(|| sketch.best(counted, any))
            }
            Condition::TotalArea(total) => {
                let sum = |chosen: &[SquareId]| chosen.iter().map(|&id| area(id)).sum::<u32>();
                let enough = |chosen: &[SquareId]| sum(chosen) >= total;
                let exact = || sketch.best(enough, |chosen, next| sum(chosen) + area(next) <= total);
                (count <= FEW).then(exact).flatten().or_else(|| sketch.best(enough, any))
            }
            Condition::AreaSum => sketch.pythagoras().or_else(|| {
                let areas = area_sum(grid, &sketch.ranked)?;
                sketch.best(counted, |chosen, next| area(next) == areas[2 - chosen.len()])
            }),
            _ => sketch.best(counted, any),
        }
    }
}

/// The search for a drawing. Everything that makes one less clear has a cost.
struct Sketch {
    grid: &'static Grid,
    condition: Condition,
    /// The squares to choose from, the best on its own first.
    ranked: Vec<SquareId>,
    /// Of each square on its own, by [`SquareId`].
    costs: Vec<f32>,
    starts: usize,
}

impl Sketch {
    fn new(grid: &'static Grid, mut ranked: Vec<SquareId>, condition: Condition, count: u32) -> Self {
        let room = f32::from(grid.size() - 1).powi(2);
        let ideal = match condition {
            Condition::TotalArea(total) => total.max(1) as f32 / count as f32,
            _ => room / (2.0 + count as f32),
        };
        let cost = |square: &Square| {
            let misfit = (square.area as f32 / ideal).ln().abs();
            misfit + 0.3 * f32::from(u8::from(square.tilted)) + 0.1 * off_centre(grid, square.corners.iter())
        };
        let costs: Vec<f32> = grid.squares().iter().map(cost).collect();
        ranked.sort_by(|&a, &b| costs[a].total_cmp(&costs[b]));
        Self { grid, condition, ranked, costs, starts: if count <= FEW { STARTS } else { 1 } }
    }

    /// The cheapest drawing, grown by squares that `fit` those chosen until it is `done`.
    fn best(
        &self,
        done: impl Fn(&[SquareId]) -> bool,
        fit: impl Fn(&[SquareId], SquareId) -> bool,
    ) -> Option<Vec<SquareId>> {
        let grow = |first: SquareId| {
            let (mut chosen, mut total) = (vec![first], self.costs[first]);
            let mut left: Vec<(SquareId, f32)> = self.ranked.iter().map(|&id| (id, self.costs[id])).collect();
            while !done(&chosen) {
                let last = *chosen.last()?;
                left.retain(|&(id, _)| id != last && (self.condition == Condition::AreaSum || fit(&chosen, id)));
                left.iter_mut().for_each(|(id, cost)| *cost += self.clash(last, *id));
                let &(next, cost) =
                    left.iter().filter(|(id, _)| fit(&chosen, *id)).min_by(|a, b| a.1.total_cmp(&b.1))?;
                chosen.push(next);
                total += cost;
            }
            let corners = chosen.iter().flat_map(|&id| &self.grid.square(id).corners);
            Some((total + off_centre(self.grid, corners), chosen))
        };
        let firsts = self.ranked.iter().copied().filter(|&first| fit(&[], first));
        // A sum that no start reaches is given up early; a pair may need a rare first square.
        let tries = if matches!(self.condition, Condition::Pair(_)) { usize::MAX } else { self.starts };
        let drawings = firsts.take(tries).filter_map(grow).take(self.starts);
        drawings.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, chosen)| chosen)
    }

    /// What it costs to draw two squares together.
    fn clash(&self, a: SquareId, b: SquareId) -> f32 {
        let (a, b) = (self.grid.square(a), self.grid.square(b));
        let cost = |applies: bool, cost: f32| if applies { cost } else { 0.0 };
        let corners = a.corners.iter().filter(|corner| b.corners.contains(corner)).count();
        let shares_step = || a.steps.iter().any(|step| b.steps.contains(step));
        match self.condition {
            Condition::Pair(Relation::Nested) => cost(shares_step(), 3.0),
            _ if overlap(a, b) => OVERLAP_COST,
            Condition::CloseAtOnce(_) => cost(corners < 2, 1.0),
            Condition::Pair(Relation::DifferentAreas) if a.area.max(b.area) < 2 * a.area.min(b.area) => 3.0,
            _ => cost(corners > 0, 0.8) + cost(shares_step(), 1.5),
        }
    }

    /// Three squares on the sides of a right triangle.
    fn pythagoras(&self) -> Option<Vec<SquareId>> {
        let on_leg = |ends: [Point; 2], clear_of: &Square| {
            let (dx, dy) = ends[0].vector_to(ends[1]);
            self.ranked.iter().copied().find(|&id| {
                let square = self.grid.square(id);
                square.area as i32 == dx * dx + dy * dy
                    && ends.iter().all(|end| square.corners.contains(end))
                    && !overlap(square, clear_of)
            })
        };
        self.ranked.iter().filter(|&&id| self.grid.square(id).tilted).find_map(|&id| {
            let large = self.grid.square(id);
            large.sides().into_iter().find_map(|(p, q)| {
                let mut right_angles = [Point::new(p.x, q.y), Point::new(q.x, p.y)].into_iter();
                right_angles.find_map(|r| Some(vec![on_leg([p, r], large)?, on_leg([r, q], large)?, id]))
            })
        })
    }
}

/// How far the middle of the corners' bounding box is from the middle of the grid.
fn off_centre<'a>(grid: &Grid, corners: impl Iterator<Item = &'a Point> + Clone) -> f32 {
    let off = |axis: fn(&Point) -> i8| {
        let values = corners.clone().map(axis);
        f32::from(values.clone().min().unwrap_or(0) + values.max().unwrap_or(0) - (grid.size() as i8 - 1)) / 2.0
    };
    off(|corner| corner.x).hypot(off(|corner| corner.y))
}

/// Whether the insides meet: they do unless a side of one has all of the other beyond it.
fn overlap(a: &Square, b: &Square) -> bool {
    let parts = |a: &Square, b: &Square| {
        a.sides().into_iter().any(|(start, end)| {
            let side = start.vector_to(end);
            b.corners.iter().map(|&corner| start.vector_to(corner)).all(|to| side.0 * to.1 <= side.1 * to.0)
        })
    };
    !parts(a, b) && !parts(b, a)
}

//! The strokes and card choices that are worth weighing. All of them are legal.

use rand::seq::IndexedRandom;

use super::{
    layout::{Slot, Span},
    model::{Choice, Model},
};
use crate::{base::Random, game::squares::Effect};

impl Model<'_> {
    fn is_open(&self, stroke: Span) -> bool {
        !(self.paper.is_drawn(stroke.first) || self.paper.is_drawn(stroke.last) || stroke.crosses(self.blocked))
    }

    /// Strokes on squares that are one or two strokes from complete, `breadth` others, and one that only waits.
    /// It is empty only when no stroke is legal.
    pub(super) fn strokes(&self, breadth: usize, random: &mut Random) -> Vec<Span> {
        let (paper, layout) = (&self.paper, self.paper.layout);
        let mut strokes = Vec::with_capacity(64);
        let add_gaps = |strokes: &mut Vec<Span>, need| {
            paper.needing(need).for_each(|square| strokes.extend(paper.gaps(square).filter(|&gap| self.is_open(gap))));
        };
        add_gaps(&mut strokes, 1);
        if self.rules.long {
            strokes.sort_unstable();
            let same_line = |a: &Span, b: &Span| layout.lines[a.first] == layout.lines[b.first];
            let joined = strokes.chunk_by(same_line).map(|gaps| {
                gaps.iter().fold(gaps[0], |joined, gap| Span { last: joined.last.max(gap.last), ..joined })
            });
            strokes.extend(joined.filter(|&stroke| self.is_open(stroke)).collect::<Vec<_>>());
        }
        if !self.forced || strokes.is_empty() {
            add_gaps(&mut strokes, 2);
            let all = if self.rules.long { &layout.long_strokes } else { &layout.short_strokes };
            if breadth < all.len() {
                strokes.extend((0..breadth).filter_map(|_| all.choose(random)).filter(|&&stroke| self.is_open(stroke)));
            }
            if breadth >= all.len() || strokes.is_empty() {
                strokes.extend(all.iter().filter(|&&stroke| self.is_open(stroke)));
            }
            if !self.rules.useful {
                strokes.extend(layout.idle.iter().map(|&slot| Span::of(slot)).find(|&stroke| self.is_open(stroke)));
            }
        }
        strokes.sort_unstable();
        strokes.dedup();
        strokes
    }

    /// What the card could usefully do once the strokes are drawn. A wary player also spoils squares that lack two.
    pub(super) fn choices(&self, is_wary: bool) -> Vec<Choice> {
        let paper = &self.paper;
        let open_squares = |need| paper.needing(need).filter(|&square| self.owners.owner(square).is_none());
        let risks = || open_squares(1).chain(open_squares(2).filter(move |_| is_wary));
        match self.card {
            Some(Effect::Block) => {
                // With nothing to close, the rival's best chance is a second stroke on the richest square.
                let richest = open_squares(2).max_by(|&a, &b| self.points(a).total_cmp(&self.points(b)));
                let gaps = risks().chain(richest).flat_map(|square| paper.gaps(square).next());
                distinct(gaps.map(|gap| gap.first)).map(Choice::Block).collect()
            }
            Some(Effect::Erase) => {
                let steps = risks().flat_map(|square| &self.owners.grid().square(square).steps);
                let slots = steps.map(|&step| paper.layout.slots[step]);
                // A step of no complete square is a step of no owned one.
                let is_loose = |&slot: &Slot| {
                    paper.is_drawn(slot)
                        && paper.layout.squares_on[slot].iter().all(|&(square, _)| paper.need(square.into()) > 0)
                };
                distinct(slots.filter(is_loose)).map(Choice::Erase).collect()
            }
            Some(Effect::Swap) => {
                let units = self.owners.owned().take_while(|&(square, _)| self.owners.grid().square(square).is_unit());
                units.filter(|&(_, owner)| owner != self.seat).map(|(square, _)| Choice::Swap(square)).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn distinct(slots: impl Iterator<Item = Slot>) -> impl Iterator<Item = Slot> {
    let mut slots: Vec<Slot> = slots.collect();
    slots.sort_unstable();
    slots.dedup();
    slots.into_iter()
}

//! Lifting a cube and pushing it in: by tapping, by dragging or by keyboard.

use egui::{Rect, Ui};

use super::{
    dot_chooser,
    keys::{Keys, spot},
};
use crate::{
    base::Lang,
    figure::{
        Area, Colour, Figure, Pen, Xy,
        cubes::{Look, Tray, draw_cube},
        palette, xy,
    },
    game::{
        Point,
        quixo::{Cube, Illegal, Move, Position},
    },
    i18n::{cube_name, t},
    ui::{Cx, paint},
};

const LIFT_SECONDS: f64 = 0.1;
const SLIDE_SECONDS: f64 = 0.24;
const LINE_SECONDS: f64 = 0.7;

/// What the board shows.
#[derive(Clone, Copy)]
pub(in crate::ui) struct Cubes<'a> {
    pub(in crate::ui) position: &'a Position,
    /// The move that led here, which slides into place and stays marked.
    pub(in crate::ui) last: Option<Move>,
    /// A move to point out.
    pub(in crate::ui) advice: Option<Move>,
    pub(in crate::ui) takes_moves: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Hand {
    #[default]
    Empty,
    /// `aim` is the end that the arrow keys have chosen.
    Lifted { from: Point, aim: Option<Point> },
    /// Only the dot's direction is left to choose.
    Turning { from: Point, to: Point, to_partner: bool },
}

#[derive(Default)]
pub(in crate::ui) struct CubeBoard {
    hand: Hand,
    cursor: Option<Point>,
    seen: Option<Position>,
    /// When the hand or the position last changed.
    since: f64,
    is_sliding: bool,
}

impl CubeBoard {
    /// How many of a move's choices have been made: the cube, and then its end.
    pub(in crate::ui) fn touched(&self) -> usize {
        usize::from(self.has_lifted()) + 2 * usize::from(self.is_turning_dot())
    }

    pub(in crate::ui) fn has_lifted(&self) -> bool {
        matches!(self.hand, Hand::Lifted { .. })
    }

    pub(in crate::ui) fn is_turning_dot(&self) -> bool {
        matches!(self.hand, Hand::Turning { .. })
    }

    /// Fills the largest square in `rect`. Gives a legal move, or the reason why what was tried is not one.
    pub(in crate::ui) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        rect: Rect,
        cubes: Cubes<'_>,
    ) -> Option<Result<Move, Illegal>> {
        let (position, now) = (cubes.position, ui.input(|input| input.time));
        if self.seen != Some(*position) {
            self.is_sliding = self
                .seen
                .zip(cubes.last)
                .is_some_and(|(seen, last)| seen.check(last).is_ok() && seen.after(last) == *position);
            (self.hand, self.since, self.seen) = (Hand::Empty, now, Some(*position));
        }
        if !cubes.takes_moves {
            self.hand = Hand::Empty;
        }
        let tray = Tray::new(position.setup.size, paint::area(rect));
        let cursor = self.cursor.filter(|cursor| cursor.is_within(position.setup.size)).unwrap_or(Point::new(0, 0));
        let keys = Keys::read(ui, rect, &t!(cx.lang, "board-cubes", cube = cube_name(cx.lang, position, cursor)));
        let before = self.hand;
        self.cursor = Some(if before == Hand::Empty { keys.moved(cursor, position.setup.size) } else { cursor });
        let mut asked = None;
        if cubes.takes_moves {
            asked = self.follow_keys(&keys, position, cursor).or(self.follow_pointer(ui, cx.lang, tray, position));
        }
        if before == Hand::Empty && self.hand != before {
            (self.since, self.is_sliding) = (now, false);
        }
        let figure_of =
            |figure: &mut Figure| self.draw(figure, tray, cubes, &keys, |seconds| cx.progress(ui, self.since, seconds));
        paint::sketch(ui.painter(), figure_of);
        asked.or(self.ask_dot(ui, cx.lang, tray, position, keys.has_focus).map(Ok))
    }

    fn lift(&mut self, position: &Position, from: Point) -> Option<Result<Move, Illegal>> {
        let refusal = position.can_take(from).err();
        if refusal.is_none() {
            (self.hand, self.cursor) = (Hand::Lifted { from, aim: None }, Some(from));
        }
        refusal.map(Err)
    }

    fn push(&mut self, position: &Position, from: Point, to: Point) -> Option<Result<Move, Illegal>> {
        let played = Move::Push { from, to, dot: None };
        match position.check(played) {
            Err(Illegal::DotMissing) => {
                self.hand = Hand::Turning { from, to, to_partner: false };
                None
            }
            verdict => Some(verdict.map(|()| played)),
        }
    }

    fn follow_keys(&mut self, keys: &Keys, position: &Position, cursor: Point) -> Option<Result<Move, Illegal>> {
        match (self.hand, keys.arrow) {
            _ if keys.escape => self.hand = Hand::Empty,
            (Hand::Empty, _) if keys.enter => return self.lift(position, cursor),
            (Hand::Lifted { from, aim: Some(to) }, _) if keys.enter => return self.push(position, from, to),
            (Hand::Lifted { .. }, _) if keys.enter => self.hand = Hand::Empty,
            (Hand::Lifted { from, aim }, Some(arrow)) => {
                let lies_that_way = |end: &Point| ((end.x - from.x).signum(), (end.y - from.y).signum()) == arrow;
                self.hand = Hand::Lifted { from, aim: position.board.ends(from).find(lies_that_way).or(aim) };
            }
            (Hand::Turning { from, to, to_partner }, _) if keys.enter => {
                return Some(Ok(Move::Push { from, to, dot: position.dot_choices()[usize::from(to_partner)] }));
            }
            (Hand::Turning { from, to, to_partner }, Some(_)) => {
                self.hand = Hand::Turning { from, to, to_partner: !to_partner }
            }
            _ => {}
        }
        None
    }

    fn follow_pointer(
        &mut self,
        ui: &Ui,
        lang: Lang,
        tray: Tray,
        position: &Position,
    ) -> Option<Result<Move, Illegal>> {
        let mut asked = None;
        let pointer = ui.ctx().pointer_interact_pos().map(paint::place);
        for point in Point::all(position.setup.size) {
            let response = spot(ui, point, tray.at(point), tray.pitch, || cube_name(lang, position, point));
            let lifted = if let Hand::Lifted { from, .. } = self.hand { Some(from) } else { None };
            // A double tap lifts a cube and leaves it lifted.
            if response.clicked() && !response.double_clicked() && lifted == Some(point) {
                self.hand = Hand::Empty;
            } else if response.clicked() || response.drag_started() {
                // A cube that cannot be taken may still be the end that was meant.
                let end_for = lifted.filter(|&from| {
                    response.clicked()
                        && position.can_take(point).is_err()
                        && position.board.ends(from).any(|end| end == point)
                });
                asked = match end_for {
                    Some(from) => self.push(position, from, point),
                    None => self.lift(position, point),
                };
            } else if let Some(pointer) = pointer
                && response.drag_stopped()
                && lifted == Some(point)
            {
                let distance =
                    |to: Point| (tray.gate(point, to).towards(tray.at(to), 0.4) - pointer).length() / tray.pitch;
                let end = position
                    .board
                    .ends(point)
                    .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
                    .filter(|&to| distance(to) < 1.0);
                asked = end.and_then(|to| self.push(position, point, to));
            }
        }
        if let Hand::Lifted { from, .. } = self.hand {
            for to in position.board.ends(from) {
                let gate = spot(ui, (to, "gate"), tray.gate(from, to), tray.pitch * 0.76, || {
                    t!(lang, "board-gate", end = to.to_string())
                });
                if gate.clicked() || (gate.drag_stopped() && gate.contains_pointer()) {
                    asked = self.push(position, from, to);
                }
            }
        }
        asked
    }

    fn ask_dot(&self, ui: &mut Ui, lang: Lang, tray: Tray, position: &Position, has_focus: bool) -> Option<Move> {
        let Hand::Turning { from, to, to_partner } = self.hand else { return None };
        let aimed = has_focus.then_some(usize::from(to_partner));
        dot_chooser::show(ui, lang, tray, position, (from, to), aimed).map(|dot| Move::Push { from, to, dot })
    }

    fn draw(&self, figure: &mut Figure, tray: Tray, cubes: Cubes<'_>, keys: &Keys, progress: impl Fn(f64) -> f32) {
        let Cubes { position, last, advice, takes_moves } = cubes;
        let slide = if self.is_sliding { 1.0 - (1.0 - progress(SLIDE_SECONDS)).powi(2) } else { 1.0 };
        let lines: Vec<(Point, Point)> =
            position.winner().into_iter().flat_map(|symbol| position.board.lines(symbol)).collect();
        let lifted = match self.hand {
            Hand::Empty => None,
            Hand::Lifted { from, .. } | Hand::Turning { from, .. } => Some(from),
        };
        tray.draw(figure);
        tray.draw_names(figure);
        if slide >= 1.0 {
            for &line in &lines {
                tray.draw_line(figure, line, if self.is_sliding { progress(LINE_SECONDS) } else { 1.0 });
            }
        }
        for point in Point::all(position.setup.size).filter(|&point| Some(point) != lifted) {
            let look = match () {
                () if lines.iter().any(|&(start, end)| lies_between(point, start, end)) && slide >= 1.0 => Look::Lit,
                () if (!lines.is_empty() && slide >= 1.0) || (takes_moves && position.can_take(point).is_err()) => {
                    Look::Dim
                }
                () => Look::Plain,
            };
            let behind = match last {
                Some(Move::Push { from, to, .. }) if lies_between(point, from, to) => {
                    tray.push_direction(from, to) * (tray.pitch * (1.0 - slide))
                }
                _ => Xy::default(),
            };
            draw_cube(figure, tray.at(point) - behind, tray.pitch, position.board.at(point), look);
        }
        if let Some(Move::Push { from, to, .. }) = last
            && lifted.is_none()
            && advice.is_none()
            && slide >= 1.0
        {
            let (gate, along) = (tray.gate(from, to), tray.push_direction(from, to) * tray.pitch);
            figure.disc(gate, tray.pitch * 0.22, palette::TRAY);
            figure.arrow(&[gate - along * 0.1, gate + along * 0.06], palette::WOOD_SIDE.pen(tray.pitch * 0.055));
        }
        if let Some(from) = lifted {
            let (height, cube) = (progress(LIFT_SECONDS), Cube { symbol: position.symbol(), dot: None });
            for to in position.board.ends(from) {
                let is_chosen = matches!(self.hand, Hand::Lifted { aim: Some(end), .. } | Hand::Turning { to: end, .. } if end == to);
                if is_chosen {
                    figure.disc(tray.gate(from, to), tray.pitch * 0.35, palette::WHITE);
                }
                tray.draw_gate(figure, from, to, palette::GOLD);
            }
            figure.rect(
                Area::around(tray.at(from) + xy(0.0, 0.06 * tray.pitch), xy(tray.pitch, tray.pitch)),
                tray.pitch * 0.2,
                palette::INK.faded(0.4),
                Pen::NONE,
            );
            draw_cube(
                figure,
                tray.at(from) - xy(0.0, 0.12 * tray.pitch * height),
                tray.pitch * (1.0 + 0.13 * height),
                Some(cube),
                Look::Lit,
            );
        }
        if let Some(Move::Push { from, to, .. }) = advice {
            if lifted.is_none() {
                draw_ring(figure, tray.at(from), tray.pitch, palette::PLUM);
            }
            figure.disc(tray.gate(from, to), tray.pitch * 0.34, palette::PLUM);
            tray.draw_gate(figure, from, to, palette::PLUM_SOFT);
        }
        if let Some(cursor) = self.cursor
            && keys.has_focus
            && lifted.is_none()
        {
            draw_ring(figure, tray.at(cursor), tray.pitch, palette::PRIMARY);
        }
    }
}

fn draw_ring(figure: &mut Figure, centre: Xy, pitch: f32, colour: Colour) {
    for pen in [palette::WHITE.pen(pitch * 0.11), colour.pen(pitch * 0.06)] {
        figure.rect(Area::around(centre, xy(pitch, pitch) * 0.96), pitch * 0.16, Colour::NONE, pen);
    }
}

/// On the row, column or diagonal from `start` to `end`, both included.
fn lies_between(point: Point, start: Point, end: Point) -> bool {
    let (a, b) = (point.vector_to(start), point.vector_to(end));
    a.0 * b.1 == a.1 * b.0 && a.0 * b.0 + a.1 * b.1 <= 0
}

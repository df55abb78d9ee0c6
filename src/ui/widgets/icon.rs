//! Icons, drawn because the font has none.

use egui::{Painter, Pos2, Rect, Vec2};

use crate::{
    figure::{Colour, Figure, Pen, xy},
    ui::paint,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum Icon {
    Back,
    Bin,
    Book,
    Bulb,
    Cards,
    Chart,
    Check,
    Clock,
    Close,
    Copy,
    Export,
    Eye,
    Folder,
    Info,
    Laptop,
    Lock,
    Minus,
    Next,
    NoSignal,
    Pause,
    Pencil,
    People,
    Play,
    Plus,
    Printer,
    Projector,
    Redo,
    Screen,
    Search,
    Share,
    Shuffle,
    Signal,
    Silence,
    Sliders,
    Sound,
    Spreadsheet,
    Stop,
    Undo,
    Warning,
}

impl Icon {
    pub(in crate::ui) fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Colour) {
        paint::fitted(painter, &self.figure(colour), Rect::from_center_size(centre, Vec2::splat(size)));
    }

    pub(in crate::ui) fn figure(self, colour: Colour) -> Figure {
        let (mut figure, pen) = (Figure::new(24.0, 24.0), colour.pen(2.3));
        let (paths, rings) = self.outline();
        for path in paths {
            let points: Vec<_> = path.chunks_exact(2).map(|pair| xy(pair[0].into(), pair[1].into())).collect();
            if matches!(self, Self::Play | Self::Stop | Self::Pause) {
                figure.polygon(&points[1..], colour, Pen::NONE);
            }
            figure.line(&points, pen);
        }
        for &[x, y, radius] in rings {
            figure.circle(xy(x.into(), y.into()), radius.into(), Colour::NONE, pen);
        }
        figure
    }

    /// Paths as x and y in turn, and rings as x, y and radius, on a 24 by 24 grid.
    #[rustfmt::skip]
    fn outline(self) -> (&'static [&'static [u8]], &'static [[u8; 3]]) {
        match self {
            Self::Back => (&[&[15, 4, 7, 12, 15, 20]], &[]),
            Self::Bin => (&[&[4, 7, 20, 7], &[9, 7, 9, 3, 15, 3, 15, 7], &[6, 7, 7, 21, 17, 21, 18, 7], &[12, 11, 12, 17]], &[]),
            Self::Book => (&[&[12, 7, 8, 5, 2, 5, 2, 18, 8, 18, 12, 20, 16, 18, 22, 18, 22, 5, 16, 5, 12, 7, 12, 20]], &[]),
            Self::Bulb => (&[&[9, 15, 9, 18, 15, 18, 15, 15], &[10, 22, 14, 22]], &[[12, 9, 6]]),
            Self::Cards => (&[&[10, 3, 22, 5, 19, 21, 7, 19, 10, 3], &[6, 5, 2, 6, 4, 17]], &[]),
            Self::Chart => (&[&[3, 3, 3, 21, 21, 21], &[7, 16, 11, 10, 15, 13, 20, 6]], &[]),
            Self::Check => (&[&[4, 13, 10, 19, 20, 6]], &[]),
            Self::Clock => (&[&[12, 9, 12, 14, 15, 16], &[9, 2, 15, 2]], &[[12, 14, 8]]),
            Self::Close => (&[&[6, 6, 18, 18], &[18, 6, 6, 18]], &[]),
            Self::Copy => (&[&[9, 8, 20, 8, 20, 21, 9, 21, 9, 8], &[4, 16, 4, 3, 15, 3]], &[]),
            Self::Export => (&[&[12, 3, 12, 15], &[7, 10, 12, 15, 17, 10], &[4, 16, 4, 21, 20, 21, 20, 16]], &[]),
            Self::Eye => (&[&[2, 12, 6, 7, 12, 5, 18, 7, 22, 12, 18, 17, 12, 19, 6, 17, 2, 12]], &[[12, 12, 3]]),
            Self::Folder => (&[&[3, 5, 9, 5, 12, 8, 21, 8, 21, 19, 3, 19, 3, 5]], &[]),
            Self::Info => (&[&[12, 7], &[12, 11, 12, 17]], &[[12, 12, 10]]),
            Self::Laptop => (&[&[5, 5, 19, 5, 19, 15, 22, 19, 2, 19, 5, 15, 5, 5], &[5, 15, 19, 15]], &[]),
            Self::Lock => (&[&[5, 11, 19, 11, 19, 21, 5, 21, 5, 11], &[8, 11, 8, 6, 10, 3, 14, 3, 16, 6, 16, 11], &[12, 15, 12, 17]], &[]),
            Self::Minus => (&[&[5, 12, 19, 12]], &[]),
            Self::Next => (&[&[9, 4, 17, 12, 9, 20]], &[]),
            Self::NoSignal => (&[&[2, 9, 5, 7], &[11, 4, 17, 5, 22, 9], &[6, 14, 9, 12], &[16, 12, 18, 14], &[3, 2, 21, 21]], &[[12, 19, 1]]),
            Self::Pause => (&[&[7, 5, 9, 5, 9, 19, 7, 19, 7, 5], &[15, 5, 17, 5, 17, 19, 15, 19, 15, 5]], &[]),
            Self::Pencil => (&[&[4, 20, 5, 15, 16, 4, 20, 8, 9, 19, 4, 20], &[13, 7, 17, 11]], &[]),
            Self::People => (&[&[2, 21, 3, 17, 6, 15, 12, 15, 15, 17, 16, 21], &[19, 15, 21, 17, 22, 21]], &[[9, 7, 4], [19, 9, 2]]),
            Self::Play => (&[&[7, 5, 19, 12, 7, 19, 7, 5]], &[]),
            Self::Plus => (&[&[5, 12, 19, 12], &[12, 5, 12, 19]], &[]),
            Self::Printer => (&[&[7, 8, 7, 3, 17, 3, 17, 8], &[7, 17, 3, 17, 3, 8, 21, 8, 21, 17, 17, 17], &[7, 13, 17, 13, 17, 21, 7, 21, 7, 13]], &[]),
            Self::Projector => (&[&[11, 10, 2, 10, 2, 19, 22, 19, 22, 10, 20, 10], &[6, 15, 7, 15], &[5, 19, 5, 21], &[19, 19, 19, 21], &[16, 2, 16, 4], &[10, 4, 11, 5], &[22, 4, 21, 5]], &[[16, 12, 4]]),
            Self::Redo => (&[&[15, 4, 20, 9, 15, 14], &[20, 9, 9, 9, 6, 10, 4, 13, 4, 16, 6, 19, 9, 20, 13, 20]], &[]),
            Self::Screen => (&[&[3, 4, 21, 4, 21, 16, 3, 16, 3, 4], &[8, 21, 12, 16, 16, 21]], &[]),
            Self::Search => (&[&[16, 16, 21, 21]], &[[10, 10, 7]]),
            Self::Share => (&[&[8, 10, 15, 6], &[8, 14, 15, 18]], &[[5, 12, 3], [18, 5, 3], [18, 19, 3]]),
            Self::Shuffle => (&[&[3, 7, 7, 7, 15, 17, 21, 17], &[3, 17, 7, 17, 15, 7, 21, 7], &[18, 4, 21, 7, 18, 10], &[18, 14, 21, 17, 18, 20]], &[]),
            Self::Signal => (&[&[2, 9, 5, 6, 10, 4, 14, 4, 19, 6, 22, 9], &[6, 14, 10, 11, 14, 11, 18, 14]], &[[12, 18, 1]]),
            Self::Sliders => (&[&[3, 7, 5, 7], &[12, 7, 21, 7], &[3, 17, 12, 17], &[19, 17, 21, 17]], &[[8, 7, 3], [16, 17, 3]]),
            Self::Silence => (&[&[2, 9, 6, 9, 12, 4, 12, 20, 6, 15, 2, 15, 2, 9], &[16, 9, 22, 15], &[22, 9, 16, 15]], &[]),
            Self::Sound => (&[&[2, 9, 6, 9, 12, 4, 12, 20, 6, 15, 2, 15, 2, 9], &[16, 9, 17, 12, 16, 15], &[19, 5, 21, 9, 21, 15, 19, 19]], &[]),
            Self::Spreadsheet => (&[&[3, 4, 21, 4, 21, 20, 3, 20, 3, 4], &[3, 9, 21, 9], &[3, 15, 21, 15], &[10, 4, 10, 20]], &[]),
            Self::Stop => (&[&[7, 7, 17, 7, 17, 17, 7, 17, 7, 7]], &[]),
            Self::Undo => (&[&[9, 4, 4, 9, 9, 14], &[4, 9, 15, 9, 18, 10, 20, 13, 20, 16, 18, 19, 15, 20, 11, 20]], &[]),
            Self::Warning => (&[&[12, 2, 23, 21, 1, 21, 12, 2], &[12, 9, 12, 13], &[12, 17]], &[]),
        }
    }
}

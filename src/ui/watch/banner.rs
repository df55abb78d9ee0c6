//! The one sentence that says whose turn it is and what to do, over a line of news.

use egui::{Rect, StrokeKind, Ui, vec2};

use crate::{
    figure::{Colour, Type, palette},
    game::Seat,
    i18n::Headline,
    table::View,
    ui::{
        paint,
        theme::{BODY, M, S, rgb, stroke},
        widgets,
    },
};

pub(in crate::ui) struct Banner {
    /// Whose symbol stands beside it; a star when there is none.
    emblem: Option<Seat>,
    sentence: String,
    news: String,
    news_colour: Colour,
    is_hunt: bool,
}

/// The symbol and colour of a seat: in Quixo, partners share theirs.
pub(in crate::ui) fn emblem(game: &View, seat: Seat) -> Seat {
    game.spec.kind().side_of(seat)
}

impl Banner {
    pub(in crate::ui) fn new(game: &View, Headline { seat, sentence, news, is_hunt }: Headline) -> Self {
        let news_colour = if is_hunt { palette::INK } else { palette::MUTED };
        Self { emblem: seat.map(|seat| emblem(game, seat)), sentence, news, news_colour, is_hunt }
    }

    pub(in crate::ui) fn refuse(&mut self, why: String) {
        (self.news, self.news_colour) = (why, palette::DANGER);
    }

    pub(in crate::ui) fn advise(&mut self, advice: String) {
        (self.news, self.news_colour) = (advice, palette::PLUM);
    }

    pub(in crate::ui) fn show(&self, ui: &Ui, rect: Rect) {
        let colour = self.emblem.map_or(palette::GOLD, palette::seat);
        let (ground, edge) = match self.news_colour {
            palette::DANGER => (palette::DANGER_SOFT, colour),
            _ if self.is_hunt => (palette::GOLD, palette::GOLD),
            _ => (palette::PAPER, colour),
        };
        ui.painter().rect(rect, M, rgb(ground), stroke(3.0, edge), StrokeKind::Inside);
        let (radius, centre) =
            (rect.height() * 0.3, paint::place(rect.left_center() + vec2(rect.height() * 0.46, 0.0)));
        paint::sketch(ui.painter(), |figure| match self.emblem {
            Some(seat) => figure.badge(seat, centre, radius),
            None => figure.star(centre, radius * 1.1, palette::GOLD),
        });
        let words = rect
            .with_min_x(rect.min.x + rect.height() * 0.88)
            .shrink2(vec2(0.0, rect.height() * 0.07))
            .with_max_x(rect.max.x - S);
        let (sentence, news) = words.split_top_bottom_at_fraction(if self.news.is_empty() { 1.0 } else { 0.48 });
        let scale = rect.height() / 82.0;
        paint::caption(
            ui.painter(),
            sentence,
            &self.sentence,
            Type::bold(if self.is_hunt { 27.0 } else { 24.0 } * scale),
        );
        let style =
            if self.news_colour == palette::MUTED { Type::regular(BODY * scale) } else { Type::bold(BODY * scale) };
        paint::caption(ui.painter(), news, &self.news, style.coloured(self.news_colour));
        widgets::announce(ui, "news", news, &self.news);
        widgets::announce(ui, "sentence", sentence, &self.sentence);
    }
}

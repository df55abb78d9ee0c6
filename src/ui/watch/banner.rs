//! The one sentence that says whose turn it is and what to do, over a line of news.

use egui::{Rect, StrokeKind, Ui, vec2};

use crate::{
    base::Lang,
    figure::{Colour, Type, palette},
    game::{GameKind, Seat},
    i18n::t,
    table::{Status, View, Why},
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
}

/// The symbol and colour of a seat: in Quixo, partners share theirs.
pub(in crate::ui) fn emblem(game: &View, seat: Seat) -> Seat {
    match game.spec.kind() {
        GameKind::Quixo => seat % 2,
        GameKind::Squares => seat,
    }
}

impl Banner {
    /// `task` gives the sentence from a person's name.
    pub(in crate::ui) fn new(lang: Lang, game: &View, task: impl FnOnce(String) -> String, news: String) -> Self {
        let (seat, sentence) = match game.to_play {
            None if game.status == Status::Over(Why::Unplayed) => {
                let (sentence, news) = (t!(lang, "result-none"), t!(lang, "end-unplayed"));
                return Self { emblem: None, sentence, news, news_colour: palette::MUTED };
            }
            Some(seat) if game.is_paused => (Some(seat), t!(lang, "turn-paused")),
            Some(seat) if game.players[seat].computer.is_some() => (Some(seat), t!(lang, "turn-computer")),
            Some(seat) => (Some(seat), task(game.name(lang, seat))),
            None => {
                let winners = &game.winners;
                let names = winners.iter().map(|&seat| game.name(lang, seat)).collect::<Vec<_>>().join(" + ");
                match (winners.len(), game.spec.kind()) {
                    (0, _) => (None, t!(lang, "result-draw")),
                    (1, _) | (_, GameKind::Quixo) => (Some(winners[0]), t!(lang, "result-win", names = names)),
                    (_, GameKind::Squares) => (None, t!(lang, "result-tie", names = names)),
                }
            }
        };
        Self { emblem: seat.map(|seat| emblem(game, seat)), sentence, news, news_colour: palette::MUTED }
    }

    /// For those who only watch: whose turn it is, with nothing to do or wait for.
    pub(in crate::ui) fn watched(self, lang: Lang, game: &View) -> Self {
        let turn = game.to_play.map(|seat| t!(lang, "editor-turn", name = game.name(lang, seat)));
        Self { sentence: turn.unwrap_or(self.sentence), ..self }
    }

    pub(in crate::ui) fn refuse(&mut self, why: String) {
        (self.news, self.news_colour) = (why, palette::DANGER);
    }

    pub(in crate::ui) fn advise(&mut self, advice: String) {
        (self.news, self.news_colour) = (advice, palette::PLUM);
    }

    pub(in crate::ui) fn show(&self, ui: &Ui, rect: Rect) {
        let colour = self.emblem.map_or(palette::GOLD, palette::seat);
        let ground = if self.news_colour == palette::DANGER { palette::DANGER_SOFT } else { palette::PAPER };
        ui.painter().rect(rect, M, rgb(ground), stroke(3.0, colour), StrokeKind::Inside);
        let (radius, centre) =
            (rect.height() * 0.33, paint::place(rect.left_center() + vec2(rect.height() * 0.52, 0.0)));
        paint::sketch(ui.painter(), |figure| match self.emblem {
            Some(seat) => figure.badge(seat, centre, radius),
            None => figure.star(centre, radius * 1.1, palette::GOLD),
        });
        let words = rect
            .with_min_x(rect.min.x + rect.height())
            .shrink2(vec2(0.0, rect.height() * 0.07))
            .with_max_x(rect.max.x - S);
        let (sentence, news) = words.split_top_bottom_at_fraction(if self.news.is_empty() { 1.0 } else { 0.5 });
        let scale = rect.height() / 78.0;
        paint::caption(ui.painter(), sentence, &self.sentence, Type::bold(24.0 * scale));
        let style =
            if self.news_colour == palette::MUTED { Type::regular(BODY * scale) } else { Type::bold(BODY * scale) };
        paint::caption(ui.painter(), news, &self.news, style.coloured(self.news_colour));
        widgets::announce(ui, "news", news, &self.news);
        widgets::announce(ui, "sentence", sentence, &self.sentence);
    }
}

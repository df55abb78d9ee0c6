//! The cards beside the board: the turn's action, off its pile, and the objective of whoever is to play.

use std::f32::consts::PI;

use egui::{Rect, Ui, vec2};

use crate::{
    base::Lang,
    figure::{
        Type,
        card::{self, Format, Pile},
        palette,
        pile::pile,
    },
    game::{
        Seat, Secrecy,
        squares::{CardId, CardIndex},
    },
    i18n::t,
    table::{Paper, View},
    ui::{
        Cx, Sound, paint,
        theme::{S, rgb},
        watch::faces::{Faces, format_for, words},
        widgets,
    },
};

const DRAW_SECONDS: f64 = 0.7;
/// The share of that time in which the card slides, before it turns over.
const SLIDE: f32 = 0.45;
const PILE: f32 = 58.0;

#[derive(Default)]
pub(super) struct Cards {
    pub(super) faces: Faces,
    /// The turn whose card is up, and when it was drawn.
    drawn: (u32, f64),
}

/// How many of the two piles the game has.
pub(super) fn count(paper: &Paper) -> usize {
    usize::from(paper.position.turn.card.is_some()) + usize::from(paper.objectives_to_draw.is_some())
}

impl Cards {
    /// Gives the seat whose objective was touched.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect, view: &View, paper: &Paper) -> Option<Seat> {
        let beside = |row: Rect| (row.with_max_x(row.min.x + PILE), row.with_min_x(row.min.x + PILE + S));
        let wide = rect.width() * card::WIDE.y / card::WIDE.x;
        let ((actions, action), (objectives, objective)) = if rect.height() > wide + 290.0 {
            // A column of its own has room for the action card to stand upright, beside both piles.
            let tall = (rect.height() - wide - 2.0 * S).min((rect.width() - PILE - S) * card::TALL.y / card::TALL.x);
            let (piles, action) = beside(rect.with_max_y(rect.min.y + tall));
            let below = if paper.position.turn.card.is_some() { action.max.y + 2.0 * S } else { rect.min.y + 100.0 };
            let objective = rect.with_min_y(below).with_max_y(below + wide);
            (
                (piles.with_max_y(piles.min.y + 90.0), action),
                (piles.with_min_y(below - 100.0).with_max_y(below - 10.0), objective),
            )
        } else {
            let row = (rect.height() + S) / count(paper).max(1) as f32 - S;
            (beside(rect.with_max_y(rect.min.y + row)), beside(rect.with_min_y(rect.max.y - row)))
        };
        self.action(ui, cx, paper, actions, action);
        let count = paper.objectives_to_draw?;
        paint::fitted(ui.painter(), &pile(Pile::Objectives, Some(count)), objectives);
        widgets::describe(ui, "objectives left", objectives, &t!(cx.lang, "objectives-left", count = count));
        // While the computer plays, the card on show is that of the next person.
        let seat = view.viewer.or(view.to_play)?;
        self.objective(ui, cx.lang, view, paper, (seat, paper.objectives[seat]?), objective).then_some(seat)
    }

    fn action(&mut self, ui: &Ui, cx: &mut Cx, paper: &Paper, from: Rect, to: Rect) {
        let (lang, turn, format) = (cx.lang, &paper.position.turn, format_for(to));
        let Some(card) = turn.card.map(|card| CardId::Action(card.id)) else { return };
        if self.drawn.0 != turn.number {
            self.drawn = (turn.number, ui.input(|input| input.time));
            cx.game_sound(Sound::card());
        }
        let from = paint::fitted(ui.painter(), &pile(Pile::Actions, None), from);
        let progress = cx.progress(ui, self.drawn.1, DRAW_SECONDS);
        let (slid, turned) = ((progress / SLIDE).min(1.0), ((progress - SLIDE) / (1.0 - SLIDE)).max(0.0));
        let (place, width) = (from.lerp_towards(&to, 1.0 - (1.0 - slid).powi(2)), (turned * PI).cos().abs());
        if turned < 0.5 {
            paint::turned(ui.painter(), &card::back(lang, Pile::Actions, format, "!"), place, width);
        } else {
            paint::turned(ui.painter(), self.faces.get(lang, paper, card, format), place, width);
        }
        widgets::announce(ui, "action", to, &words(lang, paper, card));
    }

    /// True when it is touched.
    fn objective(
        &mut self,
        ui: &mut Ui,
        lang: Lang,
        view: &View,
        paper: &Paper,
        (seat, card): (Seat, CardIndex),
        rect: Rect,
    ) -> bool {
        let (name, card) = (view.name(lang, seat), CardId::Objective(card));
        let (figure, label) = match paper.secrecy {
            _ if paper.lies_face_up => {
                (card::held_by(self.faces.get(lang, paper, card, Format::Wide).clone(), seat), words(lang, paper, card))
            }
            Secrecy::Numbered => {
                let code = paper.code.unwrap_or_default().to_string();
                (
                    card::secret(lang, seat, &code, &t!(lang, "code-look-up")),
                    t!(lang, "code-of", name = name, code = code),
                )
            }
            Secrecy::Peek | Secrecy::Open => {
                (card::secret(lang, seat, "?", &t!(lang, "peek-tap")), t!(lang, "peek", name = name))
            }
        };
        let paint = |ui: &Ui, response: &egui::Response| {
            let covered = paint::fitted(ui.painter(), &figure, response.rect);
            if paper.is_objective_new[seat] && !paper.lies_face_up {
                let ribbon = Rect::from_min_size(covered.min + vec2(-4.0, -4.0), vec2(76.0, 28.0));
                ui.painter().rect_filled(ribbon, 14.0, rgb(palette::GOLD));
                paint::caption(ui.painter(), ribbon, &t!(lang, "objective-new"), Type::bold(17.0).centred());
            }
        };
        widgets::region(ui, "objective", rect, |ui| widgets::pressable(ui, rect.size(), &label, paint).clicked())
    }

    /// Everyone's objectives, when they are open. True when it is to close.
    pub(super) fn all_open(&mut self, ui: &Ui, lang: Lang, view: &View, paper: &Paper) -> bool {
        let mut done = false;
        let dismissed = widgets::dialog(ui, "objectives", &t!(lang, "objectives-all"), 700.0, |ui| {
            let held: Vec<_> =
                (0..view.players.len()).filter_map(|seat| Some((seat, paper.objectives[seat]?))).collect();
            for pair in held.chunks(2) {
                widgets::columns(ui, [1.0, 1.0], |columns| {
                    for (ui, &(seat, card)) in columns.iter_mut().zip(pair) {
                        ui.spacing_mut().item_spacing.y = 2.0;
                        widgets::label(ui, &view.name(lang, seat));
                        let card = CardId::Objective(card);
                        let face = card::held_by(self.faces.get(lang, paper, card, Format::Wide).clone(), seat);
                        widgets::picture(ui, &face, vec2(card::WIDE.x, card::WIDE.y), &words(lang, paper, card));
                    }
                });
            }
            widgets::actions(ui, |ui| done = widgets::Button::primary(t!(lang, "done")).clicked(ui));
        });
        done || dismissed
    }
}

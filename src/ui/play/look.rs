//! One player looking at their objective: as it is dealt, when a new one is drawn, and whenever they like.

use egui::{Rect, Ui, vec2};

use super::{hold::Hold, layout::Layout, turn::Turn};
use crate::{
    base::Lang,
    documents::print::{Document, Printable},
    figure::{
        Figure, Type,
        card::{self, Pile},
        palette,
    },
    game::{Seat, Secrecy, Spec, squares::CardId},
    i18n::{Headline, msg, t},
    table::{Actor, Command, Paper, View},
    ui::{
        Cx,
        common::stage::side_by_side,
        paint,
        theme::{BODY, M, S, TARGET},
        watch::faces::{Faces, format_for},
        widgets::{self, Button, Icon},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    Dealt,
    Drawn,
    Asked,
}

pub(super) struct Look {
    pub(super) seat: Seat,
    pub(super) reason: Reason,
    hold: Hold,
    has_seen: bool,
}

/// How the card can be read on this screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    FaceUp,
    Hold,
    Code,
    /// The class sees the screen, so it cannot.
    Mirrored,
}

impl Look {
    pub(super) fn new(seat: Seat, reason: Reason) -> Self {
        Self { seat, reason, hold: Hold::default(), has_seen: false }
    }

    fn way(&self, cx: &Cx, paper: &Paper) -> Way {
        match paper.secrecy {
            _ if paper.lies_face_up => Way::FaceUp,
            // A team that has lost its sheet may still peek, out of the class's sight.
            Secrecy::Numbered if cx.class_view || self.reason != Reason::Asked => Way::Code,
            _ if cx.class_view => Way::Mirrored,
            _ => Way::Hold,
        }
    }

    pub(super) fn headline(&self, cx: &Cx, view: &View, paper: &Paper) -> Headline {
        let (lang, name) = (cx.lang, view.name(cx.lang, self.seat));
        let sentence = match self.reason {
            Reason::Dealt => t!(lang, "deal-title", name = name),
            Reason::Drawn => t!(lang, "objective-drawn", name = name),
            Reason::Asked => t!(lang, "peek-curtain", name = name),
        };
        let news = match self.way(cx, paper) {
            Way::FaceUp => t!(lang, "deal-face-up"),
            Way::Hold => t!(lang, "peek-look-away"),
            Way::Code => t!(lang, "deal-code"),
            Way::Mirrored => t!(lang, "peek-class-view"),
        };
        Headline { seat: Some(self.seat), sentence, news, is_hunt: false }
    }

    /// True when the player has finished.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        layout: &Layout,
        turn: &mut Turn<'_>,
        faces: &mut Faces,
    ) -> bool {
        let Some(own) = cx.session.view(turn.at, Some(self.seat)) else { return true };
        let Some((paper, card)) = own.paper().and_then(|paper| Some((paper, paper.objectives[self.seat]?))) else {
            return true;
        };
        let (lang, way, is_deal) = (cx.lang, self.way(cx, paper), self.reason == Reason::Dealt);
        // Later on, the board stays in sight.
        let sheet = if is_deal { layout.board } else { layout.column };
        widgets::sheet(ui, sheet);
        let mut room = sheet.shrink2(vec2(((sheet.width() - 380.0) / 2.0).max(M), M));
        let mut row = || {
            let row = room.with_min_y(room.max.y - TARGET);
            room.max.y = row.min.y - S;
            row
        };
        let (last_row, own_row) = (row(), (way != Way::FaceUp).then(&mut row));
        let show_row = (self.reason == Reason::Asked && way == Way::Hold && paper.can_show_card).then(row);
        let place = room.with_max_y(room.max.y - S);

        let back = |mark: &str| card::held_by(card::back(lang, Pile::Objectives, format_for(place), mark), self.seat);
        let is_up = match (way, own_row) {
            (Way::Hold, Some(row)) => {
                let words = t!(lang, "peek-hold");
                let button = if self.has_seen { Button::plain(words) } else { Button::primary(words) };
                let is_held = self.hold.show(ui, row, place, button);
                if !is_held {
                    paint::fitted(ui.painter(), &back("?"), place);
                }
                is_held
            }
            (Way::Code, Some(row)) => {
                let code = paper.code.unwrap_or_default().to_string();
                paint::fitted(ui.painter(), &back(&code), place);
                widgets::announce(
                    ui,
                    "code",
                    place,
                    &t!(lang, "code-of", name = own.name(lang, self.seat), code = code),
                );
                if !cx.is_locked()
                    && wide(ui, "sheets", row, Button::plain(t!(lang, "codes-print")).icon(Icon::Printer))
                {
                    save_sheets(cx, &own);
                }
                false
            }
            (Way::Mirrored, Some(row)) => {
                explain_numbers(ui, lang, place, &back("7"));
                if !cx.is_locked()
                    && wide(ui, "numbered", row, Button::primary(t!(lang, "codes-use")).icon(Icon::Cards))
                {
                    cx.session.number_objectives(turn.at);
                }
                false
            }
            _ => true,
        };
        if is_up {
            faces.show(ui, lang, paper, CardId::Objective(card), place);
        }
        // The paper is still theirs to touch, so the player may play on without putting the card away.
        if is_up && self.reason == Reason::Asked && paper.is_objective_new[self.seat] {
            turn.ask(Actor::Seat(self.seat), Command::SeeObjective);
        }
        self.has_seen |= is_up || way == Way::Code;
        // Only its holder learns that the card can be shown.
        if let Some(row) = show_row
            && self.has_seen
            && wide(ui, "show", row, Button::plain(t!(lang, "show-card")).icon(Icon::People))
        {
            turn.send(Command::ShowCard);
            return true;
        }
        let is_done = self.finish(ui, lang, last_row, turn, way);
        if is_deal {
            widgets::region(ui, "deal", layout.buttons, |ui| deal_buttons(ui, cx, turn, way));
        }
        is_done
    }

    fn finish(&self, ui: &mut Ui, lang: Lang, row: Rect, turn: &mut Turn<'_>, way: Way) -> bool {
        let button = match self.reason {
            _ if way == Way::Mirrored => Button::plain(t!(lang, "objective-later")),
            _ if self.has_seen => Button::primary(t!(lang, "objective-seen")).icon(Icon::Check),
            Reason::Dealt => Button::plain(t!(lang, "objective-seen")).icon(Icon::Check).enabled(false),
            Reason::Drawn | Reason::Asked => Button::plain(t!(lang, "objective-later")),
        };
        let is_done = wide(ui, ("seen", self.seat), row, button);
        if is_done && way == Way::Mirrored && self.reason == Reason::Dealt {
            turn.send(Command::SkipDeal);
        } else if is_done && self.has_seen {
            turn.ask(Actor::Seat(self.seat), Command::SeeObjective);
        }
        is_done
    }
}

fn wide(ui: &mut Ui, key: impl egui::AsIdSalt, row: Rect, button: Button) -> bool {
    widgets::region(ui, key, row, |ui| button.width(row.width()).clicked(ui))
}

fn deal_buttons(ui: &mut Ui, cx: &mut Cx, turn: &mut Turn<'_>, way: Way) {
    let skip = Button::plain(t!(cx.lang, "deal-skip"));
    // A projector may mirror the screen without the app being told.
    let [is_skipped, is_numbered] = if way == Way::Hold && !cx.is_locked() {
        side_by_side(ui, [skip, Button::plain(t!(cx.lang, "codes-projected"))])
    } else {
        [side_by_side(ui, [skip])[0], false]
    };
    if is_numbered {
        let at = turn.at;
        cx.propose(msg!("secrecy-numbered"), msg!("codes-how"), msg!("codes-use"), move |cx| {
            cx.session.number_objectives(at)
        });
    }
    if is_skipped {
        turn.send(Command::SkipDeal);
    }
}

fn explain_numbers(ui: &Ui, lang: Lang, rect: Rect, example: &Figure) {
    let ((above, below), words) = (rect.split_top_bottom_at_fraction(0.6), t!(lang, "codes-how"));
    paint::fitted(ui.painter(), example, above);
    paint::caption(ui.painter(), below, &words, Type::regular(BODY + 2.0).coloured(palette::INK).centred());
    widgets::describe(ui, "codes", below, &words);
}

/// Straight to a file, since a preview would show every team's codes to the class.
fn save_sheets(cx: &mut Cx, view: &View) {
    let (lang, Spec::Squares(spec)) = (cx.lang, &view.spec) else { return };
    let teams = (0..view.players.len()).map(|seat| view.name(lang, seat)).collect();
    let sheets = Printable::Codes { spec: spec.clone(), teams };
    cx.save_file(&t!(lang, "secrecy-numbered"), "pdf", move || {
        Ok(Document::of(lang, std::slice::from_ref(&sheets))?.pdf)
    });
}

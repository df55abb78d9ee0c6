//! The choices for a game or a round. The decks or boards lead, as pictures, and the rest is folded away.

use egui::{Align, Ui};

use super::{card_counts, deck_tiles::Tiles, form};
use crate::{
    base::Lang,
    classroom::{Plan, Timer},
    documents,
    figure::rules::house_rules,
    game::{GameKind, LeftOut, Secrecy, Spec, SquaresSpec, quixo, squares::Deck},
    i18n::{self, t},
    ui::{
        Cx,
        theme::S,
        widgets::{self, Button, Icon, Tone},
    },
};

/// From here up, few squares get closed one step at a time.
const LARGE_GRID: u8 = 6;

pub(in crate::ui) fn default_spec(kind: GameKind) -> Spec {
    match kind {
        GameKind::Quixo => Spec::Quixo(quixo::Setup::default()),
        GameKind::Squares => Spec::Squares(SquaresSpec::for_new_game(documents::deck::classic())),
    }
}

#[derive(Default)]
pub(in crate::ui) struct PlanForm {
    tiles: Tiles,
    is_unfolded: bool,
    /// The options have just been unfolded, and are to be scrolled to.
    is_fresh: bool,
    /// The deck in the dialog where its cards are counted.
    counting: Option<Deck>,
}

impl PlanForm {
    /// Across the page.
    pub(in crate::ui) fn pictures(&mut self, ui: &mut Ui, cx: &Cx, spec: &mut Spec) {
        self.tiles.show(ui, cx, spec);
    }

    /// For a panel: the minutes, and the other choices in one sentence. A round has no `timed`, since it always is.
    pub(in crate::ui) fn brief(&mut self, ui: &mut Ui, lang: Lang, plan: &mut Plan, timed: Option<&mut bool>) {
        ui.horizontal(|ui| {
            ui.add_enabled_ui(timed.as_ref().is_none_or(|timed| **timed), |ui| {
                widgets::stepper(ui, lang, &t!(lang, "minutes"), &mut plan.minutes, Timer::MINUTES);
            });
            widgets::label(ui, &t!(lang, "minutes"));
            if let Some(timed) = timed {
                ui.add_space(S);
                widgets::toggle(ui, timed, &t!(lang, "setup-timed"), "");
            }
        });
        let spec = match &mut plan.spec {
            Spec::Squares(spec) => spec,
            Spec::Quixo(setup) => {
                quixo_form(ui, lang, setup);
                return hints(ui, lang, &mut plan.hints);
            }
        };
        widgets::note(ui, &summary(lang, spec, plan.hints));
        let left_out = spec.left_out(true).into_iter().filter(|&(_, why)| why != LeftOut::NoCopies);
        let left_out: Vec<String> = left_out.map(|(card, _)| i18n::actions::title_in(lang, &spec.deck, card)).collect();
        if !left_out.is_empty() {
            widgets::notice(ui, Tone::Warning, &t!(lang, "setup-left-out", cards = left_out.join(", ")));
        }
        if Button::plain(t!(lang, "setup-more")).icon(Icon::Sliders).selected(self.is_unfolded).clicked(ui) {
            self.is_unfolded = !self.is_unfolded;
            self.is_fresh = self.is_unfolded;
        }
    }

    /// Across the page, once they are unfolded.
    pub(in crate::ui) fn options(&mut self, ui: &mut Ui, lang: Lang, plan: &mut Plan) {
        let (Spec::Squares(spec), true) = (&mut plan.spec, self.is_unfolded) else { return };
        ui.add_space(S / 2.0);
        widgets::columns(ui, [1.0, 1.0], |[left, right]| {
            widgets::panel(left, |ui| {
                self.cards(ui, lang, spec);
                widgets::toggle(
                    ui,
                    &mut spec.finish_lap,
                    &t!(lang, "setup-finish-lap"),
                    &t!(lang, "setup-finish-lap-text"),
                );
                hints(ui, lang, &mut plan.hints);
            });
            widgets::panel(right, |ui| form::house_rules(ui, lang, &mut spec.rules));
        });
        if std::mem::take(&mut self.is_fresh) {
            ui.scroll_to_cursor(Some(Align::BOTTOM));
        }
        card_counts::show(ui, lang, &mut self.counting, spec);
    }

    fn cards(&mut self, ui: &mut Ui, lang: Lang, spec: &mut SquaresSpec) {
        form::grid(ui, lang, &mut spec.grid);
        if spec.grid >= LARGE_GRID && !spec.rules.long {
            widgets::notice(ui, Tone::Info, &t!(lang, "setup-suggest-long"));
        }
        let (actions, objectives) = (spec.actions_in_play(true).len(), spec.objectives_in_play(true).len());
        let count = t!(lang, "setup-card-count", actions = actions, objectives = objectives);
        widgets::label(ui, &format!("{} · {count}", t!(lang, "setup-deck")));
        if Button::plain(t!(lang, "setup-choose-cards")).icon(Icon::Cards).clicked(ui) {
            self.counting = Some(Deck::clone(&spec.deck));
        }
        if objectives > 0 {
            widgets::label(ui, &t!(lang, "setup-secrecy"));
            let ways = [Secrecy::Peek, Secrecy::Numbered, Secrecy::Open].map(|way| (way, secrecy(lang, way).0));
            widgets::choice(ui, &mut spec.secrecy, ways);
            widgets::note(ui, &secrecy(lang, spec.secrecy).1);
        }
    }
}

/// Its name, and what it means.
fn secrecy(lang: Lang, way: Secrecy) -> (String, String) {
    match way {
        Secrecy::Peek => (t!(lang, "secrecy-peek"), t!(lang, "secrecy-peek-text")),
        Secrecy::Numbered => (t!(lang, "secrecy-numbered"), t!(lang, "secrecy-numbered-text")),
        Secrecy::Open => (t!(lang, "secrecy-open"), t!(lang, "secrecy-open-text")),
    }
}

/// All that is switched on under the fold, so that nothing left from the last game goes unseen.
fn summary(lang: Lang, spec: &SquaresSpec, has_hints: bool) -> String {
    let mut rules = spec.rules;
    let named = house_rules(lang, rules).into_iter().zip(rules.switches()).filter(|(_, is_on)| **is_on);
    let others = [
        (spec.secrecy != Secrecy::Peek).then(|| t!(lang, "setup-summary-secrecy", way = secrecy(lang, spec.secrecy).0)),
        spec.finish_lap.then(|| t!(lang, "setup-finish-lap")),
        has_hints.then(|| t!(lang, "setup-hints")),
    ];
    let parts = [t!(lang, "setup-summary-grid", size = spec.grid)].into_iter().chain(named.map(|(rule, _)| rule.name));
    parts.chain(others.into_iter().flatten()).collect::<Vec<_>>().join(" · ")
}

fn quixo_form(ui: &mut Ui, lang: Lang, setup: &mut quixo::Setup) {
    widgets::choice(ui, &mut setup.players, [(2, t!(lang, "setup-two-sides")), (4, t!(lang, "setup-four-players"))]);
    if setup.players == 4 {
        widgets::toggle(ui, &mut setup.dots, &t!(lang, "setup-dots"), &t!(lang, "setup-dots-text"));
    }
}

fn hints(ui: &mut Ui, lang: Lang, allows_hints: &mut bool) {
    widgets::toggle(ui, allows_hints, &t!(lang, "setup-hints"), &t!(lang, "setup-hints-text"));
}

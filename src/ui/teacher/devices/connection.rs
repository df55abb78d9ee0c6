//! Whether devices can reach the laptop: a check, advice, the public address and the note for the IT coordinator.

use egui::{Rect, Ui, Vec2, vec2};

use super::opening;
use crate::{
    base::Lang,
    documents::print::{Document, NetworkNote, Printable},
    figure::Type,
    i18n::{Message, msg, t},
    session::{
        Session,
        devices::{Address, AddressKind, Check, Listening, Network},
    },
    ui::{
        Cx, Screen,
        route::{PrintRoute, Route},
        teacher::shared::WIDTH,
        theme::S,
        watch::live::invitation,
        widgets::{self, Button, Icon, Tone, parts},
    },
};

struct Connection {
    /// The public address as typed.
    draft: String,
    error: Option<Message>,
}

pub(in crate::ui::teacher) fn screen(cx: &Cx) -> Box<dyn Screen> {
    Box::new(Connection { draft: cx.session.public_address().unwrap_or_default(), error: None })
}

impl Screen for Connection {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "connection-title")
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn close(&mut self, session: &mut Session) {
        session.end_connection_check();
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        widgets::footer(ui, WIDTH, |ui| {
            if Button::primary(t!(lang, "connection-check")).icon(Icon::Signal).large().clicked(ui) {
                cx.session.check_connection();
            }
            if Button::plain(t!(lang, "it-note")).icon(Icon::Printer).clicked(ui) {
                print_note(cx);
            }
        });
        widgets::page(ui, WIDTH, |ui| {
            opening::notice(ui, cx);
            widgets::columns(ui, [1.0, 1.0], |[left, right]| {
                widgets::panel(left, |ui| check(ui, cx));
                widgets::panel(right, |ui| advice(ui, lang));
                widgets::panel(left, |ui| self.public_address(ui, cx));
            });
        });
    }
}

impl Connection {
    fn public_address(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        let field = widgets::text_field(ui, &t!(lang, "public-address"), &mut self.draft, "https://tauler.example");
        if field.changed() {
            self.error = None;
        }
        match &self.error {
            Some(error) => widgets::notice(ui, Tone::Bad, &error.text(lang)),
            None => _ = widgets::note(ui, &t!(lang, "public-address-text")),
        }
        let is_changed = self.draft != cx.session.public_address().unwrap_or_default();
        if is_changed
            && (widgets::actions(ui, |ui| Button::primary(t!(lang, "save")).clicked(ui)) || widgets::entered(&field))
        {
            self.error = cx.session.set_public_address(&self.draft).err();
            if self.error.is_none() {
                self.draft = cx.session.public_address().unwrap_or_default();
                cx.toast(if self.draft.is_empty() {
                    msg!("public-address-removed")
                } else {
                    msg!("public-address-saved")
                });
            }
        }
    }
}

fn check(ui: &mut Ui, cx: &Cx) {
    let (lang, check) = (cx.lang, cx.session.connection_check());
    widgets::heading(ui, &t!(lang, "connection-before"));
    match cx.session.network() {
        Network::Closed if check.is_running => _ = widgets::body(ui, &t!(lang, "connection-checking")),
        Network::Closed => {
            widgets::body(ui, &t!(lang, "connection-text"));
            widgets::note(ui, &t!(lang, "connection-privacy"));
        }
        Network::Failed(problem) => widgets::notice(ui, Tone::Bad, &problem.text(lang)),
        Network::Listening(listening) => findings(ui, lang, listening, check),
    }
}

fn findings(ui: &mut Ui, lang: Lang, listening: &Listening, check: &Check) {
    warnings(ui, lang, listening);
    let Some((best, others)) = listening.addresses.split_first() else { return };
    if check.is_running {
        widgets::note(ui, &t!(lang, "connection-checking"));
    } else if !check.answers.is_empty() && check.answers.iter().all(|(_, answer)| answer.is_ok()) {
        widgets::notice(ui, Tone::Good, &t!(lang, "connection-answers"));
    }
    for (address, answer) in &check.answers {
        if let Err(problem) = answer {
            widgets::notice(ui, Tone::Bad, &format!("{}. {}", address.typed(), problem.text(lang)));
        }
    }
    widgets::body(ui, &t!(lang, "connection-try"));
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 132.0));
    let picture = Rect::from_min_size(row.right_top() - vec2(row.height(), 0.0), Vec2::splat(row.height()));
    invitation::qr_code(ui, lang, picture, best, None);
    let words = row.with_max_x(picture.min.x - S);
    let size = (words.width() * 0.98 / Type::bold(1.0).width(best.typed())).clamp(16.0, 34.0);
    parts::say(ui, "address", words, best.typed(), Type::bold(size));
    match check.visitors.len() {
        0 => widgets::notice(ui, Tone::Info, &t!(lang, "connection-no-visitor")),
        count => widgets::notice(ui, Tone::Good, &t!(lang, "connection-visitors", count = count)),
    }
    if !others.is_empty() {
        let others: Vec<String> = others.iter().map(|address| described(lang, address)).collect();
        widgets::note(ui, &t!(lang, "connection-others", addresses = others.join(", ")));
    }
}

/// What the laptop can tell by itself is in the way.
pub(super) fn warnings(ui: &mut Ui, lang: Lang, listening: &Listening) {
    if listening.addresses.is_empty() {
        widgets::notice(ui, Tone::Bad, &t!(lang, "connection-no-network"));
    } else if listening.addresses.iter().all(|address| address.kind == AddressKind::Loopback) {
        widgets::notice(ui, Tone::Warning, &t!(lang, "connection-loopback"));
    }
    if listening.has_vpn {
        widgets::notice(ui, Tone::Warning, &t!(lang, "connection-vpn"));
    }
}

fn described(lang: Lang, address: &Address) -> String {
    match address.kind {
        AddressKind::Wireless => t!(lang, "address-wireless", address = address.typed()),
        AddressKind::Wired => t!(lang, "address-wired", address = address.typed()),
        AddressKind::Public | AddressKind::Loopback => address.typed().to_owned(),
    }
}

fn advice(ui: &mut Ui, lang: Lang) {
    widgets::heading(ui, &t!(lang, "advice-title"));
    let steps = [
        t!(lang, "advice-typing"),
        t!(lang, "advice-network"),
        t!(lang, "advice-firewall"),
        t!(lang, "advice-isolation"),
        t!(lang, "advice-paper"),
    ];
    for (number, step) in (1..).zip(steps) {
        widgets::body(ui, &format!("{number}. {step}"));
    }
}

fn print_note(cx: &mut Cx) {
    let addresses = match cx.session.network() {
        Network::Listening(listening) => listening.addresses.iter().map(|address| address.url.clone()).collect(),
        Network::Closed | Network::Failed(_) => cx.session.public_address().into_iter().collect(),
    };
    let (lang, note) = (cx.lang, Printable::Network(NetworkNote { ports: Network::PORTS, addresses }));
    if cx.class_view {
        // It would cover the preview.
        cx.save_file(&note.title(lang), "pdf", move || Ok(Document::of(lang, std::slice::from_ref(&note))?.pdf));
    } else {
        cx.open(Route::Print(PrintRoute::Preview(note)));
    }
}

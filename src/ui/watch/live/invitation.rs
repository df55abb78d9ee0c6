//! How to join, and who has: the address, the code, the QR code and the names.

use std::sync::Arc;

use egui::{Color32, Mesh, Painter, Rect, StrokeKind, Ui, Vec2, vec2};

use super::{kept::kept, situation::link_words};
use crate::{
    base::Lang,
    figure::{Type, palette},
    i18n::t,
    session::{
        Session,
        devices::{Address, Attendee, Hosted, Link, Network},
    },
    ui::{
        Cx, Memo, paint,
        theme::{rgb, stroke},
        widgets::{self, Icon, parts},
    },
};

/// The blank margin that a QR code needs, in modules.
const QUIET_ZONE: usize = 4;

/// The one to show, or in few words why there is none.
pub(in crate::ui) fn address(session: &Session, lang: Lang) -> Result<&Address, String> {
    match session.network() {
        Network::Closed => Err(t!(lang, "join-starting")),
        Network::Failed(problem) => Err(problem.text(lang)),
        Network::Listening(listening) => listening.addresses.first().ok_or_else(|| t!(lang, "join-no-network")),
    }
}

/// In two groups of three, which are easier to copy.
fn spaced(code: &str) -> String {
    let (first, last) = code.split_at(code.len() / 2);
    format!("{first} {last}")
}

/// One line, for a latecomer. None while nobody could join.
pub(in crate::ui) fn reminder(cx: &Cx, hosted: &Hosted) -> Option<String> {
    let address = address(cx.session, cx.lang).ok()?;
    let line = t!(cx.lang, "join-reminder", address = address.typed(), code = spaced(&hosted.code));
    hosted.is_joining_open.then_some(line)
}

/// The two things to type, beside the QR code that does for both.
pub(in crate::ui) fn card(ui: &Ui, cx: &Cx, rect: Rect, hosted: &Hosted) {
    let (lang, inside) = (cx.lang, rect.shrink(rect.height() * 0.05));
    widgets::sheet(ui, rect);
    let address = match address(cx.session, lang) {
        Ok(address) if hosted.is_joining_open => address,
        shown => {
            let why = shown.err().unwrap_or_else(|| t!(lang, "join-closed"));
            return parts::say(ui, "no address", inside, &why, Type::bold(rect.height() * 0.15).centred());
        }
    };
    let side = inside.height().min(inside.width() * 0.28);
    let (steps, picture) = inside.split_left_right_at_x(inside.max.x - side);
    qr_code(ui, lang, Rect::from_center_size(picture.center(), Vec2::splat(side)), address, Some(&hosted.code));
    let (first, second) = steps.with_max_x(steps.max.x - side * 0.04).split_top_bottom_at_fraction(0.48);
    step(ui, first, 1, &t!(lang, "join-step-address"), address.typed());
    step(ui, second, 2, &t!(lang, "join-step-code"), &spaced(&hosted.code));
}

fn step(ui: &Ui, rect: Rect, number: u8, what: &str, typed: &str) {
    let (top, below) = rect.split_top_bottom_at_fraction(0.28);
    let radius = top.height() * 0.46;
    let centre = top.left_center() + vec2(radius, 0.0);
    parts::token(ui.painter(), centre, radius, &number.to_string(), palette::GOLD, palette::INK);
    let style = Type::bold(top.height() * 0.66).coloured(palette::MUTED);
    parts::say(ui, ("step", number), top.with_min_x(centre.x + radius * 1.5), what, style);
    let ink = if number == 1 { palette::INK } else { palette::PRIMARY };
    // On one line whatever its length, since a break would be read as a space.
    let style = Type::bold((below.height() * 0.92).min(below.width() / Type::bold(1.0).width(typed))).coloured(ink);
    paint::sketch(ui.painter(), |figure| figure.label(paint::place(below.left_center()), typed, style));
    widgets::describe(ui, ("typed", number), below, typed);
}

/// By the link, the place and the pixels to a point.
type Modules = Memo<(Address, Option<String>, Rect, f32), Arc<Mesh>>;

/// Black on white, in whole pixels, so that a camera reads it from afar.
pub(in crate::ui) fn qr_code(ui: &Ui, lang: Lang, rect: Rect, address: &Address, code: Option<&str>) {
    let scale = ui.pixels_per_point();
    let draw = |_: &_| {
        let (rows, mut mesh) = (address.qr_code(code).unwrap_or_default(), Mesh::default());
        let module = (rect.width() * scale / (rows.len() + 2 * QUIET_ZONE) as f32).floor().max(1.0);
        let corner = ((rect.center() * scale - Vec2::splat(module * rows.len() as f32 / 2.0)).round()) / scale;
        for (y, row) in rows.iter().enumerate() {
            for (x, _) in row.iter().enumerate().filter(|&(_, &is_dark)| is_dark) {
                let at = corner + vec2(x as f32, y as f32) * module / scale;
                mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(module / scale)), Color32::BLACK);
            }
        }
        Arc::new(mesh)
    };
    ui.painter().rect_filled(rect, 4.0, Color32::WHITE);
    let key = (address.clone(), code.map(str::to_owned), rect, scale);
    ui.painter().add(kept::<Modules>(ui, 0).lock().get(key, draw).clone());
    widgets::describe(ui, "qr", rect, &t!(lang, "join-qr"));
}

/// Those who are in class, or have joined all the same.
pub(in crate::ui) fn expected(hosted: &Hosted) -> Vec<&Attendee> {
    hosted.pupils.iter().filter(|pupil| !pupil.is_absent || pupil.link != Link::NoDevice).collect()
}

pub(in crate::ui) fn joined(hosted: &Hosted) -> usize {
    hosted.pupils.iter().filter(|pupil| pupil.link != Link::NoDevice).count()
}

pub(in crate::ui) fn count(lang: Lang, hosted: &Hosted) -> String {
    t!(lang, "join-count", joined = joined(hosted), all = expected(hosted).len())
}

pub(in crate::ui) fn chip_label(lang: Lang, pupil: &Attendee) -> String {
    format!("{}: {}", pupil.name, link_words(lang, pupil.link))
}

/// A name between its table's number and the sign of its device.
pub(in crate::ui) fn chip(painter: &Painter, rect: Rect, pupil: &Attendee) {
    let (fill, edge, ink, icon) = match pupil.link {
        Link::Connected => (palette::PRIMARY, palette::PRIMARY, palette::WHITE, Some(Icon::Check)),
        Link::Away => (palette::DANGER_SOFT, palette::DANGER, palette::DANGER, Some(Icon::NoSignal)),
        Link::NoDevice => (palette::PAPER, palette::LINE, palette::MUTED, None),
    };
    let unit = rect.height().min(rect.width() * 0.3);
    painter.rect(rect, unit * 0.3, rgb(fill), stroke(1.5, edge), StrokeKind::Inside);
    let mut words = rect.shrink2(vec2(unit * 0.14, 1.0));
    if let Some(table) = pupil.table {
        let centre = words.left_center() + vec2(unit * 0.34, 0.0);
        parts::token(painter, centre, unit * 0.34, &table.to_string(), palette::WOOD, palette::INK);
        words.min.x += unit * 0.8;
    }
    if let Some(icon) = icon {
        icon.paint(painter, words.right_center() - vec2(unit * 0.24, 0.0), unit * 0.46, ink);
    }
    paint::caption(
        painter,
        words.with_max_x(words.max.x - unit * 0.5),
        &pupil.name,
        Type::bold(unit * 0.5).coloured(ink),
    );
}

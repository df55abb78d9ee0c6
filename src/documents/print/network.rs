//! The note for the school's IT coordinator: what pupils' devices need of the network, and what crosses it.

use std::ops::RangeInclusive;

use super::page::{self, BODY, TINT, cut_top};
use crate::{
    base::Lang,
    figure::{Area, Figure, Pen, Type, palette},
    i18n::t,
};

const TEXT: Type = Type::regular(11.5);

/// It names no pupil, and holds no lesson's code.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NetworkNote {
    pub(crate) ports: RangeInclusive<u16>,
    /// The laptop's, as far as they are known.
    pub(crate) addresses: Vec<String>,
}

impl NetworkNote {
    pub(super) fn page(&self, lang: Lang) -> Figure {
        let (first, last) = (self.ports.start().to_string(), self.ports.end().to_string());
        let mut sheet = Sheet { page: page::headed(&t!(lang, "it-note"), ""), rest: BODY };
        sheet.text(&t!(lang, "it-intro"));
        sheet.heading(&t!(lang, "it-needs"));
        sheet.text(&format!("1. {}", t!(lang, "it-firewall", first = &first, last = &last)));
        sheet.boxed(&format!(
            "netsh advfirewall firewall add rule name=Tauler dir=in action=allow protocol=TCP localport={first}-{last}"
        ));
        sheet.text(&format!("2. {}", t!(lang, "it-route")));
        sheet.text(&format!("3. {}", t!(lang, "it-filter")));
        sheet.heading(&t!(lang, "it-test"));
        sheet.text(&t!(lang, "it-test-text"));
        if !self.addresses.is_empty() {
            sheet.boxed(&t!(lang, "it-addresses", addresses = self.addresses.join(", ")));
        }
        sheet.heading(&t!(lang, "it-proxy"));
        sheet.text(&t!(lang, "it-proxy-text", port = &first));
        sheet.heading(&t!(lang, "it-data"));
        sheet.text(&t!(lang, "it-data-text"));
        sheet.text(&t!(lang, "it-overheard"));
        sheet.text(&t!(lang, "it-untried"));
        sheet.page
    }
}

/// A page that is filled from the top.
struct Sheet {
    page: Figure,
    rest: Area,
}

impl Sheet {
    fn write(&mut self, text: &str, style: Type, gap: f32) {
        let used = self.page.paragraph(self.rest, text, style);
        self.rest = cut_top(self.rest, used + gap).1;
    }

    fn heading(&mut self, text: &str) {
        self.rest = cut_top(self.rest, 6.0).1;
        self.write(text, Type::bold(14.0).coloured(palette::PRIMARY), 3.0);
    }

    fn text(&mut self, text: &str) {
        self.write(text, TEXT, 6.0);
    }

    fn boxed(&mut self, text: &str) {
        let frame = cut_top(self.rest, 30.0).0;
        self.page.rect(frame, 5.0, TINT, Pen::NONE);
        self.page.caption(frame.shrink(5.0), text, Type::bold(10.0));
        self.rest = cut_top(self.rest, 37.0).1;
    }
}

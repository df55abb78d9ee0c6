//! The Fluent files, compiled in.

use std::sync::OnceLock;

use fluent_bundle::{FluentResource, concurrent::FluentBundle};

use crate::base::Lang;

macro_rules! areas {
    ($($area:literal),*) => {
        /// One file for each area of the app.
        pub(super) fn sources(lang: Lang) -> &'static [&'static str] {
            match lang {
                Lang::Ca => &[$(include_str!(concat!("../../translations/ca/", $area, ".ftl"))),*],
                Lang::Es => &[$(include_str!(concat!("../../translations/es/", $area, ".ftl"))),*],
                Lang::En => &[$(include_str!(concat!("../../translations/en/", $area, ".ftl"))),*],
            }
        }
    };
}

areas!(
    "app", "cards", "cli", "computer", "export", "files", "learn", "lists", "play", "print", "studio", "teacher",
    "table", "store", "roster", "safety", "find", "alone", "devices", "page", "wall", "skills", "actions"
);

pub(super) fn bundle(lang: Lang) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] = [const { OnceLock::new() }; 3];
    BUNDLES[lang as usize].get_or_init(|| {
        let mut bundle = FluentBundle::new_concurrent(vec![lang.code().parse().unwrap_or_default()]);
        // The isolation marks would show as boxes, and would reach exported files.
        bundle.set_use_isolating(false);
        for source in sources(lang) {
            // A test keeps the files free of syntax errors.
            bundle.add_resource_overriding(
                FluentResource::try_new((*source).to_owned()).unwrap_or_else(|(partial, _)| partial),
            );
        }
        bundle
    })
}

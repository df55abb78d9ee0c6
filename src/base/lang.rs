use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Lang {
    #[default]
    Ca,
    Es,
    En,
}

impl Lang {
    pub(crate) const ALL: [Self; 3] = [Self::Ca, Self::Es, Self::En];

    pub(crate) fn code(self) -> &'static str {
        ["ca", "es", "en"][self as usize]
    }

    /// Reads a code such as `es`, or a locale such as `ca_ES@valencia`.
    pub(crate) fn from_locale(locale: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lang| is_in(locale, lang.code()))
    }

    pub(crate) fn of_system() -> Self {
        Self::of_locales(sys_locale::get_locales())
    }

    /// That of the first locale that has one, else Catalan. Basque and Galician schools also teach in Spanish.
    fn of_locales(mut locales: impl Iterator<Item = String>) -> Self {
        let spanish = |locale: &str| (is_in(locale, "eu") || is_in(locale, "gl")).then_some(Self::Es);
        locales.find_map(|locale| Self::from_locale(&locale).or_else(|| spanish(&locale))).unwrap_or_default()
    }
}

fn is_in(locale: &str, language: &str) -> bool {
    locale.split(|c: char| !c.is_ascii_alphabetic()).next().is_some_and(|code| code.eq_ignore_ascii_case(language))
}

/// A user's text in up to three languages.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Localized {
    #[serde(skip_serializing_if = "String::is_empty")]
    ca: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    es: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    en: String,
}

impl Localized {
    pub(crate) fn only(lang: Lang, text: impl Into<String>) -> Self {
        let mut localized = Self::default();
        *localized.slot(lang) = text.into();
        localized
    }

    pub(crate) fn from_fn(text: impl Fn(Lang) -> String) -> Self {
        Self { ca: text(Lang::Ca), es: text(Lang::Es), en: text(Lang::En) }
    }

    /// The text in `lang`, or else in a language that is there.
    pub(crate) fn get(&self, lang: Lang) -> &str {
        [lang]
            .into_iter()
            .chain(Lang::ALL)
            .map(|lang| self.exact(lang))
            .find(|text| !text.trim().is_empty())
            .unwrap_or("")
    }

    pub(crate) fn exact(&self, lang: Lang) -> &str {
        [&self.ca, &self.es, &self.en][lang as usize]
    }

    pub(crate) fn slot(&mut self, lang: Lang) -> &mut String {
        match lang {
            Lang::Ca => &mut self.ca,
            Lang::Es => &mut self.es,
            Lang::En => &mut self.en,
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.get(Lang::Ca).is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn locales_are_read_by_their_language() {
        assert_eq!(Lang::from_locale("ca_ES@valencia"), Some(Lang::Ca));
        assert_eq!(Lang::from_locale("es-419"), Some(Lang::Es));
        assert_eq!(Lang::from_locale("est"), None);
    }

    #[test]
    fn every_locale_of_the_system_is_searched() {
        let systems = [
            ("eu-ES en-US", Lang::Es),
            ("gl_ES.UTF-8", Lang::Es),
            ("fr-FR es-ES en", Lang::Es),
            ("ca-ES eu", Lang::Ca),
            ("de en-GB", Lang::En),
            ("C", Lang::Ca),
            ("", Lang::Ca),
        ];
        for (locales, lang) in systems {
            assert_eq!(Lang::of_locales(locales.split_whitespace().map(str::to_owned)), lang, "{locales}");
        }
    }

    #[test]
    fn a_missing_language_falls_back_to_one_that_is_there() {
        let text = Localized::only(Lang::Es, "Rombo");
        assert_eq!(text.get(Lang::En), "Rombo");
        assert_eq!(text.exact(Lang::En), "");
    }
}

use icu_normalizer::ComposingNormalizerBorrowed;

/// One line of a user's text as it is stored: NFC, single spaces, no control characters.
pub(crate) fn tidy(text: &str) -> String {
    let composed = ComposingNormalizerBorrowed::new_nfc().normalize(text);
    let visible = composed.replace(['\u{feff}', '\u{200b}'], "");
    let words = visible.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    #[test]
    fn accents_compose_and_spaces_collapse() {
        assert_eq!(super::tidy("\u{feff} A\u{300}lex\u{a0}\u{a0}Gal·la\t\r\n"), "Àlex Gal·la");
    }
}

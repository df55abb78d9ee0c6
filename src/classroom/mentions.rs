//! Noticing a classmate's name in what the teacher writes for a family.

use super::{Class, Listed, Pupil};
use crate::base::Id;

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '·').filter(|word| !word.is_empty())
}

/// A list may have `ALEX` for the `Àlex` of a comment.
fn plain(word: &str) -> String {
    Listed::plain_words(word).concat()
}

impl Class {
    /// A classmate whose first name stands in a text about this pupil. In small letters it is a common word: `mar`.
    pub(crate) fn named_in(&self, text: &str, about: Id) -> Option<&Pupil> {
        let own: Vec<String> = words(&self.pupil(about)?.name).map(plain).collect();
        let proper = words(text).filter(|word| !word.starts_with(char::is_lowercase));
        let names: Vec<String> = proper.map(plain).filter(|name| !own.contains(name)).collect();
        self.pupils.iter().find(|pupil| words(&pupil.name).next().is_some_and(|first| names.contains(&plain(first))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_classmate_is_noticed_however_the_list_writes_the_name() {
        let names = ["Laia Puig", "ALEX VIDAL", "Mar Soler", "Núria Pi", "Gal·la Roca", "Jean-Paul Roux", "Laia Mas"];
        let class = Class { pupils: names.map(Pupil::new).into(), ..Class::new("") };
        let named = |text| class.named_in(text, class.pupils[0].id).map(|pupil| pupil.name.as_str());
        assert_eq!(named("Ajuda l’Àlex."), Some("ALEX VIDAL"));
        assert_eq!(named("Seu amb la Nuria"), Some("Núria Pi"));
        assert_eq!(named("Com la Gal·la, progressa"), Some("Gal·la Roca"));
        assert_eq!(named("Juga amb en Jean-Paul"), Some("Jean-Paul Roux"));
        assert_eq!(named("La Laia ho fa la mar de bé."), None);
    }
}

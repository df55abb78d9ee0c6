//! Pupils in the order of a list.

use super::compare_names;
use crate::{
    base::Lang,
    classroom::{NameOrder, Pupil},
};

/// A pupil whose family names are not known goes by the whole name, in either order.
pub(crate) fn in_order<'a>(lang: Lang, order: NameOrder, pupils: impl Iterator<Item = &'a Pupil>) -> Vec<&'a Pupil> {
    let first = |pupil: &'a Pupil| match order {
        NameOrder::Given => &pupil.name,
        NameOrder::Family => pupil.family_name.as_ref().unwrap_or(&pupil.name),
    };
    let mut pupils: Vec<&Pupil> = pupils.collect();
    pupils.sort_by(|a, b| compare_names(lang, first(a), first(b)).then_with(|| compare_names(lang, &a.name, &b.name)));
    pupils
}

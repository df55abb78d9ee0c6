//! Marks, and the three scales that they are given on.

use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scale {
    #[default]
    Ten,
    Spain,
    Catalonia,
}

/// Spain's five and Catalonia's four, under the letters that report cards use in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Band {
    In,
    Su,
    Bi,
    Nt,
    Sb,
    Na,
    As,
    An,
    Ae,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// From 0 to 100.
    Tenths(u8),
    Band(Band),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grading {
    pub(crate) scale: Scale,
    /// Where Catalonia's AS, AN and AE begin, in tenths.
    pub(crate) cuts: [u8; 3],
}

/// One pupil in one term.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TermMark {
    pub(crate) checks: usize,
    /// The mean of those checks, in tenths of a mark out of ten.
    pub(crate) mean: Option<u8>,
    pub(crate) suggested: Option<Mark>,
    /// What the teacher has put in its place.
    pub(crate) own: Option<Mark>,
    pub(crate) comment: String,
}

impl TermMark {
    pub(crate) fn mark(&self) -> Option<Mark> {
        self.own.or(self.suggested)
    }
}

impl Scale {
    pub(crate) const ALL: [Self; 3] = [Self::Ten, Self::Spain, Self::Catalonia];

    /// From the lowest.
    pub(crate) fn bands(self) -> &'static [Band] {
        match self {
            Self::Ten => &[],
            Self::Spain => &[Band::In, Band::Su, Band::Bi, Band::Nt, Band::Sb],
            Self::Catalonia => &[Band::Na, Band::As, Band::An, Band::Ae],
        }
    }

    /// A band stays as the teacher gave it when the scale changes: no number or other band would be theirs.
    pub(crate) fn has(self, mark: Mark) -> bool {
        match mark {
            Mark::Tenths(_) => self == Self::Ten,
            Mark::Band(band) => self.bands().contains(&band),
        }
    }
}

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::In => "IN",
            Self::Su => "SU",
            Self::Bi => "BI",
            Self::Nt => "NT",
            Self::Sb => "SB",
            Self::Na => "NA",
            Self::As => "AS",
            Self::An => "AN",
            Self::Ae => "AE",
        })
    }
}

impl Mark {
    /// A band's letters, or a number from 0 to 10 with one decimal at most, after a point, a comma or an apostrophe.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let text = text.trim();
        let mut bands = Scale::ALL.into_iter().flat_map(Scale::bands);
        if let Some(&band) = bands.find(|band| band.to_string().eq_ignore_ascii_case(text)) {
            return Some(Self::Band(band));
        }
        let (units, decimals) = text.split_once(['.', ',', '\'', '’']).unwrap_or((text, ""));
        let tenth = match decimals.trim_end_matches('0').as_bytes() {
            [] => 0,
            [digit @ b'0'..=b'9'] => digit - b'0',
            _ => return None,
        };
        let tenths = units.parse::<u8>().ok()?.checked_mul(10)?.checked_add(tenth)?;
        (tenths <= 100).then_some(Self::Tenths(tenths))
    }
}

/// With a decimal point.
impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tenths(tenths) => write!(f, "{}.{}", tenths / 10, tenths % 10),
            Self::Band(band) => band.fmt(f),
        }
    }
}

impl Default for Grading {
    fn default() -> Self {
        Self { scale: Scale::default(), cuts: [50, 70, 90] }
    }
}

impl Grading {
    pub(crate) fn is_valid(self) -> bool {
        let [pass, good, excellent] = self.cuts;
        0 < pass && pass < good && good < excellent && excellent <= 100
    }

    /// A number becomes its band, on a scale that has bands.
    pub(crate) fn on_scale(self, mark: Mark) -> Mark {
        let cuts: &[u8] = match self.scale {
            Scale::Ten => return mark,
            Scale::Spain => &[50, 60, 70, 90],
            Scale::Catalonia => &self.cuts,
        };
        match mark {
            Mark::Tenths(tenths) => Mark::Band(self.scale.bands()[cuts.iter().filter(|&&cut| cut <= tenths).count()]),
            Mark::Band(_) => mark,
        }
    }
}

//! What the reader is not sure of. It takes the likelier reading and asks; the teacher may take the other.

use std::collections::BTreeSet;

use crate::i18n::{Message, msg};

/// What a doubt is about. It stays the same when the list is read again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Topic {
    /// First names between commas may be one pupil's words.
    OneLine,
    /// The lines under each name may be more pupils.
    Stacked,
    WordsAfterNames,
    SideBySide,
    NameOrder,
    /// Whether to use this column.
    Column(usize),
    GroupsCarriedDown,
    Headings,
    Staff,
    Hidden,
    AboveHeader,
    Repeats,
    SameName,
    LaterTable,
    OddLeftOut,
    OddKept,
    /// There is no other reading, only something to check.
    Remark,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Doubt {
    pub(crate) topic: Topic,
    pub(crate) question: Message,
    /// The reader's own, then the other.
    pub(crate) answers: Option<[Message; 2]>,
    pub(crate) is_overturned: bool,
}

impl Topic {
    /// Whether its answer changes what the columns are.
    pub(super) fn shapes_columns(self) -> bool {
        self <= Self::Column(usize::MAX)
    }
}

impl Doubt {
    /// The question with the reading that was taken, for where nobody can answer.
    pub(crate) fn sentence(&self) -> Message {
        match &self.answers {
            Some(answers) => {
                let answer = answers[usize::from(self.is_overturned)].clone();
                msg!("doubt-taken", question = self.question.clone(), answer = answer)
            }
            None => self.question.clone(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Doubts {
    pub(super) overturned: BTreeSet<Topic>,
    pub(super) raised: Vec<Doubt>,
}

impl Doubts {
    /// True if the teacher has taken the second answer.
    pub(super) fn ask(&mut self, topic: Topic, question: Message, answers: [Message; 2]) -> bool {
        let is_overturned = self.overturned.contains(&topic);
        if self.raised.iter().all(|doubt| doubt.topic != topic) {
            self.raised.push(Doubt { topic, question, answers: Some(answers), is_overturned });
        }
        is_overturned
    }

    pub(super) fn tell(&mut self, remark: Message) {
        self.raised.push(Doubt { topic: Topic::Remark, question: remark, answers: None, is_overturned: false });
    }
}

/// The start of a text, short enough to quote.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The first few, to quote.
pub(super) fn some<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let mut texts = texts.into_iter();
    let first: Vec<String> = texts.by_ref().take(3).map(excerpt).collect();
    first.join("; ") + if texts.next().is_some() { " […]" } else { "" }
}

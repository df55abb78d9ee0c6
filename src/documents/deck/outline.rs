//! One quick pass over a deck's text, before it is parsed: how deep it nests, and on which line each part starts.

pub(super) const MAX_NESTING: usize = 32;

/// A `name:` of the deck itself, or of the value of one of those.
pub(super) struct Field<'a> {
    pub(super) parent: Option<&'a str>,
    pub(super) name: &'a str,
    pub(super) line: usize,
    /// The text from its value on.
    pub(super) value: &'a str,
}

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub(super) fields: Vec<Field<'a>>,
    /// Where each objective starts, and each of the deck's own action cards.
    pub(super) card_lines: Vec<usize>,
    pub(super) action_lines: Vec<usize>,
    /// The line on which nesting passes the limit. The outline stops there.
    pub(super) too_deep: Option<usize>,
    /// The first line on which a text in quotes runs on to the next.
    pub(super) open_quote: Option<usize>,
}

impl<'a> Outline<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let mut outline = Self::default();
        let (mut rest, mut line, mut depth) = (text, 1, 0_usize);
        let (mut word, mut section) = ("", None);
        while !rest.is_empty() {
            let (token, after) = rest.split_at(token_length(rest));
            match token.as_bytes()[0] {
                b'(' | b'[' | b'{' => {
                    depth += 1;
                    if depth > MAX_NESTING {
                        outline.too_deep = Some(line);
                        break;
                    }
                    match (depth, section) {
                        (3, Some("objectives")) => outline.card_lines.push(line),
                        (3, Some("own_actions")) => outline.action_lines.push(line),
                        _ => {}
                    }
                }
                b')' | b']' | b'}' => depth = depth.saturating_sub(1),
                b':' if depth <= 2 => {
                    let parent = if depth == 2 { section } else { None };
                    outline.fields.push(Field { parent, name: word, line, value: after });
                    section = parent.or(Some(word));
                }
                b'"' if token.contains('\n') => outline.open_quote = outline.open_quote.or(Some(line)),
                first if first.is_ascii_alphabetic() => word = token,
                _ => {}
            }
            line += token.matches('\n').count();
            rest = after;
        }
        outline
    }

    pub(super) fn field(&self, name: &str) -> Option<&Field<'a>> {
        self.fields.iter().find(|field| field.parent.is_none() && field.name == name)
    }

    /// The format version, which can be read whatever the rest of the file holds.
    pub(super) fn version(&self) -> Option<u64> {
        self.field("format")?.value.trim_start().split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    }
}

/// The bytes of the comment, string, word or single character with which `text` starts.
fn token_length(text: &str) -> usize {
    let through = |from: usize, end: &str| text[from..].find(end).map_or(text.len(), |at| from + at + end.len());
    let hashes = text.strip_prefix('r').map(|rest| rest.bytes().take(255).take_while(|&byte| byte == b'#').count());
    match (text.as_bytes(), hashes) {
        ([b'/', b'/', ..], _) => through(2, "\n"),
        ([b'/', b'*', ..], _) => through(2, "*/"),
        (bytes, Some(hashes)) if bytes.get(1 + hashes) == Some(&b'"') => {
            through(2 + hashes, &format!("\"{}", "#".repeat(hashes)))
        }
        ([b'"', rest @ ..], _) => {
            let mut escaped = false;
            let closes = |&byte: &u8| {
                let was_escaped = escaped;
                escaped = byte == b'\\' && !was_escaped;
                byte == b'"' && !was_escaped
            };
            rest.iter().position(closes).map_or(text.len(), |at| at + 2)
        }
        ([first, ..], _) if first.is_ascii_alphabetic() => {
            text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len())
        }
        _ => text.chars().next().map_or(0, char::len_utf8),
    }
}

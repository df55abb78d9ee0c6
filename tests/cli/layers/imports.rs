//! Which file imports from which, read from the source.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The names from the crate's root to a module or an item.
type Path = Vec<String>;

/// What one file names.
#[derive(Default)]
struct File {
    name: String,
    /// What its `use` lines bring in, by the name that each gets.
    bound: BTreeMap<String, Path>,
    /// The modules of which it imports everything.
    globs: Vec<Path>,
    /// The items that it defines.
    defined: BTreeSet<String>,
    /// The paths in its `use` lines, as written.
    used: Vec<Path>,
    /// The paths in the rest of its code, as written.
    inline: Vec<Path>,
    /// Every word outside `use` and `mod` lines.
    words: BTreeSet<String>,
}

fn is(token: Option<&TokenTree>, text: &str) -> bool {
    token.is_some_and(|token| !matches!(token, TokenTree::Group(_)) && token.to_string() == text)
}

impl File {
    fn read(&mut self, code: TokenStream) {
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        let mut rest = &tokens[..];
        while let [first, after @ ..] = rest {
            rest = match first {
                // Tests may reach anywhere.
                TokenTree::Group(group) if group.stream().to_string().replace(' ', "") == "cfg(test)" => {
                    let ends_item = |token: &TokenTree| match token {
                        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
                        _ => is(Some(token), ";"),
                    };
                    after.iter().position(ends_item).map_or(&[], |end| &after[end + 1..])
                }
                TokenTree::Group(group) => {
                    self.read(group.stream());
                    after
                }
                TokenTree::Ident(word) if word == "use" && !is(after.first(), "<") => {
                    let end = after.iter().position(|token| is(Some(token), ";")).unwrap();
                    self.read_use(Path::new(), &after[..end]);
                    &after[end..]
                }
                // `mod child` and `pub(in parent)` import nothing.
                TokenTree::Ident(word) if word == "mod" => &after[1..],
                TokenTree::Ident(word) if word == "pub" && matches!(after, [TokenTree::Group(_), ..]) => &after[1..],
                TokenTree::Ident(word) => self.read_path(word.to_string(), after),
                _ => after,
            };
        }
    }

    fn read_path<'a>(&mut self, first: String, mut rest: &'a [TokenTree]) -> &'a [TokenTree] {
        const ITEMS: [&str; 7] = ["fn", "struct", "enum", "trait", "type", "const", "static"];
        if ITEMS.contains(&first.as_str()) {
            self.defined.extend(rest.first().map(TokenTree::to_string));
        }
        self.words.insert(first.clone());
        let mut path = vec![first];
        while let [a, b, TokenTree::Ident(next), after @ ..] = rest
            && is(Some(a), ":")
            && is(Some(b), ":")
        {
            path.push(next.to_string());
            rest = after;
        }
        if path.len() > 1 {
            self.inline.push(path);
        }
        rest
    }

    fn read_use(&mut self, prefix: Path, tokens: &[TokenTree]) {
        for tree in tokens.split(|token| is(Some(token), ",")).filter(|tree| !tree.is_empty()) {
            let (mut path, renamed) = (prefix.clone(), tree.iter().position(|token| is(Some(token), "as")));
            for token in &tree[..renamed.unwrap_or(tree.len())] {
                if matches!(token, TokenTree::Ident(word) if word != "self" || path.is_empty()) {
                    path.push(token.to_string());
                }
            }
            match &tree[tree.len() - 1] {
                TokenTree::Group(group) => self.read_use(path, &group.stream().into_iter().collect::<Vec<_>>()),
                last if is(Some(last), "*") => self.globs.push(path),
                last => {
                    let name = if renamed.is_some() { last.to_string() } else { path[path.len() - 1].clone() };
                    self.bound.insert(name, path.clone());
                    self.used.push(path);
                }
            }
        }
    }
}

/// The files of a crate, by their modules.
pub struct Crate(BTreeMap<Path, File>);

impl Crate {
    /// Takes each file's name under `src`, with `/` between folders, and its code.
    pub fn read(sources: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>) -> Self {
        let files = sources.into_iter().map(|(name, code)| {
            let name = name.as_ref();
            let parts = name.trim_end_matches(".rs").split('/').filter(|part| !["mod", "lib"].contains(part));
            let mut file = File { name: name.to_owned(), ..File::default() };
            file.read(code.as_ref().parse().unwrap());
            (parts.map(str::to_owned).collect(), file)
        });
        Self(files.collect())
    }

    /// The module that defines what `path` names in the module `from`. None for another crate's item.
    fn home(&self, from: &[String], path: &[String]) -> Option<Path> {
        let mut module = from.to_vec();
        for (index, name) in path.iter().enumerate() {
            let (file, child) = (self.0.get(&module)?, [&module[..], &path[index..=index]].concat());
            let rest = &path[index + 1..];
            match name.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) => module = child,
                _ => {
                    // A re-export leads on to the file that defines it. `use name;` leads nowhere.
                    if let Some(target) = file.bound.get(name).filter(|target| target[0] != *name) {
                        return self.home(&module, &[target, rest].concat());
                    }
                    let mut globbed = file.globs.iter().filter_map(|glob| self.home_of_glob(&module, glob));
                    let defining = globbed.find(|other| self.0[other].defined.contains(name));
                    return defining.or((index > 0).then_some(module));
                }
            }
        }
        Some(module)
    }

    /// `use Enum::*` names no module.
    fn home_of_glob(&self, from: &[String], glob: &[String]) -> Option<Path> {
        if glob.last()?.starts_with(char::is_lowercase) && glob.len() > 1 || glob == ["super"] {
            self.home(from, glob)
        } else {
            self.0.get_key_value(&[from, glob].concat()).map(|(module, _)| module.clone())
        }
    }

    /// For each file, the others whose items it names. Naming a module, or only passing a name on, imports nothing.
    pub fn imports(&self) -> BTreeMap<&str, BTreeSet<&str>> {
        let of_file = |(module, file): (&Path, &'_ File)| -> BTreeSet<&str> {
            let is_folder = self.0.keys().any(|other| other.len() > module.len() && other.starts_with(module));
            let is_passed_on = |path: &Path| {
                is_folder && file.bound.iter().any(|(name, bound)| bound == path && !file.words.contains(name))
            };
            let items = file
                .used
                .iter()
                .filter(|path| !is_passed_on(path))
                .filter_map(|path| self.home(module, path).filter(|home| home.last() != path.last()));
            let globs = file.globs.iter().filter_map(|glob| self.home_of_glob(module, glob));
            let homes = items.chain(globs).chain(file.inline.iter().filter_map(|path| self.home(module, path)));
            homes.filter(|home| home != module).map(|home| self.0[&home].name.as_str()).collect()
        };
        self.0.iter().map(|entry| (entry.1.name.as_str(), of_file(entry))).collect()
    }

    /// Each pair of files in which the first imports from the second, and the second leads back to the first.
    pub fn circular_imports(&self) -> Vec<String> {
        let imports = self.imports();
        let leads = |from: &str, to: &str| {
            let (mut seen, mut waiting) = (BTreeSet::new(), vec![from]);
            while let Some(file) = waiting.pop() {
                waiting.extend(imports[file].iter().filter(|next| seen.insert(**next)));
            }
            seen.contains(to)
        };
        let pairs = imports.iter().flat_map(|(file, others)| others.iter().map(move |other| (file, other)));
        pairs.filter(|(file, other)| leads(other, file)).map(|(file, other)| format!("{file} -> {other}")).collect()
    }

    /// The files that name one of these crates.
    pub fn users_of(&self, crates: &[&str]) -> impl Iterator<Item = &str> {
        let names = |file: &&File| {
            file.used.iter().chain(&file.inline).chain(&file.globs).any(|path| crates.contains(&path[0].as_str()))
        };
        self.0.values().filter(names).map(|file| file.name.as_str())
    }
}

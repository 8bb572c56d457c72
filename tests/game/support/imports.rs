//! Which of the crate's files use which, whatever re-exports lie between.

use std::collections::{BTreeMap, BTreeSet};

use super::sources;

/// For each module, such as `game::policy`, the modules that define what it uses.
pub type Imports = BTreeMap<String, BTreeSet<String>>;

pub struct Crate(BTreeMap<String, Module>);

struct Module {
    /// What its `use` items bring in, by name.
    names: BTreeMap<String, String>,
    /// The names and paths in the rest of its code.
    paths: BTreeSet<String>,
}

impl Crate {
    pub fn read() -> Self {
        Self::of(sources("src", ".rs").into_iter().filter(|it| !it.0.starts_with("src/bin/")))
    }

    pub fn of(files: impl IntoIterator<Item = (String, String)>) -> Self {
        let module = |(path, text): (String, String)| {
            let path = path["src/".len()..path.len() - ".rs".len()].trim_end_matches("/mod");
            (path.replace('/', "::"), Module::read(&text))
        };
        Self(files.into_iter().map(module).collect())
    }

    pub fn imports(&self) -> Imports {
        let used_by = |(name, module): (&String, &Module)| {
            let homes = module.paths.iter().filter_map(|path| self.home(name, path));
            (name.clone(), homes.filter(|home| home != name).collect())
        };
        self.0.iter().map(used_by).collect()
    }

    /// The module that defines what `path` means inside the module `from`. `None` if the path ends
    /// at a module, or in another crate.
    fn home(&self, from: &str, path: &str) -> Option<String> {
        let (first, rest) = path.split_once("::").unwrap_or((path, ""));
        let child = [from, first].join("::").trim_start_matches(':').to_owned();
        let imported = self.0.get(from).and_then(|module| module.names.get(first));
        match (first, imported) {
            ("", _) => None,
            ("crate" | "huarong", _) => self.home("", rest),
            ("super", _) => self.home(from.rsplit_once("::").map_or("", |it| it.0), rest),
            _ if self.0.contains_key(&child) && !rest.is_empty() => self.home(&child, rest),
            (_, Some(full))
                if full.split("::").next() != Some(first) || self.0.contains_key(&child) =>
            {
                self.home(from, [full, rest].join("::").trim_end_matches(':'))
            }
            _ => Some(from.to_owned())
                .filter(|it| self.0.contains_key(it) && !self.0.contains_key(&child)),
        }
    }
}

impl Module {
    fn read(text: &str) -> Self {
        let code: Vec<&str> = text.lines().filter_map(|line| line.split("//").next()).collect();
        let (mut names, mut paths) = (BTreeMap::new(), BTreeSet::new());
        for item in code.join("\n").split_inclusive(';') {
            let (before, tree) = item
                .split_once("use ")
                .filter(|it| !it.0.ends_with(char::is_alphanumeric) && !it.0.ends_with('_'))
                .unwrap_or((item, ""));
            let is_re_export = before.ends_with("pub ") || before.ends_with(") ");
            for path in expand(tree) {
                let (path, alias) = path.split_once(" as ").unwrap_or((&path, &path));
                names.insert(alias.rsplit("::").next().unwrap().to_owned(), path.to_owned());
                // A trait is used without being named again.
                paths.extend((!is_re_export).then(|| path.to_owned()));
            }
            let found = before.split(|c: char| !(c.is_alphanumeric() || "_:".contains(c)));
            paths.extend(found.map(|path| path.trim_matches(':').to_owned()));
        }
        Self { names, paths }
    }
}

/// `a::{self, b::{C, D}};` is `a`, `a::b::C` and `a::b::D`.
fn expand(tree: &str) -> Vec<String> {
    let (mut prefixes, mut paths) = (Vec::new(), Vec::new());
    for piece in tree.split_inclusive(['{', '}', ',', ';']) {
        let (name, mark) = piece.split_at(piece.len() - 1);
        match (name.trim(), mark) {
            (name, "{") => prefixes.push(name),
            ("", _) => {}
            (name, _) => paths.push((prefixes.concat() + name).trim_end_matches("::self").into()),
        }
        if mark == "}" {
            prefixes.pop();
        }
    }
    paths
}

//! The rules of `docs/architecture.md`, held against the source.

use std::collections::BTreeSet;

use crate::support::{Crate, Imports, sources};

/// Each may use only those before it.
const LAYERS: [&str; 16] = [
    "named",
    "decimal",
    "puzzle",
    "play",
    "encoding",
    "text",
    "board",
    "attributes",
    "solver",
    "store",
    "game",
    "scene",
    "shell",
    "features",
    "opening",
    "web",
];

/// The words that name each feature that could leak into the core. Case and plurals do not matter.
const FEATURE_WORDS: [(&str, &[&str]); 12] = [
    ("backups", &["backup"]),
    ("computer_races", &["computer", "piglet"]),
    ("contests", &["contest", "entrant", "organiser", "standing", "projector"]),
    ("daily", &["daily", "dailie", "streak"]),
    ("embedding", &["snippet"]),
    ("help", &["coach"]),
    ("leaderboard", &["leaderboard", "membership"]),
    ("panda", &["panda"]),
    ("pictures", &["photo", "mosaic", "gallery"]),
    ("slidysim", &["slidysim"]),
    ("trail", &["trail", "exercise", "drill", "chapter"]),
    ("wooden", &["wooden"]),
];

/// The words of a file's names, strings and comments, in lower case and without a final `s`.
fn words(text: &str) -> BTreeSet<String> {
    let mut spaced = String::new();
    for (before, letter) in " ".chars().chain(text.chars()).zip(text.chars()) {
        if before.is_lowercase() && letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(letter.to_ascii_lowercase());
    }
    let words = spaced.split(|c: char| !c.is_alphabetic());
    words.map(|word| word.strip_suffix('s').unwrap_or(word).into()).collect()
}

/// The files outside a feature's folder that name it.
fn files_naming(feature: &str) -> Vec<String> {
    let (_, names) = FEATURE_WORDS.iter().find(|it| it.0 == feature).unwrap();
    let is_outside = |path: &str| !path.starts_with(&format!("src/features/{feature}/"));
    let is_named = |text: &str| words(text).iter().any(|word| names.contains(&word.as_str()));
    let files = sources("src", ".rs").into_iter();
    files.filter(|(path, text)| is_outside(path) && is_named(text)).map(|it| it.0).collect()
}

#[test]
fn the_core_names_no_feature() {
    let core = ["src/board/", "src/store/", "src/game/", "src/shell/"];
    // Migrations read old features' values, and the effects list what the browser can be asked to do.
    let exempt = ["src/game/migrations/", "src/shell/effect.rs"];
    let is_in = |places: &[&str], path: &str| places.iter().any(|it| path.starts_with(it));
    let is_core = |path: &String| is_in(&core, path) && !is_in(&exempt, path);
    let leaks = FEATURE_WORDS.iter().flat_map(|&(feature, _)| {
        files_naming(feature).into_iter().filter(is_core).map(move |path| (feature, path))
    });
    assert_eq!(leaks.collect::<Vec<_>>(), []);
}

#[test]
fn a_way_to_play_is_named_in_few_files_outside_its_folder() {
    for feature in ["contests", "daily", "trail"] {
        let files = files_naming(feature);
        assert!((1..=8).contains(&files.len()), "{feature}: {files:#?}");
    }
}

#[test]
fn no_feature_adds_methods_to_the_core() {
    for (path, text) in sources("src/features", ".rs") {
        for name in ["App", "Game", "Games", "RecordStore", "Store"] {
            assert!(!text.contains(&format!("impl {name} {{")), "{path} extends {name}");
        }
    }
}

#[test]
fn a_layer_uses_only_those_before_it() {
    let layer = |module: &str| LAYERS.iter().position(|it| module.split("::").next() == Some(it));
    let imports = Crate::read().imports();
    assert!(imports["shell::app"].contains("game::games"));
    for (module, used) in &imports {
        for other in used.iter().filter(|_| layer(module).is_some()) {
            assert!(layer(other) <= layer(module), "{module} uses {other}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(circles(&Crate::read().imports()), BTreeSet::new());
}

#[test]
fn a_circle_is_found_through_braces_re_exports_and_paths_in_code() {
    let imports = Crate::of(
        [
            ("src/a/mod.rs", "mod b;\npub use b::B;"),
            ("src/a/b.rs", "use crate::{c::{self, C}, d};\npub struct B;"),
            ("src/c.rs", "use super::d;\npub struct C(d::D);"),
            ("src/d.rs", "pub struct D(crate::a::B);"),
        ]
        .map(|(path, text)| (path.into(), text.into())),
    )
    .imports();
    assert!(circles(&imports).contains(&["a::b", "c", "d"].map(String::from).into()));
}

/// For each module that is in a circle, all the modules of the circles that it is in.
fn circles(imports: &Imports) -> BTreeSet<BTreeSet<String>> {
    let reached_from = |start: &String| {
        let (mut reached, mut next) = (BTreeSet::new(), vec![start]);
        while let Some(module) = next.pop() {
            next.extend(imports[module].iter().filter(|&it| reached.insert(it.clone())));
        }
        (start.clone(), reached)
    };
    let reach: Imports = imports.keys().map(reached_from).collect();
    let circle = |(module, reached): (&String, &BTreeSet<String>)| {
        reached.iter().filter(|&other| reach[other].contains(module)).cloned().collect()
    };
    reach.iter().map(circle).filter(|it: &BTreeSet<_>| !it.is_empty()).collect()
}

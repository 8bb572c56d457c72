use std::{fs, path::PathBuf};

const LAYERS: [&str; 13] = [
    "puzzle", "play", "encoding", "text", "board", "opening", "solver", "picture", "store",
    "records", "trail", "app", "view",
];

/// Each file under `src/<folder>`, with its text.
pub fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let entries =
        fs::read_dir(PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)).unwrap();
    let read = |path: PathBuf| match fs::read_to_string(&path) {
        Ok(text) => vec![(path, text)],
        Err(_) => sources(path.to_str().unwrap()),
    };
    entries.flat_map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn a_layer_imports_only_those_before_it() {
    for (position, layer) in LAYERS.iter().enumerate() {
        for (path, source) in sources(layer) {
            let paths = source.split(|c: char| !c.is_alphanumeric() && c != ':' && c != '_');
            for found in paths.map(|path| path.trim_start_matches("crate::")) {
                // The puzzle has a `board` module of its own.
                let is_own = |name: &str| path.with_file_name(format!("{name}.rs")).exists();
                let is_later =
                    |later: &&str| found.starts_with(&format!("{later}::")) && !is_own(later);
                assert!(
                    !LAYERS[position + 1..].iter().any(is_later),
                    "{} uses {found}",
                    path.display()
                );
            }
        }
    }
}

#[test]
fn only_the_router_and_the_screen_see_the_app() {
    for (path, source) in ["app", "view"].into_iter().flat_map(sources) {
        let may_see = ["app/router", "app/mod.rs", "view/screen"];
        let sees = source.split(|c: char| !c.is_alphanumeric()).any(|word| word == "App");
        let path = path.to_str().unwrap();
        assert!(!sees || may_see.iter().any(|part| path.contains(part)), "{path}");
    }
}

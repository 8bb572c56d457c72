//! Reads the project's own files.

use std::{fs, path::Path, sync::LazyLock};

/// The whole shadow tree.
pub static MARKUP: LazyLock<String> =
    LazyLock::new(|| sources("www", ".html").into_iter().map(|(_, text)| text).collect());

/// The path and text of each file in or below a folder that has this ending.
pub fn sources(folder: &str, ending: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut found = Vec::new();
    for entry in fs::read_dir(root.join(folder)).unwrap() {
        let path = format!("{folder}/{}", entry.unwrap().file_name().display());
        if root.join(&path).is_dir() {
            found.extend(sources(&path, ending));
        } else if path.ends_with(ending) {
            found.push((path.clone(), fs::read_to_string(root.join(path)).unwrap()));
        }
    }
    found.sort();
    found
}

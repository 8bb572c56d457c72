use std::{env, error::Error, fmt::Write, fs, path::Path};

const PHRASE_FILES: [&str; 2] = ["www/languages/en.txt", "www/snippets.txt"];

fn main() -> Result<(), Box<dyn Error>> {
    // Each address of a string or a table is written out in the code, and a low one takes fewer bytes.
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        println!("cargo::rustc-link-arg-bin=opening=--no-stack-first");
        println!("cargo::rustc-link-arg-bin=opening=-zstack-size=65536");
        println!("cargo::rustc-link-arg-bin=app=-zstack-size=983040");
    }
    write_phrases()
}

/// Makes a constant of each phrase's name, so that Rust can say only what the language files have.
fn write_phrases() -> Result<(), Box<dyn Error>> {
    let mut code = String::from("#[allow(non_upper_case_globals)]\nimpl Phrase {\n");
    for path in PHRASE_FILES {
        println!("cargo::rerun-if-changed={path}");
        for line in fs::read_to_string(path)?.lines().filter(|line| !line.starts_with(['#', ' '])) {
            if let Some(name) = line.split_once('=').map(|(name, _)| name.trim()) {
                writeln!(code, "    pub const {name}: Self = Self({name:?});")?;
            }
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("phrases.rs"), code + "}\n")?)
}

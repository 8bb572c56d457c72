//! Each address of a string or a table is written out in the code, and a low one takes fewer bytes.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg-bin=opening=--no-stack-first");
        println!("cargo::rustc-link-arg-bin=opening=-zstack-size=65536");
        println!("cargo::rustc-link-arg-bin=app=-zstack-size=983040");
    }
}

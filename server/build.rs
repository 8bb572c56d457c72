fn main() {
    // Both folders are compiled in, and the compiler alone would not notice a new file.
    println!("cargo::rerun-if-changed=../dist");
    println!("cargo::rerun-if-changed=migrations");
}

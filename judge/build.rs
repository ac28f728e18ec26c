//! Cargo does not know that `include_dir!` reads these folders.

fn main() {
    for folder in ["bundled/cases", "bundled/solutions", "runtimes", "web"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}

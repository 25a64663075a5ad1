//! Cargo cannot see into `include_dir!`, and would miss a file added to the page.

fn main() {
    println!("cargo::rerun-if-changed=src/web");
}

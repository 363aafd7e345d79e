//! The compiler notices a change to an embedded file, but not a new one.

fn main() {
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=assets");
        println!("cargo::rerun-if-changed=../games/src");
    }
    println!("cargo::rerun-if-changed=build.rs");
}

//! Rebuilds the pipeline when the starter kit that it embeds changes.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if cfg!(not(feature = "authoring")) {
        return;
    }
    for folder in ["../assets/art", "../assets/sound", "../maps"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}

//! Builds the web runtime: the wasm program, the markup and scripts that start it, and their licences.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use pokelenny_pipeline::files;
use pokelenny_pipeline::web::Runtime;
use pokelenny_tasks::{Result, output};

use crate::workspace::{WASM, Workspace, cargo, executable};
use crate::{fonts, licenses};

pub(crate) const PACKAGE: &str = "pokelenny-web";
/// Names the `bin` folder of a second Rust toolchain, for those whose first cannot add the wasm target.
const TOOLCHAIN: &str = "WASM_TOOLCHAIN";
/// Each uses only those before it.
const SCRIPTS: [&str; 7] =
    ["shared.js", "pace.js", "link.js", "device.js", "field.js", "mirror.js", "page.js"];

/// Writes the runtime into `folder`, or else beside both the debug and the release programs.
pub(crate) fn install(workspace: &Workspace, folder: Option<PathBuf>) -> Result<()> {
    let bytes = build(workspace)?;
    let folders =
        folder.map_or_else(|| vec![workspace.built("dev"), workspace.built("release")], |it| vec![it]);
    for path in folders.iter().map(|folder| folder.join(Runtime::FILE_NAME)) {
        files::write(&path, &bytes)?;
        eprintln!("Wrote {} ({} kB)", path.display(), bytes.len() / 1000);
    }
    Ok(())
}

/// The runtime's file.
pub(crate) fn build(workspace: &Workspace) -> Result<Vec<u8>> {
    let arguments = ["build", "--locked", "--profile", "web", "--target", WASM, "--package", PACKAGE];
    output(wasm_cargo(workspace)?.args(arguments))?;
    let mut wasm = fs::read(workspace.built_for_web().join(PACKAGE).with_extension("wasm"))?;
    fonts::lighten(&mut wasm)?;

    let packages = workspace.third_parties(&[PACKAGE], WASM)?;
    let miniquad = packages.iter().find(|it| it.name == "miniquad").ok_or("the runtime has no miniquad")?;
    let loader = fs::read_to_string(miniquad.folder().join("js/gl.js"))?;
    let page = workspace.root.join("game/web/page");
    let mut markup = fs::read_to_string(page.join("page.html"))?;
    let mut scripts = vec![loader, pokelenny_speaker::PAGE_SCRIPT.to_owned()];
    for name in SCRIPTS {
        scripts.push(fs::read_to_string(page.join(name))?);
    }
    for script in scripts {
        // Indentation is a third of gl.js.
        markup += &format!(
            "<script>\n{}\n</script>\n",
            script.lines().map(str::trim).collect::<Vec<_>>().join("\n")
        );
    }

    let ours = fs::read_to_string(workspace.root.join("LICENSE"))?;
    let licenses = format!("PokéLenny\n\n{ours}\n{}", licenses::notices(&packages)?);
    Ok(Runtime::new(&wasm, markup, licenses)?.to_bytes()?)
}

/// A cargo whose compiler has the wasm target.
fn wasm_cargo(workspace: &Workspace) -> Result<Command> {
    let mut command = cargo();
    let mut rustc = env::var_os("RUSTC").map_or_else(|| PathBuf::from("rustc"), PathBuf::from);
    if let Some(folder) = env::var_os(TOOLCHAIN) {
        rustc = std::path::absolute(folder)?.join(executable("rustc"));
        // The compiler looks on the path for its own linkers.
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = rustc.parent().map(PathBuf::from).into_iter().chain(env::split_paths(&path));
        command.env("RUSTC", &rustc).env("PATH", env::join_paths(folders)?);
    }
    let library = ["--print", "target-libdir", "--target", WASM];
    if !fs::exists(output(Command::new(rustc).current_dir(&workspace.root).args(library))?.trim())? {
        let hint =
            format!("run `rustup target add {WASM}`, or set {TOOLCHAIN} to the bin folder of one that has");
        return Err(format!("this Rust toolchain has no wasm target; {hint}").into());
    }
    Ok(command)
}

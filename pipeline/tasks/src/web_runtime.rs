//! Builds the web runtime: the wasm program, the markup and scripts that start it, and their licences.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use pokelenny_pipeline::files;
use pokelenny_pipeline::web::Runtime;
use pokelenny_tasks::{Result, output};
use pokelenny_typeset::font;

use crate::licenses;
use crate::workspace::{WASM, Workspace, cargo, executable};

pub(crate) const PACKAGE: &str = "pokelenny-web";
/// Names the `bin` folder of a second Rust toolchain, for those whose first cannot add the wasm target.
const TOOLCHAIN: &str = "WASM_TOOLCHAIN";
/// What a page keeps of the built-in bold: Latin, Greek, Cyrillic, Hebrew and Arabic, and the common signs.
const BOLD: [RangeInclusive<char>; 10] = [
    ' '..='\u{24f}',
    '\u{300}'..='\u{36f}',
    '\u{384}'..='\u{3ce}',
    '\u{400}'..='\u{4ff}',
    '\u{590}'..='\u{6ff}',
    '\u{1ea0}'..='\u{1eff}',
    '\u{2010}'..='\u{20bf}',
    '←'..='↕',
    '−'..='∞',
    '★'..='☆',
];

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
    cut_bold_font(&mut wasm)?;

    let packages = workspace.third_parties(&[PACKAGE], WASM)?;
    let miniquad = packages.iter().find(|it| it.name == "miniquad").ok_or("the runtime has no miniquad")?;
    let loader = fs::read_to_string(miniquad.folder().join("js/gl.js"))?;
    let page = workspace.root.join("game/web/page");
    let mut markup = fs::read_to_string(page.join("page.html"))?;
    for script in [&loader, pokelenny_speaker::PAGE_SCRIPT, &fs::read_to_string(page.join("page.js"))?] {
        markup += &format!("<script>\n{script}</script>\n");
    }

    let ours = fs::read_to_string(workspace.root.join("LICENSE"))?;
    let licenses = format!("PokéLenny\n\n{ours}\n{}", licenses::notices(&packages)?);
    Ok(Runtime::new(&wasm, markup, licenses)?.to_bytes()?)
}

/// Puts a cut of the built-in bold font in the place of the whole, which would be an eighth of a page.
///
/// No character is lost, since the game thickens the regular font where the bold has none. The zeros that fill
/// the rest of the place deflate to almost nothing.
fn cut_bold_font(wasm: &mut [u8]) -> Result<()> {
    let whole = dejavu::sans::bold();
    let cut = font::cut(whole, &BOLD.into_iter().flatten().collect()).filter(|it| it.len() <= whole.len());
    let mut cut = cut.ok_or("the bold font cannot be cut")?;
    cut.resize(whole.len(), 0);
    let at = wasm.windows(whole.len()).position(|it| it == whole).ok_or("the runtime has no bold font")?;
    wasm[at..][..whole.len()].copy_from_slice(&cut);
    Ok(())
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

//! Builds the editor's page: its wasm program, the scripts round it, and the runtime for the games that it makes.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use lzma_rust2::{Lzma2Options, Lzma2Writer};
use pokelenny_pipeline::web::base85;
use pokelenny_tasks::{EditorPage, Result};

use crate::workspace::{WASM, Workspace};
use crate::{licenses, web_runtime};

pub(crate) const PACKAGE: &str = "pokelenny-web-editor";
/// Each uses only those before it. The speaker's comes after the first.
const SCRIPTS: [&str; 7] =
    ["shared.js", "storage.js", "fonts.js", "files.js", "input.js", "engine.js", "page.js"];

/// Writes the page into `folder`, or else beside both the debug and the release programs.
pub(crate) fn install(workspace: &Workspace, folder: Option<PathBuf>) -> Result<()> {
    workspace.install(folder, EditorPage::FILE_NAME, build(workspace)?.as_bytes())
}

pub(crate) fn build(workspace: &Workspace) -> Result<String> {
    let [program] = workspace.build_for(WASM, "web-editor", [PACKAGE])?;
    let read = |name: &str| fs::read_to_string(workspace.root.join("editor/web/page").join(name));
    let mut scripts = SCRIPTS.into_iter().map(read).collect::<std::io::Result<Vec<_>>>()?;
    scripts.insert(1, pokelenny_speaker::PAGE_SCRIPT.to_owned());
    let borrowed = web_runtime::loader(workspace)? + &read("../../../game/web/page/base85.js")?;
    let (game, markup, notices) = web_runtime::parts(workspace)?;
    let contents = [&fs::read(&program)?, &game, markup.as_bytes(), notices.as_bytes()];
    let parts = [
        ("version", env!("CARGO_PKG_VERSION").to_owned()),
        ("style", read("page.css")?),
        ("scripts", scripts.join("\n").replacen("// gl.js, base85.js", &borrowed, 1)),
        ("licenses", licenses::of_page(workspace, PACKAGE)?.replace('&', "&amp;").replace('<', "&lt;")),
        ("lengths", contents.map(|it| it.len().to_string()).join(" ")),
        ("unpacker", base85(&fs::read(program.with_file_name("unpacker.wasm"))?)),
        ("wasm", base85(&packed(&contents.concat())?)),
    ];
    let fill =
        |page: String, (name, part): &(&str, String)| page.replacen(&format!("{{{{{name}}}}}"), part, 1);
    Ok(parts.iter().fold(read("page.html")?, fill))
}

/// One stream that looks back to its start, since the editor and the game have fonts and code in common.
fn packed(bytes: &[u8]) -> Result<Vec<u8>> {
    eprintln!("Packing the editor's page");
    let mut options = Lzma2Options::with_preset(6);
    (options.lzma_options.dict_size, options.lzma_options.pb) = (u32::try_from(bytes.len())?, 0);
    let mut writer = Lzma2Writer::new(Vec::new(), options);
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}

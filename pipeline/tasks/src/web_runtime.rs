//! Builds the web runtime: the wasm program, the markup and scripts that start it, and their licences.

use std::fs;
use std::path::PathBuf;

use pokelenny_pipeline::web::Runtime;
use pokelenny_tasks::Result;

use crate::workspace::{WASM, Workspace};
use crate::{fonts, licenses};

pub(crate) const PACKAGE: &str = "pokelenny-web";
/// Each uses only those before it.
const SCRIPTS: [&str; 8] =
    ["base85.js", "shared.js", "pace.js", "link.js", "device.js", "field.js", "mirror.js", "page.js"];

/// Writes the runtime into `folder`, or else beside both the debug and the release programs.
pub(crate) fn install(workspace: &Workspace, folder: Option<PathBuf>) -> Result<()> {
    workspace.install(folder, Runtime::FILE_NAME, &build(workspace)?)
}

/// The runtime's file.
pub(crate) fn build(workspace: &Workspace) -> Result<Vec<u8>> {
    let (wasm, markup, licenses) = parts(workspace)?;
    Ok(Runtime::new(&wasm, markup, licenses)?.to_bytes()?)
}

/// Its program, its markup and its licences.
pub(crate) fn parts(workspace: &Workspace) -> Result<(Vec<u8>, String, String)> {
    let [program] = workspace.build_for(WASM, "web", [PACKAGE])?;
    let mut wasm = fs::read(program)?;
    fonts::lighten(&mut wasm)?;

    let page = workspace.root.join("game/web/page");
    let mut markup = fs::read_to_string(page.join("page.html"))?;
    let mut scripts = vec![loader(workspace)?, pokelenny_speaker::PAGE_SCRIPT.to_owned()];
    for name in SCRIPTS {
        scripts.push(fs::read_to_string(page.join(name))?);
    }
    for script in scripts {
        markup += &format!("<script>\n{}\n</script>\n", unindented(&script));
    }

    Ok((wasm, markup, licenses::of_page(workspace, PACKAGE)?))
}

/// miniquad's script.
pub(crate) fn loader(workspace: &Workspace) -> Result<String> {
    let packages = workspace.third_parties(&[PACKAGE], WASM)?;
    let miniquad = packages.iter().find(|it| it.name == "miniquad").ok_or("the runtime has no miniquad")?;
    Ok(fs::read_to_string(miniquad.folder().join("js/gl.js"))?)
}

/// Indentation is a third of that script.
fn unindented(script: &str) -> String {
    script.lines().map(str::trim).collect::<Vec<_>>().join("\n")
}

//! Builds a release archive.

use std::fs;
use std::io::{Cursor, Write};

use pokelenny_pipeline::files;
use pokelenny_pipeline::web::Runtime;
use pokelenny_tasks::{EditorPage, Result};
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::trial::{self, PROGRAMS};
use crate::workspace::{WASM, Workspace, executable};
use crate::{licenses, web_editor, web_runtime};

const DOCUMENTS: [&str; 3] = ["README.md", "LICENSE", "docs"];

/// Writes `dist/pokelenny-VERSION-TARGET.zip`, tries it, and prints its path.
pub(crate) fn build(workspace: &Workspace, target: &str, profile: &str, is_windowed: bool) -> Result<()> {
    let name = format!("pokelenny-{}-{target}", env!("CARGO_PKG_VERSION"));
    let path = workspace.root.join("dist").join(format!("{name}.zip"));
    files::write(&path, &archive(workspace, target, profile, &name)?)?;
    trial::run(&path, &name, target, is_windowed)
        .map_err(|error| format!("{} does not work: {error}", path.display()))?;
    println!("{}", path.display());
    Ok(())
}

/// A zip file with everything in one `folder`.
fn archive(workspace: &Workspace, target: &str, profile: &str, folder: &str) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, mode: u32, bytes: &[u8]| -> Result<()> {
        zip.start_file(format!("{folder}/{name}"), SimpleFileOptions::default().unix_permissions(mode))?;
        Ok(zip.write_all(bytes)?)
    };
    add(Runtime::FILE_NAME, 0o644, &web_runtime::build(workspace)?)?;
    add(EditorPage::FILE_NAME, 0o644, web_editor::build(workspace)?.as_bytes())?;
    for (name, path) in PROGRAMS.iter().zip(workspace.build_for(target, profile, PROGRAMS)?) {
        add(&executable(name, target), 0o755, &fs::read(path)?)?;
    }
    for entry in DOCUMENTS.iter().flat_map(|name| WalkDir::new(workspace.root.join(name)).sort_by_file_name())
    {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(&workspace.root)?.to_string_lossy().replace('\\', "/");
            add(&name, 0o644, &fs::read(&path)?)?;
        }
    }
    let mut packages = workspace.third_parties(&PROGRAMS, target)?;
    packages.extend(workspace.third_parties(&[web_runtime::PACKAGE, web_editor::PACKAGE], WASM)?);
    packages.sort_by_key(|package| (&package.name, &package.version));
    packages.dedup_by_key(|package| (&package.name, &package.version));
    add("THIRD-PARTY-LICENSES.txt", 0o644, licenses::notices(&packages)?.as_bytes())?;
    Ok(zip.finish()?.into_inner())
}

//! Builds the release archive, and tries it away from the checkout.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Cursor, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};

use pokelenny_pipeline::files;
use pokelenny_pipeline::web::Runtime;
use pokelenny_tasks::{Result, output};
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::workspace::{WASM, Workspace, executable};
use crate::{licenses, web_runtime};

const PROGRAMS: [&str; 4] = ["pokelenny", "pokelenny-class", "pokelenny-editor", "pokelenny-pipeline"];
const DOCUMENTS: [&str; 3] = ["README.md", "LICENSE", "docs"];
const BANK: &str = "question,answer,wrong 1,wrong 2
What is 2 + 3?,5,6,4
Which planet is nearest the Sun?,Mercury,Venus,Jupiter
Which gas do plants take in?,Carbon dioxide,Carbon monoxide,Helium
";

/// Writes `dist/pokelenny-VERSION-HOST.zip`, and prints its path.
pub(crate) fn build(workspace: &Workspace, profile: &str) -> Result<()> {
    let name = format!("pokelenny-{}-{}", env!("CARGO_PKG_VERSION"), workspace.host);
    let path = workspace.root.join("dist").join(format!("{name}.zip"));
    files::write(&path, &archive(workspace, profile, &name)?)?;
    try_out(&path, &name).map_err(|error| format!("{} does not work: {error}", path.display()))?;
    println!("{}", path.display());
    Ok(())
}

/// A zip file with everything in one `folder`.
fn archive(workspace: &Workspace, profile: &str, folder: &str) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, mode: u32, bytes: &[u8]| -> Result<()> {
        zip.start_file(format!("{folder}/{name}"), SimpleFileOptions::default().unix_permissions(mode))?;
        Ok(zip.write_all(bytes)?)
    };
    add(Runtime::FILE_NAME, 0o644, &web_runtime::build(workspace)?)?;
    for (name, path) in PROGRAMS.iter().zip(workspace.build(profile, PROGRAMS)?) {
        add(&executable(name), 0o755, &fs::read(path)?)?;
    }
    for entry in DOCUMENTS.iter().flat_map(|name| WalkDir::new(workspace.root.join(name)).sort_by_file_name())
    {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(&workspace.root)?.to_string_lossy().replace('\\', "/");
            add(&name, 0o644, &fs::read(&path)?)?;
        }
    }
    let mut packages = workspace.third_parties(&PROGRAMS, &workspace.host)?;
    packages.extend(workspace.third_parties(&[web_runtime::PACKAGE], WASM)?);
    packages.sort_by_key(|package| (&package.name, &package.version));
    packages.dedup_by_key(|package| (&package.name, &package.version));
    add("THIRD-PARTY-LICENSES.txt", 0o644, licenses::notices(&packages)?.as_bytes())?;
    Ok(zip.finish()?.into_inner())
}

/// Unpacks the archive in a temporary folder, and there takes a bank to a project, a pack, a game, a page and a class.
fn try_out(archive: &Path, folder: &str) -> Result<()> {
    let elsewhere = tempfile::tempdir()?;
    let here = elsewhere.path();
    ZipArchive::new(File::open(archive)?)?.extract(here)?;
    fs::write(here.join("bank.csv"), BANK)?;
    let run = |program: &str, arguments: &str| {
        output(Command::new(here.join(folder).join(program)).args(arguments.split(' ')).current_dir(here))
    };
    for program in PROGRAMS {
        if !run(program, "--version")?.contains(env!("CARGO_PKG_VERSION")) {
            return Err(format!("{program} has another version").into());
        }
    }
    run("pokelenny-pipeline", "new quiz --from bank.csv")?;
    run("pokelenny-pipeline", "build quiz -o quiz.pack")?;
    for pack in ["", "--pack quiz.pack "] {
        let summary = run("pokelenny", &format!("{pack}simulate quiz --accuracy 1 --runs 1"))?;
        if serde_json::from_str::<serde_json::Value>(&summary)?["won"] != 1 {
            return Err(format!("a perfect player did not win: {summary}").into());
        }
    }
    run("pokelenny-pipeline", "web quiz -o quiz.html")?;
    if !fs::read_to_string(here.join("quiz.html"))?.contains(r#"<script id="wasm""#) {
        return Err("its page holds no runtime".into());
    }
    let mut server = Command::new(here.join(folder).join("pokelenny-class"));
    server.args("quiz --listen 127.0.0.1:0 --data class.sqlite --attached".split(' ')).current_dir(here);
    try_server(&mut server)
}

/// Starts the class server, and asks it for the game. It stops when its standard input is dropped.
fn try_server(command: &mut Command) -> Result<()> {
    let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let line = server.stdout.take().and_then(|it| BufReader::new(it).lines().next());
    let links: serde_json::Value = serde_json::from_str(&line.ok_or("its class server does not start")??)?;
    let address =
        links["join"].as_str().unwrap_or_default().trim_start_matches("http://").trim_end_matches('/');
    let (mut stream, mut page) = (TcpStream::connect(address)?, String::new());
    write!(stream, "GET / HTTP/1.0\r\n\r\n")?;
    stream.read_to_string(&mut page)?;
    server.wait()?;
    if page.contains(r#"<script id="wasm""#) { Ok(()) } else { Err("its class server gives no game".into()) }
}

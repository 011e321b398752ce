//! Tries a release archive away from the checkout.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use pokelenny_tasks::{EditorPage, Result, output};
use zip::ZipArchive;

use crate::display::Running;
use crate::workspace::executable;

pub(crate) const PROGRAMS: [&str; 4] =
    ["pokelenny", "pokelenny-class", "pokelenny-editor", "pokelenny-pipeline"];
const PATIENCE: Duration = Duration::from_secs(120);
const BANK: &str = "question,answer,wrong 1,wrong 2
What is 2 + 3?,5,6,4
Which planet is nearest the Sun?,Mercury,Venus,Jupiter
Which gas do plants take in?,Carbon dioxide,Carbon monoxide,Helium
";

/// Unpacks the archive in a temporary folder, and there takes a bank to a project, a pack, a game, a page and a class.
pub(crate) fn run(archive: &Path, folder: &str, target: &str, is_windowed: bool) -> Result<()> {
    let elsewhere = tempfile::tempdir()?;
    let here = elsewhere.path();
    ZipArchive::new(File::open(archive)?)?.extract(here)?;
    fs::write(here.join("bank.csv"), BANK)?;
    let command = |program: &str, arguments: &str| {
        let path = here.join(folder).join(executable(program, target));
        let needs_wine = target.contains("windows") && !cfg!(windows);
        let mut command = Command::new(if needs_wine { Path::new("wine") } else { &path });
        command.args(needs_wine.then_some(&path)).args(arguments.split(' ')).current_dir(here);
        command
    };
    let run = |program: &str, arguments: &str| output(&mut command(program, arguments));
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
    run("pokelenny-pipeline", "zip quiz -o quiz.zip")?;
    run("pokelenny-pipeline", "web quiz.zip -o quiz.html")?;
    for page in [here.join("quiz.html"), here.join(folder).join(EditorPage::FILE_NAME)] {
        if !fs::read_to_string(&page)?.contains(r#"<script id="wasm""#) {
            return Err(format!("{} holds no program", page.display()).into());
        }
    }
    if is_windowed {
        try_window(&mut command("pokelenny", "--pack quiz.pack --data-dir saves"), "Title")?;
        try_window(&mut command("pokelenny-editor", "quiz.zip --data-dir data"), "Preview")?;
    }
    try_server(&mut command("pokelenny-class", "quiz --listen 127.0.0.1:0 --data class.sqlite --attached"))
}

/// Starts a program, and waits until it says that it has drawn `screen`.
fn try_window(command: &mut Command, screen: &'static str) -> Result<()> {
    let mut program = Running(command.env("POKELENNY_ANNOUNCE", "1").stdout(Stdio::piped()).spawn()?);
    let (lines, (sender, shown)) = (program.0.stdout.take().ok_or("no pipe")?, mpsc::channel());
    thread::spawn(move || {
        sender.send(
            BufReader::new(lines).lines().map_while(std::io::Result::ok).any(|it| it.starts_with(screen)),
        )
    });
    if shown.recv_timeout(PATIENCE) == Ok(true) {
        Ok(())
    } else {
        Err(format!("no window shows {screen}").into())
    }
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

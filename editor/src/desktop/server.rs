//! Running the class server, a program that lies beside the editor.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;

use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::{Disk, Store};

use crate::platform::{Links, Server};

/// `CREATE_NO_WINDOW`.
#[cfg(windows)]
const NO_CONSOLE: u32 = 0x0800_0000;

/// The server runs for as long as its standard input is open: until this is dropped, or the editor dies.
pub(super) fn start(project: &Path, ctx: &egui::Context) -> Result<Server, Diagnostic> {
    let editor = std::env::current_exe().map(|path| Disk.resolve(&path).unwrap_or(path)).unwrap_or_default();
    let program = editor.with_file_name(format!("pokelenny-class{}", std::env::consts::EXE_SUFFIX));
    let mut command = Command::new(&program);
    command
        .arg(project)
        .arg("--attached")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, NO_CONSOLE);
    let mut child = command.spawn().map_err(|error| {
        let message = format!("the class server cannot be started: {error}");
        Diagnostic::error(
            "no-server",
            &program,
            message,
            "keep it in one folder with the editor, as they came",
        )
    })?;
    let (tether, (sender, news), ctx) = (child.stdin.take(), mpsc::channel(), ctx.clone());
    std::thread::spawn(move || {
        watch(child, program, &|it| sender.send(it).into_iter().for_each(|()| ctx.request_repaint()));
    });
    Ok(Box::new(move || {
        let _held = &tether;
        news.try_iter().last()
    }))
}

/// Tells of the server's links, and then of its end.
fn watch(mut child: Child, program: PathBuf, tell: &dyn Fn(Result<Links, Diagnostic>)) {
    let (Some(output), Some(mut messages)) = (child.stdout.take(), child.stderr.take()) else { return };
    // A pipe that nobody empties would stop the server in the end.
    let said = std::thread::spawn(move || {
        let mut said = String::new();
        messages.read_to_string(&mut said).map(|_| said)
    });
    let lines = BufReader::new(output).lines().map_while(Result::ok);
    lines.filter_map(|line| serde_json::from_str(&line).ok()).for_each(|links| tell(Ok(links)));
    child.wait().ok();
    let said = said.join().ok().and_then(Result::ok).unwrap_or_default();
    // What it said before an error holds the teacher's secret link.
    let message = said.find("error[").map_or("it ended unexpectedly", |at| said[at..].trim_end());
    tell(Err(Diagnostic::error(
        "no-server",
        program,
        message,
        "host the game again; the class's answers are kept",
    )));
}

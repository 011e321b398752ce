//! The class server: one program, one file of data, and no accounts.
//!
//! Requests pass the `gate`, and become jobs for the `keeper`, the one thread that holds the `room`: the database and
//! what it says, in memory. A job is answered once its changes are on the disk.

mod board;
mod database;
mod game;
mod gate;
mod keeper;
mod listen;
mod pages;
mod refusal;
mod room;
mod routes;
mod secret;
mod server;

use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{self, ExitCode};
use std::thread;

use clap::Parser;
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::web::Runtime;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use database::Database;
use game::Origin;
use server::{Links, Server};

/// Serves a game to a class, and shows the teacher how it is going.
///
/// The first line of standard output is JSON with the links: "join" for pupils, and "teacher" and "projector", which
/// are secret.
#[derive(Parser)]
#[command(version, after_help = "Example:\n  pokelenny-class my-game")]
struct Arguments {
    /// A project's folder, or a pack
    #[arg(value_name = "PROJECT_OR_PACK")]
    game: PathBuf,
    /// Where to listen [default: every network, on the first free port from 8642]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,
    /// The class's database, which is made if it is not there [default: one for each game, in your data folder]
    #[arg(long, value_name = "FILE")]
    data: Option<PathBuf>,
    /// The address at which a reverse proxy offers this server, for the links
    #[arg(long, value_name = "URL")]
    url: Option<String>,
    /// The web runtime [default: pokelenny-web.runtime beside this program]
    #[arg(long, value_name = "FILE")]
    runtime: Option<PathBuf>,
    /// Stop when standard input closes, as it does when the program that started this one ends
    #[arg(long)]
    attached: bool,
}

fn main() -> ExitCode {
    let Err(errors) = run(Arguments::parse());
    for error in errors {
        say(&error.to_string());
    }
    ExitCode::FAILURE
}

fn run(arguments: Arguments) -> Result<std::convert::Infallible, Vec<Diagnostic>> {
    let one = |error| vec![error];
    let runtime =
        arguments.runtime.as_deref().map_or_else(Runtime::beside_program, Runtime::read).map_err(one)?;
    let origin = Origin { path: arguments.game, runtime };
    let game = origin.load()?;
    let data = arguments.data.unwrap_or_else(|| database::usual_path(&game.pack.id));
    let database = Database::open(&data, &game.pack).map_err(one)?;
    let listener = listen::bind(arguments.listen).map_err(one)?;
    let server = Server::start(origin, game, database, &listener.bases(arguments.url.as_deref()))
        .map_err(|error| one(database::unusable(&data, &error)))?;
    announce(&server.links);
    say(&format!("The class's data is in {}.", data.display()));
    if arguments.attached {
        thread::spawn(|| {
            io::copy(&mut io::stdin(), &mut io::sink()).ok();
            process::exit(0);
        });
    }
    listener.serve(routes::router(server)).map_err(one)
}

fn announce(links: &Links) {
    writeln!(io::stdout(), "{}", serde_json::json!(links)).ok();
    if let Some(code) = QrCode::new(&links.join).ok().filter(|_| io::stderr().is_terminal()) {
        // Black on white, whatever the terminal's colours.
        let lines = code.render::<Dense1x2>().build();
        lines.lines().for_each(|line| drop(writeln!(io::stderr(), "\x1b[30;107m{line}\x1b[0m")));
    }
    say(&format!("Pupils open {}\nYour page, to keep to yourself, is {}", links.join, links.teacher));
}

/// Prints a message without the control characters by which a file's content could command the terminal.
fn say(message: &str) {
    writeln!(io::stderr(), "{}", message.replace(|it: char| it.is_control() && it != '\n', " ")).ok();
}

//! The game against an empty window, on a display of their own.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use pokelenny_tasks::{Result, output};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use super::row::{Row, medians, numbers};
use crate::workspace::{Workspace, cargo};

const PATIENCE: Duration = Duration::from_secs(30);
/// How long a window runs before its memory is read.
const SETTLE: Duration = Duration::from_secs(1);
/// Growth in megabytes that counts as flat: the run's history and the glyph atlas fill up, to a bound.
const FLAT: f64 = 5.0;

pub(super) fn rows(workspace: &Workspace, profile: &str, scratch: &Path) -> Result<Vec<Row>> {
    let [game, pipeline] = workspace.build(profile, ["pokelenny", "pokelenny-pipeline"])?;
    let examples = ["--package", "pokelenny", "--example", "empty_window", "--example", "autoplay"];
    output(cargo().args(["build", "--locked", "--profile", profile]).args(examples))?;
    let example = |name: &str| workspace.built(profile).join("examples").join(name);
    let pack = scratch.join("game.pack");
    output(Command::new(pipeline).arg("build").arg(&workspace.root).arg("-o").arg(&pack))?;

    eprintln!("Starting the game and an empty window");
    let display = Display::open()?;
    let [empty_start, empty_memory] = medians(|| display.start(&mut Command::new(example("empty_window"))))?;
    let [start, title] = medians(|| display.start(Command::new(&game).arg("--data-dir").arg(scratch)))?;

    let autoplay = |mode: &str| {
        let mut command = Command::new(example("autoplay"));
        command.arg(mode).arg(&pack).env("DISPLAY", &display.name);
        command
    };
    eprintln!("Timing frames");
    let frames = output(&mut autoplay("frames"))?;
    let [first, last] = numbers(&frames, ["first_map_ms", "last_map_ms"])?;
    eprintln!("Playing a whole run");
    let run = output(&mut autoplay("run"))?;
    let [halfway, end, peak] = numbers(&run, ["halfway_mb", "end_mb", "peak_mb"])?;

    let [title, halfway, end, peak] = [title, halfway, end, peak].map(|it| it - empty_memory);
    Ok(vec![
        Row {
            measure: "Desktop: start → title",
            target: "at most 0.3 s more than an empty macroquad window",
            figure: format!("{:+.2} s ({start:.2} s against {empty_start:.2} s)", start - empty_start),
            holds: start - empty_start <= 0.3,
        },
        Row {
            measure: "Desktop: memory",
            target: "at most 60 MB more than that window, and flat over a whole run",
            figure: format!(
                "over its {empty_memory:.0} MB: {title:+.0} at the title, {halfway:+.0} halfway, {end:+.0} at \
                 victory, {peak:+.0} at the peak"
            ),
            holds: title.max(peak) <= 60.0 && end - halfway <= FLAT,
        },
        Row {
            measure: "Desktop: our own CPU work in a frame",
            target: "at most 1 ms; map 29 within 10% of map 1",
            figure: format!(
                "{first:.3} ms on map 1; {last:.3} ms on map 29 ({:+.0}%)",
                100.0 * (last / first - 1.0)
            ),
            holds: first.max(last) <= 1.0 && last <= 1.1 * first,
        },
    ])
}

/// A process that ends when this is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A black screen that nothing else draws on.
struct Display {
    name: String,
    _server: Running,
}

impl Display {
    fn open() -> Result<Self> {
        let arguments =
            ["-displayfd", "1", "-screen", "0", "1280x800x24", "-br", "-noreset", "-nolisten", "tcp"];
        let spawned =
            Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server =
            Running(spawned.map_err(|error| format!("cannot start Xvfb; install it ({error})"))?);
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().ok_or("no pipe from Xvfb")?).read_line(&mut number)?;
        Ok(Self { name: format!(":{}", number.trim()), _server: server })
    }

    /// The seconds until the program's first picture is on the screen, and then its resident megabytes.
    fn start(&self, command: &mut Command) -> Result<[f64; 2]> {
        let (connection, screen) = x11rb::connect(Some(&self.name))?;
        let root = connection.setup().roots[screen].root;
        let wait_until_lit = |wanted: bool| -> Result<()> {
            let began = Instant::now();
            while began.elapsed() < PATIENCE {
                let pixel =
                    connection.get_image(ImageFormat::Z_PIXMAP, root, 640, 400, 1, 1, u32::MAX)?.reply()?;
                if pixel.data.iter().take(3).any(|&channel| channel > 0) == wanted {
                    return Ok(());
                }
                thread::sleep(Duration::from_millis(2));
            }
            Err("the screen did not change".into())
        };
        wait_until_lit(false)?;
        let began = Instant::now();
        let program = Running(command.env("DISPLAY", &self.name).spawn()?);
        wait_until_lit(true)?;
        let seconds = began.elapsed().as_secs_f64();
        thread::sleep(SETTLE);
        let status = fs::read_to_string(format!("/proc/{}/status", program.0.id()))?;
        let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB"));
        Ok([seconds, kibibytes.ok_or("the program has ended")?.trim().parse::<f64>()? * 1024.0 / 1e6])
    }
}

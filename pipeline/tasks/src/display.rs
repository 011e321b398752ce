//! An X display for measuring windows on.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use pokelenny_tasks::Result;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

const PATIENCE: Duration = Duration::from_secs(30);
/// How long a window runs before its memory is read.
const SETTLE: Duration = Duration::from_secs(1);

/// A process that ends when this is dropped.
pub(crate) struct Running(pub(crate) Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A black screen that nothing else draws on.
pub(crate) struct Display {
    pub(crate) name: String,
    _server: Running,
}

impl Display {
    pub(crate) fn open() -> Result<Self> {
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
    pub(crate) fn start(&self, command: &mut Command) -> Result<[f64; 2]> {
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

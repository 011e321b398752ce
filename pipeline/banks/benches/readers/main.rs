//! Times every reader on a bank, and on one ten times its size. It prints a table, and then one JSON object.
//!
//! `cargo bench -p pokelenny-banks --bench readers [-- QUESTIONS]`

#![expect(
    clippy::disallowed_methods,
    reason = "each reading is a process of its own, which gets its bank on disk"
)]

mod banks;
mod office;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use pokelenny_banks::{Options, read};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

/// The quickest of these many readings counts.
const TRIES: usize = 7;
/// Each reading runs in a process of its own, so that its peak memory is its own.
const ONE_READING: &str = "--one-reading";

fn main() -> Fallible {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, file] = &arguments[..]
        && flag == ONE_READING
    {
        return read_once(Path::new(file));
    }
    let size = arguments.iter().find_map(|it| it.parse().ok()).unwrap_or(1_000);
    let (scratch, mut readers) = (tempfile::tempdir()?, serde_json::Map::new());
    eprintln!("| Reader | Questions | ms | MiB | At ten times: time | memory |\n|---|---|---|---|---|---|");
    for (name, make) in banks::ALL {
        // An archive may have 10,000 entries, and this one has an entry for each question.
        let size: usize = if name == "QTI 2.1" { size.min(990) } else { size };
        let measure = |count| {
            let file = scratch.path().join("bank");
            fs::write(&file, make(count))?;
            measure(&file, count).map_err(|error| Box::<dyn Error>::from(format!("{name}: {error}")))
        };
        let ([seconds, memory], large) = (measure(size)?, measure(10 * size)?);
        let (time_ratio, memory_ratio) = (large[0] / seconds, large[1] / memory);
        eprintln!(
            "| {name} | {size} | {:.0} | {memory:.0} | {time_ratio:.1}× | {memory_ratio:.1}× |",
            seconds * 1e3
        );
        let figures =
            serde_json::json!({"seconds": seconds, "time_ratio": time_ratio, "memory_ratio": memory_ratio});
        readers.insert(name.to_owned(), figures);
    }
    println!("{}", serde_json::Value::from(readers));
    Ok(())
}

/// Prints the questions read, the seconds that took, and the peak resident memory in KiB, which only Linux tells.
fn read_once(file: &Path) -> Fallible {
    let (bytes, began) = (fs::read(file)?, Instant::now());
    let bank = read(file, &bytes, &Options::default())?;
    let seconds = began.elapsed().as_secs_f64();
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    println!("{} {seconds} {}", bank.items.len(), peak.unwrap_or("NaN"));
    Ok(())
}

/// The seconds and the MiB of reading `file`, which must give `count` questions.
fn measure(file: &Path, count: usize) -> Fallible<[f64; 2]> {
    let mut least = [f64::NAN; 2];
    for _ in 0..TRIES {
        let output = Command::new(std::env::current_exe()?).arg(ONE_READING).arg(file).output()?;
        let printed = String::from_utf8(output.stdout)?;
        least = match printed.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?[..] {
            [read, seconds, peak] if read == count as f64 => {
                [seconds.min(least[0]), (peak / 1024.0).min(least[1])]
            }
            _ => {
                return Err(format!(
                    "not {count} questions: {printed}{}",
                    String::from_utf8_lossy(&output.stderr)
                )
                .into());
            }
        };
    }
    Ok(least)
}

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
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use pokelenny_banks::{Options, read};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

/// The two sizes take this many turns, so that a busy moment on the computer falls on both. The median ratio counts.
const TRIES: usize = 5;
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
        let files = [size, 10 * size].map(|count| (scratch.path().join(count.to_string()), count));
        files.iter().try_for_each(|(file, count)| fs::write(file, make(*count)))?;
        let turn = |_| Ok([measure(&files[0])?, measure(&files[1])?]);
        let mut turns =
            (0..TRIES).map(turn).collect::<Fallible<Vec<_>>>().map_err(|error| format!("{name}: {error}"))?;
        turns.sort_by(|[a, b], [c, d]| (b[0] / a[0]).total_cmp(&(d[0] / c[0])));
        let [[seconds, memory], large] = turns[TRIES / 2];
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
fn measure((file, count): &(PathBuf, usize)) -> Fallible<[f64; 2]> {
    let output = Command::new(std::env::current_exe()?).arg(ONE_READING).arg(file).output()?;
    let printed = String::from_utf8(output.stdout)?;
    match printed.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?[..] {
        [read, seconds, peak] if read == *count as f64 => Ok([seconds, peak / 1024.0]),
        _ => {
            Err(format!("not {count} questions: {printed}{}", String::from_utf8_lossy(&output.stderr)).into())
        }
    }
}

//! Times the pipeline on the shipped project, and on one with ten times the opponents and maps.
//!
//! `cargo bench -p pokelenny-pipeline --bench build`

#![expect(clippy::disallowed_methods, reason = "it sets up and measures the disk itself")]

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::Instant;

use pokelenny_pipeline::files::{self, Source};
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::{arrange, build, build_draft, check};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

const REPEATS: usize = 7;
/// Each build runs in a process of its own, so that its peak memory is its own.
const ONE_BUILD: &str = "--one-build";

fn main() -> Fallible {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, folder] = &arguments[..]
        && flag == ONE_BUILD
    {
        return build_once(Path::new(folder));
    }
    let shipped = Project::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let mut builds = Vec::new();
    for scale in [1, 10] {
        let folder = tempfile::tempdir()?;
        write_scaled(&shipped, scale, folder.path())?;
        println!("{scale}× the shipped project");
        builds.push(measure_build(folder.path())?);
        measure_editing(folder.path())?;
    }
    let [time, memory] = [0, 1].map(|figure| builds[1][figure] / builds[0][figure]);
    println!("10× against 1×: {time:.1}× the build time, {memory:.1}× the memory");

    let pack = Arc::new(build(&shipped).pack.ok_or("the shipped project does not build")?);
    let start = Instant::now();
    let summary = pokelenny_rules::quiz::simulate(&pack, 0.9, 1_000, 1);
    println!("1,000 bot runs at accuracy 0.9: {:.2} s ({} won)", start.elapsed().as_secs_f64(), summary.won);
    Ok(())
}

/// What the `build` command does. Prints the peak resident memory in KiB, which only Linux tells.
fn build_once(folder: &Path) -> Fallible {
    let pack = build(&Project::open(folder)?).pack.ok_or("the project does not build")?;
    files::write(&folder.join("game.pack"), &pack.to_bytes()?)?;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    println!("{}", peak.unwrap_or("NaN"));
    Ok(())
}

/// The milliseconds and the MiB of a build.
fn measure_build(folder: &Path) -> Fallible<[f64; 2]> {
    let mut memory = 0.0;
    let time = median_millis(|| {
        let output = Command::new(std::env::current_exe()?).arg(ONE_BUILD).arg(folder).output()?;
        memory = String::from_utf8(output.stdout)?.trim().parse::<f64>()? / 1024.0;
        Ok(())
    })?;
    let size = std::fs::metadata(folder.join("game.pack"))?.len() as f64 / 1e6;
    println!("  build: {time:.0} ms, peak memory {memory:.0} MiB, pack {size:.2} MB");
    Ok([time, memory])
}

fn measure_editing(folder: &Path) -> Fallible {
    let open = median_millis(|| Ok(check(&Project::open(folder)?)))?;
    let mut project = Project::open(folder)?;
    let id = project.maps()[0].opponents[0].clone();
    let recheck = median_millis(|| {
        project.edit_opponent(&id, |it| it.questions[0].prompt.push('?'))?;
        Ok(check(&project))
    })?;
    let draft = median_millis(|| Ok(build_draft(&project)?))?;
    println!(
        "  open and check: {open:.0} ms; edit and check again: {recheck:.1} ms; play-test pack: {draft:.1} ms"
    );
    Ok(())
}

fn median_millis<T>(mut work: impl FnMut() -> Fallible<T>) -> Fallible<f64> {
    let mut times = Vec::new();
    for _ in 0..REPEATS {
        let start = Instant::now();
        black_box(work()?);
        times.push(start.elapsed());
    }
    times.sort();
    Ok(times[REPEATS / 2].as_secs_f64() * 1e3)
}

/// Writes the shipped project with `scale` copies of every opponent.
fn write_scaled(shipped: &Project, scale: usize, folder: &Path) -> Fallible {
    let mut project = shipped.clone();
    for copy in 1..scale {
        for mut opponent in shipped.opponents().cloned() {
            opponent.id += &format!("-copy-{copy}");
            for question in &mut opponent.questions {
                question.id += &format!("-copy-{copy}");
                question.prompt += &format!(" ({copy})");
            }
            project.insert_opponent(&opponent)?;
        }
    }
    arrange::rebalance(&mut project)?;
    for path in project.paths() {
        let target = folder.join(path);
        std::fs::create_dir_all(target.parent().unwrap_or(folder))?;
        std::fs::write(target, project.read(path)?)?;
    }
    Ok(())
}

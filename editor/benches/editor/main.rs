//! Measures the editor on the shipped project, and on one ten times its size.
//!
//! `cargo bench -p pokelenny-editor`. With a display and xdotool, as under `xvfb-run`, it also measures the
//! real window.

#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "it times the editor on a real disk"
)]

#[path = "../../tests/all/driver.rs"]
mod driver;
mod headless;
mod painting;

use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

use egui::{Context, Key, Modifiers};
use pokelenny_editor::Editor;
use pokelenny_pack::RichText;
use pokelenny_pipeline::arrange;
use pokelenny_pipeline::files::{self, Source};
use pokelenny_pipeline::project::{MapEntry, Project};

use driver::{Window, xdotool};
use headless::{Headless, Outcome, median, report, timed};

const IDLE: Duration = Duration::from_secs(10);
/// A point of the 1280 × 800 window.
const MAP_TAB: &str = "465 23";
/// The prompt of the question whose preview is timed.
const RICH: &str = r#"<img src="art/title.png" alt="A town"> Is \(\frac{\sqrt{2}}{3}\) <b>more</b> than "#;

fn main() -> Outcome {
    let shipped = Project::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    for times in [1, 10] {
        let folder = tempfile::tempdir()?;
        let (root, data) = (folder.path().join("game"), folder.path().join("data"));
        multiply(&shipped, times, &root)?;
        let target = |text| if times == 1 { text } else { "" };
        if std::env::var_os("DISPLAY").is_some() {
            windowed(&root, &data, target)?;
        }
        windowless(&root, &data, target)?;
        if times == 1 {
            painting::measure(&root, &data)?;
        }
    }
    Ok(())
}

/// Writes `shipped` to `root` with its maps and opponents `times` over.
fn multiply(shipped: &Project, times: usize, root: &Path) -> Outcome {
    shipped.paths().try_for_each(|path| files::write(&root.join(path), &shipped.read(path)?))?;
    let (copy, mut project) = (Project::open(root)?, Project::open(root)?);
    for round in 1..times {
        let renamed = |id: &String| format!("{id}-{round}");
        for mut opponent in shipped.opponents().cloned() {
            opponent.id = renamed(&opponent.id);
            for question in &mut opponent.questions {
                (question.id, question.prompt) = (renamed(&question.id), renamed(&question.prompt));
            }
            project.insert_opponent(&opponent)?;
        }
        let map = |mut map: MapEntry| {
            (map.id, map.opponents) = (renamed(&map.id), map.opponents.iter().map(renamed).collect());
            map
        };
        project.edit_manifest(|it| it.maps.extend(shipped.maps().iter().cloned().map(map)))?;
    }
    arrange::rebalance(&mut project)?;
    project.edit_opponent(&shipped.maps()[0].opponents[0], |it| {
        let mut body = it.questions[1].body();
        body.prompt = RichText::from_markup(RICH);
        it.questions[1].set_body(body);
    })?;
    let questions: usize = project.opponents().map(|it| it.questions.len()).sum();
    println!(
        "\n{} maps, {} opponents, {questions} questions",
        project.maps().len(),
        project.opponents().count()
    );
    Ok(project.save(&copy)?)
}

fn windowless(root: &Path, data: &Path, target: impl Fn(&'static str) -> &'static str) -> Outcome {
    let mut editor = Headless(Context::default(), Editor::new(data.to_owned()));
    editor.frame(Modifiers::NONE, []);
    let opening = timed(|| {
        editor.1.open(&editor.0, root);
        editor.settle();
    });
    report("open, with the first check", opening, target("under 1,000"));
    editor.press(Modifiers::COMMAND, Key::Enter);
    editor.settle();
    let mut stroke = || {
        let (frame, rest) = (timed(|| editor.type_in("a")), timed(|| editor.settle()));
        (frame, frame + rest)
    };
    report("a frame with a key typed in a question", median(|_| stroke().0), "");
    report("from that key to Problems", median(|_| stroke().1), target("under 100"));
    editor.press(Modifiers::COMMAND, Key::F);
    editor.settle();
    report(
        "a frame of the table of all questions",
        median(|_| timed(|| editor.press(Modifiers::NONE, Key::PageDown))),
        "",
    );
    let search = |run: usize| {
        editor.press(Modifiers::COMMAND, Key::A);
        editor.type_in(["the price", "which customer", "e"][run % 3]);
        timed(|| editor.frame(Modifiers::NONE, []))
    };
    report("a search of that table", median(search), "");
    let document = editor.1.document().ok_or("the project did not open")?;
    let start = Instant::now();
    document.save()?;
    report("save", start.elapsed(), "");
    Ok(())
}

fn windowed(root: &Path, data: &Path, target: impl Fn(&'static str) -> &'static str) -> Outcome {
    let start = Instant::now();
    let window = Window::open(root, data);
    report("start the program, to its first frame", start.elapsed(), target("under 1,000"));
    std::thread::sleep(Duration::from_secs(3));
    // A play-test waits for the first check, so none of that work is counted as idling afterwards.
    let starting = timed(|| {
        xdotool("key F5");
        window.expect("Overworld");
    });
    report("F5 to the play-test's first frame", starting, target("under 1,000"));
    xdotool("key F5");
    window.expect_title(" Editor$");
    std::thread::sleep(Duration::from_secs(2));
    let before = cpu_time(window.child.id())?;
    std::thread::sleep(IDLE);
    let share = (cpu_time(window.child.id())? - before).div_duration_f64(IDLE);
    println!("  {:<44}{:>9.1} %   {}", "idle, of one core", share * 100.0, target("under 2"));
    xdotool("key Next ctrl+End");
    let stroke = |run| {
        std::thread::sleep(Duration::from_millis(300));
        timed(|| {
            xdotool("key a");
            window.expect(&format!(
                "Preview: {}{}",
                RichText::from_markup(RICH).plain(),
                "a".repeat(run + 1)
            ));
        })
    };
    report("from a key to the preview", median(stroke), target("under 100"));
    let play = |edit: &str| {
        std::thread::sleep(Duration::from_millis(500));
        let time = timed(|| {
            xdotool(&format!("{edit} key --delay 0 F5"));
            window.expect("Overworld");
        });
        xdotool("key F5");
        window.expect_title(" Editor$");
        time
    };
    report(
        "from a key in a question to the play-test",
        median(|_| play("key --delay 0 a")),
        target("under 100"),
    );
    xdotool(&format!("mousemove {MAP_TAB} click 1 sleep 0.5 key t"));
    let dab = |run: usize| play(&format!("mousemove {} 420 mousedown 1 mouseup 1", 420 + 28 * run));
    report("from a dab of terrain to the play-test", median(dab), target("under 100"));
    // The next editor would be offered this work.
    xdotool("key ctrl+s");
    window.expect_title("^[^*].* Editor$");
    Ok(())
}

/// The user and system time of a process, which Linux counts in hundredths of a second.
fn cpu_time(process: u32) -> Result<Duration, Box<dyn Error>> {
    let status = std::fs::read_to_string(format!("/proc/{process}/stat"))?;
    let ticks: Result<u64, _> = status.split(' ').skip(13).take(2).map(str::parse::<u64>).sum();
    Ok(Duration::from_millis(ticks? * 10))
}

//! The shipped game as a page, opened from `file://`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pokelenny_pack::{Pack, Results};
use pokelenny_pipeline::build;
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::web::{self, Runtime};
use pokelenny_rules::quiz::{Direction, History, Run};
use pokelenny_tasks::{Browser, Engine, Result};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::seven_kinds;

pub(crate) struct Game {
    pub(crate) pack: Pack,
    runtime: Runtime,
    pub(crate) browser: Browser,
    folder: TempDir,
    prelude: String,
}

impl Game {
    pub(crate) fn new() -> Result<Self> {
        Self::in_a(Engine::Chromium)
    }

    pub(crate) fn in_a(engine: Engine) -> Result<Self> {
        let runtime = Path::new(env!("CARGO_BIN_EXE_pokelenny-tasks")).with_file_name(Runtime::FILE_NAME);
        let project = Project::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))?;
        let pack = build(&project).pack.ok_or("the shipped project has errors")?;
        let (runtime, browser) = (Runtime::read(&runtime)?, Browser::of(engine)?);
        Ok(Self { pack, runtime, browser, folder: tempfile::tempdir()?, prelude: String::new() })
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("game.html")
    }

    pub(crate) fn open(&mut self) -> Result<()> {
        let mut page = web::page(&self.pack, &self.runtime, web::Outlet::File, &self.path())?;
        if !self.prelude.is_empty() {
            fs::write(self.folder.path().join("prelude.js"), &self.prelude)?;
            page = page.replacen("<head>", "<head><script src=prelude.js></script>", 1);
        }
        fs::write(self.path(), page)?;
        self.browser.open(&self.path())
    }

    pub(crate) fn save(&mut self) -> Result<Value> {
        let text = self.browser.evaluate(&format!("localStorage['pokelenny/{}/save.json']", self.pack.id))?;
        Ok(serde_json::from_str(text.as_str().unwrap_or("null"))?)
    }

    /// Walks from the spawn to the nearest opponent, and accepts their challenge.
    pub(crate) fn meet_an_opponent(&mut self) -> Result<()> {
        let run = Run::new(Arc::new(self.pack.clone()), "", History::default(), 0);
        for step in run.route(|pos| run.occupant(0, pos).is_some()).ok_or("no opponent can be reached")? {
            self.browser.press(match step {
                Direction::South => "ArrowDown",
                Direction::West => "ArrowLeft",
                Direction::East => "ArrowRight",
                Direction::North => "ArrowUp",
            })?;
        }
        self.browser.wait_for_screen("Challenge")?;
        self.browser.press("Enter")?;
        self.browser.wait_for_screen("Question")
    }

    /// Has `source` run in each page before its own scripts.
    pub(crate) fn prepare(&mut self, source: &str) {
        self.prelude += &format!("{source};\n");
    }

    /// Opens a game that is saved at the first of the seven kinds.
    pub(crate) fn open_at_seven_kinds(&mut self) -> Result<()> {
        seven_kinds::fill(&mut self.pack);
        let save = json!(seven_kinds::save(&self.pack).to_string());
        self.prepare(&format!("localStorage['pokelenny/{}/save.json'] ??= {save}", self.pack.id));
        self.open()?;
        self.browser.wait_for_screen("Title")
    }

    /// Waits until the game has drawn what it has been told of.
    pub(crate) fn settle(&mut self) -> Result<()> {
        self.browser
            .evaluate("(async () => { for (const _ of '1234') await new Promise(requestAnimationFrame); })()")
            .map(drop)
    }

    /// The middle of the last control whose name has `words` in it.
    pub(crate) fn place(&mut self, words: &str) -> Result<[u32; 2]> {
        self.settle()?;
        let middle = self.browser.evaluate(&format!(
            "[[...document.querySelectorAll('#game button, #field:not([hidden])')]
                .findLast(it => (it.ariaLabel ?? it.textContent).includes({})).getBoundingClientRect()]
                .flatMap(it => [it.x + it.width / 2, it.y + it.height / 2].map(Math.round))",
            json!(words),
        ))?;
        Ok(serde_json::from_value(middle)?)
    }

    pub(crate) fn tap_on(&mut self, words: &str) -> Result<()> {
        let [x, y] = self.place(words)?;
        self.tap(x, y)
    }

    fn drag(&mut self, from: &str, to: &str, beyond: u32) -> Result<()> {
        let (from, [x, y]) = (self.place(from)?, self.place(to)?);
        self.touch(&[from, [x, y], [x, y + beyond]])
    }

    fn tap(&mut self, x: u32, y: u32) -> Result<()> {
        self.touch(&[[x, y]])
    }

    /// Puts a finger down at the first of `points`, moves it through the rest and lifts it, a frame at a time.
    fn touch(&mut self, points: &[[u32; 2]]) -> Result<()> {
        let kinds = ["touchStart"].into_iter().chain(std::iter::repeat("touchMove"));
        let steps = kinds.zip(points).map(|(kind, [x, y])| (kind, json!([{"x": x, "y": y}])));
        for (kind, points) in steps.chain([("touchEnd", json!([]))]) {
            self.browser.call("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": points}))?;
            self.settle()?;
        }
        Ok(())
    }

    /// Taps a button, and waits for `screen`.
    pub(crate) fn go_on(&mut self, button: &str, screen: &str) -> Result<()> {
        self.tap_on(button)?;
        self.browser.wait_for_screen(screen)
    }

    /// Types as a phone's keyboard does.
    fn insert(&mut self, text: &str) -> Result<()> {
        self.browser.wait_until("document.activeElement.id === 'field'")?;
        self.browser.call("Input.insertText", json!({"text": text})).map(drop)
    }

    fn wait_for_notice(&mut self, words: &str) -> Result<()> {
        self.browser.wait_until(&format!("document.body.innerText.includes({})", json!(words)))
    }
}

#[test]
#[ignore = "needs Chromium and `cargo web-runtime`"]
fn a_player_starts_answers_reloads_and_continues_without_a_request() -> Result<()> {
    let mut game = Game::new()?;
    for domain in ["Network", "Runtime", "Log"] {
        game.browser.call(&format!("{domain}.enable"), json!({}))?;
    }
    game.open()?;
    game.browser.start_run("Zoë")?;
    game.meet_an_opponent()?;
    game.browser.press("1")?;
    game.browser.wait_for_screen("Feedback")?;
    let saved = game.save()?;
    assert_eq!(saved["name"], "Zoë");

    game.browser.reload()?;
    game.browser.wait_for_screen("Title")?;
    let reloaded = game.save()?;
    // The time played has grown meanwhile.
    assert_eq!([&reloaded["quiz"], &reloaded["history"]], [&saved["quiz"], &saved["history"]]);
    game.browser.press("Enter")?;
    game.browser.wait_for_screen("Feedback")?;
    game.browser.press("Enter")?;
    game.browser.wait_for_screen("Question")?;

    let requests = game.browser.events("Network.requestWillBeSent");
    let urls =
        requests.iter().filter_map(|it| it["request"]["url"].as_str()).filter(|it| !it.starts_with("data:"));
    assert_eq!(urls.collect::<Vec<_>>(), [format!("file://{}", game.path().display()).as_str(); 2]);
    assert_eq!(game.browser.events("Runtime.exceptionThrown"), [] as [&Value; 0]);
    // A request that the page's policy refused would show here.
    let logged = game.browser.events("Log.entryAdded");
    assert_eq!(logged.iter().find(|it| it["entry"]["level"] == "error"), None);
    Ok(())
}

#[test]
#[ignore = "needs Chromium and `cargo web-runtime`"]
fn results_are_a_download() -> Result<()> {
    let mut game = Game::new()?;
    let downloads = json!({"behavior": "allow", "downloadPath": game.folder.path(), "eventsEnabled": true});
    game.browser.call("Browser.setDownloadBehavior", downloads)?;
    game.open()?;
    game.browser.start_run("Ada")?;
    game.browser.press("Escape")?;
    game.browser.wait_for_screen("Pause")?;
    ["Tab", "Tab", "Tab", "Enter"].into_iter().try_for_each(|key| game.browser.press(key))?;
    let name = game.browser.wait_for_event("Browser.downloadWillBegin")?["suggestedFilename"].take();
    while game.browser.wait_for_event("Browser.downloadProgress")?["state"] != "completed" {}
    let file = fs::read_to_string(game.folder.path().join(name.as_str().unwrap()))?;
    assert!(file.contains("Ada"), "{file}");
    Ok(())
}

#[test]
#[ignore = "needs Chromium and `cargo web-runtime`"]
fn a_frame_that_forbids_downloads_gives_the_results_as_text_to_copy() -> Result<()> {
    let mut game = Game::new()?;
    let downloads = json!({"behavior": "allow", "downloadPath": game.folder.path(), "eventsEnabled": true});
    game.browser.call("Browser.setDownloadBehavior", downloads)?;
    web::write(&game.pack, &game.runtime, &game.path())?;
    let course = game.folder.path().join("course.html");
    fs::write(&course, "<meta charset=utf-8><textarea id=mail></textarea>")?;
    game.browser.open(&course)?;
    // The frame shares the course's origin only so that the test can see into it.
    game.browser.evaluate(&format!(
        "const frame = Object.assign(document.createElement('iframe'), {{width: 900, height: 600, srcdoc: {}}});
         frame.sandbox = 'allow-scripts allow-same-origin';
         new Promise(loaded => document.body.appendChild(frame).onload = () => loaded())",
        json!(fs::read_to_string(game.path())?),
    ))?;
    game.browser.evaluate("document.getElementById = id => frames[0].document.getElementById(id)")?;
    game.browser.wait_for_screen("Title")?;
    game.browser.evaluate("document.getElementById('title').focus()")?;
    game.browser.start_run("Zoë")?;
    game.browser.press("Escape")?;
    game.browser.wait_for_screen("Pause")?;
    ["Tab", "Tab", "Tab", "Enter"].into_iter().try_for_each(|key| game.browser.press(key))?;
    game.browser.wait_until("frames[0].document.activeElement.id === 'copy'")?;
    game.browser.press("Enter")?;
    game.browser.wait_until("frames[0].document.body.innerText.includes('Copied.')")?;

    game.browser.evaluate("mail.focus()")?;
    game.browser.call("Input.dispatchKeyEvent", json!({"type": "keyDown", "commands": ["paste"]}))?;
    let pasted = game.browser.evaluate("mail.value")?;
    let pasted = pasted.as_str().unwrap();
    assert!(pasted.is_ascii());
    assert_eq!(Results::from_bytes(pasted.as_bytes())?.player, "Zoë");
    assert_eq!(game.browser.events("Browser.downloadWillBegin").len(), 0);
    Ok(())
}

#[test]
#[ignore = "needs Chromium and `cargo web-runtime`"]
fn a_phone_gets_the_whole_window_and_its_own_keyboard() -> Result<()> {
    let mut game = Game::new()?;
    game.open()?;
    game.browser.wait_for_screen("Title")?;
    game.browser.resize(390, 844)?;
    game.browser.wait_until("canvas.width === 390 && canvas.height === 844")?;
    game.browser.press("Enter")?;
    game.browser.wait_for_screen("Name")?;
    game.tap_on("your name")?;
    game.insert("Łucja")?;
    game.browser.press("Enter")?;
    game.browser.wait_for_screen("How to play")?;
    assert_eq!(game.save()?["name"], "Łucja");
    Ok(())
}

#[test]
#[ignore = "needs Chromium and `cargo web-runtime`"]
fn a_browser_without_storage_says_so_and_plays() -> Result<()> {
    let mut game = Game::new()?;
    let source =
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('off'); } })";
    game.prepare(source);
    game.open()?;
    game.browser.wait_for_screen("Notice")?;
    game.browser.press("Enter")?;
    game.browser.start_run("Ada")
}

#[test]
#[ignore = "needs Chromium and `cargo web-runtime`"]
fn each_project_has_its_own_saves_and_its_title_stays_text() -> Result<()> {
    let mut game = Game::new()?;
    game.open()?;
    game.browser.start_run("Ada")?;
    let first = std::mem::replace(&mut game.pack.id, "another".to_owned());
    game.pack.title = "</title><b id=bold>Q&amp;A".to_owned();
    game.open()?;
    game.browser.start_run("Bo")?;
    assert_eq!(game.browser.evaluate("document.title")?, game.pack.title);
    assert_eq!(game.browser.evaluate("document.getElementById('bold') === null")?, true);
    assert_eq!(game.save()?["name"], "Bo");
    game.pack.id = first;
    assert_eq!(game.save()?["name"], "Ada");
    Ok(())
}

#[test]
#[ignore = "needs Chromium and `cargo web-runtime`"]
fn a_tab_stops_once_another_has_saved() -> Result<()> {
    let mut game = Game::new()?;
    game.open()?;
    game.browser.start_run("Ada")?;
    // A frame's writes reach the page as another tab's do.
    let write = format!("localStorage['pokelenny/{}/save.json'] = '[1]'", game.pack.id);
    game.browser.evaluate(&format!(
        "document.body.appendChild(document.createElement('iframe')).contentWindow.{write}"
    ))?;
    game.wait_for_notice("another tab")?;
    game.browser.reload()?;
    game.browser.wait_for_screen("Notice")?;
    let set_aside = "Object.values(localStorage).includes('[1]')";
    assert_eq!(game.browser.evaluate(set_aside)?, true, "the stopped tab saved over the other's");
    Ok(())
}

#[test]
#[ignore = "needs Chromium and `cargo web-runtime`"]
fn a_page_cut_short_says_so() -> Result<()> {
    let mut game = Game::new()?;
    let size = web::write(&game.pack, &game.runtime, &game.path())?;
    fs::File::options().write(true).open(game.path())?.set_len(size as u64 * 3 / 4)?;
    game.browser.open(&game.path())?;
    game.wait_for_notice("cut short")
}

#[test]
#[ignore = "needs Chromium and `cargo web-runtime`"]
fn a_finger_and_a_phones_keyboard_answer_every_kind() -> Result<()> {
    let mut game = Game::new()?;
    game.browser.resize(360, 640)?;
    game.open_at_seven_kinds()?;
    game.go_on("Continue", "Question")?;
    game.go_on("A, l", "Feedback")?;
    game.go_on("Continue", "Question")?;
    let answer = |game: &mut Game, taps: &[&str]| {
        taps.iter().try_for_each(|words| game.tap_on(words))?;
        game.go_on("Answer", "Feedback")?;
        game.go_on("Continue", "Question")
    };
    answer(&mut game, &[", 2", ", 4"])?;

    // A keyboard comes up over all but the top of the page, and an input method composes a letter.
    let is_typing = "document.activeElement.id === 'field'";
    assert_eq!(game.browser.evaluate(is_typing)?, false, "it is read first");
    game.tap_on("Your answer")?;
    game.browser.resize(360, 240)?;
    game.browser.wait_until("canvas.height === 640 && field.input.getBoundingClientRect().bottom < 120")?;
    let composing = json!({"text": "e´", "selectionStart": 2, "selectionEnd": 2});
    game.browser.call("Input.imeSetComposition", composing)?;
    game.touch(&[[4, 4]])?;
    game.insert("ét")?;
    game.browser.resize(360, 640)?;
    game.browser.wait_until("field.input.getBoundingClientRect().top > 180")?;
    answer(&mut game, &["é"])?;

    game.tap_on("−")?;
    game.tap_on("Your answer")?;
    game.insert("40")?;
    answer(&mut game, &[])?;
    game.drag("Hour", "Second", 12)?;
    answer(&mut game, &["Minute", "Second"])?;
    game.drag(", Kitten", "Cat", 1)?;
    answer(&mut game, &["Puppy"])?;
    game.tap_on("boils")?;
    game.tap_on("Gap 2")?;
    game.insert("gas")?;
    game.go_on("Answer", "Feedback")?;
    let save = game.save()?;
    assert_eq!(seven_kinds::verdicts(&save), [true; 7], "{}", save["quiz"]["encounter"]);
    Ok(())
}

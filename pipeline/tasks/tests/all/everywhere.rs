//! What a player and a teacher do first, in each family of browsers.

use std::fs;

use pokelenny_pack::Results;
use pokelenny_pipeline::files::Disk;
use pokelenny_pipeline::{build, zipped};
use pokelenny_tasks::{Engine, Result};
use serde_json::json;

use crate::editor::{self, NAME_FIELD, RECENT_PROJECT, ROLE_FIELD};
use crate::page::Game;
use crate::seven_kinds;

macro_rules! in_every_browser {
    ($($test:ident),*) => {$(
        mod $test {
            use pokelenny_tasks::{Engine, Result};

            #[test]
            #[ignore = "needs Chromium and `cargo web-editor`"]
            fn chromium() -> Result<()> {
                super::$test(Engine::Chromium)
            }

            #[test]
            #[ignore = "needs Firefox, geckodriver, a display and `cargo web-editor`"]
            fn firefox() -> Result<()> {
                super::$test(Engine::Firefox)
            }

            #[test]
            #[ignore = "needs WebKitWebDriver, a display and `cargo web-editor`"]
            fn webkit() -> Result<()> {
                super::$test(Engine::WebKit)
            }
        }
    )*};
}

in_every_browser!(
    a_player_answers_reloads_continues_and_hands_in,
    every_kind_is_answered_with_sound_though_ogg_is_not_decoded,
    a_dropped_test_is_a_battle_in_three_clicks_and_a_game_in_one_more,
    edits_outlast_a_reload_and_give_the_desktops_pack
);

fn click(game: &mut Game, words: &str) -> Result<()> {
    let place = game.place(words)?;
    game.browser.click(place)?;
    game.settle()
}

fn a_player_answers_reloads_continues_and_hands_in(engine: Engine) -> Result<()> {
    let mut game = Game::in_a(engine)?;
    game.open()?;
    // In Firefox, an apostrophe would open Quick Find.
    game.browser.start_run("N'Zoë")?;
    game.meet_an_opponent()?;
    game.browser.press("1")?;
    game.browser.wait_for_screen("Feedback")?;
    game.browser.reload()?;
    game.browser.wait_for_screen("Title")?;
    for (key, screen) in [("Enter", "Feedback"), ("Enter", "Question"), ("Escape", "Pause")] {
        game.browser.press(key)?;
        game.browser.wait_for_screen(screen)?;
    }
    game.browser.evaluate("(HTMLAnchorElement.prototype.click = () => {}, true)")?;
    click(&mut game, "results")?;
    game.browser.wait_until("document.getElementById('file-text').value")?;
    let file = game.browser.evaluate("document.getElementById('file-text').value")?;
    let results = Results::from_bytes(file.as_str().unwrap_or_default().as_bytes())?;
    assert_eq!((results.player.as_str(), results.questions.len()), ("N'Zoë", 1));
    Ok(())
}

fn every_kind_is_answered_with_sound_though_ogg_is_not_decoded(engine: Engine) -> Result<()> {
    let mut game = Game::in_a(engine)?;
    game.prepare(
        "AudioContext.prototype.decodeAudioData = () => Promise.reject(new DOMException('no Ogg'));
         AudioBufferSourceNode.prototype.start = function () {
             if (this.loop) window.music = [this.buffer.duration, this.buffer.getChannelData(1).some(it => it > 0.05)];
         };
         AudioBufferSourceNode.prototype.stop = () => {}",
    );
    game.open_at_seven_kinds()?;
    let answers: [&[&str]; 7] = [
        &["A, l"],
        &[", 2", ", 4", "Answer"],
        &["Your answer", "=été", "Answer"],
        &["Your answer", "=-40", "Answer"],
        &["Second", "1, ", "Minute", "2, ", "Answer"],
        &["Cat", ", Kitten", "Dog", ", Puppy", "Answer"],
        &["boils", "Gap 2", "=gas", "Answer"],
    ];
    for steps in answers {
        click(&mut game, "Continue")?;
        game.browser.wait_for_screen("Question")?;
        for step in steps {
            match step.strip_prefix('=') {
                Some(text) => game.browser.type_text(text)?,
                None => click(&mut game, step)?,
            }
        }
        game.browser.wait_for_screen("Feedback")?;
    }
    assert_eq!(seven_kinds::verdicts(&game.save()?), [true; 7]);
    assert_eq!(game.browser.evaluate("[music[0] > 10, music[1]]")?, json!([true, true]));
    Ok(())
}

fn a_dropped_test_is_a_battle_in_three_clicks_and_a_game_in_one_more(engine: Engine) -> Result<()> {
    let mut page = editor::with_rivers(engine)?;
    if engine != Engine::WebKit {
        page.wait_until("inWorker === 'true'")?;
    }
    page.browser.evaluate(
        "!(AudioBufferSourceNode.prototype.start = function () { window.hasMusic ||= this.loop; },
        AudioBufferSourceNode.prototype.stop = () => {})",
    )?;
    page.click(pokelenny_tasks::EditorPage::CREATE_AND_PLAY)?;
    page.wait_for("Overworld")?;
    // The opponent stands above the player, who is in the middle. A new screen ignores clicks for a moment.
    for (place, screen) in [([640, 370], "Challenge"), ([280, 735], "Question: Which river")] {
        page.browser.evaluate("new Promise(resolve => setTimeout(resolve, 1500))")?;
        page.browser.click(place)?;
        page.wait_for(screen)?;
    }
    page.browser.wait_until("window.hasMusic")?;
    let game = page.download("Rivers.html", |page| page.click([1180, 22]))?;
    let file = tempfile::Builder::new().suffix(".html").tempfile()?;
    fs::write(&file, game)?;
    page.browser.open(file.path())?;
    page.browser.start_run("Ada")
}

fn edits_outlast_a_reload_and_give_the_desktops_pack(engine: Engine) -> Result<()> {
    let mut page = editor::created(engine)?;
    editor::fill(&mut page, NAME_FIELD, "Zoë d'Or/2")?;
    ["a", "c"].into_iter().try_for_each(|key| page.shortcut(key))?;
    page.click(ROLE_FIELD)?;
    ["a", "v"].into_iter().try_for_each(|key| page.shortcut(key))?;
    editor::reload(&mut page)?;
    page.click(RECENT_PROJECT)?;

    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, page.download("Rivers project.zip", |page| page.shortcut("s"))?)?;
    let project = zipped::open(&Disk, file.path())?;
    let (_, first) = project.in_order().next().ok_or("nobody is there")?;
    assert_eq!([&first.name, &first.role], ["Zoë d'Or/2"; 2]);
    let pack = build(&project).pack.ok_or("the project has errors")?;
    assert_eq!((pack.illustrations.len(), pack.formulas.len()), (1, 1));
    assert!(page.download("Rivers.pack", |page| page.shortcut("b"))? == pack.to_bytes()?);
    Ok(())
}

//! The page as a screen reader meets it. Chromium's accessibility tree stands in for one.

use std::collections::BTreeSet;
use std::fs;
use std::time::{Duration, Instant};

use pokelenny_pack::RichText;
use pokelenny_tasks::Result;
use serde_json::{Value, json};

use crate::page::Game;
use crate::seven_kinds;

const AXE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../.ci/js/node_modules/axe-core/axe.min.js");
const PATIENCE: Duration = Duration::from_secs(60);
/// Every rule that axe-core runs by default, and the one of WCAG 2.2 that it leaves out.
const VIOLATIONS: &str = "axe.run({rules: {'target-size': {enabled: true}}})
    .then(it => it.violations.flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html}`)))";

/// A player who has only roles and names to go by.
struct Reader {
    game: Game,
    /// What axe-core has found on the screens so far.
    violations: BTreeSet<String>,
}

impl Reader {
    fn open(mut game: Game) -> Result<Self> {
        game.prepare(&fs::read_to_string(AXE).map_err(|why| format!("{AXE}: {why}; run .ci/js/check"))?);
        game.browser.resize(480, 800)?;
        game.open()?;
        Ok(Self { game, violations: BTreeSet::new() })
    }

    /// The names of the nodes with this `role`, each with its element.
    fn all(&mut self, role: &str) -> Result<Vec<(String, Value)>> {
        let tree = self.game.browser.call("Accessibility.getFullAXTree", json!({}))?;
        let nodes = tree["nodes"].as_array().into_iter().flatten();
        let named = |node: &Value| {
            Some((node["name"]["value"].as_str()?.to_owned(), node["backendDOMNodeId"].clone()))
        };
        Ok(nodes
            .filter(|it| it["ignored"] == false && it["role"]["value"] == role)
            .filter_map(named)
            .collect())
    }

    /// Waits for a node with this `role` and with `words` in its name.
    fn find(&mut self, role: &str, words: &str) -> Result<(String, Value)> {
        let began = Instant::now();
        loop {
            self.game.settle()?;
            let nodes = self.all(role)?;
            match nodes.iter().find(|(name, _)| name.contains(words)) {
                Some(node) => return Ok(node.clone()),
                None if began.elapsed() > PATIENCE => {
                    return Err(format!("no {role} {words:?} in {nodes:?}").into());
                }
                None => {}
            }
        }
    }

    fn audit(&mut self) -> Result<()> {
        self.violations
            .extend(serde_json::from_value::<Vec<String>>(self.game.browser.evaluate(VIOLATIONS)?)?);
        Ok(())
    }

    /// Activates a control as a screen reader does: with a click, but no pointer and no key.
    fn press(&mut self, role: &str, words: &str) -> Result<()> {
        let (_, node) = self.find(role, words)?;
        self.audit()?;
        let object =
            self.game.browser.call("DOM.resolveNode", json!({"backendNodeId": node}))?["object"].take();
        let click =
            json!({"objectId": object["objectId"], "functionDeclaration": "function () { this.click(); }"});
        self.game.browser.call("Runtime.callFunctionOn", click)?;
        self.game.settle()
    }

    fn buttons(&mut self, names: &[&str]) -> Result<()> {
        names.iter().try_for_each(|words| self.press("button", words))
    }

    fn enter(&mut self, label: &str, text: &str) -> Result<()> {
        let (_, node) = self.find("textbox", label)?;
        self.game.browser.call("DOM.focus", json!({"backendNodeId": node}))?;
        self.game.browser.call("Input.insertText", json!({"text": text})).map(drop)
    }

    fn reads(&mut self, words: &str) -> Result<bool> {
        Ok(self.all("StaticText")?.iter().any(|(text, _)| text.contains(words)))
    }

    fn answer(&mut self) -> Result<()> {
        if self.reads("Which is")? {
            assert!(self.reads("x²/2")?, "a formula can be read");
            self.find("image", "A ladder")?;
            return self.press("button", ", l");
        } else if self.reads("Which are even?")? {
            [", 2", ", 4"].into_iter().try_for_each(|it| self.press("checkbox", it))?;
        } else if self.reads("in French")? {
            self.enter("Your answer", "été")?;
        } else if self.reads("two scales")? {
            self.enter("Your answer", "-40")?;
        } else if self.reads("shortest first")? {
            self.buttons(&["Second", "1, ", "Minute", "2, "])?;
        } else if self.reads("the young")? {
            self.buttons(&["Cat", ", Kitten", "Dog", ", Puppy"])?;
        } else {
            assert!(self.reads("(blank)")?);
            self.buttons(&[", boils"])?;
            self.enter("Gap 2", "gas")?;
        }
        self.buttons(&["Answer"])
    }
}

#[test]
#[ignore = "needs Chromium, `cargo web-runtime` and `.ci/js/check`"]
fn the_accessibility_tree_alone_wins_with_every_kind_and_axe_finds_nothing() -> Result<()> {
    let mut game = Game::new()?;
    seven_kinds::fill(&mut game.pack);
    game.pack.maps[0].opponents.truncate(1);
    let opponent = &mut game.pack.maps[0].opponents[0];
    let (name, mut body) = (opponent.name.clone(), opponent.questions[0].body().into_owned());
    body.prompt =
        RichText::from_markup(r#"Which is <b>last</b>, \(\frac{x^2}{2}\)?<img src="a.png" alt="A ladder">"#);
    opponent.questions[0].set_body(body);

    let mut reader = Reader::open(game)?;
    reader.buttons(&["Settings", "High contrast, Off", "High contrast, On", "Done", "New run"])?;
    reader.enter("your name", "Robin")?;
    reader.buttons(&["Start", "Let's go", "Collection", "Number 1", "Close"])?;
    reader.find("heading", "Collection")?;
    reader.buttons(&["Close", "Go to", &name, "Battle!"])?;
    for number in 1..=7 {
        reader.find("heading", &format!("Question {number} of 7"))?;
        reader.answer()?;
        reader.find("StaticText", "Right!")?;
        reader
            .game
            .browser
            .wait_until("document.querySelector('main [role=status]').innerText.includes('Right!')")?;
        reader.buttons(&["Continue"])?;
    }
    reader.find("heading", "PERFECT")?;
    reader.buttons(&["Continue"])?;
    reader.find("heading", "VICTORY")?;
    reader.find("StaticText", "Right answers, 7 of 7")?;
    reader.buttons(&[
        "Title screen",
        "Reaper mode",
        "Practice",
        "Got it",
        "Fight",
        "Cursor left",
        "Pause",
        "Resume",
    ])?;
    assert_eq!(reader.violations, BTreeSet::new());
    Ok(())
}

#[test]
#[ignore = "needs Chromium and `cargo web-runtime`"]
fn the_focus_follows_the_game_and_tab_leaves_it() -> Result<()> {
    let mut game = Game::new()?;
    game.open()?;
    game.browser.wait_for_screen("Title")?;
    game.browser.evaluate("document.body.insertAdjacentHTML('beforeend', '<a href=#>Outside</a>')")?;
    let steps =
        [("ArrowDown", "Reaper mode"), ("Tab", "Collection"), ("ArrowDown", "Settings"), ("Tab", "Players")];
    for (key, focused) in steps.into_iter().chain([("Tab", "Outside")]) {
        game.browser.press(key)?;
        game.settle()?;
        assert_eq!(game.browser.evaluate("document.activeElement.textContent")?, focused);
    }
    game.browser.press("Enter")?;
    game.settle()?;
    assert_eq!(game.browser.evaluate("document.getElementById('game').dataset.screen")?, "Title");
    Ok(())
}

#[test]
#[ignore = "needs Chromium and `cargo web-runtime`"]
fn a_question_and_its_choices_are_read_aloud_and_again_when_asked() -> Result<()> {
    let mut game = Game::new()?;
    game.prepare("said = []; speechSynthesis.speak = it => said.push(it.text); speechSynthesis.cancel = () => said = []");
    game.open_at_seven_kinds()?;
    game.go_on("Settings", "Settings")?;
    game.tap_on("Read aloud")?;
    game.go_on("Done", "Title")?;
    game.go_on("Continue", "Question")?;
    let is_read = "said[0] === 'Which is last?' && said[1] === 'A, l' && said.length === 13";
    game.browser.wait_until(is_read)?;
    game.browser.evaluate("said = []")?;
    game.tap_on("Read it again")?;
    game.browser.wait_until(is_read)
}

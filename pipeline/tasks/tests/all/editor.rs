//! The editor's page, where only Chromium lets a test set the scene.

use std::io::Cursor;
use std::path::Path;

use pokelenny_pipeline::bank;
use pokelenny_pipeline::files::Source;
use pokelenny_pipeline::project::Project;
use pokelenny_tasks::{Browser, EditorPage, Engine, Result};
use serde_json::{Value, json};

use crate::pupil::built;

pub(crate) const NAME_FIELD: [u32; 2] = [600, 102];
pub(crate) const ROLE_FIELD: [u32; 2] = [1000, 102];
pub(crate) const RECENT_PROJECT: [u32; 2] = [200, 404];
const CREATE: [u32; 2] = [1192, 748];
const TEMPLATE: [u32; 2] = [340, 280];
const TEST: &str = "1. Which river flows through Cairo? ![A map](delta.jpg)\na) Congo\nb) Nile\n
2. Which river is about $6.4 \\times 10^3$ km long?\na) Amazon\nb) Thames\n
3. Which river flows through Rome?\na) Seine\nb) Tiber\n\nAnswer key\n1. b 2. a 3. b\n";
/// The files that the browser keeps, as texts by their paths.
const KEPT: &str = "new Promise(resolve => indexedDB.open('pokelenny-editor').onsuccess = ({target: {result}}) => {
    result.transaction('files').objectStore('files').getAll().onsuccess = it =>
        (result.close(), resolve(it.target.result.map(bytes => new TextDecoder().decode(bytes.slice(0, 999))).join()));
})";

fn open(browser: Browser) -> Result<EditorPage> {
    EditorPage::open(browser, &built(EditorPage::FILE_NAME))
}

/// The page in a Chromium that has run `script` first.
fn prepared(script: &str) -> Result<EditorPage> {
    let mut browser = Browser::launch(&[])?;
    browser.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script }))?;
    open(browser)
}

/// Drops a test with a formula, and a photograph that has to be scaled.
fn drop_rivers(page: &mut EditorPage) -> Result<()> {
    let mut jpeg = Cursor::new(Vec::new());
    let shade = |x: u32, y: u32| image::Rgb([x / 7, y / 5, (x * y) / 999].map(|it| it as u8));
    image::RgbImage::from_fn(1700, 1100, shade).write_to(&mut jpeg, image::ImageFormat::Jpeg)?;
    page.drop_files(&[("delta.jpg", jpeg.get_ref()), ("rivers.md", TEST.as_bytes())])
}

pub(crate) fn with_rivers(engine: Engine) -> Result<EditorPage> {
    let mut page = open(Browser::of(engine)?)?;
    drop_rivers(&mut page).map(|()| page)
}

pub(crate) fn created(engine: Engine) -> Result<EditorPage> {
    let mut page = with_rivers(engine)?;
    page.click(CREATE).map(|()| page)
}

pub(crate) fn fill(page: &mut EditorPage, field: [u32; 2], text: &str) -> Result<()> {
    page.click(field)?;
    page.shortcut("a")?;
    page.browser.type_text(text)?;
    page.settle()
}

pub(crate) fn reload(page: &mut EditorPage) -> Result<()> {
    page.wait_until("unkept === '0'")?;
    page.browser.reload()?;
    page.settle()
}

fn is_kept(page: &mut EditorPage, text: &str) -> Result<bool> {
    Ok(page.browser.evaluate(KEPT)?.as_str().is_some_and(|it| it.contains(text)))
}

/// Waits until the page has told the editor of trouble with these `words`, or with none that it is over.
fn wait_for_trouble(page: &mut EditorPage, words: Option<&str>) -> Result<()> {
    page.wait_until(&match words {
        Some(words) => format!("trouble?.includes({})", json!(words)),
        None => "trouble === ''".to_owned(),
    })
}

#[test]
#[ignore = "needs Chromium and `cargo web-editor`"]
fn it_makes_no_request_and_hands_out_a_workbook() -> Result<()> {
    let mut browser = Browser::launch(&[])?;
    for domain in ["Network", "Runtime", "Log"] {
        browser.call(&format!("{domain}.enable"), json!({}))?;
    }
    let mut page = open(browser)?;
    let workbook = page.download("Questions.xlsx", |page| page.click(TEMPLATE))?;
    assert_eq!(bank::read(Path::new("a.xlsx"), &workbook, &bank::Options::default())?.items.len(), 10);
    page.browser.press("Enter")?;
    page.settle()?;
    page.drop_files(&[("Questions.xlsx", &workbook)])?;
    page.click(EditorPage::CREATE_AND_PLAY)?;
    page.wait_for("Overworld")?;
    let requests = page.browser.events("Network.requestWillBeSent");
    let urls = requests.iter().filter_map(|it| it["request"]["url"].as_str());
    assert_eq!(urls.filter(|it| !it.starts_with("data:") && !it.starts_with("blob:")).count(), 1);
    assert_eq!(page.browser.events("Runtime.exceptionThrown"), [] as [&Value; 0]);
    assert_eq!(page.browser.events("Log.entryAdded").iter().find(|it| it["entry"]["level"] == "error"), None);
    Ok(())
}

#[test]
#[ignore = "needs Chromium and `cargo web-editor`"]
fn composed_text_outlasts_a_killed_tab() -> Result<()> {
    let mut page = created(Engine::Chromium)?;
    fill(&mut page, NAME_FIELD, "Ren")?;
    for (shown, text) in [("´", "é"), ("pri", "при")] {
        page.browser.call(
            "Input.imeSetComposition",
            json!({"text": shown, "selectionStart": 1, "selectionEnd": 1}),
        )?;
        page.browser.call("Input.insertText", json!({ "text": text }))?;
    }
    page.settle()?;
    page.wait_until("unkept === '0'")?;
    page.browser.send("Page.crash", json!({}))?;
    page.browser.new_tab()?;
    assert!(is_kept(&mut open(page.browser)?, "\"Renéпри\"")?);
    Ok(())
}

#[test]
#[ignore = "needs Chromium and `cargo web-editor`"]
fn a_tab_never_overwrites_another() -> Result<()> {
    let another_writes = "new Promise(resolve => indexedDB.open('pokelenny-editor').onsuccess = ({target: {result}}) =>
        result.transaction('state', 'readwrite').objectStore('state').put(Math.random(), 'revision').onsuccess = resolve)";
    let mut page = created(Engine::Chromium)?;
    page.wait_until("unkept === '0'")?;
    page.browser.evaluate(another_writes)?;
    page.browser.evaluate("dispatchEvent(new Event('focus'))")?;
    page.browser.wait_until("document.body.innerText.includes('another tab')")?;

    reload(&mut page)?;
    page.click(RECENT_PROJECT)?;
    page.wait_until("unkept === '0'")?;
    page.browser.evaluate(another_writes)?;
    fill(&mut page, NAME_FIELD, "Latecomer")?;
    wait_for_trouble(&mut page, Some("Another tab"))?;
    assert!(!is_kept(&mut page, "Latecomer")?);
    page.download("Rivers project.zip", |page| page.shortcut("s")).map(drop)
}

#[test]
#[ignore = "needs Chromium and `cargo web-editor`"]
fn full_storage_is_said_and_caught_up_with() -> Result<()> {
    let mut page = prepared(
        "const {put} = IDBObjectStore.prototype;
         IDBObjectStore.prototype.put = function (...values) {
             if (!window.hasRoom) throw new DOMException('', 'QuotaExceededError');
             return put.apply(this, values);
         }",
    )?;
    drop_rivers(&mut page)?;
    page.click(CREATE)?;
    wait_for_trouble(&mut page, Some("full"))?;
    page.browser.evaluate("hasRoom = true")?;
    wait_for_trouble(&mut page, None)?;
    assert!(is_kept(&mut page, "Cairo")?);
    Ok(())
}

#[test]
#[ignore = "needs Chromium and `cargo web-editor`"]
fn forbidden_or_newer_storage_is_said_and_work_goes_on() -> Result<()> {
    for (script, words) in [
        ("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }", "does not let"),
        ("indexedDB.open('pokelenny-editor', 2)", "newer editor"),
    ] {
        let mut page = prepared(script)?;
        wait_for_trouble(&mut page, Some(words))?;
        page.download("Questions.xlsx", |page| page.click([TEMPLATE[0], TEMPLATE[1] + 32]))?;
    }
    Ok(())
}

#[test]
#[ignore = "needs Chromium and `cargo web-editor`"]
fn what_format_1_of_the_storage_holds_opens() -> Result<()> {
    let project = Project::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/project-2"))?;
    let recent =
        br#"{"format": 1, "projects": [{"title": "Old", "folder": "/Projects/Old", "copied": 1798675200}]}"#;
    let mut files = vec![("/Editor/recent.json".to_owned(), recent.to_vec())];
    for path in project.paths() {
        files.push((format!("/Projects/Old/{}", path.display()), project.read(path)?.to_vec()));
    }
    let mut page = prepared(&format!(
        "indexedDB.open('pokelenny-editor', 1).onupgradeneeded = ({{target: {{result}}}}) => {{
            result.createObjectStore('state').put(7, 'revision');
            const files = result.createObjectStore('files');
            for (const [path, bytes] of {}) files.put(new Uint8Array(bytes), path);
        }}",
        json!(files),
    ))?;
    page.click(RECENT_PROJECT)?;
    let title = project.manifest().map(|it| format!("{} – PokéLenny Editor", it.title));
    assert_eq!(page.browser.evaluate("document.title")?, json!(title));
    Ok(())
}

#[test]
#[ignore = "needs Chromium, Noto's Thai font and `cargo web-editor`"]
fn a_script_that_needs_a_font_asks_for_one() -> Result<()> {
    let mut page = open(Browser::launch(&[])?)?;
    page.drop_files(&[(
        "thai.md",
        TEST.replace("Nile", "ไนล์").replace("![A map](delta.jpg)", "").as_bytes(),
    )])?;
    page.browser.wait_until("document.body.innerText.includes('need a font')")?;
    page.drop_files(&[(
        "Thai.ttf",
        &std::fs::read("/usr/share/fonts/truetype/noto/NotoSansThai-Regular.ttf")?,
    )])?;
    page.click(CREATE)?;
    let copy = page.download("Thai project.zip", |page| page.shortcut("s"))?;
    let archive = zip::ZipArchive::new(Cursor::new(copy))?;
    assert!(archive.index_for_name("assets/fonts/NotoSansThai-Regular.ttf").is_some());
    Ok(())
}

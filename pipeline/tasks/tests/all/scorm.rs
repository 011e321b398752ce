//! A SCORM package in a sandboxed frame, against scorm-again's run-time, which validates what it is sent.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use pokelenny_pipeline::build;
use pokelenny_pipeline::web::{self, Edition, Runtime};
use pokelenny_tasks::Result;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::pupil::{Pupil, built, rivers};

const RUN_TIMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../.ci/js/node_modules/scorm-again/dist");
/// Files then share an origin, as a platform's pages do.
const ONE_ORIGIN: &str = "--allow-file-access-from-files";

/// An unpacked package.
fn course(edition: Edition) -> Result<TempDir> {
    let folder = tempfile::tempdir()?;
    let pack = build(&rivers(&folder.path().join("game"))?).pack.ok_or("the project has errors")?;
    let package = web::package(&pack, &Runtime::read(&built(Runtime::FILE_NAME))?, edition, Path::new(""))?;
    zip::ZipArchive::new(Cursor::new(package))?.extract(folder.path())?;
    assert!(
        fs::read_to_string(folder.path().join("imsmanifest.xml"))?.contains(r#"="sco" href="index.html""#)
    );
    Ok(folder)
}

/// Opens the course for a learner of whom the platform has `cmi`. `errors` gathers the calls that it refuses.
fn launch(pupil: &mut Pupil, folder: &Path, edition: Edition, cmi: &Value, sandbox: &str) -> Result<()> {
    let (script, class, name, set, last_error) = match edition {
        Edition::Scorm12 => ("scorm12", "Scorm12API", "API", "LMSSetValue", "LMSGetLastError"),
        _ => ("scorm2004", "Scorm2004API", "API_1484_11", "SetValue", "GetLastError"),
    };
    let platform = format!(
        r#"<!DOCTYPE html><meta charset="utf-8"><body style="margin: 0"><script src="file://{RUN_TIMES}/{script}.js"></script><script>
        const api = window.{name} = new {class}({{logLevel: 5}}), errors = [], set = api.{set}.bind(api);
        api.loadFromJSON({cmi}, "cmi");
        api.{set} = (...all) => (it => (it === "true" || errors.push([...all, api.{last_error}()]), it))(set(...all));
        const cmi = () => api.renderCMIToJSONObject().cmi;
        addEventListener("message", ({{data}}) => (document.title += data));
        </script><iframe src="index.html" sandbox="{sandbox}" style="width: 99vw; height: 98vh; border: 0"></iframe>"#
    );
    fs::write(folder.join("platform.html"), platform)?;
    pupil.browser.open(&folder.join("platform.html"))
}

/// One learner begins, another starts afresh in the same browser, and the first finishes in another.
fn plays(edition: Edition, learner: fn(&str, &str) -> Value, at: &str) -> Result<Value> {
    const SANDBOX: &str = "allow-scripts allow-same-origin";
    let (folder, mut pupil) = (course(edition)?, Pupil::new("frames[0].document", &[ONE_ORIGIN])?);
    launch(&mut pupil, folder.path(), edition, &learner("17", "Li, Zoë"), SANDBOX)?;
    pupil.starts()?;
    pupil.answers(&["Niger"])?;
    pupil.presses(&["Nile"])?;
    pupil.browser.wait_until("cmi().interactions[1]")?;
    let begun = pupil.browser.evaluate("new Promise(it => setTimeout(it, 50)).then(cmi)")?;
    assert_eq!(pupil.browser.evaluate("errors")?, json!([]));
    assert_eq!(begun.pointer(at), Some(&json!("incomplete")));

    launch(&mut pupil, folder.path(), edition, &learner("18", "Okafor, Sam"), SANDBOX)?;
    pupil.sees("button", "New run")?;
    assert_eq!(
        pupil.browser.evaluate("[frames[0].document.body.innerText.includes('Zoë'), localStorage.length]")?,
        json!([false, 0])
    );

    let (mut pupil, mut cmi) = (Pupil::new("frames[0].document", &[ONE_ORIGIN])?, learner("17", "Li, Zoë"));
    cmi["suspend_data"] = begun["suspend_data"].clone();
    launch(&mut pupil, folder.path(), edition, &cmi, SANDBOX)?;
    pupil.presses(&["Continue: Zoë Li", "Continue"])?;
    pupil.answers(&["Nile"])?;
    pupil.presses(&["Continue"])?;
    pupil.sees("#game *", "VICTORY")?;
    pupil.browser.evaluate("document.querySelector('iframe').src = 'about:blank'")?;
    pupil.browser.wait_until("api.isTerminated()")?;
    let mut ended = pupil.browser.evaluate("cmi()")?;
    assert_eq!(
        (pupil.browser.evaluate("errors")?, ended.pointer(at)),
        (json!([]), Some(&json!("completed")))
    );
    ended["begun"] = begun;
    Ok(ended)
}

#[test]
#[ignore = "needs Chromium, `cargo web-runtime` and `.ci/js/check`"]
fn scorm_1_2_hears_of_everything_and_resumes_elsewhere() -> Result<()> {
    let learner = |id: &str, name: &str| json!({ "core": { "student_id": id, "student_name": name } });
    let cmi = plays(Edition::Scorm12, learner, "/core/lesson_status")?;
    let first = &cmi["begun"]["interactions"]["0"];
    assert_eq!((&first["student_response"], &first["result"]), (&json!("｛Niger} <b>"), &json!("wrong")));
    assert_eq!(cmi["core"]["score"]["raw"], "67");
    assert_ne!(cmi["core"]["session_time"], "00:00:00");
    Ok(())
}

#[test]
#[ignore = "needs Chromium, `cargo web-runtime` and `.ci/js/check`"]
fn scorm_2004_hears_of_everything_and_resumes_elsewhere() -> Result<()> {
    let learner = |id: &str, name: &str| json!({ "learner_id": id, "learner_name": name });
    let cmi = plays(Edition::Scorm2004, learner, "/completion_status")?;
    let second = &cmi["begun"]["interactions"]["1"];
    assert_eq!((&second["learner_response"], &second["result"]), (&json!("Nile"), &json!("correct")));
    assert_eq!((&cmi["score"]["scaled"], &cmi["progress_measure"]), (&json!("0.67"), &json!("1.000")));
    Ok(())
}

#[test]
#[ignore = "needs Chromium, `cargo web-runtime` and `.ci/js/check`"]
fn a_frame_that_cannot_reach_its_platform_says_so_and_plays_on() -> Result<()> {
    let (folder, mut pupil) = (course(Edition::Scorm12)?, Pupil::new("document", &[])?);
    let (page, spy) =
        (folder.path().join("index.html"), "setInterval(() => parent.postMessage(game.innerText, '*'), 200)");
    fs::write(&page, fs::read_to_string(&page)? + &format!("<script>{spy}</script>"))?;
    launch(&mut pupil, folder.path(), Edition::Scorm12, &json!({}), "allow-scripts")?;
    pupil.browser.wait_until("document.title.includes('No learning platform was found')")?;
    assert_eq!(pupil.browser.evaluate("api.isNotInitialized()")?, true);
    Ok(())
}

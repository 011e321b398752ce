//! Measures every screen at the sizes of phones, with no window.
//!
//! `POKELENNY_PICTURES=DIR xvfb-run cargo test -p pokelenny-scenes pictures -- --ignored` draws them all instead.

mod company;
mod faults;
mod languages;
mod playing;
mod tour;
mod visitor;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use pokelenny_pack::{Language, Pack};
use pokelenny_pipeline::project::Project;

use self::faults::Limits;
use self::visitor::{Findings, Plan};
use crate::gpu::{self, Output};
use crate::{open_window, window_conf};

/// In points: the smallest phone and a usual one, each upright and sideways, a tablet and a small window.
const SIZES: [[f32; 2]; 6] =
    [[320.0, 568.0], [568.0, 320.0], [390.0, 664.0], [844.0, 390.0], [768.0, 1024.0], [700.0, 560.0]];

static SHIPPED: LazyLock<Pack> = LazyLock::new(|| {
    let project = Project::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
    pokelenny_pipeline::build(&project).pack.unwrap()
});

fn plan(language: Language, limits: Limits) -> Plan {
    let mut pack = SHIPPED.clone();
    pack.language = language;
    // The tour walks to whoever is nearest, and meets a sign elsewhere.
    pack.maps[0].things.clear();
    Plan { pack, sizes: SIZES.to_vec(), limits, settings: Default::default(), pictures: None }
}

fn assert_faultless(findings: &Findings) {
    let faults: Vec<_> = findings.faults.iter().map(|(what, place)| format!("{place}: {what}")).collect();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

/// The string literals in each `fn name` of a screen under `folder`.
fn screen_names(folder: &Path, names: &mut BTreeSet<String>) {
    for path in std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
        if path.is_dir() {
            screen_names(&path, names);
            continue;
        }
        for rest in std::fs::read_to_string(path).unwrap().split("\nimpl Screen for ").skip(1) {
            let body = rest.split_once("fn name(").and_then(|it| it.1.split_once("\n    }")).unwrap().0;
            names.extend(body.split('"').skip(1).step_by(2).map(str::to_owned));
        }
    }
}

#[test]
fn every_screen_can_be_read_and_pressed_on_a_phone() {
    let findings = tour::take(plan(Language::default(), Limits::PHONE));
    assert_faultless(&findings);
    let mut names = BTreeSet::new();
    screen_names(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut names);
    // It shows nothing but bars.
    assert!(names.remove("Transition"));
    names.retain(|it| !findings.screens.contains(it.as_str()));
    assert!(names.is_empty(), "the tour does not visit {names:?}");
}

#[test]
fn every_screen_has_room_for_text_of_twice_the_size() {
    let mut plan = plan(Language::default(), Limits { splits_words: true, ..Limits::PHONE });
    plan.settings.text_size = 4;
    assert_faultless(&tour::take(plan));
}

#[test]
fn every_screen_has_room_for_a_longer_language_from_the_right() {
    let mut language = pokelenny_words::pseudo();
    language.messages.insert("language-direction".to_owned(), "rtl".to_owned());
    assert_faultless(&tour::take(plan(language, Limits::PHONE)));
}

fn assert_room_for(tags: &[&str]) {
    let mut findings = Findings::default();
    for tag in tags {
        let mut plan = plan(Language::default(), Limits::PHONE);
        languages::translate(&mut plan.pack, tag);
        // The smallest phone and the smallest window have the least room.
        plan.sizes = vec![SIZES[0], SIZES[1], SIZES[5]];
        let faults = tour::take(plan).faults.into_iter();
        findings.faults.extend(faults.map(|(what, place)| (format!("{tag}: {what}"), place)));
    }
    assert_faultless(&findings);
}

#[test]
fn every_screen_has_room_for_the_shipped_languages() {
    assert_room_for(&["ar", "de", "es", "fr", "pt"]);
}

#[test]
#[ignore = "needs installed fonts"]
fn every_screen_has_room_for_chinese_and_hindi() {
    assert_room_for(&["hi", "zh"]);
}

/// `POKELENNY_LOOK` may hold `contrast`, `large`, `long` and `rtl`, a language's tag, and sizes such as `320x568`.
#[test]
#[ignore = "needs a display"]
fn pictures_of_every_screen_can_be_drawn() {
    let look = std::env::var("POKELENNY_LOOK").unwrap_or_default();
    let mut language = if look.contains("long") { pokelenny_words::pseudo() } else { Language::default() };
    language
        .messages
        .extend(look.contains("rtl").then(|| ("language-direction".to_owned(), "rtl".to_owned())));
    let mut plan = plan(language, Limits::PHONE);
    if let Some(shipped) = look.split(' ').find_map(pokelenny_words::Shipped::of) {
        languages::translate(&mut plan.pack, shipped.tag);
    }
    (plan.settings.high_contrast, plan.settings.text_size) =
        (look.contains("contrast"), 4 * u8::from(look.contains("large")));
    let size = |word: &str| word.split_once('x').and_then(|(w, h)| Some([w.parse().ok()?, h.parse().ok()?]));
    plan.sizes = look.split(' ').filter_map(size).collect();
    plan.sizes.extend(plan.sizes.is_empty().then_some(SIZES[0]));
    let scratch = tempfile::tempdir().unwrap();
    let folder =
        std::env::var_os("POKELENNY_PICTURES").map_or_else(|| scratch.path().to_owned(), PathBuf::from);
    plan.pictures = Some(folder.clone());
    let draw = async {
        gpu::OUTPUT.set(Output::Dropped);
        tour::take(plan);
    };
    open_window(window_conf("Pictures"), draw).unwrap();
    assert!(std::fs::read_dir(folder).unwrap().count() > 40);
}

//! The languages that come with the game.

use std::collections::BTreeSet;

use pokelenny_pack::{Language, limits};
use pokelenny_words::{SHIPPED, Value, outlines, pseudo, runs_leftwards, say, source, translate};

#[test]
fn every_shipped_file_would_pass_as_a_projects_own() {
    for shipped in SHIPPED {
        let problems = translate(shipped.tag, &[(shipped.tag.into(), source(shipped.tag))]).problems;
        assert!(problems.is_empty(), "{problems:#?}");
    }
    assert_eq!(translate("en", &[]).language, Language::default());
}

#[test]
fn a_translation_shows_every_variable_that_english_does() {
    let variables = |text: &str| -> BTreeSet<String> {
        text.split('{').skip(1).filter_map(|it| Some(it.split_once('}')?.0.to_owned())).collect()
    };
    let english = outlines(&Language::default(), "");
    let languages = SHIPPED.iter().map(|it| translate(it.tag, &[]).language);
    for language in languages.chain([pseudo()]) {
        for ((id, original), (_, text)) in english.iter().zip(outlines(&language, "")) {
            assert_eq!(variables(&text), variables(original), "{id} in {}", language.tag());
        }
    }
}

#[test]
fn a_new_projects_lines_are_within_its_limits() {
    for shipped in SHIPPED {
        for (id, line) in translate(shipped.tag, &[]).starter.iter().filter(|(id, _)| !id.ends_with("-names"))
        {
            let is_said =
                ["-hello", "-bye", "reaper-", "planet", "hexagon", "spider"].iter().any(|it| id.contains(it));
            let most = if is_said { limits::LINE_CHARS } else { limits::NAME_CHARS };
            assert!(line.chars().count() <= most, "{id} in {}", shipped.name);
        }
    }
}

#[test]
fn counts_take_each_languages_forms() {
    let coins = |tag, counts: [u64; 4]| {
        let language = translate(tag, &[]).language;
        counts.map(|it| say(&language, "coins", &[("count", Value::Number(it))]))
    };
    assert_eq!(coins("fr", [0, 1, 2, 1_000]), ["0 pièce", "1 pièce", "2 pièces", "1\u{202f}000 pièces"]);
    assert_eq!(coins("de", [0, 1, 2, 1_000]), ["0 Münzen", "1 Münze", "2 Münzen", "1.000 Münzen"]);
    assert_eq!(coins("ar", [2, 3, 11, 203]), ["عملتان", "3 عملات", "11 عملة", "203 عملات"]);
}

#[test]
fn arabic_alone_runs_leftwards_and_sets_names_apart() {
    let leftwards = SHIPPED.iter().map(|it| translate(it.tag, &[]).language).filter(runs_leftwards);
    let said = leftwards.map(|it| say(&it, "review-asker", &[("name", Value::Text("Bo"))]));
    assert_eq!(Vec::from_iter(said), ["سؤال من \u{2068}Bo\u{2069}"]);
}

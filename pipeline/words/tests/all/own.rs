//! A project's own files.

use pokelenny_words::{Translation, Value, say, tag_of, translate};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn with(tag: &str, text: &str) -> Translation {
    translate(tag, &[("own.ftl".into(), text.to_owned())])
}

#[test]
fn a_file_changes_only_its_own_lines() {
    let english = with("en", "-coin = gem\ncoins = { $count } { -coin }s\nstarter-baker = Cook\n");
    assert_eq!((english.problems.len(), english.line("baker"), english.line("poet")), (0, "Cook", "Poet"));
    let values = [("level", Value::Number(2)), ("count", Value::Number(1200))];
    assert_eq!(say(&english.language, "clash-cleared", &values), "Level 2 cleared! You earn 1,200 gems.");
    assert!(!english.language.messages.contains_key("back"), "a pack holds only what differs from English");

    let spanish = with("es-MX", "back = Regresar").language;
    assert_eq!(["back", "close"].map(|id| say(&spanish, id, &[])), ["Regresar", "Cerrar"]);
}

#[test]
fn a_new_language_has_its_own_plurals_and_english_for_the_rest() {
    let text = "coins = { $count ->\n [one] moneta\n [few] monety\n *[many] monet\n}";
    let polish = with("pl", text);
    let said = |id, count| say(&polish.language, id, &[("count", Value::Number(count))]);
    assert_eq!(
        [1, 3, 12, 22, 1_012, 1_022].map(|it| said("coins", it)),
        ["moneta", "monety", "monet", "monety", "monet", "monety"]
    );
    assert_eq!([1, 3].map(|it| said("points", it)), ["1 point", "3 points"]);
    let lacks = |id: &str| polish.untranslated.iter().any(|it| it == id);
    assert!(lacks("points") && !lacks("coins"));
}

#[test]
fn each_fault_is_found_at_its_line_and_spares_the_other_lines() {
    let cases = [
        ("level = Nivel { $nivel }", "bad-message", "use only $level"),
        ("level = Nivel { $level", "bad-message", "close each {"),
        ("level = Nivel { level }", "bad-message", "simpler"),
        ("level = { -rank }", "bad-message", "define it"),
        ("level = { NUMBER($level) }", "bad-message", "use only text"),
        ("back = Otra", "bad-message", "keep one"),
        ("language-direction = right", "bad-message", "ltr or rtl"),
        ("setings = Opciones", "unknown-message", "\"settings\""),
    ];
    for (line, code, hint) in cases {
        let found = with("es", &format!("back = Atrás\n\n{line}\nclose = Fin\n"));
        let [problem] = &found.problems[..] else { panic!("{line}: {:?}", found.problems) };
        assert_eq!((problem.code, problem.line), (code, Some(3)), "{line}");
        assert!(problem.hint.contains(hint), "{line}: {}", problem.hint);
        assert_eq!(["back", "close"].map(|id| say(&found.language, id, &[])), ["Atrás", "Fin"]);
    }
}

#[test]
fn a_language_is_known_by_its_tag_or_its_name() {
    let tags = ["pt_br", " ES ", "french", "Deutsch", "中文", "zh-hant"].map(|it| tag_of(it).unwrap());
    assert_eq!(tags, ["pt-BR", "es", "fr", "de", "zh", "zh-Hant"]);
    assert_eq!(["", "Klingon", "../x"].map(tag_of), [None, None, None]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_file_gives_text_or_a_located_problem(
        text in r#"((coins|level|-t) = (\{ |\}|\$count|\$level|->|\n|  |\*|\[one\]|\[é|"|\\u|coins|-t|\(|日|\x01){0,12}\n){1,4}"#
    ) {
        let found = with("ar", &text);
        say(&found.language, "coins", &[("count", Value::Number(2))]);
        prop_assert!(found.problems.iter().all(|it| it.line.is_none_or(|line| line <= text.lines().count() + 1)));
    }
}

//! Pictures, formulas and fonts, from a project to its pack.

use std::path::Path;

use image::ImageFormat;
use pokelenny_pack::{Body, Pack, RichText};
use pokelenny_pipeline::diagnostic::Subject;
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::{build, build_draft, check, media};

use crate::media::{has, picture};
use crate::yard::{self, ADA, codes, contents, put};

const PHOTO: &str = r#"<img src="pictures/a.jpg" alt="A view">"#;
/// Of the DejaVu faces, only the serif one has the mathematical italics.
const ITALIC_X: &str = "\u{1d465}";

/// Gives Ada one more question, with the id `rich`.
fn ask(project: &mut Project, prompt: &str) -> Body {
    let mut question = project.opponent("ada").unwrap().questions[0].clone();
    let mut body = question.body();
    (body.prompt, question.id) = (RichText::from_markup(prompt), "rich".to_owned());
    question.set_body(body.clone());
    project.edit_opponent("ada", |it| it.questions.push(question)).unwrap();
    project.edit_manifest(|it| it.format = 2).unwrap();
    body
}

fn is_asked(pack: &Pack) -> bool {
    pack.opponents().flat_map(|(_, it)| &it.questions).any(|it| it.id == "rich")
}

#[test]
fn a_pack_has_its_questions_pictures_formulas_and_code_font() {
    let (mut project, _folder) = yard::open();
    assert!(build(&project).pack.unwrap().fonts.is_empty());
    ask(&mut project, &format!(r"{PHOTO} Is \(x^2\) \[\ce{{H2O}}\] or <code>é</code>?"));
    put(&mut project, "assets/pictures/a.jpg", picture(2000, 10, ImageFormat::Jpeg));
    let built = build(&project);
    assert_eq!(built.diagnostics, []);
    let pack = Pack::from_bytes(&built.pack.unwrap().to_bytes().unwrap()).unwrap();
    assert_eq!(pack.illustrations["pictures/a.jpg"].width, 1280);
    assert!(pack.formula("x^2", false).is_some() && pack.formula(r"\ce{H2O}", true).is_some());
    assert!(pack.fonts.len() == 1 && has(&pack.fonts[0], "é{~") && !has(&pack.fonts[0], "è"));
}

#[test]
fn a_bad_formula_is_located_and_its_question_stays_in_play() {
    let (mut project, _folder) = yard::open();
    ask(&mut project, r"What is \(1 + \frca{1}{2}\)?");
    let built = build(&project);
    let [warning] = &built.diagnostics[..] else { panic!("{:?}", built.diagnostics) };
    let line = yard::text(&project, ADA).lines().position(|it| it.contains("frca")).unwrap() + 1;
    assert_eq!((warning.code, warning.line), ("bad-formula", Some(line)));
    assert!(warning.message.ends_with(r"there is no command \frca (character 5)"), "{warning}");
    assert_eq!(warning.subject, Some(Subject::Question("rich".to_owned())));
    assert!(built.pack.is_some_and(|it| is_asked(&it) && it.formulas.is_empty()));
}

#[test]
fn a_damaged_picture_keeps_its_question_out_of_play_until_it_is_replaced() {
    let (mut project, _folder) = yard::open();
    ask(&mut project, PHOTO);
    let photo = picture(90, 90, ImageFormat::Jpeg);
    put(&mut project, "assets/pictures/a.jpg", &photo[..photo.len() - 50]);
    let built = build(&project);
    assert_eq!(codes(&built.diagnostics), ["bad-picture"]);
    assert!(built.diagnostics[0].message.contains("a.jpg") && !is_asked(&built.pack.unwrap()));
    put(&mut project, "assets/pictures/a.jpg", photo);
    assert!(is_asked(&build(&project).pack.unwrap()));
}

#[test]
fn the_cache_of_pictures_never_changes_a_pack() {
    let (mut project, folder) = yard::open();
    ask(&mut project, PHOTO);
    put(&mut project, "assets/pictures/a.jpg", picture(90, 90, ImageFormat::Jpeg));
    for (path, bytes) in yard::stored(&project) {
        project.store().write(&folder.path().join(path), &bytes).unwrap();
    }
    let afresh = || build(&Project::open(folder.path()).unwrap()).pack.unwrap().illustrations;
    let (first, cache) = (afresh(), folder.path().join(".pokelenny/pictures"));
    let (name, kept) = contents(&cache).pop_first().unwrap();
    assert!(kept.starts_with(&first["pictures/a.jpg"].bytes) && afresh() == first);

    let mut scratched = kept.clone();
    scratched[kept.len() - 50] ^= 1;
    std::fs::write(cache.join(&name), scratched).unwrap();
    std::fs::write(cache.join("unused.scaled"), "").unwrap();
    assert_eq!(afresh(), first);
    assert_eq!(contents(&cache), [(name, kept)].into());

    std::fs::write(folder.path().join("assets/pictures/a.jpg"), picture(50, 90, ImageFormat::Jpeg)).unwrap();
    assert_eq!(afresh()["pictures/a.jpg"].width, 50);
    std::fs::remove_dir_all(&cache).unwrap();
    std::fs::write(&cache, "a file in the folder's place").unwrap();
    assert_eq!(afresh()["pictures/a.jpg"].width, 50);
}

#[test]
fn a_font_in_the_fonts_folder_is_carried_only_as_far_as_it_is_needed() {
    let (mut project, _folder) = yard::open();
    put(&mut project, "assets/fonts/extra.TTF", dejavu::serif::regular());
    assert!(build(&project).pack.unwrap().fonts.is_empty());
    ask(&mut project, ITALIC_X);
    let fonts = build(&project).pack.unwrap().fonts;
    assert!(fonts.len() == 1 && has(&fonts[0], ITALIC_X) && !has(&fonts[0], "a"));
    assert!(media::add_fonts(&mut project).is_empty());
    put(&mut project, "assets/fonts/extra.TTF", "no font");
    assert_eq!(codes(&check(&project)), ["bad-font", "missing-character"]);
}

#[test]
fn text_in_a_formula_or_a_drawing_waits_for_its_font() {
    let (mut project, _folder) = yard::open();
    ask(&mut project, r#"\(\text{速}\) <img src="a.svg" alt="A label">"#);
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><text y="9">度</text></svg>"#;
    put(&mut project, "assets/a.svg", svg);
    let problems = check(&project);
    assert_eq!(codes(&problems), ["missing-character", "missing-character", "bad-formula"]);
    assert!(problems[0].file == Path::new("assets/a.svg") && problems[0].message.contains('度'));
}

#[test]
#[ignore = "needs fonts-noto-core and fonts-noto-cjk"]
fn installed_fonts_are_copied_in_and_cut_down() {
    let (mut project, _folder) = yard::open();
    ask(&mut project, r"ภาษาไทย, 汉语 and \(\text{速}\)");
    assert_eq!(codes(&check(&project)), ["missing-character", "bad-formula"]);
    assert_eq!(media::add_fonts(&mut project).len(), 2);
    let built = build(&project);
    assert_eq!(built.diagnostics, []);
    let fonts = built.pack.unwrap().fonts;
    assert!(has(&fonts[0], "汉语") && !has(&fonts[0], "字") && has(&fonts[1], "กฮ"));
}

#[test]
fn a_preview_is_furnished_with_what_is_not_in_the_project_yet() {
    let (project, _folder) = yard::open();
    let mut pack = build_draft(&project).unwrap();
    let bodies = [ask(&mut project.clone(), r"<code>a</code> \(a\)")];
    media::furnish(&project, &mut pack, &bodies);
    media::furnish(&project, &mut pack, &bodies);
    assert_eq!((pack.formulas.len(), pack.fonts.len()), (1, 1));
}

//! A project's language: guessed, chosen, changed and added.

use std::path::Path;
use std::sync::Arc;

use pokelenny_pipeline::bank::Item;
use pokelenny_pipeline::files::Memory;
use pokelenny_pipeline::project::{Ids, MANIFEST};
use pokelenny_pipeline::starter::{self, Created, Recipe};
use pokelenny_pipeline::{build, check, language};

use crate::yard::{self, codes, put, with};

const SPANISH: &str = "¿Cuál es el río más largo de América del Sur?|¿Qué gas toman las plantas del aire para \
    hacer la fotosíntesis?|La ballena es un pez.|¿En qué año llegó el ser humano a la Luna por primera vez?";

fn bank(prompts: &str) -> Vec<Item> {
    let mut items = yard::items(0..prompts.split('|').count());
    for (item, prompt) in items.iter_mut().zip(prompts.split('|')) {
        (item.prompt, item.explanation) = (prompt.to_owned(), String::new());
        item.choices = vec!["True".to_owned(), "False".to_owned()];
    }
    items
}

fn create(items: Vec<Item>, language: Option<&str>) -> Created {
    let mut recipe = Recipe::default();
    recipe.banks.extend((!items.is_empty()).then(|| ("bank.csv".into(), items)));
    recipe.language = language.map(str::to_owned);
    starter::create_in(Arc::new(Memory::default()), Path::new("game"), Ids::seeded(1), &recipe).unwrap()
}

#[test]
fn a_banks_language_is_guessed_only_where_it_is_plain() {
    let cases = [
        (SPANISH, Some(("Spanish", Some("es")))),
        (
            "Quel est le plus long fleuve de France ?|Quel gaz les plantes prennent-elles dans l'air ?|En quelle année l'homme a-t-il marché sur la Lune pour la première fois ?",
            Some(("French", Some("fr"))),
        ),
        (
            "Welcher Fluss ist der längste in Deutschland?|Welches Gas nehmen die Pflanzen aus der Luft auf?|In welchem Jahr betrat zum ersten Mal ein Mensch den Mond?",
            Some(("German", Some("de"))),
        ),
        (
            "Qual é o rio mais longo da América do Sul?|Que gás as plantas tiram do ar para fazer a fotossíntese?|Em que ano o ser humano chegou à Lua pela primeira vez?|Quais são os órgãos da respiração?",
            Some(("Portuguese", Some("pt"))),
        ),
        ("中国最长的河流是哪一条？|植物从空气中吸收什么气体？", Some(("Chinese", Some("zh")))),
        (
            "भारत की सबसे लंबी नदी कौन सी है?|पौधे हवा से कौन सी गैस लेते हैं?|मनुष्य ने पहली बार चाँद पर किस साल में कदम रखा था और वह किस देश का था?",
            Some(("Hindi", Some("hi"))),
        ),
        (
            "ما هو أطول نهر في العالم؟|ما الغاز الذي تأخذه النباتات من الهواء؟|في أي عام وصل الإنسان إلى القمر؟",
            Some(("Arabic", Some("ar"))),
        ),
        (
            "مَا هُوَ أَطْوَلُ نَهْرٍ فِي الْعَالَمِ؟|مَا الْغَازُ الَّذِي تَأْخُذُهُ النَّبَاتَاتُ مِنَ الْهَوَاءِ؟|فِي أَيِّ عَامٍ وَصَلَ الْإِنْسَانُ إِلَى الْقَمَرِ؟",
            Some(("Arabic", Some("ar"))),
        ),
        ("แม่น้ำที่ยาวที่สุดในโลกคืออะไร", Some(("Thai", None))),
        ("Which river is the longest in South America?|Which gas do plants take from the air?", None),
        ("2 + 2 = ?|Capital de Perú|H2O", None),
    ];
    let guessed = cases.map(|(prompts, _)| language::guess(&bank(prompts)).map(|it| (it.name, it.tag)));
    assert_eq!(guessed, cases.map(|(_, expected)| expected));
}

#[test]
fn a_spanish_bank_makes_a_spanish_game_unless_another_is_named() {
    let created = create(bank(SPANISH), None);
    assert_eq!(
        created.guess.unwrap().to_string(),
        "The questions seem to be in Spanish, so the game is too."
    );
    let pack = build(&created.project).pack.unwrap();
    assert_eq!((pack.language.tag(), &*pack.language.messages["back"]), ("es", "Volver"));
    assert_eq!(pack.reaper.unwrap().player.name, "La Parca");
    assert_eq!(pack.maps[0].opponents[0].questions[0].choices, ["Verdadero", "Falso"]);

    let created = create(bank(SPANISH), Some("English"));
    assert_eq!((created.guess, &created.project.manifest().unwrap().language), (None, &None));
}

#[test]
fn every_language_makes_a_whole_project() {
    for shipped in language::SHIPPED {
        let project = create(Vec::new(), Some(shipped.tag)).project;
        let texts =
            yard::stored(&project).into_iter().filter(|(path, _)| path.extension() == Some("json".as_ref()));
        assert!(texts.into_iter().all(|(_, bytes)| !String::from_utf8(bytes).unwrap().contains("starter-")));
        // Whether this computer has a font for Chinese or Hindi is beside the point.
        let needs_font = ["zh", "hi"].contains(&shipped.tag);
        let problems = check(&project);
        assert!(problems.iter().all(|it| needs_font && it.code == "missing-character"), "{problems:?}");
    }
}

#[test]
fn a_change_of_language_rewords_only_what_came_with_the_project() {
    let mut project = create(yard::items(0..6), None).project;
    let id = project.opponents().next().unwrap().id.clone();
    project.edit_opponent(&id, |it| it.greeting = "Mine!".to_owned()).unwrap();
    let before = project.clone();

    language::set(&mut project, "de").unwrap();
    let [old, new] = [&before, &project].map(|it| it.opponent(&id).unwrap());
    assert!(old.parting != new.parting && (&new.name, &*new.greeting) == (&old.name, "Mine!"));
    assert_eq!(
        (&*project.maps()[0].name, &*project.reaper().unwrap().player.name),
        ("Kleewiese", "Sensenmann")
    );

    let boss = project.maps().iter().flat_map(|it| &it.things).find(|it| !it.parting.is_empty()).unwrap();
    assert!(boss.parting.starts_with("Jetzt"), "{}", boss.parting);

    language::set(&mut project, "en").unwrap();
    assert!(project.opponents().eq(before.opponents()));
    assert_eq!((project.maps(), project.reaper()), (before.maps(), before.reaper()));
}

#[test]
fn a_file_adds_a_language() {
    let (mut project, _folder) = yard::open();
    language::set(&mut project, "it").unwrap();
    assert_eq!(codes(&check(&project)), ["not-translated"]);
    let path = language::own_file(&mut project).unwrap();
    assert_eq!(codes(&check(&project)), [""; 0]);

    let path = path.to_str().unwrap();
    // As Notepad saves it.
    put(&mut project, path, "\u{feff}back = Indietro\r\nclose = Chiudi\r\n");
    let built = build(&project);
    assert_eq!(codes(&built.diagnostics), ["not-translated"]);
    assert_eq!(Vec::from_iter(built.pack.unwrap().language.messages.into_values()), ["Indietro", "Chiudi"]);

    let broken = check(&with(&project, path, "Chiudi", "{ $x }"));
    assert_eq!(
        (broken[0].code, broken[0].file.to_str(), broken[0].line),
        ("bad-message", Some(path), Some(2))
    );
    assert_eq!(codes(&check(&with(&project, MANIFEST, "\"it\"", "\"Italiano\""))), ["bad-language"]);
    assert_eq!(codes(&check(&with(&project, MANIFEST, "\"it\"", "\"fr\""))), ["unused-words"]);
}

#[test]
fn a_language_asks_for_its_font() {
    let (mut project, _folder) = yard::open();
    language::set(&mut project, "hi").unwrap();
    let problems = check(&project);
    assert_eq!(codes(&problems), ["missing-character"]);
    assert!(problems[0].hint.contains("Noto Sans Devanagari"));
}

#[test]
fn a_pack_has_the_thai_words_of_its_texts() {
    let (mut project, _folder) = yard::open();
    assert!(build(&project).pack.unwrap().lexicon.is_empty());
    project.edit_opponent("ada", |it| it.questions[0].prompt = "แมวกินปลา?".to_owned()).unwrap();
    assert_eq!(Vec::from_iter(build(&project).pack.unwrap().lexicon), ["กิน", "ปลา", "แมว"]);
}

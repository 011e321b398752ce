//! The signs and the boss that `new` and `import` put up.

use std::fs;
use std::path::Path;

use pokelenny_pack::ThingKind;
use pokelenny_pipeline::project::{Project, ThingEntry};

use crate::commands::succeed;
use crate::yard::contents;

/// A topic in GIFT: its descriptions, and then three questions.
fn topic(name: &str, descriptions: &[&str]) -> String {
    let questions = (1..=3).map(|number| format!("{name}: what follows {number}? {{={} ~0}}", number + 1));
    let blocks = descriptions.iter().map(|it| (*it).to_owned()).chain(questions);
    format!("$CATEGORY: {name}\n\n{}\n\n", Vec::from_iter(blocks).join("\n\n"))
}

/// The things of one kind, each with the name of its map.
fn things(folder: &Path, kind: ThingKind) -> Vec<(String, ThingEntry)> {
    succeed(folder, "check game");
    let project = Project::open(&folder.join("game")).unwrap();
    let all =
        project.maps().iter().flat_map(|map| map.things.iter().map(|it| (map.name.clone(), it.clone())));
    all.filter(|it| it.1.kind == kind).collect()
}

#[test]
fn descriptions_become_signs_that_follow_their_bank() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let write = |forces: &[&str], cells: &[&str]| {
        fs::write(folder.join("unit.gift"), topic("Forces", forces) + &topic("Cells", cells)).unwrap();
    };
    write(
        &["A force is a push or a pul.", "It is measured in newtons."],
        &["Living things are made of cells."],
    );
    succeed(folder, "new game --from unit.gift");
    let (signs, before) = (things(folder, ThingKind::Sign), contents(&folder.join("game")));
    assert_eq!(
        Vec::from_iter(signs.iter().map(|it| (it.0.as_str(), it.1.pages.len()))),
        [("Forces", 2), ("Cells", 1)]
    );
    succeed(folder, "export game -o all.xlsx");
    for again in ["import unit.gift game", "import all.xlsx game --remove-missing"] {
        succeed(folder, again);
        assert!(contents(&folder.join("game")) == before, "{again}");
    }

    write(&["A force is a push or a pull.", "It is measured in newtons."], &[]);
    assert!(succeed(folder, "import unit.gift game").messages.contains("Sign: Living things"));
    assert_eq!(things(folder, ThingKind::Sign).len(), 2);
    succeed(folder, "import unit.gift game --remove-missing");
    let [(_, sign)] = &things(folder, ThingKind::Sign)[..] else { panic!("one sign should be left") };
    assert_eq!(
        (&sign.id, sign.place, sign.pages[0].as_str()),
        (&signs[0].1.id, signs[0].1.place, "A force is a push or a pull.")
    );
}

#[test]
fn a_long_description_is_parted_into_pages_and_loses_no_word() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("unit.gift"), topic("Forces", &[&"Forces come in pairs. ".repeat(400)]))
        .unwrap();
    succeed(folder.path(), "new game --from unit.gift");
    let pages = things(folder.path(), ThingKind::Sign).remove(0).1.pages;
    assert!(pages.len() > 2 && pages.join(" ").split_whitespace().count() == 1_600);
}

#[test]
fn a_game_ends_with_a_boss_however_it_grows_or_shrinks_unless_it_is_classic() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let two = topic("Forces", &[]) + &topic("Cells", &[]);
    fs::write(folder.join("unit.gift"), &two).unwrap();
    succeed(folder, "new game --from unit.gift");
    let [(map, boss)] = &things(folder, ThingKind::Boss)[..] else { panic!("there should be one boss") };
    assert!(map == "Cells" && !boss.greeting.is_empty());
    for (bank, last) in [(two.clone() + &topic("Acids", &[]), "Acids"), (two, "Cells")] {
        fs::write(folder.join("unit.gift"), bank).unwrap();
        succeed(folder, "import unit.gift game --remove-missing");
        let bosses = things(folder, ThingKind::Boss);
        assert_eq!(Vec::from_iter(bosses.iter().map(|it| (it.0.as_str(), &it.1.id))), [(last, &boss.id)]);
    }
    fs::remove_dir_all(folder.join("game")).unwrap();
    succeed(folder, "new game --from unit.gift --preset classic");
    assert!(things(folder, ThingKind::Boss).is_empty());
}

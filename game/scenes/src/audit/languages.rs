//! The shipped game in another language.

use std::path::Path;
use std::sync::Arc;

use pokelenny_pack::Pack;
use pokelenny_pipeline::files::Memory;
use pokelenny_pipeline::project::Ids;
use pokelenny_pipeline::starter::{self, Recipe};

/// Gives `pack` the words, fonts, Reaper lines and longest opponent's lines that a new project has in `tag`.
pub(super) fn translate(pack: &mut Pack, tag: &str) {
    let mut recipe = Recipe::default();
    recipe.language = Some(tag.to_owned());
    let store = Arc::new(Memory::default());
    let project = starter::draft_in(store, Path::new("game"), Ids::seeded(1), &recipe).unwrap().project;
    let problems = pokelenny_pipeline::check(&project);
    assert!(problems.is_empty(), "{problems:?}");
    let new = pokelenny_pipeline::build_draft(&project).unwrap();

    let lines = pokelenny_words::translate(tag, &[]).starter;
    let longest = |ending: &str| {
        let of_kind = lines.iter().filter(|(id, _)| id.ends_with(ending)).map(|(_, line)| line);
        of_kind.max_by_key(|it| it.chars().count()).unwrap()
    };
    let model = &new.maps[0].opponents[0];
    for opponent in &mut pack.maps[0].opponents {
        (opponent.name, opponent.role) = (model.name.clone(), lines["astronaut"].clone());
        (opponent.greeting, opponent.parting) = (longest("-hello").clone(), longest("-bye").clone());
    }
    pack.maps[0].name.clone_from(&lines["place-dusk"]);
    (pack.subtitle, pack.language, pack.fonts, pack.reaper) =
        (new.subtitle, new.language, new.fonts, new.reaper);
    pack.images.extend(new.images);
}

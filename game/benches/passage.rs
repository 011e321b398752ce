//! Times the first laying out of the longest prompt that a question may have, and prints the figures as JSON.
//!
//! Each passage is made of the game's own words. Hindi and Chinese need an installed font.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use cpu_time::ThreadTime;
use pokelenny_pack::limits;
use pokelenny_pipeline::files::Memory;
use pokelenny_pipeline::project::Ids;
use pokelenny_pipeline::starter::{self, Recipe};
use serde_json::{Map, Value};

const TRIES: usize = 7;

fn main() -> Result<(), Box<dyn Error>> {
    let mut figures = Map::new();
    for tag in ["en", "ar", "hi", "zh"] {
        let mut recipe = Recipe::default();
        recipe.language = Some(tag.to_owned());
        let created =
            starter::create_in(Arc::new(Memory::default()), Path::new("game"), Ids::seeded(1), &recipe)
                .map_err(|errors| format!("{errors:?}"))?;
        if let Some(warning) = created.warnings.into_iter().find(|it| it.code == "missing-character") {
            return Err(warning.into());
        }
        let pack = pokelenny_pipeline::build(&created.project).pack.ok_or("the project does not build")?;
        let lines = pokelenny_words::outlines(&pack.language, "").into_iter().map(|(_, line)| line + " ");
        let prose = String::from_iter(lines.filter(|it| !it.contains(['{', '\n'])));
        let passage = String::from_iter(prose.chars().cycle().take(limits::PROMPT_CHARS));
        let mut milliseconds = [(); TRIES].map(|()| {
            let began = ThreadTime::now();
            std::hint::black_box(pokelenny_scenes::lay_out(&pack, &passage));
            began.elapsed().as_secs_f64() * 1e3
        });
        milliseconds.sort_by(f64::total_cmp);
        figures.insert(format!("{tag}_ms"), milliseconds[TRIES / 2].into());
    }
    println!("{}", Value::from(figures));
    Ok(())
}

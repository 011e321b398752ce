//! Inventing opponents: names, roles, lines and looks that suit any classroom and any subject.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, LazyLock};

use pokelenny_pack::{Look, Ramp, Theme};
use pokelenny_words::Translation;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

use crate::media::words;
use crate::project::{Ids, OpponentFile, Project};

/// Looks drawn before one that is taken is accepted, in a project with very few parts.
const LOOK_DRAWS: usize = 50;
/// The pairs of lines for somebody whom a bank names, and of whom nothing else is known.
const PLAIN_LINES: usize = 8;

#[derive(Deserialize)]
struct Lists {
    characters: Vec<Character>,
    plain_accessories: Vec<String>,
}

#[derive(Deserialize)]
struct Character {
    /// It names their role and lines in the Fluent files.
    id: String,
    clothes: String,
    accessory: Option<String>,
}

static LISTS: LazyLock<Lists> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../starter/cast.json")).expect("the cast's own file parses")
});

/// What to call a map that has nothing but its theme.
pub(crate) fn place_name(project: &Project, theme: &Theme) -> String {
    words::translation(project).starter.get(&format!("place-{}", theme.id)).unwrap_or(&theme.name).clone()
}

/// Makes opponents who are unlike each other and unlike those that a project has.
pub(crate) struct Cast {
    random: Xoshiro256PlusPlus,
    /// Each list is shuffled once for a project, and then gone through in order.
    first_names: Vec<String>,
    last_names: Vec<String>,
    characters: Vec<&'static Character>,
    words: Arc<Translation>,
    ids: Ids,
    turn: usize,
    names: HashSet<String>,
    looks: HashSet<Look>,
    wardrobe: Wardrobe,
}

/// The names of the project's own parts and colours.
struct Wardrobe {
    parts: [Vec<String>; 3],
    colors: [Vec<String>; 3],
}

impl Cast {
    pub(crate) fn new(project: &Project) -> Self {
        let title = project.manifest().map_or("", |it| &it.title);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(crc32fast::hash(title.as_bytes()).into());
        let ramps = project.figure_colors().cloned().unwrap_or_default();
        let names = |it: BTreeMap<String, Ramp>| it.into_keys().collect();
        let parts = |kind| project.figure_parts(kind).into_iter().map(str::to_owned).collect();
        let player = project.manifest().map(|it| &it.player);
        let words = words::translation(project);
        let listed = |id| words.line(id).split([',', '，', '、', '،']).map(|it| it.trim().to_owned());
        Self {
            first_names: shuffled(listed("first-names"), &mut random),
            last_names: shuffled(listed("last-names"), &mut random),
            characters: shuffled(&LISTS.characters, &mut random),
            words,
            ids: project.ids().clone(),
            turn: project.opponents().count(),
            names: project.opponents().map(|it| it.name.clone()).collect(),
            looks: project.opponents().map(|it| &it.look).chain(player).cloned().collect(),
            wardrobe: Wardrobe {
                parts: ["hair", "clothes", "accessories"].map(parts),
                colors: [ramps.skin, ramps.hair, ramps.clothes].map(names),
            },
            random,
        }
    }

    /// A whole character, with no place and no questions.
    pub(crate) fn invent(&mut self) -> OpponentFile {
        let name = loop {
            self.turn += 1;
            let name = self.name();
            if self.names.insert(name.clone()) {
                break name;
            }
        };
        let character = self.characters[self.turn % self.characters.len()];
        let [greeting, parting] = self.lines(&character.id);
        OpponentFile {
            id: self.ids.fresh(&name),
            name,
            role: self.words.line(&character.id).to_owned(),
            greeting,
            parting,
            look: self.look(Some(&character.clothes), character.accessory.as_ref()),
            ..OpponentFile::default()
        }
    }

    /// Somebody whom a bank names. They may be real, so they get no comic part to play.
    pub(crate) fn named(&mut self, name: String, role: String) -> OpponentFile {
        self.turn += 1;
        self.names.insert(name.clone());
        let [greeting, parting] = self.lines(&format!("plain-{}", self.turn % PLAIN_LINES + 1));
        let accessory = LISTS.plain_accessories.choose(&mut self.random).filter(|_| self.random.random());
        let look = self.look(None, accessory);
        OpponentFile {
            id: self.ids.fresh(&name),
            name,
            role,
            greeting,
            parting,
            look,
            ..OpponentFile::default()
        }
    }

    fn lines(&self, speaker: &str) -> [String; 2] {
        ["hello", "bye"].map(|when| self.words.line(&format!("{speaker}-{when}")).to_owned())
    }

    /// No part of a name comes again until its list is used up, and no whole name until every pair is.
    fn name(&self) -> String {
        let (firsts, lasts) = (self.first_names.len(), self.last_names.len());
        let (lap, step) = (self.turn / firsts, self.turn % firsts);
        let (first, last) = (&self.first_names[step], &self.last_names[(step + lap) % lasts]);
        let name = format!("{first}{}{last}", self.words.line("name-joint"));
        if lap < lasts { name } else { format!("{name} {}", lap / lasts + 1) }
    }

    fn look(&mut self, clothes: Option<&String>, accessory: Option<&String>) -> Look {
        let Wardrobe { parts: [hair, outfits, accessories], colors: [skins, hair_colors, dyes] } =
            &self.wardrobe;
        let mut look = Look::default();
        look.accessory = accessory.filter(|it| accessories.contains(it)).cloned();
        for _ in 0..LOOK_DRAWS {
            [look.skin, look.hair, look.hair_color, look.clothes, look.clothes_color] =
                [skins, hair, hair_colors, outfits, dyes]
                    .map(|it| it.choose(&mut self.random).cloned().unwrap_or_default());
            if let Some(clothes) = clothes.filter(|it| outfits.contains(it)) {
                look.clothes.clone_from(clothes);
            }
            if self.looks.insert(look.clone()) {
                break;
            }
        }
        look
    }
}

fn shuffled<T>(items: impl IntoIterator<Item = T>, random: &mut Xoshiro256PlusPlus) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.shuffle(random);
    items
}

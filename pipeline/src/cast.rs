//! Inventing opponents: names, roles, lines and looks that suit any classroom and any subject.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use pokelenny_pack::{Look, Ramp, Theme};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

use crate::project::{Ids, OpponentFile, Project};

/// Looks drawn before one that is taken is accepted, in a project with very few parts.
const LOOK_DRAWS: usize = 50;

#[derive(Deserialize)]
struct Lists {
    /// These suit any look.
    given_names: Vec<String>,
    family_names: Vec<String>,
    characters: Vec<Character>,
    /// Greetings and parting lines for somebody whom a bank names, and of whom nothing else is known.
    plain_lines: Vec<[String; 2]>,
    plain_accessories: Vec<String>,
    /// A map's name for each starter theme.
    places: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct Character {
    role: String,
    greeting: String,
    parting: String,
    clothes: String,
    accessory: Option<String>,
}

static LISTS: LazyLock<Lists> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../starter/cast.json")).expect("the cast's own file parses")
});

/// What to call a map that has nothing but its theme.
pub(crate) fn place_name(theme: &Theme) -> &str {
    LISTS.places.get(&theme.id).unwrap_or(&theme.name)
}

/// Makes opponents who are unlike each other and unlike those that a project has.
pub(crate) struct Cast {
    random: Xoshiro256PlusPlus,
    /// Each list is shuffled once for a project, and then gone through in order.
    given_names: Vec<&'static String>,
    family_names: Vec<&'static String>,
    characters: Vec<&'static Character>,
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
        Self {
            given_names: shuffled(&LISTS.given_names, &mut random),
            family_names: shuffled(&LISTS.family_names, &mut random),
            characters: shuffled(&LISTS.characters, &mut random),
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
        OpponentFile {
            id: self.ids.fresh(&name),
            name,
            role: character.role.clone(),
            greeting: character.greeting.clone(),
            parting: character.parting.clone(),
            look: self.look(Some(&character.clothes), character.accessory.as_ref()),
            ..OpponentFile::default()
        }
    }

    /// Somebody whom a bank names. They may be real, so they get no comic part to play.
    pub(crate) fn named(&mut self, name: String, role: String) -> OpponentFile {
        self.turn += 1;
        self.names.insert(name.clone());
        let [greeting, parting] = LISTS.plain_lines[self.turn % LISTS.plain_lines.len()].clone();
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

    /// No part of a name comes again until its list is used up, and no whole name until every pair is.
    fn name(&self) -> String {
        let (given, family) = (self.given_names.len(), self.family_names.len());
        let (lap, step) = (self.turn / given, self.turn % given);
        let name = format!("{} {}", self.given_names[step], self.family_names[(step + lap) % family]);
        if lap < family { name } else { format!("{name} {}", lap / family + 1) }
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

fn shuffled<T>(items: &'static [T], random: &mut Xoshiro256PlusPlus) -> Vec<&'static T> {
    let mut items: Vec<_> = items.iter().collect();
    items.shuffle(random);
    items
}

//! From a project to a pack, in one pass that never stops at a fault: it reports it and goes on with a stand-in.

mod art;
mod layouts;
mod things;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use pokelenny_files::diagnostic::{Diagnostic, Subject};
use pokelenny_files::wording::shown;
use pokelenny_pack::reaper::ReaperRules;
use pokelenny_pack::{
    Bytes, Crossing, Map, Opponent, Pack, Pos, Question, Sound, ThingKind, is_safe_id, limits,
};

use crate::project::{Document, Manifest, MapEntry, OpponentFile, Project};
use crate::{examine, media, place, world};
use art::Art;
use layouts::Layouts;

/// The pack, if there is a world for it, and the problems of the files that went into it. The base map's
/// problems come first.
pub(crate) fn assemble(project: &Project) -> (Option<Pack>, Vec<Diagnostic>) {
    let mut problems = Vec::new();
    let Some(manifest) = project.manifest() else { return (None, problems) };
    let layouts = layouts::gather(project, &mut problems);

    let mut pack = Pack::default();
    pack.id = if is_safe_id(&manifest.id) { manifest.id.clone() } else { "draft".to_owned() };
    pack.title = shown(&manifest.title);
    pack.subtitle = shown(&manifest.subtitle);
    pack.quiz = project.quiz().filter(|it| it.faults().is_empty()).cloned().unwrap_or_default();
    pack.figure_colors = project.figure_colors().cloned().unwrap_or_default();
    pack.player = manifest.player.clone();
    pack.sounds = sounds(project, &mut problems);
    pack.font = media::font(project).unwrap_or_else(|error| {
        problems.push(art::named_at(error, &project.manifest, "font"));
        None
    });
    pack.fonts = media::fallback_fonts(project).into_iter().filter_map(|(_, font)| font.ok()).collect();
    #[cfg(feature = "typeset")]
    media::furnish_all(project, &mut pack);

    let atlases = layouts.iter().flat_map(|it| &it.base.atlases);
    let mut art = Art::new(project, atlases.map(|it| it.rgba.len()).sum());
    pack.themes = art.themes();
    art.look(&manifest.player, &project.manifest, "player", None);
    let mut roster =
        Roster { project, manifest, layouts: layouts.as_ref(), art, ids: BTreeSet::new(), things: 0 };
    pack.maps = manifest
        .maps
        .iter()
        .take(limits::MAPS)
        .enumerate()
        .map(|(index, it)| roster.map(index, it))
        .collect();
    if pack.maps.is_empty() {
        pack.maps.push(roster.map(0, &MapEntry::default()));
    }
    let has_duellist = pack.things().any(|(_, it)| it.kind == ThingKind::Duellist);
    let duel_rules = (manifest.reaper || has_duellist).then(|| reaper(project, &mut problems)).flatten();
    things::drop_unfit_duellists(&mut pack.maps, duel_rules.as_ref());
    for name in duel_rules.iter().flat_map(ReaperRules::images) {
        roster.art.image(name, &project.reaper, "");
    }
    *(if manifest.reaper { &mut pack.reaper } else { &mut pack.duels }) = duel_rules;
    #[cfg(feature = "typeset")]
    media::words::furnish(project, &mut pack);
    pack.images = roster.art.finish(&mut problems);
    let pack = layouts.map(|layouts| {
        (pack.world, pack.layouts) = (layouts.base, layouts.others);
        pack
    });
    (pack, problems)
}

fn reaper(project: &Project, problems: &mut Vec<Diagnostic>) -> Option<ReaperRules> {
    let rules = project.reaper()?;
    let faults = rules.faults();
    for (key, need) in &faults {
        let (message, hint) = (format!("\"{key}\" makes no sense"), format!("it has to be {need}"));
        let error = project.reaper.error("bad-rule", key, message, hint);
        problems.push(error.about(Subject::Rule(key.clone())));
    }
    faults.is_empty().then(|| rules.clone())
}

fn sounds(project: &Project, problems: &mut Vec<Diagnostic>) -> BTreeMap<String, Bytes> {
    let folder = Path::new("assets/sound");
    let (mut found, mut absent) = (Vec::new(), Vec::new());
    for name in Sound::ALL.iter().map(|sound| sound.name()) {
        let paths = ["ogg", "wav"].map(|extension| folder.join(name).with_extension(extension));
        match paths.iter().find(|path| project.contains(path)).map(|path| media::sound(project, path)) {
            Some(Ok(bytes)) => found.push((name.to_owned(), bytes)),
            Some(Err(error)) => problems.push(error),
            None => absent.push(name),
        }
        if found.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() > limits::FILE_BYTES {
            let message = "the sounds together are past the limit of 64 MiB";
            problems.push(Diagnostic::error("limit", folder, message, "save the music as Ogg Vorbis"));
            break;
        }
    }
    // A project with no sounds at all is silent on purpose.
    if !absent.is_empty() && project.paths().any(|path| path.starts_with(folder)) {
        let message = format!("these sounds have no file, and will be silent: {}", absent.join(", "));
        problems.push(Diagnostic::warning(
            "missing-sound",
            folder,
            message,
            "add each as NAME.ogg or NAME.wav",
        ));
    }
    found.into_iter().collect()
}

/// Compiles maps, opponents, questions and things.
struct Roster<'a> {
    project: &'a Project,
    manifest: &'a Manifest,
    layouts: Option<&'a Layouts>,
    art: Art<'a>,
    /// Each kind and id in the pack so far.
    ids: BTreeSet<(&'static str, String)>,
    things: usize,
}

impl Roster<'_> {
    fn map(&mut self, index: usize, entry: &MapEntry) -> Map {
        let project = self.project;
        let mut map = Map::default();
        map.id = self.unique("map", &entry.id);
        map.name = shown(&entry.name);
        map.theme = project.themes().iter().position(|theme| theme.id == entry.theme).unwrap_or_default();
        for document in entry.opponents.iter().filter_map(|id| project.opponent_document(id)) {
            if let Some(file) = &document.value
                && self.ids.insert(("opponent", file.id.clone()))
            {
                map.opponents.push(self.opponent(file, document));
            }
        }
        if map.opponents.is_empty() {
            map.opponents.push(self.stand_in());
        }
        let Some(layouts) = self.layouts else { return map };
        map.layout = layouts.of_maps.get(index).copied().flatten();
        // A map whose own file cannot be used stands as the base map, and leads nowhere.
        let is_base = |map| world::sketch(project, map).is_ok_and(|it| it.loaded().world.is_some());
        let is_whole = |map: usize| layouts.of_maps.get(map).is_some_and(|it| it.is_some() || is_base(map));
        let crossings = if is_whole(index) && is_whole(index + 1) {
            world::crossings(project, index)
        } else {
            Vec::new()
        };
        let columns = layouts
            .base
            .crossings
            .iter()
            .map(|&x| Crossing { from: Pos::new(x, layouts.base.height - 1), to: Pos::new(x, 0) });
        if index + 1 < project.maps().len() && !columns.eq(crossings.iter().copied()) {
            map.crossings = Some(crossings);
        }
        self.add_things(index, &mut map);
        if let Ok(stage) = world::stage(project, if is_whole(index) { index } else { world::BASE }) {
            place::settle_draft(stage.site(), &mut map);
        }
        map
    }

    fn add_things(&mut self, index: usize, map: &mut Map) {
        let project = self.project;
        for (slot, world::Placed { entry, .. }) in world::of(project, index).into_iter().enumerate() {
            let Some(mut thing) = things::compile(project, &entry) else { continue };
            let is_second_boss =
                thing.kind == ThingKind::Boss && map.things.iter().any(|it| it.kind == thing.kind);
            if is_second_boss || self.things == limits::THINGS {
                continue;
            }
            let (key, subject) =
                (format!("maps.{index}.things.{slot}.look"), Subject::Thing(entry.id.clone()));
            match &thing.look {
                Some(look) => self.art.look(look, &project.manifest, &key, Some(subject)),
                None => self.art.sign(),
            }
            let id = if project.opponent(&entry.id).is_some() { format!("{}~", entry.id) } else { entry.id };
            thing.id = self.unique("opponent", &id);
            if thing.name.trim().is_empty() && thing.kind.has_figure() {
                thing.name.clone_from(&map.name);
            }
            self.things += 1;
            map.things.push(thing);
        }
    }

    fn opponent(&mut self, file: &OpponentFile, document: &Document<OpponentFile>) -> Opponent {
        let mut opponent = Opponent::default();
        opponent.id.clone_from(&file.id);
        opponent.name = shown(&file.name);
        opponent.role = shown(&file.role);
        opponent.greeting = shown(&file.greeting);
        opponent.parting = shown(&file.parting);
        opponent.look = file.look.clone();
        opponent.place = file.place.unwrap_or(NOWHERE);
        self.art.look(&file.look, document, "look", Some(Subject::Opponent(file.id.clone())));
        opponent.portrait =
            file.portrait.as_ref().and_then(|name| self.art.portrait(name, document, &file.id));
        let examined = examine::questions(self.project, document);
        let in_play = examined.iter().filter(|it| it.is_sound() && media::has_pictures(self.project, it));
        opponent.questions = in_play.map(|it| it.question.clone()).collect();
        if opponent.questions.is_empty() {
            opponent.questions.push(stand_in_question());
        }
        for question in &mut opponent.questions {
            question.id = self.unique("question", &question.id);
        }
        opponent
    }

    fn stand_in(&mut self) -> Opponent {
        let mut opponent = Opponent::default();
        opponent.id = self.unique("opponent", "stand-in");
        opponent.name = "Stand-in".to_owned();
        opponent.greeting = "Nobody is on this map yet, so I am minding it.".to_owned();
        opponent.look = self.manifest.player.clone();
        opponent.place = NOWHERE;
        opponent.questions = vec![stand_in_question()];
        opponent.questions[0].id = self.unique("question", "");
        opponent
    }

    /// `id`, or in a draft where that is taken, one like it.
    fn unique(&mut self, kind: &'static str, id: &str) -> String {
        let mut unique = id.to_owned();
        while !self.ids.insert((kind, unique.clone())) {
            unique = format!("{unique}~{}", self.ids.len());
        }
        unique
    }
}

/// A place that is on no map.
const NOWHERE: Pos = Pos::new(u32::MAX, u32::MAX);

fn stand_in_question() -> Question {
    let mut question = Question::default();
    question.prompt = "This opponent has no finished question yet. Which answer is right?".to_owned();
    question.choices = vec!["The right one".to_owned(), "The wrong one".to_owned()];
    question
}

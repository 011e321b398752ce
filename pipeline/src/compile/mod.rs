//! From a project to a pack, in one pass that never stops at a fault: it reports it and goes on with a stand-in.

mod art;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use pokelenny_files::diagnostic::{Diagnostic, Subject};
use pokelenny_files::wording::shown;
use pokelenny_pack::reaper::ReaperRules;
use pokelenny_pack::{Bytes, Map, Opponent, Pack, Pos, Question, Sound, World, is_safe_id, limits};

use crate::project::{Document, Manifest, MapEntry, OpponentFile, Project};
use crate::{examine, media};
use art::Art;

/// The pack, if there is a world for it, and the problems of the files that went into it. The base map's
/// problems come first.
pub(crate) fn assemble(project: &Project) -> (Option<Pack>, Vec<Diagnostic>) {
    let mut problems = Vec::new();
    let Some(manifest) = project.manifest() else { return (None, problems) };
    let base_map = media::base_map(project).map_err(|error| problems.push(error)).ok();
    problems.extend(base_map.iter().flat_map(|it| it.diagnostics.iter().cloned()));
    let world = base_map.and_then(|it| it.world.clone());

    let mut pack = Pack::default();
    pack.id = if is_safe_id(&manifest.id) { manifest.id.clone() } else { "draft".to_owned() };
    pack.title = shown(&manifest.title);
    pack.subtitle = shown(&manifest.subtitle);
    pack.quiz = project.quiz().filter(|it| it.faults().is_empty()).cloned().unwrap_or_default();
    pack.reaper = reaper(project, manifest, &mut problems);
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

    let mut art = Art::new(project, world.iter().flat_map(|it| &it.atlases).map(|it| it.rgba.len()).sum());
    pack.themes = art.themes();
    art.look(&manifest.player, &project.manifest, "player", None);
    for name in pack.reaper.iter().flat_map(ReaperRules::images) {
        art.image(name, &project.reaper, "");
    }
    let mut roster = Roster { project, manifest, world: world.as_ref(), art, ids: BTreeSet::new() };
    pack.maps = manifest.maps.iter().take(limits::MAPS).map(|entry| roster.map(entry)).collect();
    if pack.maps.is_empty() {
        pack.maps.push(roster.map(&MapEntry::default()));
    }
    #[cfg(feature = "typeset")]
    media::words::furnish(project, &mut pack);
    pack.images = roster.art.finish(&mut problems);
    let pack = world.map(|world| {
        pack.world = world;
        pack
    });
    (pack, problems)
}

fn reaper(project: &Project, manifest: &Manifest, problems: &mut Vec<Diagnostic>) -> Option<ReaperRules> {
    let rules = project.reaper().filter(|_| manifest.reaper)?;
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

/// Compiles maps, opponents and questions.
struct Roster<'a> {
    project: &'a Project,
    manifest: &'a Manifest,
    world: Option<&'a World>,
    art: Art<'a>,
    /// Each kind and id in the pack so far.
    ids: BTreeSet<(&'static str, String)>,
}

impl Roster<'_> {
    fn map(&mut self, entry: &MapEntry) -> Map {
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
        if let Some(world) = self.world {
            crate::place::settle_draft(
                &crate::place::stacked(world, self.project.maps().len()),
                &mut map.opponents,
            );
        }
        map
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
        self.art.look(&file.look, document, "look", Some(&file.id));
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

//! Making a new project from the starter kit, question banks and perhaps a map.

mod kit;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pokelenny_banks::{Item, Sign};
use pokelenny_files::diagnostic::{Diagnostic, Fix};
use pokelenny_files::store::{Disk, Store};
use pokelenny_files::wording::{excerpt, slug};
use pokelenny_pack::{Bytes, Goal, Preset, QuizRules, ThingKind, limits};
use pokelenny_words::Translation;

use crate::import::{Founders, supply_pictures};
use crate::place::Ground;
use crate::project::{Ids, MANIFEST, Manifest, Project, ThingEntry, refuse_existing, save_new, to_bytes};
use crate::topics::{Grouping, Topic};
use crate::{arrange, build, language, layouts, media, things, town, world};

/// A folder or file named only with these says nothing about the game.
const EMPTY_WORDS: &str =
    "my new the game demo quiz project test out output tmp temp bank questions untitled";

/// What a new project is made from.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Recipe {
    /// The game's name. Without one, it comes from the folder or the banks.
    pub title: Option<String>,
    /// Each bank's path and questions. Without any, the project has one opponent with example questions.
    pub banks: Vec<(PathBuf, Vec<Item>)>,
    /// The banks' descriptions, by their paths.
    pub signs: BTreeMap<PathBuf, Vec<Sign>>,
    /// A Tiled map to use instead of the starter town.
    pub map: Option<PathBuf>,
    /// What that map's walls are, as for [`adopt`](pokelenny_maps::adopt). Without it they are guessed.
    pub walls: Option<Vec<String>>,
    /// A font for characters that the built-in one lacks.
    pub font: Option<PathBuf>,
    /// Whether to leave Reaper mode out.
    pub no_reaper: bool,
    /// The rules of a run. Without any, [`Preset::Classroom`].
    pub preset: Option<Preset>,
    /// How the opponents are shared among maps.
    pub grouping: Grouping,
    /// Pictures that the banks show and lack, by their names there.
    pub pictures: BTreeMap<String, Bytes>,
    /// The language of the game's own words, by tag or by name. Without one, it is guessed from the banks.
    pub language: Option<String>,
}

/// A project that has been written.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Created {
    /// The project, which builds.
    pub project: Project,
    /// What is worth a look in it and in its inputs. Paths start at the current folder.
    pub warnings: Vec<Diagnostic>,
    /// What the banks' language seems to be, if the recipe names none and it is not English.
    pub guess: Option<language::Guess>,
}

/// [`create_in`] the disk, with random ids.
pub fn create(folder: &Path, recipe: &Recipe) -> Result<Created, Vec<Diagnostic>> {
    create_in(Arc::new(Disk), folder, Ids::random(), recipe)
}

/// Makes a self-contained project in `folder`, from files in the same store.
///
/// It overwrites nothing, and if it fails it writes nothing.
pub fn create_in(
    store: Arc<dyn Store>,
    folder: &Path,
    ids: Ids,
    recipe: &Recipe,
) -> Result<Created, Vec<Diagnostic>> {
    refuse_existing(&Project::empty(store.clone(), folder, ids.clone()))
        .map_err(|it| vec![locate(folder, it)])?;
    let Created { project, mut warnings, guess } = draft_in(store, folder, ids, recipe)?;
    let (errors, found): (Vec<_>, _) =
        build::check(&project).into_iter().map(|it| locate(folder, it)).partition(Diagnostic::is_error);
    if !errors.is_empty() {
        return Err(errors);
    }
    // The banks have said which pictures they lack.
    warnings.extend(found.into_iter().filter(|it: &Diagnostic| it.fix != Some(Fix::AddPicture)));
    save_new(&project).map_err(|error| vec![locate(folder, error)])?;
    media::keep_pictures(&project);
    Ok(Created { project, warnings, guess })
}

/// The project that [`create_in`] would make, neither checked nor written.
pub fn draft_in(
    store: Arc<dyn Store>,
    folder: &Path,
    ids: Ids,
    recipe: &Recipe,
) -> Result<Created, Vec<Diagnostic>> {
    let mut project = Project::empty(store, folder, ids);
    let items = recipe.banks.iter().flat_map(|(_, items)| items);
    let guess = recipe.language.is_none().then(|| language::guess(items)).flatten();
    let named = recipe.language.as_deref().or(guess.and_then(|it| it.tag)).unwrap_or("en");
    let tag = media::words::read_tag(named).map_err(|error| vec![locate(folder, error)])?;
    let (mut manifest, mut warnings) = (manifest(&project, recipe, &tag), Vec::new());
    match &recipe.map {
        Some(path) => warnings = add_map(&mut project, &mut manifest, path, recipe.walls.as_deref())?,
        None => town::add(&mut project).map_err(|error| vec![error])?,
    }
    fill(&mut project, manifest, recipe, &mut warnings).map_err(|error| vec![error])?;
    media::add_fonts(&mut project);
    Ok(Created { project, warnings, guess })
}

fn locate(folder: &Path, mut problem: Diagnostic) -> Diagnostic {
    problem.file = folder.join(&problem.file);
    problem
}

fn manifest(project: &Project, recipe: &Recipe, tag: &str) -> Manifest {
    let mut manifest = kit::manifest(&pokelenny_words::translate(tag, &[]));
    language::name_in(&mut manifest, tag);
    let items = recipe.banks.iter().flat_map(|(_, items)| items);
    let mut topics = items.map(|it| Topic::new(it.category.as_deref().unwrap_or_default()));
    let topic = topics.next().filter(|first| !first.is_none() && topics.all(|it| it == *first));
    let topic = topic.as_ref().map(|it| it.name.as_str());
    let folder = project.store().resolve(project.root()).unwrap_or_else(|| project.root().to_owned());
    let bank = recipe.banks.first().and_then(|(path, _)| path.file_prefix());
    let [folder, bank] =
        [folder.file_name(), bank].map(|it| title_case(&it.unwrap_or_default().to_string_lossy()));
    let says_something = |name: &&str| {
        let mut words = name.split_whitespace().map(str::to_lowercase);
        words
            .any(|word| word.chars().any(char::is_alphabetic) && !EMPTY_WORDS.split(' ').any(|it| it == word))
    };
    let found = [&folder, topic.unwrap_or_default(), &bank].into_iter().find(says_something);
    let given = recipe.title.as_deref().filter(|it| !it.trim().is_empty());
    manifest.title = excerpt(given.or(found).unwrap_or("Quiz Quest"), limits::NAME_CHARS);
    if let Some(topic) = topic.filter(|it| *it != manifest.title) {
        manifest.subtitle = excerpt(topic, limits::NAME_CHARS);
    }
    manifest.id = project.ids().fresh(&manifest.title);
    manifest.reaper = !recipe.no_reaper;
    manifest
}

/// `year-7_science` as `Year 7 Science`.
fn title_case(name: &str) -> String {
    let capital =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect();
    name.split(['-', '_', '.', ' '])
        .filter(|it| !it.is_empty())
        .map(capital)
        .collect::<Vec<String>>()
        .join(" ")
}

/// Copies in a designer's map, and gives its warnings.
fn add_map(
    project: &mut Project,
    manifest: &mut Manifest,
    path: &Path,
    walls: Option<&[String]>,
) -> Result<Vec<Diagnostic>, Vec<Diagnostic>> {
    let bundle = pokelenny_maps::adopt(&**project.store(), path, walls)?;
    manifest.base_map =
        layouts::name(&layouts::unpack(project, Path::new("maps"), &bundle).map_err(|error| vec![error])?);
    if bundle.needs_format_2 {
        manifest.format = 2;
    }
    Ok(bundle.warnings)
}

/// Adds everything but the base map.
fn fill(
    project: &mut Project,
    mut manifest: Manifest,
    recipe: &Recipe,
    warnings: &mut Vec<Diagnostic>,
) -> Result<(), Diagnostic> {
    manifest.font = recipe.font.as_ref().map(|path| add_font(project, path)).transpose()?;
    project.set_file(Path::new(MANIFEST), Some(to_bytes(&manifest)))?;
    let words = media::words::translation(project);
    kit::add_assets(project, &words)?;
    let founders = if recipe.banks.is_empty() {
        let mut questions = kit::examples(&words);
        questions.iter_mut().for_each(|it| it.id = project.ids().fresh("q"));
        Founders::asking(questions)
    } else {
        recipe.banks.iter().try_for_each(|(bank, _)| supply_pictures(project, bank, &recipe.pictures))?;
        Founders::of(project, &recipe.banks, &recipe.signs, recipe.grouping, warnings)?
    };
    let map_path = recipe.map.clone().unwrap_or_else(|| manifest.base_map.into());
    let full = map_size(project, &map_path, 1, QuizRules::default().opponents_per_map as usize)?;
    let size = map_size(project, &map_path, founders.count(), founders.per_map(full))?;
    project.edit_quiz(|it| {
        (it.preset, it.goal) = (recipe.preset.unwrap_or(Preset::Classroom), Goal::EveryOpponent);
        (it.any_map_size, it.opponents_per_map) = (true, full.max(size) as u32);
    })?;
    founders.settle(project, size, warnings)?;
    town::vary(project, &[])?;
    add_boss(project, &words)
}

/// Ends the game with a boss, unless its rules are classic, or its last map has one or no room for one.
fn add_boss(project: &mut Project, words: &Translation) -> Result<(), Diagnostic> {
    let last = project.maps().len().saturating_sub(1);
    if !project.quiz().is_some_and(|it| it.preset.forgives()) || arrange::boss_of(project, last).is_some() {
        return Ok(());
    }
    let [greeting, parting] = ["boss-hello", "boss-bye"].map(|id| words.line(id).to_owned());
    let added = things::add(
        project,
        last,
        ThingEntry { kind: ThingKind::Boss, greeting, parting, ..ThingEntry::default() },
    );
    added.err().filter(|it| it.code != "no-room").map_or(Ok(()), Err)
}

/// Copies in a font, and gives its name below `assets`.
fn add_font(project: &mut Project, path: &Path) -> Result<String, Diagnostic> {
    let bytes = project.store().read(path)?;
    media::verify_font(path, &bytes)?;
    let name = format!("font.{}", slug(&path.extension().unwrap_or("ttf".as_ref()).to_string_lossy()));
    project.set_file(&Path::new("assets").join(&name), Some(bytes))?;
    Ok(name)
}

/// `wanted`, unless the base map has less room than that.
fn map_size(
    project: &Project,
    map_path: &Path,
    opponents: usize,
    wanted: usize,
) -> Result<usize, Diagnostic> {
    let Ok(stage) = world::stage(project, 0) else { return Ok(wanted) };
    let room = |site, count: usize| Ground::new(site).choose(&[], count.min(1_000), 0).len();
    match room(stage.growing_site(), 2 * wanted) {
        // A map that is all edge can still be the only one, which has no crossings.
        0 if room(stage.site(), opponents) == opponents => Ok(opponents),
        0 => {
            let message = "the map has no free tile for an opponent, away from the spawn and the crossings";
            Err(Diagnostic::error("no-room", map_path, message, "use a larger map, or clear more ground"))
        }
        // A third of the room is left free, since the order of placing decides how many fit.
        room => Ok((room * 2 / 3).clamp(1, wanted.max(1))),
    }
}

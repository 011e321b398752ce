//! Copying the pictures of a bank's items into the project.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use pokelenny_banks::Item;
use pokelenny_files::diagnostic::{Diagnostic, Fix};
use pokelenny_files::store::Source;
use pokelenny_files::wording::{count, list, quoted, slug};
use pokelenny_pack::{Body, Bytes, Inline};

use crate::project::Project;
use crate::{examine, media};

/// Below `assets`.
const FOLDER: &str = "pictures";
/// A bank cannot make any other file of its folder part of a game.
const EXTENSIONS: [&str; 7] = ["png", "jpg", "jpeg", "gif", "webp", "svg", "bmp"];

/// An item's content as an import would leave it, with its pictures copied into `project`.
pub fn import_body(project: &mut Project, bank: &Path, item: &Item) -> Result<Body, Diagnostic> {
    Pictures::new(project, bank).body(project, item)
}

/// The pictures, by the bank's names for them, that an import of `items` would not find.
pub fn missing_pictures(project: &Project, bank: &Path, items: &[Item]) -> BTreeSet<String> {
    let (mut pictures, mut project) = (Pictures::new(project, bank), project.clone());
    // Whatever else is wrong is for the import to say.
    items.iter().for_each(|item| drop(pictures.body(&mut project, item)));
    pictures.missing.into_iter().map(|(_, name)| name).collect()
}

/// Puts pictures that are [missing](missing_pictures) where this and every later import of the bank finds them.
pub fn supply_pictures(
    project: &mut Project,
    bank: &Path,
    supplied: &BTreeMap<String, Bytes>,
) -> Result<(), Diagnostic> {
    let pictures = Pictures::new(project, bank);
    supplied.iter().try_for_each(|(source, bytes)| {
        let is_named = pictures.named.contains_key(source) && source.starts_with(FOLDER);
        let name = if is_named { source.clone() } else { pictures.awaited(source) };
        project.set_file(&media::asset_path(&name)?, Some(bytes.clone()))
    })
}

/// Gives the pictures of one bank their names in a project. The same bank always gets the same names.
pub(super) struct Pictures<'a> {
    bank: &'a Path,
    /// The ids of the questions that name each picture.
    named: HashMap<String, HashSet<String>>,
    /// The project's pictures by their checksums, once one has been looked for.
    known: Option<HashMap<u32, String>>,
    /// The line and name of each picture that was not found.
    missing: Vec<(usize, String)>,
}

impl<'a> Pictures<'a> {
    pub(super) fn new(project: &Project, bank: &'a Path) -> Self {
        let mut named = HashMap::<_, HashSet<_>>::new();
        for document in project.opponent_documents() {
            for it in examine::questions(project, document).iter() {
                for name in &it.pictures {
                    named.entry(name.clone()).or_default().insert(it.question.id.clone());
                }
            }
        }
        Self { bank, named, known: None, missing: Vec::new() }
    }

    /// The item's content, with its pictures copied in and named as the project has them.
    pub(super) fn body(&mut self, project: &mut Project, item: &Item) -> Result<Body, Diagnostic> {
        let (mut body, mut names) = (item.body().into_owned(), HashMap::new());
        for source in media::pictures_of(&body) {
            names.insert(source.clone(), self.bring(project, item, &source)?);
        }
        for text in body.texts_mut().into_iter().filter(|_| !names.is_empty()) {
            *text = text.flat_map(|inline| match inline {
                Inline::Picture { file, alt } => vec![Inline::Picture { file: names[&file].clone(), alt }],
                other => vec![other],
            });
        }
        Ok(body)
    }

    /// The warning for the pictures that were not found.
    pub(super) fn finish(self) -> Option<Diagnostic> {
        let names = list(self.missing.iter().map(|(_, it)| quoted(it)), 10);
        let message = format!(
            "neither the bank nor its folder has {}, whose questions are kept out of play: {names}",
            count(self.missing.len(), "picture")
        );
        let hint = "put the files beside the bank and import it again, or add them in the editor";
        let warning = Diagnostic::warning("missing-picture", self.bank, message, hint);
        Some(warning.at_line(self.missing.first()?.0).fixed_by(Fix::AddPicture))
    }

    fn bring(&mut self, project: &mut Project, item: &Item, source: &str) -> Result<String, Diagnostic> {
        // An export names a question's pictures as its project does.
        let is_own = self.named.get(source).zip(item.id.as_ref()).is_some_and(|(ids, id)| ids.contains(id));
        let awaited = if is_own { source.to_owned() } else { self.awaited(source) };
        let inside = item.pictures.get(source).cloned();
        let Some(bytes) = inside.clone().or_else(|| self.beside(project, source)) else {
            // A row that is added to an export may use a picture that the project has.
            let is_here = source.starts_with(FOLDER) && !media::is_missing(project, source);
            let name = if is_here { source.to_owned() } else { awaited };
            if media::is_missing(project, &name) {
                self.missing.push((item.line, source.to_owned()));
            }
            return Ok(name);
        };
        let holds = |name: &String| project.read(&path(name)).is_ok_and(|it| it == bytes);
        // Items may each have a different picture of one name, so theirs fill only their own question's gap.
        let is_wanted = (is_own || inside.is_none()) && self.named.contains_key(&awaited);
        let fills = is_wanted
            && media::asset_path(&awaited)
                .is_ok_and(|it| it.starts_with(path(FOLDER)) && !project.contains(&it));
        let known = self.known.get_or_insert_with(|| checksums(project));
        let name = match fills || holds(&awaited) {
            true => awaited,
            false => known
                .get(&crc32fast::hash(&bytes))
                .cloned()
                .filter(holds)
                .unwrap_or_else(|| name_for(source, &bytes)),
        };
        known.entry(crc32fast::hash(&bytes)).or_insert_with(|| name.clone());
        project.set_file(&path(&name), Some(bytes)).map(|()| name)
    }

    /// The name under which a picture that the bank lacks is looked for in the project.
    fn awaited(&self, source: &str) -> String {
        name_for(
            source,
            &[self.bank.file_name().unwrap_or_default().as_encoded_bytes(), source.as_bytes()].concat(),
        )
    }

    /// The picture in the bank's folder or below it: at its path, or else under its bare name.
    fn beside(&self, project: &Project, source: &str) -> Option<Bytes> {
        let (store, source) = (project.store(), PathBuf::from(source.replace('\\', "/")));
        let folder = store.resolve(Path::new(".").join(self.bank).parent()?)?;
        extension(&source)?;
        let places = [source.as_path(), Path::new(source.file_name()?)].map(|it| folder.join(it));
        // A path from elsewhere is not even looked up: on Windows it could name another computer.
        let places = places.iter().filter(|it| it.starts_with(&folder)).filter_map(|it| store.resolve(it));
        places.filter(|it| it.starts_with(&folder)).find_map(|it| store.read(&it).ok())
    }
}

fn path(name: &str) -> PathBuf {
    Path::new("assets").join(name)
}

fn extension(source: &Path) -> Option<&'static str> {
    EXTENSIONS.into_iter().find(|it| source.extension().is_some_and(|found| found.eq_ignore_ascii_case(it)))
}

/// A plain name like `source`, which `identity` keeps apart from other pictures of that name.
fn name_for(source: &str, identity: &[u8]) -> String {
    let file = Path::new(source.rsplit(['/', '\\']).next().unwrap_or_default());
    let stem = slug(&file.file_stem().unwrap_or_default().to_string_lossy());
    let stem = if stem.is_empty() { "picture" } else { &stem };
    format!("{FOLDER}/{stem}-{:08x}.{}", crc32fast::hash(identity), extension(file).unwrap_or("png"))
}

fn checksums(project: &Project) -> HashMap<u32, String> {
    let folder = path(FOLDER);
    let entry = |path: &Path| {
        let name = path.strip_prefix(&folder).ok()?.to_str()?.replace('\\', "/");
        Some((crc32fast::hash(&project.read(path).ok()?), format!("{FOLDER}/{name}")))
    };
    project.paths().filter_map(entry).collect()
}

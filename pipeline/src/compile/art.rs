//! Gathering the images that a game uses.

use std::collections::BTreeMap;
use std::path::Path;

use pokelenny_files::diagnostic::{Diagnostic, Subject};
use pokelenny_files::picture;
use pokelenny_files::wording::{list, nearest, quoted};
use pokelenny_pack::{Image, Look, Picture, Rgb, Theme, Thing, limits, sheet};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::media;
use crate::project::{Document, OpponentFile, Project};

const PARTS: [&str; 3] = ["hair", "clothes", "accessories"];

pub(super) struct Art<'a> {
    project: &'a Project,
    images: BTreeMap<String, Image>,
    /// The bytes of pixels decoded so far.
    size: usize,
    /// The names of the hair, clothes and accessory sheets.
    parts: [Vec<&'a str>; 3],
    problems: Vec<Diagnostic>,
}

impl<'a> Art<'a> {
    /// Begins with the pictures that every game draws. `size` is the bytes of the map's own.
    pub(super) fn new(project: &'a Project, size: usize) -> Self {
        let parts = PARTS.map(|kind| project.figure_parts(kind));
        let mut art = Self {
            project,
            images: BTreeMap::new(),
            size: size.min(limits::UNPACKED_BYTES),
            parts,
            problems: Vec::new(),
        };
        for name in Picture::ALL.iter().map(|picture| picture.name()) {
            let added = art.add(name, || media::image(project, name));
            art.problems.extend(added.err().map(from_starter_kit));
        }
        art
    }

    /// Adds the picture of a sign. A project from before there were signs gets the starter kit's.
    pub(super) fn sign(&mut self) {
        const STOCK: &[u8] = include_bytes!("../../../assets/art/sign.png");
        let project = self.project;
        let added = self.add(Thing::SIGN, || match media::image(project, Thing::SIGN) {
            Err(error) if error.code == "missing-file" => {
                picture::decode(&error.file, STOCK).map(picture::packed)
            }
            own => own,
        });
        self.problems.extend(added.err());
    }

    pub(super) fn finish(mut self, problems: &mut Vec<Diagnostic>) -> BTreeMap<String, Image> {
        // Players dress their own figure, so they get the parts that nobody wears too.
        for (kind, names) in PARTS.into_iter().zip(self.parts.clone()) {
            for name in names.into_iter().map(|it| format!("art/figures/{kind}/{it}.png")) {
                let image =
                    media::image(self.project, &name).ok().filter(|it| [it.width, it.height] == sheet::SIZE);
                if let Some(image) = image.filter(|it| self.size + it.rgba.len() < limits::UNPACKED_BYTES / 2)
                {
                    self.add(&name, || Ok(image)).ok();
                }
            }
        }
        problems.extend(self.problems);
        self.images
    }

    /// The project's themes, or a plain one if it has none.
    pub(super) fn themes(&mut self) -> Vec<Theme> {
        let project = self.project;
        let mut themes = project.themes().to_vec();
        for (index, theme) in themes.iter_mut().enumerate() {
            self.image(&theme.backdrop, &project.themes, &format!("{index}.backdrop"));
            let Some(name) = &theme.palette else { continue };
            let key = format!("{index}.palette");
            self.image(name, &project.themes, &key);
            if self.images[name].height != 2 {
                if self.images[name] != blank() {
                    let message = format!("the palette {} is not 2 pixels high", quoted(name));
                    let hint = "put the tiles' colours in its top row, and their replacements below them";
                    self.problems.push(project.themes.error("image-size", &key, message, hint));
                }
                theme.palette = None;
            }
        }
        if themes.is_empty() {
            let mut plain = Theme::default();
            (plain.light, plain.backdrop) = (Rgb([255; 3]), Picture::Title.name().to_owned());
            themes.push(plain);
        }
        themes
    }

    /// Adds the image that `document` names at `key`.
    pub(super) fn image<T: Serialize + DeserializeOwned>(
        &mut self,
        name: &str,
        document: &Document<T>,
        key: &str,
    ) {
        let project = self.project;
        let added = self.add(name, || media::image(project, name));
        self.problems.extend(added.err().map(|error| named_at(error, document, key)));
    }

    /// Adds a portrait, and gives its key in the pack.
    pub(super) fn portrait(
        &mut self,
        name: &str,
        document: &Document<OpponentFile>,
        id: &str,
    ) -> Option<String> {
        // The same file may also be in use at its full size, as a backdrop.
        let (project, key) = (self.project, format!("{name}#portrait"));
        if let Err(error) = self.add(&key, || media::portrait(project, name)) {
            self.problems.push(named_at(error, document, "portrait").about(Subject::Opponent(id.to_owned())));
            self.images.remove(&key);
            return None;
        }
        Some(key)
    }

    /// Checks the names in the look that `document` has at `key`, and adds its sheets.
    pub(super) fn look<T>(&mut self, look: &Look, document: &Document<T>, key: &str, subject: Option<Subject>)
    where
        T: Serialize + DeserializeOwned,
    {
        for (field, message, hint) in self.unknown_names(look) {
            let mut error = document.error("unknown-look", &format!("{key}.{field}"), message, hint);
            error.subject.clone_from(&subject);
            self.problems.push(error);
        }
        let project = self.project;
        for (index, name) in look.sheets().into_iter().enumerate() {
            let added = self.add(&name, || media::image(project, &name));
            // A part that is missing has just been reported by its name; the body has none.
            let is_news = |error: &Diagnostic| index == 0 || !is_about_a_name(error);
            self.problems.extend(added.err().filter(is_news).map(from_starter_kit));
            let Image { width, height, .. } = self.images[&name];
            if [width, height] != sheet::SIZE {
                let message = format!("the sheet is {width} × {height}; a figure's part is 128 × 96");
                let hint = "start from a copy of another part";
                self.problems.push(Diagnostic::error(
                    "image-size",
                    Path::new("assets").join(&name),
                    message,
                    hint,
                ));
                self.images.insert(name, blank());
            }
        }
    }

    /// The field, message and hint for each name in `look` that the project has no art for.
    fn unknown_names(&self, look: &Look) -> Vec<(&'static str, String, String)> {
        let [hair, clothes, accessories] = self.parts.clone();
        let mut fields = vec![("hair", &look.hair, hair), ("clothes", &look.clothes, clothes)];
        fields.extend(look.accessory.as_ref().map(|name| ("accessory", name, accessories)));
        if let Some(colors) = self.project.figure_colors() {
            let ramps = [
                ("skin", &look.skin, &colors.skin),
                ("hair_color", &look.hair_color, &colors.hair),
                ("clothes_color", &look.clothes_color, &colors.clothes),
            ];
            fields.extend(
                ramps.map(|(field, name, it)| (field, name, it.keys().map(String::as_str).collect())),
            );
        }
        fields.retain(|(_, name, known)| !known.contains(&name.as_str()));
        let describe = |(field, name, known): (&'static str, &String, Vec<&str>)| {
            let hint = match nearest(name, known.iter().copied()) {
                Some(meant) => format!("change it to \"{meant}\""),
                None if known.is_empty() => {
                    "restore assets/art/figures, or copy it from a new project".to_owned()
                }
                None => format!("use one of: {}", list(known, 30)),
            };
            (field, format!("there is no {field} called {}", quoted(name)), hint)
        };
        fields.into_iter().map(describe).collect()
    }

    /// Adds an image unless it is there already. One that fails is blank, and so fails only once.
    fn add(&mut self, key: &str, load: impl FnOnce() -> Result<Image, Diagnostic>) -> Result<(), Diagnostic> {
        if self.images.contains_key(key) {
            return Ok(());
        }
        let loaded = if self.size > limits::UNPACKED_BYTES { Ok(blank()) } else { self.count(load()) };
        self.images.insert(key.to_owned(), loaded.clone().unwrap_or_else(|_| blank()));
        loaded.map(drop)
    }

    fn count(&mut self, image: Result<Image, Diagnostic>) -> Result<Image, Diagnostic> {
        let image = image?;
        self.size += image.rgba.len();
        if self.size > limits::UNPACKED_BYTES {
            let message = "the images together unpack to more than the limit of 256 MiB";
            return Err(Diagnostic::error("limit", "assets/art", message, "scale the largest ones down"));
        }
        Ok(image)
    }
}

/// A clear image that can stand in for any other, a figure's part included.
fn blank() -> Image {
    static BLANK: std::sync::LazyLock<Image> = std::sync::LazyLock::new(|| {
        let [width, height] = sheet::SIZE;
        Image { width, height, rgba: vec![0; (width * height * 4) as usize].into() }
    });
    BLANK.clone()
}

fn is_about_a_name(error: &Diagnostic) -> bool {
    matches!(error.code, "missing-file" | "outside-project")
}

fn from_starter_kit(mut error: Diagnostic) -> Diagnostic {
    if error.code == "missing-file" {
        error.hint = "every game needs it: restore it, or copy it from a new project".to_owned();
    }
    error
}

/// Moves an error about a file's name to the place where the name is written.
pub(super) fn named_at<T>(error: Diagnostic, document: &Document<T>, key: &str) -> Diagnostic
where
    T: Serialize + DeserializeOwned,
{
    match error.code {
        "missing-file" => {
            let message = format!("there is no file {}", error.file.display());
            document.error(
                error.code,
                key,
                message,
                "put the file there, or correct the name, which starts below assets",
            )
        }
        "outside-project" => document.error(error.code, key, &error.message, &error.hint),
        _ => error,
    }
}

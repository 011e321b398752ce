//! Taking in a map that was made for another game. What has to be guessed is guessed once, and written into it.

use std::collections::BTreeSet;
use std::path::Path;

use pokelenny_files::diagnostic::{Diagnostic, Fix};
use pokelenny_files::store::Source;
use pokelenny_files::wording::{list, quoted};
use pokelenny_pack::{Bytes, Pos, ThingKind, World};

use super::bundle::{Bundle, bundle_from};
use super::edit::{Canvas, Change};
use super::links::Links;
use super::load::{Layout, Library};
use super::marks::{self, End};
use super::reading::{self, Reading};
use super::sketch::Loaded;
use super::splice::Splices;
use super::wall::{WALLS, Wall};
use super::{guess, spawn, walls};

/// [`bundle_from`], with the map's walls, its spawn and its way through settled in the copy.
///
/// `picked` names the walls, each by its [key](Wall::key) or its name alone, or is `none`. Without it they are
/// guessed. The warnings tell the designer what was decided.
pub fn adopt(source: &dyn Source, path: &Path, picked: Option<&[String]>) -> Result<Bundle, Vec<Diagnostic>> {
    let mut draft = Draft { source, path, bytes: None, notes: Vec::new() };
    draft.settle(picked).map_err(|error| vec![error])?;
    let mut bundle = bundle_from(&draft, path)?;
    bundle.needs_format_2 = draft.bytes.is_some() || {
        let loaded = draft.loaded();
        !loaded.things.is_empty() || loaded.exit.or(loaded.entrance).is_some()
    };
    bundle.warnings.extend(draft.notes);
    Ok(bundle)
}

/// The map's files, with the changes made so far.
struct Draft<'a> {
    source: &'a dyn Source,
    path: &'a Path,
    bytes: Option<Bytes>,
    notes: Vec<Diagnostic>,
}

impl Source for Draft<'_> {
    fn read(&self, path: &Path) -> Result<Bytes, Diagnostic> {
        self.bytes.clone().filter(|_| path == self.path).map_or_else(|| self.source.read(path), Ok)
    }

    fn names(&self, folder: &Path) -> Vec<String> {
        self.source.names(folder)
    }
}

impl Draft<'_> {
    fn settle(&mut self, picked: Option<&[String]>) -> Result<(), Diagnostic> {
        let reading = self.reading()?;
        if let Some(label) = spawn::label(&reading) {
            self.set(spawn::SPAWN, &label)?;
        }
        match picked {
            Some(names) => self.set_walls(&self.pick(&reading, names)?)?,
            None if reading.document.root.property(WALLS).is_none() => self.guess_walls(&reading)?,
            None => {}
        }
        let loaded = self.loaded();
        let Some(world) = &loaded.world else { return Ok(()) };
        if !are_playable(&loaded, world) {
            self.set(marks::THINGS, "false")?;
            let message = "the map's own signs, guides and bosses cannot all be played, so they are left out";
            let hint = "in Tiled, give each sign a `text` and a way to it, keep one boss, and remove the map's property `things`";
            self.notes.push(Diagnostic::warning("map-things", self.path, message, hint));
        }
        if world.crossings.is_empty() { self.open_border(&loaded, world) } else { Ok(()) }
    }

    fn reading(&self) -> Result<Reading, Diagnostic> {
        reading::read(&mut Links::new(self, self.path), self.path)
    }

    fn loaded(&self) -> Loaded {
        Library::default().sketch(self, Layout { path: self.path, base: None }).loaded
    }

    fn set(&mut self, property: &str, value: &str) -> Result<(), Diagnostic> {
        let document = Links::new(self, self.path).document(self.path, "map")?;
        let mut splices = Splices::new(&document);
        splices.set_property(property, value)?;
        self.bytes = Some(splices.finish().into());
        Ok(())
    }

    fn edit(&mut self, edit: impl FnOnce(&Canvas) -> Result<Change, Diagnostic>) -> Result<(), Diagnostic> {
        self.bytes = Some(edit(&Canvas::open(self, self.path)?)?.bytes.into());
        Ok(())
    }

    fn set_walls(&mut self, walls: &[Wall]) -> Result<(), Diagnostic> {
        self.edit(|it| it.set_walls(walls))
    }

    fn pick(&self, reading: &Reading, names: &[String]) -> Result<Vec<Wall>, Diagnostic> {
        let (candidates, mut picked) = (walls::candidates(reading), BTreeSet::new());
        for name in
            names.iter().map(|it| it.trim().to_lowercase()).filter(|it| !it.is_empty() && it != "none")
        {
            let is_meant =
                |it: &&Wall| it.name() == Some(&name) || Wall::from_key(&name).as_ref() == Some(*it);
            let meant: Vec<_> = candidates.iter().filter(is_meant).cloned().collect();
            // A collision layer and `collides` always block.
            if meant.is_empty() && !["collision", "collisions", "collides"].contains(&name.as_str()) {
                let message =
                    format!("the map has no layer, object, class or property called {}", quoted(&name));
                let hint = format!("choose from: none, {}", list(candidates.iter().map(Wall::key), 40));
                return Err(
                    Diagnostic::error("unknown-wall", self.path, message, hint).fixed_by(Fix::EditWalls)
                );
            }
            picked.extend(meant);
        }
        Ok(picked.into_iter().collect())
    }

    fn guess_walls(&mut self, reading: &Reading) -> Result<(), Diagnostic> {
        let mut taken = guess::walls(reading, &guess::solid_classes(self.source, self.path));
        if !taken.is_empty() {
            self.set_walls(&taken)?;
        }
        let marked = spawn::marker(&self.reading()?).is_some();
        if self.loaded().world.is_some_and(|it| guess::is_closed_room(it, marked)) {
            taken.push(Wall::Empty);
            self.set_walls(&taken)?;
        }
        if !taken.is_empty() {
            let message = format!("taken for walls: {}", list(&taken, 12));
            let keys = Vec::from_iter(taken.iter().map(Wall::key)).join(",");
            let hint =
                format!("if that is wrong, give `--walls` another list than {}, or `none`", quoted(&keys));
            self.notes
                .push(Diagnostic::warning("walls-taken", self.path, message, hint).fixed_by(Fix::EditWalls));
        }
        Ok(())
    }

    /// Marks an exit in the south of the ground that can be walked to, and an entrance in its north.
    fn open_border(&mut self, loaded: &Loaded, world: &World) -> Result<(), Diagnostic> {
        let reached = world.reachable(world.spawn, &[]);
        let row = |y| {
            Vec::from_iter(
                (0..world.width)
                    .map(|x| Pos::new(x, y))
                    .filter(|&it| world.index(it).is_some_and(|it| reached[it])),
            )
        };
        let rows: Vec<_> = (0..world.height).map(row).filter(|it| !it.is_empty()).collect();
        let (entrance, exit) = match rows.as_slice() {
            [] => return Ok(()),
            [only] => (only[0], only[only.len() - 1]),
            [north, .., south] => (north[north.len() / 2], south[south.len() / 2]),
        };
        let [exit, entrance] = [loaded.exit.unwrap_or(exit), loaded.entrance.unwrap_or(entrance)];
        for (end, marked, pos) in [(End::Exit, loaded.exit, exit), (End::Entrance, loaded.entrance, entrance)]
        {
            if marked.is_none() {
                self.edit(|it| it.move_end(end, pos))?;
            }
        }
        if loaded.exit.is_none() || loaded.entrance.is_none() {
            let message = format!(
                "the map's border is closed, so a gate at {exit} leads to {entrance} on the next map"
            );
            let hint = "to have them elsewhere, move the exit and the entrance in the editor or in Tiled";
            self.notes.push(
                Diagnostic::warning("closed-border", self.path, message, hint).fixed_by(Fix::PlaceExit),
            );
        }
        Ok(())
    }
}

/// Whether the objects that have the classes of things can be played as such, which another game's may not.
fn are_playable(loaded: &Loaded, world: &World) -> bool {
    let places: Vec<_> = loaded.things.iter().filter_map(|it| it.pos).collect();
    let (before, after) = (world.reachable(world.spawn, &[]), world.reachable(world.spawn, &places));
    let cut_off = before.iter().zip(&after).filter(|(before, after)| before != after).count();
    let is_playable = |thing: &marks::ThingObject| {
        let Some(pos) = thing.pos else { return false };
        let is_on_edge = pos.y == 0 || pos.y == world.height - 1;
        (!thing.kind.has_pages() || thing.properties.get("text").is_some_and(|it| !it.trim().is_empty()))
            && if world.is_walkable(pos) { !is_on_edge } else { !thing.kind.has_figure() }
            && world.neighbours(pos).any(|it| world.index(it).is_some_and(|it| after[it]))
    };
    cut_off <= places.len()
        && BTreeSet::from_iter(&places).len() == places.len()
        && loaded.things.iter().filter(|it| it.kind == ThingKind::Boss).count() <= 1
        && loaded.things.iter().all(is_playable)
}

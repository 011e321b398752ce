//! Imports run one way among a crate's files, as they do among the crates.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};
use walkdir::WalkDir;

/// A module or an item, from its crate's root.
type Name = Vec<String>;

/// What one file says, its tests aside.
#[derive(Default)]
struct File {
    /// What each `use` brings in, by its name here.
    imports: BTreeMap<String, Name>,
    /// Every path that it relies on. A re-export is none.
    paths: Vec<Name>,
}

impl File {
    fn import(&mut self, mut path: Name, tree: &syn::UseTree, is_reexport: bool) {
        let (ident, alias) = match tree {
            syn::UseTree::Path(it) => {
                path.push(it.ident.to_string());
                return self.import(path, &it.tree, is_reexport);
            }
            syn::UseTree::Group(it) => {
                return it.items.iter().for_each(|it| self.import(path.clone(), it, is_reexport));
            }
            syn::UseTree::Glob(_) => return self.paths.push(path),
            syn::UseTree::Name(it) => (&it.ident, None),
            syn::UseTree::Rename(it) => (&it.ident, Some(it.rename.to_string())),
        };
        path.extend(Some(ident.to_string()).filter(|it| it != "self"));
        self.imports.insert(alias.or(path.last().cloned()).unwrap_or_default(), path.clone());
        self.paths.extend((!is_reexport).then_some(path));
    }
}

impl Visit<'_> for File {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.import(Name::new(), &item.tree, !matches!(item.vis, syn::Visibility::Inherited));
    }

    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let name: Name = path.segments.iter().map(|it| it.ident.to_string()).collect();
        // A lone small word is a variable, even if a module has its name.
        if name.len() > 1 || name[0].starts_with(char::is_uppercase) {
            self.paths.push(name);
        }
        visit::visit_path(self, path);
    }
}

/// The file that defines what `path` names in the file `from`, if it is one of `files`.
fn definer(files: &BTreeMap<Name, File>, from: &Name, path: &[String], depth: usize) -> Option<Name> {
    let Some((first, rest)) = path.split_first() else { return Some(from.clone()) };
    let child = [from.as_slice(), &path[..1]].concat();
    match first.as_str() {
        _ if depth > 32 => None,
        "crate" => definer(files, &Name::new(), rest, depth + 1),
        "super" => definer(files, &from.split_last()?.1.to_vec(), rest, depth + 1),
        _ if files.contains_key(&child) => definer(files, &child, rest, depth + 1),
        _ => match files.get(from)?.imports.get(first) {
            Some(import) => definer(files, from, &[import, rest].concat(), depth + 1),
            None => Some(from.clone()),
        },
    }
}

/// The files that lie on a cycle, or between two, each with those of them that it imports.
fn tangle(sources: impl IntoIterator<Item = (Name, String)>) -> Vec<String> {
    let parse = |(name, text): (Name, String)| {
        let mut file = File::default();
        file.visit_file(&syn::parse_file(&text).expect("the source compiles"));
        (name, file)
    };
    let files: BTreeMap<Name, File> = sources.into_iter().map(parse).collect();
    let needs = |(name, file): (&Name, &File)| {
        let needed = file.paths.iter().filter_map(|path| definer(&files, name, path, 0));
        needed.filter(|it| it != name).map(|it| (name.clone(), it)).collect::<Vec<_>>()
    };
    let mut edges: BTreeSet<(Name, Name)> = files.iter().flat_map(needs).collect();
    loop {
        let (importers, imported): (BTreeSet<_>, BTreeSet<_>) = edges.iter().cloned().unzip();
        let before = edges.len();
        edges.retain(|(from, to)| imported.contains(from) && importers.contains(to));
        if edges.len() == before {
            return edges
                .iter()
                .map(|(from, to)| format!("/{} → /{}", from.join("/"), to.join("/")))
                .collect();
        }
    }
}

/// The module that a file below `src` holds, unless it holds tests.
fn module(path: &Path) -> Option<Name> {
    let mut name: Name = path.with_extension("").iter().map(|it| it.to_string_lossy().into_owned()).collect();
    name.pop_if(|it| ["lib", "mod"].contains(&it.as_str()));
    (path.extension()? == "rs" && !name.iter().any(|it| it == "tests")).then_some(name)
}

#[test]
fn no_crate_has_an_import_cycle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folders =
        ["editor", "game", "pipeline"].into_iter().flat_map(|it| WalkDir::new(root.join(it)).max_depth(2));
    let crates: Vec<_> = folders.map(Result::unwrap).filter(|it| it.file_name() == "src").collect();
    assert!(crates.len() >= 12);
    let mut report = String::new();
    for src in crates.iter().map(walkdir::DirEntry::path) {
        let has_library = src.join("lib.rs").exists();
        let sources = WalkDir::new(src).into_iter().map(Result::unwrap).filter_map(|it| {
            let mut name = module(it.path().strip_prefix(src).unwrap())?;
            name.pop_if(|it| it == "main" && !has_library);
            Some((name, std::fs::read_to_string(it.path()).unwrap()))
        });
        report.extend(
            tangle(sources)
                .iter()
                .map(|edge| format!("{}: {edge}\n", src.strip_prefix(&root).unwrap().display())),
        );
    }
    assert!(report.is_empty(), "move what these files share into a file of its own:\n{report}");
}

#[test]
fn a_cycle_is_found_through_a_reexport() {
    let with_b = |b: &str| {
        let files = [("lib.rs", "pub use a::A;"), ("a.rs", "pub struct A(super::b::B);"), ("b.rs", b)];
        tangle(files.map(|(path, text)| (module(Path::new(path)).unwrap(), text.to_owned())))
    };
    assert_eq!(with_b("use crate::A; pub struct B(Box<A>);"), ["/a → /b", "/b → /a"]);
    assert!(with_b("pub struct B;").is_empty());
}

//! Word's numbering: each list is an instance of a definition, and instances of one go on counting together.

use std::collections::HashMap;
use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;

use super::symbols;
use crate::container::numbering::{Counter, LEVELS, Level, Levels};
use crate::container::xml::Tokens;

#[derive(Default)]
pub(super) struct Lists {
    definitions: HashMap<usize, (Levels, Counter)>,
    instances: HashMap<usize, Instance>,
}

#[derive(Default)]
struct Instance {
    definition: usize,
    /// The levels that it labels in its own way.
    own: Vec<(usize, Level)>,
    /// The number with which each level starts anew, until it has done so.
    restarts: [Option<usize>; LEVELS],
}

impl Lists {
    pub(super) fn read(path: &Path, xml: &str) -> Result<Self, Diagnostic> {
        let (mut tokens, mut lists) = (Tokens::new(path, xml), Self::default());
        // A list style's definition holds the levels, and others only name that style.
        let (mut styles, mut links) = (HashMap::new(), HashMap::new());
        while let Some(outer) = tokens.next_child(tokens.depth().min(1))? {
            let id = outer.number("abstractNumId").or(outer.number("numId"));
            let Some(id) = id else { continue };
            let (mut instance, mut at) = (Instance::default(), 0);
            while let Some(element) = tokens.next_within(2)? {
                at = element.number("ilvl").unwrap_or(at).min(LEVELS - 1);
                match element.name() {
                    "lvl" if instance.own.len() < LEVELS => instance.own.push((at, level(&mut tokens)?)),
                    "abstractNumId" => instance.definition = element.number("val").unwrap_or_default(),
                    "startOverride" => instance.restarts[at] = element.number("val"),
                    "styleLink" => styles.extend(element.attribute("val").map(|it| (it, id))),
                    "numStyleLink" => links.extend(element.attribute("val").map(|it| (id, it))),
                    _ => {}
                }
            }
            if outer.name() == "num" {
                instance.definition = *links
                    .get(&instance.definition)
                    .and_then(|it| styles.get(it))
                    .unwrap_or(&instance.definition);
                lists.instances.insert(id, instance);
            } else if !instance.own.is_empty() {
                lists.definitions.insert(id, (instance.over(Levels::default()), Counter::default()));
            }
        }
        Ok(lists)
    }

    /// Counts a paragraph at this `level` of a `list`, and labels it.
    pub(super) fn next(&mut self, list: usize, level: usize) -> Option<String> {
        let instance = self.instances.get_mut(&list)?;
        let (levels, counter) = self.definitions.get_mut(&instance.definition)?;
        let restart = instance.restarts.get_mut(level)?.take();
        Some(match instance.own.is_empty() {
            true => counter.next(levels, level, restart),
            false => counter.next(&instance.over(levels.clone()), level, restart),
        })
    }
}

impl Instance {
    fn over(&self, mut levels: Levels) -> Levels {
        self.own.iter().for_each(|(at, level)| levels[*at] = level.clone());
        levels
    }
}

fn level(tokens: &mut Tokens) -> Result<Level, Diagnostic> {
    let (depth, mut level) = (tokens.depth(), Level { digits: "decimal".into(), ..Level::default() });
    while let Some(element) = tokens.next_within(depth)? {
        let value = || element.attribute("val").unwrap_or_default().chars().take(64).collect::<String>();
        match element.name() {
            "start" => level.start = element.number("val").unwrap_or(1),
            "numFmt" if value() == "custom" => {
                level.digits = element
                    .attribute("format")
                    .unwrap_or_default()
                    .chars()
                    .take(1)
                    .filter(|it| *it != '0')
                    .chain([','])
                    .collect()
            }
            "numFmt" if !level.digits.ends_with(',') => level.digits = value(),
            "lvlText" => level.pattern = value(),
            _ => {}
        }
    }
    if level.digits == "bullet" {
        level.pattern = symbols::bullet(&level.pattern).into();
    }
    Ok(level)
}

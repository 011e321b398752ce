//! Making signs of a bank's descriptions, on the maps of the questions that they introduce.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use pokelenny_banks::{Item, Sign};
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::wording::count;
use pokelenny_pack::{Body, RichText, ThingKind, Typed, limits};

use super::arrival::Arrival;
use super::outcome::Mention;
use super::pictures::Pictures;
use super::rewording::similarity;
use super::sources::Sources;
use crate::project::{Project, ThingEntry};
use crate::things;
use crate::topics::{Topic, evenly, gather};

/// A bank puts no more signs than this on a map; further descriptions become further pages.
const MOST_ON_A_MAP: usize = 5;
/// A sign that is this much like one that its bank gave before is that one, corrected.
const ALIKE: f64 = 0.4;

/// Descriptions in a row.
pub(super) struct Lesson {
    /// The id of the question that they come before.
    question: String,
    pages: Vec<String>,
}

/// The lessons of a bank, with their pictures copied in. `arrivals` have their ids in the project.
pub(super) fn lessons(
    project: &mut Project,
    (bank, signs): (&Path, &[Sign]),
    arrivals: &[Arrival],
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Lesson>, Diagnostic> {
    if signs.is_empty() {
        return Ok(Vec::new());
    }
    let all = Vec::from_iter(arrivals);
    let by_topic = gather(all.iter().copied(), |it| it.topic().key);
    let by_topic: HashMap<_, _> = by_topic.iter().map(|lot| (lot[0].topic().key, lot)).collect();
    let (mut pictures, mut lessons) = (Pictures::new(project, bank), Vec::<Lesson>::new());
    for sign in signs {
        let topic = Topic::new(sign.category.as_deref().unwrap_or_default());
        let kin = by_topic.get(&topic.key).copied().unwrap_or(&all);
        let Some(next) = kin.get(kin.partition_point(|it| it.index < sign.position)).or(kin.last()) else {
            break;
        };
        let mut item = Item::new(Body::new(sign.text.clone(), Typed::default()));
        (item.line, item.pictures) = (sign.line, sign.pictures.clone());
        let pages = pages(&pictures.body(project, &item)?.prompt);
        match lessons.last_mut().filter(|it| it.question == next.question.id) {
            Some(lesson) => lesson.pages.extend(pages),
            None => lessons.push(Lesson { question: next.question.id.clone(), pages }),
        }
    }
    warnings.extend(pictures.finish());
    Ok(lessons)
}

/// `text` as markup, parted between its blocks where it is too long for one page.
fn pages(text: &RichText) -> Vec<String> {
    let length = |it: &RichText| it.plain().chars().count() + 1;
    let (mut pages, mut room) = (Vec::<Vec<_>>::new(), 0);
    for block in text.blocks() {
        let whole = RichText::from_blocks(&[block]);
        let parts = if length(&whole) <= limits::PAGE_CHARS { vec![whole] } else { cut(&whole.plain()) };
        for part in parts {
            if length(&part) > room {
                pages.push(Vec::new());
                room = limits::PAGE_CHARS;
            }
            room -= length(&part);
            pages.last_mut().into_iter().for_each(|page| page.extend(part.blocks()));
        }
    }
    pages.iter().map(|blocks| RichText::from_blocks(blocks).markup().to_owned()).collect()
}

/// A paragraph that is longer than a page, in parts that end between words where it has any.
fn cut(mut text: &str) -> Vec<RichText> {
    let mut parts = Vec::new();
    while !text.is_empty() {
        let most = text.char_indices().nth(limits::PAGE_CHARS / 2).map(|it| it.0);
        let end = most.map_or(text.len(), |most| text[..most].rfind(' ').map_or(most, |it| it + 1));
        parts.push(RichText::with_formulas(text[..end].trim_end()));
        text = &text[end..];
    }
    parts
}

/// What became of a bank's signs.
#[derive(Default)]
pub(super) struct Posted {
    /// How many are new or changed.
    pub(super) written: usize,
    /// Those that the bank gave before, and no longer does.
    pub(super) missing: Vec<Mention>,
}

/// Puts up `lessons`, once their questions are on their maps. A sign that came from the same `source` is updated
/// where it stands, or moves with its questions.
pub(super) fn post(
    project: &mut Project,
    lessons: Vec<Lesson>,
    (bank, source, sources): (&Path, &str, &mut Sources),
    warnings: &mut Vec<Diagnostic>,
) -> Result<Posted, Diagnostic> {
    let listed = project
        .maps()
        .iter()
        .enumerate()
        .flat_map(|(map, it)| it.things.iter().map(move |it| (map, it.clone())));
    let (mut earlier, others): (Vec<_>, Vec<_>) = listed.partition(|it| sources.of(&it.1.id) == source);
    let others: HashSet<_> = others.into_iter().map(|it| it.1.pages).collect();
    let mut signs = by_map(project, lessons);
    signs.retain(|(_, pages)| !others.contains(pages));
    let (olds, mut posted, mut homeless) = (claim(&mut earlier, &signs), Posted::default(), 0);
    for ((map, pages), old) in signs.into_iter().zip(olds) {
        let mut sign = match old {
            Some((old_map, old)) if old_map == map => {
                posted.written += usize::from(old.pages != pages);
                things::edit(project, &old.id, |it| it.pages = pages)?;
                continue;
            }
            Some((_, old)) => things::remove(project, &old.id).map(|()| old)?,
            None => ThingEntry { kind: ThingKind::Sign, ..ThingEntry::default() },
        };
        (sign.pages, sign.place) = (pages, None);
        match things::add(project, map, sign) {
            Ok(id) => {
                sources.note(&id, source);
                posted.written += 1;
            }
            Err(error) if error.code == "no-room" => homeless += 1,
            Err(error) => return Err(error),
        }
    }
    if homeless > 0 {
        let message = format!("the maps have no room for {} of its descriptions", count(homeless, "sign"));
        warnings.push(Diagnostic::warning(
            "no-room",
            bank,
            message,
            "clear more ground, and import it again",
        ));
    }
    let mention = |(_, it): (_, ThingEntry)| {
        let text = RichText::from_markup(it.pages.concat()).plain();
        Mention { id: it.id, prompt: format!("Sign: {text}") }
    };
    posted.missing = earlier.into_iter().map(mention).collect();
    Ok(posted)
}

/// The map and the pages of each sign.
fn by_map(project: &Project, lessons: Vec<Lesson>) -> Vec<(usize, Vec<String>)> {
    let seats = project.in_order().filter(|_| !lessons.is_empty());
    let maps: HashMap<_, _> =
        seats.flat_map(|(map, it)| it.questions.iter().map(move |it| (&it.id, map))).collect();
    let placed = lessons.into_iter().filter_map(|it| Some(((*maps.get(&it.question)?)?, it.pages)));
    let mut signs = Vec::new();
    for lot in gather(placed, |it| it.0.to_string()) {
        let (map, number) = (lot[0].0, lot.len().min(MOST_ON_A_MAP));
        for lessons in evenly(lot, number) {
            let pages = Vec::from_iter(lessons.into_iter().flat_map(|it| it.1));
            signs.extend(pages.chunks(limits::PAGES).map(|it| (map, it.to_vec())));
        }
    }
    signs
}

/// For each of `signs`, takes from `earlier` the one with its very pages, or else one like it on its map.
fn claim(
    earlier: &mut Vec<(usize, ThingEntry)>,
    signs: &[(usize, Vec<String>)],
) -> Vec<Option<(usize, ThingEntry)>> {
    let mut take = |is_it: &dyn Fn(&(usize, ThingEntry)) -> bool| {
        earlier.iter().position(is_it).map(|at| earlier.remove(at))
    };
    let exact = Vec::from_iter(signs.iter().map(|(_, pages)| take(&|it| it.1.pages == *pages)));
    let alike = |(old, (map, pages)): (Option<_>, &(usize, Vec<String>))| {
        old.or_else(|| take(&|it| it.0 == *map && similarity(&it.1.pages.concat(), &pages.concat()) >= ALIKE))
    };
    exact.into_iter().zip(signs).map(alike).collect()
}

//! Which files of a package are read, in which order, and under which topics.

use std::collections::{BTreeSet, HashMap};

use pokelenny_files::archive::joined;
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::wording::quoted;
use roxmltree::Node;

use super::nodes::{self, all, attribute, is, value};
use super::{v1, v2};
use crate::collector::Collector;
use crate::package::{self, Package};
use crate::{picture, tree};

/// How the names of a package's XML files end. The last is Blackboard's.
pub(crate) const ENDINGS: [&str; 3] = [".xml", ".qti", ".dat"];

/// Elements within one another: the limit on HTML, and what QTI puts around it.
const MOST_DEPTH: usize = 220;

/// Tags and entities in all of a package: those of some 25,000 questions from Canvas.
const MOST_SIGNS: usize = 4_000_000;

/// What a file holds, in the order in which such files are read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Holds {
    /// A list of the items in other files.
    Test,
    Item,
    Quiz,
    /// Questions that quizzes draw on, and often repeat.
    Bank,
}

struct File {
    /// Empty if it is in no package.
    name: String,
    text: String,
    holds: Holds,
}

fn holds(text: &str) -> Option<Holds> {
    match nodes::plain(tree::root(text).filter(|_| text.trim_start().starts_with('<'))?.1).as_str() {
        "questestinterop" if text.contains("<objectbank") => Some(Holds::Bank),
        "questestinterop" => Some(Holds::Quiz),
        "assessmentitem" => Some(Holds::Item),
        "assessmenttest" => Some(Holds::Test),
        _ => None,
    }
}

/// Adds the tags and entities of `text` to `count`, and refuses too many before anything parses them.
fn count_signs(text: &str, count: &mut usize, out: &Collector) -> Result<(), Diagnostic> {
    *count += ['<', '&'].map(|it| text.matches(it).take(MOST_SIGNS + 1).count()).iter().sum::<usize>();
    if *count > MOST_SIGNS {
        let message = "has more XML tags and entities than the limit of 4,000,000";
        return Err(out.error("limit", message, "export fewer questions at a time"));
    }
    Ok(())
}

pub(crate) fn is_qti(text: &str) -> bool {
    holds(text).is_some()
}

/// Reads one file on its own.
pub(crate) fn read(text: &str, out: &mut Collector) -> Result<(), Diagnostic> {
    let Some(holds) = holds(text).filter(|it| *it != Holds::Test) else {
        let hint = "open the whole .zip that this file came in";
        return Err(out.error("unknown-format", "is a QTI test, whose questions are in other files", hint));
    };
    count_signs(text, &mut 0, out)?;
    Reader::default().read(vec![File { name: String::new(), text: text.to_owned(), holds }], out)
}

pub(crate) fn read_package(mut package: Package, out: &mut Collector) -> Result<(), Diagnostic> {
    let (mut files, mut signs) = (Vec::new(), 0);
    for name in package.names(&ENDINGS) {
        if let Some(decoded) = package.text(&name, '<')?
            && let Some(holds) = holds(&decoded.text)
        {
            count_signs(&decoded.text, &mut signs, out)?;
            out.extend_warnings(decoded.warning);
            files.push(File { name, text: decoded.text, holds });
        }
    }
    if files.iter().all(|it| it.holds == Holds::Test) {
        let hint = "export the quiz as QTI; or unpack the archive, and open the file that has the questions";
        return Err(out.error("unknown-format", "is an archive with no QTI questions in it", hint));
    }
    // A Canvas course has each quiz twice: whole, and with only the kinds that other platforms know.
    let whole = files.iter().filter(|it| it.text.contains("<item")).filter_map(|it| {
        let (folder, quiz) = it.name.strip_suffix(".xml.qti")?.split_once("non_cc_assessments/")?;
        Some(format!("{folder}{quiz}/assessment_qti.xml"))
    });
    let repeated: BTreeSet<String> = whole.collect();
    files.retain(|it| !repeated.contains(&it.name));
    Reader { package, ..Reader::default() }.read(files, out)
}

#[derive(Default)]
struct Reader<'a> {
    package: Package<'a>,
    /// The position and the topic that a test gives the item in each file.
    listed: HashMap<String, (usize, Option<String>)>,
    /// The ids of the banks that are there, and of those that quizzes draw on.
    banks: BTreeSet<String>,
    drawn_on: BTreeSet<String>,
}

impl Reader<'_> {
    fn read(mut self, files: Vec<File>, out: &mut Collector) -> Result<(), Diagnostic> {
        let (tests, mut files): (Vec<_>, Vec<_>) = files.into_iter().partition(|it| it.holds == Holds::Test);
        tests.iter().try_for_each(|it| self.file(it, out))?;
        files.sort_by_cached_key(|it| (it.holds, self.listed.get(&it.name).map_or(usize::MAX, |it| it.0)));
        files.into_iter().try_for_each(|it| self.file(&it, out))?;
        out.place.clear();
        if !self.drawn_on.is_subset(&self.banks) {
            let message = "a quiz draws questions from a question bank that is not in the file";
            out.warn("missing-bank", message, "export the whole course, which holds its banks too");
        }
        Ok(())
    }

    fn file(&mut self, file: &File, out: &mut Collector) -> Result<(), Diagnostic> {
        let short_name = file.name.rsplit('/').next().filter(|it| !it.is_empty());
        out.place = short_name.map(|it| format!("entry {}: ", quoted(it))).unwrap_or_default();
        let xml = tree::mended(&file.text, tree::root(&file.text).map_or(0, |it| it.0));
        let document = tree::parse(out.path, &file.text, &xml).map_err(|mut error| {
            error.message.insert_str(0, &out.place);
            error
        })?;
        let root = document.root();
        if nodes::depth(root) > MOST_DEPTH {
            let message =
                format!("cannot be read as XML: it is nested deeper than the limit of {MOST_DEPTH}");
            return Err(out.error("bad-xml", &message, "mend it, or export it again"));
        }
        self.package.enter(&file.name);
        self.banks.extend(all(root, "objectbank").map(|it| attribute(it, "ident").to_owned()));
        self.drawn_on.extend(all(root, "sourcebank_ref").map(|it| value(it).to_owned()));
        let (mut line, mut last, mut topics) = (1, 0..0, Topics::of(root));
        for node in root.descendants().filter(Node::is_element) {
            if is(node, "assessmentitemref") {
                let name = joined(package::folder(&file.name), &picture::locate(attribute(node, "href")).0);
                let listing = (self.listed.len(), topics.around(node));
                self.listed.entry(name).or_insert(listing);
            } else if (is(node, "item") || is(node, "assessmentitem")) && !last.contains(&node.range().start)
            {
                line += xml[last.start..node.range().start].matches('\n').count();
                last = node.range();
                let read = if is(node, "item") { v1::item } else { v2::item };
                let (mut draft, task) = read(node, &mut self.package);
                draft.item.category = match self.listed.get(&file.name) {
                    _ if draft.exported => node.parent().and_then(title),
                    Some((_, topic)) => topic.clone(),
                    None => topics.around(node),
                };
                (draft.item.line, draft.item.source) = (line, nodes::source(node, line));
                out.add(draft, task)?;
            }
        }
        Ok(())
    }
}

/// The topics in a file: its sections' titles if it has several, or else the quiz's or the bank's.
struct Topics {
    has_sections: bool,
    /// The topic within each element that has been asked about, by where it starts.
    known: HashMap<usize, Option<String>>,
}

impl Topics {
    fn of(root: Node) -> Self {
        Self {
            has_sections: root.descendants().filter_map(section_title).nth(1).is_some(),
            known: HashMap::new(),
        }
    }

    fn around(&mut self, node: Node) -> Option<String> {
        let parent = node.parent_element()?;
        if let Some(topic) = self.known.get(&parent.range().start) {
            return topic.clone();
        }
        let own = match nodes::name(parent).as_str() {
            "assessment" | "assessmenttest" => title(parent),
            "objectbank" => {
                let name = v1::metadata(parent, "bank_title").filter(|it| *it != "Unfiled Questions");
                name.map(shortened)
            }
            _ => section_title(parent).filter(|_| self.has_sections),
        };
        let topic = own.or_else(|| self.around(parent));
        self.known.insert(parent.range().start, topic.clone());
        topic
    }
}

/// A section from which a few questions are drawn is a pool of variants, and no topic.
fn section_title(node: Node) -> Option<String> {
    let draws = |it: Node| is(it, "selection_ordering") && all(it, "selection_number").next().is_some();
    let is_topic = (is(node, "section") || is(node, "assessmentsection")) && !node.children().any(draws);
    is_topic.then(|| title(node))?
}

fn title(node: Node) -> Option<String> {
    Some(attribute(node, "title")).filter(|it| !it.is_empty()).map(shortened)
}

/// Each question gets a copy of its topic, so its length is bounded.
fn shortened(title: &str) -> String {
    title.chars().take(pokelenny_pack::limits::CHOICE_CHARS).collect()
}

//! Questions as a QTI 1.2 package in Canvas's manner: one quiz, with a section for each run of a topic.

mod files;
mod item;
mod xml;

use pokelenny_files::archive;

use crate::item::Item;
use crate::loss::Loss;
use crate::tree::is_allowed;
use files::Files;
use xml::{element, quoted};

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

/// `items` as a quiz called `title`.
pub(crate) fn write(items: &[Item], title: &str, mut warn: impl FnMut(&Item, Loss)) -> Vec<u8> {
    // A platform takes a quiz with a known id for a new version of it, so other questions need another id.
    let names: String =
        items.iter().flat_map(|it| [it.id.as_deref().unwrap_or_default(), &it.prompt]).collect();
    let id = format!("pokelenny{:08x}", crc32fast::hash(names.as_bytes()));
    let (mut files, mut sections, mut count) = (Files::default(), String::new(), 0);
    for (run, index) in items.chunk_by(|a, b| a.category == b.category).zip(1..) {
        let mut written = String::from("\n");
        for question in run {
            count += 1;
            let (xml, losses) = item::write(question, &format!("{id}_{count}"), &mut files);
            written += &xml;
            losses.into_iter().for_each(|it| warn(question, it));
        }
        let topic = run[0].category.as_deref().map(|it| format!(" title={}", quoted(it))).unwrap_or_default();
        sections += &element(&format!("section ident=\"{id}_s{index}\"{topic}"), &written);
    }
    let title = quoted(if title.is_empty() { "Questions" } else { title });
    let mut quiz = DECLARATION.to_owned()
        + &element(
            "questestinterop xmlns=\"http://www.imsglobal.org/xsd/ims_qtiasiv1p2\"",
            &element(&format!("assessment ident=\"{id}\" title={title}"), &sections),
        );
    quiz.retain(is_allowed);
    let name = format!("{id}/{id}.xml");
    let manifest = manifest(&id, &name, &files);
    let texts = [("imsmanifest.xml", manifest.as_bytes()), (name.as_str(), quiz.as_bytes())];
    archive::write(texts.into_iter().chain(files.entries()))
}

fn manifest(id: &str, quiz: &str, files: &Files) -> String {
    let resource = |id: &str, kind: &str, name: &str| {
        let link = quoted(name);
        element(
            &format!("resource identifier=\"{id}\" type=\"{kind}\" href={link}"),
            &format!("<file href={link}/>"),
        )
    };
    let pictures =
        files.entries().zip(1..).map(|(it, index)| resource(&format!("{id}_f{index}"), "webcontent", it.0));
    let resources = resource(id, "imsqti_xmlv1p2", quiz) + &pictures.collect::<String>();
    let metadata = element("metadata", "<schema>IMS Content</schema><schemaversion>1.1.3</schemaversion>");
    DECLARATION.to_owned()
        + &element(
            &format!(
                "manifest identifier=\"{id}_m\" xmlns=\"http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1\""
            ),
            &format!("{metadata}<organizations/>\n{}", element("resources", &resources)),
        )
}

//! A page as a SCORM package: one organisation, of one item, which is the page.

use html_escape::encode_text;
use pokelenny_files::archive;
use pokelenny_files::wording::excerpt;
use pokelenny_pack::{Pack, limits};

use super::outlet::Edition;

const PAGE: &str = "index.html";

pub(super) fn archive(pack: &Pack, page: &str, edition: Edition) -> Vec<u8> {
    archive::write([("imsmanifest.xml", manifest(pack, edition).as_bytes()), (PAGE, page.as_bytes())])
}

/// Its identifiers come from the project's, so a platform takes a corrected package for the same course.
fn manifest(pack: &Pack, edition: Edition) -> String {
    let (packaging, extensions, version, scorm_type) = match edition {
        Edition::Scorm12 => (
            "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
            "http://www.adlnet.org/xsd/adlcp_rootv1p2",
            "1.2",
            "scormtype",
        ),
        Edition::Scorm2004 => (
            "http://www.imsglobal.org/xsd/imscp_v1p1",
            "http://www.adlnet.org/xsd/adlcp_v1p3",
            "2004 4th Edition",
            "scormType",
        ),
    };
    let title = excerpt(&pack.title, limits::NAME_CHARS).replace(['\u{fffe}', '\u{ffff}'], "");
    let (id, title) = (&pack.id, encode_text(&title));
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="pokelenny-{id}" version="1" xmlns="{packaging}" xmlns:adlcp="{extensions}">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>{version}</schemaversion>
  </metadata>
  <organizations default="organization-{id}">
    <organization identifier="organization-{id}">
      <title>{title}</title>
      <item identifier="item-{id}" identifierref="resource-{id}">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="resource-{id}" type="webcontent" adlcp:{scorm_type}="sco" href="{PAGE}">
      <file href="{PAGE}"/>
    </resource>
  </resources>
</manifest>
"#
    )
}

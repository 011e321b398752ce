use pokelenny_files::store::Memory;
use serde_json::{Value, json};

use super::*;

const EMPTY_WASM: &[u8] = b"\0asm\x01\0\0\0";

fn runtime() -> Runtime {
    Runtime::new(EMPTY_WASM, "</head><body>".into(), "Copyright <someone>".into()).unwrap()
}

fn read(bytes: &[u8]) -> Result<Runtime, Diagnostic> {
    let (store, path) = (Memory::default(), Path::new(Runtime::FILE_NAME));
    store.write(path, bytes).unwrap();
    Runtime::read_from(&store, path)
}

fn with(key: &str, value: Value) -> Vec<u8> {
    let mut file = serde_json::to_value(runtime()).unwrap();
    file[key] = value;
    file.to_string().into_bytes()
}

#[test]
fn a_runtime_reads_back() {
    assert_eq!(read(&runtime().to_bytes().unwrap()), Ok(runtime()));
}

#[test]
fn a_file_of_format_1_opens() {
    let runtime = Runtime::parse(include_bytes!("../../tests/fixtures/web/format-1.runtime")).unwrap();
    assert_eq!((runtime.version.as_str(), runtime.markup.as_str()), ("0.1.0", "</head><body>"));
}

#[test]
fn a_missing_runtime_says_how_to_get_it() {
    let error = Runtime::read(Path::new("nowhere/pokelenny-web.runtime")).unwrap_err();
    assert_eq!(error.code, "missing-runtime");
    assert!(error.hint.contains("cargo web-runtime") && error.hint.contains("release archive"));
}

#[test]
fn other_versions_and_damage_are_refused() {
    let whole = runtime().to_bytes().unwrap();
    let mut gzip = BASE64_STANDARD.decode(runtime().wasm).unwrap();
    let checksum = gzip.len() - 8;
    gzip[checksum] ^= 1;
    let cases = [
        (with("version", json!("0.0.9")), "is version 0.0.9"),
        (with("pack_format", json!(99)), "pack format 99"),
        (br#"{"format": 2}"#.to_vec(), "newer"),
        (with("wasm", json!(BASE64_STANDARD.encode(gzip))), "damaged"),
        (with("wasm", json!("</script>")), "damaged"),
        (whole[..whole.len() / 2].to_vec(), "damaged"),
        (EMPTY_WASM.to_vec(), "not a web runtime"),
    ];
    for (bytes, expected) in cases {
        let error = read(&bytes).unwrap_err();
        assert!(error.message.contains(expected), "{error}");
    }
}

#[test]
fn a_projects_text_stays_text() {
    let (mut pack, mut runtime) = (Pack::default(), runtime());
    (pack.title, pack.subtitle) = ("</title><b>Q&A {pack}".into(), "\"><b>".into());
    pack.language.messages.insert("page-copy".into(), "</script>\"".into());
    runtime.markup += "<p title=\"{{page-copy}}\">{{page-close}}</p>";
    let page = markup(&pack, b"</script>", &runtime, Outlet::File);
    assert!(page.contains(r#"<p title="&lt;/script&gt;&quot;">Close</p>"#));
    assert!(page.contains("<title>&lt;/title&gt;&lt;b&gt;Q&amp;A {pack}</title>"));
    assert!(page.contains(r#"content="&quot;&gt;&lt;b&gt;">"#));
    assert!(page.contains("Copyright &lt;someone&gt;"));
    assert_eq!(page.matches("</script>").count(), 3);
}

#[test]
fn a_page_has_its_own_language_and_direction() {
    let mut pack = Pack::default();
    pack.language = pokelenny_words::translate("ar", &[]).language;
    let html = markup(&pack, b"", &runtime(), Outlet::File);
    assert!(html.contains(r#"<html lang="ar" dir="rtl">"#) && html.contains("جارٍ التحميل"));
    assert!(!html.contains("Loading"));
}

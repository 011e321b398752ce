//! `docs/checks.md` lists every diagnostic code in the source, and no other.

use std::collections::BTreeSet;
use std::path::Path;

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, Token};
use walkdir::WalkDir;

/// How other formats' names begin, which stand where a code could and are none.
const OTHERS: [&str; 5] = ["font-style", "font-weight", "mso-", "text-", "yyyy-"];

/// Gathers what could be a code: a hyphenated name that a message follows, or any that a diagnostic is made with.
#[derive(Default)]
struct Codes(BTreeSet<String>);

impl Codes {
    fn take(&mut self, callee: Option<&syn::Ident>, arguments: &Punctuated<Expr, Token![,]>) {
        let makes_one = callee.is_some_and(|it| it == "error" || it == "warning");
        for (index, argument) in arguments.iter().enumerate().take(arguments.len().saturating_sub(1)) {
            let Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) = argument else { continue };
            let text = text.value();
            let is_word = |it: &str| !it.is_empty() && it.bytes().all(|it| it.is_ascii_lowercase());
            let is_its_code = makes_one && index == 0 && matches!(arguments.len(), 2 | 4);
            if text.split('-').all(is_word) && (text.contains('-') || is_its_code) {
                self.0.insert(text);
            }
        }
    }
}

impl Visit<'_> for Codes {
    fn visit_expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Call(it) => {
                let name = if let Expr::Path(it) = &*it.func { it.path.segments.last() } else { None };
                self.take(name.map(|it| &it.ident), &it.args);
            }
            Expr::MethodCall(it) => self.take(Some(&it.method), &it.args),
            Expr::Tuple(it) => self.take(None, &it.elems),
            _ => {}
        }
        visit::visit_expr(self, expr);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        arguments.iter().flatten().for_each(|it| self.visit_expr(it));
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }
}

#[test]
fn the_manual_lists_every_code_and_no_other() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut codes = Codes::default();
    for entry in ["editor", "game", "pipeline"].into_iter().flat_map(|it| WalkDir::new(root.join(it))) {
        let path = entry.unwrap().into_path();
        let has = |name| path.strip_prefix(&root).unwrap().with_extension("").iter().any(|it| it == name);
        if path.extension().is_some_and(|it| it == "rs") && has("src") && !has("tests") && !has("tasks") {
            codes.visit_file(&syn::parse_file(&std::fs::read_to_string(&path).unwrap()).unwrap());
        }
    }
    let made: BTreeSet<_> = codes
        .0
        .iter()
        .map(String::as_str)
        .filter(|it| !OTHERS.iter().any(|other| it.starts_with(other)))
        .collect();
    let page = std::fs::read_to_string(root.join("docs/checks.md")).unwrap();
    let listed: BTreeSet<_> =
        page.lines().filter_map(|it| Some(it.strip_prefix("| `")?.split_once("` |")?.0)).collect();
    let [unlisted, gone] = [&made - &listed, &listed - &made];
    assert!(
        unlisted.is_empty() && gone.is_empty(),
        "docs/checks.md lacks {unlisted:?}, and should drop {gone:?}"
    );
}

//! From Fluent files to templates. The build script uses it too, for English.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use fluent_syntax::parser::parse_runtime;
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::marks::{CASE, CLOSE, MARKS, OPEN, THEN};

/// The most placeables in a message, with those of what it refers to. It also bounds every recursion.
const PLACEABLES: usize = 100;

/// Something wrong in a file.
pub(crate) struct Fault<'a> {
    /// A slice of the file, which begins at the place.
    pub(crate) at: &'a str,
    pub(crate) message: String,
    pub(crate) hint: String,
}

impl<'a> Fault<'a> {
    pub(crate) fn new(at: &'a str, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { at, message: message.into(), hint: hint.into() }
    }

    fn too_long(at: &'a str) -> Self {
        let message = format!("this message has more than {PLACEABLES} parts in braces, or refers to itself");
        Self::new(at, message, "make it simpler")
    }
}

/// The line of `source` on which `slice` begins, if it is a slice of it.
pub(crate) fn line_of(slice: &str, source: &str) -> Option<usize> {
    let offset = slice.as_ptr().addr().checked_sub(source.as_ptr().addr())?;
    Some(source.get(..offset)?.matches('\n').count() + 1)
}

/// A compiled message.
#[derive(Default)]
pub(crate) struct Template<'a> {
    pub(crate) text: String,
    /// Each use of a variable, as a slice of its file.
    pub(crate) variables: Vec<&'a str>,
    placeables: usize,
}

/// Messages and terms, each under whether it is a term and its name.
#[derive(Default)]
pub(crate) struct Catalog<'a> {
    patterns: BTreeMap<(bool, &'a str), (&'a str, Pattern<&'a str>)>,
}

impl<'a> Catalog<'a> {
    /// Lays `files` over what is there. Returns the ids of their messages, as slices of them.
    pub(crate) fn add(
        &mut self,
        files: impl IntoIterator<Item = &'a str>,
        faults: &mut Vec<Fault<'a>>,
    ) -> Vec<&'a str> {
        let mut added = BTreeSet::new();
        for entry in files.into_iter().flat_map(entries) {
            let (key, pattern) = match parse(entry) {
                Ok(Some(parsed)) => parsed,
                Ok(None) => continue,
                Err(fault) => {
                    faults.push(fault);
                    continue;
                }
            };
            if added.insert(key) {
                self.patterns.insert(key, (key.1, pattern));
            } else {
                faults.push(Fault::new(key.1, format!("\"{}\" is given twice", key.1), "keep one of them"));
            }
        }
        added.into_iter().filter(|(is_term, _)| !is_term).map(|(_, id)| id).collect()
    }

    /// The message `id`, with the terms and messages that it refers to written out.
    pub(crate) fn template(&self, id: &'a str) -> Result<Template<'a>, Fault<'a>> {
        let mut template = Template::default();
        self.refer(false, id, &mut template).map(|()| template)
    }

    /// Where the message `id` was last given.
    #[allow(dead_code, reason = "the build script has no use for it")]
    pub(crate) fn place(&self, id: &'a str) -> &'a str {
        self.patterns.get(&(false, id)).map_or(id, |(place, _)| place)
    }

    fn refer(&self, is_term: bool, name: &'a str, out: &mut Template<'a>) -> Result<(), Fault<'a>> {
        let Some((id, pattern)) = self.patterns.get(&(is_term, name)) else {
            let message = format!("nothing is called \"{}{name}\"", if is_term { "-" } else { "" });
            return Err(Fault::new(
                name,
                message,
                format!("define it, or for a variable write {{ ${name} }}"),
            ));
        };
        self.pattern(id, pattern, out)
    }

    fn pattern(&self, id: &'a str, it: &Pattern<&'a str>, out: &mut Template<'a>) -> Result<(), Fault<'a>> {
        it.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { value } => {
                out.text += &value.replace(MARKS, "");
                Ok(())
            }
            PatternElement::Placeable { expression } => self.placeable(id, expression, out),
        })
    }

    fn placeable(
        &self,
        id: &'a str,
        it: &Expression<&'a str>,
        out: &mut Template<'a>,
    ) -> Result<(), Fault<'a>> {
        use InlineExpression::{MessageReference, TermReference, VariableReference};
        out.placeables += 1;
        if out.placeables > PLACEABLES {
            return Err(Fault::too_long(id));
        }
        match it {
            Expression::Inline(VariableReference { id: name }) => self.choice(id, name.name, &[], out)?,
            Expression::Select { selector: VariableReference { id: name }, variants } => {
                self.choice(id, name.name, variants, out)?;
            }
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                out.text += &unescape_unicode_to_string(value).replace(MARKS, "");
            }
            Expression::Inline(InlineExpression::NumberLiteral { value }) => out.text += value,
            Expression::Inline(InlineExpression::Placeable { expression }) => {
                self.placeable(id, expression, out)?
            }
            Expression::Inline(MessageReference { id, attribute: None }) => {
                self.refer(false, id.name, out)?
            }
            Expression::Inline(TermReference { id, attribute: None, arguments: None }) => {
                self.refer(true, id.name, out)?;
            }
            _ => return Err(unsupported(id)),
        }
        Ok(())
    }

    /// A variable, which chooses among `variants` if there are any.
    fn choice(
        &self,
        id: &'a str,
        name: &'a str,
        variants: &[Variant<&'a str>],
        out: &mut Template<'a>,
    ) -> Result<(), Fault<'a>> {
        out.variables.push(name);
        out.text += &format!("{OPEN}{name}");
        let mut variants: Vec<_> = variants.iter().collect();
        variants.sort_by_key(|it| it.default);
        for variant in variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            out.text += &format!("{CASE}{}{THEN}", if variant.default { "" } else { key });
            self.pattern(id, &variant.value, out)?;
        }
        out.text.push(CLOSE);
        Ok(())
    }
}

fn unsupported(id: &str) -> Fault<'_> {
    let message = format!("\"{id}\" has a function, an attribute or a term with arguments");
    Fault::new(id, message, "use only text, variables, choices by a variable, and plain terms")
}

/// `file` cut before each line that begins a message or a term, so that one's unclosed brace spares the rest.
fn entries(file: &str) -> Vec<&str> {
    let begins_entry = |at: &usize| file[*at..].starts_with(|it: char| it.is_ascii_alphabetic() || it == '-');
    let lines = file.match_indices('\n').map(|(at, _)| at + 1);
    let cuts: Vec<_> = [0].into_iter().chain(lines.filter(begins_entry)).chain([file.len()]).collect();
    cuts.windows(2).map(|it| &file[it[0]..it[1]]).collect()
}

type Parsed<'a> = ((bool, &'a str), Pattern<&'a str>);

/// The message or term in `entry`, unless it is only comments.
fn parse(entry: &str) -> Result<Option<Parsed<'_>>, Fault<'_>> {
    if entry.matches(['{', '(']).count() > PLACEABLES {
        return Err(Fault::too_long(entry));
    }
    let resource = parse_runtime(entry).map_err(|(_, errors)| {
        let at = entry.floor_char_boundary(errors[0].pos.start.min(entry.trim_end().len()));
        let hint = "write `id = text`, indent its further lines, and close each { with a }";
        Fault::new(&entry[at..], format!("this is not Fluent ({})", errors[0]), hint)
    })?;
    let (is_term, id, pattern, attributes) = match resource.body.into_iter().next() {
        Some(Entry::Message(it)) => (false, it.id.name, it.value, it.attributes),
        Some(Entry::Term(it)) => (true, it.id.name, Some(it.value), it.attributes),
        _ => return Ok(None),
    };
    let pattern = pattern.filter(|_| attributes.is_empty()).ok_or_else(|| unsupported(id))?;
    Ok(Some(((is_term, id), pattern)))
}

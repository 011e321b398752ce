//! Presentation MathML as TeX.

use super::tree::{Element, Node};

/// Names that TeX sets upright, with an operator's spacing.
const FUNCTIONS: &[&str] = &[
    "sin", "cos", "tan", "cot", "sec", "csc", "arcsin", "arccos", "arctan", "sinh", "cosh", "tanh", "log",
    "ln", "lg", "exp", "lim", "min", "max", "det", "gcd",
];

/// The TeX of a `math` element; `None` if it holds something that has no TeX here, such as content MathML.
pub(super) fn tex(element: &Element) -> Option<String> {
    if element.name == "semantics" {
        let is_tex =
            |it: &&Element| it.attribute("encoding").is_some_and(|it| it.to_lowercase().ends_with("tex"));
        return element
            .elements()
            .find(is_tex)
            .map(Element::text)
            .or_else(|| tex(element.elements().next()?));
    }
    let parts: Vec<String> = element.children.iter().filter_map(part).collect::<Option<_>>()?;
    let all = parts.concat();
    Some(match (element.name.as_str(), parts.as_slice()) {
        ("mi", _) => identifier(element),
        ("mn", _) => all.replace(',', "{,}"),
        ("mtext" | "ms", _) => format!("\\text{{{}}}", symbols(&element.text(), true)),
        ("mo" | "math" | "mrow" | "mstyle" | "mpadded" | "mtd", _) => stretched(element, &parts),
        ("mspace", _) => "\\;".into(),
        ("none" | "mprescripts" | "annotation" | "maligngroup" | "malignmark", _) => String::new(),
        ("mphantom", _) => format!("\\phantom{{{all}}}"),
        ("mfrac", [over, under]) if element.attribute("linethickness").is_some_and(is_zero) => {
            format!("{{{over}\\atop {under}}}")
        }
        ("mfrac", [over, under]) => format!("\\frac{{{over}}}{{{under}}}"),
        ("msqrt", _) => format!("\\sqrt{{{all}}}"),
        ("mroot", [base, degree]) => format!("\\sqrt[{degree}]{{{base}}}"),
        ("msup", [base, over]) if over == "′" => format!("{}'", group(base)),
        ("msup", [base, over]) => format!("{}^{{{over}}}", group(base)),
        ("msub", [base, under]) => format!("{}_{{{under}}}", group(base)),
        ("msubsup", [base, under, over]) => format!("{}_{{{under}}}^{{{over}}}", group(base)),
        ("mover", [base, over]) => stacked(base, over, true),
        ("munder", [base, under]) => stacked(base, under, false),
        ("munderover", [base, under, over]) if has_limits(base) => format!("{base}_{{{under}}}^{{{over}}}"),
        ("munderover", [base, under, over]) => stacked(&stacked(base, under, false), over, true),
        ("mmultiscripts", [base, scripts @ ..]) => {
            let split = element.elements().skip(1).position(|it| it.name == "mprescripts");
            let (after, before) = scripts.split_at_checked(split.unwrap_or(scripts.len()))?;
            let pairs = |it: &[String]| -> String {
                it.chunks_exact(2).map(|it| format!("{{}}_{{{}}}^{{{}}}", it[0], it[1])).collect()
            };
            format!("{}{base}{}", pairs(before.get(1..).unwrap_or_default()), pairs(after))
        }
        ("mfenced", _) => {
            let sign = |name, usual| symbols(element.attribute(name).unwrap_or(usual), false);
            let separator: String = element.attribute("separators").unwrap_or(",").chars().take(1).collect();
            fenced(&sign("open", "("), &parts.join(&symbols(&separator, false)), &sign("close", ")"))
        }
        ("menclose", _) => match element.attribute("notation")? {
            "box" | "roundedbox" => format!("\\boxed{{{all}}}"),
            "top" => format!("\\overline{{{all}}}"),
            "bottom" => format!("\\underline{{{all}}}"),
            "radical" => format!("\\sqrt{{{all}}}"),
            "updiagonalstrike" | "downdiagonalstrike" => format!("\\cancel{{{all}}}"),
            _ => return None,
        },
        ("mtable", _) => format!("\\begin{{matrix}}{}\\end{{matrix}}", parts.join("\\\\")),
        ("mtr", _) => parts.join("&"),
        _ => return None,
    })
}

/// The TeX of a child, or nothing for the space between elements.
fn part(node: &Node) -> Option<Option<String>> {
    match node {
        Node::Element(element) => Some(tex(element)),
        Node::Text(text) => (!text.trim_ascii().is_empty()).then(|| Some(word(text.trim_ascii()))),
    }
}

fn is_zero(length: &str) -> bool {
    length.trim_end_matches(char::is_alphabetic).parse() == Ok(0.0)
}

fn word(text: &str) -> String {
    if FUNCTIONS.contains(&text) { format!("\\{text} ") } else { symbols(text, false) }
}

fn identifier(element: &Element) -> String {
    let text = element.text();
    let text = text.trim();
    let font = match element.attribute("mathvariant") {
        _ if FUNCTIONS.contains(&text) => return word(text),
        Some("bold" | "bold-italic") => "mathbf",
        Some("double-struck") => "mathbb",
        Some("script") => "mathcal",
        Some("fraktur") => "mathfrak",
        Some("normal") => "mathrm",
        None if text.chars().nth(1).is_some() => "mathrm",
        _ => return word(text),
    };
    format!("\\{font}{{{}}}", word(text))
}

/// `text` with TeX's own signs made ordinary. The typesetter knows Greek letters and operators as they are.
fn symbols(text: &str, in_text: bool) -> String {
    let symbol = |char| match char {
        '{' | '}' | '%' | '#' | '&' | '$' | '_' => format!("\\{char}"),
        '\\' if in_text => "\\textbackslash ".into(),
        '^' if in_text => "\\textasciicircum ".into(),
        '~' if in_text => "\\textasciitilde ".into(),
        '\\' => "\\backslash ".into(),
        '^' => "\\wedge ".into(),
        '~' => "\\sim ".into(),
        '−' => "-".into(),
        '\u{a0}' => "~".into(),
        // The invisible signs for applying a function, multiplying and listing.
        '\u{2061}'..='\u{2064}' => String::new(),
        _ => char.into(),
    };
    text.chars().map(symbol).collect()
}

/// `base` as one thing that a script can follow.
fn group(base: &str) -> String {
    let is_one = base.chars().count() == 1 || base.chars().all(|it| it.is_ascii_digit()) || has_limits(base);
    if is_one && !base.is_empty() { base.to_owned() } else { format!("{{{base}}}") }
}

fn has_limits(base: &str) -> bool {
    ["∑", "∏", "∫", "⋃", "⋂", "\\lim ", "\\min ", "\\max "].contains(&base)
}

fn stacked(base: &str, script: &str, is_over: bool) -> String {
    let accent = match (script, is_over) {
        (_, true) if has_limits(base) => return format!("{base}^{{{script}}}"),
        (_, false) if has_limits(base) => return format!("{base}_{{{script}}}"),
        ("¯" | "‾" | "―" | "-" | "\\_", true) => "overline",
        ("¯" | "‾" | "―" | "-" | "\\_", false) => "underline",
        ("→" | "⇀" | "\u{20d7}", true) => "overrightarrow",
        ("\\wedge " | "ˆ", true) => "widehat",
        ("\\sim " | "˜", true) => "widetilde",
        ("˙" | ".", true) => "dot",
        ("¨", true) => "ddot",
        ("⏞", true) => "overbrace",
        ("⏟", false) => "underbrace",
        (_, true) => return format!("\\overset{{{script}}}{{{base}}}"),
        (_, false) => return format!("\\underset{{{script}}}{{{base}}}"),
    };
    format!("\\{accent}{{{base}}}")
}

/// A row. Brackets at its ends grow with a matrix or a fraction between them, as they do in MathML.
fn stretched(row: &Element, parts: &[String]) -> String {
    let is_tall = row.elements().nth(1).is_some_and(|it| ["mtable", "mfrac"].contains(&it.name.as_str()));
    let is = |part: &str, signs: [&str; 4]| is_tall && signs.contains(&part);
    match parts {
        [open, inside, close] if is(open, ["(", "[", "\\{", "|"]) && is(close, [")", "]", "\\}", "|"]) => {
            fenced(open, inside, close)
        }
        [open, inside] if is_tall && open == "\\{" => fenced(open, inside, ""),
        _ => parts.concat(),
    }
}

fn fenced(open: &str, inside: &str, close: &str) -> String {
    let [open, close] = [open, close].map(|it| if it.is_empty() { "." } else { it });
    format!("\\left{open}{inside}\\right{close}")
}

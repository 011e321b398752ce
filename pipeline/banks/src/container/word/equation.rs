//! Word's equations, by way of the MathML that means the same.

use std::collections::HashMap;

use html_escape::encode_safe;
use pokelenny_files::diagnostic::Diagnostic;

use crate::container::xml::Tokens;
use crate::document::Object;
use crate::html;

/// The formula in the equation that has just opened.
pub(super) fn read(tokens: &mut Tokens) -> Result<Option<Object>, Diagnostic> {
    Ok(html::object(&format!("<math>{}</math>", mathml("oMath", tokens)?)))
}

/// The open element, which has this `name`.
fn mathml(name: &str, tokens: &mut Tokens) -> Result<String, Diagnostic> {
    let (depth, mut parts, mut settings) = (tokens.depth(), Vec::new(), HashMap::new());
    while let Some(child) = tokens.next_child(depth)? {
        match child.name() {
            "t" => parts.push(("t".to_owned(), encode_safe(&tokens.text()?).into_owned())),
            "del" | "moveFrom" => {}
            name if name.ends_with("Pr") => {
                while let Some(setting) = tokens.next_within(depth + 1)? {
                    let value = encode_safe(&setting.attribute("val").unwrap_or_default()).into_owned();
                    settings.insert(setting.name().to_owned(), value);
                }
            }
            name => parts.push((name.to_owned(), mathml(name, tokens)?)),
        }
    }
    let setting = |name, usual| settings.get(name).map_or(usual, String::as_str);
    let part = |name: &str| {
        parts.iter().find(|it| it.0 == name).map(|it| it.1.as_str()).filter(|it| *it != "<mrow></mrow>")
    };
    let of = |names: &[&str]| names.iter().map(|it| part(it).unwrap_or("<mrow></mrow>")).collect::<String>();
    let all = || parts.iter().map(|it| it.1.as_str()).collect::<String>();
    let each = |name| parts.iter().map(|it| tag(name, &it.1)).collect::<String>();
    Ok(match name {
        "r" => run(&all(), settings.contains_key("nor"), setting("sty", "") == "p"),
        "f" if setting("type", "") == "noBar" => {
            format!("<mfrac linethickness='0'>{}</mfrac>", of(&["num", "den"]))
        }
        "f" => tag("mfrac", &of(&["num", "den"])),
        "sSup" => tag("msup", &of(&["e", "sup"])),
        "sSub" => tag("msub", &of(&["e", "sub"])),
        "sSubSup" => tag("msubsup", &of(&["e", "sub", "sup"])),
        "sPre" => tag("mmultiscripts", &format!("{}<mprescripts/>{}", of(&["e"]), of(&["sub", "sup"]))),
        "rad" if part("deg").is_none() => tag("msqrt", &of(&["e"])),
        "rad" => tag("mroot", &of(&["e", "deg"])),
        "d" => {
            let (open, close, between) =
                (setting("begChr", "("), setting("endChr", ")"), setting("sepChr", "|"));
            format!("<mfenced open=\"{open}\" close=\"{close}\" separators=\"{between}\">{}</mfenced>", all())
        }
        "nary" => {
            let sign = tag("mo", setting("chr", "∫"));
            let has_limits = part("sub").or(part("sup")).is_some();
            let sign = if has_limits { tag("msubsup", &(sign + &of(&["sub", "sup"]))) } else { sign };
            tag("mrow", &(sign + &of(&["e"])))
        }
        "limLow" => tag("munder", &of(&["e", "lim"])),
        "limUpp" => tag("mover", &of(&["e", "lim"])),
        "acc" => tag("mover", &(of(&["e"]) + &tag("mo", accent(setting("chr", "\u{302}"))))),
        "bar" | "groupChr" => {
            let sign = if name == "bar" { "¯" } else { setting("chr", "⏟") };
            tag(
                if setting("pos", "") == "top" { "mover" } else { "munder" },
                &(of(&["e"]) + &tag("mo", sign)),
            )
        }
        "borderBox" => format!("<menclose notation='box'>{}</menclose>", all()),
        "m" => tag("mtable", &all()),
        "mr" => tag("mtr", &each("mtd")),
        // In a list of equations, `&` only aligns them.
        "eqArr" => tag("mtable", &each("mtr").replace("&amp;", "")),
        _ => tag("mrow", &all()),
    })
}

fn tag(name: &str, inside: &str) -> String {
    format!("<{name}>{inside}</{name}>")
}

fn run(text: &str, is_text: bool, is_upright: bool) -> String {
    let is_word = text.chars().all(char::is_alphabetic);
    match text {
        _ if is_text => tag("mtext", text),
        _ if is_upright && is_word => format!("<mi mathvariant='normal'>{text}</mi>"),
        _ if text.chars().all(|it| it.is_ascii_digit() || it == ',') && !text.ends_with(',') => {
            tag("mn", text)
        }
        _ => tag("mo", text),
    }
}

/// Word's accents are combining characters.
fn accent(sign: &str) -> &str {
    match sign {
        "\u{302}" => "ˆ",
        "\u{303}" => "˜",
        "\u{304}" | "\u{305}" => "¯",
        "\u{307}" => "˙",
        "\u{308}" => "¨",
        "\u{20d1}" => "→",
        _ => sign,
    }
}

//! An answer that is written out in a cell: words to type, a number, or a gap's list.
//!
//! `grey | gray` are both accepted, `9.8 ± 0.1 m/s²` is a number, and in `*boils | melts` the star marks the right
//! choice. A remark in braces at the end says what the text cannot, as in `NaCl {case}`.

use pokelenny_pack::{Gap, Inline, Kind, Number, RichText, Shuffle, Single, Typed};

use crate::parts;
use crate::reason::Reason;

/// Units by which a number is told from words such as "3 Idiots", where no type says which it is.
const UNITS: &str = "m cm mm km nm µm g kg mg t s ms min h l L ml mL mol N kN J kJ W kW kWh V A Ω Hz kHz Pa kPa K \
    °C °F cal kcal in ft yd mi lb oz mph € £ $";

/// An answer, and what its remark says.
pub(crate) struct Answer {
    text: RichText,
    kind: Option<Kind>,
    case_counts: bool,
    wildcards: bool,
    shuffle: Shuffle,
    /// Whether an export wrote it, with its own signs escaped.
    is_escaped: bool,
}

impl Answer {
    pub(crate) fn new(text: &RichText, kind: Option<Kind>, is_escaped: bool) -> Self {
        let plain = || Self {
            text: text.clone(),
            kind,
            case_counts: false,
            wildcards: false,
            shuffle: Shuffle::All,
            is_escaped,
        };
        let remarked = || {
            let (text, remark) = text.markup().strip_suffix('}')?.rsplit_once(" {")?;
            let mut answer = Self { text: RichText::from_markup(text), ..plain() };
            for word in remark.split(',').map(|it| it.trim().to_lowercase()) {
                match word.as_str() {
                    "number" => answer.kind = Some(Kind::Number),
                    "typed" => answer.kind = Some(Kind::Typed),
                    "case" => (answer.kind, answer.case_counts) = (Some(Kind::Typed), true),
                    "wildcards" => (answer.kind, answer.wildcards) = (Some(Kind::Typed), true),
                    "keep_last" => answer.shuffle = Shuffle::KeepLast,
                    "never" => answer.shuffle = Shuffle::Never,
                    _ => return None,
                }
            }
            Some(answer)
        };
        remarked().unwrap_or_else(plain)
    }

    /// What it asks for in a gap.
    pub(crate) fn gap(&self) -> Result<Gap, Reason> {
        let parts = parts::split(&self.text, "|");
        let is_starred = |it: &RichText| it.plain().starts_with('*') && it.markup() != "*";
        let mut starred = (0..parts.len()).filter(|&it| is_starred(&parts[it]));
        match (starred.next().filter(|_| parts.len() > 1 && self.kind.is_none()), starred.next()) {
            (Some(key), None) => {
                let choice = |(index, it)| self.unescaped(&parts::after(it, usize::from(index == key)));
                let mut list = Single::new(parts.iter().enumerate().map(choice).collect(), key);
                list.shuffle = self.shuffle;
                Ok(Gap::Single(list))
            }
            (Some(_), Some(_)) => {
                Err(Reason::Malformed("a gap has several right choices", "leave one star in each"))
            }
            (None, _) => self.number().map_or_else(|| self.typed().map(Gap::Typed), |it| Ok(Gap::Number(it))),
        }
    }

    /// The number that it is said to be, or plainly is.
    pub(crate) fn number(&self) -> Option<Number> {
        let text = self.text.plain();
        let text = text.strip_prefix("\\(").and_then(|it| it.strip_suffix("\\)")).unwrap_or(&text);
        let mut number = match self.kind {
            Some(Kind::Number) => quantity(text).unwrap_or_else(|| Number::new(text)),
            Some(_) => return None,
            None => quantity(text).filter(|it| !it.tolerance.is_empty() || is_plainly_number(it, text))?,
        };
        number.unit = self.unescaped(&RichText::literal(&number.unit)).plain();
        Some(number)
    }

    /// The words that it accepts. With nothing on one side of it, a bar is part of the answer.
    pub(crate) fn typed(&self) -> Result<Typed, Reason> {
        let parts = parts::split(&self.text, "|");
        let parts = if parts.iter().any(RichText::is_blank) { vec![self.text.clone()] } else { parts };
        let mut typed = typed(parts.iter().map(|it| self.unescaped(it)))?;
        (typed.case_counts, typed.wildcards) = (self.case_counts, self.wildcards);
        Ok(typed)
    }

    fn unescaped(&self, text: &RichText) -> RichText {
        if self.is_escaped { parts::unescaped(text) } else { text.clone() }
    }
}

/// The task that accepts each of `answers`.
pub(crate) fn typed(answers: impl IntoIterator<Item = RichText>) -> Result<Typed, Reason> {
    let answers: Vec<_> = answers.into_iter().filter(|it| !it.is_blank()).collect();
    if answers.iter().flat_map(RichText::inlines).any(|it| !matches!(it, Inline::Text { .. })) {
        let hint = "write it as a player would type it, or give choices";
        return Err(Reason::Malformed("its answer is a formula or a picture, which cannot be typed", hint));
    }
    Ok(Typed::new(answers.iter().map(RichText::plain)))
}

/// Whether `typed` is a model answer in sentences, which nobody would type word for word.
pub(crate) fn is_prose(typed: &Typed) -> bool {
    !typed.accepted.is_empty()
        && typed.accepted.iter().all(|it| it.split_whitespace().count() > 8 || it.len() > 80)
}

/// The number in `3.5`, `9.8 ± 0.1 m/s²`, `$5` or `1..5`.
fn quantity(text: &str) -> Option<Number> {
    if let Some(rest) = text.strip_prefix(['$', '€', '£']) {
        let mut number = Number::new(Some(rest.trim()).filter(|it| Number::standard(it).is_some())?);
        number.unit = text[..text.len() - rest.len()].to_owned();
        return Some(number);
    }
    let halves = |signs: &[&str]| signs.iter().find_map(|it| text.split_once(it));
    let (mut number, unit) = if let Some((value, rest)) = halves(&["±", "+/-", "+-"]) {
        let ((value, own), (margin, unit)) = (leading(value)?, leading(rest)?);
        let mut number = Number::new(value);
        let (margin, unit) = match unit.strip_prefix('%').filter(|_| own != "%") {
            Some(unit) => (share(value, margin)?, unit.trim()),
            None => (margin.to_owned(), unit),
        };
        number.tolerance = margin;
        (number, if unit.is_empty() { own } else { unit })
    } else if let Some((low, (high, unit))) = halves(&[".."]).and_then(|it| Some((it.0, leading(it.1)?))) {
        (Number::between(low, high)?, unit)
    } else {
        leading(text).map(|(value, unit)| (Number::new(value), unit))?
    };
    unit.clone_into(&mut number.unit);
    Some(number)
}

/// The longest number with which `text` begins, and the unit after it.
fn leading(text: &str) -> Option<(&str, &str)> {
    let text = text.trim();
    let mut ends =
        text.char_indices().take(100).filter(|it| it.1.is_numeric()).map(|it| it.0 + it.1.len_utf8());
    let end = ends.by_ref().filter(|&end| Number::standard(&text[..end]).is_some()).last()?;
    let unit = text[end..].trim();
    // What is left of `1,000` or `3 or 4` is no unit.
    let is_unit = !unit.starts_with(|it: char| it.is_numeric() || ",.:;|-+".contains(it))
        && !unit.split(' ').any(|it| it.parse::<f64>().is_ok());
    is_unit.then(|| (&text[..end], unit))
}

/// `percent` of `value`, as a tolerance.
fn share(value: &str, percent: &str) -> Option<String> {
    let [value, percent] = [value, percent].map(|it| Number::standard(it)?.parse::<f64>().ok());
    Number::standard(&format!("{:.11e}", (value? * percent? / 100.0).abs()))
}

/// `007` is a code and `3/4` may be asked for in its lowest terms, so both are words.
fn is_plainly_number(number: &Number, text: &str) -> bool {
    let digits = number.value.trim_start_matches(['-', '−']).as_bytes();
    let is_code = matches!(digits, [b'0', b'0'..=b'9', ..]) || text.starts_with('+');
    let is_known = |it: &str| UNITS.split(' ').any(|unit| unit == it.trim_end_matches(['²', '³', '2', '3']));
    let is_measure =
        number.unit.split(['/', '·']).all(is_known) && (text.contains(' ') || number.unit.len() > 1);
    !is_code
        && !number.value.contains('/')
        && (["", "%", "°", "$"].contains(&number.unit.as_str()) || is_measure)
}

/// How `gap` is written, so that [`Answer::gap`] gives it back.
pub(crate) fn written(gap: &Gap) -> RichText {
    let bare = match gap {
        Gap::Single(list) => {
            let choice = |(index, it)| {
                let sign =
                    [if index > 0 { " | " } else { "" }, if list.key == Some(index) { "*" } else { "" }];
                [RichText::literal(&sign.concat()), parts::escaped(it, &["|", "*", "{"])]
            };
            let pieces: Vec<_> = list.choices.iter().enumerate().flat_map(choice).collect();
            parts::joined(&pieces).markup().to_owned()
                + match list.shuffle {
                    Shuffle::All => "",
                    Shuffle::KeepLast => " {keep_last}",
                    Shuffle::Never => " {never}",
                }
        }
        Gap::Typed(typed) => written_words(typed).markup().to_owned(),
        Gap::Number(number) => written_number(number).markup().to_owned(),
        _ => String::new(),
    };
    let is_misread = Answer::new(&RichText::from_markup(&*bare), None, true).gap().ok().as_ref() != Some(gap);
    RichText::from_markup(match gap {
        Gap::Typed(it) if is_misread && !it.case_counts && !it.wildcards => bare + " {typed}",
        Gap::Number(_) if is_misread => bare + " {number}",
        _ => bare,
    })
}

pub(crate) fn written_words(typed: &Typed) -> RichText {
    let escaped = |it: &String| parts::escaped(&RichText::literal(it), &["|", "{"]).plain();
    let remark = match (typed.case_counts, typed.wildcards) {
        (false, false) => "",
        (true, false) => " {case}",
        (false, true) => " {wildcards}",
        (true, true) => " {case, wildcards}",
    };
    RichText::literal(&(typed.accepted.iter().map(escaped).collect::<Vec<_>>().join(" | ") + remark))
}

pub(crate) fn written_number(number: &Number) -> RichText {
    let margin =
        if number.tolerance.is_empty() { String::new() } else { format!(" ± {}", number.tolerance) };
    let with = |unit: &str| RichText::literal(format!("{}{margin} {unit}", number.value).trim());
    let plain = with(&number.unit);
    match Answer::new(&plain, Some(Kind::Number), true).number() {
        Some(it) if it == *number => plain,
        _ => with(&number.unit.chars().map(|it| format!("&#{};", u32::from(it))).collect::<String>()),
    }
}

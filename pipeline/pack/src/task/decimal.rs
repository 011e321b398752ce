//! Numbers as people write them, read exactly.

use num_bigint::BigInt;
use num_rational::BigRational;

/// Longer texts and larger exponents are not numbers that a question asks for, and would be slow.
const MOST_CHARS: usize = 100;
const MOST_EXPONENT: u32 = 400;

/// The zero of each script's digits.
const ZEROS: &str = "０٠۰०০๐";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const FRACTIONS: [(char, &str); 6] =
    [('½', " 1/2"), ('⅓', " 1/3"), ('⅔', " 2/3"), ('¼', " 1/4"), ('¾', " 3/4"), ('⅛', " 1/8")];

/// Each value that `text` could mean: two for `1,000`, and none if it is no number.
///
/// The reading with a decimal point comes first.
pub(super) fn readings(text: &str) -> Vec<BigRational> {
    if text.chars().nth(MOST_CHARS).is_some() {
        return Vec::new();
    }
    let text = in_ascii(text);
    let mut values: Vec<_> =
        [['.', ','], [',', '.']].into_iter().filter_map(|it| signed(&text, it)).collect();
    values.dedup();
    values
}

/// The value of a designer's number. A point is a decimal point; a comma must leave no doubt.
pub(super) fn value(text: &str) -> Option<BigRational> {
    let readings = readings(text);
    let is_clear = readings.len() == 1 || !text.contains(',');
    readings.into_iter().next().filter(|_| is_clear)
}

/// `text` in ASCII, with `×10^` and its like as `e`.
fn in_ascii(text: &str) -> String {
    let mut out = String::new();
    for char in text.trim().chars() {
        let digit =
            ZEROS.chars().find_map(|zero| (char as u32).checked_sub(zero as u32).filter(|it| *it < 10));
        let raised = RAISED.chars().position(|it| it == char);
        if (raised.is_some() || "⁻⁺".contains(char)) && !out.contains('^') {
            out.push('^');
        }
        match char {
            _ if let Some(digit) = digit.or(raised.map(|it| it as u32)) => {
                out.extend(char::from_digit(digit, 10))
            }
            _ if let Some((_, spelt)) = FRACTIONS.iter().find(|it| it.0 == char) => out.push_str(spelt),
            '−' | '–' | '—' | '‐' | '‑' | '‒' | '－' | '﹣' | '⁻' => out.push('-'),
            '＋' | '⁺' => out.push('+'),
            '⁄' | '∕' | '／' => out.push('/'),
            '．' | '。' | '٫' => out.push('.'),
            '，' | '،' => out.push(','),
            '×' | '*' | '·' | '⋅' | 'X' => out.push('x'),
            '\'' | '’' | '٬' => out.push(' '),
            _ if char.is_whitespace() => out.push(' '),
            _ => out.push(char.to_ascii_lowercase()),
        }
    }
    let spaced = out.split_whitespace().collect::<Vec<_>>().join(" ");
    let tight = "x^/-+".chars().fold(spaced, |text, sign| {
        text.split(sign).map(str::trim).collect::<Vec<_>>().join(&sign.to_string())
    });
    match tight.trim_start_matches(['-', '+']).starts_with("10^") {
        true => tight.replacen("10^", "1e", 1),
        false => tight.replace("x10^", "e"),
    }
}

/// The decimal sign, and the one that groups digits.
type Signs = [char; 2];

fn signed(text: &str, signs: Signs) -> Option<BigRational> {
    match text.strip_prefix('-') {
        Some(rest) => fraction(rest, signs).map(|it| -it),
        None => fraction(text.strip_prefix('+').unwrap_or(text), signs),
    }
}

fn fraction(text: &str, signs: Signs) -> Option<BigRational> {
    let Some((above, below)) = text.split_once('/') else { return scientific(text, signs) };
    let below = match below.strip_prefix('-') {
        Some(rest) => -scientific(rest, signs)?,
        None => scientific(below, signs)?,
    };
    if below == BigRational::default() {
        return None;
    }
    // `1 1/2` is one and a half, where `1 000/3` has a group of digits.
    scientific(above, signs).map(|above| above / &below).or_else(|| {
        let (whole, above) = above.rsplit_once(' ')?;
        Some(BigRational::from(integer(whole)?) + BigRational::from(integer(above)?) / below)
    })
}

fn scientific(text: &str, signs: Signs) -> Option<BigRational> {
    let (digits, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let exponent = exponent.trim_matches([' ', '(', ')']).parse::<i32>().ok();
    let exponent = exponent.filter(|it| it.unsigned_abs() <= MOST_EXPONENT)?;
    Some(decimal(digits.trim(), signs)? * power_of_ten(exponent))
}

fn decimal(text: &str, [point, grouper]: Signs) -> Option<BigRational> {
    let (whole, places) = text.split_once(point).unwrap_or((text, ""));
    let groups: Vec<&str> = whole.split([grouper, ' ']).collect();
    // Groups have three digits, or in India two before the last.
    let are_groups = match groups.as_slice() {
        [first, middle @ .., last] => {
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && middle.iter().all(|it| (2..=3).contains(&it.len()))
                && last.len() == 3
        }
        _ => true,
    };
    let places = places.replace(' ', "");
    let digits = integer(&(groups.concat() + &places)).filter(|_| are_groups)?;
    Some(BigRational::from(digits) * power_of_ten(-(places.len() as i32)))
}

fn integer(digits: &str) -> Option<BigInt> {
    digits.bytes().all(|it| it.is_ascii_digit()).then(|| digits.parse().ok())?
}

fn power_of_ten(exponent: i32) -> BigRational {
    BigRational::from(BigInt::from(10)).pow(exponent)
}

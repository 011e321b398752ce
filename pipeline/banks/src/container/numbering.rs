//! Automatic numbers, which word processors show but keep out of the text.

/// How deep lists nest.
pub(super) const LEVELS: usize = 10;

/// How one level of a list is labelled.
#[derive(Clone, Debug, Default)]
pub(super) struct Level {
    /// Word's name for its digits, or OpenDocument's sample of them, such as `a`.
    pub(super) digits: String,
    /// The label, with `%1` for the first level's number and so on.
    pub(super) pattern: String,
    pub(super) start: usize,
}

pub(super) type Levels = [Level; LEVELS];

/// The last number at each level of a list.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Counter([Option<usize>; LEVELS]);

impl Counter {
    /// Counts an item at `level`, which has the number `restart` if that is given, and labels it.
    pub(super) fn next(&mut self, levels: &Levels, level: usize, restart: Option<usize>) -> String {
        let level = level.min(LEVELS - 1);
        self.0[level] =
            restart.or(self.0[level].map(|it| it.saturating_add(1))).or(Some(levels[level].start));
        self.0[level + 1..].fill(None);
        let mut label: String = levels[level].pattern.chars().take(64).collect();
        for (at, (count, own)) in self.0.iter().zip(levels).enumerate().take(level + 1) {
            label = label.replace(&format!("%{}", at + 1), &written(count.unwrap_or(own.start), &own.digits));
        }
        label.trim().to_owned()
    }
}

/// The kinds of digits that are a run of letters, by Word's names. OpenDocument names one by its first.
const SERIES: &[(&str, &str)] = &[
    ("lowerLetter", "abcdefghijklmnopqrstuvwxyz"),
    ("upperLetter", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    ("russianLower", "абвгдежзик"),
    ("russianUpper", "АБВГДЕЖЗИК"),
    ("lowerGreek", "αβγδεζηθ"),
    ("upperGreek", "ΑΒΓΔΕΖΗΘ"),
    ("arabicAbjad arabicAlpha", "أبجدهوزح"),
    ("hebrew1 hebrew2", "אבגדהוזח"),
    ("thaiLetters", "กขคงจฉ"),
    ("hindiVowels", "कखगघङ"),
    ("aiueo aiueoFullWidth", "アイウエオカキク"),
    ("ganada", "가나다라마바"),
    ("decimalEnclosedCircle decimalEnclosedCircleChinese", "①②③④⑤⑥⑦⑧⑨⑩"),
    (
        "chineseCounting chineseCountingThousand japaneseCounting taiwaneseCountingThousand",
        "一二三四五六七八九十",
    ),
];

fn written(number: usize, digits: &str) -> String {
    const ROMAN: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    let roman = || "x".repeat(number / 10) + ROMAN[number % 10];
    let is_named =
        |it: &&(&str, &str)| it.0.split(' ').any(|it| it == digits) || it.1.chars().next() == first(digits);
    match digits {
        "none" | "" => String::new(),
        "lowerRoman" | "i" if number < 40 => roman(),
        "upperRoman" | "I" if number < 40 => roman().to_uppercase(),
        _ => {
            let letter = SERIES.iter().find(is_named).and_then(|it| it.1.chars().nth(number.checked_sub(1)?));
            letter.map_or_else(|| number.to_string(), String::from)
        }
    }
}

/// The letter that begins a sample such as `а, б, в`.
fn first(sample: &str) -> Option<char> {
    sample.split(',').next()?.parse().ok()
}

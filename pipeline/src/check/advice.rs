//! What one finished question does that gives its answer away, is unfair, or teaches nothing.

use pokelenny_files::wording::tidy;
use pokelenny_pack::{Body, Gap, Inline, Number, Question, Shuffle, Task, Typed};

/// A key is much the longest past both of these: its share of the longest wrong choice, and its lead on it.
const LONG_KEY_PERCENT: usize = 150;
const LONG_KEY_LEAD: usize = 12;
/// Shorter words are echoed by chance.
const ECHO_LETTERS: usize = 6;
/// Few players type more words than this just as the designer did.
const MOST_TYPED_WORDS: usize = 5;
/// A value with more decimals than this has most likely been rounded.
const MOST_EXACT_DECIMALS: usize = 2;

/// A warning's code, what it says of a question, and its hint.
pub(super) type Advice = (&'static str, &'static str, &'static str);

pub(super) const DUPLICATE: Advice =
    ("duplicate-prompt", "the prompt repeats an earlier one", "remove the repeat, or word it differently");
const LONG_KEY: Advice = (
    "long-answer",
    "the right choice is much the longest",
    "shorten it, or give the wrong choices as much detail",
);
const CATCH_ALL: Advice = (
    "all-or-none",
    "a choice is \"all\" or \"none of the above\"",
    "replace it with a plausible choice; it can often be guessed from the others",
);
const ECHO: Advice = (
    "echoed-word",
    "a word of the prompt comes back only in the right choice",
    "reword the choice, or use the word in a wrong one too",
);
const ALL_RIGHT: Advice = ("all-right", "every choice is right", "add a wrong one, or ticking them all wins");
const LONG_TYPED: Advice = (
    "long-typed-answer",
    "the answer is too long to type word for word",
    "accept a shorter answer too, or offer choices",
);
const SHOWN_ANSWER: Advice = (
    "answer-in-prompt",
    "the answer to type stands in the prompt",
    "reword the prompt, unless copying is meant",
);
const NO_TOLERANCE: Advice = (
    "no-tolerance",
    "the number has many decimals and no tolerance",
    "give it a tolerance, or say in the prompt how to round",
);
const TWO_ITEMS: Advice =
    ("two-items", "there are only two items, so swapping them always wins", "add a third item");
const NUMBERED: Advice =
    ("numbered-items", "the items are numbered in their right order", "take the numbers off them");
const TWO_PAIRS: Advice = (
    "two-pairs",
    "there are only two pairs, so one gives the other away",
    "add a pair, or a partner that fits none",
);
const NO_ALT: Advice = (
    "no-alt-text",
    "a picture has no description",
    "describe it for players who cannot see it, without giving the answer away",
);
const UNEXPLAINED: Advice =
    ("no-explanation", "there is no explanation", "add a line that says why; players see it after answering");

/// The advice for a question with no faults, each with the word that it is about if there is one.
pub(super) fn on(question: &Question, has_pictures: bool) -> Vec<(Advice, Option<String>)> {
    let (body, Question { prompt, choices, answer, .. }) = (question.body(), question);
    let (mut advice, prompt) = (Vec::new(), prompt.to_lowercase());
    let has_catch_all = || choices.iter().any(|it| Shuffle::is_catch_all(it));
    let mut give = |it: Advice, is_due: bool| advice.extend(is_due.then_some((it, None)));
    let mut echo = None;
    match &body.task {
        Task::Single(_) => {
            give(LONG_KEY, is_much_the_longest(choices, *answer));
            give(CATCH_ALL, has_catch_all());
            echo = echoed_word(&prompt, choices, *answer);
        }
        Task::Multiple(it) => {
            give(ALL_RIGHT, it.key.len() == choices.len());
            give(CATCH_ALL, has_catch_all());
        }
        Task::Order(_) => {
            give(TWO_ITEMS, choices.len() == 2);
            give(NUMBERED, choices.iter().zip(1..).all(|(it, place)| is_numbered(it, place)));
        }
        Task::Match(it) => give(TWO_PAIRS, it.partners().len() == 2),
        _ => {}
    }
    let typed = body.task.typed();
    give(LONG_TYPED, typed.iter().copied().any(is_long));
    give(SHOWN_ANSWER, typed.iter().flat_map(|it| &it.accepted).any(|it| stands_in(&prompt, it)));
    give(NO_TOLERANCE, numbers(&body).into_iter().any(is_rounded));
    let is_mute = |it: &Inline| matches!(it, Inline::Picture { alt, .. } if alt.trim().is_empty());
    give(NO_ALT, has_pictures && body.inlines().iter().any(is_mute));
    give(UNEXPLAINED, question.explanation.trim().is_empty());
    advice.extend(echo.map(|word| (ECHO, Some(word))));
    advice
}

fn wrong_choices(choices: &[String], key: usize) -> impl Iterator<Item = &String> {
    choices[..key].iter().chain(&choices[key + 1..])
}

fn is_much_the_longest(choices: &[String], key: usize) -> bool {
    let right = choices[key].chars().count();
    let wrong = wrong_choices(choices, key).map(|it| it.chars().count()).max().unwrap_or(0);
    right * 100 > wrong * LONG_KEY_PERCENT && right > wrong + LONG_KEY_LEAD
}

fn echoed_word(prompt: &str, choices: &[String], key: usize) -> Option<String> {
    let right = choices[key].to_lowercase();
    let is_in_a_wrong_one = |word| wrong_choices(choices, key).any(|it| it.to_lowercase().contains(word));
    let mut long = words(&right).filter(|word| word.chars().count() >= ECHO_LETTERS);
    long.find(|&word| stands_in(prompt, word) && !is_in_a_wrong_one(word)).map(str::to_owned)
}

/// Whether `phrase`, which is too long for chance, is whole words of `prompt`.
fn stands_in(prompt: &str, phrase: &str) -> bool {
    let phrase = tidy(phrase).to_lowercase();
    let is_whole = |(at, _): (usize, &str)| {
        !prompt[..at].ends_with(char::is_alphabetic)
            && !prompt[at + phrase.len()..].starts_with(char::is_alphabetic)
    };
    phrase.chars().count() >= ECHO_LETTERS && prompt.match_indices(&phrase).any(is_whole)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphabetic())
}

fn is_numbered(item: &str, place: usize) -> bool {
    item.trim_start()
        .strip_prefix(&place.to_string())
        .is_some_and(|it| it.starts_with(". ") || it.starts_with(") "))
}

fn is_long(typed: &Typed) -> bool {
    !typed.wildcards && typed.accepted.iter().all(|it| it.split_whitespace().count() > MOST_TYPED_WORDS)
}

fn numbers(body: &Body) -> Vec<&Number> {
    match &body.task {
        Task::Number(it) => vec![it],
        Task::Gaps(it) => {
            it.gaps.iter().filter_map(|it| if let Gap::Number(it) = it { Some(it) } else { None }).collect()
        }
        _ => Vec::new(),
    }
}

fn is_rounded(number: &Number) -> bool {
    let value = Number::standard(&number.value).unwrap_or_default();
    let (whole, decimals) = value.split_once('.').unwrap_or_default();
    let decimals =
        if whole.trim_start_matches('-') == "0" { decimals.trim_start_matches('0') } else { decimals };
    decimals.len() > MOST_EXACT_DECIMALS && Number::standard(&number.tolerance).is_none_or(|it| it == "0")
}

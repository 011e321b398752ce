//! Which choices can be shuffled without changing what they mean.

use serde::{Deserialize, Serialize};

use crate::spelling::fold;

/// How a question's choices are ordered when it is asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shuffle {
    /// Any order.
    #[default]
    All,
    /// The last choice, such as "All of the above", stays last.
    KeepLast,
    /// The designer's order, because a choice such as "A and B" refers to it.
    Never,
}

/// Words that say how many of the other choices are meant. All lists here are folded.
const QUANTITIES: &str = "all none both neither any either todas todos ninguna ninguno ambas ambos nenhuma nenhum \
    toutes tous aucune aucun alle keine keiner keines keins nichts beide tutte tutti nessuna nessuno entrambe \
    geen wszystkie zadna zadne semua hepsi hicbiri все ни ничего нет";

/// Words that point at earlier choices.
const EARLIER: &str = "above previous preceding foregoing aforementioned anteriores anterior acima dessus \
    precedentes oben obigen obige genannten precedenti sopra bovenstaande powyzsze powyzszych atas \
    yukarıdakilerin вышеперечисленное вышеперечисленные вышеперечисленного перечисленное перечисленного \
    перечисленных";

/// Words that may stand around those in "none of the answers given".
const FILLER: &str = "of the these them those answer answers option options choice choices statement statements \
    listed given mentioned stated other others are is correct true false right wrong incorrect apply de las los la \
    respuestas opciones son es correctas correcta das dos as os alternativas respostas opcoes estao esta corretas \
    correta les ces des ci reponses propositions sont der die von antworten sind ist richtig delle le risposte van \
    het antwoorden z odpowiedzi di jawaban benar salah из ответы варианты верны верно";

/// Whole choices that mean the others.
const PHRASES: &[&str] = &[
    "all", "none", "both", "neither", "hepsi", "hicbiri", "nda", "n d a", "nota", "ambas", "ambos",
    "les deux", "beide", "beides", "entrambe",
];

/// The same, where words are not set apart or are too short to tell alone.
const FRAGMENTS: &[&str] = &[
    "以上都",
    "以上皆",
    "以上均",
    "以上全",
    "上記のすべて",
    "上記すべて",
    "上記のいずれ",
    "위의 모든",
    "모두 정답",
    "tat ca cac",
    "tat ca dap an",
    "tat ca deu",
    "cac dap an tren",
    "khong co dap an",
    "ca 3 dap an",
    "ca ba dap an",
    "ca hai deu",
];

/// Words that join the letters in "A and B".
const JOINERS: &str =
    "and or nor y o ni et ou und oder noch ed en of och og dan atau ve va hoac lub oraz и или 和 与";

/// Words that may stand around those letters.
const AROUND_LETTERS: &str = "both only either neither but not ca deu dung sai solo apenas somente nur sowohl als \
    auch weder seulement ambas ambos beide opcion antwort reponse letra dap an";

/// Words that make a lone letter, number or ordinal the name of a choice.
const CHOICE_NOUNS: &str = "answer answers option options choice choices alternative alternatives respuesta \
    respuestas opcion opciones inciso alternativa alternativas resposta respostas opcao opcoes letra reponse reponses \
    choix proposition propositions antwort antworten optionen risposta risposte opzione opzioni antwoord antwoorden \
    optie odpowiedz odpowiedzi jawaban pilihan secenek secenegi cevap ответ ответы вариант варианты \
    选项 選項 答案 選択肢 正解 정답 보기 الخيار الإجابة ตัวเลือก";

/// Words that leave some choices out of all of them.
const EXCEPTS: &str = "except but excepto salvo menos exceto sauf außer tranne eccetto behalve oprocz kecuali haric \
    кроме tru";

/// Words that name a choice by its place.
const ORDINALS: &str = "first second third fourth fifth last 1st 2nd 3rd 4th primera primeras primero primeros \
    segunda tercera cuarta ultima ultimas ultimo ultimos primeira primeiras primeiros terceira quarta premiere \
    premieres premiers deuxieme troisieme derniere dernieres derniers erste ersten zweite dritte vierte letzte \
    letzten prima prime primi seconda terza ultime eerste tweede derde laatste pierwsza pierwsze druga trzecia \
    ostatnia pertama kedua ketiga terakhir ilk первыи первые второи третии последнии последние";

/// The numbers in "the first two".
const COUNTS: &str = "two three four dos tres duas dois deux trois zwei drei beiden due tre twee drie dwie dwa dua iki \
    ikisi два две три 2 3";

/// Words that say of a choice that it is right or wrong.
const VERDICTS: &str = "correct right wrong incorrect true false correcta correcto incorrecta falsa correta incorreta \
    errada correcte juste fausse richtig falsch corretta giusta sbagliata juist fout poprawna benar salah dogru dung \
    sai верно верен верныи правильныи 正确 正確 错误";

/// Words that link a choice's letter to a noun or a verdict.
const LINKS: &str = "is are was es son e est sont ist sind jest adalah la это 是 为 為 は";

/// The words of those lists that have several letters of a script without spaces.
const UNSPACED: &[&str] =
    &["选项", "選項", "答案", "選択肢", "正解", "정답", "보기", "ตัวเลือก", "正确", "正確", "错误"];

fn among(list: &str, word: &str) -> bool {
    // The quick search turns away most words.
    list.contains(word) && list.split_ascii_whitespace().any(|it| it == word)
}

impl Shuffle {
    /// How `choices` may be ordered when their question is asked.
    ///
    /// An "All of the above" that is last stays last. One that is elsewhere, or a choice such as "A and B",
    /// keeps the designer's order.
    pub fn of(choices: &[impl AsRef<str>]) -> Shuffle {
        let folded: Vec<String> = choices.iter().map(|it| fold(it.as_ref())).collect();
        let Some((last, rest)) = folded.split_last() else { return Shuffle::All };
        if folded.iter().any(|it| names_choices(it, folded.len())) || rest.iter().any(|it| sums_up(it, false))
        {
            Shuffle::Never
        } else if sums_up(last, true) {
            Shuffle::KeepLast
        } else {
            Shuffle::All
        }
    }

    /// Whether `explanation` names any of `count` choices by its letter or place, as "Option A is right" does.
    pub fn is_cited(explanation: &str, count: usize) -> bool {
        let words = words(explanation);
        let folded: Vec<String> = words.iter().map(|it| fold(it)).collect();
        let is = |list, at: usize| folded.get(at).is_some_and(|it| among(list, it));
        let is_noun = |at: usize| is(CHOICE_NOUNS, at) || (is("an", at) && is("dap", at.wrapping_sub(1)));
        (0..words.len()).any(|at| {
            let before = at.wrapping_sub(1);
            let is_judged = |at| is(VERDICTS, at + 1) || (is(LINKS, at + 1) && is(VERDICTS, at + 2));
            // A small a or e is more often a word.
            let is_word = ["a", "e", "а", "в"].contains(&words[at]);
            if !is_letter(&folded[at], count) {
                let is_place =
                    is(ORDINALS, at) && (is_noun(at + 1) || (is(COUNTS, at + 1) && is_noun(at + 2)));
                return is_place || (is("1 2 3 4 5 6", at) && is("option options choice choices", before));
            }
            let is_named =
                (0..at).rev().take(4).find(|&it| !is(LINKS, it) && !is(VERDICTS, it)).is_some_and(is_noun);
            // "Vitamin C is right" names no choice.
            let offset = words[at].as_ptr().addr() - explanation.as_ptr().addr();
            let stands_alone = !explanation[..offset]
                .trim_end()
                .ends_with(|it: char| it.is_alphanumeric() || "</".contains(it))
                || [JOINERS, AROUND_LETTERS, "so thus because while"].iter().any(|list| is(list, before));
            let is_bracketed = explanation[offset + words[at].len()..].starts_with(')');
            (is_named && (!is_word || is_bracketed || is_judged(at))) || (stands_alone && is_judged(at))
        })
    }

    /// Whether `choice` is an "All of the above" or a "None of these", in any language known here.
    pub fn is_catch_all(choice: &str) -> bool {
        sums_up(&fold(choice), false)
    }
}

/// A bare "None" or "Both" is as often an ordinary answer, so it counts only where `bare` allows.
fn sums_up(folded: &str, bare: bool) -> bool {
    if PHRASES.contains(&folded) {
        return bare;
    }
    let words: Vec<&str> = folded.split(' ').collect();
    let known = |word: &&str| [QUANTITIES, EARLIER, FILLER].iter().any(|list| among(list, word));
    let counts = words.iter().take(2).any(|word| among(QUANTITIES, word));
    FRAGMENTS.iter().any(|it| folded.contains(it))
        || folded.contains("of the above")
        || (counts && words.len() > 1 && words.iter().all(known))
}

/// The words of `text`. In a script without spaces, a Latin letter and a known word are each one of their own.
fn words(text: &str) -> Vec<&str> {
    let is_unspaced = |it: char| matches!(it, '\u{e00}'..='\u{e7f}' | '\u{3040}'..='\u{9fff}' | '가'..='힣');
    let (mut words, mut rest) = (Vec::new(), text);
    while let Some((start, first)) = rest.char_indices().find(|it| it.1.is_alphanumeric()) {
        rest = &rest[start..];
        let length = if is_unspaced(first) {
            UNSPACED.iter().find(|it| rest.starts_with(**it)).map_or(first.len_utf8(), |it| it.len())
        } else {
            rest.find(|it: char| !it.is_alphanumeric() || is_unspaced(it)).unwrap_or(rest.len())
        };
        words.push(&rest[..length]);
        rest = &rest[length..];
    }
    words
}

/// Whether the folded `word` is the letter of one of `count` choices.
fn is_letter(word: &str, count: usize) -> bool {
    match word.as_bytes() {
        [letter @ b'a'..=b'z'] => usize::from(letter - b'a') < count,
        _ => among("а б в г", word),
    }
}

/// Whether `folded` names other choices by their letters, numbers or places, and says nothing else.
fn names_choices(folded: &str, count: usize) -> bool {
    let words = words(folded);
    let has = |list| words.iter().any(|word| among(list, word));
    let has_noun = has(CHOICE_NOUNS);
    let is_label = |word: &str| {
        is_letter(word, count)
            || among(ORDINALS, word)
            || (has_noun && matches!(word.as_bytes(), [b'1'..=b'6']))
    };
    let glue = [JOINERS, AROUND_LETTERS, FILLER, CHOICE_NOUNS, EXCEPTS, QUANTITIES, EARLIER, COUNTS, LINKS];
    let is_glue = |word: &str| glue.iter().any(|it| among(it, word));
    // The first word of "a third" or "a second" is no letter.
    let is_article = matches!(words[..], ["a", next, ..] if among(ORDINALS, next));
    let is_enough = match words.iter().skip(is_article.into()).filter(|word| is_label(word)).count() {
        0 => false,
        1 => has_noun || has(EXCEPTS) || (has(ORDINALS) && has(COUNTS)),
        _ => true,
    };
    (is_enough && words.iter().all(|word| is_label(word) || is_glue(word)))
        || ["前两项", "前兩項", "前两者", "前三项"].iter().any(|it| folded.contains(it))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_last(choice: &str) -> Shuffle {
        Shuffle::of(&["Oak", "Elm", "Ash", choice])
    }

    #[test]
    fn a_catch_all_stays_last() {
        for choice in [
            "All of the above",
            "none of the above.",
            "None of these",
            "All of the above are trees",
            "Both",
            "Todas las anteriores",
            "Nenhuma das alternativas",
            "Toutes les réponses ci-dessus",
            "Keine der genannten Antworten",
            "Tutte le precedenti",
            "Все вышеперечисленное",
            "Tất cả các đáp án trên",
            "以上都是",
        ] {
            assert_eq!(with_last(choice), Shuffle::KeepLast, "{choice}");
        }
    }

    #[test]
    fn a_catch_all_elsewhere_keeps_the_order() {
        assert_eq!(Shuffle::of(&["Oak", "Elm", "All of the above", "None of the above"]), Shuffle::Never);
        assert_eq!(Shuffle::of(&["Oak", "Elm", "All of the above", "Ash"]), Shuffle::Never);
    }

    #[test]
    fn a_choice_that_names_others_keeps_the_order() {
        for choice in [
            "A and B",
            "Both (a) & (c)",
            "A, B, and C",
            "cả B và C",
            "A e B",
            "Options 1 and 2",
            "A und B sind richtig",
            "A和B",
            "The first two",
            "The first and the last",
            "All except C",
            "All of the above but the second",
            "Las dos primeras",
            "Die ersten beiden",
            "Toutes sauf B",
            "Все, кроме Б",
        ] {
            assert_eq!(with_last(choice), Shuffle::Never, "{choice}");
        }
    }

    #[test]
    fn an_explanation_may_cite_choices() {
        for text in [
            "Option A is right; B is a gas.",
            "The correct answer is C.",
            "Iron rusts, so B is wrong.",
            "See choice (a).",
            "The first two options are gases.",
            "La respuesta correcta es B.",
            "Antwort B stimmt.",
            "Правильный вариант Б.",
            "Đáp án B.",
            "所以选项B正确",
            "正解はCです",
        ] {
            assert!(Shuffle::is_cited(text, 4), "{text}");
        }
        for text in [
            "The answer is a noun.",
            "Vitamin C is right for scurvy.",
            "A cat is no fish.",
            "The answer is 2.",
            "",
        ] {
            assert!(!Shuffle::is_cited(text, 4), "{text}");
        }
    }

    #[test]
    fn ordinary_choices_move_freely() {
        for choice in [
            "All Saints' Day",
            "Above the clouds",
            "Vitamins A and D",
            "A cat and a dog",
            "1 and 2",
            "B",
            "",
            "The first",
            "A third",
            "Two",
        ] {
            assert_eq!(with_last(choice), Shuffle::All, "{choice}");
        }
        assert_eq!(Shuffle::of(&["None", "One", "Two"]), Shuffle::All);
    }
}

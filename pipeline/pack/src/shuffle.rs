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

/// Words that make a lone letter or number the name of a choice.
const CHOICE_NOUNS: &str = "answer answers option options choice choices respuestas opciones alternativas reponses \
    antworten";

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

/// Whether `folded` names other choices by their letters or numbers, and says nothing else.
fn names_choices(folded: &str, count: usize) -> bool {
    let spaced = folded.replace('和', " 和 ").replace('与', " 与 ");
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let has_noun = words.iter().any(|word| among(CHOICE_NOUNS, word));
    let is_label = |word: &str| match word.as_bytes() {
        [letter @ b'a'..=b'f'] => usize::from(letter - b'a') < count,
        [b'1'..=b'6'] => has_noun,
        _ => among("а б в г", word),
    };
    let is_glue =
        |word: &str| word == "e" || [JOINERS, AROUND_LETTERS, FILLER].iter().any(|it| among(it, word));
    let labels = words.iter().filter(|word| is_label(word)).count();
    labels >= 2 && words.iter().all(|word| is_label(word) || is_glue(word))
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
        ] {
            assert_eq!(with_last(choice), Shuffle::Never, "{choice}");
        }
    }

    #[test]
    fn ordinary_choices_move_freely() {
        for choice in
            ["All Saints' Day", "Above the clouds", "Vitamins A and D", "A cat and a dog", "1 and 2", "B", ""]
        {
            assert_eq!(with_last(choice), Shuffle::All, "{choice}");
        }
        assert_eq!(Shuffle::of(&["None", "One", "Two"]), Shuffle::All);
    }
}

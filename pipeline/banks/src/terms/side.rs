//! The headers of a list of terms.

use crate::cleaning::fold;

/// What a header says that its column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Term,
    Definition,
    /// A language, or a name such as "Capital": the term if it comes first.
    Either,
}

const NAMES: [(Side, &str); 3] = [
    (
        Side::Term,
        "term terms word words front vocabulary vocab keyword keywords concept phrase expression idiom lemma termino \
         palabra vocabulario concepto termo palavra terme mot mots recto vocabulaire begriff wort vokabel vorderseite \
         termine parola woord begrip slowo pojecie slovo pojem kelime terim kata istilah слово термин 单词 單字 词语 术语 \
         単語 用語 단어 용어",
    ),
    (
        Side::Definition,
        "definition definitions def meaning meanings back translation translations gloss definicion significado \
         traduccion definicao traducao traduction sens signification verso bedeutung ubersetzung ruckseite definizione \
         significato traduzione betekenis vertaling definitie definicja tlumaczenie znaczenie preklad vyznam anlam tanim \
         arti definisi nghia перевод значение определение 释义 意思 定义 翻译 意味 뜻 의미",
    ),
    (
        Side::Either,
        "english spanish french german italian portuguese dutch latin greek russian polish czech turkish arabic hebrew \
         hindi chinese mandarin japanese korean vietnamese swedish welsh irish espanol ingles frances aleman francais \
         anglais allemand espagnol deutsch englisch franzosisch spanisch latein italiano inglese portugues nederlands \
         engels polski angielski русский 中文 英文 日本語 英語 한국어 영어 en es fr de pt country state capital element \
         symbol abbreviation acronym event date year synonym antonym description formula pais pays capitale land \
         hauptstadt",
    ),
];

impl Side {
    /// What `header` names. In "Spanish word" and "Meaning (English)", one word says it.
    pub(crate) fn of(header: &str) -> Option<Self> {
        let name = fold(header.split('(').next().filter(|it| it.len() < 40)?);
        let side = |word: &str| NAMES.iter().find(|it| it.1.split(' ').any(|it| it == word)).map(|it| it.0);
        let words = name.split(' ').filter(|it| !["key", "in", "the", "side"].contains(it));
        let sides: Vec<Self> = words.map(side).collect::<Option<_>>()?;
        [Self::Definition, Self::Term, Self::Either].into_iter().find(|it| sides.contains(it))
    }

    /// Which of these `headers` are the term's and the definition's.
    pub(crate) fn pair<'a>(headers: impl IntoIterator<Item = &'a str>) -> Option<[usize; 2]> {
        let sides: Vec<_> = headers.into_iter().map(Self::of).collect();
        let find = |wanted, taken: Option<usize>| {
            (0..sides.len()).find(|&it| sides[it] == Some(wanted) && Some(it) != taken)
        };
        let term = find(Self::Term, None).or_else(|| find(Self::Either, None))?;
        let others = [Self::Definition, Self::Either, Self::Term];
        Some([term, others.into_iter().find_map(|it| find(it, Some(term)))?])
    }
}

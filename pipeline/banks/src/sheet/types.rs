//! What a sheet's column of types says, in our words, the vendors' and those of the languages known here.

use std::collections::HashMap;
use std::sync::LazyLock;

use pokelenny_pack::Kind;

use crate::cleaning::fold;

/// What a row is said to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    Exactly(Kind),
    /// A choice, whose key tells whether one or several are right.
    Choice,
    /// A bare "multiple", which in Open Trivia DB is a single choice.
    Multiple,
    /// An answer to type, which may also be an essay's model answer.
    Short,
    /// A text that the questions below it share.
    Passage,
    /// A question that has no fixed key.
    Keyless,
}

/// Names of several words are written without their spaces.
const NAMES: &[(Type, &str)] = &[
    (
        Type::Exactly(Kind::Single),
        "single singlechoice singleselect singleanswer radio sc únicarespuesta respuestaúnica escolhaúnica choixunique \
         qcu einfachauswahl sceltasingola одинответ 单选 单选题 單選 單選題 単一選択",
    ),
    (
        Type::Choice,
        "multiplechoice multichoice mc mcq choice quiz truefalse trueorfalse tf boolean yesno opciónmúltiple \
         múltiplaescolha choixmultiple qcm sceltamultipla meerkeuze pilihanganda trắcnghiệm verdaderofalso \
         verdadeirofalso vraifaux wahrfalsch richtigfalsch 选择题 選擇題 判断 判断题 判斷題 객관식",
    ),
    (Type::Multiple, "multiple"),
    (
        Type::Exactly(Kind::Multiple),
        "checkbox checkboxes multiselect multipleselect multipleselection multipleanswer multipleanswers \
         multipleresponse multiresponse manychoice multi several selectall selectallthatapply ma mr ms msq selecciónmúltiple \
         respuestamúltiple casillas múltiplaresposta caixasdeseleção réponsesmultiples casesàcocher qrm \
         mehrfachauswahl mehrfachantwort rispostamultipla pilihangandakompleks несколькоответов 多选 多选题 多選 多選題 \
         複選題 不定项选择题 複数選択",
    ),
    (Type::Exactly(Kind::Typed), "typed typing typeanswer typetheanswer textentry textinput"),
    (
        Type::Short,
        "shortanswer short sa text freetext identification respuestacorta respostacurta réponsecourte kurzantwort \
         rispostabreve kortantwoord isian isiansingkat jawabansingkat trảlờingắn короткийответ краткийответ 短答 단답형",
    ),
    (
        Type::Exactly(Kind::Number),
        "number numeric numerical num integer mathresponse número numérica numérico numérique nombre zahl numerisch \
         getal angka число числовой числовойответ 数值 数值题 数字 数値",
    ),
    (
        Type::Exactly(Kind::Order),
        "order ordering reorder ord sequence sequencing sort sorting ranking puzzle jumble orden ordenar ordenación \
         ordem ordenação ordre remiseenordre reihenfolge sortieren anordnung ordine ordinamento volgorde urutan \
         mengurutkan sắpxếp порядок последовательность 排序 排序题 排序題 並べ替え 순서",
    ),
    (
        Type::Exactly(Kind::Match),
        "match matching mat matchup pairs pairing matchthefollowing emparejar emparejamiento relacionar associação \
         correspondência appariement association zuordnung zuordnen abbinamento corrispondenza koppelen menjodohkan \
         ghépđôi nối соответствие сопоставление 匹配 匹配题 连线题 配对题 配對題 組み合わせ 짝짓기",
    ),
    (
        Type::Exactly(Kind::Gaps),
        "gaps gap gapfill gapselect cloze blank blanks fill fillin fillblank fillblanks fillinblank fillinblanks \
         fillintheblank fillintheblanks fillinthegap fillinthegaps fillinmultipleblanks fib fitb fibplus missingword \
         missingwords dropdown multipledropdowns draganddrop ddwtos huecos completar rellenar lacunas texteàtrous \
         lückentext completamento invullen điềnkhuyết điềntừ пропуски 填空 填空题 填空題 完形填空 穴埋め 빈칸",
    ),
    (Type::Passage, "passage readingpassage stimulus comprehension pasaje lesetext 阅读材料 材料"),
    (
        Type::Keyless,
        "poll polling survey essay ess open opening openended longanswer paragraph draw drawing wordcloud brainstorm \
         scale rating slide description fileupload audioresponse videoresponse hotspot labeling graphing categorize \
         encuesta ensayo abierta enquete dissertativa discursiva sondage ouverte umfrage freitext uraian esai tựluận \
         опрос эссе 简答 简答题 簡答題 问答题 论述题 記述 서술형",
    ),
];

static TYPES: LazyLock<HashMap<String, Type>> = LazyLock::new(|| {
    let entries =
        |&(kind, names): &(Type, &'static str)| names.split(' ').map(move |it| (squeezed(it), kind));
    NAMES.iter().flat_map(entries).collect()
});

impl Type {
    /// The type with this `name`. Any other text in its column, such as a topic, says nothing.
    pub(crate) fn of(name: &str) -> Option<Self> {
        let name = squeezed(name.split(['(', '（']).next().filter(|it| (1..64).contains(&it.len()))?);
        TYPES.get(name.strip_suffix("question").unwrap_or(&name)).copied()
    }

    /// Whether the player picks among its choices.
    pub(crate) fn is_choice(self) -> bool {
        matches!(self, Self::Exactly(Kind::Single | Kind::Multiple) | Self::Choice | Self::Multiple)
    }
}

fn squeezed(name: &str) -> String {
    fold(name).replace(' ', "")
}

//! What a column's header or a field's name means, in the languages known here.
//!
//! A header is read as a run of known words, whatever its case, accents and spacing, so `Correct Answer(s)`,
//! `correctAnswer` and `正确答案` all come out alike.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::cleaning::fold;
use super::label::Label;
use super::options::KeyStyle;

/// What a header says that its column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Question,
    /// "Text" or "Title": the question, unless another column is.
    Text,
    Choice(Option<Label>),
    /// A choice that is said to be wrong.
    Wrong,
    /// "Correct answer", "Key".
    Key(Hint),
    /// A bare "Answer": the key, unless it is one of several.
    Answer,
    Explanation,
    Opponent,
    Category,
    Id,
    Type,
    Picture,
    /// The picture of the choice with this label.
    PictureOf(Label),
    Passage,
    Tolerance,
    Shuffle,
    Markup,
    /// Known, and of no use to the game.
    Unused,
}

/// What a format or a header says about its keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Hint {
    #[default]
    None,
    /// The template prescribes this style.
    Style(KeyStyle),
    /// Numbers are as likely to count from 0 as from 1.
    EitherBase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Word {
    Question,
    Text,
    Answer,
    Option,
    Correct,
    Wrong,
    Explanation,
    Opponent,
    Category,
    Id,
    Number,
    Index,
    Letter,
    Type,
    Picture,
    /// A word that is a whole heading.
    Names(Heading),
    Unused,
    Filler,
    Label(Label),
}

/// Words of several parts are written without their spaces.
const VOCABULARY: &[(Word, &str)] = &[
    (
        Word::Question,
        "question questions mcq q qn ques quest qtext prompt stem statement problem pregunta preguntas enunciado pergunta \
         perguntas questão énoncé intitulé frage fragen aufgabe fragestellung domanda domande quesito vraag pytanie \
         otázka kérdés întrebare fråga spørsmål spørgsmål kysymys soru soal pertanyaan soalan câuhỏi вопрос вопроса \
         питання запитання ερώτηση سؤال السؤال שאלה प्रश्न คำถาม 问题 問題 题目 題目 题干 題幹 問題文 質問 문제 질문",
    ),
    (
        Word::Text,
        "text title content body item sentence texto texte testo tekst treść nộidung текст 内容 內容",
    ),
    (
        Word::Answer,
        "answer answers ans response respuesta respuestas resposta respostas resp réponse réponses antwort antworten \
         risposta risposte antwoord odpowiedź odp odpověď válasz răspuns svar vastaus cevap yanıt jawaban jawapan \
         đápán trảlời câutrảlời ответ ответа ответы відповідь απάντηση إجابة الإجابة الجواب תשובה उत्तर คำตอบ 答案 回答 \
         解答 答え 답",
    ),
    (
        Word::Option,
        "option options opt op choice choices alternative alternatives alt variant opción opciones opc alternativa \
         alternativas opção opções choix proposition optionen auswahl möglichkeit möglichkeiten moeglichkeit moeglichkeiten opzione opzioni scelta optie keuze \
         opcja možnost variantă alternativ vaihtoehto seçenek şık pilihan opsi lựachọn phươngán вариант варианты \
         варіант επιλογή خيار الخيار विकल्प ตัวเลือก 项 选项 選項 選択肢 보기 선택지",
    ),
    (
        Word::Correct,
        "correct right key solution correcta correcto solución clave correta correto certa gabarito correcte bonne \
         juste richtig richtige richtiges korrekt korrekte lösung loesung corretta esatta giusta soluzione juist goed goede \
         poprawna prawidłowa správná helyes corect corectă rätt riktig rigtigt oikea doğru benar kunci betul đúng \
         правильный верный правильного правильна σωστή الصحيحة الصحيح נכונה सही เฉลย 正确 正確 正解 正答 标准 標準 정답",
    ),
    (
        Word::Wrong,
        "incorrect wrong distractor distractors distracter false fake decoy incorrecta incorrecto falsa errónea \
         incorreta errada distrator mauvaise fausse incorrecte falsch falsche sbagliata errata fout foute błędna \
         niepoprawna špatná rossz yanlış salah sai неправильный неверный 错误 錯誤 不正解 誤答 오답",
    ),
    (
        Word::Explanation,
        "explanation explanations explain feedback rationale reason reasoning why justification explicación \
         justificación retroalimentación explicação justificativa comentário explication erklärung erklaerung erläuterung erlaeuterung \
         begründung begruendung spiegazione uitleg toelichting wyjaśnienie vysvětlení magyarázat förklaring açıklama penjelasan \
         pembahasan giảithích lờigiải объяснение пояснение пояснення 解析 解释 解釋 說明 说明 解説 해설",
    ),
    (
        Word::Opponent,
        "opponent guest trainer npc oponente adversário adversaire gegner avversario tegenstander",
    ),
    (
        Word::Category,
        "category categories topic subject theme chapter unit section lesson categoría tema materia assunto catégorie \
         sujet chapitre kategorie thema kapitel fach argomento onderwerp kategori kategoria konu topik chủđề категория \
         тема 章节 章節 分类 分類 类别 類別 主题 カテゴリ カテゴリー 분류",
    ),
    (Word::Id, "id uid uuid"),
    (Word::Number, "number no nr num position número numéro nummer nomor stt номер 序号 题号 題號 番号 번호"),
    (Word::Index, "index idx índice"),
    (Word::Letter, "letter letra lettre buchstabe lettera буква"),
    (Word::Type, "type kind tipo typ jenis loại тип 类型 類型 题型 題型"),
    (
        Word::Picture,
        "image img picture photo figure media imagen imagem bild immagine gambar hìnhảnh 图片 圖片 画像",
    ),
    (
        Word::Names(Heading::Passage),
        "passage readingpassage readingtext context scenario stimulus casestudy snippet code pasaje lectura contexto \
         textobase contexte lesetext kontext brano bacaan wacana đoạnvăn отрывок 阅读材料 材料 文章 지문",
    ),
    (
        Word::Names(Heading::Tolerance),
        "tolerance margin tolerancia toleranz tolleranza погрешность 误差 誤差",
    ),
    (Word::Names(Heading::Shuffle), "shuffle randomize randomise mezclar embaralhar mélanger mischen"),
    (Word::Names(Heading::Markup), "markup"),
    (
        Word::Unused,
        "time limit timer seconds points score marks mark weight difficulty level hint count tags source author date \
         tiempo tempo temps zeit puntos pontos punkte nivel niveau dificultad dificuldade your student user selected",
    ),
    (
        Word::Filler,
        "the of for in is s name url link file value general possible optional required de da do la del der di yang",
    ),
    (Word::Label(Label::Number(1)), "one first 一"),
    (Word::Label(Label::Number(2)), "two second 二"),
    (Word::Label(Label::Number(3)), "three third 三"),
    (Word::Label(Label::Number(4)), "four fourth 四"),
    (Word::Label(Label::Number(5)), "five fifth 五"),
];

static WORDS: LazyLock<HashMap<String, Word>> = LazyLock::new(|| {
    let entries = |&(word, list): &(Word, &'static str)| {
        list.split(' ').map(move |it| (fold(it).replace(' ', ""), word))
    };
    VOCABULARY.iter().flat_map(entries).collect()
});

/// No header is longer than this without its remarks, and splitting longer text into words costs too much.
const MOST_BYTES: usize = 64;

/// What `header` means, if every word of it is known. Remarks in brackets or after a dash are let be.
pub(super) fn of(header: &str) -> Option<Heading> {
    meaning(&tokens(header)?, header)
}

/// The label in a text that repeats a choice's header, such as `option_b`.
pub(super) fn label(text: &str) -> Option<Label> {
    match of(text) {
        Some(Heading::Choice(label)) => label,
        _ => None,
    }
}

/// What the first words of `header` mean, as in "Question in French".
pub(super) fn of_start(header: &str) -> Option<Heading> {
    let tokens = tokens(header)?;
    // A lone letter or number begins too much ordinary text, such as "A river" and "3 cats".
    let fewest = if Label::of(&tokens[0]).is_some() { 2 } else { 1 };
    (fewest..=tokens.len().min(4)).rev().find_map(|count| meaning(&tokens[..count], header))
}

fn tokens(header: &str) -> Option<Vec<String>> {
    if header.len() > 4 * MOST_BYTES {
        return None;
    }
    let all = |text: &str| {
        fold(&text.replace("n°", "#").replace("N°", "#").replace('#', " no "))
            .split(' ')
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let header = header.replace("(s)", "").replace("(S)", "").replace('\u{a0}', " ");
    let end =
        ["(", "（", "[", " - ", " – "].iter().filter_map(|it| header.find(it)).min().unwrap_or(header.len());
    let (name, remark) = header.split_at(end);
    // In "Option (A)" the remark is the label.
    let is_label = Label::of(remark.trim_start_matches([' ', '-', '–'])).is_some();
    let mut tokens = all(if is_label || name.is_empty() { &header } else { name });
    // The range in "Correct option A-D" is a remark, not a label.
    if matches!(&tokens[..], [_, .., from, to] if ["a", "0", "1"].contains(&from.as_str()) && Label::of(to).is_some())
    {
        tokens.truncate(tokens.len() - 2);
    }
    Some(tokens)
}

fn meaning(tokens: &[String], header: &str) -> Option<Heading> {
    let mut words = Vec::new();
    // A label that stands apart is taken first: "Alternativ E" is not "alternative".
    let stem = match tokens.split_last() {
        Some((last, rest)) if Label::of(last).is_some() => {
            words.extend(Label::of(last).map(Word::Label));
            rest.concat()
        }
        _ => tokens.concat(),
    };
    (stem.len() <= MOST_BYTES && split(&stem, &mut words)).then(|| combine(&words, header))?
}

/// Splits `text` into known words, longest first, with at most one label.
fn split(text: &str, words: &mut Vec<Word>) -> bool {
    const MOST_WORDS: usize = 5;
    if text.is_empty() || words.len() == MOST_WORDS {
        return text.is_empty();
    }
    let has_label = words.iter().any(|it| matches!(it, Word::Label(_)));
    (1..=text.len()).rev().filter(|&end| text.is_char_boundary(end)).any(|end| {
        let (start, rest) = text.split_at(end);
        let label = || (end <= 2).then(|| Label::of(start)).flatten().map(Word::Label);
        let word = WORDS.get(start).copied().or_else(label);
        let Some(word) = word.filter(|it| !(has_label && matches!(it, Word::Label(_)))) else { return false };
        // The "e" of "Juiste antwoord" is an ending, not a label.
        let is_ending = matches!((words.last(), word), (Some(Word::Correct), Word::Label(Label::Letter(_))));
        words.push(if is_ending && !rest.is_empty() { Word::Filler } else { word });
        let found = split(rest, words);
        if !found {
            words.pop();
        }
        found
    })
}

fn combine(words: &[Word], header: &str) -> Option<Heading> {
    let has = |word| words.contains(&word);
    let label = words.iter().find_map(|it| if let Word::Label(label) = it { Some(*label) } else { None });
    let is_choice = has(Word::Answer) || has(Word::Option);
    let is_counted = has(Word::Number) || has(Word::Index) || has(Word::Letter) || has(Word::Id);
    Some(match label {
        _ if has(Word::Unused) => Heading::Unused,
        _ if has(Word::Picture) && (has(Word::Explanation) || has(Word::Correct) || has(Word::Wrong)) => {
            Heading::Unused
        }
        Some(label) if has(Word::Picture) && (is_choice || matches!(label, Label::Letter(_))) => {
            Heading::PictureOf(label)
        }
        _ if has(Word::Picture) => {
            if is_choice {
                Heading::Unused
            } else {
                Heading::Picture
            }
        }
        _ if let Some(Word::Names(heading)) = words.iter().find(|it| matches!(it, Word::Names(_))) => {
            let is_alone = label.is_none() && !is_counted && !has(Word::Type) && !has(Word::Category);
            match heading {
                Heading::Passage if is_choice || has(Word::Correct) || has(Word::Question) => return None,
                _ if is_alone => *heading,
                _ => Heading::Unused,
            }
        }
        None if has(Word::Explanation) && !has(Word::Wrong) => Heading::Explanation,
        _ if has(Word::Explanation) => Heading::Unused,
        _ if has(Word::Type) => Heading::Type,
        _ if has(Word::Wrong) && !has(Word::Correct) => Heading::Wrong,
        None if has(Word::Correct) || (is_choice && is_counted) => Heading::Key(hint(words, header)),
        Some(_) if has(Word::Correct) || has(Word::Question) => Heading::Unused,
        Some(_) if is_choice || words.len() == 1 => Heading::Choice(label),
        Some(_) => return None,
        None if has(Word::Option) => Heading::Choice(None),
        None if has(Word::Answer) => match hint(words, header) {
            Hint::None => Heading::Answer,
            hint => Heading::Key(hint),
        },
        None if is_counted && (has(Word::Category) || has(Word::Opponent)) => Heading::Unused,
        None if has(Word::Opponent) => Heading::Opponent,
        None if has(Word::Category) => Heading::Category,
        None if has(Word::Id) => Heading::Id,
        None if is_counted => Heading::Unused,
        None if has(Word::Question) => Heading::Question,
        None if has(Word::Text) => Heading::Text,
        None => return None,
    })
}

/// What a key's header says about its style, in its words or in a remark such as "(1-4)".
fn hint(words: &[Word], header: &str) -> Hint {
    let folded = format!(" {} ", fold(header));
    let says = |phrases: &[&str]| phrases.iter().any(|it| folded.contains(it));
    if words.contains(&Word::Letter) || says(&[" letter ", " a d ", " a b c ", " a e "]) {
        Hint::Style(KeyStyle::Letter)
    } else if says(&[" 0 3 ", " 0 based "]) {
        Hint::Style(KeyStyle::Index)
    } else if words.contains(&Word::Number)
        || says(&[" 1 4 ", " 1 5 ", " 1 based ", " number ", " position "])
    {
        Hint::Style(KeyStyle::Position)
    } else if words.contains(&Word::Index) {
        Hint::EitherBase
    } else if words.contains(&Word::Text) || says(&[" text "]) {
        Hint::Style(KeyStyle::Text)
    } else {
        Hint::None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headers_are_known_in_any_spelling() {
        let (second, b) = (Heading::Choice(Some(Label::Number(2))), Heading::Choice(Some(Label::Letter(1))));
        for (heading, headers) in [
            (Heading::Question, "Question - max 120 characters|QUESTION_TEXT|Fragetext|Câu hỏi|题目|Вопрос:"),
            (second, "Answer 2\n(Optional)|option2|Réponse n° 2|選択肢２|2|Choice two"),
            (b, "B|b)|optionB|Opción B|Đáp án B|Option (B)|Вариант Б|alternativa_b"),
            (
                Heading::Key(Hint::None),
                "Correct Answer(s)|correctAnswer|GABARITO|Bonne réponse|正确答案|Kunci Jawaban|Juiste antwoord",
            ),
            (Heading::Key(Hint::EitherBase), "answer_index|correctIndex"),
            (Heading::Wrong, "Incorrect Answer 2 (Optional)|wrong3|Falsche Antwort 1"),
            (Heading::Explanation, "Answer explanation|Erklärung"),
            (Heading::Unused, "Question #|Time Limit (sec)|Feedback A|Your answer"),
        ] {
            for header in headers.split('|') {
                assert_eq!(of(header), Some(heading), "{header}");
            }
        }
    }

    #[test]
    fn other_text_is_no_header() {
        assert_eq!(["Paris", "Visited", "Which answer is right?", ""].map(of), [None; 4]);
    }
}

//! The words by which a test shows its parts, in the languages known here.

use std::sync::OnceLock;

use crate::cleaning::fold;

/// Phrases with `|` between them. They are compared with folded text.
pub(super) struct Words(&'static str, OnceLock<Vec<String>>);

impl Words {
    const fn new(phrases: &'static str) -> Self {
        Self(phrases, OnceLock::new())
    }

    fn phrases(&self) -> impl Iterator<Item = &str> {
        self.1.get_or_init(|| self.0.split('|').map(fold).collect()).iter().map(String::as_str)
    }

    pub(super) fn has(&self, folded: &str) -> bool {
        self.phrases().any(|it| it == folded)
    }

    pub(super) fn begin(&self, folded: &str) -> bool {
        self.phrases().any(|it| folded.starts_with(it) && is_whole(folded, 0, it))
    }

    /// Whether `folded` has nothing but these phrases and those `others`.
    pub(super) fn make_up(&self, mut folded: &str, others: &Self) -> bool {
        while !folded.is_empty() {
            let all = self.phrases().chain(others.phrases());
            let found = all.filter(|it| folded.starts_with(it) && is_whole(folded, 0, it));
            let Some(length @ 1..) = found.map(str::len).max() else { return false };
            folded = folded[length..].trim_start();
        }
        true
    }

    pub(super) fn are_in(&self, folded: &str) -> bool {
        self.phrases().any(|it| holds(folded, it))
    }
}

/// Whether `phrase` stands in `folded` as whole words.
pub(super) fn holds(folded: &str, phrase: &str) -> bool {
    folded.contains(phrase) && folded.match_indices(phrase).any(|(at, _)| is_whole(folded, at, phrase))
}

fn is_whole(folded: &str, at: usize, phrase: &str) -> bool {
    let (before, after) = (&folded[..at], &folded[at + phrase.len()..]);
    phrase.starts_with(is_unspaced)
        || ((before.is_empty() || before.ends_with(' ')) && (after.is_empty() || after.starts_with(' ')))
}

/// Whether `char` is of a script that puts no spaces between words.
pub(super) fn is_unspaced(char: char) -> bool {
    matches!(char, '\u{e00}'..='\u{eff}' | '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}

/// What stands before a question's number, besides the words that head a column of questions.
pub(super) static NUMBERED: Words = Words::new(
    "no|nr|n°|item|task|exercise|ex|activity|ejercicio|actividad|exercício|atividade|exercice|übung|esercizio|opgave|\
     opdracht|zadanie|zad|aufg|úloha|feladat|uppgift|oppgave|tehtävä|câu|bài|задание|задача|завдання|άσκηση|س|ข้อ|ข้อที่|第|問|问|문|प्र",
);

pub(super) static SECTION: Words = Words::new(
    "part|section|round|unit|chapter|topic|lesson|module|week|version|variant|parte|sección|seção|bloque|tema|unidad|\
     unidade|capítulo|ronda|partie|chapitre|thème|teil|abschnitt|kapitel|runde|thema|gruppe|sezione|capitolo|deel|\
     hoofdstuk|część|rozdział|grupa|část|bölüm|ünite|bagian|bab|phần|chương|часть|раздел|тема|вариант|блок|частина|\
     варіант|μέρος|ενότητα|السؤال|الجزء|القسم|חלק|भाग|खंड|ตอนที่",
);

pub(super) static ORDINAL: Words = Words::new(
    "one|two|three|four|five|six|seven|eight|nine|ten|uno|dos|tres|الأول|الثاني|الثالث|الرابع|الخامس",
);

/// What a title over a list of keys may hold among other words.
pub(super) static KEY_LIST: Words = Words::new(
    "answer key|answer keys|answer section|answers|mark scheme|marking scheme|marking guide|memorandum|solutions|\
     respuestas|soluciones|solucionario|pauta|pauta de corrección|clave|gabarito|respostas|soluções|corrigé|correction|réponses|lösungen|\
     lösungsblatt|lösungsschlüssel|musterlösung|erwartungshorizont|antworten|soluzioni|risposte|antwoorden|antwoordmodel|correctiemodel|uitwerkingen|\
     odpowiedzi|klucz|řešení|megoldások|megoldókulcs|barem|facit|fasit|vastaukset|cevap anahtarı|cevaplar|\
     kunci jawaban|đáp án|hướng dẫn chấm|ответы|ключ|ключи|відповіді|απαντήσεις|λύσεις|الإجابات|الأجوبة|نموذج الإجابة|\
     مفتاح الإجابة|תשובות|उत्तरमाला|उत्तर कुंजी|เฉลย|答案|解答|정답",
);

/// What stands before one key, besides the words that head a column of keys.
pub(super) static KEY: Words = Words::new(
    "r|rta|rpta|rép|sol|lsg|chọn|đa|jawab|参考答案|參考答案|答|正确选项|ج|show answer|reveal answer|see answer|click to reveal answer|model answer|accepted answers|\
     la respuesta correcta es|la bonne réponse est|die richtige antwort ist|die richtige antwort|a resposta correta",
);

/// What a page folds away, and the other words on what unfolds it.
pub(super) static SOLVED: Words = Words::new(
    "answer|solution|respuesta|solución|resposta|gabarito|réponse|correction|antwort|lösung|risposta|soluzione|\
     antwoord|odpowiedź|svar|cevabı|cevap|jawaban|đáp án|lời giải|ответ|відповідь|答案|答え|解答|正解|정답",
);

pub(super) static CAPTION: Words = Words::new(
    "show|view|see|reveal|display|click|tap|expand|toggle|here|to|for|the|and|with|correct|explanation|question|\
     success|note|tip|details|ver|mostrar|clic|haz|para|la|y|correcta|explicación|clique|a|e|correta|explicação|\
     voir|afficher|cliquez|pour|et|explication|anzeigen|zeigen|und|mit|erklärung|mostra|vedi|toon|pokaż|visa|göster|\
     lihat|dan|pembahasan|xem|và|giải thích|chi tiết|показать|посмотреть|правильный|и|объяснение|показати|点击|點擊|\
     查看|显示|顯示|展开|参考|与|和|及|解析|を見る|を表示|と|解説|보기|확인|및|해설",
);

/// How a question begins that is answered in sentences.
pub(super) static OPEN_TASK: Words = Words::new(
    "explain|describe|discuss|define|name|list|explica|explique|expliquez|décris|décrivez|erkläre|beschreibe|\
     nenne|spiega|descrivi|объясните|опишите",
);

pub(super) static EXPLANATION: Words = Words::new(
    "exp|expl|steps|step by step solution|solución paso a paso|detailed explanation|详细解释|giải thích chi tiết|detailed solution|working|详解|分析|व्याख्या|التعليل",
);

pub(super) static LETTER: Words = Words::new("letter|letra|lettre|buchstabe|lettera|буква|chọn|选|故选");

/// What a test bank notes about a question, and the game has no use for.
pub(super) static NOTED: Words =
    Words::new("pts|dif|diff|ref|obj|top|msc|nat|sta|loc|bloom|blooms|objective|standard|skill|page ref");

pub(super) static POINTS: Words = Words::new(
    "mark|marks|point|points|pt|pts|p|punto|puntos|ptos|ponto|pontos|valores|punkt|punkte|pkt|be|punti|punt|punten|\
     body|pont|puan|poin|điểm|đ|балл|балла|баллов|б|бали|درجة|درجات|分|点|점|คะแนน|अंक",
);

/// How a line that tells the pupil what to do begins.
pub(super) static INSTRUCTION: Words = Words::new(
    "choose|circle|select|tick|check|mark|underline|answer|write|read|fill|complete|match|decide|use|put|pick|\
     instructions|directions|elige|marca|rodea|señala|selecciona|seleccione|contesta|responde|lee|completa|\
     instrucciones|assinale|marque|escolha|responda|leia|coche|cochez|choisis|choisissez|entoure|entourez|réponds|\
     lis|lisez|consigne|kreuze|kreuzen|wähle|wählen|lies|ergänze|scegli|leggi|kies|lees|zaznacz|wybierz|pilihlah|\
     berilah|jawablah|chọn|khoanh|đọc|выберите|выбери|прочитайте|оберіть|اختر|ضع|اقرأ|请|阅读|次の",
);

/// A line between a prompt and its choices.
pub(super) static PICK: Words = Words::new(
    "select one|select only|select all|select the correct answer|choose one|choose only|choose all|pick one|\
     mark only one|check all|tick one|tick all|seleccione una|selecciona una|escolha uma|veuillez choisir|\
     wählen sie eine|scegli un|выберите один",
);

pub(super) static SEVERAL: Words = Words::new(
    "all that apply|all correct|all the correct|one or more|more than one|una o más|todas las correctas|\
     plusieurs réponses|mehrere antworten|несколько|多选|多项|多選|複選",
);

pub(super) static READ: Words = Words::new(
    "read|passage|text|extract|lee|lea|texto|leia|lis|lisez|texte|lies|lesen|leggi|testo|lees|tekst|przeczytaj|\
     bacalah|teks|đọc|прочитайте|прочитай|текст|اقرأ|阅读|閱讀|読ん|읽고",
);

pub(super) static QUESTIONS: Words = Words::new(
    "questions|items|preguntas|questões|perguntas|fragen|aufgaben|domande|vragen|pytania|soruları|soal|nomor|câu|\
     вопросы|задания|الأسئلة|题|題",
);

pub(super) static WORD_BANK: Words = Words::new(
    "word bank|word box|word list|words|banco de palabras|banco de palavras|banque de mots|wortspeicher|wörter|\
     слова для справок",
);

pub(super) static MATCH: Words = Words::new(
    "match|matching|relaciona|relacione|une|empareja|associe|associez|relie|reliez|ligue|ordne zu|zuordnung|verbinde|\
     abbina|collega|dopasuj|połącz|eşleştir|eşleştiriniz|jodohkan|pasangkan|nối|ghép|соответствие|соотнесите|\
     відповідність|صل|连线|匹配|配对|配對",
);

pub(super) static ORDER: Words = Words::new(
    "order|sequence|arrange|rank|sort|orden|ordena|ordene|ordem|ordre|reihenfolge|ordine|ordina|volgorde|kolejności|\
     sırala|urutkan|sắp xếp|порядке|последовательность|رتب|排序|顺序|順",
);

pub(super) static FILL: Words = Words::new(
    "fill|blanks|gaps|complete|completa|complétez|rellena|preencha|lacunas|lücken|lückentext|ergänze|vul|uzupełnij|\
     isilah|điền|вставьте|пропуски|أكمل|填空",
);

/// What stands in brackets after a right choice.
pub(super) static RIGHT: Words = Words::new(
    "correct|correct answer|right answer|answer|key|correcta|correcto|respuesta correcta|correta|resposta correta|\
     bonne réponse|richtig|richtige antwort|corretta|juist|poprawna|doğru cevap|đáp án đúng|правильный ответ|\
     правильно|верно|正确答案|正解|정답",
);

/// What a list of keys says of a question that has none.
pub(super) static OPEN: Words = Words::new(
    "open|open ended|varies|various|answers vary|answers will vary|answers may vary|own answer|own answers|\
     student s own|students own|pupil s own|any two|any three|any one|any of|any valid|any reasonable|accept any|\
     see rubric|see above|see below|sample answer|example answer|possible answer|possible answers|e g|essay|tbd|n a|\
     respuesta libre|respuesta abierta|resposta pessoal|pessoal|réponse libre|individuelle|z b|risposta libera|略",
);

/// What a pupil fills in at the top, and what closes a test.
pub(super) static FORM: Words = Words::new(
    "name|date|class|period|score|total|nombre|apellidos|fecha|curso|nome|aluno|data|turma|nom|prénom|classe|datum|\
     klasse|naam|cognome|imię|adı|nama|kelas|họ và tên|họ tên|фамилия|фио|имя|الاسم|姓名|班级|氏名|이름",
);

pub(super) static CLOSING: Words = Words::new(
    "good luck|end|the end|end of test|end of quiz|end of exam|end of paper|turn over|suerte|buena suerte|fin|fim|\
     boa prova|boa sorte|bonne chance|bon courage|viel erfolg|viel glück|ende|buon lavoro|succes|powodzenia|\
     başarılar|selamat mengerjakan|hết|удачи|انتهت الأسئلة",
);

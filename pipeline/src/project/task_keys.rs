//! The keys by which a file spells each kind of task.
//!
//! Format 1 let a question have any keys beside its own, so no value here can stop a file from parsing. One
//! that makes no sense is a [`Slip`].

use pokelenny_files::wording::{excerpt, list, quoted, tidy};
use pokelenny_pack::{
    Gap, Gaps, Kind, Matching, Multiple, Number, Order, RichText, Shuffle, Single, Task, Typed,
};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

pub(super) type Keys = Map<String, Value>;

/// A value that is not what its key needs.
#[derive(Clone, Debug)]
pub(crate) struct Slip {
    pub(crate) key: &'static str,
    pub(crate) code: &'static str,
    pub(crate) message: String,
    pub(crate) hint: String,
}

/// The keys of a kind, beside `kind`, `choices` and `answer`.
pub(super) fn keys_of(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Multiple => &["answers", "marked", "shuffle"],
        Kind::Typed => &["answers", "case_counts", "wildcards"],
        Kind::Number => &["value", "tolerance", "unit"],
        Kind::Order => &["items"],
        Kind::Match => &["pairs", "decoys"],
        Kind::Gaps => &["gaps"],
        _ => &["marked", "shuffle"],
    }
}

pub(super) fn kind_named(value: &Value) -> Option<Kind> {
    Kind::ALL.iter().copied().find(|it| value == it.name())
}

/// The value at `key`, if it is a `T`.
pub(super) fn well_typed<T: DeserializeOwned>(keys: &Keys, key: &str) -> Option<T> {
    T::deserialize(keys.get(key)?).ok()
}

/// The choice that `answer` names by its text.
pub(super) fn position(choices: &[String], answer: &str) -> Option<usize> {
    let answer = Some(answer.trim()).filter(|it| !it.is_empty())?;
    choices.iter().position(|choice| choice.trim() == answer).or_else(|| {
        let answer = tidy(answer);
        choices.iter().position(|choice| tidy(choice) == answer)
    })
}

/// Reads the task of a question, or of one of its gaps.
pub(super) struct Reader<'a> {
    pub(super) choices: &'a [String],
    pub(super) answer: &'a str,
    pub(super) keys: &'a Keys,
    pub(super) rich: fn(&str) -> RichText,
    pub(super) slips: Vec<Slip>,
}

impl Reader<'_> {
    /// The kind that `kind` names. Choices with one answer are a single choice whatever it says, as in format 1.
    pub(super) fn kind(&mut self) -> Kind {
        let is_single =
            !(self.choices.is_empty() || self.answer.is_empty() || self.keys.contains_key("answers"));
        if is_single {
            return Kind::Single;
        }
        let Some(value) = self.keys.get("kind").filter(|it| !it.is_null()) else { return Kind::Single };
        kind_named(value).unwrap_or_else(|| {
            self.refuse(
                "kind",
                value,
                format!("one of: {}", list(Kind::ALL.iter().map(|it| it.name()), usize::MAX)),
            );
            Kind::Single
        })
    }

    pub(super) fn task(&mut self, kind: Kind) -> Task {
        match kind {
            Kind::Multiple => self.multiple().into(),
            Kind::Typed => self.typed().into(),
            Kind::Number => self.number().into(),
            Kind::Order => Order::new(self.texts("items")).into(),
            Kind::Match => self.matching().into(),
            Kind::Gaps => {
                let gaps: Vec<Value> = self.get("gaps", "a list in [ ], with an entry for each gap");
                Gaps::new(gaps.iter().enumerate().map(|(index, it)| self.gap(index, it)).collect()).into()
            }
            _ => self.single().into(),
        }
    }

    pub(super) fn key(&self) -> Option<usize> {
        self.marked(&[self.answer])
            .map_or_else(|| position(self.choices, self.answer), |it| it.first().copied())
    }

    /// The positions that a draft gives for `answers` while their texts are blank or repeated.
    fn marked(&self, answers: &[impl AsRef<str>]) -> Option<Vec<usize>> {
        let marked: Vec<usize> = well_typed(self.keys, "marked")?;
        let texts = marked.iter().map(|&it| self.choices.get(it).map(String::as_str));
        texts.eq(answers.iter().map(|it| Some(it.as_ref()))).then_some(marked)
    }

    fn single(&self) -> Single {
        let mut task = Single::new(self.choices.iter().map(|it| (self.rich)(it)).collect(), self.key());
        task.shuffle = well_typed(self.keys, "shuffle").unwrap_or_else(|| usual_shuffle(&task.choices));
        task
    }

    fn multiple(&mut self) -> Multiple {
        let (answers, Single { choices, shuffle, .. }) = (self.answers(), self.single());
        let key = self.marked(&answers).unwrap_or_else(|| {
            let (found, lost): (Vec<_>, _) =
                answers.iter().partition(|it| position(self.choices, it).is_some());
            if let Some(answer) = lost.first() {
                let message = format!("the answer {} is not one of the choices", quoted(answer));
                let hint = "give each right choice's exact text in \"answers\"".to_owned();
                self.slips.push(Slip { key: "answers", code: "missing-key", message, hint });
            }
            found.into_iter().filter_map(|it| position(self.choices, it)).collect()
        });
        let mut task = Multiple::new(choices, key);
        task.shuffle = self.get::<Option<_>>("shuffle", "all, keep_last or never").unwrap_or(shuffle);
        task
    }

    fn typed(&mut self) -> Typed {
        let mut task = Typed::new(self.answers());
        [task.case_counts, task.wildcards] =
            ["case_counts", "wildcards"].map(|key| self.get(key, "true or false"));
        task
    }

    fn number(&mut self) -> Number {
        let [value, tolerance, unit] = ["value", "tolerance", "unit"].map(|key| match self.keys.get(key) {
            Some(Value::Number(number)) => number.to_string(),
            _ => self.get(key, "a number, or text in double quotes"),
        });
        let mut task = Number::new(if value.is_empty() { self.answer } else { &value });
        (task.tolerance, task.unit) = (tolerance, unit);
        task
    }

    fn matching(&mut self) -> Matching {
        let pairs: Vec<[String; 2]> = self.get("pairs", r#"a list like [["France", "Paris"], …]"#);
        let mut task = Matching::new(pairs.iter().map(|[stem, it]| ((self.rich)(stem), (self.rich)(it))));
        task.decoys = self.texts("decoys");
        task
    }

    /// A gap is spelt as a question of its kind is, or as the one word to type.
    fn gap(&mut self, index: usize, value: &Value) -> Gap {
        let keys =
            value.as_object().cloned().unwrap_or_else(|| Keys::from_iter([("answer".into(), value.clone())]));
        let mut reader = Reader { choices: &[], answer: "", keys: &keys, rich: self.rich, slips: Vec::new() };
        let choices = reader.strings("choices");
        let answer: String = reader.get("answer", "text in double quotes");
        let mut reader = Reader { choices: &choices, answer: &answer, ..reader };
        let is_list = keys.contains_key("choices");
        let kind = if is_list || keys.contains_key("kind") { reader.kind() } else { Kind::Typed };
        let is_known =
            |key: &str| ["kind", "choices", "answer"].iter().chain(keys_of(kind)).any(|it| *it == key);
        if let Some(key) = keys.keys().find(|it| !is_known(it)) {
            let hint = format!("remove it, or use one of: {}", keys_of(kind).join(", "));
            reader.slip("gaps", format!("the key {} is not known here", quoted(key)), hint);
        }
        let gap = match kind {
            Kind::Single => Gap::Single(reader.single()),
            Kind::Number => Gap::Number(reader.number()),
            Kind::Typed => Gap::Typed(reader.typed()),
            _ => {
                reader.slip(
                    "gaps",
                    format!("it cannot be \"{}\"", kind.name()),
                    "make it single, typed or number".into(),
                );
                Gap::Typed(reader.typed())
            }
        };
        let in_gap =
            |it: Slip| Slip { key: "gaps", message: format!("gap {}: {}", index + 1, it.message), ..it };
        self.slips.extend(reader.slips.into_iter().map(in_gap));
        gap
    }

    /// `answers`, or else the one `answer`.
    fn answers(&mut self) -> Vec<String> {
        let answers = self.strings("answers");
        if answers.is_empty() && !self.answer.is_empty() { vec![self.answer.to_owned()] } else { answers }
    }

    fn texts(&mut self, key: &'static str) -> Vec<RichText> {
        self.strings(key).iter().map(|it| (self.rich)(it)).collect()
    }

    fn strings(&mut self, key: &'static str) -> Vec<String> {
        self.get(key, "a list in [ ] of texts in double quotes")
    }

    fn get<T: DeserializeOwned + Default>(&mut self, key: &'static str, need: &str) -> T {
        let Some(value) = self.keys.get(key).filter(|it| !it.is_null()) else { return T::default() };
        T::deserialize(value).unwrap_or_else(|_| {
            self.refuse(key, value, need.to_owned());
            T::default()
        })
    }

    fn refuse(&mut self, key: &'static str, value: &Value, need: String) {
        self.slip(
            key,
            format!("\"{key}\" cannot be {}", excerpt(&value.to_string(), 60)),
            format!("make it {need}"),
        );
    }

    fn slip(&mut self, key: &'static str, message: String, hint: String) {
        self.slips.push(Slip { key, code: "bad-json", message, hint });
    }
}

/// The keys that spell `task`, `choices` and `answer` among them. What is empty or usual is left out.
pub(super) fn write(task: &Task, text: fn(&RichText) -> String) -> Keys {
    let texts = |it: &[RichText]| it.iter().map(text).collect::<Vec<_>>();
    let choosing = |rich: &[RichText], key: Vec<usize>, shuffle: Shuffle| {
        let choices = texts(rich);
        let key: Vec<_> = key.into_iter().filter(|&it| it < choices.len()).collect();
        let answers: Vec<_> = key.iter().map(|&it| &choices[it]).collect();
        let is_unclear = key.iter().any(|&it| position(&choices, &choices[it]) != Some(it));
        let is_single = task.kind() == Kind::Single;
        json!({
            "choices": choices,
            "answer": answers.first().filter(|_| is_single),
            "answers": (!is_single).then_some(&answers),
            "marked": is_unclear.then_some(&key),
            "shuffle": (shuffle != usual_shuffle(rich)).then_some(shuffle),
        })
    };
    let spelt = match task {
        Task::Single(it) => choosing(&it.choices, it.key.into_iter().collect(), it.shuffle),
        Task::Multiple(it) => choosing(&it.choices, it.key.iter().copied().collect(), it.shuffle),
        Task::Typed(it) => {
            json!({"answers": it.accepted, "case_counts": it.case_counts, "wildcards": it.wildcards})
        }
        Task::Number(it) => json!({"value": it.value, "tolerance": it.tolerance, "unit": it.unit}),
        Task::Order(it) => json!({"items": texts(&it.items)}),
        Task::Match(it) => {
            let pairs: Vec<_> = it.pairs.iter().map(|it| [text(&it.stem), text(&it.partner)]).collect();
            json!({"pairs": pairs, "decoys": texts(&it.decoys)})
        }
        Task::Gaps(it) => json!({"gaps": it.gaps.iter().map(|it| write_gap(it, text)).collect::<Vec<_>>()}),
        _ => Value::Null,
    };
    let kind = ("kind".to_owned(), json!(Some(task.kind()).filter(|it| *it != Kind::Single).map(Kind::name)));
    let keys = [kind].into_iter().chain(spelt.as_object().cloned().unwrap_or_default());
    keys.filter(|(_, it)| ![Value::Null, json!(false), json!(""), json!([])].contains(it)).collect()
}

fn write_gap(gap: &Gap, text: fn(&RichText) -> String) -> Value {
    let mut keys = match gap {
        Gap::Single(it) => write(&it.clone().into(), text),
        Gap::Number(it) => write(&it.clone().into(), text),
        Gap::Typed(it) => match &it.accepted[..] {
            [only] if !only.is_empty() && *it == Typed::new([only]) => return json!(only),
            _ => write(&it.clone().into(), text),
        },
        _ => Keys::new(),
    };
    if !keys.contains_key("kind") {
        keys.entry("choices").or_insert(json!([]));
    }
    keys.into()
}

/// How choices move where the file does not say.
fn usual_shuffle(choices: &[RichText]) -> Shuffle {
    Shuffle::of(&choices.iter().map(RichText::plain).collect::<Vec<_>>())
}

//! The questions of a GIFT file.

use std::ops::Range;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::{Gap, Gaps, Order, Shuffle, Task, limits};

use super::answers::{Entry, entries, is_answers, true_or_false};
use super::blocks::{Block, Blocks};
use super::signs::{braces, comment, split_at, unescape, with_tex_kept};
use crate::cleaning::is_permanent_id;
use crate::cloze;
use crate::collector::Collector;
use crate::credit::{self, Answer, MOST_ANSWERS};
use crate::draft::{Draft, Field, GAP};
use crate::markup::Markup;
use crate::moodle::names;
use crate::reason::Reason;

/// How many GIFT questions `text` seems to hold. One that names its format counts twice, as no row of a sheet does.
pub(crate) fn evidence(text: &str) -> usize {
    let weight = |block: Block| {
        let text = block.text.trim_start();
        let is_question =
            |body: &str| text.starts_with("::") || is_answers(body) || cloze::head(body).is_some();
        // A picture can put a question's answers beyond the part of the file that is weighed.
        match declared(titled(text).1) {
            Some(_) => 2,
            None => usize::from(braces(text).into_iter().any(|it| is_question(&text[it]))),
        }
    };
    Blocks::new(text).map(weight).sum()
}

pub(crate) fn read(text: &str, out: &mut Collector) -> Result<(), Diagnostic> {
    for block in Blocks::new(text) {
        let (title, source) = titled(&block.text);
        if source.is_empty() {
            continue;
        }
        let mut question = Question::new(&block);
        let task = question.read(source);
        if question.draft.prompt.text.trim().is_empty() {
            question.draft.prompt.text = unescape(title);
        }
        out.add(question.draft, task)?;
    }
    Ok(())
}

struct Question<'a> {
    draft: Draft,
    comments: &'a [&'a str],
    /// The format of its prompt, which other texts have unless they name their own.
    format: &'a str,
}

impl<'a> Question<'a> {
    /// With the id, opponent and category that the lines before it give it.
    fn new(block: &'a Block) -> Self {
        let mut question = Self { draft: Draft::default(), comments: &block.comments, format: "" };
        let opponent = question.comment(comment::OPPONENT);
        let id = block
            .comments
            .iter()
            .find_map(|it| it.split_once("[id:")?.1.split_once(']'))
            .map(|it| it.0.trim());
        question.draft.exported = opponent.is_some();
        let item = &mut question.draft.item;
        item.id = id.filter(|it| opponent.is_some() || is_permanent_id(it)).map(str::to_owned);
        (item.opponent, item.category, item.line) = (opponent, names::category(block.category), block.line);
        question
    }

    /// Fills in the draft from a question without its title.
    fn read(&mut self, source: &'a str) -> Result<Task, Reason> {
        let source = declared(source).map_or(source, |(format, rest)| {
            self.format = format;
            rest
        });
        self.set_prompt(source);
        let pairs = braces(source);
        let mut lists: Vec<_> = pairs.iter().filter(|&it| is_answers(&source[it.clone()])).cloned().collect();
        if pairs.iter().any(|it| cloze::head(&source[it.clone()]).is_some()) {
            return self.cloze(source, lists.last().or(pairs.last().filter(|it| it.is_empty())));
        }
        if lists.len() > 1 {
            // The braces of `\mathbb{F}` are TeX's.
            lists.retain(|it| !matches!(&source[it.clone()], "T" | "F" | "t" | "f"));
        }
        match (&lists[..], pairs.last()) {
            ([inside], _) | ([], Some(inside)) if self.comment(comment::GAP).is_none() => {
                self.whole(source, inside)
            }
            ([], None) if split_at(source, "{").is_some() => Err(Reason::Malformed(
                "its answers have no closing }",
                "add the }, and write any other brace as \\{",
            )),
            // Text with no braces is a description, unless it looks like a question that lost them.
            ([], None) if !source.contains(['?', '？', '؟', '}', '~', '=']) => Err(Reason::Description),
            ([], None) => Err(Reason::Malformed("it has no answers", "add them in braces: {=right ~wrong}")),
            _ => self.gaps(source, &lists),
        }
    }

    /// A question with one set of answers.
    fn whole(&mut self, source: &str, inside: &Range<usize>) -> Result<Task, Reason> {
        let (before, after) = (&source[..inside.start - 1], &source[inside.end + 1..]);
        let body = self.without_feedback(&source[inside.clone()]);
        self.set_prompt(&prompt(before, after, true_or_false(body).is_none()));
        self.task(body, false)
    }

    /// A sentence with several missing words, which Moodle refuses but people write.
    fn gaps(&mut self, source: &str, lists: &[Range<usize>]) -> Result<Task, Reason> {
        let (mut prompt, mut gaps, mut from) = (String::new(), Vec::new(), 0);
        for inside in lists.iter().take(limits::GAPS + 1) {
            prompt.extend([&source[from..inside.start - 1], GAP]);
            from = inside.end + 1;
            let body = self.without_feedback(&source[inside.clone()]);
            gaps.push(match self.task(body, true)? {
                Task::Single(it) => Gap::Single(it),
                Task::Typed(it) => Gap::Typed(it),
                Task::Number(it) => Gap::Number(it),
                _ => {
                    return Err(Reason::Malformed(
                        "one of its gaps is a whole question",
                        "part the two by an empty line",
                    ));
                }
            });
        }
        self.set_prompt(&(prompt + &source[from..]));
        Ok(Gaps::new(gaps).into())
    }

    /// A prompt with cloze fields. Its own braces, at `last`, can hold only feedback.
    fn cloze(&mut self, source: &str, last: Option<&Range<usize>>) -> Result<Task, Reason> {
        let source = match last {
            Some(it) if !self.without_feedback(&source[it.clone()]).is_empty() => {
                let why = "it has both cloze fields and GIFT's own answers";
                return Err(Reason::Malformed(why, "write each gap like {1:SA:=Nile}"));
            }
            Some(it) => [&source[..it.start - 1], &source[it.end + 1..]].concat(),
            None => source.to_owned(),
        };
        let (prompt, fields) = cloze::split(&source);
        self.set_prompt(&prompt);
        cloze::task(&mut self.draft, &fields)
    }

    fn task(&mut self, body: &str, is_gap: bool) -> Result<Task, Reason> {
        if let Some((is_true, feedback)) = true_or_false(body) {
            // The first feedback is for a wrong answer, so it is the one that explains.
            let (wrong, right) = split_at(feedback, "#").unwrap_or((feedback, ""));
            let feedback = self.field(if wrong.trim().is_empty() { right } else { wrong });
            let answer = |(text, is_right): (&str, bool)| Answer {
                text: Field::new(text, Markup::Plain),
                credit: if is_right { 100.0 } else { 0.0 },
                feedback: feedback.clone(),
            };
            return self.choice(&[("True", is_true), ("False", !is_true)].map(answer), None, is_gap);
        }
        if let Some(numbers) = body.strip_prefix('#') {
            let numbers = numbers.trim();
            let marked = format!("{}{numbers}", if numbers.starts_with(['=', '~']) { "" } else { "=" });
            let answers = self.answers(&entries(&marked));
            credit::explain(&mut self.draft, &answers);
            let mut number = credit::number(&answers)?;
            number.unit = self.comment(comment::UNIT).unwrap_or_default();
            return Ok(number.into());
        }
        if let Some(list) = body.strip_prefix('>') {
            // The first line holds the options of Moodle's ordering question.
            let items: Vec<Field> =
                list.lines().skip(1).take(MOST_ANSWERS).map(|it| self.field(it)).collect();
            return Ok(Order::new(items.iter().map(|it| self.draft.rich(it)).collect()).into());
        }
        let entries = entries(body);
        if body.is_empty() {
            Err(Reason::kind("an essay question"))
        } else if !body.starts_with(['=', '~']) {
            Err(Reason::Malformed("its first answer has no mark", "begin each answer with = or ~"))
        } else if entries.iter().any(|it| !it.is_marked) || body.starts_with('~') {
            let several =
                (self.draft.exported).then(|| entries.iter().all(|it| !it.is_marked && it.credit != 0.0));
            self.choice(&self.answers(&entries), several, is_gap)
        } else if entries.iter().any(|it| it.text_and_feedback().0.contains("->")) {
            self.matching(&entries)
        } else {
            let answers = self.answers(&entries);
            credit::explain(&mut self.draft, &answers);
            Ok(credit::typed(&answers, self.comment(comment::CASE_COUNTS).is_some())?.into())
        }
    }

    fn choice(&mut self, answers: &[Answer], several: Option<bool>, is_gap: bool) -> Result<Task, Reason> {
        let rules = [(comment::KEEP_ORDER, Shuffle::Never), (comment::KEEP_LAST, Shuffle::KeepLast)];
        let shuffle =
            rules.into_iter().find(|it| self.comment(it.0).is_some()).map_or(Shuffle::All, |it| it.1);
        credit::explain(&mut self.draft, answers);
        if is_gap {
            return Ok(credit::list(&mut self.draft, answers, shuffle)?.into());
        }
        credit::choice(&mut self.draft, answers, several, shuffle)
    }

    fn matching(&mut self, entries: &[Entry]) -> Result<Task, Reason> {
        let markup = if self.draft.exported { Markup::Exact } else { Markup::Undeclared };
        let pair = |entry: &Entry| {
            let (stem, partner) = entry.rest.split_once("->")?;
            Some((self.field(stem), Field::new(unescape(partner.trim()), markup)))
        };
        let pairs = entries.iter().map(pair).collect::<Option<Vec<_>>>();
        let pairs =
            pairs.ok_or(Reason::Malformed("one of its pairs has no ->", "write each as =Cairo -> Nile"))?;
        Ok(credit::matching(&mut self.draft, &pairs))
    }

    fn answers(&self, entries: &[Entry]) -> Vec<Answer> {
        let answer = |entry: &Entry| {
            let (text, feedback) = entry.text_and_feedback();
            Answer { text: self.field(text), credit: entry.credit, feedback: self.field(feedback) }
        };
        entries.iter().map(answer).collect()
    }

    /// `body` without its general feedback, which becomes the explanation.
    fn without_feedback<'b>(&mut self, body: &'b str) -> &'b str {
        let Some((body, general)) = split_at(body, "####") else { return body.trim() };
        self.draft.explanation = self.field(general);
        body.trim()
    }

    fn set_prompt(&mut self, source: &str) {
        self.draft.prompt = self.written_in(self.format, source);
    }

    fn field(&self, source: &str) -> Field {
        let (format, text) = declared(source.trim()).unwrap_or((self.format, source));
        self.written_in(format, text)
    }

    fn written_in(&self, format: &str, source: &str) -> Field {
        let source = source.trim();
        let text = if self.draft.exported { unescape(source) } else { unescape(&with_tex_kept(source)) };
        match names::markup(format, &text).unwrap_or_default() {
            Markup::Plain if self.draft.exported => Field::new(text, Markup::Exact),
            markup => Field::new(text, markup),
        }
    }

    /// What follows `start` in one of its comments.
    fn comment(&self, start: &str) -> Option<String> {
        let is_ours = start == comment::OPPONENT || self.draft.exported;
        self.comments
            .iter()
            .find_map(|it| it.strip_prefix(start))
            .filter(|_| is_ours)
            .map(|it| unescape(it.trim()))
    }
}

/// A question's title, which may be empty, and the rest of it.
fn titled(source: &str) -> (&str, &str) {
    let (title, rest) =
        source.trim().strip_prefix("::").and_then(|it| split_at(it, "::")).unwrap_or(("", source));
    (title, rest.trim())
}

/// The format that `text` begins with, as in `[html]`, and the rest of it.
fn declared(text: &str) -> Option<(&str, &str)> {
    text.strip_prefix('[')?.split_once(']').filter(|it| names::markup(it.0, "").is_some())
}

/// The text around the answers, with a blank where they stand within a sentence.
fn prompt(before: &str, after: &str, may_have_blank: bool) -> String {
    let after = if after.trim_start().starts_with("//") { "" } else { after.trim_end() };
    let closes_tags = after.trim_start().starts_with("</")
        && after.split(['<', '>']).step_by(2).all(|it| it.trim().is_empty());
    let has_words = !closes_tags && after.contains(char::is_alphanumeric);
    let goes_on = !closes_tags && !after.is_empty() && !before.trim_end().ends_with(['.', '?', '!', ':']);
    match (may_have_blank, has_words) {
        (true, _) if has_words || goes_on => format!("{before}_____{after}"),
        (false, true) => format!("{before}{after}"),
        _ => before.to_owned(),
    }
}

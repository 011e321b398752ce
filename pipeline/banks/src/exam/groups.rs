//! Where what is numbered is not what is asked: a matching exercise, a question in parts, and a test that comes twice.

use std::collections::{BTreeSet, HashSet};

use pokelenny_pack::limits;

use super::blanks::asks;
use super::inline::is_statement;
use super::line::Line;
use super::naming::{self, Names};
use super::question::{Choice, Question, Section};
use super::words::MATCH;
use crate::document::Text;
use crate::label::Label;

/// Puts choices that were set in columns in the order of their letters.
pub(super) fn sort_choices(question: &mut Question) {
    let choices = &mut question.choices;
    // With no Б before it, the Cyrillic letter that looks like a B is one.
    if !choices.iter().any(|it| it.index() == Some(1)) {
        choices
            .iter_mut()
            .filter(|it| it.letter.as_str() == "В")
            .for_each(|it| it.label = Some(Label::Letter(1)));
    }
    if choices.iter().all(|it| it.label.is_some())
        && choices.iter().map(|it| it.index()).collect::<BTreeSet<_>>().len() == choices.len()
    {
        choices.sort_by_key(|it| it.index());
    }
}

/// `questions`, with each run of them whose keys are letters of one list as a single question.
pub(super) fn with_matching(questions: Vec<Question>, sections: &[Section]) -> Vec<Question> {
    let has_letter = |it: &Question| matches!(&it.keys[..], [key] if matches!(Label::of(key.0.as_str()), Some(Label::Letter(_))));
    let is_stem = |it: &Question| has_letter(it) && it.choices.is_empty() && it.prompt.len() == 1;
    let (mut all, mut rest) = (Vec::<Question>::new(), questions.into_iter().peekable());
    while let Some(first) = rest.next() {
        if !is_stem(&first) {
            all.push(first);
            continue;
        }
        let (section, mut run) = (first.section, vec![first]);
        run.extend(std::iter::from_fn(|| rest.next_if(|it| it.section == section && is_stem(it))));
        // The list stands above the first of them, or below the last.
        let is_above = all.last().is_some_and(|it| {
            it.number.is_none() && !it.has_key() && it.choices.len() > 1 && it.section == section
        });
        run.extend(
            rest.next_if(|it| !is_above && it.section == section && has_letter(it) && it.prompt.len() == 1),
        );
        let list = if is_above { all.last() } else { run.last() };
        let is_said = MATCH.are_in(&sections[section].says)
            || (is_above && list.is_some_and(|it| MATCH.are_in(&it.says())));
        let is_plain = run.len() > 2
            && !run.iter().any(Question::asks)
            && run.iter().map(|it| it.keys[0].0.as_str()).collect::<BTreeSet<_>>().len() == run.len();
        let Some(mut question) =
            list.filter(|it| it.choices.len() > 1 && run.len() > 1 && (is_said || is_plain)).cloned()
        else {
            all.append(&mut run);
            continue;
        };
        if is_above {
            all.pop();
        } else {
            let Section { instruction, name, .. } = &sections[section];
            let title = Line::new(run[0].line, Text::plain(if name.is_empty() { "↔" } else { name }));
            question = Question {
                prompt: vec![instruction.clone().unwrap_or(title)],
                choices: question.choices,
                ..run[0].clone()
            };
        }
        for (index, mut stem) in run.into_iter().enumerate() {
            for (number, text) in stem.source.lines().filter(|_| is_above || index > 0) {
                question.cite(&Line::new(number, Text::plain(text)), false);
            }
            question.stems.push((stem.prompt.remove(0), stem.keys[0].0.clone()));
            question.keys = stem.keys;
        }
        all.push(question);
    }
    all
}

/// A question for each of its lettered parts, if they are statements or its key answers each. Else it is the only one.
pub(super) fn in_parts(mut question: Question) -> Vec<Question> {
    let (count, key) =
        (question.choices.len(), question.keys.first().cloned().filter(|_| question.keys.len() == 1));
    if count == 1 && key.as_ref().is_some_and(|it| naming::label(it.0.as_str()).is_none()) {
        question.prompt.append(&mut question.choices.remove(0).lines);
        return vec![question];
    }
    // Each part repeats the prompt, so one that is past its limit stays whole.
    if question.prompt.iter().map(|it| it.as_str().len()).sum::<usize>() > 4 * limits::PROMPT_CHARS {
        return vec![question];
    }
    let answers_each = |parts: &Vec<(Label, &str)>| {
        let has_stems = question.prompt.iter().skip(1).any(|it| it.numbered().is_some());
        !has_stems && parts.iter().map(|it| Some(it.0)).eq(question.choices.iter().map(|it| it.label))
    };
    let written = key.as_ref().map_or("", |it| it.0.as_str());
    let parts = naming::parts(written)
        .filter(answers_each)
        .filter(|_| Names::new(&question.choices, true).named(written).is_err());
    let those =
        |is_so: fn(&str) -> bool| question.choices.iter().filter(|it| is_so(it.lines[0].as_str())).count();
    let are_statements = count > 1 && those(is_statement) == count && !question.asks();
    let is_open = match &parts {
        Some(parts) => 2 * parts.iter().filter(|it| it.1.len() > 80).count() > count,
        None if are_statements && !question.has_key() => false,
        None if !question.has_key() && !question.asks() && 2 * those(asks) > count => true,
        None => return vec![question],
    };
    if is_open {
        question.demote_choices();
        return vec![question];
    }
    let choices = std::mem::take(&mut question.choices);
    let part = |(index, choice): (usize, Choice)| Question {
        prompt: [if are_statements { &[] } else { &question.prompt[..] }, &choice.lines].concat(),
        keys: key.iter().zip(&parts).map(|((key, how), parts)| (key.piece(parts[index].1), *how)).collect(),
        ..question.clone()
    };
    choices.into_iter().enumerate().map(part).collect()
}

/// Drops the pupil's copy of each question that the teacher's copy gives again with its key.
pub(super) fn drop_unkeyed_copies(questions: &mut Vec<Question>) {
    if questions.iter().all(Question::has_key) {
        return;
    }
    let identity = |it: &Question| {
        (it.number, it.says(), it.choices.iter().map(|it| it.text().written("")).collect::<Vec<_>>())
    };
    let keyed: HashSet<_> = questions.iter().filter(|it| it.has_key()).map(identity).collect();
    questions.retain(|it| it.has_key() || it.number.is_none() || !keyed.contains(&identity(it)));
}

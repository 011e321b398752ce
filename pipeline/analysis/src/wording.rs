//! The figures and the advice in words, the same in every kind of report.

use pokelenny_files::wording::{count, quoted};

use crate::advice::{Doubt, Struggle};
use crate::analysis::Analysis;
use crate::figures::{PlayerFigures, QuestionFigures};

/// A share in whole percent, or a dash.
pub fn percent(share: Option<f64>) -> String {
    share.map_or_else(|| "–".to_owned(), |it| format!("{:.0}%", it * 100.0))
}

impl PlayerFigures {
    /// How long they have played, such as `1 h 05 min`; a dash if that is not known.
    pub fn time_played(&self) -> String {
        match self.progress.map(|it| it.seconds.div_ceil(60)) {
            None => "–".to_owned(),
            Some(minutes @ ..60) => format!("{minutes} min"),
            Some(minutes) => format!("{} h {:02} min", minutes / 60, minutes % 60),
        }
    }

    /// The level and XP of their best run, or of their latest where a file tells no more.
    pub fn best_run(&self) -> (u32, u32) {
        self.progress.map_or((self.level, self.xp), |it| (it.best_level, it.best_xp))
    }
}

impl QuestionFigures {
    /// How many were right at first try, and what most of the others said.
    pub fn verdict(&self) -> String {
        let right = format!("{} of {} right at first try.", self.score.right_first, self.score.answered);
        match self.answers.iter().find(|it| !it.right && it.first_tries > 1) {
            Some(wrong) => format!("{right} {} said {}.", wrong.first_tries, quoted(&wrong.text)),
            None => right,
        }
    }

    /// What its discrimination means.
    pub fn tells_apart(&self) -> Option<&'static str> {
        self.discrimination.map(|it| match it {
            0.3.. => "Tells strong players from weak well",
            0.1.. => "Tells strong players from weak a little",
            -0.1.. => "Does not tell strong players from weak",
            _ => "Weak players do better on it than strong ones",
        })
    }
}

impl Struggle {
    /// Why the player is listed, and where to start.
    pub fn reason(&self, analysis: &Analysis) -> String {
        let [own, class] = [self.first_try, self.class_first_try].map(|it| percent(Some(it)));
        let start =
            self.weakest_topic.map(|it| format!(" Start with {}.", quoted(&analysis.topics[it].name)));
        format!("{own} at first try, where the class has {class}.{}", start.unwrap_or_default())
    }
}

impl Doubt {
    /// Why the key is doubted.
    pub fn reason(&self, analysis: &Analysis) -> String {
        let question = &analysis.questions[self.question];
        let said = quoted(&question.answers[self.answer].text);
        let key = match &question.key[..] {
            [] => "which is marked wrong".to_owned(),
            key => format!("but the key is {}", quoted(&key.join("; "))),
        };
        format!("{} of the {} said {said}, {key}.", self.agreeing, count(self.strongest, "strongest player"))
    }
}

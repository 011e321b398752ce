//! What a pupil's page sends as they play.

use std::sync::Arc;
use std::time::Instant;

use pokelenny_pack::{Progress, Response};
use pokelenny_rules::check_claim;
use serde::{Deserialize, Serialize};

use super::state::{Room, now};
use crate::board::Board;
use crate::database::Json;
use crate::refusal::Refusal;

const ANSWERS_AT_ONCE: usize = 200;
/// Far more than a term's play. Past it, a player's answers are acknowledged and not kept.
const MOST_ANSWERS: u32 = 20_000;
/// Nobody types more, so more is not kept.
const TYPED_BYTES: usize = 4_000;
/// Seconds by which a page's clock may be ahead of the server's.
const CLOCK_SLACK: i64 = 60;

/// Everything in it may be left out. A page sends an answer again until it is acknowledged.
#[derive(Deserialize)]
pub(crate) struct Play {
    #[serde(default)]
    answers: Vec<Given>,
    score: Option<Score>,
    save: Option<Save>,
    #[serde(default)]
    in_reaper: bool,
}

#[derive(Deserialize)]
struct Given {
    number: u32,
    question: String,
    response: Response,
    /// The response in words, which tell which version of the question was asked.
    parts: Vec<String>,
}

#[derive(Deserialize)]
struct Score {
    level: u32,
    xp: u32,
    progress: Progress,
}

#[derive(Deserialize)]
struct Save {
    /// How many answers it holds. A device that is behind does not overwrite one that is ahead.
    answers: u32,
    text: String,
}

#[derive(Serialize)]
pub(crate) struct Receipt {
    /// The number of the last answer from this device that is safe.
    received: u32,
    /// How many of these answers fit no question.
    refused_answers: usize,
    /// Whether the score was one that the rules could not give.
    refused_score: bool,
    /// The teacher may have changed it.
    name: String,
    edition: String,
    board: Arc<Board>,
    /// In the quiz and in Reaper mode.
    places: [Option<usize>; 2],
}

impl Room {
    pub(crate) fn play(&mut self, token: &str, play: Play) -> Result<Receipt, Refusal> {
        if play.answers.len() > ANSWERS_AT_ONCE {
            return Err(Refusal::Malformed(format!("Send at most {ANSWERS_AT_ONCE} answers at once.")));
        }
        let (number, before) = self.device(token)?.ok_or(Refusal::UnknownPlayer)?;
        let (mut received, mut refused_answers) = (before, 0);
        for given in play.answers {
            if given.number > received {
                received = given.number;
                refused_answers += usize::from(!self.take_answer(number, &given)?);
            }
        }
        if received > before {
            self.database.run("UPDATE devices SET received = ? WHERE token = ?", (received, token))?;
        }
        let refused_score = !play.score.map_or(Ok(true), |score| self.take_score(number, score))?;
        if let Some(Save { answers, text }) = play.save {
            let keep = "INSERT INTO saves (player, answers, save) VALUES (?1, ?2, ?3)
                ON CONFLICT DO UPDATE SET answers = ?2, save = ?3 WHERE answers <= ?2";
            self.database.run(keep, (number, answers, text))?;
        }
        let pupil = self.pupils.get_mut(&number).ok_or(Refusal::UnknownPlayer)?;
        (pupil.presence.seen, pupil.presence.in_reaper) = (Some(Instant::now()), play.in_reaper);
        if received > before {
            pupil.solved = self.class.solved(pupil.presence.index);
        }
        let name = self.class.player(pupil.presence.index).map(|it| it.name.clone()).unwrap_or_default();
        let (edition, board) = (self.game.edition.clone(), self.board());
        let places = board.places.each_ref().map(|it| it.get(&number).copied());
        Ok(Receipt { received, refused_answers, refused_score, name, edition, board, places })
    }

    /// Grades and keeps an answer, and says whether it was one.
    fn take_answer(&mut self, number: i64, given: &Given) -> Result<bool, Refusal> {
        let Given { question, response, parts, .. } = given;
        let pupil = self.pupils.get_mut(&number).ok_or(Refusal::UnknownPlayer)?;
        let fits =
            pupil.answers < MOST_ANSWERS && serde_json::json!(response).to_string().len() <= TYPED_BYTES;
        let Some(is_right) = fits.then(|| self.questions.is_right(question, response, parts)).flatten()
        else {
            return Ok(false);
        };
        let insert = "INSERT INTO answers (player, question, parts, was_right) VALUES (?, ?, ?, ?)";
        self.database.run(insert, (number, question, Json(parts), is_right))?;
        pupil.note(&mut self.class, question, parts, is_right);
        self.version += 1;
        Ok(true)
    }

    /// Keeps a score if the rules could have given it for the answers that have arrived, and says whether they could.
    fn take_score(&mut self, number: i64, Score { level, xp, mut progress }: Score) -> Result<bool, Refusal> {
        let pupil = self.pupils.get(&number).ok_or(Refusal::UnknownPlayer)?;
        progress.seconds = progress.seconds.min((now() - pupil.joined + CLOCK_SLACK).try_into().unwrap_or(0));
        let is_within_best = xp <= progress.best_xp && (level as usize) <= self.game.pack.maps.len();
        if !is_within_best || check_claim(&self.game.pack, &progress, pupil.rights.into()).is_err() {
            return Ok(false);
        }
        let player = self.class.player_mut(pupil.presence.index).ok_or(Refusal::UnknownPlayer)?;
        let progress = progress.best_with(player.progress.unwrap_or_default());
        if (player.level, player.xp, player.progress) != (level, xp, Some(progress)) {
            (player.level, player.xp, player.progress) = (level, xp, Some(progress));
            let update = "UPDATE players SET level = ?, xp = ?, progress = ? WHERE number = ?";
            self.database.run(update, (level, xp, Json(progress), number))?;
            self.version += 1;
        }
        Ok(true)
    }
}

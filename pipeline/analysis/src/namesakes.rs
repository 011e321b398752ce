//! Which results files are one player's.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::{QuestionResult, Results};
use unicode_normalization::UnicodeNormalization;

use crate::class::{Class, Player};

/// One player's files, latest first.
struct Files<'a> {
    name: String,
    files: Vec<(&'a Path, Results)>,
}

impl Class {
    /// The class that handed in `files`, with a warning for each player who has another's name.
    ///
    /// A player who hands in twice is counted once.
    pub fn of_files(mut files: Vec<(&Path, Results)>) -> (Self, Vec<Diagnostic>) {
        // Files carry no date, but a later one has more attempts.
        files.sort_by_cached_key(|(_, it)| Reverse((attempts(it), it.level, it.xp)));
        let mut class = Self::default();
        class.title = files.first().map(|it| it.1.title.clone()).unwrap_or_default();
        let mut players = Vec::<Files>::new();
        for (path, mut results) in files {
            results.questions.retain(|it| it.attempts > 0);
            results.player = results.player.split_whitespace().collect::<Vec<_>>().join(" ");
            if results.player.is_empty() {
                results.player = path.file_stem().unwrap_or_default().to_string_lossy().into();
            }
            let name = folded(&results.player);
            match players.iter_mut().find(|it| it.includes(&name, &results)) {
                Some(player) => player.files.push((path, results)),
                None => players.push(Files { name, files: vec![(path, results)] }),
            }
        }
        players.iter().for_each(|it| it.join(&mut class));
        (class, warnings(&players))
    }

    /// Each player's index and name, by name. A name that an earlier player has too gets a number.
    pub fn roll(&self) -> Vec<(usize, String)> {
        let mut players: Vec<_> =
            self.players.iter().map(|(&at, it)| (folded(&it.name), at, &it.name)).collect();
        players.sort_unstable();
        let namesakes = players.chunk_by(|a, b| a.0 == b.0).flat_map(|it| (1..).zip(it));
        namesakes.map(|(number, (_, index, name))| (*index, numbered(name, number))).collect()
    }
}

impl Files<'_> {
    /// Whether `earlier`, saved under `name`, is this player's too. Only files of format 1 have no id to tell it.
    fn includes(&self, name: &str, earlier: &Results) -> bool {
        let latest = &self.files[0].1;
        if earlier.player_id.is_empty() {
            return self.name == name && self.files.iter().all(|(_, later)| can_follow(later, earlier));
        }
        let is_renamed = || attempts(latest) > attempts(earlier) && has_grown(latest, earlier);
        earlier.player_id == latest.player_id && (self.name == name || is_renamed())
    }

    fn join(&self, class: &mut Class) {
        let latest = &self.files[0].1;
        let mut player = Player::new(&latest.player_id, &latest.player);
        (player.level, player.xp) = (latest.level, latest.xp);
        player.progress = self.files.iter().filter_map(|it| it.1.progress).reduce(|a, b| a.best_with(b));
        let player = class.add(player);
        // An earlier file may have a question that has left the game, or more tries from another device.
        let mut entered = HashMap::<&str, u32>::new();
        for result in self.files.iter().flat_map(|it| &it.1.questions) {
            let most = entered.entry(&result.id).or_default();
            if result.attempts > *most {
                *most = result.attempts;
                class.enter(player, result);
            }
        }
    }
}

/// A name as it is compared and sorted.
fn folded(name: &str) -> String {
    name.to_lowercase().nfd().collect()
}

/// What the player who is `number` among those called `name` is listed as.
fn numbered(name: &str, number: usize) -> String {
    if number > 1 { format!("{name} ({number})") } else { name.to_owned() }
}

fn warnings(players: &[Files]) -> Vec<Diagnostic> {
    let mut by_name = BTreeMap::<&str, Vec<&(&Path, Results)>>::new();
    players.iter().for_each(|it| by_name.entry(&it.name).or_default().push(&it.files[0]));
    let mut warnings = Vec::new();
    for namesakes in by_name.into_values() {
        for (number, (path, results)) in (1..).zip(&namesakes).skip(1) {
            let (first, listed) = (namesakes[0].0.display(), numbered(&results.player, number));
            let message =
                format!("has the name in {first}, but is another player's; it is listed as {listed:?}");
            let hint = "if one pupil played on two devices, merge the two; otherwise rename one";
            warnings.push(Diagnostic::warning("same-name", path, message, hint));
        }
    }
    warnings
}

fn attempts(results: &Results) -> u64 {
    results.questions.iter().map(|it| u64::from(it.attempts)).sum()
}

fn rights(result: &QuestionResult) -> u32 {
    result.attempts.saturating_sub(result.misses)
}

/// Whether `later` has every answer that `earlier` has.
fn has_grown(later: &Results, earlier: &Results) -> bool {
    let now: HashMap<_, _> = later.questions.iter().map(|it| (&it.id, it)).collect();
    let is_kept = |then: &QuestionResult| {
        now.get(&then.id).is_some_and(|now| now.misses >= then.misses && rights(now) >= rights(then))
    };
    earlier.questions.iter().all(is_kept)
}

/// Whether one player could have saved `earlier` and then `later`: a new run gains no XP without a right answer.
fn can_follow(later: &Results, earlier: &Results) -> bool {
    let right = |it: &Results| it.questions.iter().map(|it| u64::from(rights(it))).sum::<u64>();
    has_grown(later, earlier) && (later.xp >= earlier.xp || later.xp == 0 || right(later) > right(earlier))
}

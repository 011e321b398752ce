//! Which files are one player's.

use std::collections::BTreeMap;
use std::path::Path;

use pokelenny_pack::Results;
use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::Diagnostic;

/// Files that each follow on from the next, latest first.
type Files<'a> = Vec<(&'a Path, Results)>;

/// Each player's latest results, by name. Files whose names differ only in case and spacing are one player's
/// if they can be. Where they cannot, each player is kept, under a numbered name and with a warning.
pub(super) fn tell_apart(mut all: Files<'_>) -> (Vec<Results>, Vec<Diagnostic>) {
    // Files carry no time, but a later one has more attempts.
    all.sort_by_cached_key(|(_, it)| {
        std::cmp::Reverse((
            it.questions.iter().map(|it| u64::from(it.attempts)).sum::<u64>(),
            it.level,
            it.xp,
        ))
    });
    let mut by_name = BTreeMap::<String, Vec<Files<'_>>>::new();
    for (path, mut results) in all {
        results.questions.retain(|it| it.attempts > 0);
        results.player = results.player.split_whitespace().collect::<Vec<_>>().join(" ");
        if results.player.is_empty() {
            results.player = path.file_stem().unwrap_or_default().to_string_lossy().into();
        }
        let namesakes = by_name.entry(results.player.to_lowercase().nfc().collect()).or_default();
        match namesakes.iter_mut().find(|files| files.iter().all(|(_, later)| can_follow(later, &results))) {
            Some(files) => files.push((path, results)),
            None => namesakes.push(vec![(path, results)]),
        }
    }
    let (mut players, mut warnings) = (Vec::new(), Vec::new());
    for namesakes in by_name.into_values() {
        let first =
            namesakes[0].iter().map(|it| it.0.display().to_string()).collect::<Vec<_>>().join(" and ");
        for (number, mut files) in (1..).zip(namesakes) {
            let (path, mut results) = files.remove(0);
            for question in files.into_iter().flat_map(|it| it.1.questions) {
                if results.questions.iter().all(|it| it.id != question.id) {
                    results.questions.push(question);
                }
            }
            if number > 1 {
                results.player = format!("{} ({number})", results.player);
                let message = format!(
                    "has the name in {first}, but does not follow on from it; it is listed as {:?}",
                    results.player
                );
                let hint = "if two players share the name, change \"player\" in their files to tell them apart; \
                            if one played on two devices, both rows are theirs";
                warnings.push(Diagnostic::warning("same-name", path, message, hint));
            }
            players.push(results);
        }
    }
    (players, warnings)
}

/// Whether one player could have saved `earlier` and then `later`. Their ids tell, where both files have one.
/// Besides, counts only grow, and a new run, which starts with no XP, gains none without a right answer.
fn can_follow(later: &Results, earlier: &Results) -> bool {
    // An id stays from the first answer that has one.
    let is_known = !earlier.player_id.is_empty();
    if is_known && earlier.player_id != later.player_id {
        return false;
    }
    let now: BTreeMap<_, _> = later.questions.iter().map(|it| (&it.id, it)).collect();
    let has_grown = earlier.questions.iter().all(|then| {
        // A question that a known player's later file lacks has been taken out of the game.
        now.get(&then.id).map_or(is_known, |now| {
            now.misses >= then.misses && now.attempts - now.misses >= then.attempts - then.misses
        })
    });
    let right = |it: &Results| it.questions.iter().map(|it| u64::from(it.attempts - it.misses)).sum::<u64>();
    has_grown && (is_known || later.xp >= earlier.xp || later.xp == 0 || right(later) > right(earlier))
}

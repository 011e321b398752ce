//! Asking every kind of question.

use std::sync::Arc;

use pokelenny_pack::{Filling, Kind, Pack, Response, ResponseCount};
use pokelenny_rules::quiz::{Action, Command, Event, Phase, Refusal, Round, Run, simulate, simulate_traced};

use crate::quiz_saves::after_edit;
use crate::quiz_world::{asking, body, challenge, pack, proceed, start};

/// A run at the first of three askings of one question.
fn asked(kind: Kind) -> Run {
    let mut run = start(asking(pack(&[1]), &[kind]));
    challenge(&mut run, 0);
    run
}

fn round(run: &Run) -> &Round {
    run.round().unwrap().1
}

fn key(run: &Run) -> Response {
    round(run).task().key(&round(run).deal)
}

fn text(text: &str) -> Response {
    Response::Text(text.to_owned())
}

fn respond(run: &mut Run, response: Response) -> Result<Event, Refusal> {
    run.act(Action::Respond(response))
}

fn change_kind(kind: Kind) -> impl FnOnce(&mut Pack) {
    move |pack| pack.maps[0].opponents[0].questions[0].set_body(body(kind))
}

#[test]
fn the_key_of_every_kind_pays_and_is_kept_for_feedback() {
    for &kind in Kind::ALL {
        assert_eq!(body(kind).faults(), []);
        let mut run = asked(kind);
        let key = key(&run);
        respond(&mut run, key.clone()).unwrap();
        for run in [&run, &after_edit(&run, |_| {})] {
            assert_eq!((run.phase(), run.xp(), run.hp()), (Phase::Feedback, 10, 100), "{kind:?}");
            assert_eq!((round(run).verdict(), round(run).response.as_ref()), (Some(true), Some(&key)));
        }
        assert_eq!(respond(&mut run, key), Err(Refusal::NotNow));
    }
}

#[test]
fn a_slip_of_spelling_gets_one_more_try_even_across_a_save() {
    for (second, hp, xp) in [("bogotá", 100, 10), ("Bogota", 90, 0), ("Santa Fé", 90, 0), ("Lima", 90, 0)] {
        let mut run = asked(Kind::Typed);
        assert_eq!(respond(&mut run, text("Bogota")), Ok(Event::Almost));
        let mut run = after_edit(&run, |_| {});
        assert_eq!((run.phase(), run.hp(), run.results().questions), (Phase::Asking, 100, vec![]));
        assert_eq!(round(&run).response, Some(text("Bogota")));
        respond(&mut run, text(second)).unwrap();
        assert_eq!((run.phase(), run.hp(), run.xp()), (Phase::Feedback, hp, xp), "{second}");
        proceed(&mut run);
        assert_eq!(respond(&mut run, text("Bogota")), Ok(Event::Almost), "each round has its own");
    }
}

#[test]
fn what_is_no_answer_is_refused_at_no_cost() {
    let cases = [
        (Kind::Number, text("about three"), Refusal::NotANumber),
        (Kind::Number, text(" "), Refusal::Unfinished),
        (Kind::Typed, text(&"a".repeat(501)), Refusal::TooLong),
        (Kind::Multiple, Response::Choices([].into()), Refusal::Unfinished),
        (Kind::Multiple, Response::Choice(0), Refusal::NoSuchChoice),
        (Kind::Order, Response::Order(vec![0, 0, 1, 2]), Refusal::NoSuchChoice),
        (Kind::Match, Response::Pairs([].into()), Refusal::Unfinished),
        (Kind::Match, Response::Pairs((0..6).map(|stem| (stem, 0)).collect()), Refusal::NoSuchChoice),
        (Kind::Gaps, Response::Gaps([(0, Filling::Text("down".into()))].into()), Refusal::NoSuchChoice),
    ];
    for (kind, response, refusal) in cases {
        let mut run = asked(kind);
        let before = (run.save(), run.history().clone());
        assert_eq!(respond(&mut run, response), Err(refusal), "{kind:?}");
        assert_eq!((run.save(), run.history().clone()), before);
    }
    assert_eq!(asked(Kind::Order).apply(Command::Answer(0)), Err(Refusal::NoSuchChoice));
}

#[test]
fn a_save_resumes_with_the_deal_and_the_half_made_response() {
    let mut run = asked(Kind::Match);
    let deal = round(&run).deal.clone();
    let draft = Response::Pairs([(deal.asked[2], deal.offered[1])].into());
    assert_eq!(run.act(Action::Draft(draft.clone())), Ok(Event::Drafted));
    let resumed = after_edit(&run, |_| {});
    assert_eq!((resumed.phase(), &round(&resumed).deal), (Phase::Asking, &deal));
    assert_eq!(round(&resumed).response, Some(draft));
}

#[test]
fn a_question_that_changed_kind_can_be_answered_and_keeps_its_verdict() {
    for (&before, &after) in Kind::ALL.iter().flat_map(|it| Kind::ALL.iter().map(move |other| (it, other))) {
        let mut run = asked(before);
        let given = key(&run);
        respond(&mut run, given).unwrap();
        let at_feedback = after_edit(&run, change_kind(after));
        let phase = if before == after { Phase::Feedback } else { Phase::Asking };
        assert_eq!((at_feedback.phase(), at_feedback.encounter().unwrap().right_answers()), (phase, 1));

        proceed(&mut run);
        run.act(Action::Draft(key(&run))).unwrap();
        let mut resumed = after_edit(&run, change_kind(after));
        let is_text = |kind| matches!(kind, Kind::Typed | Kind::Number);
        let is_draft_kept = before == after || is_text(before) && is_text(after);
        assert_eq!(round(&resumed).response.is_some(), is_draft_kept, "{before:?} to {after:?}");
        let given = key(&resumed);
        respond(&mut resumed, given).unwrap();
        assert_eq!(resumed.xp(), 20, "{before:?} to {after:?}");
    }
}

#[test]
fn the_review_has_the_latest_miss_while_it_still_is_one() {
    let mut run = asked(Kind::Number);
    for given in ["3", "4", "3,15"] {
        respond(&mut run, text(given)).unwrap();
        proceed(&mut run);
    }
    let missed = |run: &Run| run.miss("m0-o0-number").map(|it| it.response.clone());
    assert_eq!(missed(&after_edit(&run, |_| {})), Some(text("4")));
    assert_eq!(missed(&after_edit(&run, change_kind(Kind::Order))), None);
}

#[test]
fn results_count_each_response_as_text_across_runs() {
    let mut run = asked(Kind::Multiple);
    for ticked in [[0, 1], [0, 2], [0, 1]] {
        respond(&mut run, Response::Choices(ticked.into())).unwrap();
        proceed(&mut run);
    }
    let results = Run::new(Arc::clone(run.pack()), "Tester", run.history().clone(), 99).results();
    let count =
        |parts: [&str; 2], right, count| ResponseCount::new(parts.map(String::from).into(), right, count);
    assert_eq!(results.questions[0].responses, [count(["2", "4"], false, 2), count(["2", "5"], true, 1)]);
    assert_eq!((results.questions[0].kind.as_str(), results.player_id.len()), ("multiple", 8));
    assert_eq!(results.player_id, run.results().player_id);
}

#[test]
fn bots_are_right_and_wrong_at_every_kind() {
    for &kind in Kind::ALL {
        let pack = Arc::new(asking(pack(&[2, 2]), &[kind]));
        assert_eq!(simulate(&pack, 1.0, 5, 1).won, 5, "{kind:?}");
        let summary = simulate_traced(&pack, 0.0, 5, 1, |_, _, run| assert_eq!(run.xp(), 0, "{kind:?}"));
        assert_eq!(summary.died, 5, "{kind:?}");
    }
}

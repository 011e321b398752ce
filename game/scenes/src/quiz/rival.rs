//! Whoever can be challenged, as the screens show them.

use pokelenny_pack::{Opponent, Pos, Thing, ThingKind};
use pokelenny_rules::quiz::Run;
use pokelenny_words::tr;

/// What is said before a fight.
pub(super) struct Offer {
    /// Who says it. Their greeting is the one to show.
    pub(super) rival: Opponent,
    /// What the fight takes and pays, where that is not the usual.
    pub(super) terms: Option<String>,
    /// Whether the fight can begin.
    pub(super) is_ready: bool,
    /// Whether it has a clock, which the player may do without.
    pub(super) is_timed: bool,
}

/// A boss or a duellist as an opponent without questions.
pub(super) fn as_opponent(thing: &Thing) -> Opponent {
    let mut rival = Opponent::default();
    let role = if thing.kind == ThingKind::Boss { tr!("boss") } else { tr!("duellist") };
    (rival.name, rival.role, rival.look) =
        (thing.name.clone(), role.to_owned(), thing.look.clone().unwrap_or_default());
    (rival.greeting, rival.parting) = (thing.greeting.clone(), thing.parting.clone());
    rival
}

impl Offer {
    /// The offer of whoever stands at `place` on the player's map.
    pub(super) fn at(run: &Run, place: Pos) -> Option<Self> {
        let map = run.map();
        let (mut offer, has_met) = match run.thing_at(map, place) {
            Some((index, thing)) => {
                (Self::of_thing(run, thing), thing.kind == ThingKind::Boss && run.has_visited(map, index))
            }
            None => {
                let index = run.occupant(map, place)?;
                let opponent = &run.pack().maps[map].opponents[index];
                let mut rival = Opponent::default();
                (rival.name, rival.role) = (opponent.name.clone(), opponent.role.clone());
                (rival.look, rival.portrait) = (opponent.look.clone(), opponent.portrait.clone());
                rival.greeting.clone_from(&opponent.greeting);
                (Self { rival, terms: None, is_ready: true, is_timed: false }, run.has_met(map, index))
            }
        };
        if run.is_holding_out(place) {
            offer.rival.greeting = tr!("challenge-holds-out", count = run.unmastered());
            offer.terms = None;
        } else if has_met {
            tr!("challenge-rematch").clone_into(&mut offer.rival.greeting);
            let count = run.paid_hits(place);
            offer.terms = (count > 0).then(|| tr!("challenge-best", count)).or(offer.terms);
        } else if offer.rival.greeting.is_empty() {
            tr!("challenge-greeting").clone_into(&mut offer.rival.greeting);
        }
        Some(offer)
    }

    fn of_thing(run: &Run, thing: &Thing) -> Self {
        let (mut rival, count) = (as_opponent(thing), run.live(run.map()).count());
        let (greeting, terms) = match thing.kind {
            ThingKind::Boss if count > 0 => {
                rival.greeting = tr!("boss-waits", count);
                return Self { rival, terms: None, is_ready: false, is_timed: false };
            }
            ThingKind::Boss => {
                let [asked, needed] = run.boss_terms();
                (tr!("boss-greeting"), tr!("boss-terms", needed, asked))
            }
            _ => {
                let (xp, hp) = (run.duel_offer().xp, run.pack().quiz.wrong_answer_hp);
                (tr!("duellist-greeting"), tr!("duellist-terms", xp, hp))
            }
        };
        if rival.greeting.is_empty() {
            greeting.clone_into(&mut rival.greeting);
        }
        Self { rival, terms: Some(terms), is_ready: true, is_timed: thing.kind == ThingKind::Duellist }
    }
}

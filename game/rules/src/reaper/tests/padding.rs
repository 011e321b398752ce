use std::collections::BTreeSet;

use super::super::form::Form;
use super::*;

fn deal(target: u32, operands: [u32; 6]) -> Deal {
    Deal { target, operands, ..DEAL }
}

#[test]
fn a_padded_expression_is_its_core() {
    for (operands, target, line, core) in [
        ([2, 3, 5, 9, 12, 13], 14, "(5+9)*(13-12)", "5 + 9"),
        ([2, 3, 5, 9, 12, 13], 14, "5+9/(13-12)", "5 + 9"),
        ([2, 3, 5, 9, 12, 13], 4, "(5-9)*(12-13)", "9 − 5"),
        ([2, 3, 5, 9, 12, 13], 21, "12+9+(5-3-2)", "9 + 12"),
        ([2, 3, 5, 9, 12, 13], 21, "5+12-3+9-2", "9 + 12"),
        ([2, 3, 5, 9, 12, 13], 21, "12+9+13*(5-3-2)", "9 + 12"),
        ([2, 3, 6, 7, 11, 13], 77, "7*6*11/2/3", "7 × 11"),
        ([2, 3, 6, 7, 11, 13], 18, "(7+11)*(2*3)/6", "7 + 11"),
        ([2, 3, 6, 7, 11, 13], 4, "2*3-7-(6-11)", "11 − 7"),
        ([4, 5, 9, 12, 13, 20], 16, "(9-5)*(13-12)*4", "4 × (9 − 5)"),
    ] {
        assert_eq!(
            deal(target, operands).check(line).map(|it| it.to_string()),
            Ok(core.to_owned()),
            "{line}"
        );
    }
}

#[test]
fn a_one_that_is_needed_is_no_padding() {
    for (target, line, points) in [(2, "(13-12)/(3-5/2)", 9), (10, "9+13-12", 5), (18, "9*(3-(13-12))", 7)] {
        assert_eq!(deal(target, [2, 3, 5, 9, 12, 13]).check(line).unwrap().points(), points, "{line}");
    }
}

#[test]
fn padding_repeats_its_core_and_keeps_no_condition() {
    let mut run = start(&plain());
    solve(&mut run, &["(5+9)/(4-3)"]);
    assert_eq!(run.turn().points(), 3);
    assert_eq!(run.apply(Command::Submit("9+5")), Err(Flaw::Repeat.into()));
    assert_eq!(run.apply(Command::Submit("9*(3-2)+5")), Err(Flaw::Padding.into()));
    let divide = shipped().conditions.into_iter().find(|it| it.id == "divide").unwrap();
    assert!(!run.turn().accepted[0].expression.keeps(&divide));
    assert_eq!(deal(9, DEAL.operands).check("9*(4-3)"), Err(Flaw::Padding));
}

#[test]
fn every_way_has_a_core_that_makes_the_target_and_is_a_way_of_its_own() {
    let cores: BTreeSet<_> = DEAL.solutions().map(|it| Form::of(&it)).collect();
    let mut padded = 0;
    for way in (Deal { is_strict: false, ..DEAL }).solutions() {
        let core = way.clone().core();
        padded += usize::from(core != way);
        assert_eq!(core.value(), way.value(), "{way} became {core}");
        assert!(cores.contains(&Form::of(&core)), "{way} became {core}");
    }
    assert!(padded > 100, "{padded}");
}

use pokelenny_pack::reaper::Operator;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::super::expression::Node;
use super::super::form::Form;
use super::super::parser::parse;
use super::*;

fn form(line: &str) -> Form {
    Form::of(&parse(&tokens(line).unwrap()).unwrap())
}

#[test]
fn every_spelling_of_the_operators_is_read() {
    for line in
        ["2*3+8", "2x3+8", " 2 X 3 + 8 ", "2×(3+4)", "2×[9−(5-3)]", "8/2+9+4-3", "8÷2+9+4-3", "((5))+9"]
    {
        assert!(DEAL.check(line).is_ok(), "{line}");
    }
}

#[test]
fn each_flaw_is_named() {
    let long = format!("{}5+9{}", "(".repeat(40), ")".repeat(40));
    for (line, flaw) in [
        ("  ", Flaw::Empty),
        (&long, Flaw::TooLong),
        ("99999999999+2", Flaw::TooLong),
        ("5.0+9", Flaw::Character('.')),
        ("(5+9", Flaw::Unbalanced),
        (")5+9(", Flaw::Unbalanced),
        ("5+9+", Flaw::MissingOperand),
        ("-4+9*2", Flaw::MissingOperand),
        ("5+()", Flaw::MissingOperand),
        ("5 9", Flaw::MissingOperator),
        ("2(3+4)", Flaw::MissingOperator),
        ("(5)", Flaw::MissingOperator),
        ("7*2", Flaw::NotDealt(7)),
        ("5+9+0", Flaw::NotDealt(0)),
        ("(5+9)*1", Flaw::NotDealt(1)),
        ("5+9+2-2", Flaw::UsedTwice(2)),
        ("9/(5-3-2)", Flaw::DivisionByZero),
        ("9/2", Flaw::WrongValue { value: DEAL.preview("9/2").unwrap(), target: 14 }),
    ] {
        assert_eq!(DEAL.check(line), Err(flaw), "{line}");
    }
}

#[test]
fn arithmetic_is_exact() {
    let deal = Deal { target: 24, operands: [2, 3, 4, 6, 8, 9], ..DEAL };
    assert!(deal.check("8/(3-4*6/9)").is_ok(), "floating point makes this 23.99999999999999");
    assert_eq!(deal.preview("(2-8)/4").unwrap().to_string(), "−3/2");
    assert_eq!(deal.preview("(2+4-6)/(3-8)").unwrap().to_string(), "0");
}

#[test]
fn a_half_typed_line_has_the_value_of_its_finished_part() {
    let deal = Deal { target: 24, operands: [2, 3, 4, 6, 8, 12], ..DEAL };
    let preview = |line| deal.preview(line).map(|value| value.to_string());
    for (line, value) in [("2+", "2"), ("2*(3+4", "14"), ("2*(3+(", "6"), ("8+1", "8"), ("8+12", "20")] {
        assert_eq!(preview(line), Ok(value.to_owned()), "{line}");
    }
    assert_eq!(preview("12+1"), Err(Flaw::NotDealt(1)));
    assert_eq!(preview("("), Err(Flaw::Empty));
}

#[test]
fn points_are_operands_plus_operators() {
    assert_eq!(["5+9", "2*(3+4)", "8/2+9+4-3"].map(|line| DEAL.check(line).unwrap().points()), [3, 5, 9]);
}

#[test]
fn reordering_and_regrouping_make_nothing_new() {
    for (a, b) in [
        ("2+3", "3+2"),
        ("9-4+1", "1+9-4"),
        ("9-4+1", "9-(4-1)"),
        ("2*3*4", "4*(3*2)"),
        ("8/(4/3)", "3*8/4"),
        ("9-(2-5)*4", "9+4*(5-2)"),
        ("(2-5)/(4-8)", "(5-2)/(8-4)"),
    ] {
        assert_eq!(form(a), form(b), "{a} and {b}");
    }
    for (a, b) in [("2*(3+4)", "2*3+8"), ("9*(5-4)", "9/(5-4)"), ("9-4", "4-9")] {
        assert_ne!(form(a), form(b), "{a} and {b}");
    }
}

fn random_expression(operands: &mut [u32], rng: &mut crate::rng::Rng) -> Expression {
    operands.shuffle(rng);
    if let [operand] = operands {
        return Expression::operand(*operand);
    }
    let (left, right) = operands.split_at_mut(rng.random_range(1..operands.len()));
    random_expression(left, rng).join(*Operator::ALL.choose(rng).unwrap(), random_expression(right, rng))
}

/// The value with unrelated irrational numbers for operands. It is equal just where the algebra is.
fn fingerprint(expression: &Expression) -> f64 {
    match &expression.0 {
        Node::Operand(operand) => (f64::from(*operand) + 0.37).sqrt().exp(),
        Node::Joined(parts) => {
            let (left, right) = (fingerprint(&parts.0), fingerprint(&parts.2));
            [left + right, left - right, left * right, left / right][parts.1 as usize]
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn forms_are_equal_just_where_the_algebra_is(seed: u64, size in 2..=5_usize) {
        let mut rng = crate::rng::Rng::seed_from_u64(seed);
        let mut draw = || random_expression(&mut DEAL.operands()[..size], &mut rng);
        let drawn: Vec<_> = (0..200).map(|_| draw()).map(|it| (Form::of(&it), fingerprint(&it), it)).collect();
        for (a, b) in drawn.iter().flat_map(|a| drawn.iter().map(move |b| (a, b))) {
            prop_assert_eq!(a.0 == b.0, (a.1 / b.1 - 1.0).abs() < 1e-11, "{} and {}", a.2, b.2);
        }
    }

    #[test]
    fn no_rearrangement_earns_points_twice(seed: u64, size in 2..=4_usize) {
        let mut rng = crate::rng::Rng::seed_from_u64(seed);
        let mut run = start(&plain());
        solve(&mut run, &[]);
        let mut paid: Vec<f64> = Vec::new();
        let mut operands = DEAL.solutions().find(|it| it.points() as usize == 2 * size - 1).map(|it| {
            let number = |token| if let Token::Number(number) = token { Some(number) } else { None };
            tokens(&it.to_string()).unwrap().into_iter().filter_map(number).collect::<Vec<_>>()
        }).unwrap();
        for _ in 0..3_000 {
            let expression = random_expression(&mut operands, &mut rng);
            let is_new = paid.iter().all(|it| (it / fingerprint(&expression) - 1.0).abs() > 1e-11);
            match run.apply(Command::Submit(&expression.to_string())) {
                Ok(_) if is_new => paid.push(fingerprint(&expression)),
                Err(Refusal::Flawed(Flaw::Repeat)) if !is_new => {}
                Err(Refusal::Flawed(Flaw::WrongValue { .. } | Flaw::DivisionByZero)) => {}
                other => prop_assert!(false, "{expression}: {other:?}"),
            }
        }
        prop_assert_eq!(run.turn().points() as usize, paid.len() * (2 * size - 1));
    }
}

/// Mutates well-formed lines. Set `FUZZ_LINES` for a longer run.
#[test]
fn the_parser_survives_fuzzing() {
    let count = std::env::var("FUZZ_LINES").map_or(20_000, |it| it.parse().unwrap());
    let alphabet: Vec<char> = "0123456789((()))++--*/x×÷−[]:  .\t\0\u{a0}٣".chars().collect();
    let deal = Deal { target: 999, operands: [2, 46, 47, 48, 49, 50], ..DEAL };
    let mut rng = crate::rng::Rng::seed_from_u64(7);
    for _ in 0..count {
        let expression = random_expression(&mut deal.operands()[rng.random_range(0..6)..], &mut rng);
        assert_eq!(form(&expression.to_string()), Form::of(&expression), "{expression}");
        let mut line: Vec<char> = expression.to_string().chars().collect();
        for _ in 0..rng.random_range(0..5) {
            let at = rng.random_range(0..=line.len());
            let character = *alphabet.choose(&mut rng).unwrap();
            match rng.random_range(0..10) {
                0 => line.insert(at, rng.random()),
                1 => drop(line.splice(at..at, vec![character; rng.random_range(0..40)])),
                2 => line.truncate(at),
                3..6 if at < line.len() => drop(line.remove(at)),
                _ => line.insert(at, character),
            }
        }
        let line = String::from_iter(line);
        let preview = deal.preview(&line);
        match deal.check(&line) {
            Ok(_) => assert_eq!(preview, Ok(deal.target.into()), "{line}"),
            Err(Flaw::WrongValue { value, .. }) => {
                assert_eq!(preview.map(|it| it.to_string()), Ok(value.to_string()), "{line}");
            }
            Err(flaw) => assert!(!flaw.to_string().is_empty()),
        }
    }
}

//! Blackboard's upload.

use super::*;

pub(super) const UPLOAD: &str = "MC\t<p>Which is <b>wet</b>, of these?</p>\tGobi\tIncorrect\tNile\tCorrect\t
MA\tWet?\tNile\tcorrect\tGobi\tincorrect\tCongo\tcorrect
TF\tIs 1 < 2?\ttrue
FIB\tThe longest?\tNile\tThe Nile
NUM\tHow long?\t6650\t50
ORD\tShortest first.\tSeine\tCongo\tNile
MAT\tPair them.\tEgypt\tNile\tIraq\tTigris
FIB_PLUS\tThe [a] flows [b].\tb\tnorth\tup\t\ta\tNile
JUMBLED_SENTENCE\tThe [a] is wet.\tNile\ta\t\tGobi
ESS\tWhy?
MC\tDry?\tGobi\tcorrect\tNile
";

#[test]
fn every_type_reads_with_or_without_a_title() {
    let expected = [
        "Which is <b>wet</b>, of these? | Gobi | *Nile",
        "Wet? | +Nile | Gobi | +Congo",
        "Is 1 < 2? | *True | False",
        "The longest? | =Nile =The Nile",
        "How long? | #6650±50",
        "Shortest first. | Seine < Congo < Nile",
        "Pair them. | Egypt → Nile | Iraq → Tigris",
        "The <gap> flows <gap>. | [=Nile] | [=north =up]",
        "The <gap> is wet. | [*Nile | Gobi]",
    ];
    assert_skipped(&read(UPLOAD), &[(10, "essay"), (11, "neither correct nor incorrect")]);
    for saved in [UPLOAD.to_owned(), UPLOAD.replace('\t', ";"), format!("Week 3\n\n{UPLOAD}")] {
        assert_eq!(bodies(&read(saved)), expected);
    }
}

#[test]
fn a_sheet_with_the_same_types_is_still_a_sheet() {
    let bank =
        read("Type,Question,A,B,Answer\nMC,Wet?,Gobi,Nile,B\nTF,Ice is hot.,,,false\nFIB,Longest?,,,Nile\n");
    assert_eq!(answers(&bank), ["Nile", "False", "Nile"]);
}

#[test]
fn a_scripts_checksum_is_left_out_of_the_prompt() {
    let first = |opening: &str| {
        let bank = read(format!("TF\t<p>{opening}</p> <p>Is it even?</p>\ttrue\n"));
        bank.items[0].prompt.clone()
    };
    assert_eq!(first("3fa0_91bc"), "Is it even?");
    assert!(first("1010_0110").starts_with("1010_0110"));
}

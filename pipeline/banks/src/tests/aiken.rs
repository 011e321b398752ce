//! Aiken.

use super::*;

#[test]
fn aiken_reads_alike_with_any_spacing() {
    let text = "Is <html> a tag, or not?\nA) Yes, it is\nB) No, it is not\nANSWER: A\nC. elegans is a\nA. fly\nB. worm\nANSWER: B\n";
    let expected =
        ["Is <html> a tag, or not? | *Yes, it is | No, it is not", "C. elegans is a | fly | *worm"];
    for text in [
        text.to_owned(),
        text.replace('\n', "\n\n\n"),
        text.replace(") ", ")").replace("A. ", "A.").replace(": ", ":"),
        text.replace("A)", "a)").replace("B)", "b)").replace("ANSWER: A", "Answer: a"),
        text.replace("ANSWER: B", "Respuesta correcta: B) worm"),
        text.replace('\n', ",,\n"),
        format!("Biology quiz\n\n{text}"),
    ] {
        assert_eq!(shown(&read(&text)), expected, "{text}");
    }
}

#[test]
fn a_broken_aiken_question_spoils_no_other() {
    let bank = read(
        "No key?\nA) a\nB) b\nGood?\nReally?\nA) a\nB) long\nand wrapped\nANSWER: B\nExplanation: Yes.\n\n\
         Far?\nA) a\nB) b\nANSWER: E\nBoth?\nA) a\nB) b\nANSWER: A or B\n\nA) orphan\n",
    );
    assert_eq!(shown(&bank), ["Good?\nReally? | a | *long and wrapped"]);
    assert_eq!((bank.items[0].explanation.as_str(), warnings(&bank)), ("Yes.", vec!["stray-line"]));
    assert_skipped(&bank, &[(1, "no key"), (12, "not among"), (16, "several right")]);
}

//! Sheets that are more than a row for each question.

use rust_xlsxwriter::{Format, Workbook};

use super::sheet_cells::workbook;
use super::*;

const STORY: &str = "Tom keeps bees behind the old mill. Every spring he walks out at dawn, lifts each lid in turn, and counts \
    the frames that they have filled.";

fn prompts(bank: &Bank) -> Vec<String> {
    bank.items.iter().map(|it| it.prompt.replace(STORY, "Story")).collect()
}

#[test]
fn a_passage_goes_with_its_questions() {
    let bank =
        read(format!("Passage,Question,Answer\n\"{STORY}\",Who?,Tom\n,When?,spring\n-,Sum?,7\n,Sky?,blue"));
    assert_eq!(prompts(&bank), ["Story\n\nWho?", "Story\n\nWhen?", "Sum?", "Sky?"]);
    assert_eq!((warnings(&bank), bank.warnings[0].line), (vec!["shared-passage"], Some(3)));
    let bank = read(format!(
        "Type,Question,Answer,Topic\n,Sum?,7,\npassage,\"{STORY}\",,\n,Who?,Tom,Bees\n,Sky?,blue,Air"
    ));
    assert_eq!(
        (prompts(&bank), warnings(&bank)),
        (["Sum?", "Story\n\nWho?", "Sky?"].map(String::from).into(), vec![])
    );
}

#[test]
fn sentences_headed_text_before_the_question_are_its_passage() {
    assert_eq!(prompts(&read(format!("Text,Question,Answer\n\"{STORY}\",Who?,Tom"))), ["Story\n\nWho?"]);
    assert_eq!(prompts(&read("Title,Question,Answer\nBees 1,Who?,Tom")), ["Who?"]);
}

#[test]
fn a_column_of_code_is_code_and_a_column_of_codes_is_nothing() {
    let bank = read("Code,Question,Answer\n\"if a:\n  f($x$)\",Calls?,once\n,Sky?,blue");
    assert_eq!(bodies(&bank), ["<pre>if a:\n  f($x$)</pre>\n\nCalls? | =once", "Sky? | =blue"]);
    assert_eq!(prompts(&read("Code,Question,Answer\nGEO-1,Sky?,blue")), ["Sky?"]);
}

#[test]
fn a_merged_cell_belongs_to_each_of_its_rows() {
    let rows = ["Opponent|Passage|Question|Answer", "||Who?|Tom", "||When?|spring", "Fern||Sky?|blue"];
    let bank = read(workbook(&rows, |sheet| {
        sheet.merge_range(1, 0, 2, 0, "Reed", &Format::new())?.merge_range(1, 1, 2, 1, STORY, &Format::new())
    }));
    let opponents: Vec<_> = bank.items.iter().filter_map(|it| it.opponent.as_deref()).collect();
    assert_eq!((opponents, warnings(&bank)), (vec!["Reed", "Reed", "Fern"], vec![]));
    assert_eq!(prompts(&bank), ["Story\n\nWho?", "Story\n\nWhen?", "Sky?"]);
}

#[test]
fn a_merged_key_is_not_given_to_a_second_row_of_choices() {
    let bank = read(workbook(&["Question|A|B|Answer", "|Oak|Cod", "|Elk|Owl"], |sheet| {
        sheet.merge_range(1, 0, 2, 0, "Tree?", &Format::new())?.merge_range(1, 3, 2, 3, "A", &Format::new())
    }));
    assert_eq!(answers(&bank), ["Oak"]);
    assert_skipped(&bank, &[(3, "merged")]);
}

#[test]
fn a_long_text_across_the_table_is_a_passage_until_an_empty_row() {
    let rows = ["Question|Answer", "", "Who?|Tom", "", "Sky?|blue"];
    let bank = read(workbook(&rows, |sheet| sheet.merge_range(1, 0, 1, 1, STORY, &Format::new())));
    assert_eq!(prompts(&bank), ["Story\n\nWho?", "Sky?"]);
}

#[test]
fn a_header_may_be_merged_over_two_rows() {
    let bank = read(workbook(&["", "|A|B", "Tree?|Cod|Oak|B"], |sheet| {
        let plain = Format::new();
        sheet.merge_range(0, 0, 1, 0, "Question", &plain)?.merge_range(0, 1, 0, 2, "Choices", &plain)?;
        sheet.merge_range(0, 3, 1, 3, "Answer", &plain)
    }));
    assert_eq!((shown(&bank), bank.skipped), (vec!["Tree? | Cod | *Oak".to_owned()], vec![]));
}

#[test]
fn a_hidden_row_is_read_and_named() {
    let bank = read(workbook(&["Question|Answer", "Who?|Tom", "Sky?|blue"], |sheet| sheet.set_row_hidden(2)));
    assert_eq!((bank.items.len(), warnings(&bank), bank.warnings[0].line), (2, vec!["hidden-row"], Some(3)));
}

#[test]
fn an_empty_column_ends_the_table() {
    for text in [
        "Tree?,Cod,Oak,B,,Hand this in by Friday noon\nFish?,Cod,Oak,A,,Ten marks for each question\nBig?,Ant,Elk,B",
        "Question,A,B,Answer,,Topic,Share\nTree?,Cod,Oak,B,,Plants,50%\nFish?,Cod,Oak,A\nBig?,Ant,Elk,B",
    ] {
        let bank = read(text);
        assert_eq!(answers(&bank), ["Oak", "Cod", "Elk"]);
        assert!(bank.items.iter().all(|it| it.explanation.is_empty() && it.category.is_none()));
        assert!(warnings(&bank).contains(&"unread-column"));
    }
    assert_eq!(
        read("Question,A,B,Answer,,Explanation\nTree?,Cod,Oak,B,,Wood.").items[0].explanation,
        "Wood."
    );
    assert_eq!(answers(&read("Tree?,Cod,Oak,,B\nFish?,Cod,Oak,,A")), ["Oak", "Cod"]);
}

#[test]
fn two_tables_of_questions_may_stand_side_by_side() {
    let bank = read(
        "Question,A,B,Answer,,Question,A,B,Answer\nTree?,Cod,Oak,B,,Big?,Ant,Elk,B\nFish?,Cod,Oak,A,,,,,",
    );
    assert_eq!((answers(&bank), warnings(&bank)), (vec!["Oak", "Cod", "Elk"], vec![]));
}

#[test]
fn each_choice_may_have_a_row() {
    let expected = ["Tree? | Cod | *Oak", "Fish? | +Cod | Oak | +Eel"];
    for text in [
        examples_with("Eel")[0],
        "Question,Answer,Is correct\nTree?,Cod,0\nTree?,Oak,1\nFish?,Cod,1\nFish?,Oak,0\nFish?,Eel,1",
        "Question,Options,Answer\nTree?,A. Cod,B\n,B. Oak,\nFish?,A. Cod,AC\n,B. Oak,\n,C. Eel,",
    ] {
        assert_eq!(bodies(&read(text)), expected, "{text}");
    }
}

#[test]
fn a_worksheet_may_be_laid_out_as_a_printed_test() {
    for rows in [
        &["Nature test", "1. Tree?|B", "a) Cod  b) Oak", "2. Fish?|A", "a) Cod  b) Oak"][..],
        &["1|Tree?", "|A. Cod", "|B. Oak", "|Answer: B", "2|Fish?", "|A. Cod|B. Oak", "|Answer|A"],
        &["Tree?", "A|Cod", "B|Oak|x", "Fish?", "A|Cod|x", "B|Oak"],
    ] {
        let bank = read(workbook(rows, |sheet| Ok(sheet)));
        assert_eq!(shown(&bank), ["Tree? | Cod | *Oak", "Fish? | *Cod | Oak"], "{rows:?}");
    }
    let keyless = read(workbook(
        &["1. Tree?|2", "A. Cod", "B. Oak", "2. Fish?|Easy", "A. Cod", "B. Oak", "3. Sky?|Easy"],
        |sheet| Ok(sheet),
    ));
    assert_skipped(&keyless, &[(1, "no key"), (4, "no key"), (7, "no key")]);
}

#[test]
fn a_worksheet_that_is_not_understood_is_named() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write_row_matrix(0, 0, [["Question", "Answer"], ["Sky?", "blue"]]).unwrap();
    workbook.add_worksheet().set_name("Essays").unwrap().write_column(0, 0, ["Why?", "How?"]).unwrap();
    let bank = read(workbook.save_to_buffer().unwrap());
    assert!(warnings(&bank) == ["unread-sheet"] && bank.warnings[0].message.contains("\"Essays\""));
}

#[test]
fn a_last_choice_whose_header_has_a_slip_is_still_a_choice() {
    for header in ["题干,A项,B项,C项目,答案", "Question,A option,B option,C optionn,Answer"] {
        let bank = read(format!("{header}\nWet?,Gobi,Thar,Nile,C\nDry?,Gobi,Nile,Congo,A\n"));
        assert_eq!(shown(&bank), ["Wet? | Gobi | Thar | *Nile", "Dry? | *Gobi | Nile | Congo"]);
    }
}

//! What a bank tells a preview: sources, how keys were found, items to mend and signs.

use super::*;
use crate::KeyFound;

fn source(item: &Item) -> Vec<(usize, &str)> {
    item.source.lines().collect()
}

#[test]
fn every_item_has_the_lines_that_it_came_from() {
    let gift = read("Tree? {\n=Oak ~Cod}\n\nFish? {=Cod ~Oak}\n");
    assert_eq!(source(&gift.items[0]), [(1, "Tree? {"), (2, "=Oak ~Cod}")]);
    assert_eq!(source(&gift.items[1]), [(4, "Fish? {=Cod ~Oak}")]);
    let sheet = read("Question,A,B,Answer\nTree?,Oak,Cod,A\n");
    assert_eq!(source(&sheet.items[0]), [(2, "Tree? | Oak | Cod | A")]);
    assert_eq!((sheet.items[0].key_found, sheet.items[0].is_unsure()), (KeyFound::Column, false));
}

#[test]
fn an_item_with_no_key_is_handed_over_as_a_draft() {
    for text in [
        "Question,A,B,Answer\nTree?,Oak,Cod,A\nFish?,Oak,Cod,\n",
        "Tree? {=Oak ~Cod}\n\nFish? {~Oak ~Cod}\n",
        "Tree?\nA) Oak\nB) Cod\nANSWER: A\n\nFish?\nA) Oak\nB) Cod\n",
    ] {
        let bank = read(text);
        let [skipped] = &bank.left_out[..] else { panic!("{bank:?}") };
        assert_eq!(task(&skipped.draft.as_ref().unwrap().task), "Oak | Cod", "{text}");
        assert_eq!((skipped.lacks_key, skipped.position, skipped.item.prompt.as_str()), (true, 1, "Fish?"));
        assert!(source(&skipped.item)[0].1.starts_with("Fish?"));
    }
}

#[test]
fn a_description_is_a_sign_with_its_topic_and_place() {
    let bank = read("$CATEGORY: Woods\n\nTree? {=Oak ~Cod}\n\nNow for the fish.\n\nFish? {=Cod ~Oak}\n");
    let [sign] = &bank.signs[..] else { panic!("{bank:?}") };
    assert_eq!((sign.text.markup(), sign.category.as_deref()), ("Now for the fish.", Some("Woods")));
    assert_eq!((sign.position, sign.line, bank.skipped.len()), (1, 5, 0));
}

//! Pairs to match, each written in one cell as `Peru = Lima`.

use pokelenny_pack::{Inline, Matching, RichText};

use crate::parts;
use crate::reason::Reason;

/// What may stand between a stem and its partner, surest first. Those of one group are as likely as each other.
const SIGNS: [&[&str]; 3] = [&["->"], &["=>", "=", "→"], &[" | ", " - ", " – ", ": "]];

/// The task in `cells`. One with nothing before its sign, or with no sign at all, is a decoy.
pub(super) fn read(cells: &[RichText], is_escaped: bool) -> Result<Matching, Reason> {
    let has_sign = |cell| SIGNS.concat().iter().any(|sign| parts::split(cell, sign).len() > 1);
    let parted = |sign: &&str| {
        let halves: Vec<_> = cells.iter().map(|it| parts::split(it, sign)).collect();
        let fits = halves.iter().zip(cells).all(|(halves, cell)| match &halves[..] {
            [_, partner] => !partner.is_blank() && (*sign != "=" || parts::split(cell, "=>").len() == 1),
            [_] => !has_sign(cell),
            _ => false,
        });
        (fits && halves.iter().filter(|it| it.len() == 2).count() > 1).then_some(halves)
    };
    let ways = SIGNS
        .iter()
        .map(|group| group.iter().filter_map(parted).collect::<Vec<_>>())
        .find(|it| !it.is_empty());
    let Some([way]) = ways.as_deref() else {
        let hint =
            "write each pair in a choice's cell as Peru = Lima, or with -> if its text has an = of its own";
        return Err(Reason::Malformed("it is unclear what its pairs are", hint));
    };
    let text = |it: &RichText| if is_escaped { parts::unescaped(it) } else { it.clone() };
    let (pairs, decoys): (Vec<_>, Vec<_>) = way.iter().partition(|it| it.len() == 2 && !it[0].is_blank());
    let mut task = Matching::new(pairs.into_iter().map(|it| (text(&it[0]), text(&it[1]))));
    task.decoys = decoys.into_iter().filter_map(|it| it.last().map(text)).collect();
    Ok(task)
}

/// The cells that [`read`] turns back into `task`.
pub(super) fn written(task: &Matching) -> Vec<RichText> {
    let blank = RichText::default();
    let pairs = task.pairs.iter().map(|it| [&it.stem, &it.partner]);
    let pairs: Vec<_> = pairs.chain(task.decoys.iter().map(|it| [&blank, it])).collect();
    let has_sign = |it: Inline| matches!(it, Inline::Text { text, .. } if text.contains(['=', '→', '>']));
    let has_signs = pairs.iter().flatten().flat_map(|it| it.inlines()).any(has_sign);
    let cell = |pair: &[&RichText; 2]| {
        let [stem, partner] = pair.map(|it| parts::escaped(it, &["->"]));
        parts::joined([&stem, &RichText::literal(if has_signs { " -> " } else { " = " }), &partner])
    };
    pairs.iter().map(cell).collect()
}

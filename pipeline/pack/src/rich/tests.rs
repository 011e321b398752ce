use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::block::push;
use super::*;

fn plain(markup: &str) -> String {
    RichText::from_markup(markup).plain()
}

fn formulas(text: &str) -> Vec<String> {
    let tex = |it| if let Inline::Formula { tex, .. } = it { Some(tex) } else { None };
    RichText::with_formulas(text).inlines().into_iter().filter_map(tex).collect()
}

#[test]
fn what_is_not_an_exact_closed_tag_is_text() {
    for text in
        ["x < 5 > y", "the <b> tag", "</i> and <i>", "<B>loud</B>", "a & b", "C:\\new", "2*3*4", "<ul>x</ul>"]
    {
        assert_eq!(RichText::from_markup(text).as_literal().as_deref(), Some(text));
        assert_eq!(RichText::literal(text).markup(), text);
    }
}

#[test]
fn raised_and_lowered_text_stays_readable() {
    assert_eq!(plain("6 × 10<sup>23</sup>, H<sub>2</sub>O, m<sup>-1</sup>"), "6 × 10²³, H₂O, m⁻¹");
    assert_eq!(plain("2<sup>a</sup>, x<sup>1/2</sup>, v<sub>B</sub>"), "2ᵃ, x^(1/2), v_B");
}

#[test]
fn blocks_are_read_and_shown_plainly() {
    let markup = "Run:\n<pre>if a &lt;b>:\n    $x$</pre>\n<ol>\n<li>one</li>\n<li><gap></li>\n</ol>\n\
        <table><tr><td>a</td><td>\\[b\\]</td></tr></table>\n<img src=\"c.png\" alt=\"a &quot;cell&quot;\">";
    assert_eq!(RichText::from_markup(markup).blocks().len(), 5);
    assert_eq!(plain(markup), "Run:\nif a <b>:\n    $x$\n1. one\n2. ___\na | \\(b\\)\n[picture: a \"cell\"]");
}

#[test]
fn dollars_are_formulas_only_where_they_cannot_be_prices() {
    assert_eq!(
        formulas(r"Is $x^2$ or $$\frac12$$ or \(a\\)b\) or \[\$5\] more?"),
        ["x^2", r"\frac12", r"a\\)b", r"\$5"]
    );
    for text in [
        "$5 and $10",
        "$5-$10",
        "$x=$y",
        "$_GET[$i]",
        "from 5$ to 10$",
        "$ x $",
        "$5 ($)",
        "$a\nb$",
        r"\( and",
        "$$",
    ] {
        assert_eq!(formulas(text), [""; 0], "{text}");
    }
}

#[test]
fn styles_that_cross_are_both_kept() {
    let crossed = RichText::from_markup("<b>a<i>b</b>c</i>");
    assert_eq!(RichText::from_blocks(&crossed.blocks()).markup(), "<b>a<i>b</i></b><i>c</i>");
}

fn soup() -> impl Strategy<Value = String> {
    const BITS: &str = "<b> </b> <i> </i> <code> </code> <pre> </pre> <ul> </ul> <li> </li> <table> </table> <tr> </tr> \
        <td> </td> <gap> <img_src=\" \"_alt=\" \"> \" < > & &lt; &amp; &#36; lt; $ $$ \\ \\( \\) \\[ \\] ( x é 5 _ \n";
    let bit = prop::sample::select(BITS.split(' ').collect::<Vec<_>>());
    prop::collection::vec(bit, 0..14).prop_map(|it| it.concat().replace('_', " "))
}

fn line() -> impl Strategy<Value = Line> {
    let styled = |(text, [bold, raised, code]): (_, [bool; 3])| Inline::Text {
        text,
        style: Style { bold, raised, code, ..Style::default() },
    };
    let inline = prop_oneof![
        4 => (soup(), any::<[bool; 3]>()).prop_map(styled),
        1 => (soup(), soup()).prop_map(|(file, alt)| Inline::Picture { file, alt }),
        1 => any::<bool>().prop_map(|display| Inline::Formula { tex: r"a<b>\$ \\".into(), display }),
        1 => Just(Inline::Gap),
    ];
    prop::collection::vec(inline, 0..4).prop_map(|inlines| {
        let mut line = vec![Inline::plain("x")];
        inlines.into_iter().for_each(|it| push(&mut line, it));
        line
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), cases: 2_000, failure_persistence: None, ..Config::default() })]

    #[test]
    fn literal_text_never_turns_into_markup(text in soup()) {
        let rich = RichText::literal(&text);
        prop_assert_eq!((rich.plain(), rich.as_literal()), (text.clone(), Some(text)));
    }

    #[test]
    fn any_markup_is_read_without_a_panic_and_keeps_its_pictures_and_gaps(markup in soup()) {
        let things = |it: &RichText| -> Vec<_> {
            it.inlines().into_iter().filter(|it| matches!(it, Inline::Gap | Inline::Picture { .. })).collect()
        };
        let text = RichText::from_markup(markup);
        prop_assert_eq!(things(&RichText::from_blocks(&text.blocks())), things(&text));
    }

    #[test]
    fn blocks_are_read_back_as_they_were_written(lines in [line(), line(), line(), line()], code in soup()) {
        let [first, item, cell, last] = lines;
        let blocks = [
            Block::Text(first),
            Block::List { numbered: true, items: vec![item, Line::new()] },
            Block::Code(vec![Inline::plain(code + "\n")]),
            Block::Table(vec![vec![cell]]),
            Block::Text(last),
        ];
        prop_assert_eq!(RichText::from_blocks(&blocks).blocks(), blocks);
    }
}

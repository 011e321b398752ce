//! HTML, MathML and Markdown as rich text.

use super::*;

pub(super) const PAGES: &[(&str, &str)] = &[
    (
        "<p>90&deg; at the\n  <B>caf&eacute; </B> </p><p><br></p><p>it&#039;s<br>so",
        "90° at the <b>café</b>\nit's\nso",
    ),
    ("&lt;b&gt;x&lt;/b&gt; and 1 < 2", "&lt;b>x&lt;/b> and 1 < 2"),
    (
        "<span title='a > b'>10<sup>a</sup></span> H<sub>2</sub>O <u>so</u>",
        "10<sup>a</sup> H<sub>2</sub>O <u>so</u>",
    ),
    (
        "<b style='font-weight:normal'>a<span style='FONT-WEIGHT: 700; font-style:italic'>b</span></b>\
         <span style='text-decoration: underline;'>c</span><span style='vertical-align:super'>d</span>",
        "a<b><i>b</i></b><u>c</u><sup>d</sup>",
    ),
    (
        "Why?<span style='display: none'> So.</span><p hidden>So.<p class='a sr-only'>So.<details>So.</details>",
        "Why?",
    ),
    (
        "<!--[if gte mso 9]><xml><w:View>Normal</w:View></xml><![endif]--><style>p {}</style>\
         <p class=MsoNormal><span lang=EN>Word<o:p></o:p></span></p>",
        "Word",
    ),
    (
        "Run <code>$a$</code>:<pre><code>\n  if x:\n\n\ty\n</code></pre>",
        "Run <code>$a$</code>:\n<pre>  if x:\n\n    y</pre>",
    ),
    ("if x:<br> &nbsp;&nbsp;y", "if x:\n  y"),
    ("<ol><li><p>Oak</p><li>Elm<ul><li>Ash</ul></ol>", "<ol>\n<li>Oak</li>\n<li>Elm\n  • Ash</li>\n</ol>"),
    ("<ol type='I' start=3><li><p>Oak</p></li> <li>Elm</ol>So", "III. Oak\nIV. Elm\nSo"),
    (
        "<table><caption>T</caption><tr><th rowspan=2>a<td colspan=2>b<tbody><tr><td>c<td>d</table>",
        "T\n<table>\n<tr><td><b>a</b></td><td>b</td><td></td></tr>\n<tr><td></td><td>c</td><td>d</td></tr>\n</table>",
    ),
    ("<table><tr><td><p>Only</p><p>a frame</p></td></tr></table>", "Only\na frame"),
    (r"\(a &lt; <span>b</span>\) costs $5 or $6", r"\(a < b\) costs $5 or $6"),
    ("<script type='math/tex; mode=display'>a<b</script>", r"\[a<b\]"),
    ("<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>", r"\(\frac{1}{2}\)"),
    (
        "<m:math display=block><m:msup><mi>sin</mi><mn>2</mn></m:msup> <mi>&alpha;</mi><mo>&minus;</mo>\
         <mroot><mi>x</mi><mn>3</mn></mroot><mtext> in %</mtext></m:math>",
        r"\[{\sin }^{2}α-\sqrt[3]{x}\text{ in \%}\]",
    ),
    (
        "<math><munderover><mo>∑</mo><mi>i</mi><mi>n</mi></munderover><mover><mi>v</mi><mo>→</mo></mover>\
         <mrow><mo>[</mo><mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr></mtable><mo>]</mo></mrow></math>",
        r"\(∑_{i}^{n}\overrightarrow{v}\left[\begin{matrix}1&2\end{matrix}\right]\)",
    ),
    (
        "<math><semantics><mi>x</mi><annotation encoding='application/x-tex'>\\chi</annotation></semantics></math>",
        r"\(\chi\)",
    ),
];

/// A Moodle quiz whose one prompt is `html`.
pub(super) fn asking(html: &str) -> String {
    moodle::quiz("shortanswer", html, "<answer fraction='100'><text>a</text></answer>")
}

#[test]
fn html_reads_as_it_looks() {
    for (html, markup) in PAGES {
        let bank = read(asking(html));
        assert_eq!((bank.items[0].body().prompt.markup(), warnings(&bank)), (*markup, vec![]));
    }
}

#[test]
fn what_is_lost_of_it_is_said_with_its_line() {
    for (html, code) in
        [("Why?<script>alert('<b>')</script>", "html-script"), ("<s>Why?</s>", "lost-formatting")]
    {
        let bank = read(format!("\n{}", asking(html)));
        assert_eq!(
            (bank.items[0].prompt.as_str(), warnings(&bank), bank.warnings[0].line),
            ("Why?", vec![code], Some(2))
        );
    }
    assert_skipped(&read(asking("<math><apply><plus/><cn>1</cn></apply></math>")), &[(1, "MathML")]);
}

#[test]
fn a_drawing_in_the_page_is_a_picture() {
    let bank = read(asking("Name it: <svg viewBox='0 0 1 1'><text>A</text></svg>"));
    let (name, bytes) = bank.items[0].pictures.first_key_value().unwrap();
    let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><text>A</text></svg>";
    assert_eq!((name.ends_with(".svg"), str::from_utf8(bytes)), (true, Ok(svg)));
}

#[test]
fn each_of_moodles_formats_has_its_own_meaning() {
    for (format, text, markup) in [
        ("moodle_auto_format", "Is it <b>not</b>\nso?<br>Say.", "Is it <b>not</b>\nso?\nSay."),
        ("moodle_auto_format", "What is vector<int>?", "What is vector<int>?"),
        ("plain_text", "<b>$x$</b> &amp;", r"&lt;b>\(x\)&lt;/b> &amp;amp;"),
        (
            "markdown",
            "# A\n\n1. *b*\n\n```c\n  $d$\n```",
            "<b>A</b>\n<ol>\n<li><i>b</i></li>\n</ol>\n<pre>  $d$</pre>",
        ),
    ] {
        assert_eq!(read(asking(text).replace("html", format)).items[0].body().prompt.markup(), markup);
    }
}

#[test]
fn undeclared_tags_are_formatting_unless_they_are_the_subject() {
    for (prompt, choice, expected) in [
        (
            "<p>Which is a <strong>vector</strong>?</p>",
            "<i>v</i>",
            "Which is a <b>vector</b>? | *<i>v</i> | no",
        ),
        ("Water, with $n$ atoms?", "H<sub>2</sub>O", r"Water, with \(n\) atoms? | *H<sub>2</sub>O | no"),
        ("Which makes text bold?", "<b>x</b>", "Which makes text bold? | *&lt;b>x&lt;/b> | no"),
        ("In HTML, what is x<sup>2</sup>?", "&lt;", "In HTML, what is x&lt;sup>2&lt;/sup>? | *&amp;lt; | no"),
        ("What does <br> do to List<T>?", "a<b", "What does <br> do to List<T>? | *a<b | no"),
    ] {
        let json = serde_json::json!([{"question": prompt, "choices": [choice, "no"], "answer": choice}]);
        assert_eq!(bodies(&read(json.to_string())), [expected]);
    }
}

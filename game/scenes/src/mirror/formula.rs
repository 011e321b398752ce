//! A formula as a line of Unicode, such as `(−b ± √(b² − 4ac))/(2a)`.
//!
//! Screen readers and voices know these signs in every language, where words for them would need translating.

use std::iter::Peekable;
use std::str::Chars;

/// Each command and its sign. One that is missing is read by its name, as `\sin` should be.
const SIGNS: &str = "alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ vartheta θ iota ι \
    kappa κ lambda λ mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ phi φ varphi φ chi χ psi ψ omega ω Gamma Γ \
    Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω times × cdot × div ÷ pm ± mp ∓ le ≤ leq ≤ ge ≥ \
    geq ≥ ne ≠ neq ≠ lt < gt > approx ≈ equiv ≡ sim ∼ cong ≅ propto ∝ infty ∞ sum ∑ prod ∏ int ∫ iint ∬ oint ∮ \
    partial ∂ nabla ∇ to → rightarrow → longrightarrow → leftarrow ← leftrightarrow ↔ Rightarrow ⇒ implies ⇒ \
    Leftrightarrow ⇔ iff ⇔ rightleftharpoons ⇌ in ∈ notin ∉ subset ⊂ subseteq ⊆ cup ∪ cap ∩ emptyset ∅ setminus ∖ \
    forall ∀ exists ∃ neg ¬ land ∧ wedge ∧ lor ∨ vee ∨ angle ∠ triangle △ perp ⊥ parallel ∥ circ ° degree ° prime ′ \
    ldots … cdots … dots … hbar ħ ell ℓ mid | vert | lvert | rvert | langle ⟨ rangle ⟩ lfloor ⌊ rfloor ⌋ lceil ⌈ \
    rceil ⌉ therefore ∴";
/// Commands that change only how things look.
const LOOKS: &str = "left right big Big bigg Bigg bigl bigr Bigl Bigr displaystyle textstyle limits nolimits quad \
    qquad mathrm mathbf mathit mathsf mathtt mathcal mathbb boldsymbol bf rm it hline boxed underline";
const DIGITS: &str = "0123456789+−";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋";
/// Past this depth, braces are only skipped.
const DEEPEST: usize = 64;

pub(super) fn readable(tex: &str) -> String {
    let mut reader = Reader { rest: tex.chars().peekable(), depth: 0, is_text: false };
    let mut line = String::new();
    while reader.rest.peek().is_some() {
        line += &reader.until('}');
    }
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

struct Reader<'a> {
    rest: Peekable<Chars<'a>>,
    depth: usize,
    /// Whether signs stand for themselves, as in words and chemistry.
    is_text: bool,
}

impl Reader<'_> {
    /// Reads up to and past `end`.
    fn until(&mut self, end: char) -> String {
        let mut line = String::new();
        while self.rest.peek().is_some() && self.rest.next_if_eq(&end).is_none() {
            line += &self.atom();
        }
        line
    }

    fn argument(&mut self) -> String {
        while self.rest.next_if(|it| it.is_whitespace()).is_some() {}
        self.atom().trim().to_owned()
    }

    fn atom(&mut self) -> String {
        self.depth += 1;
        let atom = match self.rest.next() {
            _ if self.depth > DEEPEST => String::new(),
            None => String::new(),
            Some('{') => self.until('}'),
            Some('\\') => self.command(),
            Some('^') => shifted(&self.argument(), '^', RAISED),
            Some('_') => shifted(&self.argument(), '_', LOWERED),
            Some('&') => ", ".to_owned(),
            Some('~') => " ".to_owned(),
            Some('-') if !self.is_text => "−".to_owned(),
            Some(other) => other.to_string(),
        };
        self.depth -= 1;
        atom
    }

    fn command(&mut self) -> String {
        let name: String = std::iter::from_fn(|| self.rest.next_if(char::is_ascii_alphabetic)).collect();
        match name.as_str() {
            "" => match self.rest.next() {
                Some('\\') => "; ".to_owned(),
                Some(',' | ';' | ':' | '!') | None => " ".to_owned(),
                Some(other) => other.to_string(),
            },
            "frac" | "dfrac" | "tfrac" | "cfrac" => {
                format!(" {}/{} ", bracketed(&self.argument()), bracketed(&self.argument()))
            }
            "binom" => format!("C({}, {})", self.argument(), self.argument()),
            "sqrt" => {
                let index = self.rest.next_if_eq(&'[').map(|_| shifted(&self.until(']'), '^', RAISED));
                format!("{}√{}", index.unwrap_or_default(), bracketed(&self.argument()))
            }
            "text" | "textrm" | "textbf" | "textit" | "mbox" | "operatorname" | "pu" => {
                format!(" {} ", self.text())
            }
            "ce" => self.text().replace("<=>", "⇌").replace("<->", "↔").replace("->", "→"),
            "begin" | "end" | "color" | "textcolor" | "hspace" | "phantom" => {
                let is_matrix = self.argument().contains("matrix");
                if !is_matrix {
                    " "
                } else if name == "begin" {
                    "["
                } else {
                    "]"
                }
                .to_owned()
            }
            _ if LOOKS.split_whitespace().any(|it| it == name) => {
                self.rest.next_if_eq(&'.');
                String::new()
            }
            _ => {
                let sign = SIGNS.split_whitespace().skip_while(|it| *it != name).nth(1);
                sign.map_or_else(|| format!(" {name} "), str::to_owned)
            }
        }
    }

    fn text(&mut self) -> String {
        let outer = std::mem::replace(&mut self.is_text, true);
        let text = self.argument();
        self.is_text = outer;
        text
    }
}

/// `text`, in brackets unless it is one number or one letter.
fn bracketed(text: &str) -> String {
    let base = text.trim_end_matches(|it| RAISED.contains(it) || LOWERED.contains(it));
    let is_simple = base.chars().count() == 1 || base.chars().all(|it| it.is_ascii_digit() || it == '.');
    if is_simple { text.to_owned() } else { format!("({text})") }
}

/// `text` in the raised or lowered `forms` of its digits, or else after `sign`.
fn shifted(text: &str, sign: char, forms: &str) -> String {
    let form = |it| DIGITS.chars().zip(forms.chars()).find(|form| form.0 == it).map(|form| form.1);
    let digits: Option<String> =
        text.chars().map(|it| form(it).or(Some(it).filter(|it| "°′".contains(*it)))).collect();
    digits.unwrap_or_else(|| format!("{sign}{} ", bracketed(text)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_read_as_they_would_be_typed() {
        let cases = [
            (r"x = \frac{-b \pm \sqrt{b^2 - 4ac}}{2a}", "x = (−b ± √(b² − 4ac))/(2a)"),
            (r"6.02 \times 10^{23}\,\text{mol}^{-1}", "6.02 × 10²³ mol ⁻¹"),
            (r"\sin 30^\circ = \frac12", "sin 30° = 1/2"),
            (r"1\frac{1}{2} < \sqrt[3]{8}", "1 1/2 < ³√8"),
            (r"\sum_{i=1}^n x_i", "∑_(i=1) ^n x_i"),
            (r"\ce{2H2 + O2 -> 2H2O}", "2H2 + O2 → 2H2O"),
            (r"\begin{pmatrix}1&2\\3&4\end{pmatrix}", "[1, 2; 3, 4]"),
            (r"\left( \mathbf{a} \right.", "( a"),
        ];
        for (tex, expected) in cases {
            assert_eq!(readable(tex), expected);
        }
    }

    #[test]
    fn a_broken_formula_still_reads() {
        assert_eq!(readable(r"a}b\frac{c"), "ab c/");
        assert_eq!(readable(&"{".repeat(100_000)), "");
    }
}

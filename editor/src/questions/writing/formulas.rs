//! The menu of common formulas.

use egui::{Button, Ui, WidgetType, vec2};

use super::format::Format;
use crate::{theme, widgets};

/// Each button's face, name and TeX.
type Group = &'static [(&'static str, &'static str, &'static str)];

const MATHS: Group = &[
    ("½", "Fraction", r"\frac{«a»}{«b»}"),
    ("xⁿ", "Power", "{«x»}^{«n»}"),
    ("xₙ", "Index", "{«x»}_{«n»}"),
    ("√x", "Square root", r"\sqrt{«x»}"),
    ("∛x", "Cube root", r"\sqrt[3]{«x»}"),
    ("×10ⁿ", "Standard form", r"«6» \times 10^{«n»}"),
    ("∑", "Sum", r"\sum_{i=1}^{n} «x_i»"),
    ("∫", "Integral", r"\int_{a}^{b} «x» \, dx"),
    ("→v", "Vector", r"\vec{«v»}"),
    ("[∷]", "Matrix", r"\begin{pmatrix} «a» & b \\ c & d \end{pmatrix}"),
];
const CHEMISTRY: Group = &[
    ("H₂O", "Chemical formula", r"\ce{«H2O»}"),
    ("Na⁺", "Ion", r"\ce{«Na»^{«+»}}"),
    ("¹⁴C", "Isotope", r"\ce{^{14}_{6}«C»}"),
    ("A → B", "Reaction", r"\ce{«2H2 + O2» -> «2H2O»}"),
    ("A ⇌ B", "Equilibrium", r"\ce{«N2 + 3H2» <=> «2NH3»}"),
];
/// Each is a face and the name of its TeX command.
const SIGNS: &str = r"×\times ÷\div ±\pm ·\cdot ≤\le ≥\ge ≠\ne ≈\approx ∞\infty ∠\angle →\to °\degree";
const GREEK: &str = r"α\alpha β\beta γ\gamma δ\delta ε\varepsilon θ\theta λ\lambda μ\mu π\pi ρ\rho σ\sigma φ\varphi ω\omega Δ\Delta Σ\Sigma Ω\Omega";

/// Gives what was picked.
pub(super) fn menu(ui: &mut Ui) -> Option<Format> {
    ui.set_width(318.0);
    ui.spacing_mut().item_spacing = vec2(4.0, 5.0);
    ui.spacing_mut().button_padding = vec2(8.0, 4.0);
    let button = |face| Button::new(face).min_size(vec2(36.0, 28.0)).fill(theme::DESK);
    let mut picked = None;
    ui.horizontal(|ui| {
        for (name, format) in
            [("Write one in TeX", Format::Tex("«x»")), ("On a line of its own", Format::Display)]
        {
            picked = ui.add(button(name)).clicked().then_some(format).or(picked.take());
        }
    });
    let signs = |list: &'static str| {
        Vec::from_iter(
            list.split(' ')
                .filter_map(|it| it.split_at_checked(it.find('\\')?))
                .map(|(face, tex)| (face, &tex[1..], tex)),
        )
    };
    for (title, group) in [
        ("Maths", MATHS.to_vec()),
        ("Chemistry", CHEMISTRY.to_vec()),
        ("Signs", signs(SIGNS)),
        ("Greek", signs(GREEK)),
    ] {
        widgets::caption(ui, title);
        ui.horizontal_wrapped(|ui| {
            for (face, name, tex) in group {
                let button = ui.add(button(face));
                if widgets::named(button, WidgetType::Button, name).on_hover_text(name).clicked() {
                    picked = Some(Format::Tex(tex));
                }
            }
        });
    }
    picked
}

#[cfg(test)]
mod tests {
    use pokelenny_pipeline::files::Memory;
    use pokelenny_pipeline::project::Ids;
    use pokelenny_pipeline::starter::{self, Recipe};

    use super::*;
    use crate::questions::writing::colouring::formula_errors;
    use crate::questions::writing::format::Selected;

    #[test]
    fn every_button_gives_a_formula_that_typesets() {
        let store = std::sync::Arc::new(Memory::default());
        let project =
            starter::create_in(store, "game".as_ref(), Ids::seeded(1), &Recipe::default()).unwrap().project;
        let signs = SIGNS.split(' ').chain(GREEK.split(' ')).map(|it| &it[it.find('\\').unwrap()..]);
        for tex in MATHS.iter().chain(CHEMISTRY).map(|it| it.2).chain(signs) {
            let mut selected = Selected::default();
            selected.apply(&Format::Tex(tex));
            let text = pokelenny_pack::RichText::from_markup(selected.text());
            assert!(text.as_literal().is_none() && formula_errors(&project, &text).is_empty(), "{tex}");
        }
    }
}

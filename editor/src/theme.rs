//! The editor's look: the game's palette on warm paper, with room to breathe.

use std::sync::Arc;

use egui::style::{ScrollStyle, WidgetVisuals};
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow, Stroke,
    TextStyle, Visuals, vec2,
};
use pokelenny_pack::Bytes;

/// Text.
pub(crate) const INK: Color32 = Color32::from_rgb(0x22, 0x1c, 0x35);
/// Captions and hints.
pub(crate) const MUTED: Color32 = Color32::from_rgb(0x5a, 0x5c, 0x76);
/// Cards and dialogs.
pub(crate) const PAPER: Color32 = Color32::from_rgb(0xff, 0xfd, 0xf5);
/// What lies behind cards.
pub(crate) const DESK: Color32 = Color32::from_rgb(0xf6, 0xef, 0xdc);
/// Borders.
pub(crate) const LINE: Color32 = Color32::from_rgb(0xd9, 0xcc, 0xb0);
/// The top bar.
pub(crate) const NAVY: Color32 = Color32::from_rgb(0x23, 0x2a, 0x52);
/// Controls on the top bar.
pub(crate) const SLATE: Color32 = Color32::from_rgb(0x34, 0x40, 0x76);
/// The main action, the focus and links.
pub(crate) const BLUE: Color32 = Color32::from_rgb(0x2f, 0x6b, 0xb8);
/// What is selected.
pub(crate) const SKY: Color32 = Color32::from_rgb(0xcf, 0xe6, 0xf8);
/// The play button and the open tab's mark.
pub(crate) const GOLD: Color32 = Color32::from_rgb(0xf8, 0xdb, 0x58);
/// Right and complete.
pub(crate) const GREEN: Color32 = Color32::from_rgb(0x27, 0x70, 0x40);
/// Warnings.
pub(crate) const AMBER: Color32 = Color32::from_rgb(0x96, 0x5e, 0x10);
/// Errors.
pub(crate) const RED: Color32 = Color32::from_rgb(0xb8, 0x32, 0x3c);

/// A pale wash of `color`, as a background for text in that colour.
pub(crate) fn wash(color: Color32) -> Color32 {
    // Amber is dark enough to read, and so would wash out to mud.
    if color == AMBER { PAPER.lerp_to_gamma(GOLD, 0.35) } else { PAPER.lerp_to_gamma(color, 0.13) }
}

/// What covers the window behind a dialog.
pub(crate) fn shade() -> Color32 {
    NAVY.gamma_multiply(0.55)
}

/// The bold face at `size`.
pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// The face of the icons at `size`. Other text has them too, but less well centred.
pub(crate) fn icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

/// Sets the colours, spacing and fonts. The fonts take effect on the next pass.
pub(crate) fn apply(ctx: &Context) {
    set_fonts(ctx, &[]);
    ctx.set_theme(egui::Theme::Light);
    ctx.options_mut(|options| options.line_scroll_speed = 60.0);
    ctx.style_mut(|style| {
        style.visuals = visuals();
        style.text_styles = [
            (TextStyle::Small, FontId::proportional(12.0)),
            (TextStyle::Body, FontId::proportional(14.0)),
            (TextStyle::Button, FontId::proportional(14.0)),
            (TextStyle::Monospace, FontId::monospace(13.0)),
            (TextStyle::Heading, bold(17.0)),
        ]
        .into();
        style.interaction.selectable_labels = false;
        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(8.0, 7.0);
        spacing.button_padding = vec2(10.0, 5.0);
        spacing.interact_size = vec2(40.0, 26.0);
        (spacing.icon_width, spacing.icon_width_inner, spacing.icon_spacing) = (18.0, 10.0, 6.0);
        (spacing.window_margin, spacing.menu_margin) = (Margin::same(14), Margin::same(8));
        (spacing.combo_height, spacing.tooltip_width) = (340.0, 380.0);
        spacing.scroll = ScrollStyle { bar_width: 8.0, ..ScrollStyle::solid() };
    });
}

/// Sets the fonts. The project's `own` supply the characters that DejaVu lacks; they must be valid fonts.
pub(crate) fn set_fonts(ctx: &Context, own: &[Bytes]) {
    let mut fonts = FontDefinitions::default();
    // egui's own fonts stay last, for the file dialog's icons.
    let mut fallbacks = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    for (index, bytes) in own.iter().enumerate() {
        fonts.font_data.insert(format!("own {index}"), Arc::new(FontData::from_owned(bytes.to_vec())));
        fallbacks.insert(index, format!("own {index}"));
    }
    fonts.font_data.insert("icons".into(), Arc::new(egui_phosphor::Variant::Regular.font_data()));
    fonts.families.insert(icons(0.0).family, vec!["icons".into(), "regular".into()]);
    fallbacks.insert(0, "icons".into());
    for (family, name, bytes) in [
        (FontFamily::Proportional, "regular", dejavu::sans::regular()),
        (bold(0.0).family, "bold", dejavu::sans::bold()),
    ] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [&[name.into()], &fallbacks[..]].concat());
    }
    // Code has the same fallbacks as other text.
    let text = fonts.families[&FontFamily::Proportional].clone();
    fonts.families.entry(FontFamily::Monospace).or_default().extend(text);
    ctx.set_fonts(fonts);
}

fn visuals() -> Visuals {
    let widget = |fill, border| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: Stroke::new(1.0, border),
        corner_radius: CornerRadius::same(6),
        fg_stroke: Stroke::new(1.5, INK),
        expansion: 0.0,
    };
    let shadow = Shadow { offset: [0, 4], blur: 16, spread: 0, color: NAVY.gamma_multiply(0.25) };
    let mut visuals = Visuals {
        panel_fill: DESK,
        window_fill: PAPER,
        window_stroke: Stroke::new(1.0, LINE),
        window_corner_radius: CornerRadius::same(10),
        menu_corner_radius: CornerRadius::same(8),
        window_shadow: shadow,
        popup_shadow: shadow,
        extreme_bg_color: Color32::WHITE,
        faint_bg_color: Color32::from_rgb(0xfa, 0xf5, 0xe6),
        hyperlink_color: BLUE,
        warn_fg_color: AMBER,
        error_fg_color: RED,
        slider_trailing_fill: true,
        ..Visuals::light()
    };
    visuals.widgets.noninteractive = widget(PAPER, LINE);
    visuals.widgets.inactive =
        widget(Color32::from_rgb(0xf3, 0xea, 0xd3), Color32::from_rgb(0xc9, 0xb9, 0x98));
    // Scroll bars and sliders, which have to show against the desk.
    visuals.widgets.inactive.bg_fill = Color32::from_rgb(0xe4, 0xd6, 0xb4);
    visuals.widgets.hovered = widget(Color32::from_rgb(0xe8, 0xf2, 0xfa), BLUE);
    visuals.widgets.active = widget(SKY, BLUE);
    visuals.widgets.open = widget(SKY, BLUE);
    visuals.selection.bg_fill = SKY;
    visuals.selection.stroke = Stroke::new(1.5, Color32::from_rgb(0x27, 0x44, 0x8a));
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, BLUE);
    visuals
}

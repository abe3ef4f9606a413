//! Fonts, the scale of the menus, and what little of egui's own look shows.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::{
    EguiContext, EguiInput,
    egui::{self, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Stroke, epaint::text::VariationCoords},
};

use crate::game::{
    schedule::Step,
    settings::Settings,
    theme::{CurrentTheme, Theme},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Viewport { rect: egui::Rect::ZERO, pixels_per_point: 1.0 })
        .add_systems(Update, (measure, apply).chain().in_set(Step::Measure));
}

/// The window as the menus measure it.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In points.
    pub rect: egui::Rect,
    pub pixels_per_point: f32,
}

impl Viewport {
    pub fn of(window: &Window, text_size: u16) -> Self {
        let zoom = zoom(window.size(), text_size);
        let size = (window.size() / zoom).max(Vec2::ONE);
        Self {
            rect: egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(size.x, size.y)),
            pixels_per_point: zoom * window.scale_factor(),
        }
    }

    /// A rectangle of the window in physical pixels, as the board is laid out.
    pub fn in_pixels(&self, rect: egui::Rect) -> Rect {
        let rect = rect * self.pixels_per_point;
        Rect::new(rect.min.x, rect.min.y, rect.max.x, rect.max.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Medium,
    Bold,
    Icon,
    SolidIcon,
}

impl Weight {
    fn name(self) -> &'static str {
        ["regular", "medium", "bold", "icon", "solid icon"][self as usize]
    }
}

pub fn font(size: f32, weight: Weight) -> FontId {
    FontId::new(size, FontFamily::Name(weight.name().into()))
}

fn fonts() -> FontDefinitions {
    let inter = |weight: f32| {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..default() };
        FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak)
    };
    let faces = [
        (Weight::Regular, inter(400.0)),
        (Weight::Medium, inter(510.0)),
        (Weight::Bold, inter(650.0)),
        (Weight::Icon, FontData::from_static(egui_phosphor::Variant::Regular.font_bytes())),
        (Weight::SolidIcon, FontData::from_static(egui_phosphor::Variant::Fill.font_bytes())),
    ];
    let mut fonts = FontDefinitions::empty();
    let regular = Weight::Regular.name().to_owned();
    for (weight, mut data) in faces {
        // The automatic hinter studies the whole font again at each change of size, which takes milliseconds.
        data.tweak.hinting = Some(false);
        fonts.font_data.insert(weight.name().to_owned(), data.into());
        fonts.families.insert(FontFamily::Name(weight.name().into()), vec![weight.name().to_owned(), regular.clone()]);
    }
    fonts
        .families
        .extend([FontFamily::Proportional, FontFamily::Monospace].map(|family| (family, vec![regular.clone()])));
    fonts
}

/// How many logical pixels a point is. Screens are drawn for 1280×800 points, and fit themselves to as few as 530×330.
fn zoom(window: Vec2, text_size: u16) -> f32 {
    let fit = |long: f32, short: f32| (window.max_element() / long).min(window.min_element() / short);
    let zoom = (fit(1280.0, 800.0).max(0.875) * f32::from(text_size) / 100.0).min(fit(530.0, 330.0));
    // In steps, since each new scale draws all the letters again.
    ((zoom * 40.0).floor() / 40.0).max(0.25)
}

fn measure(mut viewport: ResMut<Viewport>, window: Single<&Window, With<PrimaryWindow>>, settings: Res<Settings>) {
    viewport.set_if_neq(Viewport::of(&window, settings.text_size));
}

fn apply(
    context: Single<(&mut EguiContext, &mut EguiInput)>,
    mut applied: Local<Option<Theme>>,
    window: Single<&Window, With<PrimaryWindow>>,
    (settings, viewport, theme): (Res<Settings>, Res<Viewport>, Res<CurrentTheme>),
) {
    let (mut context, mut input) = context.into_inner();
    let (context, zoom) = (context.get_mut(), zoom(window.size(), settings.text_size));
    // Left to themselves, egui and the camera learn of a new size a frame late, and lay the first frame out for none.
    context.options_mut(|options| options.zoom_factor = zoom);
    input.screen_rect = Some(viewport.rect);
    // The letters' texture is this wide, and several copies of it are kept.
    input.max_texture_side = Some(if viewport.pixels_per_point <= 1.25 { 1024 } else { 2048 });
    input.viewports.entry(egui::ViewportId::ROOT).or_default().native_pixels_per_point = Some(window.scale_factor());

    match applied.replace(**theme) {
        Some(old) if old == **theme => return,
        Some(_) => {}
        None => context.set_fonts(fonts()),
    }
    let palette = theme.palette();

    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.max_passes = std::num::NonZero::<usize>::MIN;
        // A press counts however long it is held, as long as it ends where it began.
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = 40.0;
    });
    context.all_styles_mut(|style| {
        style.spacing.item_spacing = egui::Vec2::ZERO;
        style.spacing.scroll =
            egui::style::ScrollStyle { bar_width: 5.0, bar_inner_margin: 5.0, ..egui::style::ScrollStyle::solid() };
        style.spacing.scroll.fade.strength = 0.0;
        style.scroll_animation = egui::style::ScrollAnimation::none();
        style.animation_time = 0.0;
        let visuals = &mut style.visuals;
        visuals.text_options.color_transfer_function = egui::epaint::FontColorTransferFunction::Off;
        visuals.extreme_bg_color = egui::Color32::TRANSPARENT;
        visuals.selection.bg_fill = palette.accent;
        visuals.selection.stroke = Stroke::new(1.0, palette.on_accent);
        visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent);
        // A blinking cursor would keep the game from resting.
        visuals.text_cursor.blink = false;
        visuals.widgets.inactive.bg_fill = palette.line;
        visuals.widgets.hovered.bg_fill = palette.quiet;
        visuals.widgets.active.bg_fill = palette.accent;
    });
}

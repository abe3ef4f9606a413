//! Shows the picture of the cloth and the board behind everything else.
//!
//! Drawing a sprite the size of the window is most of a frame's cost without a graphics card. So whenever the picture
//! fits the window exactly, it is copied in where a frame would otherwise be cleared, and its sprite is hidden.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    camera::CameraMainTextureUsages,
    core_pipeline::{Core2d, Core2dSystems},
    prelude::*,
    render::{
        RenderApp,
        extract_resource::{ExtractResource, ExtractResourcePlugin},
        render_asset::RenderAssets,
        render_resource::TextureUsages,
        renderer::{RenderContext, ViewQuery},
        texture::GpuImage,
        view::ViewTarget,
    },
    window::PrimaryWindow,
};

use super::{layout::BoardLayout, motion::Motion, textures::Textures};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backdrop>().add_systems(Startup, spawn).add_systems(Update, show.in_set(Motion::Draw));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Core2d, copy.in_set(Core2dSystems::Prepass));
        app.add_plugins(ExtractResourcePlugin::<Backdrop>::default());
    }
}

#[derive(Resource, Clone, Default, ExtractResource)]
struct Backdrop {
    image: AssetId<Image>,
    /// Set by the renderer if the window has a pixel format that the picture cannot be copied to.
    cannot_copy: Arc<AtomicBool>,
}

#[derive(Component)]
struct Stretched;

fn spawn(mut commands: Commands, camera: Single<(&mut Camera, &mut CameraMainTextureUsages)>) {
    let (mut camera, mut usages) = camera.into_inner();
    camera.clear_color = ClearColorConfig::None;
    usages.0 |= TextureUsages::COPY_DST;

    commands.spawn((
        Name::new("Backdrop"),
        Stretched,
        Sprite::default(),
        Visibility::Hidden,
        Transform::from_xyz(0.0, 0.0, -1.0),
    ));
}

fn show(
    mut backdrop: ResMut<Backdrop>,
    sprite: Single<(&mut Sprite, &mut Visibility), With<Stretched>>,
    window: Single<&Window, With<PrimaryWindow>>,
    (layouts, textures): (Query<&BoardLayout>, Res<Textures>),
) {
    let Some((size, image)) = textures.backdrop(layouts.iter().next()) else { return };
    backdrop.image = image.id();
    let is_copied = size == window.physical_size() && !backdrop.cannot_copy.load(Ordering::Relaxed);
    let (mut sprite, mut visibility) = sprite.into_inner();
    if !is_copied || sprite.image != *image {
        (sprite.image, sprite.custom_size) = (image.clone(), Some(window.size()));
    }
    visibility.set_if_neq(if is_copied { Visibility::Hidden } else { Visibility::Visible });
}

fn copy(
    view: ViewQuery<&ViewTarget>,
    backdrop: Option<Res<Backdrop>>,
    images: Res<RenderAssets<GpuImage>>,
    mut context: RenderContext,
) {
    let Some((backdrop, image)) = backdrop.as_ref().and_then(|backdrop| Some((backdrop, images.get(backdrop.image)?)))
    else {
        return;
    };
    let (from, to) = (&image.texture, view.into_inner().main_texture());
    backdrop.cannot_copy.store(from.format() != to.format(), Ordering::Relaxed);
    if (from.size(), from.format()) == (to.size(), to.format()) {
        context.command_encoder().copy_texture_to_texture(from.as_image_copy(), to.as_image_copy(), to.size());
    }
}

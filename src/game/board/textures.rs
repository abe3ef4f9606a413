//! Paints the felt, the board and the marbles on other threads, whenever their size or the theme changes.

use std::collections::HashMap;

use bevy::{prelude::*, window::PrimaryWindow};

use super::{layout::BoardLayout, motion::Motion};
use crate::game::{
    art::{Finish, MARBLE_RADIUS, Picture, paint_backdrop, paint_marble, paint_shadow},
    rest::{Awake, Painting},
    settings::Settings,
    theme::Theme,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Textures>().add_systems(Update, (repaint, reveal).chain().in_set(Motion::Paint));
}

/// The latest finished painting of something, with what it was painted for. While a new one is under way the old one
/// is stretched to fit, and however often the wish changes only one is ever being painted.
struct Latest<K, P, T> {
    done: Option<(K, T)>,
    painting: Option<Painting<(K, P)>>,
}

impl<K, P, T> Default for Latest<K, P, T> {
    fn default() -> Self {
        Self { done: None, painting: None }
    }
}

impl<K: PartialEq + Send + 'static, P: Send + 'static, T> Latest<K, P, T> {
    fn keep_up(&mut self, wish: K, awake: &mut Awake, paint: fn(&K) -> P, upload: impl FnOnce(P) -> T) {
        // With nothing to show meanwhile, it is quicker to wait for the first painting than to draw frames without it.
        if self.done.is_none() {
            let painting = upload(paint(&wish));
            self.done = Some((wish, painting));
            return;
        }
        if let Some((key, painting)) = Painting::finish(&mut self.painting, awake) {
            self.done = Some((key, upload(painting)));
        }
        if self.painting.is_none() && self.done.as_ref().is_none_or(|(key, _)| *key != wish) {
            awake.stay();
            self.painting = Some(Painting::start(move || {
                let painting = paint(&wish);
                (wish, painting)
            }));
        }
    }
}

pub(super) struct Marbles<T> {
    pub bodies: HashMap<Finish, T>,
    pub shadow: T,
}

#[derive(Resource, Default)]
pub(super) struct Textures {
    felt: Latest<(UVec2, Theme), Picture, Handle<Image>>,
    /// The felt again, with the board on it.
    board: Latest<(UVec2, Theme, BoardLayout), Picture, Handle<Image>>,
    marbles: Latest<(u32, Theme), Marbles<Picture>, Marbles<Handle<Image>>>,
}

impl Textures {
    /// Whether the pictures at hand are of the board on the table. The editor's may lag a stroke behind.
    fn show(&self, layout: Option<&BoardLayout>) -> bool {
        let (Some(wanted), Some(((.., painted), _)), Some(_)) = (layout, &self.board.done, self.marbles()) else {
            return false;
        };
        let (wanted, painted) = (&wanted.shape, &painted.shape);
        let both_sketches = !painted.blanks.is_empty() && !wanted.blanks.is_empty();
        painted.grid == wanted.grid && (both_sketches || painted == wanted)
    }

    /// The picture behind everything, and its size.
    pub fn backdrop(&self, layout: Option<&BoardLayout>) -> Option<(UVec2, &Handle<Image>)> {
        let board = self.board.done.as_ref().filter(|_| self.show(layout)).map(|((size, ..), image)| (*size, image));
        board.or(self.felt.done.as_ref().map(|((size, _), image)| (*size, image)))
    }

    pub fn marbles(&self) -> Option<&Marbles<Handle<Image>>> {
        self.marbles.done.as_ref().map(|(_, marbles)| marbles)
    }
}

fn repaint(
    mut textures: ResMut<Textures>,
    mut images: ResMut<Assets<Image>>,
    mut awake: ResMut<Awake>,
    window: Single<&Window, With<PrimaryWindow>>,
    (layouts, settings): (Query<&BoardLayout>, Res<Settings>),
) {
    let (size, theme) = (window.physical_size(), settings.theme);
    let mut upload = |picture: Picture| images.add(picture.into_image());
    if let Some(layout) = layouts.iter().next() {
        textures.board.keep_up(
            (size, theme, layout.clone()),
            &mut awake,
            |(size, theme, layout)| {
                paint_backdrop(*size, Some((&layout.shape, layout.origin, layout.spacing)), &theme.palette().materials)
            },
            &mut upload,
        );
        // Twice the size shown, so that a marble is sharp wherever it stands and however it is lifted.
        let pixels = (layout.spacing * MARBLE_RADIUS * 4.0).clamp(8.0, 512.0) as u32;
        textures.marbles.keep_up((pixels, theme), &mut awake, paint_marbles, |marbles| Marbles {
            bodies: marbles.bodies.into_iter().map(|(finish, picture)| (finish, upload(picture))).collect(),
            shadow: upload(marbles.shadow),
        });
    }

    // A launch straight into a level does not wait for the bare felt, which is painted when it is first needed.
    if textures.felt.done.is_none() && textures.show(layouts.iter().next()) {
        return;
    }
    textures.felt.keep_up(
        (size, theme),
        &mut awake,
        |(size, theme)| paint_backdrop(*size, None, &theme.palette().materials),
        upload,
    );
}

/// A board is hidden until there are pictures of it.
fn reveal(board: Single<(&BoardLayout, &mut Visibility)>, textures: Res<Textures>) {
    let (layout, mut visibility) = board.into_inner();
    visibility.set_if_neq(if textures.show(Some(layout)) { Visibility::Visible } else { Visibility::Hidden });
}

fn paint_marbles(&(pixels, theme): &(u32, Theme)) -> Marbles<Picture> {
    let materials = &theme.palette().materials;
    let bodies = Finish::all().map(|finish| (finish, paint_marble(finish, pixels, materials))).collect();
    Marbles { bodies, shadow: paint_shadow(pixels / 2, materials) }
}

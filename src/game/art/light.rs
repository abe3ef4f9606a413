//! The lamp, the colours that it lights, and the little sums that all shading shares.

use bevy::math::{Vec2, Vec3, Vec4};

/// The direction towards the lamp.
pub(super) const LAMP: Vec3 = Vec3::new(-0.46, -0.56, 0.689);
/// The direction in which shadows fall.
pub const SHADE: Vec2 = Vec2::new(0.58, 0.81);

/// The colours that a theme gives to the table, as sRGB from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Materials {
    pub felt: Vec3,
    /// The felt furthest from the lamp.
    pub felt_edge: Vec3,
    pub wood: Vec3,
    pub grain: Vec3,
    pub brass: Vec3,
    /// Marbles range from the first colour to the second.
    pub glass: [Vec3; 2],
    /// How dark shadows are, from 0 to 1.
    pub shadow: f32,
    /// A line painted round each hole and round the board, where shading alone is too faint.
    pub edging: Option<Vec3>,
}

/// 0 below `from`, 1 above `to`, and smooth between. `from` may be the greater.
#[inline]
pub(super) fn ramp(from: f32, to: f32, x: f32) -> f32 {
    let t = ((x - from) * (1.0 / (to - from))).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// How much of a pixel of width `pixel` is covered by a shape whose edge is `distance` away, negative inside.
pub(super) fn cover(distance: f32, pixel: f32) -> f32 {
    (0.5 - distance / pixel).clamp(0.0, 1.0)
}

/// A shadow that looks `amount` dark. The engine blends light and not its look, which takes a stronger alpha.
pub(super) fn darkness(amount: f32) -> Vec4 {
    Vec3::ZERO.extend(1.0 - (1.0 - amount) * (1.0 - amount))
}

/// How directly a surface mirrors the lamp towards the eye, from 0 to 1.
pub(super) fn glint(normal: Vec3) -> f32 {
    const HALFWAY: Vec3 = Vec3::new(-0.250, -0.305, 0.919);
    normal.dot(HALFWAY).max(0.0)
}

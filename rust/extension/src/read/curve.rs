//! A Curve resource, as the shape of a blend.

use super::warnings::Warnings;
use followcam_core::director::curve;
use godot::classes::Curve;
use godot::prelude::*;

const SPANS: u16 = 256;

/// A curve with fewer than two points has no shape, and counts as none.
pub fn sample(curve: Option<&Gd<Curve>>, check: &mut Warnings) -> curve::Curve {
    let Some(curve) = curve.filter(|curve| curve.get_point_count() > 1) else {
        return curve::Curve::default();
    };
    // The domain is newer than the API built against.
    let [start, end] = [("min_domain", 0.0), ("max_domain", 1.0)]
        .map(|(name, fixed)| curve.get(name).try_to::<f32>().unwrap_or(fixed));
    let at = |index: u16| {
        f64::from(curve.sample(start + (end - start) * f32::from(index) / f32::from(SPANS)))
    };
    curve::Curve::through(&Vec::from_iter((0..=SPANS).map(at))).unwrap_or_else(|| {
        let advice = "has a value that is NaN or infinite, so the default shape is used. Correct its points.";
        check.report("blend_curve", advice);
        curve::Curve::default()
    })
}

//! The engine's classes that Followcam makes for itself, and that a game may never name.

use godot::classes::ClassDb;
use godot::prelude::*;
use std::sync::OnceLock;

/// "Detect from Project" is told of these, or it would leave them out of an export template.
#[cfg(feature = "entry-symbol")]
pub static USED: [&[&str]; 5] = [
    FOR_WALLS.classes,
    FOR_VIEWS.classes,
    FOR_FADING.classes,
    FOR_GIZMOS.classes,
    &["KinematicCollision2D", "SceneTreeTimer"],
];

pub static FOR_WALLS: Needs = Needs::new(
    &[
        "SphereShape3D",
        "PhysicsShapeQueryParameters3D",
        "PhysicsRayQueryParameters3D",
        "PhysicsDirectSpaceState3D",
    ],
    "3D cameras do not see walls",
);
pub static FOR_VIEWS: Needs = Needs::new(
    &["SubViewport", "Shader", "ShaderMaterial"],
    "a split screen shows the level's own camera, and translucent pixel art is dark",
);
pub static FOR_FADING: Needs = Needs::new(&["StandardMaterial3D"], "OccluderFade3D fades nothing");
pub static FOR_GIZMOS: Needs = Needs::new(
    &["ImmediateMesh", "StandardMaterial3D"],
    "`debug_draw` shows nothing in 3D",
);

pub struct Needs {
    classes: &'static [&'static str],
    without_them: &'static str,
    are_met: OnceLock<bool>,
}

impl Needs {
    const fn new(classes: &'static [&'static str], without_them: &'static str) -> Self {
        Self {
            classes,
            without_them,
            are_met: OnceLock::new(),
        }
    }

    /// Warns the first time that they are not.
    pub fn are_met(&self) -> bool {
        *self.are_met.get_or_init(|| {
let missing = self.classes.iter().find(|class| !ClassDb::singleton().class_exists(**class));
missing.inspect(|class| godot_warn!("Followcam: this build of Godot has no {class}, so {}. Turn that class on in the build profile.", self.without_them)).is_none()
})
    }
}

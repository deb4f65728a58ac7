//! Keeps a blend or a shake out of the saves and copies of a plain Camera3D.
//!
//! Such a node cannot be asked for the game's own values as it is saved. So it carries them in its
//! metadata while it is lent, and a copy gets them back when a director first sees it.

use godot::builtin::math::ApproxEq;
use godot::prelude::*;

/// Part of the format of saved scenes: `{property path: [the game's value, the one shown]}`.
const KEY: &str = "_followcam_lent_values";

/// `own` has the game's values by property name.
pub fn write(camera: &mut Node, mut own: VarDictionary) {
    if let Some(Ok(transform)) = own.remove("transform").map(|it| it.try_to::<Transform3D>()) {
        // Apart, because the game may yet change one of them before it saves.
        own.set("basis", transform.basis);
        own.set("position:x", transform.origin.x);
        own.set("position:y", transform.origin.y);
        own.set("position:z", transform.origin.z);
    }
    let mut note = VarDictionary::new();
    for (path, value) in own.iter_shared() {
        let shown = camera.get_indexed(&NodePath::from(&path.stringify()));
        if shown != value {
            note.set(&path, &varray![&value, &shown]);
        }
    }
    camera.set_meta(KEY, &note.to_variant());
}

pub fn discard(camera: &mut Node) {
    camera.remove_meta(KEY);
}

/// Puts back each value that the game has not changed since the note was written.
pub fn restore(camera: &mut Node3D) {
    if !camera.has_meta(KEY) {
        return;
    }
    let note: VarDictionary = camera.get_meta(KEY).try_to().unwrap_or_default();
    // Last, because Godot has already drawn up this frame for a camera that it interpolates.
    let mut entries = Vec::from_iter(note.iter_shared());
    entries.sort_by_key(|(path, _)| path.stringify() == "physics_interpolation_mode");
    for (path, values) in entries {
        let (path, values) = (
            NodePath::from(&path.stringify()),
            values.try_to::<VarArray>(),
        );
        if let Some((own, shown)) = values.ok().and_then(|it| it.get(0).zip(it.get(1)))
            && is_about(&camera.get_indexed(&path), &shown)
        {
            camera.set_indexed(&path, &own);
            camera.force_update_transform();
        }
    }
    discard(camera);
}

/// A text scene rounds its numbers.
fn is_about(a: &Variant, b: &Variant) -> bool {
    fn as_both<T: FromGodot + ApproxEq>(a: &Variant, b: &Variant) -> bool {
        matches!((a.try_to::<T>(), b.try_to::<T>()), (Ok(a), Ok(b)) if a.approx_eq(&b))
    }
    a == b || as_both::<f64>(a, b) || as_both::<Basis>(a, b)
}

//! Makes a mesh see-through with copies of its materials, and gives it its own back.
//!
//! `GeometryInstance3D.transparency` would be simpler, but only the Forward+ renderer has it.

use crate::read::classes::FOR_FADING;
use crate::runtime::globals::globals;
use godot::classes::base_material_3d::Transparency;
use godot::classes::{
    BaseMaterial3D, GeometryInstance3D, Material, MeshInstance3D, StandardMaterial3D,
};
use godot::prelude::*;
use std::rc::Rc;

/// Two cameras that fade one mesh share this. The mesh is given back when the last lets go.
pub struct FadedMesh {
    mesh: Gd<GeometryInstance3D>,
    copies: Vec<Swap>,
}

struct Swap {
    /// The surface, or `None` for `material_override`.
    slot: Option<i32>,
    own: Option<Gd<Material>>,
    material: Gd<BaseMaterial3D>,
    alpha: f32,
}

impl FadedMesh {
    pub fn of(mesh: Gd<GeometryInstance3D>) -> Rc<Self> {
        let all = &mut *globals().faded_meshes.borrow_mut();
        all.retain(|it| it.strong_count() > 0);
        let id = mesh.instance_id();
        let known = all.iter().find_map(|it| {
            it.upgrade()
                .filter(|it| it.mesh.instance_id_unchecked() == id)
        });
        known.unwrap_or_else(|| {
            let copies = Vec::from_iter(shown(&mesh).into_iter().filter_map(|it| copy(&mesh, it)));
            let faded = Rc::new(Self { mesh, copies });
            all.push(Rc::downgrade(&faded));
            faded
        })
    }

    pub fn set_opacity(&self, opacity: f64) {
        for Swap {
            material, alpha, ..
        } in &self.copies
        {
            let color = material.get_albedo().with_alpha(alpha * opacity as f32);
            material.clone().set_albedo(color);
        }
    }
}

impl Drop for FadedMesh {
    /// A material that the game has assigned meanwhile stays.
    fn drop(&mut self) {
        for copy in self.copies.iter().filter(|_| self.mesh.is_instance_valid()) {
            if held(&self.mesh, copy.slot) == Some(copy.material.clone().upcast()) {
                hold(&self.mesh, copy.slot, copy.own.as_ref());
            }
        }
    }
}

/// Each slot, with the material that is drawn there.
fn shown(mesh: &Gd<GeometryInstance3D>) -> Vec<(Option<i32>, Option<Gd<Material>>)> {
    let whole = mesh.get_material_override();
    match mesh.clone().try_cast::<MeshInstance3D>() {
        Ok(mesh) if whole.is_none() => {
            let surfaces = 0..mesh.get_surface_override_material_count();
            Vec::from_iter(surfaces.map(|it| (Some(it), mesh.get_active_material(it))))
        }
        // A CSG shape has a `material`.
        _ => vec![(None, whole.or_else(|| mesh.get("material").try_to().ok()))],
    }
}

/// `None` for a shader of the game's own.
fn copy(
    mesh: &Gd<GeometryInstance3D>,
    (slot, shown): (Option<i32>, Option<Gd<Material>>),
) -> Option<Swap> {
    let mut material = match shown {
        Some(shown) => shown
            .try_cast::<BaseMaterial3D>()
            .ok()?
            .duplicate_resource(),
        None => FOR_FADING
            .are_met()
            .then(StandardMaterial3D::new_gd)?
            .upcast(),
    };
    material.set_transparency(Transparency::ALPHA);
    let (own, alpha) = (held(mesh, slot), material.get_albedo().a);
    hold(mesh, slot, Some(&material.clone().upcast()));
    Some(Swap {
        slot,
        own,
        material,
        alpha,
    })
}

fn held(mesh: &Gd<GeometryInstance3D>, slot: Option<i32>) -> Option<Gd<Material>> {
    let Some(surface) = slot else {
        return mesh.get_material_override();
    };
    let mesh = mesh.clone().try_cast::<MeshInstance3D>().ok()?;
    (surface < mesh.get_surface_override_material_count())
        .then(|| mesh.get_surface_override_material(surface))?
}

fn hold(mesh: &Gd<GeometryInstance3D>, slot: Option<i32>, material: Option<&Gd<Material>>) {
    match slot.zip(mesh.clone().try_cast::<MeshInstance3D>().ok()) {
        Some((surface, mut mesh)) => mesh.set_surface_override_material(surface, material),
        None => mesh.clone().set_material_override(material),
    }
}

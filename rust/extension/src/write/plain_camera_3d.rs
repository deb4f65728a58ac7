//! Blends and shakes a Camera3D that the game places, and gives it back as it was.
//!
//! The node keeps its parent, so that whatever the game writes meanwhile means what it always does.

use super::loans_3d::LensLoans;
use crate::convert::{narrow_3d, usable_3d};
use crate::read::drawn::Spatial;
use crate::read::spatial_3d::is_interpolated;
use crate::read::spatial_3d::{basis_of, drawn_parent, drawn_transform, inverse, orientation};
use crate::tape::clock;
use crate::write::late_3d::redraw_late;
use followcam_core::camera_3d::shot::Shot3D;
use followcam_core::loan::Loan;
use godot::classes::Camera3D;
use godot::classes::node::PhysicsInterpolationMode;
use godot::prelude::*;

#[derive(Default)]
pub struct PlainCamera {
    pub lens: LensLoans,
    /// Each axis is judged alone, so that `position.x = 1` does not adopt the shake in `y`.
    position: [Loan<real>; 3],
    basis: Loan<Basis>,
    /// The game's mode, while the picture is set for each frame.
    interpolation: Option<PhysicsInterpolationMode>,
    /// Stands in for Godot's interpolation meanwhile.
    ticks: Option<Ticks>,
}

/// The game's own transform in the last tick seen, and in the one before.
#[derive(Clone, Copy)]
struct Ticks {
    tick: u64,
    before: Transform3D,
    now: Transform3D,
}

impl PlainCamera {
    pub fn is_borrowed(&self) -> bool {
        self.interpolation.is_some()
    }

    /// What the camera would show in this frame if it were left alone.
    pub fn own_shot(&mut self, camera: &Gd<Camera3D>, aspect: f64) -> Option<Shot3D> {
        let transform = match self.is_borrowed() {
            _ if !camera.is_inside_tree() => return None,
            true => drawn_parent(camera) * self.drawn_local(camera),
            false => drawn_transform(&camera.clone().upcast()),
        };
        Some(Shot3D {
            position: usable_3d(transform.origin)?,
            orientation: orientation(transform.basis)?,
            lens: self.lens.base(camera, aspect),
            depth: None,
            subject: None,
        })
    }

    pub fn show(&mut self, camera: &mut Camera3D, own: &Shot3D, shot: &Shot3D) {
        let Some(into_parent) = inverse(drawn_parent(camera)) else {
            return;
        };
        if !self.is_borrowed() {
            self.ticks = is_interpolated(camera).then(|| {
                Ticks::through(
                    into_parent * narrow_3d(own.position),
                    camera.get_transform(),
                )
            });
            self.interpolation = Some(camera.get_physics_interpolation_mode());
            camera.set_physics_interpolation_mode(PhysicsInterpolationMode::OFF);
        }
        let is_between_turns = self.ticks.is_some_and(|it| it.before.basis != it.now.basis);
        let is_turned = is_between_turns || shot.orientation != own.orientation;
        let basis = is_turned.then(|| into_parent.basis * basis_of(shot.orientation));
        self.lend(camera, Some(into_parent * narrow_3d(shot.position)), basis);
        self.lens.lend(camera, &own.lens, &shot.lens);
    }

    pub fn give_back(&mut self, camera: &mut Camera3D) {
        if let Some(mode) = self.interpolation.take() {
            self.lend(camera, None, None);
            self.lens.give_back(camera);
            self.lens = LensLoans::default();
            camera.set_physics_interpolation_mode(mode);
        }
    }

    /// What a saved or copied camera should have.
    pub fn own_values(&mut self, camera: &Camera3D) -> Option<VarDictionary> {
        let mut values: VarDictionary = vdict! {
            "physics_interpolation_mode" => self.interpolation?.ord(),
            "transform" => self.own_local(camera),
        };
        self.lens.list_own(camera, &mut values);
        Some(values)
    }

    fn lend(&mut self, camera: &mut Camera3D, position: Option<Vector3>, basis: Option<Basis>) {
        let held = camera.get_position().to_array();
        self.own_local(camera);
        let [x, y, z] = [0, 1, 2].map(|axis| {
            let value = position.map(|it| it.to_array()[axis]);
            self.position[axis].lend(value).unwrap_or(held[axis])
        });
        // Setting the basis would make Godot work out the game's Euler angles afresh.
        match self.basis.lend(basis) {
            Some(basis) => camera.set_transform(Transform3D::new(basis, Vector3::new(x, y, z))),
            None => camera.set_position(Vector3::new(x, y, z)),
        }
        if camera.is_inside_tree() {
            let drawn = drawn_parent(camera) * camera.get_transform();
            redraw_late(camera, drawn);
        }
    }

    fn own_local(&mut self, camera: &Camera3D) -> Transform3D {
        let held = camera.get_transform();
        let origin = [0, 1, 2].map(|axis| self.position[axis].base(held.origin.to_array()[axis]));
        Transform3D::new(self.basis.base(held.basis), Vector3::from_array(origin))
    }

    fn drawn_local(&mut self, camera: &Camera3D) -> Transform3D {
        let now = self.own_local(camera);
        let Some(ticks) = &mut self.ticks else {
            return now;
        };
        let tick = clock::ticks();
        if tick > ticks.tick {
            let last_tick = 1.0 - 1.0 / (tick - ticks.tick) as real;
            ticks.before = Node3D::interpolate(&ticks.now, &now, last_tick);
        }
        (ticks.tick, ticks.now) = (tick, now);
        Node3D::interpolate(&ticks.before, &now, clock::fraction() as real)
    }
}

impl Ticks {
    /// For a camera that is `drawn` there on its way to `now`.
    fn through(drawn: Vector3, now: Transform3D) -> Self {
        let left = (1.0 - clock::fraction()).max(0.05) as real;
        Self {
            tick: clock::ticks(),
            before: Transform3D::new(now.basis, now.origin + (drawn - now.origin) / left),
            now,
        }
    }
}

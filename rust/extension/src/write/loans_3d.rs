//! The lens of a Camera3D belongs to the game. Blends, speed and framing change it for a while.

use crate::convert::HUGE;
use followcam_core::camera_3d::lens::{Lens, allowed_fov, fov_of};
use glam::dvec2;
use godot::classes::Camera3D;
use godot::classes::camera_3d::{KeepAspect, ProjectionType};
use godot::prelude::*;

/// Tells the game's writes from the camera's by comparing with what the camera last wrote.
#[derive(Clone, Copy, Debug)]
pub struct Loan<T> {
    /// The game's value and the one written in its place, while they differ.
    values: Option<(T, T)>,
}

impl<T> Default for Loan<T> {
    fn default() -> Self {
        Self { values: None }
    }
}

impl<T: Copy + PartialEq> Loan<T> {
    /// The game's own value, given what the property holds now.
    pub fn own(&mut self, held: T) -> T {
        self.values.take_if(|(_, written)| *written != held);
        self.values.map_or(held, |(own, _)| own)
    }

    /// Returns the value if it needs writing. `None` gives the game's own back.
    pub fn lend(&mut self, held: T, value: Option<T>) -> Option<T> {
        let own = self.own(held);
        let was_out = self.is_out();
        self.values = value
            .filter(|value| *value != own)
            .map(|value| (own, value));
        value
            .or(was_out.then_some(own))
            .filter(|value| *value != held)
    }

    pub fn is_out(&self) -> bool {
        self.values.is_some()
    }
}

/// A property's name, getter and setter.
type Number = (&'static str, fn(&Camera3D) -> f32, fn(&mut Camera3D, f32));

const NUMBERS: [Number; 6] = [
    ("fov", Camera3D::get_fov, Camera3D::set_fov),
    ("size", Camera3D::get_size, Camera3D::set_size),
    ("near", Camera3D::get_near, Camera3D::set_near),
    ("far", Camera3D::get_far, Camera3D::set_far),
    ("h_offset", Camera3D::get_h_offset, Camera3D::set_h_offset),
    ("v_offset", Camera3D::get_v_offset, Camera3D::set_v_offset),
];

#[derive(Default)]
pub struct LensLoans {
    numbers: [Loan<f32>; 6],
    projection: Loan<ProjectionType>,
}

impl LensLoans {
    /// The game's own lens. A value that is no number counts as a new camera's.
    pub fn own(&mut self, camera: &Camera3D, aspect: f64) -> Lens {
        let usual = numbers_of(&Lens::default());
        let [fov, size, near, far, right, up] = std::array::from_fn(|i| {
            let own = f64::from(self.numbers[i].own(NUMBERS[i].1(camera)));
            if own.abs() < HUGE { own } else { usual[i] }
        });
        let projection = self.projection.own(camera.get_projection());
        let near = near.max(1e-4);
        Lens {
            flatness: f64::from(projection == ProjectionType::ORTHOGONAL),
            fov: match projection {
                ProjectionType::FRUSTUM => fov_of(size / 2.0 / near),
                _ => allowed_fov(fov),
            },
            size: size.max(1e-4),
            near,
            far,
            offset: dvec2(right, up),
            aspect,
            keeps_width: camera.get_keep_aspect_mode() == KeepAspect::WIDTH,
        }
    }

    /// Changes whatever differs between the game's `own` lens and `lens`, and gives back the rest.
    pub fn lend(&mut self, camera: &mut Camera3D, own: &Lens, lens: &Lens) {
        if own == lens && !self.is_out() {
            return;
        }
        let (own_numbers, mut numbers) = (numbers_of(own), numbers_of(lens));
        let unused = usize::from(!lens.is_orthogonal());
        numbers[unused] = own_numbers[unused];
        for (index, (_, get, set)) in NUMBERS.into_iter().enumerate() {
            let value = Some(numbers[index]).filter(|value| *value != own_numbers[index]);
            let value = value.map(|value| value.clamp(-HUGE, HUGE) as f32);
            if let Some(value) = self.numbers[index].lend(get(camera), value) {
                set(camera, value);
            }
        }
        let projection = (lens.flatness != own.flatness).then_some(match lens.is_orthogonal() {
            true => ProjectionType::ORTHOGONAL,
            false => ProjectionType::PERSPECTIVE,
        });
        if let Some(projection) = self.projection.lend(camera.get_projection(), projection) {
            camera.set_projection(projection);
        }
    }

    pub fn give_back(&mut self, camera: &mut Camera3D) {
        self.lend(camera, &Lens::default(), &Lens::default());
    }

    pub fn is_out(&self) -> bool {
        self.projection.is_out() || self.numbers.iter().any(Loan::is_out)
    }

    /// Adds the game's values of what is borrowed, by property name.
    pub fn list_own(&mut self, camera: &Camera3D, values: &mut VarDictionary) {
        for (loan, (name, get, _)) in self.numbers.iter_mut().zip(NUMBERS) {
            let own = loan.own(get(camera));
            if loan.is_out() {
                values.set(name, own);
            }
        }
        let projection = self.projection.own(camera.get_projection());
        if self.projection.is_out() {
            values.set("projection", projection.ord());
        }
    }
}

fn numbers_of(lens: &Lens) -> [f64; 6] {
    [
        lens.fov,
        lens.size,
        lens.near,
        lens.far,
        lens.offset.x,
        lens.offset.y,
    ]
}

//! The lens of a Camera3D belongs to the game. Blends, speed and framing change it for a while.

use crate::convert::HUGE;
use crate::read::warnings::Warnings;
use followcam_core::camera_3d::lens::slope;
use followcam_core::camera_3d::lens::{FOVS, Lens, allowed_fov, fov_of};
use followcam_core::geometry::window::WHOLE;
use followcam_core::loan::{Loan, NumberLoan};
use glam::DVec2;
use glam::dvec2;
use godot::classes::Camera3D;
use godot::classes::camera_3d::{KeepAspect, ProjectionType};
use godot::prelude::*;

/// A property's name, getter and setter.
type Number = (&'static str, fn(&Camera3D) -> f32, fn(&mut Camera3D, f32));

const NUMBERS: [Number; 8] = [
    ("fov", Camera3D::get_fov, Camera3D::set_fov),
    ("size", Camera3D::get_size, Camera3D::set_size),
    ("near", Camera3D::get_near, Camera3D::set_near),
    ("far", Camera3D::get_far, Camera3D::set_far),
    ("h_offset", Camera3D::get_h_offset, Camera3D::set_h_offset),
    ("v_offset", Camera3D::get_v_offset, Camera3D::set_v_offset),
    (
        "frustum_offset:x",
        |it| it.get_frustum_offset().x,
        |it, x| {
            it.set_frustum_offset(Vector2 {
                x,
                ..it.get_frustum_offset()
            })
        },
    ),
    (
        "frustum_offset:y",
        |it| it.get_frustum_offset().y,
        |it, y| {
            it.set_frustum_offset(Vector2 {
                y,
                ..it.get_frustum_offset()
            })
        },
    ),
];

/// Where its two parts start in that list.
const FRUSTUM_OFFSET: usize = 6;

/// The two that have a `base_` property.
#[derive(Clone, Copy)]
pub enum Extent {
    Fov,
    Size,
}

pub struct LensLoans {
    numbers: [NumberLoan; 8],
    projection: Loan<ProjectionType>,
}

impl Default for LensLoans {
    fn default() -> Self {
        let (ratio, metres) = (NumberLoan::RATIO, NumberLoan::new(1.0));
        let fov = ratio.within(*FOVS.start(), *FOVS.end());
        Self {
            numbers: [fov, ratio, ratio, ratio, metres, metres, metres, metres],
            projection: Loan::default(),
        }
    }
}

impl LensLoans {
    /// The game's own lens. A value that is no number counts as a new camera's.
    pub fn base(&mut self, camera: &Camera3D, aspect: f64) -> Lens {
        let usual = numbers_of(&Lens::default());
        let projection = self.projection.base(camera.get_projection());
        let is_frustum = projection == ProjectionType::FRUSTUM;
        let [fov, size, near, far, right, up, shift_x, shift_y] = std::array::from_fn(|i| {
            if i >= FRUSTUM_OFFSET && !is_frustum {
                return 0.0;
            }
            let own = f64::from(self.numbers[i].base(NUMBERS[i].1(camera)));
            if own.abs() < HUGE { own } else { usual[i] }
        });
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
            shift: dvec2(shift_x, shift_y) / near,
            is_frustum,
            aspect,
            window: WHOLE,
            keeps_width: camera.get_keep_aspect_mode() == KeepAspect::WIDTH,
            size_share: self.numbers[Extent::Size as usize].share(),
        }
    }

    /// Changes whatever differs between the game's `own` lens and `lens`, and gives back the rest.
    pub fn lend(&mut self, camera: &mut Camera3D, own: &Lens, lens: &Lens) {
        if own == lens && !self.is_out() && !self.is_changing() {
            return;
        }
        let (own_numbers, mut numbers) = (numbers_of(own), numbers_of(lens));
        let projection = projection_of(lens);
        match projection {
            ProjectionType::PERSPECTIVE => numbers[1] = own_numbers[1],
            ProjectionType::FRUSTUM
                if own.is_frustum && (own.fov, own.near) == (lens.fov, lens.near) =>
            {
                numbers[1] = own_numbers[1]
            }
            ProjectionType::FRUSTUM => {
                (numbers[0], numbers[1]) = (own_numbers[0], 2.0 * lens.near * slope(lens.fov))
            }
            _ => numbers[0] = own_numbers[0],
        }
        for (index, (_, get, set)) in NUMBERS.into_iter().enumerate() {
            let value = Some(numbers[index]).filter(|value| *value != own_numbers[index]);
            let loan = &mut self.numbers[index];
            loan.base(get(camera));
            // Bounds depend on the size, so the step has faded that in already.
            let is_size = index == Extent::Size as usize;
            let faded = |value| if is_size { value } else { loan.faded_in(value) };
            let least = if is_size { 1e-4 } else { -HUGE };
            let value = value.map(|value| faded(value).clamp(least, HUGE));
            loan.lend(value).into_iter().for_each(|it| set(camera, it));
        }
        let projection = Some(projection).filter(|it| *it != projection_of(own));
        self.projection.base(camera.get_projection());
        if let Some(projection) = self.projection.lend(projection) {
            camera.set_projection(projection);
        }
    }

    pub fn give_back(&mut self, camera: &mut Camera3D) {
        self.lend(camera, &Lens::default(), &Lens::default());
    }

    pub fn is_out(&self) -> bool {
        self.projection.is_out() || self.numbers.iter().any(NumberLoan::is_out)
    }

    pub fn is_changing(&self) -> bool {
        self.numbers.iter().any(NumberLoan::is_changing)
    }

    pub fn advance(&mut self, seconds: f64, warnings: &mut Warnings) {
        const FOV: &str = "is changed a little in every frame by a script, which hides `fov_boost` and \
            blends. Read and write `base_fov` instead.";
        const SIZE: &str = "is changed a little in every frame by a script, which hides the zoom of \
            zones and framing. Read and write `base_size` instead.";
        self.numbers
            .iter_mut()
            .for_each(|loan| loan.advance(seconds));
        for ((loan, (name, ..)), advice) in self.numbers.iter().zip(NUMBERS).zip([FOV, SIZE]) {
            if loan.hides_change_for_good() {
                warnings.report(name, advice);
            }
        }
    }

    pub fn base_of(&mut self, camera: &Camera3D, extent: Extent) -> f32 {
        self.numbers[extent as usize].base(NUMBERS[extent as usize].1(camera))
    }

    pub fn set_base(
        &mut self,
        camera: &mut Camera3D,
        extent: Extent,
        base: f32,
        check: &mut Warnings,
    ) {
        let (name, least, most) = match extent {
            Extent::Fov => ("base_fov", *FOVS.start(), *FOVS.end()),
            Extent::Size => ("base_size", 1e-4, HUGE),
        };
        if base.is_nan() {
            return check.report(name, "is NaN, so it stays as it was. Set it to a number.");
        }
        self.base_of(camera, extent);
        let loan = &mut self.numbers[extent as usize];
        let shown = loan.set_base(check.within(name, base.into(), least, most) as f32);
        loan.lend(Some(f64::from(shown).clamp(least, most)));
        NUMBERS[extent as usize].2(camera, loan.shown());
    }

    /// Adds the game's values of what is borrowed, by property name.
    pub fn list_own(&mut self, camera: &Camera3D, values: &mut VarDictionary) {
        for (loan, (name, get, _)) in self.numbers.iter_mut().zip(NUMBERS) {
            let own = loan.base(get(camera));
            if loan.is_out() && !name.contains(':') {
                values.set(name, own);
            }
        }
        if self.numbers[FRUSTUM_OFFSET..]
            .iter()
            .any(NumberLoan::is_out)
        {
            let [x, y] = [FRUSTUM_OFFSET, FRUSTUM_OFFSET + 1]
                .map(|index| self.numbers[index].base(NUMBERS[index].1(camera)));
            values.set("frustum_offset", Vector2::new(x, y));
        }
        let projection = self.projection.base(camera.get_projection());
        if self.projection.is_out() {
            values.set("projection", projection.ord());
        }
    }
}

fn numbers_of(lens: &Lens) -> [f64; 8] {
    [
        lens.fov,
        lens.size,
        lens.near,
        lens.far,
        lens.offset.x,
        lens.offset.y,
        lens.shift.x * lens.near,
        lens.shift.y * lens.near,
    ]
}

fn projection_of(lens: &Lens) -> ProjectionType {
    match lens.is_frustum || lens.shift != DVec2::ZERO {
        _ if lens.is_orthogonal() => ProjectionType::ORTHOGONAL,
        true => ProjectionType::FRUSTUM,
        false => ProjectionType::PERSPECTIVE,
    }
}

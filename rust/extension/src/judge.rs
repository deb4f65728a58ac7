//! The judge of `followcam_core::review`, for GDScript.

use crate::convert::{usable, usable_3d, wide, wide_3d};
use followcam_core::geometry::rect::Rect;
use followcam_core::review::{
    Fault, Frame, Level, Movement, Picture2D, Picture3D, Projection as Lens, Subject, View2D,
    View3D, judge_2d, judge_3d,
};
use glam::{DMat3, DQuat, DVec2, DVec3};
use godot::prelude::*;
use std::rc::Rc;

/// Internal. Collects the frames of a play-through, and names the camera's faults in them.
#[derive(GodotClass)]
#[class(init)]
struct FollowcamJudge {
    frames_2d: Vec<Frame<Picture2D>>,
    frames_3d: Vec<Frame<Picture3D>>,
    level: Rc<Level>,
    own_size: Option<DVec2>,
    free: Option<Rect>,
    /// These are for the next frame.
    asked: Movement,
    companions: Vec<DVec3>,
}

#[godot_api]
impl FollowcamJudge {
    /// A flag for a frame in which the game cut on purpose.
    #[constant]
    const CUT: u32 = 1;
    /// A flag for a frame that has a shake or a kick in it.
    #[constant]
    const SHAKEN: u32 = 2;
    /// A flag for a frame in which the game or the level asked for another view.
    #[constant]
    const EVENT: u32 = 4;
    /// A flag for a frame that shows something else than the subject, on purpose.
    #[constant]
    const NO_SUBJECT: u32 = 8;
    /// A flag for a frame in which the subject jumps or falls.
    #[constant]
    const AIRBORNE: u32 = 16;
    /// A flag for a 3D frame in which walls cover all of the subject.
    #[constant]
    const COVERED: u32 = 32;
    /// A flag for a 3D frame in which the camera is inside a solid.
    #[constant]
    const OUTSIDE: u32 = 64;
    /// A flag for a 3D frame in which the camera may come in at once for a wall.
    #[constant]
    const MAY_COME_IN: u32 = 128;

    /// From now on a 2D view must be inside all `walls` and one of the `rooms`.
    #[func]
    fn set_level(
        &mut self,
        walls: Array<PackedVector2Array>,
        rooms: Array<PackedVector2Array>,
        slide_seconds: f64,
    ) {
        let points = |it: PackedVector2Array| it.as_slice().iter().copied().map(wide).collect();
        let [walls, rooms] = [walls, rooms].map(|it| it.iter_shared().map(points).collect());
        self.level = Rc::new(Level::new(walls, rooms, slide_seconds));
    }

    /// The size of a 2D view at the game's own zoom, from now on.
    #[func]
    fn set_own_size(&mut self, size: Vector2) {
        self.own_size = usable(size);
    }

    /// The part of a 2D screen that the HUD leaves free, as fractions from its top left, from now on.
    #[func]
    fn set_safe_area(&mut self, area: Rect2) {
        let corner = |at: Vector2| wide(at) - 0.5;
        self.free = Some(Rect::at(corner(area.position)).including(corner(area.end())));
    }

    /// What the player asks of the next frame: a share of the screen, degrees, and a share of the size.
    #[func]
    fn ask(&mut self, shift: f64, turn: f64, zoom: f64) {
        self.asked.shift += shift.abs();
        self.asked.turn += turn.abs();
        self.asked.zoom += zoom.abs();
    }

    /// Something else that the view follows in the next frame. In 2D, Z is 0.
    #[func]
    fn add_companion(&mut self, position: Vector3) {
        self.companions.extend(usable_3d(position));
    }

    /// Adds a frame, in which a viewport of `size` was drawn with the `canvas` transform.
    #[func]
    fn add_2d(
        &mut self,
        seconds: f64,
        canvas: Transform2D,
        size: Vector2,
        subject: Rect2,
        heading: f64,
        flags: u32,
    ) {
        let Some(view) = view_2d(canvas, size).filter(|_| subject.is_finite()) else {
            return godot_error!("The judge cannot read a view of {canvas} on {subject}.");
        };
        let (centre, reach) = (wide(subject.center()), wide(subject.size).abs() / 2.0);
        let picture = Picture2D {
            view,
            own_size: self.own_size.unwrap_or(view.size),
            free: self.free,
            subject: Some(subject_of(centre, reach, heading, flags)),
            looks_away: flags & Self::NO_SUBJECT != 0,
            companions: self.companions.drain(..).map(DVec3::truncate).collect(),
            level: self.level.clone(),
        };
        let frame = self.frame(seconds, picture, flags);
        self.frames_2d.push(frame);
    }

    /// Adds a frame that was drawn from `camera`, with `projection`.
    #[func]
    fn add_3d(
        &mut self,
        seconds: f64,
        camera: Transform3D,
        projection: Projection,
        subject: Aabb,
        heading: f64,
        flags: u32,
    ) {
        let Some(view) = view_3d(camera, projection).filter(|_| subject.is_finite()) else {
            return godot_error!("The judge cannot read a view from {camera} of {subject}.");
        };

        let (centre, reach) = (wide_3d(subject.center()), wide_3d(subject.size).abs() / 2.0);
        let picture = Picture3D {
            view,
            subject: (flags & Self::NO_SUBJECT == 0)
                .then(|| subject_of(centre, reach, heading, flags)),
            companions: std::mem::take(&mut self.companions),
            is_covered: flags & Self::COVERED != 0,
            is_outside: flags & Self::OUTSIDE != 0,
            may_come_in: flags & Self::MAY_COME_IN != 0,
        };
        let frame = self.frame(seconds, picture, flags);
        self.frames_3d.push(frame);
    }

    /// Each has a `kind`, `frame`, `time`, `duration` and `size`.
    #[func]
    fn get_faults(&self) -> Array<VarDictionary> {
        let faults = [judge_2d(&self.frames_2d), judge_3d(&self.frames_3d)];
        faults.iter().flatten().map(describe).collect()
    }
}

impl FollowcamJudge {
    fn frame<P>(&mut self, seconds: f64, picture: P, flags: u32) -> Frame<P> {
        Frame {
            seconds,
            picture,
            asked: std::mem::take(&mut self.asked),
            is_cut: flags & Self::CUT != 0,
            is_shaken: flags & Self::SHAKEN != 0,
            has_event: flags & Self::EVENT != 0,
        }
    }
}

fn subject_of<V>(centre: V, reach: V, heading: f64, flags: u32) -> Subject<V> {
    Subject {
        centre,
        reach,
        heading,
        is_airborne: flags & FollowcamJudge::AIRBORNE != 0,
    }
}

pub fn view_2d(canvas: Transform2D, size: Vector2) -> Option<View2D> {
    let world =
        (canvas.is_finite() && canvas.determinant() != 0.0).then(|| canvas.affine_inverse())?;
    Some(View2D {
        centre: wide(world * (size / 2.0)),
        size: wide(size) * DVec2::new(wide(world.a).length(), wide(world.b).length()),
        angle: wide(world.a).to_angle(),
    })
}

pub fn view_3d(camera: Transform3D, projection: Projection) -> Option<View3D> {
    let [x, y, z, _] = projection.cols;
    let size = usable(Vector2::new(2.0 / x.x, 2.0 / y.y).abs()).filter(|_| camera.is_finite())?;
    let [a, b, c] = camera
        .basis
        .to_cols()
        .map(|it| wide_3d(it).normalize_or_zero());
    Some(View3D {
        eye: wide_3d(camera.origin),
        rotation: DQuat::from_mat3(&DMat3::from_cols(a, b, c)).normalize(),
        projection: if z.w == 0.0 {
            Lens::Orthogonal(size)
        } else {
            Lens::Perspective(size)
        },
    })
}

pub fn describe(fault: &Fault) -> VarDictionary {
    vdict! { "kind" => fault.kind.name(), "frame" => fault.frame as i64, "time" => fault.time, "duration" => fault.duration, "size" => fault.size }
}

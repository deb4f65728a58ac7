//! What a camera is made of: a body, perhaps an aim, and any number of techniques.

use super::pose::{Framing, Pose};
use super::snapshot::Context;
use super::view::View;
use crate::account::Cause;
use crate::camera_3d::composer::ScreenPlace;
use crate::camera_3d::orientation::facing;
use glam::{DMat3, DVec3};
use std::any::Any;

/// Decides where the camera is. One that fills in nothing sits at the end of the snapshot's arm.
pub trait Body: Any {
    /// The point to follow, before leans and easing.
    fn anchor(&mut self, context: &Context) -> DVec3 {
        context.scene.target.position
    }

    /// The frame that `ease_axes` is in, and an offset from the anchor that is eased along with it.
    fn easing(&self, context: &Context) -> (DMat3, Option<DVec3>) {
        let Context { scene, upright, .. } = *context;
        let frame = (scene.settings.ease_axes.and(scene.arm)).map(|arm| arm.level_frame(upright));
        (frame.map_or(DMat3::IDENTITY, DMat3::from_quat), None)
    }

    /// Moves the eye. It also says how to meet walls, and may widen the view.
    fn place(&mut self, _context: &Context, _eye: &mut Eye) {}

    /// The distance from the target that the game has set, unless the arm has it.
    fn distance(&self) -> Option<f64> {
        None
    }

    /// Whether a turn of the target on the spot moves the camera.
    fn heeds_turns(&self) -> bool {
        false
    }

    /// For the gizmo: a box's middle as seen from the target, and half its size.
    fn dead_zone(&self) -> Option<(DVec3, DVec3)> {
        None
    }
}

/// Decides where the camera looks.
pub trait Aim: Any {
    /// The direction to look in. `None` looks along the body to the pivot.
    fn look(&mut self, context: &Context, eye: &Eye) -> Option<DVec3>;
}

/// One method for each stage that a lean node can fill.
pub trait Technique: Any {
    /// What its lean is called when the camera explains itself.
    fn cause(&self) -> Cause {
        Cause::new("Group framing", "padding")
    }

    /// Forgets what its node asked for. A node that is still at work asks again before the step.
    fn release(&mut self);

    /// Whether it has been released and has eased back, so that it can be dropped.
    fn is_spent(&self) -> bool {
        false
    }

    /// An offset that is added to the others. Their sum keeps the target on screen.
    fn lean(&mut self, _context: &Context) -> DVec3 {
        DVec3::ZERO
    }

    /// Whether a first-person view has its lean too.
    fn sways_eyes(&self) -> bool {
        false
    }

    /// An offset of any length, for a technique that then makes the target `fit`.
    fn frame(&mut self, _context: &Context) -> DVec3 {
        DVec3::ZERO
    }

    /// Adds to `framing`, to show more than `view` does.
    fn fit(&mut self, _context: &Context, _view: &View, _framing: &mut Framing) {}

    /// For the gizmo: the centre and radius of each ring to draw.
    fn rings(&self, _target: DVec3) -> Vec<(DVec3, f64)> {
        Vec::new()
    }
}

/// The camera as a body finds it, and leaves it for the aim.
#[derive(Clone, Copy, Debug)]
pub struct Eye {
    /// The point that is followed, now and in the last step, and how far easing is behind it.
    pub focus: DVec3,
    pub last_focus: DVec3,
    pub lag: DVec3,
    /// The part of the leans that a first-person view has too.
    pub sway: DVec3,
    pub pivot: DVec3,
    pub position: DVec3,
    /// The position is the arm's, so the camera can be placed again for each frame.
    pub is_on_arm: bool,
    /// Toward the top of the screen. `None` keeps the last rotation.
    pub top: Option<DVec3>,
    /// The picture cuts to this place.
    pub has_jumped: bool,
    /// The step's result so far, in which a body may widen the view or say how to meet walls.
    pub pose: Pose,
}

impl Eye {
    /// For a camera off its arm. Straight above the pivot, up says nothing of which way round the picture is.
    pub fn stay_upright(&mut self, context: &Context) {
        let (back, last) = (self.position - self.pivot, context.view.orientation);
        let tops = [context.up(), last * DVec3::Y, last * DVec3::NEG_Z];
        (self.is_on_arm, self.top) = (
            false,
            tops.into_iter().find(|top| facing(back, *top).is_some()),
        );
    }
}

/// Each part holds its own settings and state. Its node asks for it by type, which makes it if need be.
#[derive(Default)]
pub struct Parts {
    pub body: Box<dyn Body>,
    pub aim: Option<Box<dyn Aim>>,
    pub techniques: Vec<(u64, Box<dyn Technique>)>,
    /// What a `ScreenFraming3D` asks for.
    pub screen_place: Option<ScreenPlace>,
}

impl Body for () {}

impl Default for Box<dyn Body> {
    fn default() -> Self {
        Box::new(())
    }
}

const OWN_TYPE: &str = "a part has the type that it was found or made with";

impl Parts {
    pub fn body<T: Body + Default>(&mut self) -> &mut T {
        if !<dyn Any>::is::<T>(&*self.body) {
            self.body = Box::<T>::default();
        }
        <dyn Any>::downcast_mut(&mut *self.body).expect(OWN_TYPE)
    }

    pub fn aim<T: Aim + Default>(&mut self) -> &mut T {
        self.aim.take_if(|aim| !<dyn Any>::is::<T>(&**aim));
        let aim = self.aim.get_or_insert_with(|| Box::<T>::default());
        <dyn Any>::downcast_mut(&mut **aim).expect(OWN_TYPE)
    }

    /// Nodes that give the same `id` share one technique.
    pub fn technique<T: Technique + Default>(&mut self, id: u64) -> &mut T {
        let list = &mut self.techniques;
        let found = (list.iter()).position(|(own, it)| *own == id && <dyn Any>::is::<T>(&**it));
        let index = found.unwrap_or(list.len());
        list.extend(found.is_none().then(|| (id, Box::<T>::default() as _)));
        <dyn Any>::downcast_mut(&mut *list[index].1).expect(OWN_TYPE)
    }

    pub fn techniques_of<T: Technique>(&mut self) -> impl Iterator<Item = &mut T> {
        (self.techniques.iter_mut()).filter_map(|(_, it)| <dyn Any>::downcast_mut(&mut **it))
    }

    /// Call before the lean nodes are read.
    pub fn release_techniques(&mut self) {
        self.screen_place = None;
        self.techniques.retain(|(_, it)| !it.is_spent());
        self.techniques.iter_mut().for_each(|(_, it)| it.release());
    }
}

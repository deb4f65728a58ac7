//! Asks a lean node's script for its lean.

use crate::convert::usable;
use crate::convert::usable_3d;
use crate::runtime::event::Event;
use crate::runtime::event::Update;
use crate::runtime::globals::globals;
use crate::runtime::signals::run_later;
use crate::tape;

use std::cell::Cell;
use std::rc::Rc;

use followcam_core::timing::tick::Step;
use glam::DVec3;
use godot::prelude::*;

pub const GET_LEAN: &str = "_get_lean";

/// Takes the length of the step. The script may free anything, so this must run while no camera is at work.
pub type Question = Box<dyn FnOnce(f64)>;

/// What the script last returned.
#[derive(Default)]
pub struct Answer(Rc<Cell<Option<Option<DVec3>>>>);

impl Answer {
    /// Zero until a script has been asked, and `None` if it returned no finite vector. In 2D, Z is 0.
    pub fn get(&self) -> Option<DVec3> {
        self.0.get().unwrap_or(Some(DVec3::ZERO))
    }

    /// `None` for a node that has no such script.
    pub fn question(&self, node: &Gd<Node>) -> Option<Question> {
        if !node.has_method(GET_LEAN) {
            self.0.take();
            return None;
        }
        let (mut node, answer, is_3d) =
            (node.clone(), self.0.clone(), node.is_class("CustomLean3D"));
        Some(Box::new(move |seconds| {
            if node.is_instance_valid() && node.is_inside_tree() {
                let id = node.instance_id();
                let ask = || {
                    let returned = node
                        .try_call(GET_LEAN, &[seconds.to_variant()])
                        .unwrap_or_default();
                    match is_3d {
                        true => usable_3d(returned.try_to_relaxed().ok()?),
                        false => Some(usable(returned.try_to_relaxed().ok()?)?.extend(0.0)),
                    }
                };
                answer.set(Some(tape::input_of(Some(id), "lean", ask)));
            }
        }))
    }
}

/// Asks once the camera is no longer at work, and then has it resume. Returns whether there was anything to ask.
pub fn ask_scripts(
    camera: InstanceId,
    of_floor: Option<impl FnOnce() + 'static>,
    of_leans: Vec<Question>,
    step: Step,
) -> bool {
    if of_leans.is_empty() && of_floor.is_none() {
        return false;
    }
    run_later(move || {
        of_floor.into_iter().for_each(|ask| ask());
        of_leans.into_iter().for_each(|ask| ask(step.tick.seconds));
        globals().tell(camera, Event::Update(Update::Resume));
    });
    true
}

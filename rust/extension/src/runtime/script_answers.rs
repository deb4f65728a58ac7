//! Asks a lean node's script for its lean.

use crate::runtime::event::Event;
use crate::runtime::event::Update;
use crate::runtime::globals::globals;
use crate::runtime::signals::run_later;

use std::cell::RefCell;
use std::rc::Rc;

use followcam_core::timing::tick::Step;
use godot::prelude::*;

pub const GET_LEAN: &str = "_get_lean";

/// Takes the length of the step. The script may free anything, so this must run while no camera is at work.
pub type Question = Box<dyn FnOnce(f64)>;

/// What the script last returned.
#[derive(Default)]
pub struct Answer(Rc<RefCell<Option<Variant>>>);

impl Answer {
    /// `None` until a script has been asked.
    pub fn get(&self) -> Option<Variant> {
        self.0.borrow().clone()
    }

    /// `None` for a node that has no such script.
    pub fn question(&self, node: &Gd<Node>) -> Option<Question> {
        if !node.has_method(GET_LEAN) {
            self.0.take();
            return None;
        }
        let (mut node, answer) = (node.clone(), self.0.clone());
        Some(Box::new(move |seconds| {
            if node.is_instance_valid() && node.is_inside_tree() {
                let returned = node.try_call(GET_LEAN, &[seconds.to_variant()]);
                answer.replace(Some(returned.unwrap_or_default()));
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

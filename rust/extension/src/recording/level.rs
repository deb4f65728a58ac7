//! What both a recording and its replay do with a level before they start.

use super::settings;
use crate::runtime::event::{Call, Event};
use crate::runtime::globals::globals;
use crate::runtime::main_loop;
use crate::tape::Scope;
use godot::classes::Viewport;
use godot::prelude::*;

/// Has every camera of the tree stop, and start afresh after `between`.
pub fn restart_cameras(between: impl FnOnce()) {
    let _scope = Scope::open(None);
    globals().tell_all(Event::Call(Call::Stop));
    between();
    globals().forget_scales();
    globals().main_loop.last_frame_at.set(None);
    globals().tell_all(Event::Call(Call::Restart));
    main_loop::request_frame_end();
}

pub fn descendants(node: &Gd<Node>) -> Vec<Gd<Node>> {
    let mut all = vec![node.clone()];
    for index in 0.. {
        let Some(children) = all
            .get(index)
            .map(|it| it.get_children_ex().include_internal(true).done())
        else {
            break;
        };
        all.extend(children.iter_shared());
    }
    all
}

/// The level's own, unless all of its cameras are in one inside it.
pub fn viewport_of(level: &Gd<Node>, nodes: &[Gd<Node>]) -> Option<Gd<Viewport>> {
    let own = level.get_viewport();
    let used = Vec::from_iter(
        nodes
            .iter()
            .filter(|it| settings::is_camera(it) && settings::is_tunable(it))
            .filter_map(|it| it.get_viewport()),
    );
    used.first()
        .filter(|_| used.iter().all(|it| Some(it) != own.as_ref()))
        .cloned()
        .or(own)
}

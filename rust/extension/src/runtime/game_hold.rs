//! Stops the game while a camera keeps moving, and leaves `SceneTree.paused` to the game.
//!
//! A pause menu's `paused = true` cannot be seen on a tree that is paused already. So the root and
//! every other Pausable node is switched to When Paused, which stops it while the tree is *not* paused.
//! Disabled would take bodies out of their areas.

use super::globals::globals;
use godot::classes::node::{InternalMode, ProcessMode};
use godot::classes::notify::NodeNotification;
use godot::classes::{Engine, SceneTree};
use godot::prelude::*;
use std::cell::RefCell;
use std::rc::{Rc, Weak};

/// The game runs again once every camera has dropped its share of this.
pub struct GameHold {
    tree: Gd<SceneTree>,
    listener: Gd<Node>,
    stopped: RefCell<Vec<Gd<Node>>>,
}

/// Hears of the game's own pause, which takes the place of the hold while it lasts.
#[derive(GodotClass)]
#[class(no_init, internal, base = Node)]
struct FollowcamPauseListener {
    hold: Weak<GameHold>,
    base: Base<Node>,
}

impl GameHold {
    pub fn start(tree: Gd<SceneTree>) -> Option<Rc<Self>> {
        if let Some(shared) = globals().game_hold.borrow().upgrade() {
            return Some(shared);
        }
        let mut root = tree.get_root()?;
        let hold = Rc::new_cyclic(|hold| Self {
            tree,
            listener: Gd::from_init_fn(|base| FollowcamPauseListener {
                hold: hold.clone(),
                base,
            })
            .upcast(),
            stopped: RefCell::default(),
        });
        globals().game_hold.replace(Rc::downgrade(&hold));
        let mut listener = hold.listener.clone();
        listener.set_process_mode(ProcessMode::PAUSABLE);
        let first_child = root.add_child_ex(&listener).internal(InternalMode::FRONT);
        first_child.done();
        hold.follow_pause();
        Some(hold)
    }

    fn follow_pause(&self) {
        self.release();
        let Some(root) = self.tree.get_root().filter(|_| !self.tree.is_paused()) else {
            return;
        };
        let mut nodes = root.find_children_ex("*").owned(false).done();
        nodes.push(&root);
        let is_pausable = |node: &Gd<Node>| node.get_process_mode() == ProcessMode::PAUSABLE;
        let stopped = nodes.iter_shared().filter(|node| *node != self.listener);
        let stopped = Vec::from_iter(stopped.filter(is_pausable));
        self.stopped.replace(stopped.clone());
        switch(stopped, ProcessMode::PAUSABLE, ProcessMode::WHEN_PAUSED);
        run_physics(false);
    }

    fn release(&self) {
        let stopped = self.stopped.take();
        switch(stopped, ProcessMode::WHEN_PAUSED, ProcessMode::PAUSABLE);
        run_physics(!self.tree.is_paused());
    }
}

impl Drop for GameHold {
    fn drop(&mut self) {
        if self.tree.is_instance_valid() && self.listener.is_instance_valid() {
            self.release();
            self.listener.queue_free();
        }
    }
}

#[godot_api]
impl INode for FollowcamPauseListener {
    fn on_notification(&mut self, what: NodeNotification) {
        if matches!(what, NodeNotification::PAUSED | NodeNotification::UNPAUSED)
            && let Some(hold) = self.hold.upgrade()
        {
            // The switch notifies this node again.
            let _reentrant = self.base_mut();
            hold.follow_pause();
        }
    }
}

/// Each switch notifies the game's scripts, which may free the other nodes or change their modes.
fn switch(nodes: Vec<Gd<Node>>, from: ProcessMode, to: ProcessMode) {
    for mut node in nodes {
        if node.is_instance_valid() && node.get_process_mode() == from {
            node.set_process_mode(to);
        }
    }
}

/// By name, because an export template may lack either server.
fn run_physics(is_active: bool) {
    let engine = Engine::singleton();
    for name in ["PhysicsServer2D", "PhysicsServer3D"] {
        let server = engine
            .has_singleton(name)
            .then(|| engine.get_singleton(name));
        if let Some(mut server) = server.flatten() {
            server.call("set_active", vslice![is_active]);
        }
    }
}

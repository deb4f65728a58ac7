//! Low-resolution pixels that scroll smoothly.

use crate::editor::shows_previews;
use crate::runtime::saved_values::disown_helpers;
use crate::runtime::views::crisp::{CrispRig, DEFAULT_RESOLUTION, Settings};
use crate::runtime::views::schedule::Schedule;
use godot::classes::control::MouseFilter;
use godot::classes::notify::ControlNotification as Notification;
use godot::classes::{Control, IControl};
use godot::init::is_editor_hint;
use godot::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;

/// Shows a pixel-art game with sharp pixels, and still scrolls it smoothly.
///
/// Add a [SubViewport] as its child, and put your level and any Followcam 2D camera in that. The
/// game is drawn at [member resolution], and scaled up by the largest whole number that fits. Input
/// is passed on to the game. If you give this node no size, it fills the window.
///
/// Keep your UI outside the SubViewport, so that it stays sharp and still.
#[derive(GodotClass)]
#[class(tool, init, base = Control)]
pub struct CrispPixelView {
    /// The size of the picture, in game pixels. The SubViewport gets one more pixel on each side,
    /// so that the picture can scroll without showing an edge.
    #[export]
    #[var(set, hint = NONE, hint_string = "suffix:px")]
    #[init(val = DEFAULT_RESOLUTION)]
    resolution: Vector2i,
    /// Chooses what looks steadiest. When this is off, the scenery scrolls smoothly, and the
    /// target's sprite shimmers by half a game pixel. When it is on, the sprite holds still, and
    /// the scenery scrolls by whole game pixels.
    #[export]
    #[var(set)]
    steady_target: bool,

    #[init(val = {
        base.to_init_gd().set_mouse_filter(MouseFilter::PASS);
        Rc::default()
    })]
    rig: Rc<RefCell<CrispRig>>,
    schedule: Option<Schedule>,
    base: Base<Control>,
}

#[godot_api]
impl CrispPixelView {
    #[func]
    fn set_resolution(&mut self, resolution: Vector2i) {
        self.resolution = resolution;
        self.run(|rig, _, settings| _ = rig.size_game(settings));
    }

    #[func]
    fn set_steady_target(&mut self, steady_target: bool) {
        self.steady_target = steady_target;
        self.run(|rig, _, settings| _ = rig.size_game(settings));
    }

    /// Does nothing outside the tree, or when the rig's own work has led back here.
    fn run(&mut self, work: impl FnOnce(&mut CrispRig, &mut Gd<Control>, Settings)) {
        let settings = Settings {
            resolution: self.resolution,
            steady_target: self.steady_target,
        };
        let rig = self.rig.clone();
        if let Ok(mut rig) = rig.try_borrow_mut()
            && self.base().is_inside_tree()
        {
            work(&mut rig, &mut self.base_mut(), settings);
        }
    }

    fn find_game(&mut self) {
        self.run(|rig, view, settings| {
            rig.find_children(view);
            rig.size_game(settings);
        });
    }

    fn start(&mut self) {
        let (composed, drawn) = (self.to_gd(), self.to_gd());
        self.schedule = Some(Schedule::start(
            composed.instance_id(),
            move || composed.clone().bind_mut().run(CrispRig::end_frame),
            move || drawn.clone().bind_mut().run(|rig, view, _| rig.draw(view)),
        ));
        self.find_game();
    }
}

#[godot_api]
impl IControl for CrispPixelView {
    fn on_notification(&mut self, what: Notification) {
        match (what, is_editor_hint()) {
            (Notification::ENTER_TREE, true) => self.base_mut().set_process_internal(true),
            (Notification::INTERNAL_PROCESS, _) if shows_previews() => self.run(CrispRig::preview),
            (Notification::ENTER_TREE, false) => self.start(),
            (Notification::READY, false) => self.run(CrispRig::lay_out),
            (Notification::CHILD_ORDER_CHANGED, false) if self.schedule.is_some() => {
                self.find_game()
            }
            (Notification::EXIT_TREE, _) => {
                self.schedule = None;
                self.run(|rig, _, _| rig.leave_tree());
            }
            _ => {}
        }
    }

    fn on_get(&self, property: StringName) -> Option<Variant> {
        if property == "resolution" && godot::init::is_main_thread() {
            disown_helpers(&self.base());
        }
        None
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let rig = self.rig.try_borrow();
        rig.map(|rig| rig.warnings.listed()).unwrap_or_default()
    }
}

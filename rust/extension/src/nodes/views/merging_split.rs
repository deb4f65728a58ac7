//! A split screen that is one picture while its players are close.

use crate::editor::shows_previews;
use crate::read::node_ref::{NodeList, NodeRef};
use crate::runtime::saved_values::disown_helpers;
use crate::runtime::views::schedule::Schedule;
use crate::runtime::views::split::{Settings, SplitRig};
use godot::classes::control::MouseFilter;
use godot::classes::notify::ControlNotification as Notification;
use godot::classes::{Control, IControl};
use godot::init::is_editor_hint;
use godot::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;

/// A split screen that can merge into one picture while the players are close together.
///
/// Add it to your level. Then list each player's camera in [member cameras], or list the players in
/// [member targets]. Two players are divided by a line that rotates as they move. Three or more get
/// fixed panes. If you give this node no size, it fills the window. While it is hidden or has no
/// players, the level's own camera is shown.
#[derive(GodotClass)]
#[class(tool, init, base = Control)]
pub struct MergingSplitView {
    /// The players that have no camera of their own. Each gets a camera that keeps it in the middle
    /// of its pane. Entries that are empty, freed or outside the tree are ignored.
    #[export]
    targets: NodeList,
    /// Each player's own Followcam camera, which keeps all of its settings and children. 3D cameras
    /// always get fixed panes. The mouse turns the first 3D camera, and each gamepad turns the
    /// camera with its own number.
    #[export]
    cameras: NodeList<Node>,
    /// Merging shows one picture while the players are close. Fixed shows halves or quarters that never merge.
    #[export(enum = (Merging, Fixed))]
    layout: i64,
    /// The zoom of every pane, as in [member Camera2D.zoom].
    #[export]
    #[var(hint = LINK)]
    #[init(val = Vector2::ONE)]
    zoom: Vector2,

    /// The node that marks the edge of the level forevery pane. It works like
    /// [member TrackingCamera2D.bounds].
    #[export_group(name = "Level Bounds")]
    #[export]
    bounds: NodeRef<Node>,
    /// How far a pane may reach past [member bounds]. A negative margin keeps it further in.
    #[export(range = (-256.0, 256.0, 1.0, or_greater, or_less, suffix = "px"))]
    bounds_margin: f64,

    /// The width of a dividing line once it has fully opened.
    #[export_group(name = "Line", prefix = "line_")]
    #[export(range = (0.0, 32.0, 0.5, or_greater, suffix = "px"))]
    #[init(val = 4.0)]
    line_width: f64,
    /// The colour of the dividing lines.
    #[export]
    #[init(val = Color::BLACK)]
    line_color: Color,

    #[init(val = {
        base.to_init_gd().set_mouse_filter(MouseFilter::IGNORE);
        Rc::default()
    })]
    rig: Rc<RefCell<SplitRig>>,
    schedule: Option<Schedule>,
    base: Base<Control>,
}

#[godot_api]
impl MergingSplitView {
    /// Shows one picture while the players are close, and splits it when they part.
    #[constant]
    const LAYOUT_MERGING: i64 = 0;
    /// Always shows halves for two players, and quarters for three or four.
    #[constant]
    const LAYOUT_FIXED: i64 = 1;

    /// Emitted when the screen splits into panes, also if it starts that way.
    #[signal]
    fn split();

    /// Emitted when the panes have become one picture again.
    #[signal]
    fn merged();

    /// Returns the box around the pane that shows [param player]. Use it to place that player's
    /// HUD. While the panes are merged, it is the whole view. It is empty for a node that is not a
    /// player.
    #[func]
    pub fn get_pane_rect(&self, player: Option<Gd<Node>>) -> Rect2 {
        player
            .and_then(|it| self.rig.try_borrow().ok()?.pane_rect(it.instance_id()))
            .unwrap_or_default()
    }

    /// Returns where a [param point] of the world is drawn in the pane of [param player]. The point
    /// is a [Vector2] or a [Vector3]. The result is [constant Vector2.INF] for a point behind the
    /// camera, or for a node that is not a player.
    #[func]
    pub fn world_to_screen(&self, player: Option<Gd<Node>>, point: Variant) -> Vector2 {
        player
            .and_then(|it| {
                self.rig
                    .try_borrow()
                    .ok()?
                    .world_to_screen(it.instance_id(), &point)
            })
            .unwrap_or(Vector2::INF)
    }

    /// Adds [param node] to [member targets], unless it is there already. If it is far from the others,
    /// its pane slides in.
    #[func]
    pub fn add_target(&mut self, node: Option<Gd<Node2D>>) {
        node.inspect(|node| self.targets.add(node, &mut PackedArray::new()));
    }

    /// Takes [param node] out of [member targets]. Its pane slides away.
    #[func]
    pub fn remove_target(&mut self, node: Option<Gd<Node2D>>) {
        node.inspect(|node| self.targets.remove(node, &mut PackedArray::new()));
    }

    /// Does nothing when the rig's own work has led back here.
    fn run(&mut self, work: impl FnOnce(&mut SplitRig, &mut Gd<Control>, &Settings)) {
        let settings = Settings {
            targets: self.targets.clone(),
            cameras: self.cameras.clone(),
            layout: self.layout,
            zoom: self.zoom,
            bounds: self.bounds.id,
            bounds_margin: self.bounds_margin,
            line_width: self.line_width,
            line_color: self.line_color,
        };
        let rig = self.rig.clone();
        if let Ok(mut rig) = rig.try_borrow_mut() {
            work(&mut rig, &mut self.base_mut(), &settings);
        }
    }

    fn start(&mut self) {
        let (view, drawn) = (self.to_gd(), self.rig.clone());
        let id = view.instance_id();
        self.schedule = Some(Schedule::start(
            id,
            move || view.clone().bind_mut().run(SplitRig::end_frame),
            move || _ = drawn.try_borrow_mut().map(|mut rig| rig.before_drawing()),
        ));
    }
}

#[godot_api]
impl IControl for MergingSplitView {
    fn on_notification(&mut self, what: Notification) {
        match (what, is_editor_hint()) {
            (Notification::ENTER_TREE, true) => self.base_mut().set_process_internal(true),
            (Notification::INTERNAL_PROCESS, _) if shows_previews() => {
                self.run(SplitRig::check_in_editor)
            }
            (Notification::ENTER_TREE, false) => self.start(),
            (Notification::EXIT_TREE, false) => {
                self.schedule = None;
                self.run(|rig, _, _| rig.leave_tree());
            }
            _ => {}
        }
    }

    fn on_get(&self, property: StringName) -> Option<Variant> {
        if property == "targets" && godot::init::is_main_thread() {
            disown_helpers(&self.base());
        }
        None
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let rig = self.rig.try_borrow();
        rig.map(|rig| rig.warnings.listed()).unwrap_or_default()
    }
}

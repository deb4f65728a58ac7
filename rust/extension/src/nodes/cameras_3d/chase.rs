//! The third-person camera.

use crate::editor;
use crate::read::node_ref::NodeRef;
use crate::read::walls_3d;
use crate::runtime::event::{Call, Event};
use crate::runtime::inbox::{CameraNode, Inbox, run_late};
use crate::runtime::pacer::Timing;
use crate::runtime::rig_3d::Rig;
use followcam_core::camera_3d::chase::{Settings, Smoothing};
use followcam_core::timing::clock::Phase;
use godot::classes::notify::Node3DNotification;
use godot::classes::{Camera3D, ICamera3D};
use godot::prelude::*;

/// A third-person camera that trails its target and looks at it.
///
/// Set [member target] and it follows, wherever it is in the tree. While it follows it is
/// [member Node3D.top_level], so its parent's transform does not count.
#[derive(GodotClass)]
#[class(tool, init, base = Camera3D)]
pub struct ChaseCamera3D {
    /// The node to follow. Without one, this is a plain [Camera3D]. While it is freed or outside the
    /// tree, the view holds.
    #[export]
    target: NodeRef<Node3D>,
    /// Where the camera sits, in the target's frame: X right, Y up, +Z behind. The target's scale does
    /// not count.
    #[export]
    #[var(hint = NONE, hint_string = "suffix:m")]
    #[init(val = Vector3::new(0.0, 2.5, 6.0))]
    follow_offset: Vector3,
    /// When off, [member follow_offset] and [member look_offset] are in world axes.
    #[export]
    #[init(val = true)]
    rotate_with_target: bool,
    /// From the target to the point that the camera looks at.
    #[export]
    #[var(hint = NONE, hint_string = "suffix:m")]
    #[init(val = Vector3::new(0.0, 0.5, 0.0))]
    look_offset: Vector3,
    /// How the camera closes in on its place: by [member half_life] or by [member smooth_time].
    #[export]
    #[var(hint = ENUM, hint_string = "Half-life,Spring")]
    smoothing: i64,
    /// The time to close half the gap, with [constant SMOOTHING_HALF_LIFE]. 0 snaps. It is held to
    /// between 0 and 5.
    #[export(range = (0.0, 5.0, 0.01, suffix = "s"))]
    #[var(set)]
    #[init(val = 0.18)]
    half_life: f64,
    /// With [constant SMOOTHING_SPRING], the time after which about 41% of a step is left. 0 snaps.
    #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "s"))]
    #[init(val = 0.25)]
    smooth_time: f64,

    /// Moves in at once when something comes between the look point and the camera, and eases back
    /// out. The target's own bodies are ignored.
    #[export_group(name = "Walls")]
    #[export]
    avoid_walls: bool,
    /// The physics layers that count as walls.
    #[export(flags_3d_physics)]
    #[init(val = 1)]
    collision_mask: i64,
    /// How far the camera stays from a wall. Keep it above [member Camera3D.near].
    #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "m"))]
    #[init(val = 0.2)]
    collision_radius: f64,

    /// Steps once per drawn frame when the target turns out to move in `_process` or by an idle
    /// [Tween]. Otherwise, and when off, the camera steps once per physics tick.
    #[export_group(name = "Steady Picture")]
    #[export]
    #[init(val = true)]
    auto_clock: bool,
    /// Eases in real time, whatever [member Engine.time_scale] is.
    #[export]
    ignore_time_scale: bool,

    #[init(val = preset(base.to_init_gd()))]
    inbox: Inbox<Rig>,
    base: Base<Camera3D>,
}

#[godot_api]
impl ChaseCamera3D {
    /// Closes the same share of the gap in the same time, so it starts at full speed.
    #[constant]
    const SMOOTHING_HALF_LIFE: i64 = 0;
    /// A critically damped spring: it starts gently and never overshoots.
    #[constant]
    const SMOOTHING_SPRING: i64 = 1;

    /// Emitted once when [member target] has been freed.
    #[signal]
    fn target_lost();

    /// Emitted on each frame, when the picture is final and before it is drawn.
    #[signal]
    fn view_updated();

    /// Cuts to where the camera would come to rest. Call it from anywhere, before or after moving the
    /// target in the same frame.
    #[func]
    pub fn snap(&mut self) {
        self.called(Call::Snap);
    }

    #[func]
    fn set_half_life(&mut self, half_life: f64) {
        self.half_life = half_life.clamp(0.0, 5.0);
    }
}

#[godot_api]
impl ICamera3D for ChaseCamera3D {
    fn on_notification(&mut self, what: Node3DNotification) {
        self.notified(what.into());
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.inbox
            .rig()
            .map(|rig| rig.warnings.listed())
            .unwrap_or_default()
    }
}

impl CameraNode for ChaseCamera3D {
    type Rig = Rig;

    fn inbox(&mut self) -> &mut Inbox<Rig> {
        &mut self.inbox
    }

    fn configure(&self, rig: &mut Rig) {
        let check = &mut rig.warnings;
        rig.target.wanted = self.target.id;
        rig.pacer.timing = Timing {
            fixed_phase: (!self.auto_clock).then_some(Phase::Tick),
            ignore_time_scale: self.ignore_time_scale,
            holds_game: false,
        };
        rig.rotate_with_target = self.rotate_with_target;
        rig.snapshot.settings = Settings {
            follow_offset: check.vector_3d("follow_offset", self.follow_offset),
            look_offset: check.vector_3d("look_offset", self.look_offset),
            smoothing: match check.choice("smoothing", self.smoothing, 2) {
                Self::SMOOTHING_HALF_LIFE => {
                    Smoothing::HalfLife(check.amount("half_life", self.half_life))
                }
                _ => Smoothing::Spring(check.amount("smooth_time", self.smooth_time)),
            },
        };
        rig.walls = self.avoid_walls.then(|| walls_3d::Settings {
            mask: self.collision_mask as u32,
            radius: check.amount("collision_radius", self.collision_radius),
        });
    }

    fn handle(rig: &mut Rig, camera: &mut Gd<Camera3D>, event: Event) {
        if godot::init::is_editor_hint() {
            editor::camera_3d::handle(rig, camera, event);
        } else {
            rig.handle(camera, event);
        }
    }
}

fn preset(mut camera: Gd<Camera3D>) -> Inbox<Rig> {
    run_late(&mut camera);
    Inbox::default()
}

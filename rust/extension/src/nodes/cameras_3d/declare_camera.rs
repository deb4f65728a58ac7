//! What every 3D camera declares. Rust classes cannot inherit from each other, so this macro stands
//! in for a base class. It holds no behaviour.
//! <https://github.com/godot-rust/gdext/issues/697>

use crate::runtime::rig_3d::reader::Reader;

/// What one camera has of its own.
pub trait Assembles {
    /// Picks its body and aim, and copies its own settings into them. It runs before each event.
    fn assemble(&self, reader: &mut Reader);
}

/// Declares a Camera3D subclass: `target`, then its own settings, then the shared ones.
macro_rules! camera_3d {
    (
        $(#[$($help:tt)*])*
        $name:ident { $($fields:tt)* }
        half_life = $half_life:tt
        avoid_walls = $avoid_walls:tt
        $(keeps $state:ident: $state_type:ty = $make_state:expr;)?
        api { $($api:tt)* }
    ) => {
        $crate::tape::marks::tunable! {
            $(#[$($help)*])*
            #[derive(GodotClass)]
            #[class(tool, init, base = Camera3D)]
            pub struct $name {
                /// The node to follow. Without a target, a [member look_target] or a [member rail],
                /// this is a plain [Camera3D]. If the target is freed or leaves the tree, the view
                /// stays where it is. If you assign another target, the camera moves over to it
                /// smoothly.
                #[export]
                target: NodeRef<Node3D>,
                /// A node to look at, such as an enemy to lock on to. The camera aims at the middle of a body's
                /// collision shapes, or at the origin of any other node. With no [member target], the camera
                /// stays where you placed it and turns to watch this node.
                #[export]
                look_target: NodeRef<Node3D>,

                $($fields)*

                /// Chooses how the camera catches up with the target. [member half_life] or
                /// [member smooth_time] then sets the speed.
                #[export_group(name = "Follow")]
                #[export]
                #[var(hint = ENUM, hint_string = "Half-life,Spring")]
                smoothing: i64,
                /// How long the camera takes to catch up half of the way. Lower it to follow more
                /// tightly, and 0 turns smoothing off. The highest value is 5. It is used with
                /// [constant SMOOTHING_HALF_LIFE].
                #[export(range = (0.0, 5.0, 0.01, suffix = "s"))]
                #[var(set)]
                #[init(val = $half_life)]
                half_life: f64,
                /// About how long the camera takes to catch up. It has covered 59% of the way after
                /// this time, and 0 turns smoothing off. It is used with [constant SMOOTHING_SPRING].
                #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "s"))]
                #[init(val = 0.25)]
                smooth_time: f64,
                /// Multiplies the smoothing speed sideways, upward and forward. For example, (1, 0.25,
                /// 1) follows slowly upward, which smooths out bumps and stairs. 0 turns smoothing off
                /// on that axis.
                #[export(range = (0.0, 8.0, 0.01, or_greater))]
                #[init(val = Vector3::ONE)]
                ease_axes: Vector3,
                /// The furthest that smoothing may leave the camera behind, at any speed. 0 means no
                /// limit.
                #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "m"))]
                max_lag: f64,
                /// Which way is up, for games with planets or walking on walls. You can change it in
                /// every tick. After a sudden change, the camera rotates at 360° a second.
                #[export]
                #[init(val = Vector3::UP)]
                up_direction: Vector3,
                /// Speeds the camera up so that a target that runs, dashes or falls stays in view. The
                /// camera still obeys its bounds and zones. A [ChaseCamera3D] always looks at its
                /// target, so it does not need this.
                #[export]
                #[init(val = true)]
                keep_on_screen: bool,
                /// The part of the screen that the HUD leaves free. The camera centres its target in
                /// this Control and keeps the target inside it. Groups are framed inside it too. If the
                /// Control is hidden, empty or off screen, the whole screen is used.
                #[export]
                safe_area: NodeRef<godot::classes::Control>,
                /// Keeps the camera at the same height while the target jumps. The camera follows when
                /// the target lands higher up, or falls. The target, or one of its parents, must be a
                /// [CharacterBody3D] or have an `is_on_floor()` method.
                #[export]
                ground_lock: bool,
                /// Your own field of view, before `fov_boost` and transitions change it. Read, write
                /// and tween this from scripts. [member Camera3D.fov] reads the result that is on
                /// screen.
                #[var(get, set, hint = RANGE, hint_string = "1,179,0.1,degrees", usage_flags = [EDITOR])]
                base_fov: PhantomVar<f32>,
                /// Your own size for an orthogonal view, before zones and group framing multiply it.
                /// Read, write and tween this from scripts. [member Camera3D.size] reads the result
                /// that is on screen.
                #[var(get, set, hint = RANGE, hint_string = "0.001,100,0.001,or_greater,suffix:m", usage_flags = [EDITOR])]
                base_size: PhantomVar<f32>,
                /// If the target moves further than this in one tick, the view cuts to it, as with
                /// [method snap]. 0 never cuts. -1 (auto) is three quarters of the camera's distance,
                /// and at least 5 m. Auto does not cut for steady fast travel.
                #[export(range = (-1.0, 100.0, 0.1, or_greater, suffix = "m,auto=-1"))]
                #[init(val = -1.0)]
                teleport_distance: f64,

                /// Moves the camera in front of a wall that comes between it and the target, and back
                /// out afterwards. A thin post may hide the target for half a second before the camera
                /// moves. Characters, vehicles, small rigid bodies and whatever carries the target do
                /// not count as walls. If physics runs on its own thread, a wall is noticed only in the
                /// next physics tick.
                #[export_group(name = "Walls")]
                #[export]
                #[init(val = $avoid_walls)]
                avoid_walls: bool,
                /// Lets the camera duck under or rise over an obstacle, so that it does not have to
                /// move closer. A chase camera with the Leash heading also swings around corners, and a
                /// locked-on camera moves along a wall at the target's back. Turn this off in a shooter,
                /// where only the player should move the crosshair.
                #[export]
                #[init(val = true)]
                wall_steering: bool,
                /// The physics layers that count as walls.
                #[export(flags_3d_physics)]
                #[init(val = 1)]
                collision_mask: i64,
                /// How far the camera stays from a wall. Keep it above twice [member Camera3D.near]. In
                /// a very small or very large world, scale it along with the camera's distance.
                #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "m"))]
                #[init(val = 0.2)]
                collision_radius: f64,

                /// A path that the camera moves along. The camera stays at the point that is nearest to
                /// the target, looks at the target, and ignores walls. With no target, it stays at
                /// [member rail_progress] and keeps the rotation that you give it. If you set or clear
                /// this in play, the view slides over.
                #[export_group(name = "Rail")]
                #[export]
                rail: NodeRef<godot::classes::Path3D>,
                /// Moves the camera along [member rail] by itself, with or without a target. A negative
                /// speed goes backward, and 0 turns this off. The camera starts moving when it is
                /// activated, and emits [signal rail_finished] at the end.
                #[export(range = (-20.0, 20.0, 0.01, or_greater, or_less, suffix = "m/s"))]
                rail_speed: f64,
                /// Keeps the camera this far ahead of the target along [member rail]. A negative value
                /// keeps it behind the target.
                #[export(range = (-20.0, 20.0, 0.01, or_greater, or_less, suffix = "m"))]
                rail_offset: f64,
                /// How far along [member rail] the camera is. You can read it, set it and animate it.
                #[export(range = (0.0, 100.0, 0.01, or_greater, suffix = "m"))]
                #[var(get, set)]
                rail_progress: PhantomVar<f64>,

                /// Stops other cameras from interrupting this one. If you activate a camera with a
                /// lower priority, it waits until this camera is deactivated. Give a cutscene's camera
                /// a higher priority than your gameplay cameras.
                #[export_group(name = "Switching")]
                #[export]
                #[var(set)]
                shot_priority: i64,
                /// Mixes this camera's view into the current camera's view. At 0 it has no effect, and
                /// at 1 you see only this camera. Animate it in an [AnimationPlayer] to make a cutscene
                /// that you can scrub. If several cameras have a weight, they are mixed in order of
                /// [member shot_priority], and then in tree order.
                #[export(range = (0.0, 1.0, 0.001))]
                #[var(set)]
                shot_weight: f64,
                /// Turn this off if shot zones should not affect this camera, as on a minimap.
                #[export]
                #[init(val = true)]
                use_zones: bool,
                /// The timing of a transition to this camera. The curve's X is the time, and its Y is
                /// how far the view has moved. Y is adjusted so that the curve starts at 0 and ends at
                /// 1, and it may overshoot in between. Without a curve, the transition starts and ends
                /// gently.
                #[export]
                blend_curve: Option<Gd<godot::classes::Curve>>,

                /// How far the strongest screen shake moves the view. -1 (auto) suits the size of the
                /// view. When the camera is very close to its target, as in first person, the shake
                /// turns the view instead.
                #[export_group(name = "Shake", prefix = "shake_")]
                #[export(range = (-1.0, 4.0, 0.01, or_greater, suffix = "m,auto=-1"))]
                #[init(val = -1.0)]
                shake_distance: f64,
                /// How far the strongest screen shake rotates the view, in degrees.
                #[export(range = (0.0, 30.0, 0.1, or_greater, suffix = "°"))]
                shake_roll: f64,
                /// How many times a second a screen shake changes direction.
                #[export(range = (0.0, 60.0, 0.1, or_greater, suffix = "/s"))]
                #[init(val = 22.0)]
                shake_frequency: f64,
                /// How long the strongest screen shake takes to die away.
                #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "s"))]
                #[init(val = 0.8)]
                shake_time: f64,

                /// Updates the camera just after the target moves, which prevents jitter. That is in
                /// each physics tick, or in each frame if the target moves in `_process` or by an idle
                /// [Tween]. If you turn this off, the camera updates in each physics tick.
                #[export_group(name = "Steady Picture")]
                #[export]
                #[init(val = true)]
                auto_clock: bool,
                /// Keeps the camera, its transitions and its screen shake at full speed when you change
                /// [member Engine.time_scale].
                #[export]
                ignore_time_scale: bool,

                /// Draws the editor's guides in the running game, and writes why the view is where it
                /// is. A white cross marks the target, and a yellow cross marks the point that the
                /// camera follows.
                #[export_group(name = "Debug")]
                #[export]
                debug_draw: bool,

                #[init(val = {
                    $crate::runtime::event_queue::run_late(&mut base.to_init_gd());
                    EventQueue::of(Dimension3D::new(base.to_init_gd()))
                })]
                events: EventQueue<Dimension3D>,
                $(
                    #[init(val = ($make_state)(base.to_init_gd()))]
                    $state: $state_type,
                )?
                first_marks: Vec<u64>,
                base: Base<Camera3D>,
            }
        }

        $crate::nodes::declare_calls::camera_calls! { $name:
            /// The camera starts to catch up at full speed, and slows down as it arrives.
            #[constant]
            const SMOOTHING_HALF_LIFE: i64 = 0;
            /// The camera starts and stops gently, and never overshoots.
            #[constant]
            const SMOOTHING_SPRING: i64 = 1;

            /// Knocks the view by [param push], in metres along the world's axes. The view comes
            /// back within half a second. Use it for landings and hits.
            #[func]
            pub fn kick(&mut self, push: Vector3) {
                self.called(Call::Kick(push));
            }

            /// Turns the view for a moment, as the recoil of a gun does. The view comes back within
            /// half a second. If [param degrees] is a number, the view turns up. If it is a
            /// [Vector2], the view turns right by X and up by Y.
            #[func]
            pub fn kick_turn(&mut self, degrees: Variant) {
                self.called(Call::KickTurn(super::settings::turn_of(&degrees)));
            }

            /// Returns the point of the world that is under the middle of the screen. It ignores
            /// screen shake and the target's own body. Shoot from the gun toward this point. If
            /// nothing is there, the point is far ahead.
            #[func]
            pub fn get_crosshair_point(&mut self) -> Vector3 {
                self.called(Call::FinishCut);
                let point = self.events.dimension().and_then(|mut it| it.crosshair_point(&self.base()));
                point.unwrap_or_default()
            }

            /// Tells the camera that you have moved the whole world, including the target, by
            /// [param by]. The picture then carries on without a jump. One call is enough for all
            /// the cameras of a viewport.
            #[func]
            pub fn shift_origin(&mut self, by: Vector3) {
                self.called(Call::ShiftOrigin(by));
            }

            /// Returns a basis for moving a character relative to the camera on screen: `velocity =
            /// get_move_basis() * Vector3(input.x, 0, input.y)`. The basis is always level, and
            /// ignores screen shake. When another camera takes over, it keeps its direction until
            /// the target stops, so a held stick does not turn the character around.
            #[func]
            pub fn get_move_basis(&self) -> Basis {
                self.events.dimension().map(|mut it| it.move_basis(&self.base())).unwrap_or_default()
            }

            #[func]
            fn set_half_life(&mut self, half_life: f64) {
                self.half_life = super::settings::allowed_half_life(half_life);
            }

            #[func]
            fn get_base_fov(&self) -> f32 {
                let base = (self.events.dimension())
                    .map(|mut it| it.lens_loans().base_of(&self.base(), Extent::Fov));
                base.unwrap_or_else(|| self.base().get_fov())
            }

            #[func]
            fn set_base_fov(&mut self, fov: f32) {
                self.set_base("base_fov", fov, |it, node| it.set_base(node, Extent::Fov, fov));
            }

            #[func]
            fn get_base_size(&self) -> f32 {
                let base = (self.events.dimension())
                    .map(|mut it| it.lens_loans().base_of(&self.base(), Extent::Size));
                base.unwrap_or_else(|| self.base().get_size())
            }

            #[func]
            fn set_base_size(&mut self, size: f32) {
                self.set_base("base_size", size, |it, node| it.set_base(node, Extent::Size, size));
            }

            $($api)*
        }

        $crate::nodes::wire_camera::wire_camera!(
            $name: Dimension3D, ICamera3D, Node3DNotification, editor = camera_3d
        );

        #[godot_dyn]
        impl FollowCamera3D for $name {}

        impl $name {
            fn configure_following(&self, dimension: &mut Dimension3D) {
                let Self {
                    smoothing, half_life, smooth_time, ease_axes, max_lag, up_direction, keep_on_screen,
                    teleport_distance, avoid_walls, collision_mask, collision_radius, debug_draw,
                    ground_lock, wall_steering, ..
                } = *self;
                let shared = Shared {
                    smoothing, half_life, smooth_time, ease_axes, max_lag, up_direction, keep_on_screen,
                    teleport_distance, avoid_walls, collision_mask, collision_radius, debug_draw,
                    ground_lock, wall_steering, look_target: self.look_target.id,
                };
                shared.copy_into(&mut dimension.reader, self);
            }
        }
    };
}

pub(super) use camera_3d;

//! What every 3D camera declares. Rust classes cannot inherit from each other, so this macro stands
//! in for a base class. It holds no behaviour.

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
                /// The node to follow. Without it or a [member rail], this is a plain [Camera3D]. While it
                /// is freed or outside the tree, the view holds. A new target is eased to.
                #[export]
                target: NodeRef<Node3D>,
                /// A node to look at, such as an enemy to lock on to. The camera aims at the middle of a body's
                /// collision shapes, or at the origin of any other node. With no [member target], the camera
                /// stays where you placed it and turns to watch this node.
                #[export]
                look_target: NodeRef<Node3D>,

                $($fields)*

                /// How the camera closes in on its place: by [member half_life] or by [member smooth_time].
                #[export_group(name = "Follow")]
                #[export]
                #[var(hint = ENUM, hint_string = "Half-life,Spring")]
                smoothing: i64,
                /// The time to close half the gap, with [constant SMOOTHING_HALF_LIFE]. 0 snaps. It is held
                /// to between 0 and 5.
                #[export(range = (0.0, 5.0, 0.01, suffix = "s"))]
                #[var(set)]
                #[init(val = $half_life)]
                half_life: f64,
                /// With [constant SMOOTHING_SPRING], the time after which about 41% of a step is left. 0 snaps.
                #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "s"))]
                #[init(val = 0.25)]
                smooth_time: f64,
                /// Multiplies the rate of easing to the right, upward and backward, so (1, 0.25, 1) soaks up
                /// bumps and stairs. 0 means no easing on that axis.
                #[export(range = (0.0, 8.0, 0.01, or_greater))]
                #[init(val = Vector3::ONE)]
                ease_axes: Vector3,
                /// The furthest that easing leaves the camera behind, at any speed. 0 is no limit.
                #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "m"))]
                max_lag: f64,
                /// Which way is up, for planets and wall-walking. It can change on every tick. A sudden
                /// change is followed at one turn a second.
                #[export]
                #[init(val = Vector3::UP)]
                up_direction: Vector3,
                /// Keeps a target that runs, dashes or falls inside the view, however slow the easing is.
                /// Bounds and zones come first. A [ChaseCamera3D] turns to its target, so it has no use for this.
                #[export]
                #[init(val = true)]
                keep_on_screen: bool,
                /// The part of the screen that the HUD leaves free. The camera centres its target in this
                /// Control, keeps it inside, and frames groups in it. A Control that is hidden, empty or off
                /// screen counts as the whole screen.
                #[export]
                safe_area: NodeRef<godot::classes::Control>,
                /// Follows the ground instead of each jump. The target, or a node above it, must be a
                /// [CharacterBody3D] or have an `is_on_floor()` method.
                #[export]
                ground_lock: bool,
                /// The game's own field of view, before `fov_boost` and blends. [member Camera3D.fov] reads the
                /// angle on screen, so this is the one to read, ease and tween.
                #[var(get, set, hint = RANGE, hint_string = "1,179,0.1,degrees", usage_flags = [EDITOR])]
                base_fov: PhantomVar<f32>,
                /// The game's own size of an orthogonal view, before zones, framing and blends.
                /// [member Camera3D.size] reads the size on screen, so this is the one to read, ease and tween.
                #[var(get, set, hint = RANGE, hint_string = "0.001,100,0.001,or_greater,suffix:m", usage_flags = [EDITOR])]
                base_size: PhantomVar<f32>,
                /// A longer move in one tick acts as [method snap], and 0 is never. -1 (auto) is three quarters
                /// of the camera's distance, and at least 5 m. On auto, a target that keeps up such a speed is
                /// followed as usual.
                #[export(range = (-1.0, 100.0, 0.1, or_greater, suffix = "m,auto=-1"))]
                #[init(val = -1.0)]
                teleport_distance: f64,

                /// Keeps the camera out of walls and the target in sight. A wall brings it in at once, and
                /// it eases back out. A post or a pillar is looked past, unless it hides the target for half
                /// a second. The target, other characters, vehicles and small loose bodies are not walls, but
                /// the camera stays out of a character's inside.
                #[export_group(name = "Walls")]
                #[export]
                #[init(val = $avoid_walls)]
                avoid_walls: bool,
                /// Looks ahead, and goes under or over an obstacle before it gives up distance. A Leash camera
                /// also swings round corners. Turn it off where only the player may move the crosshair.
                #[export]
                #[init(val = true)]
                wall_steering: bool,
                /// The physics layers that count as walls.
                #[export(flags_3d_physics)]
                #[init(val = 1)]
                collision_mask: i64,
                /// How far the camera stays from a wall. Keep it above twice [member Camera3D.near].
                #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "m"))]
                #[init(val = 0.2)]
                collision_radius: f64,

                /// The camera rides this path, at its point nearest the target, and looks at the target.
                /// Walls do not move it there. Setting or clearing it slides the view over. With no target,
                /// it stays at [member rail_progress] and keeps the rotation that it is given.
                #[export_group(name = "Rail")]
                #[export]
                rail: NodeRef<godot::classes::Path3D>,
                /// Unless this is 0, the camera runs along [member rail] by itself, target or none, and
                /// emits [signal rail_finished] at the end. A negative speed goes backward. It waits until the
                /// camera is activated.
                #[export(range = (-20.0, 20.0, 0.01, or_greater, or_less, suffix = "m/s"))]
                rail_speed: f64,
                /// Keeps the camera this far ahead of the target along [member rail], or behind it if negative.
                #[export(range = (-20.0, 20.0, 0.01, or_greater, or_less, suffix = "m"))]
                rail_offset: f64,
                /// How far along [member rail] the camera is. It can be read, set and animated.
                #[export(range = (0.0, 100.0, 0.01, or_greater, suffix = "m"))]
                #[var(get, set)]
                rail_progress: PhantomVar<f64>,

                /// A camera that is activated while one of a higher priority has the view waits until that
                /// one is deactivated. Give a cutscene's camera a higher priority than those for play.
                #[export_group(name = "Switching")]
                #[export]
                #[var(set)]
                shot_priority: i64,
                /// Mixes this camera over whichever one has the view, from 0 to 1, with no call. Key it in an
                /// [AnimationPlayer] for a cutscene that can be scrubbed. Several cameras are laid on in
                /// order of [member shot_priority], and then of the tree.
                #[export(range = (0.0, 1.0, 0.001))]
                #[var(set)]
                shot_weight: f64,
                /// Turn this off for a camera that zones should leave alone, such as a minimap's.
                #[export]
                #[init(val = true)]
                use_zones: bool,
                /// The shape of a blend to this camera: the share of the way, against the share of the
                /// time. Its ends count as 0 and 1, and it may overshoot. Empty is a gentle start and end.
                #[export]
                blend_curve: Option<Gd<godot::classes::Curve>>,

                /// How far [method shake] throws the view at full trauma. -1 (auto) is 1/48 of the view's
                /// shorter side at the target, or 1/16 of an orthogonal view's.
                #[export_group(name = "Shake", prefix = "shake_")]
                #[export(range = (-1.0, 4.0, 0.01, or_greater, suffix = "m,auto=-1"))]
                #[init(val = -1.0)]
                shake_distance: f64,
                /// How far a shake turns the view at full trauma, in degrees.
                #[export(range = (0.0, 30.0, 0.1, or_greater, suffix = "°"))]
                shake_roll: f64,
                /// How often a shake changes direction.
                #[export(range = (0.0, 60.0, 0.1, or_greater, suffix = "/s"))]
                #[init(val = 22.0)]
                shake_frequency: f64,
                /// How long full trauma takes to wear off.
                #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "s"))]
                #[init(val = 0.8)]
                shake_time: f64,

                /// Steps once per drawn frame when the target turns out to move in `_process` or by an idle
                /// [Tween]. Otherwise, and when off, the camera steps once per physics tick.
                #[export_group(name = "Steady Picture")]
                #[export]
                #[init(val = true)]
                auto_clock: bool,
                /// Eases, turns, blends and shakes in real time, whatever [member Engine.time_scale] is.
                #[export]
                ignore_time_scale: bool,

                /// Draws the gizmos in the running game, with a white cross on the target and a yellow one
                /// on the point that the view is about.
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
            /// Closes the same share of the gap in the same time, so it starts at full speed.
            #[constant]
            const SMOOTHING_HALF_LIFE: i64 = 0;
            /// A critically damped spring: it starts gently and never overshoots.
            #[constant]
            const SMOOTHING_SPRING: i64 = 1;

            /// Knocks the view by [param push], in metres along the world's axes, and lets it back
            /// within half a second. For recoil and landings.
            #[func]
            pub fn kick(&mut self, push: Vector3) {
                self.called(Call::Kick(push));
            }

            /// Turns the view for a moment, as recoil does, and lets it back within half a second. A
            /// number turns it up by that many [param degrees], and a [Vector2] to the right and up.
            #[func]
            pub fn kick_turn(&mut self, degrees: Variant) {
                let up = || Vector2::new(0.0, degrees.try_to_relaxed().unwrap_or(real::NAN));
                self.called(Call::KickTurn(degrees.try_to_relaxed().unwrap_or_else(|_| up())));
            }

            /// The point of the world under the middle of the screen, without any shake. It looks past
            /// the target's own body, so shoot from the muzzle toward it. If nothing is there, the point
            /// is far ahead.
            #[func]
            pub fn get_crosshair_point(&mut self) -> Vector3 {
                self.called(Call::FinishCut);
                let point = self.events.dimension().and_then(|mut it| it.crosshair_point(&self.base()));
                point.unwrap_or_default()
            }

            /// Call this when the game has moved its whole world by [param by]. The picture, the easing
            /// and any blend carry on, also for the viewport's other cameras.
            #[func]
            pub fn shift_origin(&mut self, by: Vector3) {
                self.called(Call::ShiftOrigin(by));
            }

            /// The level basis in which -Z is away from the camera that is shown, and +X is to its right:
            /// `velocity = get_move_basis() * Vector3(input.x, 0, input.y)`. Walls, pitch, shake and blends
            /// do not change it. When another camera takes over, it holds until the target stops.
            #[func]
            pub fn get_move_basis(&self) -> Basis {
                self.events.dimension().map(|mut it| it.move_basis(&self.base())).unwrap_or_default()
            }

            #[func]
            fn set_half_life(&mut self, half_life: f64) {
                self.half_life = half_life.clamp(0.0, 5.0);
            }

            #[func]
            fn get_base_fov(&self) -> f32 {
                let base = self.events.dimension().map(|mut it| it.lens_loans().base_of(&self.base(), Extent::Fov));
                base.unwrap_or_else(|| self.base().get_fov())
            }

            #[func]
            fn set_base_fov(&mut self, fov: f32) {
                self.set_base("base_fov", fov, |it, node| it.set_base(node, Extent::Fov, fov));
            }

            #[func]
            fn get_base_size(&self) -> f32 {
                let base = self.events.dimension().map(|mut it| it.lens_loans().base_of(&self.base(), Extent::Size));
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
                    ground_lock, wall_steering,
                };
                shared.copy_into(&mut dimension.reader);
                if dimension.reader.look_at(self.look_target.id) {
                    self.assemble(&mut dimension.reader);
                }
            }
        }
    };
}

pub(super) use camera_3d;

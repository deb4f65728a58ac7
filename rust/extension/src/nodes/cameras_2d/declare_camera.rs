//! What every 2D camera declares. Rust classes cannot inherit from each other, so this macro stands
//! in for a base class. It holds no behaviour.

use crate::runtime::event_queue::run_late;
use godot::classes::Camera2D;
use godot::classes::camera_2d::Camera2DProcessCallback;

/// Declares a Camera2D subclass: `target`, then the technique's settings, then the shared ones.
macro_rules! camera_2d {
    (
        $(#[$($help:tt)*])*
        $name:ident: $technique:ty { $($fields:tt)* }
        follow_rate = $follow_rate:tt
        $(preset = $preset:ident)?
        $(api { $($api:tt)* })?
    ) => {
        $crate::tape::marks::tunable! {
            $(#[$($help)*])*
            #[derive(GodotClass)]
            #[class(tool, init, base = Camera2D)]
            pub struct $name {
                /// The node to follow. Without one, this is a plain [Camera2D] that keeps to its bounds.
                /// While it is freed or outside the tree, the view holds. A new target is eased to, as far
                /// as the camera eases.
                #[export]
                target: NodeRef<Node2D>,

                $($fields)*

                /// Added to the target's position. Unlike [member Camera2D.offset], it is eased and stays
                /// inside bounds.
                #[export_group(name = "Follow")]
                #[export]
                #[var(hint = NONE, hint_string = "suffix:px")]
                follow_offset: Vector2,
                /// Turns Godot's own smoothing on. It is [member Camera2D.position_smoothing_enabled].
                #[var(get = _get_position_smoothing_enabled, set = _set_position_smoothing_enabled,
                    usage_flags = [EDITOR])]
                position_smoothing_enabled: PhantomVar<bool>,

                /// How quickly that smoothing catches up. It is [member Camera2D.position_smoothing_speed].
                #[var(get = _get_position_smoothing_speed, set = _set_position_smoothing_speed,
                    hint = RANGE, hint_string = "0,20,0.01,or_greater",
                    usage_flags = [EDITOR])]
                position_smoothing_speed: PhantomVar<f32>,

                /// Turns the dead zone on sideways. It is [member Camera2D.drag_horizontal_enabled].
                #[var(get = _get_drag_horizontal_enabled, set = _set_drag_horizontal_enabled,
                    usage_flags = [EDITOR])]
                drag_horizontal_enabled: PhantomVar<bool>,

                /// Turns the dead zone on vertically. It is [member Camera2D.drag_vertical_enabled].
                #[var(get = _get_drag_vertical_enabled, set = _set_drag_vertical_enabled,
                    usage_flags = [EDITOR])]
                drag_vertical_enabled: PhantomVar<bool>,

                /// The dead zone's left side, from 0 (the middle of the screen) to 1 (its edge).
                #[var(get = _get_drag_left_margin, set = _set_drag_left_margin,
                    hint = RANGE, hint_string = "0,1,0.01",
                    usage_flags = [EDITOR])]
                drag_left_margin: PhantomVar<f32>,

                /// The dead zone's top side, from 0 (the middle of the screen) to 1 (its edge).
                #[var(get = _get_drag_top_margin, set = _set_drag_top_margin,
                    hint = RANGE, hint_string = "0,1,0.01",
                    usage_flags = [EDITOR])]
                drag_top_margin: PhantomVar<f32>,

                /// The dead zone's right side, from 0 (the middle of the screen) to 1 (its edge).
                #[var(get = _get_drag_right_margin, set = _set_drag_right_margin,
                    hint = RANGE, hint_string = "0,1,0.01",
                    usage_flags = [EDITOR])]
                drag_right_margin: PhantomVar<f32>,

                /// The dead zone's bottom side, from 0 (the middle of the screen) to 1 (its edge).
                #[var(get = _get_drag_bottom_margin, set = _set_drag_bottom_margin,
                    hint = RANGE, hint_string = "0,1,0.01",
                    usage_flags = [EDITOR])]
                drag_bottom_margin: PhantomVar<f32>,

                /// How quickly the view closes in on its goal: about two thirds of the gap in
                /// `1 / follow_rate` seconds. A rate that you set wins over
                /// [member Camera2D.position_smoothing_speed]. 0 leaves the easing to Godot's smoothing, if
                /// that is on.
                #[export(range = (0.0, 20.0, 0.01, or_greater, suffix = "/s"))]
                #[init(val = $follow_rate)]
                follow_rate: f64,
                /// Multiplies the rate of easing, Godot's or [member follow_rate], on each axis: (1, 4) leaves
                /// a quarter of the lag vertically. 0 means no easing on that axis.
                #[export(range = (0.0, 10.0, 0.01, or_greater))]
                #[init(val = Vector2::ONE)]
                ease_axes: Vector2,
                /// Multiplies the vertical rate again while the target falls.
                #[export(range = (0.0, 10.0, 0.01, or_greater))]
                #[init(val = 1.0)]
                fall_ease: f64,
                /// How quickly the sum of the leans eases, apart from the rest of the camera. -1 (auto)
                /// eases lean nodes where the camera has no easing of its own, also when one is enabled,
                /// disabled or freed. 0 means no easing.
                #[export(range = (-1.0, 20.0, 0.01, or_greater, suffix = "/s,auto=-1"))]
                #[init(val = -1.0)]
                lean_rate: f64,
                /// The game's own zoom, before rooms, zones, framing and blends. [member Camera2D.zoom] reads
                /// the zoom on screen, so this is the one to read, tween and save.
                #[var(get, set, hint = LINK, usage_flags = [EDITOR])]
                base_zoom: PhantomVar<Vector2>,
                /// The share of the view, on each side, into which leans never push the target.
                #[export(range = (0.0, 0.5, 0.001))]
                #[init(val = 0.05)]
                screen_margin: f64,
                /// Keeps the target [member screen_margin] inside the view however fast it travels. After a
                /// single long step, the view eases over as usual. Rooms, bounds and limits still win.
                #[export]
                #[init(val = true)]
                keep_on_screen: bool,
                /// The part of the screen that the HUD leaves free. The camera centres its target in this
                /// Control, keeps it inside, and frames groups in it. A Control that is hidden, empty or off
                /// screen counts as the whole screen.
                #[export]
                safe_area: NodeRef<godot::classes::Control>,
                /// The view never scrolls back along this direction, until you call [method snap]. Use (1, 0)
                /// for a level that only goes right. Zero turns it off.
                #[export(range = (-1.0, 1.0, 0.01))]
                one_way: Vector2,
                /// Turns the view with the target, such as a car. If a [CharacterBody2D] is not rotated, the view
                /// turns with its `up_direction`. [member Camera2D.rotation_smoothing_speed] eases the turn, and
                /// [member follow_offset], the look-ahead and the dead zone turn with the view.
                #[export]
                rotate_with_target: bool,
                /// Follows the ground instead of each jump. Landing higher eases to the new level, wall jumps
                /// show what is above, and a fall shows what is below. The target, or a node above it, must be
                /// a [CharacterBody2D] or have an `is_on_floor()` method.
                #[export]
                ground_lock: bool,
                /// A longer move in one tick acts as [method snap]. 0 is never. -1 (auto) cuts for a lone move
                /// of 0.9 of the view's width or height, but not for fast travel or a move into the next room.
                #[export(range = (-1.0, 4096.0, 1.0, or_greater, suffix = "px,auto=-1"))]
                #[init(val = -1.0)]
                teleport_distance: f64,

                /// Keeps the view inside the outline of a [Polygon2D] or [CollisionPolygon2D], or the box round
                /// a [TileMapLayer], [Control], [CollisionShape2D], [PhysicsBody2D], [MeshInstance2D] or
                /// [Sprite2D], and follows its changes. A smaller level is centred, and assigning another node
                /// slides the view over. The top of a tile map, a mesh or a solid body gives way as far as
                /// the target needs.
                #[export_group(name = "Level Bounds")]
                #[export]
                bounds: NodeRef<Node>,
                /// How far past [member bounds] the view may reach. Negative values keep it further in.
                #[export(range = (-256.0, 256.0, 1.0, or_greater, or_less, suffix = "px"))]
                bounds_margin: f64,

                /// The view keeps to this path's point nearest the target. With no target, it stays at
                /// [member rail_progress].
                #[export_group(name = "Rail")]
                #[export]
                rail: NodeRef<godot::classes::Path2D>,
                /// Unless it is 0, the view scrolls along [member rail] by itself, target or none, and then
                /// emits [signal rail_finished]. Negative values scroll back. It waits until the camera is
                /// activated.
                #[export(range = (-512.0, 512.0, 0.1, or_greater, or_less, suffix = "px/s"))]
                rail_speed: f64,
                /// Keeps the view this far ahead of the target along [member rail], or behind it if negative.
                #[export(range = (-256.0, 256.0, 1.0, or_greater, or_less, suffix = "px"))]
                rail_offset: f64,
                /// How far along [member rail] the view is. It can be set and animated.
                #[export(range = (0.0, 4096.0, 0.1, or_greater, suffix = "px"))]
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

                /// How far [method shake] throws the view at full trauma. -1 (auto) is 1/16 of the view's
                /// shorter side.
                #[export_group(name = "Shake", prefix = "shake_")]
                #[export(range = (-1.0, 256.0, 1.0, or_greater, suffix = "px,auto=-1"))]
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

                /// Puts the view on whole pixels, so that neither the target nor the world ever steps
                /// backwards. Auto is on where [member Viewport.snap_2d_transforms_to_pixel] is.
                #[export_group(name = "Steady Picture")]
                #[export(enum = (Auto, On, Off))]
                pixel_snap: i64,
                /// Steps once per drawn frame when the target turns out to move in `_process` or by an idle
                /// [Tween], and else once per physics tick. When off, the camera obeys
                /// [member Camera2D.process_callback].
                #[export]
                #[init(val = true)]
                auto_clock: bool,
                /// Eases, slides, blends and shakes in real time, whatever [member Engine.time_scale] is.
                #[export]
                ignore_time_scale: bool,

                /// Draws the gizmos in the running game, with a white cross on the target and a yellow one
                /// on the camera's goal.
                #[export_group(name = "Debug")]
                #[export]
                debug_draw: bool,

                #[init(val = {
                    let mut camera = base.to_init_gd();
                    preset(&mut camera);
                    $($preset(&mut camera);)?
                    EventQueue::of(Dimension2D::with(camera, <$technique>::default()))
                })]
                events: EventQueue<Dimension2D>,
                first_marks: Vec<u64>,
                base: Base<Camera2D>,
            }
        }

        super::godots_settings::godots_settings! { $name:
            /// Snaps to pixels where the viewport snaps 2D transforms.
            #[constant]
            const PIXEL_SNAP_AUTO: i64 = 0;
            /// Always snaps to pixels, for a game that rounds its own sprites.
            #[constant]
            const PIXEL_SNAP_ON: i64 = 1;
            /// Never snaps to pixels.
            #[constant]
            const PIXEL_SNAP_OFF: i64 = 2;

            /// Knocks the view by [param push], in world pixels, and lets it back within half a second.
            /// For recoil and landings.
            #[func]
            pub fn kick(&mut self, push: Vector2) {
                self.called(Call::Kick(Vector3::new(push.x, push.y, 0.0)));
            }

            /// For wrapping and endless worlds: call this when the game has moved the whole world, target
            /// included, [param by] so much. The picture carries on as if nothing had happened. It covers
            /// every camera of the viewport.
            #[func]
            pub fn shift_origin(&mut self, by: Vector2) {
                self.called(Call::ShiftOrigin(Vector3::new(by.x, by.y, 0.0)));
            }

            /// The upright box round the part of the world that is on screen, with any blend and shake.
            /// It is final for the frame from [signal view_updated] on.
            #[func]
            pub fn get_view_rect(&mut self) -> Rect2 {
                self.called(Call::FinishCut);
                self.events.dimension().map(|it| it.view_rect(&self.base())).unwrap_or_default()
            }

            /// Like [method get_view_rect], without the shake. Use it to spawn and to cull.
            #[func]
            pub fn get_steady_view_rect(&mut self) -> Rect2 {
                self.called(Call::FinishCut);
                self.events.dimension().map(|it| it.steady_view_rect(&self.base())).unwrap_or_default()
            }

            #[func]
            fn get_base_zoom(&self) -> Vector2 {
                let base = self.events.dimension().map(|mut it| it.base_zoom(&self.base()));
                base.unwrap_or_else(|| self.base().get_zoom())
            }

            #[func]
            fn set_base_zoom(&mut self, zoom: Vector2) {
                self.set_base("base_zoom", zoom, |it, camera| it.set_base_zoom(camera, zoom));
            }

            $($($api)*)?
        }

        $crate::nodes::wire_camera::wire_camera!(
            $name: Dimension2D, ICamera2D, CanvasItemNotification, editor = camera_2d
        );

        #[godot_dyn]
        impl FollowCamera2D for $name {}

        impl $name {
            fn configure_following(&self, dimension: &mut Dimension2D) {
                let check = &mut dimension.reader.warnings;
                configure::<$technique>(self, &mut *dimension.techniques.own, check);
                dimension.reader.settings = $crate::runtime::rig_2d::reader::Settings {
                    follow: followcam_core::camera_2d::snapshot::Settings {
                        follow_offset: check.vector("follow_offset", self.follow_offset),
                        follow_rate: check.amount("follow_rate", self.follow_rate),
                        overrides_smoothing: self.follow_rate > 0.0 && self.follow_rate != $follow_rate,
                        ease_axes: check.factors("ease_axes", self.ease_axes),
                        fall_ease: check.amount("fall_ease", self.fall_ease),
                        lean_rate: check.distance("lean_rate", self.lean_rate),
                        screen_margin: check.within("screen_margin", self.screen_margin, 0.0, 0.5),
                        keep_on_screen: self.keep_on_screen,
                        one_way: check.vector("one_way", self.one_way).normalize_or_zero(),
                        teleport_distance: check.distance("teleport_distance", self.teleport_distance),
                    },
                    ground_lock: self.ground_lock,
                    rotate_with_target: self.rotate_with_target,
                    bounds: self.bounds.id,
                    bounds_margin: check.number("bounds_margin", self.bounds_margin),
                    pixel_snap: match check.choice("pixel_snap", self.pixel_snap, 3) {
                        Self::PIXEL_SNAP_AUTO => None,
                        choice => Some(choice == Self::PIXEL_SNAP_ON),
                    },
                    debug_draw: self.debug_draw,
                };
            }
        }
    };
}

pub(super) use camera_2d;

/// Sets the defaults that differ from Camera2D's.
pub fn preset(camera: &mut Camera2D) {
    run_late(camera);
    camera.set_process_callback(Camera2DProcessCallback::PHYSICS);
}

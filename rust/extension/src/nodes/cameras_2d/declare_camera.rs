//! What every 2D camera declares. Rust classes cannot inherit from each other, so this macro stands
//! in for a base class. It holds no behaviour.
//! <https://github.com/godot-rust/gdext/issues/697>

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
                /// The node to follow. Without a target, this is a plain [Camera2D] that stays inside
                /// its bounds. If the target is freed or leaves the tree, the view stays where it is.
                /// If you assign another target, the view moves over to it with the camera's smoothing.
                /// If the old target is being freed and the new one is far away, the view cuts to it
                /// instead.
                #[export]
                target: NodeRef<Node2D>,

                $($fields)*

                /// Moves the point that the camera follows away from the target. Use a negative Y to
                /// show more sky. Unlike [member Camera2D.offset], it is smoothed, and the view stays
                /// inside its bounds.
                #[export_group(name = "Follow")]
                #[export]
                #[var(hint = NONE, hint_string = "suffix:px")]
                follow_offset: Vector2,
                /// Turns Godot's own smoothing on. This is the same setting as
                /// [member Camera2D.position_smoothing_enabled].
                #[var(get = _get_position_smoothing_enabled, set = _set_position_smoothing_enabled,
                    usage_flags = [EDITOR])]
                position_smoothing_enabled: PhantomVar<bool>,

                /// How quickly Godot's own smoothing catches up with the target. This is the same
                /// setting as [member Camera2D.position_smoothing_speed].
                #[var(get = _get_position_smoothing_speed, set = _set_position_smoothing_speed,
                    hint = RANGE, hint_string = "0,20,0.01,or_greater",
                    usage_flags = [EDITOR])]
                position_smoothing_speed: PhantomVar<f32>,

                /// Turns the dead zone on for sideways moves. This is the same setting as
                /// [member Camera2D.drag_horizontal_enabled].
                #[var(get = _get_drag_horizontal_enabled, set = _set_drag_horizontal_enabled,
                    usage_flags = [EDITOR])]
                drag_horizontal_enabled: PhantomVar<bool>,

                /// Turns the dead zone on for vertical moves. This is the same setting as
                /// [member Camera2D.drag_vertical_enabled].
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

                /// How quickly the view catches up with the target. 3 is slow, and 8 is brisk. The view
                /// covers about two thirds of the gap in `1 / follow_rate` seconds. If you set a rate,
                /// it is used in place of [member Camera2D.position_smoothing_speed]. At 0, only
                /// Godot's own smoothing is used, if that is on.
                #[export(range = (0.0, 20.0, 0.01, or_greater, suffix = "/s"))]
                #[init(val = $follow_rate)]
                follow_rate: f64,
                /// Multiplies the smoothing speed on each axis. For example, (1, 4) catches up four
                /// times as fast vertically. 0 turns smoothing off on that axis.
                #[export(range = (0.0, 10.0, 0.01, or_greater))]
                #[init(val = Vector2::ONE)]
                ease_axes: Vector2,
                /// Multiplies the vertical smoothing speed while the target falls. Raise it to follow a
                /// fall more closely.
                #[export(range = (0.0, 10.0, 0.01, or_greater))]
                #[init(val = 1.0)]
                fall_ease: f64,
                /// How quickly the view follows a change in its leans, which are the children that
                /// shift the view, such as [LookAheadLean2D]. -1 (auto) smooths them only if the camera
                /// has no smoothing of its own. 0 turns this smoothing off.
                #[export(range = (-1.0, 20.0, 0.01, or_greater, suffix = "/s,auto=-1"))]
                #[init(val = -1.0)]
                lean_rate: f64,
                /// Your own zoom, before rooms, zones and group framing multiply it. Read, write and
                /// tween this from scripts. [member Camera2D.zoom] reads the result that is on screen.
                #[var(get, set, hint = LINK, usage_flags = [EDITOR])]
                base_zoom: PhantomVar<Vector2>,
                /// The border of the screen that the target is kept out of, as a fraction of the screen
                /// on each side. Look-ahead and other leans never push the target into this border.
                #[export(range = (0.0, 0.5, 0.001))]
                #[init(val = 0.05)]
                screen_margin: f64,
                /// Speeds the view up so that a fast target stays out of the [member screen_margin]. If
                /// the target is moved a long way in a single step, the view catches up at its usual
                /// speed. The view still stays inside rooms, bounds and limits.
                #[export]
                #[init(val = true)]
                keep_on_screen: bool,
                /// The part of the screen that the HUD leaves free. The camera centres its target in
                /// this Control and keeps the target inside it. Groups are framed inside it too. If the
                /// Control is hidden, empty or off screen, the whole screen is used.
                #[export]
                safe_area: NodeRef<godot::classes::Control>,
                /// The view never scrolls back along this direction, until you call [method snap]. Use (1, 0)
                /// for a level that only goes right. Zero turns it off.
                #[export(range = (-1.0, 1.0, 0.01))]
                one_way: Vector2,
                /// Rotates the view with the target, such as a car. If the target is a
                /// [CharacterBody2D] that is not rotated, the view rotates with its `up_direction`.
                /// [member Camera2D.rotation_smoothing_speed] smooths the rotation.
                /// [member follow_offset], the look-ahead and the dead zone rotate with the view.
                #[export]
                rotate_with_target: bool,
                /// Keeps the view level while the target jumps. The view rises when the target lands
                /// higher up, or is about to leave the screen. It shows what is above during wall
                /// jumps, and what is below during a fall. After 0.6 s on a ladder, it centres on the
                /// target again. The target, or one of its parents, must be a [CharacterBody2D] or have
                /// an `is_on_floor()` method.
                #[export]
                ground_lock: bool,
                /// If the target moves further than this in one tick, the view cuts to it, as with
                /// [method snap]. 0 never cuts. -1 (auto) cuts for a single move of 0.9 of the view's
                /// width or height. Auto does not cut for steady fast travel, or for a move into the
                /// next room.
                #[export(range = (-1.0, 4096.0, 1.0, or_greater, suffix = "px,auto=-1"))]
                #[init(val = -1.0)]
                teleport_distance: f64,

                /// The node that marks the edge of the level. The view stays inside it, even if it
                /// moves or changes size. A level that is smaller than the view is centred. If you
                /// assign another node, the view slides over.
                ///
                /// A [Polygon2D] or [CollisionPolygon2D] gives its outline. A [Control],
                /// [CollisionShape2D] or [Sprite2D] gives the box around it. So does a [TileMapLayer],
                /// [MeshInstance2D] or [PhysicsBody2D], but the view may then rise above the box to
                /// show a target that stands on top.
                ///
                /// Where an outline is narrower than the view, some of the outside shows. If your game
                /// adds or erases tiles in a very large tile map, the bounds can take a few seconds
                /// to follow. Call [method snap] to update them at once.
                #[export_group(name = "Level Bounds")]
                #[export]
                bounds: NodeRef<Node>,
                /// How far the view may reach past [member bounds]. A negative margin keeps the view
                /// further in.
                #[export(range = (-256.0, 256.0, 1.0, or_greater, or_less, suffix = "px"))]
                bounds_margin: f64,

                /// A path that the view moves along. The view stays at the point of the path that is
                /// nearest to the target. With no target, it stays at [member rail_progress].
                #[export_group(name = "Rail")]
                #[export]
                rail: NodeRef<godot::classes::Path2D>,
                /// Moves the camera along [member rail] by itself, with or without a target. A negative
                /// speed goes backward, and 0 turns this off. The camera starts moving when it is
                /// activated, and emits [signal rail_finished] at the end.
                #[export(range = (-512.0, 512.0, 0.1, or_greater, or_less, suffix = "px/s"))]
                rail_speed: f64,
                /// Keeps the camera this far ahead of the target along [member rail]. A negative value
                /// keeps it behind the target.
                #[export(range = (-256.0, 256.0, 1.0, or_greater, or_less, suffix = "px"))]
                rail_offset: f64,
                /// How far along [member rail] the camera is. You can read it, set it and animate it.
                #[export(range = (0.0, 4096.0, 0.1, or_greater, suffix = "px"))]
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

                /// How far the strongest screen shake moves the view. -1 (auto) is 1/16 of the view's
                /// shorter side.
                #[export_group(name = "Shake", prefix = "shake_")]
                #[export(range = (-1.0, 256.0, 1.0, or_greater, suffix = "px,auto=-1"))]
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

                /// Moves the view in whole pixels, so that pixel art does not jitter. Auto does this if
                /// [member Viewport.snap_2d_transforms_to_pixel] is on. In a very slow walk, the view
                /// can then be up to 4 px from where smoothing would put it.
                #[export_group(name = "Steady Picture")]
                #[export(enum = (Auto, On, Off))]
                pixel_snap: i64,
                /// Updates the camera just after the target moves, which prevents jitter. That is in
                /// each physics tick, or in each frame if the target moves in `_process` or by an idle
                /// [Tween]. If you turn this off, the camera obeys [member Camera2D.process_callback].
                #[export]
                #[init(val = true)]
                auto_clock: bool,
                /// Keeps the camera, its transitions and its screen shake at full speed when you change
                /// [member Engine.time_scale].
                #[export]
                ignore_time_scale: bool,

                /// Draws the editor's guides in the running game, and writes why the view is where it
                /// is. A white cross marks the target, and a yellow cross marks where the camera is
                /// heading.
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
            /// Snaps to pixels if the viewport snaps 2D transforms.
            #[constant]
            const PIXEL_SNAP_AUTO: i64 = 0;
            /// Always snaps to pixels, for a game that rounds its own sprites.
            #[constant]
            const PIXEL_SNAP_ON: i64 = 1;
            /// Never snaps to pixels.
            #[constant]
            const PIXEL_SNAP_OFF: i64 = 2;

            /// Knocks the view by [param push], in world pixels. The view comes back within half a
            /// second. Use it for recoil and landings.
            #[func]
            pub fn kick(&mut self, push: Vector2) {
                self.called(Call::Kick(Vector3::new(push.x, push.y, 0.0)));
            }

            /// Tells the camera that you have moved the whole world, including the target, by
            /// [param by]. The picture then carries on without a jump. Use it in endless or
            /// wrapping worlds. One call is enough for all the cameras of a viewport.
            #[func]
            pub fn shift_origin(&mut self, by: Vector2) {
                self.called(Call::ShiftOrigin(Vector3::new(by.x, by.y, 0.0)));
            }

            /// Returns the part of the world that is on screen, including any transition and screen
            /// shake. For a rotated view, it is the box around that part. It is final for the frame
            /// once [signal view_updated] has been emitted.
            #[func]
            pub fn get_view_rect(&mut self) -> Rect2 {
                self.called(Call::FinishCut);
                self.events.dimension().map(|it| it.view_rect(&self.base())).unwrap_or_default()
            }

            /// Returns the same as [method get_view_rect], but without the screen shake. Use it to
            /// decide where to spawn and remove things.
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
                let Self {
                    follow_offset, follow_rate, ease_axes, fall_ease, lean_rate, screen_margin, keep_on_screen,
                    one_way, teleport_distance, ground_lock, rotate_with_target, bounds_margin, pixel_snap,
                    debug_draw, ..
                } = *self;
                let shared = super::settings::Shared {
                    follow_offset, follow_rate, ease_axes, fall_ease, lean_rate, screen_margin, keep_on_screen,
                    one_way, teleport_distance, ground_lock, rotate_with_target, bounds_margin, pixel_snap,
                    debug_draw, bounds: self.bounds.id, default_follow_rate: $follow_rate,
                };
                dimension.reader.settings = shared.checked(check);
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

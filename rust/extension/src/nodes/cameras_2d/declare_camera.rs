//! What every 2D camera declares. Rust classes cannot inherit from each other, so this macro stands
//! in for a base class. It holds no behaviour.

use crate::runtime::inbox::run_late;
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
        $(#[$($help)*])*
        #[derive(GodotClass)]
        #[class(tool, init, base = Camera2D)]
        pub struct $name {
            /// The node to follow. Without one, this is a plain [Camera2D]. While it is freed or
            /// outside the tree, the view holds. A new target is eased to, as far as the camera eases.
            #[export]
            target: NodeRef<Node2D>,

            $($fields)*

            /// Added to the target's position. Unlike [member Camera2D.offset], it is eased and stays
            /// inside bounds.
            #[export_group(name = "Follow")]
            #[export]
            #[var(hint = NONE, hint_string = "suffix:px")]
            follow_offset: Vector2,
            /// How quickly the view closes in on its goal: about two thirds of the gap in
            /// `1 / follow_rate` seconds. 0 means no easing. Unused while
            /// [member Camera2D.position_smoothing_enabled] is on.
            #[export(range = (0.0, 20.0, 0.01, or_greater, suffix = "/s"))]
            #[init(val = $follow_rate)]
            follow_rate: f64,
            /// The share of the view, on each side, into which leans never push the target.
            #[export(range = (0.0, 0.5, 0.001))]
            #[init(val = 0.05)]
            screen_margin: f64,
            /// Keeps the target [member screen_margin] inside the view however fast it moves. Rooms,
            /// bounds and limits still win.
            #[export]
            keep_on_screen: bool,
            /// For a [CharacterBody2D] target, or a child of one: follows the ground instead of each
            /// jump. Landing higher eases to the new level, and a fall shows what is below.
            #[export]
            ground_lock: bool,
            /// A longer move in one tick acts as [method snap]. -1 (auto) is two views, and 0 is never.
            #[export(range = (-1.0, 4096.0, 1.0, or_greater, suffix = "(auto=-1) px"))]
            #[init(val = -1.0)]
            teleport_distance: f64,

            /// Keeps the view inside the box round a [TileMapLayer], [Control], [CollisionShape2D] or
            /// [Sprite2D], and follows its changes. A smaller level is centred. Assigning another
            /// node slides the view over. A tile map ends at its highest tile, so for open sky use a
            /// [ReferenceRect].
            #[export_group(name = "Level Bounds")]
            #[export]
            bounds: NodeRef<Node>,
            /// How far past [member bounds] the view may reach. Negative values keep it further in.
            #[export(range = (-256.0, 256.0, 1.0, or_greater, or_less, suffix = "px"))]
            bounds_margin: f64,

            /// How far [method shake] throws the view at full trauma. -1 (auto) is 1/16 of the view's
            /// shorter side.
            #[export_group(name = "Shake", prefix = "shake_")]
            #[export(range = (-1.0, 256.0, 1.0, or_greater, suffix = "(auto=-1) px"))]
            #[init(val = -1.0)]
            shake_distance: f64,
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
                Inbox::of(Rig::with(<$technique>::default()))
            })]
            inbox: Inbox<Rig>,
            base: Base<Camera2D>,
        }

        #[godot_api]
        impl $name {
            /// Snaps to pixels where the viewport snaps 2D transforms.
            #[constant]
            const PIXEL_SNAP_AUTO: i64 = 0;
            /// Always snaps to pixels, for a game that rounds its own sprites.
            #[constant]
            const PIXEL_SNAP_ON: i64 = 1;
            /// Never snaps to pixels.
            #[constant]
            const PIXEL_SNAP_OFF: i64 = 2;

            /// Emitted once when [member target] has been freed.
            #[signal]
            fn target_lost();

            /// Emitted when the blend that [method activate] started is over, unless another camera
            /// took over first.
            #[signal]
            fn blend_finished();

            /// Cuts to where the camera would come to rest, with no easing, lead, slide or blend left
            /// over. Call it from anywhere, before or after moving the target in the same frame.
            #[func]
            pub fn snap(&mut self) {
                self.called(Call::Snap);
            }

            /// Adds [param amount] of trauma, up to 1 in all. Trauma wears off over [member shake_time],
            /// and its square shakes the view on top of [member Camera2D.offset]. A negative amount calms it.
            #[func]
            pub fn shake(&mut self, amount: f64) {
                self.called(Call::Shake(amount));
            }

            /// Makes this camera current, and blends position and zoom from whatever is on screen over
            /// [param seconds]. Then emits [signal blend_finished]. A pause holds the blend, unless the
            /// game was paused already.
            #[func]
            pub fn activate(&mut self, seconds: f64) {
                self.called(Call::Activate(seconds));
            }

            $($($api)*)?
        }

        #[godot_api]
        impl godot::classes::ICamera2D for $name {
            fn on_notification(&mut self, what: godot::classes::notify::CanvasItemNotification) {
                self.notified(what.into());
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                self.inbox.rig().map(|rig| rig.flow.reader.warnings.listed()).unwrap_or_default()
            }
        }

        #[godot_dyn]
        impl FollowCamera2D for $name {}

        impl CameraNode for $name {
            type Rig = Rig;

            fn inbox(&mut self) -> &mut Inbox<Rig> {
                &mut self.inbox
            }

            fn configure(&self, Rig { flow, .. }: &mut Rig) {
                let check = &mut flow.reader.warnings;
                configure::<$technique>(self, &mut *flow.techniques.own, check);
                flow.reader.target.target.wanted = self.target.id;
                flow.reader.settings = $crate::runtime::rig_2d::reader::Settings {
                    follow: followcam_core::camera_2d::snapshot::Settings {
                        follow_offset: check.vector("follow_offset", self.follow_offset),
                        follow_rate: check.amount("follow_rate", self.follow_rate),
                        screen_margin: check.within("screen_margin", self.screen_margin, 0.0, 0.5),
                        keep_on_screen: self.keep_on_screen,
                        teleport_distance: check.distance("teleport_distance", self.teleport_distance),
                    },
                    ground_lock: self.ground_lock,
                    bounds: self.bounds.id,
                    bounds_margin: check.number("bounds_margin", self.bounds_margin),
                    shake_distance: check.distance("shake_distance", self.shake_distance),
                    pixel_snap: match check.choice("pixel_snap", self.pixel_snap, 3) {
                        Self::PIXEL_SNAP_AUTO => None,
                        choice => Some(choice == Self::PIXEL_SNAP_ON),
                    },
                    auto_clock: self.auto_clock,
                    debug_draw: self.debug_draw,
                };
                flow.seat.pace = $crate::runtime::view::Pace {
                    shake: followcam_core::director::shake::Settings {
                        frequency: check.amount("shake_frequency", self.shake_frequency),
                        time: check.amount("shake_time", self.shake_time),
                    },
                    ignore_time_scale: self.ignore_time_scale,
                };
            }

            fn end_frame_quietly(rig: &mut Rig, camera: &Gd<Camera2D>) -> bool {
                rig.end_frame_quietly(camera)
            }

            fn handle(rig: &mut Rig, camera: &mut Gd<Camera2D>, event: Event) {
                if godot::init::is_editor_hint() {
                    $crate::editor::camera_2d::handle(rig, camera, event);
                } else {
                    rig.handle(camera, event);
                }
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

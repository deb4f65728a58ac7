//! The declarations that nodes share. Rust classes cannot inherit from each other, so these macros
//! stand in for a base class. They hold no behaviour.

/// Declares a Camera2D subclass: `target`, then the technique's settings, then the shared ones.
macro_rules! camera_2d {
    (
        $(#[$($help:tt)*])*
        $name:ident: $technique:ty { $($fields:tt)* }
        follow_rate = $follow_rate:tt
        $(api { $($api:tt)* })?
    ) => {
        $(#[$($help)*])*
        #[derive(GodotClass)]
        #[class(tool, init, base = Camera2D)]
        pub struct $name {
            /// The node to follow. Without one, this is a plain [Camera2D]. While it is freed or
            /// outside the tree, the view holds. A new target is eased to, as far as the camera eases.
            #[export]
            target: $crate::support::node_ref::NodeRef<Node2D>,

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
            bounds: $crate::support::node_ref::NodeRef<Node>,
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

            #[init(val = $crate::camera_2d::preset(base.to_init_gd()))]
            inbox: $crate::support::inbox::Inbox<($crate::camera_2d::Rig, $technique)>,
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
                $crate::support::inbox::Rigged::post(self, $crate::support::inbox::Event::Snap);
            }

            /// Adds [param amount] of trauma, up to 1 in all. Trauma wears off over [member shake_time],
            /// and its square shakes the view on top of [member Camera2D.offset]. A negative amount calms it.
            #[func]
            pub fn shake(&mut self, amount: f64) {
                $crate::support::inbox::Rigged::post(self, $crate::support::inbox::Event::Shake(amount));
            }

            /// Makes this camera current, and blends position and zoom from whatever is on screen over
            /// [param seconds]. Then emits [signal blend_finished]. A pause holds the blend, unless the
            /// game was paused already.
            #[func]
            pub fn activate(&mut self, seconds: f64) {
                $crate::support::inbox::Rigged::post(self, $crate::support::inbox::Event::Activate(seconds));
            }

            $($($api)*)?
        }

        #[godot_api]
        impl godot::classes::ICamera2D for $name {
            fn on_notification(&mut self, what: godot::classes::notify::CanvasItemNotification) {
                $crate::support::inbox::Rigged::notified(self, what.into());
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                self.inbox.rig().map(|rig| rig.0.warnings.listed()).unwrap_or_default()
            }
        }

        #[godot_dyn]
        impl $crate::camera_2d::FollowCamera2D for $name {}

        impl $crate::support::inbox::Rigged for $name {
            type Rig = ($crate::camera_2d::Rig, $technique);

            fn inbox(&mut self) -> &mut $crate::support::inbox::Inbox<Self::Rig> {
                &mut self.inbox
            }

            fn configure(&self, (rig, technique): &mut Self::Rig) {
                let check = &mut rig.warnings;
                $crate::camera_2d::Configures::configure_technique(self, technique, check);
                rig.settings = $crate::camera_2d::Settings {
                    target: self.target.id,
                    follow_offset: check.vector("follow_offset", self.follow_offset),
                    follow_rate: check.amount("follow_rate", self.follow_rate),
                    screen_margin: check.within("screen_margin", self.screen_margin, 0.0, 0.5),
                    keep_on_screen: self.keep_on_screen,
                    ground_lock: self.ground_lock,
                    teleport_distance: check.distance("teleport_distance", self.teleport_distance),
                    bounds: self.bounds.id,
                    bounds_margin: check.number("bounds_margin", self.bounds_margin),
                    shake: followcam_core::shake::Settings {
                        distance: check.distance("shake_distance", self.shake_distance),
                        frequency: check.amount("shake_frequency", self.shake_frequency),
                        time: check.amount("shake_time", self.shake_time),
                    },
                    pixel_snap: match check.choice("pixel_snap", self.pixel_snap, 3) {
                        Self::PIXEL_SNAP_AUTO => None,
                        choice => Some(choice == Self::PIXEL_SNAP_ON),
                    },
                    auto_clock: self.auto_clock,
                    ignore_time_scale: self.ignore_time_scale,
                    debug_draw: self.debug_draw,
                };
            }

            fn end_frame_quietly((rig, _): &mut Self::Rig, camera: &Gd<Camera2D>) -> bool {
                rig.end_frame_quietly(camera)
            }

            fn handle((rig, technique): &mut Self::Rig, camera: &mut Gd<Camera2D>, event: $crate::support::inbox::Event) {
                rig.handle(camera, technique, event);
            }
        }
    };
}

/// Declares a node that adds a technique to the camera that is its parent.
macro_rules! lean_2d {
    (
        $(#[$($help:tt)*])*
        $name:ident: $technique:ty { $($fields:tt)* }
    ) => {
        $(#[$($help)*])*
        #[derive(GodotClass)]
        #[class(tool, init, base = Node)]
        pub struct $name {
            /// When off, this node adds nothing to the camera.
            #[export]
            #[var(set)]
            #[init(val = true)]
            enabled: bool,

            $($fields)*

            is_dormant: std::rc::Rc<std::cell::Cell<bool>>,
            technique: $technique,
            warnings: $crate::support::warnings::Warnings,
            base: Base<Node>,
        }

        #[godot_api]
        impl $name {
            #[func]
            fn set_enabled(&mut self, enabled: bool) {
                self.enabled = enabled;
                self.is_dormant.set(false);
            }
        }

        #[godot_api]
        impl INode for $name {
            fn on_notification(&mut self, what: godot::classes::notify::NodeNotification) {
                $crate::camera_2d::check_placement(&self.base(), what);
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                $crate::camera_2d::placement_warnings(&self.base(), &self.warnings)
            }
        }

        #[godot_dyn]
        impl $crate::camera_2d::LeanNode for $name {
            fn handle(&self) -> Box<dyn $crate::camera_2d::LeanHandle> {
                Box::new(self.to_gd())
            }

            fn dormancy(&self) -> std::rc::Rc<std::cell::Cell<bool>> {
                self.is_dormant.clone()
            }

            fn is_enabled(&self) -> bool {
                self.enabled
            }

            fn configured(&mut self) -> (&mut dyn $crate::camera_2d::Technique, &mut $crate::support::warnings::Warnings) {
                let (mut technique, mut warnings) = (std::mem::take(&mut self.technique), std::mem::take(&mut self.warnings));
                $crate::camera_2d::Configures::configure_technique(self, &mut technique, &mut warnings);
                (self.technique, self.warnings) = (technique, warnings);
                (&mut self.technique, &mut self.warnings)
            }
        }
    };
}

pub(crate) use {camera_2d, lean_2d};

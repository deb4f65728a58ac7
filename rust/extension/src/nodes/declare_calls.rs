//! The signals and methods that every camera has, in 2D and 3D alike. They only forward.

macro_rules! camera_calls {
    ($name:ident: $($own:tt)*) => {
        #[godot_api]
        impl $name {
            /// Emitted once when [member target] has been freed.
            #[signal]
            fn target_lost();

            /// Emitted when a transition that was started by this camera's [method activate] or
            /// [method deactivate] is over. If another camera interrupts the transition, it is
            /// emitted in the next frame. Check `is_current()` to find out which happened.
            #[signal]
            fn blend_finished();

            /// Emitted when this camera becomes the current camera, at the start of the transition.
            #[signal]
            fn view_taken();

            /// Emitted when another camera takes over from this one.
            #[signal]
            fn view_left();

            /// Emitted once when [member rail_speed] has taken the view to the end of [member rail].
            #[signal]
            fn rail_finished();

            /// Emitted in each frame, after the camera has moved and before the frame is drawn.
            /// Place a crosshair or an on-screen marker from here, so that it is not a frame late.
            #[signal]
            fn view_updated();

            /// Cuts straight to the target, and ends any smoothing, slide or transition. Use it
            /// after a respawn. You can call it before or after you move the target in the same
            /// frame. It also resets the target's physics interpolation.
            #[func]
            pub fn snap(&mut self) {
                self.called(Call::Snap);
            }

            /// Shakes the screen. [param amount] goes from 0 to 1: 0.3 is a shiver, and 1 is the
            /// strongest shake. Several calls add up, and a negative amount calms the shake. It
            /// dies away over [member shake_time]. It shakes whichever camera is current in this
            /// viewport.
            #[func]
            pub fn shake(&mut self, amount: f64) {
                self.called(Call::Shake(amount));
            }

            /// Switches to this camera, with a transition that takes [param seconds]. Use `await
            /// camera.activate(1.0)` to wait until it ends. If the current camera has a higher
            /// [member shot_priority], the switch waits until that camera is deactivated. Pausing
            /// the game pauses the transition, but a transition that starts during a pause runs.
            #[func]
            pub fn activate(&mut self, seconds: f64) -> Signal {
                self.called(Call::Activate(seconds));
                $crate::runtime::director::awaiting::awaitable(&self.to_gd())
            }

            /// Switches back to the camera that was current before this one, with a transition that
            /// takes [param seconds]. That may be a plain Godot camera, and freed cameras are
            /// skipped. If this camera is not current, no other camera will switch back to it. You
            /// can await this, like [method activate].
            #[func]
            pub fn deactivate(&mut self, seconds: f64) -> Signal {
                self.called(Call::Deactivate(seconds));
                $crate::runtime::director::awaiting::awaitable(&self.to_gd())
            }

            #[func]
            fn set_shot_priority(&mut self, priority: i64) {
                self.shot_priority = priority;
                self.called(Call::Reweigh);
            }

            #[func]
            fn set_shot_weight(&mut self, weight: f64) {
                self.shot_weight = weight;
                self.called(Call::Reweigh);
            }

            #[func]
            fn get_rail_progress(&self) -> f64 {
                self.events.rail_progress()
            }

            #[func]
            fn set_rail_progress(&mut self, progress: f64) {
                $crate::tape::wrote(self.base().instance_id(), "rail_progress", progress);
                self.events.set_rail_progress(progress);
            }

            $($own)*
        }
    };
}

pub(super) use camera_calls;

//! The signals and methods that every camera has, in 2D and 3D alike. They only forward.

macro_rules! camera_calls {
    ($name:ident: $($own:tt)*) => {
        #[godot_api]
        impl $name {
            /// Emitted once when [member target] has been freed.
            #[signal]
            fn target_lost();

            /// Emitted when a blend to this camera is over, or the one that its [method deactivate]
            /// started. For a blend that another camera interrupts, it is emitted in the next frame, so
            /// check `is_current()` to know whether the camera has arrived.
            #[signal]
            fn blend_finished();

            /// Emitted when this camera gets the view, as its blend starts.
            #[signal]
            fn view_taken();

            /// Emitted when another camera gets the view from this one.
            #[signal]
            fn view_left();

            /// Emitted once when [member rail_speed] has taken the view to the end of [member rail].
            #[signal]
            fn rail_finished();

            /// Emitted on each frame, when the picture is final and before it is drawn. Place a
            /// crosshair or a marker from here, and it is never a frame late.
            #[signal]
            fn view_updated();

            /// Cuts to where the camera would come to rest, with no easing, lead, slide or blend left
            /// over. Call it from anywhere, before or after moving the target in the same frame.
            #[func]
            pub fn snap(&mut self) {
                self.called(Call::Snap);
            }

            /// Adds [param amount] of trauma, up to 1 in all. Trauma wears off over [member shake_time],
            /// and its square shakes the view. A negative amount calms it.
            /// The shake belongs to the view, so it carries on when another camera takes over.
            #[func]
            pub fn shake(&mut self, amount: f64) {
                self.called(Call::Shake(amount));
            }

            /// Makes this camera current, and blends from whatever is on screen over [param seconds].
            /// Both cameras keep following meanwhile. A pause holds the blend, unless the game was
            /// paused already. A camera of a higher [member shot_priority] keeps the view until it is
            /// deactivated. It returns [signal blend_finished], so `await camera.activate(1.0)` works.
            #[func]
            pub fn activate(&mut self, seconds: f64) -> Signal {
                self.called(Call::Activate(seconds));
                $crate::runtime::director::awaiting::awaitable(&self.to_gd())
            }

            /// Blends back over [param seconds] to the camera that was current before this one, which
            /// may be a plain camera. Freed ones are skipped. If this camera is not current, it is
            /// only taken out of that order. It can be awaited like [method activate].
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

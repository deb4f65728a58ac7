//! What every 2D lean node declares.

/// Declares a node that adds a technique to the camera that is its parent.
macro_rules! lean_2d {
    (
        $(#[$($help:tt)*])*
        $name:ident: $technique:ty { $($fields:tt)* }
        $(api { $($api:tt)* })?
    ) => {
        $crate::tape::marks::tunable! {
            $(#[$($help)*])*
            #[derive(GodotClass)]
            #[class(tool, init, base = Node)]
            pub struct $name {
                /// Turn this off to stop this node from affecting the camera.
                #[export]
                #[var(set)]
                #[init(val = true)]
                enabled: bool,

                $($fields)*

                #[init(val = std::sync::Arc::new(true.into()))]
                switch: std::sync::Arc<std::sync::atomic::AtomicBool>,
                warnings: Warnings,
                first_marks: Vec<u64>,
                base: Base<Node>,
            }
        }

        #[godot_api]
        impl $name {
            #[func]
            fn set_enabled(&mut self, enabled: bool) {
                self.enabled = enabled;
                self.switch.store(enabled, std::sync::atomic::Ordering::Relaxed);
            }

            $($($api)*)?
        }

        #[godot_api]
        impl INode for $name {
            fn on_notification(&mut self, what: godot::classes::notify::NodeNotification) {
                $crate::nodes::lean::notified(self, what);
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                $crate::editor::lean_placement::warnings(&self.base(), &self.warnings)
            }
        }

        #[godot_dyn]
        impl LeanNode for $name {
            fn handle(&self) -> Box<dyn LeanHandle> {
                Box::new(self.to_gd())
            }

            fn switch(&self) -> std::sync::Arc<std::sync::atomic::AtomicBool> {
                self.switch.clone()
            }

            fn create(&self) -> Box<dyn SceneTechnique> {
                Box::<$technique>::default()
            }

            fn prepare(&mut self, technique: &mut dyn SceneTechnique) -> &mut Warnings {
                configure_lean::<$technique, _>(self, technique, |node| &mut node.warnings)
            }
        }
    };
}

pub(super) use lean_2d;

//! What every 3D lean node declares.

use crate::read::warnings::Warnings;
use followcam_core::camera_3d::snapshot::Techniques;

pub trait Contributes {
    /// Runs before each of the camera's steps: copies the node's settings in, through `check`.
    fn contribute(&self, techniques: &mut Techniques, check: &mut Warnings);
}

/// Declares a node that adds a technique to the 3D camera that is its parent.
macro_rules! lean_3d {
    (
        $(#[$($help:tt)*])*
        $name:ident { $($fields:tt)* }
        api { $($api:tt)* }
    ) => {
        $(#[$($help)*])*
        #[derive(GodotClass)]
        #[class(tool, init, base = Node)]
        pub struct $name {
            /// When off, this node adds nothing to the camera.
            #[export]
            #[init(val = true)]
            enabled: bool,

            $($fields)*

            warnings: Warnings,
            base: Base<Node>,
        }

        #[godot_api]
        impl $name {
            $($api)*
        }

        #[godot_api]
        impl INode for $name {
            fn on_notification(&mut self, what: godot::classes::notify::NodeNotification) {
                $crate::editor::lean_placement::check(&self.base(), what);
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                $crate::editor::lean_placement::warnings(&self.base(), &self.warnings)
            }
        }

        #[godot_dyn]
        impl LeanNode3D for $name {
            fn contributor(&self) -> Contributor {
                let (mut lean, mut node) = (self.to_gd(), self.to_gd().upcast::<Node>());
                Box::new(move |techniques| {
                    if lean.is_instance_valid() {
                        let mut lean = lean.bind_mut();
                        let mut warnings = std::mem::take(&mut lean.warnings);
                        if lean.enabled {
                            lean.contribute(techniques, &mut warnings);
                        }
                        warnings.publish(&mut node);
                        lean.warnings = warnings;
                    }
                })
            }
        }
    };
}

pub(super) use lean_3d;

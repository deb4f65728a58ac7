//! What every 3D lean node declares.

/// Declares a node that adds a technique to the 3D camera that is its parent.
macro_rules! lean_3d {
    (
        $(#[$($help:tt)*])*
        $name:ident { $($fields:tt)* }
        api { $($api:tt)* }
    ) => {
        $crate::tape::marks::tunable! {
            $(#[$($help)*])*
            #[derive(GodotClass)]
            #[class(tool, init, base = Node)]
            pub struct $name {
                /// Turn this off to stop this node from affecting the camera.
                #[export]
                #[init(val = true)]
                enabled: bool,

                $($fields)*

                warnings: Warnings,
                first_marks: Vec<u64>,
                base: Base<Node>,
            }
        }

        #[godot_api]
        impl $name {
            $($api)*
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
        impl LeanNode3D for $name {
            fn status(&mut self) -> (bool, &mut Warnings) {
                (self.enabled, &mut self.warnings)
            }

            fn script_question(&self) -> Option<$crate::runtime::script_answers::Question> {
                Contributes::question(self)
            }

            fn contributor(&self) -> Contributor {
                $crate::runtime::rig_3d::leans::contributor(self.to_gd())
            }
        }
    };
}

pub(super) use lean_3d;

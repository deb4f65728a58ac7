//! What regions and zones both declare: a rectangle or an outline, registered in a directory.

/// The node implements [`super::area::Area`].
macro_rules! area_2d {
    (
        $(#[$($help:tt)*])*
        $name:ident {
            $($(#[$($attribute:tt)*])* $field:ident: $type:ty => $setter:ident,)*
        }
        api { $($api:tt)* }
        $(virtuals { $($virtuals:tt)* })?
    ) => {
        $(#[$($help)*])*
        #[derive(GodotClass)]
        #[class(tool, init, base = Node2D)]
        pub struct $name {
            /// The width and height, measured from the node's position. If either is 0, the node is
            /// ignored.
            #[export(range = (0.0, 4096.0, 1.0, or_greater, suffix = "px"))]
            #[var(pub, set)]
            #[init(val = Vector2::new(320.0, 180.0))]
            size: Vector2,
            /// A polygon to use in place of [member size]. To start one, Shift-click a handle of
            /// the rectangle in the viewport. Then drag a corner to move it, drag the middle of a
            /// side to add a corner, or right-click a corner to remove it. The sides must not
            /// cross.
            #[export]
            #[var(set)]
            outline: PackedVector2Array,
            $($(#[$($attribute)*])* #[var(set)] $field: $type,)*

            registration: Registration,
            warnings: Warnings,
            base: Base<Node2D>,
        }

        #[godot_api]
        impl $name {
            $($api)*

            #[func]
            pub fn set_size(&mut self, size: Vector2) {
                self.size = size;
                self.register();
            }

            #[func]
            fn set_outline(&mut self, outline: PackedVector2Array) {
                self.outline = outline;
                self.register();
            }

            $(
                #[func]
                fn $setter(&mut self, $field: <$type as GodotConvert>::Via) {
                    godot::register::property::Var::var_set(&mut self.$field, $field);
                    self.register();
                }
            )*
        }

        impl super::area::AreaParts for $name {
            const CLASS: &str = stringify!($name);

            fn parts(&mut self) -> (Vector2, &PackedVector2Array, &mut Registration, &mut Warnings) {
                (self.size, &self.outline, &mut self.registration, &mut self.warnings)
            }
        }

        #[godot_api]
        impl INode2D for $name {
            fn on_notification(&mut self, what: godot::classes::notify::CanvasItemNotification) {
                self.notified(what);
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                self.warnings.listed()
            }

            $($($virtuals)*)?
        }
    };
}

pub(super) use area_2d;

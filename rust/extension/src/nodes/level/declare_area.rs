//! What regions and zones both declare: a rectangle or an outline, filed in a directory.

/// The node supplies `fn item(&mut self, Footprint, InstanceId)`, which makes what is filed.
macro_rules! area_2d {
    (
        $(#[$($help:tt)*])*
        $name:ident in $directory:ident, $color:ident {
            $($(#[$($attribute:tt)*])* $field:ident: $type:ty => $setter:ident,)*
        }
        api { $($api:tt)* }
        $(virtuals { $($virtuals:tt)* })?
    ) => {
        $(#[$($help)*])*
        #[derive(GodotClass)]
        #[class(tool, init, base = Node2D)]
        pub struct $name {
            /// Its width and height, from its position. One with no area is ignored.
            #[export(range = (0.0, 4096.0, 1.0, or_greater, suffix = "px"))]
            #[var(pub, set)]
            #[init(val = Vector2::new(320.0, 180.0))]
            size: Vector2,
            /// Any shape, in place of [member size]. In the viewport, Shift-click a handle of the
            /// rectangle to start one. Then drag a corner, drag the middle of a side to add one, or
            /// right-click one to remove it.
            #[export]
            #[var(set)]
            outline: PackedVector2Array,
            $($(#[$($attribute)*])* #[var(set)] $field: $type,)*

            filing: $crate::runtime::filing::Filing,
            warnings: $crate::read::warnings::Warnings,
            base: Base<Node2D>,
        }

        #[godot_api]
        impl $name {
            $($api)*

            #[func]
            pub fn set_size(&mut self, size: Vector2) {
                self.size = size;
                self.refile();
            }

            #[func]
            fn set_outline(&mut self, outline: PackedVector2Array) {
                self.outline = outline;
                self.refile();
            }

            $(
                #[func]
                fn $setter(&mut self, $field: <$type as GodotConvert>::Via) {
                    godot::register::property::Var::var_set(&mut self.$field, $field);
                    self.refile();
                }
            )*
        }

        impl $name {
            fn refile(&mut self) {
                let mut node = self.to_gd().upcast::<Node2D>();
                if !self.filing.is_due(&mut node) {
                    return;
                }
                let footprint = Footprint::of(self.size, &self.outline, &mut self.warnings);
                let item = self.item(footprint, node.instance_id());
                let has_area = self.filing.file(&globals().level.$directory, &node, Some(item));
                if !self.filing.is_on_canvas() {
                    return;
                }
                if !has_area {
                    let advice = "gives it no area, so it is ignored. Make both sides, and the node's \
                        scale, more than 0.";
                    self.warnings.report("size", advice);
                }
                if $crate::editor::shows_previews() {
                    let has_outline = !self.outline.is_empty();
                    $crate::editor::areas::check_placement(&node, stringify!($name), has_outline, &mut self.warnings);
                    node.queue_redraw();
                }
                self.warnings.publish(&mut node);
            }
        }

        #[godot_api]
        impl INode2D for $name {
            fn on_notification(&mut self, what: godot::classes::notify::CanvasItemNotification) {
                let mut node = self.base().clone();
                if what == godot::classes::notify::CanvasItemNotification::DRAW && $crate::editor::shows_previews() {
                    let corners = $crate::editor::areas::corners(self.size, &self.outline);
                    $crate::editor::areas::draw(&mut node, corners, $crate::write::sketch::$color);
                }
                if self.filing.notified(|| &globals().level.$directory, &mut node, what) {
                    self.refile();
                }
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                self.warnings.listed()
            }

            $($($virtuals)*)?
        }
    };
}

pub(super) use area_2d;

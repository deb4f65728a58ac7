//! The facts that a recording looks at again and again, so that their channels are found by number.

macro_rules! facts {
    ($($fact:ident: $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Fact {
            $($fact,)*
        }

        impl Fact {
            pub(super) const COUNT: usize = [$($name),*].len();

            /// That of its channel in a file.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$fact => $name,)*
                }
            }

            pub fn named(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$fact),)*
                    _ => None,
                }
            }
        }
    };
}

facts! {
    Frames: "frames",
    Ticks: "ticks",
    InTick: "in tick",
    Fraction: "fraction",
    FrameSeconds: "frame seconds",
    TickSeconds: "tick seconds",
    Paused: "paused",
    Axes: "axes",
    Position: "position",
    Visible: "visible",
    Interpolation: "interpolation",
    TopLevel: "top level",
    Doomed: "doomed",
    ProcessMode: "process mode",
    Rect: "rect",
    TickRate: "tick rate",
    Screen: "screen",
    BodyAxes: "body axes",
    BodyPosition: "body position",
    BodyLayers: "body layers",
    BodyBox: "body box",
}

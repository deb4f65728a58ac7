//! What a frame of a track holds in both dimensions.

/// One drawn frame. All its numbers are finite.
#[derive(Clone, Debug, Default)]
pub struct Frame<P> {
    /// Its length in the game's time, which is 0 while a pause holds the view.
    pub seconds: f64,
    pub picture: P,
    /// How far the player or the game asked the view to move in it, as with a mouse or a scroll.
    pub asked: Movement,
    /// The game cut on purpose, or the screen changed its size.
    pub is_cut: bool,
    /// The picture has a shake or a kick in it. Only the check for an eye in a solid applies.
    pub is_shaken: bool,
    /// The game did something that the view may answer smoothly, such as changing a setting.
    pub has_event: bool,
}

/// What the player must be able to see: an upright box, where it is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Subject<V> {
    pub centre: V,
    /// Half of its size.
    pub reach: V,
    /// The way that it faces, in radians. A view may turn as much as this does.
    pub heading: f64,
    /// It is jumping or falling. A subject that is seen from above never is.
    pub is_airborne: bool,
}

/// An amount of each thing that a picture can do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Movement {
    /// A share of the screen's shorter side.
    pub shift: f64,
    /// Degrees.
    pub turn: f64,
    /// The logarithm of a ratio of sizes, so 0.05 is about 5%.
    pub zoom: f64,
}

impl<P> Frame<P> {
    pub fn showing<Q>(self, picture: Q) -> Frame<Q> {
        let Self {
            seconds,
            asked,
            is_cut,
            is_shaken,
            has_event,
            ..
        } = self;
        Frame {
            seconds,
            picture,
            asked,
            is_cut,
            is_shaken,
            has_event,
        }
    }
}

impl Movement {
    pub(super) fn parts(self) -> [f64; 3] {
        [self.shift, self.turn, self.zoom]
    }
}

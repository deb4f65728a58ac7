//! The maths of the cameras: the documented figures, and properties over seeded random cases.

mod aim;
mod borrowed;
mod catalog;
mod chase;
mod clock;
mod confine;
mod framing;
mod ground_lock;
mod lens;
mod look_ahead;
mod pixel_snap;
mod poi;
mod rect;
mod rooms;
mod safe_zone;
mod shake;
mod support;
mod tick;
mod transition;

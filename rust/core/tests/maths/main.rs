//! The maths of the cameras: the documented figures, and properties over seeded random cases.

mod aim;
mod borrowed;
mod catalog;
mod chase;
mod clock;
mod confine;
mod confiner;
mod confiner_properties;
mod framing;
mod ground_lock;
mod lens;
mod look_ahead;
mod open_space;
mod outline;
mod pixel_snap;
mod poi;
mod rail;
mod rect;
mod rooms;
mod safe_zone;
mod shake;
mod shapes;
mod speedometer;
mod support;
mod tick;
mod transition;

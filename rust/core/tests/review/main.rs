//! The judge, shown good cameras and deliberately bad ones.

mod in_2d;
mod in_3d;

use followcam_core::review::{Fault, Frame};

/// Ten seconds at 60 fps. `picture` is given the time.
fn track<P: Default>(picture: impl Fn(f64) -> P) -> Vec<Frame<P>> {
    let frame = |index| Frame {
        seconds: 1.0 / 60.0,
        picture: picture(f64::from(index) / 60.0),
        ..Frame::default()
    };
    (0..600).map(frame).collect()
}

fn kinds(faults: &[Fault]) -> Vec<&'static str> {
    faults.iter().map(|fault| fault.kind.name()).collect()
}

/// 0 before the time `at`, and 1 from then on.
fn from(at: f64, time: f64) -> f64 {
    f64::from(time >= at)
}

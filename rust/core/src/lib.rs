//! The maths of the cameras.

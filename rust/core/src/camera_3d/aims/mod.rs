//! Where the camera looks. With no aim, it looks along its body to the pivot.

pub mod at_subject;
pub mod at_two;

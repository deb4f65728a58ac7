//! The two views: exact figures, and properties over seeded random cases.

mod crisp;
mod split;
#[allow(dead_code, reason = "shared with the tests of the maths")]
#[path = "../maths/support.rs"]
mod support;

//! Finds where a test stops passing.

/// The passing value nearest to `failing`, after halving the range so many times.
pub fn bisect(
    mut passing: f64,
    mut failing: f64,
    halvings: usize,
    mut passes: impl FnMut(f64) -> bool,
) -> f64 {
    for _ in 0..halvings {
        let middle = (passing + failing) / 2.0;
        if passes(middle) {
            passing = middle;
        } else {
            failing = middle;
        }
    }
    passing
}

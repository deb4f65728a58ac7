//! Predicts a channel's numbers from its last two, so that steady motion takes almost no space.
//!
//! What is stored is the difference between the bits of the number and of the prediction, so nothing is rounded.

#[derive(Clone, Debug, Default)]
pub struct History {
    pub numbers: Vec<f64>,
    /// How much the bits of each changed last time.
    strides: Vec<u64>,
}

impl History {
    pub fn resize(&mut self, count: usize) {
        self.numbers.resize(count, 0.0);
        self.strides.resize(count, 0);
    }

    pub fn holds(&self, numbers: &[f64]) -> bool {
        self.numbers.len() == numbers.len()
            && self
                .numbers
                .iter()
                .zip(numbers)
                .all(|(a, b)| a.to_bits() == b.to_bits())
    }

    /// Takes the number, and returns how far off the prediction was.
    pub fn miss_of(&mut self, index: usize, number: f64) -> i64 {
        let miss = number
            .to_bits()
            .wrapping_sub(self.numbers[index].to_bits())
            .wrapping_sub(self.strides[index]);
        self.correct(index, miss.cast_signed());
        miss.cast_signed()
    }

    /// Takes the number that is so far off the prediction.
    pub fn correct(&mut self, index: usize, miss: i64) {
        self.strides[index] = self.strides[index].wrapping_add_signed(miss);
        self.numbers[index] = f64::from_bits(
            self.numbers[index]
                .to_bits()
                .wrapping_add(self.strides[index]),
        );
    }
}

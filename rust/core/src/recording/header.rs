//! The start of a recording's file: "FCAMSHOT", and then four 32-bit numbers, low byte first.
//!
//! They are the format's version, the unpacked size, the packed size, and a checksum of the packed bytes.

use super::Flaw;

const MAGIC: &[u8; 8] = b"FCAMSHOT";
const VERSION: u32 = 1;
/// A larger list is refused before it is unpacked.
pub const MOST_BYTES: usize = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Header {
    pub unpacked: usize,
    pub packed: usize,
    checksum: u32,
}

impl Header {
    pub const SIZE: usize = 24;

    pub fn of(unpacked: usize, packed: &[u8]) -> Self {
        Self {
            unpacked,
            packed: packed.len(),
            checksum: checksum(packed),
        }
    }

    pub fn to_bytes(self) -> Vec<u8> {
        let numbers = [
            VERSION,
            self.unpacked as u32,
            self.packed as u32,
            self.checksum,
        ];
        [&MAGIC[..], &numbers.map(u32::to_le_bytes).concat()].concat()
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Flaw> {
        if bytes.is_empty() || !MAGIC.starts_with(&bytes[..bytes.len().min(MAGIC.len())]) {
            return Err(Flaw::Foreign);
        }
        let number = |index: usize| {
            let rest = bytes
                .get(MAGIC.len() + 4 * index..)
                .and_then(<[u8]>::first_chunk);
            rest.map(|it| u32::from_le_bytes(*it))
                .ok_or(Flaw::Truncated)
        };
        match number(0)? {
            0 => return Err(Flaw::Damaged),
            VERSION => {}
            _ => return Err(Flaw::Newer),
        }
        let header = Self {
            unpacked: number(1)? as usize,
            packed: number(2)? as usize,
            checksum: number(3)?,
        };
        match header.unpacked.max(header.packed) > MOST_BYTES {
            true => Err(Flaw::TooLarge),
            false => Ok(header),
        }
    }

    /// `packed` is the rest of the file.
    pub fn check(self, packed: &[u8]) -> Result<(), Flaw> {
        if packed.len() < self.packed {
            return Err(Flaw::Truncated);
        }
        (self.unpacked > 0 && self == Self::of(self.unpacked, packed))
            .then_some(())
            .ok_or(Flaw::Damaged)
    }
}

/// Any change to one byte changes it.
fn checksum(bytes: &[u8]) -> u32 {
    bytes.iter().fold(1, |sum: u32, byte| {
        sum.wrapping_mul(65_599).wrapping_add((*byte).into())
    })
}

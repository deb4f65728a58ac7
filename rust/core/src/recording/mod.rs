//! The format of a recording: a list of what the game did, in order, as names and numbers.
//!
//! It starts with a [`Header`], and the rest is compressed. Each entry of the list starts with a tag:
//!
//! | Tag | Entry |
//! | --- | --- |
//! | 0 | A name: its length, and its UTF-8 bytes. Later entries refer to it by number |
//! | 1 | A [`Node`] |
//! | 2 | A channel: a node, a [`Role`] and a name |
//! | 3 to 15 | A [`Moment`] |
//! | From 16 | New numbers for a channel. An odd tag is followed by how many there are |
//!
//! Users keep their recordings, so no tag, role or channel name ever changes its meaning.

mod fact;
mod header;
mod history;
mod reader;
mod writer;

pub use fact::Fact;
pub use header::{Header, MOST_BYTES};
pub use reader::{Channel, Entry, Reader};
pub use writer::Writer;

const NAME: u64 = 0;
const NODE: u64 = 1;
const CHANNEL: u64 = 2;
const FIRST_MOMENT: u64 = 3;
const FIRST_NUMBERS: u64 = 16;

/// Nodes are numbered from 1, which is the level.
pub type NodeId = usize;
/// What the level is in. Its channels are about the whole game.
pub const WORLD: NodeId = 0;

/// How to find a node again, or make one like it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub parent: NodeId,
    pub name: String,
    pub class: String,
    /// The scene that it is the root of, or nothing.
    pub scene: String,
    /// Its place among its parent's children.
    pub index: usize,
    /// It came from a scene file along with its parent, and not from a script.
    pub is_saved: bool,
}

/// What the numbers of a channel are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Something about the world, such as the time or a node's place.
    Fact,
    /// What a camera reads from the player or the game. It holds until it changes.
    Input,
    /// An input that is used up when it is read.
    Impulse,
    Call,
    /// A script has changed a setting.
    Setting,
    /// A script changed it before the recording began. An edit of the scene wins over that.
    EarlierSetting,
    /// The value that a node was made with, if a script made it.
    FirstSetting,
}

/// A point in Godot's main loop. It comes after all that the cameras read there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    /// The level is added to the tree.
    Build,
    /// The cameras start afresh.
    Begin,
    Tick,
    TickEnd,
    Frame,
    FrameEnd,
    /// One piece of the work that cameras have deferred is done.
    Deferred,
    /// The frame's picture is final.
    Drawn,
}

impl Role {
    pub const ALL: [Self; 7] = [
        Self::Fact,
        Self::Input,
        Self::Impulse,
        Self::Call,
        Self::Setting,
        Self::EarlierSetting,
        Self::FirstSetting,
    ];
}

impl Moment {
    pub const ALL: [Self; 8] = [
        Self::Build,
        Self::Begin,
        Self::Tick,
        Self::TickEnd,
        Self::Frame,
        Self::FrameEnd,
        Self::Deferred,
        Self::Drawn,
    ];
}

/// Why a file cannot be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Foreign,
    Newer,
    Truncated,
    TooLarge,
    Damaged,
}

impl Flaw {
    /// Continues a sentence that starts with the file's name.
    pub fn advice(self) -> &'static str {
        match self {
            Self::Foreign => "is not a Followcam recording.",
            Self::Newer => "was recorded with a newer Followcam. Update the addon to open it.",
            Self::Truncated => "is truncated. Copy or record it again.",
            Self::TooLarge => "is too large: it unpacks to over 256 MB.",
            Self::Damaged => "is damaged. Copy or record it again.",
        }
    }
}

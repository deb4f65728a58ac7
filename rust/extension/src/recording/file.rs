//! A recording's list in a file.

use followcam_core::recording::{Entry, Flaw, Header, Moment, Reader};
use godot::classes::FileAccess;
use godot::classes::file_access::{CompressionMode, ModeFlags};
use godot::global::Error;
use godot::prelude::*;

/// What a list holds, as far as it can be read.
#[derive(Default)]
pub struct Summary {
    pub scene: String,
    pub frames: usize,
    /// The bytes up to the end of its last frame.
    pub whole: usize,
    pub flaw: Option<Flaw>,
}

impl Summary {
    pub fn of(list: &[u8]) -> Self {
        let (mut reader, mut summary, mut scene) = (Reader::new(list), Self::default(), None);
        loop {
            match reader.entry() {
                Ok(Some(Entry::Node(node))) => _ = scene.get_or_insert(node.scene),
                Ok(Some(Entry::Moment(Moment::Drawn))) => {
                    summary.whole = list.len() - reader.left()
                }
                Ok(Some(_)) => {}
                end => {
                    return Self {
                        flaw: end.err().or(scene.is_none().then_some(Flaw::Damaged)),
                        scene: scene.unwrap_or_default(),
                        frames: reader.frames,
                        ..summary
                    };
                }
            }
        }
    }
}

pub fn save(path: &GString, list: &[u8]) -> Error {
    let Ok(packed) = PackedByteArray::from(list).compress(CompressionMode::ZSTD) else {
        return Error::ERR_INVALID_DATA;
    };
    let Some(mut file) = FileAccess::open(path, ModeFlags::WRITE) else {
        return FileAccess::get_open_error();
    };
    let header = Header::of(list.len(), packed.as_slice()).to_bytes();
    file.store_buffer(&PackedByteArray::from(
        [&header, packed.as_slice()].concat(),
    ));
    file.flush();
    match file.get_length() == (Header::SIZE + packed.len()) as u64 {
        true => Error::OK,
        false => Error::ERR_FILE_CANT_WRITE,
    }
}

/// The error continues a sentence that starts with the file's name.
pub fn open(path: &GString) -> Result<Vec<u8>, &'static str> {
    let file = FileAccess::open(path, ModeFlags::READ).ok_or("cannot be read. Check its path.")?;
    unpack(file).map_err(Flaw::advice)
}

#[allow(
    unused_mut,
    reason = "a Rust game may use a newer API, in which reading needs none"
)]
fn unpack(mut file: Gd<FileAccess>) -> Result<Vec<u8>, Flaw> {
    let header = Header::read(file.get_buffer(Header::SIZE as i64).as_slice())?;
    let packed = file.get_buffer(header.packed as i64 + 1);
    header.check(packed.as_slice())?;
    let list = packed
        .decompress(header.unpacked, CompressionMode::ZSTD)
        .ok()
        .filter(|it| it.len() == header.unpacked)
        .ok_or(Flaw::Damaged)?;
    Summary::of(list.as_slice())
        .flaw
        .map_or_else(|| Ok(list.to_vec()), Err)
}

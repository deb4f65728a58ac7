//! Reads what a loader would want to know of a library, without running it.

use std::collections::BTreeSet;
use std::fmt;
use std::io::{self, Read};

use anyhow::Result;
use flate2::Compression;
use flate2::read::GzEncoder;
use memchr::memmem;
use object::read::macho::MachHeader;
use object::{
    Architecture, BinaryFormat, File, ImportFlags, Object, ObjectKind, ObjectSection, ObjectSegment,
};
use wasmparser::{Parser, Payload};

/// Each part that only the editor uses, and a text by which it is recognised in a library.
pub const EDITOR_PARTS: [(&str, &str); 5] = [
    ("the help text", "[member Camera2D."),
    ("the inspector plugin", "FollowcamInspector"),
    ("the handles", "FollowcamRegionHandles"),
    (
        "the cameras' previews",
        "Assign the node that the camera should follow",
    ),
    (
        "the areas' warnings",
        "so it does not stay put in the world",
    ),
];

#[derive(Clone)]
pub struct Library {
    pub size: usize,
    pub gzipped_size: usize,
    pub format: BinaryFormat,
    pub architecture: Architecture,
    pub is_shared: bool,
    pub exports: BTreeSet<String>,
    /// Libraries, or for WebAssembly, which names none, symbols.
    pub imports: BTreeSet<String>,
    /// The minor version of the newest glibc 2 whose symbols it needs.
    pub glibc: Option<u32>,
    /// The largest memory page that its segments are aligned for.
    pub page_size: u64,
    /// In a Mach-O file, the free bytes between the load commands and the first section.
    pub header_room: u64,
    /// The names of the `EDITOR_PARTS` that it holds.
    pub editor_parts: Vec<&'static str>,
}

impl Library {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut library = Self {
            size: bytes.len(),
            gzipped_size: gzipped_size(bytes)?,
            format: BinaryFormat::Wasm,
            architecture: Architecture::Wasm32,
            is_shared: false,
            exports: BTreeSet::new(),
            imports: BTreeSet::new(),
            glibc: None,
            page_size: 0,
            header_room: 0,
            editor_parts: editor_parts(bytes),
        };
        if Parser::is_core_wasm(bytes) {
            library.read_wasm(bytes)?;
        } else {
            library.read_native(&File::parse(bytes)?)?;
        }
        Ok(library)
    }

    fn read_native(&mut self, file: &File) -> Result<()> {
        let text = |name: &[u8]| String::from_utf8_lossy(name).into_owned();
        self.format = file.format();
        self.architecture = file.architecture();
        self.is_shared = file.kind() == ObjectKind::Dynamic;
        for export in file.exports()? {
            self.exports.extend(export?.name().into_name().map(text));
        }
        for library in file.import_libraries()? {
            self.imports.insert(text(library?.name()));
        }
        for import in file.imports()? {
            if let ImportFlags::Elf { version, .. } = import?.flags() {
                let needed = version.and_then(|name| glibc_minor(&text(name)));
                self.glibc = self.glibc.max(needed);
            }
        }
        let alignments = file.segments().map(|segment| segment.align());
        self.page_size = alignments.min().unwrap_or(0);
        if let File::MachO64(mach) = file {
            let header = mach.macho_header();
            let used = size_of_val(header) as u64 + u64::from(header.sizeofcmds(mach.endian()));
            let ranges = file.sections().filter_map(|section| section.file_range());
            let first = ranges.map(|(offset, _)| offset).min().unwrap_or(0);
            self.header_room = first.saturating_sub(used);
        }
        Ok(())
    }

    fn read_wasm(&mut self, bytes: &[u8]) -> Result<()> {
        for payload in Parser::new(0).parse_all(bytes) {
            match payload? {
                Payload::CustomSection(section) => self.is_shared |= section.name() == "dylink.0",
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        self.imports.insert(import?.name.into());
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        self.exports.insert(export?.name.into());
                    }
                }
                _ => {}
            }
        }
        // A side module asks the loader for the addresses of its own symbols too.
        self.imports = &self.imports - &self.exports;
        Ok(())
    }
}

fn editor_parts(bytes: &[u8]) -> Vec<&'static str> {
    let is_held = |part: &(_, &str)| memmem::find(bytes, part.1.as_bytes()).is_some();
    EDITOR_PARTS
        .into_iter()
        .filter(is_held)
        .map(|part| part.0)
        .collect()
}

fn gzipped_size(bytes: &[u8]) -> io::Result<usize> {
    GzEncoder::new(bytes, Compression::default()).read_to_end(&mut Vec::new())
}

fn glibc_minor(version: &str) -> Option<u32> {
    let minor = version.strip_prefix("GLIBC_2.")?.split('.').next()?;
    minor.parse().ok()
}

impl fmt::Display for Library {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [size, gzipped] = [self.size, self.gzipped_size].map(|bytes| bytes as f64 / 1e6);
        write!(f, "{size:.2} MB, {gzipped:.2} MB gzipped")?;
        if let Some(minor) = self.glibc {
            write!(f, ", glibc 2.{minor}")?;
        }
        if self.format == BinaryFormat::MachO {
            write!(f, ", {} bytes free in the header", self.header_room)?;
        }
        let imports = Vec::from_iter(self.imports.clone()).join(" ");
        write!(f, ", imports {imports}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_real_program_is_read() {
        let bytes = std::fs::read(which::which("rustc").unwrap()).unwrap();
        let program = Library::read(&bytes).unwrap();
        assert!(!program.imports.is_empty());
        assert!(program.page_size >= 4096);
        assert!(program.gzipped_size < program.size);
        assert_eq!(program.glibc > Some(2), cfg!(target_os = "linux"));
    }

    #[test]
    fn help_text_is_recognised() {
        assert_eq!(
            editor_parts(b"\0See [member Camera2D.zoom].\0"),
            ["the help text"]
        );
        assert!(editor_parts(b"Camera2D").is_empty());
    }

    #[test]
    fn text_is_no_library() {
        assert!(Library::read(b"not a library").is_err());
    }

    #[test]
    fn a_side_module_is_told_from_a_program() {
        let header = b"\0asm\x01\0\0\0".as_slice();
        let dylink = b"\0\x09\x08dylink.0".as_slice();
        let imports = b"\x02\x0b\x01\x03env\x03sin\0\0".as_slice();
        let side_module = Library::read(&[header, dylink, imports].concat()).unwrap();
        assert!(side_module.is_shared);
        assert_eq!(side_module.imports, ["sin".to_owned()].into());
        assert!(!Library::read(header).unwrap().is_shared);
    }
}

//! Checks that a library would load on a player's machine, without running it.

use std::collections::BTreeSet;
use std::fmt;

use anyhow::{Result, ensure};
use object::{Architecture, BinaryFormat, ImportFlags, Object, ObjectKind};

use crate::platform::{Cpu, Os, Platform};

/// The minor version of the oldest glibc 2 that the Linux libraries run on.
pub const OLDEST_GLIBC: u32 = 28;
const LARGEST: usize = 5_000_000;
const ENTRY_SYMBOL: &str = "followcam_init";

#[derive(Clone)]
pub struct Library {
    size: usize,
    format: BinaryFormat,
    architecture: Architecture,
    kind: ObjectKind,
    exports: BTreeSet<String>,
    imports: BTreeSet<String>,
    /// The minor version of the newest glibc 2 whose symbols it needs.
    pub glibc: Option<u32>,
}

impl Library {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let file = object::File::parse(bytes)?;
        let text = |name: &[u8]| String::from_utf8_lossy(name).into_owned();
        let (mut exports, mut imports, mut glibc) = (BTreeSet::new(), BTreeSet::new(), None);
        for export in file.exports()? {
            exports.extend(export?.name().into_name().map(text));
        }
        for library in file.import_libraries()? {
            imports.insert(text(library?.name()));
        }
        for import in file.imports()? {
            if let ImportFlags::Elf { version, .. } = import?.flags() {
                glibc = glibc.max(version.and_then(|name| glibc_minor(&text(name))));
            }
        }
        Ok(Self {
            size: bytes.len(),
            format: file.format(),
            architecture: file.architecture(),
            kind: file.kind(),
            exports,
            imports,
            glibc,
        })
    }

    pub fn check(&self, Platform(os, cpu): Platform, oldest_glibc: Option<u32>) -> Result<()> {
        let (format, prefix) = match os {
            Os::Linux => (BinaryFormat::Elf, ""),
            Os::Windows => (BinaryFormat::Pe, ""),
            Os::Mac => (BinaryFormat::MachO, "_"),
        };
        let architecture = match cpu {
            Cpu::X86_64 => Architecture::X86_64,
            Cpu::Arm64 => Architecture::Aarch64,
        };
        ensure!(
            (self.format, self.architecture, self.kind)
                == (format, architecture, ObjectKind::Dynamic),
            "it is not a shared {format:?} library for {architecture:?}"
        );
        let entry = format!("{prefix}{ENTRY_SYMBOL}");
        ensure!(self.exports.contains(&entry), "it does not export {entry}");
        for name in &self.imports {
            ensure!(
                comes_with(os, name),
                "it needs {name}, which players may lack"
            );
        }
        if let (Some(needed), Some(oldest)) = (self.glibc, oldest_glibc) {
            ensure!(
                needed <= oldest,
                "it needs glibc 2.{needed}, not 2.{oldest}"
            );
        }
        ensure!(self.size < LARGEST, "it is not under {LARGEST} bytes");
        Ok(())
    }
}

fn glibc_minor(version: &str) -> Option<u32> {
    let minor = version.strip_prefix("GLIBC_2.")?.split('.').next()?;
    minor.parse().ok()
}

/// Whether every installation of the system has this library.
fn comes_with(os: Os, library: &str) -> bool {
    let starts: &[&str] = match os {
        Os::Linux => &[
            "libc.so.",
            "libm.so.",
            "libdl.so.",
            "libpthread.so.",
            "libgcc_s.so.",
            "ld-linux-",
        ],
        Os::Windows => &[
            "kernel32.",
            "ntdll.",
            "msvcrt.",
            "userenv.",
            "ws2_32.",
            "bcryptprimitives.",
            "api-ms-win-",
        ],
        Os::Mac => &["/usr/lib/"],
    };
    let library = library.to_lowercase();
    starts.iter().any(|start| library.starts_with(start))
}

impl fmt::Display for Library {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let megabytes = self.size as f64 / 1e6;
        write!(
            f,
            "{:?} {:?}, {megabytes:.2} MB",
            self.format, self.architecture
        )?;
        if let Some(minor) = self.glibc {
            write!(f, ", glibc 2.{minor}")?;
        }
        write!(
            f,
            ", imports {}",
            Vec::from_iter(self.imports.clone()).join(" ")
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fault_of_a_library_is_found() {
        let good = Library {
            size: LARGEST - 1,
            format: BinaryFormat::Elf,
            architecture: Architecture::X86_64,
            kind: ObjectKind::Dynamic,
            exports: [ENTRY_SYMBOL.into()].into(),
            imports: ["libc.so.6".into()].into(),
            glibc: glibc_minor("GLIBC_2.28"),
        };
        let check = |spoil: fn(&mut Library)| {
            let mut library = good.clone();
            spoil(&mut library);
            library.check(Platform(Os::Linux, Cpu::X86_64), Some(OLDEST_GLIBC))
        };
        check(|_| {}).unwrap();
        check(|l| l.size += 1).unwrap_err();
        check(|l| l.format = BinaryFormat::Pe).unwrap_err();
        check(|l| l.architecture = Architecture::Aarch64).unwrap_err();
        check(|l| l.kind = ObjectKind::Executable).unwrap_err();
        check(|l| l.exports = ["gdext_rust_init".into()].into()).unwrap_err();
        check(|l| l.imports = ["libssl.so.3".into()].into()).unwrap_err();
        check(|l| l.glibc = glibc_minor("GLIBC_2.29")).unwrap_err();
    }

    #[test]
    fn compiler_runtimes_do_not_come_with_the_system() {
        assert!(comes_with(Os::Windows, "KERNEL32.dll"));
        assert!(!comes_with(Os::Windows, "VCRUNTIME140.dll"));
        assert!(!comes_with(Os::Windows, "libgcc_s_seh-1.dll"));
        assert!(!comes_with(Os::Mac, "@rpath/libunwind.dylib"));
    }

    #[test]
    fn a_real_program_is_read_and_refused() {
        let bytes = std::fs::read(std::env::current_exe().unwrap()).unwrap();
        let program = Library::read(&bytes).unwrap();
        assert!(!program.imports.is_empty());
        assert_eq!(program.glibc > Some(16), cfg!(target_os = "linux"));
        program.check(Platform::host().unwrap(), None).unwrap_err();
        assert!(Library::read(b"not a library").is_err());
    }
}

//! What a library must be like to load on a player's machine.

use anyhow::{Result, bail, ensure};
use object::{Architecture, BinaryFormat};
use xtask::platform::{Cpu, Os, Platform};

use crate::library::{EDITOR_PARTS, Library};

/// A library that was not stripped or optimised is several times this.
const LARGEST: usize = 12_000_000;
const LARGEST_GZIPPED_FOR_WEB: usize = 1_500_000;
/// A signature's load command takes 16 bytes, and the iOS export gives the library a longer name.
const LEAST_HEADER_ROOM: u64 = 256;
const ANDROID_PAGE_SIZE: u64 = 16_384;
const ENTRY_SYMBOL: &str = "followcam_init";

pub fn check(library: &Library, platform: Platform, oldest_glibc: Option<u32>) -> Result<()> {
    let Platform(os, cpu) = platform;
    let (format, prefix) = match os {
        Os::Linux | Os::Android => (BinaryFormat::Elf, ""),
        Os::Windows => (BinaryFormat::Pe, ""),
        Os::Mac | Os::Ios => (BinaryFormat::MachO, "_"),
        Os::Web => (BinaryFormat::Wasm, ""),
    };
    let architecture = match cpu {
        Cpu::X86_64 => Architecture::X86_64,
        Cpu::Arm64 => Architecture::Aarch64,
        Cpu::Arm32 => Architecture::Arm,
        Cpu::Wasm32 => Architecture::Wasm32,
    };
    ensure!(
        library.is_shared && (library.format, library.architecture) == (format, architecture),
        "it is not a shared {format:?} library for {architecture:?}"
    );
    let entry = format!("{prefix}{ENTRY_SYMBOL}");
    ensure!(
        library.exports.contains(&entry),
        "it does not export {entry}"
    );
    for name in &library.imports {
        ensure!(
            comes_with(os, name),
            "it needs {name}, which players may lack"
        );
    }
    if let (Some(needed), Some(oldest)) = (library.glibc, oldest_glibc) {
        ensure!(
            needed <= oldest,
            "it needs glibc 2.{needed}, not 2.{oldest}"
        );
    }
    ensure!(library.size < LARGEST, "it is not under {LARGEST} bytes");
    // The desktop's half of this rule notices when a part can no longer be recognised.
    for (part, text) in EDITOR_PARTS {
        match (library.editor_parts.contains(&part), is_desktop(os)) {
            (true, false) => bail!("it holds {part}, which only the editor uses"),
            (false, true) => bail!("it lacks {part}: the text \"{text}\" is not in it"),
            _ => {}
        }
    }
    match os {
        Os::Mac | Os::Ios => ensure!(
            library.header_room >= LEAST_HEADER_ROOM,
            "its header has no room for signing"
        ),
        Os::Android => ensure!(
            library.page_size >= ANDROID_PAGE_SIZE,
            "it is not aligned for 16 KB pages"
        ),
        Os::Web => ensure!(
            library.gzipped_size < LARGEST_GZIPPED_FOR_WEB,
            "it is not under {LARGEST_GZIPPED_FOR_WEB} bytes gzipped"
        ),
        Os::Linux | Os::Windows => {}
    }
    Ok(())
}

fn is_desktop(os: Os) -> bool {
    matches!(os, Os::Linux | Os::Windows | Os::Mac)
}

/// Whether every installation of the system has what a library imports.
fn comes_with(os: Os, import: &str) -> bool {
    let import = import.to_lowercase();
    let is_among = |starts: &[&str]| starts.iter().any(|start| import.starts_with(start));
    match os {
        Os::Linux => is_among(&[
            "libc.so.",
            "libm.so.",
            "libdl.so.",
            "libpthread.so.",
            "libgcc_s.so.",
            "ld-linux-",
        ]),
        Os::Windows => is_among(&[
            "kernel32.",
            "ntdll.",
            "msvcrt.",
            "userenv.",
            "ws2_32.",
            "bcryptprimitives.",
            "api-ms-win-",
        ]),
        Os::Mac | Os::Ios => is_among(&["/usr/lib/"]),
        Os::Android => ["libc.so", "libm.so", "libdl.so", "liblog.so"].contains(&&*import),
        // Every template exports the C library. Their C++ runtimes differ, and have no exceptions.
        Os::Web => !is_among(&["_z", "_unwind_", "__cpp_", "__cxa_", "__gxx_", "invoke_"]),
    }
}

#[cfg(test)]
mod tests {
    use xtask::platform::OLDEST_GLIBC;

    use super::*;

    fn check_spoilt(os: Os, spoil: fn(&mut Library)) -> Result<()> {
        let (format, import) = match os {
            Os::Linux => (BinaryFormat::Elf, "libc.so.6"),
            Os::Android => (BinaryFormat::Elf, "libc.so"),
            Os::Windows => (BinaryFormat::Pe, "KERNEL32.dll"),
            Os::Mac | Os::Ios => (BinaryFormat::MachO, "/usr/lib/libSystem.B.dylib"),
            Os::Web => (BinaryFormat::Wasm, "malloc"),
        };
        let (cpu, architecture) = match os {
            Os::Web => (Cpu::Wasm32, Architecture::Wasm32),
            _ => (Cpu::Arm64, Architecture::Aarch64),
        };
        let mut library = Library {
            size: LARGEST - 1,
            gzipped_size: LARGEST_GZIPPED_FOR_WEB - 1,
            format,
            architecture,
            is_shared: true,
            exports: [ENTRY_SYMBOL.into(), format!("_{ENTRY_SYMBOL}")].into(),
            imports: [import.into()].into(),
            glibc: Some(OLDEST_GLIBC),
            page_size: ANDROID_PAGE_SIZE,
            header_room: LEAST_HEADER_ROOM,
            editor_parts: match is_desktop(os) {
                true => EDITOR_PARTS.map(|part| part.0).into(),
                false => Vec::new(),
            },
        };
        spoil(&mut library);
        check(&library, Platform(os, cpu), Some(OLDEST_GLIBC))
    }

    #[test]
    fn each_fault_of_a_library_is_found() {
        for Platform(os, _) in Platform::ALL {
            check_spoilt(os, |_| {}).unwrap();
            check_spoilt(os, |l| l.size += 1).unwrap_err();
            check_spoilt(os, |l| l.format = BinaryFormat::Coff).unwrap_err();
            check_spoilt(os, |l| l.architecture = Architecture::X86_64).unwrap_err();
            check_spoilt(os, |l| l.is_shared = false).unwrap_err();
            check_spoilt(os, |l| l.exports = ["gdext_rust_init".into()].into()).unwrap_err();
        }
        check_spoilt(Os::Linux, |l| l.imports = ["libssl.so.3".into()].into()).unwrap_err();
        check_spoilt(Os::Linux, |l| l.glibc = Some(OLDEST_GLIBC + 1)).unwrap_err();
        check_spoilt(Os::Mac, |l| l.header_room = 8).unwrap_err();
        check_spoilt(Os::Ios, |l| l.header_room = 8).unwrap_err();
        check_spoilt(Os::Android, |l| l.page_size = 4096).unwrap_err();
        check_spoilt(Os::Web, |l| l.gzipped_size += 1).unwrap_err();
    }

    #[test]
    fn only_a_desktop_library_holds_what_the_editor_uses() {
        for os in [Os::Web, Os::Android, Os::Ios] {
            let error = check_spoilt(os, |l| l.editor_parts.push("the help text")).unwrap_err();
            assert!(error.to_string().contains("holds the help"), "{error}");
        }
        for os in [Os::Linux, Os::Windows, Os::Mac] {
            check_spoilt(os, |l| l.editor_parts.truncate(1)).unwrap_err();
        }
    }

    #[test]
    fn compiler_runtimes_do_not_come_with_the_system() {
        assert!(!comes_with(Os::Windows, "VCRUNTIME140.dll"));
        assert!(!comes_with(Os::Windows, "libgcc_s_seh-1.dll"));
        assert!(!comes_with(Os::Windows, "libunwind.dll"));
        assert!(!comes_with(Os::Mac, "@rpath/libunwind.dylib"));
        assert!(!comes_with(Os::Android, "libc++_shared.so"));
        assert!(!comes_with(Os::Android, "libc.so.6"));
        assert!(!comes_with(Os::Web, "__cpp_exception"));
        assert!(!comes_with(Os::Web, "_Unwind_RaiseException"));
    }
}

//! Downloads Godot's official release into the folder given as the argument.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha512};
use xtask::platform::{OFFICIAL_GODOT as VERSION, Platform};
use zip::ZipArchive;

const RELEASES: &str = "https://github.com/godotengine/godot/releases/download";
const LARGEST_DOWNLOAD: u64 = 1 << 30;

fn main() -> Result<()> {
    let home = PathBuf::from(env::args_os().nth(1).context("usage: download FOLDER")?);
    fetch(RELEASES, Platform::host()?, &home)?;
    Ok(())
}

/// Returns the editor's path in `home`, downloading it from `releases` the first time.
fn fetch(releases: &str, platform: Platform, home: &Path) -> Result<PathBuf> {
    let (archive, program) = platform.official_godot()?;
    let folder = home.join(VERSION);
    if !folder.exists() {
        eprintln!("Downloading {archive} into {}", folder.display());
        let sums = download(&format!("{releases}/{VERSION}/SHA512-SUMS.txt"))?;
        let bytes = download(&format!("{releases}/{VERSION}/{archive}"))?;
        let expected = [hex::encode(Sha512::digest(&bytes)), archive.clone()];
        let mut lines = str::from_utf8(&sums)?.lines();
        ensure!(
            lines.any(|line| line.split_whitespace().eq(&expected)),
            "{archive} does not have its published SHA-512"
        );
        // The folder appears only when it is complete.
        fs::create_dir_all(home)?;
        let staging = tempfile::tempdir_in(home)?;
        let unpacked = staging.path().join(VERSION);
        ZipArchive::new(Cursor::new(bytes))?.extract(&unpacked)?;
        fs::rename(unpacked, &folder)?;
    }
    Ok(folder.join(program))
}

fn download(url: &str) -> Result<Vec<u8>> {
    let get = || {
        let body = ureq::get(url).call()?.into_body();
        body.into_with_config()
            .limit(LARGEST_DOWNLOAD)
            .read_to_vec()
    };
    get().with_context(|| format!("cannot download {url}"))
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpListener;
    use std::thread;

    use zip::ZipWriter;
    use zip::write::SimpleFileOptions;

    use super::*;

    /// Serves a release on loopback, once. `damage` changes the archive after it was summed.
    fn serve(platform: Platform, damage: fn(&mut Vec<u8>)) -> String {
        let (archive, program) = platform.official_godot().unwrap();
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let executable = SimpleFileOptions::default().unix_permissions(0o755);
        zip.start_file(program, executable).unwrap();
        zip.write_all(b"engine").unwrap();
        let mut bytes = zip.finish().unwrap().into_inner();
        let sum = hex::encode(Sha512::digest(&bytes));
        let sums = format!("{}  other.zip\n{sum}  {archive}\n", "0".repeat(128));
        damage(&mut bytes);

        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        thread::spawn(move || {
            for (name, body) in [("SHA512-SUMS.txt", sums.into_bytes()), (&archive, bytes)] {
                let (mut stream, _) = listener.accept().unwrap();
                let lines = BufReader::new(&stream).lines().map(Result::unwrap);
                let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
                assert_eq!(request[0], format!("GET /{VERSION}/{name} HTTP/1.1"));
                let length = body.len();
                let head = format!("HTTP/1.1 200 OK\r\nContent-Length: {length}\r\n\r\n");
                stream.write_all(&[head.into(), body].concat()).unwrap();
            }
        });
        url
    }

    #[test]
    fn a_release_is_downloaded_once_and_can_be_run() {
        for platform in Platform::ALL
            .into_iter()
            .filter(|p| p.official_godot().is_ok())
        {
            let home = tempfile::tempdir().unwrap();
            let url = serve(platform, |_| {});
            let program = fetch(&url, platform, home.path()).unwrap();
            assert_eq!(fs::read(&program).unwrap(), b"engine");
            #[cfg(unix)]
            which::which(&program).expect("it is executable");
            assert_eq!(fetch("no server", platform, home.path()).unwrap(), program);
        }
    }

    #[test]
    fn a_download_with_the_wrong_sum_is_refused_and_not_kept() {
        let home = tempfile::tempdir().unwrap();
        let url = serve(Platform::ALL[0], |bytes| bytes.push(0));
        let error = fetch(&url, Platform::ALL[0], home.path()).unwrap_err();
        assert!(error.to_string().contains("SHA-512"), "{error}");
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    }
}

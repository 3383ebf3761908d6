//! Reads users' files as text, within stated limits.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result, bail};

pub const MIB: u64 = 1 << 20;
/// Profiles, settings, guides and templates. The largest stock profile is under 6 KiB.
pub const PROJECT_FILE_LIMIT: u64 = MIB;
/// Device reports, compiler logs and profiler exports.
pub const REPORT_LIMIT: u64 = 256 * MIB;

/// Reads a file, or standard input for `-`.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let too_large = || format!("larger than the limit of {} MiB", limit / MIB);
    let mut bytes = Vec::new();
    if path == Path::new("-") {
        io::stdin().take(limit + 1).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path).context("cannot open the file")?;
        let size = file.metadata()?.len();
        if size > limit {
            bail!(too_large());
        }
        bytes.reserve(size as usize + 1);
        file.take(limit + 1).read_to_end(&mut bytes).context("cannot read the file")?;
    }
    if bytes.len() as u64 > limit {
        bail!(too_large());
    }
    Ok(bytes)
}

/// Decodes UTF-8, or UTF-16 with a byte order mark. Bad bytes become U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

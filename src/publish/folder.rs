//! Writes a site into a folder in two steps. Changed files first go to a staging folder, so that an
//! error or a full disk leaves the last site as it was. Then renames move them into place.

use std::{
    collections::{HashMap, HashSet},
    fs::{self, File},
    io::{self, BufRead, BufReader, BufWriter, ErrorKind, Write},
    path::{Path, PathBuf},
    sync::Mutex,
};

use anyhow::{Context, Result, bail, ensure};
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::{
    locked,
    record::{self, Entry},
};
use crate::render::{Maker, Sink};

const RECORD: &str = ".gpuspec-files";
/// The files of a build that began to move them into place, and may have been killed.
const JOURNAL: &str = ".gpuspec-journal";
const STAGING: &str = ".gpuspec-staging";
const BUFFER: usize = 1 << 18;

pub struct Outcome {
    pub written: usize,
    pub unchanged: usize,
    pub removed: usize,
}

pub struct Folder {
    root: PathBuf,
    earlier: HashMap<String, Vec<Entry>>,
    /// A site whose record was lost, as happens in an archive without dot files.
    is_unrecorded_site: bool,
    /// Whether each folder exists in the site.
    folders: Mutex<HashMap<String, bool>>,
    /// Every file of this build, and whether it was staged.
    entries: Mutex<Vec<(Entry, bool)>>,
    /// Held so that two builds into one folder take turns, where the system can lock a folder.
    _lock: Option<File>,
}

impl Folder {
    pub fn open(root: PathBuf) -> Result<Self> {
        fs::create_dir_all(&root).with_context(|| format!("cannot make the folder {}", root.display()))?;
        let lock = File::open(&root).ok().filter(|folder| folder.lock().is_ok());
        let mut earlier: HashMap<String, Vec<Entry>> = HashMap::new();
        for entry in [RECORD, JOURNAL].iter().flat_map(|name| record::read(&root.join(name))) {
            earlier.entry(entry.path.clone()).or_default().push(entry);
        }
        let staging = root.join(STAGING);
        _ = fs::remove_dir_all(&staging);
        fs::create_dir(&staging).with_context(|| format!("cannot write in {}", root.display()))?;
        let is_unrecorded_site = !earlier.contains_key("index.html") && root.join("api/v1/gpus.json").is_file();
        Ok(Self {
            root,
            earlier,
            is_unrecorded_site,
            folders: Mutex::default(),
            entries: Mutex::default(),
            _lock: lock,
        })
    }

    pub fn commit(self) -> Result<Outcome> {
        let mut entries = std::mem::take(&mut *locked(&self.entries));
        entries.sort();
        if let Some(pair) = entries.windows(2).find(|pair| pair[0].0.path == pair[1].0.path) {
            bail!("two files of the site have the address {}; rename the project's own", pair[0].0.path);
        }
        let staged = || entries.iter().filter(|(_, is_staged)| *is_staged).map(|(entry, _)| entry);
        let written = staged().count();
        if written > 0 {
            let unfinished = record::read(&self.root.join(JOURNAL));
            self.replace(JOURNAL, &record::to_text(unfinished.iter().chain(staged())))?;
            move_into(&self.root.join(STAGING), &self.root).context("cannot move the new files into place")?;
        }
        let current: HashSet<&str> = entries.iter().map(|(entry, _)| entry.path.as_str()).collect();
        let mut removed = 0;
        for (path, versions) in self.earlier.iter().filter(|(path, _)| !current.contains(path.as_str())) {
            removed += usize::from(self.remove(path, versions).with_context(|| format!("cannot remove {path}"))?);
        }
        let text = record::to_text(entries.iter().map(|(entry, _)| entry));
        if self.hash_on_disk(RECORD) != Some(xxh3_64(text.as_bytes())) {
            self.replace(RECORD, &text)?;
        }
        _ = fs::remove_file(self.root.join(JOURNAL));
        Ok(Outcome { written, unchanged: entries.len() - written, removed })
    }

    fn replace(&self, name: &str, text: &str) -> Result<()> {
        let staged = self.root.join(STAGING).join(name);
        fs::write(&staged, text)
            .and_then(|()| fs::rename(&staged, self.root.join(name)))
            .with_context(|| format!("cannot write {name}"))
    }

    /// Removes a file only if it still is what a build wrote, and then the folders that this empties.
    fn remove(&self, path: &str, versions: &[Entry]) -> io::Result<bool> {
        let is_ours = matches!(self.parent_exists(path), Ok(true))
            && self.hash_on_disk(path).is_some_and(|hash| versions.iter().any(|entry| entry.content_hash == hash));
        if is_ours {
            fs::remove_file(self.root.join(path))?;
            _ = Path::new(path)
                .ancestors()
                .skip(1)
                .filter(|folder| *folder != Path::new(""))
                .try_for_each(|folder| fs::remove_dir(self.root.join(folder)));
        }
        Ok(is_ours)
    }

    /// Fails where the way to a file leads through a link, which could leave the folder.
    fn parent_exists(&self, path: &str) -> Result<bool> {
        let Some((folder, _)) = path.rsplit_once('/') else { return Ok(true) };
        if let Some(exists) = locked(&self.folders).get(folder) {
            return Ok(*exists);
        }
        let found = if self.parent_exists(folder)? { self.root.join(folder).symlink_metadata().ok() } else { None };
        ensure!(
            found.as_ref().is_none_or(fs::Metadata::is_dir),
            "{folder} in the output folder is a link or a file, where the site needs a folder; move it away"
        );
        locked(&self.folders).insert(folder.to_owned(), found.is_some());
        Ok(found.is_some())
    }

    fn hash_on_disk(&self, path: &str) -> Option<u64> {
        let path = self.root.join(path);
        hash_of(&path.symlink_metadata().ok().filter(fs::Metadata::is_file).map(|_| path)?).ok()
    }

    /// Whether anything stands at a file's place, and whether that is a plain file.
    fn occupant(&self, path: &str) -> Result<Option<fs::Metadata>> {
        let found = if self.parent_exists(path)? { self.root.join(path).symlink_metadata().ok() } else { None };
        ensure!(
            !found.as_ref().is_some_and(fs::Metadata::is_dir),
            "{path} in the output folder is a folder, where the site needs a file; move it away"
        );
        Ok(found)
    }

    fn refuse_foreign(&self, path: &str) -> Result<()> {
        ensure!(
            self.is_unrecorded_site || self.earlier.contains_key(path),
            "the site would replace {}, which no build wrote; move it away, or choose another folder with --out",
            self.root.join(path).display()
        );
        Ok(())
    }

    fn create_staged(&self, path: &str) -> io::Result<File> {
        let staged = self.root.join(STAGING).join(path);
        match (File::create(&staged), staged.parent()) {
            (Err(error), Some(folder)) if error.kind() == ErrorKind::NotFound => {
                fs::create_dir_all(folder).and_then(|()| File::create(&staged))
            }
            (file, _) => file,
        }
    }
}

impl Sink for Folder {
    fn put(&self, path: &str, recipe: Option<u64>, make: Maker) -> Result<Vec<u8>> {
        let occupant = self.occupant(path)?;
        let on_disk =
            occupant.as_ref().filter(|found| found.is_file()).and_then(|_| fs::read(self.root.join(path)).ok());
        let old_hash = on_disk.as_deref().map(xxh3_64);
        let is_current = |entry: &Entry| (Some(entry.recipe), Some(entry.content_hash)) == (recipe, old_hash);
        let (content_hash, bytes) = match old_hash.zip(on_disk) {
            Some(kept) if self.earlier.get(path).is_some_and(|versions| versions.iter().any(is_current)) => kept,
            _ => make().map(|bytes| (xxh3_64(&bytes), bytes))?,
        };
        let is_changed = old_hash != Some(content_hash);
        if is_changed {
            occupant.map_or(Ok(()), |_| self.refuse_foreign(path))?;
            self.create_staged(path)
                .and_then(|mut file| file.write_all(&bytes))
                .with_context(|| format!("cannot write {path}"))?;
        }
        locked(&self.entries)
            .push((Entry { path: path.to_owned(), content_hash, recipe: recipe.unwrap_or_default() }, is_changed));
        Ok(bytes)
    }

    fn stream(&self, path: &str, write: &mut dyn FnMut(&mut dyn Write) -> Result<()>) -> Result<()> {
        let occupant = self.occupant(path)?;
        let file = self.create_staged(path).with_context(|| format!("cannot write {path}"))?;
        let mut writer = Hashing { file: BufWriter::with_capacity(BUFFER, file), hasher: Xxh3::new() };
        write(&mut writer)?;
        writer.flush().with_context(|| format!("cannot write {path}"))?;
        let (content_hash, size) = (writer.hasher.digest(), writer.file.get_ref().metadata()?.len());
        drop(writer);
        let is_changed =
            occupant.as_ref().is_none_or(|found| found.len() != size) || self.hash_on_disk(path) != Some(content_hash);
        if is_changed {
            occupant.map_or(Ok(()), |_| self.refuse_foreign(path))?;
        } else {
            fs::remove_file(self.root.join(STAGING).join(path))?;
        }
        locked(&self.entries).push((Entry { path: path.to_owned(), content_hash, recipe: 0 }, is_changed));
        Ok(())
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(self.root.join(STAGING));
    }
}

struct Hashing {
    file: BufWriter<File>,
    hasher: Xxh3,
}

impl Write for Hashing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes).inspect(|written| self.hasher.update(&bytes[..*written]))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

fn hash_of(path: &Path) -> io::Result<u64> {
    let (mut reader, mut hasher) = (BufReader::with_capacity(BUFFER, File::open(path)?), Xxh3::new());
    while let chunk @ [_, ..] = reader.fill_buf()? {
        hasher.update(chunk);
        let length = chunk.len();
        reader.consume(length);
    }
    Ok(hasher.digest())
}

/// A folder that the site does not have yet moves in one rename, with all that it holds.
fn move_into(staging: &Path, site: &Path) -> io::Result<()> {
    for entry in fs::read_dir(staging)?.collect::<io::Result<Vec<_>>>()? {
        let destination = site.join(entry.file_name());
        if entry.file_type()?.is_dir() && destination.is_dir() {
            move_into(&entry.path(), &destination)?;
        } else {
            fs::rename(entry.path(), destination)?;
        }
    }
    Ok(())
}

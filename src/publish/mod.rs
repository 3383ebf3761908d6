//! Puts a site where it is served from, and loses nothing on the way.

mod folder;
pub mod preview;
mod record;

use std::{
    collections::HashMap,
    fs,
    io::Write,
    path::{Component, Path, PathBuf},
    sync::Mutex,
};

use anyhow::{Context, Result, ensure};

pub use self::folder::Outcome;
use crate::{
    catalog::Catalog,
    project::{INPUT_FOLDERS, Project},
    render::{Maker, Sink, Site},
};

pub type Files = HashMap<String, Vec<u8>>;

pub fn build(project: &Project, catalog: &Catalog, out: &Path, on_card: &(dyn Fn() + Sync)) -> Result<Outcome> {
    let out = resolved(out)?;
    refuse_inputs(project, &out)?;
    let site = Site::new(project, catalog)?;
    let folder = folder::Folder::open(out)?;
    site.write(&folder, on_card)?;
    folder.commit()
}

pub fn in_memory(project: &Project, catalog: &Catalog) -> Result<Files> {
    let memory = Memory::default();
    Site::new(project, catalog)?.write(&memory, &|| ())?;
    Ok(std::mem::take(&mut locked(&memory.0)))
}

/// Replaces a file whole or not at all, and keeps its permissions.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> Result<()> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        // Made in the usual way, since a temporary file would be readable by its owner alone.
        let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        file.write_all(bytes)?;
        if let Ok(old) = fs::metadata(path) {
            ensure!(old.is_file(), "it is not a plain file");
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

fn refuse_inputs(project: &Project, out: &Path) -> Result<()> {
    let advice = "choose a folder of its own with --out";
    ensure!(
        !project.root().canonicalize()?.starts_with(out),
        "the output folder {} is or holds the project; {advice}",
        out.display()
    );
    for name in INPUT_FOLDERS {
        let input = resolved(&project.root().join(name))?;
        ensure!(
            !input.starts_with(out) && !out.starts_with(&input),
            "the output folder {} overlaps the project's {name}/; {advice}",
            out.display()
        );
    }
    Ok(())
}

/// The real place of a path whose last parts may not exist yet.
fn resolved(path: &Path) -> Result<PathBuf> {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        match part {
            Component::ParentDir => _ = real.pop(),
            part => real.push(part),
        }
        real = real.canonicalize().unwrap_or(real);
    }
    Ok(real)
}

/// A panic elsewhere ends the build anyway, so a poisoned lock need not cause another.
fn locked<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

#[derive(Default)]
struct Memory(Mutex<Files>);

impl Sink for Memory {
    fn put(&self, path: &str, _: Option<u64>, make: Maker) -> Result<Vec<u8>> {
        let bytes = make()?;
        locked(&self.0).insert(path.to_owned(), bytes.clone());
        Ok(bytes)
    }

    fn stream(&self, path: &str, write: &mut dyn FnMut(&mut dyn Write) -> Result<()>) -> Result<()> {
        let mut bytes = Vec::new();
        write(&mut bytes)?;
        locked(&self.0).insert(path.to_owned(), bytes);
        Ok(())
    }
}

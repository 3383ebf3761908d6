//! What most commands start with: the project, its catalog, and the card that the user named.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::output;
use crate::{
    catalog::{Catalog, Loaded, lookup::same_name},
    model::{CUSTOM, Card, Device},
    problem::{Problem, Problems},
    project::{Origin, Project, ProjectFile, input, slashed},
    publish::write_atomically,
    text::{series, slug},
};

pub struct Session {
    pub root: PathBuf,
}

impl Session {
    pub fn project(&self) -> Result<Project> {
        Project::open(&self.root)
    }

    pub fn catalog(&self) -> Result<Catalog> {
        Loaded::new(&self.project()?, &[])?.checked()
    }

    /// For the commands that help to mend the data, and so must run while it is broken.
    pub fn catalog_with_faults(&self) -> Result<Catalog> {
        let Loaded { catalog, problems } = Loaded::new(&self.project()?, &[])?;
        if !problems.is_empty() {
            output::warning(format!(
                "the data has {}; `gpuspec check` lists them",
                crate::text::count(problems.len(), "problem")
            ));
        }
        Ok(catalog)
    }

    /// A file under the project's `data/` keeps its place. Any other is read as a custom card.
    pub fn file_at(&self, path: &Path) -> Result<ProjectFile> {
        let real = path.canonicalize().with_context(|| format!("cannot open {}", path.display()))?;
        let within = real.strip_prefix(self.project()?.root().canonicalize()?).ok();
        let own =
            within.filter(|within| within.starts_with("data") || within.with_extension("") == Path::new("gpuspec"));
        let model =
            Some(slug(&path.file_stem().unwrap_or_default().to_string_lossy())).filter(|model| !model.is_empty());
        let place = own.map_or_else(|| custom_path(model.as_deref().unwrap_or("card")), slashed);
        Ok(ProjectFile { path: place, origin: Origin::Disk(real) })
    }

    /// Loads the project with these files in it. Their problems carry the names that the user gave.
    pub fn load_with(&self, files: &[(String, ProjectFile)]) -> Result<(Catalog, Vec<Problem>)> {
        let drafts: Vec<ProjectFile> =
            files.iter().map(|(_, file)| file.clone()).filter(|file| file.path.starts_with("data/")).collect();
        let Loaded { catalog, problems } = Loaded::new(&self.project()?, &drafts)?;
        let renamed = |problem: Problem| {
            let (name, _) = files.iter().find(|(_, file)| file.path == problem.file)?;
            Some(Problem { file: name.clone(), ..problem })
        };
        Ok((catalog, problems.into_iter().filter_map(renamed).collect()))
    }

    /// Checks a custom card's profile, and saves it only if it is sound. Returns its id.
    pub fn save_custom_card(&self, model: &str, origin: &str, yaml: &str, overwrite: Overwrite) -> Result<String> {
        if let Some(fault) = crate::catalog::model_name_fault(model) {
            bail!(fault);
        }
        let mut file = ProjectFile { path: custom_path(model), origin: Origin::Draft(yaml.to_owned()) };
        if let Some(existing) =
            self.project()?.files("data")?.into_iter().find(|other| other.identity() == file.identity())
        {
            ensure!(
                overwrite == Overwrite::Allowed,
                "{} exists; choose another name, or replace it with --force",
                existing.path
            );
            file.path = existing.path;
        }
        let (_, problems) = self.load_with(&[(origin.to_owned(), file.clone())])?;
        ensure!(problems.is_empty(), Problems(problems));
        write_atomically(&self.root.join(&file.path), yaml.as_bytes())?;
        output::message(format!("Wrote {}", file.path));
        Ok(format!("{CUSTOM}/{model}"))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Overwrite {
    Allowed,
    Refused,
}

impl Overwrite {
    pub fn given(force: bool) -> Self {
        if force { Self::Allowed } else { Self::Refused }
    }
}

fn custom_path(model: &str) -> String {
    format!("data/{CUSTOM}/{model}.yaml")
}

/// Finds a card, and mentions its siblings where the name was that of their family.
pub fn named<'a>(catalog: &'a Catalog, name: &str) -> Result<&'a Card> {
    let card = catalog.find(name)?;
    let siblings: Vec<&String> = catalog.siblings(card).map(|sibling| &sibling.id).collect();
    let is_family_name = card.about.family.as_ref().is_some_and(|family| same_name(card, family, name));
    if is_family_name && !name.contains('/') && !siblings.is_empty() {
        output::note(format!(
            "{} is taken as {} ({}). Its family also has {}.",
            name.trim(),
            card.id,
            card.about.name,
            series(siblings, "and")
        ));
    }
    Ok(card)
}

pub fn named_or_default<'a>(catalog: &'a Catalog, name: Option<&str>) -> Result<&'a Card> {
    match name {
        Some(name) => named(catalog, name),
        None => default_gpu(catalog, "no GPU is named; name one"),
    }
}

/// `request` says how else the user could have chosen a card.
pub fn default_gpu<'a>(catalog: &'a Catalog, request: &str) -> Result<&'a Card> {
    match &catalog.settings.default_gpu {
        Some((default, _)) => catalog.find(default).context("the default GPU in gpuspec.yaml"),
        None => bail!(super::BadUsage(format!("{request}, or set one with `gpuspec default GPU`"))),
    }
}

/// Runs a reader on a file, or on standard input for `-`, and names the file in its errors.
pub fn read_report<T>(path: &Path, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let name = if path == Path::new("-") { "standard input".into() } else { path.display().to_string() };
    input::read_bytes(path, input::REPORT_LIMIT).and_then(|bytes| read(&input::decode(&bytes))).context(name)
}

pub fn read_devices(path: &Path) -> Result<Vec<Device>> {
    if path == Path::new("-") && std::io::IsTerminal::is_terminal(&std::io::stdin()) {
        output::note("paste a report, then press Ctrl-D");
    }
    read_report(path, crate::report::devices)
}

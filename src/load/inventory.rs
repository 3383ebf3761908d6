//! The data files of the program and of a project, sorted by what they are.

use std::collections::HashSet;

use anyhow::Result;
use rayon::prelude::*;

use crate::{
    load::{
        datasets,
        paths::{DataPath, SharedKind},
    },
    model::{CardPath, Settings},
    problem::Problem,
    project::{Project, ProjectFile, stock_files},
};

/// The built-in files or the project's files, grouped by kind and sorted by path.
#[derive(Default)]
pub struct Inventory {
    pub cards: Vec<CardFile>,
    /// With the id of the card that each amends.
    pub overlays: Vec<(String, ProjectFile)>,
    pub readings: Vec<ProjectFile>,
    pub shared: Vec<SharedFile>,
    /// Normally at most one file. There are two if both `waivers.yaml` and `waivers.yml` exist.
    pub baselines: Vec<ProjectFile>,
    /// The files of each of the settings' datasets.
    pub datasets: Vec<Vec<ProjectFile>>,
}

pub struct CardFile {
    pub path: CardPath,
    pub file: ProjectFile,
}

pub struct SharedFile {
    pub kind: SharedKind,
    pub id: String,
    pub file: ProjectFile,
}

impl Inventory {
    pub fn stock(problems: &mut Vec<Problem>) -> Self {
        Self::of(stock_files("data"), problems)
    }

    /// The project's own files, as if `drafts` were saved among them.
    pub fn own(
        project: &Project,
        settings: &Settings,
        drafts: &[ProjectFile],
        problems: &mut Vec<Problem>,
    ) -> Result<Self> {
        let mut files = project.own_files("data")?;
        let datasets: Vec<_> =
            settings.datasets.iter().map(|dataset| datasets::files(project, dataset, problems)).collect();
        let in_datasets: HashSet<&String> = datasets.iter().flatten().map(|file| &file.path).collect();
        files.retain(|file| !in_datasets.contains(&file.path));
        for draft in drafts {
            files.retain(|file| file.identity() != draft.identity());
        }
        files.extend(drafts.iter().cloned());
        Ok(Self { datasets, ..Self::of(files, problems) })
    }

    fn of(mut files: Vec<ProjectFile>, problems: &mut Vec<Problem>) -> Self {
        files.sort_by(|a, b| a.path.cmp(&b.path));
        let mut inventory = Self::default();
        for file in files {
            match DataPath::of(&file, problems) {
                Some(DataPath::Card(path)) => inventory.cards.push(CardFile { path, file }),
                Some(DataPath::Overlay(id)) => inventory.overlays.push((id, file)),
                Some(DataPath::Baseline) => inventory.baselines.push(file),
                Some(DataPath::Reading) => inventory.readings.push(file),
                Some(DataPath::Shared(kind, id)) => inventory.shared.push(SharedFile { kind, id, file }),
                None => {}
            }
        }
        inventory
    }
}

/// Processes the items in parallel, and keeps the results and the problems in the order of the items.
pub fn in_parallel<I: IntoParallelIterator<Iter: IndexedParallelIterator>, T: Send>(
    items: I,
    problems: &mut Vec<Problem>,
    work: impl Fn(I::Item, &mut Vec<Problem>) -> T + Sync,
) -> Vec<T> {
    let work_on_one = |item| {
        let mut found = Vec::new();
        (work(item, &mut found), found)
    };
    // `unzip` would be slower to compile. For each caller, it also generates code for iterators of unknown length.
    let (mut results, mut found) = (Vec::new(), Vec::new());
    items.into_par_iter().map(work_on_one).unzip_into_vecs(&mut results, &mut found);
    problems.extend(found.into_iter().flatten());
    results
}

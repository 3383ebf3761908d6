//! Reads a project's `data/` in the order in which its files refer to each other.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use anyhow::Result;
use rayon::prelude::*;

use super::{Catalog, checks, place::Place, resolve::resolve, verify};
use crate::{
    model::{Card, Reference},
    problem::{Problem, Problems},
    profile::{self, Reader},
    project::{Project, ProjectFile, settings::Settings},
};

/// A catalog together with all that is wrong with it.
pub struct Loaded {
    pub catalog: Catalog,
    pub problems: Vec<Problem>,
}

struct Loader {
    files: Vec<(Place, ProjectFile)>,
    problems: Vec<Problem>,
    reference_hash: u64,
}

impl Loaded {
    /// Loads a project as if `drafts` were saved in it.
    pub fn new(project: &Project, drafts: &[ProjectFile]) -> Result<Self> {
        let mut problems = Vec::new();
        let settings = project.settings_file().map(|file| Settings::read(&file, &mut problems)).unwrap_or_default();
        let mut files = project.files("data")?;
        for draft in drafts {
            files.retain(|file| file.identity() != draft.identity());
        }
        let files = (files.into_iter().chain(drafts.iter().cloned()))
            .filter_map(|file| Some((Place::of(&file).map_err(|problem| problems.push(problem)).ok()??, file)))
            .filter(|(place, file)| {
                settings.builtin_cards || !file.is_embedded() || !matches!(place, Place::Card(_) | Place::Reading)
            })
            .collect();
        let mut loader = Loader { files, problems, reference_hash: 0 };
        let reference = loader.reference();
        let cards = loader.cards(&reference);
        let mut catalog = Catalog { settings, reference, cards, reference_hash: loader.reference_hash };
        loader.attach_readings(&mut catalog);
        let mut problems = loader.problems;
        if let Some((name, line)) = &catalog.settings.default_gpu
            && let (Err(error), Some(file)) = (catalog.find(name), project.settings_file())
        {
            problems.push(Problem::new(&file.path, *line, "reference", format!("`default_gpu`: {error}")));
        }
        problems.sort();
        problems.dedup();
        Ok(Self { catalog, problems })
    }

    pub fn checked(self) -> Result<Catalog> {
        if self.problems.is_empty() { Ok(self.catalog) } else { Err(Problems(self.problems).into()) }
    }
}

impl Loader {
    /// Reads the files of one kind in parallel, and keeps the results in path order.
    fn read_each<T: Send>(
        &mut self,
        read: impl Fn(&Place, &ProjectFile, &mut Vec<Problem>) -> Option<T> + Sync,
    ) -> Vec<T> {
        let read_one = |(place, file): &(Place, ProjectFile)| {
            let mut problems = Vec::new();
            (read(place, file, &mut problems), problems)
        };
        let (results, problems): (Vec<_>, Vec<_>) = self.files.par_iter().map(read_one).unzip();
        self.problems.extend(problems.into_iter().flatten());
        results.into_iter().flatten().collect()
    }

    /// Reads one folder of reference files into a table by id.
    fn read_folder<T: Send>(
        &mut self,
        folder: &str,
        read: impl Fn(&mut Reader, &str, &profile::Node) -> Option<T> + Sync,
    ) -> BTreeMap<String, T> {
        let results = self.read_each(|place, file, problems| {
            let Place::Reference { folder: found, id } = place else { return None };
            let (mut reader, root) = (*found == folder).then(|| Reader::open(file, problems))?;
            Some((id.clone(), file.path.clone(), read(&mut reader, id, &root)?, reader.text_hash))
        });
        let mut table = BTreeMap::new();
        for (id, path, item, hash) in results {
            self.reference_hash = xxhash_rust::xxh3::xxh3_64_with_seed(id.as_bytes(), self.reference_hash ^ hash);
            if table.insert(id, item).is_some() {
                self.problems.push(Problem::new(&path, 1, "unique-names", "another file has this id; keep one"));
            }
        }
        table
    }

    fn reference(&mut self) -> Reference {
        let mut reference = Reference::default();
        for (file, sources) in self.read_folder("sources", |reader, _, root| Some(reader.sources(root))) {
            for (key, source) in sources {
                if reference.sources.insert(key.clone(), source).is_some() {
                    let message = format!("the source `{key}` is also described in another file; rename one");
                    self.problems.push(Problem::new(&format!("data/sources/{file}.yaml"), 1, "unique-names", message));
                }
            }
        }
        let kinds = self.read_folder("datatypes", |reader, _, root| Some(reader.peak_kinds(root)));
        reference.peak_kinds = kinds.into_values().flatten().collect();
        let commands = self.read_folder("commands", |reader, _, root| Some(reader.commands(root)));
        reference.commands = commands.into_values().flatten().collect();
        reference.vendors = self.read_folder("vendors", |reader, id, root| Some(Arc::new(reader.vendor(id, root))));
        reference.architectures = self
            .read_folder("architectures", |reader, id, root| reader.architecture(id, root, &reference).map(Arc::new));
        reference.targets = self.read_folder("targets", |reader, id, root| {
            let target = reader.target(id, root, &reference)?;
            for finding in
                checks::limits::between(|field| target.limits.get(field)).iter().filter(|finding| !finding.check.holds)
            {
                reader.report(finding.line, finding.check.rule, finding.message());
            }
            Some(Arc::new(target))
        });
        reference
    }

    fn cards(&mut self, reference: &Reference) -> Vec<Card> {
        let mut cards = self.read_each(|place, file, problems| match place {
            Place::Card(place) => Some(resolve(place, file, reference, problems)),
            _ => None,
        });
        self.problems.extend(checks::names::unique(&cards));
        cards.sort_by_cached_key(|card| {
            let vendor = card.vendor.as_ref().filter(|_| !card.is_custom()).map_or(u32::MAX, |vendor| vendor.order);
            let architecture =
                card.architecture.as_ref().map(|architecture| (architecture.year, architecture.id.clone()));
            let peak = card.specs.default_peak().map(|peak| peak.tflops().to_bits());
            (vendor, card.group().to_owned(), Reverse(architecture), Reverse(peak), card.id.clone())
        });
        cards
    }

    fn attach_readings(&mut self, catalog: &mut Catalog) {
        let readings = self.read_each(|place, file, problems| {
            let reading = matches!(place, Place::Reading).then(|| profile::reading::read(file, problems))??;
            Some((reading, file.is_embedded()))
        });
        let mut positions = HashMap::new();
        for (position, card) in catalog.cards.iter().enumerate() {
            positions.extend(card.about.formerly.names.iter().chain([&card.id]).map(|id| (id.clone(), position)));
        }
        for (reading, is_embedded) in readings {
            match positions.get(&reading.gpu) {
                Some(position) => self.problems.extend(verify::attach(&mut catalog.cards[*position], reading)),
                None if is_embedded => {}
                None => {
                    let message =
                        format!("no card has the id `{}`; correct `gpu`, or delete this reading", reading.gpu);
                    self.problems.push(Problem::new(&reading.file, 1, "reference", message));
                }
            }
        }
    }
}

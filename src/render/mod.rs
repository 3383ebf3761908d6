//! Turns a catalog into pages, plots and JSON, and hands each file to a [`Sink`].

mod csv;
mod guides;
pub mod json;
mod listing;
pub mod markdown;
mod pages;
pub mod plot;
pub mod tables;
mod templates;

use std::{collections::HashMap, io::Write};

use anyhow::{Context, Result};
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use self::{guides::Guide, templates::Templates};
use crate::{
    catalog::{Catalog, lookup::family_key},
    model::Card,
    problem::Problems,
    project::{Project, ProjectFile, input::REPORT_LIMIT},
};

/// Cards are rendered this many at a time, so that memory does not grow with their pages.
const BATCH: usize = 128;

pub type Maker<'a> = &'a dyn Fn() -> Result<Vec<u8>>;

/// Where a site's files go.
pub trait Sink: Sync {
    /// Takes a file, and returns its content. Equal recipes promise equal content, so a sink that
    /// has the file from that recipe need not call `make`.
    fn put(&self, path: &str, recipe: Option<u64>, make: Maker) -> Result<Vec<u8>>;

    /// Takes a file that is too large to hold in memory.
    fn stream(&self, path: &str, write: &mut dyn FnMut(&mut dyn Write) -> Result<()>) -> Result<()>;
}

pub struct Site<'a> {
    catalog: &'a Catalog,
    templates: Templates,
    guides: Vec<Guide>,
    static_files: Vec<ProjectFile>,
    families: HashMap<(&'a str, &'a str), Vec<&'a Card>>,
    /// Covers everything that a card's files depend on, but for the card and its siblings.
    recipe: u64,
}

impl<'a> Site<'a> {
    pub fn new(project: &Project, catalog: &'a Catalog) -> Result<Self> {
        let mut problems = Vec::new();
        let guides = guides::load(project, catalog, &mut problems)?;
        let shared = pages::shared_variables(catalog, &guides);
        let templates = Templates::load(project, &shared, &mut problems)?;
        anyhow::ensure!(problems.is_empty(), Problems(problems));
        let mut families: HashMap<_, Vec<_>> = HashMap::new();
        for card in &catalog.cards {
            family_key(card).into_iter().for_each(|key| families.entry(key).or_default().push(card));
        }
        let inputs = format!("{} {} {} {shared}", env!("GPUSPEC_SOURCE_HASH"), catalog.reference_hash, templates.hash);
        Ok(Self {
            catalog,
            templates,
            guides,
            static_files: project.files("static")?,
            families,
            recipe: xxh3_64(inputs.as_bytes()),
        })
    }

    pub fn write(&self, sink: &dyn Sink, on_card: &(dyn Fn() + Sync)) -> Result<()> {
        let (cards, others) = rayon::join(|| self.write_cards(sink, on_card), || self.write_others(sink));
        cards.and(others)
    }

    fn write_cards(&self, sink: &dyn Sink, on_card: &(dyn Fn() + Sync)) -> Result<()> {
        let addresses = pages::redirect::aliases(self.catalog);
        sink.stream("api/v1/gpus.json", &mut |all| {
            all.write_all(b"{\"gpus\":[")?;
            let mut separator = "\n";
            for batch in self.catalog.cards.chunks(BATCH) {
                let write_one = |card: &Card| {
                    let aliases = addresses.get(card.id.as_str()).map_or(&[][..], Vec::as_slice);
                    self.write_card(card, aliases, sink)
                        .with_context(|| format!("cannot build {}", card.id))
                        .inspect(|_| on_card())
                };
                for json in batch.par_iter().map(write_one).collect::<Vec<_>>() {
                    all.write_all(std::mem::replace(&mut separator, ",\n").as_bytes())?;
                    all.write_all(&json?)?;
                }
            }
            Ok(all.write_all(b"\n]}\n")?)
        })
    }

    fn write_others(&self, sink: &dyn Sink) -> Result<()> {
        for file in &self.static_files {
            sink.put(&file.path, None, &|| Ok(file.bytes(REPORT_LIMIT).context(file.path.clone())?.into_owned()))?;
        }
        self.write_api(sink)?;
        self.write_indexes(sink)?;
        self.write_reference(sink)?;
        self.write_articles(sink)
    }

    fn write_api(&self, sink: &dyn Sink) -> Result<()> {
        let catalog = self.catalog;
        let put_json =
            |path: &str, value: serde_json::Value| sink.put(path, None, &|| Ok(serde_json::to_vec(&value)?)).map(drop);
        put_json("api/v1/names.json", json::names(catalog))?;
        put_json("api/v1/profile.schema.json", crate::profile::schema::profile_schema(&catalog.reference))?;
        for target in catalog.reference.targets.values() {
            put_json(&format!("api/v1/targets/{}.json", target.id), json::target(target))?;
        }
        sink.put("static/catalog.json", None, &|| listing::browser_index(catalog))?;
        sink.put("api/v1/gpus.csv", None, &|| csv::table(catalog)).map(drop)
    }
}

//! Turns a catalog into pages, plots and JSON, and hands each file to a [`Sink`].

mod absolute;
mod accent;
mod addresses;
mod assets;
mod cached;
pub mod expand;
mod guides;
mod left_out;
pub mod markdown;
mod own_links;
mod own_pages;
mod pages;
pub mod plot;
pub mod python;
mod requests;
mod scripts;
mod sphinx;
pub mod tables;
mod templates;

use std::{collections::HashMap, io::Write};

use anyhow::{Context, Result};
use rayon::prelude::*;
use serde::Serialize;
use strum::VariantArray;

use self::{
    absolute::AbsoluteLinks, assets::Assets, guides::Guide, left_out::LeftOut, own_links::OwnLinks,
    own_pages::OwnPages, scripts::ScriptData, templates::Templates,
};
use crate::{
    json,
    json::{
        index::Index,
        support::{AllFeatures, AllSoftware},
        target::TargetJson,
        version::data_version,
    },
    model::{Card, Catalog, SitePart},
    problem::{Problem, Problems},
    profile::schema::profile_schema,
    project::Project,
    view::{families::Families, llm::CommonModels, selection},
    workload::presets,
};

/// Cards are rendered in batches of this size, so that memory use does not grow with the number of pages.
const BATCH: usize = 128;

/// The language of a file that may be minified.
#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Html,
    Css,
    /// `levels` is the deepest nesting that the parser needs stack space for.
    JavaScript {
        levels: usize,
    },
}

/// Where a site's files go.
pub trait Sink: Sync {
    /// Takes a file that the sink may minify.
    fn code(&self, _language: Language, path: &str, code: &[u8]) -> Result<()> {
        self.file(path, code)
    }

    fn page(&self, path: &str, html: &[u8]) -> Result<()> {
        self.code(Language::Html, path, html)
    }

    fn file(&self, path: &str, bytes: &[u8]) -> Result<()>;

    /// Takes a file that is too large to hold in memory.
    fn stream(&self, path: &str, write: &mut dyn FnMut(&mut dyn Write) -> Result<()>) -> Result<()>;
}

pub struct Site<'a> {
    catalog: &'a Catalog,
    templates: Templates,
    guides: Vec<Guide>,
    own_pages: Vec<Guide>,
    links: OwnLinks,
    common_models: CommonModels<'a>,
    assets: Assets,
    script_data: ScriptData,
    plot_styles: String,
    families: Families<'a>,
    by_id: HashMap<&'a str, &'a Card>,
    data_version: String,
    pub warnings: Vec<Problem>,
}

impl<'a> Site<'a> {
    pub fn new(project: &Project, catalog: &'a Catalog) -> Result<Self> {
        let mut problems = Vec::new();
        let left_out = LeftOut::new(catalog);
        let has_guides = !catalog.settings.hide.contains(&SitePart::Guides);
        let guides = if has_guides { guides::load(project, catalog, &left_out, &mut problems)? } else { Vec::new() };
        let static_files = project.files("static")?;
        let OwnPages { pages: own_pages, attachments, navigation, links } =
            OwnPages::load(project, catalog, &guides, &static_files, &mut problems)?;
        let assets = Assets::new(static_files, attachments, &catalog.settings.look, &mut problems)?;
        let variables = pages::SiteVariables::new(catalog, &guides, navigation, &assets.version);
        let left_out = left_out.except(own_pages.iter().map(|page| page.slug.as_str()));
        let templates = Templates::load(project, &variables, left_out, &mut problems)?;
        problems.extend(presets::faults(&catalog.reference));
        let warnings = Problems::unless_errors(problems)?;
        let common_models = CommonModels::new(catalog)?;
        let by_id = catalog.cards.iter().map(|card| (card.id.as_str(), card)).collect();
        let plot_styles = plot::styles(project)?;
        Ok(Self {
            catalog,
            templates,
            guides,
            own_pages,
            links,
            common_models,
            assets,
            script_data: ScriptData::default(),
            plot_styles,
            families: Families::new(catalog),
            by_id,
            data_version: data_version(catalog),
            warnings,
        })
    }

    pub fn write(&self, sink: &dyn Sink, on_card: &(dyn Fn() + Sync)) -> Result<()> {
        let absolute = AbsoluteLinks::new(sink, &self.catalog.settings);
        let sink = absolute.as_ref().map_or(sink, |sink| sink);
        let sink = &self.links.watching(sink);
        let (cards, others) = rayon::join(|| self.write_cards(sink, on_card), || self.write_others(sink));
        cards.and(others)?;
        self.script_data.put_pointer(sink, &self.data_version)
    }

    /// A warning for each of the project's links whose file or anchor was not written. Call this after `write`.
    pub fn dead_links(&self) -> Vec<Problem> {
        self.links.unmet()
    }

    fn write_cards(&self, sink: &dyn Sink, on_card: &(dyn Fn() + Sync)) -> Result<()> {
        let addresses = pages::redirect::aliases(self.catalog);
        let platforms = self.platforms();
        sink.stream("api/v1/gpus.json", &mut |all| {
            write!(all, "{{\"data_version\":\"{}\",\"gpus\":[", self.data_version)?;
            let mut separator = "\n";
            for batch in self.catalog.cards.chunks(BATCH) {
                let write_one = |card: &'a Card| {
                    let aliases = addresses.get(card.id.as_str()).map_or(&[][..], Vec::as_slice);
                    let json = self.write_card(card, platforms.of_card(card), aliases, sink);
                    on_card();
                    json.with_context(|| format!("cannot build {}", card.id))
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
        self.assets.write(sink)?;
        self.write_api(sink)?;
        self.write_indexes(sink)?;
        self.write_articles(sink)?;
        self.write_corrections(sink)?;
        for part in SitePart::VARIANTS.iter().filter(|part| self.shows(**part)) {
            match part {
                SitePart::Architectures => self.write_architectures(sink)?,
                SitePart::Targets => self.write_targets(sink)?,
                SitePart::Chips => self.write_chips(sink)?,
                SitePart::Features => self.write_features(sink)?,
                SitePart::Software => self.write_software(sink)?,
                SitePart::Models => self.write_models(sink)?,
                SitePart::Guides => self.write_guides(sink)?,
                SitePart::Coverage => self.write_coverage(sink)?,
                SitePart::Identify => self.write_plain_page(sink, "identify")?,
                SitePart::Rent | SitePart::Timeline | SitePart::Map | SitePart::Status => {}
            }
        }
        Ok(())
    }

    fn shows(&self, part: SitePart) -> bool {
        !self.catalog.settings.hide.contains(&part)
    }

    fn write_api(&self, sink: &dyn Sink) -> Result<()> {
        let catalog = self.catalog;
        put_json(sink, "api/v1/names.json", &json::index::names(catalog))?;
        put_json(sink, "api/v1/profile.schema.json", &profile_schema(&catalog.reference))?;
        put_json(sink, "api/v1/gpu.schema.json", &json::schema::card_schema())?;
        for target in selection::targets(catalog) {
            put_json(sink, &format!("api/v1/targets/{}.json", target.id), &TargetJson::new(target))?;
        }
        put_json(sink, "api/v1/features.json", &AllFeatures::new(catalog))?;
        put_json(sink, "api/v1/software.json", &AllSoftware::new(catalog))?;
        put_json(sink, "api/v1/sources.json", &json::sources::cited(catalog))?;
        put_json(sink, "api/v1/peaks.json", &json::peaks::table(catalog))?;
        sink.file("api/v1/gpu_peaks.py", python::module(catalog).as_bytes())?;
        sink.stream("objects.inv", &mut |file| sphinx::write_inventory(catalog, file))?;
        self.script_data.put(sink, "fit", &json::models::Models::new(catalog))?;
        let types: Vec<_> = catalog.reference.peak_kinds.iter().map(|kind| json::index::PeakType::new(kind)).collect();
        self.script_data.put(sink, "types", &types)?;
        self.script_data.put(sink, "identify", &json::identify::Identifying::new(catalog))?;
        self.script_data.put(sink, "catalog", &Index::new(catalog, self.searchable_pages()?))?;
        if !catalog.settings.rows.is_empty() {
            sink.file("api/v1/rows.csv", tables::own_rows_csv(catalog)?.as_bytes())?;
        }
        sink.file("api/v1/gpus.csv", tables::all_cards_csv(catalog)?.as_bytes())
    }
}

fn put_json(sink: &dyn Sink, path: &str, value: &impl Serialize) -> Result<()> {
    sink.file(path, &serde_json::to_vec(value)?)
}

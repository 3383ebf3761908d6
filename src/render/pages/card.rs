//! A card's files: its page, the Markdown twin, the two images and the JSON.

use std::cell::LazyCell;

use anyhow::Result;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use serde_json::{Value, json};

use super::{
    commands,
    embedding::{badge, snippets},
    evidence::Evidence,
    group_name,
    headlines::{Headline, headlines},
    reference::occupancy_table,
    words,
};
use crate::{
    catalog::{lookup::family_key, questions},
    model::{Card, Field, Figure},
    number::percent,
    render::{
        Maker, Sink, Site, json,
        listing::Listed,
        markdown,
        plot::{Drawn, RooflinePlot, placeholder},
        tables::{CardTables, Citations, labelled_rows},
    },
    text::DASH,
};

/// So that a page does not grow with the catalog.
const MOST_SIBLINGS: usize = 12;
const PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.');

#[derive(Serialize)]
struct CardPage<'a> {
    page: super::Page,
    card: Value,
    words: Value,
    headlines: Vec<Headline>,
    answers: Vec<questions::Answer>,
    plots: Option<&'a Drawn>,
    tables: CardTables,
    compute_note: Value,
    attained: Vec<Value>,
    occupancy: Option<Value>,
    toolchain: Vec<crate::render::tables::Row>,
    commands: Vec<Value>,
    evidence: Evidence,
    siblings: &'a [Listed<'a>],
    snippets: Value,
    badge: Value,
    sources: Value,
}

impl Site<'_> {
    /// Returns the card's JSON, for the file that lists them all.
    pub(in crate::render) fn write_card(&self, card: &Card, aliases: &[String], sink: &dyn Sink) -> Result<Vec<u8>> {
        let family = family_key(card).and_then(|key| self.families.get(&key)).into_iter().flatten();
        let siblings: Vec<Listed> =
            family.filter(|other| other.id != card.id).take(MOST_SIBLINGS).map(|other| Listed::new(other)).collect();
        let readings: Vec<_> = card.readings.iter().map(|read| &read.reading).collect();
        let inputs = format!(
            "{} {} {} {:?} {siblings:?} {readings:?}",
            self.recipe,
            card.text_hash,
            card.file,
            self.edit_url(card)
        );
        let recipe = Some(xxhash_rust::xxh3::xxh3_64(inputs.as_bytes()));

        let plot = LazyCell::new(|| RooflinePlot::of_card(card).map(|plot| plot.drawn()));
        let variables = LazyCell::new(|| self.templates.context(&self.card_page(card, plot.as_ref(), &siblings)));
        let files: [(&str, Maker); 3] = [
            ("index.md", &|| self.templates.render_with("card.md", &variables)),
            ("roofline.svg", &|| {
                Ok(plot.as_ref().map_or_else(|| placeholder(card), |plot| plot.standalone.clone()).into_bytes())
            }),
            ("badge.svg", &|| self.templates.render("badge.svg", &badge(card))),
        ];
        sink.put(&format!("{}/index.html", card.id), recipe, &|| self.templates.render_with("card.html", &variables))?;
        for address in aliases.iter().chain(&card.about.formerly.names) {
            sink.put(&format!("{address}/index.html"), recipe, &|| self.redirect(card))?;
        }
        // An image or a JSON file cannot redirect, so an old address gets a copy.
        let mut json = Vec::new();
        for id in card.about.formerly.names.iter().chain([&card.id]) {
            for (name, make) in files {
                sink.put(&format!("{id}/{name}"), recipe, make)?;
            }
            json =
                sink.put(&format!("api/v1/gpus/{id}.json"), recipe, &|| Ok(serde_json::to_vec(&json::card(card))?))?;
        }
        Ok(json)
    }

    fn card_page<'a>(&self, card: &Card, plots: Option<&'a Drawn>, siblings: &'a [Listed<'a>]) -> CardPage<'a> {
        let mut citations = Citations::default();
        let tables = CardTables::new(card, &mut citations);
        let headlines = headlines(card);
        let known = headlines[..3].iter().filter(|headline| headline.value != DASH);
        let figures: String =
            known.map(|headline| format!("{}: {} {}. ", headline.label, headline.value, headline.unit)).collect();
        let page = self.page(
            &card.id,
            card.full_name(),
            format!("{figures}Roofline, limits and sources of {}.", card.full_name()),
        );
        CardPage {
            card: self.identity(card),
            words: words(&card.words),
            answers: questions::about_card(card),
            plots,
            compute_note: compute_note(card, &mut citations),
            attained: attained(card, &mut citations),
            occupancy: card.occupancy_limits().map(|limits| occupancy_table(&limits, &card.words)),
            toolchain: card
                .target
                .as_ref()
                .map(|target| labelled_rows("toolchain", &target.toolchain, &mut citations))
                .unwrap_or_default(),
            commands: commands(self.catalog, |tool| card.tool(tool)),
            evidence: Evidence::new(card, &mut citations),
            snippets: snippets(card, page.canonical.as_deref().unwrap_or(&page.path)),
            badge: badge(card),
            sources: json!(citations.rows()),
            page,
            headlines,
            tables,
            siblings,
        }
    }

    fn identity(&self, card: &Card) -> Value {
        json!({
            "id": card.id,
            "name": card.about.name,
            "full_name": card.full_name(),
            "group": {"id": card.group(), "name": group_name(card)},
            "vendor": card.vendor.as_ref().map(|vendor| &vendor.name),
            "architecture": card.architecture.as_ref().map(|architecture| json!({"id": architecture.id, "name": architecture.name})),
            "target": card.target.as_ref().map(|target| &target.id),
            "segment": card.about.segment,
            "status": card.status().name(),
            "status_meaning": card.status().meaning(),
            "driver_names": card.all_driver_names().collect::<Vec<_>>(),
            "scope": card.device_scope(),
            "shares_cpu_memory": card.about.shares_cpu_memory,
            "notes": markdown::notes(&card.about.notes),
            "notes_markdown": markdown::defused(&card.about.notes),
            "edit_url": self.edit_url(card),
        })
    }

    /// An embedded card has no file in the project's repository.
    fn edit_url(&self, card: &Card) -> Option<String> {
        let settings = &self.catalog.settings;
        let repository = settings.repository.as_ref().filter(|_| !card.is_embedded)?;
        let edit = if repository.host_str().is_some_and(|host| host.contains("gitlab")) { "-/edit" } else { "edit" };
        let repository = repository.as_str().trim_end_matches('/').trim_end_matches(".git");
        Some(format!(
            "{repository}/{edit}/{}/{}",
            utf8_percent_encode(&settings.branch, PATH),
            utf8_percent_encode(&card.file, PATH)
        ))
    }
}

/// The card's numbers in the formulas of the compute table's derived columns.
fn compute_note(card: &Card, citations: &mut Citations) -> Value {
    let scaled = card
        .specs
        .peaks
        .iter()
        .find_map(|peak| Some((peak, peak.sparse.as_ref().filter(|sparse| !sparse.is_stated())?)));
    json!({
        "bandwidth": card.figure(Field::Bandwidth).map(Figure::display),
        "base_clock": card.figure(Field::BaseClock).map(Figure::display),
        "power": card.figure(Field::Tdp).map(Figure::display),
        "sparsity": scaled.map(|(peak, sparse)| json!({
            "factor": (sparse.amount() / peak.tflops()).round() as u32,
            "is_unconfirmed": sparse.basis == crate::model::Basis::Unconfirmed,
            "refs": citations.numbers(sparse),
        })),
    })
}

fn attained(card: &Card, citations: &mut Citations) -> Vec<Value> {
    let row = |attained: &crate::model::Attained| {
        json!({
            "label": attained.kind.label,
            "tflops": attained.tflops.display(),
            "share": card.specs.peak(&attained.kind.key).map(|peak| percent(attained.tflops.amount() / peak.tflops())),
            "shape": attained.shape,
            "setup": attained.setup,
            "credit": attained.tflops.sources.iter().find_map(|source| source.credit.as_ref()),
            "refs": citations.numbers(&attained.tflops),
        })
    };
    card.about.attained.iter().map(row).collect()
}

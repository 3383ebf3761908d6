//! A card in brief: as a row of an index, and as an entry of the browser's search index.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

use super::tables::COMPARED_FIELDS;
use crate::{
    catalog::Catalog,
    model::{Card, Field, Figure, Words},
    number::rounded,
};

#[derive(Debug, Serialize)]
pub struct Listed<'a> {
    id: &'a str,
    name: &'a str,
    vendor: Option<&'a str>,
    architecture: Option<&'a str>,
    target: Option<&'a str>,
    units: Option<String>,
    memory: Option<String>,
    bandwidth: Option<String>,
    peak: Option<String>,
    ridge: Option<String>,
    power: Option<String>,
    /// Says that the FP16 peak is a vector one.
    is_vector: bool,
    devices: Option<String>,
    status: &'static str,
}

impl<'a> Listed<'a> {
    pub fn new(card: &'a Card) -> Self {
        let figure = |field| card.figure(field).map(Figure::display);
        let peak = card.specs.peak_named("fp16");
        Self {
            id: &card.id,
            name: &card.about.name,
            vendor: card.vendor.as_ref().map(|vendor| vendor.name.as_str()),
            architecture: card.architecture.as_ref().map(|architecture| architecture.name.as_str()),
            target: card.target.as_ref().map(|target| target.id.as_str()),
            units: figure(Field::Units),
            memory: figure(Field::Capacity),
            bandwidth: figure(Field::Bandwidth),
            peak: peak.map(|peak| rounded(peak.tflops())),
            ridge: peak.and_then(|peak| card.specs.ridge(peak)).map(rounded),
            power: figure(Field::Tdp),
            is_vector: peak.is_some_and(|peak| !peak.kind.is_tensor),
            devices: card
                .per_device
                .as_ref()
                .and(figure(Field::Devices))
                .map(|count| format!("{count} {}s", card.words.get("device"))),
            status: card.status().name(),
        }
    }
}

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a str,
    formerly: &'a [String],
    name: &'a str,
    /// Aliases and driver names, which name the card alone.
    names: Vec<&'a String>,
    /// The chip, the target and the PCI ids, which other cards can share.
    terms: Vec<String>,
    vendor: &'a str,
    vendor_name: &'a str,
    architecture: &'a str,
    architecture_name: &'a str,
    segment: Option<&'a str>,
    status: &'static str,
    memory: Option<f64>,
    bandwidth: Option<f64>,
    peaks: BTreeMap<&'a str, f64>,
}

/// What search, the catalog table and the comparison need. It is the scripts' own, and no API.
pub fn browser_index(catalog: &Catalog) -> Result<Vec<u8>> {
    #[derive(Serialize)]
    struct Index<'a> {
        fields: Vec<serde_json::Value>,
        peaks: Vec<serde_json::Value>,
        cards: Vec<Entry<'a>>,
    }
    let field = |field: &Field| json!({"id": field.id(), "label": Words::default().label(field.spec().label), "unit": field.spec().unit});
    Ok(serde_json::to_vec(&Index {
        fields: COMPARED_FIELDS.iter().map(field).collect(),
        peaks: catalog
            .reference
            .peak_kinds
            .iter()
            .map(|kind| json!({"id": kind.key, "label": kind.label, "unit": kind.unit}))
            .collect(),
        cards: catalog.cards.iter().map(entry).collect(),
    })?)
}

fn entry(card: &Card) -> Entry<'_> {
    let target = card.target.iter().flat_map(|target| [Some(&target.id), target.version.as_ref()]).flatten();
    let (vendor, vendor_name) =
        card.vendor.as_ref().map(|vendor| (vendor.id.as_str(), vendor.name.as_str())).unwrap_or_default();
    let architecture =
        card.architecture.as_ref().map(|architecture| (architecture.id.as_str(), architecture.name.as_str()));
    let (architecture, architecture_name) = architecture.unwrap_or_default();
    Entry {
        id: &card.id,
        formerly: &card.about.formerly.names,
        name: &card.about.name,
        names: card.about.aliases.names.iter().chain(card.all_driver_names()).collect(),
        terms: target.chain(card.pci_ids()).cloned().chain(card.figure(Field::ChipName).map(Figure::display)).collect(),
        segment: card.about.segment,
        status: card.status().name(),
        memory: card.number(Field::Capacity),
        bandwidth: card.specs.bandwidth_gb_s(),
        peaks: card.specs.peaks.iter().map(|peak| (peak.kind.key.as_str(), peak.tflops())).collect(),
        vendor,
        vendor_name,
        architecture,
        architecture_name,
    }
}

//! `objects.inv`, the inventory that lets Sphinx documents link to a card, a figure or a target.

use std::io::{BufWriter, IntoInnerError, Write};

use anyhow::Result;
use flate2::{Compression, write::ZlibEncoder};

use crate::{
    model::{Card, Catalog, Field, SitePart},
    text::slug,
    view::selection,
};

pub fn write_inventory(catalog: &Catalog, file: &mut dyn Write) -> Result<()> {
    write!(
        file,
        "# Sphinx inventory version 2\n# Project: {}\n# Version: \n# The remainder of this file is compressed using zlib.\n",
        catalog.settings.title
    )?;
    let mut packed = BufWriter::new(ZlibEncoder::new(file, Compression::fast()));
    let mut label =
        |name: &str, address: String, title: &str| writeln!(packed, "{name} std:label -1 {address} {title}");
    for card in &catalog.cards {
        for id in card.about.formerly.iter().chain([card.id.as_str()]) {
            label(id, format!("{}/index.html", card.id), &card.about.name)?;
            for (path, title) in figures(card) {
                let address = format!("{}/index.html#{}", card.id, slug(&path));
                label(&format!("{id}/{path}"), address, &format!("{}: {title}", card.about.name))?;
            }
        }
    }
    let has_target_pages = !catalog.settings.hide.contains(&SitePart::Targets);
    for target in selection::targets(catalog).into_iter().filter(|_| has_target_pages) {
        label(&target.id, format!("targets/{}/index.html", target.id), &target.id)?;
    }
    packed.into_inner().map_err(IntoInnerError::into_error)?.finish()?;
    Ok(())
}

/// The JSON path and the label of each of the card's figures.
fn figures(card: &Card) -> impl Iterator<Item = (String, String)> {
    let fields = Field::ALL.iter().copied().filter(|field| !field.is_detail() && card.figure(*field).is_some());
    let peaks =
        card.specs.peaks.iter().map(|peak| (peak.kind.figure_id().to_string(), format!("{} peak", peak.kind.label)));
    fields.map(|field| (field.id().to_owned(), card.words.label(field.spec().label))).chain(peaks)
}

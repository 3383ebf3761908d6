//! The page of each architecture, and the list of them.

use std::cmp::Reverse;

use anyhow::Result;
use serde::Serialize;
use strum::VariantArray;
use xxhash_rust::xxh3::xxh3_64;

use super::{Lineage, WordTable, chips::ChipTile, target::TargetName, word_table};
use crate::{
    model::{Architecture, Card, Segment, Target},
    render::{
        Sink, Site, markdown,
        plot::{Drawn, RooflinePlot, diagram::Diagram},
    },
    view::{
        citations::{Citations, SourceRow},
        families::{flagship, spread},
        generation_changes::{Changes, since_last_generation},
        listing::{Listed, counts},
        rates::RateTable,
        selection,
        selection::Link,
    },
};

const NARROW_IMAGE: &str = "roofline-narrow.svg";

#[derive(Serialize)]
struct ArchitecturePage<'a> {
    architecture: Lineage<'a>,
    words: WordTable<'a>,
    notes: String,
    targets: Vec<TargetName<'a>>,
    counts: String,
    flagship: Option<Link<'a>>,
    diagram: Option<Diagram>,
    changes: Vec<Changes<'a>>,
    chips: Vec<ChipTile<'a>>,
    segments: Vec<CardsOfSegment<'a>>,
    plots: Option<Drawn>,
    /// The plot for narrow screens. Other screens do not load it.
    narrow_image: Option<Image>,
    /// The ids of the cards in the plot.
    plotted: Vec<&'a str>,
    /// The number of plotted cards, if the plot does not show every card.
    most_roofs: Option<usize>,
    rates: Option<RateTable<'a>>,
    sources: Vec<SourceRow>,
}

#[derive(Serialize)]
struct Image {
    /// Includes a cache-busting version, because the image changes with the figures.
    address: String,
    size: (u32, u32),
    description: String,
}

#[derive(Serialize)]
struct CardsOfSegment<'a> {
    name: &'static str,
    cards: Vec<Listed<'a>>,
}

#[derive(Serialize)]
struct ArchitecturesPage<'a> {
    rows: Vec<ArchitectureRow<'a>>,
}

#[derive(Serialize)]
struct ArchitectureRow<'a> {
    architecture: Lineage<'a>,
    targets: Vec<TargetName<'a>>,
    cards: usize,
}

impl<'a> Site<'a> {
    pub(in crate::render) fn write_architectures(&self, sink: &dyn Sink) -> Result<()> {
        let mut architectures = selection::architectures(self.catalog);
        architectures.iter().try_for_each(|architecture| self.write_architecture(sink, architecture))?;
        architectures.sort_by_key(|own| (own.vendor.order, &own.vendor.id, Reverse(own.year)));
        let row = |architecture: &'a Architecture| ArchitectureRow {
            architecture: self.lineage(architecture),
            targets: self.targets_of(architecture).map(TargetName::new).collect(),
            cards: self.catalog.cards_of_architecture(&architecture.id).count(),
        };
        let variables = ArchitecturesPage { rows: architectures.into_iter().map(row).collect() };
        self.put_page(sink, "architectures.html", &self.worded_page("architectures", "architectures", &[])?, variables)
    }

    fn write_architecture(&self, sink: &dyn Sink, architecture: &'a Architecture) -> Result<()> {
        let names = [("vendor", architecture.vendor.name.as_str()), ("name", &architecture.name)];
        let page = self.worded_page(&format!("architectures/{}", architecture.id), "architecture", &names)?;
        let cards: Vec<&Card> = self.catalog.cards_of_architecture(&architecture.id).collect();
        let (flagship, plotted) = (flagship(cards.iter().copied()), spread(&cards));
        let plot = RooflinePlot::of_cards(&page.title, &plotted);
        let narrow = plot.as_ref().map(RooflinePlot::narrow).transpose()?;
        if let Some(picture) = &narrow {
            let path = format!("architectures/{}/{NARROW_IMAGE}", architecture.id);
            sink.file(&path, picture.standalone(&self.plot_styles).as_bytes())?;
        }
        let chips =
            selection::chips(self.catalog).into_iter().filter(|(chip, _)| chip.architecture.id == architecture.id);
        let mut citations = Citations::default();
        let variables = ArchitecturePage {
            architecture: self.lineage(architecture),
            words: word_table(&architecture.words),
            notes: markdown::notes(&architecture.notes),
            targets: self.targets_of(architecture).map(TargetName::new).collect(),
            counts: counts(cards.iter().copied(), &self.catalog.settings),
            flagship: flagship.map(Link::to_card),
            diagram: flagship.and_then(Diagram::new),
            changes: self
                .targets_of(architecture)
                .filter_map(|target| since_last_generation(self.catalog, target))
                .collect(),
            chips: chips.map(|(chip, cards)| ChipTile::new(chip, cards.len())).collect(),
            segments: self.by_segment(&cards),
            plots: plot.map(|plot| plot.drawn("roofline wide")).transpose()?,
            narrow_image: narrow.map(|picture| Image {
                address: format!("{NARROW_IMAGE}?v={:08x}", xxh3_64(picture.chart.as_bytes()) as u32),
                size: picture.standalone_size(),
                description: picture.description,
            }),
            plotted: plotted.iter().map(|card| card.id.as_str()).collect(),
            most_roofs: (cards.len() > plotted.len()).then_some(plotted.len()),
            rates: RateTable::new(architecture, &cards, &self.catalog.reference, &mut citations),
            sources: citations.rows(),
        };
        self.put_page(sink, "architecture.html", &page, variables)
    }

    fn targets_of(&self, architecture: &Architecture) -> impl Iterator<Item = &'a Target> {
        selection::targets(self.catalog).into_iter().filter(|target| target.architecture.id == architecture.id)
    }

    fn by_segment(&self, cards: &[&'a Card]) -> Vec<CardsOfSegment<'a>> {
        let (laptops, others): (Vec<&Card>, Vec<&Card>) =
            cards.iter().partition(|card| card.about.is_laptop == Some(true));
        let of = |segment| others.iter().copied().filter(|card| card.about.segment == segment).collect();
        let named = Segment::VARIANTS.iter().map(|segment| (segment.name(), of(Some(*segment))));
        let table = |(name, cards): (&'static str, Vec<&'a Card>)| {
            let mut cards = self.listed(cards);
            cards.iter_mut().for_each(|row| row.shows_clock = true);
            (!cards.is_empty()).then_some(CardsOfSegment { name, cards })
        };
        named.chain([("laptop", laptops), ("other", of(None))]).filter_map(table).collect()
    }
}

//! A card's files: its page, the Markdown twin, the two images and the JSON.

use std::cell::LazyCell;

use anyhow::Result;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::{commands, evidence::Evidence, group_name, reference::occupancy_table, words};
use crate::{
    catalog::{lookup::family_key, questions},
    model::{Card, Field, Figure, Specs},
    number::{percent, rounded},
    render::{
        Maker, Sink, Site, json,
        listing::Listed,
        markdown,
        plot::{Drawn, RooflinePlot, placeholder},
        tables::{CardTables, Citations, anchor, labelled_rows},
    },
    text::DASH,
};

/// So that a page does not grow with the catalog.
const MOST_SIBLINGS: usize = 12;
const PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.');

#[derive(Serialize)]
struct Headline {
    label: String,
    value: String,
    unit: String,
    detail: Option<String>,
    /// From the card's page.
    link: Option<String>,
}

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

fn headlines(card: &Card) -> Vec<Headline> {
    let per_device = |share: &dyn Fn(&Specs) -> Option<String>| {
        Some(format!("{} per {}", share(card.per_device.as_ref()?)?, card.words.get("device")))
    };
    let of_field = |label: &str, field: Field, detail: Option<String>| Headline {
        label: label.into(),
        value: card.figure(field).map_or(DASH.into(), Figure::display),
        unit: card.figure(field).map_or("", |_| field.spec().unit).into(),
        detail: per_device(&|specs| specs.figures.get(field).map(Figure::display)).or(detail),
        link: card.figure(field).map(|_| format!("#{}", anchor(field.id()))),
    };
    let peak = card.specs.default_peak();
    let is_also_bf16 = peak
        .zip(card.specs.peak("bf16_tensor"))
        .is_some_and(|(peak, other)| peak.kind.key == "fp16_tensor" && peak.tflops() == other.tflops());
    let type_name = if is_also_bf16 { "FP16/BF16" } else { peak.map_or("FP16", |peak| &peak.kind.type_name) };
    let engine = peak.map(|peak| if peak.kind.is_tensor { "tensor" } else { "vector" }.to_owned());
    let ridge = peak.and_then(|peak| card.specs.ridge(peak));
    let memory_type = if card.about.shares_cpu_memory {
        Some("shared with the CPU".into())
    } else {
        card.figure(Field::MemoryType).map(Figure::display)
    };
    let mut headlines = vec![
        of_field("Memory", Field::Capacity, memory_type),
        of_field(
            "Bandwidth",
            Field::Bandwidth,
            card.figure(Field::BusWidth).map(|bus| format!("{}-bit bus", bus.display())),
        ),
        Headline {
            label: format!("Dense {type_name}"),
            value: peak.map_or(DASH.into(), |peak| peak.dense.display()),
            unit: peak.map(|peak| peak.kind.unit.clone()).unwrap_or_default(),
            detail: per_device(&|specs| specs.default_peak().map(|peak| peak.dense.display())).or(engine),
            link: peak.map(|peak| format!("#{}", anchor(&peak.kind.figure_id()))),
        },
        Headline {
            label: "Ridge point".into(),
            value: ridge.map_or(DASH.into(), rounded),
            unit: String::new(),
            detail: ridge.map(|_| "operations per byte".into()),
            link: Some("#roofline".into()),
        },
        of_field("Power", Field::Tdp, card.figure(Field::Tdp).map(|_| "TDP".into())),
    ];
    headlines.extend(card.target.as_ref().map(|target| Headline {
        label: card.words.label("{target}"),
        value: target.short_name().into(),
        unit: String::new(),
        detail: target.version.as_ref().map(|_| target.id.clone()),
        link: Some(format!("../../targets/{}/index.html", target.id)),
    }));
    headlines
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

/// Markup that links the card, shows its badge and shows its roofline, from another document.
fn snippets(card: &Card, url: &str) -> Value {
    let name = card.full_name();
    let markdown = markdown::escaped(&name);
    let rst = name.replace('\\', "\\\\").replace('`', "\\`").replace('<', "\\<");
    let html = name.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;");
    let url = url.replace('(', "%28").replace(')', "%29");
    let images = ["badge", "roofline"];
    let in_markdown = images.map(|image| format!("[![{markdown} {image}]({url}{image}.svg)]({url})"));
    let in_rst = images.map(|image| format!(".. image:: {url}{image}.svg\n   :alt: {name} {image}\n   :target: {url}"));
    let in_html =
        images.map(|image| format!("<a href=\"{url}\"><img src=\"{url}{image}.svg\" alt=\"{html} {image}\"></a>"));
    json!([
        {"format": "Markdown", "link": format!("[{markdown}]({url})"), "badge": in_markdown[0], "roofline": in_markdown[1]},
        {"format": "reStructuredText", "link": format!("`{rst} <{url}>`__"), "badge": in_rst[0], "roofline": in_rst[1]},
        {"format": "HTML", "link": format!("<a href=\"{url}\">{html}</a>"), "badge": in_html[0], "roofline": in_html[1]},
    ])
}

fn badge(card: &Card) -> Value {
    const PADDING: usize = 7;
    let [name, status] = [card.about.name.as_str(), card.status().name()].map(|text| text.width() * 13 / 2);
    json!({
        "name": card.about.name,
        "status": card.status().name(),
        "name_box": {"width": name + 2 * PADDING, "text_x": PADDING, "text_width": name},
        "status_box": {"width": status + 2 * PADDING, "text_x": name + 3 * PADDING, "text_width": status},
        "width": name + status + 4 * PADDING,
    })
}

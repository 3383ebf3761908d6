//! A table of cards as CSV or as Markdown.

use anyhow::Result;

use super::markdown;
use crate::{
    json::paths::own_columns,
    model::{Card, Catalog, Field},
    view::{
        columns::{CardTable, Column, PeakPart, WhichPeak, cells_of},
        listing::{devices, with_remark},
        own_table,
        shown::{Shown, inert_in_spreadsheet},
        side_by_side::PER_WATT_PEAKS,
    },
};

const CSV_FIELDS: [Field; 16] = [
    Field::Units,
    Field::Fp32Cores,
    Field::TensorCores,
    Field::Devices,
    Field::BaseClock,
    Field::BoostClock,
    Field::Tdp,
    Field::Capacity,
    Field::ReportedMemory,
    Field::Bandwidth,
    Field::BusWidth,
    Field::L2,
    Field::WarpSize,
    Field::ThreadsPerUnit,
    Field::RegistersPerUnit,
    Field::SharedPerUnit,
];

const CSV_LINKS: [Field; 9] = [
    Field::Interconnect,
    Field::LinkCount,
    Field::PerDirection,
    Field::InterconnectSpeed,
    Field::PairSpeed,
    Field::Topology,
    Field::Domain,
    Field::HostLink,
    Field::HostSpeed,
];

/// `api/v1/gpus.csv`: a row per card, with the package's dense figures.
pub fn all_cards_csv(catalog: &Catalog) -> Result<String> {
    let named = |(name, column): (&str, Column)| (name.to_owned(), column);
    let identity = [
        ("id", Column::Id),
        ("name", Column::Name),
        ("vendor", Column::Vendor),
        ("architecture", Column::Architecture),
        ("target", Column::Target),
        ("segment", Column::Segment),
        ("status", Column::Status),
    ];
    let mut columns = Vec::from(identity.map(named));
    columns.extend(CSV_FIELDS.map(|field| named((field.key(), Column::figure(field)))));
    for kind in &catalog.reference.peak_kinds {
        for (suffix, part) in [("tflops", PeakPart::Dense), ("ridge", PeakPart::Ridge)] {
            let column = Column::peak(WhichPeak::Key(kind.key.clone()), part);
            columns.push((format!("{}_{suffix}", kind.explicit_key()), column));
        }
    }
    columns.extend([("status_covers", Column::StatusCovers), ("power_bin", Column::PowerBin)].map(named));
    // These are named by their paths, since a project's own column may well be called "domain" or "host".
    columns.extend(CSV_LINKS.map(|field| named((field.id(), Column::figure(field)))));
    for key in PER_WATT_PEAKS.iter().filter_map(|key| catalog.reference.peak_key(key)) {
        columns.push((
            format!("peaks.{key}.gflops_per_watt"),
            Column::peak(WhichPeak::Key(key.clone()), PeakPart::PerWatt),
        ));
    }
    columns.extend(own_columns(catalog));
    columns.push(named(("unconfirmed", Column::Unconfirmed)));
    // The cells take far more memory than their text, so they are made for one card at a time.
    let rows = catalog.cards.iter().map(|card| cells_of(&columns, card, Column::cell));
    csv(columns.iter().map(|(name, _)| name), rows)
}

/// `api/v1/rows.csv`: the project's own table, in which a card can have several rows.
pub fn own_rows_csv(catalog: &Catalog) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let labels = catalog.settings.columns.iter().map(|label| inert_in_spreadsheet(&label.value));
    let built_in = ["id", "name", "slice", "memory_gb", "bandwidth_gb_s"].map(String::from);
    writer.write_record(built_in.into_iter().chain(labels).chain(["unconfirmed".into()]))?;
    for card in &catalog.cards {
        for row in own_table::table_rows(card, &catalog.settings) {
            writer.write_record(
                [&card.id, &card.about.name].map(|text| inert_in_spreadsheet(text)).into_iter().chain(row.in_csv()),
            )?;
        }
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

pub fn csv<'a>(
    names: impl IntoIterator<Item = &'a String>,
    rows: impl IntoIterator<Item = Vec<Shown>>,
) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(names.into_iter().map(|name| inert_in_spreadsheet(name)))?;
    for cells in rows {
        writer.write_record(cells.iter().map(Shown::in_csv))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// The column `name` links to a card's `address`, where it has one, and says if the card is several devices.
pub fn markdown(table: &CardTable, headings: &[String], address: impl Fn(&Card) -> Option<String>) -> String {
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let is_numeric = |column: usize| table.rows.iter().any(|(_, cells)| cells[column].number().is_some());
    let rules = (0..table.names.len()).map(|column| if is_numeric(column) { "--:" } else { "---" }.to_owned());
    let mut lines =
        vec![line(headings.iter().map(|heading| markdown::escaped(heading)).collect()), line(rules.collect())];
    for (card, cells) in &table.rows {
        let text = |(name, cell): (&String, &Shown)| {
            let text = markdown::escaped(&on_one_line(cell));
            if !name.eq_ignore_ascii_case("name") {
                return text;
            }
            let link = address(card).map_or(text.clone(), |address| format!("[{text}]({address})"));
            with_remark(&link, devices(card).map(|devices| markdown::escaped(&devices)))
        };
        lines.push(line(table.names.iter().zip(cells).map(text).collect()));
    }
    lines.join("\n")
}

/// A card's notes can run over several lines, and a cell cannot.
pub fn on_one_line(cell: &Shown) -> String {
    cell.in_words().split_whitespace().collect::<Vec<_>>().join(" ")
}

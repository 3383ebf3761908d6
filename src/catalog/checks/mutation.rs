//! Spoils the stock profiles one figure at a time, and counts what the checks catch.
//!
//! `cargo test --lib mutation -- --nocapture` lists what gets through.

use rayon::prelude::*;

use crate::{
    catalog::{Catalog, Loaded, place::Place, resolve::resolve, verify},
    model::{Card, Field},
    project::{Origin, Project, ProjectFile},
};

/// Doubled, halved, and shifted by a digit either way.
const FACTORS: [f64; 4] = [2.0, 0.5, 10.0, 0.1];

struct Trial {
    description: String,
    is_caught: bool,
    is_caught_independently: bool,
}

#[test]
fn nearly_every_spoiled_figure_fails_the_build() {
    let catalog = Loaded::new(&Project::stock(), &[]).unwrap().checked().unwrap();
    let files = Project::stock().files("data").unwrap();
    let cards = catalog.cards.par_iter().filter(|card| ["nvidia", "amd"].contains(&card.group()));
    let trials: Vec<Trial> = cards
        .flat_map(|card| trials(&catalog, card, files.iter().find(|file| file.path == card.file).unwrap()))
        .collect();
    let percent = |is_counted: fn(&Trial) -> bool| {
        100.0 * trials.iter().filter(|trial| is_counted(trial)).count() as f64 / trials.len() as f64
    };
    let (caught, independently) = (percent(|trial| trial.is_caught), percent(|trial| trial.is_caught_independently));
    trials.iter().filter(|trial| !trial.is_caught).for_each(|trial| println!("missed: {}", trial.description));
    println!("{} mutations: {caught:.1}% caught, {independently:.1}% by independent checks", trials.len());
    assert!(trials.len() > 3000);
    assert!(caught >= 95.0);
}

fn trials(catalog: &Catalog, card: &Card, file: &ProjectFile) -> Vec<Trial> {
    let rated_clocks = card.specs.peaks.iter().filter_map(|peak| Some(peak.clock?.0));
    let fields = [Field::Units, Field::BusWidth, Field::Bandwidth].into_iter().chain(rated_clocks);
    let peaks = card.specs.peaks.iter().map(|peak| &peak.dense);
    let figures = fields.filter_map(|field| card.figure(field)).chain(peaks).filter(|figure| figure.is_stated());
    let by_line: std::collections::BTreeMap<u32, f64> = figures.map(|figure| (figure.line, figure.amount())).collect();
    let text = file.text().unwrap();
    let trial = |line: u32, value: f64| {
        let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
        let spoiled = &mut lines[line as usize - 1];
        let (start, end) = (spoiled.find('[').unwrap() + 1, spoiled.find(',').unwrap());
        // A fraction of an SM would be refused for its form, which is not what is measured here.
        let is_count = spoiled.contains("units:") || spoiled.contains("bus_bits:");
        spoiled.replace_range(start..end, &crate::number::plain(if is_count { value.round().max(1.0) } else { value }));
        let description = format!("{} {}", card.id, spoiled.trim());
        check(
            catalog,
            card,
            ProjectFile { path: file.path.clone(), origin: Origin::Draft(lines.join("\n")) },
            description,
        )
    };
    by_line.iter().flat_map(|(line, value)| FACTORS.map(|factor| trial(*line, value * factor))).collect()
}

fn check(catalog: &Catalog, original: &Card, file: ProjectFile, description: String) -> Trial {
    let Ok(Some(Place::Card(place))) = Place::of(&file) else { panic!("{} is no card", file.path) };
    let mut problems = Vec::new();
    let mut card = resolve(&place, &file, &catalog.reference, &mut problems);
    let by_readings: Vec<_> =
        original.readings.iter().flat_map(|read| verify::attach(&mut card, read.reading.clone())).collect();
    let by_checks = card.checks.iter().any(|check| check.is_independent && !check.holds && check.waiver.is_none());
    Trial {
        description,
        is_caught: !problems.is_empty() || !by_readings.is_empty(),
        is_caught_independently: by_checks || !by_readings.is_empty(),
    }
}

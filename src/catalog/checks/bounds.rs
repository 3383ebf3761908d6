//! Rules that keep one figure below another. They show a figure to be possible, not to be right.

use std::ops::RangeInclusive;

use super::Finding;
use crate::model::{Attained, Card, Field, Peak, Specs};

pub fn clock_order(card: &Card) -> Vec<Finding> {
    let pairs = [
        (Field::BaseClock, Field::BoostClock),
        (Field::BaseClock, Field::MaxClock),
        (Field::BaseClock, Field::TensorClock),
        (Field::BoostClock, Field::MaxClock),
        (Field::TensorClock, Field::BoostClock),
    ];
    let check = |(lower, higher): (Field, Field)| {
        Some(
            Finding::new("clock-order", lower.id(), card.figure(lower)?, card.number(higher)?, higher.id().into())
                .at_most(),
        )
    };
    pairs.into_iter().filter_map(check).collect()
}

/// The MiB that a driver can report for a marketed size. ECC and firmware take up to about a
/// tenth, and a CPU that shares the memory can take much more.
pub fn plausible_memory(card: &Card, capacity_gb: f64) -> RangeInclusive<f64> {
    let least_share = if card.about.shares_cpu_memory { 0.6 } else { 0.88 };
    least_share * capacity_gb * 1024.0..=1.01 * capacity_gb * 1024.0
}

pub fn reported_memory(card: &Card) -> Vec<Finding> {
    let check = |(prefix, specs): (&str, Option<&Specs>)| {
        let reported = specs?.figures.get(Field::ReportedMemory).filter(|figure| figure.is_stated())?;
        let capacity = specs?.figures.get(Field::Capacity)?;
        let (id, formula) =
            (format!("{prefix}{}", Field::ReportedMemory.id()), format!("{} GB × 1024", capacity.display()));
        let holds = plausible_memory(card, capacity.amount()).contains(&reported.amount());
        let finding = Finding::new("reported-memory", id, reported, capacity.amount() * 1024.0, formula);
        Some(finding.holding("a little under", holds).witnessed_by(&[reported, capacity]))
    };
    [("", Some(&card.specs)), ("per_device.", card.per_device.as_ref())].into_iter().filter_map(check).collect()
}

pub fn attained(card: &Card) -> Vec<Finding> {
    let check = |attained: &Attained| {
        let (id, peak) = (format!("attained.{}", attained.kind.key), card.specs.peak(&attained.kind.key));
        let formula =
            format!("the dense {} peak{}", attained.kind.label, if peak.is_some() { "" } else { ", which is missing" });
        Finding::new("attained-below-peak", id, &attained.tflops, peak.map_or(0.0, Peak::tflops), formula).at_most()
    };
    card.about.attained.iter().map(check).collect()
}

pub fn sparse(card: &Card) -> Vec<Finding> {
    let check = |peak: &Peak| {
        let sparse = peak.sparse.as_ref().filter(|sparse| sparse.is_stated())?;
        let id = format!("{}_sparse", peak.kind.figure_id());
        let finding = Finding::new("sparse-above-dense", id, sparse, peak.tflops(), "the dense peak".into());
        Some(finding.holding("above", sparse.amount() > peak.tflops()))
    };
    card.specs.peaks.iter().filter_map(check).collect()
}

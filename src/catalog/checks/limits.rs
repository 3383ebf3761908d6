//! The rule that a unit's limits agree with each other.

use super::Finding;
use crate::model::{Card, Field, Field::*, Figure};

const RULE: &str = "limits-agree";

/// A target's own limits are checked once, when it is read.
pub fn of_card(card: &Card) -> Vec<Finding> {
    let own =
        card.specs.figures.iter().find(|(field, figure)| figure.is_stated() && field.profile_path().0 == "limits");
    let Some((_, own)) = own else { return Vec::new() };
    let in_this_file = |mut finding: Finding| {
        let field = Field::with_id(&finding.check.figure);
        finding.line = field.and_then(|field| card.specs.figures.get(field)).unwrap_or(own).line;
        finding
    };
    between(|field| card.figure(field)).into_iter().map(in_this_file).collect()
}

pub fn between<'a>(limit: impl Fn(Field) -> Option<&'a Figure>) -> Vec<Finding> {
    let against = |field: Field, factors: &[Field]| {
        let product = factors.iter().map(|factor| limit(*factor)?.number()).product::<Option<f64>>()?;
        let formula = factors.iter().map(|factor| factor.id()).collect::<Vec<_>>().join(" × ");
        Some(Finding::new(RULE, field.id(), limit(field)?, product, formula))
    };
    let equal = [
        against(ThreadsPerUnit, &[WarpsPerUnit, WarpSize]),
        against(RegistersPerUnit, &[RegistersPerLane, WarpSize, Partitions]),
    ];
    let ordered = [
        (ThreadsPerBlock, ThreadsPerUnit),
        (BlocksPerUnit, WarpsPerUnit),
        (MultiwarpBlocksPerUnit, BlocksPerUnit),
        (RegistersPerBlock, RegistersPerUnit),
        (SharedPerBlock, SharedPerBlockOptIn),
        (SharedPerBlock, SharedPerUnit),
    ];
    let ordered = ordered.map(|(lower, higher)| against(lower, &[higher]).map(Finding::at_most));
    let opt_in = against(SharedPerBlockOptIn, &[SharedPerUnit]).map(|mut finding| {
        finding.check.expected -= limit(SharedReserved).map_or(0.0, Figure::amount);
        finding.check.formula += ", less what a block reserves";
        finding.at_most()
    });
    equal.into_iter().chain(ordered).chain([opt_in]).flatten().collect()
}

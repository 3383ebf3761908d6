//! Cross-checks: each figure held against what the card's other figures imply.

mod bounds;
mod derivations;
pub mod limits;
#[cfg(test)]
mod mutation;
pub mod names;

use crate::{
    model::{Card, Check, Figure},
    number::{Written, plain},
    problem::Problem,
    profile::Waiver,
};

pub const IDLE_WAIVER: &str = "waiver-needed";
/// Beyond this share, and half of its last digit, a figure disagrees with its derivation.
const TOLERANCE: f64 = 0.02;

const RULES: [fn(&Card) -> Vec<Finding>; 9] = [
    derivations::peaks,
    derivations::bandwidth,
    derivations::cores,
    derivations::devices,
    limits::of_card,
    bounds::clock_order,
    bounds::reported_memory,
    bounds::attained,
    bounds::sparse,
];

pub use bounds::plausible_memory;

pub struct Finding {
    pub check: Check,
    pub line: u32,
    /// How the figure should stand to the expected value: "about", "at most".
    relation: &'static str,
    likely_cause: Option<&'static str>,
}

/// Runs every rule, applies the waivers, and leaves the results on the card.
pub fn run(card: &mut Card, waivers: &[Waiver]) -> Vec<Problem> {
    let mut findings: Vec<Finding> = RULES.iter().flat_map(|rule| rule(card)).collect();
    let mut problems = Vec::new();
    for waiver in waivers {
        let is_waived = |finding: &&mut Finding| {
            let check = &finding.check;
            !check.holds
                && check.waiver.is_none()
                && check.rule == waiver.rule
                && check.figure == waiver.figure
                && rounds_to(check.stated, waiver.stated)
                && rounds_to(check.expected, waiver.expected)
        };
        match findings.iter_mut().find(is_waived) {
            Some(finding) => finding.check.waiver = Some(waiver.reason.clone()),
            None => {
                let message = format!(
                    "`{}` does not fail `{}` with these two values; remove the waiver, or bring it up to date",
                    waiver.figure, waiver.rule
                );
                problems.push(Problem::new(&card.file, waiver.line, IDLE_WAIVER, message));
            }
        }
    }
    let failures = findings.iter().filter(|finding| !finding.check.holds && finding.check.waiver.is_none());
    problems
        .extend(failures.map(|finding| Problem::new(&card.file, finding.line, finding.check.rule, finding.message())));
    card.checks = findings.into_iter().map(|finding| finding.check).collect();
    card.checks.shrink_to_fit();
    problems
}

impl Finding {
    fn new(rule: &'static str, id: impl Into<String>, figure: &Figure, expected: f64, formula: String) -> Self {
        let stated = figure.amount();
        let check = Check {
            rule,
            figure: id.into(),
            stated,
            expected,
            formula,
            holds: stated == expected,
            is_independent: false,
            waiver: None,
        };
        Self { check, line: figure.line, relation: "exactly", likely_cause: None }
    }

    fn holding(mut self, relation: &'static str, holds: bool) -> Self {
        (self.relation, self.check.holds) = (relation, holds);
        self
    }

    fn within_tolerance(self, figure: &Figure) -> Self {
        let allowed = TOLERANCE * self.check.stated + figure.last_digit / 2.0;
        let holds = (self.check.stated - self.check.expected).abs() <= allowed;
        self.holding("about", holds)
    }

    fn at_most(self) -> Self {
        let holds = self.check.stated <= self.check.expected;
        self.holding("at most", holds)
    }

    /// Counts the check as evidence, if a source gave every one of its figures.
    fn witnessed_by(mut self, figures: &[&Figure]) -> Self {
        self.check.is_independent = figures.iter().all(|figure| figure.is_sourced());
        self
    }

    fn with_causes(mut self, if_twice: &'static str, if_half: &'static str) -> Self {
        let is_near = |factor: f64| (self.check.stated / self.check.expected / factor - 1.0).abs() < 0.06;
        self.likely_cause =
            [(2.0, if_twice), (0.5, if_half)].into_iter().find_map(|(factor, cause)| is_near(factor).then_some(cause));
        self
    }

    pub fn message(&self) -> String {
        let Check { figure, stated, expected, formula, .. } = &self.check;
        let expected = plain((expected * 1000.0).round() / 1000.0);
        let fix = self.likely_cause.unwrap_or("correct one of them, or waive a real exception");
        format!("`{figure}` is {}, but should be {} {expected} ({formula}); {fix}", plain(*stated), self.relation)
    }
}

fn rounds_to(value: f64, written: Written) -> bool {
    (value - written.value).abs() <= written.last_digit * 0.501
}

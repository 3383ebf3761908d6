//! A value together with the reason to believe it.

use std::sync::Arc;

use super::Field;
use crate::number;

#[derive(Clone, Debug)]
pub struct Figure {
    pub value: Value,
    pub basis: Basis,
    pub sources: Vec<Arc<Source>>,
    /// Present when the value was computed from other figures.
    pub formula: Option<String>,
    /// The worth of the last written digit, which widens a check's tolerance.
    pub last_digit: f64,
    /// Zero for a figure that no file states.
    pub line: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    Text(String),
    Flag(bool),
    List(Vec<String>),
}

/// Strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    Measured,
    Published,
    Reported,
    Derived,
    Unconfirmed,
}

#[derive(Debug)]
pub struct Source {
    pub key: String,
    pub title: String,
    pub url: String,
    pub kind: SourceKind,
    /// What a second-hand source quotes.
    pub via: Option<String>,
    pub credit: Option<String>,
    /// It computes its peaks and bandwidths from the very figures that we would check them with.
    pub calculates: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SourceKind {
    DeviceReport,
    Vendor,
    ThirdParty,
    Unconfirmed,
}

/// The figures of one card, die or target.
#[derive(Clone, Debug, Default)]
pub struct Figures(Vec<(Field, Figure)>);

impl Figure {
    /// A computed figure, which is no better than an unconfirmed input.
    pub fn derived(value: f64, formula: String, inputs: &[&Figure]) -> Self {
        let doubtful = inputs.iter().any(|input| input.basis == Basis::Unconfirmed);
        Self {
            value: Value::Number(value),
            basis: if doubtful { Basis::Unconfirmed } else { Basis::Derived },
            sources: Vec::new(),
            formula: Some(formula),
            last_digit: 0.0,
            line: 0,
        }
    }

    pub fn number(&self) -> Option<f64> {
        match self.value {
            Value::Number(number) => Some(number),
            _ => None,
        }
    }

    /// The number of a figure that is one by its kind, such as a peak or a clock.
    pub fn amount(&self) -> f64 {
        self.number().unwrap_or(f64::NAN)
    }

    pub fn is_stated(&self) -> bool {
        self.line > 0
    }

    /// Whether a source gave the figure, so that it can bear witness to another.
    pub fn is_sourced(&self) -> bool {
        self.basis <= Basis::Reported
    }

    pub fn display(&self) -> String {
        match &self.value {
            Value::Number(value) if self.is_stated() => number::exact(*value),
            Value::Number(value) => number::whole_or_rounded(*value),
            Value::Text(text) => text.clone(),
            Value::Flag(flag) => if *flag { "yes" } else { "no" }.into(),
            Value::List(items) => items.join(", "),
        }
    }
}

impl Basis {
    pub const ALL: [Self; 5] = [Self::Measured, Self::Published, Self::Reported, Self::Derived, Self::Unconfirmed];

    pub fn name(self) -> &'static str {
        ["measured", "published", "reported", "derived", "unconfirmed"][self as usize]
    }
}

impl SourceKind {
    pub const NAMES: [(&str, Self); 4] = [
        ("device-report", Self::DeviceReport),
        ("vendor", Self::Vendor),
        ("third-party", Self::ThirdParty),
        ("unconfirmed", Self::Unconfirmed),
    ];

    /// A device cannot read off its own peak or marketed size, so there its report is hearsay.
    pub fn basis(self, measurable: bool) -> Basis {
        match self {
            Self::DeviceReport if measurable => Basis::Measured,
            Self::Vendor => Basis::Published,
            Self::DeviceReport | Self::ThirdParty => Basis::Reported,
            Self::Unconfirmed => Basis::Unconfirmed,
        }
    }
}

impl Figures {
    pub fn get(&self, field: Field) -> Option<&Figure> {
        self.0.iter().find_map(|(held, figure)| (*held == field).then_some(figure))
    }

    pub fn get_mut(&mut self, field: Field) -> Option<&mut Figure> {
        self.0.iter_mut().find_map(|(held, figure)| (*held == field).then_some(figure))
    }

    pub fn number(&self, field: Field) -> Option<f64> {
        self.get(field)?.number()
    }

    /// Adds a figure unless the field has one, so that what is stated wins over what is derived.
    pub fn fill(&mut self, field: Field, figure: Option<Figure>) {
        if let (None, Some(figure)) = (self.get(field), figure) {
            self.0.push((field, figure));
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Field, &Figure)> {
        self.0.iter().map(|(field, figure)| (*field, figure))
    }

    pub fn shrink_to_fit(&mut self) {
        self.0.shrink_to_fit();
    }
}

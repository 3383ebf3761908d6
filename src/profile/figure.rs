//! Reads a figure: `132`, or `[132, source, …]`.

use std::sync::Arc;

use super::{
    reader::{Reader, Table, items},
    yaml::{Content, Node},
};
use crate::{
    model::{Basis, Field, Figure, Figures, Kind, Labelled, Source, Sources, Value},
    number::{self, DecimalMark, Written},
    text::quoted,
};

/// What a figure is, for reading it and for saying what is wrong with it.
#[derive(Clone, Copy)]
pub struct Shape<'a> {
    pub name: &'a str,
    pub kind: Kind,
    pub unit: &'a str,
    pub is_measurable: bool,
}

/// The sources that a file can cite: its own, then the catalog's.
#[derive(Clone, Copy)]
pub struct Citable<'a>(pub &'a [&'a Sources]);

impl<'a> Shape<'a> {
    pub fn new(name: &'a str, kind: Kind, unit: &'a str) -> Self {
        Self { name, kind, unit, is_measurable: false }
    }

    pub fn of(field: Field) -> Self {
        let shape = Self::new(field.profile_path().1, field.spec().kind, field.spec().unit);
        Self { is_measurable: field.is_measurable(), ..shape }
    }
}

impl Reader<'_> {
    pub fn figure(&mut self, node: &Node, shape: Shape, citable: Citable) -> Option<Figure> {
        let (value_node, citations) = match &node.content {
            Content::List(list) if shape.kind == Kind::PciIds && list.iter().all(is_pci_id) => (node, &[][..]),
            Content::List(list) => list.split_first().unwrap_or((node, &[])),
            _ => (node, &[][..]),
        };
        let (mut sources, mut formula) = (Vec::new(), None);
        for citation in citations {
            match &citation.content {
                Content::Text(text) if text.starts_with('=') => {
                    formula = self.text(citation).map(|text| text[1..].trim().to_owned());
                }
                Content::Text(text) if text.eq_ignore_ascii_case("unconfirmed") => {}
                _ => sources.extend(self.source(citation, citable)),
            }
        }
        let best = sources.iter().map(|source| source.kind.basis(shape.is_measurable)).min();
        let basis = if formula.is_some() { Basis::Derived } else { best.unwrap_or(Basis::Unconfirmed) };
        let (value, last_digit) = match shape.kind {
            Kind::Text => (Value::Text(self.text(value_node)?), 0.0),
            Kind::Flag => (Value::Flag(self.flag(value_node)?), 0.0),
            Kind::PciIds => {
                (Value::List(items(Some(value_node)).iter().filter_map(|id| self.pci_id(id)).collect()), 0.0)
            }
            _ => self.number(value_node, shape).map(|number| (Value::Number(number.value), number.last_digit))?,
        };
        Some(Figure { value, basis, sources, formula, last_digit, line: node.line })
    }

    pub fn source(&mut self, node: &Node, citable: Citable) -> Option<Arc<Source>> {
        let find = |key: &str| citable.0.iter().find_map(|sources| sources.get(key)).cloned();
        self.named(node, "source", find, citable.0.iter().flat_map(|sources| sources.keys()))
    }

    /// A number, which may be quoted and may repeat the field's own unit.
    pub fn number(&mut self, node: &Node, shape: Shape) -> Option<Written> {
        let text = self.prose(node)?;
        let (digits, unit) = number::split_unit(text);
        let is_own_unit = unit.is_empty()
            || (unit.eq_ignore_ascii_case(shape.unit) && (unit == shape.unit || !unit.starts_with("Gb")));
        // A count has no decimals, so its comma can only group thousands.
        let mark = if matches!(shape.kind, Kind::Count(..)) { DecimalMark::Point } else { DecimalMark::Typed };
        let result = if is_own_unit {
            number::parse(digits, mark).and_then(|number| {
                let advice = if number.value <= 0.0 { "; leave out a figure that is unknown" } else { "" };
                within_bounds(number.value, shape.kind, shape.unit).map(|()| number).map_err(|message| message + advice)
            })
        } else if shape.unit.is_empty() {
            Err(format!("{} is not a number", quoted(text)))
        } else {
            Err(format!("{} is not a number of {}", quoted(text), shape.unit))
        };
        self.accept(node, result.map_err(|message| format!("`{}`: {message}", shape.name)))
    }

    pub fn pci_id(&mut self, node: &Node) -> Option<String> {
        let text = self.text(node)?.to_lowercase();
        let id = is_pci_id(node).then(|| format!("0x{}", text.trim_start_matches("0x")));
        self.accept(
            node,
            id.ok_or_else(|| format!("{} is not a PCI device id; expected one like 0x2330", quoted(&text))),
        )
    }

    /// Adds the figures that `table`, one section of a file, states.
    pub fn section(&mut self, table: &Table, section: &str, citable: Citable, figures: &mut Figures) {
        for field in Field::written_in(section) {
            let node = table.get(field.profile_path().1);
            figures.fill(field, node.and_then(|node| self.figure(node, Shape::of(field), citable)));
        }
    }

    pub fn labelled(&mut self, table: &Table, key: &str, citable: Citable) -> Labelled {
        let entries = table.get(key).map(|node| self.entries(node)).unwrap_or_default();
        let read = |(label, node): (&str, &Node)| {
            let mut figure = self.figure(node, Shape::new(label, Kind::Text, ""), citable)?;
            if let Value::Text(text) = &figure.value {
                figure.value = text.parse().map(Value::Flag).unwrap_or(figure.value.clone());
            }
            Some((crate::text::printable(label), figure))
        };
        entries.into_iter().filter_map(read).collect()
    }
}

pub fn keys_of(section: &str, others: &[&'static str]) -> Vec<&'static str> {
    Field::written_in(section).map(|field| field.profile_path().1).chain(others.iter().copied()).collect()
}

pub fn within_bounds(value: f64, kind: Kind, unit: &str) -> Result<(), String> {
    let (least, most, expected) = match kind {
        Kind::Count(least, most) => (least.into(), most.into(), "a whole number"),
        Kind::Amount(least, most) => (least, most, "a number"),
        _ => return Ok(()),
    };
    if (least..=most).contains(&value) && (matches!(kind, Kind::Amount(..)) || value.fract() == 0.0) {
        return Ok(());
    }
    let shown = |value: f64| {
        if value == 0.0 || (1e-6..1e10).contains(&value.abs()) { number::exact(value) } else { format!("{value:e}") }
    };
    let range = format!("{} to {} {unit}", shown(least), shown(most));
    Err(format!("{} is out of range; expected {expected} from {}", shown(value), range.trim_end()))
}

fn is_pci_id(node: &Node) -> bool {
    let Content::Text(text) = &node.content else { return false };
    let digits = text.trim().trim_start_matches("0x").trim_start_matches("0X");
    digits.len() == 4 && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
}

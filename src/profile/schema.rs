//! The JSON Schema that editors check a profile against.

use serde_json::{Map, Value, json};

use super::{
    card::{FIGURE_SECTIONS, compute_keys},
    reference::SOURCE_KEYS,
};
use crate::model::{Field, Kind, PEAK_KIND, Reference, SEGMENTS, SourceKind, Words};

pub fn profile_schema(reference: &Reference) -> Value {
    let text = |description: &str| json!({"type": ["string", "number"], "description": description});
    let names = |description: &str| json!({"type": ["array", "string"], "items": {"type": ["string", "number"]}, "description": description});
    let records = |keys: &[&str], required: &[&str]| {
        let properties: Map<_, _> = keys.iter().map(|key| ((*key).to_owned(), json!({}))).collect();
        json!({"type": "array", "items": {"type": "object", "properties": properties, "required": required, "additionalProperties": false}})
    };
    let waiver_keys = ["rule", "figure", "stated", "expected", "reason"];
    let mut schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A gpuspec card profile",
        "type": "object",
        "required": ["name"],
        "additionalProperties": false,
        "definitions": {"peak": figure(PEAK_KIND, "A peak in TFLOPS or TOPS: dense, unless the key says sparse")},
        "properties": {
            "name": text("The name on the page, without the vendor"),
            "vendor": text("The maker of a custom card"),
            "architecture": text("Needed only by a custom card that has no target"),
            "family": text("The name that sibling variants share"),
            "aliases": names("Other names, each of which must name this card alone"),
            "driver_names": names("The name as the driver prints it"),
            "generic_driver_names": names("A driver name that other products report too"),
            "formerly": names("Earlier ids, whose addresses keep working"),
            "segment": {"enum": SEGMENTS},
            "target": {"type": ["string", "number"], "examples": reference.targets.keys().collect::<Vec<_>>()},
            "rate_class": text("One of the architecture's rate classes"),
            "preliminary": {"type": "boolean"},
            "measured_by": text("A source that read the card's limits off real hardware"),
            "compute": compute(reference),
            "extra": {"type": "object", "description": "Figures under labels of your own"},
            "per_device": {"type": "object", "description": "One device's figures, where a program sees several"},
            "attained": records(&["peak", "tflops", "shape", "setup"], &["peak", "tflops"]),
            "other_figures": records(&["figure", "value", "reason"], &["figure", "value", "reason"]),
            "waivers": records(&waiver_keys, &waiver_keys),
            "tools": {"type": "object", "description": "The names that outside tools know the card by"},
            "sources": {"type": "object", "additionalProperties": source()},
            "notes": text("Markdown"),
        },
    });
    let properties = &mut schema["properties"];
    for (key, field) in fields("") {
        properties[key] = field;
    }
    for section in FIGURE_SECTIONS {
        properties[section] = closed(fields(section));
    }
    let memory = &mut properties["memory"]["properties"];
    memory["bandwidth_tb_s"] = figure(Kind::Amount(0.005, 500.0), "Bandwidth, in TB/s");
    memory["shared_with_cpu"] = json!({"type": "boolean"});
    schema
}

fn source() -> Value {
    let mut source = closed(SOURCE_KEYS.map(|key| (key.to_owned(), json!({"type": "string"}))).into_iter().collect());
    source["properties"]["kind"] = json!({"enum": SourceKind::NAMES.map(|(name, _)| name)});
    source["properties"]["calculates"] = json!({"type": "boolean"});
    source["required"] = json!(["title", "url", "kind"]);
    source
}

fn compute(reference: &Reference) -> Value {
    let keys = compute_keys(reference).into_iter();
    let mut section = closed(keys.map(|key| (key, json!({"$ref": "#/definitions/peak"}))).collect());
    section["properties"]["sparsity"] = figure(Kind::Count(2, 16), "What sparsity multiplies the tensor peaks by");
    section
}

fn fields(section: &str) -> Map<String, Value> {
    let entry = |field: Field| {
        let spec = field.spec();
        let unit = if spec.unit.is_empty() { String::new() } else { format!(", in {}", spec.unit) };
        (field.profile_path().1.to_owned(), figure(spec.kind, &(Words::default().label(spec.label) + &unit)))
    };
    Field::written_in(section).map(entry).collect()
}

fn closed(properties: Map<String, Value>) -> Value {
    json!({"type": "object", "additionalProperties": false, "properties": properties})
}

/// A value alone, or at the head of a list of source keys.
fn figure(kind: Kind, description: &str) -> Value {
    let value = match kind {
        Kind::Count(least, most) => {
            json!({"type": ["integer", "string"], "minimum": least, "maximum": most, "pattern": "^[0-9]"})
        }
        Kind::Amount(least, most) => {
            json!({"type": ["number", "string"], "minimum": least, "maximum": most, "pattern": "^[0-9.]"})
        }
        Kind::Flag => json!({"type": "boolean"}),
        Kind::PciIds => json!({"type": ["array", "string", "integer"]}),
        Kind::Text | Kind::Computed => json!({"type": ["string", "number"]}),
    };
    let cited = json!({"type": "array", "minItems": 1, "items": [value], "additionalItems": {"type": "string"}});
    json!({"description": description, "anyOf": [value, cited]})
}

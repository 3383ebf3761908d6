//! The published JSON. Its keys are a promise: see docs/stability.md before renaming one.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};

use crate::{
    analysis::roofline::giga_ops_per_watt,
    catalog::Catalog,
    model::{self, Agreement, Basis, Card, Compared, Field, Figure, Labelled, Peak, Specs, Target},
    number::exact,
};

pub fn card(card: &Card) -> Value {
    let about = &card.about;
    let mut object = json!({
        "id": card.id,
        "name": about.name,
        "vendor": card.vendor.as_ref().map(|vendor| &vendor.id),
        "architecture": card.architecture.as_ref().map(|architecture| &architecture.id),
        "target": card.target.as_ref().map(|target| &target.id),
        "compute_capability": card.target.as_ref().and_then(|target| target.version.as_ref()),
        "status": card.status().name(),
        "segment": about.segment,
        "family": about.family,
        "rate_class": card.rate_class,
        "aliases": about.aliases.names,
        "driver_names": card.all_driver_names().collect::<Vec<_>>(),
        "unit_name": card.words.get("unit"),
    });
    let mut provenance = Map::new();
    add_figures(&mut object, Field::ALL.iter().map(|field| (*field, card.figure(*field))), "", &mut provenance);
    object["memory"]["shared_with_cpu"] = about.shares_cpu_memory.into();
    object["limits"]["allocation"] = card.target.as_ref().and_then(|target| Some(target.allocation?.name())).into();
    object["peaks"] = peaks(card, &card.specs, "", &mut provenance);
    object["default_peak"] = card.specs.default_peak().map(|peak| peak.kind.key.as_str()).into();
    object["per_device"] = card.per_device.as_ref().map(|specs| one_device(card, specs, &mut provenance)).into();
    object["extra"] = labelled(&about.extra);
    object["attained"] = (about.attained.iter())
        .map(|attained| json!({"peak": attained.kind.key, "tflops": value(&attained.tflops.value), "shape": attained.shape, "setup": attained.setup, "sources": urls(&attained.tflops)}))
        .collect();
    object["other_figures"] = (about.other_figures.iter())
        .map(|other| json!({"figure": other.figure, "value": value(&other.value.value), "reason": other.reason, "sources": urls(&other.value)}))
        .collect();
    object["checks"] = (card.checks.iter())
        .filter(|check| check.is_independent || check.waiver.is_some())
        .map(|check| json!({"rule": check.rule, "figure": check.figure, "stated": number(Some(check.stated)), "expected": number(Some(check.expected)), "formula": check.formula, "waiver": check.waiver}))
        .collect();
    object["readings"] = (card.readings.iter())
        .map(|read| json!({"source": read.reading.url, "tool": read.reading.device.tool, "verifies": read.comparison.verifies(), "compared": read.comparison.rows.iter().map(compared).collect::<Value>()}))
        .collect();
    object["notes"] = Some(about.notes.as_str()).filter(|notes| !notes.is_empty()).into();
    object["provenance"] = provenance.into();
    object
}

pub fn target(target: &Target) -> Value {
    let mut object =
        json!({"id": target.id, "compute_capability": target.version, "architecture": target.architecture.id});
    let mut provenance = Map::new();
    add_figures(
        &mut object,
        Field::written_in("limits").map(|field| (field, target.limits.get(field))),
        "",
        &mut provenance,
    );
    object["limits"]["allocation"] = target.allocation.map(model::Allocation::name).into();
    object["features"] = labelled(&target.features);
    object["toolchain"] = labelled(&target.toolchain);
    object["provenance"] = provenance.into();
    object
}

pub fn names(catalog: &Catalog) -> Value {
    let mut names: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for card in &catalog.cards {
        for name in card.all_driver_names().chain(&card.about.aliases.names) {
            names.entry(name).or_default().insert(&card.id);
        }
    }
    json!(names)
}

pub fn compared(row: &Compared) -> Value {
    let result = match row.agreement {
        Agreement::Same => "same",
        Agreement::Varies => "varies",
        Agreement::Mismatch => "mismatch",
    };
    json!({"field": row.id(), "profile": value(&row.profile), "device": value(&row.device), "result": result})
}

/// A whole number is written without a decimal point.
pub fn number(number: Option<f64>) -> Value {
    match number {
        Some(number) if number.fract() == 0.0 && number.abs() < 1e15 => (number as i64).into(),
        other => other.into(),
    }
}

fn one_device(card: &Card, specs: &Specs, provenance: &mut Map<String, Value>) -> Value {
    let mut object = json!({"name": card.words.get("device")});
    let shares = Field::ALL.iter().filter(|field| field.is_additive()).map(|field| (*field, specs.figures.get(*field)));
    add_figures(&mut object, shares, "per_device.", provenance);
    object["peaks"] = peaks(card, specs, "per_device.", provenance);
    object
}

fn add_figures<'a>(
    object: &mut Value,
    figures: impl Iterator<Item = (Field, Option<&'a Figure>)>,
    prefix: &str,
    provenance: &mut Map<String, Value>,
) {
    for (field, figure) in figures {
        let (section, key) = field.json_path();
        let parent = if section.is_empty() { &mut *object } else { &mut object[section] };
        parent[key] = figure.map_or(Value::Null, |figure| value(&figure.value));
        provenance.extend(figure.map(|figure| ([prefix, field.id()].concat(), origin(figure))));
    }
}

fn peaks(card: &Card, specs: &Specs, prefix: &str, provenance: &mut Map<String, Value>) -> Value {
    let entry = |peak: &Peak| {
        let id = format!("{prefix}{}", peak.kind.figure_id());
        let mut object = json!({
            "tflops": number(Some(peak.tflops())),
            "sparse_tflops": number(peak.sparse.as_ref().map(Figure::amount)),
            "clock_mhz": number(peak.clock_mhz()),
            "ops_per_clock": number(peak.rate.as_deref().map(Figure::amount)),
            "label": peak.kind.label,
            "accumulator": peak.kind.accumulator,
            "bits": number(peak.kind.bits),
        });
        provenance.insert(id.clone(), origin(&peak.dense));
        provenance.extend(peak.sparse.as_ref().map(|sparse| (format!("{id}.sparse_tflops"), origin(sparse))));
        for (key, consequence) in consequences(card, specs, peak) {
            object[key] = number(consequence.as_ref().map(Figure::amount));
            provenance.extend(consequence.map(|figure| (format!("{id}.{key}"), origin(&figure))));
        }
        (peak.kind.key.clone(), object)
    };
    specs.peaks.iter().map(entry).collect::<Map<_, _>>().into()
}

/// The ridge, the peak at the base clock, and the operations per watt.
pub fn consequences(card: &Card, specs: &Specs, peak: &Peak) -> [(&'static str, Option<Figure>); 3] {
    let dense = format!("{} {}", peak.dense.display(), peak.kind.unit);
    let with = |input: Option<&Figure>, derive: &dyn Fn(&Figure) -> Option<(f64, String)>| {
        let (value, formula) = derive(input?)?;
        Some(Figure::derived(value, formula, &[&peak.dense, input?]))
    };
    let ridge = |bandwidth: &Figure| Some((specs.ridge(peak)?, format!("{dense} ÷ {} GB/s", bandwidth.display())));
    let at_base = |base: &Figure| {
        Some((
            peak.tflops_at(base.amount())?,
            format!("{dense} × {} ÷ {} MHz", base.display(), exact(peak.clock_mhz()?)),
        ))
    };
    let per_watt = |power: &Figure| {
        Some((giga_ops_per_watt(peak.tflops(), power.amount()), format!("{dense} ÷ {} W", power.display())))
    };
    [
        ("ridge", with(specs.figures.get(Field::Bandwidth), &ridge)),
        ("base_clock_tflops", with(card.figure(Field::BaseClock), &at_base)),
        ("gflops_per_watt", with(specs.figures.get(Field::Tdp), &per_watt)),
    ]
}

fn labelled(figures: &Labelled) -> Value {
    let entry = |(label, figure): &(String, Figure)| {
        let mut object = origin(figure);
        object["value"] = value(&figure.value);
        (label.clone(), object)
    };
    figures.iter().map(entry).collect::<Map<_, _>>().into()
}

fn origin(figure: &Figure) -> Value {
    let mut origin = Map::with_capacity(3);
    origin.insert("basis".into(), Basis::name(figure.basis).into());
    origin.insert("sources".into(), urls(figure));
    origin.extend(figure.formula.as_deref().map(|formula| ("formula".into(), formula.into())));
    origin.into()
}

fn urls(figure: &Figure) -> Value {
    figure.sources.iter().map(|source| source.url.as_str()).collect()
}

fn value(value: &model::Value) -> Value {
    match value {
        model::Value::Number(value) => number(Some(*value)),
        model::Value::Text(text) => text.as_str().into(),
        model::Value::Flag(flag) => (*flag).into(),
        model::Value::List(items) => items.clone().into(),
    }
}

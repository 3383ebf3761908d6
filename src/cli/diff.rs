use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};

use super::output::{self, or_dash};
use crate::{
    number,
    project::input,
    render::markdown::escaped,
    text::{count, printable, truncated},
};

/// Room for a catalog of some 40,000 cards.
const SIZE_LIMIT: u64 = 1024 * input::MIB;
/// These only repeat, with their workings, what the figures themselves show.
const PASSED_OVER: [&str; 3] = ["checks", "formula", "compared"];

/// List what changed between two builds
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gpuspec diff old-site site --format markdown")]
pub struct Diff {
    /// A site's folder, or its gpus.json
    old: PathBuf,
    /// A site's folder, or its gpus.json
    new: PathBuf,
    /// `markdown` suits a pull request
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    #[value(alias = "md")]
    Markdown,
}

#[derive(Serialize)]
struct Change {
    gpu: String,
    field: String,
    old: Value,
    new: Value,
}

impl Diff {
    pub fn run(self) -> Result<()> {
        let (old, new) = (cards(&self.old)?, cards(&self.new)?);
        let mut changes = Vec::new();
        for id in new.keys().chain(old.keys().filter(|id| !new.contains_key(*id))) {
            let [old, new] = [&old, &new].map(|cards| cards.get(id).map(|card| card.get()));
            if old != new {
                let [old, new] = [old, new].map(|card| serde_json::from_str::<Value>(card.unwrap_or("null")));
                match (old?, new?) {
                    (old, new) if old.is_null() || new.is_null() => {
                        changes.push(Change {
                            gpu: id.clone(),
                            field: "card".into(),
                            old: old["name"].clone(),
                            new: new["name"].clone(),
                        });
                    }
                    (old, new) => compare(id, "", &old, &new, &mut changes),
                }
            }
        }
        let cells = |change: &Change| {
            [printable(&change.gpu), printable(&change.field), shown(&change.old), shown(&change.new)]
        };
        match if self.json { Format::Json } else { self.format } {
            Format::Json => output::json(&changes),
            _ if changes.is_empty() => output::print("No figure changed."),
            Format::Text => output::print(output::table(
                "l",
                &["GPU", "Field", "Old", "New"],
                changes.iter().map(|change| cells(change).to_vec()),
            )),
            Format::Markdown => {
                let rows: String = changes
                    .iter()
                    .map(|change| format!("| {} |\n", cells(change).map(|cell| escaped(&cell)).join(" | ")))
                    .collect();
                output::print(format!(
                    "{} in the catalog:\n\n| GPU | Field | Old | New |\n|---|---|---|---|\n{rows}",
                    count(changes.len(), "change")
                ))
            }
        }
    }
}

/// Each card stays text until it is known to differ, which keeps a large catalog small in memory.
fn cards(path: &Path) -> Result<IndexMap<String, Box<RawValue>>> {
    #[derive(Deserialize)]
    struct Listing {
        gpus: Vec<Box<RawValue>>,
    }
    #[derive(Deserialize)]
    struct Identified {
        id: String,
    }
    let file = if path.is_dir() { path.join("api/v1/gpus.json") } else { path.to_owned() };
    let read = || -> Result<_> {
        let listing: Listing = serde_json::from_str(&input::decode(&input::read_bytes(&file, SIZE_LIMIT)?))?;
        listing.gpus.into_iter().map(|card| Ok((serde_json::from_str::<Identified>(card.get())?.id, card))).collect()
    };
    read().with_context(|| format!("{} is not the gpus.json of a build", file.display()))
}

fn compare(gpu: &str, field: &str, old: &Value, new: &Value, changes: &mut Vec<Change>) {
    if (old.is_object() || new.is_object()) && [old, new].iter().all(|value| value.is_object() || value.is_null()) {
        let keys: indexmap::IndexSet<&String> =
            [new, old].into_iter().filter_map(Value::as_object).flat_map(|object| object.keys()).collect();
        for key in keys.into_iter().filter(|key| !PASSED_OVER.contains(&key.as_str())) {
            compare(gpu, format!("{field}.{key}").trim_start_matches('.'), &old[key], &new[key], changes);
        }
    } else if old != new && old.as_f64().is_none_or(|old| Some(old) != new.as_f64()) {
        changes.push(Change { gpu: gpu.into(), field: field.into(), old: old.clone(), new: new.clone() });
    }
}

fn shown(value: &Value) -> String {
    const WIDEST: usize = 72;
    let text = match value {
        Value::Null => None,
        Value::Number(value) => value.as_f64().map(|value| number::exact((value * 1e4).round() / 1e4)),
        Value::String(text) => Some(text.clone()),
        Value::Array(items) if items.iter().any(Value::is_object) => Some(count(items.len(), "item")),
        Value::Array(items) => {
            Some(items.iter().map(shown).collect::<Vec<_>>().join(", ")).filter(|text| !text.is_empty())
        }
        other => Some(other.to_string()),
    };
    truncated(&printable(&or_dash(text)), WIDEST)
}

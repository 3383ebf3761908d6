//! What a file under `data/` is, going by its path.

use crate::{
    model::CUSTOM,
    problem::Problem,
    project::ProjectFile,
    text::{quoted, slug},
};

/// The site's own top-level folders, which no vendor can have as its id.
const RESERVED_FOLDERS: [&str; 10] =
    ["api", "architectures", "compare", "coverage", "guides", "readings", "sources", "static", "targets", "vendors"];
const WINDOWS_DEVICES: [&str; 4] = ["con", "prn", "aux", "nul"];
const LONGEST_NAME: usize = 100;

pub enum Place {
    Card(CardPlace),
    Reading,
    Reference { folder: &'static str, id: String },
}

pub struct CardPlace {
    /// A vendor's id, or `custom`.
    pub group: String,
    pub architecture: Option<String>,
    pub model: String,
}

impl Place {
    /// `None` for a file that is not YAML.
    pub fn of(file: &ProjectFile) -> Result<Option<Self>, Problem> {
        let Some(stem) = file.yaml_stem() else { return Ok(None) };
        let parts: Vec<&str> = stem.split('/').skip(1).collect();
        let reference = |folder, id: &str| Self::Reference { folder, id: id.to_owned() };
        let card = |group: &str, architecture: Option<&str>, model: &str| {
            Self::Card(CardPlace {
                group: group.into(),
                architecture: architecture.map(Into::into),
                model: model.into(),
            })
        };
        let place = match parts[..] {
            ["readings", _, ..] => return Ok(Some(Self::Reading)),
            ["datatypes"] => Ok(reference("datatypes", "datatypes")),
            ["commands"] => Ok(reference("commands", "commands")),
            ["sources", id] => Ok(reference("sources", id)),
            ["architectures", id] => Ok(reference("architectures", id)),
            ["targets", id] => Ok(reference("targets", id)),
            ["vendors", id] if id != CUSTOM && !is_reserved(id) => Ok(reference("vendors", id)),
            [CUSTOM, model] => Ok(card(CUSTOM, None, model)),
            [vendor, architecture, model] if vendor != CUSTOM && !is_reserved(vendor) => {
                Ok(card(vendor, Some(architecture), model))
            }
            ["vendors", id] => Err(format!("the site keeps `{id}/` for itself; give the vendor another id")),
            _ => Err("this file is in the wrong folder; a card belongs at data/custom/<model>.yaml or \
                      data/<vendor>/<architecture>/<model>.yaml"
                .to_owned()),
        };
        let named = place.and_then(|place| parts.iter().find_map(|part| model_name_fault(part)).map_or(Ok(place), Err));
        named.map(Some).map_err(|message| Problem::new(&file.path, 1, "folder", message))
    }
}

pub fn is_reserved(folder: &str) -> bool {
    RESERVED_FOLDERS.contains(&folder) || folder.contains('.')
}

/// Why a name cannot be a folder of the site, if it cannot.
pub fn model_name_fault(name: &str) -> Option<String> {
    let is_edge = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit();
    let is_plain = name.chars().all(|letter| is_edge(letter) || "-_.".contains(letter));
    if !is_plain || !name.starts_with(is_edge) || !name.ends_with(is_edge) || name.len() > LONGEST_NAME {
        let proposal = Some(slug(name)).filter(|slug| (1..=LONGEST_NAME).contains(&slug.len()));
        return Some(format!(
            "{} cannot be part of an address; use up to {LONGEST_NAME} letters, digits and hyphens, as in `{}`",
            quoted(name),
            proposal.as_deref().unwrap_or("my-gpu")
        ));
    }
    let collides = name == "index" || [".html", ".md", ".json", ".svg"].iter().any(|end| name.ends_with(end));
    (collides || WINDOWS_DEVICES.contains(&name))
        .then(|| format!("{} would collide with a file of the site or the system; choose another name", quoted(name)))
}

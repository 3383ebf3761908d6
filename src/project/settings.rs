//! `gpuspec.yaml`.

use std::path::PathBuf;

use url::Url;

use super::{Origin, Project, ProjectFile};
use crate::{problem::Problem, profile::Reader, text::quoted};

const KEYS: [&str; 7] = ["title", "description", "base_url", "default_gpu", "builtin_cards", "repository", "branch"];

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub title: String,
    pub description: String,
    /// Ends with a slash.
    pub base_url: Option<Url>,
    /// The name, and the line that gives it.
    pub default_gpu: Option<(String, u32)>,
    pub builtin_cards: bool,
    pub repository: Option<Url>,
    pub branch: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            title: "gpuspec".into(),
            description:
                "Dense peaks, ridge points, rooflines and per-SM limits of GPUs. Every figure says where it came from."
                    .into(),
            base_url: None,
            default_gpu: None,
            builtin_cards: true,
            repository: None,
            branch: "main".into(),
        }
    }
}

impl Project {
    pub fn settings_path(&self) -> PathBuf {
        let paths = ["gpuspec.yaml", "gpuspec.yml"].map(|name| self.root().join(name));
        paths.iter().find(|path| path.exists()).unwrap_or(&paths[0]).clone()
    }

    pub fn settings_file(&self) -> Option<ProjectFile> {
        let path = Some(self.settings_path()).filter(|path| self.root.is_some() && path.exists())?;
        let name = path.file_name()?.to_string_lossy().into_owned();
        Some(ProjectFile { path: name, origin: Origin::Disk(path) })
    }
}

impl Settings {
    pub fn read(file: &ProjectFile, problems: &mut Vec<Problem>) -> Self {
        let stock = Self::default();
        let (mut reader, root) = Reader::open(file, problems);
        let table = reader.table(&root, &KEYS);
        let mut folder = |key| {
            let node = table.get(key)?;
            let url = folder_url(&reader.text(node)?);
            reader.accept(node, url)
        };
        let (base_url, repository) = (folder("base_url"), folder("repository"));
        Self {
            title: reader.text_at(&table, "title").unwrap_or(stock.title),
            description: reader.text_at(&table, "description").unwrap_or(stock.description),
            base_url,
            default_gpu: table.get("default_gpu").and_then(|node| Some((reader.text(node)?, node.line))),
            builtin_cards: reader.flag_at(&table, "builtin_cards").unwrap_or(true),
            repository,
            branch: reader.text_at(&table, "branch").unwrap_or(stock.branch),
        }
    }
}

pub fn web_url(text: &str) -> Result<Url, String> {
    Url::parse(text.trim())
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"))
        .ok_or_else(|| format!("{} is not a web address; expected one like https://example.org/gpus/", quoted(text)))
}

/// An address that other paths can be appended to.
pub fn folder_url(text: &str) -> Result<Url, String> {
    let mut url = web_url(text)?;
    if url.query().is_some() || url.fragment().is_some() {
        return Err(format!("{} must name a folder; leave out the part from `?` or `#` on", quoted(text)));
    }
    url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
    Ok(url)
}

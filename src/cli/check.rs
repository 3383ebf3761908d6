use std::path::PathBuf;

use anyhow::{Result, bail};

use super::{Session, output};
use crate::{
    catalog::Loaded,
    problem::{Problem, Problems},
    project::slashed,
    render::Site,
    text::count,
};

/// Report every problem in the data
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gpuspec check data/custom/my-gpu.yaml")]
pub struct Check {
    /// Report on these files only. One outside data/ is read as a custom card
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// `github` puts the problems on the lines of a pull request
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
    Github,
}

impl Check {
    pub fn run(self, session: &Session) -> Result<()> {
        let (subject, problems) =
            if self.files.is_empty() { whole_project(session)? } else { self.named_files(session)? };
        match if self.json { Format::Json } else { self.format } {
            Format::Json => output::json(&problems)?,
            Format::Github if !problems.is_empty() => {
                output::print(problems.iter().map(|problem| self.annotation(session, problem)).collect::<String>())?;
            }
            Format::Text | Format::Github => {}
        }
        if !problems.is_empty() {
            bail!(Problems(problems));
        }
        output::message(format!("No problems in {subject}"));
        Ok(())
    }

    fn named_files(&self, session: &Session) -> Result<(String, Vec<Problem>)> {
        let files = self.files.iter().map(|path| Ok((path.display().to_string(), session.file_at(path)?)));
        let mut files = files.collect::<Result<Vec<_>>>()?;
        let mut problems = Vec::new();
        // Two outside files of one name would take the same place, so they go in separate rounds.
        while !files.is_empty() {
            let mut places = std::collections::HashSet::new();
            let (round, later): (Vec<_>, Vec<_>) =
                files.into_iter().partition(|(_, file)| places.insert(file.path.clone()));
            problems.extend(session.load_with(&round)?.1);
            files = later;
        }
        Ok((count(self.files.len(), "file"), problems))
    }

    /// GitHub wants the path from the repository's root, which is where a workflow's step runs.
    fn annotation(&self, session: &Session, problem: &Problem) -> String {
        let path = if self.files.is_empty() { session.root.join(&problem.file) } else { problem.file.clone().into() };
        let here = std::env::current_dir().unwrap_or_default();
        let relative = path.strip_prefix(".").or(path.strip_prefix(&here)).map_or(path.display().to_string(), slashed);
        let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
        let file = data(&relative).replace(':', "%3A").replace(',', "%2C");
        format!("::error file={file},line={},title={}::{}\n", problem.line, problem.rule, data(&problem.message))
    }
}

fn whole_project(session: &Session) -> Result<(String, Vec<Problem>)> {
    let project = session.project()?;
    let Loaded { catalog, mut problems } = Loaded::new(&project, &[])?;
    if let Err(error) = Site::new(&project, &catalog) {
        problems.extend(error.downcast::<Problems>()?.0);
    }
    Ok((count(catalog.cards.len(), "card"), problems))
}

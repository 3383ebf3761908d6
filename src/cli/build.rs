use std::path::PathBuf;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use url::Url;

use super::{Session, output};
use crate::{project::settings::folder_url, publish, text::count};

/// Below this many cards a build is over before a bar could be read.
const CARDS_WORTH_A_BAR: usize = 300;

/// Check the data and write the site
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gpuspec build --base-url https://example.org/gpus/")]
pub struct Build {
    /// Where to write the site [default: site/ in the project]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The site's public address, for the sitemap, canonical links and 404.html
    #[arg(long, value_name = "URL", value_parser = folder_url)]
    base_url: Option<Url>,
}

impl Build {
    pub fn run(self, session: &Session) -> Result<()> {
        let mut catalog = session.catalog()?;
        catalog.settings.base_url = self.base_url.or(catalog.settings.base_url);
        let out = self.out.unwrap_or_else(|| session.root.join("site"));
        let cards = catalog.cards.len();
        let bar = if cards < CARDS_WORTH_A_BAR { ProgressBar::hidden() } else { ProgressBar::new(cards as u64) };
        bar.set_style(ProgressStyle::with_template("Building {wide_bar} {pos}/{len} cards")?);
        let outcome = publish::build(&session.project()?, &catalog, &out, &|| bar.inc(1));
        bar.finish_and_clear();
        let outcome = outcome?;
        output::message(format!(
            "Built {} in {}: {} written, {} unchanged, {} removed",
            count(cards, "card"),
            out.strip_prefix(".").unwrap_or(&out).display(),
            count(outcome.written, "file"),
            outcome.unchanged,
            outcome.removed
        ));
        if catalog.settings.base_url.is_none() {
            output::note("before you publish, set `base_url` to get a sitemap and canonical addresses");
        }
        Ok(())
    }
}

use anyhow::{Context, Result, ensure};

use super::{Session, add::model_of, default::save_default, output};
use crate::model::CUSTOM;

/// Delete a custom card, with its readings
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gpuspec remove my-gpu")]
pub struct Remove {
    /// A custom card's id or name
    gpu: String,
}

impl Remove {
    pub fn run(self, session: &Session) -> Result<()> {
        let catalog = session.catalog_with_faults()?;
        let by_model = model_of(&self.gpu).ok().and_then(|model| catalog.card(&format!("{CUSTOM}/{model}")));
        let card = by_model.map_or_else(|| catalog.find(&self.gpu), Ok)?;
        ensure!(card.is_custom(), "{} is not a custom card, and only those can be removed", card.id);
        let default = catalog.default_card();
        if default.is_some_and(|default| default.id == card.id) {
            save_default(session, None)?;
            output::note("it was the default GPU, and now there is none");
        }
        for file in card.readings.iter().map(|compared| &compared.reading.file).chain([&card.file]) {
            std::fs::remove_file(session.root.join(file)).with_context(|| format!("cannot remove {file}"))?;
            output::message(format!("Removed {file}"));
        }
        Ok(())
    }
}

//! Writes a project of made-up cards, for measuring builds: `synthetic_catalog N DIR`.

mod profiles;

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
struct Arguments {
    /// How many cards
    cards: usize,
    /// The project's folder, which must be new or empty
    dir: PathBuf,
}

fn main() -> anyhow::Result<()> {
    let Arguments { cards, dir } = Arguments::parse();
    anyhow::ensure!(dir.read_dir().into_iter().flatten().next().is_none(), "{} is not empty", dir.display());
    Ok(profiles::write_project(cards, &dir)?)
}

mod profiled;
mod row;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use self::row::Row;
use super::{
    BadUsage, Session, output, quantity,
    session::{default_gpu, named},
};
use crate::{
    analysis::roofline::{Gemm, Work},
    catalog::Catalog,
    model::{Card, Peak},
    publish::write_atomically,
    text::count,
};

/// Place a kernel under a card's roof
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    group = clap::ArgGroup::new("work").args(["flops", "gemm", "ncu"]).required(true).multiple(true),
    after_help = "Example:\n  gpuspec roofline --gpu H100 --gemm 4096x4096x4096 --dtype bf16 --time-ms 0.2"
)]
pub struct Roofline {
    /// The card; repeat it to compare several [default: the profile's, or the default GPU]
    #[arg(long)]
    gpu: Vec<String>,
    /// Rank every card that has the data type
    #[arg(long, conflicts_with_all = ["gpu", "ncu"])]
    all: bool,
    /// The peak, such as bf16, fp32 or fp16_vector [default: fp16, or fp32 where that is faster]
    #[arg(long, value_name = "TYPE")]
    dtype: Option<String>,
    /// Restate the compute roof at this clock
    #[arg(long, value_name = "N", value_parser = quantity::clock_mhz)]
    clock_mhz: Option<f64>,
    /// Operations, with an FMA as two
    #[arg(long, value_name = "N", value_parser = quantity::flops, requires = "bytes", conflicts_with_all = ["gemm", "ncu"])]
    flops: Option<f64>,
    /// Bytes moved to and from memory
    #[arg(long, value_name = "N", value_parser = quantity::bytes, conflicts_with_all = ["gemm", "ncu"])]
    bytes: Option<f64>,
    /// The time that the kernel took
    #[arg(long, value_name = "N", value_parser = quantity::time_ms, conflicts_with = "ncu")]
    time_ms: Option<f64>,
    /// A matmul's shape, which gives the operations and the least bytes. With --ncu, only the operations
    #[arg(long, value_name = "MxNxK", value_parser = quantity::gemm)]
    gemm: Option<Gemm>,
    /// Nsight Compute's CSV, or - for standard input
    #[arg(long, value_name = "FILE")]
    ncu: Option<PathBuf>,
    /// Only this launch of the profile; can be repeated
    #[arg(long, value_name = "ID", requires = "ncu")]
    launch: Vec<u64>,
    /// Write the plot, with the kernels on it
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Print an array, a row per GPU and kernel
    #[arg(long)]
    json: bool,
}

impl Roofline {
    pub fn run(self, session: &Session) -> Result<()> {
        let catalog = session.catalog()?;
        let cards = self.gpu.iter().map(|name| named(&catalog, name)).collect::<Result<Vec<_>>>()?;
        let rows = match &self.ncu {
            Some(path) => self.profiled_rows(&catalog, &cards, path)?,
            None if self.all => self.ranking(&catalog)?,
            None if cards.is_empty() => vec![self.row(default_gpu(&catalog, "no GPU is named; give --gpu")?)?],
            None => cards.iter().map(|card| self.row(card)).collect::<Result<_>>()?,
        };
        if let Some(path) = &self.svg {
            write_atomically(path, row::plot(&rows).as_bytes())?;
            output::message(format!("Wrote {}", path.display()));
        }
        match &rows[..] {
            _ if self.json => output::json(&rows),
            [row] => output::print(row.sheet()),
            _ => output::print(row::table(&rows)),
        }
    }

    fn row<'a>(&self, card: &'a Card) -> Result<Row<'a>> {
        let peak = card.peak_for(self.dtype.as_deref())?;
        Ok(Row::new(card, peak, card.roof(peak, self.clock_mhz)?, self.clock_mhz, self.work(peak)?))
    }

    fn work(&self, peak: &Peak) -> Result<Work> {
        let (flops, bytes) = match self.gemm {
            Some(gemm) => {
                let bits = peak
                    .kind
                    .bits
                    .with_context(|| format!("{} has no element size; give --flops and --bytes", peak.kind.label))?;
                (gemm.flops(), gemm.least_bytes(bits))
            }
            None => (self.flops.unwrap_or_default(), self.bytes.unwrap_or_default()),
        };
        Work { flops, bytes, time_ms: self.time_ms }.validate().map_err(|message| BadUsage(message).into())
    }

    fn ranking<'a>(&self, catalog: &'a Catalog) -> Result<Vec<Row<'a>>> {
        let mut rows: Vec<Row> = catalog.cards.iter().filter_map(|card| self.row(card).ok()).collect();
        let first_failure = || catalog.cards.iter().find_map(|card| self.row(card).err());
        ensure!(
            !rows.is_empty(),
            first_failure().unwrap_or(anyhow::anyhow!("the catalog is empty")).context("no card has this roof")
        );
        if rows.len() < catalog.cards.len() {
            output::note(format!("left out {} without this roof", count(catalog.cards.len() - rows.len(), "card")));
        }
        rows.sort_by(|a, b| a.placement.min_time_ms.total_cmp(&b.placement.min_time_ms));
        Ok(rows)
    }
}

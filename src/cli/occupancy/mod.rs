mod row;

use std::{collections::BTreeSet, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};

use self::row::Row;
use super::{
    Session, output, quantity,
    session::{default_gpu, named, read_report},
};
use crate::{
    analysis::occupancy::Launch,
    catalog::Catalog,
    model::{Allocation, Card, Target},
    report::compiler_log::{self, Kernel},
    text::{quoted, series},
};

/// Work out how many blocks of a kernel fit one SM or CU
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Example:\n  gpuspec occupancy --gpu H100 --threads 256 --registers 72 --shared 16384"
)]
pub struct Occupancy {
    /// The card [default: the log's target, or the default GPU]
    #[arg(long, conflicts_with = "target")]
    gpu: Option<String>,
    /// A target, such as sm_90, 9.0 or gfx942
    #[arg(long)]
    target: Option<String>,
    /// Threads per block [default: the size that fills the unit best]
    #[arg(long, value_name = "N", value_parser = quantity::threads)]
    threads: Option<u32>,
    /// Registers per thread; on AMD, VGPRs
    #[arg(long, value_name = "N", value_parser = quantity::registers, required_unless_present = "compiler_log")]
    registers: Option<u32>,
    /// Shared memory per block. With a log, the dynamic part, which is added to the log's
    #[arg(long, value_name = "BYTES", value_parser = quantity::shared_bytes, default_value = "0")]
    shared: u32,
    /// AMD's accumulator registers per thread
    #[arg(long, value_name = "N", value_parser = quantity::registers)]
    agprs: Option<u32>,
    /// AMD's scalar registers per wave
    #[arg(long, value_name = "N", value_parser = quantity::registers)]
    sgprs: Option<u32>,
    /// The output of `ptxas -v` or of hipcc's resource remarks, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["registers", "agprs", "sgprs"])]
    compiler_log: Option<PathBuf>,
    /// Print an array, a row per kernel
    #[arg(long)]
    json: bool,
}

impl Occupancy {
    pub fn run(self, session: &Session) -> Result<()> {
        let catalog = session.catalog()?;
        let kernels = match &self.compiler_log {
            Some(path) => read_report(path, compiler_log::kernels)?,
            None => {
                let [registers, agprs, sgprs] = [self.registers, self.agprs, self.sgprs].map(Option::unwrap_or_default);
                vec![Kernel { launch: Launch { agprs, sgprs, ..Launch::new(0, registers, 0) }, ..Kernel::default() }]
            }
        };
        let has_target = self.target.is_some() || kernels.iter().all(|kernel| kernel.target.is_some());
        let card = match &self.gpu {
            Some(name) => Some(named(&catalog, name)?),
            None if has_target => None,
            None => Some(default_gpu(&catalog, "no GPU is named; give --gpu or --target")?),
        };
        let rows = self.rows(&catalog, card, kernels)?;
        match &rows[..] {
            _ if self.json => output::json(&rows),
            [row] if self.compiler_log.is_none() => output::print(row::sheet(row)),
            _ => output::print(row::table(&rows)),
        }
    }

    fn rows<'a>(&self, catalog: &'a Catalog, card: Option<&'a Card>, mut kernels: Vec<Kernel>) -> Result<Vec<Row<'a>>> {
        let chosen = match (card, &self.target) {
            (Some(card), _) => Some(
                card.target
                    .as_deref()
                    .with_context(|| format!("{} has no target, so its limits are unknown", card.id))?,
            ),
            (None, name) => name.as_ref().map(|name| known_target(catalog, name)).transpose()?,
        };
        keep_relevant(&mut kernels, catalog, chosen);
        let row = |mut kernel: Kernel| {
            let target =
                chosen.map_or_else(|| known_target(catalog, kernel.target.as_deref().unwrap_or_default()), Ok)?;
            let limits = card.map_or_else(|| target.occupancy_limits(), Card::occupancy_limits);
            let limits = limits.with_context(|| format!("{} has no known occupancy rules", target.id))?;
            let is_amd = limits.allocation == Allocation::Simd;
            ensure!(
                self.compiler_log.is_none() || kernel.is_amd == is_amd,
                "the log is from another vendor's compiler than that of {}",
                target.id
            );
            ensure!(
                is_amd || kernel.launch.agprs + kernel.launch.sgprs == 0,
                "{} has no AGPRs or SGPRs; leave those flags out",
                target.id
            );
            kernel.launch.shared_bytes = kernel.launch.shared_bytes.saturating_add(self.shared);
            Ok(Row::new(card, target, &limits, kernel, self.threads))
        };
        kernels.into_iter().map(row).collect()
    }
}

/// A log holds each kernel once for every target that it was built for.
fn keep_relevant(kernels: &mut Vec<Kernel>, catalog: &Catalog, chosen: Option<&Target>) {
    let is_relevant = |kernel: &Kernel| {
        let is_wanted = |name: &String| {
            catalog.reference.target(name).is_some_and(|target| chosen.is_none_or(|chosen| chosen.id == target.id))
        };
        kernel.target.as_ref().is_none_or(is_wanted)
    };
    if kernels.iter().any(is_relevant) {
        let others = kernels.extract_if(.., |kernel| !is_relevant(kernel));
        let others: BTreeSet<String> = others.filter_map(|kernel| kernel.target).collect();
        if chosen.is_none() && !others.is_empty() {
            output::note(format!("left out the kernels for {}, whose limits are unknown", series(others, "and")));
        }
    } else if let Some(chosen) = chosen {
        output::warning(format!("the log is not for {}, whose compiler may use other numbers of registers", chosen.id));
    }
}

fn known_target<'a>(catalog: &'a Catalog, name: &str) -> Result<&'a Target> {
    let Some(target) = catalog.reference.target(name) else {
        let known =
            catalog.reference.targets.values().filter(|target| target.allocation.is_some()).map(|target| &target.id);
        bail!("unknown target {}; the known ones are {}", quoted(name), series(known, "and"));
    };
    Ok(target)
}

use std::{collections::BTreeSet, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;

use super::{
    Session,
    output::{self, BOLD, or_dash, styled},
    quantity,
    session::{default_gpu, named, read_report},
};
use crate::{
    analysis::{
        advice::{best_block_size, gains},
        occupancy::{self, Launch, Limits},
    },
    catalog::Catalog,
    model::{Allocation, Card, Target},
    number::percent,
    render::tables::limiters,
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

#[derive(Serialize)]
struct Row<'a> {
    kernel: Option<String>,
    gpu: Option<&'a str>,
    target: &'a str,
    /// What the blocks and warps are counted on: `SM`, `CU` or `WGP`.
    unit: &'a str,
    #[serde(flatten)]
    launch: Launch,
    threads_suggested: bool,
    #[serde(flatten)]
    result: occupancy::Occupancy,
    advice: String,
    #[serde(skip)]
    details: (&'a Target, u64),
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
            [row] if self.compiler_log.is_none() => output::print(sheet(row)),
            _ => output::print(table(&rows)),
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
        let row = |kernel: Kernel| {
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
            Ok(self.row(card, target, &limits, kernel))
        };
        kernels.into_iter().map(row).collect()
    }

    fn row<'a>(&self, card: Option<&'a Card>, target: &'a Target, limits: &Limits, kernel: Kernel) -> Row<'a> {
        let words = &target.architecture.words;
        let mut launch =
            Launch { shared_bytes: kernel.launch.shared_bytes.saturating_add(self.shared), ..kernel.launch };
        launch.threads = self.threads.unwrap_or_else(|| best_block_size(limits, launch));
        let result = limits.occupancy(launch);
        Row {
            kernel: kernel.name,
            gpu: card.map(|card| card.id.as_str()),
            target: &target.id,
            unit: words.get(if limits.units_per_pool > 1 { "pool" } else { "unit" }),
            threads_suggested: self.threads.is_none(),
            advice: words.fill(&advice(limits, launch, &result)),
            details: (target, limits.warps),
            launch,
            result,
        }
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

fn advice(limits: &Limits, launch: Launch, result: &occupancy::Occupancy) -> String {
    let changes = gains(limits, launch).into_iter().map(|(demand, value)| match demand {
        "shared_bytes" => format!("{value} B of {{shared}}"),
        "agprs" | "sgprs" => format!("{value} {}s", demand[..4].to_uppercase()),
        _ => format!("{value} {demand}"),
    });
    let changes = series(changes, "or");
    let sentences = [
        (result.blocks_per_unit == 0).then(|| limits.refusal(launch)),
        result.needs_opt_in.then(|| {
            "The kernel must opt in to this much {shared}, with cudaFuncAttributeMaxDynamicSharedMemorySize.".into()
        }),
        (!changes.is_empty()).then(|| format!("Going down to {changes} would gain a {{block}}.")),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn sheet(row: &Row) -> String {
    let (target, warp_slots) = row.details;
    let words = &target.architecture.words;
    let line = |label: &str, value: String| Some(vec![words.label(label), value]);
    let lines = [
        line(
            "Threads per {block}",
            format!("{}{}", row.launch.threads, if row.threads_suggested { " (suggested)" } else { "" }),
        ),
        line(&format!("{{block}}s per {}", row.unit), row.result.blocks_per_unit.to_string()),
        line(&format!("{{warp}}s per {}", row.unit), format!("{} of {warp_slots}", row.result.warps_per_unit)),
        row.result.waves_per_simd.and_then(|waves| line("Waves per SIMD", format!("{waves}, as the compiler counts"))),
        line("Occupancy", percent(row.result.occupancy)),
        line("Limited by", limiters(&row.result, words)),
    ];
    let title = row.gpu.map_or(row.target.to_owned(), |gpu| format!("{gpu}, {}", row.target));
    format!("{}\n{}{}", styled(BOLD, title), output::table("l", &[], lines.into_iter().flatten()), row.advice)
}

fn table(rows: &[Row]) -> String {
    let is_amd = rows.iter().any(|row| row.result.waves_per_simd.is_some());
    let threads = if rows.iter().any(|row| row.threads_suggested) { "Best threads" } else { "Threads" };
    let header = [
        "Kernel",
        "Target",
        threads,
        "Registers",
        "Shared B",
        "Blocks",
        "Warps",
        if is_amd { "Waves/SIMD" } else { "" },
        "Occupancy",
        "Limited by",
        if rows.iter().any(|row| !row.advice.is_empty()) { "Advice" } else { "" },
    ];
    let line = |row: &Row| {
        vec![
            or_dash(row.kernel.as_deref().map(output::shortened)),
            row.target.to_owned(),
            row.launch.threads.to_string(),
            row.launch.registers.to_string(),
            row.launch.shared_bytes.to_string(),
            row.result.blocks_per_unit.to_string(),
            row.result.warps_per_unit.to_string(),
            row.result.waves_per_simd.map(|waves| waves.to_string()).unwrap_or_default(),
            percent(row.result.occupancy),
            limiters(&row.result, &row.details.0.architecture.words),
            row.advice.clone(),
        ]
    };
    output::table("llrrrrrrrl", &header, rows.iter().map(line))
}

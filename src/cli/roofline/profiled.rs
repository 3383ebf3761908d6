//! `roofline --ncu`: a row for each launch and precision of a profile.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use anyhow::{Context, Result, anyhow, ensure};

use super::{Roofline, row::Row};
use crate::{
    analysis::roofline::Work,
    catalog::Catalog,
    cli::{
        output,
        session::{default_gpu, read_report},
    },
    model::{Card, Peak},
    report::ncu::{self, COLLECT_COMMAND, COLLECT_TENSOR_COMMAND, KernelLaunch, Operations},
    text::series,
};

/// Remarks that would otherwise repeat for every launch.
type Warnings = BTreeSet<String>;

impl Roofline {
    pub(super) fn profiled_rows<'a>(
        &self,
        catalog: &'a Catalog,
        named: &[&'a Card],
        path: &Path,
    ) -> Result<Vec<Row<'a>>> {
        let not_ncu = "found no table of launches; we read the output of `ncu --csv`, with or without `--page raw`";
        let mut launches =
            read_report(path, |text| ncu::launches(text)?.filter(|launches| !launches.is_empty()).context(not_ncu))?;
        launches.retain(|launch| self.launch.is_empty() || self.launch.contains(&launch.id));
        ensure!(!launches.is_empty(), "the profile has no launch of that id");
        let (mut rows, mut warnings) = (Vec::new(), Warnings::new());
        let mut left_out: BTreeMap<String, BTreeSet<u64>> = BTreeMap::new();
        for launch in &launches {
            for card in cards_for(catalog, named, launch, &mut warnings)? {
                match self.launch_rows(card, launch, &mut warnings) {
                    Ok(placed) => rows.extend(placed),
                    Err(reason) => _ = left_out.entry(format!("{reason:#}")).or_default().insert(launch.id),
                }
            }
        }
        for (reason, ids) in left_out {
            output::note(format!("left out {}: {reason}", launches_named(&ids)));
        }
        warnings.iter().for_each(output::warning);
        ensure!(!rows.is_empty(), "no launch of {} can be placed on a roofline", path.display());
        Ok(rows)
    }

    fn launch_rows<'a>(&self, card: &'a Card, launch: &KernelLaunch, warnings: &mut Warnings) -> Result<Vec<Row<'a>>> {
        let mut operations = match self.gemm {
            Some(gemm) => {
                let kind = &card.peak_for(self.dtype.as_deref())?.kind;
                ensure!(!kind.is_tensor || launch.tensor_instructions() != Some(0.0), "no tensor instruction ran");
                vec![Operations { peak: kind.key.clone(), accumulator: None, is_sparse: false, count: gemm.flops() }]
            }
            None => launch.operations(),
        };
        if launch.has_uncounted_tensor_work() && self.gemm.is_none() {
            warnings.insert(format!(
                "tensor instructions were counted, but not their operations. Give the shape with --gemm, or collect them with:\n  {COLLECT_TENSOR_COMMAND}"
            ));
        }
        let needs = [
            ("time", launch.seconds().is_some()),
            ("DRAM bytes", launch.dram_bytes().is_some()),
            ("operation counts", !operations.is_empty()),
        ];
        let missing: Vec<&str> = needs.iter().filter(|need| !need.1).map(|need| need.0).collect();
        let Some((seconds, bytes)) = launch.seconds().zip(launch.dram_bytes()).filter(|_| missing.is_empty()) else {
            warnings.insert(if launch.device.as_ref().is_some_and(|device| device.is_integrated) && launch.dram_bytes().is_none() {
                "Nsight Compute counts no DRAM bytes on an integrated GPU. Give --flops, --bytes and --time-ms in place of --ncu".into()
            } else {
                format!("metrics are missing. Collect them with:\n  {COLLECT_COMMAND}")
            });
            return Err(anyhow!("found no {}", series(missing, "or")));
        };
        if let Some(name) = &self.dtype {
            let wanted = &card.peak_for(Some(name))?.kind;
            operations.retain(|operations| {
                wanted.key.starts_with(&operations.peak) && operations.peak.contains("_tensor") == wanted.is_tensor
            });
        }
        operations.retain(|operations| operations.count > 0.0);
        ensure!(!operations.is_empty(), "no arithmetic was counted");
        let clock_mhz = self.clock_mhz.or(launch.clock_mhz());
        if clock_mhz.is_none() {
            warnings.insert("the profile holds no clock, so the roof is the rated one, and not scaled".into());
        }
        let row = |operations: &Operations| {
            let peak = peak_of(card, operations)?;
            let mut roof = card.roof(peak, clock_mhz)?;
            if operations.is_sparse {
                roof.tflops *= peak
                    .sparse
                    .as_ref()
                    .with_context(|| format!("{} has no sparse {} peak", card.id, peak.kind.label))?
                    .amount()
                    / peak.tflops();
            }
            let work = Work { flops: operations.count, bytes, time_ms: Some(seconds * 1000.0) }
                .validate()
                .map_err(anyhow::Error::msg)?;
            Ok(Row {
                launch: Some(launch.id),
                kernel: Some(launch.kernel.clone()),
                sparse: operations.is_sparse,
                ..Row::new(card, peak, roof, clock_mhz, work)
            })
        };
        let placed = operations.iter().map(row).filter_map(|row: Result<Row>| {
            row.map_err(|reason| output::note(format!("part of launch {} is left out: {reason}", launch.id))).ok()
        });
        Ok(placed.collect())
    }
}

fn launches_named(ids: &BTreeSet<u64>) -> String {
    const MOST_NAMED: usize = 6;
    let named = ids.iter().take(MOST_NAMED).map(u64::to_string);
    let rest = (ids.len() > MOST_NAMED).then(|| format!("{} more", ids.len() - MOST_NAMED));
    format!("{} {}", if ids.len() == 1 { "launch" } else { "launches" }, series(named.chain(rest), "and"))
}

fn peak_of<'a>(card: &'a Card, operations: &Operations) -> Result<&'a Peak> {
    let specs = card.device_specs();
    let by_accumulator = operations
        .accumulator
        .as_ref()
        .and_then(|accumulator| specs.peak(&format!("{}_{accumulator}acc", operations.peak)));
    by_accumulator
        .or(specs.peak(&operations.peak))
        .with_context(|| format!("{} has no `{}` peak", card.id, operations.peak))
}

fn cards_for<'a>(
    catalog: &'a Catalog,
    named: &[&'a Card],
    launch: &KernelLaunch,
    warnings: &mut Warnings,
) -> Result<Vec<&'a Card>> {
    let in_file = launch
        .device
        .as_ref()
        .map(|device| (device.name.as_deref().unwrap_or_default(), catalog.identify(device).card));
    let cards = match (named, in_file) {
        ([], Some((name, card))) => {
            vec![card.with_context(|| format!("the profile is of `{name}`, which is not in the catalog; add it with `gpuspec import`, or choose a card with --gpu"))?]
        }
        ([], None) => vec![default_gpu(catalog, "this layout does not name the GPU; give --gpu")?],
        _ => named.to_vec(),
    };
    for card in &cards {
        let is_other_target =
            launch.target.as_ref().zip(card.target.as_ref()).is_some_and(|(id, target)| target.id != *id);
        match (in_file, &launch.target) {
            (Some((name, found)), _) if found.is_none_or(|found| found.id != card.id) => {
                warnings.insert(format!("the profile is of `{name}`, but is held against {}", card.id));
            }
            (None, Some(target)) if is_other_target => {
                warnings.insert(format!("the profile is of an {target} card, but is held against {}", card.id));
            }
            _ => {}
        }
    }
    Ok(cards)
}

//! The roof that a kernel is held against on a card.

use anyhow::{Context, Result, anyhow};

use crate::{
    analysis::roofline::Roof,
    model::{Card, Field, Peak},
    profile::within_bounds,
    text::{quoted, series},
};

impl Card {
    /// One device's peak of the named type, or of the default one.
    pub fn peak_for(&self, data_type: Option<&str>) -> Result<&Peak> {
        let specs = self.device_specs();
        let default =
            specs.default_peak().with_context(|| format!("{} has no peak; add one under `compute`", self.id))?;
        let Some(name) = data_type else { return Ok(default) };
        specs.peak_named(&name.trim().to_lowercase().replace(['-', ' '], "_")).with_context(|| {
            let known = specs.peaks.iter().map(|peak| peak.kind.explicit_key());
            format!("{} has no {} peak; it has {}", self.id, quoted(name), series(known, "and"))
        })
    }

    pub fn roof(&self, peak: &Peak, clock_mhz: Option<f64>) -> Result<Roof> {
        let bandwidth_gb_s =
            self.device_specs().bandwidth_gb_s().with_context(|| format!("{} has no known bandwidth", self.id))?;
        let Some(clock_mhz) = clock_mhz else { return Ok(Roof { tflops: peak.tflops(), bandwidth_gb_s }) };
        within_bounds(clock_mhz, Field::BoostClock.spec().kind, "MHz")
            .map_err(|message| anyhow!("the clock: {message}"))?;
        let tflops = peak.tflops_at(clock_mhz).with_context(|| {
            format!("{} has no clock for its {} peak, so the peak cannot be restated", self.id, peak.kind.label)
        })?;
        Ok(Roof { tflops, bandwidth_gb_s })
    }
}

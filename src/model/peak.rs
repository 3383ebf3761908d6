//! Peak rates, and the data types that they are rates of.

use std::sync::Arc;

use super::{Field, Figure};

/// One row that a table of peaks can have: a data type, on the vector or the tensor units.
#[derive(Clone, Debug)]
pub struct PeakKind {
    /// `fp32`, `fp16_tensor`, `fp16_tensor_fp16acc`.
    pub key: String,
    pub data_type: String,
    /// `FP16`, or `FP16 (FP16 acc.)` for a variant.
    pub type_name: String,
    /// `FP16 tensor`.
    pub label: String,
    pub is_tensor: bool,
    pub is_variant: bool,
    /// Whether the bare type name prefers this peak.
    pub is_preferred: bool,
    pub can_be_sparse: bool,
    pub accumulator: Option<String>,
    pub bits: Option<f64>,
    /// `TFLOPS` or `TOPS`.
    pub unit: String,
}

#[derive(Clone, Debug)]
pub struct Peak {
    pub kind: Arc<PeakKind>,
    pub dense: Figure,
    pub sparse: Option<Figure>,
    /// The clock that the peak assumes, and its frequency.
    pub clock: Option<(Field, f64)>,
    /// Operations per clock and unit.
    pub rate: Option<Arc<Figure>>,
}

impl PeakKind {
    /// The key with its engine spelled out: `fp16_vector`, `fp16_tensor`.
    pub fn explicit_key(&self) -> String {
        if self.is_tensor || self.is_variant { self.key.clone() } else { format!("{}_vector", self.key) }
    }

    /// The key in `provenance`, and in a waiver.
    pub fn figure_id(&self) -> String {
        format!("peaks.{}", self.key)
    }
}

impl Peak {
    pub fn tflops(&self) -> f64 {
        self.dense.amount()
    }

    pub fn clock_mhz(&self) -> Option<f64> {
        self.clock.map(|(_, mhz)| mhz)
    }

    pub fn tflops_at(&self, clock_mhz: f64) -> Option<f64> {
        Some(self.tflops() * clock_mhz / self.clock_mhz()?)
    }
}

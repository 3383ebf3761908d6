//! SVG plots. Plotters draws the shapes, and CSS classes colour them for light and dark.

mod axes;
mod canvas;
mod labels;
pub mod map;
mod roofline;

use self::roofline::Layout;
use crate::{
    analysis::roofline::Roof,
    model::{Card, Peak},
};

/// A plot of more roofs than this could not be read.
pub const MOST_ROOFS: usize = 24;

pub struct RooflinePlot {
    pub title: String,
    pub roofs: Vec<RoofLine>,
    pub marks: Vec<Mark>,
}

/// A plot's three forms, as SVG.
#[derive(serde::Serialize)]
pub struct Drawn {
    pub wide: String,
    /// For a phone, with the names in a legend below.
    pub narrow: String,
    /// A file of its own, with its styles in it.
    #[serde(skip)]
    pub standalone: String,
}

pub struct RoofLine {
    pub label: String,
    pub roof: Roof,
}

/// A rate that was reached: a point, or a dashed level where the intensity is unknown.
pub struct Mark {
    pub label: String,
    /// The index of the roof that it belongs under.
    pub roof: usize,
    pub tflops: f64,
    pub intensity: Option<f64>,
}

impl RooflinePlot {
    pub fn new(title: String) -> Self {
        Self { title, roofs: Vec::new(), marks: Vec::new() }
    }

    /// The roofs of what one kernel can use. `None` without a bandwidth or a peak.
    pub fn of_card(card: &Card) -> Option<Self> {
        let specs = card.device_specs();
        let bandwidth_gb_s = specs.bandwidth_gb_s().filter(|_| !specs.peaks.is_empty())?;
        let scope = card.device_scope().map(|scope| format!(", {scope}")).unwrap_or_default();
        let mut plot = Self::new(format!("Roofline of {}{scope}", card.full_name()));
        let mut peaks: Vec<&Peak> = specs.peaks.iter().collect();
        peaks.sort_by(|a, b| b.tflops().total_cmp(&a.tflops()));
        // Two peaks that differ only in their sources' rounding are one roof.
        let groups: Vec<&[&Peak]> = peaks.chunk_by(|higher, lower| higher.tflops() / lower.tflops() < 1.004).collect();
        for group in &groups {
            let shown = group.iter().find(|peak| peak.dense.is_stated()).unwrap_or(&group[0]);
            plot.roofs
                .push(RoofLine { label: shared_label(group), roof: Roof { tflops: shown.tflops(), bandwidth_gb_s } });
        }
        // An attained rate is the package's, so it has no place under one device's roofs.
        for attained in card.about.attained.iter().filter(|_| card.per_device.is_none()) {
            let roof = groups.iter().position(|group| group.iter().any(|peak| peak.kind.key == attained.kind.key));
            let label = format!("{} matmul, attained", attained.kind.type_name);
            plot.marks.extend(roof.map(|roof| Mark { label, roof, tflops: attained.tflops.amount(), intensity: None }));
        }
        Some(plot)
    }

    /// The default roof of each card, or of the highest ones where there are too many.
    pub fn of_cards(title: String, cards: &[&Card]) -> Option<Self> {
        let line = |card: &&Card| {
            let peak = card.device_specs().default_peak()?;
            let remarks = [card.device_scope(), (peak.kind.key != "fp16_tensor").then(|| peak.kind.label.clone())];
            let label = [card.about.name.clone()]
                .into_iter()
                .chain(remarks.into_iter().flatten())
                .collect::<Vec<_>>()
                .join(", ");
            Some(RoofLine { label, roof: card.roof(peak, None).ok()? })
        };
        let mut roofs: Vec<RoofLine> = cards.iter().filter_map(line).collect();
        roofs.sort_by(|a, b| b.roof.tflops.total_cmp(&a.roof.tflops));
        roofs.truncate(MOST_ROOFS);
        (!roofs.is_empty()).then(|| Self { roofs, ..Self::new(title) })
    }

    pub fn drawn(&self) -> Drawn {
        let wide = self.draw(Layout::Wide);
        Drawn {
            wide: wide.inline("wide"),
            narrow: self.draw(Layout::Narrow).inline("narrow"),
            standalone: wide.standalone(),
        }
    }
}

/// What stands at a card's `roofline.svg` when it has no roof to draw.
pub fn placeholder(card: &Card) -> String {
    let mut canvas = canvas::Canvas::new(
        (420, 60),
        format!("{} has no roofline", card.full_name()),
        "A roofline needs a bandwidth and a peak.".into(),
    );
    canvas.text("name", (20, 30), canvas::Anchor::Start, "No roofline: the bandwidth or the peak is unknown.");
    canvas.standalone()
}

/// "FP32 vector, FP16, BF16 tensor": each engine named once.
fn shared_label(peaks: &[&Peak]) -> String {
    let engine = |(is_tensor, word): (bool, &str)| {
        let names: Vec<&str> = peaks
            .iter()
            .filter(|peak| peak.kind.is_tensor == is_tensor)
            .map(|peak| peak.kind.type_name.as_str())
            .collect();
        (!names.is_empty()).then(|| format!("{} {word}", names.join(", ")))
    };
    [(true, "tensor"), (false, "vector")].into_iter().filter_map(engine).collect::<Vec<_>>().join("; ")
}

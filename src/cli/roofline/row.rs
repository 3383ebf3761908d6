//! One kernel on one card, and the ways to print it.

use serde::Serialize;

use crate::{
    analysis::{
        advice::roofline_advice,
        roofline::{Bound, Placement, Roof, Work},
    },
    cli::output::{self, BAD, BOLD, or_dash, styled},
    model::{Card, Peak},
    number::{exact, percent, rounded},
    render::plot::{Mark, RoofLine, RooflinePlot},
};

#[derive(Serialize)]
pub struct Row<'a> {
    pub gpu: &'a str,
    pub launch: Option<u64>,
    pub kernel: Option<String>,
    pub dtype: &'a str,
    pub accumulator: Option<&'a str>,
    pub sparse: bool,
    /// Such as "one of 2 dies".
    pub scope: Option<String>,
    pub clock_mhz: Option<f64>,
    pub bandwidth_gb_s: f64,
    pub flops: f64,
    pub bytes: f64,
    pub time_ms: Option<f64>,
    pub achieved_gb_s: Option<f64>,
    #[serde(flatten)]
    pub placement: Placement,
    pub advice: String,
    #[serde(skip)]
    pub card: &'a Card,
    #[serde(skip)]
    pub peak: &'a Peak,
}

impl<'a> Row<'a> {
    pub fn new(card: &'a Card, peak: &'a Peak, roof: Roof, clock_mhz: Option<f64>, work: Work) -> Self {
        let placement = roof.place(work);
        Self {
            gpu: &card.id,
            launch: None,
            kernel: None,
            dtype: &peak.kind.key,
            accumulator: peak.kind.accumulator.as_deref(),
            sparse: false,
            scope: card.device_scope(),
            clock_mhz: clock_mhz.or(peak.clock_mhz()),
            bandwidth_gb_s: roof.bandwidth_gb_s,
            flops: work.flops,
            bytes: work.bytes,
            time_ms: work.time_ms,
            achieved_gb_s: work.time_ms.map(|time_ms| work.bytes / time_ms / 1e6),
            advice: roofline_advice(&placement),
            placement,
            card,
            peak,
        }
    }

    pub fn sheet(&self) -> String {
        let Placement { intensity, ridge, peak_tflops, attainable_tflops, min_time_ms, .. } = self.placement;
        let rate = |tflops| format!("{} {}", rounded(tflops), self.peak.kind.unit);
        let accumulator = self.accumulator.map(|name| format!(", accumulating in {name}")).unwrap_or_default();
        let clock = self.clock_mhz.map(|mhz| format!(" at {} MHz", exact(mhz.round()))).unwrap_or_default();
        let lines = [
            self.launch
                .zip(self.kernel.as_ref())
                .map(|(id, kernel)| ("Launch", format!("{id}, {}", output::shortened(kernel)))),
            Some((
                "Peak",
                format!("{}{clock} ({} {}{accumulator})", rate(peak_tflops), self.density(), self.peak.kind.label),
            )),
            Some(("Bandwidth", format!("{} GB/s", exact(self.bandwidth_gb_s)))),
            Some(("Work", format!("{:.3e} operations, {:.3e} bytes", self.flops, self.bytes))),
            Some((
                "Intensity",
                format!("{} operations per byte (the ridge is at {})", rounded(intensity), rounded(ridge)),
            )),
            Some(("Bound by", self.bound().into())),
            Some(("Attainable", rate(attainable_tflops))),
            Some(("Least time", format!("{} ms", rounded(min_time_ms)))),
            self.placement.achieved_tflops.map(|tflops| {
                let share = self
                    .placement
                    .share_of_roof
                    .map_or(self.share(), |share| format!("{} of the roof", percent(share)));
                ("Achieved", format!("{}, {share}", rate(tflops)))
            }),
        ];
        let lines = lines.into_iter().flatten().map(|(label, value)| vec![label.to_owned(), value]);
        format!(
            "{}\n{}{}",
            styled(BOLD, format!("{} ({})", self.subject(), self.card.about.name)),
            output::table("l", &[], lines),
            self.advice
        )
    }

    fn subject(&self) -> String {
        self.scope.as_ref().map_or(self.gpu.to_owned(), |scope| format!("{}, {scope}", self.gpu))
    }

    fn density(&self) -> &'static str {
        if self.sparse { "sparse" } else { "dense" }
    }

    fn bound(&self) -> &'static str {
        if self.placement.bound == Bound::Memory { "memory" } else { "compute" }
    }

    fn share(&self) -> String {
        if self.placement.exceeds_roof {
            styled(BAD, "above the roof")
        } else {
            or_dash(self.placement.share_of_roof.map(percent))
        }
    }
}

pub fn table(rows: &[Row]) -> String {
    let (is_profile, is_timed) = (rows[0].launch.is_some(), rows[0].time_ms.is_some());
    let header = [
        "Launch",
        "Kernel",
        "GPU",
        "Roof",
        "Bound by",
        "MHz",
        "Peak TFLOPS",
        "Ridge",
        "Intensity",
        "Attainable",
        "Least ms",
        "Achieved",
        "Of the roof",
    ];
    let columns = if is_profile { 0 } else { 2 }..header.len() - if is_timed { 0 } else { 2 };
    let line = |row: &Row| {
        let Placement { intensity, ridge, peak_tflops, attainable_tflops, min_time_ms, .. } = row.placement;
        let names = [
            or_dash(row.launch.map(|id| id.to_string())),
            or_dash(row.kernel.as_deref().map(output::shortened)),
            row.subject(),
            format!("{} {}", row.density(), row.peak.kind.label),
            row.bound().to_owned(),
            or_dash(row.clock_mhz.map(|mhz| exact(mhz.round()))),
        ];
        let figures = [peak_tflops, ridge, intensity, attainable_tflops, min_time_ms].map(rounded);
        [&names[..], &figures, &[or_dash(row.placement.achieved_tflops.map(rounded)), row.share()]].concat()
            [columns.clone()]
        .to_vec()
    };
    let table = output::table(&"rllllr"[columns.start..], &header[columns.clone()], rows.iter().map(line));
    let flagged = rows.iter().find(|row| row.placement.exceeds_roof);
    table + flagged.map_or("", |row| &row.advice)
}

pub fn plot(rows: &[Row]) -> String {
    const MOST_ROOFS: usize = 12;
    let is_one_card = rows.iter().all(|row| row.gpu == rows[0].gpu);
    let mut plot =
        RooflinePlot::new(if is_one_card { format!("Roofline of {}", rows[0].subject()) } else { "Rooflines".into() });
    let mut drawn: Vec<&Row> = Vec::new();
    for row in rows {
        // Launches run at slightly different clocks, which need no line each.
        let is_alike = |other: &&Row| {
            (other.gpu, other.dtype) == (row.gpu, row.dtype)
                && (other.placement.peak_tflops / row.placement.peak_tflops - 1.0).abs() < 0.05
        };
        let roof = drawn.iter().position(is_alike).unwrap_or(drawn.len());
        if roof == MOST_ROOFS {
            output::note(format!("the plot shows only the first {MOST_ROOFS} roofs"));
            break;
        }
        if roof == drawn.len() {
            drawn.push(row);
            let clock = row.clock_mhz.map(|mhz| format!(" at {} MHz", mhz.round())).unwrap_or_default();
            let subject = if is_one_card { String::new() } else { format!("{}, ", row.subject()) };
            let label = format!("{subject}{}{}{clock}", if row.sparse { "sparse " } else { "" }, row.peak.kind.label);
            plot.roofs.push(RoofLine {
                label,
                roof: Roof { tflops: row.placement.peak_tflops, bandwidth_gb_s: row.bandwidth_gb_s },
            });
        }
        let label = row
            .launch
            .zip(row.kernel.as_ref())
            .map_or("The kernel".into(), |(id, kernel)| format!("Launch {id}, {}", output::shortened(kernel)));
        let tflops = row.placement.achieved_tflops.unwrap_or(row.placement.attainable_tflops);
        plot.marks.push(Mark { label, roof, tflops, intensity: Some(row.placement.intensity) });
    }
    plot.drawn().standalone
}

//! Reads a card's profile.

use std::sync::Arc;

use super::{
    figure::{Citable, Shape, keys_of},
    reader::{Reader, Table, items},
    yaml::Node,
};
use crate::{
    model::*,
    number::Written,
    problem::Problem,
    project::ProjectFile,
    text::{quoted, suggestion},
};

pub const FIGURE_SECTIONS: [&str; 6] = ["chip", "clocks", "memory", "power", "links", "limits"];
pub const OTHER_KEYS: [&str; 22] = [
    "name",
    "vendor",
    "architecture",
    "family",
    "aliases",
    "driver_names",
    "generic_driver_names",
    "formerly",
    "segment",
    "target",
    "rate_class",
    "preliminary",
    "measured_by",
    "compute",
    "extra",
    "per_device",
    "attained",
    "other_figures",
    "waivers",
    "tools",
    "sources",
    "notes",
];
const PEAK_SUFFIXES: [&str; 2] = ["_tflops", "_tops"];

/// A profile as its author wrote it.
#[derive(Debug)]
pub struct Profile {
    pub text_hash: u64,
    pub about: About,
    /// These names come with their lines, to be looked up once the card's folder is known.
    pub vendor: Option<(String, u32)>,
    pub architecture: Option<(String, u32)>,
    pub rate_class: Option<(String, u32)>,
    pub target: Option<(Arc<Target>, u32)>,
    pub stated: StatedSpecs,
    pub per_device: StatedSpecs,
    pub waivers: Vec<Waiver>,
}

#[derive(Debug, Default)]
pub struct StatedSpecs {
    pub figures: Figures,
    /// By peak key.
    pub dense: Vec<(String, Figure)>,
    pub sparse: Vec<(String, Figure)>,
    pub sparsity: Option<Figure>,
}

#[derive(Debug)]
pub struct Waiver {
    pub line: u32,
    pub rule: String,
    pub figure: String,
    pub stated: Written,
    pub expected: Written,
    pub reason: String,
}

impl Profile {
    pub fn read(file: &ProjectFile, reference: &Reference, problems: &mut Vec<Problem>) -> Self {
        let (mut reader, root) = Reader::open(file, problems);
        let table = reader.table(&root, &keys_of("", &[&FIGURE_SECTIONS[..], &OTHER_KEYS].concat()));
        let own_sources = table.get("sources").map(|node| reader.sources(node)).unwrap_or_default();
        let citable = Citable(&[&own_sources, &reference.sources]);
        let mut located = |key| table.get(key).and_then(|node| Some((reader.text(node)?, node.line)));
        let (vendor, architecture, rate_class) = (located("vendor"), located("architecture"), located("rate_class"));
        let target = table.get("target").and_then(|node| {
            let find = |name: &str| reference.target(name).cloned();
            Some((reader.named(node, "target", find, reference.targets.keys())?, node.line))
        });
        let device = reader.table_at(&table, "per_device", &keys_of("", &["memory", "compute"]));
        let mut card = CardReader { reader, reference, citable, shares_cpu_memory: false };
        let (stated, per_device) = (card.specs(&table), card.specs(&device));
        Self {
            text_hash: card.reader.text_hash,
            about: card.about(&table),
            waivers: items(table.get("waivers")).iter().filter_map(|node| card.waiver(node)).collect(),
            vendor,
            architecture,
            rate_class,
            target,
            stated,
            per_device,
        }
    }
}

struct CardReader<'a> {
    reader: Reader<'a>,
    reference: &'a Reference,
    citable: Citable<'a>,
    shares_cpu_memory: bool,
}

impl CardReader<'_> {
    fn about(&mut self, table: &Table) -> About {
        let attained = items(table.get("attained")).iter().filter_map(|node| self.attained(node)).collect();
        let other_figures =
            items(table.get("other_figures")).iter().filter_map(|node| self.other_figure(node)).collect();
        let reader = &mut self.reader;
        let mut names =
            |key| Names { names: reader.texts_at(table, key), line: table.get(key).map_or(1, |node| node.line) };
        About {
            aliases: names("aliases"),
            driver_names: names("driver_names"),
            generic_driver_names: names("generic_driver_names"),
            formerly: names("formerly"),
            name: reader.required_text(table, "name").unwrap_or_default(),
            family: reader.text_at(table, "family"),
            segment: table.get("segment").and_then(|node| reader.choice(node, &SEGMENTS.map(|name| (name, name)))),
            is_preliminary: reader.flag_at(table, "preliminary").unwrap_or_default(),
            shares_cpu_memory: self.shares_cpu_memory,
            measured_by: table.get("measured_by").and_then(|node| {
                let source = reader.source(node, self.citable)?;
                let refusal =
                    format!("`measured_by` needs a source of kind device-report, and `{}` is not one", source.key);
                reader.accept(node, (source.kind == SourceKind::DeviceReport).then_some(source).ok_or(refusal))
            }),
            extra: reader.labelled(table, "extra", self.citable),
            tools: reader.tools(table),
            notes: reader.prose_at(table, "notes"),
            attained,
            other_figures,
        }
    }

    fn specs(&mut self, table: &Table) -> StatedSpecs {
        let mut specs = StatedSpecs::default();
        self.reader.section(table, "", self.citable, &mut specs.figures);
        for name in FIGURE_SECTIONS.into_iter().filter(|name| table.get(name).is_some()) {
            let others: &[&str] = if name == "memory" { &["bandwidth_tb_s", "shared_with_cpu"] } else { &[] };
            let section = self.reader.table_at(table, name, &keys_of(name, others));
            self.reader.section(&section, name, self.citable, &mut specs.figures);
            self.shares_cpu_memory |= self.reader.flag_at(&section, "shared_with_cpu").unwrap_or_default();
            if let Some(node) = section.get("bandwidth_tb_s") {
                self.bandwidth_in_terabytes(node, &mut specs.figures);
            }
        }
        let compute = table.get("compute").map(|node| self.reader.open_table(node)).unwrap_or_default();
        for (key, node) in &compute.entries {
            if key == "sparsity" {
                specs.sparsity = self.reader.figure(node, Shape::new(key, Kind::Count(2, 16), ""), self.citable);
            } else {
                self.peak(key, node, &mut specs);
            }
        }
        specs
    }

    fn bandwidth_in_terabytes(&mut self, node: &Node, figures: &mut Figures) {
        if figures.get(Field::Bandwidth).is_some() {
            self.reader.report(node.line, "key", "the bandwidth is given in both GB/s and TB/s; keep one");
        }
        let shape = Shape::new("bandwidth_tb_s", Kind::Amount(0.005, 500.0), "TB/s");
        let in_gigabytes = self.reader.figure(node, shape, self.citable).map(|figure| Figure {
            value: Value::Number((figure.amount() * 1e9).round() / 1e6),
            last_digit: figure.last_digit * 1000.0,
            ..figure
        });
        figures.fill(Field::Bandwidth, in_gigabytes);
    }

    fn peak(&mut self, key: &str, node: &Node, specs: &mut StatedSpecs) {
        let name = PEAK_SUFFIXES.iter().find_map(|suffix| key.strip_suffix(suffix)).unwrap_or_default();
        let (name, peaks) = match name.strip_suffix("_sparse") {
            Some(name) => (name, &mut specs.sparse),
            None => (name, &mut specs.dense),
        };
        let Some(kind) = self.reference.peak_kind(name) else {
            let message = format!("unknown key {}{}", quoted(key), suggestion(key, compute_keys(self.reference)));
            return self.reader.report(node.line, "key", message);
        };
        if peaks.iter().any(|(held, _)| *held == kind.key) {
            self.reader.report(node.line, "key", format!("the {} peak is given twice; keep one", kind.label));
        }
        let figure = self.reader.figure(node, Shape::new(key, PEAK_KIND, &kind.unit), self.citable);
        peaks.extend(figure.map(|figure| (kind.key.clone(), figure)));
    }

    fn attained(&mut self, node: &Node) -> Option<Attained> {
        let table = self.reader.table(node, &["peak", "tflops", "shape", "setup"]);
        let (peak, tflops) = (self.reader.required(&table, "peak"), self.reader.required(&table, "tflops"));
        let kind = self.reader.peak_kind(peak?, self.reference)?;
        Some(Attained {
            tflops: self.reader.figure(tflops?, Shape::new("tflops", PEAK_KIND, &kind.unit), self.citable)?,
            shape: self.reader.text_at(&table, "shape"),
            setup: self.reader.text_at(&table, "setup"),
            kind,
        })
    }

    fn other_figure(&mut self, node: &Node) -> Option<OtherFigure> {
        let table = self.reader.table(node, &["figure", "value", "reason"]);
        let (name, value) = (self.reader.required(&table, "figure"), self.reader.required(&table, "value"));
        let reason = self.reader.required_text(&table, "reason");
        let peak_ids = || self.reference.peak_kinds.iter().map(|kind| kind.figure_id());
        let find = |id: &str| match Field::with_id(id) {
            Some(field) => Some((id.to_owned(), Shape::of(field))),
            None => peak_ids().find(|known| known == id).map(|id| (id, Shape::new("value", PEAK_KIND, "TFLOPS"))),
        };
        let known = Field::ALL.iter().map(|field| field.id().to_owned()).chain(peak_ids());
        let (figure, shape) = self.reader.named(name?, "figure", find, known)?;
        Some(OtherFigure { figure, value: self.reader.figure(value?, shape, self.citable)?, reason: reason? })
    }

    fn waiver(&mut self, node: &Node) -> Option<Waiver> {
        let reader = &mut self.reader;
        let table = reader.table(node, &["rule", "figure", "stated", "expected", "reason"]);
        let [stated, expected] = ["stated", "expected"].map(|key| {
            let node = reader.required(&table, key)?;
            reader.number(node, Shape::new(key, Kind::Amount(0.0, 1e12), ""))
        });
        let [rule, figure, reason] = ["rule", "figure", "reason"].map(|key| reader.required_text(&table, key));
        Some(Waiver {
            line: node.line,
            rule: rule?,
            figure: figure?,
            stated: stated?,
            expected: expected?,
            reason: reason?,
        })
    }
}

/// Every key of the `compute` section, the plainest spellings first.
pub fn compute_keys(reference: &Reference) -> Vec<String> {
    let bare = reference.peak_kinds.iter().filter(|kind| kind.is_preferred).map(|kind| kind.data_type.clone());
    let explicit = reference.peak_kinds.iter().map(|kind| kind.explicit_key());
    let sparse = reference.peak_kinds.iter().filter(|kind| kind.is_tensor).map(|kind| format!("{}_sparse", kind.key));
    let names = bare.chain(explicit).chain(sparse);
    names.flat_map(|name| PEAK_SUFFIXES.map(|suffix| format!("{name}{suffix}"))).chain(["sparsity".into()]).collect()
}

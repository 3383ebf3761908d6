//! Builds every table of cards. Pages, `list`, CSV and Markdown each choose their columns, and format the cells.

use super::{caveats::power_bin, shown::Shown, status::status_covers};
use crate::{
    model::{Card, Field, Peak, PeakKey, Reference, Section, Specs, Words},
    number::rounded,
    workload::roof,
};

pub enum Column {
    Id,
    Name,
    Vendor,
    Architecture,
    Target,
    Segment,
    Status,
    StatusCovers,
    PowerBin,
    Figure(Scope, Field),
    Peak(Scope, WhichPeak, PeakPart),
    /// A label under `extra`.
    Own(String),
    /// The names of the row's unconfirmed columns.
    Unconfirmed,
    /// Any other value, such as one that only a card's JSON has.
    Other(Box<dyn Fn(&Card) -> Shown>),
}

#[derive(Clone, Copy)]
pub enum Scope {
    Package,
    /// Only a card of several devices has these figures.
    OneDevice,
}

#[derive(Clone)]
pub enum WhichPeak {
    /// The card's default peak.
    Headline,
    Key(PeakKey),
}

#[derive(Clone, Copy)]
pub enum PeakPart {
    Dense,
    /// The value from the card's own source, if the peak shown comes from a card with the same silicon and clock.
    OwnSource,
    Sparse,
    Clock,
    OpsPerClock,
    Ridge,
    AtBaseClock,
    PerWatt,
    Label,
}

pub struct CardTable<'a> {
    pub names: Vec<String>,
    pub rows: Vec<(&'a Card, Vec<Shown>)>,
}

impl<'a> CardTable<'a> {
    /// Every unconfirmed figure keeps its mark.
    pub fn new(columns: &[(String, Column)], cards: impl IntoIterator<Item = &'a Card>) -> Self {
        Self::of_cells(columns, cards, Column::cell)
    }

    /// For a project's own documents, where the project's own cards are not marked as unconfirmed.
    pub fn for_document(columns: &[(String, Column)], cards: impl IntoIterator<Item = &'a Card>) -> Self {
        Self::of_cells(columns, cards, |column, card| column.cell(card).in_document(card))
    }

    fn of_cells(
        columns: &[(String, Column)],
        cards: impl IntoIterator<Item = &'a Card>,
        cell: fn(&Column, &Card) -> Shown,
    ) -> Self {
        Self {
            names: columns.iter().map(|(name, _)| name.clone()).collect(),
            rows: cards.into_iter().map(|card| (card, cells_of(columns, card, cell))).collect(),
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = &Shown> {
        self.rows.iter().flat_map(|(_, cells)| cells)
    }
}

/// One card's row. The column `Unconfirmed` gets the names of the columns whose cells are unconfirmed.
pub fn cells_of(columns: &[(String, Column)], card: &Card, cell: fn(&Column, &Card) -> Shown) -> Vec<Shown> {
    let mut cells: Vec<Shown> = columns.iter().map(|(_, column)| cell(column, card)).collect();
    if let Some(at) = columns.iter().position(|(_, column)| matches!(column, Column::Unconfirmed)) {
        let marked = columns.iter().zip(&cells).filter(|(_, cell)| cell.is_unconfirmed());
        let names: Vec<&str> = marked.map(|((name, _), _)| name.as_str()).collect();
        cells[at] = Shown::text(Some(names.join(";")));
    }
    cells
}

impl Column {
    pub fn figure(field: Field) -> Self {
        Self::Figure(Scope::Package, field)
    }

    pub fn peak(which: WhichPeak, part: PeakPart) -> Self {
        Self::Peak(Scope::Package, which, part)
    }

    /// The figure at a path of a card's JSON, such as `memory.capacity_gb` or `peaks.fp16_tensor.ridge`.
    pub fn at_path(path: &str, reference: &Reference) -> Option<Self> {
        let (scope, path) =
            path.strip_prefix("per_device.").map_or((Scope::Package, path), |rest| (Scope::OneDevice, rest));
        if let Some(field) = Field::ALL.iter().find(|field| field.id() == path) {
            return Some(Self::Figure(scope, *field));
        }
        let (key, part) = path.strip_prefix("peaks.").map(|peak| peak.split_once('.').unwrap_or((peak, "tflops")))?;
        Some(Self::Peak(scope, WhichPeak::Key(reference.peak_key(key)?.clone()), PeakPart::of_json_key(part)?))
    }

    /// A figure by its name in `gpus.csv`, such as `capacity_gb` or `fp32_vector_ridge`.
    pub fn of_short_name(name: &str, reference: &Reference) -> Option<Self> {
        let has_short_name = |field: &&Field| {
            field.key() == name && matches!(field.json_section(), Section::Memory | Section::Limits | Section::Clocks)
        };
        if let Some(field) = Field::ALL.iter().find(has_short_name) {
            return Some(Self::figure(*field));
        }
        let (key, part) = name.rsplit_once('_')?;
        let key = reference.peak_key(key.trim_end_matches("_vector"))?;
        Some(Self::peak(WhichPeak::Key(key.clone()), PeakPart::of_json_key(part)?))
    }

    /// The human-readable heading for the column called `name`.
    pub fn heading(&self, name: &str, reference: &Reference) -> String {
        let scoped = |scope: &Scope, heading: String| match scope {
            Scope::Package => heading,
            Scope::OneDevice => heading + ", one device",
        };
        match self {
            Self::Name => "Card".into(),
            Self::Own(label) => label.clone(),
            Self::Figure(scope, field) => scoped(scope, field.description(&Words::default())),
            Self::Peak(scope, WhichPeak::Key(key), part) => {
                let kind = reference.peak_kinds.iter().find(|kind| kind.key == *key);
                scoped(scope, kind.map_or(name.into(), |kind| format!("{}, {}", kind.label, part.heading(&kind.unit))))
            }
            _ => Words::default().label(&name.replace(['.', '_'], " ")),
        }
    }

    pub fn cell(&self, card: &Card) -> Shown {
        match self {
            Self::Id => Shown::text(Some(&card.id)),
            Self::Name => Shown::text(Some(&card.about.name)),
            Self::Vendor => Shown::text(card.vendor.as_ref().map(|vendor| &vendor.id)),
            Self::Architecture => Shown::text(card.architecture.as_ref().map(|architecture| &architecture.id)),
            Self::Target => Shown::text(card.target.as_ref().map(|target| &target.id)),
            Self::Segment => Shown::text(card.about.segment.map(|segment| segment.name())),
            Self::Status => Shown::text(Some(card.status().name())),
            Self::StatusCovers => Shown::text(Some(status_covers(card))),
            Self::PowerBin => Shown::text(power_bin(card)),
            Self::Figure(Scope::Package, field) => Shown::maybe(card.figure(*field)),
            Self::Figure(scope, field) => Shown::maybe(scope.of(card).and_then(|specs| specs.figures.get(*field))),
            Self::Peak(scope, which, part) => {
                let cell = scope.of(card).and_then(|specs| Some(part.of(card, specs, which.among(specs)?)));
                cell.unwrap_or_else(Shown::unknown)
            }
            Self::Own(label) => Shown::text(card.own_text(label)),
            Self::Unconfirmed => Shown::unknown(),
            Self::Other(cell) => cell(card),
        }
    }
}

impl Scope {
    fn of(self, card: &Card) -> Option<&Specs> {
        match self {
            Self::Package => Some(&card.specs),
            Self::OneDevice => card.per_device.as_ref(),
        }
    }
}

impl WhichPeak {
    pub fn among<'s>(&self, specs: &'s Specs) -> Option<&'s Peak> {
        match self {
            Self::Key(key) => specs.peak(key),
            Self::Headline => specs.headline_peak(),
        }
    }
}

impl PeakPart {
    fn heading(self, unit: &str) -> String {
        match self {
            Self::Dense => format!("dense {unit}"),
            Self::OwnSource => format!("{unit} by its own source"),
            Self::Sparse => format!("sparse {unit}"),
            Self::Clock => "MHz".into(),
            Self::OpsPerClock => "operations per clock".into(),
            Self::Ridge => "ridge point".into(),
            Self::AtBaseClock => format!("{unit} at the base clock"),
            Self::PerWatt => "GFLOPS per watt".into(),
            Self::Label => "name".into(),
        }
    }

    fn of_json_key(key: &str) -> Option<Self> {
        Some(match key {
            "tflops" => Self::Dense,
            "own_source_tflops" => Self::OwnSource,
            "sparse_tflops" => Self::Sparse,
            "clock_mhz" => Self::Clock,
            "ops_per_clock" => Self::OpsPerClock,
            "ridge" => Self::Ridge,
            "base_clock_tflops" => Self::AtBaseClock,
            "gflops_per_watt" => Self::PerWatt,
            "label" => Self::Label,
            _ => return None,
        })
    }

    /// `specs` are the package's or one device's, and `peak` is one of their peaks.
    pub fn of(self, card: &Card, specs: &Specs, peak: &Peak) -> Shown {
        let computed = |figure: Option<_>| Shown::maybe(figure.as_ref()).with_format(rounded);
        match self {
            Self::Dense => Shown::of(&peak.dense),
            Self::OwnSource => Shown::maybe(peak.own_figure.as_deref()),
            Self::Sparse => Shown::maybe(peak.sparse.as_ref()),
            Self::Clock => Shown::maybe(peak.clock.and_then(|clock| card.figure(clock.field))),
            Self::OpsPerClock => Shown::maybe(peak.rate.as_deref()),
            Self::Ridge => computed(roof::ridge(specs, peak)),
            Self::AtBaseClock => computed(roof::at_base_clock(card, peak)),
            Self::PerWatt => computed(roof::per_watt(specs, peak)),
            Self::Label => Shown::text(Some(&peak.kind.label)),
        }
    }
}

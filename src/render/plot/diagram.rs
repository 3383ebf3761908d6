//! Block diagrams of a card and of one of its SMs or CUs, drawn from the card's figures.

use super::{labels, picture::Picture};
use crate::{
    markup::markup_escaped,
    model::{Card, Field, Figure, Level, Word},
    number::count,
    support::types::has_tensor_cores,
    view::{kernel::with_scope, shown::Shown},
};

const WIDTH: f64 = 440.0;
const HEIGHT: f64 = 330.0;
const BAR: f64 = 30.0;
const LINE: f64 = 17.0;
const GAP: f64 = 8.0;
const LEAST_UNITS: f64 = 7.0;
const LARGEST_CELL: f64 = 150.0;
/// More cells than this would be too small to tell apart.
const MOST_CELLS: f64 = 1024.0;
/// Most labels are centred, so this `text-anchor` is set once, on the group that holds them all.
const USUAL_ANCHOR: &str = "middle";

#[derive(serde::Serialize)]
pub struct Diagram {
    pub card: String,
    pub unit: Option<String>,
    /// Such as "one of 2 dies".
    pub scope: Option<String>,
    pub has_disabled_units: bool,
    #[serde(skip)]
    pub picture: Picture,
}

#[derive(Clone, Copy)]
struct Area {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

/// A diagram's SVG, and its text for a screen reader.
///
/// The shapes also have colour attributes, in case a Content Security Policy blocks the image's style sheet.
#[derive(Default)]
struct Sheet {
    svg: String,
    words: Vec<String>,
}

impl Diagram {
    /// The diagram of one device. `None` if it would be nearly empty, because there are few SMs or CUs and their core
    /// count is unknown.
    pub fn new(card: &Card) -> Option<Self> {
        let units = card.device_figure(Field::Units)?.amount();
        if units < LEAST_UNITS && card.figure(Field::CoresPerUnit).is_none() {
            return None;
        }
        let title = format!("Diagram of {}", with_scope(&card.full_name(), card));
        let (whole, unit) = (
            whole_card(card).picture(title.clone()),
            one_unit(card).map(|sheet| sheet.picture(card.words.label("One {unit}"))),
        );
        let beside =
            unit.as_ref().map(|unit| format!("<g transform=\"translate({})\">{}</g>", WIDTH + 3.0 * GAP, unit.chart));
        let width = if beside.is_some() { 2.0 * WIDTH + 3.0 * GAP } else { WIDTH };
        let picture = Picture {
            size: (width as u32, HEIGHT as u32),
            description: [Some(&whole), unit.as_ref()]
                .into_iter()
                .flatten()
                .map(|part| part.description.as_str())
                .collect::<Vec<_>>()
                .join(" "),
            chart: whole.chart.clone() + &beside.unwrap_or_default(),
            hotspots: String::new(),
            title,
        };
        Some(Self {
            card: whole.inline("diagram"),
            unit: unit.map(|unit| unit.inline("diagram")),
            scope: card.device_scope(),
            has_disabled_units: full_units(card).is_some(),
            picture,
        })
    }
}

fn amount(figure: &Figure, unit: &str) -> String {
    Shown::of(figure).with_unit(unit).in_diagram()
}

/// The SM or CU count of the full chip, if the card has fewer enabled.
fn full_units(card: &Card) -> Option<&Figure> {
    let units = card.device_figure(Field::Units)?;
    card.figure(Field::FullUnits).filter(|full| full.amount() > units.amount())
}

fn whole_card(card: &Card) -> Sheet {
    let figure = |field, unit| card.device_figure(field).map(|figure| amount(figure, unit));
    let phrase =
        |parts: &[Option<String>], separator| parts.iter().flatten().cloned().collect::<Vec<_>>().join(separator);
    let mut sheet = Sheet::default();
    let mut bottom = HEIGHT - 1.0;
    let memory = if card.shares_cpu_memory {
        "shared with the CPU".into()
    } else {
        figure(Field::MemoryType, "").unwrap_or("memory".into())
    };
    let size = card.device_specs().memory_gb().map(|size| amount(&size, "GB"));
    sheet.bar("memory", &mut bottom, &phrase(&[size, Some(memory)], " "));
    sheet.svg += &format!("<path class=\"bus\" d=\"M24 {bottom}v-22m8 0v22m8 0v-22m8 0v22\"/>");
    let link = [figure(Field::Bandwidth, "GB/s").or(Some("bandwidth unknown".into())), figure(Field::BusWidth, "bits")];
    sheet.text("start", 62.0, bottom - 11.0, &phrase(&link, " over "), WIDTH - 62.0);
    bottom -= 22.0 + GAP;
    for level in [Level::L3, Level::L2] {
        if let Some(size) = figure(level.size().0, "MiB") {
            let measured = card.best_bandwidth(level).map(|figure| amount(figure, "GB/s measured"));
            sheet.bar("cache", &mut bottom, &phrase(&[Some(format!("{size} {}", level.label())), measured], ", "));
        }
    }
    if let Some(units) = card.device_figure(Field::Units) {
        let full = full_units(card);
        let scope = card.device_scope().map(|scope| format!(", in {scope}")).unwrap_or_default();
        let of_chip = full.map(|full| format!(" of the chip's {}", amount(full, ""))).unwrap_or_default();
        let name = card.words.fill(if units.amount() == 1.0 { "{unit}" } else { "{unit}s" });
        sheet.text("start", 1.0, 10.0, &format!("{}{of_chip}{scope}", amount(units, &name)), WIDTH);
        let area = Area { x: 1.0, y: 24.0, width: WIDTH - 2.0, height: bottom - 24.0 };
        sheet.grid(area, units.amount(), full.unwrap_or(units).amount());
    }
    sheet
}

fn one_unit(card: &Card) -> Option<Sheet> {
    let partitions = card.number(Field::Partitions).filter(|partitions| *partitions <= 8.0).unwrap_or(1.0);
    let figure = |field| Shown::maybe(card.figure(field));
    let cores = figure(Field::CoresPerUnit).scaled(1.0 / partitions);
    let core_count = cores.number()?;
    let words = &card.words;
    let mut sheet = Sheet::default();
    let parts = card
        .figure(Field::Partitions)
        .map(|_| format!(", with {}", count(partitions as usize, words.get(Word::Partition))));
    sheet.text("start", 1.0, 10.0, &format!("One {}{}", words.get(Word::Unit), parts.unwrap_or_default()), WIDTH);
    let mut bottom = HEIGHT - 1.0;
    sheet.rates(card, &mut bottom);
    let sizes = [Level::Shared, Level::L1].map(|level| {
        let (field, bytes) = level.size();
        let size = figure(field).known()?.scaled(bytes / 1024.0).with_unit("KiB");
        Some(format!("{} {}", size.in_diagram(), words.fill(level.label())))
    });
    // On NVIDIA cards from Volta on, shared memory and the L1 cache are one physical array.
    let is_one_array = card.target.as_ref().and_then(|target| target.capability()) >= Some((7, 0));
    match sizes {
        [Some(shared), Some(cache)] if is_one_array => {
            sheet.bar("cache", &mut bottom, &format!("{cache}, up to {shared}"))
        }
        sizes => sizes.iter().flatten().rev().for_each(|size| sheet.bar("cache", &mut bottom, size)),
    }
    if let Some(size) = card.figure(Field::TensorMemory) {
        sheet.bar("tensor", &mut bottom, &amount(size, "KiB tensor memory"));
    }
    let share = |of_unit: Shown| Some(of_unit.scaled(1.0 / partitions)).filter(|share| share.number() >= Some(1.0));
    let tensor_cores = share(figure(Field::TensorCores).divided_by(&figure(Field::Units)));
    let is_one_tensor_core = tensor_cores.as_ref().and_then(Shown::number) == Some(1.0);
    let register_file = share(figure(Field::RegistersPerUnit)).map(|count| count.scaled(4.0 / 1024.0).with_unit("KiB"));
    let labelled = |value: Option<Shown>, name| Some(vec![value?.in_diagram(), words.fill(name)]);
    let is_uncounted = card.figure(Field::TensorCores).is_none() && has_tensor_cores(card) == Some(true);
    let uncounted = is_uncounted.then(|| vec![words.fill("{tensor_core}s")]);
    let rows = [
        ("slots", labelled(share(figure(Field::WarpsPerUnit)), "{warp} slots")),
        ("memory", labelled(register_file, "registers")),
        (
            "tensor",
            labelled(tensor_cores, if is_one_tensor_core { "{tensor_core}" } else { "{tensor_core}s" }).or(uncounted),
        ),
    ];
    let width = (WIDTH - 2.0 + GAP) / partitions - GAP;
    for partition in 0..partitions as usize {
        let spoken = sheet.words.len();
        let mut room = Area { x: 1.0 + partition as f64 * (width + GAP), y: 24.0, width, height: bottom - 24.0 };
        for (class, lines) in &rows {
            let Some(lines) = lines else { continue };
            sheet.labelled_box(class, Area { height: 40.0, ..room }, lines);
            room = Area { y: room.y + 44.0, height: room.height - 44.0, ..room };
        }
        let label = format!("{} {}s", cores.in_diagram(), words.get(Word::Core).replace("CUDA ", ""));
        let lines = labels::wrap(&label, letters_in(width));
        room.height -= 3.0 + LINE * lines.len() as f64;
        for (row, line) in lines.iter().enumerate() {
            sheet.text("middle", room.x + width / 2.0, room.y + room.height + 12.0 + LINE * row as f64, line, width);
        }
        sheet.grid(room, core_count, core_count);
        if partition > 0 {
            sheet.words.truncate(spoken);
        }
    }
    Some(sheet)
}

fn letters_in(room: f64) -> usize {
    room as usize / (labels::LETTER_WIDTH as usize - 1)
}

/// Printing an integer is several times faster than printing a float without its decimals.
fn pixel(position: f64) -> i32 {
    position.round_ties_even() as i32
}

impl Sheet {
    /// Draws a line of text with the per-clock rates of one SM or CU above `bottom`, and moves `bottom` up.
    fn rates(&mut self, card: &Card, bottom: &mut f64) {
        let rates = [(Field::Fp16TensorRate, "FP16 tensor FLOPs"), (Field::ExpRate, "exponentials")];
        let rates: Vec<String> =
            rates.iter().filter_map(|(field, unit)| Some(amount(card.figure(*field)?, unit))).collect();
        if !rates.is_empty() {
            self.text("start", 1.0, *bottom - 9.0, &format!("Per clock: {}", rates.join(", ")), WIDTH);
            *bottom -= 24.0;
        }
    }

    fn picture(mut self, title: String) -> Picture {
        let marks = [('*', "* unconfirmed"), ('!', "! disputed")].into_iter();
        let legend = marks.filter(|(mark, _)| self.words.iter().any(|words| words.contains(*mark)));
        let legend = legend.map(|(_, meaning)| meaning).collect::<Vec<_>>().join(", ");
        if !legend.is_empty() {
            self.svg += &format!("<text class=\"small\" x=\"{WIDTH}\" y=\"14\" text-anchor=\"end\">{legend}</text>");
            self.words.push(legend);
        }
        let description = self.words.join(". ") + ".";
        let chart = format!("<g text-anchor=\"{USUAL_ANCHOR}\">{}</g>", self.svg);
        Picture { size: (WIDTH as u32, HEIGHT as u32), title, description, chart, hotspots: String::new() }
    }

    fn text(&mut self, anchor: &str, x: f64, y: f64, text: &str, room: f64) {
        let shown = labels::cut(text, letters_in(room));
        let anchor = if anchor == USUAL_ANCHOR { String::new() } else { format!(" text-anchor=\"{anchor}\"") };
        let (x, y) = (pixel(x), pixel(y + 4.0));
        self.svg += &format!("<text x=\"{x}\" y=\"{y}\"{anchor}>{}</text>", markup_escaped(&shown));
        self.words.push(text.to_owned());
    }

    fn labelled_box(&mut self, class: &str, Area { x, y, width, height }: Area, lines: &[String]) {
        self.svg += &format!(
            "<rect class=\"{class}\" x=\"{}\" y=\"{}\" width=\"{}\" height=\"{height}\" rx=\"5\" fill=\"#eee\"/>",
            pixel(x),
            pixel(y),
            pixel(width)
        );
        for (row, line) in lines.iter().enumerate() {
            self.text(
                "middle",
                x + width / 2.0,
                y + height / 2.0 + LINE * (row as f64 - (lines.len() - 1) as f64 / 2.0),
                line,
                width,
            );
        }
    }

    /// Draws a full-width box above `bottom`, and moves `bottom` up.
    fn bar(&mut self, class: &str, bottom: &mut f64, label: &str) {
        self.labelled_box(
            class,
            Area { x: 1.0, y: *bottom - BAR, width: WIDTH - 2.0, height: BAR },
            &[label.to_owned()],
        );
        *bottom -= BAR + GAP;
    }

    /// Each row of cells is one dashed line.
    fn grid(&mut self, area: Area, enabled: f64, all: f64) {
        let scale = (MOST_CELLS / all).min(1.0);
        let (enabled, all) = ((enabled * scale).ceil(), (all * scale).ceil());
        let squarest = (all * area.width / area.height).sqrt().ceil().min(all);
        let columns =
            (0..6).map(|more| squarest + f64::from(more)).find(|columns| all % columns == 0.0).unwrap_or(squarest);
        let gap = if all > 200.0 { 2.0 } else { 3.0 };
        let (across, down) = ((area.width + gap) / columns, (area.height + gap) / (all / columns).ceil());
        let (across, down) = (across.min(LARGEST_CELL), down.min(LARGEST_CELL));
        for (class, colour, from, to) in [("on", "#37b", 0.0, enabled), ("off", "#ddd", enabled, all)] {
            let mut path = String::new();
            let mut cell = from;
            while cell < to {
                let (row, column) = ((cell / columns).floor(), cell % columns);
                let length = (columns - column).min(to - cell);
                path += &format!(
                    "M{:.1} {:.1}h{:.1}",
                    area.x + column * across,
                    area.y + row * down + (down - gap) / 2.0,
                    length * across - gap
                );
                cell += length;
            }
            if !path.is_empty() {
                self.svg += &format!(
                    "<path class=\"{class}\" stroke=\"{colour}\" stroke-width=\"{:.1}\" stroke-dasharray=\"{:.2} {gap}\" d=\"{path}\"/>",
                    down - gap,
                    across - gap
                );
            }
        }
    }
}

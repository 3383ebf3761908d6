//! A figure as a reader sees it: its value, its unit and its caveat, with one rendering for each medium.

use serde::{Serialize, Serializer, ser::SerializeStruct};

use crate::{
    markup::markup_escaped,
    model::{Card, Figure, Value},
    number::{exact, rounded, whole_or_rounded},
};

pub const DASH: &str = "–";
/// What [`Shown::in_html`] puts before a figure whose clock may be higher.
pub const CLOCK_MARK: &str = "<abbr class=\"doubt\" title=\"clock may be higher\">†</abbr>";

/// A figure ready for display. In a template, an unknown figure is none, and the filters `figure` and `words` print a
/// known figure.
#[derive(Clone)]
pub struct Shown {
    value: Option<Value>,
    format: fn(f64) -> String,
    unit: String,
    doubt: Option<Doubt>,
    clock_may_be_higher: bool,
}

/// Why a figure may be wrong.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    Unconfirmed,
    /// Holds the value that the contradicting data implies, or `None` if the figure is only derived from a disputed
    /// figure.
    Disputed(Option<f64>),
}

/// A caveat, as each medium marks it.
struct Caveat {
    mark: char,
    words: String,
}

impl Default for Shown {
    fn default() -> Self {
        Self::unknown()
    }
}

impl Doubt {
    fn of(figure: &Figure) -> Option<Self> {
        let disputed = figure.dispute.as_ref().map(|dispute| Self::Disputed(dispute.other_value));
        disputed.or(figure.is_unconfirmed().then_some(Self::Unconfirmed))
    }

    /// A computed value takes the most serious doubt among its inputs.
    fn of_result(inputs: impl Iterator<Item = Option<Self>>) -> Option<Self> {
        inputs.flatten().fold(None, |doubt, input| match input {
            Self::Disputed(_) => Some(Self::Disputed(None)),
            Self::Unconfirmed => doubt.or(Some(input)),
        })
    }
}

impl Shown {
    pub fn unknown() -> Self {
        Self { value: None, format: exact, unit: String::new(), doubt: None, clock_may_be_higher: false }
    }

    pub fn of(figure: &Figure) -> Self {
        Self {
            format: figure.number_format(),
            doubt: Doubt::of(figure),
            clock_may_be_higher: figure.clock_may_be_higher,
            ..Self::plain(figure.value.clone())
        }
    }

    pub fn maybe(figure: Option<&Figure>) -> Self {
        figure.map_or_else(Self::unknown, Self::of)
    }

    /// A value that is not a card's figure, such as a name or what the user typed.
    pub fn plain(value: Value) -> Self {
        Self { value: Some(value), ..Self::unknown() }
    }

    pub fn text(text: Option<impl Into<String>>) -> Self {
        text.map_or_else(Self::unknown, |text| Self::plain(Value::Text(text.into())))
    }

    /// A number that was computed from `inputs`, and so has their caveats.
    pub fn computed(number: Option<f64>, inputs: &[&Figure]) -> Self {
        let Some(number) = number else { return Self::unknown() };
        Self {
            format: rounded,
            doubt: Doubt::of_result(inputs.iter().map(|input| Doubt::of(input))),
            clock_may_be_higher: inputs.iter().any(|input| input.clock_may_be_higher),
            ..Self::plain(Value::Number(number))
        }
    }

    /// For a value that was read back from a card's JSON.
    pub fn with_doubt(self, doubt: Option<Doubt>) -> Self {
        Self { doubt, ..self }
    }

    /// The same figure in another unit.
    pub fn scaled(self, factor: f64) -> Self {
        let doubt = match self.doubt {
            Some(Doubt::Disputed(other)) => Some(Doubt::Disputed(other.map(|other| other * factor))),
            doubt => doubt,
        };
        Self { value: self.number().map(|number| Value::Number(number * factor)), format: exact, doubt, ..self }
    }

    /// The ratio of two figures. It is unknown if either clock may be higher, because it would only compare two
    /// arbitrary laptops.
    pub fn divided_by(self, other: &Self) -> Self {
        if self.clock_may_be_higher || other.clock_may_be_higher {
            return Self::unknown();
        }
        let Some((own, divisor)) = self.number().zip(other.number()) else { return Self::unknown() };
        let doubt = Doubt::of_result([self.doubt, other.doubt].into_iter());
        Self { format: rounded, doubt, ..Self::plain(Value::Number(own / divisor)) }
    }

    pub fn with_format(self, format: fn(f64) -> String) -> Self {
        Self { format, ..self }
    }

    pub fn with_unit(self, unit: impl Into<String>) -> Self {
        Self { unit: unit.into(), ..self }
    }

    /// Drops the "unconfirmed" mark for the project's own cards, which need no source in the project's own documents.
    pub fn in_document(self, card: &Card) -> Self {
        Self { doubt: self.doubt.filter(|doubt| *doubt != Doubt::Unconfirmed || !card.is_projects_own), ..self }
    }

    pub fn is_known(&self) -> bool {
        self.value.is_some()
    }

    pub fn known(self) -> Option<Self> {
        self.is_known().then_some(self)
    }

    pub fn number(&self) -> Option<f64> {
        match self.value {
            Some(Value::Number(number)) => Some(number),
            _ => None,
        }
    }

    /// A disputed figure counts as unconfirmed.
    pub fn is_unconfirmed(&self) -> bool {
        self.doubt.is_some()
    }

    pub fn clock_may_be_higher(&self) -> bool {
        self.clock_may_be_higher
    }

    /// For sentences and Markdown: `989.4 TFLOPS (unconfirmed)`.
    pub fn in_words(&self) -> String {
        self.rendered("", "", &self.caveats().map(|caveat| format!(" ({})", caveat.words)).collect::<String>())
    }

    /// For a cell of a page: a ringed mark with a tooltip, then the figure.
    pub fn in_html(&self) -> String {
        let mark = |Caveat { mark, words }| format!("<abbr class=\"doubt\" title=\"{words}\">{mark}</abbr>");
        self.caveats().map(mark).collect::<String>() + &markup_escaped(&self.rendered("", "", ""))
    }

    /// For a column of a terminal, whose digits must stay aligned: `?989.4`. The table needs a [`legend`].
    pub fn in_column(&self) -> String {
        self.rendered(&self.marks(), "", "")
    }

    /// For a phrase in a diagram, which explains the mark: `144* SMs`.
    pub fn in_diagram(&self) -> String {
        self.rendered("", &self.marks().replace('?', "*"), "")
    }

    /// For a number in a plot: `989.4?`.
    pub fn in_plot(&self) -> String {
        self.rendered("", &self.marks(), "")
    }

    /// The name of a line or a bar that stands for the figure: `FP16 tensor (unconfirmed)`.
    pub fn caption(&self, name: &str) -> String {
        Self { doubt: self.doubt, ..Self::text(Some(name)) }.in_words()
    }

    /// For CSV: not rounded, and empty if it is unknown. The caveat goes into a column of its own.
    pub fn in_csv(&self) -> String {
        match &self.value {
            None => String::new(),
            Some(Value::Number(number)) => number.to_string(),
            Some(Value::Flag(flag)) => flag.to_string(),
            Some(other) => inert_in_spreadsheet(&other.text(self.format)),
        }
    }

    fn caveats(&self) -> impl Iterator<Item = Caveat> {
        let doubt = self.doubt.map(|doubt| match doubt {
            Doubt::Unconfirmed => Caveat { mark: '?', words: "unconfirmed".into() },
            Doubt::Disputed(None) => Caveat { mark: '!', words: "disputed".into() },
            Doubt::Disputed(Some(other)) => {
                Caveat { mark: '!', words: format!("disputed: other data suggests {}", whole_or_rounded(other)) }
            }
        });
        doubt
            .into_iter()
            .chain(self.clock_may_be_higher.then(|| Caveat { mark: '†', words: "clock may be higher".into() }))
    }

    fn marks(&self) -> String {
        self.caveats().map(|caveat| caveat.mark).collect()
    }

    fn rendered(&self, before: &str, after_value: &str, after_unit: &str) -> String {
        let Some(value) = self.value.as_ref().map(|value| value.text(self.format)) else { return DASH.into() };
        let unit = if self.unit.is_empty() { String::new() } else { format!(" {}", self.unit) };
        [before, &value, after_value, &unit, after_unit].concat()
    }
}

/// A template gets finished renderings only, so it cannot print a value without its caveat.
impl Serialize for Shown {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !self.is_known() {
            return serializer.serialize_none();
        }
        let words = self.in_words();
        // Most figures have no caveat, and formatting their numbers a second time would be slow.
        let html = if self.caveats().next().is_none() { markup_escaped(&words) } else { self.in_html() };
        let mut renderings = serializer.serialize_struct("Shown", 3)?;
        renderings.serialize_field("words", &words)?;
        renderings.serialize_field("html", &html)?;
        renderings
            .serialize_field("caveats", &self.caveats().map(|caveat| caveat.words).collect::<Vec<_>>().join("; "))?;
        renderings.end()
    }
}

/// The lines that explain the marks of a terminal's table of these figures.
pub fn legend<'a>(figures: impl IntoIterator<Item = &'a Shown>) -> String {
    let marks: String = figures.into_iter().map(Shown::marks).collect();
    let lines = [
        ('?', "A ? marks a figure that is unconfirmed, or that follows from one.\n"),
        ('!', "A ! marks a figure that is disputed, or that follows from one. `gpuspec show` gives both values.\n"),
        ('†', "A † marks a figure at a laptop's clock that may be higher in other laptops.\n"),
    ];
    lines.into_iter().filter(|(mark, _)| marks.contains(*mark)).map(|(_, line)| line).collect()
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe stands before it.
pub fn inert_in_spreadsheet(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text.to_owned() }
}

pub fn percent(share: f64) -> String {
    format!("{}%", (share * 1000.0).round() / 10.0)
}

pub fn whole(value: f64) -> String {
    exact(value.round())
}

/// Formats with one decimal, so that a column has uniform precision. A value below 0.95 keeps three significant digits
/// instead.
pub fn tenths(value: f64) -> String {
    // Formatting alone would round a tie to even, unlike `rounded` and the browser.
    if value < 0.95 { rounded(value) } else { format!("{:.1}", (value * 10.0).round() / 10.0) }
}

/// A ratio: `1.25×`.
pub fn times(ratio: f64) -> String {
    if ratio < 0.1 { rounded(ratio) + "×" } else { format!("{ratio:.2}×") }
}

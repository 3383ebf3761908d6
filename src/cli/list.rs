use anyhow::Result;

use super::{
    BadUsage, Session, output,
    table::{
        Heading,
        Heading::{Left, Right},
        table,
    },
};
use crate::{
    json::{CardJson, paths::Paths},
    model::{Card, Catalog, Field, Status},
    names::default::default_card,
    render::tables,
    view::{
        columns::{CardTable, Column, PeakPart, WhichPeak},
        listing::{devices, status_limit, with_remark},
        selection::Filter,
        shown::{Shown, legend},
    },
};

/// List the cards
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gpuspec list --vendor amd --status verified")]
pub struct List {
    /// Only this vendor's cards, or `custom` ones
    #[arg(long)]
    vendor: Option<String>,
    /// Only this architecture's cards
    #[arg(long, visible_alias = "arch")]
    architecture: Option<String>,
    /// Only cards of this status
    #[arg(long, value_enum, ignore_case = true)]
    status: Option<Status>,
    /// The columns to print: paths in a card's JSON, such as name,memory.capacity_gb, or labels under `extra`
    #[arg(long, value_delimiter = ',', conflicts_with = "json")]
    columns: Vec<String>,
    /// `markdown` and `csv` give a table to paste
    #[arg(long, value_enum, ignore_case = true, default_value = "text", conflicts_with = "json")]
    format: ListFormat,
    /// Print JSON: an array of cards
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum ListFormat {
    Text,
    #[value(alias = "md")]
    Markdown,
    Csv,
}

impl List {
    pub fn run(self, session: &Session) -> Result<()> {
        let catalog = session.catalog()?;
        let filter =
            Filter { vendor: self.vendor.as_deref(), architecture: self.architecture.as_deref(), status: self.status };
        let cards = filter.apply(&catalog)?;
        if self.json {
            return output::json(&cards.into_iter().map(CardJson::new).collect::<Vec<_>>());
        }
        if self.format == ListFormat::Text && self.columns.is_empty() {
            return output::print(overview(&catalog, cards));
        }
        let chosen =
            CardTable::for_document(&Paths::default().columns(&catalog, &self.columns).map_err(BadUsage)?, cards);
        if self.format == ListFormat::Csv
            && chosen.cells().any(Shown::is_unconfirmed)
            && chosen.names.iter().all(|name| name != "unconfirmed")
        {
            output::note("some of these figures are unconfirmed; the column `unconfirmed` of --columns names them");
        }
        if self.format == ListFormat::Csv && chosen.cells().any(Shown::clock_may_be_higher) {
            output::note("some of these laptops' clocks may be higher; the column `power_bin` of --columns says which");
        }
        output::print(match self.format {
            ListFormat::Text => {
                let headings: Vec<_> = chosen.names.iter().map(|name| Left(name)).collect();
                table(&headings, chosen.rows.iter().map(|(_, cells)| cells.iter().map(tables::on_one_line).collect()))
            }
            ListFormat::Markdown => tables::markdown(&chosen, &chosen.names, |card| {
                Some(format!("{}{}/", catalog.settings.base_url.as_ref()?, card.id))
            }),
            ListFormat::Csv => tables::csv(&chosen.names, chosen.rows.into_iter().map(|(_, cells)| cells))?,
        })
    }
}

fn overview(catalog: &Catalog, cards: Vec<&Card>) -> String {
    let default_id = default_card(catalog).map(|card| card.id.clone());
    let star = move |card: &Card| if default_id.as_ref() == Some(&card.id) { "*" } else { "" }.to_owned();
    let headline = |part| Column::peak(WhichPeak::Headline, part);
    let usual = [
        (Left(""), worded(star)),
        (Left("Id"), Column::Id),
        (Left("Name"), worded(|card| with_remark(&card.about.name, devices(card)))),
        (Left("Target"), Column::Target),
        (Right("GB"), Column::Other(Box::new(|card| Shown::maybe(card.specs.memory_gb().as_ref())))),
        (Right("GB/s"), Column::figure(Field::Bandwidth)),
        (Right("Dense TFLOPS"), headline(PeakPart::Dense)),
        (Left("of"), headline(PeakPart::Label)),
        (Right("Ridge"), headline(PeakPart::Ridge)),
        (Right("W"), Column::figure(Field::Tdp)),
        (Left("Status"), worded(|card| with_remark(&output::status(card), status_limit(card)))),
    ];
    let own = catalog.settings.columns.iter().map(|label| (Left(&label.value), Column::Own(label.value.clone())));
    let (headings, columns): (Vec<Heading>, Vec<_>) =
        usual.into_iter().chain(own).map(|(heading, column)| (heading, (heading.title().to_owned(), column))).unzip();
    let cards = CardTable::new(&columns, cards);
    let lines = cards.rows.iter().map(|(_, cells)| cells.iter().map(Shown::in_column).collect());
    table(&headings, lines) + &legend(cards.cells())
}

fn worded(text: impl Fn(&Card) -> String + 'static) -> Column {
    Column::Other(Box::new(move |card| Shown::text(Some(text(card)))))
}

impl clap::ValueEnum for Status {
    fn value_variants<'a>() -> &'a [Self] {
        <Self as strum::VariantArray>::VARIANTS
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(self.name().into())
    }
}

use anyhow::Result;

use super::{
    Session,
    output::{self, DIM, or_dash, styled},
    session::named,
};
use crate::{
    model::{Card, Field, Figure, Words},
    number::rounded,
    render::{json, tables::COMPARED_FIELDS},
};

/// Set cards side by side, with ratios to the first
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gpuspec compare H100 MI300X B200")]
pub struct Compare {
    /// The cards, by id, model, name, alias or driver name
    #[arg(value_name = "GPU", required = true)]
    gpus: Vec<String>,
    /// Print an array of cards
    #[arg(long)]
    json: bool,
}

impl Compare {
    pub fn run(self, session: &Session) -> Result<()> {
        let catalog = session.catalog()?;
        let cards = self.gpus.iter().map(|name| named(&catalog, name)).collect::<Result<Vec<&Card>>>()?;
        if self.json {
            return output::json(&cards.iter().map(|card| json::card(card)).collect::<Vec<_>>());
        }
        let words =
            if cards.iter().all(|card| card.words.0 == cards[0].words.0) { &cards[0].words } else { &Words::default() };
        let text = |label: &str, cell: &dyn Fn(&Card) -> Option<String>| {
            let cells = cards.iter().flat_map(|card| [or_dash(cell(card)), String::new()]);
            Some([label.to_owned()].into_iter().chain(cells).collect())
        };
        let mut rows = vec![
            text("Status", &|card| Some(output::status(card.status()))),
            text("Architecture", &|card| Some(card.architecture.as_ref()?.name.clone())),
            text("Target", &|card| Some(card.target.as_ref()?.id.clone())),
        ];
        for field in COMPARED_FIELDS {
            let label = [words.label(field.spec().label).as_str(), field.spec().unit].join(", ");
            rows.push(ratios(label.trim_end_matches(", "), &cards, |card| card.figure(field).map(shown)));
        }
        for kind in &catalog.reference.peak_kinds {
            rows.push(ratios(&format!("{}, dense {}", kind.label, kind.unit), &cards, |card| {
                Some(shown(&card.specs.peak(&kind.key)?.dense))
            }));
        }
        for (label, name) in [("FP16 ridge, operations per byte", "fp16"), ("FP32 ridge, operations per byte", "fp32")]
        {
            rows.push(ratios(label, &cards, |card| {
                card.specs.ridge(card.specs.peak_named(name)?).map(|ridge| (rounded(ridge), Some(ridge)))
            }));
        }
        let header: Vec<&str> = [""].into_iter().chain(cards.iter().flat_map(|card| [card.id.as_str(), ""])).collect();
        output::print(output::table("lr", &header, rows.into_iter().flatten()))?;
        for card in cards.iter().filter(|card| card.per_device.is_some()) {
            let devices = or_dash(card.figure(Field::Devices).map(Figure::display));
            output::note(format!(
                "the figures of {} are the package's, which a program sees as {devices} devices",
                card.id
            ));
        }
        Ok(())
    }
}

fn shown(figure: &Figure) -> (String, Option<f64>) {
    (figure.display(), figure.number())
}

/// A row of values, each with its ratio to the first card's. `None` where no card has one.
fn ratios(label: &str, cards: &[&Card], cell: impl Fn(&Card) -> Option<(String, Option<f64>)>) -> Option<Vec<String>> {
    let values: Vec<_> = cards.iter().map(|card| cell(card)).collect();
    values.iter().flatten().next()?;
    let first = values[0].as_ref().and_then(|value| value.1).filter(|first| *first > 0.0);
    let cells = values.into_iter().enumerate().flat_map(|(at, value)| {
        let ratio = value.as_ref().and_then(|value| Some(value.1? / first?)).filter(|_| at > 0);
        [
            or_dash(value.map(|value| value.0)),
            ratio.map(|ratio| styled(DIM, format!("{ratio:.2}×"))).unwrap_or_default(),
        ]
    });
    Some([label.to_owned()].into_iter().chain(cells).collect())
}

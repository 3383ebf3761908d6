//! The map of the field: every card's FP16 peak against its bandwidth.

use super::{
    axes::{Axes, span},
    canvas::{Anchor, Canvas},
    labels::{self, Space},
};
use crate::{
    model::Card,
    number::{exact, rounded},
};

/// On a crowded map no more labels than this find room, and looking for it takes time.
const MOST_LABELS_TRIED: usize = 150;

/// `colour` gives each card's colour class. Links lead from the site's root.
pub fn draw(cards: &[Card], colour: impl Fn(&Card) -> usize) -> Option<String> {
    let mut points: Vec<_> = cards
        .iter()
        .filter_map(|card| Some((card, card.specs.bandwidth_gb_s()?, card.specs.default_peak()?)))
        .collect();
    points.first()?;
    // Where there is room for only one label, the best-evidenced card gets it.
    points.sort_by_key(|(card, ..)| card.status() as usize);
    let padded = |span: std::ops::Range<f64>| {
        let margin = (10.0 * span.start / span.end).sqrt().max(1.8);
        span.start / margin..span.end * margin
    };
    let (bandwidths, peaks) =
        (span(points.iter().map(|point| point.1)), span(points.iter().map(|point| point.2.tflops())));
    let axes = Axes::new(padded(bandwidths), padded(peaks), 46..1110, 38..680);
    let mut canvas = Canvas::new(
        (1120, 730),
        "Peak against bandwidth".into(),
        "Each point is a card of the table, and links to its page.".into(),
    );
    axes.draw(&mut canvas, "Memory bandwidth, GB/s", "Dense TFLOPS");
    let mut space = Space::default();
    points.iter().for_each(|(_, bandwidth, peak)| space.reserve(axes.at(*bandwidth, peak.tflops()), 4));
    for (rank, (card, bandwidth, peak)) in points.iter().enumerate() {
        let (x, y) = axes.at(*bandwidth, peak.tflops());
        let tooltip = format!(
            "{}: {} {} {}, {} GB/s",
            card.full_name(),
            rounded(peak.tflops()),
            peak.kind.unit,
            peak.kind.label,
            exact(*bandwidth)
        );
        let label = labels::cut(card.about.aliases.names.first().unwrap_or(&card.about.name), 20);
        let sides = [(x + 7, x + 7, Anchor::Start), (x - 7 - labels::width(&label), x - 7, Anchor::End)];
        let side = sides
            .into_iter()
            .find(|(start, ..)| rank < MOST_LABELS_TRIED && space.claim((*start, y), &label, (axes.left, axes.right)));
        // The table holds the same links, so a keyboard need not go through them twice.
        let attributes = format!("href=\"{}/index.html\" class=\"c{}\" tabindex=\"-1\"", card.id, colour(card));
        canvas.within("a", &attributes, Some(&tooltip), |canvas| {
            canvas.dot("card", (x, y), 5);
            side.into_iter().for_each(|(_, at, anchor)| canvas.text("small", (at, y), anchor, &label));
        });
    }
    Some(canvas.inline("map"))
}

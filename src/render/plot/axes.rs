//! Log-log axes, with a line at each power of ten.

use std::ops::Range;

use plotters::coord::{
    CoordTranslate,
    cartesian::Cartesian2d,
    combinators::{IntoLogRange, LogCoord},
};

use super::canvas::{Anchor, Canvas, Point};

/// The least room, in pixels, between two labelled ticks.
const TICK_SPACING: i32 = 44;

pub struct Axes {
    coordinates: Cartesian2d<LogCoord<f64>, LogCoord<f64>>,
    pub x: Range<f64>,
    y: Range<f64>,
    pub left: i32,
    pub right: i32,
    pub top: i32,
    pub bottom: i32,
}

/// From the least of `values` to the most. They must be positive, and plotters clamps what lies outside.
pub fn span(values: impl IntoIterator<Item = f64>) -> Range<f64> {
    let widened = |span: Range<f64>, value: f64| span.start.min(value)..span.end.max(value);
    values.into_iter().fold(f64::MAX..f64::MIN_POSITIVE, widened)
}

/// The whole decades that hold all of `values`.
pub fn decades(values: impl IntoIterator<Item = f64>) -> Range<f64> {
    let span = span(values);
    let first = span.start.log10().floor() as i32;
    10f64.powi(first)..10f64.powi((span.end.log10().ceil() as i32).max(first + 1))
}

impl Axes {
    pub fn new(x: Range<f64>, y: Range<f64>, across: Range<i32>, down: Range<i32>) -> Self {
        let pixels = (across.clone(), down.end..down.start);
        let coordinates = Cartesian2d::new(x.clone().log_scale(), y.clone().log_scale(), pixels);
        Self { coordinates, x, y, left: across.start, right: across.end, top: down.start, bottom: down.end }
    }

    pub fn at(&self, x: f64, y: f64) -> Point {
        self.coordinates.translate(&(x, y))
    }

    pub fn draw(&self, canvas: &mut Canvas, x_title: &str, y_title: &str) {
        let ticks = |range: &Range<f64>, pixels: i32| {
            let (first, last) = ((range.start.log10() - 1e-9).ceil() as i32, (range.end.log10() + 1e-9).floor() as i32);
            let step = ((last - first).max(0) * TICK_SPACING / pixels + 1) as usize;
            (first..=last).step_by(step).map(|power| (self.at(10f64.powi(power), 10f64.powi(power)), tick(power)))
        };
        canvas.within("g", "class=\"axes\"", None, |canvas| {
            for ((x, _), label) in ticks(&self.x, self.right - self.left) {
                canvas.rule("", (x, self.top), (x, self.bottom));
                canvas.text("", (x, self.bottom + 14), Anchor::Middle, &label);
            }
            for ((_, y), label) in ticks(&self.y, 2 * (self.bottom - self.top)) {
                canvas.rule("", (self.left, y), (self.right, y));
                canvas.text("", (self.left - 7, y - 1), Anchor::End, &label);
            }
            canvas.text("", (self.left.midpoint(self.right), self.bottom + 34), Anchor::Middle, x_title);
            canvas.text("", (6, self.top - 22), Anchor::Start, y_title);
        });
    }
}

fn tick(power: i32) -> String {
    match power {
        -2..=3 => crate::number::plain(10f64.powi(power)),
        4..=5 => format!("{}k", 10u32.pow(power as u32 - 3)),
        _ => format!("1e{power}"),
    }
}

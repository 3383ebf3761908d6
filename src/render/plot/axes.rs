//! Log-log axes that run over whole decades.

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
    /// Powers of ten.
    pub x_decades: Range<i32>,
    y_decades: Range<i32>,
    pub left: i32,
    pub right: i32,
    pub top: i32,
    pub bottom: i32,
}

/// The decades that hold all of `values`, which must be positive. Plotters clamps what lies outside.
pub fn decades(values: impl IntoIterator<Item = f64>) -> Range<i32> {
    let (least, most) = values
        .into_iter()
        .fold((f64::MAX, f64::MIN_POSITIVE), |(least, most), value| (least.min(value), most.max(value)));
    let start = least.log10().floor() as i32;
    start..(most.log10().ceil() as i32).max(start + 1)
}

impl Axes {
    pub fn new(x_decades: Range<i32>, y_decades: Range<i32>, across: Range<i32>, down: Range<i32>) -> Self {
        let scale = |decades: &Range<i32>| (10f64.powi(decades.start)..10f64.powi(decades.end)).log_scale();
        let coordinates =
            Cartesian2d::new(scale(&x_decades), scale(&y_decades), (across.clone(), down.end..down.start));
        Self {
            coordinates,
            x_decades,
            y_decades,
            left: across.start,
            right: across.end,
            top: down.start,
            bottom: down.end,
        }
    }

    pub fn at(&self, x: f64, y: f64) -> Point {
        self.coordinates.translate(&(x, y))
    }

    pub fn draw(&self, canvas: &mut Canvas, x_title: &str, y_title: &str) {
        let ticks = |decades: &Range<i32>, pixels: i32| {
            let step = (decades.len() as i32 * TICK_SPACING / pixels + 1) as usize;
            (decades.start..=decades.end)
                .step_by(step)
                .map(|power| (self.at(10f64.powi(power), 10f64.powi(power)), tick(power)))
                .collect::<Vec<_>>()
        };
        canvas.within("g", "class=\"axes\"", None, |canvas| {
            for ((x, _), label) in ticks(&self.x_decades, self.right - self.left) {
                canvas.line("", &[(x, self.top), (x, self.bottom)]);
                canvas.text("", (x, self.bottom + 14), Anchor::Middle, &label);
            }
            for ((_, y), label) in ticks(&self.y_decades, 2 * (self.bottom - self.top)) {
                canvas.line("", &[(self.left, y), (self.right, y)]);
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

//! A log-log chart drawn by the plotters crate. plot.css recognises each element's role by its colour and line width.

use std::{ops::Range, sync::LazyLock};

use anyhow::Result;
use plotters::{
    coord::{Shift, combinators::WithKeyPoints},
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};
use plotters_svg::SVGBackend;
use regex::Regex;

/// These are the light theme's values, so that a plot is right even without the style sheet.
const PALETTE: [RGBColor; 8] = [
    RGBColor(0x0b, 0x5c, 0xad),
    RGBColor(0xc2, 0x41, 0x0c),
    RGBColor(0x17, 0x70, 0x3a),
    RGBColor(0x8b, 0x3f, 0xb0),
    RGBColor(0x8a, 0x61, 0x00),
    RGBColor(0x0a, 0x74, 0x80),
    RGBColor(0xb4, 0x23, 0x5f),
    RGBColor(0x56, 0x62, 0x70),
];
pub const TEXT: RGBColor = RGBColor(0x17, 0x21, 0x2b);
const FAINT: RGBColor = RGBColor(0x56, 0x62, 0x6f);
const GRID: RGBColor = RGBColor(0xe2, 0xe6, 0xea);
/// The least room, in pixels, between two labelled ticks.
const TICK_SPACING: i32 = 44;

/// plotters repeats these on every line and label. Each is SVG's default, or is set by plot.css.
static NEEDLESS_ATTRIBUTES: LazyLock<Regex> = LazyLock::new(|| {
    let attributes = [
        r#"font-family="sans-serif" font-size="[0-9.]+""#,
        r#"opacity="1""#,
        r#"text-anchor="start""#,
        r#"stroke="none" stroke-width="1""#,
    ];
    Regex::new(&format!(" (?:{})", attributes.join("|"))).expect("the pattern is valid")
});

pub type Pixel = (i32, i32);
type Axis = WithKeyPoints<LogCoord<f64>>;

/// A chart's size, and the edges and ranges of the area within its axes.
pub struct Frame {
    pub size: (u32, u32),
    pub across: Range<i32>,
    pub down: Range<i32>,
    pub x: Range<f64>,
    pub y: Range<f64>,
    pub x_title: &'static str,
    pub y_title: String,
}

pub struct Chart<'a, 'b> {
    pub frame: &'a Frame,
    sheet: &'a DrawingArea<SVGBackend<'b>, Shift>,
    axes: ChartContext<'a, SVGBackend<'b>, Cartesian2d<Axis, Axis>>,
}

#[derive(Clone, Copy)]
pub enum Stroke {
    Solid(RGBColor),
    Dashed(RGBColor),
    /// A leader line, which connects a plotted line to its label.
    Leader(RGBColor),
}

#[derive(Clone, Copy)]
pub enum Lettering {
    Name,
    Small,
    Value(RGBColor),
}

pub fn colour(index: usize) -> RGBColor {
    PALETTE[index % PALETTE.len()]
}

/// The range from the smallest value to the largest. The values must be positive, and plotters clamps anything outside
/// the range.
pub fn span(values: impl IntoIterator<Item = f64>) -> Range<f64> {
    let widened = |span: Range<f64>, value: f64| span.start.min(value)..span.end.max(value);
    values.into_iter().fold(f64::MAX..f64::MIN_POSITIVE, widened)
}

/// The smallest range between powers of ten that contains all of `values`.
pub fn decades(values: impl IntoIterator<Item = f64>) -> Range<f64> {
    let span = span(values);
    let first = span.start.log10().floor() as i32;
    10f64.powi(first)..10f64.powi((span.end.log10().ceil() as i32).max(first + 1))
}

impl Frame {
    /// The grid, and on it what `content` draws, as SVG.
    pub fn draw(&self, content: impl FnOnce(&mut Chart) -> Result<()>) -> Result<String> {
        let mut svg = String::with_capacity(1 << 14);
        {
            let sheet = SVGBackend::with_string(&mut svg, self.size).into_drawing_area();
            let x = self.x.clone().log_scale().with_key_points(ticks(&self.x, self.across.len()));
            let y = self.y.clone().log_scale().with_key_points(ticks(&self.y, 2 * self.down.len()));
            let axes = ChartBuilder::on(&sheet)
                .margin_top(self.down.start)
                .margin_right(self.size.0 as i32 - self.across.end)
                .y_label_area_size(self.across.start)
                .x_label_area_size(self.size.1 as i32 - self.down.end)
                .build_cartesian_2d(x, y)?;
            let mut chart = Chart { frame: self, sheet: &sheet, axes };
            chart.grid()?;
            content(&mut chart)?;
            sheet.present()?;
        }
        Ok(NEEDLESS_ATTRIBUTES.replace_all(&svg, "").into_owned())
    }
}

impl Chart<'_, '_> {
    pub fn at(&self, x: f64, y: f64) -> Pixel {
        self.axes.backend_coord(&(x, y))
    }

    pub fn line(&mut self, points: &[(f64, f64)], stroke: Stroke) -> Result<()> {
        self.axes.draw_series(LineSeries::new(points.iter().copied(), stroke.style()))?;
        Ok(())
    }

    pub fn dot(&mut self, centre: (f64, f64), radius: u32, colour: RGBColor) -> Result<()> {
        self.axes.draw_series([Circle::new(centre, radius, colour.filled())])?;
        Ok(())
    }

    /// A line outside the axes.
    pub fn rule(&self, from: Pixel, to: Pixel, stroke: Stroke) -> Result<()> {
        Ok(self.sheet.draw(&PathElement::new([from, to], stroke.style()))?)
    }

    /// Draws text that is centred vertically on `at`.
    pub fn text(&self, text: &str, at: Pixel, anchor: HPos, lettering: Lettering) -> Result<()> {
        Ok(self.sheet.draw_text(text, &lettering.style().pos(Pos::new(anchor, VPos::Center)), at)?)
    }

    fn grid(&mut self) -> Result<()> {
        self.axes
            .configure_mesh()
            .bold_line_style(GRID)
            .light_line_style(TRANSPARENT)
            .axis_style(TRANSPARENT)
            .set_all_tick_mark_size(4)
            .label_style(Lettering::Small.style())
            .x_label_formatter(&tick_label)
            .y_label_formatter(&tick_label)
            .draw()?;
        let Frame { across, down, x_title, y_title, .. } = self.frame;
        self.text(x_title, (across.start.midpoint(across.end), down.end + 34), HPos::Center, Lettering::Small)?;
        self.text(y_title, (6, down.start - 22), HPos::Left, Lettering::Small)
    }
}

impl Stroke {
    fn style(self) -> ShapeStyle {
        match self {
            Self::Solid(colour) => colour.stroke_width(2),
            Self::Dashed(colour) => colour.stroke_width(1),
            Self::Leader(colour) => colour.mix(0.5).stroke_width(1),
        }
    }
}

impl Lettering {
    fn style(self) -> TextStyle<'static> {
        // plotters needs a size, but plot.css decides the real one.
        let font = |weight| FontDesc::new(FontFamily::SansSerif, 15.0, weight);
        match self {
            Self::Name => font(FontStyle::Normal).color(&TEXT),
            Self::Small => font(FontStyle::Normal).color(&FAINT),
            Self::Value(colour) => font(FontStyle::Bold).color(&colour),
        }
    }
}

/// The powers of ten in a range, thinned out to fit the pixels.
fn ticks(range: &Range<f64>, pixels: usize) -> Vec<f64> {
    let (first, last) = ((range.start.log10() - 1e-9).ceil() as i32, (range.end.log10() + 1e-9).floor() as i32);
    let step = ((last - first).max(0) * TICK_SPACING) as usize / pixels + 1;
    (first..=last).step_by(step).map(|power| 10f64.powi(power)).collect()
}

fn tick_label(value: &f64) -> String {
    match value.log10().round() as i32 {
        -2..=3 => crate::number::plain(*value),
        4..=5 => format!("{}k", (value / 1000.0).round()),
        power => format!("1e{power}"),
    }
}

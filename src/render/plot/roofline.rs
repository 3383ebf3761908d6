//! Lays a roofline out and draws it.

use super::{
    RooflinePlot,
    axes::{Axes, decades},
    canvas::{Anchor, Canvas, Point},
    labels::{self, LINE_HEIGHT, Space},
};
use crate::{
    analysis::roofline::ridge,
    number::{exact, rounded},
};

const COLOURS: usize = 8;
const TOP: i32 = 38;
const LEFT: i32 = 46;
const BELOW_AXES: i32 = 48;
/// From the end of a roof to its value, and from there to its name.
const LEADER: i32 = 20;
const VALUE_WIDTH: i32 = 58;
const MOST_NAMED_POINTS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Wide,
    Narrow,
}

/// A horizontal line, with what is written at its end.
struct Level {
    tflops: f64,
    bandwidth_gb_s: f64,
    colour: usize,
    is_attained: bool,
    value: String,
    lines: Vec<String>,
}

impl RooflinePlot {
    pub(super) fn draw(&self, layout: Layout) -> Canvas {
        let (width, right, least_height, columns) =
            if layout == Layout::Wide { (860, 570, 360, 26) } else { (360, 286, 260, 32) };
        let levels = self.levels(columns);
        let rows_beside = |level: &Level| if layout == Layout::Wide { level.lines.len() } else { 1 };
        let bottom = TOP + least_height.max(levels.iter().map(rows_beside).sum::<usize>() as i32 * LINE_HEIGHT);
        let axes = self.axes(&levels, right, bottom);
        let legend_rows = if layout == Layout::Narrow { levels.iter().map(|level| level.lines.len()).sum() } else { 0 };
        let height =
            bottom + BELOW_AXES + (legend_rows + self.points().count().min(MOST_NAMED_POINTS)) as i32 * LINE_HEIGHT + 6;
        let mut canvas = Canvas::new((width, height as u32), self.title.clone(), self.description());
        axes.draw(&mut canvas, "Operations per byte", "Dense TFLOPS or TOPS");
        let mut space = Space::default();
        self.draw_shared_slope(&mut canvas, &axes, &mut space);
        let wishes: Vec<_> = levels.iter().map(|level| (axes.at(1.0, level.tflops).1, rows_beside(level))).collect();
        let mut legend_y = bottom + BELOW_AXES + LINE_HEIGHT / 2;
        for (level, label_y) in levels.iter().zip(labels::stack(&wishes, TOP, bottom)) {
            canvas.within("g", &format!("class=\"level c{}\"", level.colour % COLOURS), None, |canvas| {
                self.draw_level(canvas, &axes, level, label_y, &mut space);
                let (x, y) = if layout == Layout::Wide { (right + LEADER, label_y) } else { (LEFT, legend_y) };
                if layout == Layout::Narrow {
                    canvas.line(if level.is_attained { "attained" } else { "roof" }, &[(8, y), (LEFT - 8, y)]);
                    canvas.text("value", (x, y), Anchor::Start, &level.value);
                    legend_y += level.lines.len() as i32 * LINE_HEIGHT;
                }
                for (row, line) in level.lines.iter().enumerate() {
                    canvas.text("name", (x + VALUE_WIDTH, y + row as i32 * LINE_HEIGHT), Anchor::Start, line);
                }
            });
        }
        self.draw_points(&mut canvas, &axes, legend_y, &mut space);
        canvas
    }

    /// From the highest down.
    fn levels(&self, columns: usize) -> Vec<Level> {
        let level = |colour: usize, tflops: f64, label: &str, is_attained| Level {
            tflops,
            bandwidth_gb_s: self.roofs[colour].roof.bandwidth_gb_s,
            value: labels::cut(&rounded(tflops), 7),
            lines: labels::wrap(label, columns),
            colour,
            is_attained,
        };
        let roofs =
            self.roofs.iter().enumerate().map(|(index, line)| level(index, line.roof.tflops, &line.label, false));
        let attained = self
            .marks
            .iter()
            .filter(|mark| mark.intensity.is_none())
            .map(|mark| level(mark.roof, mark.tflops, &mark.label, true));
        let mut levels: Vec<Level> = roofs.chain(attained).collect();
        levels.sort_by(|a, b| b.tflops.total_cmp(&a.tflops));
        levels
    }

    /// A kernel without operations has no place on a log axis.
    fn points(&self) -> impl Iterator<Item = (&super::Mark, f64)> {
        self.marks.iter().filter_map(|mark| {
            Some((mark, mark.intensity.filter(|intensity| *intensity > 1e-12 && mark.tflops > 1e-24)?))
        })
    }

    /// The left edge is far enough out, and the floor low enough, that no slope needs clipping.
    fn axes(&self, levels: &[Level], right: i32, bottom: i32) -> Axes {
        let ridges = levels.iter().map(|level| ridge(level.tflops, level.bandwidth_gb_s));
        let xs = ridges.chain(self.points().map(|(_, intensity)| intensity));
        // One card's plot reaches down to where plain kernels are. Many cards need the room for their roofs.
        let (reach, one) = if self.shared_bandwidth().is_some() { (1.5, Some(1.0)) } else { (4.0, None) };
        let x = decades(xs.flat_map(|x| [x / reach, x * 2.0]).chain(one));
        let feet = levels.iter().map(|level| x.start * level.bandwidth_gb_s / 1000.0);
        let heights = levels.iter().map(|level| level.tflops).chain(self.points().map(|(mark, _)| mark.tflops));
        let y = decades(feet.chain(heights.flat_map(|y| [y, y * 1.3])));
        Axes::new(x, y, LEFT..right, TOP..bottom)
    }

    fn shared_bandwidth(&self) -> Option<f64> {
        let first = self.roofs.first()?.roof.bandwidth_gb_s;
        self.roofs.iter().all(|line| line.roof.bandwidth_gb_s == first).then_some(first)
    }

    fn draw_shared_slope(&self, canvas: &mut Canvas, axes: &Axes, space: &mut Space) {
        let Some(bandwidth) = self.shared_bandwidth() else { return };
        let highest = self.roofs.iter().map(|line| line.roof.tflops).fold(0.0, f64::max);
        let ends = [foot(axes, bandwidth), axes.at(ridge(highest, bandwidth), highest)];
        canvas.line("slope", &ends);
        let (at, label) = (
            (axes.left + 26, (ends[0].1 + 2).min(axes.bottom - 10)),
            format!("{} GB/s", exact((bandwidth * 10.0).round() / 10.0)),
        );
        if space.claim(at, &label, (axes.left, axes.right)) {
            canvas.text("name", at, Anchor::Start, &label);
        }
    }

    fn draw_level(&self, canvas: &mut Canvas, axes: &Axes, level: &Level, label_y: i32, space: &mut Space) {
        let ridge = ridge(level.tflops, level.bandwidth_gb_s);
        let (x, y) = axes.at(ridge, level.tflops);
        let corners = [foot(axes, level.bandwidth_gb_s), (x, y), (axes.right, y)];
        let first = usize::from(self.shared_bandwidth().is_some());
        canvas.line(if level.is_attained { "attained" } else { "roof" }, &corners[first..]);
        canvas.rule("leader", (axes.right + 2, y), (axes.right + LEADER - 4, label_y));
        canvas.text("value", (axes.right + LEADER, label_y), Anchor::Start, &level.value);
        if !level.is_attained {
            canvas.dot("ridge", (x, y), 4);
            let label = rounded(ridge);
            if self.shared_bandwidth().is_some()
                && space.claim((x - 8 - labels::width(&label), y - 7), &label, (axes.left, axes.right))
            {
                canvas.text("small", (x - 8, y - 7), Anchor::End, &label);
            }
        }
    }

    fn draw_points(&self, canvas: &mut Canvas, axes: &Axes, legend_y: i32, space: &mut Space) {
        for (index, (mark, intensity)) in self.points().enumerate() {
            let (x, y) = axes.at(intensity, mark.tflops);
            let caption = format!("{}: {} TFLOPS at {} per byte", mark.label, rounded(mark.tflops), rounded(intensity));
            canvas.within("g", &format!("class=\"c{}\"", mark.roof % COLOURS), Some(&caption), |canvas| {
                canvas.dot("kernel", (x, y), 5);
                let number = (index + 1).to_string();
                if index < MOST_NAMED_POINTS {
                    if space.claim((x + 9, y), &number, (axes.left, axes.right)) {
                        canvas.text("value", (x + 9, y), Anchor::Start, &number);
                    }
                    let row = legend_y + index as i32 * LINE_HEIGHT;
                    canvas.text("value", (LEFT, row), Anchor::Start, &number);
                    canvas.text("name", (LEFT + 24, row), Anchor::Start, &labels::cut(&caption, 96));
                }
            });
        }
    }

    fn description(&self) -> String {
        let roof = |line: &super::RoofLine| {
            format!(
                "{}: {} TFLOPS from {} operations per byte.",
                line.label,
                rounded(line.roof.tflops),
                rounded(ridge(line.roof.tflops, line.roof.bandwidth_gb_s))
            )
        };
        let slope = self.shared_bandwidth().map(|bandwidth| format!("The slope is {} GB/s.", exact(bandwidth)));
        slope.into_iter().chain(self.roofs.iter().map(roof)).collect::<Vec<_>>().join(" ")
    }
}

/// Where a slope meets the left edge.
fn foot(axes: &Axes, bandwidth_gb_s: f64) -> Point {
    axes.at(axes.x.start, axes.x.start * bandwidth_gb_s / 1000.0)
}

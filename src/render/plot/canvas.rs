//! Plotters' SVG backend, with classes in place of its fixed colours and fonts.

use std::{fmt::Write, sync::LazyLock};

use plotters::{backend::DrawingBackend, style::BLACK};
use plotters_svg::SVGBackend;

use super::labels;
use crate::text::markup_escaped;

static STYLES: LazyLock<String> =
    LazyLock::new(|| include_str!("../../../static/plot.css").split_whitespace().collect::<Vec<_>>().join(" "));
/// The attributes that say where a shape is. The style sheet says the rest.
const GEOMETRY: [&str; 4] = ["points", "cx", "cy", "r"];

pub type Point = (i32, i32);

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

pub struct Canvas {
    size: (u32, u32),
    title: String,
    description: String,
    body: String,
}

impl Canvas {
    pub fn new(size: (u32, u32), title: String, description: String) -> Self {
        Self { size, title, description, body: String::with_capacity(1 << 12) }
    }

    /// Wraps what `draw` adds in an element, such as a link.
    pub fn within(&mut self, tag: &str, attributes: &str, tooltip: Option<&str>, draw: impl FnOnce(&mut Self)) {
        self.body.extend(["<", tag, " ", attributes, ">"]);
        tooltip.into_iter().for_each(|tooltip| self.body.extend(["<title>", &markup_escaped(tooltip), "</title>"]));
        draw(self);
        self.body.extend(["</", tag, ">"]);
    }

    pub fn line(&mut self, class: &str, points: &[Point]) {
        self.shape(class, |backend| backend.draw_path(points.iter().copied(), &BLACK).is_ok());
    }

    /// A grid line or a leader. A plot has dozens, and plotters takes long to set up for each.
    pub fn rule(&mut self, class: &str, (x1, y1): Point, (x2, y2): Point) {
        self.open("<polyline", class);
        _ = write!(self.body, " points=\"{x1},{y1} {x2},{y2}\"/>");
    }

    pub fn dot(&mut self, class: &str, centre: Point, radius: u32) {
        self.shape(class, |backend| backend.draw_circle(centre, radius, &BLACK, true).is_ok());
    }

    /// Text centred on the height of `at`. Plotters would give it a fixed font, so it is written here.
    pub fn text(&mut self, class: &str, (x, y): Point, anchor: Anchor, text: &str) {
        const HALF_A_CAPITAL: i32 = 4;
        let anchor = match anchor {
            Anchor::Start => "",
            Anchor::Middle => " text-anchor=\"middle\"",
            Anchor::End => " text-anchor=\"end\"",
        };
        self.open("<text", class);
        _ = write!(self.body, " x=\"{x}\" y=\"{}\"{anchor}>{}</text>", y + HALF_A_CAPITAL, markup_escaped(text));
    }

    /// Takes the one element that `draw` makes, with a class in place of its colours.
    fn shape(&mut self, class: &str, draw: impl FnOnce(&mut SVGBackend) -> bool) {
        let mut drawn = String::with_capacity(400);
        // The backend writes to a string, which cannot fail.
        draw(&mut SVGBackend::with_string(&mut drawn, (1, 1)));
        let Some((tag, attributes)) = drawn.lines().nth(1).and_then(|element| element.split_once(' ')) else { return };
        self.open(tag, class);
        let mut parts = attributes.split('"');
        while let Some((name, value)) = parts.next().zip(parts.next()) {
            let name = name.trim_matches([' ', '=']);
            if GEOMETRY.contains(&name) {
                self.body.extend([" ", name, "=\"", value.trim_end(), "\""]);
            }
        }
        self.body += "/>";
    }

    fn open(&mut self, tag: &str, class: &str) {
        self.body += tag;
        if !class.is_empty() {
            self.body.extend([" class=\"", class, "\""]);
        }
    }

    pub fn inline(&self, class: &str) -> String {
        // An image has no parts for a screen reader, which would hide any links in it.
        let role = if self.body.contains("</a>") { "group" } else { "img" };
        self.document(&format!("class=\"plot {class}\" role=\"{role}\""), 0, "")
    }

    /// Shows its title, since in another document nothing else says which card, or which part of one, it is.
    pub fn standalone(&self) -> String {
        const HEADING: u32 = 28;
        let (width, height) = (self.size.0, self.size.1 + HEADING);
        let attributes = format!(
            "xmlns=\"http://www.w3.org/2000/svg\" class=\"plot\" role=\"img\" width=\"{width}\" height=\"{height}\""
        );
        let title = labels::cut(&self.title, width as usize / (labels::LETTER_WIDTH as usize + 1));
        let (styles, title) = (STYLES.as_str(), markup_escaped(&title));
        let backdrop = format!(
            "<style>{styles}</style><rect class=\"paper\" y=\"-{HEADING}\" width=\"100%\" height=\"100%\" rx=\"6\"/>\
             <text x=\"6\" y=\"-6\" font-weight=\"600\">{title}</text>"
        );
        self.document(&attributes, HEADING, &backdrop) + "\n"
    }

    fn document(&self, attributes: &str, headroom: u32, backdrop: &str) -> String {
        let Self { size: (width, height), title, description, body } = self;
        format!(
            "<svg {attributes} viewBox=\"0 {} {width} {}\"><title>{}</title><desc>{}</desc>{backdrop}{body}</svg>",
            -i64::from(headroom),
            height + headroom,
            markup_escaped(title),
            markup_escaped(description)
        )
    }
}

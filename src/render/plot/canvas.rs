//! Plotters' SVG backend, with classes in place of its fixed colours and fonts.

use plotters::{
    backend::DrawingBackend,
    style::{
        BLACK, IntoFont,
        text_anchor::{HPos, Pos, VPos},
    },
};
use plotters_svg::SVGBackend;

use super::labels;

const STYLES: &str = include_str!("../../../static/plot.css");
/// The attributes that say where a shape is. The style sheet says the rest.
const GEOMETRY: [&str; 7] = ["points", "cx", "cy", "r", "x", "y", "text-anchor"];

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
        tooltip.into_iter().for_each(|tooltip| self.body.extend(["<title>", &escaped(tooltip), "</title>"]));
        draw(self);
        self.body.extend(["</", tag, ">"]);
    }

    pub fn line(&mut self, class: &str, points: &[Point]) {
        self.shape(class, |backend| backend.draw_path(points.iter().copied(), &BLACK).is_ok());
    }

    pub fn dot(&mut self, class: &str, centre: Point, radius: u32) {
        self.shape(class, |backend| backend.draw_circle(centre, radius, &BLACK, true).is_ok());
    }

    /// Text centred on the height of `at`.
    pub fn text(&mut self, class: &str, (x, y): Point, anchor: Anchor, text: &str) {
        const HALF_A_CAPITAL: i32 = 4;
        let position = Pos::new([HPos::Left, HPos::Center, HPos::Right][anchor as usize], VPos::Center);
        let style = ("sans-serif", 1).into_font().color(&BLACK).pos(position);
        self.shape(class, |backend| backend.draw_text(text, &style, (x, y + HALF_A_CAPITAL)).is_ok());
    }

    fn shape(&mut self, class: &str, draw: impl FnOnce(&mut SVGBackend) -> bool) {
        let mut drawn = String::with_capacity(400);
        // The backend writes to a string, which cannot fail.
        draw(&mut SVGBackend::with_string(&mut drawn, (1, 1)));
        let element = drawn.split_once('\n').map_or("", |(_, rest)| rest.trim_end().trim_end_matches("</svg>"));
        let Some((opening, content)) = element.split_once('>') else { return };
        let (tag, attributes) = opening.split_once(' ').unwrap_or_default();
        self.body += tag;
        if !class.is_empty() {
            self.body.extend([" class=\"", class, "\""]);
        }
        let mut parts = attributes.split('"');
        while let Some((name, value)) = parts.next().zip(parts.next()) {
            let name = name.trim_matches([' ', '=']);
            if GEOMETRY.contains(&name) && value != "start" {
                self.body.extend([" ", name, "=\"", value.trim_end(), "\""]);
            }
        }
        self.body += if opening.ends_with('/') { "/>" } else { ">" };
        self.body.extend(content.split('\n'));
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
        let styles = STYLES.split_whitespace().collect::<Vec<_>>().join(" ");
        let title = escaped(&labels::cut(&self.title, width as usize / (labels::LETTER_WIDTH as usize + 1)));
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
            escaped(title),
            escaped(description)
        )
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

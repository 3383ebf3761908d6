//! Keeps labels apart, without knowing the reader's font.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::canvas::Point;

pub const LINE_HEIGHT: i32 = 17;
/// Generous for the widest common sans-serif at the plots' size.
pub const LETTER_WIDTH: i32 = 8;

/// Breaks a label into lines of at most `columns`, and cuts it short after the fourth.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    const MOST_LINES: usize = 4;
    let mut lines = vec![String::new()];
    for word in text.split(' ') {
        let line = lines.last_mut().filter(|line| line.is_empty() || line.width() + word.width() < columns);
        match line {
            Some(line) if !line.is_empty() => line.extend([" ", word]),
            Some(line) => line.push_str(word),
            None => lines.push(word.to_owned()),
        }
    }
    if lines.len() > MOST_LINES {
        let rest = lines.split_off(MOST_LINES - 1).join(" ");
        lines.push(rest);
    }
    lines.iter().map(|line| cut(line, columns)).collect()
}

pub fn cut(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    let mut room = columns - 1;
    text.chars()
        .take_while(|letter| room.checked_sub(letter.width().unwrap_or(0)).map(|left| room = left).is_some())
        .chain(['…'])
        .collect()
}

/// Moves a column of labels, given from the top down as a wish and a number of lines, as little as
/// it takes to part them. Returns the middle of each one's first line.
pub fn stack(labels: &[(i32, usize)], top: i32, bottom: i32) -> Vec<i32> {
    // A run is a row of touching labels: how many, their height, and the sum of their wishes for its top.
    let mut runs: Vec<(i32, i32, i32)> = Vec::new();
    let start =
        |&(count, height, wishes): &(i32, i32, i32)| (wishes / count).min(bottom - height + LINE_HEIGHT).max(top);
    for (wish, lines) in labels {
        let mut run = (1, *lines as i32 * LINE_HEIGHT, *wish);
        while let Some(above) = runs.pop_if(|above| start(above) + above.1 > start(&run)) {
            run = (above.0 + run.0, above.1 + run.1, above.2 + run.2 - run.0 * above.1);
        }
        runs.push(run);
    }
    let mut heights = labels.iter().map(|(_, lines)| *lines as i32 * LINE_HEIGHT);
    let mut places = Vec::new();
    for run in &runs {
        let mut y = start(run);
        for height in heights.by_ref().take(run.0 as usize) {
            places.push(y);
            y += height;
        }
    }
    places
}

/// The rectangles that are in use, for labels that are left out where they find no room.
#[derive(Default)]
pub struct Space(Vec<(Point, Point)>);

impl Space {
    pub fn reserve(&mut self, (x, y): Point, radius: i32) {
        self.0.push(((x - radius, y - radius), (x + radius, y + radius)));
    }

    /// Takes room for text that starts at `at`, if it is free and lies between the two `edges`.
    pub fn claim(&mut self, (x, y): Point, text: &str, edges: (i32, i32)) -> bool {
        let (from, to) = ((x, y - LINE_HEIGHT / 2), (x + width(text), y + LINE_HEIGHT / 2));
        let overlaps =
            |(start, end): &(Point, Point)| from.0 < end.0 && start.0 < to.0 && from.1 < end.1 && start.1 < to.1;
        let is_free = from.0 >= edges.0 && to.0 <= edges.1 && !self.0.iter().any(overlaps);
        self.0.extend(is_free.then_some((from, to)));
        is_free
    }
}

pub fn width(text: &str) -> i32 {
    text.width() as i32 * LETTER_WIDTH
}

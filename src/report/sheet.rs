//! A CSV table somewhere in a file, as a tool wrote it or as a spreadsheet saved it again.

use anyhow::{Result, anyhow};

use crate::number::{self, DecimalMark};

pub struct Sheet<'a> {
    /// In lower case.
    pub header: Vec<String>,
    /// From the header on.
    text: &'a str,
    lines_above: u64,
    delimiter: u8,
    mark: DecimalMark,
}

pub struct Row {
    pub line: u64,
    pub cells: csv::StringRecord,
}

impl<'a> Sheet<'a> {
    /// Finds the header among the lines that hold `hint`, which spares parsing the others.
    pub fn find(text: &'a str, hint: &str, is_header: impl Fn(&[String]) -> bool) -> Option<Self> {
        let mut offset = 0;
        for (lines_above, line) in text.split_inclusive('\n').enumerate() {
            let lower = line.to_lowercase();
            for delimiter in [b',', b';', b'\t', b'|']
                .into_iter()
                .filter(|delimiter| lower.contains(*delimiter as char) && lower.contains(hint))
            {
                let header: Vec<String> = records(&lower, delimiter).next()?.iter().map(str::to_owned).collect();
                if is_header(&header) {
                    let text = &text[offset..];
                    return Some(Self {
                        header,
                        text,
                        lines_above: lines_above as u64,
                        delimiter,
                        mark: decimal_mark(text, delimiter),
                    });
                }
            }
            offset += line.len();
        }
        None
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        self.header.iter().position(|cell| cell == name)
    }

    pub fn rows(&self) -> impl Iterator<Item = Row> {
        let row = |cells: csv::StringRecord| Row {
            line: self.lines_above + cells.position().map_or(0, csv::Position::line),
            cells,
        };
        records(self.text, self.delimiter).skip(1).filter(|cells| cells.iter().any(|cell| !cell.is_empty())).map(row)
    }

    /// `None` for a cell that says it has no value, as `nan` and `[N/A]` do.
    pub fn number(&self, row: &Row, cell: &str) -> Result<Option<f64>> {
        if !cell.contains(|letter: char| letter.is_ascii_digit()) {
            return Ok(None);
        }
        let number = number::parse(cell, self.mark).map_err(|message| anyhow!("line {}: {message}", row.line))?;
        Ok(Some(number.value))
    }
}

impl Row {
    pub fn cell(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).unwrap_or_default()
    }
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = csv::StringRecord> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).trim(csv::Trim::All).delimiter(delimiter);
    // A flexible reader of valid text has no error to give.
    builder.from_reader(text.as_bytes()).into_records().flatten()
}

/// One evident decimal comma settles it, because versions such as `8.9` keep their point anyway.
fn decimal_mark(text: &str, delimiter: u8) -> DecimalMark {
    const ROWS_ENOUGH: usize = 500;
    let mut mark = if delimiter == b',' { DecimalMark::Point } else { DecimalMark::Unknown };
    for cells in records(text, delimiter).take(ROWS_ENOUGH) {
        // An address such as 127.0.0.1 is no number at all.
        let numbers = cells.iter().filter(|cell| number::parse(cell, DecimalMark::Point).is_ok());
        for evident in numbers.filter_map(number::evident_mark) {
            mark = evident;
            if mark == DecimalMark::Comma {
                return mark;
            }
        }
    }
    mark
}

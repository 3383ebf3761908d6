//! Takes typed values out of a YAML tree, noting each fault and carrying on.

use std::collections::HashSet;

use super::{
    stock_trees,
    yaml::{self, Content, Node},
};
use crate::{
    problem::Problem,
    project::ProjectFile,
    text::{quoted, suggestion},
};

const LONGEST_LINE_OF_TEXT: usize = 1000;

pub struct Reader<'a> {
    file: &'a str,
    problems: &'a mut Vec<Problem>,
    /// After a syntax error every key looks absent, which is not worth reporting.
    is_unreadable: bool,
    pub text_hash: u64,
}

/// A YAML mapping, with its keys in their standard spelling.
#[derive(Default)]
pub struct Table<'n> {
    pub line: u32,
    pub entries: Vec<(String, &'n Node)>,
}

impl<'n> Table<'n> {
    pub fn get(&self, key: &str) -> Option<&'n Node> {
        self.entries.iter().find_map(|(name, node)| (name == key).then_some(*node))
    }
}

impl<'a> Reader<'a> {
    pub fn open(file: &'a ProjectFile, problems: &'a mut Vec<Problem>) -> (Self, Node) {
        let mut text_hash = 0;
        let root = file.text().and_then(|text| {
            text_hash = xxhash_rust::xxh3::xxh3_64(text.as_bytes());
            let root = stock_trees::find(text_hash).map_or_else(|| yaml::parse(&text), Ok);
            root.map_err(|(line, message)| Problem::new(&file.path, line, "syntax", message))
        });
        let is_unreadable = root.is_err();
        let root = root.map_err(|problem| problems.push(problem)).unwrap_or_default();
        (Self { file: &file.path, problems, is_unreadable, text_hash }, root)
    }

    pub fn report(&mut self, line: u32, rule: &'static str, message: impl Into<String>) {
        if !self.is_unreadable {
            self.problems.push(Problem::new(self.file, line, rule, message));
        }
    }

    pub fn accept<T>(&mut self, node: &Node, result: Result<T, String>) -> Option<T> {
        result.map_err(|message| self.report(node.line, "value", message)).ok()
    }

    /// A mapping's entries that have a value, with their keys as written.
    pub fn entries<'n>(&mut self, node: &'n Node) -> Vec<(&'n str, &'n Node)> {
        match &node.content {
            Content::Map(entries) => (entries.iter())
                .filter(|(_, value)| !matches!(value.content, Content::Null))
                .map(|(key, value)| (key.trim(), value))
                .collect(),
            Content::Null => Vec::new(),
            _ => {
                self.report(node.line, "value", format!("expected `key: value` lines, but found {}", describe(node)));
                Vec::new()
            }
        }
    }

    /// A mapping whose keys are names of ours, in any letter case and with any separator.
    pub fn open_table<'n>(&mut self, node: &'n Node) -> Table<'n> {
        let mut seen = HashSet::new();
        let mut entries = Vec::new();
        for (written, value) in self.entries(node) {
            let key = written.to_ascii_lowercase().replace(['-', ' '], "_");
            if seen.insert(xxhash_rust::xxh3::xxh3_64(key.as_bytes())) {
                entries.push((key, value));
            } else {
                self.report(value.line, "key", format!("{} is given twice; keep one", quoted(written)));
            }
        }
        Table { line: node.line, entries }
    }

    pub fn table<'n>(&mut self, node: &'n Node, keys: &[&str]) -> Table<'n> {
        let table = self.open_table(node);
        for (key, value) in table.entries.iter().filter(|(key, _)| !keys.contains(&key.as_str())) {
            self.report(value.line, "key", format!("unknown key {}{}", quoted(key), suggestion(key, keys)));
        }
        table
    }

    pub fn table_at<'n>(&mut self, parent: &Table<'n>, key: &str, keys: &[&str]) -> Table<'n> {
        parent.get(key).map(|node| self.table(node, keys)).unwrap_or_default()
    }

    pub fn required<'n>(&mut self, table: &Table<'n>, key: &str) -> Option<&'n Node> {
        if table.get(key).is_none() {
            self.report(table.line, "key", format!("`{key}` is missing; add it"));
        }
        table.get(key)
    }

    /// Text that may run over several lines, such as Markdown.
    pub fn prose<'n>(&mut self, node: &'n Node) -> Option<&'n str> {
        let is_forbidden = |letter: char| {
            (letter.is_control() && !"\n\t".contains(letter)) || matches!(letter, '\u{fffe}' | '\u{ffff}')
        };
        let result = match &node.content {
            Content::Text(text) if text.contains(is_forbidden) => {
                Err(format!("{} holds a control character; remove it", quoted(text)))
            }
            Content::Text(text) => Ok(text.trim()),
            _ => Err(format!("expected one value, but found {}", describe(node))),
        };
        self.accept(node, result)
    }

    pub fn prose_at(&mut self, table: &Table, key: &str) -> String {
        table.get(key).and_then(|node| self.prose(node)).unwrap_or_default().to_owned()
    }

    /// One line of text, with its white space tidied.
    pub fn text(&mut self, node: &Node) -> Option<String> {
        let text = self.prose(node)?.split_whitespace().collect::<Vec<_>>().join(" ");
        let result = match text.len() {
            0 => Err("this text is empty; fill it in or remove the line".to_owned()),
            1..=LONGEST_LINE_OF_TEXT => Ok(text),
            _ => Err(format!("{} is longer than the limit of {LONGEST_LINE_OF_TEXT} bytes", quoted(&text))),
        };
        self.accept(node, result)
    }

    pub fn text_at(&mut self, table: &Table, key: &str) -> Option<String> {
        self.text(table.get(key)?)
    }

    pub fn required_text(&mut self, table: &Table, key: &str) -> Option<String> {
        let node = self.required(table, key)?;
        self.text(node)
    }

    pub fn texts_at(&mut self, table: &Table, key: &str) -> Vec<String> {
        items(table.get(key)).iter().filter_map(|item| self.text(item)).collect()
    }

    pub fn flag(&mut self, node: &Node) -> Option<bool> {
        let result = match self.text(node)?.to_lowercase().as_str() {
            "true" | "yes" | "on" => Ok(true),
            "false" | "no" | "off" => Ok(false),
            other => Err(format!("expected true or false, but found {}", quoted(other))),
        };
        self.accept(node, result)
    }

    pub fn flag_at(&mut self, table: &Table, key: &str) -> Option<bool> {
        self.flag(table.get(key)?)
    }

    /// One of a few names, in any letter case and with any separator.
    pub fn choice<T: Copy>(&mut self, node: &Node, choices: &[(&str, T)]) -> Option<T> {
        let bare = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        let text = self.text(node)?;
        let chosen = choices.iter().find(|(name, _)| bare(name) == bare(&text)).map(|choice| choice.1);
        let names = choices.iter().map(|choice| choice.0);
        self.accept(node, chosen.ok_or_else(|| format!("unknown value {}{}", quoted(&text), suggestion(&text, names))))
    }

    /// Looks up the thing that a node names, such as a target.
    pub fn named<T, K: AsRef<str>>(
        &mut self,
        node: &Node,
        what: &str,
        find: impl FnOnce(&str) -> Option<T>,
        known: impl IntoIterator<Item = K>,
    ) -> Option<T> {
        let name = self.text(node)?;
        let found = find(&name.to_lowercase());
        if found.is_none() {
            let message = format!("unknown {what} {}{}", quoted(&name), suggestion(&name, known));
            self.report(node.line, "reference", message);
        }
        found
    }
}

/// A list's items. A lone value counts as a list of one.
pub fn items(node: Option<&Node>) -> &[Node] {
    match node {
        Some(Node { content: Content::List(items), .. }) => items,
        Some(node) => std::slice::from_ref(node),
        None => &[],
    }
}

fn describe(node: &Node) -> String {
    match &node.content {
        Content::Text(text) => quoted(text),
        Content::List(_) => "a list".into(),
        Content::Map(_) => "a table".into(),
        Content::Null | Content::Number(_) => "nothing".into(),
    }
}

//! Each vendor's own words for the parts of its chips.

/// The keys of a `words` table, with what stands where none is given.
pub const STOCK_WORDS: [(&str, &str); 11] = [
    ("unit", "unit"),
    ("unit_long", ""),
    ("core", "FP32 core"),
    ("tensor_core", "tensor core"),
    ("warp", "warp"),
    ("block", "block"),
    ("shared", "shared memory"),
    ("device", "device"),
    ("pool", "pool"),
    ("partition", "partition"),
    ("target", "target"),
];

/// Words that differ from the stock ones. A later entry wins.
#[derive(Clone, Debug, Default)]
pub struct Words(pub Vec<(&'static str, String)>);

impl Words {
    pub fn get(&self, key: &str) -> &str {
        let own = self.0.iter().rev().find(|(name, _)| *name == key).map(|(_, word)| word.as_str());
        own.or_else(|| STOCK_WORDS.iter().find(|(name, _)| *name == key).map(|(_, word)| *word)).unwrap_or_default()
    }

    /// Replaces `{unit}` and the like in one of our own sentences.
    pub fn fill(&self, pattern: &str) -> String {
        let mut filled = String::with_capacity(pattern.len() + 16);
        let mut rest = pattern;
        while let Some((before, opened)) = rest.split_once('{') {
            let (key, after) = opened.split_once('}').unwrap_or((opened, ""));
            filled.extend([before, self.get(key)]);
            rest = after;
        }
        filled + rest
    }

    pub fn label(&self, pattern: &str) -> String {
        let mut label = self.fill(pattern);
        if let Some(first) = label.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        label
    }
}

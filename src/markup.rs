//! HTML and XML as text.

use memchr::{memchr_iter, memchr2, memchr3};

/// Text for the content of an HTML or SVG element. In an attribute, quotes need escaping too.
pub fn markup_escaped(text: &str) -> String {
    // Most text needs no escaping, and each `replace` would copy it.
    if memchr3(b'&', b'<', b'>', text.as_bytes()).is_none() {
        return text.to_owned();
    }
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// How deep the tags nest, found without recursion. An element without a closing tag, such as `<br>`, counts as open.
pub fn nesting(markup: &[u8]) -> usize {
    let depths = memchr_iter(b'<', markup).scan(0usize, |depth, start| {
        let rest = &markup[start + 1..];
        let tag = &rest[..memchr2(b'>', b'<', rest).unwrap_or(rest.len())];
        match (tag.first(), tag.last()) {
            (Some(b'/'), _) => *depth = depth.saturating_sub(1),
            (Some(b'!' | b'?'), _) | (_, Some(b'/')) => {}
            _ => *depth += 1,
        }
        Some(*depth)
    });
    depths.max().unwrap_or_default()
}

//! Loads the Tera templates, and keeps what they render compact.

use anyhow::{Result, anyhow};
use serde::Serialize;
use tera::{Context, Kwargs, State, Tera};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::markdown;
use crate::{problem::Problem, project::Project};

/// Elements whose line breaks mean something.
const VERBATIM: [&str; 4] = ["pre", "script", "style", "textarea"];

pub struct Templates {
    tera: Tera,
    /// Changes whenever a template does.
    pub hash: u64,
}

impl Templates {
    pub fn load(project: &Project, shared: &serde_json::Value, problems: &mut Vec<Problem>) -> Result<Self> {
        let mut sources = Vec::new();
        let mut hash = 0;
        for file in project.files("templates")? {
            let Ok(text) = file.text().map_err(|problem| problems.push(problem)) else { continue };
            hash = xxh3_64_with_seed(format!("{} {text}", file.path).as_bytes(), hash);
            let name = file.path["templates/".len()..].to_owned();
            let source = if name.ends_with(".html") { compact(&text) } else { text };
            sources.push((name, source));
        }
        let mut tera = Tera::default();
        tera.autoescape_on([".html", ".xml", ".svg"]);
        tera.register_filter("markdown_text", |text: &str, _: Kwargs, _: &State| markdown::escaped(text));
        tera.global_context().insert("site", shared);
        if let Err(error) = tera.add_raw_templates(sources) {
            let message = error.to_string();
            // Tera's message points at the place with `--> name:line:column`.
            let mut place = message.split("--> ").nth(1).unwrap_or_default().split([':', '\n']);
            let (name, line) = (place.next().unwrap_or_default(), place.next().and_then(|line| line.parse().ok()));
            let summary = message.lines().next().unwrap_or_default().trim_start_matches("error: ");
            problems.push(Problem::new(&format!("templates/{name}"), line.unwrap_or(1), "template", summary));
        }
        Ok(Self { tera, hash })
    }

    pub fn render(&self, name: &str, variables: &impl Serialize) -> Result<Vec<u8>> {
        self.render_with(name, &self.context(variables))
    }

    /// Variables in Tera's own form, for more than one template to use.
    pub fn context(&self, variables: &impl Serialize) -> Context {
        Context::from_serialize(variables).expect("a page's variables are a struct with text keys")
    }

    pub fn render_with(&self, name: &str, context: &Context) -> Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(1 << 12);
        self.tera
            .render_to(name, context, &mut bytes)
            .map_err(|error| anyhow!("cannot render templates/{name}: {error}"))?;
        Ok(bytes)
    }
}

/// Drops the white space between tags, once, so that thousands of pages need no minifying. The line
/// breaks stay inside comments, so that Tera's errors still name the right line.
fn compact(template: &str) -> String {
    let mut compacted = String::with_capacity(template.len());
    let mut is_verbatim = false;
    for (index, line) in template.lines().enumerate() {
        let content = if is_verbatim { line } else { line.trim_start() };
        let after_tag = compacted.ends_with('>') || compacted.ends_with("%}") || compacted.ends_with("#}");
        let before_tag = content.is_empty()
            || content.starts_with(['<'])
            || content.starts_with("{%")
            || content.starts_with("{{ <")
            || content.starts_with("{#");
        let is_in_comment = compacted.rfind("{#") > compacted.rfind("#}");
        if index > 0 {
            compacted += if after_tag && before_tag && !is_verbatim && !is_in_comment { "{#\n#}" } else { "\n" };
        }
        compacted += content;
        for name in VERBATIM {
            let (opened, closed) = (line.rfind(&format!("<{name}")), line.rfind(&format!("</{name}")));
            is_verbatim = opened > closed || (is_verbatim && closed.is_none());
        }
    }
    compacted
}

pub fn minified(html: &[u8]) -> Vec<u8> {
    let mut settings = minify_html::Cfg::new();
    // Without these three, the result does not validate.
    settings.keep_closing_tags = true;
    settings.keep_html_and_head_opening_tags = true;
    settings.keep_input_type_text_attr = true;
    minify_html::minify(html, &settings)
}

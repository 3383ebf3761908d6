//! Loads and renders the Tera templates.

use std::{borrow::Cow, sync::Arc};

use anyhow::Result;
use serde::Serialize;
use tera::{Context, ErrorKind, Kwargs, State, Tera, Value};

use super::{cached::Cached, left_out::LeftOut, markdown};
use crate::{
    markup::markup_escaped,
    problem::{Problem, Problems, Rule},
    project::{Project, ProjectFile, stock_files},
    text::suggestion,
    view::shown,
};

const FOLDER: &str = "templates/";

pub struct Templates {
    tera: Arc<Tera>,
}

struct Template {
    file: ProjectFile,
    text: String,
}

impl Templates {
    pub fn load(
        project: &Project,
        shared: &impl Serialize,
        left_out: LeftOut,
        problems: &mut Vec<Problem>,
    ) -> Result<Self> {
        let mut templates = Vec::new();
        for file in project.files("templates")? {
            match file.text() {
                Ok(text) => templates.push(Template { file, text }),
                Err(problem) => problems.push(problem),
            }
        }
        problems.extend(unused(&templates));
        let tera = Arc::new_cyclic(|itself| {
            let mut tera = with_filters();
            // Used as in `<a{{ "../guides/index.html" | href }}>`. The filter outputs nothing for a page that the site
            // leaves out.
            tera.register_filter("href", move |link: &str, _: Kwargs, _: &State| {
                let attribute = |link: String| format!(" href=\"{}\"", markup_escaped(&link).replace('"', "&quot;"));
                Value::safe_string(&left_out.destination(link).map(attribute).unwrap_or_default())
            });
            tera.register_function("cached", Cached::new(itself.clone()));
            tera.global_context().insert("site", shared);
            let named = templates.iter().map(|template| (name_of(&template.file), &template.text));
            problems.extend(tera.add_raw_templates(named).err().map(|error| problem(&error, "")));
            tera
        });
        Ok(Self { tera })
    }

    pub fn render(&self, name: &str, variables: &impl Serialize) -> Result<Vec<u8>> {
        self.render_with(name, &self.context(variables))
    }

    /// One of the texts in `templates/prose.txt`, which other templates are given as a variable.
    pub fn prose(&self, name: &str, arguments: &[(&'static str, &str)]) -> Result<String> {
        let mut context = Context::new();
        for (key, value) in arguments {
            context.insert(*key, value);
        }
        let text = self.tera.render_component(&format!("prose.{name}"), &context, None, false);
        Ok(text.map_err(|error| Problems(vec![problem(&error, "prose.txt")]))?.trim().to_owned())
    }

    /// Variables in Tera's own form, for more than one template to use.
    pub fn context(&self, variables: &impl Serialize) -> Context {
        Context::from_serialize(variables).expect("a page's variables are a struct with text keys")
    }

    pub fn render_with(&self, name: &str, context: &Context) -> Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(1 << 12);
        self.tera.render_to(name, context, &mut bytes).map_err(|error| Problems(vec![problem(&error, name)]))?;
        Ok(bytes)
    }
}

fn with_filters() -> Tera {
    let mut tera = Tera::default();
    tera.autoescape_on([".html", ".xml", ".svg"]);
    tera.register_filter("markdown_text", |text: &str, _: Kwargs, _: &State| markdown::escaped(text));
    tera.register_filter("figure", |figure: &Value, _: Kwargs, _: &State| Value::safe_string(&as_html(figure)));
    // For a table that has one note above it about laptop clocks, and so needs no mark on each figure.
    tera.register_filter("figure_in_laptop_table", |figure: &Value, _: Kwargs, _: &State| {
        let html = as_html(figure);
        Value::safe_string(&if html.contains('†') { html.replace(shown::CLOCK_MARK, "").into() } else { html })
    });
    tera.register_filter("words", |figure: &Value, _: Kwargs, _: &State| {
        rendering(figure, "words").or(figure.as_str()).unwrap_or(shown::DASH).to_owned()
    });
    tera.register_filter("with_code", |text: &Value, _: Kwargs, _: &State| {
        Value::safe_string(&markdown::with_code(text.as_str().unwrap_or(shown::DASH)))
    });
    tera
}

fn as_html(figure: &Value) -> Cow<'_, str> {
    rendering(figure, "html").map_or_else(|| markup_escaped(figure.as_str().unwrap_or(shown::DASH)).into(), Cow::from)
}

/// One rendering of a `Shown` figure, such as `html` or `words`. `None` for an unknown figure or any other value.
fn rendering<'v>(figure: &'v Value, form: &str) -> Option<&'v str> {
    figure.as_map()?.iter().find(|(key, _)| key.as_str() == Some(form))?.1.as_str()
}

fn name_of(file: &ProjectFile) -> &str {
    &file.path[FOLDER.len()..]
}

/// Warns about a project's templates that replace no built-in template, are not referenced by another template, and
/// define no component.
fn unused(templates: &[Template]) -> Vec<Problem> {
    let stock = stock_files("templates");
    let is_used = |template: &Template| {
        let is_named_in = |other: &Template| {
            ['"', '\'', '`']
                .iter()
                .any(|quote| other.text.contains(&format!("{quote}{}{quote}", name_of(&template.file))))
        };
        stock.iter().any(|file| file.path == template.file.path)
            || template.text.contains("endcomponent")
            || templates.iter().any(is_named_in)
    };
    let warning = |template: &Template| {
        let advice = suggestion(name_of(&template.file), stock.iter().map(name_of));
        template.file.start().warning(Rule::Unused, format!("no page uses this template{advice}"))
    };
    templates.iter().filter(|template| !is_used(template)).map(warning).collect()
}

fn problem(error: &tera::Error, rendering: &str) -> Problem {
    let (name, line, message) = match error.kind() {
        // The error is in a cached component, and this report's message contains that component's report.
        ErrorKind::RenderingError(report) if report.message().contains("--> ") => {
            return problem_in_report(report.message(), rendering);
        }
        ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
            (report.filename(), report.span().start_line as u32, report.message().to_owned())
        }
        ErrorKind::MissingParent { current: name, .. }
        | ErrorKind::CircularExtend { tpl: name, .. }
        | ErrorKind::CircularInclude { tpl: name, .. } => (name.as_str(), 1, error.to_string()),
        _ => return problem_in_report(&error.to_string(), rendering),
    };
    Problem::new(&format!("{FOLDER}{name}"), line, Rule::Template, message)
}

/// Tera reports an unknown filter or component only as text, in which `--> name:line:column` gives the location.
fn problem_in_report(report: &str, rendering: &str) -> Problem {
    let mut place = report.split("--> ").nth(1).unwrap_or(rendering).split([':', '\n']);
    let (name, line) = (place.next().unwrap_or_default(), place.next().and_then(|line| line.parse().ok()));
    let summary = report.lines().next().unwrap_or_default().trim_start_matches("error: ");
    Problem::new(&format!("{FOLDER}{name}"), line.unwrap_or(1), Rule::Template, summary)
}

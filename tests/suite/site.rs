//! The built stock site. What needs a browser is in tests/browser.

use std::{collections::BTreeMap, io::Write, sync::LazyLock};

use regex::Regex;
use serde_json::{Value, json};

use crate::harness::*;

const BASE: &str = "https://example.org/guide/";

pub static SITE: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let project = Project::stock();
    project.ok(&format!("build --base-url {BASE}"));
    project.texts("site")
});

fn card_ids() -> Vec<String> {
    let all: Value = serde_json::from_str(&SITE["api/v1/gpus.json"]).unwrap();
    all["gpus"].as_array().unwrap().iter().map(|card| card["id"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn every_internal_link_and_anchor_leads_somewhere() {
    assert_links_hold(&SITE, BASE);
}

#[test]
fn every_card_has_the_promised_files_and_anchors() {
    for id in card_ids() {
        let html = &SITE[&format!("{id}/index.html")];
        let anchors = attributes(html, "id");
        for anchor in ["summary", "roofline", "compute", "memory", "limits", "usage", "status", "sources"] {
            assert!(anchors.contains(&anchor.into()), "{id} has no #{anchor}");
        }
        for image in ["roofline", "badge"] {
            let document = roxmltree::Document::parse(&SITE[&format!("{id}/{image}.svg")]).unwrap();
            assert_eq!(document.root_element().tag_name().namespace(), Some("http://www.w3.org/2000/svg"));
        }
        assert!(SITE[&format!("{id}/index.md")].contains("Status: **"));
        assert!(
            SITE["sitemap.xml"].contains(&format!("<loc>{BASE}{id}/</loc>"))
                && SITE["llms.txt"].contains(&format!("{BASE}{id}/index.md"))
        );
        assert!(html.contains("rel=canonical") && attributes(html, "href").contains(&format!("{BASE}{id}/")));
    }
}

#[test]
fn the_files_for_programs_agree_with_the_command_line() {
    let parsed = |name: &str| serde_json::from_str::<Value>(&SITE[name]).unwrap();
    let listed = Project::stock().json("list");
    assert_eq!(parsed("api/v1/gpus.json")["gpus"], listed);
    assert_eq!(parsed("api/v1/gpus/nvidia/h100.json"), Project::stock().json("show H100"));
    assert_eq!(parsed("api/v1/names.json")["AMD Instinct MI250X / MI250"], json!(["amd/mi250", "amd/mi250x"]));
    let rows: Vec<BTreeMap<String, String>> =
        csv::Reader::from_reader(SITE["api/v1/gpus.csv"].as_bytes()).deserialize().map(Result::unwrap).collect();
    assert_eq!(rows.len(), listed.as_array().unwrap().len());
    assert_eq!(rows.iter().find(|row| row["id"] == "nvidia/h100").unwrap()["fp16_tensor_tflops"], "989.4");
}

#[test]
fn pages_keep_to_their_budgets() {
    let zipped = |text: &str| {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
        encoder.write_all(text.as_bytes()).unwrap();
        encoder.finish().unwrap().len()
    };
    let shared: usize = ["site.js", "site.css", "plot.css", "icon.svg", "data/types.js", "data/version.js"]
        .map(|name| zipped(&SITE[&format!("static/{name}")]))
        .iter()
        .sum();
    for id in card_ids() {
        let html = &SITE[&format!("{id}/index.html")];
        assert!(html.len() <= 77_000, "{id}: {} before it is zipped", html.len());
        let page = zipped(html);
        assert!(page <= 20_000, "{id}: {page}");
        let total = page
            + shared
            + zipped(&SITE[&format!("static/{}.js", attributes(html, "data-file")[0])])
            + zipped(&SITE[&format!("{id}/badge.svg")]);
        assert!(total <= 60_000, "{id}: {total}");
    }
    assert!(SITE["nvidia/h100/index.html"].len() <= 71_000, "{}", SITE["nvidia/h100/index.html"].len());
    assert!(zipped(&SITE["index.html"]) <= 30_000);
    let shown_at_first = Regex::new("(?s)<template>.*?</template>").unwrap().replace_all(&SITE["index.html"], "");
    let elements = Regex::new("<[a-z]").unwrap().find_iter(&shown_at_first).count();
    assert!(elements <= 4500, "the home page has {elements} elements");
}

#[test]
fn every_page_is_minified() {
    for (name, html) in SITE.iter().filter(|(name, _)| name.ends_with(".html")) {
        assert!(html.starts_with("<!doctype html><html lang=en><head><meta charset=utf-8>"), "{name}");
    }
}

#[test]
fn a_page_of_minified_fragments_is_the_page_minified_whole() {
    let project = Project::stock();
    project.ok(&format!("build --no-minify --base-url {BASE}"));
    let rendered = project.texts("site");
    assert!(rendered.keys().eq(SITE.keys()));
    assert!(rendered["nvidia/h100/index.html"].matches("<!--fragment-->").count() > 50);
    for (name, html) in rendered.iter().filter(|(name, _)| name.ends_with(".html")) {
        assert!(minified_whole(html) == SITE[name], "{name}");
    }
}

#[test]
fn a_card_has_one_roofline_and_its_scripts_get_no_evidence() {
    let html = &SITE["nvidia/h100/index.html"];
    assert_eq!(html.matches("<title>Roofline of").count(), 1);
    let script = &SITE["static/data/gpus/nvidia/h100.js"];
    assert!(script.contains("\"peaks\":") && !script.contains("\"checks\":") && !script.contains("\"formula\":"));
}

#[test]
fn the_9800_answers_all_seven_questions() {
    let html = &SITE["nvidia/9800gtx-plus/index.html"];
    let row = Regex::new("<small id=answer-[^<]*</small></th><td>([0-9,]+)").unwrap();
    let answers: Vec<_> = row.captures_iter(html).map(|found| found[1].to_owned()).collect();
    assert_eq!(answers, ["16", "32", "512", "8", "8192", "16,384"]);
    assert_holds(html, "id=answer-peak");
    assert_holds(html, "<b>0.47</b>");
    assert!(html.contains("16 SMs of 8 cores"));
}

#[test]
fn commands_and_words_fit_the_card() {
    let has = |id: &str, text: &str| SITE[&format!("{id}/index.html")].contains(text);
    assert!(
        has("nvidia/h100", "nvcc -gencode arch=compute_90a,code=sm_90a app.cu -o app")
            && has("nvidia/h100", "vgpu run --gpu nvidia/h100 ./app")
    );
    assert!(has("amd/mi300x", "hipcc --offload-arch=gfx942") && !has("amd/mi300x", "nvcc -gencode"));
    assert!(!has("nvidia/h200", "wafer tool") && !has("nvidia/vr200", "mojo build") && !has("nvidia/l20", "vgpu "));
    assert!(has("nvidia", "vgpu list-gpus") && !has("aws", "vgpu"));
    assert!(
        has("tenstorrent/n150", "id=answer-units")
            && !has("tenstorrent/n150", "warp")
            && !has("tenstorrent/n150", "Occupancy")
    );
}

#[test]
fn commands_that_current_tools_refuse_say_which_release_they_need() {
    for page in ["nvidia/v100/index.html", "nvidia/v100/index.md"] {
        for need in ["Last toolkit: CUDA 12.9", "Nsight Compute: older releases only"] {
            assert!(SITE[page].contains(need), "{page} lacks {need}");
        }
    }
}

#[test]
fn an_alias_redirects_and_a_guide_quotes_the_catalog() {
    assert!(SITE["nvidia/h100-sxm/index.html"].contains("url=../../nvidia/h100/index.html"));
    assert!(SITE["guides/profiler-ceiling/index.html"].contains("At 1390 MHz it is 751.5"));
    let project = Project::small();
    project.write(H100, repository_file(&format!("tests/releases/1-4f0999a/{H100}")).replace("[3350,", "[3352,"));
    project.write("gpuspec.yaml", "builtin_cards: false\nrepository: https://github.com/example/gpus\n");
    project.ok("build");
    assert!(project.read("site/guides/roofline/index.html").contains("3352 GB/s"));
    assert!(
        project
            .read("site/nvidia/h100/index.html")
            .contains(&format!("https://github.com/example/gpus/edit/main/{H100}"))
    );
}

#[test]
fn a_user_s_text_stays_text() {
    let project = Project::small();
    let name = "=<script>alert(1)</script> & \"x\"";
    let notes = "# Roofline\n\n<img src=x onerror=alert(1)> [a](javascript:alert(1)) [b](<jAva\tscript:alert(1)>) ![c](https://example.net/c.png)";
    let profile = json!({"name": name, "vendor": name, "notes": notes, "tools": {"vgpu": "a b; rm -r $HOME"}, "extra": {name: name},
        "memory": {"bandwidth_gb_s": 900, "type": name}, "compute": {"fp16_tflops": 90}});
    project.write("data/custom/mine.yaml", profile.to_string());
    project.ok("build --base-url https://example.org/");
    // In an attribute and in the head's title, a browser reads `<` as text.
    let attribute_values = Regex::new(r#"="[^"]*"|='[^']*'|color-scheme><title>.*?</title>"#).unwrap();
    for (file, bytes) in
        project.files("site").iter().filter(|(file, _)| !file.ends_with(".json") && !file.ends_with(".csv"))
    {
        let text = String::from_utf8_lossy(bytes);
        let text = if file.ends_with(".html") { attribute_values.replace_all(&text, "") } else { text.clone() };
        assert!(!text.contains("<script>alert") && !text.contains("<img src=x"), "{file}");
    }
    let html = project.read("site/custom/mine/index.html");
    assert!(attributes(&html, "href").iter().all(|link| !link.to_lowercase().contains("script:")));
    assert!(attributes(&html, "src").iter().all(|source| !source.contains("example.net")));
    assert_eq!(attributes(&html, "id").iter().filter(|id| *id == "roofline").count(), 1);
    assert!(html.contains("vgpu info --gpu 'a b; rm -r $HOME'"));
    assert!(project.read("site/api/v1/gpus.csv").contains("custom/mine,\"'=<script>"));
    let badge = project.read("site/custom/mine/badge.svg");
    assert!(roxmltree::Document::parse(&badge).unwrap().descendants().any(|node| node.text() == Some(name)));
}

#[test]
fn every_release_s_pages_are_all_there() {
    for release in RELEASES {
        for page in repository_file(&format!("{release}/stock-addresses.txt")).lines().skip(1) {
            assert!(SITE.contains_key(&format!("{page}index.html")), "{page}");
        }
    }
}

#[test]
fn notes_hide_no_markup_in_a_footnote_or_a_link_s_title() {
    let project = Project::small();
    for notes in ["See[^1].\n\n[^1]: x \"<img src=x>\"", "[^1]: [a](javascript:alert(1))", "| `a|<img src=x>` |\n|-|"] {
        project.write("data/custom/mine.yaml", json!({"name": "Mine", "notes": notes}).to_string());
        project.ok("build");
        let markdown = project.read("site/custom/mine/index.md");
        assert!(!markdown.contains("<img") && !markdown.contains(" [a]("), "{markdown}");
    }
}

#[test]
fn an_image_carries_the_project_s_own_plot_styles() {
    let project = Project::small();
    project.ok("build");
    project.write("static/plot.css", ".plot > text { fill: rebeccapurple }");
    project.ok("build");
    let svg = project.read("site/custom/mine/roofline.svg");
    assert!(
        roxmltree::Document::parse(&svg)
            .unwrap()
            .descendants()
            .any(|node| node.text() == Some(".plot > text { fill: rebeccapurple }"))
    );
}

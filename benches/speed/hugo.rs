//! A Hugo site of about the same weight: for each card, one page with tables worked out in the
//! template, an inline roofline, Markdown notes and sources.

use std::{fs, io, path::Path};

use serde_json::{Value, json};

pub fn write_site(cards: usize, dir: &Path) -> io::Result<()> {
    for folder in ["content", "layouts"] {
        fs::create_dir_all(dir.join(folder))?;
    }
    let intensities: Vec<f64> = (0..72).map(|step| 2f64.powf(f64::from(step) / 5.0 - 2.0)).collect();
    let settings = json!({
        "baseURL": "https://example.org/",
        "disableKinds": ["404", "rss", "sitemap", "taxonomy", "term"],
        "params": {"intensities": intensities},
    });
    fs::write(dir.join("hugo.json"), settings.to_string())?;
    fs::write(dir.join("layouts/page.html"), include_str!("hugo/page.html"))?;
    fs::write(dir.join("layouts/home.html"), include_str!("hugo/home.html"))?;
    (0..cards).try_for_each(|index| fs::write(dir.join(format!("content/gpu-{index:05}.md")), page(index)?))
}

fn page(index: usize) -> io::Result<String> {
    let mut random = fastrand::Rng::with_seed(index as u64);
    let figures: Value = (0..24)
        .map(|row| json!({"label": format!("Figure {row}"), "value": random.u32(1..65_536), "unit": "B"}))
        .collect();
    let rates: Value = (0..8).map(|row| json!({"label": format!("Type {row}"), "rate": 64 << row})).collect();
    let sources: Value = (0..4)
        .map(|row| json!({"title": format!("Source {row}"), "url": format!("https://example.org/{index}/{row}")}))
        .collect();
    let front_matter = json!({
        "title": format!("Example GPU {index}"),
        "params": {
            "units": random.u32(20..160), "clock": random.u32(1200..2700), "bandwidth": random.u32(256..3000), "watts": random.u32(100..800),
            "figures": figures, "rates": rates, "sources": sources,
        },
    });
    let front_matter = serde_yaml::to_string(&front_matter).map_err(io::Error::other)?;
    Ok(format!(
        "---\n{front_matter}---\nCard {index} is **made up**.\n\n- Its peaks assume the *boost* clock.\n- [Its sources](https://example.org/) lead nowhere.\n"
    ))
}

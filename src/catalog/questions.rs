//! A beginner's seven questions, answered for a card or for a device that is not in the catalog.

use serde::Serialize;

use crate::{
    model::{Card, Field, Specs, Words},
    number::exact,
    text::DASH,
};

#[derive(Serialize)]
pub struct Answer {
    pub id: &'static str,
    pub question: String,
    /// A dash where it is unknown.
    pub answer: String,
    pub detail: String,
}

pub fn about_card(card: &Card) -> Vec<Answer> {
    let mut answers = answer(&card.words, |field| card.number(field), Some(&card.specs));
    if let Some((device, scope)) = card.per_device.as_ref().zip(card.device_scope()) {
        let units = device.figures.get(Field::Units).map(|units| (0, units.display()));
        let peak = device.default_peak().map(|peak| (6, format!("{} {}", peak.dense.display(), peak.kind.unit)));
        for (at, share) in units.into_iter().chain(peak) {
            answers[at].detail += &format!(" That is the package: a kernel runs on {scope}, with {share}.");
        }
    }
    answers
}

pub fn answer(words: &Words, number: impl Fn(Field) -> Option<f64>, specs: Option<&Specs>) -> Vec<Answer> {
    let count = |field| number(field).map(exact);
    let kib = |field| number(field).map(|bytes| format!("{} KiB", exact(bytes / 1024.0)));
    let cores = number(Field::Fp32Cores).zip(number(Field::Units)).map(|(cores, units)| {
        format!(
            "Each has {} {{core}}s, so the {} cores in a listing are not {{unit}}s.",
            exact(cores / units),
            exact(cores)
        )
    });
    let long_name = Some(words.get("unit_long"))
        .filter(|name| !name.is_empty())
        .map(|_| "{unit} stands for {unit_long}.".to_owned());
    let per_block = match (kib(Field::SharedPerBlock), kib(Field::SharedPerBlockOptIn)) {
        (Some(default), Some(most)) if default != most => {
            Some(format!("One {{block}} gets {default}, or {most} if the kernel opts in."))
        }
        (most, _) => most.map(|most| format!("One {{block}} can use {most}.")),
    };
    let peak = specs.and_then(Specs::default_peak);
    let peak_detail = peak.map(|peak| {
        let clock = peak.clock_mhz().map(|mhz| format!(", at {} MHz", exact(mhz))).unwrap_or_default();
        format!("Dense {}{clock}. Real kernels reach less.", peak.kind.label)
    });
    let questions = [
        (
            "units",
            "How many {unit}s?",
            count(Field::Units),
            Some([long_name, cores].into_iter().flatten().collect::<Vec<_>>().join(" ")),
        ),
        ("shared-memory", "How much {shared} per {unit}?", kib(Field::SharedPerUnit), per_block),
        (
            "blocks",
            "How many {block}s per {unit}?",
            count(Field::BlocksPerUnit),
            count(Field::ThreadsPerUnit)
                .map(|threads| format!("At most, and with no more than {threads} threads between them.")),
        ),
        (
            "threads",
            "How many threads per {block}?",
            count(Field::ThreadsPerBlock),
            Some("At most. They run on one {unit} and share its {shared}.".into()),
        ),
        (
            "warp",
            "How many threads per {warp}?",
            count(Field::WarpSize),
            Some("They take each instruction together, so size a {block} in multiples of this.".into()),
        ),
        (
            "registers",
            "How many registers per {unit}?",
            count(Field::RegistersPerUnit),
            Some("Of 32 bits each, shared out among all resident threads.".into()),
        ),
        (
            "peak",
            "What is the peak rate?",
            peak.map(|peak| format!("{} {}", peak.dense.display(), peak.kind.unit)),
            peak_detail,
        ),
    ];
    let word = |(id, question, answer, detail): (_, &str, Option<String>, Option<String>)| Answer {
        id,
        question: words.fill(question),
        detail: answer.as_ref().and(detail).map(|detail| words.fill(&detail)).unwrap_or_default(),
        answer: answer.unwrap_or(DASH.into()),
    };
    questions.into_iter().map(word).collect()
}

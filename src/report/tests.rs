//! No input makes a reader panic.

use super::{compiler_log, devices, ncu};

const FIXTURES: [&str; 10] = [
    include_str!("../../tests/fixtures/device-query.txt"),
    include_str!("../../tests/fixtures/rocminfo.txt"),
    include_str!("../../tests/fixtures/smi-query.txt"),
    include_str!("../../tests/fixtures/smi.xml"),
    include_str!("../../tests/fixtures/smi.csv"),
    include_str!("../../tests/fixtures/torch.txt"),
    include_str!("../../tests/fixtures/ncu-raw.csv"),
    include_str!("../../tests/fixtures/ncu-details.csv"),
    include_str!("../../tests/fixtures/ptxas.txt"),
    include_str!("../../tests/fixtures/hipcc.txt"),
];
const SPLINTERS: [&str; 20] = [
    "\"",
    "'",
    ",",
    ";",
    ":",
    "\n",
    "(",
    ")",
    "<",
    "</",
    "é",
    "İ",
    "\u{1b}[",
    "-",
    ".",
    "99999999999999999999",
    "1e999",
    "0",
    "nan",
    "\t",
];

#[test]
fn damaged_reports_are_read_or_refused() {
    let mut random = fastrand::Rng::with_seed(7);
    let (mut read, mut refused) = (0, 0);
    for _ in 0..4000 {
        let mut text = FIXTURES[random.usize(..FIXTURES.len())].to_owned();
        for _ in 0..random.usize(1..8) {
            let at = text.floor_char_boundary(random.usize(..=text.len()));
            let end = text.floor_char_boundary(at + random.usize(..12));
            match random.u8(..10) {
                0 => text.truncate(at),
                1 => text.insert_str(at, FIXTURES[random.usize(..FIXTURES.len())]),
                2 => text.replace_range(..at, ""),
                _ => text.replace_range(at..end, SPLINTERS[random.usize(..SPLINTERS.len())]),
            }
        }
        match devices(&text) {
            Ok(found) => {
                assert!(
                    found.iter().flat_map(|device| &device.figures).all(|(_, value)| value.is_finite() && *value > 0.0),
                    "{text}"
                );
                read += 1;
            }
            Err(_) => refused += 1,
        }
        for launch in ncu::launches(&text).into_iter().flatten().flatten() {
            _ = (launch.operations(), launch.dram_bytes(), launch.seconds());
        }
        _ = compiler_log::kernels(&text);
    }
    assert!(read > 500 && refused > 500, "the damage should leave both outcomes common: {read} and {refused}");
}

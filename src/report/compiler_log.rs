//! Each kernel's demands, from `ptxas -v` or from hipcc's resource remarks.

use anyhow::{Result, ensure};

use super::{gfx_target, without_colours};
use crate::{analysis::occupancy::Launch, text::printable};

#[derive(Debug, Default, PartialEq)]
pub struct Kernel {
    pub name: Option<String>,
    pub target: Option<String>,
    pub is_amd: bool,
    /// Without threads, which no compiler knows. The shared memory is the static part only.
    pub launch: Launch,
}

pub fn kernels(text: &str) -> Result<Vec<Kernel>> {
    let lines: Vec<String> = text.lines().map(without_colours).collect();
    let kernels: Vec<Kernel> = ptxas(&lines).into_iter().chain(hipcc(&lines)).collect();
    ensure!(
        !kernels.is_empty(),
        "found no kernel; the log is cut off, or in a format that we do not read. \
         We read the output of `nvcc -Xptxas -v` and of `hipcc -Rpass-analysis=kernel-resource-usage`"
    );
    Ok(kernels)
}

fn ptxas(lines: &[String]) -> Vec<Kernel> {
    let mut kernels = Vec::new();
    let mut open: Option<Kernel> = None;
    for line in lines {
        if let Some((_, entry)) = line.split_once("Compiling entry function") {
            let mut quoted = entry.split(['\'', '‘', '’']).skip(1).step_by(2).map(printable);
            open = Some(Kernel { name: quoted.next(), target: quoted.next(), ..Kernel::default() });
        } else if let Some((_, usage)) = line.split_once("Used ") {
            // Before CUDA 4, a sum such as `256+16 bytes smem` kept the kernel's arguments apart.
            let amount = |what: &str| {
                let term = usage.split(',').find_map(|term| term.trim().strip_suffix(what))?;
                term.split('+').try_fold(0u32, |sum, part| sum.checked_add(part.trim().parse().ok()?))
            };
            if let Some(registers) = amount("registers") {
                let launch = Launch::new(0, registers, amount("bytes smem").unwrap_or(0));
                kernels.extend(open.take().map(|kernel| Kernel { launch, ..kernel }));
            }
        }
    }
    kernels
}

fn hipcc(lines: &[String]) -> Vec<Kernel> {
    // The remarks do not name their target, so it is known only from a command line that has one.
    let flags = lines.iter().flat_map(|line| line.split("--offload-arch=").skip(1));
    let mut targets: Vec<String> =
        flags.flat_map(|list| list.split(' ').next().unwrap_or_default().split(',')).filter_map(gfx_target).collect();
    targets.dedup();
    let target = targets.pop().filter(|_| targets.is_empty());
    let mut kernels = Vec::new();
    let (mut kernel, mut has_registers) = (Kernel::default(), false);
    for line in lines {
        let remark = line.split("[-Rpass").next().unwrap_or_default();
        let Some((before, value)) = remark.rsplit_once(": ") else { continue };
        match (before.rsplit(':').next().unwrap_or_default().trim(), value.trim().parse::<u32>()) {
            ("Function Name", _) => {
                (kernel, has_registers) = (Kernel { name: Some(printable(value.trim())), ..Kernel::default() }, false)
            }
            ("SGPRs" | "TotalSGPRs", Ok(count)) => kernel.launch.sgprs = count,
            ("VGPRs", Ok(count)) => (kernel.launch.registers, has_registers) = (count, true),
            ("AGPRs", Ok(count)) => kernel.launch.agprs = count,
            // A kernel's last remark. Functions that are not kernels have none.
            ("LDS Size [bytes/block]", Ok(bytes)) if std::mem::take(&mut has_registers) => {
                kernel.launch.shared_bytes = bytes;
                kernels.push(Kernel { target: target.clone(), is_amd: true, ..std::mem::take(&mut kernel) });
            }
            _ => {}
        }
    }
    kernels
}

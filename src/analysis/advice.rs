//! What to change: searches over the occupancy rules, and a sentence on a roofline result.

use super::{
    occupancy::{Launch, Limits},
    roofline::{Bound, Placement},
};
use crate::number::{percent, rounded};

/// A size that suits most kernels, and so breaks ties between equally full ones.
const USUAL_BLOCK_SIZE: u32 = 256;
/// Below this share, something other than the roof holds a kernel back.
const NEAR_THE_ROOF: f64 = 0.7;

type Demand = fn(&mut Launch) -> &mut u32;

pub fn best_block_size(limits: &Limits, launch: Launch) -> u32 {
    let sizes = (limits.warp_size..=limits.threads_per_block).step_by(limits.warp_size as usize);
    let merit = |&threads: &u32| {
        let warps = limits.occupancy(Launch { threads, ..launch }).warps_per_unit;
        (warps, std::cmp::Reverse(threads.abs_diff(USUAL_BLOCK_SIZE)))
    };
    sizes.map(|threads| threads as u32).max_by_key(merit).unwrap_or(USUAL_BLOCK_SIZE)
}

/// For each demand that can gain a block on its own, its name and the highest value that does.
/// Fewer threads count only where they lose no warps.
pub fn gains(limits: &Limits, launch: Launch) -> Vec<(&'static str, u32)> {
    let now = limits.occupancy(launch);
    let demands: [(&str, Demand); 5] = [
        ("registers", |launch| &mut launch.registers),
        ("shared_bytes", |launch| &mut launch.shared_bytes),
        ("agprs", |launch| &mut launch.agprs),
        ("sgprs", |launch| &mut launch.sgprs),
        ("threads", |launch| &mut launch.threads),
    ];
    let search = |(name, demand): (&'static str, Demand)| {
        let with = |value| {
            let mut changed = launch;
            *demand(&mut changed) = value;
            limits.occupancy(changed)
        };
        let (mut gaining, mut losing) = (u32::from(name != "shared_bytes"), *demand(&mut { launch }));
        if gaining >= losing || with(gaining).blocks_per_unit <= now.blocks_per_unit {
            return None;
        }
        while losing - gaining > 1 {
            let middle = gaining.midpoint(losing);
            *(if with(middle).blocks_per_unit > now.blocks_per_unit { &mut gaining } else { &mut losing }) = middle;
        }
        (with(gaining).warps_per_unit > now.warps_per_unit).then_some((name, gaining))
    };
    demands.into_iter().filter_map(search).collect()
}

pub fn roofline_advice(placement: &Placement) -> String {
    let ridge = rounded(placement.ridge);
    match (placement.bound, placement.share_of_roof) {
        (Bound::Compute, _) if placement.exceeds_roof => {
            "This is above the roof, so an input is off. Likely causes: the timer did not wait for the GPU, \
             an FMA was counted as more than two operations, the kernel is sparse or uses another data type, \
             or the card ran above this clock."
                .into()
        }
        (Bound::Memory, _) if placement.exceeds_roof => {
            "This is above the roof, so an input is off. Likely causes: the timer did not wait for the GPU, \
             or the bytes came from a cache and not from memory."
                .into()
        }
        (_, Some(share)) if share < NEAR_THE_ROOF => format!(
            "At {} of the roof, neither bandwidth nor peak rate is the limit yet. Look at occupancy, \
             access patterns, launch overhead and the real clock.",
            percent(share)
        ),
        (Bound::Memory, _) => format!(
            "Moving fewer bytes would help: fuse kernels, reuse tiles or use a narrower type. \
             Compute becomes the limit at {ridge} operations per byte."
        ),
        (Bound::Compute, _) => {
            "More bandwidth would not help. Only fewer operations, a faster data type or a higher clock would.".into()
        }
    }
}

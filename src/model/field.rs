//! The table that defines every figure. The YAML reader, the schema, the JSON and the pages are all built from it.

use std::sync::LazyLock;

use strum::{EnumString, IntoStaticStr};

use super::Words;
use crate::number;

/// The type and range of a field's values. The bounds lie far outside real hardware, and catch values in the wrong
/// unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Count(u32, u32),
    Amount(f64, f64),
    Text,
    Flag,
    PciIds,
    /// A list of capacities.
    Sizes,
    /// Always derived, and never written in a profile.
    Computed,
}

/// A group of figures: a section of a profile, or an object of a card's JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Section {
    /// The top level, which has no key.
    #[strum(serialize = "")]
    Top,
    Chip,
    Clocks,
    Memory,
    /// Only profiles have this section. In JSON, its figures are at the top level.
    Power,
    Links,
    Limits,
}

#[derive(Debug)]
pub struct FieldSpec {
    /// The key in JSON and in `provenance`.
    pub id: &'static str,
    /// May contain placeholders such as `{unit}`, which are replaced by the vendor's own terms.
    pub label: &'static str,
    pub unit: &'static str,
    pub kind: Kind,
    traits: u8,
}

/// A device can report this figure about itself.
const MEASURABLE: u8 = 1;
/// A package's figure is the sum over its devices.
const ADDITIVE: u8 = 2;
/// Shown on a target's or a chip's page, but not on a card's page.
const DETAIL: u8 = 4;
/// A report prints this figure, but the tool takes it from a lookup table and not from the device.
const LOOKED_UP: u8 = 8;

pub const PEAK_KIND: Kind = Kind::Amount(1e-4, 1e6);
pub const CAPACITY_KIND: Kind = Kind::Amount(0.01, 16_384.0);
pub const CLOCK_KIND: Kind = Kind::Amount(50.0, 20_000.0);
pub const LINK_KIND: Kind = Kind::Amount(0.1, 1e6);
const CACHE: Kind = Kind::Amount(0.01, 65_536.0);
const WATTS: Kind = Kind::Amount(1.0, 50_000.0);
const SMALL: Kind = Kind::Count(1, 4096);
const THREADS: Kind = Kind::Count(1, 65_536);
const STORAGE: Kind = Kind::Count(1, 1 << 26);

macro_rules! fields {
    ($($name:ident: $id:literal, $label:literal, $unit:literal, $kind:expr, $traits:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Field { $($name),* }

        impl Field {
            /// In the order of the pages' tables.
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }

        static SPECS: &[FieldSpec] = &[
            $(FieldSpec { id: $id, label: $label, unit: $unit, kind: $kind, traits: $traits }),*
        ];
    };
}

fields! {
    Units: "units", "{unit}s", "", Kind::Count(1, 1_000_000), MEASURABLE | ADDITIVE;
    Fp32Cores: "fp32_cores", "{core}s", "", Kind::Count(1, 10_000_000), LOOKED_UP | ADDITIVE;
    TensorCores: "tensor_cores", "{tensor_core}s", "", Kind::Count(0, 1_000_000), ADDITIVE;
    TensorCoreGeneration: "tensor_core_generation", "{tensor_core} generation", "", Kind::Count(1, 99), 0;
    AiTops: "ai_tops", "Marketed AI TOPS (sparse, smallest data type)", "", PEAK_KIND, 0;
    Devices: "devices", "Devices that a program sees", "", Kind::Count(1, 64), MEASURABLE;
    BaseClock: "clocks.base_mhz", "Base clock", "MHz", CLOCK_KIND, MEASURABLE;
    LowestBoostClock: "clocks.lowest_boost_mhz", "Boost clock in the slowest laptops", "MHz", CLOCK_KIND, 0;
    BoostClock: "clocks.boost_mhz", "Boost clock", "MHz", CLOCK_KIND, MEASURABLE;
    TensorClock: "clocks.tensor_mhz", "Clock of the tensor peaks", "MHz", CLOCK_KIND, 0;
    MaxClock: "clocks.max_mhz", "Highest clock in the driver", "MHz", CLOCK_KIND, MEASURABLE;
    Tdp: "tdp_watts", "Power (TDP)", "W", WATTS, MEASURABLE;
    PeakPower: "peak_watts", "Peak power", "W", WATTS, 0;
    LowestLaptopPower: "lowest_laptop_watts", "Power in the slowest laptops", "W", WATTS, 0;
    TopLaptopPower: "top_laptop_watts", "Power in the fastest laptops", "W", WATTS, 0;
    ChipName: "chip.name", "Chip", "", Kind::Text, 0;
    Process: "chip.process", "Process", "", Kind::Text, 0;
    Transistors: "chip.transistors_billion", "Transistors", "billion", Kind::Amount(0.001, 100_000.0), 0;
    DieArea: "chip.die_mm2", "Die area", "mm²", Kind::Amount(1.0, 100_000.0), 0;
    Dies: "chip.dies", "Dies", "", Kind::Count(1, 256), 0;
    FullUnits: "chip.full_units", "{unit}s on the whole chip", "", Kind::Count(1, 1_000_000), 0;
    WidestBus: "chip.widest_bus_bits", "Widest bus of the chip's cards", "bits", Kind::Count(16, 1 << 20), DETAIL;
    FastestClock: "chip.fastest_mhz", "Highest boost clock of the chip's cards", "MHz", CLOCK_KIND, DETAIL;
    Released: "chip.released", "Released", "", Kind::Text, 0;
    FormFactor: "chip.form_factor", "Form factor", "", Kind::Text, 0;
    Interconnect: "links.interconnect", "Link to other GPUs", "", Kind::Text, 0;
    LinkCount: "links.count", "Number of links", "", Kind::Count(0, 4096), 0;
    LinkSpeed: "links.link_gb_s", "One link, one direction", "GB/s", LINK_KIND, 0;
    PerDirection: "links.per_direction_gb_s", "All GPU links, one direction", "GB/s", Kind::Computed, 0;
    InterconnectSpeed: "links.interconnect_gb_s", "All GPU links, both directions", "GB/s", LINK_KIND, 0;
    PairSpeed: "links.pair_gb_s", "Between two GPUs, one direction", "GB/s", LINK_KIND, 0;
    Topology: "links.topology", "Topology", "", Kind::Text, 0;
    Domain: "links.domain", "Most GPUs in one domain", "", Kind::Count(2, 1_000_000), 0;
    LinkNote: "links.note", "Note on the links", "", Kind::Text, 0;
    Pcie: "links.pcie", "PCIe", "", Kind::Text, MEASURABLE;
    HostLink: "links.host", "Link to the CPU", "", Kind::Text, 0;
    HostSpeed: "links.host_gb_s", "To the CPU, one direction", "GB/s", LINK_KIND, 0;
    PeerToPeer: "links.peer_to_peer", "Peer-to-peer copies over PCIe", "", Kind::Flag, 0;
    PciIds: "links.pci_ids", "PCI device ids", "", Kind::PciIds, MEASURABLE;

    Capacity: "memory.capacity_gb", "Capacity, as marketed", "GB", CAPACITY_KIND, ADDITIVE;
    Sizes: "memory.sizes_gb", "Sizes that are sold", "GB", Kind::Sizes, 0;
    GpuShare: "memory.gpu_share", "Share that the GPU may use by default", "", Kind::Amount(0.01, 1.0), 0;
    ReportedMemory: "memory.reported_mib", "Capacity, as the driver reports it", "MiB", Kind::Amount(16.0, 2e7), MEASURABLE | ADDITIVE;
    MemoryType: "memory.type", "Memory type", "", Kind::Text, 0;
    BusWidth: "memory.bus_bits", "Bus width", "bits", Kind::Count(16, 1 << 20), MEASURABLE | ADDITIVE;
    DataRate: "memory.gbps_per_pin", "Data rate per pin", "Gb/s", Kind::Amount(0.1, 500.0), MEASURABLE;
    Bandwidth: "memory.bandwidth_gb_s", "Bandwidth", "GB/s", Kind::Amount(5.0, 500_000.0), ADDITIVE;
    BandwidthPerUnit: "memory.bandwidth_gb_s_per_unit", "Bandwidth per {unit}", "GB/s", Kind::Computed, 0;
    L2: "memory.l2_mib", "L2 cache", "MiB", CACHE, MEASURABLE | ADDITIVE;
    L2PerDie: "memory.l2_per_die_mib", "L2 cache of one die", "MiB", CACHE, MEASURABLE;
    L3: "memory.l3_mib", "L3 cache", "MiB", CACHE, MEASURABLE | ADDITIVE;
    Ecc: "memory.ecc", "ECC", "", Kind::Flag, 0;

    WarpSize: "limits.warp_size", "Threads per {warp}", "", Kind::Count(1, 1024), MEASURABLE;
    OtherWarpSize: "limits.other_warp_size", "Threads per {warp}, by a compiler's flag", "", Kind::Count(1, 1024), DETAIL;
    ThreadsPerBlock: "limits.max_threads_per_block", "Threads per {block}", "", THREADS, MEASURABLE;
    ThreadsPerUnit: "limits.max_threads_per_unit", "Threads per {unit}", "", THREADS, MEASURABLE;
    WarpsPerUnit: "limits.max_warps_per_unit", "{warp}s per {unit}", "", SMALL, MEASURABLE;
    BlocksPerUnit: "limits.max_blocks_per_unit", "{block}s per {unit}", "", SMALL, MEASURABLE;
    MultiwarpBlocksPerUnit: "limits.max_multiwarp_blocks_per_unit", "Multi-{warp} {block}s per {unit}", "", SMALL, 0;
    BarriersPerUnit: "limits.barriers_per_unit", "Barriers per {unit}", "", SMALL, DETAIL;
    RegistersPerUnit: "limits.registers_per_unit", "32-bit registers per {unit}", "", STORAGE, MEASURABLE;
    RegistersPerBlock: "limits.registers_per_block", "Registers per {block}", "", STORAGE, MEASURABLE;
    RegistersPerThread: "limits.max_registers_per_thread", "Registers per thread", "", SMALL, MEASURABLE;
    SharedPerBlock: "limits.shared_bytes_per_block", "{shared} per {block}, by default", "B", STORAGE, MEASURABLE;
    SharedPerBlockOptIn: "limits.shared_bytes_per_block_optin", "{shared} per {block}, by opt-in", "B", STORAGE, MEASURABLE;
    SharedPerUnit: "limits.shared_bytes_per_unit", "{shared} per {unit}", "B", STORAGE, MEASURABLE;
    SharedReserved: "limits.shared_bytes_reserved_per_block", "{shared} reserved per {block}", "B", Kind::Count(0, 65_536), MEASURABLE;
    L1: "limits.l1_kib", "L1 cache per {unit}", "KiB", THREADS, MEASURABLE;
    TensorMemory: "limits.tensor_memory_kib", "Tensor memory per {unit}", "KiB", THREADS, 0;
    BlocksPerCluster: "limits.max_blocks_per_cluster", "{block}s per cluster, by default", "", SMALL, 0;
    BlocksPerClusterOptIn: "limits.max_blocks_per_cluster_optin", "{block}s per cluster, by opt-in", "", SMALL, 0;
    Fp16TensorRate: "limits.fp16_tensor_ops_per_clock", "FP16 tensor operations per {unit} per clock", "", Kind::Computed, 0;
    Fp8TensorRate: "limits.fp8_tensor_ops_per_clock", "FP8 tensor operations per {unit} per clock", "", Kind::Computed, 0;
    ExpRate: "limits.exp_per_clock", "Exponentials per {unit} per clock", "", SMALL, 0;
    CoresPerUnit: "limits.fp32_cores_per_unit", "{core}s per {unit}", "", THREADS, LOOKED_UP | DETAIL;
    Partitions: "limits.partitions", "{partition}s per {unit}", "", Kind::Count(1, 64), MEASURABLE | DETAIL;
    FitPartitions: "limits.fit_partitions", "{partition}s that a launch must also fit", "", Kind::Count(1, 64), DETAIL;
    UnitsPerPool: "limits.units_per_pool", "{unit}s that share a {block}", "", Kind::Count(1, 64), DETAIL;
    WarpGranule: "limits.warp_granule", "{warp}s are allocated in steps of", "", SMALL, DETAIL;
    RegisterGranule: "limits.register_granule", "Registers are allocated in steps of", "", SMALL, DETAIL;
    SharedGranule: "limits.shared_granule_bytes", "{shared} is allocated in steps of", "B", THREADS, DETAIL;
    RegistersPerLane: "limits.registers_per_lane", "VGPRs per lane", "", THREADS, DETAIL;
    AgprsPerThread: "limits.max_agprs_per_thread", "AGPRs per thread", "", SMALL, DETAIL;
    AgprOffsetGranule: "limits.agpr_offset_granule", "AGPRs follow the VGPRs at a multiple of", "", SMALL, DETAIL;
    SgprsPerPartition: "limits.sgprs_per_partition", "SGPRs per {partition}", "", THREADS, DETAIL;
    SgprsPerWarp: "limits.max_sgprs_per_warp", "SGPRs per {warp}", "", SMALL, DETAIL;
    SgprsReserved: "limits.reserved_sgprs", "SGPRs that the compiler adds", "", SMALL, DETAIL;
    FullRegisters: "limits.registers_per_thread_at_full_occupancy", "Registers per thread at full occupancy", "", Kind::Computed, 0;
    FullShared: "limits.shared_bytes_per_thread_at_full_occupancy", "{shared} per thread at full occupancy", "B", Kind::Computed, 0;
    ResidentThreads: "limits.resident_threads", "Resident threads on the card", "", Kind::Computed, ADDITIVE;
    RegisterFile: "limits.total_register_file_kib", "Registers on the card", "KiB", Kind::Computed, ADDITIVE;
    TotalShared: "limits.total_shared_kib", "{shared} on the card", "KiB", Kind::Computed, ADDITIVE;
}

impl Kind {
    pub fn check(self, value: f64, unit: &str) -> Result<(), String> {
        let (least, most, expected) = match self {
            Self::Count(least, most) => (least.into(), most.into(), "a whole number"),
            Self::Amount(least, most) => (least, most, "a number"),
            _ => return Ok(()),
        };
        if (least..=most).contains(&value) && (matches!(self, Self::Amount(..)) || value.fract() == 0.0) {
            return Ok(());
        }
        let shown = |value: f64| {
            if value == 0.0 || (1e-6..1e10).contains(&value.abs()) {
                number::exact(value)
            } else {
                format!("{value:e}")
            }
        };
        let range = format!("{} to {} {unit}", shown(least), shown(most));
        Err(format!("{} is out of range; expected {expected} from {}", shown(value), range.trim_end()))
    }
}

/// Each field's id, split into its section and its key. This is done once, because every card asks for them many times.
static PLACES: LazyLock<Vec<(Section, &str)>> = LazyLock::new(|| {
    let place = |spec: &FieldSpec| {
        let (section, key) = spec.id.split_once('.').unwrap_or(("", spec.id));
        (section.parse().expect("each id in the table starts with a section"), key)
    };
    SPECS.iter().map(place).collect()
});

impl Section {
    pub fn key(self) -> &'static str {
        self.into()
    }
}

impl Field {
    /// The figures that all cards with the same chip share.
    pub const OF_CHIP: [Self; 8] = [
        Self::ChipName,
        Self::Process,
        Self::Transistors,
        Self::DieArea,
        Self::Dies,
        Self::FullUnits,
        Self::WidestBus,
        Self::FastestClock,
    ];

    /// The figures that cards with the same interconnect generation can share.
    pub const OF_INTERCONNECT: [Self; 8] = [
        Self::Interconnect,
        Self::LinkCount,
        Self::LinkSpeed,
        Self::InterconnectSpeed,
        Self::PairSpeed,
        Self::Topology,
        Self::Domain,
        Self::LinkNote,
    ];

    pub fn spec(self) -> &'static FieldSpec {
        &SPECS[self as usize]
    }

    pub fn id(self) -> &'static str {
        self.spec().id
    }

    /// Its key within its section, in a profile and in JSON.
    pub fn key(self) -> &'static str {
        PLACES[self as usize].1
    }

    pub fn json_section(self) -> Section {
        PLACES[self as usize].0
    }

    pub fn profile_section(self) -> Section {
        match self {
            Self::Tdp | Self::PeakPower | Self::LowestLaptopPower | Self::TopLaptopPower => Section::Power,
            _ => self.json_section(),
        }
    }

    /// The fields that one section of a profile can state.
    pub fn written_in(section: Section) -> impl Iterator<Item = Self> {
        let fields = Self::ALL.iter().copied();
        fields.filter(move |field| field.spec().kind != Kind::Computed && field.profile_section() == section)
    }

    /// The label with its unit, such as "Bandwidth, GB/s".
    pub fn description(self, words: &Words) -> String {
        let label = words.label(self.spec().label);
        if self.spec().unit.is_empty() { label } else { format!("{label}, {}", self.unit_in_heading()) }
    }

    /// A B is easy to miss where no number stands before it.
    pub fn unit_in_heading(self) -> &'static str {
        if self.spec().unit == "B" { "bytes" } else { self.spec().unit }
    }

    pub fn is_measurable(self) -> bool {
        self.spec().traits & MEASURABLE != 0
    }

    pub fn is_in_reports(self) -> bool {
        self.spec().traits & (MEASURABLE | LOOKED_UP) != 0
    }

    pub fn is_additive(self) -> bool {
        self.spec().traits & ADDITIVE != 0
    }

    pub fn is_detail(self) -> bool {
        self.spec().traits & DETAIL != 0
    }
}

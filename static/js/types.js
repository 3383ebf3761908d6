// The shapes of the site's JSON, for the type checker. No page loads this file.

/**
 * @typedef {{tflops: number, clock_mhz: number | null, bits: number | null, ridge: number | null, label: string}} Peak
 * @typedef {{peaks: Record<string, Peak>, memory: {bandwidth_gb_s: number | null}}} Specs
 * @typedef {Specs & {
 *   id: string, name: string, status: string, target: string | null, devices: number | null, default_peak: string | null,
 *   limits: Limits, per_device: (Specs & {name: string}) | null, attained: {peak: string, tflops: number}[],
 * }} Card
 *
 * @typedef {{
 *   allocation: string, warp_size: number, max_threads_per_block: number, max_warps_per_unit: number,
 *   max_blocks_per_unit: number, registers_per_unit: number, max_registers_per_thread: number, register_granule: number,
 *   shared_bytes_per_block: number, shared_bytes_per_unit: number, shared_granule_bytes: number,
 * } & Record<
 *   "units_per_pool" | "partitions" | "fit_partitions" | "warp_granule" | "max_multiwarp_blocks_per_unit" |
 *   "registers_per_block" | "shared_bytes_per_block_optin" | "shared_bytes_reserved_per_block" |
 *   "max_agprs_per_thread" | "agpr_offset_granule" | "sgprs_per_partition", number | null
 * >} Limits
 *
 * @typedef {{tflops: number, bandwidth: number}} Roof
 * @typedef {{flops: number, bytes: number, timeMs?: number}} Work
 * @typedef {{
 *   intensity: number, ridge: number, peak_tflops: number, attainable_tflops: number, achieved_tflops: number | null,
 *   bound: string, min_time_ms: number, share_of_roof: number | null, exceeds_roof: boolean,
 * }} Placement
 * @typedef {{threads: number, registers: number, shared: number, agprs?: number, sgprs?: number}} Launch
 * @typedef {{
 *   blocks_per_unit: number, warps_per_unit: number, occupancy: number, limited_by: string[],
 *   waves_per_simd: number | null, needs_opt_in: boolean,
 * }} Occupancy
 *
 * @typedef {{
 *   id: string, formerly: string[], name: string, names: string[], terms: string[], vendor: string, vendor_name: string,
 *   architecture: string, architecture_name: string, segment: string | null, status: string,
 *   memory: number | null, bandwidth: number | null, peaks: Record<string, number>,
 * }} Entry
 * @typedef {{id: string, label: string, unit: string}} Described
 * @typedef {{fields: Described[], peaks: Described[], cards: Entry[]}} Index
 */

export {};

//! The `gpuspec` command.

// A build is mostly small allocations on several threads, where the system allocator is slower.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    gpuspec::run_command_line()
}

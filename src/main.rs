//! The `tenpin` command.

/// A change to a match copies many small records, which is slower with the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // Freed memory goes back to the system at once. By default the allocator waits, and then a
    // server that goes quiet after a large import never gives it back.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
    tenpin::run_command()
}

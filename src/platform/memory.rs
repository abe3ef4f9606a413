//! Giving memory back to the system.

/// Has large blocks, such as pictures and the solver's tables, returned as soon as they are freed. Left alone, the GNU
/// allocator keeps them once it has seen one go, and a game that sits idle for hours holds them all that time.
pub fn return_large_blocks() {
    // SAFETY: this only sets a parameter of the allocator, which takes its own lock to do so.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10);
    }
}

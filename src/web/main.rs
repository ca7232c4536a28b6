//! The wasm module: the library's bindings, and a readable message should it ever panic.

use backplay as _;

/// Smaller than the standard allocator, which counts in a script that posts embed.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    console_error_panic_hook::set_once();
}

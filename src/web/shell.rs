use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// What only JavaScript can do for a game, from `www/js/mount.js`.
    #[wasm_bindgen(
        typescript_type = "{ home(): string, mayStore(): boolean, loadExtras(): void, consult(request: Uint8Array): void }"
    )]
    pub type Shell;

    /// The hosted game's URL, or nothing.
    #[wasm_bindgen(method)]
    pub(super) fn home(this: &Shell) -> String;

    #[wasm_bindgen(method, js_name = mayStore)]
    pub(super) fn may_store(this: &Shell) -> bool;

    #[wasm_bindgen(method, js_name = loadExtras)]
    pub(super) fn load_extras(this: &Shell);

    /// The bytes are a view of wasm memory, which lasts only for the call.
    #[wasm_bindgen(method)]
    pub(super) fn consult(this: &Shell, request: &[u8]);
}

use wasm_bindgen::prelude::*;

use super::database::Connection;

#[wasm_bindgen]
extern "C" {
    /// What only JavaScript can do for a game, from `www/js/app.js`.
    #[wasm_bindgen(typescript_type = "{
        home(): string, venue(): string, mayStore(): boolean, askedLanguage(): string | undefined,
        languages(): string, loadLanguage(tag: string): void,
        askSolver(request: Uint8Array): void, secondSolver(request?: Uint8Array): void,
        readBackup(text: string): void, askPacker(request: Uint8Array): void,
        database(): {
            ask(action: string, texts: string[], limit?: number): { isSettled: boolean, found?: string[] },
            announce(entries: string[]): void, firstAnswer?: string[] },
        isBoardInSight(): boolean, releaseFocus(): void,
        server(): string,
        askServer(id: number, method: string, url: string, secret: string, body: string): void,
        hostThemes(): string, pictureParameters(): string,
        artUrl(name: string): string, pictureUrl(text: string): string | undefined }")]
    pub type Scripts;

    /// The hosted game's URL, or nothing.
    #[wasm_bindgen(method)]
    pub(super) fn home(this: &Scripts) -> String;

    #[wasm_bindgen(method, js_name = mayStore)]
    pub(super) fn may_store(this: &Scripts) -> bool;

    /// Text that tells this embed from every other. The game's own page has none.
    #[wasm_bindgen(method)]
    pub(super) fn venue(this: &Scripts) -> String;

    /// The tag of the language that serves the `lang` attribute, if there is one.
    #[wasm_bindgen(method, js_name = askedLanguage)]
    pub(super) fn asked_language(this: &Scripts) -> Option<String>;

    /// Lines of each language's tag, short name and invitation, the browser's language first.
    #[wasm_bindgen(method)]
    pub(super) fn languages(this: &Scripts) -> String;

    #[wasm_bindgen(method, js_name = loadLanguage)]
    pub(super) fn load_language(this: &Scripts, tag: &str);

    /// The bytes are a view of wasm memory, which lasts only for the call.
    #[wasm_bindgen(method, js_name = askSolver)]
    pub(super) fn ask_solver(this: &Scripts, request: &[u8]);
    #[wasm_bindgen(method, js_name = secondSolver)]
    pub(super) fn second_solver(this: &Scripts, request: Option<Vec<u8>>);

    /// Its pieces come back through `Game.takePiece`.
    #[wasm_bindgen(method, js_name = readBackup)]
    pub(super) fn read_backup(this: &Scripts, text: &JsValue);

    /// The reply comes through `Game.packerReplied`.
    #[wasm_bindgen(method, js_name = askPacker)]
    pub(super) fn ask_packer(this: &Scripts, request: &[u8]);

    /// The URL of the site's server, or nothing.
    #[wasm_bindgen(method)]
    pub(super) fn server(this: &Scripts) -> String;

    /// The reply comes through `Game.serverReplied`.
    #[wasm_bindgen(method, js_name = askServer)]
    pub(super) fn ask_server(
        this: &Scripts,
        id: u32,
        method: &str,
        url: &str,
        secret: &str,
        body: &str,
    );

    /// The URL of a file of `www/art`, by its bare name.
    #[wasm_bindgen(method, js_name = artUrl)]
    pub(super) fn art_url(this: &Scripts, name: &str) -> String;

    /// The `image` attribute's URL in full, unless this element may not show it.
    #[wasm_bindgen(method, js_name = pictureUrl)]
    pub(super) fn picture_url(this: &Scripts, text: &str) -> Option<String>;

    /// The URL parameters that show this element's picture in the hosted game.
    #[wasm_bindgen(method, js_name = pictureParameters)]
    pub(super) fn picture_parameters(this: &Scripts) -> String;

    /// Two lines: the themes that suit the host's paper and its page. Either may be empty.
    #[wasm_bindgen(method, js_name = hostThemes)]
    pub(super) fn host_themes(this: &Scripts) -> String;

    /// False while a host page is scrolled so that little or none of the board is in view.
    #[wasm_bindgen(method, js_name = isBoardInSight)]
    pub(super) fn is_board_in_sight(this: &Scripts) -> bool;

    /// Gives the keys back to the page round the game.
    #[wasm_bindgen(method, js_name = releaseFocus)]
    pub(super) fn release_focus(this: &Scripts);

    /// Starts to listen for other tabs' announcements too.
    #[wasm_bindgen(method)]
    pub(super) fn database(this: &Scripts) -> Connection;
}

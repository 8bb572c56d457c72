use huarong::store::{Full, LocalStorage};
use js_sys::Object;
use web_sys::{Storage, Window};

const PROBE: &str = "huarong:2:probe";

struct BrowserStorage(Storage);

/// `None` where the browser blocks storage: there, even looking at it throws.
pub fn open(window: &Window) -> Option<Box<dyn LocalStorage>> {
    let storage = window.local_storage().ok()??;
    storage.get_item(PROBE).ok()?;
    // Some private modes offer a storage that is empty and takes nothing.
    if storage.length().ok()? == 0 {
        storage.set_item(PROBE, "").ok()?;
        storage.remove_item(PROBE).ok()?;
    }
    Some(Box::new(BrowserStorage(storage)))
}

impl LocalStorage for BrowserStorage {
    /// A loop over `key(i)` is twenty times slower in Firefox. Thousands of keys cross into wasm
    /// faster as one string, and none of the game's has a line break.
    fn keys(&self) -> Vec<String> {
        String::from(Object::keys(&self.0).join("\n")).split('\n').map(String::from).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        self.0.set_item(key, value).map_err(|_| Full)
    }

    fn remove(&self, key: &str) {
        self.0.remove_item(key).ok();
    }
}

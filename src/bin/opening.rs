//! The opening's wasm module. `www/js/opening.js` passes it the page's events, and is its browser.
// JavaScript calls the exports, so nothing runs at the start.
#![no_main]
#![cfg_attr(not(feature = "std"), no_std)]

extern crate alloc;

use alloc::string::String;

use huarong::{
    board::{
        Brush, FirstScreen, Focus, KeyPress, Rect, Rgb,
        fit::{GameBox, Stage},
    },
    decimal::decimal,
    opening::{Browser, Opening},
    play::{Day, Now, Point, Pointer, PointerPhase},
    puzzle::Size,
    text::Catalogue,
};
use spin::Mutex;
use wasm_bindgen::prelude::*;

/// It is the smallest that frees memory, and the opening holds too little for its speed to matter.
#[cfg(not(feature = "std"))]
#[global_allocator]
static ALLOCATOR: lol_alloc::LockedAllocator<lol_alloc::FreeListAllocator> =
    lol_alloc::LockedAllocator::new(lol_alloc::FreeListAllocator::new());

/// With no message to write, a panic takes almost no code. The element reports the trap.
#[cfg(not(feature = "std"))]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

// Each is described where `Browser`, `FirstScreen` or `Brush` has it. An import costs about 60 bytes,
// so methods of one shape share one, and are called by name.
#[wasm_bindgen(js_namespace = page)]
extern "C" {
    fn ask(method: &str, about: &str) -> String;
    fn measure(method: &str, about: &str) -> f64;
    fn tell(method: &str, first: &str, second: &str, third: Option<&str>);
    fn report(board: &str, moves: u32, elapsed_ms: u32, status: &str, has_moved: bool);
    fn style(id: &str, property: &str, value: f64, unit: &str);
    fn canvas(width: i32, height: i32, left: i32, top: i32);
    fn fill(x: i32, y: i32, width: i32, height: i32, colour: u32);
}

struct Page;

/// Each element has an instance of its own.
static OPENING: Mutex<Option<Opening<Page>>> = Mutex::new(None);

fn with<T: Default>(call: impl FnOnce(&mut Opening<Page>) -> T) -> T {
    OPENING.try_lock().and_then(|mut opening| opening.as_mut().map(call)).unwrap_or_default()
}

/// `high` and `low` are random. Games get the ids that follow `low`.
#[wasm_bindgen]
pub fn begin(high: u64, low: u64) {
    *OPENING.lock() =
        Some(Opening::new(Page, catalogue(""), u128::from(high) << 64 | u128::from(low)));
}

#[wasm_bindgen]
pub fn open() -> bool {
    with(Opening::open)
}

#[wasm_bindgen]
pub fn restyle() {
    with(|opening| opening.restyle(catalogue(&ask("phrases", ""))));
}

/// `phase` counts through press, drag, release and cancel. The place is in shares of `width_px`.
#[wasm_bindgen]
pub fn point(id: i32, phase: usize, x: f64, y: f64, width_px: f64, stamp_ms: f64) {
    use PointerPhase::{Cancel, Drag, Press, Release};
    let phase = [Press, Drag, Release, Cancel][phase % 4];
    with(|opening| {
        opening.point(Pointer { id, phase, at: Point { x, y }, cell_px: width_px }, stamp_ms)
    });
}

/// `focus` counts through the board, a control that was clicked, a button and the panel.
#[wasm_bindgen]
pub fn key(
    code: &str,
    typed: &str,
    focus: usize,
    is_repeat: bool,
    awaits_dialog: bool,
    stamp_ms: f64,
) -> bool {
    let focus = [Focus::Board, Focus::Clicked, Focus::Button, Focus::Panel][focus % 4];
    let press = KeyPress { code, typed, focus, is_repeat, is_chord: false };
    with(|opening| opening.press_key(press, awaits_dialog, stamp_ms))
}

#[wasm_bindgen]
pub fn operate(name: &str, value: &str, stamp_ms: f64) {
    with(|opening| opening.operate(name, value, stamp_ms));
}

#[wasm_bindgen]
pub fn tick() -> bool {
    with(Opening::tick)
}

#[wasm_bindgen]
pub fn shape(width: i32, outer_width: i32, height: i32, ratio: f64) {
    with(|opening| opening.shape(GameBox { width, outer_width, height, ratio }));
}

#[wasm_bindgen]
pub fn fit(left: f64, top: f64, width: f64, height: f64, ratio: f64) {
    with(|opening| opening.fit(Stage { origin: [left, top], sides: [width, height], ratio }));
}

#[wasm_bindgen]
pub fn draw(now_ms: f64, is_animated: bool) -> bool {
    with(|opening| opening.draw(now_ms, is_animated))
}

#[wasm_bindgen(js_name = handOver)]
pub fn hand_over() {
    tell("handed", &with(Opening::hand_over), "", None);
}

fn catalogue(phrases: &str) -> Catalogue {
    Catalogue::parse("", phrases, |_, count| ask("plural", &decimal(count)))
}

impl Browser for Page {
    fn fact(&self, name: &str) -> String {
        ask("fact", name)
    }

    fn colour(&self, property: &str) -> Rgb {
        let [_, red, green, blue] = (measure("colour", property) as u32).to_be_bytes();
        Rgb([red, green, blue])
    }

    fn now(&self) -> Now {
        Now { ms: measure("now", ""), date_ms: measure("date", "") as u64 }
    }

    fn today(&self) -> Day {
        let number = measure("today", "") as u32;
        Day { year: number / 10_000, month: number / 100 % 100, day: number % 100 }
    }

    fn keys(&self) -> String {
        ask("keys", "")
    }

    fn stored(&self, key: &str) -> String {
        ask("stored", key)
    }

    fn store(&self, key: &str, value: &str) {
        tell("store", key, value, None);
    }

    fn size_canvas(&self, width: i32, height: i32, left: i32, top: i32) {
        canvas(width, height, left, top);
    }

    fn announce(&self, text: &str) {
        tell("announce", text, "", None);
    }

    fn report(&self, board: &str, moves: u32, elapsed_ms: u32, status: &str, has_moved: bool) {
        report(board, moves, elapsed_ms, status, has_moved);
    }

    fn report_win(&self, start: &str, solution: &str, link: &str) {
        tell("win", start, solution, Some(link));
    }

    fn leave_to_app(&self, name: &str, value: &str) {
        tell("defer", name, value, None);
    }
}

impl FirstScreen for Page {
    fn text(&self, id: &str, content: &str) {
        tell("text", id, content, None);
    }

    fn attribute(&self, id: &str, name: &str, value: Option<&str>) {
        tell("attribute", id, name, value);
    }

    fn style(&self, id: &str, property: &str, value: f64, unit: &str) {
        style(id, property, value, unit);
    }

    fn grid(&self, size: Size) {
        tell("grid", &decimal(size.width()), &decimal(size.height()), None);
    }

    fn cell(&self, index: usize, text: &str) {
        tell("cell", &decimal(index), text, None);
    }
}

impl Brush for Page {
    fn fill(&mut self, Rect { x, y, width, height }: Rect, Rgb([red, green, blue]): Rgb) {
        fill(x, y, width, height, u32::from_be_bytes([0, red, green, blue]));
    }
}

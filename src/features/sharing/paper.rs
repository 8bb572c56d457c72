//! What the pictures that are sent have in common: their size, their scenery, text and QR codes.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::board::{Brush, Path, Rect, Rgb};

pub const PAPER_WIDTH: i32 = 1280;
pub const PAPER_HEIGHT: i32 = 1120;
/// The clear border that readers need, in modules.
const QUIET_ZONE: i32 = 4;
/// It leaves a width that both of the backdrop's dots divide.
const RIM: i32 = 10;
const SKY_DOT: i32 = 5;
const LAND_DOT: i32 = 3;
const GUIDE_DOT: i32 = 6;

/// By its position in the guide's file.
#[derive(Clone, Copy)]
pub enum Pose {
    Pointing = 2,
    Cheering = 3,
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// One of the files of `www/art`, in the present theme.
#[derive(Clone, Copy)]
pub enum Art {
    Sky,
    Land,
    Guide,
}

/// A line of text. Whatever it holds is kept inside `area`.
pub struct TextLine<'a> {
    pub text: &'a str,
    /// Its height is the font's size.
    pub area: Rect,
    pub align: Align,
    pub colour: Rgb,
}

/// Gives the value of a CSS custom property.
pub type Colours<'a> = &'a dyn Fn(&str) -> Rgb;

pub trait Pen: Brush {
    /// Returns the width that the text took.
    fn write(&mut self, line: TextLine) -> i32;

    /// Enlarges part of a file without smoothing it, if the file has loaded.
    fn stamp(&mut self, art: Art, part: Rect, area: Rect);
}

pub fn draw_scenery(pen: &mut dyn Pen, colour: Colours) {
    let inside = Rect::new(0, 0, PAPER_WIDTH, PAPER_HEIGHT).shrunk(RIM);
    pen.fill(inside.shrunk(-RIM), colour("--frame"));
    pen.fill(inside, colour("--paper"));
    // Only the sky's middle is pale enough to lie under text, so that is drawn larger.
    let strip = |dot: i32| Rect::new(240 - inside.width / dot / 2, 0, inside.width / dot, 160);
    pen.stamp(Art::Sky, strip(SKY_DOT), Rect { height: 160 * SKY_DOT, ..inside });
    pen.stamp(Art::Land, strip(LAND_DOT), inside.inset(0, inside.height - 160 * LAND_DOT, 0, 0));
}

/// It is 240 wide and 192 high.
pub fn draw_guide(pen: &mut dyn Pen, pose: Pose, (left, top): (i32, i32)) {
    let part = Rect::new(pose as i32 * 40, 0, 40, 32);
    pen.stamp(Art::Guide, part, Rect::new(left, top, 40 * GUIDE_DOT, 32 * GUIDE_DOT));
}

/// Dark on light in either theme, as not every reader takes the reverse.
pub fn draw_code(pen: &mut dyn Pen, text: &str, area: Rect) {
    let Some((side, modules)) = dark_modules(text) else { return };
    let module = area.width / side;
    let margin = (area.width - side * module) / 2;
    pen.fill(area, Rgb([255, 252, 238]));
    for (x, y) in modules {
        let dot = Rect::new(margin + x * module, margin + y * module, module, module);
        pen.fill(dot.moved(area.x, area.y), Rgb([34, 17, 17]));
    }
}

/// A QR code's side, and its dark modules as SVG path data.
pub fn code_as_path(text: &str) -> (i32, String) {
    let ((side, modules), mut path) = (dark_modules(text).unwrap_or_default(), Path::default());
    for (x, y) in modules {
        path.add(Rect::new(x, y, 1, 1));
    }
    (side, path.0)
}

/// With the side of the code and its quiet zone. `None` if the text is too long.
fn dark_modules(text: &str) -> Option<(i32, Vec<(i32, i32)>)> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let side = code.size() + 2 * QUIET_ZONE;
    let all = (0..side).flat_map(|y| (0..side).map(move |x| (x, y)));
    Some((side, all.filter(|(x, y)| code.get_module(x - QUIET_ZONE, y - QUIET_ZONE)).collect()))
}

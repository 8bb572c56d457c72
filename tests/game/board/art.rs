use std::collections::HashSet;

use huarong::{
    attributes::Attributes,
    board::{Action, Brush, Layout, Palette, Rect, Rgb, Scheme},
    features::{
        help,
        playing::{self, BoardIntent, subject},
    },
    named::Named,
    puzzle::{Board, Size},
    scene::Scene,
    shell::{PlatformEvent, System},
};

use crate::support::{NEARLY, Tab, given, photos::sunset, sized};

const RATIOS: [f64; 6] = [1.0, 1.25, 1.5, 2.0, 2.625, 3.0];

/// A canvas in memory, which fails on any pixel outside it.
struct Picture {
    layout: Layout,
    scene: Scene,
    pixels: Vec<Vec<[u8; 3]>>,
    fills: usize,
}

impl Brush for Picture {
    fn fill(&mut self, rect: Rect, colour: Rgb) {
        self.fills += 1;
        for row in &mut self.pixels[rect.y as usize..][..rect.height as usize] {
            row[rect.x as usize..][..rect.width as usize].fill(colour.0);
        }
    }
}

fn palette() -> Palette {
    let bands = [150, 170, 190, 210, 230].map(|green| Rgb([240, green, 100]));
    Palette {
        tile: Rgb([255, 221, 170]),
        home: Rgb([92, 200, 150]),
        bands,
        well: Rgb([9; 3]),
        frame: Rgb([99; 3]),
        gold: Rgb([255, 204, 68]),
    }
}

impl Picture {
    fn of(tab: &Tab, ratio: f64) -> Self {
        let layout = Layout::fit(help::board(&tab.app).board.size(), 300.0, 300.0, ratio);
        let Rect { width, height, .. } = layout.canvas();
        let pixels = vec![vec![[0; 3]; width as usize]; height as usize];
        let mut picture = Self { layout, scene: Scene::default(), pixels, fills: 0 };
        assert!(!picture.draw(tab));
        picture
    }

    fn draw(&mut self, tab: &Tab) -> bool {
        let mut scene = std::mem::take(&mut self.scene);
        let wants_frame = scene.draw(&subject(&tab.app), self.layout, &palette(), tab.now.ms, self);
        self.scene = scene;
        wants_frame
    }

    /// Draws the next frame, after what the tab has done since the last.
    fn frame(&mut self, tab: &mut Tab) -> bool {
        for effect in tab.effects.drain(..) {
            playing::animate(&mut self.scene, &effect);
        }
        tab.now.ms += 16.0;
        self.draw(tab)
    }

    fn cell(&self, index: usize) -> Vec<[u8; 3]> {
        let Rect { x, y, width, height } = self.layout.rect_of(index);
        let rows = &self.pixels[y as usize..][..height as usize];
        rows.iter().flat_map(|row| &row[x as usize..][..width as usize]).copied().collect()
    }
}

#[test]
fn every_size_fits_its_space_and_leaves_less_than_a_pixel_a_cell() {
    for (width, height, ratio) in
        (2..=20).flat_map(|w| (2..=20).flat_map(move |h| RATIOS.map(|r| (w, h, r))))
    {
        let canvas = Layout::fit(Size::new(width, height).unwrap(), 370.0, 370.0, ratio).canvas();
        let spare = (370.0 * ratio) as i32 - canvas.width.max(canvas.height);
        assert!((0..width.max(height) as i32).contains(&spare), "{width}x{height} at {ratio}");
    }
}

#[test]
fn on_the_smallest_phone_every_tile_looks_different_and_keeps_inside_its_cell() {
    for (side, ratio) in (2..=20).flat_map(|side| RATIOS.map(|ratio| (side, ratio))) {
        let solved = Board::solved(Size::new(side, side).unwrap());
        let picture = Picture::of(&Tab::new(given(&solved.to_string())), ratio);
        let cells: Vec<_> = (0..side * side).map(|index| picture.cell(index)).collect();
        assert_eq!(cells.iter().collect::<HashSet<_>>().len(), side * side, "{side} at {ratio}");
        let last_columns = cells.iter().flat_map(|cell| cell.chunks(picture.layout.cell as usize));
        assert!(last_columns.map(|row| row[row.len() - 1]).all(|pixel| pixel == palette().well.0));
    }
}

#[test]
fn animations_end_on_the_same_picture_as_a_fresh_draw_and_then_draw_nothing() {
    let mut tab = Tab::new(given(NEARLY));
    let mut picture = Picture::of(&tab, 1.25);
    for cell in [1, 0, 6, 0, 1, 7, 8] {
        tab.send(BoardIntent::Choose(cell));
        assert!(picture.frame(&mut tab));
        assert_ne!(picture.pixels, Picture::of(&tab, 1.25).pixels);
    }
    assert_eq!(tab.state().status, "solved");
    let frames = (1..1000).find(|_| !picture.frame(&mut tab)).unwrap();
    assert!(frames > 60, "the win is celebrated");
    assert!(picture.pixels == Picture::of(&tab, 1.25).pixels);

    let fills = picture.fills;
    picture.frame(&mut tab);
    assert_eq!(picture.fills, fills);
}

#[test]
fn reduced_motion_shows_moves_and_the_win_at_once_unless_a_speed_is_chosen() {
    for (animation, is_animated) in [("system", false), ("off", false), ("fast", true)] {
        let mut tab = Tab::new(given(NEARLY));
        tab.send(PlatformEvent::System(System {
            prefers_reduced_motion: true,
            ..System::default()
        }));
        tab.click("animation", animation);
        let mut picture = Picture::of(&tab, 1.0);
        tab.play("UL");
        assert_eq!(picture.frame(&mut tab), is_animated);
    }
}

#[test]
fn a_move_on_the_largest_board_repaints_only_its_own_cells() {
    let mut tab = Tab::new(sized("20x20"));
    let mut picture = Picture::of(&tab, 2.0);
    let whole = std::mem::take(&mut picture.fills);
    tab.start();
    picture.frame(&mut tab);
    assert!(picture.fills < whole / 100);
}

#[test]
fn each_layer_of_a_large_board_has_a_colour_of_its_own() {
    for (scheme, side, layers) in [("rows", 10, 10), ("fringe", 10, 9), ("split", 20, 38)] {
        let size = Size::new(side, side).unwrap();
        let scheme = Scheme::from_name(scheme).unwrap();
        let colour = |tile| palette().colour_of(scheme, size, tile, false).0;
        let colours: HashSet<[u8; 3]> = (1..size.area() as u16).map(colour).collect();
        assert_eq!(colours.len(), layers, "{scheme:?}");
    }
}

#[test]
fn schemes_colour_by_home_fringe_or_goal_row_and_home_is_always_marked() {
    let Palette { tile, home, bands, .. } = palette();
    // The cells that hold 1, 6 and 4, which are home, and 5 and 8, which are not.
    for (scheme, expected) in [
        ("home", [home, home, home, tile, tile]),
        ("fringe", [bands[0], bands[1], bands[0], bands[1], bands[1]]),
        ("rows", [bands[0], bands[1], bands[1], bands[1], bands[2]]),
        ("plain", [tile; 5]),
    ] {
        let mut tab = Tab::new(given(NEARLY));
        tab.click("scheme", scheme);
        let picture = Picture::of(&tab, 1.0);
        for (index, colour) in [0, 5, 3, 7, 8].into_iter().zip(expected) {
            let cell = picture.cell(index);
            assert!(
                cell.iter().filter(|&&pixel| pixel == colour.0).count() > cell.len() / 3,
                "{scheme} {index}"
            );
        }
        tab.play("U");
        assert_ne!(Picture::of(&tab, 1.0).cell(4), picture.cell(7), "{scheme}");
    }
}

#[test]
fn blind_play_shows_only_the_blank_and_a_pause_not_even_that() {
    let mut tab = Tab::new(sized("4x4"));
    tab.choose_mode("variant", "blind");
    tab.click("scheme", "rows");
    let looks = |tab: &Tab| {
        let picture = Picture::of(tab, 1.0);
        (0..16).map(|index| picture.cell(index)).collect::<HashSet<_>>().len()
    };
    assert_eq!(looks(&tab), 16);
    tab.start();
    assert_eq!(looks(&tab), 2);
    tab.act(Action::Pause);
    assert_eq!(looks(&tab), 1);
}

#[test]
fn a_frame_stamped_before_the_last_draw_leaves_nothing_on_the_border() {
    let mut tab = Tab::new(given(NEARLY));
    let mut picture = Picture::of(&tab, 1.0);
    tab.act(Action::Up);
    picture.frame(&mut tab);
    tab.now.ms -= 40.0;
    while picture.frame(&mut tab) {}
    assert!(picture.pixels == Picture::of(&tab, 1.0).pixels);
}

#[test]
fn a_finished_row_flashes_and_then_rests_unless_motion_is_reduced() {
    for prefers_reduced_motion in [false, true] {
        let mut tab = Tab::new(given(NEARLY));
        tab.send(PlatformEvent::System(System { prefers_reduced_motion, ..System::default() }));
        let mut picture = Picture::of(&tab, 1.0);
        tab.play("U");
        let mut lit = HashSet::new();
        while picture.frame(&mut tab) {
            lit.extend((0..9).filter(|&it| picture.cell(it).contains(&palette().gold.0)));
        }
        assert_eq!(lit, if prefers_reduced_motion { HashSet::new() } else { [3, 4, 5].into() });
        assert!(picture.pixels == Picture::of(&tab, 1.0).pixels);
    }
}

#[test]
fn a_level_on_a_picture_has_a_house_even_where_a_tile_stands() {
    let mut tab = Tab::new(Attributes { level: "3-8".into(), ..Attributes::default() });
    tab.load_picture(sunset());
    let picture = Picture::of(&tab, 1.0);
    // Tile 4 stands in the house of 2, and 1 is home.
    let has_roof = |index| picture.cell(index).contains(&palette().bands[0].0);
    assert_eq!([0, 1].map(has_roof), [false, true]);
}

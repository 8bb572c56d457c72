//! Photos as pixel art, their crops, and telling pieces apart.

use huarong::{
    encoding::codec,
    features::pictures::{Area, Crop, Mosaic, Picture},
    puzzle::Size,
};
use proptest::prelude::*;

use crate::support::photos::{noise, painted, sunset};

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

#[test]
fn a_sprite_of_few_colours_comes_through_unchanged() {
    let colour = |x: usize, y: usize| [x / 2 * 80, y / 2 * 80, 0];
    let mosaic = Mosaic::of(&painted(8, 6, colour));
    let expected = (0..48).map(|at| colour(at % 8, at / 8)).flat_map(|[r, g, b]| [r, g, b, 255]);
    assert_eq!(mosaic.sides(), (8, 6));
    assert!(mosaic.to_rgba().into_iter().map(usize::from).eq(expected));
}

#[test]
fn a_mosaic_that_a_release_wrote_reads_the_same_in_every_later_one() {
    let mosaic = Mosaic::of(&painted(12, 9, |x, y| [x / 3 * 80, (x + y) / 7 * 90, 9]));
    let sealed = "AQwJCVBaCVAACfBaCfC0CQAACQBaCaC0CaAACaBaCdr5iZEXwRrQl-Cdn2vP6KLqRcyu2IIW";
    let Some(Picture::Mosaic(read)) = Picture::from_bytes(&codec::unseal(sealed).unwrap()) else {
        panic!()
    };
    assert_eq!((read.sides(), read.to_rgba()), (mosaic.sides(), mosaic.to_rgba()));
}

#[test]
fn a_small_vivid_spot_keeps_its_colour() {
    let photo =
        painted(
            96,
            96,
            |x, y| if x < 2 && y < 2 { [20, 90, 250] } else { [2 * x, 60 + 2 * y, x / 2] },
        );
    assert_eq!(Mosaic::of(&photo).to_rgba()[..3], [20, 90, 250]);
}

#[test]
fn a_photo_is_packed_as_finely_as_its_room_allows() {
    let side = |sample, limit| {
        let bytes = Picture::Jpeg(Vec::new()).packed(Some(&sample), limit)?;
        assert!(bytes.len() <= limit);
        let Some(Picture::Mosaic(mosaic)) = Picture::from_bytes(&bytes) else { panic!() };
        Some(mosaic.sides().0)
    };
    assert_eq!(side(sunset(), 1300), Some(96));
    assert!(side(noise(96, 96), 1300).is_some_and(|side| (40..96).contains(&side)));
    assert!(side(noise(96, 96), 600).is_some());
    assert_eq!(side(noise(96, 96), 60), None);
}

#[test]
fn only_pieces_that_have_a_twin_look_alike() {
    let flat_top = painted(90, 90, |x, y| if y < 30 { [90, 160, 250] } else { [x * 2, y * 2, 0] });
    let expected = [true, true, true, false, false, false, false, false];
    assert_eq!(flat_top.look_alikes(size("3x3")), expected);
    assert_eq!(painted(1, 1, |_, _| [9; 3]).look_alikes(size("20x2")), [true; 39]);
    assert_eq!(noise(96, 96).look_alikes(size("20x20")), [false; 399]);
}

#[test]
fn a_crop_has_the_boards_shape_and_never_leaves_the_photo() {
    let mut crop = Crop::new(400, 200, size("4x4"));
    assert_eq!(crop.frame, Area { x: 100.0, y: 0.0, width: 200.0, height: 200.0 });
    crop.zoom(2.0);
    assert_eq!(crop.frame, Area { x: 150.0, y: 50.0, width: 100.0, height: 100.0 });
    crop.drag(-9.0, 0.25);
    assert_eq!(crop.frame, Area { x: 300.0, y: 25.0, width: 100.0, height: 100.0 });
    crop.zoom(1.0);
    assert_eq!(crop.frame, Area { x: 200.0, y: 0.0, width: 200.0, height: 200.0 });
    assert_eq!(Crop::new(400, 400, size("20x2")).frame.scaled(100.0), (100, 50));
}

proptest! {
    #[test]
    fn any_mosaic_is_read_as_it_was_written(width in 1..130usize, height in 1..40usize, grain in 1..9usize) {
        let pixels = painted(width, height, |x, y| [x / grain * 67, y / grain * 101, x * y / grain]);
        let picture = Picture::Mosaic(Mosaic::of(&pixels));
        prop_assert_eq!(Picture::from_bytes(&picture.to_bytes()), Some(picture));
    }

    #[test]
    fn any_bytes_are_refused_or_give_a_whole_mosaic(
        head in (0..99u8, 0..99u8, 0..18u8),
        rest in proptest::collection::vec(any::<u8>(), 0..200),
    ) {
        if let Some(Picture::Mosaic(mosaic)) = Picture::from_bytes(&[vec![1, head.0, head.1, head.2], rest].concat()) {
            prop_assert_eq!(mosaic.to_rgba().len(), 4 * usize::from(head.0) * usize::from(head.1));
        }
    }
}

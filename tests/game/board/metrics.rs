use huarong::board::metrics::{Shape, TypeScale};

#[test]
fn at_any_zoom_text_is_at_least_14_px_is_on_whole_or_half_pixels_and_never_shrinks() {
    let mut before = [0.0; 3];
    for ratio in (25..=1000).map(|hundredths| f64::from(hundredths) / 100.0) {
        let TypeScale { small, medium, large } = TypeScale::at(ratio);
        let sizes = [small, medium, large];
        assert!(small / ratio >= 13.999 && sizes.is_sorted(), "{ratio}");
        assert!(medium % 12.0 == 0.0 && large % 12.0 == 0.0, "{ratio}");
        assert!(small % 6.0 == 0.0 || ratio < 0.7, "{ratio}");
        assert!(sizes.iter().zip(before).all(|(&size, before)| size >= before), "{ratio}");
        before = sizes;
    }
    let small_px = |ratio: f64| (TypeScale::at(ratio).small / ratio).round() as u32;
    assert_eq!([1.0, 2.0, 3.0].map(small_px), [18, 18, 16]);
    for ratio in [1.25, 1.5, 2.0, 2.625, 2.75, 3.0, 3.5] {
        assert!(TypeScale::at(ratio).small % 12.0 == 0.0, "{ratio}");
    }
}

#[test]
fn a_box_is_laid_out_by_its_shape() {
    let shapes = [(320, 548), (768, 1024), (844, 390), (850, 800), (1440, 900)];
    assert_eq!(
        shapes.map(|(width, height)| Shape::of(width, height, false)),
        [Shape::Upright, Shape::Upright, Shape::Sideways, Shape::Wide, Shape::Wide]
    );
    assert_eq!(Shape::of(1440, 900, true), Shape::Sideways);
}

//! Choosing the few colours that best stand for a picture's many.

use super::pixels::{Colour, mean};

/// How much the eye minds an error in red, green and blue.
const WEIGHTS: [u32; 3] = [3, 4, 2];
/// So many colours are kept for what is small and vivid, which a large group would swallow.
const ACCENTS: usize = 3;
const REFINEMENTS: usize = 3;

/// Splits the group of colours with the most error in two, along its worst channel, until only the
/// accents are left to choose. Those are the colours that are then served worst. Last, each colour
/// moves to its nearest group a few times, as in k-means.
pub fn choose(colours: &[Colour], count: usize) -> Vec<Colour> {
    let mut groups = vec![colours.to_vec()];
    while groups.len() + ACCENTS < count {
        let channels = (0..groups.len()).flat_map(|index| [0, 1, 2].map(|it| (index, it)));
        let errors = channels.map(|(index, it)| (spread(&groups[index], it), index, it));
        let Some((1.., index, channel)) = errors.max() else { break };
        let group = groups.swap_remove(index);
        let middle = mean(group.iter())[channel];
        let (low, high) = group.iter().partition(|colour| colour[channel] <= middle);
        groups.extend([low, high]);
    }
    let mut palette = means(&groups);
    for _ in 0..ACCENTS {
        let miss = |colour: &&Colour| palette.iter().map(|&entry| distance(**colour, entry)).min();
        let worst = colours.iter().max_by_key(miss);
        palette.extend(worst);
    }
    for _ in 0..REFINEMENTS {
        groups = vec![Vec::new(); palette.len()];
        for &colour in colours {
            groups[nearest(&palette, |_, entry| distance(colour, entry))].push(colour);
        }
        palette = means(&groups);
    }
    palette
}

/// The index of the entry that costs least.
pub fn nearest(palette: &[Colour], cost: impl Fn(usize, Colour) -> u32) -> usize {
    (0..palette.len()).min_by_key(|&index| cost(index, palette[index])).unwrap_or(0)
}

pub fn distance(one: Colour, other: Colour) -> u32 {
    (0..3).map(|channel| error(one, other, channel)).sum()
}

fn error(one: Colour, other: Colour, channel: usize) -> u32 {
    WEIGHTS[channel] * u32::from(one[channel].abs_diff(other[channel])).pow(2)
}

fn spread(group: &[Colour], channel: usize) -> u64 {
    let middle = mean(group.iter());
    group.iter().map(|&colour| u64::from(error(colour, middle, channel))).sum()
}

fn means(groups: &[Vec<Colour>]) -> Vec<Colour> {
    groups.iter().filter(|group| !group.is_empty()).map(|group| mean(group.iter())).collect()
}

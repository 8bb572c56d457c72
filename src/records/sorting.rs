//! Sorting, in a fraction of the code that `sort` takes.
//!
//! No key is a `dyn Fn`, as whatever is called through a pointer stays in the first download.

use std::{collections::BinaryHeap, ops::Range};

/// The items that have a key, in its order.
pub fn sorted<T>(items: &[T], key: impl Fn(&T) -> Option<u128>) -> Vec<&T> {
    let order = sorted_indices(0..items.len(), |index| key(&items[index]));
    order.iter().map(|&(_, index)| &items[index]).collect()
}

/// As [`sorted`], by insertion, for the short lists that the first screen needs.
pub fn sorted_few<T>(items: &[T], key: impl Fn(&T) -> Option<u128>) -> Vec<&T> {
    let (mut keys, mut listed) = (Vec::new(), Vec::new());
    for item in items {
        if let Some(key) = key(item) {
            listed.insert(keys.iter().filter(|&&other| other <= key).count(), item);
            keys.push(key);
        }
    }
    listed
}

pub(super) fn sorted_indices(
    indices: Range<usize>,
    key: impl Fn(usize) -> Option<u128>,
) -> Vec<(u128, usize)> {
    let mut heap = BinaryHeap::new();
    for index in indices {
        if let Some(key) = key(index) {
            heap.push((key, index));
        }
    }
    heap.into_sorted_vec()
}

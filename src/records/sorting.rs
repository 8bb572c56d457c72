use std::{collections::BinaryHeap, ops::Range};

/// The items that have a key, in its order. A heap sorts in a fraction of `sort`'s code size.
pub fn sorted<'a, T>(items: &'a [T], key: &dyn Fn(&T) -> Option<u128>) -> Vec<&'a T> {
    let order = sorted_indices(0..items.len(), &|index| key(&items[index]));
    order.iter().map(|&(_, index)| &items[index]).collect()
}

/// Not generic, so that all kinds of item share one copy.
pub(super) fn sorted_indices(
    indices: Range<usize>,
    key: &dyn Fn(usize) -> Option<u128>,
) -> Vec<(u128, usize)> {
    let mut heap = BinaryHeap::new();
    for index in indices {
        if let Some(key) = key(index) {
            heap.push((key, index));
        }
    }
    heap.into_sorted_vec()
}

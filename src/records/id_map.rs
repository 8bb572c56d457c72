//! A map from ids, as sorted lists that a hash keeps short. The standard maps each add several
//! kilobytes of code, and a part of that to the first download.

const BUCKET_BITS: u32 = 8;

#[derive(Default)]
pub struct IdMap<T>(Vec<Vec<(u64, T)>>);

pub type IdSet = IdMap<()>;

impl<T: Copy> IdMap<T> {
    pub fn get(&self, id: u64) -> Option<T> {
        let bucket = self.0.get(bucket_of(id))?;
        Some(bucket[search(bucket, id).ok()?].1)
    }

    pub fn contains(&self, id: u64) -> bool {
        self.get(id).is_some()
    }

    /// Returns whether the id is new.
    pub fn insert(&mut self, id: u64, value: T) -> bool {
        self.0.resize_with(1 << BUCKET_BITS, Vec::new);
        let bucket = &mut self.0[bucket_of(id)];
        let place = search(bucket, id);
        match place {
            Ok(index) => bucket[index].1 = value,
            Err(index) => bucket.insert(index, (id, value)),
        }
        place.is_err()
    }

    /// Returns whether the id was there.
    pub fn remove(&mut self, id: u64) -> bool {
        let Some(bucket) = self.0.get_mut(bucket_of(id)) else { return false };
        search(bucket, id).map(|index| bucket.remove(index)).is_ok()
    }

    /// In no order.
    pub fn ids(&self) -> impl Iterator<Item = u64> {
        self.0.iter().flatten().map(|entry| entry.0)
    }
}

fn search<T>(bucket: &[(u64, T)], id: u64) -> Result<usize, usize> {
    bucket.binary_search_by_key(&id, |entry| entry.0)
}

/// Fibonacci hashing, which also spreads ids that count up.
fn bucket_of(id: u64) -> usize {
    (id.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - BUCKET_BITS)) as usize
}

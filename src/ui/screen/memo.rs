//! Work that is too slow for every frame.

/// Something worked out again only when what it depends on changes.
pub(in crate::ui) struct Memo<K, V>(Option<(K, V)>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, V> Memo<K, V> {
    pub(in crate::ui) fn get(&mut self, key: K, work: impl FnOnce(&K) -> V) -> &V {
        self.0.take_if(|(old, _)| *old != key);
        let (_, value) = self.0.get_or_insert_with(|| {
            let value = work(&key);
            (key, value)
        });
        value
    }
}

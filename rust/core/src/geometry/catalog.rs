//! Many placed things, of which a camera needs the few nearby.

use crate::geometry::rect::Rect;
use glam::DVec2;
use glam::DVec3;

#[derive(Clone, Copy, Debug)]
pub struct Entry<T> {
    /// Things in different worlds never meet.
    pub world: u64,
    pub area: Rect,
    pub item: T,
}

/// A place in a [`Catalog`], held until it is handed back.
#[derive(Debug)]
pub struct Slot(usize);

impl Slot {
    pub fn index(&self) -> usize {
        self.0
    }
}

/// Adding, changing and removing take constant time.
#[derive(Debug)]
pub struct Catalog<T> {
    entries: Vec<Option<Entry<T>>>,
    vacant: Vec<usize>,
    version: u64,
}

impl<T> Default for Catalog<T> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            vacant: Vec::new(),
            version: 0,
        }
    }
}

impl<T> Catalog<T> {
    pub fn is_empty(&self) -> bool {
        self.entries.len() == self.vacant.len()
    }

    /// Makes `slot` hold `entry`, taking a place or handing it back as needed.
    pub fn put(&mut self, slot: &mut Option<Slot>, entry: Option<Entry<T>>) {
        if let Some(Slot(index)) = slot.take() {
            self.entries[index] = None;
            self.vacant.push(index);
        }
        if entry.is_some() {
            let index = self.vacant.pop().unwrap_or_else(|| {
                self.entries.push(None);
                self.entries.len() - 1
            });
            self.entries[index] = entry;
            *slot = Some(Slot(index));
        }
        if self.is_empty() {
            self.entries.clear();
            self.vacant.clear();
        }
        self.version += 1;
    }

    /// Changes whenever any entry does.
    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn places(&self) -> std::ops::Range<usize> {
        0..self.entries.len()
    }

    /// Lets `change` alter the entry in a place, and return whether it did.
    pub fn alter(&mut self, index: usize, change: impl FnOnce(&mut Entry<T>) -> bool) {
        let entry = self.entries.get_mut(index).and_then(Option::as_mut);
        self.version += u64::from(entry.is_some_and(change));
    }

    pub fn items(&self) -> impl Iterator<Item = &T> {
        self.entries.iter().flatten().map(|entry| &entry.item)
    }

    pub fn in_world(&self, world: u64) -> impl Iterator<Item = (usize, &Entry<T>)> {
        let entries = self.entries.iter().enumerate();
        entries
            .filter_map(|(index, entry)| Some((index, entry.as_ref()?)))
            .filter(move |(_, entry)| entry.world == world)
    }
}

/// One camera's shortlist. It reads the whole catalog only when that changes, or when the camera
/// has used up its slack.
#[derive(Debug, Default)]
pub struct Shortlist {
    indices: Vec<usize>,
    world_is_empty: bool,
    covers: Option<(u64, u64, Rect)>,
}

impl Shortlist {
    /// At least the items that touch `area`, or `None` if the world has no items at all.
    pub fn near<'a, T>(
        &'a mut self,
        catalog: &'a Catalog<T>,
        world: u64,
        area: Rect,
        slack: DVec2,
    ) -> Option<impl Iterator<Item = &'a T> + Clone> {
        let is_fresh = self.covers.is_some_and(|(version, listed_world, listed)| {
            version == catalog.version
                && listed_world == world
                && listed.encloses(area)
                && area.grown(slack * 4.0).encloses(listed)
        });
        if !is_fresh {
            let listed = area.grown(slack);
            self.covers = Some((catalog.version, world, listed));
            self.world_is_empty = true;
            self.indices.clear();
            for (index, entry) in catalog.in_world(world) {
                self.world_is_empty = false;
                if entry.area.touches(listed) {
                    self.indices.push(index);
                }
            }
        }
        let entries = self.indices.iter().flat_map(|&i| &catalog.entries[i]);
        (!self.world_is_empty).then(|| entries.map(|entry| &entry.item))
    }
}

/// Where a catalog has a point of a 3D level. Height counts as a way east, so a tower is spread out too.
pub fn flattened(point: DVec3) -> DVec2 {
    DVec2::new(point.x + point.y, point.z)
}

/// The same for an upright box.
pub fn flattened_box(centre: DVec3, reach: DVec3) -> Rect {
    Rect::around(flattened(centre), flattened(reach))
}

//! A part of the level: a rectangle, or any outline.

use super::rect::Rect;
use super::shape::Outline;
use glam::DVec2;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    /// The upright box round it.
    pub rect: Rect,
    /// `None` if it fills that box.
    pub outline: Option<Rc<Outline>>,
    /// What the outline's points are measured from, so that moving it costs nothing.
    pub origin: DVec2,
}

impl From<Rect> for Patch {
    fn from(rect: Rect) -> Self {
        Self {
            rect,
            outline: None,
            origin: rect.min,
        }
    }
}

impl Patch {
    pub fn outlined(outline: &Rc<Outline>, origin: DVec2) -> Self {
        Self {
            rect: outline.bounds().moved(origin),
            outline: outline.as_rect().is_none().then(|| outline.clone()),
            origin,
        }
    }

    /// The far edges are outside, so that a point belongs to one of two patches that touch.
    pub fn contains(&self, point: DVec2) -> bool {
        let is_inside = |outline: &Rc<Outline>| outline.contains(point - self.origin);
        self.rect.contains(point) && self.outline.as_ref().is_none_or(is_inside)
    }

    pub fn nearest(&self, point: DVec2) -> DVec2 {
        match &self.outline {
            Some(outline) => self.origin + outline.nearest(point - self.origin),
            None => self.rect.nearest(point),
        }
    }

    pub fn shift(&mut self, by: DVec2) {
        (self.rect, self.origin) = (self.rect.moved(by), self.origin + by);
    }

    /// Its borders, and those of its holes.
    pub fn rings(&self) -> Vec<Vec<DVec2>> {
        let placed = |ring: &Vec<DVec2>| ring.iter().map(|point| point + self.origin).collect();
        match &self.outline {
            Some(outline) => outline.rings().iter().map(placed).collect(),
            None => vec![self.rect.corners().to_vec()],
        }
    }

    /// One outline round all the parts, measured from the first one's origin.
    pub fn union(parts: &[Self]) -> Option<Outline> {
        let origin = parts.first()?.origin;
        let outline = |part: &Self| match &part.outline {
            Some(outline) => outline.moved(part.origin - origin),
            None => Outline::of_rect(part.rect.moved(-origin)).ok(),
        };
        Outline::union(&Vec::from_iter(parts.iter().flat_map(outline)))
    }
}

//! The ground that a node covers: its rectangle, or an outline.

use super::warnings::Warnings;
use crate::convert::{narrow, placed, usable};
use followcam_core::geometry::patch::Patch;
use followcam_core::geometry::shape::{Flaw, Outline};
use glam::{DMat2, DVec2};
use godot::prelude::*;
use std::rc::Rc;

/// A node's axes in the world, and a margin.
type Axes = (DMat2, f64);

pub const TOO_MANY_POINTS: &str =
    "has more than 100,000 points, so the box around them is used. Simplify the outline.";

pub struct Footprint {
    /// In the node's own space. With no outline, the rectangle counts.
    rect: Rect2,
    outline: Option<Vec<DVec2>>,
    pub flaw: Option<Flaw>,
    /// The outline as last built, which only turning, scaling or another margin outdates.
    built: Option<(Axes, Option<Rc<Outline>>)>,
}

impl Footprint {
    pub fn of_rect(rect: Rect2) -> Self {
        Self {
            rect: rect.abs(),
            outline: None,
            flaw: None,
            built: None,
        }
    }

    /// An outline that crosses itself or is too long counts as the box round it, and an empty one as `fallback`.
    pub fn of_outline(points: &[Vector2], fallback: Rect2) -> Self {
        let outline: Option<Vec<_>> = points.iter().copied().map(usable).collect();
        let flaw = outline.as_ref().map_or(Some(Flaw::Empty), |points| {
            Outline::new(points.iter().copied()).err()
        });
        let around = |first: &Vector2| {
            points
                .iter()
                .fold(Rect2::new(*first, Vector2::ZERO), |rect, point| {
                    rect.expand(*point)
                })
        };
        let rect = points
            .first()
            .filter(|_| flaw.is_some_and(|it| it != Flaw::Empty))
            .map_or(fallback, around);
        Self {
            outline: outline.filter(|_| flaw.is_none()),
            flaw,
            ..Self::of_rect(rect)
        }
    }

    /// For a node that has both properties, of which `outline` wins unless it has no points.
    pub fn of(size: Vector2, outline: &PackedVector2Array, check: &mut Warnings) -> Self {
        let rect = Rect2::new(Vector2::ZERO, size);
        if outline.is_empty() {
            return Self::of_rect(rect);
        }
        let footprint = Self::of_outline(outline.as_slice(), rect);
        match footprint.flaw {
            Some(Flaw::Empty) => check.report("outline", "has no area, so `size` is used. Give it three points that are not in a line, or clear it."),
            Some(Flaw::SelfCrossing) => check.report("outline", "crosses itself, so the box around it is used. Move its points until no two sides cross."),
            Some(Flaw::TooManyPoints) => check.report("outline", TOO_MANY_POINTS),
            None => {}
        }
        footprint
    }

    /// In the world, grown by `margin`. `None` if it has no area.
    pub fn place(&mut self, transform: Transform2D, margin: f64) -> Option<Patch> {
        let Some(points) = &self.outline else {
            let rect = placed(self.rect, transform).filter(|_| self.rect.has_area())?;
            return Some(
                rect.grown(DVec2::splat(margin).max(rect.size() / -2.0))
                    .into(),
            );
        };
        let key = (
            DMat2::from_cols(usable(transform.a)?, usable(transform.b)?),
            margin,
        );
        self.built.take_if(|(built_for, _)| *built_for != key);
        let (_, outline) = self.built.get_or_insert_with(|| {
            let turned = points.iter().map(|point| key.0 * *point);
            let is_sane = turned.clone().all(|point| usable(narrow(point)).is_some());
            let outline = is_sane.then(|| Outline::new(turned).ok()).flatten();
            (
                key,
                outline.map(|outline| Rc::new(outline.grown(margin).unwrap_or(outline))),
            )
        });
        Some(Patch::outlined(
            outline.as_ref()?,
            usable(transform.origin)?,
        ))
    }
}

/// Whether two packed arrays share their memory. Godot copies on a write, so that means no change.
pub fn is_same<T: godot::meta::PackedElement>(a: &PackedArray<T>, b: &PackedArray<T>) -> bool {
    std::ptr::eq(a.as_slice(), b.as_slice())
}

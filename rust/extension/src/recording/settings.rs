//! Finds what the game's scripts have changed on Followcam's nodes, and on plain cameras.

use crate::read::shapes_3d::lineage;
use crate::tape::Depth;
use crate::tape::marks::{self, Tunable};
use godot::classes::{ClassDb, PackedScene};
use godot::prelude::*;
use godot::register::info::PropertyUsageFlags;

const IN_THE_LEVEL: [&str; 6] = [
    "RoomRegion2D",
    "ShotZone2D",
    "ShotZone3D",
    "PoiMarker2D",
    "TremorSource2D",
    "TremorSource3D",
];
const BASES: [&str; 3] = ["base_zoom", "base_fov", "base_size"];

pub fn is_camera(node: &Gd<Node>) -> bool {
    node.clone().try_cast::<godot::classes::Camera2D>().is_ok()
        || node.clone().try_cast::<godot::classes::Camera3D>().is_ok()
}

pub fn is_tunable(node: &Gd<Node>) -> bool {
    node.clone().try_dynify::<dyn Tunable>().is_ok()
}

/// Whether it is one of Followcam's nodes that are placed in the level.
pub fn is_placed(node: &Gd<Node>) -> bool {
    IN_THE_LEVEL.contains(&node.get_class().to_string().as_str())
}

/// The settings of its own class, of a camera or a lean node too.
fn declared(node: &Gd<Node>) -> Vec<StringName> {
    let class = StringName::from(&node.get_class());
    let listed = ClassDb::singleton()
        .class_get_property_list_ex(&class)
        .no_inheritance(true)
        .done();
    let is_stored = |it: &VarDictionary| {
        it.at("usage")
            .try_to::<u32>()
            .is_ok_and(|it| u64::from(it) & PropertyUsageFlags::STORAGE.ord() != 0)
    };
    listed
        .iter_shared()
        .filter(is_stored)
        .map(|it| StringName::from(&it.at("name").stringify()))
        .collect()
}

/// All that a recording may set on the node.
pub fn names(node: &Gd<Node>) -> Vec<StringName> {
    let mut names = if is_placed(node) || is_tunable(node) {
        declared(node)
    } else {
        Vec::new()
    };
    if is_camera(node) {
        let listed =
            ClassDb::singleton().class_get_property_list(&StringName::from(&node.get_class()));
        let exists = |name: &str| {
            listed
                .iter_shared()
                .any(|it| it.at("name").stringify() == name)
        };
        let mut add = |name: &str| {
            names.extend((!names.iter().any(|it| *it == name) && exists(name)).then(|| name.into()))
        };
        marks::all(node, &mut |name, _| add(name));
        BASES.into_iter().for_each(add);
    }
    names
}

/// The settings in which a node that has been made in play differs from its scene, or else from a new one.
pub fn differences(node: &Gd<Node>, has_scene: impl Fn(&Gd<Node>) -> bool) -> Vec<StringName> {
    let root = lineage(node.clone()).find(|it| {
        !it.get_scene_file_path().is_empty()
            && (it == node || node.get_owner().as_ref() == Some(it))
    });
    let saved = root
        .filter(has_scene)
        .and_then(|root| saved_values(&root, node))
        .unwrap_or_default();
    let class = StringName::from(&node.get_class());
    let usual = |name: &StringName| {
        saved
            .get(name)
            .unwrap_or_else(|| ClassDb::singleton().class_get_property_default_value(&class, name))
    };
    let is_derived = |name: &StringName| BASES.iter().any(|it| name == it);
    names(node)
        .into_iter()
        .filter(|name| !is_derived(name) && node.get(name) != usual(name))
        .collect()
}

fn saved_values(root: &Gd<Node>, node: &Gd<Node>) -> Option<VarDictionary> {
    let state = try_load::<PackedScene>(&root.get_scene_file_path())
        .ok()?
        .get_state()?;
    let path = root.get_path_to(node).to_string();
    let index = (0..state.get_node_count()).find(|it| {
        state
            .get_node_path(*it)
            .to_string()
            .trim_start_matches("./")
            == path
    })?;
    let mut values = VarDictionary::new();
    for property in 0..state.get_node_property_count(index) {
        values.set(
            &state.get_node_property_name(index, property),
            &state.get_node_property_value(index, property),
        );
    }
    Some(values)
}

/// Each setting's name, its mark in the scene, and its mark now.
pub fn since_the_scene(node: &Gd<Node>) -> Vec<(&'static str, f64, f64)> {
    let first = node
        .clone()
        .try_dynify::<dyn Tunable>()
        .map(|mut it| it.dyn_bind_mut().first_marks().clone());
    let (mut first, mut all) = (first.unwrap_or_default().into_iter(), Vec::new());
    // A number of the format holds so many bits exactly.
    let short = |mark: u64| (marks::mix([mark]) >> 16) as f64;
    marks::all(node, &mut |name, mark| {
        all.extend(first.next().map(|first| (name, short(first), short(mark))))
    });
    all
}

/// What was last seen of one node.
pub struct Seen {
    settings: marks::Settings,
    place: Vec<u64>,
    lens: Vec<u64>,
    projection: Option<(Projection, f32, f32)>,
    of_engine: Vec<u64>,
    fields: Vec<u64>,
    values: Vec<(StringName, Variant)>,
}

impl Seen {
    pub fn of(node: &Gd<Node>) -> Self {
        let names = if is_placed(node) {
            declared(node)
        } else {
            Vec::new()
        };
        let mut seen = Self {
            settings: marks::Settings::of(node),
            place: Vec::new(),
            lens: Vec::new(),
            projection: None,
            of_engine: Vec::new(),
            fields: Vec::new(),
            values: names
                .into_iter()
                .map(|name| (name, Variant::nil()))
                .collect(),
        };
        seen.changes(node, Depth::All);
        seen
    }

    /// The settings that have changed since the last look. The node must not be bound.
    pub fn changes(&mut self, node: &Gd<Node>, depth: Depth) -> Vec<StringName> {
        let mut changed = Vec::new();
        for (name, last) in &mut self.values {
            let value = node.get(&*name);
            changed.extend((std::mem::replace(last, value.clone()) != value).then(|| name.clone()));
        }
        if self.values.is_empty() {
            let mut note = |name: &'static str| changed.push(name.into());
            self.compare_borrowed(&mut note);
            if depth != Depth::Quickest {
                self.settings
                    .fields(&mut compare(&mut self.fields, &mut note));
            }
            if depth == Depth::All {
                self.settings
                    .of_engine(&mut compare(&mut self.of_engine, &mut note));
            }
        }
        changed
    }

    pub fn accept(&mut self, with_lens: bool) {
        match with_lens {
            true => self.compare_borrowed(|_| {}),
            false => self.settings.place(&mut compare(&mut self.place, |_| {})),
        }
    }

    fn compare_borrowed(&mut self, mut on_change: impl FnMut(&'static str)) {
        self.settings
            .place(&mut compare(&mut self.place, &mut on_change));
        let projection = self.settings.lens_mark();
        if std::mem::replace(&mut self.projection, projection) != projection || projection.is_none()
        {
            self.settings.lens(&mut compare(&mut self.lens, on_change));
        }
    }
}

/// Takes the marks in the order of `known`, and brings that up to date.
fn compare(
    known: &mut Vec<u64>,
    mut on_change: impl FnMut(&'static str),
) -> impl FnMut(&'static str, u64) {
    let mut index = 0;
    move |name, mark| {
        match known.get_mut(index) {
            Some(last) if *last != mark => {
                *last = mark;
                on_change(name);
            }
            Some(_) => {}
            None => known.push(mark),
        }
        index += 1;
    }
}

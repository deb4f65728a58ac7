//! Runs the scene's cameras through a recording, all within one of the engine's frames.

use super::cast::Cast;
use super::level::{descendants, restart_cameras, viewport_of};
use super::nodes::{DETACHED, FREED, LEVEL};
use super::verdict::Verdict;
use super::{facts, node_facts, settings, values, walls};
use crate::read::controls_3d::Nudge;
use crate::read::node_ref::living;
use crate::runtime::event::{Call, Event, Update};
use crate::runtime::globals::{each, globals};
use crate::runtime::main_loop;
use crate::runtime::rig::frame_report::ReplayedCamera;
use crate::runtime::rig_2d::plain_cameras::put_up;
use crate::tape::{Mode, deck};
use followcam_core::recording::{Channel, Entry, Fact, Flaw, Moment, Reader, Role, WORLD};
use followcam_core::timing::clock::Phase;
use glam::DVec3;
use godot::classes::{Viewport, Window};
use godot::prelude::*;

/// Deferred work can ask for more without end.
const MOST_DEFERRED: usize = 10_000;

pub struct Replay {
    root: Gd<Window>,
    viewport: Gd<Viewport>,
    cast: Cast,
    verdict: Verdict,
    has_had_frame: bool,
    has_moved: bool,
}

/// Sets up the screen and the physics that the level was played with.
pub fn set_stage(list: &[u8], root: &mut Gd<Window>) -> Result<(), Flaw> {
    let mut reader = Reader::new(list);
    while let Some(entry) = reader.entry()?.filter(|it| !matches!(it, Entry::Moment(_))) {
        if let Entry::Numbers(place) = entry {
            facts::write_world(
                root,
                reader.channels[place].name,
                reader.channels[place].numbers(),
            );
        }
    }
    Ok(())
}

impl Replay {
    /// Returns the result of the review. `has_details` adds what the editor's panel shows.
    pub fn run(
        list: &[u8],
        level: &Gd<Node>,
        root: Gd<Window>,
        has_details: bool,
    ) -> Result<VarDictionary, Flaw> {
        let mut reader = Reader::new(list);
        while reader.entry()?.is_some() {}
        let mut cast = Cast::new(
            root.clone().upcast(),
            reader.names.iter().map(ToString::to_string).collect(),
        );
        cast.push(Some(level.clone()), false, None);
        let viewport = viewport_of(level, &descendants(level)).unwrap_or(root.clone().upcast());
        let mut replay = Self {
            root,
            viewport,
            cast,
            verdict: Verdict::new(level, has_details),
            has_had_frame: false,
            has_moved: false,
        };
        let (mut reader, mut nodes) = (Reader::new(list), 0);
        while let Some(entry) = reader.entry()? {
            match entry {
                Entry::Node(node) => {
                    nodes += 1;
                    (nodes > LEVEL).then(|| replay.cast.add(&node));
                }
                Entry::Numbers(place) => _ = replay.apply(&reader.channels[place]),
                Entry::Moment(moment) => replay.reach(moment),
            }
            if !(level.is_instance_valid() && replay.viewport.is_instance_valid()) {
                return Err(Flaw::Damaged);
            }
        }
        Ok(replay.verdict.result(&replay.cast.warnings))
    }

    fn apply(&mut self, channel: &Channel) -> Option<()> {
        let (number, name, numbers) = (channel.node, channel.name, channel.numbers());
        let mut node = self.cast.node(number)?;
        let id = (number != WORLD).then(|| node.instance_id());
        self.verdict.hear(channel.role, name);
        match channel.role {
            Role::Fact if number == WORLD => match name.strip_prefix("group ") {
                Some(group) => self.fill_group(group, numbers)?,
                None => facts::write_world(&mut self.root, name, numbers)?,
            },
            Role::Fact if name == "parent" && number != LEVEL => {
                self.move_under(node, *numbers.first()?)?
            }
            Role::Fact if name.starts_with("body ") => walls::write(
                &node,
                self.cast.is_made(number),
                Fact::named(name)?,
                numbers,
            )?,
            Role::Fact => {
                if self
                    .cast
                    .placed
                    .iter()
                    .all(|it| Some(it.instance_id_unchecked()) != id)
                    && settings::is_placed(&node)
                {
                    self.cast.placed.push(node.clone());
                }
                self.has_moved = true;
                node_facts::write_node(&mut node, Fact::named(name)?, numbers)?;
            }
            Role::Input => {
                _ = deck()
                    .inputs
                    .borrow_mut()
                    .held
                    .entry(id)
                    .or_default()
                    .insert(name.into(), numbers.into())
            }
            Role::Impulse => {
                deck()
                    .inputs
                    .borrow_mut()
                    .impulses
                    .push((id, name.into(), numbers.into()))
            }
            Role::Call if number == WORLD => put_up(
                &mut self.viewport,
                node_facts::transform_2d(numbers).filter(|_| name == "canvas")?,
            ),
            Role::Call => call(node, name, numbers)?,
            Role::FirstSetting if !self.cast.is_made(number) => {}
            Role::Setting | Role::FirstSetting => self.set(channel, node, numbers)?,
            Role::EarlierSetting => {
                let (first, value) = numbers.split_first()?;
                let is_as_recorded = |it: &(&str, f64, f64)| it.0 == name && it.1 == *first;
                if values::has_nodes(value)
                    || self.cast.is_made(number)
                    || settings::since_the_scene(&node).iter().any(is_as_recorded)
                {
                    self.set(channel, node, value)?;
                }
            }
        }
        Some(())
    }

    fn set(&mut self, channel: &Channel, mut node: Gd<Node>, numbers: &[f64]) -> Option<()> {
        let value = values::from_numbers(numbers, |it| self.cast.named(it))?;
        let may_set = self.cast.may_set(channel.node, &node, channel.name);
        // A camera of another class may have a setting of that name that is of another type.
        let fits = may_set
            && (values::has_nodes(numbers)
                || node.get(channel.name).get_type() == value.get_type());
        fits.then(|| node.set(channel.name, &value))
    }

    fn fill_group(&mut self, group: &str, numbers: &[f64]) -> Option<()> {
        let members = values::from_numbers(numbers, |it| self.cast.named(it))?
            .try_to::<AnyArray>()
            .ok()?;
        let (members, group) = (
            Vec::from_iter(living::<Node>(&members)),
            &group.replace('\0', ""),
        );
        // One that has been added to the scene since is no recorded node, and stays.
        for mut old in self
            .root
            .get_tree()
            .get_nodes_in_group(group)
            .iter_shared()
            .filter(|it| !members.contains(it) && self.cast.has(it))
        {
            old.remove_from_group(group);
        }
        members
            .into_iter()
            .for_each(|mut it| it.add_to_group(group));
        Some(())
    }

    fn move_under(&mut self, node: Gd<Node>, parent: f64) -> Option<()> {
        let new = (parent >= 0.0)
            .then(|| self.cast.node(parent as usize))
            .flatten()
            .filter(|it| *it != node && !node.is_ancestor_of(it));
        if node.get_parent() != new || parent == FREED {
            node.get_parent()
                .into_iter()
                .for_each(|mut it| it.remove_child(&node));
            match parent {
                FREED => node.free(),
                DETACHED => {}
                _ => new?.add_child(&node),
            }
        }
        Some(())
    }

    fn reach(&mut self, moment: Moment) {
        if std::mem::take(&mut self.has_moved) {
            self.cast.placed.retain(Gd::is_instance_valid);
            self.cast
                .placed
                .iter_mut()
                .filter(|it| it.is_inside_tree())
                .for_each(|it| _ = it.call("force_update_transform", &[]));
        }
        match moment {
            Moment::Build => {
                deck().mode.set(Mode::Replaying);
                globals().main_loop.tick_end.is_armed.set(false);
                globals().tell_all(Event::Call(Call::Stop));
            }
            Moment::Begin => restart_cameras(|| {}),
            Moment::Deferred => _ = run_deferred(|_| true),
            Moment::Tick => self.run_phase(Phase::Tick),
            Moment::TickEnd => self.run_phase(Phase::TickEnd),
            Moment::Frame => self.run_phase(Phase::Frame),
            Moment::FrameEnd => {
                // The recorded cameras may have had no use for this phase.
                if !self.has_had_frame {
                    self.run_phase(Phase::Frame);
                }
                self.run_phase(Phase::FrameEnd);
            }
            Moment::Drawn => {
                (0..MOST_DEFERRED).find(|_| !run_deferred(|_| true));
                deck().inputs.borrow_mut().impulses.clear();
                self.has_had_frame = false;
                self.verdict.add_frame(&self.viewport);
            }
        }
    }

    fn run_phase(&mut self, phase: Phase) {
        (0..MOST_DEFERRED).find(|_| !run_deferred(|it| it));
        let waiting = deck().deferred.borrow().len();
        self.has_had_frame |= phase == Phase::Frame;
        match phase {
            Phase::TickEnd | Phase::FrameEnd => main_loop::fire(phase),
            _ => each(&globals().cameras, |(id, listener)| {
                let is_on = |it: Gd<Node>| {
                    it.can_process()
                        && if phase == Phase::Tick {
                            it.is_physics_processing()
                        } else {
                            it.is_processing()
                        }
                };
                if Gd::try_from_instance_id(id).is_ok_and(is_on) {
                    listener(Event::Update(Update::Phase(phase)));
                }
            }),
        }
        deck()
            .deferred
            .borrow_mut()
            .iter_mut()
            .skip(waiting)
            .for_each(|it| it.is_from_phase = true);
    }
}

/// Does the first piece of work that is due, given whether a phase asked for it. Returns whether there was one.
fn run_deferred(is_due: impl Fn(bool) -> bool) -> bool {
    let mut queue = deck().deferred.borrow_mut();
    let next = queue
        .iter()
        .position(|it| is_due(it.is_from_phase))
        .and_then(|it| queue.remove(it));
    drop(queue);
    next.map(|it| (it.work)()).is_some()
}

/// Only these calls can be in a recording.
fn call(mut node: Gd<Node>, method: &str, numbers: &[f64]) -> Option<()> {
    let arguments = DVec3::from([0, 1, 2].map(|it| numbers.get(it).copied().unwrap_or(0.0)));
    let is_camera = settings::is_camera(&node) && node.is_inside_tree();
    match method {
        "trigger" if node.get_class().begins_with("TremorSource") => _ = node.call(method, &[]),
        "make_current" if is_camera => {
            node.set("enabled", &true.to_variant());
            node.call(method, &[]);
        }
        "reset_physics_interpolation" if is_camera => node.reset_physics_interpolation(),
        "switch_off" if is_camera => {
            let switch = if node.is_class("Camera2D") {
                "enabled"
            } else {
                "current"
            };
            node.set(switch, &false.to_variant());
        }
        _ => match Call::replayed(method, arguments) {
            Some(call) => _ = globals().tell(node.instance_id(), Event::Call(call)),
            None => node
                .try_dynify::<dyn ReplayedCamera>()
                .ok()?
                .dyn_bind_mut()
                .nudge(Nudge::replayed(method, arguments.truncate())?),
        },
    }
    Some(())
}

//! All that differs between a 2D and a 3D camera's life cycle.

use super::frame_report::FrameReport;
use super::step_timer::StepTimer;
use crate::read::controls_3d::Nudge;
use crate::read::rail::{Path, RailReader};
use crate::read::target::{TargetRef, TargetStatus};
use crate::read::warnings::Warnings;
use crate::runtime::director::ShotOf;
use crate::runtime::director::link::DirectorLink;
use crate::runtime::director::member::BoundsRef;
use crate::runtime::director::plain_cameras::PlainCameras;
use crate::runtime::event::Notification;
use crate::runtime::views::placement::SafeArea;
use crate::tape::News;
use followcam_core::director::claims::{Handover, PlaceId};
use followcam_core::timing::clock::Phase;
use followcam_core::timing::tick::Step;
use glam::DVec3;
use godot::classes::Viewport;
use godot::obj::Bounds;
use godot::obj::bounds::DeclEngine;
use godot::prelude::*;

/// What both dimensions keep.
pub struct Common<'a, D: Dimension> {
    pub link: &'a mut DirectorLink<D::Plain>,
    pub warnings: &'a mut Warnings,
    pub target: &'a mut TargetRef<D::Target>,
    pub rail: &'a mut RailReader<D::Path>,
    /// The bounds of the camera that it took over from, for as long as its target is inside them.
    pub inherited_bounds: &'a mut Option<BoundsRef>,
    pub use_zones: &'a mut bool,
    pub safe_area: &'a mut SafeArea,
}

/// What a camera has to follow.
#[derive(Clone, Copy, PartialEq)]
pub enum Finding {
    Found {
        has_moved: bool,
    },
    /// The view holds.
    Missing,
    /// The camera is a plain one.
    Nothing,
}

/// Each use of a `Gd` checks that it is alive, which costs as much as a call into the engine. So the
/// camera's node is passed as a plain reference.
pub trait Dimension: Sized + 'static {
    type Node: Inherits<Node> + Bounds<Declarer = DeclEngine>;
    type Target: Inherits<Node>;
    type Path: Path;
    type Plain: PlainCameras;
    /// The property that the game turns off to give the view up.
    const SWITCH: &str;

    fn common(&mut self) -> Common<'_, Self>;
    fn as_node(node: &mut Self::Node) -> &mut Node;
    fn is_current(node: &Self::Node) -> bool;
    fn engine_interpolates() -> bool {
        true
    }

    /// Lets it have a say.
    fn enable(_node: &mut Self::Node) {}
    fn make_current(&mut self, node: &mut Self::Node);
    /// Carries on from the picture on screen, as it takes the view from another camera.
    fn carry_on(&mut self, _node: &mut Self::Node, _shown: ShotOf<Self::Plain>, _was_seen: bool) {}
    fn find_viewport(&mut self, node: &Self::Node) -> Option<Gd<Viewport>>;
    /// Its own share of a notification, before the rig's.
    fn notify(&mut self, node: &mut Self::Node, notification: Notification);

    /// The phase to step in with `auto_clock` off.
    fn fixed_phase(node: &Self::Node) -> Phase;
    /// Whether the camera has stopped the game.
    fn holds_game(&self) -> bool {
        false
    }
    fn begin_phase(&mut self, node: &mut Self::Node, phase: Phase, timer: &StepTimer);
    fn find(
        &mut self,
        node: &mut Self::Node,
        status: TargetStatus,
        phase: Option<Phase>,
        timer: &mut StepTimer,
    ) -> Finding;
    /// Returns whether it has scripts to run before the step. It sends `Resume` when they have.
    fn run_scripts(&mut self, _node: &Self::Node, _step: Step) -> bool {
        false
    }

    fn is_following(&self) -> bool;
    /// Leaves a plain camera with the game's own values.
    fn stop_following(&mut self, node: &mut Self::Node);
    /// Stops following, and forgets all that it has learnt in play.
    fn forget(&mut self, node: &mut Self::Node);

    /// What the judge and the panel need to know of the frame that has just been drawn.
    fn report_frame(&mut self, node: &Self::Node) -> FrameReport;

    /// Does what the player did to the steering, in a replay.
    fn nudge(&mut self, _nudge: Nudge) {}

    /// Gives the game's values back, and keeps its own state for when it is in a tree again.
    fn leave_tree(&mut self, node: &mut Self::Node);

    /// Takes the node over again after that.
    fn come_back(&mut self, node: &mut Self::Node);

    /// For a recording: what may have changed since this was last asked.
    fn take_news(&mut self) -> News;

    /// Stops or restarts the engine's own updates of the node.
    fn set_asleep(_node: &mut Self::Node, _is_asleep: bool) {}

    /// Takes the step, or cuts if the target has teleported, and shows the result.
    fn step(
        &mut self,
        node: &mut Self::Node,
        step: Step,
        phase: Option<Phase>,
        timer: &mut StepTimer,
    );
    /// Brings the picture up to date when there is no step, or no target for it.
    fn hold(&mut self, node: &mut Self::Node, step: Option<Step>, phase: Option<Phase>);
    /// The same for a camera that is not following.
    fn stay_plain(&mut self, node: &mut Self::Node, phase: Option<Phase>, is_cut: bool);
    fn shift_origin(&mut self, node: &mut Self::Node, by: DVec3);

    /// Whether it draws the frames between ticks itself.
    fn draws_frames(&self) -> bool;
    /// Whether the picture is right for this frame as it is.
    fn is_up_to_date(&mut self, node: &Self::Node) -> bool;
    /// `real_seconds` is `None` while the camera is paused.
    fn end_frame(&mut self, node: &mut Self::Node, real_seconds: Option<f64>);

    /// Adds the zones and the room that the target is in. Returns the handover of the zone that wins.
    fn places(&self, places: &mut Vec<PlaceId>) -> Option<Handover>;
    /// That of a zone, if it holds the point.
    fn handover_at(zone: PlaceId, point: DVec3) -> Option<Handover>;
    /// Where the target is, and how far it may sway out of a zone that has a camera.
    fn sway(&self) -> (DVec3, f64);
    /// Tells the director of its walls and its bounds, and whether it follows.
    fn share_walls(&self);
    fn is_at_rails_end(&self) -> bool;
    /// Emits the signals that only this dimension has.
    fn emit_signals(&mut self, _node: &mut Self::Node) {}
    /// What a save or a copy should have in place of the camera's working values.
    fn own_values(&mut self, node: &Self::Node) -> Option<VarDictionary>;
}

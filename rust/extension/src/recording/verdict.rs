//! Collects the frames of a replay, has the judge read them, and makes the review's result.

use super::view_watch::current_cameras;
use crate::convert::{narrow, narrow_3d, narrow_rect, wide};
use crate::judge::{describe, view_2d, view_3d};
use crate::read::spatial_3d::drawn_transform;
use crate::runtime::rig::frame_report::{FrameReport, In2D, ReplayedCamera};
use crate::tape::clock;
use followcam_core::camera_2d::room_tracker::RoomId;
use followcam_core::geometry::patch::Patch;
use followcam_core::geometry::rect::Rect;
use followcam_core::recording::Role;
use followcam_core::review::{
    Frame, Level, Movement, Picture2D, Picture3D, Subject, View2D, judge_2d, judge_3d,
};
use glam::{DVec2, DVec3};
use godot::classes::{Camera3D, Viewport};
use godot::prelude::*;
use std::rc::Rc;

/// For a frame in which the game or the player moves the view directly.
const ANYTHING: Movement = Movement {
    shift: 100.0,
    turn: 360.0,
    zoom: 10.0,
};
/// A script that writes one of these moves the view directly.
const DIRECT: [&str; 19] = [
    "position",
    "rotation",
    "basis",
    "zoom",
    "base_zoom",
    "offset",
    "fov",
    "base_fov",
    "size",
    "base_size",
    "h_offset",
    "v_offset",
    "projection",
    "yaw",
    "pitch",
    "distance",
    "view_roll",
    "rail_progress",
    "look_back",
];

/// What the game has done in a frame.
#[derive(Default)]
struct News {
    has_event: bool,
    is_direct: bool,
    is_cut: bool,
}

#[derive(Default)]
pub struct Verdict {
    /// Set if the editor's panel is asking.
    level: Option<Gd<Node>>,
    news: News,
    last: Option<(Option<InstanceId>, FrameReport)>,
    time: f64,
    frames_2d: Vec<(Frame<Picture2D>, In2D)>,
    frames_3d: Vec<Frame<Picture3D>>,
    views: VarArray,
    times: PackedFloat64Array,
    details: VarArray,
}

impl Verdict {
    pub fn new(level: &Gd<Node>, has_details: bool) -> Self {
        Self {
            level: has_details.then(|| level.clone()),
            ..Self::default()
        }
    }

    pub fn hear(&mut self, role: Role, name: &str) {
        let is_players = name.starts_with("action ")
            || [
                "look", "zoom_by", "pinch", "stick", "cursor", "gesture", "hand",
            ]
            .contains(&name);
        let news = &mut self.news;
        news.has_event |= is_players
            || matches!(role, Role::Setting | Role::Call)
            || ["lean", "safe area", "body position"].contains(&name);
        news.is_direct |= role == Role::Setting
            && (DIRECT.contains(&name) || name.starts_with("limit_"))
            || name == "gesture";
        news.is_cut |= ["screen", "shift_origin", "snap"].contains(&name);
    }

    pub fn add_frame(&mut self, viewport: &Gd<Viewport>) {
        let [in_2d, in_3d] = current_cameras(viewport);
        let camera = in_3d.or(in_2d);
        let replayed = camera
            .clone()
            .and_then(|it| it.try_dynify::<dyn ReplayedCamera>().ok());
        let now = replayed
            .map(|mut it| it.dyn_bind_mut().report_frame())
            .unwrap_or_else(|| FrameReport {
                is_carried: true,
                ..FrameReport::default()
            });
        let (news, id) = (
            std::mem::take(&mut self.news),
            camera.as_ref().map(Gd::instance_id),
        );
        let (last_id, last) = self.last.take().unwrap_or_default();
        let is_held = camera.as_ref().is_some_and(|it| !it.can_process()) && !now.is_carried;
        self.times.push(self.time);
        let seconds = clock::frame_seconds(viewport);
        self.time += seconds;
        let is_new_target = now.target.map(|it| it.0) != last.target.map(|it| it.0);
        let frame = Frame {
            seconds: if is_held { 0.0 } else { seconds },
            picture: (),
            asked: if news.is_direct || now.is_carried || last.is_carried {
                ANYTHING
            } else {
                Movement::default()
            },
            is_cut: news.is_cut || now.is_cut || id != last_id || is_new_target,
            is_shaken: now.is_shaken,
            has_event: news.has_event || now.is_carried,
        };
        let leant = now.account.asked().distance(last.account.asked());
        let mut details = match camera.clone().and_then(|it| it.try_cast::<Camera3D>().ok()) {
            Some(camera) => self.add_3d(&camera, frame, (&last, &now), leant),
            None => self.add_2d(viewport, frame, &now, leant),
        };
        if let Some(level) = &self.level {
            let path = |id| {
                Gd::<Node>::try_from_instance_id(id)
                    .ok()
                    .filter(|it| it.is_inside_tree() && level.is_inside_tree())
                    .map(|it| level.get_path_to(&it))
            };
            details.set("camera", &id.and_then(path).unwrap_or_default());
            details.set(
                "target",
                &now.target.and_then(|it| path(it.0)).unwrap_or_default(),
            );
            details.set("why", why(&now));
            if let Some(target) = now
                .target
                .and_then(|it| Gd::<Node2D>::try_from_instance_id(it.0).ok())
            {
                details.set(
                    "place",
                    Transform2D {
                        origin: narrow(now.in_2d.drawn),
                        ..target.get_global_transform()
                    },
                );
            }
            self.details.push(&details.to_variant());
        }
        self.last = Some((id, now));
    }

    fn add_2d(
        &mut self,
        viewport: &Viewport,
        mut frame: Frame<()>,
        now: &FrameReport,
        leant: f64,
    ) -> VarDictionary {
        let (canvas, pixels) = (
            viewport.get_canvas_transform(),
            viewport.get_visible_rect().size,
        );
        let last = self.frames_2d.last().map(|it| it.0.picture.view);
        let mut view = view_2d(canvas, pixels).or(last).unwrap_or_default();
        self.views.push(&narrow(view.centre).to_variant());
        view = View2D {
            centre: view.centre - now.in_2d.offset,
            size: view.size * (1.0 - 2.0 * now.in_2d.border / wide(pixels)),
            ..view
        };
        frame.asked.shift += leant / view.size.min_element().max(1.0);
        let flat = |it: Subject<DVec3>| Subject {
            centre: it.centre.truncate(),
            reach: it.reach.truncate(),
            heading: it.heading,
            is_airborne: it.is_airborne,
        };
        let picture = Picture2D {
            view,
            own_size: now.in_2d.own_size.unwrap_or(view.size),
            free: now.in_2d.free,
            subject: now.subject.map(flat),
            looks_away: false,
            companions: now.companions.iter().map(|it| it.truncate()).collect(),
            level: Rc::default(),
        };
        let walls = if now.is_carried {
            In2D::default()
        } else {
            now.in_2d.clone()
        };
        self.frames_2d.push((frame.showing(picture), walls));
        let body = now
            .target
            .map(|it| flat(it.1))
            .map(|it| narrow_rect(Rect::around(it.centre, it.reach)));
        vdict! { "canvas" => canvas, "pixels" => pixels, "body" => &body.map(|it| it.to_variant()).unwrap_or_default() }
    }

    fn add_3d(
        &mut self,
        camera: &Gd<Camera3D>,
        mut frame: Frame<()>,
        (last, now): (&FrameReport, &FrameReport),
        leant: f64,
    ) -> VarDictionary {
        let placed = now
            .in_3d
            .drawn
            .unwrap_or_else(|| drawn_transform(&camera.clone().upcast()));
        let seen_from = placed.orthonormalized().translated_local(Vector3::new(
            camera.get_h_offset(),
            camera.get_v_offset(),
            0.0,
        ));
        self.views.push(&seen_from.to_variant());
        let view = view_3d(seen_from, camera.get_camera_projection())
            .or(self.frames_3d.last().map(|it| it.picture.view))
            .unwrap_or_default();
        let turned = now.in_3d.orbit - last.in_3d.orbit;
        frame.asked.turn +=
            DVec2::new((turned.x + 180.0).rem_euclid(360.0) - 180.0, turned.y).length();
        frame.asked.shift += (turned.z.abs() + leant) / now.in_3d.orbit.z.max(1.0);
        let picture = Picture3D {
            view,
            subject: now.subject,
            companions: now.companions.clone(),
            is_covered: now.in_3d.is_covered,
            is_outside: now.in_3d.is_outside && !now.is_carried,
            may_come_in: now.in_3d.may_come_in,
        };
        self.frames_3d.push(frame.showing(picture));
        let body = now.target.map(|it| {
            Aabb::new(
                narrow_3d(it.1.centre - it.1.reach),
                narrow_3d(it.1.reach * 2.0),
            )
            .to_variant()
        });
        vdict! { "transform" => seen_from, "pixels" => camera.get_viewport().map(|it| it.get_visible_rect().size).unwrap_or(Vector2::ONE), "projection" => camera.get_projection().ord(), "fov" => camera.get_fov(), "size" => camera.get_size(), "body" => &body.unwrap_or_default() }
    }

    /// The judge needs all rooms from the start, and a new level whenever a wall moves.
    fn frames_with_levels(&mut self) -> Vec<Frame<Picture2D>> {
        let mut rooms: Vec<(RoomId, Patch)> = Vec::new();
        for room in self.frames_2d.iter().filter_map(|it| it.1.room.as_ref()) {
            rooms.extend(rooms.iter().all(|it| it.0 != room.0).then(|| room.clone()));
        }
        let outline = |patch: &Patch| {
            patch
                .rings()
                .swap_remove(0)
                .into_iter()
                .map(|it| it.clamp(DVec2::splat(-1e7), DVec2::splat(1e7)))
                .collect()
        };
        let mut known: Option<(In2D, Rc<Level>)> = None;
        let with_level = |(mut frame, now): (Frame<Picture2D>, In2D)| {
            let moved = now.room.as_ref().and_then(|room| {
                rooms
                    .iter_mut()
                    .find(|it| it.0 == room.0 && it.1 != room.1)
                    .map(|it| it.1 = room.1.clone())
            });
            known.take_if(|(last, _)| {
                moved.is_some()
                    || last.walls != now.walls
                    || last.slide_seconds != now.slide_seconds
                    || last.room.is_some() != now.room.is_some()
            });
            let (_, level) = known.get_or_insert_with(|| {
                let rooms = rooms
                    .iter()
                    .filter(|_| now.room.is_some())
                    .map(|it| outline(&it.1));
                let level = Level::new(
                    now.walls.iter().map(outline).collect(),
                    rooms.collect(),
                    now.slide_seconds,
                );
                (now, Rc::new(level))
            });
            frame.picture.level = level.clone();
            frame
        };
        std::mem::take(&mut self.frames_2d)
            .into_iter()
            .map(with_level)
            .collect()
    }

    pub fn result(mut self, warnings: &[String]) -> VarDictionary {
        let faults = [
            judge_2d(&self.frames_with_levels()),
            judge_3d(&self.frames_3d),
        ]
        .concat();
        let faults = faults.into_iter().map(|mut fault| {
            // The judge's clock stops in a pause.
            fault.time = self.times.get(fault.frame).unwrap_or(fault.time);
            describe(&fault).to_variant()
        });
        let mut result = vdict! { "views" => &self.views, "times" => &self.times, "faults" => &VarArray::from_iter(faults), "warnings" => &PackedStringArray::from_iter(warnings.iter().map(GString::from)), "error" => "" };
        if self.level.is_some() {
            result.set("details", &self.details);
        }
        result
    }
}

fn why(now: &FrameReport) -> String {
    let mut lines = Vec::from_iter(now.target.map(|_| now.account.text()));
    lines.extend(
        now.is_carried
            .then(|| "A transition, a rail, the player or a plain camera moves the view.".into()),
    );
    lines.extend(
        now.is_shaken
            .then(|| "The screen shakes (`shake_distance`).".into()),
    );
    lines.join("\n")
}

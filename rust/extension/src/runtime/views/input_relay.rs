//! Hands input to the game inside a crisp view.
//!
//! It is a node of its own, because a script's `_input` on the view would replace the view's.

use godot::classes::control::MouseFilter;
use godot::classes::node::{InternalMode, ProcessMode};
use godot::classes::notify::ControlNotification;
use godot::classes::{
    Control, IControl, InputEvent, InputEventMouse, InputEventMouseMotion, SubViewport,
};
use godot::prelude::*;

#[derive(GodotClass)]
#[class(init, internal, base = Control)]
pub struct FollowcamInputRelay {
    route: Option<Route>,
    /// Where the mouse last was in the outer viewport.
    mouse: Option<Vector2>,
    base: Base<Control>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Route {
    pub game: InstanceId,
    /// From the outer viewport's coordinates to the game's.
    pub to_game: Transform2D,
}

impl FollowcamInputRelay {
    pub fn under(view: &mut Control) -> Gd<Self> {
        let mut relay = Self::new_alloc();
        // The game's nodes decide for themselves whether a pause stops them.
        relay.set_process_mode(ProcessMode::ALWAYS);
        // In front, so that the view's other children get the mouse first.
        view.add_child_ex(&relay)
            .internal(InternalMode::FRONT)
            .done();
        relay
    }

    /// Takes the clicks in `rect`, in the view's coordinates.
    pub fn cover(relay: &mut Control, view: &Control, rect: Rect2) {
        if relay.get_rect() != rect {
            relay.set_position(rect.position);
            relay.set_size(rect.size);
        }
        relay.set_mouse_filter(match view.get_mouse_filter() {
            MouseFilter::IGNORE => MouseFilter::IGNORE,
            _ => MouseFilter::PASS,
        });
    }

    /// A viewport knows the mouse only from events, so a new route sends one.
    pub fn set_route(&mut self, route: Option<Route>) {
        self.route = route;
        self.mouse = self.mouse.or_else(|| self.cursor_over_viewport());
        if let Some(mouse) = self.mouse {
            let mut motion = InputEventMouseMotion::new_gd();
            motion.set_position(mouse);
            self.send(&motion.upcast(), Transform2D::IDENTITY);
        }
    }

    /// Where there is no cursor, Godot reports the corner.
    fn cursor_over_viewport(&self) -> Option<Vector2> {
        let outer = self.base().get_viewport()?;
        let cursor = outer.get_mouse_position();
        let is_over = cursor != Vector2::ZERO && outer.get_visible_rect().contains_point(cursor);
        is_over.then_some(cursor)
    }

    fn game(&self) -> Option<Gd<SubViewport>> {
        let game = Gd::<SubViewport>::try_from_instance_id(self.route?.game).ok();
        game.filter(|game| game.is_inside_tree())
    }

    /// Returns whether the game has handled it.
    fn send(&mut self, event: &Gd<InputEvent>, to_outer: Transform2D) -> bool {
        let Some((mut game, route)) = self.game().zip(self.route) else {
            return false;
        };
        #[allow(
            clippy::useless_conversion,
            reason = "a Rust game may use a newer API, which has no Option here"
        )]
        let event: Option<Gd<InputEvent>> = event.xformed_by(route.to_game * to_outer).into();
        let Some(event) = event else {
            return false;
        };
        if let Ok(mut mouse) = event.clone().try_cast::<InputEventMouse>() {
            let position = mouse.get_position();
            mouse.set_global_position(position);
        }
        let _game_may_call_back = self.base_mut();
        game.push_input_ex(&event).in_local_coords(true).done();
        game.is_instance_valid() && !game.is_input_disabled() && game.is_input_handled()
    }

    fn hand_over(&mut self, event: &Gd<InputEvent>, to_outer: Transform2D) {
        if self.send(event, to_outer)
            && let Some(mut outer) = self.base().get_viewport()
        {
            outer.set_input_as_handled();
        }
    }

    fn tell_game(&mut self, notification: ControlNotification) {
        if let Some(game) = self.game() {
            let _game_may_call_back = self.base_mut();
            game.upcast::<Node>().notify(i32::from(notification).into());
        }
    }
}

#[godot_api]
impl IControl for FollowcamInputRelay {
    /// Motion goes through even under the interface, or aim would stick there.
    fn input(&mut self, event: Gd<InputEvent>) {
        if let Ok(mouse) = event.clone().try_cast::<InputEventMouse>() {
            self.mouse = Some(mouse.get_position());
        }
        if event.is_class("InputEventMouseMotion") {
            self.send(&event, Transform2D::IDENTITY);
        }
    }

    fn gui_input(&mut self, event: Gd<InputEvent>) {
        if has_position(&event) && !event.is_class("InputEventMouseMotion") {
            let to_outer = self.base().get_global_transform_with_canvas();
            self.hand_over(&event, to_outer);
        }
    }

    fn unhandled_input(&mut self, event: Gd<InputEvent>) {
        if !has_position(&event) {
            self.hand_over(&event, Transform2D::IDENTITY);
        }
    }

    fn on_notification(&mut self, what: ControlNotification) {
        match what {
            ControlNotification::MOUSE_ENTER => self.tell_game(ControlNotification::VP_MOUSE_ENTER),
            ControlNotification::MOUSE_EXIT => self.tell_game(ControlNotification::VP_MOUSE_EXIT),
            _ => {}
        }
    }
}

fn has_position(event: &InputEvent) -> bool {
    const KINDS: [&str; 4] = [
        "InputEventMouse",
        "InputEventScreenTouch",
        "InputEventScreenDrag",
        "InputEventGesture",
    ];
    KINDS.into_iter().any(|kind| event.is_class(kind))
}

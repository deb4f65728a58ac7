//! Records a play-through, and runs the cameras through it again in another process.
//!
//! ```text
//! game ─▶ tape ─▶ recorder ─▶ ShotRecording ─▶ job ─▶ reviewer ─▶ replay ─▶ tape ─▶ cameras ─▶ verdict
//! ```

mod cast;
mod facts;
mod file;
mod for_editor;
mod job;
mod level;
mod node_facts;
mod nodes;
mod recorder;
mod replay;
mod reviewer;
mod settings;
mod shot_recording;
mod tree_watch;
mod values;
mod verdict;
mod view_watch;
mod wall_watch;
mod walls;

/// Takes this process over if it was started to review, or has it record if the editor asks.
pub fn register() {
    reviewer::take_over();
    for_editor::record_if_asked();
}

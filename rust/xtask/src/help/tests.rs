use super::class::Class;
use super::page::{Api, render};

const ENGINE: &str = r#"<class name="Camera2D"><member name="zoom" type="Vector2"/></class>"#;
const CAMERA: &str = r#"<class name="Cam" inherits="Camera2D">
  <brief_description>Follows.</brief_description>
  <description>See [member rate], [method snap], [signal lost] and [constant LOCKED].</description>
  <member name="rate" type="float" default="2.6">Unlike [member Camera2D.zoom].</member>
  <member name="enabled" type="bool" overrides="Camera2D" default="false"/>
  <method name="snap"><return type="void"/><param name="to" type="int" default="1"/>
    <description>Cuts to [param to].</description></method>
  <signal name="lost"><description>Gone.</description></signal>
  <constant name="LOCKED" value="0">Still.</constant>
</class>"#;

fn page(classes: &[&str]) -> anyhow::Result<String> {
    let ours = classes.iter().map(|xml| Class::parse(xml).unwrap());
    render(&Api {
        ours: ours.collect(),
        engine: vec![Class::parse(ENGINE).unwrap()],
    })
}

fn assert_problem(from: &str, to: &str, expected: &str) {
    let error = page(&[&CAMERA.replace(from, to)]).unwrap_err().to_string();
    assert!(error.contains(expected), "{error}");
}

#[test]
fn the_page_shows_declarations_with_defaults() {
    let page = page(&[CAMERA]).unwrap();
    for expected in [
        "<a id=\"cam-member-rate\"></a>**`rate: float = 2.6`**",
        "See [`rate`](#cam-member-rate)",
        "`snap(to: int = 1) -> void`",
        "`lost()`",
        "`LOCKED = 0`",
        "New defaults: [`enabled: bool = false`]",
    ] {
        assert!(page.contains(expected), "no {expected} in {page}");
    }
}

#[test]
fn what_classes_share_is_described_once() {
    let other = CAMERA.replace("\"Cam\"", "\"Other\"").replace("2.6", "8");
    let page = page(&[CAMERA, &other]).unwrap();
    assert_eq!(page.matches("Gone.").count(), 1);
    assert!(page.contains("Described above: [`lost`](#cam-signal-lost)."));
    assert!(page.contains("`rate: float = 8`"));
}

#[test]
fn anything_without_help_is_named() {
    for (help, owner) in [
        ("Follows.", "Cam"),
        ("Unlike [member Camera2D.zoom].", "Cam.rate"),
        ("Cuts to [param to].", "Cam.snap"),
        ("Gone.", "Cam.lost"),
        ("Still.", "Cam.LOCKED"),
    ] {
        assert_problem(help, " ", &format!("{owner}: it has no help"));
    }
}

#[test]
fn a_link_to_nothing_is_named() {
    for tag in [
        "[member snap]",
        "[member zoom]",
        "[member Camera2D.rate]",
        "[member Nobody.zoom]",
        "[method rate]",
        "[signal found]",
        "[constant FREE]",
        "[enum Mode]",
        "[param to]",
        "[Camera4D]",
        "[property rate]",
    ] {
        assert_problem("Gone.", tag, &format!("Cam.lost: {tag}"));
    }
}

use followcam_core::account::{Account, Cause, Effect};
use glam::{DVec3, dvec2};

#[test]
fn it_names_each_effect_that_can_be_seen_with_its_setting() {
    let mut account = Account::default();
    account.note(
        Cause::new("Look-ahead", "lead_distance"),
        Effect::Pixels(dvec2(41.2, 0.3)),
    );
    account.note(
        Cause::new("Smoothing", "follow_rate"),
        Effect::Pixels(dvec2(0.2, 0.0)),
    );
    account.note(
        Cause::asked("Aim", "aim_share"),
        Effect::Pixels(dvec2(0.0, -12.0)),
    );
    assert_eq!(
        account.text(),
        "Look-ahead +41 px (`lead_distance`).\nAim (0, −12) px (`aim_share`)."
    );
    assert_eq!(account.asked(), DVec3::Y * -12.0);
}

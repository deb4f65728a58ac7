use crate::support::{for_all, rect};
use followcam_core::geometry::catalog::{Catalog, Entry, Shortlist, Slot};
use followcam_core::geometry::rect::Rect;
use glam::{DVec2, dvec2};

const SLACK: DVec2 = DVec2::splat(20.0);

fn entry(x: f64, item: char) -> Option<Entry<char>> {
    let area = rect(x, -5.0, 10.0, 10.0);
    Some(Entry {
        world: 1,
        area,
        item,
    })
}

fn near(list: &mut Shortlist, catalog: &Catalog<char>, world: u64, x: f64) -> Option<String> {
    let items = list.near(catalog, world, Rect::at(dvec2(x, 0.0)), SLACK);
    items.map(Iterator::collect)
}

#[test]
fn a_shortlist_gives_at_least_what_a_full_scan_gives() {
    for_all(|case| {
        let (mut catalog, mut list) = (Catalog::default(), Shortlist::default());
        let mut slots: [Option<Slot>; 8] = Default::default();
        let mut registered: [Option<Entry<usize>>; 8] = [None; 8];
        let mut centre = DVec2::ZERO;
        for _ in 0..15 {
            let (item, area, world) = (case.below(8), case.rect(80.0), case.pick(&[1, 1, 2]));
            registered[item] = (case.below(4) > 0).then_some(Entry { world, area, item });
            catalog.put(&mut slots[item], registered[item]);
            for _ in 0..3 {
                centre = centre * 0.9 + case.point(25.0);
                let (area, world) = (Rect::around(centre, SLACK), case.pick(&[1, 1, 1, 2]));
                let listed = list.near(&catalog, world, area, SLACK);
                let listed: Vec<usize> = listed.into_iter().flatten().copied().collect();
                for (item, entry) in registered.iter().enumerate() {
                    let times = listed.iter().filter(|&&other| other == item).count();
                    match entry.filter(|entry| entry.world == world) {
                        Some(entry) if entry.area.touches(area) => assert_eq!(times, 1),
                        Some(_) => assert!(times <= 1),
                        None => assert_eq!(times, 0),
                    }
                }
            }
        }
    });
}

#[test]
fn a_shortlist_is_kept_until_its_slack_is_used_up() {
    let (mut catalog, mut list) = (Catalog::default(), Shortlist::default());
    catalog.put(&mut None, entry(-15.0, 'a'));
    catalog.put(&mut None, entry(30.0, 'b'));
    for (x, listed) in [(0.0, "a"), (19.0, "a"), (21.0, "b")] {
        assert_eq!(near(&mut list, &catalog, 1, x).unwrap(), listed);
    }
}

#[test]
fn an_empty_world_is_told_apart_from_one_with_nothing_nearby() {
    let (mut catalog, mut list) = (Catalog::default(), Shortlist::default());
    catalog.put(&mut None, entry(1000.0, 'a'));
    assert_eq!(near(&mut list, &catalog, 1, 0.0), Some(String::new()));
    assert_eq!(near(&mut list, &catalog, 2, 0.0), None);
}

#[test]
fn places_are_reused_and_handed_back() {
    let (mut catalog, mut a, mut b) = (Catalog::default(), None, None);
    catalog.put(&mut a, entry(0.0, 'a'));
    for x in 0..10 {
        catalog.put(&mut b, entry(x.into(), 'b'));
    }
    assert!(catalog.in_world(1).map(|(index, _)| index).eq([0, 1]));
    catalog.put(&mut a, None);
    assert!(a.is_none() && !catalog.is_empty());
    catalog.put(&mut b, None);
    assert!(catalog.is_empty());
}

#[test]
fn only_a_real_change_makes_a_new_version() {
    let (mut catalog, mut slots) = (Catalog::default(), [None, None]);
    catalog.put(&mut slots[0], entry(0.0, 'a'));
    catalog.put(&mut slots[1], entry(50.0, 'b'));
    let (index, version) = (slots[1].as_ref().unwrap().index(), catalog.version());
    catalog.alter(index, |_| false);
    assert_eq!(catalog.version(), version);
    catalog.alter(index, |entry| {
        std::mem::replace(&mut entry.item, 'c') != 'c'
    });
    assert!(catalog.version() > version);
    assert_eq!(catalog.items().collect::<String>(), "ac");
}

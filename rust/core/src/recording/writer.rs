//! Writes a recording's list.

use super::history::History;
use super::{CHANNEL, FIRST_MOMENT, FIRST_NUMBERS, Fact, Moment, NAME, NODE, Node, NodeId, Role};
use std::collections::HashMap;

#[derive(Debug)]
pub struct Writer {
    pub bytes: Vec<u8>,
    names: HashMap<String, usize>,
    /// The channels of each node, as places in `histories`.
    channels: Vec<Vec<(Role, String, usize)>>,
    /// The same for the facts, which are many.
    facts: Vec<[KnownFact; Fact::COUNT]>,
    histories: Vec<History>,
}

#[derive(Clone, Copy, Debug, Default)]
struct KnownFact {
    channel: Option<usize>,
    /// The bits of its number, if it has just one. Most stay as they are, which then takes no look at the history.
    single: Option<u64>,
}

impl Default for Writer {
    fn default() -> Self {
        Self {
            bytes: Vec::new(),
            names: HashMap::new(),
            channels: vec![Vec::new()],
            facts: vec![Default::default()],
            histories: Vec::new(),
        }
    }
}

impl Writer {
    pub fn name(&mut self, name: &str) -> usize {
        self.names.get(name).copied().unwrap_or_else(|| {
            self.counts([NAME as usize, name.len()]);
            self.bytes.extend(name.as_bytes());
            self.names.insert(name.into(), self.names.len());
            self.names.len() - 1
        })
    }

    pub fn node(&mut self, node: &Node) -> NodeId {
        let [name, class, scene] = [&node.name, &node.class, &node.scene].map(|it| self.name(it));
        self.counts([
            NODE as usize,
            node.parent,
            name,
            class,
            scene,
            node.index,
            node.is_saved.into(),
        ]);
        self.channels.push(Vec::new());
        self.facts.push(Default::default());
        self.channels.len() - 1
    }

    pub fn moment(&mut self, moment: Moment) {
        self.count(FIRST_MOMENT + moment as u64);
    }

    /// A fact or an input that is as it was is left out. Returns whether anything was written.
    pub fn put(&mut self, node: NodeId, role: Role, name: &str, numbers: &[f64]) -> bool {
        let channel = self.channel(node, role, name);
        self.write(channel, role, numbers)
    }

    /// The same as `put`, but quicker.
    #[inline]
    pub fn put_fact(&mut self, node: NodeId, fact: Fact, numbers: &[f64]) {
        let single = (numbers.len() == 1).then(|| numbers[0].to_bits());
        let known = &mut self.facts[node][fact as usize];
        if std::mem::replace(&mut known.single, single) != single || single.is_none() {
            self.write_fact(node, fact, numbers);
        }
    }

    #[inline(never)]
    fn write_fact(&mut self, node: NodeId, fact: Fact, numbers: &[f64]) {
        let known = self.facts[node][fact as usize].channel;
        let channel = known.unwrap_or_else(|| self.channel(node, Role::Fact, fact.name()));
        self.facts[node][fact as usize].channel = Some(channel);
        self.write(channel, Role::Fact, numbers);
    }

    fn write(&mut self, channel: usize, role: Role, numbers: &[f64]) -> bool {
        if matches!(role, Role::Fact | Role::Input) && self.histories[channel].holds(numbers) {
            return false;
        }
        let is_resized = self.histories[channel].numbers.len() != numbers.len();
        self.count(FIRST_NUMBERS + 2 * channel as u64 + u64::from(is_resized));
        if is_resized {
            self.counts([numbers.len()]);
            self.histories[channel].resize(numbers.len());
        }
        for (index, number) in numbers.iter().enumerate() {
            // A number that came from single precision ends in many zeros, which are only counted.
            let miss = self.histories[channel].miss_of(index, *number);
            self.bytes.push(miss.trailing_zeros() as u8);
            if miss != 0 {
                let rest = miss >> miss.trailing_zeros();
                self.count(rest.unsigned_abs() & !1 | u64::from(rest < 0));
            }
        }
        true
    }

    fn channel(&mut self, node: NodeId, role: Role, name: &str) -> usize {
        let known = self.channels[node]
            .iter()
            .find(|it| it.0 == role && it.1 == name);
        known.map(|it| it.2).unwrap_or_else(|| {
            let number = self.name(name);
            self.counts([CHANNEL as usize, node, role as usize, number]);
            self.channels[node].push((role, name.into(), self.histories.len()));
            self.histories.push(History::default());
            self.histories.len() - 1
        })
    }

    fn counts<const N: usize>(&mut self, counts: [usize; N]) {
        counts.into_iter().for_each(|it| self.count(it as u64));
    }

    /// Seven bits to a byte, lowest first. The top bit says that more follow.
    fn count(&mut self, mut count: u64) {
        while count >= 0x80 {
            self.bytes.push(count as u8 | 0x80);
            count >>= 7;
        }
        self.bytes.push(count as u8);
    }
}

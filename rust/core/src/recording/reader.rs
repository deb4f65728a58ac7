//! Reads a recording's list, which may have come from anyone.

use super::history::History;
use super::{CHANNEL, FIRST_MOMENT, FIRST_NUMBERS, Flaw, Moment, NAME, NODE, Node, NodeId, Role};

/// No play comes near these, and they keep a made-up file from filling the memory.
const MOST_OF_A_KIND: usize = 1 << 20;
const MOST_NUMBERS: usize = 1 << 23;
const MOST_FRAMES: usize = 1 << 22;
const LONGEST_NAME: usize = 1 << 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Node(Node),
    /// The channel at this place in [`Reader::channels`] has new numbers.
    Numbers(usize),
    Moment(Moment),
}

#[derive(Clone, Debug)]
pub struct Channel<'a> {
    pub node: NodeId,
    pub role: Role,
    pub name: &'a str,
    history: History,
}

impl Channel<'_> {
    pub fn numbers(&self) -> &[f64] {
        &self.history.numbers
    }
}

#[derive(Debug, Default)]
pub struct Reader<'a> {
    rest: &'a [u8],
    pub names: Vec<&'a str>,
    pub channels: Vec<Channel<'a>>,
    /// How many it has read of each.
    pub frames: usize,
    nodes: usize,
    numbers: usize,
}

impl<'a> Reader<'a> {
    pub fn new(list: &'a [u8]) -> Self {
        Self {
            rest: list,
            ..Self::default()
        }
    }

    /// The bytes that have yet to be read.
    pub fn left(&self) -> usize {
        self.rest.len()
    }

    /// `None` at the end.
    pub fn entry(&mut self) -> Result<Option<Entry>, Flaw> {
        while !self.rest.is_empty() {
            match self.count()? {
                NAME => self.read_name()?,
                CHANNEL => self.read_channel()?,
                NODE => return self.read_node().map(Some),
                tag @ FIRST_MOMENT..FIRST_NUMBERS => {
                    return self.read_moment(tag - FIRST_MOMENT).map(Some);
                }
                tag => return self.read_numbers(tag - FIRST_NUMBERS).map(Some),
            }
        }
        Ok(None)
    }

    fn read_name(&mut self) -> Result<(), Flaw> {
        let length = self.below(LONGEST_NAME)?;
        let name = self.rest.split_off(..length).ok_or(Flaw::Truncated)?;
        self.names
            .push(str::from_utf8(name).map_err(|_| Flaw::Damaged)?);
        within(self.names.len(), MOST_OF_A_KIND)
    }

    fn read_channel(&mut self) -> Result<(), Flaw> {
        let channel = Channel {
            node: self.below(self.nodes + 1)?,
            role: Role::ALL[self.below(Role::ALL.len())?],
            name: self.name()?,
            history: History::default(),
        };
        self.channels.push(channel);
        within(self.channels.len(), MOST_OF_A_KIND)
    }

    fn read_node(&mut self) -> Result<Entry, Flaw> {
        self.nodes += 1;
        within(self.nodes, MOST_OF_A_KIND)?;
        Ok(Entry::Node(Node {
            parent: self.below(self.nodes)?,
            name: self.name()?.into(),
            class: self.name()?.into(),
            scene: self.name()?.into(),
            index: self.below(i32::MAX as usize)?,
            is_saved: self.below(2)? == 1,
        }))
    }

    fn read_moment(&mut self, number: u64) -> Result<Entry, Flaw> {
        let moment = *Moment::ALL.get(number as usize).ok_or(Flaw::Damaged)?;
        self.frames += usize::from(moment == Moment::Drawn);
        within(self.frames, MOST_FRAMES)?;
        Ok(Entry::Moment(moment))
    }

    fn read_numbers(&mut self, tag: u64) -> Result<Entry, Flaw> {
        let place = usize::try_from(tag / 2)
            .ok()
            .filter(|it| *it < self.channels.len())
            .ok_or(Flaw::Damaged)?;
        let mut count = self.channels[place].numbers().len();
        if tag % 2 == 1 {
            let before = std::mem::replace(&mut count, self.below(MOST_NUMBERS)?);
            self.numbers = self.numbers + count - before;
            within(self.numbers, MOST_NUMBERS)?;
            self.channels[place].history.resize(count);
        }
        for index in 0..count {
            let miss = match self.below(65)? {
                64 => 0,
                zeros => {
                    let rest = self.count()?;
                    let size = (rest | 1).cast_signed();
                    (if rest & 1 == 1 {
                        size.wrapping_neg()
                    } else {
                        size
                    }) << zeros
                }
            };
            self.channels[place].history.correct(index, miss);
        }
        Ok(Entry::Numbers(place))
    }

    fn name(&mut self) -> Result<&'a str, Flaw> {
        let number = self.below(self.names.len())?;
        Ok(self.names[number])
    }

    fn below(&mut self, limit: usize) -> Result<usize, Flaw> {
        usize::try_from(self.count()?)
            .ok()
            .filter(|it| *it < limit)
            .ok_or(Flaw::Damaged)
    }

    fn count(&mut self) -> Result<u64, Flaw> {
        let mut count = 0;
        for shift in (0..64).step_by(7) {
            let byte = *self.rest.split_off_first().ok_or(Flaw::Truncated)?;
            count |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return Ok(count);
            }
        }
        Err(Flaw::Damaged)
    }
}

fn within(count: usize, most: usize) -> Result<(), Flaw> {
    (count <= most).then_some(()).ok_or(Flaw::TooLarge)
}

//! One beam: a breadth-first search that keeps only the best boards of each layer.

use super::{
    goal::Goal,
    stage::{Stage, Summary},
    track::{Archive, TRACK_MOVES, Track},
};
use crate::puzzle::{Direction, Size};

/// A beam that has not bettered its score for this many layers is stuck.
const PATIENCE: usize = 60;
/// How many layers' boards the table of repeats has room for.
const LAYERS_REMEMBERED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Reached,
    Stuck,
    /// No board is left that could do it in few enough moves.
    Spent,
}

#[derive(Clone, Copy)]
struct Node {
    summary: Summary,
    track: Track,
}

#[derive(Clone, Copy)]
struct Child {
    summary: Summary,
    rank: i32,
    /// The parent's index, above two bits for the direction.
    origin: u32,
}

#[derive(Default)]
struct Layer {
    /// The best first.
    nodes: Vec<Node>,
    states: Vec<u16>,
}

pub struct Beam {
    pub depth: usize,
    /// Whether no board has been dropped for lack of room.
    pub is_exhaustive: bool,
    stage: Stage,
    layer: Layer,
    /// The best board so far, and its depth.
    record: (Node, usize),
    archive: Archive,
    /// Keys of boards that were kept. A clash overwrites, which only lets a repeat through.
    seen: Vec<u64>,
    // Kept between layers only to spare allocation.
    spare: Layer,
    children: Vec<Child>,
    order: Vec<u32>,
}

impl Beam {
    pub fn new(size: Size, tiles: &[u16], goal: Goal, width: usize) -> Self {
        let stage = Stage::new(size, goal);
        let (states, summary) = stage.start(tiles);
        let start = Node { summary, track: Track::default() };
        Self {
            depth: 0,
            is_exhaustive: true,
            stage,
            layer: Layer { nodes: vec![start], states },
            record: (start, 0),
            archive: Archive::default(),
            seen: vec![0; (width * LAYERS_REMEMBERED).next_power_of_two().max(4096)],
            spare: Layer::default(),
            children: Vec::new(),
            order: Vec::new(),
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        if self.record.0.summary.distance == 0 {
            Some(Ending::Reached)
        } else if self.layer.nodes.is_empty() {
            Some(Ending::Spent)
        } else {
            (self.depth - self.record.1 > PATIENCE).then_some(Ending::Stuck)
        }
    }

    /// The way to the best board so far.
    pub fn moves(&self) -> Vec<Direction> {
        self.archive.moves(self.record.0.track, self.record.1)
    }

    /// Goes one move deeper, dropping boards that need more than `moves_left` after it. Returns how
    /// many boards it looked at.
    pub fn deepen(&mut self, width: usize, moves_left: usize) -> usize {
        if self.depth > 0 && self.depth.is_multiple_of(TRACK_MOVES) {
            self.layer.nodes.iter_mut().for_each(|node| self.archive.store(&mut node.track));
        }
        let looked_at = self.breed(moves_left);
        self.sort_children();
        self.keep_best(width);
        self.depth += 1;
        if let Some(&leader) = self.layer.nodes.first()
            && (leader.summary.distance == 0 || leader.summary.score < self.record.0.summary.score)
        {
            self.record = (leader, self.depth);
        }
        looked_at
    }

    /// A child that reaches the goal is the only one.
    fn breed(&mut self, moves_left: usize) -> usize {
        let (stage, Layer { nodes, states }) = (&self.stage, &self.layer);
        let mut looked_at = 0;
        self.children.clear();
        for ((index, node), state) in
            (0..).zip(nodes).zip(states.chunks_exact(stage.state_length()))
        {
            let back = (self.depth > 0).then(|| node.track.latest().opposite());
            for direction in Direction::ALL {
                let from = stage.grid.source(node.summary.blank.into(), direction);
                let Some(from) = from.filter(|_| Some(direction) != back) else { continue };
                looked_at += 1;
                let summary = stage.after(state, node.summary, direction, from);
                let rank = summary.score + stage.errand(state, from);
                let child = Child { summary, rank, origin: index << 2 | direction as u32 };
                if summary.distance == 0 {
                    self.children.clear();
                    self.children.push(child);
                    return looked_at;
                }
                if usize::from(summary.distance) <= moves_left {
                    self.children.push(child);
                }
            }
        }
        looked_at
    }

    /// A counting sort into bands of rank, which is near enough and much quicker than comparing.
    fn sort_children(&mut self) {
        let ranks = self.children.iter().map(|child| child.rank);
        let (low, high) =
            ranks.fold((i32::MAX, i32::MIN), |(low, high), rank| (low.min(rank), high.max(rank)));
        let bands = self.children.len().next_power_of_two().clamp(64, 1024);
        let shift = (high.abs_diff(low) | 1).ilog2().saturating_sub(bands.ilog2() - 1);
        let band = |child: &Child| (child.rank.abs_diff(low) >> shift) as usize;

        let mut starts = vec![0; bands];
        for child in &self.children {
            starts[band(child)] += 1;
        }
        starts.iter_mut().fold(0, |before, count| before + std::mem::replace(count, before));
        self.order.resize(self.children.len(), 0);
        for (index, child) in (0..).zip(&self.children) {
            let start = &mut starts[band(child)];
            self.order[*start] = index;
            *start += 1;
        }
    }

    fn keep_best(&mut self, width: usize) {
        let Layer { nodes, states } = &mut self.spare;
        let (length, key_shift) = (self.stage.state_length(), 64 - self.seen.len().ilog2());
        nodes.clear();
        states.clear();
        for &index in &self.order {
            if nodes.len() == width {
                self.is_exhaustive = false;
                break;
            }
            let Child { summary, origin, .. } = self.children[index as usize];
            let seen = &mut self.seen[(summary.key >> key_shift) as usize];
            if std::mem::replace(seen, summary.key) == summary.key {
                continue;
            }
            let (parent, start) = (origin as usize >> 2, states.len());
            let Node { summary: before, track } = self.layer.nodes[parent];
            states.extend_from_slice(&self.layer.states[parent * length..][..length]);
            self.stage.slide(&mut states[start..], summary.blank.into(), before.blank.into());
            nodes.push(Node { summary, track: track.then(Direction::ALL[origin as usize % 4]) });
        }
        std::mem::swap(&mut self.layer, &mut self.spare);
    }
}

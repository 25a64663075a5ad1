//! Lists every state that a game can reach, so that odds can be computed by dynamic programming.
//! The states come from the scoring core, so no rule is restated here.

use std::{collections::HashMap, sync::OnceLock};

use crate::scoring::{Rules, State, Step};

/// One value for each rule set, made when it is first needed.
pub(super) struct PerRules<T>([OnceLock<T>; Rules::ALL.len()]);

impl<T> PerRules<T> {
    pub(super) const fn new() -> Self {
        Self([const { OnceLock::new() }; Rules::ALL.len()])
    }

    pub(super) fn get(&self, rules: Rules, make: impl FnOnce() -> T) -> &T {
        self.0[rules as usize].get_or_init(make)
    }
}

#[derive(Default)]
pub(super) struct Graph {
    /// Each node comes after every state that it can lead to, so the start of the game is last.
    nodes: Vec<Node>,
    /// The index of each state in `nodes`.
    indexes: HashMap<State, usize>,
}

struct Node {
    state: State,
    /// For each pin count of the next ball, its step and the index of the node that it leads to.
    balls: Vec<(Step, usize)>,
}

impl Graph {
    pub(super) fn of(rules: Rules) -> &'static Self {
        static GRAPHS: PerRules<Graph> = PerRules::new();
        GRAPHS.get(rules, || {
            let mut graph = Self::default();
            graph.explore(State::start(rules));
            graph
        })
    }

    /// Adds `state` and every state after it, and returns its index.
    fn explore(&mut self, state: State) -> usize {
        if let Some(&index) = self.indexes.get(&state) {
            return index;
        }
        let steps = (0..=state.standing).filter(|_| !state.is_over()).map(|pins| state.step(pins));
        let balls = steps.map(|step| (step, self.explore(step.next))).collect();
        self.nodes.push(Node { state, balls });
        self.indexes.insert(state, self.nodes.len() - 1);
        self.nodes.len() - 1
    }

    /// Computes a value for every state, working backwards from the end of the game.
    ///
    /// `value` is given a state and a slice indexed by the next ball's pin count. Each entry holds
    /// that ball's step and the value of the state after it. The slice is empty for a finished
    /// game.
    pub(super) fn solve<T>(
        &'static self,
        value: impl Fn(State, &[(Step, &T)]) -> T,
    ) -> Solution<T> {
        let mut values = Vec::with_capacity(self.nodes.len());
        for Node { state, balls } in &self.nodes {
            let after: Vec<_> = balls.iter().map(|&(step, index)| (step, &values[index])).collect();
            let solved = value(*state, &after);
            values.push(solved);
        }
        Solution { graph: self, values }
    }
}

/// A value for every state of a graph.
pub(super) struct Solution<T> {
    graph: &'static Graph,
    values: Vec<T>,
}

impl<T> Solution<T> {
    /// A short game ends as a ten-frame game does, so one solution serves every length.
    pub(super) fn at(&self, state: State) -> &T {
        &self.values[self.graph.indexes[&state.in_ten_frames()]]
    }
}

//! Every state that a game can reach, found by asking the scoring core.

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
    /// Each comes after every state that it can lead to, so the start is last.
    nodes: Vec<Node>,
    places: HashMap<State, usize>,
}

struct Node {
    state: State,
    /// For each count of pins, the step and the place of the state that it leads to.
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

    fn explore(&mut self, state: State) -> usize {
        if let Some(&place) = self.places.get(&state) {
            return place;
        }
        let steps = (0..=state.standing).filter(|_| !state.is_over()).map(|pins| state.step(pins));
        let balls = steps.map(|step| (step, self.explore(step.next))).collect();
        self.nodes.push(Node { state, balls });
        self.places.insert(state, self.nodes.len() - 1);
        self.nodes.len() - 1
    }

    /// Works out a value for every state from the end of the game back. `value` gets each ball's
    /// step and the value after it, by count of pins; a finished game has none.
    pub(super) fn solve<T>(
        &'static self,
        value: impl Fn(State, &[(Step, &T)]) -> T,
    ) -> Solution<T> {
        let mut values = Vec::with_capacity(self.nodes.len());
        for Node { state, balls } in &self.nodes {
            let after: Vec<_> = balls.iter().map(|&(step, place)| (step, &values[place])).collect();
            let solved = value(*state, &after);
            values.push(solved);
        }
        Solution { graph: self, values }
    }
}

pub(super) struct Solution<T> {
    graph: &'static Graph,
    values: Vec<T>,
}

impl<T> Solution<T> {
    pub(super) fn at(&self, state: State) -> &T {
        &self.values[self.graph.places[&state]]
    }
}

//! Writes the game's rules out as a table, with which the page scores balls while it is offline.
//! `web/rules-table.d.ts` describes the table.

use serde_json::{Value, json};

use crate::scoring::{FRAMES, Mark, Rules, State};

/// The table as a JavaScript module.
pub(super) fn module() -> String {
    let table = Value::from_iter(Rules::ALL.map(|rules| (rules.to_string(), table_of(rules))));
    format!("export const RULES = {table};\n")
}

/// Every frame but the last has the same rules, so the first stands for them all. A short game
/// differs only in which frame is its last.
fn table_of(rules: Rules) -> Value {
    let first = State::start(rules);
    // Gutter balls reach the last frame. Any bonus that is owed there changes nothing in the table.
    let mut last = first;
    while last.frame < FRAMES {
        last = last.step(0).next;
    }
    json!({
        "frame_count": FRAMES,
        "free_frames": Vec::from_iter((1..=FRAMES).filter(|&frame| rules.is_free_frame(frame))),
        "frame": states_from(first),
        "last_frame": states_from(last),
    })
}

/// Lists every state that a frame can reach from `start`, with what each ball would do there.
fn states_from(start: State) -> Vec<Value> {
    let mut states = vec![start];
    let mut listed = Vec::new();
    while let Some(&state) = states.get(listed.len()) {
        let balls = (0..=state.standing).map(|pins| {
            let step = state.step(pins);
            let next = (step.next.frame == start.frame).then(|| {
                states.iter().position(|known| *known == step.next).unwrap_or_else(|| {
                    states.push(step.next);
                    states.len() - 1
                })
            });
            let own_pins = if state.filling { 0 } else { step.counted };
            json!({
                "mark": Mark::of(step.outcome, pins),
                "counts": step.counted,
                "points": own_pins + step.bonus.points,
                "bonus_balls": step.bonus.balls,
                "next": next,
            })
        });
        listed.push(json!({"is_fresh_rack": state.fresh_rack, "balls": Value::from_iter(balls)}));
    }
    listed
}

//! Finds what one OpenAPI spec takes away from an earlier one.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::schema::{Schema, entries, list, resolve};

const METHODS: [&str; 5] = ["get", "put", "post", "delete", "patch"];
const UPPER_LIMITS: [&str; 3] = ["maximum", "maxLength", "maxItems"];
const LOWER_LIMITS: [&str; 3] = ["minimum", "minLength", "minItems"];

/// A line for each thing in `released` that a client can no longer rely on in `today`.
pub fn breaks(released: &Value, today: &Value) -> Vec<String> {
    let mut comparison = Comparison { released, today, breaks: Vec::new() };
    for (path, operations) in entries(&released["paths"]) {
        for method in METHODS.into_iter().filter(|method| operations.get(method).is_some()) {
            comparison.operation(path, method);
        }
    }
    comparison.breaks
}

/// Which way a value travels. A later spec may accept more in a request, and guarantee more in a
/// reply, but not the reverse.
#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Request,
    Reply,
}

struct Comparison<'a> {
    released: &'a Value,
    today: &'a Value,
    breaks: Vec<String>,
}

impl<'a> Comparison<'a> {
    fn report(&mut self, place: &str, fault: &str) {
        self.breaks.push(format!("{place} {fault}"));
    }

    fn operation(&mut self, path: &str, method: &str) {
        let place = format!("{} {path}", method.to_uppercase());
        let [old, new] = [self.released, self.today].map(|spec| &spec["paths"][path][method]);
        if new.is_null() {
            return self.report(&place, "is gone");
        }
        if old["operationId"] != new["operationId"] {
            self.report(&place, "has another operationId");
        }
        self.parameters(&place, path, method);
        self.body(&format!("{place} body"), &old["requestBody"], &new["requestBody"]);
        for (status, reply) in entries(&old["responses"]) {
            self.reply(&format!("{place} reply {status}"), reply, &new["responses"][status]);
        }
    }

    fn parameters(&mut self, operation: &str, path: &str, method: &str) {
        let [old, new] = [self.released, self.today].map(|spec| parameters(spec, path, method));
        for (name, parameter) in &old {
            let place = format!("{operation} {name}");
            match new.get(name) {
                Some(kept) => self.schemas(&place, Direction::Request, parameter, kept),
                None => self.report(&place, "is gone"),
            }
        }
        for (name, parameter) in &new {
            if is_required(parameter) && !old.get(name).copied().is_some_and(is_required) {
                self.report(&format!("{operation} {name}"), "is now required");
            }
        }
    }

    fn body(&mut self, place: &str, old: &'a Value, new: &'a Value) {
        let (old, new) = (resolve(self.released, old), resolve(self.today, new));
        if is_required(new) && !is_required(old) {
            self.report(place, "is now required");
        }
        self.content(place, Direction::Request, old, new);
    }

    fn reply(&mut self, place: &str, old: &'a Value, new: &'a Value) {
        let (old, new) = (resolve(self.released, old), resolve(self.today, new));
        if new.is_null() {
            return self.report(place, "is gone");
        }
        for (name, header) in entries(&old["headers"]) {
            let place = format!("{place} header {name}");
            match entries(&new["headers"]).find(|(kept, _)| kept.eq_ignore_ascii_case(name)) {
                Some((_, kept)) => self.schemas(&place, Direction::Reply, header, kept),
                None => self.report(&place, "is gone"),
            }
        }
        self.content(place, Direction::Reply, old, new);
    }

    fn content(&mut self, place: &str, direction: Direction, old: &'a Value, new: &'a Value) {
        for (media_type, content) in entries(&old["content"]) {
            match new["content"].get(media_type) {
                Some(kept) => self.schemas(place, direction, content, kept),
                None => self.report(place, &format!("is no longer {media_type}")),
            }
        }
    }

    /// Compares two things that have a `schema`.
    fn schemas(&mut self, place: &str, direction: Direction, old: &'a Value, new: &'a Value) {
        let schema = |spec, holder| Schema::new(spec, &resolve(spec, holder)["schema"]);
        self.value(place, direction, &schema(self.released, old), &schema(self.today, new));
    }

    fn value(&mut self, place: &str, direction: Direction, old: &Schema, new: &Schema) {
        if direction == Direction::Reply {
            for kind in new.types().into_iter().filter(|kind| !old.allows(kind)) {
                self.report(place, &format!("may now be {kind}"));
            }
        }
        for kind in old.types() {
            if new.allows(kind) {
                self.of_one_type(place, direction, &old.narrowed_to(kind), &new.narrowed_to(kind));
            } else if direction == Direction::Request || kind != "null" {
                self.report(place, &format!("can no longer be {kind}"));
            }
        }
    }

    fn of_one_type(&mut self, place: &str, direction: Direction, old: &Schema, new: &Schema) {
        match (old.values(), new.values()) {
            (Some(values), Some(kept)) => {
                for value in values.iter().filter(|value| !kept.contains(value)) {
                    self.report(place, &format!("has lost the value {value}"));
                }
            }
            (None, Some(_)) if direction == Direction::Request => {
                self.report(place, "now takes only some values");
            }
            (Some(_), None) if direction == Direction::Reply => {
                self.report(place, "no longer lists its values");
            }
            _ => {}
        }
        if direction == Direction::Request {
            self.limits(place, old, new);
        }
        self.fields(place, direction, old, new);
        match (old.items(), new.items()) {
            (Some(old), Some(new)) => self.value(&format!("{place}[]"), direction, &old, &new),
            (Some(_), None) => self.report(place, "no longer describes its items"),
            (None, _) => {}
        }
    }

    fn limits(&mut self, place: &str, old: &Schema, new: &Schema) {
        // With lower limits negated, the larger is always the looser.
        for (keywords, sign) in [(UPPER_LIMITS, 1.0), (LOWER_LIMITS, -1.0)] {
            for keyword in keywords {
                let loosest = |schema: &Schema| {
                    let Some(limits) = schema.keyword(keyword) else { return f64::INFINITY };
                    limits
                        .iter()
                        .map(|limit| sign * limit.as_f64().unwrap())
                        .fold(f64::MIN, f64::max)
                };
                if loosest(new) < loosest(old) {
                    self.report(place, &format!("has a stricter {keyword}"));
                }
            }
        }
    }

    fn fields(&mut self, object: &str, direction: Direction, old: &Schema, new: &Schema) {
        for name in &old.field_names() | &new.field_names() {
            let place = format!("{object}.{name}");
            match (old.field(name), new.field(name)) {
                (Some(old), Some(new)) => self.value(&place, direction, &old, &new),
                (Some(_), None) => self.report(&place, "is gone"),
                (None, _) => {}
            }
            match (direction, old.requires(name), new.requires(name)) {
                (Direction::Request, false, true) => self.report(&place, "is now required"),
                (Direction::Reply, true, false) => self.report(&place, "may now be missing"),
                _ => {}
            }
        }
    }
}

fn is_required(parameter_or_body: &Value) -> bool {
    parameter_or_body["required"] == true
}

/// An operation's parameters and its path's, by labels such as `query limit`.
fn parameters<'a>(spec: &'a Value, path: &str, method: &str) -> BTreeMap<String, &'a Value> {
    let path = &spec["paths"][path];
    let all = list(&path["parameters"]).iter().chain(list(&path[method]["parameters"]));
    let labelled = |parameter| {
        let parameter = resolve(spec, parameter);
        let [place, name] = ["in", "name"].map(|key| parameter[key].as_str().unwrap());
        let name = if place == "header" { name.to_lowercase() } else { name.into() };
        (format!("{place} {name}"), parameter)
    };
    all.map(labelled).collect()
}

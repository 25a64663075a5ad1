//! What a JSON schema says, however it is split among `$ref`, `allOf`, `oneOf` and `anyOf`.

use std::collections::BTreeSet;

use serde_json::Value;

/// Follows `$ref` to the thing itself.
pub fn resolve<'a>(spec: &'a Value, node: &'a Value) -> &'a Value {
    let Some(reference) = node["$ref"].as_str() else { return node };
    let target = spec.pointer(reference.trim_start_matches('#'));
    resolve(spec, target.unwrap_or_else(|| panic!("{reference} leads nowhere")))
}

/// The items of a list, which may be missing.
pub fn list(node: &Value) -> &[Value] {
    node.as_array().map_or(&[], Vec::as_slice)
}

/// The entries of an object, which may be missing.
pub fn entries(node: &Value) -> impl Iterator<Item = (&str, &Value)> {
    node.as_object().into_iter().flatten().map(|(name, value)| (name.as_str(), value))
}

/// Schemas that must all hold.
type Alternative<'a> = Vec<&'a Value>;

/// A schema flattened into alternatives, one of which a value must fit. Fields are expanded only on
/// demand, because a schema may refer to itself.
pub struct Schema<'a> {
    spec: &'a Value,
    alternatives: Vec<Alternative<'a>>,
}

impl<'a> Schema<'a> {
    pub fn new(spec: &'a Value, node: &'a Value) -> Self {
        Self { spec, alternatives: alternatives(spec, node) }
    }

    pub fn types(&self) -> BTreeSet<&'a str> {
        self.alternatives.iter().flat_map(|parts| types(parts)).collect()
    }

    /// Whether a value may be of this type.
    pub fn allows(&self, wanted: &str) -> bool {
        !self.narrowed_to(wanted).alternatives.is_empty()
    }

    /// Only the alternatives that allow this type.
    pub fn narrowed_to(&self, wanted: &str) -> Self {
        let covers =
            |kind| kind == wanted || kind == "any" || (kind, wanted) == ("number", "integer");
        let fitting = self.alternatives.iter().filter(|parts| types(parts).into_iter().any(covers));
        Self { spec: self.spec, alternatives: fitting.cloned().collect() }
    }

    pub fn field_names(&self) -> BTreeSet<&'a str> {
        self.parts().flat_map(|part| entries(&part["properties"])).map(|(name, _)| name).collect()
    }

    pub fn field(&self, name: &str) -> Option<Self> {
        self.child(|part| part["properties"].get(name))
    }

    pub fn items(&self) -> Option<Self> {
        self.child(|part| part.get("items"))
    }

    /// Whether every alternative requires the field.
    pub fn requires(&self, name: &str) -> bool {
        let names_it = |part: &&Value| list(&part["required"]).contains(&name.into());
        self.alternatives.iter().all(|parts| parts.iter().any(names_it))
    }

    /// The enum's values, or `None` if any value will do.
    pub fn values(&self) -> Option<Vec<&'a Value>> {
        Some(self.keyword("enum")?.into_iter().flat_map(list).collect())
    }

    /// Each alternative's value for a keyword, or `None` if one of them does not have it.
    pub fn keyword(&self, name: &str) -> Option<Vec<&'a Value>> {
        let said = |parts: &Alternative<'a>| parts.iter().find_map(|part| part.get(name));
        self.alternatives.iter().map(said).collect()
    }

    fn parts(&self) -> impl Iterator<Item = &'a Value> {
        self.alternatives.iter().flatten().copied()
    }

    fn child(&self, find: impl Fn(&'a Value) -> Option<&'a Value>) -> Option<Self> {
        let found = self.parts().filter_map(find);
        let alternatives: Vec<_> = found.flat_map(|node| alternatives(self.spec, node)).collect();
        (!alternatives.is_empty()).then_some(Self { spec: self.spec, alternatives })
    }
}

fn alternatives<'a>(spec: &'a Value, node: &'a Value) -> Vec<Alternative<'a>> {
    let node = resolve(spec, node);
    let mut factors: Vec<_> =
        list(&node["allOf"]).iter().map(|part| alternatives(spec, part)).collect();
    for choices in [&node["oneOf"], &node["anyOf"]].into_iter().filter_map(Value::as_array) {
        factors.push(choices.iter().flat_map(|choice| alternatives(spec, choice)).collect());
    }
    factors.iter().fold(vec![vec![node]], |so_far, factor| {
        let with_each = |parts| factor.iter().map(move |more| [parts, &more[..]].concat());
        so_far.iter().map(Vec::as_slice).flat_map(with_each).collect()
    })
}

/// The types that all the parts allow, or `any` if none of them names one.
fn types<'a>(parts: &[&'a Value]) -> BTreeSet<&'a str> {
    let named = parts.iter().filter_map(|part| part.get("type")).map(|kind| match kind {
        Value::String(kind) => BTreeSet::from([kind.as_str()]),
        kinds => list(kinds).iter().filter_map(Value::as_str).collect(),
    });
    named.reduce(|left, right| &left & &right).unwrap_or_else(|| BTreeSet::from(["any"]))
}

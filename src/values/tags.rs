//! Pairs of text on a game or match, such as which ball was used, to filter and compare by.

use std::{collections::BTreeMap, fmt, str::FromStr, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema},
};

use super::{Name, StoredName, text_value};
use crate::error::{Error, Message, Result, message, quoted};

pub(crate) const MAX_TAGS: usize = 16;
const MAX_KEY_LENGTH: usize = 32;

/// A tag's key, such as `ball`. It is shown as it was typed, and matched in any letter case.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct TagKey(Name);

impl TagKey {
    pub(crate) fn folded(&self) -> String {
        self.0.folded()
    }
}

impl FromStr for TagKey {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let is_allowed = |it: char| it.is_alphanumeric() || it == '-' || it == '_';
        let is_key = text.chars().count() <= MAX_KEY_LENGTH && text.chars().all(is_allowed);
        text.parse().ok().filter(|_| is_key).map(Self).ok_or_else(|| {
            let text = quoted(text);
            message!(
                "bad_tag_key",
                "{text} is not a tag's key, which has 1 to {max} letters, digits, - or _",
                text,
                max = MAX_KEY_LENGTH
            )
        })
    }
}

impl fmt::Display for TagKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

text_value!(TagKey, |text| text.min_length(Some(1)).max_length(Some(MAX_KEY_LENGTH)));

/// One tag. In a query, it is written `KEY:VALUE`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tag {
    pub key: TagKey,
    pub value: Name,
}

impl FromStr for Tag {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let (key, value) = text
            .split_once(':')
            .ok_or_else(|| format!("{} is not KEY:VALUE, such as ball:Red pearl", quoted(text)))?;
        let value = value.parse().map_err(|cause: Message| {
            cause.reword(|cause| format!("its value is like a name: {cause}"))
        })?;
        Ok(Self { key: key.trim().parse()?, value })
    }
}

text_value!(Tag, |text| text.pattern(Some("^[^:]+:.+$")).examples(["ball:Red pearl"]));

/// A record's tags, sorted by key. The `Option<Arc>` keeps a record without tags small, and makes
/// cloning cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tags(Option<Arc<Vec<Tag>>>);

impl Tags {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Tag> {
        self.0.iter().flat_map(|tags| tags.iter())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub(crate) fn get(&self, key: &TagKey) -> Option<&Name> {
        let key = key.folded();
        self.iter().find(|tag| tag.key.folded() == key).map(|tag| &tag.value)
    }

    /// Merges these tags with `others`. Where both have a key, these win.
    pub(crate) fn over(&self, others: &Self) -> Self {
        match (self.is_empty(), others.is_empty()) {
            (_, true) => self.clone(),
            (true, _) => others.clone(),
            _ => others.iter().chain(self.iter()).cloned().collect(),
        }
    }

    pub(crate) fn check_count(&self) -> Result<()> {
        match self.iter().count() {
            ..=MAX_TAGS => Ok(()),
            count => Err(Error::invalid(
                "tags",
                message!(
                    "too_many_tags",
                    "That makes {count} tags, and the limit is {max}.",
                    count,
                    max = MAX_TAGS
                ),
            )),
        }
    }
}

/// If two tags have the same key, the later one is kept.
impl FromIterator<Tag> for Tags {
    fn from_iter<I: IntoIterator<Item = Tag>>(tags: I) -> Self {
        let by_key: BTreeMap<_, _> = tags.into_iter().map(|tag| (tag.key.folded(), tag)).collect();
        Self((!by_key.is_empty()).then(|| Arc::new(by_key.into_values().collect())))
    }
}

impl Serialize for Tags {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|tag| (&tag.key, &tag.value)))
    }
}

/// This reads stored tags. The tags in a request are read as [`TagChanges`] instead.
impl<'de> Deserialize<'de> for Tags {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let pairs = BTreeMap::<String, StoredName>::deserialize(deserializer)?;
        let tag = |(key, StoredName(value)): (String, _)| Ok(Tag { key: key.parse()?, value });
        pairs
            .into_iter()
            .map(tag)
            .collect::<Result<_, Message>>()
            .map_err(crate::parsing::serde_error)
    }
}

impl PartialSchema for Tags {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new().additional_properties(Some(String::schema())).into()
    }
}

impl ToSchema for Tags {}

/// Up to 16 pairs of text. A key has 1 to 32 letters, digits, `-` or `_`, and a value is like a name.
/// Both match in any letter case. They are merged with the existing tags, and null removes one.
#[derive(Clone, Default, ToSchema)]
#[schema(value_type = BTreeMap<String, Option<String>>, examples(json!({"ball": "Red pearl"})))]
pub(crate) struct TagChanges(Vec<(TagKey, Option<Name>)>);

impl TagChanges {
    pub(crate) fn applied_to(&self, tags: &Tags) -> Result<Tags> {
        let named: Vec<_> = self.0.iter().map(|(key, _)| key.folded()).collect();
        let kept = tags.iter().filter(|tag| !named.contains(&tag.key.folded())).cloned();
        let set =
            self.0.iter().cloned().filter_map(|(key, value)| Some(Tag { key, value: value? }));
        let tags: Tags = kept.chain(set).collect();
        tags.check_count().map(|()| tags)
    }

    /// Applies the `tags` field of a PATCH. Null there removes every tag.
    pub(crate) fn patch(sent: &Option<Option<Self>>, tags: &mut Tags) -> Result<()> {
        if let Some(sent) = sent {
            *tags = sent.as_ref().map(|it| it.applied_to(tags)).transpose()?.unwrap_or_default();
        }
        Ok(())
    }

    /// The tags of a new game or match, from the `tags` field of the request that creates it.
    pub(crate) fn initial(sent: Option<Self>) -> Result<Tags> {
        sent.unwrap_or_default().applied_to(&Tags::default())
    }
}

impl<'de> Deserialize<'de> for TagChanges {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

/// The entries are read one by one, because reading them into a map would silently drop a repeated key.
impl<'de> de::Visitor<'de> for TagChanges {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#"an object, such as {"ball": "Red pearl"}"#)
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut object: A) -> Result<Self, A::Error> {
        let mut by_key = BTreeMap::new();
        while let Some(change) = object.next_entry::<TagKey, _>()? {
            if let Some((key, _)) = by_key.insert(change.0.folded(), change) {
                return Err(crate::parsing::serde_error(message!(
                    "tag_repeated",
                    "the key `{key}` is given twice"
                )));
            }
        }
        Ok(Self(by_key.into_values().collect()))
    }
}

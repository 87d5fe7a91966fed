//! Fills a serde struct from TOML. The `toml` crate's own bridge words its errors in English alone,
//! and brings the parsing and printing of floats, which nothing here uses, into the download.

use super::{fault::Fault, reading};
use serde::de::{
    self,
    value::{MapDeserializer, SeqDeserializer},
    DeserializeOwned, Expected, IntoDeserializer, Unexpected, Visitor,
};
use std::fmt::{self, Display};
use toml::de::DeValue;

/// Takes strings, whole numbers, arrays and tables.
pub fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    let file = DeValue::Table(reading::toml_table(text)?);
    T::deserialize(Node { text, start: 0, field: "", value: Some(&file) }).map_err(|refusal| refusal.0)
}

#[derive(Clone, Copy)]
struct Node<'a> {
    text: &'a str,
    start: usize,
    field: &'a str,
    /// `None` stands for the field's name.
    value: Option<&'a DeValue<'a>>,
}

impl<'de> de::Deserializer<'de> for Node<'_> {
    type Error = Refusal;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let visited = match self.value {
            None => visitor.visit_str(self.field),
            Some(DeValue::String(text)) => visitor.visit_str(text),
            Some(DeValue::Integer(number)) => u64::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| Err(unfit()), |number| visitor.visit_u64(number)),
            Some(DeValue::Array(items)) => {
                visitor.visit_seq(SeqDeserializer::new(items.iter().map(|item| Node {
                    start: item.span().start,
                    value: Some(item.get_ref()),
                    ..self
                })))
            }
            Some(DeValue::Table(table)) => {
                visitor.visit_map(MapDeserializer::new(table.iter().map(|(key, value)| {
                    let name = Node { start: key.span().start, field: key.get_ref(), value: None, ..self };
                    (name, Node { value: Some(value.get_ref()), ..name })
                })))
            }
            Some(_) => Err(unfit()),
        };
        visited.map_err(|refusal| self.place(refusal))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl Node<'_> {
    /// The innermost node has the first say.
    fn place(self, Refusal(fault): Refusal) -> Refusal {
        Refusal(match fault.line {
            Some(_) => fault,
            None => fault.with("field", self.field).on_line(reading::line_at(self.text, self.start)),
        })
    }
}

impl IntoDeserializer<'_, Refusal> for Node<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

#[derive(Debug)]
struct Refusal(Fault);

fn unfit() -> Refusal {
    Refusal(Fault::new("fault.unfit_value"))
}

impl de::Error for Refusal {
    fn custom<T: Display>(_: T) -> Self {
        unfit()
    }

    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        unfit()
    }

    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        unfit()
    }

    fn unknown_field(field: &str, known: &'static [&'static str]) -> Self {
        Self(reading::unknown_word(field, known))
    }
}

impl Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.0.key)
    }
}

impl std::error::Error for Refusal {}

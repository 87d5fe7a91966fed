//! The JSON that commands print. nanoserde only writes here: damaged input can hang or crash its reader.

use nanoserde::{SerJson, SerJsonState};

/// An object whose fields keep the order in which they are added.
pub struct Object(SerJsonState);

impl Object {
    pub fn new() -> Self {
        Self(SerJsonState::new(String::new()))
    }

    /// `None` is written as null.
    pub fn with(mut self, name: &'static str, value: &(impl SerJson + ?Sized)) -> Self {
        if !self.0.out.is_empty() {
            self.0.conl();
        }
        self.0.field(0, name);
        value.ser_json(0, &mut self.0);
        self
    }
}

impl SerJson for Object {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        state.st_pre();
        state.out += &self.0.out;
        state.st_post(depth);
    }
}

#[cfg(test)]
impl Object {
    /// As a script would read it.
    pub fn value(&self) -> serde_json::Value {
        serde_json::from_str(&self.serialize_json()).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{grid::Cell, time::Millis};

    #[test]
    fn fields_keep_their_order_and_any_text_reads_back() {
        let inner = vec![Object::new(), Object::new().with("at", &Cell::new(1, 2))];
        let object = Object::new().with("z", &None::<u32>).with("ms", &Millis(u64::MAX)).with("a", &inner);
        assert_eq!(object.serialize_json(), r#"{"z":null,"ms":18446744073709551.615,"a":[{},{"at":[1,2]}]}"#);
        let text: String = ('\0'..='\u{300}').chain(['\u{2028}', '🐇']).collect();
        assert_eq!(Object::new().with("text", &text).value()["text"], text);
    }
}

//! The bytes in which `build.rs` hands scenes to the program. nanoserde's own binary format has eight-byte
//! lengths and an error path for each field, which would add 20 KB to the page.

pub trait Packed: Sized {
    #[allow(dead_code, reason = "build.rs packs")]
    fn pack(&self, bytes: &mut Vec<u8>);
    /// Takes a value off the front. It panics on anything that `pack` did not write.
    #[allow(dead_code, reason = "the program unpacks")]
    fn unpack(bytes: &mut &[u8]) -> Self;
}

/// Packs a struct as its fields, or an enum as a variant's number and then its fields.
macro_rules! packed {
    (struct $name:ident { $($field:ident),* }) => {
        impl Packed for $name {
            fn pack(&self, bytes: &mut Vec<u8>) {
                $(self.$field.pack(bytes);)*
            }

            fn unpack(bytes: &mut &[u8]) -> Self {
                Self { $($field: Packed::unpack(bytes)),* }
            }
        }
    };
    (enum $name:ident { $($number:literal = $variant:ident $({ $($field:ident),* })? $(($($part:ident),*))?,)* }) => {
        impl Packed for $name {
            fn pack(&self, bytes: &mut Vec<u8>) {
                match self {
                    $(Self::$variant $({ $($field),* })? $(($($part),*))? => {
                        bytes.push($number);
                        $($($field.pack(bytes);)*)? $($($part.pack(bytes);)*)?
                    })*
                }
            }

            fn unpack(bytes: &mut &[u8]) -> Self {
                match u8::unpack(bytes) {
                    $($number => {
                        $($(let $field = Packed::unpack(bytes);)*)? $($(let $part = Packed::unpack(bytes);)*)?
                        Self::$variant $({ $($field),* })? $(($($part),*))?
                    })*
                    _ => unreachable!(),
                }
            }
        }
    };
}
pub(super) use packed;

impl Packed for u8 {
    fn pack(&self, bytes: &mut Vec<u8>) {
        bytes.push(*self);
    }

    fn unpack(bytes: &mut &[u8]) -> Self {
        *bytes.split_off_first().expect("a whole value was packed")
    }
}

/// Not as 0 and 1: `wasm-opt` cuts data apart at each long run of zeros, and the pieces compress badly.
impl Packed for bool {
    fn pack(&self, bytes: &mut Vec<u8>) {
        bytes.push(if *self { b'y' } else { b'n' });
    }

    fn unpack(bytes: &mut &[u8]) -> Self {
        u8::unpack(bytes) == b'y'
    }
}

impl Packed for f32 {
    fn pack(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.to_le_bytes());
    }

    fn unpack(bytes: &mut &[u8]) -> Self {
        Self::from_le_bytes([(); 4].map(|()| u8::unpack(bytes)))
    }
}

impl Packed for String {
    fn pack(&self, bytes: &mut Vec<u8>) {
        self.as_bytes().to_vec().pack(bytes);
    }

    fn unpack(bytes: &mut &[u8]) -> Self {
        Self::from_utf8(Vec::unpack(bytes)).unwrap_or_default()
    }
}

impl<A: Packed, B: Packed> Packed for (A, B) {
    fn pack(&self, bytes: &mut Vec<u8>) {
        self.0.pack(bytes);
        self.1.pack(bytes);
    }

    fn unpack(bytes: &mut &[u8]) -> Self {
        (A::unpack(bytes), B::unpack(bytes))
    }
}

impl<T: Packed> Packed for Option<T> {
    fn pack(&self, bytes: &mut Vec<u8>) {
        self.is_some().pack(bytes);
        self.iter().for_each(|value| value.pack(bytes));
    }

    fn unpack(bytes: &mut &[u8]) -> Self {
        bool::unpack(bytes).then(|| T::unpack(bytes))
    }
}

/// Its length is a sum of bytes, which ends with the first that is under 255.
impl<T: Packed> Packed for Vec<T> {
    fn pack(&self, bytes: &mut Vec<u8>) {
        bytes.extend(vec![u8::MAX; self.len() / 255]);
        bytes.push((self.len() % 255) as u8);
        self.iter().for_each(|item| item.pack(bytes));
    }

    fn unpack(bytes: &mut &[u8]) -> Self {
        let mut items = Vec::new();
        for _ in 0..length(bytes) {
            items.push(T::unpack(bytes));
        }
        items
    }
}

fn length(bytes: &mut &[u8]) -> usize {
    match u8::unpack(bytes) {
        u8::MAX => 255 + length(bytes),
        last => last.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_of_any_length_unpacks_as_it_was_packed() {
        for length in [0, 1, 254, 255, 256, 600] {
            let list: Vec<_> =
                (0..length).map(|n| (format!("ờ{n}"), (n % 2 == 0).then_some(n as f32 / -3.0))).collect();
            let mut bytes = Vec::new();
            list.pack(&mut bytes);
            let mut rest = &bytes[..];
            assert_eq!((Vec::unpack(&mut rest), rest.len()), (list, 0));
        }
    }
}

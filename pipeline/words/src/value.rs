//! What a message's variables can hold.

/// The value of a variable.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Value<'a> {
    /// It is written with the language's separators, and chooses among plural forms.
    Number(u64),
    /// It is written as it is.
    Text(&'a str),
}

/// Something that [`tr!`](crate::tr) takes for a variable.
pub trait Argument {
    /// Its value.
    fn value(&self) -> Value<'_>;
}

macro_rules! numbers {
    ($($type:ty),*) => {
        $(impl Argument for $type {
            fn value(&self) -> Value<'_> {
                Value::Number(*self as u64)
            }
        })*
    };
}

numbers!(u8, u16, u32, u64, usize);

impl Argument for str {
    fn value(&self) -> Value<'_> {
        Value::Text(self)
    }
}

impl Argument for String {
    fn value(&self) -> Value<'_> {
        Value::Text(self)
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> Value<'_> {
        (**self).value()
    }
}

//! How the code writes a message and its arguments.

use super::data::{Argument, Message};

/// A [`Message`] from its identifier and its arguments, which are named as in `format!`.
#[doc(hidden)]
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id, vec![$((
            stringify!($name),
            $crate::message::ToArgument::to_argument(&$crate::message!(@value $name $($value)?)),
        )),*])
    };
}

/// What can stand in a message.
pub trait ToArgument {
    /// It as data.
    fn to_argument(&self) -> Argument;
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        T::to_argument(self)
    }
}

impl ToArgument for Argument {
    fn to_argument(&self) -> Argument {
        self.clone()
    }
}

impl ToArgument for Message {
    fn to_argument(&self) -> Argument {
        Argument::Message(self.clone())
    }
}

macro_rules! printed_as {
    ($variant:ident: $($type:ty),*) => {$(
        impl ToArgument for $type {
            fn to_argument(&self) -> Argument {
                Argument::$variant(self.to_string())
            }
        }
    )*};
}

printed_as!(Number: usize, u32, u64, i32, i64, f64);
printed_as!(Name: str, String, char);

#[doc(hidden)]
impl Message {
    /// After the place or the thing that it is about.
    pub fn within(&self, place: impl ToArgument) -> Self {
        message!("within", place, said = self.without_advice()).advising(self.0.advice.iter().cloned())
    }
}

/// The first `most` characters, with dots after them if there are more.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

/// A user's text.
pub fn quote(text: &str) -> Argument {
    Argument::Quoted(format!("'{}'", shortened(text, 32).escape_debug()))
}

/// An option, with no value.
pub fn option(name: &'static str) -> Argument {
    Argument::Option(name, None)
}

/// An option, with the value to give it.
pub fn option_with(name: &'static str, value: impl ToArgument) -> Argument {
    Argument::Option(name, Some(Box::new(value.to_argument())))
}

/// `separator` is punctuation, since a word would need translating.
pub fn joined(items: impl IntoIterator<Item = impl ToArgument>, separator: &'static str) -> Argument {
    Argument::List(items.into_iter().map(|item| item.to_argument()).collect(), separator)
}

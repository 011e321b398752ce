//! Declarations that compile only while the released item matches them.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Names a set of traits that many types have.
macro_rules! bundle {
    ($name:ident = $($bounds:tt)*) => {
        pub(crate) trait $name: $($bounds)* {}
        impl<T: $($bounds)*> $name for T {}
    };
}

bundle!(Auto = Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
bundle!(Data = Auto + Clone + Debug + PartialEq);
bundle!(Serde = Serialize + DeserializeOwned);

pub(crate) trait Same<T> {}
impl<T> Same<T> for T {}

/// Takes a `T`, and nothing that would only coerce to one.
pub(crate) fn is<T>(_: impl Same<T>) {}

/// A type has these traits.
macro_rules! traits {
    ($type:ty: $($bounds:tt)*) => {
        const _: () = {
            const fn implements<T: $($bounds)*>() {}
            implements::<$type>();
        };
    };
}

/// A struct has these public fields, and unless `..` ends them, it can be built from them.
macro_rules! fields {
    ($name:ident { $($field:ident: $type:ty,)* .. }) => {
        const _: fn($name) = |$name { $($field,)* .. }| {
            $(crate::macros::is::<$type>($field);)*
        };
    };
    ($name:ident { $($field:ident: $type:ty),* $(,)? }) => {
        fields!($name { $($field: $type,)* .. });
        const _: fn($($type),*) = |$($field),*| _ = $name { $($field),* };
    };
}

/// An enum has these variants, each of which can be built, and unless `..` ends them, no others.
macro_rules! variants {
    ($name:ident { $($variant:ident $(($($part:ty),*))? $({ $($field:ident: $type:ty),* })?,)* .. }) => {
        $(variants!(@one $name $variant $(($($part),*))? $({ $($field: $type),* })?);)*
    };
    ($name:ident { $($variant:ident $(($($part:ty),*))? $({ $($field:ident: $type:ty),* })?),* $(,)? }) => {
        $(variants!(@one $name $variant $(($($part),*))? $({ $($field: $type),* })?);)*
        const _: fn($name) = |it| match it { $($name::$variant { .. } => {})* };
    };
    (@one $name:ident $variant:ident) => {
        const _: $name = $name::$variant;
    };
    (@one $name:ident $variant:ident ($($part:ty),*)) => {
        const _: () = { let _: fn($($part),*) -> _ = $name::$variant; };
    };
    (@one $name:ident $variant:ident { $($field:ident: $type:ty),* }) => {
        const _: fn($($type),*) = |$($field),*| _ = $name::$variant { $($field),* };
    };
}

/// As `variants!`, for an enum without fields. `as` gives their places, so new ones have to come last.
macro_rules! places {
    ($name:ident { $($variant:ident),* $(, .. $($open:lifetime)?)? }) => {
        variants!($name { $($variant,)* $(.. $($open)?)? });
        const _: () = {
            enum Released { $($variant),* }
            $(assert!($name::$variant as usize == Released::$variant as usize);)*
        };
    };
}

/// A type or a module has these constants, and functions with exactly these signatures.
macro_rules! items {
    ($owner:ident { $(const $constant:ident: $type:ty;)* $(fn $name:ident($($part:ty),*) $(-> $result:ty)?;)* }) => {
        $(const _: fn() = || crate::macros::is::<$type>(const { $owner::$constant });)*
        $(const _: fn($($part),*) $(-> $result)? = $owner::$name;)*
    };
}

/// As `items!`, for what a function pointer cannot say: a function that is `const` or generic, or hides a type.
macro_rules! calls {
    ($owner:ident {
        $($(@$constant:ident)? fn $name:ident $(<$generic:tt>)? ($($argument:ident: $part:ty),*) $(-> $result:ty)?;)*
    }) => {
        $(const _: () = {
            $($constant)? fn call $(<$generic>)? ($($argument: $part),*) $(-> $result)? {
                $owner::$name($($argument),*)
            }
        };)*
    };
}

//! LeetCode's `NestedInteger`. The driver uses these macros for a solution's own.

#[doc(hidden)]
#[macro_export]
macro_rules! nested_link {
    ($nested:ty) => {
        impl $crate::driver::FromValue for $nested {
            fn from_value(value: $crate::driver::Value) -> Result<Self, String> {
                match value {
                    $crate::driver::Value::List(_) => {
                        $crate::driver::FromValue::from_value(value).map(Self::List)
                    }
                    _ => $crate::driver::FromValue::from_value(value).map(Self::Int),
                }
            }
        }

        impl $crate::driver::ToValue for $nested {
            fn to_value(&self) -> $crate::driver::Value {
                match self {
                    Self::Int(number) => $crate::driver::ToValue::to_value(number),
                    Self::List(items) => $crate::driver::ToValue::to_value(items),
                }
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! nested_integer {
    () => {
        #[derive(PartialEq, Eq, Debug)]
        pub enum NestedInteger {
            Int(i32),
            List(Vec<NestedInteger>),
        }
        $crate::nested_link!(NestedInteger);
    };
}
nested_integer!();

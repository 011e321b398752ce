//! Where a page's results go.

use pokelenny_pack::Pack;

/// Where a page's results go. A page carries only its own outlet's script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outlet {
    /// Into a file that the player hands in. The page makes no request.
    File,
    /// To the class server that the page came from.
    Class,
}

impl Outlet {
    /// What it adds to the page's security policy.
    pub(super) fn allowance(self) -> &'static str {
        if self == Self::Class { "; connect-src 'self'" } else { "" }
    }

    pub(super) fn scripts(self, _: &Pack) -> String {
        String::new()
    }
}

//! Where a page's results go.

use html_escape::encode_double_quoted_attribute;
use pokelenny_pack::Pack;

/// Where a page's results go. A page carries only its own outlet's script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outlet {
    /// Into a file that the player hands in. The page makes no request.
    File,
    /// To the class server that the page came from.
    Class,
    /// To the learning platform that shows the page.
    Scorm(Edition),
}

/// An edition of SCORM.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Edition {
    /// Which nearly every platform takes
    #[default]
    #[cfg_attr(feature = "cli", value(name = "1.2"))]
    Scorm12,
    /// Its fourth edition, which keeps more of a learner's game
    #[cfg_attr(feature = "cli", value(name = "2004"))]
    Scorm2004,
}

impl Outlet {
    /// What it adds to the page's security policy.
    pub(super) fn allowance(self) -> &'static str {
        if self == Self::Class { "; connect-src 'self'" } else { "" }
    }

    /// The script that defines `outlet`, for the runtime's `link.js` to find.
    pub(super) fn markup(self, pack: &Pack) -> String {
        let script = |script: &str, setting: &str| {
            format!(
                "\n<script data-setting=\"{}\">\n{script}</script>",
                encode_double_quoted_attribute(setting)
            )
        };
        match self {
            Self::File => String::new(),
            Self::Class => {
                let style = include_str!("outlets/class.css");
                format!("\n<style>\n{style}</style>{}", script(include_str!("outlets/class.js"), &pack.id))
            }
            Self::Scorm(edition) => script(
                include_str!("outlets/scorm.js"),
                if edition == Edition::Scorm12 { "1.2" } else { "2004" },
            ),
        }
    }
}

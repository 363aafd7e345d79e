//! The page's language. Its catalogues are JavaScript's, so the module holds no words.

use std::borrow::Cow;
use std::sync::LazyLock;

use cardfray_api::to_json;
use cardfray_engine::{Language, Message, MessageParts};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./words.js")]
extern "C" {
    #[wasm_bindgen(js_name = sayJson)]
    fn say_json(message: &str) -> String;

    #[wasm_bindgen(js_name = languageTag)]
    fn language_tag() -> String;
}

pub struct PageLanguage;

impl Language for PageLanguage {
    fn tag(&self) -> &str {
        static TAG: LazyLock<String> = LazyLock::new(language_tag);
        &TAG
    }

    fn say(&self, message: &Message) -> Cow<'_, str> {
        say_json(&to_json(&MessageParts::of(message)).unwrap_or_default()).into()
    }
}

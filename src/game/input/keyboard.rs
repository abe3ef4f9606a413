//! What a key means. That goes by the layout, not by the key's place, for modifiers as for letters.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    platform::collections::HashMap,
    prelude::*,
};
use bevy_egui::egui::Modifiers;

use crate::game::actions::Control;

/// A key going down or up, with the modifiers that were down then.
#[derive(Clone, Debug)]
pub(super) struct Keystroke {
    pub key: KeyboardInput,
    pub modifiers: Modifiers,
}

/// What each key that is down meant when it went down. It may mean something else by the time that it comes up.
#[derive(Default)]
pub(super) struct KeysDown(HashMap<KeyCode, Key>);

impl KeysDown {
    pub fn stroke(&mut self, key: &KeyboardInput) -> Keystroke {
        if key.state.is_pressed() {
            self.0.entry(key.key_code).or_insert_with(|| key.logical_key.clone());
        } else {
            self.0.remove(&key.key_code);
        }
        let held = |meaning: Key| self.0.values().any(|down| *down == meaning);
        let (ctrl, alt) = (held(Key::Control), held(Key::Alt) || held(Key::AltGraph));
        let mac_cmd = cfg!(target_os = "macos") && held(Key::Super);
        // Windows reports the AltGr key, which types letters, as Ctrl with Alt.
        let command = mac_cmd || (ctrl && !alt);
        Keystroke { key: key.clone(), modifiers: Modifiers { alt, ctrl, shift: held(Key::Shift), mac_cmd, command } }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl Keystroke {
    /// What is printed on the key, in Latin capitals where it has them; `None` for a modifier.
    pub fn name(&self) -> Option<String> {
        Some(match &self.key.logical_key {
            Key::Control | Key::Shift | Key::Alt | Key::AltGraph | Key::Super | Key::Meta | Key::CapsLock => {
                return None;
            }
            Key::Dead(_) | Key::Unidentified(_) => return None,
            // A Greek or Cyrillic keyboard also has Latin letters printed on it, in their usual places.
            Key::Character(text) => match format!("{:?}", self.key.key_code).strip_prefix("Key") {
                Some(latin) if text.chars().any(|c| c > '\u{24f}') => latin.to_owned(),
                _ => text.to_uppercase(),
            },
            Key::Escape => "Esc".to_owned(),
            named => format!("{named:?}").replace("Arrow", ""),
        })
    }

    pub fn control(&self) -> Option<Control> {
        let Modifiers { shift, command, .. } = self.modifiers;
        let shift = shift && (command || matches!(self.key.logical_key, Key::Tab | Key::Insert));
        let prefix = |held, text| if held { text } else { "" };
        Some(Control::Key(format!("{}{}{}", prefix(command, "Ctrl+"), prefix(shift, "Shift+"), self.name()?)))
    }
}

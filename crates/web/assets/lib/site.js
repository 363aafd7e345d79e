// What every page has: the settings, the choice of language, the club's calls, and word of a script that could not start.
import { showCalls } from "./calls.js";
import { openDialog, showFailure } from "./dialog.js";
import { find } from "./dom.js";
import { field, select, toggle } from "./forms.js";
import { iconButton } from "./icons.js";
import { languageMenu, languageSwitch } from "./language-switch.js";
import { t } from "./messages.js";
import { changeSettings, settings } from "./settings.js";
import "./type.js";

/** @type {[string, string][]} */
const SPEEDS = ["slow", "normal", "fast", "off"].map((speed) => [
  speed,
  t("general-speed", { speed }),
]);

function openSettings() {
  openDialog(
    t("general-settings"),
    field(t("general-language"), languageMenu()),
    field(
      t("general-sound"),
      toggle(settings.sound, (sound) => changeSettings({ sound })),
    ),
    "vibrate" in navigator &&
      navigator.maxTouchPoints > 0 &&
      field(
        t("general-haptics"),
        toggle(settings.haptics, (haptics) => changeSettings({ haptics })),
      ),
    field(
      t("general-four-colour"),
      toggle(settings.fourColour, (fourColour) =>
        changeSettings({ fourColour }),
      ),
      t("general-four-colour.about"),
    ),
    field(
      t("general-animation"),
      select(SPEEDS, settings.speed, (speed) => changeSettings({ speed })),
    ),
    field(
      t("general-memory-aid"),
      toggle(settings.memoryAid, (memoryAid) => changeSettings({ memoryAid })),
      t("general-memory-aid.about"),
    ),
  );
}

export const settingsButton = iconButton(
  "settings",
  t("general-settings"),
  openSettings,
);
find("#tools").append(languageSwitch(), settingsButton);
showCalls();

// A page's script fails to load if any module that it imports does. That event does not bubble.
addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof HTMLScriptElement && !find("main").firstChild)
      showFailure(
        t("general-not-loaded"),
        new Error(t("general-not-loaded.advice")),
      );
  },
  true,
);

// The table's smaller controls: stops and resigning.
/** @import { StopSettings } from "/protocol" */
/** @import { Feature } from "./page.js" */
import { attempt, confirmed } from "../lib/dialog.js";
import { find, h } from "../lib/dom.js";
import { field, toggle } from "../lib/forms.js";
import { iconButton } from "../lib/icons.js";
import { t } from "../lib/messages.js";
import { changeSettings } from "../lib/settings.js";

/** @type {Feature} */
export function stops(page) {
  const { store, session, table } = page;
  if (!table.skin.passes || !store.tokens.size) return;
  function change() {
    /** @type {StopSettings} */
    const chosen = {
      always: always.checked,
      end_step: endStep.checked,
      brisk: !fights.checked,
    };
    changeSettings({ stops: chosen });
    attempt(() => session.act({ action: "stops", stops: chosen }))();
  }
  const [always, endStep] = [toggle(false, change), toggle(false, change)];
  const fights = toggle(false, change);
  const fightsField = field(t("live-stops.fights"), fights);
  const panel = page.addPanel(
    "stops",
    t("live-stops"),
    h("small", {}, t("live-stops.about")),
    field(t("live-stops.always"), always),
    field(t("live-stops.end-step"), endStep),
    fightsField,
  );
  store.on("view", ({ room }) => {
    // Standing orders take their place.
    panel.hidden = Boolean(room.clock?.days);
    always.checked = room.stops.always;
    endStep.checked = room.stops.end_step;
    fights.checked = !room.stops.brisk;
    // Between people the table always asks there.
    fightsField.hidden = room.between_people;
  });
}

/** @type {Feature} */
export function resign({ store, session, actions, table }) {
  const tool = iconButton(
    "flag",
    t("live-resign"),
    attempt(async () => {
      if (
        !(await confirmed(
          t("live-resign.question"),
          t("live-resign.warning"),
          t("live-resign"),
        ))
      )
        return;
      tool.closest("dialog")?.close();
      find(".prompt").focus();
      // The result must not wait behind a Continue.
      if (table.playing) table.narrator.skipAll();
      await session.move("resign");
    }),
  );
  store.watch("canResign", (can) => (tool.hidden = !can));
  actions.put("resign", tool);
}

// The Commander's sign.
import { svg } from "../../assets/skin-api.js";

export const crown = () =>
  svg(
    "svg",
    { class: "crown", viewBox: "0 0 24 16" },
    svg("path", { d: "M2 16L0 3l7 5 5-8 5 8 7-5-2 13z" }),
  );

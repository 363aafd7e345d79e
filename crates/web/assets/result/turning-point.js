// In the result: where the game turned. Its room is kept while the review is on its way.
/** @import { Event as GameEvent, Replay, Review } from "/protocol" */
/** @import { LivePage } from "../live/page.js" */
import { assign, fill, h, svg } from "../lib/dom.js";
import { percent, t } from "../lib/messages.js";
import { follow } from "../lib/socket.js";
import { withCards } from "../lib/words.js";
import { chancesBefore, turnOf } from "../replay/turning-point.js";

/** In milliseconds. Whoever goes straight on to another game starts no review. */
const PATIENCE = 1200;
const FEWEST_DECISIONS = 4;
const WEIGHTS = ["minor", "normal", "major", "held"];
/** The kinds of event that are bad for the seat that they name. */
const SUFFERED = ["fall", "hit", "wound", "miss", "out"];
const [WIDTH, HEIGHT] = [72, 44];

/** The chance of winning through the game, with one step of it lit. @param {number[]} chances @param {number} [lit] */
function sparkline(chances, lit) {
  const points = chances.map((chance, at) => [
    4 + ((WIDTH - 8) * at) / Math.max(chances.length - 1, 1),
    4 + (HEIGHT - 8) * (1 - chance),
  ]);
  const step = lit === undefined ? [] : points.slice(lit, lit + 2);
  const [cx, cy] = step.at(-1) ?? [];
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" },
    svg("path", { d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    svg("polyline", { points: points.join(" ") }),
    svg("polyline", { class: "step", points: step.join(" ") }),
    step.length > 0 && svg("circle", { cx, cy, r: 3 }),
  );
}

/** The weightiest thing that happened from one of the review's points to the next. @param {LivePage["session"]} session @param {Review} review @param {number} index @param {boolean} isRise */
async function whatHappened(session, { points, seat }, index, isRise) {
  const [from = 1, to = from + 1] = points
    .slice(index)
    .map(({ decision }) => decision);
  /** @type {GameEvent[]} */
  const events = await session
    .ask(`/log?from=${from - 1}&count=${to - from}`)
    .catch(() => []);
  /** One that concerns no card or player is only routine. @param {GameEvent} event */
  const weigh = ({ weight, focus }) => (focus ? WEIGHTS.indexOf(weight) : 0);
  /** Whether it goes the way that the chance went. @param {GameEvent} event */
  const agrees = (event) =>
    Number(
      ((event.seat === seat) !== SUFFERED.includes(event.kind)) === isRise,
    );
  const chosen = events
    .filter(({ seq }) => seq >= from)
    .sort(
      (a, b) =>
        weigh(a) - weigh(b) ||
        agrees(a) - agrees(b) ||
        (a.amount ?? 0) - (b.amount ?? 0),
    )
    .at(-1);
  if (!chosen) return undefined;
  /** It names the cards that the log has forgotten. @type {Replay | undefined} */
  const replay = await session
    .ask(`/replay?at=${chosen.seq}&seat=${seat}`)
    .catch(() => {});
  const told = replay?.view.events.findLast(
    ({ kind, seq, focus }) =>
      kind === chosen.kind &&
      seq === chosen.seq &&
      `${focus}` === `${chosen.focus}`,
  );
  return (told ?? chosen).text;
}

/** @param {LivePage} page @param {AbortSignal} left once the result is */
export function turningPoint({ store, session }, left) {
  const { view, derived } = store;
  if (!derived.allowsHelp || derived.isSealed) return undefined;
  if (!view?.places || view.decisions < FEWEST_DECISIONS) return undefined;
  const replay = `/replay/${store.id}?seat=${store.seat}`;
  const link = h("a", { class: "turn", href: `${replay}&review` });
  /** @param {SVGElement} line @param {string} title @param {string} about @param {string} [swing] */
  const show = (line, title, about, swing) =>
    fill(
      link,
      line,
      h("b", {}, title, " ", swing && h("span", {}, swing)),
      " ",
      h("small", {}, withCards(about)),
    );

  /** @param {Review} [review] none if it cannot be had */
  async function tell(review) {
    if (!review)
      return show(sparkline([]), t("result-turn"), t("result-turn.unknown"));
    const turn = turnOf(review);
    const line = sparkline(chancesBefore(review), turn?.index);
    if (!turn)
      return show(line, t("result-no-turn"), t("result-no-turn.about"));
    const [number, from, to] = [
      turn.number,
      percent(turn.from),
      percent(turn.to),
    ];
    const told = await whatHappened(
      session,
      review,
      turn.index,
      turn.to > turn.from,
    );
    assign(link, { href: `${replay}&at=${number - 1}` });
    return show(
      line,
      t("result-turn"),
      told ?? t("result-turn.at", { number }),
      t("result-turn.chance", { from, to }),
    );
  }

  function ask() {
    /** @param {Review} [review] */
    function end(review) {
      stop();
      tell(review).then(() => link.removeAttribute("aria-busy"));
    }
    const { id: table, token } = session;
    const { stop } = follow({
      topic: () => ({ topic: "review", table, token, while_followed: true }),
      push: (push) =>
        push.type === "review" &&
        push.progress.review &&
        end(push.progress.review),
      refused: () => end(),
      // A server that is too busy has the socket opened again, and should not be asked twice.
      dropped: end,
    });
    left.addEventListener("abort", stop);
  }

  setTimeout(() => left.aborted || ask(), PATIENCE);
  show(sparkline([]), t("result-turn"), t("result-turn.busy"));
  return assign(link, { "aria-busy": "true" });
}

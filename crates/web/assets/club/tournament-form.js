// The form for a new tournament. It offers only what goes with the choices so far.
/** @import { GameInfo, NewTournament } from "/protocol" */
import { goTo } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { field, select, toggle } from "../lib/forms.js";
import { t } from "../lib/messages.js";
import { numbers, openForm, termFields } from "./forms.js";
import { asPlayer } from "./identity.js";

const MAX_ROUNDS_OFFERED = 12;
const MAX_GAMES_OFFERED = 8;
const CUTS = [2, 4, 8, 16];
const UNTIL_I_SAY = "604800";
const MINUTES_A_MATCH = 20;

/** Everyone has each seat equally often, as many times as suit a round. @param {GameInfo} game @param {number} seats */
const fairLength = ({ minutes }, seats) =>
  seats * Math.max(1, Math.round(MINUTES_A_MATCH / (minutes * seats)));

/** The size of the tables and the length of a match, which depend on the game. @param {GameInfo} game */
function matchFields(game) {
  const { min_players: least, max_players: most } = game;
  const seats = select(numbers(least, most), `${least}`, suggest);
  const games = select(numbers(1, MAX_GAMES_OFFERED), "1");
  const gamesField = field(t("tournament-games"), games);
  const advice = h("small");
  gamesField.firstElementChild?.append(advice);
  function suggest() {
    const fair = fairLength(game, Number(seats.value));
    for (const option of games.options)
      option.text =
        Number(option.value) === fair
          ? t("tournament-games-suggested", { count: fair })
          : option.value;
    advice.textContent = t("tournament-games-about", {
      count: fair,
      minutes: fair * game.minutes,
    });
  }
  suggest();
  const seatsField = field(t("tournament-seats"), seats);
  seatsField.hidden = least === most;
  gamesField.hidden = most === 1;
  return { seats, games, fields: [seatsField, gamesField] };
}

/** @param {GameInfo[]} catalogue @param {boolean} hasLobby */
export function openTournament(catalogue, hasLobby) {
  const title = h("input", {
    type: "text",
    maxlength: 60,
    placeholder: t("tournament-title-example"),
  });
  const format = select(
    [
      ["swiss", t("tournament-swiss")],
      ["round-robin", t("tournament-round-robin")],
      ["knockout", t("tournament-knockout")],
    ],
    "swiss",
  );
  const rounds = select(
    [["", t("tournament-rounds-automatic")], ...numbers(1, MAX_ROUNDS_OFFERED)],
    "",
  );
  const cut = select([["", t("tournament-cut-none")]], "");
  for (const count of CUTS)
    cut.add(new Option(t("tournament-cut-best", { count }), `${count}`));
  const pause = select(
    [
      ["0", t("tournament-break-none")],
      ["60", t("tournament-break-minutes", { count: 1 })],
      ["300", t("tournament-break-minutes", { count: 5 })],
      [UNTIL_I_SAY, t("tournament-break-open")],
    ],
    "0",
  );
  const [sameDeal, listed] = [toggle(false), toggle(false)];
  // With real cards, the results should be checked before the next round is paired.
  const real = toggle(
    false,
    (isOn) => (pause.value = isOn ? UNTIL_I_SAY : "0"),
  );
  const formatField = field(t("tournament-format"), format);
  const roundsField = field(t("tournament-rounds"), rounds);
  const cutField = field(t("tournament-cut"), cut);
  const dealField = field(
    t("tournament-same-deal-field"),
    sameDeal,
    t("tournament-same-deal-about"),
  );
  const race = h("p", { class: "muted" }, t("tournament-race-about"));
  const matchHolder = h("div");
  /** @type {ReturnType<typeof matchFields> | undefined} */
  let match;
  const terms = termFields(catalogue, (game) => {
    match = matchFields(game);
    matchHolder.replaceChildren(...match.fields);
  });

  function offerWhatFits() {
    const seats = Number(match?.seats.value);
    for (const option of format.options)
      option.disabled = option.value === "round-robin" && seats > 2;
    if (seats === 1 || format.selectedOptions[0]?.disabled)
      format.value = "swiss";
    formatField.hidden = seats === 1;
    race.hidden = seats > 1 || real.checked;
    roundsField.hidden = format.value === "knockout";
    cutField.hidden = roundsField.hidden || seats === 1;
    dealField.hidden = real.checked || seats === 1;
    terms.online.hidden = real.checked;
  }
  const fields = h(
    "div",
    { onchange: offerWhatFits },
    field(t("tournament-title"), title),
    terms.game,
    field(t("tournament-real"), real, t("tournament-real-about")),
    formatField,
    race,
    matchHolder,
    roundsField,
    cutField,
    field(t("tournament-break"), pause),
    dealField,
    hasLobby && field(t("tournament-listed"), listed),
    terms.online,
    terms.rules,
  );
  offerWhatFits();

  openForm(t("tournament-new"), t("tournament-create"), [fields], async () => {
    /** @type {NewTournament} */
    const body = {
      ...(await terms.read()),
      title: title.value,
      format: format.value,
      real_cards: real.checked,
      seats: Number(match?.seats.value),
      games: Number(match?.games.value),
      rounds: Number(rounds.value) || undefined,
      cut: (!cutField.hidden && Number(cut.value)) || undefined,
      same_deal: sameDeal.checked && !dealField.hidden,
      break_seconds: Number(pause.value),
      listed: listed.checked,
    };
    /** @type {{ tournament: string }} */
    const { tournament } = await asPlayer("/tournaments", { body });
    goTo(`/tournament/${tournament}`);
  });
}

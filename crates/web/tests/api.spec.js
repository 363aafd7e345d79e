// The API of tables. Like most specs, it runs against both the server and the static site's worker.
import { IS_EDGE, test as plain, expect } from "./fixture.js";

const DUEL = {
  game: "twelve-man-combat",
  seats: ["person", "person"],
  deal: 1,
};

class Api {
  constructor(request) {
    this.request = request;
  }

  async send(method, path, { token, data } = {}) {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const answer = await this.request.fetch(`/api${path}`, {
      method,
      headers,
      data,
    });
    const [status, text] = [answer.status(), await answer.text()];
    return {
      status,
      text,
      json(expected = 200) {
        expect(status, text).toBe(expected);
        return JSON.parse(text);
      },
      refuses(expected, because) {
        expect(this.json(expected).error).toContain(because);
      },
    };
  }

  /** Seats count from 1, and seat 0 is a spectator. */
  async open(data) {
    const made = await this.send("POST", "/tables", { data });
    const { table: id, tokens } = made.json(201);
    const ask = (method, seat, path, data) =>
      this.send(method, `/tables/${id}${path}`, {
        token: typeof seat === "string" ? seat : tokens[seat - 1],
        data,
      });
    return {
      id,
      tokens,
      get: (seat, path = "") => ask("GET", seat, path),
      post: (seat, path, data = {}) => ask("POST", seat, path, data),
      view: async (seat) => (await ask("GET", seat, "")).json(),
      move: (seat, seq, move) => ask("POST", seat, "/moves", { seq, move }),
    };
  }
}

/** A socket as a page opens it, which keeps what it is sent. */
async function openSocket(page, isSite) {
  await page.goto("/rules/superjack");
  const pushes = [];
  await page.exposeFunction("keepPush", (push) => pushes.push(push));
  await page.evaluate(async (isSite) => {
    const { openSocket } = await import(
      isSite ? document.scripts[0].src : "/assets/lib/transport.js"
    );
    await new Promise((opened) => {
      window.socket = openSocket({
        opened,
        message: (text) => window.keepPush(JSON.parse(text)),
        asked() {},
        closed() {},
      });
    });
    window.socket.send("{}");
  }, isSite);
  const send = (message) =>
    page.evaluate((text) => window.socket.send(text), JSON.stringify(message));
  return {
    pushes,
    send,
    follow: (id, topic) => send({ type: "follow", id, ...topic }),
    async push(id, isWanted = () => true) {
      const found = () =>
        pushes.find((push) => push.id === id && isWanted(push));
      await expect
        .poll(found, { intervals: [20], timeout: 60_000 })
        .toBeTruthy();
      return found();
    },
  };
}

const test = plain.extend({
  api: ({ page }, use) => use(new Api(page.request)),
  socket: async ({ page, site }, use) =>
    use(await openSocket(page, Boolean(site) || IS_EDGE)),
});

test("bad moves get their statuses and change nothing", async ({ api }) => {
  const table = await api.open(DUEL);
  const before = await table.view(1);
  const [legal, other] = before.choices;
  for (const [seat, seq, move, status, because] of [
    ["wrong", 0, legal, 401, "token"],
    [0, 0, legal, 401, "token"],
    [2, 0, legal, 422, "seat 1"],
    [1, 0, "play KH", 422, "KH"],
    [1, 0, "paly 2H", 422, "did you mean"],
    [1, 0, `${legal}\n2: resign`, 422, ""],
    [1, 0, "play 2H 3H ...", 422, "no legal move starts"],
    [1, 7, legal, 409, "moved on"],
    [1, -1, legal, 400, "JSON"],
    [1, undefined, legal, 400, "seq"],
    [1, 0, "x".repeat(20_000), 413, "16384"],
  ])
    (await table.move(seat, seq, move)).refuses(status, because);
  (await table.get("wrong")).refuses(401, "token");
  expect(await table.view(1)).toEqual(before);

  const after = (await table.move(1, 0, legal)).json();
  expect(after.seq).toBe(1);
  expect((await table.move(1, 0, legal.toUpperCase())).json()).toEqual(after);
  (await table.move(1, 0, other)).refuses(409, "moved on");
  expect((await table.move(1, 0, "resign")).json().winner).toBe(2);
  expect((await table.move(1, 0, "resign")).json().seq).toBe(2);
});

test("an unknown table, route or method is named as such", async ({ api }) => {
  for (const [path, status, because] of [
    ["/tables/nosuchtable", 404, "no such table"],
    ["/tables/%00'", 404, "no such table"],
    ["/tables", 405, "method"],
    ["/nothing", 404, "no such route"],
  ])
    (await api.send("GET", path)).refuses(status, because);
});

test("a bad table or record is refused with the cause", async ({ api }) => {
  const invite = ["person", "invite"];
  for (const [change, status, because] of [
    [{ game: "superjak" }, 422, 'did you mean "superjack"'],
    [{ seats: ["person"] }, 422, "2–4 players"],
    [{ seats: ["person", "harf"] }, 422, "person, invite, random"],
    [{ rules: { muligan: "yes" } }, 422, "mulligan"],
    [{ deal: -4 }, 422, "whole number"],
    [{ names: ["a\nb"] }, 422, "control"],
    [{ clock: { seconds: 0 } }, 422, "clock"],
    [{ seat: [] }, 400, "unknown field"],
    [{ seats: invite, deal: 4 }, 422, "cannot choose its deal"],
    [{ seats: invite, rules: { deal: "4" } }, 422, "cannot choose its deal"],
  ]) {
    const data = { game: "superjack", seats: ["person", "easy"], ...change };
    (await api.send("POST", "/tables", { data })).refuses(status, because);
  }
  for (const [path, text, status, because] of [
    ["/tables", "[".repeat(5000), 400, "JSON"],
    ["/tables", "\xFF\xFE", 400, "JSON"],
    [
      "/records",
      "game: superjack\ndeal: 1\nname-1: Zo\xE9",
      422,
      "line 3: this line is not UTF-8",
    ],
  ]) {
    const data = Buffer.from(text, "latin1");
    (await api.send("POST", path, { data })).refuses(status, because);
  }
});

test("the start of a move changes nothing and leads on", async ({ api }) => {
  const table = await api.open({ ...DUEL, game: "capture-the-commander" });
  const before = await table.view(1);
  const [unfinished] = before.choices;
  expect(unfinished).toMatch(/ \.\.\.$/);
  const onward = (await table.move(1, before.seq, unfinished)).json();
  expect(onward.choices).not.toContain(unfinished);
  for (const choice of onward.choices)
    expect(choice.startsWith(unfinished.slice(0, -4))).toBe(true);
  expect([onward.seq, await table.view(1)]).toEqual([before.seq, before]);
});

test("secret picks that arrive together both count", async ({ api }) => {
  const table = await api.open({ ...DUEL, game: "superjack" });
  expect((await table.view(0)).to_move).toEqual([1, 2]);
  const picks = [table.move(2, 0, "paper"), table.move(1, 0, "rock")];
  for (const answer of await Promise.all(picks)) answer.json();
  expect(await table.view(0)).toMatchObject({
    seq: 2,
    to_move: [2],
    seat: null,
    choices: [],
  });
});

test("the host alone times a speed throw", async ({ api }) => {
  const rules = { variant: "speed" };
  const table = await api.open({ ...DUEL, game: "target-practice", rules });
  (await table.move(1, 0, "throw 0 0 0 at 5")).refuses(422, "keeps the time");
  const first = (await table.move(1, 0, "throw 0 0 0")).json();
  expect((await table.move(2, 0, "throw 0 0 0")).json().seq).toBe(2);
  let second;
  await expect(async () => {
    second = (await table.move(1, 1, "throw 9 0 0")).json();
  }).toPass({ intervals: [50] });
  expect(second.timing.ready[0]).toBeGreaterThanOrEqual(
    first.timing.ready[0] + 700,
  );
});

test("an unfinished record is only for a player against bots", async ({
  api,
}) => {
  const duel = await api.open(DUEL);
  (await duel.get(1, "/record")).refuses(403, "between people");
  const table = await api.open({ ...DUEL, seats: ["person", "easy"] });
  (await table.get(0, "/record")).refuses(401, "token");
  expect((await table.view(1)).room.assisted).toBe(false);
  expect((await table.get(1, "/record")).text).toMatch(
    /^format: 1\ngame: twelve-man-combat\n/,
  );
  expect((await table.view(1)).room.assisted).toBe(true);
});

test("a game goes from a hint, an undo and a bot's reply to its review, replay and record", async ({
  api,
  socket,
}) => {
  const seats = ["person", "easy"];
  const table = await api.open({ ...DUEL, seats, rules: { men: 2 } });
  const topic = { table: table.id, token: table.tokens[0] };
  await socket.follow(1, { topic: "table", ...topic });
  const { move } = (await table.post(1, "/hint")).json();
  expect((await table.view(1)).choices).toContain(move);
  (await table.move(1, 0, move)).json();
  (
    await table.post(1, "/actions", { action: "propose", wish: "take_back" })
  ).json();
  expect((await table.view(1)).choices).toContain(move);

  let view = await table.view(1);
  while (!view.over) {
    const { seq } = (await table.move(1, view.seq, view.choices[0])).json();
    ({ view } = await socket.push(
      1,
      ({ view }) => view.seq >= seq && (view.over || view.choices.length),
    ));
  }
  await socket.follow(2, { topic: "review", ...topic });
  const { progress } = await socket.push(2, (push) => push.progress.review);
  // The edge's pages review a copy in the browser.
  if (!IS_EDGE)
    await expect
      .poll(async () => (await table.post(1, "/review")).json())
      .toEqual(progress);

  const record = (await table.get(0, "/record")).text;
  const moves = (await table.get(1, "/replay/moves")).json();
  expect(moves).toHaveLength(record.match(/^\d:/gm).length);
  const data = Buffer.from(record);
  const copy = (await api.send("POST", "/records", { data })).json(201);
  const summary = await api.send("GET", `/tables/${copy.table}/summary`);
  expect(summary.json()).toMatchObject({ over: true, winner: view.winner });
});

test("one socket follows several topics, and a refused one costs no other", async ({
  api,
  socket,
}) => {
  const [watched, listed] = [await api.open(DUEL), await api.open(DUEL)];
  const [token] = listed.tokens;
  await socket.follow(1, { topic: "table", table: watched.id });
  await socket.follow(2, { topic: "summary", table: listed.id, token });
  await socket.follow(3, { topic: "table", table: "nosuchtable" });
  await socket.follow(4, { topic: "table", table: listed.id, token: "wrong" });
  await socket.send({ type: "wave", id: 5 });
  for (const [id, status] of [
    [3, 404],
    [4, 401],
    [5, 400],
  ])
    expect(await socket.push(id)).toMatchObject({ type: "refusal", status });
  expect((await socket.push(1)).view.scene).toEqual(
    (await watched.view(0)).scene,
  );

  (await watched.move(1, 0, (await watched.view(1)).choices[0])).json();
  const { view } = await socket.push(1, ({ view }) => view.seq === 1);
  expect(view.scene).toEqual((await watched.view(0)).scene);

  await socket.send({ type: "unfollow", id: 1 });
  // Messages are taken in order, so the answer to this one follows it.
  await socket.follow(6, { topic: "summary", table: watched.id });
  await socket.push(6);
  (await watched.move(1, 1, "resign")).json();
  (await listed.move(2, 0, "resign")).json();
  const { summary } = await socket.push(2, ({ summary }) => summary.over);
  expect(summary).toEqual((await listed.get(1, "/summary")).json());
  expect(socket.pushes.filter((push) => push.view?.over)).toEqual([]);
});

// Reaching a server: through a tunnel, and on a socket that repeats nothing.
import { expect, expectAccessible } from "./fixture.js";
import { excuse, host, test } from "./friends.js";

test("the host gives a tunnel's address in the invitation, and takes it back", async ({
  page,
  friend,
  server,
  errors,
}) => {
  const { path } = await host(page);
  await page.getByText("Friends far away?").click();
  await expect(page.locator("dialog pre")).toHaveText(
    `cloudflared tunnel --url ${server.url}`,
  );
  const give = async (text) => {
    await page.getByLabel("The tunnel's address").fill(text);
    await page.keyboard.press("Enter");
  };
  await give(server.url);
  await expect(page.getByRole("alert")).toContainText("that the tunnel prints");
  await expectAccessible(page);
  await give("INF |  https://cards.example   |");
  await expect(page.getByLabel("The link", { exact: true })).toHaveValue(
    `https://cards.example${path}`,
  );

  const throughTunnel = await friend.request.get("/api/server", {
    headers: { host: "cards.example", "x-forwarded-for": "192.0.2.1" },
  });
  expect(await throughTunnel.json()).toMatchObject({ can_share: false });
  await page.getByRole("button", { name: "Stop using the tunnel" }).click();
  await expect(page.getByText("only this computer")).toBeVisible();
  excuse(errors, /status of 422/);
});

test("a socket is sent each event once, and its views still have them all", async ({
  page,
}) => {
  const data = {
    game: "capture-the-commander",
    seats: ["person", "person", "person"],
    deal: 7,
  };
  const { table, tokens } = await (
    await page.request.post("/api/tables", { data })
  ).json();
  const as = (seat) => ({
    headers: { authorization: `Bearer ${tokens[seat - 1]}` },
  });
  const view = async (seat) =>
    (await page.request.get(`/api/tables/${table}`, as(seat))).json();
  const told = ({ events }) => events.map(({ seq, text }) => `${seq} ${text}`);
  const sent = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) =>
      sent.push(...(JSON.parse(payload).view?.events ?? [])),
    ),
  );
  await page.goto("/stats");
  await page.evaluate(
    async ([id, token]) => {
      const { connect } = await import("/assets/live/connection.js");
      connect(id, {
        hello: () => ({ token }),
        view: (view) => (window.latest = view),
        connected() {},
      });
    },
    [table, tokens[0]],
  );
  for (let moves = 0; moves < 8; moves++) {
    const whole = await view(1);
    await page.waitForFunction((seq) => window.latest?.seq === seq, whole.seq);
    const latest = await page.evaluate(() => window.latest);
    expect(told(latest)).toEqual(told(whole));
    expect(latest.scene).toEqual(whole.scene);
    for (const [index, { scene }] of latest.events.entries())
      if (scene) expect(scene).toEqual(whole.events[index].scene);
    const [seat] = whole.to_move;
    let move = "";
    for (let { choices } = await view(seat); !move || move.endsWith("...");) {
      [move] = choices;
      const body = { ...as(seat), data: { seq: whole.seq, move } };
      ({ choices } = await (
        await page.request.post(`/api/tables/${table}/moves`, body)
      ).json());
    }
  }
  expect(told({ events: sent })).toEqual([...new Set(told({ events: sent }))]);
});

// What an organiser and a player can do about other people.
import { expect, withOwnServer } from "./fixture.js";
import { test } from "./friends.js";
import { joinAs, keyOf, poster, press, seated } from "./members.js";

const GAME = "capture-the-commander";

// Other tests' offers would be in the lobby.
withOwnServer(test, [])(
  "an organiser pauses, silences and hands over, and players block and rename",
  async ({ page, friend, third, request }) => {
    const pages = { Una: page, Vic: friend, Wes: third };
    for (const [name, own] of Object.entries(pages))
      await joinAs(own, "/club", name);
    const { tournament } = await poster(request, await keyOf(page))(
      "/tournaments",
      { game: GAME, format: "swiss" },
    );
    for (const own of [page, friend, third])
      await own.goto(`/tournament/${tournament}`);
    for (const own of [friend, third]) await press(own, "Join");
    await page.getByText("2 entrants").waitFor();
    await press(page, "Start");
    for (const own of [friend, third]) await seated(own);
    await third.getByTitle("Log and more").click();

    await third.getByPlaceholder("Say something").fill("Boo");
    await third.keyboard.press("Enter");
    const tool = friend.getByRole("button", { name: "Chat", exact: true });
    await expect(tool).toHaveAccessibleDescription("1 unread message");
    const bubble = await friend.locator(".chat-bubble").boundingBox();
    const tools = await friend.locator("#tools").boundingBox();
    expect(bubble.x + bubble.width).toBeLessThanOrEqual(tools.x + 1);
    await tool.click();
    await expect(friend.locator("[data-unread]")).toHaveCount(0);
    const line = friend.locator(".chat-lines li", { hasText: "Boo" });
    await expect(line).toBeVisible();
    await friend.getByRole("combobox", { name: "Wes" }).selectOption("blocked");
    await expect(line).toBeHidden();

    await press(page, "Pause");
    const notice = friend.getByText("The organiser has paused the tournament.");
    await expect(notice).toBeVisible();
    await press(page, "Go on");
    await expect(notice).toBeHidden();
    await press(page, "The room");
    await page.getByLabel("Chat at the tables").uncheck();
    await expect(third.getByPlaceholder("Say something")).toBeHidden();
    await page.getByLabel("Their name").fill("vic");
    await press(page, "Hand over");
    await press(page, "Hand it over");
    await expect(page.getByRole("button", { name: "Pause" })).toHaveCount(0);
    await friend.getByRole("link", { name: "Standings" }).click();
    await press(friend, "End early");
    await press(friend, "End it");
    await friend.getByText("Final standings").waitFor();

    for (const own of [third, friend, page]) await own.goto("/club");
    await press(third, "Twelve Man Combat");
    const offerIn = (own) => own.getByRole("button", { name: "Play Wes" });
    await expect(offerIn(page)).toBeVisible();
    await press(friend, "Name and key");
    await press(friend, "Muted and blocked");
    await expect(friend.locator(".rows", { hasText: "Wes" })).toHaveCount(0);
    await friend.getByRole("combobox", { name: "Wes" }).selectOption("none");
    await expect(friend.locator(".rows", { hasText: "Wes" })).toHaveCount(1);

    await press(page, "Name and key");
    await page.getByRole("textbox").fill("Unity");
    await press(page, "Rename");
    await page.getByText("You are Unity.").waitFor();
    const { table, invitation } = await poster(request)("/tables", {
      game: GAME,
      seats: ["person", "invite"],
    });
    await page.goto(`/join/${table}#invitation=${invitation}`);
    await expect(page.getByLabel("Your name")).toHaveValue("Unity");
  },
);

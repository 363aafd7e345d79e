// Generated from the server's types by crates/server/src/schemas.rs.

export type Account = { player: string, 
/**
 * Empty if the host has removed it.
 */
name: string, 
/**
 * Those at which the key holds a seat, latest first.
 */
tables: Array<string>, 
/**
 * Their unfinished table of the lobby or a tournament.
 */
arranged_table: string | null, 
/**
 * By game, their unfinished rated table against bots.
 */
rated_tables: { [key in string]: string }, 
/**
 * Those entered or organised, latest first.
 */
tournaments: Array<ListedTournament>, };

export type Action = { "action": "propose", wish: Wish, } | { "action": "decline" } | { "action": "say", text: string, } | { "action": "rename", name: string, } | { "action": "stops", stops: StopSettings, } | { "action": "claim", seat: number, } | { "action": "stand_in", seat: number, bot: string, } | { "action": "return" } | { "action": "reopen", seat: number, } | { "action": "sign_out_others", token: string, };

export type Allowed = { 
/**
 * The house rules that were asked about, less any that the others rule out.
 */
rules: { [key in string]: string }, 
/**
 * By house rule, the values that it cannot take beside those.
 */
refused: { [key in string]: Array<string> }, 
/**
 * Everyone plays at once, so there is no clock, and people cannot share a device.
 */
real_time: boolean, 
/**
 * Whether a club could rate the game.
 */
rated: boolean, };

/**
 * A position, on what one seat knows, if every seat plays on as `hard` does.
 */
export type Analysis = { seat: number, chance: number, margin: number, 
/**
 * Whether it is proved that the seat cannot win.
 */
lost: boolean, 
/**
 * The proof, in a sentence. Null once the game is over.
 */
doom: Message | null, 
/**
 * Best first, five at most. There are none unless the seat may move.
 */
options: Array<MoveOption>, };

export type Arranged = { 
/**
 * What can be said about a position with these players and house rules.
 */
fields: Array<Field>, 
/**
 * Null if the position is impossible, as `view` is.
 */
record: string | null, view: View | null, 
/**
 * Why it is impossible, as a sentence.
 */
reason: Message | null, };

export type AskCompanion = { 
/**
 * Their names, by seat.
 */
players: Array<string>, 
/**
 * House rules, by name.
 */
rules?: { [key in string]: Setting }, 
/**
 * The seat that starts, if that is not left to the rules.
 */
first?: number, 
/**
 * The number of a solitaire's deal, to be laid out by hand.
 */
deal?: Setting, 
/**
 * In place of `deal`, that of this day, counted from 1970-01-01.
 */
day?: number, 
/**
 * These players' earlier games, oldest first.
 */
past?: Array<PastGame>, 
/**
 * The `entry` of each key that has been tapped.
 */
entries?: Array<string>, };

export type Attempt = { 
/**
 * The last answer for this mistake; null the first time.
 */
card: Spacing | null, 
/**
 * Whether the first move tried was good enough.
 */
recalled: boolean, now: number, };

/**
 * A small fact. Its `text` is shown alone, and [told](crate::Info::badge) with the words for its `kind`: cost 4.
 */
export type Badge = { kind: string, text: Message, 
/**
 * What the text says, for code.
 */
value?: BadgeValue, };

export type BadgeValue = number | string | Spot;

export type BracketRound = { round: number, 
/**
 * From the top of the bracket. Their winners fill the next round's seats in this order.
 */
tables: Array<Array<BracketSeat>>, };

export type BracketSeat = { 
/**
 * Null until it is known, or if nobody came through.
 */
player: string | null, 
/**
 * The points of the match's games so far. Null for a bye, and until one has ended.
 */
score: number | null, 
/**
 * Null until the match is decided.
 */
won: boolean | null, };

/**
 * All that a player should hear of, on whatever page they are.
 */
export type Calls = { table: string | null, 
/**
 * The rounds that they are sitting out.
 */
byes: Array<RoundCall>, 
/**
 * The rounds that they can start, as the organiser during a break.
 */
to_start: Array<RoundCall>, };

export type Chapter = { title: Message, step: Array<LessonStep>, };

export type ChapterInfo = { name: Message, about: Message, 
/**
 * Their numbers in the run.
 */
stages: Array<number>, };

export type ChatLine = { 
/**
 * Counts from 1.
 */
number: number, seat: number, 
/**
 * Its author's, as it is now.
 */
name: Message, 
/**
 * Whether its author has since lost the seat.
 */
unseated?: boolean, text: string, };

/**
 * In milliseconds since the start.
 */
export type Clock = { 
/**
 * When each seat may move again.
 */
ready: Array<number>, };

/**
 * What a `follow` message asks for, besides its `id`.
 */
export type ClubFollow = { "topic": "lobby", 
/**
 * Of the offers, from 0.
 */
page?: number, } | { "topic": "tournament", tournament: string, 
/**
 * Of the standings.
 */
page?: number, 
/**
 * Whose tables are wanted; the latest unless given.
 */
round?: number, tables_page?: number, };

export type ClubPush = { "type": "your_table", table: string, } | { "type": "calls", calls: Calls, } | { "type": "lobby", lobby: LobbyPage, } | { "type": "tournament", tournament: TournamentPage, };

export type ClubView = { 
/**
 * Whether the game counts for ratings, as things stand.
 */
rated: boolean, 
/**
 * Whether the server seated the players. Whoever stays away then forfeits without a claim.
 */
arranged: boolean, tournament: string | null, round: number, 
/**
 * While other tables may still be playing its deal, it can be neither watched nor studied.
 */
sealed: boolean, 
/**
 * The seats whose players have not sat down.
 */
awaited: Array<number>, 
/**
 * Whether the organiser has paused the tournament. A move then gets 409.
 */
paused: boolean, 
/**
 * False while the organiser has turned it off.
 */
chat: boolean, };

/**
 * The whole screen, for one player.
 */
export type CompanionSheet = { 
/**
 * The seat that it faces.
 */
seat: number, title: Message, 
/**
 * They scroll if there are many.
 */
rows: Array<KeyRow>, 
/**
 * Always in sight.
 */
controls: Array<KeyRow>, say: Message, 
/**
 * Unlike any other text here it may name cards, and so never names a player.
 */
about_cards: Message, keys: Array<Key>, };

export type Created = { table: string, 
/**
 * A secret for each `person` seat.
 */
tokens: Array<string | null>, 
/**
 * The code that fills the `invite` seats.
 */
invitation: string | null, };

/**
 * It works once, and only until it expires or the seat makes another.
 */
export type DeviceLink = { code: string, seconds: number, };

/**
 * The entries that lower and raise a standing.
 */
export type Dial = { less: string, more: string, 
/**
 * What the latest entries have done to it.
 */
change: number, };

export type Ending = { 
/**
 * Null for a draw or a lost solitaire.
 */
winner: number | null, text: Message, 
/**
 * The winner's, in a game that scores them.
 */
points: number | null, 
/**
 * Each seat's standing at the start, and at the end.
 */
start: Array<number>, end: Array<number>, 
/**
 * The seat that starts the next game.
 */
next_first: number, };

export type EntrantStatus = "in" | "left" | "removed";

/**
 * A figure and its 95% interval.
 *
 * ```
 * use cardfray_engine::Language;
 *
 * let rate = cardfray_lab::Estimate { value: 0.52, low: 0.489, high: 0.551 };
 * assert_eq!(cardfray_words::ENGLISH.say(&rate.as_percent()), "52.0% (48.9 to 55.1)");
 * ```
 */
export type Estimate = { value: number, low: number, high: number, };

export type Event = { 
/**
 * The `seq` of the decision that led to it; 0 for the deal.
 */
seq: number, 
/**
 * The table just after it. Null if it is old, or if it is the last and the view's own scene shows it.
 */
scene: Scene | null, 
/**
 * The places of the zones that are left out of `scene`, because they are as in the view's own.
 */
unchanged?: Array<number>, 
/**
 * A word that a table can hang a sound or an effect on: `draw`, `play`, `reveal`, `capture`, `fall`.
 */
kind: string, 
/**
 * The seat that it happened to, or that did it.
 */
seat: number | null, 
/**
 * What the log keeps once the event has been shown, if that is less than `text`.
 */
recalled?: Message, 
/**
 * The handles of the pieces and seats that it concerns.
 */
focus?: Array<string>, 
/**
 * The figure in it that a table may show by itself, such as the damage dealt.
 */
amount?: number, weight: Weight, text: Message, message: MessageParts, };

/**
 * Why a seat is out.
 */
export type Exit = "rules" | "resigned" | "time" | "left" | "removed";

/**
 * One `place KEY: VALUE` line of a record, and one part of the editor.
 */
export type Field = { key: string, label: Message, 
/**
 * How to fill it in, where the label does not say.
 */
note: Message | null, seat: number | null, 
/**
 * Whether few positions need it.
 */
rare: boolean, 
/**
 * Its value if it is left out.
 */
default: string, input: FieldInput, };

export type FieldInput = { "kind": "cards", deck: number, pool: Array<string>, most: number, marks: Array<FieldWord>, } | { "kind": "slots", deck: number, pool: Array<string>, 
/**
 * Each one's column, in half cards, and its row.
 */
spots: Array<Array<number>>, unknown: boolean, marks: Array<FieldWord>, } | { "kind": "number", min: number, max: number, } | { "kind": "choice", options: Array<FieldWord>, };

/**
 * An option of a choice, or a mark on a card.
 */
export type FieldWord = { word: string, label: Message, 
/**
 * The cards that can have this mark.
 */
on: Array<string>, };

export type Finding = { 
/**
 * Its house rules that are not at their defaults.
 */
rules: { [key in string]: string }, 
/**
 * How it differs from the start, as `key=value`.
 */
changes: Array<string>, is_within_limits: boolean, measured: Measured, };

export type Findings = { game: string, players: number, 
/**
 * How many games there were to choose among.
 */
candidates: number, 
/**
 * Games played so far.
 */
games: number, 
/**
 * The share that the search aims at: an even one, or half in a solitaire.
 */
even: number, outcome: LabOutcome, 
/**
 * The search's choice first. Once confirmed, only games that were shown to be fairer than the start, or
 * else the start itself. Empty before any game.
 */
best: Array<Finding>, 
/**
 * Those that did well in the search, and on fresh deals were not shown to improve on the start.
 */
no_better: Array<Finding>, 
/**
 * The rules that the search started from.
 */
start: Finding | null, 
/**
 * The search's choice between stronger bots.
 */
strong: Measured | null, 
/**
 * The conclusion in words.
 */
verdict: Message, };

/**
 * What a `follow` message asks for, besides its `id`.
 */
export type Follow = { 
/**
 * `table` for its views, `summary` to list it, or `review` for the review of the token's seat.
 */
topic: string, table: string, 
/**
 * Whether a review that this starts is given up if it is left before it is ready.
 */
while_followed?: boolean, };

export type Forfeit = "time" | "absence";

export type Format = "swiss" | "round-robin" | "knockout";

export type GameInfo = { id: string, title: Message, designer: string, pitch: Message, goal: Message, 
/**
 * What a standing counts.
 */
standing: Message, standing_of_one: Message, min_players: number, max_players: number, minutes: number, house_rules: Array<HouseRuleInfo>, 
/**
 * The house rules for a quick game against bots.
 */
quick_play: { [key in string]: string }, 
/**
 * The house rules that give the game as its rulebook prints it.
 */
printed: { [key in string]: string }, has_lesson: boolean, has_daily: boolean, has_puzzles: boolean, 
/**
 * How many its run has, or 0.
 */
stages: number, 
/**
 * Its opponents, from the weakest up.
 */
levels: Array<LevelInfo>, 
/**
 * Of `random`, `easy`, `medium` and `hard`, on the levels' scale. Empty if they have not been measured.
 */
bot_ratings: Array<number>, };

/**
 * A socket's first message. The token comes here, and not in the address, so that no proxy logs it.
 */
export type Hello = { 
/**
 * A seat's token or a player's key. None for a spectator.
 */
token?: string, 
/**
 * Events up to this `seq` come without their scenes.
 */
shown?: number, 
/**
 * Whether a view may leave out the zones that are as in the one before it.
 */
lean?: boolean, 
/**
 * Like `lean`, and the other zones come as `patches`.
 */
patches?: boolean, 
/**
 * Whether a view's events and prompt come without their `message`.
 */
words_only?: boolean, 
/**
 * Whether a view may leave out the events that have been sent.
 */
only_new?: boolean, 
/**
 * A language's tag, in place of the request's `Accept-Language`. It counts only in a socket's first message.
 */
language?: string, };

export type Hint = { seat: number, move: string, inputs: Inputs, 
/**
 * The analysis whose first option it is. Null for the hint of a named bot.
 */
analysis: Analysis | null, reason: Message, message: MessageParts, };

export type HouseRuleInfo = { key: string, label: Message, about: Message, values: Array<string>, 
/**
 * What a menu says for each of the values.
 */
captions: Array<Message>, default: string, };

/**
 * What a person would tap and aim at to make a move, so that a table can point it out.
 */
export type Inputs = { 
/**
 * The handles of pieces and seats, in order.
 */
taps: Array<string>, aim: Spot | null, };

/**
 * Accepts an invitation, and takes the first open seat.
 */
export type JoinRequest = { invitation: string, name: string, 
/**
 * A random secret of 32 to 256 characters, to be the seat's token. With one, the request can
 * be repeated if its answer is lost.
 */
token?: string, 
/**
 * Whether a program will play. It is shown as one, and may ask for observations.
 */
program?: boolean, };

export type Joined = { seat: number, token: string, };

export type KeptKey = { 
/**
 * Null unless the cookie holds one that still works.
 */
key: string | null, };

/**
 * A button or a card.
 */
export type Key = { 
/**
 * A card that has none goes by its face.
 */
label: Message, 
/**
 * What a tap enters. Null if it is only shown.
 */
entry: string | null, 
/**
 * A card's name, or `?` for its back. Null for a button.
 */
face: string | null, 
/**
 * A few letters on a card.
 */
badge: Message, 
/**
 * Its column, in half cards, and its row.
 */
spot: Array<number>, 
/**
 * Any of `main`, `lit`, `target`, `picked`, `dim`, `doomed` and `gone`.
 */
marks: Array<string>, };

export type KeyRow = { 
/**
 * `cards`, `choices` for many small ones, `palette` for a few beside their label, `buttons`, `steps`, `note` for its label alone, or `fight` for a first card that is set against the rest.
 */
role: string, label: Message, keys: Array<Key>, };

export type LabFigures = { state: string, games: number, 
/**
 * Shares of the wins, from the starter on. In a solitaire, the share of games won.
 */
shares: Array<Estimate>, 
/**
 * In a solitaire, 0.
 */
draws: number, moves: Estimate, 
/**
 * Where a turn is many moves, the better measure of length.
 */
turns: Estimate | null, 
/**
 * The share of the wins that the bot takes from a table of weaker ones. In a solitaire, how much more of its
 * games it wins than the weaker bot.
 */
skill: Estimate, weaker_bot: string, samples: Array<LabSample>, 
/**
 * The house rules that a search for a fair game usually varies.
 */
balancing_rules: Array<string>, };

export type LabFindings = { state: string, 
/**
 * What comes next; nothing once the search is done.
 */
stage: Message | null, 
/**
 * From 0 to 1.
 */
progress: number, findings: Findings, };

/**
 * A game to study.
 */
export type LabGame = { game: string, players: number, rules: { [key in string]: string }, 
/**
 * `easy`, `medium` or `hard:100`.
 */
bot: string, };

/**
 * How the search's choice did on fresh deals.
 */
export type LabOutcome = "unconfirmed" | "fair" | "unsure" | "unfair" | "outside_limits";

export type LabRecord = { of: LabGame, 
/**
 * A sample's.
 */
index: number, };

export type LabReport = { state: string, 
/**
 * From 0 to 1.
 */
progress: number, 
/**
 * The page, once the games that only it needs have been played.
 */
html: string | null, };

export type LabSample = { title: Message, index: number, };

export type LabSearch = { of: LabGame, 
/**
 * The house rules that may change.
 */
vary: Array<string>, max_changes: number, min_moves?: number, max_moves?: number, 
/**
 * From the last answer about the same search.
 */
state?: string, };

export type LabStep = { of: LabGame, 
/**
 * From the last answer about the same game.
 */
state?: string, 
/**
 * Play no more than this many games in all.
 */
games?: number, };

/**
 * A result with real cards, and what it would mean to undo it.
 */
export type LastResult = { round: number, board: number, 
/**
 * Whether undoing it withdraws a round that has been paired since.
 */
withdraws_a_round: boolean, };

export type Layout = "hand" | "row" | "pyramid" | "pile" | "floor";

export type Leader = { 
/**
 * Null for a bot, and for a provisional rating.
 */
rank: number | null, 
/**
 * Null for a bot.
 */
player: string | null, name: string, 
/**
 * Only if `name` is not one that a person chose.
 */
nameless?: Nameless, rating: number, games: number, provisional: boolean, };

export type Lesson = { chapter: Array<Chapter>, 
/**
 * When several tips come up together, the first listed is said.
 */
coach: Array<Tip>, 
/**
 * A gentle deal for the game that follows the lesson.
 */
first_deal: number | null, };

export type LessonRequest = { 
/**
 * An index, from 0.
 */
chapter: number, 
/**
 * The learner's move at each earlier step of the chapter; an empty one where the step was
 * only read.
 */
moves: Array<string>, 
/**
 * A move to try at this step, or a choice that ends in ` ...`.
 */
move?: string, };

export type LessonStep = { say: Message, 
/**
 * Handles and zones to light up.
 */
focus: Array<string>, 
/**
 * The right moves, or `*` for any. With none, the learner only reads.
 */
accept: Array<string>, 
/**
 * What to say after a right move.
 */
done: Message | null, 
/**
 * Null unless it begins a new position.
 */
start: object | null, };

export type LevelInfo = { 
/**
 * Its name as a seat: `level:1`.
 */
bot: string, rating: number, 
/**
 * The court card that it appears as.
 */
figure: string, name: Message, 
/**
 * How it plays.
 */
style: Message, };

/**
 * How play is likely to go on from a move. The cards that the seat has not seen are imagined.
 */
export type LikelyLine = { 
/**
 * The table after each move, with that move's events.
 */
views: Array<View>, };

/**
 * An arrow between two pieces or seats. Its `kind` has [words](crate::Info::link): attacks, blocks, targets.
 */
export type Link = { kind: string, from: string, to: string, };

export type ListReading = { id: string, 
/**
 * The first names that it gives.
 */
sample: Array<string>, count: number, };

export type ListedGame = { 
/**
 * Null where the table is private.
 */
table: string | null, game: string, at: number, seats: Array<Named>, 
/**
 * By seat. Null until the end, and for a game that was called off.
 */
places: Array<number> | null, 
/**
 * Whether those are an organiser's decision.
 */
corrected?: boolean, 
/**
 * How far it moved the rating of the player whose list this is.
 */
change: number | null, };

export type ListedTournament = { tournament: string, title: string, game: string, started: boolean, over: boolean, };

/**
 * A view whose `offers` hold one page.
 */
export type LobbyPage = { page: Paging, 
/**
 * The one at which the reader waits, on whichever page it is.
 */
own_offer: OfferView | null, 
/**
 * Oldest first.
 */
offers: Array<OfferView>, 
/**
 * Public games that are being played.
 */
games: Array<ListedGame>, tournaments: Array<ListedTournament>, 
/**
 * The offer at which they wait.
 */
offer: string | null, 
/**
 * Their table, once it has filled.
 */
table: string | null, };

export type LobbyView = { 
/**
 * Oldest first.
 */
offers: Array<OfferView>, 
/**
 * Public games that are being played.
 */
games: Array<ListedGame>, tournaments: Array<ListedTournament>, 
/**
 * The offer at which they wait.
 */
offer: string | null, 
/**
 * Their table, once it has filled.
 */
table: string | null, };

export type Lost = { 
/**
 * Why the deal cannot be won.
 */
reason: Message, 
/**
 * How many undos reach the last position that is not proved lost. Null if none is.
 */
back_to: number | null, };

export type MatchGame = { table: string, 
/**
 * By seat.
 */
players: Array<string>, over: boolean, 
/**
 * By seat. Null until the end, and for a game that was called off.
 */
points: Array<number> | null, corrected: boolean, };

export type Measured = { bot: string, games: number, 
/**
 * Shares of the wins, from the starter on. In a solitaire, the share of games won.
 */
shares: Array<Estimate>, moves_per_game: Estimate, 
/**
 * The command line that plays these very games again, where one does.
 */
command: string | null, };

/**
 * What a seat has seen that is no longer on the table.
 */
export type MemoryAid = { 
/**
 * Face-down pieces of the scene whose faces the seat knows, turned up.
 */
known: Array<Piece>, notes: Array<Message>, };

export type Menu = { prompt: Prompt, offers: Array<Offer>, 
/**
 * Why a tap does nothing, by handle, for the pieces that have a reason of their own.
 */
why_not: { [key in string]: Message }, };

/**
 * A sentence or a label. It is cheap to copy, and is written out as its words in [the language in use](in_language).
 */
export type Message = string;

/**
 * The `id` of a message, and its `args` by name.
 */
export type MessageParts = { id: string, args: Record<string, unknown> };

export type Mistake = { 
/**
 * How many decisions had been made, this one included.
 */
decision: number, played: string, better: string, 
/**
 * How the better move is made.
 */
inputs: Inputs, 
/**
 * The same two moves in words.
 */
in_words: [Message, Message], 
/**
 * The chance of winning that it gave up.
 */
cost: number, 
/**
 * The margin of `cost`.
 */
margin: number, 
/**
 * The chance of winning with the better move.
 */
chance: number, 
/**
 * A fixed word for its kind, such as `block`.
 */
kind: string | null, kind_name: Message | null, reason: Message, message: MessageParts, };

export type MoveOption = { move: string, in_words: Message, chance: number, margin: number, inputs: Inputs, reason: Message, message: MessageParts, };

/**
 * A move, or a step toward one.
 */
export type MoveRequest = { 
/**
 * The `seq` of the view that the move was decided on.
 */
seq: number, 
/**
 * A whole move, `resign`, or a choice that ends in ` ...`.
 */
move: string, };

export type Mute = { level: MuteLevel, 
/**
 * Null for a bot.
 */
player: string | null, name: string, 
/**
 * Only if `name` is not one that a person chose.
 */
nameless?: Nameless, };

export type MuteLevel = "none" | "muted" | "blocked";

export type Mutes = { mutes: Array<Mute>, };

export type NameList = { 
/**
 * In the list's order.
 */
names: Array<string>, 
/**
 * What the organiser should settle before they enter the names.
 */
unclear: Array<Message>, 
/**
 * What was left out or changed, beyond numbers, bullets and empty rows.
 */
notes: Array<Message>, 
/**
 * The id of the reading that gave `names`.
 */
reading: string, 
/**
 * The ways to read the list, the likeliest first.
 */
readings: Array<ListReading>, };

export type Named = { 
/**
 * Null for a bot.
 */
player: string | null, name: string, 
/**
 * Only if `name` is not one that a person chose.
 */
nameless?: Nameless, };

/**
 * Someone with no name of their own. A view is made once for all its readers, so each page says this in its own language.
 */
export type Nameless = { "kind": "bot", 
/**
 * As a seat names it: `easy`, `hard:500`.
 */
bot: string, 
/**
 * From 1, among a tournament's bots of this level.
 */
number: number, } | { "kind": "removed" };

export type NewOffer = { game: string, 
/**
 * The game's fewest unless given.
 */
seats?: number, preset?: string, rules?: { [key in string]: Setting }, clock?: TimeControl, 
/**
 * True unless given.
 */
rated?: boolean, 
/**
 * Asks for anyone near the player's rating, and takes such a player's offer of the same game, rules and clock.
 */
near_rating?: boolean, };

export type NewPosition = { 
/**
 * The game's fewest unless given.
 */
players?: number, 
/**
 * House rules, by name.
 */
rules?: { [key in string]: Setting }, 
/**
 * By each field's key, as a record's `place` line has it.
 */
values?: { [key in string]: string }, 
/**
 * The number of the deal that orders the unknown cards; 0 unless given.
 */
deal?: Setting, 
/**
 * Whose view is wanted; the first seat's unless given.
 */
seat?: number, };

export type NewTable = { game: string, 
/**
 * For each seat: `person`, `invite` or a bot's name. A daily task, a puzzle or a stage needs none.
 */
seats?: Array<string>, 
/**
 * `standard`, or `printed` for the game as its rulebook prints it.
 */
preset?: string, 
/**
 * House rules, by name. They win over the preset's.
 */
rules?: { [key in string]: Setting }, 
/**
 * A deal number; `daily`, for the day's task, which sets the seats itself; or for a solitaire `winnable`.
 */
deal?: Setting, 
/**
 * With the deal `daily`: the player's own date, in days since 1970-01-01. It may be a day off
 * the server's.
 */
day?: number, 
/**
 * The index of one of the game's puzzles, which sets the seats itself.
 */
puzzle?: number, 
/**
 * A stage of the game's run, from 1. It sets the seat, the deal and the house rules itself.
 */
stage?: number, 
/**
 * By seat.
 */
names?: Array<string>, stops?: StopSettings, clock?: TableClock, 
/**
 * Seconds that an invited player may be gone before the others can claim the game. 120 unless
 * given.
 */
patience?: number, 
/**
 * A game in real time waits for every person's socket, counts down, and pauses when one drops.
 */
countdown?: boolean, 
/**
 * It means nothing: every table waits until all its seats are taken.
 */
wait?: boolean, 
/**
 * With a player's key, asks for a rated game against bots or at a solitaire. The server draws its seats.
 */
rated?: boolean, };

export type NewTournament = { game: string, 
/**
 * `swiss`, `round-robin` or `knockout`.
 */
format: string, title?: string, 
/**
 * Unless given, enough to find one winner in a Swiss, and all of a round robin. A knockout has as many as it needs.
 */
rounds?: number, 
/**
 * Players at a table, where the game allows. Some tables may have one fewer.
 */
seats?: number, 
/**
 * Games in a match, with the seats taken in turn. 1 unless given.
 */
games?: number, 
/**
 * After the rounds, the best so many play a knockout.
 */
cut?: number, 
/**
 * No tables are opened. The organiser enters the people and the results, and nothing is rated.
 */
real_cards?: boolean, 
/**
 * Whether every table of a round has one deal. A solitaire always does.
 */
same_deal?: boolean, 
/**
 * True unless given.
 */
rated?: boolean, preset?: string, rules?: { [key in string]: Setting }, clock?: TimeControl, 
/**
 * Between rounds.
 */
break_seconds?: number, 
/**
 * Seconds that a player may take to sit down, or be gone on their move. 120 unless given.
 */
patience?: number, 
/**
 * Whether the lobby shows it and its games.
 */
listed?: boolean, };

export type Offer = { 
/**
 * What to send. The engine fills it in.
 */
move: string, 
/**
 * A button's words: "Summon QH".
 */
label: Message, 
/**
 * The kind of move that it makes or leads to, as a fixed word for code: `summon`. It may be empty.
 */
kind?: string, 
/**
 * Where it throws a card.
 */
aim?: Spot, 
/**
 * The piece or seat whose tap takes this offer. With none, it is a button.
 */
tap?: string, 
/**
 * A piece just like `tap`, whose tap takes it too. The later menus of the move then have the two the other way round.
 */
twin?: string, 
/**
 * What will come of it, with the arithmetic done.
 */
preview?: Message, 
/**
 * Why a player should think twice. A front end asks before it goes on.
 */
warning?: Message, 
/**
 * Whether it is the natural way on, to be shown most boldly.
 */
primary: boolean, };

export type OfferView = { offer: string, near_rating: boolean, 
/**
 * Its maker's.
 */
rating: number, 
/**
 * Its maker first.
 */
players: Array<Named>, game: string, seats: number, 
/**
 * The house rules that are not at their defaults.
 */
rules: { [key in string]: string }, clock: TimeControl | null, rated: boolean, 
/**
 * Seconds that a player may take to sit down, or be gone on their move, before they forfeit.
 */
patience: number, };

export type Origin = { "kind": "dealt" } | { "kind": "daily", day: number, } | { "kind": "puzzle", index: number, } | { "kind": "stage", stage: number, } | { "kind": "record" };

/**
 * Why a table's result is not one that its game came to.
 */
export type Overruled = "called_off" | "deserted" | "corrected";

export type Paging = { 
/**
 * From 0.
 */
at: number, of: number, };

export type PairingView = { round: number, 
/**
 * From 1 in each round. Byes come last.
 */
board: number, 
/**
 * In a match, that of its latest game. Null for a bye, and with real cards.
 */
table: string | null, 
/**
 * By seat at that table. In a match, any who have left it follow.
 */
players: Array<string>, over: boolean, 
/**
 * In the order of `players`. Null until the end, and for a game that was called off.
 */
points: Array<number> | null, corrected: boolean, bye?: boolean, 
/**
 * Whether too few ever sat down for a game.
 */
forfeit?: boolean, 
/**
 * In a round robin, whether it counts for nobody because a player left early.
 */
struck_out?: boolean, 
/**
 * With real cards, once they have been entered.
 */
places?: Array<number>, 
/**
 * In a match, the points of its games so far, in the order of `players`.
 */
score?: Array<number>, 
/**
 * In a match, its games so far.
 */
games?: Array<MatchGame>, };

export type Panel = { name: Message, standing: number, unit: Message, 
/**
 * Whether the game waits for this seat.
 */
active: boolean, out: boolean, phase: Message, 
/**
 * What has just happened, and what to do now.
 */
say: Message, dial: Dial | null, 
/**
 * The seat's cards, each at its `spot`.
 */
layout: Array<Key>, keys: Array<Key>, };

/**
 * Each seat's standing at the start of a game, and at its end.
 */
export type PastGame = { start: Array<number>, end: Array<number>, };

/**
 * The zones of a view's scenes. A number from 0 up counts through the zones, or the pieces, of the scene of the view
 * before. One from −1 down counts through `zones` or `pieces`.
 */
export type Patches = { 
/**
 * For the view's own scene, and then for each of its events that has one.
 */
scenes: Array<Array<ZonePatch>>, 
/**
 * Without their cards.
 */
zones: Array<Zone>, pieces: Array<Piece>, };

/**
 * A card on the table.
 */
export type Piece = { 
/**
 * Its handle: unique in the scene, the same while it stays in sight, and made only of what the viewer can see.
 */
id: string, 
/**
 * Null when it lies face down.
 */
face: string | null, 
/**
 * What a face-down card, or one whose face does not name it, is called: "slot 4".
 */
name?: Message, 
/**
 * What it is and does, in a sentence.
 */
about?: Message, 
/**
 * States, each a fixed word that can be styled and has [words](crate::Info::mark): `tapped`, `covered`, `fallen`.
 */
marks?: Array<string>, badges?: Array<Badge>, at?: Spot, 
/**
 * The handle of the piece that this one is stacked on or attached to.
 */
on?: string, };

/**
 * Where one player stands.
 */
export type Place = { 
/**
 * Null if they have never entered.
 */
status: EntrantStatus | null, round: number, 
/**
 * Their table in that round: in a match, that of its latest game.
 */
table: string | null, over: boolean, };

/**
 * A seat's own panel. Offers and links point at it by [`seat_id`].
 */
export type Player = { standing: number, out: boolean, badges: Array<Badge>, };

export type PlayerKey = { player: string, key: string, };

export type Profile = { name: string, 
/**
 * Only if `name` is not one that a person chose.
 */
nameless?: Nameless, program: boolean, 
/**
 * By game, for those at which they have been rated.
 */
ratings: { [key in string]: RatingView }, 
/**
 * By game, the rating after each of the latest games, oldest first.
 */
graphs: { [key in string]: Array<RatingPoint> }, 
/**
 * Their latest games of the lobby, of tournaments, and that were asked to be rated, latest first.
 */
games: Array<ListedGame>, };

/**
 * How far the picked cards go toward what a move takes.
 */
export type Progress = { have: number, 
/**
 * Null until the move has a target.
 */
need: number | null, 
/**
 * The card that the picked wild cards stand for.
 */
copied: string | null, };

/**
 * The question put to a seat, given its half-built move.
 */
export type Prompt = { 
/**
 * The running arithmetic of the half-built move: "8 of 10".
 */
total: Message | null, 
/**
 * The figures in `total`, if it adds cards up.
 */
progress?: Progress, 
/**
 * The handles that the half-built move has picked so far.
 */
picked: Array<string>, 
/**
 * The arrows that it would draw.
 */
links: Array<Link>, text: Message, message: MessageParts, };

/**
 * Something that needs every person's consent.
 */
export type Proposal = { wish: Wish, 
/**
 * Seats, with the proposer first.
 */
agreed: Array<number>, };

/**
 * One that is about a followed topic has its `id` too.
 */
export type Push = { "type": "view" } & Update | { "type": "answer" } & Update | { "type": "summary", summary: Summary, } | { "type": "review", progress: ReviewProgress, } | { "type": "refusal", status: number, error: Message, message: MessageParts, } | { "type": "alive" };

export type PushKey = { 
/**
 * The `applicationServerKey`, in base64url.
 */
key: string, };

export type Puzzle = { kind: PuzzleKind, 
/**
 * From 1, the easiest, to 3.
 */
grade: number, goal: Message, 
/**
 * The game up to the position. The seat to move is the solver.
 */
record: string, 
/**
 * The record's next lines, in one winning line, or the best move alone.
 */
solution: string, 
/**
 * How many decisions `record` has.
 */
decisions: number, 
/**
 * The solver's.
 */
seat: number, };

export type PuzzleKind = "win" | "best";

export type QrCode = { 
/**
 * From the top, with 1 for a dark module. Draw it with a light border four modules wide.
 */
rows: Array<string>, };

export type RatingPoint = { at: number, rating: number, };

export type RatingView = { rating: number, games: number, provisional: boolean, };

export type Replay = { 
/**
 * How many decisions the whole game has.
 */
decisions: number, view: View, };

export type Review = { seat: number, 
/**
 * The last is the result or, after a resignation or forfeit, the chance just before it.
 */
points: Array<ReviewPoint>, 
/**
 * All of them, dearest first.
 */
mistakes: Array<Mistake>, 
/**
 * How many choices were judged.
 */
choices: number, 
/**
 * From 0 to 1. Null if no choice mattered.
 */
accuracy: number | null, 
/**
 * The chance of winning before the first choice.
 */
start: number, 
/**
 * The chance that the seat's own choices cost, in all.
 */
given_up: number, 
/**
 * All the rest of the way from `start` to the last point: luck, and what the other seats gave up.
 */
swing: number, 
/**
 * The decision at or after which the chance moved furthest toward the result.
 */
turning_point: number | null, };

export type ReviewPoint = { 
/**
 * How many decisions had been made, this one included.
 */
decision: number, 
/**
 * The chance of winning, from 0 to 1, as far as the seat could know.
 */
chance: number, };

export type ReviewProgress = { done: number, of: number, 
/**
 * Null until it is ready.
 */
review: Review | null, };

export type RoomView = { 
/**
 * Rises with every stored change, moves or not. Of two views, the one with the lower is the older.
 */
rev: number, seats: Array<SeatView>, spectators: number, 
/**
 * The house rules that are not at their defaults.
 */
rules: { [key in string]: string }, origin: Origin, 
/**
 * Told once the game is over, if it has one.
 */
deal: number | null, 
/**
 * Whether it was opened with invited seats.
 */
online: boolean, 
/**
 * If so, there are no hints, memory aid or record until the end.
 */
between_people: boolean, 
/**
 * Whether a hint, an undo or the record was used before the end.
 */
assisted: boolean, 
/**
 * The invitation's code, for those seated, while a seat is open.
 */
invitation: string | null, 
/**
 * Whether cards and moves are held back until everyone has sat down.
 */
waiting: boolean, 
/**
 * Why the result is not one that the game came to.
 */
overruled?: Overruled, clock: TableClock | null, 
/**
 * Whether this seat is about to be sent a notice. `POST …/seen` spares it that.
 */
notice_due?: boolean, 
/**
 * Only for a game in real time.
 */
stopwatch: StopwatchView | null, 
/**
 * This seat's own.
 */
stops: StopSettings, 
/**
 * How many other devices have been given this seat by link.
 */
other_devices: number, can_take_back: boolean, proposal: Proposal | null, 
/**
 * The rematch, where the same tokens work.
 */
next_table: string | null, 
/**
 * The latest lines, for those seated.
 */
chat: Array<ChatLine>, 
/**
 * For a table of the lobby or a tournament, or a rated game against bots.
 */
club?: ClubView, };

export type RoundCall = { tournament: string, round: number, };

export type Scene = { 
/**
 * The part of the round or turn, in a word or two.
 */
phase: Message, 
/**
 * The phase as a fixed word for code, such as `blocks`. Empty if the game's table has no use for one.
 */
stage?: string, 
/**
 * The seat whose turn it is, which need not be the one to move.
 */
turn: number | null, 
/**
 * Facts about the whole table.
 */
badges: Array<Badge>, 
/**
 * One for each seat, in order.
 */
players: Array<Player>, zones: Array<Zone>, links: Array<Link>, };

export type Score = { 
/**
 * So far.
 */
turns: number, 
/**
 * The most turns that earn three stars. Null if the bot found no win, and then any win does.
 */
par: number | null, 
/**
 * The most that earn two.
 */
near: number | null, 
/**
 * A win with help earns one star.
 */
helped: boolean, 
/**
 * The most stars that the game can still earn.
 */
in_reach: number, 
/**
 * 0 unless the game has been won.
 */
stars: number, };

export type Screen = { 
/**
 * A fixed word for what the game is waiting for.
 */
stage: string, 
/**
 * By seat. Each faces its player.
 */
panels: Array<Panel>, 
/**
 * It is shown in place of the panels.
 */
sheet: CompanionSheet | null, ending: Ending | null, 
/**
 * What is known of the position, as the editor's values. Null if none can be set up.
 */
position: { [key in string]: string } | null, 
/**
 * House rules that would make these players' next game fairer.
 */
suggestion: Suggestion | null, 
/**
 * Whether the winner scores their standing, in points.
 */
scores_standing: boolean, };

export type SeatView = { 
/**
 * Whether a person has the seat's token. With a bot too, the bot is standing in; with neither, it is open.
 */
person: boolean, bot: string | null, 
/**
 * Whether the token's holder is a program.
 */
program?: boolean, 
/**
 * The id of the player who holds the seat.
 */
player?: string, connected: boolean, 
/**
 * Whether some browser gets this seat's notices.
 */
subscribed?: boolean, 
/**
 * Games won in this run of rematches.
 */
score: number, 
/**
 * Milliseconds left, as of this view.
 */
time_left: number | null, on_the_clock: boolean, 
/**
 * Whether the cards or the clocks wait for a request with this seat's token.
 */
expected?: boolean, 
/**
 * Milliseconds until the others may claim the game or call a bot; 0 when they may.
 */
claimable_in: number | null, forfeit: Forfeit | null, 
/**
 * Whether the viewer may open this seat again.
 */
can_reopen?: boolean, };

export type ServerInfo = { version: string, 
/**
 * An address that other devices can use, with no slash at its end. Never a loopback one.
 */
address: string | null, 
/**
 * Whether this client may open the server to its network, or close it again.
 */
can_share: boolean, 
/**
 * Whether `address` is that of a tunnel that this server was told of.
 */
tunnelled: boolean, max_name: number, max_chat: number, has_lobby: boolean, };

export type Setting = string | number;

export type Solution = { "outcome": "won", table: string, } | { "outcome": "unwinnable" } | { "outcome": "gave_up" };

/**
 * Times are in milliseconds since 1970.
 */
export type Spacing = { due: number, 
/**
 * When it was last tried.
 */
last: number, stability: number, difficulty: number, reps: number, lapses: number, };

/**
 * A place on the floor in millimetres, with an angle in degrees.
 */
export type Spot = { x: number, y: number, angle: number, };

/**
 * Something that a person who plays by the day can leave to be done in their absence.
 */
export type StandingOrder = { key: string, label: Message, 
/**
 * Whether it asks that the player be called, and not that a move be made for them.
 */
calls: boolean, 
/**
 * Whether it is in force. A game lists its orders as they stand for someone who has left none.
 */
given: boolean, };

export type StandingView = { 
/**
 * Null for a removed player.
 */
rank: number | null, player: string, name: string, 
/**
 * Only if `name` is not one that a person chose.
 */
nameless?: Nameless, 
/**
 * For those who made a cut, their points since. They rank before `points`, which are those from before it.
 */
knockout?: number, 
/**
 * Whether they have lost in the knockout, or are not in it.
 */
knocked_out?: boolean, points: number, 
/**
 * In the order of the tournament's.
 */
tie_breaks: Array<number>, status: EntrantStatus, bot: boolean, program: boolean, };

/**
 * Where a person wants to be asked, beyond the usual, before a pass is played for them.
 */
export type StopSettings = { always: boolean, end_step: boolean, 
/**
 * Against bots too, stop even where passing is all that can be done.
 */
idle?: boolean, 
/**
 * Against bots, go on unasked wherever waiting loses nothing. That may play `block none` and `end` too.
 */
brisk?: boolean, };

export type StopwatchView = { running: boolean, 
/**
 * The game's time in milliseconds, as of this view.
 */
elapsed: number, 
/**
 * Milliseconds of countdown left before it goes on.
 */
countdown: number, };

export type Suggestion = { text: Message, 
/**
 * All the house rules to play by.
 */
rules: { [key in string]: string }, };

/**
 * Enough about a table to list it.
 */
export type Summary = { game: string, seat: number | null, names: Array<Message>, over: boolean, winner: number | null, standing: Array<number>, 
/**
 * As in a view.
 */
places: Array<number> | null, out: Array<Exit | null>, overruled?: Overruled, to_move: Array<number>, open_seats: number, proposal: Proposal | null, 
/**
 * Whether a bot is playing the asker's seat.
 */
stood_in: boolean, next_table: string | null, 
/**
 * When the game last moved, in milliseconds since 1970.
 */
moved_at: number, 
/**
 * By the day: when the asker's time for their move runs out, unless there is an outage.
 */
deadline: number | null, 
/**
 * The `number` of the last line of chat that another has said to the asker, or 0.
 */
chat: number, };

/**
 * A table's clock: `seconds` and perhaps an `increment`, as in a [`TimeControl`], or else `days` for each move.
 */
export type TableClock = { seconds?: number, increment?: number, days?: number, };

export type TableView = { room: RoomView, 
/**
 * Only where help is allowed, in a solitaire that is proved lost.
 */
lost?: Lost, game: string, seq: number, 
/**
 * Null for a spectator.
 */
seat: number | null, over: boolean, winner: number | null, standing: Array<number>, 
/**
 * By seat: 1 for the winner or for all who drew, and then by who went out later. Null until
 * the end.
 */
places: Array<number> | null, 
/**
 * By seat: why it is out, or null while it is in.
 */
out: Array<Exit | null>, 
/**
 * Every seat that may act.
 */
to_move: Array<number>, 
/**
 * What this seat may send now. One that ends in ` ...` is the start of a move.
 */
choices: Array<string>, 
/**
 * The choices again, with their words. Null when this seat may not act.
 */
menu: Menu | null, names: Array<Message>, 
/**
 * The seats that have no name, and go by their numbers.
 */
unnamed?: Array<number>, scene: Scene, 
/**
 * Everything since this seat's own last move, that move included.
 */
events: Array<Event>, 
/**
 * The `seq` of that move, also where the events already shown are left out.
 */
events_from: number, 
/**
 * Who won and why.
 */
verdict: Message | null, 
/**
 * How many decisions stand.
 */
decisions: number, 
/**
 * Only for a solitaire, whose score they are.
 */
turns?: Turns, 
/**
 * How many undos and take-backs there have been. When it changes, a log kept by the client is out of date.
 */
undos: number, 
/**
 * Only for a game in real time.
 */
timing: Clock | null, };

/**
 * Who sits where in a game that is taken up from a record.
 */
export type Takeover = { 
/**
 * The person's seat. Unless given, the seat to move, or in a finished game the first that no
 * bot played.
 */
seat?: number, 
/**
 * The bot in the other seats; `medium` unless given.
 */
bot?: string, 
/**
 * How many of the decisions to keep; all unless given.
 */
at?: number, };

export type TieBreak = "same_seat" | "buchholz" | "sonneborn_berger" | "wins" | "companions" | "turns" | "left";

/**
 * Each person's time for the whole game, and what each of their moves adds to it.
 */
export type TimeControl = { seconds: number, increment: number, };

/**
 * What the coach says the first time that an event of some kind comes up.
 */
export type Tip = { on: string, say: Message, };

export type ToldMove = { 
/**
 * Whether nothing came of it that is worth a look, as with most passes.
 */
routine: boolean, text: Message, message: MessageParts, };

/**
 * A view whose `standings` and `pairings` hold one page each.
 */
export type TournamentPage = { 
/**
 * How many lines the standings have.
 */
entrants: number, 
/**
 * The games of the latest round that are not over.
 */
playing: number, 
/**
 * How many pairings the round of `pairings` has.
 */
boards: number, page: Paging, tables_page: Paging, 
/**
 * By player, for those in `pairings`, `bracket`, `own_pairing` and `apart`.
 */
names: { [key in string]: string }, 
/**
 * By player, for those in `names` who did not choose theirs.
 */
nameless: { [key in string]: Nameless }, 
/**
 * The reader's, on whichever page it is.
 */
own_line: StandingView | null, 
/**
 * Null if the reader has never entered.
 */
own_status: EntrantStatus | null, 
/**
 * In the latest round.
 */
own_pairing: PairingView | null, 
/**
 * Only for the organiser: the pairs of players who are kept apart.
 */
apart: Array<Array<string>>, 
/**
 * Empty if it was given none.
 */
title: string, organiser: string, format: Format, same_deal: boolean, 
/**
 * In a match.
 */
games: number, 
/**
 * How many go on to a knockout after the other rounds.
 */
cut: number | null, real_cards: boolean, paused: boolean, chat: boolean, started: boolean, over: boolean, 
/**
 * The latest that has been paired, or 0.
 */
round: number, 
/**
 * With those of any knockout. Null until it starts, unless the organiser chose.
 */
rounds: number | null, 
/**
 * During a break, the milliseconds left of it.
 */
next_round_in: number | null, tie_breaks: Array<TieBreak>, 
/**
 * The round with which the knockout began, once it has been drawn.
 */
knockout_from: number | null, 
/**
 * The knockout's rounds of 16 tables or fewer, with those that are still to come.
 */
bracket: Array<BracketRound>, 
/**
 * With real cards, the one that an undo takes back.
 */
last_result: LastResult | null, pairings: Array<PairingView>, 
/**
 * Best first.
 */
standings: Array<StandingView>, game: string, seats: number, 
/**
 * The house rules that are not at their defaults.
 */
rules: { [key in string]: string }, clock: TimeControl | null, rated: boolean, 
/**
 * Seconds that a player may take to sit down, or be gone on their move, before they forfeit.
 */
patience: number, };

export type TournamentView = { 
/**
 * Empty if it was given none.
 */
title: string, organiser: string, format: Format, same_deal: boolean, 
/**
 * In a match.
 */
games: number, 
/**
 * How many go on to a knockout after the other rounds.
 */
cut: number | null, real_cards: boolean, paused: boolean, chat: boolean, started: boolean, over: boolean, 
/**
 * The latest that has been paired, or 0.
 */
round: number, 
/**
 * With those of any knockout. Null until it starts, unless the organiser chose.
 */
rounds: number | null, 
/**
 * During a break, the milliseconds left of it.
 */
next_round_in: number | null, tie_breaks: Array<TieBreak>, 
/**
 * The round with which the knockout began, once it has been drawn.
 */
knockout_from: number | null, 
/**
 * The knockout's rounds of 16 tables or fewer, with those that are still to come.
 */
bracket: Array<BracketRound>, 
/**
 * With real cards, the one that an undo takes back.
 */
last_result: LastResult | null, pairings: Array<PairingView>, 
/**
 * Best first.
 */
standings: Array<StandingView>, game: string, seats: number, 
/**
 * The house rules that are not at their defaults.
 */
rules: { [key in string]: string }, clock: TimeControl | null, rated: boolean, 
/**
 * Seconds that a player may take to sit down, or be gone on their move, before they forfeit.
 */
patience: number, };

/**
 * A move to be asked about, and not played.
 */
export type TrialMove = { move: string, };

export type Turns = { taken: number, 
/**
 * The fewest that a win can now take in all.
 */
at_best: number, };

export type Update = { view: TableView, 
/**
 * On a lean socket, the places of the zones that are left out of the view's scene.
 */
unchanged?: Array<number>, 
/**
 * If they were asked for. The `zones` of every scene in the view are then empty.
 */
patches?: Patches, 
/**
 * If so, the view's events go on from those of the one before it, as far back as its own
 * `events_from`.
 */
only_new?: boolean, };

/**
 * Trades a link for a token of this device's own. The seat's other devices keep theirs.
 */
export type UseLink = { code: string, 
/**
 * As when joining.
 */
token?: string, };

/**
 * Each question about a position takes the fields that it needs.
 */
export type Variation = { 
/**
 * The text of a `.fray` file.
 */
record: string, 
/**
 * How many of its decisions to keep; all unless given.
 */
at?: number, 
/**
 * Whole moves from there, each by whoever is to move. A seat that can only pass does so by itself.
 */
line?: Array<string>, 
/**
 * Whose knowledge to go by. Unless given it is the seat to move, but a view then has all cards up.
 */
seat?: number, 
/**
 * For a view: the start of a move, whose next steps it is to offer.
 */
draft?: string, 
/**
 * For a verdict or a likely line.
 */
move?: string, 
/**
 * For an analysis: from 0 to 3, and 1 unless given.
 */
effort?: number, };

export type VariationView = { 
/**
 * The record up to this position.
 */
record: string, 
/**
 * With a `seat`: what it has seen that is no longer on the table.
 */
memory: MemoryAid | null, game: string, seq: number, 
/**
 * Null for a spectator.
 */
seat: number | null, over: boolean, winner: number | null, standing: Array<number>, 
/**
 * By seat: 1 for the winner or for all who drew, and then by who went out later. Null until
 * the end.
 */
places: Array<number> | null, 
/**
 * By seat: why it is out, or null while it is in.
 */
out: Array<Exit | null>, 
/**
 * Every seat that may act.
 */
to_move: Array<number>, 
/**
 * What this seat may send now. One that ends in ` ...` is the start of a move.
 */
choices: Array<string>, 
/**
 * The choices again, with their words. Null when this seat may not act.
 */
menu: Menu | null, names: Array<Message>, 
/**
 * The seats that have no name, and go by their numbers.
 */
unnamed?: Array<number>, scene: Scene, 
/**
 * Everything since this seat's own last move, that move included.
 */
events: Array<Event>, 
/**
 * The `seq` of that move, also where the events already shown are left out.
 */
events_from: number, 
/**
 * Who won and why.
 */
verdict: Message | null, 
/**
 * How many decisions stand.
 */
decisions: number, 
/**
 * Only for a solitaire, whose score they are.
 */
turns?: Turns, 
/**
 * How many undos and take-backs there have been. When it changes, a log kept by the client is out of date.
 */
undos: number, 
/**
 * Only for a game in real time.
 */
timing: Clock | null, };

/**
 * How one move compares with the best.
 */
export type Verdict = { 
/**
 * The chance of winning after it.
 */
chance: number, 
/**
 * The chance that it gives up.
 */
cost: number, 
/**
 * Whether it is as good as the best, as far as analysis can tell.
 */
as_good: boolean, 
/**
 * Null unless the margin shows it to be one.
 */
mistake: Mistake | null, };

export type View = { game: string, seq: number, 
/**
 * Null for a spectator.
 */
seat: number | null, over: boolean, winner: number | null, standing: Array<number>, 
/**
 * By seat: 1 for the winner or for all who drew, and then by who went out later. Null until
 * the end.
 */
places: Array<number> | null, 
/**
 * By seat: why it is out, or null while it is in.
 */
out: Array<Exit | null>, 
/**
 * Every seat that may act.
 */
to_move: Array<number>, 
/**
 * What this seat may send now. One that ends in ` ...` is the start of a move.
 */
choices: Array<string>, 
/**
 * The choices again, with their words. Null when this seat may not act.
 */
menu: Menu | null, names: Array<Message>, 
/**
 * The seats that have no name, and go by their numbers.
 */
unnamed?: Array<number>, scene: Scene, 
/**
 * Everything since this seat's own last move, that move included.
 */
events: Array<Event>, 
/**
 * The `seq` of that move, also where the events already shown are left out.
 */
events_from: number, 
/**
 * Who won and why.
 */
verdict: Message | null, 
/**
 * How many decisions stand.
 */
decisions: number, 
/**
 * Only for a solitaire, whose score they are.
 */
turns?: Turns, 
/**
 * How many undos and take-backs there have been. When it changes, a log kept by the client is out of date.
 */
undos: number, 
/**
 * Only for a game in real time.
 */
timing: Clock | null, };

/**
 * Where the reader stands in the lobby.
 */
export type Waiting = { 
/**
 * The offer at which they wait.
 */
offer: string | null, 
/**
 * Their table, once it has filled.
 */
table: string | null, };

/**
 * How much of the player's attention an event needs.
 */
export type Weight = "minor" | "normal" | "major" | "held";

export type Wish = "take_back" | "rematch" | "same_deal";

export type Zone = { 
/**
 * The role, and for a seat's zone its number: `hand-2`.
 */
id: string, role: string, label: Message, seat: number | null, layout: Layout, 
/**
 * How many more cards lie here, face down and without handles.
 */
hidden: number, cards: Array<Piece>, };

export type ZonePatch = { 
/**
 * The number of the zone whose other fields it has.
 */
like: number, hidden: number, 
/**
 * The numbers of its pieces.
 */
cards: Array<number>, };

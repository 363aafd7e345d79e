// A table's page and its server: everything that the page sends, and the views that it puts in the store.
/** @import { Action, TableView, Wish } from "/protocol" */
/** @import { Call } from "../lib/api.js" */
import { ApiError, api } from "../lib/api.js";
import { findSeats, withNewToken } from "../lib/seats.js";
import { whenVisible } from "../online/arrival.js";
import { isUnfinished } from "../table/chooser.js";
import { connect } from "./connection.js";
import { Store } from "./store.js";

export class Session {
  #disconnect = () => {};
  /** What tells any server whether an action has been done already. It outlasts a change of seat. */
  #seen = { undos: 0, chat: 0 };

  /** @param {string} id */
  static async open(id) {
    const { tokens, summary } = await findSeats(id);
    return new Session(new Store(id, tokens, summary));
  }

  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.id = store.id;
  }

  /** That of the seat in use. */
  get token() {
    return this.store.tokens.get(this.store.seat ?? 0);
  }

  /** Follows the table from a seat. @param {number | null} seat */
  takeSeat(seat) {
    this.#disconnect();
    this.store.setSeat(seat);
    this.#connect();
  }

  /** Stops following the table. */
  leaveSeat() {
    this.#disconnect();
    this.#disconnect = () => {};
    this.store.setSeat(null);
  }

  #connect() {
    const { token, store } = this;
    this.#disconnect = connect(this.id, {
      hello: () => ({
        token,
        shown:
          store.view?.seq ?? (store.watched < 0 ? undefined : store.watched),
      }),
      view: (view) => this.#accept(view),
      connected: (connected) => store.emit("connected", connected),
      refused: (error) => this.#recover(token, error),
    });
  }

  /** The token may have been replaced, from here or from elsewhere. @param {string | undefined} refused @param {string} error */
  async #recover(refused, error) {
    const connection = this.#disconnect;
    try {
      const { tokens } = await findSeats(this.id);
      if (connection !== this.#disconnect) return;
      const token = tokens.get(this.store.seat ?? 0);
      if (token === refused) return void this.store.emit("lost", error);
      // The page comes back as a spectator's, and says why.
      if (!token) return location.reload();
      this.store.setTokens(tokens);
      this.#connect();
    } catch (failure) {
      if (failure instanceof ApiError && failure.status === 404)
        this.store.emit("lost", error);
      else if (connection === this.#disconnect) this.#connect();
    }
  }

  /** Gives the seat in use a new token, which no other device has. */
  async signOutOthers() {
    const { id, seat } = this.store;
    if (seat === null) return;
    /** If the answer was lost and the host has forgotten it, the old token is refused and the new one works. @param {string} token */
    const replace = (token) =>
      this.act({ action: "sign_out_others", token }).catch(() =>
        this.act({ action: "sign_out_others", token }, token),
      );
    const token = await withNewToken(id, replace, this.token);
    this.store.setTokens(new Map(this.store.tokens).set(seat, token));
    this.#disconnect();
    this.#connect();
  }

  /**
   * A request about this table, from the seat in use.
   * @template Answer
   * @param {string} path such as `/hint`
   * @param {Call} [call]
   * @returns {Promise<Answer>}
   */
  async ask(path, call) {
    const { token } = this;
    const { view, seat } = this.store;
    // Any request says that the player has come, and would start their clock.
    if (view?.room.seats[(seat ?? 0) - 1]?.expected) await whenVisible();
    return api(`/tables/${this.id}${path}`, { token, ...call });
  }

  /** @param {string} move @param {number} [seq] of the view that it was decided on */
  async move(move, seq = this.store.view?.seq ?? 0) {
    try {
      /** @type {TableView} */
      const answer = await this.ask(`/moves?shown=${seq}`, {
        body: { seq, move },
        insistent: true,
      });
      if (!isUnfinished(move)) this.#accept(answer);
      return answer;
    } catch (error) {
      if (error instanceof ApiError && error.status === 409)
        this.#accept(await this.ask(`?shown=${seq}`));
      throw error;
    }
  }

  /** @param {Action} action @param {string} [token] */
  async act(action, token = this.token) {
    const { undos, chat } = this.#seen;
    const seen = ["say", "propose", "reopen"].includes(action.action)
      ? `?undos=${undos}&chat=${chat}`
      : "";
    /** @type {TableView} */
    const answer = await this.ask(`/actions${seen}`, {
      body: action,
      token,
      insistent: true,
    });
    this.#accept(answer);
    return answer;
  }

  /** Proposes something, or agrees to it, for everyone at this device. @param {Wish} wish @param {string} [first] */
  async propose(wish, first = this.token) {
    let answer = await this.act({ action: "propose", wish }, first);
    for (const [seat, token] of this.store.tokens) {
      const { proposal } = answer.room;
      if (proposal?.wish === wish && !proposal.agreed.includes(seat))
        answer = await this.act({ action: "propose", wish }, token);
    }
    return answer;
  }

  /** @param {TableView} view */
  #accept(view) {
    const { undos, chat } = this.#seen;
    this.#seen = {
      undos: Math.max(undos, view.undos),
      chat: Math.max(chat, view.room.chat.at(-1)?.number ?? 0),
    };
    this.store.receive(view);
  }
}

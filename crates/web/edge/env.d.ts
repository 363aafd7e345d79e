import type { Meter } from "./meter.js";
import type { Table } from "./table.js";

declare global {
  /** The catalogue can put a page's elements into words. */
  interface Node {
    nodeType: number;
    textContent: string | null;
  }
}

export interface Env {
  TABLES: DurableObjectNamespace<Table>;
  METER: DurableObjectNamespace<Meter>;
  /** How many times the free plan's allowance may be spent in a day. */
  ALLOWANCE?: string;
  /** Without it there is no export. */
  EXPORT_KEY?: string;
  /** For tests: an origin that counts as a push service. */
  PUSH_STAND_IN?: string;
}

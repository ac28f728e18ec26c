// Keeps a view of sets up to date.

import { poll } from "../poll.js";

/**
 * Every reply has another time, which alone is no reason to draw again.
 * @template {{now_ms: number}} Reply
 * @param {() => Promise<Reply>} load
 * @param {(reply: Reply) => void} draw
 * @param {HTMLElement} trouble
 * @param {AbortSignal} signal
 */
export async function followSets(load, draw, trouble, signal) {
  let now_ms = 0;
  const timeless = async () => {
    const reply = await load();
    now_ms = reply.now_ms;
    return { ...reply, now_ms: 0 };
  };
  poll(
    { load: timeless, draw: (reply) => draw({ ...reply, now_ms }), trouble },
    signal,
    await timeless(),
  );
}

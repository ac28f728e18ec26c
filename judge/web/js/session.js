// Whom the page is drawn for. Another tab can log them out, or log someone else in.

const tabs = new BroadcastChannel("judge/session");

class Session extends EventTarget {
  /** The name that requests are made in, or "" while nobody is logged in. */
  user = "";
  /** Who last saw a view in this tab, unless they logged out here. */
  former = "";

  /** @param {string} user In whose name the refused request was made. */
  refused(user) {
    if (user === this.user) this.dispatchEvent(new Event("change"));
  }

  /** @param {Me | undefined} me After a login or a logout in this tab. */
  changedHere = (me) => {
    this.former = "";
    tabs.postMessage(me?.user?.name ?? "");
  };
}

/** Gets `change` when the server's user is no longer `user`. */
export const session = new Session();

tabs.addEventListener("message", ({ data }) => {
  if (data !== session.user) session.dispatchEvent(new Event("change"));
});

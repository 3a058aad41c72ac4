// Shares a table's link. Its host then goes to another chat, where only a message can call them back.

import { askForWriteAccess, share } from "./telegram.js";

export class Sharing {
  hasAsked = false;
  isUnreachable = false;

  /** @param {() => void} onUnreachable */
  constructor(onUnreachable) {
    this.onUnreachable = onUnreachable;
  }

  /**
   * If the bot may not write to them, sharing takes a second tap, since the list of chats would cover the warning.
   * @param {string} url
   */
  async share(url) {
    if (this.hasAsked) return share(url);
    this.hasAsked = true;
    this.isUnreachable = !(await askForWriteAccess());
    if (this.isUnreachable) this.onUnreachable();
    else share(url);
  }
}

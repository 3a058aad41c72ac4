// The state that all open pages share: the toggles, and who has something unread.

/**
 * @typedef {{chatty: boolean, admin: boolean, unread: import("./phone.js").Unread[]}} State
 * @typedef {{chatty?: boolean, admin?: boolean, opened?: {person: number, private: boolean}}} Wish
 */

export class Shared {
  /** @type {State} */
  state = { chatty: false, admin: false, unread: [] };

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.socket = new WebSocket(`ws://${location.host}/shared`);
    this.opened = new Promise((resolve) => (this.socket.onopen = resolve));
    this.socket.onmessage = ({ data }) => {
      this.state = JSON.parse(data);
      onChange();
    };
  }

  /** @param {Wish} wish */
  async ask(wish) {
    await this.opened;
    this.socket.send(JSON.stringify(wish));
  }
}

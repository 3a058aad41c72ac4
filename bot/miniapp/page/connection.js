// Keeps the socket to the bot open. Every view is complete, so reconnecting is enough to catch up.

/** @import {News} from "./types.js" */
import { initData, isVisible, onVisibility } from "./telegram.js";

const BEAT = 5000;
const SILENCE = 12000;
const LONGEST_WAIT = 5000;

/**
 * Returns the page's address for a table, keeping the launch data.
 * @param {string} table its id, or "home"
 */
export function addressOf(table) {
  const address = new URL(location.href);
  address.searchParams.set("table", table);
  return address;
}

export class Connection {
  /** @type {WebSocket | undefined} */
  socket;
  failures = 0;
  heardAt = 0;
  isEnded = false;
  retry = 0;

  /**
   * @param {(news: News) => void} onNews
   * @param {() => void} onLost
   */
  constructor(onNews, onLost) {
    this.onNews = onNews;
    this.onLost = onLost;
    this.open();
    setInterval(() => this.beat(), BEAT);
    onVisibility(() => (this.socket ? this.beat() : this.open()));
  }

  open() {
    clearTimeout(this.retry);
    if (this.isEnded || (this.failures && !isVisible())) return;
    const socket = (this.socket = new WebSocket(new URL("socket", import.meta.url).href.replace("http", "ws")));
    const table = new URLSearchParams(location.search).get("table") ?? "";
    this.heardAt = Date.now();
    socket.onopen = () => this.send({ init_data: initData, table, language: navigator.language, visible: isVisible() });
    socket.onclose = () => this.lost();
    socket.onmessage = ({ data }) => {
      const news = /** @type {News} */ (JSON.parse(data));
      this.heardAt = Date.now();
      if (news.view || news.home) this.failures = 0;
      if (news.refusal) this.failures = 9;
      if (news.refusal && !news.refusal.passes) this.isEnded = true;
      this.onNews(news);
    };
  }

  /**
   * Nothing is kept for later: a move made on an old view should not be played on a new one.
   * @param {object} message
   */
  send(message) {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  beat() {
    if (this.socket && Date.now() - this.heardAt > SILENCE) this.lost();
    else this.send({ visible: isVisible() });
  }

  hangUp() {
    if (this.socket) Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.socket = undefined;
  }

  /**
   * Connects to a table without a reload, since a reloaded page would not know that it has been minimised.
   * @param {string} table its id
   */
  moveTo(table) {
    history.replaceState(null, "", addressOf(table));
    this.hangUp();
    this.open();
  }

  lost() {
    this.hangUp();
    if (this.isEnded) return;
    // The wait is random, since a restart disconnects every page at once.
    const wait = Math.min(300 * 2 ** this.failures++, LONGEST_WAIT) * (0.5 + Math.random() / 2);
    this.retry = setTimeout(() => this.open(), wait);
    this.onLost();
  }
}

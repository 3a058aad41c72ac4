// One person's phone. It draws what the simulator sends, and knows nothing about the game.

const TAGS = { bold: "b", italic: "i", text_mention: "mark", bot_command: "a" };

function make(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text ?? "" });
}

// Some emoji fonts draw spades and clubs in near-black, which a dark theme would swallow.
function legible(text) {
  return text.split(/([♠♣]\ufe0f)/).map((part, at) => (at % 2 ? make("span", "black", part) : part));
}

export class Phone {
  constructor(number, name) {
    this.element = document.querySelector("#phone").content.firstElementChild.cloneNode(true);
    this.element.setAttribute("aria-label", `${name}'s phone`);
    this.find("strong").textContent = `${name}'s phone`;
    this.socket = new WebSocket(`ws://${location.host}/phone/${number}`);
    this.opened = new Promise((resolve) => (this.socket.onopen = resolve));
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = () => this.toast("The demo has stopped. Start it and reload.", true);

    const [menu, input] = [this.find("menu"), this.find("input")];
    for (const tab of this.element.querySelectorAll("header button")) {
      tab.onclick = () => this.open(tab.dataset.chat);
    }
    this.find("output").onclick = ({ target }) => (target.hidden = true);
    this.find("form [type=button]").onclick = () => (menu.hidden = !menu.hidden);
    this.find("form").onsubmit = (event) => {
      event.preventDefault();
      this.send({ text: input.value });
      input.value = "";
    };
    this.open("group");
  }

  find(selector) {
    return this.element.querySelector(selector);
  }

  close() {
    this.socket.close();
    this.element.remove();
  }

  open(chat) {
    this.chat = chat;
    for (const part of this.element.querySelectorAll("[data-chat]")) {
      const chosen = part.dataset.chat === chat;
      if (part.matches("button")) part.setAttribute("aria-pressed", chosen);
      else part.hidden = !chosen;
    }
  }

  async send(gesture) {
    this.find("menu").hidden = true;
    await this.opened;
    this.socket.send(JSON.stringify({ private: this.chat === "private", ...gesture }));
  }

  follow(link) {
    const toBot = link.includes("?start=");
    this.open(toBot ? "private" : "group");
    if (toBot) this.send({ link });
  }

  receive({ messages, commands, toast, alert, link, ...chat }) {
    if (toast) this.toast(toast, alert);
    if (link) this.follow(link);
    if (messages) this.draw(this.find(`.chat[data-chat=${chat.private ? "private" : "group"}] ol`), messages);
    if (commands && !this.find("menu button")) this.find("menu").append(...commands.map((c) => this.command(c)));
  }

  toast(text, stays) {
    const output = Object.assign(this.find("output"), { textContent: text, hidden: false });
    clearTimeout(this.timer);
    if (!stays) this.timer = setTimeout(() => (output.hidden = true), 1500 + 30 * text.length);
  }

  command({ command, description }) {
    const button = make("button", "", ` ${description}`);
    button.prepend(make("b", "", `/${command}`));
    button.onclick = () => this.send({ text: `/${command}` });
    return button;
  }

  // Leaves unchanged messages alone, so that a button is never replaced in mid-click for nothing.
  draw(list, messages) {
    const keys = new Set(messages.map((message) => message.key));
    for (const item of [...list.children]) if (!keys.has(item.dataset.key)) item.remove();
    for (const message of messages) {
      const old = [...list.children].find((item) => item.dataset.key === message.key);
      const source = JSON.stringify(message);
      if (old?.source === source) continue;
      const item = Object.assign(this.bubble(message), { source });
      if (old) old.replaceWith(item);
      else list.append(item);
    }
  }

  bubble({ key, sender, own, bot, ephemeral, text, entities, keyboard }) {
    const item = make("li", [own && "own", bot && "bot", ephemeral && "ephemeral"].filter(Boolean).join(" "));
    const body = make("p", "");
    item.dataset.key = key;
    if (ephemeral) body.append(make("small", "", "👁 Only you can see this"));
    else if (!own) body.append(make("small", "sender", sender));
    body.append(...this.formatted(text, entities, 0, text.length));
    item.append(body);
    for (const buttons of keyboard) {
      const row = item.appendChild(make("div", "row"));
      for (const { text, style, url, callback_data: data } of buttons) {
        const button = row.appendChild(make("button", style ?? ""));
        button.append(...legible(text));
        button.onclick = () => (url ? this.follow(url) : this.send({ message: key, data }));
      }
    }
    return item;
  }

  // Entities come sorted, outermost first, and count UTF-16 units as JavaScript strings do.
  formatted(text, entities, from, to) {
    const [entity, ...rest] = entities.filter(({ offset }) => offset >= from && offset < to);
    if (!entity) return legible(text.slice(from, to));
    const end = entity.offset + entity.length;
    const node = make(TAGS[entity.type] ?? "span", "");
    node.append(...this.formatted(text, rest, entity.offset, end));
    if (entity.type === "bot_command") node.onclick = () => this.send({ text: node.textContent });
    return [...legible(text.slice(from, entity.offset)), node, ...this.formatted(text, rest, end, to)];
  }
}

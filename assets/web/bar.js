// The top bar: where the device is, the countdown, the sound and the language.

/** @import { Clock, View } from "./types.js" */
import { laptopTime } from "./api.js";
import { button, byId, classes, html, update } from "./dom.js";
import { icon } from "./figure.js";
import { languages, say } from "./kit.js";
import { hasSound, switchSound } from "./sound.js";

export class Bar {
  #place = html("div", { class: "place" });
  #clock = html("div", { role: "timer" });
  #settings = html("div", { class: "settings" });
  /** @type {Clock | null} */
  #time = null;

  /** @param {(lang: string) => void} onLanguage */
  constructor(onLanguage) {
    this.onLanguage = onLanguage;
    byId("bar").append(html("img", { src: "icon.svg", alt: "" }), this.#place, this.#clock, this.#settings);
    setInterval(() => this.#tick(), 250);
  }

  /** @param {View | null} view */
  show(view) {
    const { table, round, stars } = (!view?.page.check && view?.page.place) || {};
    const names = view?.pupils.map((pupil) => pupil.name).join(", ");
    update(this.#place, [table, round, stars, names], () => [
      html("b", {}, table ?? "Tauler"),
      round && html("span", { class: "round" }, round),
      stars && html("span", { class: "stars" }, icon("star"), stars),
      names && html("span", { class: "holders" }, icon("people"), html("bdi", {}, names)),
    ]);
    this.#time = view && !view.page.check ? view.clock : null;
    this.#tick();
    this.#showSettings();
  }

  #showSettings() {
    update(this.#settings, hasSound(), () => {
      const press = () => {
        switchSound();
        this.#showSettings();
      };
      const label = say(hasSound() ? "sounds-off" : "sounds-on");
      const sound = { class: "quiet", "aria-label": label, title: label, "data-key": "sound" };
      return [button(sound, press, icon(hasSound() ? "sound" : "silence")), this.#languages()];
    });
  }

  #languages() {
    const chosen = document.documentElement.lang;
    const options = languages().map(({ code, name }) =>
      html("option", { value: code, lang: code, selected: code === chosen }, name),
    );
    const list = html("select", { "aria-label": say("language"), "data-key": "language" }, ...options);
    list.addEventListener("change", () => this.onLanguage(list.value));
    return html("label", { class: "language" }, html("span", { "aria-hidden": "true" }, chosen), list);
  }

  #tick() {
    const time = this.#time;
    this.#clock.hidden = !time;
    if (!time) return;
    const seconds = Math.max(0, Math.ceil((time.ends === null ? (time.left ?? 0) : time.ends - laptopTime()) / 1000));
    update(this.#clock, [seconds, time.state], () => {
      const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      const left = seconds ? say("timer-left", { time: digits }) : say("timer-ended");
      this.#clock.className = classes("clock", seconds <= 60 && time.state !== "ready" && "late");
      this.#clock.setAttribute("aria-label", time.state === "paused" ? `${say("timer-paused")}. ${left}` : left);
      return [icon(time.state === "paused" ? "pause" : "clock"), digits];
    });
  }
}

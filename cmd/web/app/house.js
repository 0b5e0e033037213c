/* House rules: a form made from the library's keys, with the rules that it gives told in words. */
import { paragraphs } from "./details.js";
import { clerk } from "./library.js";
import { build, button, field, fold, menu } from "./widgets.js";
import { SAY } from "./words.js";

export class House {
    /** @param {(sound: boolean) => void} changed told whether the form makes a game */
    constructor(changed) {
        this.changed = changed;
        this.name = "";
        /** The keys that the user has set, and the values that the named game gives them. */
        this.values = /** @type {Map<string, string>} */ (new Map());
        this.usual = /** @type {Map<string, string>} */ (new Map());
        this.description = make("div", "description");
        this.fields = make("div", "keys");
        this.refusal = withAttributes(make("p", "bad"), { role: "alert" });
        this.spelt = make("code", "");
        const reset = button(SAY.resetRules, () => this.choose(this.name), "quiet");
        this.element = fold(SAY.houseRules, this.fields, make("div", "row head", this.spelt, reset));
    }

    get rules() {
        return [this.name, ...[...this.values].map(([key, value]) => `${key}=${value}`)].join(",");
    }

    /** @param {string} name */
    choose(name) {
        this.name = name;
        this.values.clear();
        this.usual.clear();
        return this.show();
    }

    async show() {
        const { rules } = this;
        const answer = await clerk.ask("rules", { rules }).catch((/** @type {Error} */ error) => error);
        if (rules !== this.rules) return;
        this.spelt.textContent = rules;
        this.refusal.textContent = answer instanceof Error ? answer.message : "";
        this.changed(!(answer instanceof Error));
        if (answer instanceof Error) return;
        const focused = this.fields.contains(document.activeElement) && document.activeElement;
        this.description.replaceChildren(...paragraphs(answer.description));
        this.fields.replaceChildren(...answer.keys.map((key) => this.field(key)));
        const again = focused && this.fields.querySelector(`[name="${focused.getAttribute("name")}"]`);
        if (again instanceof HTMLElement) again.focus({ preventScroll: true });
    }

    /** @param {import("./library.js").Key} key */
    field({ name, meaning, words, numbers, value }) {
        if (!this.values.has(name)) this.usual.set(name, value);
        const control = numbers
            ? build("input", { placeholder: words.join(", "), autocomplete: "off" })
            : menu(words.map((word) => [word, word]));
        Object.assign(control, { name, value });
        control.onchange = () => {
            const chosen = control.value.trim().replace(/[\s,]+/g, "/");
            if (chosen === "" || chosen === this.usual.get(name)) this.values.delete(name);
            else this.values.set(name, chosen);
            this.show();
        };
        const element = field(meaning, control);
        element.children[0].append(" ", make("code", "faint", name));
        element.classList.toggle("changed", this.values.has(name));
        return element;
    }
}

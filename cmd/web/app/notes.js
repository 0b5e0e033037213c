/* What can be done to the move on the board: a comment, a mark, taking it back, promoting its line. */
import { build, button, section } from "./widgets.js";
import { SAY } from "./words.js";

/**
 * Sends what is typed in a field to the record, as often as the desk is free to take it.
 * @param {import("./desk.js").Desk} desk
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {(value: string) => import("./library.js").Given} changeOf
 */
export function bind(desk, input, changeOf) {
    let sent = "";
    let waiting = 0;
    /** @param {boolean} isLast */
    const send = async (isLast) => {
        const value = input.value.trim().replace(/\s+/g, " ");
        if (value === sent || (waiting > 0 && !isLast)) return;
        sent = value;
        waiting++;
        await desk.edit(changeOf(value), { joinsLast: true });
        waiting--;
        if (document.activeElement === input) await send(false);
    };
    input.addEventListener("input", () => send(false));
    input.addEventListener("blur", () => send(true));
    /**
     * Shows what the record has, unless that would spoil the typing.
     * @param {string} value
     */
    return (value) => {
        if (document.activeElement === input) return;
        input.value = value;
        sent = value.trim().replace(/\s+/g, " ");
    };
}

export class Notes {
    /**
     * @param {import("./desk.js").Desk} desk
     * @param {(moment: Moment) => Moment} firstToGo the earliest move that goes when this one is taken back
     */
    constructor(desk, firstToGo) {
        const { viewer } = desk;
        this.desk = desk;
        const comment = withAttributes(build("textarea", { id: "comment", rows: 2, placeholder: SAY.commentHint }),
            { "aria-label": SAY.comment });
        this.showComment = bind(desk, comment, (value) =>
            ({ comment: [value, ...viewer.moment.comment.match(ENGINE_REMARK) || []].join(" ").trim() }));
        this.marks = Object.entries(SAY.marks).map(([mark, title]) => {
            const toggle = () => desk.edit({ marks: viewer.moment.marks === mark ? "" : mark });
            return withAttributes(button(mark, toggle), { title, "aria-label": title });
        });
        this.cut = button(SAY.takeBack, () => desk.takeBack(firstToGo(viewer.moment)));
        this.promote = button(SAY.promote, () => desk.edit({ promote: "" }));
        this.element = section("notes", SAY.notes, comment, make("div", "row marks", ...this.marks),
            make("div", "row", this.cut, this.promote));
        desk.on("opened", () => this.show());
        desk.on("moved", () => this.show());
    }

    show() {
        const { moment } = this.desk.viewer;
        this.element.hidden = !this.desk.isEditable;
        if (this.element.hidden) return;
        this.showComment(moment.comment.replace(ENGINE_REMARK, "").trim());
        for (const mark of this.marks) {
            mark.disabled = !moment.previous;
            mark.setAttribute("aria-pressed", String(mark.textContent === moment.marks));
        }
        this.cut.textContent = moment.next && moment.previous ? SAY.cutHere : SAY.takeBack;
        this.cut.setAttribute("aria-disabled", String(!moment.previous));
        this.promote.hidden = moment.line === 0;
    }
}

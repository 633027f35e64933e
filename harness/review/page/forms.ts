import { count } from "../../count.js";
import type { RuleResult } from "../../grade/results.js";
import { number } from "../../report/content/wording.js";
import type { AskedRequest, FaultView, ItemView } from "../protocol.js";
import { about, inTurn, save } from "./actions.js";
import { type Field, type Form, state, update, type Values } from "./state.js";

// Each function opens the form of one kind of decision.

export const reasonField = (value?: string): Field => ({
  name: "reason",
  label: "Reason, which the student reads",
  type: "text",
  value,
  required: true,
});

export const deductField: Field = { name: "deduct", label: "Points to take off", type: "points" };

const noSandbox = "There is no sandbox, so this runs the program as you. Read its source first.";

/** A marker tends to go through the class one rule at a time. */
let lastRule: string | undefined;

export function accept(): void {
  const submit = (): Promise<void> =>
    save("accepted", { decisions: [about({ reviewed: true, reason: "The mark stands." })] });
  inTurn(async () => {
    const { isHeld, result } = state.student ?? {};
    // One key must neither run a program that was held back, nor turn down a repair.
    if (isHeld)
      return show({ title: "Run this program", hint: noSandbox, fields: [], action: "Run it", submit });
    if (result?.repair?.accepted !== false) return submit();
    const hint = `The mark stays ${number(result.score ?? 0)}. To count the repair instead, cancel and press R.`;
    show({ title: "Accept it without the repair", hint, fields: [], action: "Accept", submit });
  });
}

export function acceptRepair(): void {
  show({
    title: "Accept the repair",
    fields: [deductField, reasonField("An accident, which was mended.")],
    action: "Accept",
    submit: ({ deduct, reason }) =>
      save("accepted the repair", {
        decisions: [about({ acceptRepair: true, deduct: amount(deduct), reason })],
      }),
  });
}

export function setPoints(ruleId?: string): void {
  const { view, student } = state;
  const isOpen = ({ id, status }: RuleResult): boolean =>
    status !== "pass" || Boolean(view?.rules.find((rule) => rule.id === id)?.manual);
  const candidates = student?.result.rules.filter(isOpen) ?? [];
  const open = candidates.find(({ id }) => id === lastRule) ?? candidates[0];
  const options = (view?.rules ?? []).map(({ id, maxPoints }) => ({
    value: id,
    label: `${id}, out of ${number(maxPoints)}`,
  }));
  show({
    title: "Set points",
    fields: [
      {
        name: "rule",
        label: "Rule",
        type: "select",
        value: ruleId ?? open?.id,
        options: [...options, { value: "", label: "The whole score" }],
      },
      { name: "points", label: "Points", type: "points", required: true },
      reasonField("Set by the marker."),
    ],
    focus: "points",
    action: "Set",
    submit: ({ rule, points, reason }) => {
      lastRule = rule;
      return save(`set ${rule || "the score"} to ${points}`, {
        decisions: [about({ rule: rule || undefined, points: amount(points), reason })],
      });
    },
  });
}

export function deduct(): void {
  show({
    title: "Take points off",
    hint: "They come off the score, whatever later becomes of the rules' points.",
    fields: [{ ...deductField, required: true }, reasonField()],
    action: "Take off",
    submit: ({ deduct, reason }) =>
      save(`took ${deduct} off`, { decisions: [about({ deduct: amount(deduct), reason })] }),
  });
}

export function waiveLateness(): void {
  show({
    title: "Count it as on time",
    fields: [reasonField()],
    action: "Waive the penalty",
    submit: ({ reason }) => save("waived the late penalty", { decisions: [about({ onTime: true, reason })] }),
  });
}

export function comment(): void {
  const { cursor, student } = state;
  const files = (student?.sources ?? []).map(({ path }) => ({ value: path, label: path }));
  const fileField: Field = {
    name: "file",
    label: "File",
    type: "select",
    value: cursor?.file,
    options: files,
  };
  const lineField: Field = {
    name: "line",
    label: "Line, if it is about one",
    type: "line",
    value: cursor && String(cursor.line),
  };
  show({
    title: cursor ? `Comment on line ${cursor.line}` : "Comment",
    fields: [
      commentField(),
      ...(files.length > 0 ? [lineField] : []),
      ...(files.length > 1 ? [fileField] : []),
    ],
    action: "Comment",
    submit: ({ comment, file, line }) =>
      save("commented", {
        decisions: [about({ comment, line: amount(line), file: line ? file : undefined })],
      }),
  });
}

export function editItem(ruleId?: string, earlier?: ItemView): void {
  const manual = (state.view?.rules ?? [])
    .filter((rule) => rule.manual)
    .map(({ id }) => ({ value: id, label: id }));
  if (manual[0] === undefined)
    return update({ status: 'Rubric items need a rule under "manualRules" in the config.' });
  const first = ruleId ?? manual[0].value;
  show({
    title: earlier ? "Change a rubric item" : "New rubric item",
    hint: earlier
      ? `This changes the marks of all who have it: ${count(earlier.students, "student")}.`
      : "Items that earn points add up from 0. Where a student's items only take points off, they count down from full.",
    fields: [
      commentField(earlier?.comment),
      {
        name: "points",
        label: "Points, or below 0 to take them off",
        type: "points",
        min: -Infinity,
        value: earlier && String(earlier.points),
        required: true,
      },
      ...(earlier ? [{ name: "removed", label: "Remove it, from everyone", type: "checkbox" } as const] : []),
      ...(!earlier && manual.length > 1
        ? [{ name: "rule", label: "Rule", type: "select", value: first, options: manual } as const]
        : []),
    ],
    action: "Save",
    submit: ({ comment = "", points, rule = first, removed }) => {
      const { item = nameFor(comment), seen = [] } = earlier ?? {};
      return save(`the item “${comment}”`, {
        rubric: [{ item, rule, comment, points: Number(points), removed: removed ? true : undefined, seen }],
      });
    },
  });
}

export function commentOnFault(group: FaultView): void {
  show({
    title: `Comment for ${count(group.students.length, "student")}`,
    hint: `${group.rule}: ${group.fault}`,
    fields: [commentField()],
    action: "Comment",
    submit: ({ comment }) => saveForAll("commented", group.students, { rule: group.rule, comment }),
  });
}

export function setPointsOfFault({ rule, fault, students }: FaultView): void {
  const fresh = students.filter(({ set }) => set.length === 0);
  const label = `Also replace the points that were set for ${count(students.length - fresh.length, "student")}`;
  show({
    title: `Set points for ${count(students.length, "student")}`,
    hint: `${rule}: ${fault}`,
    fields: [
      {
        name: "points",
        label: `Points for ${rule}, out of ${number(state.view?.rules.find(({ id }) => id === rule)?.maxPoints ?? 0)}`,
        type: "points",
        required: true,
      },
      reasonField("Set by the marker."),
      ...(fresh.length < students.length
        ? [{ name: "all", label, type: "checkbox", value: fresh.length === 0 ? "on" : undefined } as const]
        : []),
    ],
    action: "Set",
    submit: ({ points, reason, all }) =>
      saveForAll(`set ${rule} to ${points}`, all ? students : fresh, {
        rule,
        points: amount(points),
        reason,
      }),
  });
}

/** The form closes at once, so that the next key is not lost, and comes back as it was if it could not be saved. */
export function submitForm(form: Form, values: Values): void {
  update({ over: undefined });
  const fields = form.fields.map((field) => ({ ...field, value: values[field.name] }));
  inTurn(
    () => form.submit(values),
    (problem) => show({ ...form, fields, problem }),
  );
}

function saveForAll(
  what: string,
  students: FaultView["students"],
  asked: Partial<AskedRequest>,
): Promise<void> {
  const decisions = students.map(({ id, sources, set }) => ({ student: id, sources, seen: set, ...asked }));
  return save(`${what} for ${count(students.length, "student")}`, { decisions });
}

function show(form: Form): void {
  update({ over: form });
}

function commentField(value?: string): Field {
  return { name: "comment", label: "Comment, which the student reads", type: "area", value, required: true };
}

export function amount(text: string | undefined): number | undefined {
  return text ? Number(text) : undefined;
}

/** Readable on the command line, and never the same as another marker's. */
function nameFor(comment: string): string {
  const words = comment.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return [...words.slice(0, 3), crypto.randomUUID().slice(0, 4)].join("-");
}

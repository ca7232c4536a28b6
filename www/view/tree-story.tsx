// Beside the tree: what this step does, and the two counts.
import type { Story } from "../figure/story";
import { grouped } from "../words/format";
import type { Shown } from "./shown";

export function treeStory(
  { model: { nodes, tree, board }, scene: { step, reason }, words }: Shown,
  story: Story,
): Story {
  const text = words.tree;
  const told = (title: string, lead: string, verdict = ""): Story => ({ title, lead, verdict, moves: [] });
  if (!nodes) return told(text.title, tree?.cells ? text.tooBig(tree.limit) : words.over);
  if (step > nodes)
    return step > nodes + 1 ? told(text.mergedTitle, text.merged) : told(text.repeatsTitle, text.repeats);
  if (!reason) return told(text.title, text.lead, nodes > 15 ? text.folded : "");
  const copies = board.treeNodes(step, 0).find(({ doneAt }) => doneAt === step)?.copies ?? 1;
  return copies > 1 ? { ...story, lead: text.copies(copies) } : story;
}

export function TreeCounts({ model: { tree, calls }, words }: Shown) {
  if (!tree) return null;
  return (
    <p class="score counts">
      <span>
        <b>{calls === undefined ? "> 10³⁸" : grouped(calls)}</b> {words.tree.calls}
      </span>
      <span>
        <b>{grouped(tree.cells)}</b> {words.tree.cells}
      </span>
    </p>
  );
}

/** A screen's title, what it says, what to do, and what it says once that is done. */
type Screen = [title: string, text: string, task: string, done: string];

export const lessonEn = {
  title: "Lesson",
  leave: "Leave the lesson",
  progress: (number: number, count: number) => `${number} of ${count}`,
  previous: "Previous",
  next: "Continue",
  finish: "Try your own row",
  surprise: "You won! Was that a plan or luck? By the end it will be a plan.",
  asIn: (game: string) => `as in ${game} tutorials`,
  screens: {
    lose: [
      "Can you beat the computer?",
      "You are Alex, and go first. The computer is Lee. On each turn, take one pile from either end. The higher total wins.",
      "Play one game. Go with your instinct.",
      "Most people lose this one, though the first player can always win it. Let us find out how.",
    ],
    greedy: [
      "Why the bigger end fails",
      "Here is a shorter row. Taking the bigger end, 3, feels right. But a move does two things: it scores, and it *uncovers* the next pile.",
      "Take the 3 and watch the reply. Then undo, and win.",
      "A move is worth what it scores *and* what it leaves behind. So we need to know what each smaller row is worth.",
    ],
    "last-move": [
      "Start from the last move",
      "The first move is hard, but the last is easy. The cell dp[i][j] is for when piles i to j are left. It holds the *lead* of whoever moves: their points less the opponent’s. With one pile left, the mover takes it.",
      "Fill the four cells where one pile is left.",
      "Those are settled for good, however the game got there.",
    ],
    "move-before": [
      "Then the move before it",
      "With two piles left, take one. The opponent then moves in a game that you have already solved. *Their lead counts against you*, so a move is worth the pile less that cell.",
      "Fill the three cells where two piles are left.",
      "You looked only one move ahead. The table knew the rest.",
    ],
    tree: [
      "The tree repeats itself",
      "We could follow every possible game instead, and back the values up from the ends. Watch for rows that come up more than once.",
      "Press Run, or step to the end.",
      "The same rows are solved again and again. With 50 piles, this tree has over 10¹⁵ nodes.",
    ],
    table: [
      "Fold the tree into a table",
      "A row’s value does not depend on how it was reached. So keep one copy of each, filed under its first pile i and its last pile j.",
      "Press Next to fold the tree.",
      "15 calls became 10 cells. With 50 piles, 10¹⁵ become 1,275.",
    ],
    predict: [
      "Finish the table",
      "Here is a new row. Every cell follows the same rule: for each end, the pile less the cell that it leaves. Keep the larger. This is *backward induction*.",
      "Fill the last three cells. Hints are free.",
      "The top right cell is the whole game: the first player can finish 4 ahead.",
    ],
    rematch: [
      "The rematch",
      "This is the row that you began with, and now you have its table. Each turn, compare the two moves by the pile less the cell that it leaves.",
      "Beat the computer.",
      "You beat a perfect player, by looking one move ahead.",
    ],
    bricks: [
      "The same idea: Bricks Game",
      "Now take one, two or three from the front. One index is enough, and a cell holds the mover’s *total*: all that is left, less what the opponent then gets.",
      "Step through the table to its first cell.",
      "Other moves and another table, but the same method.",
    ],
    number: [
      "The same idea: NUMBERGAME",
      "Here you may also discard two numbers from an end, for no points. That only adds two more moves for each cell to weigh.",
      "Run it until the table is full.",
      "Any new move is one more line in the recurrence.",
    ],
    conventions: [
      "Three conventions, one game",
      "Tutorials store different things in a cell, so their recurrences look unrelated. These three tables solve one row, and always agree on the best move.",
      "Slide to the last cell, and compare the arithmetic.",
      "Before you copy a recurrence, ask what its cells hold. That is the whole lesson.",
    ],
  } satisfies Record<string, Screen>,
};

export type LessonWords = typeof lessonEn;
export type ScreenName = keyof LessonWords["screens"];

import type { Method } from "../../learn/lessons";
import type { Moment } from "../../solver/protocol";

const trying = {
  Placed: "No bishop attacks this cell, so one goes on it.",
  Attacked: "A bishop attacks this cell, so it is passed over.",
  Found: "A bishop goes here, and that is more than ever before.",
};

const events: Record<Method, Partial<Record<Moment["event"], string>>> = {
  backtrack: trying,
  "colour-split": { ...trying, Found: "A bishop goes here: a new best for this colour." },
  matching: {
    Found: "This diagonal takes its first cell whose other diagonal is free.",
    Attacked: "Every cell of this diagonal is attacked. It waits.",
    Tried: "To use the ringed cells, the bishops that attack them must move.",
    Shifted: "Each of those bishops has slid along its diagonal, and one more fits.",
    Stuck: "No way of moving the others made room on this diagonal.",
  },
  subsets: {
    Short: "These 7 seats hold fewer than 4 S.",
    Broken: "These 7 seats hold enough S, but are not connected.",
    Found: "Connected, with at least 4 S: it counts.",
  },
  grow: {
    Placed: "The group grows by a seat that touches it.",
    Stuck: "This group can no longer reach 7 seats with 4 S.",
    Found: "One more seat completes it. Each way of doing so counts.",
  },
};

export const learning = {
  learn: {
    topic: "Topic",
    topics: { bishops: "Bishops", princesses: "Seven princesses", counting: "Counting", contests: "Contest problems" },
    problem: "The problem",
    statements: {
      bishops: "Place the most bishops so that none attacks another. Tap the board to make holes.",
      princesses: "Count the connected groups of 7 seats that hold at least 4 S. Tap a seat to change it.",
    },
    answer: (answer: string): string => `The answer is ${answer}.`,
    side: "Side of the board",
    method: "Method",
    methods: {
      backtrack: "Backtracking",
      "colour-split": "Colour split",
      matching: "Matching",
      subsets: "Subsets",
      grow: "Growing",
    },
    ideas: {
      backtrack: "Take or skip each cell in turn.",
      "colour-split": "Search the light and the dark cells apart.",
      matching: "Pair each diagonal with one that crosses it.",
      subsets: "Try every set of 7 seats.",
      grow: "Only ever add a seat that touches the group.",
    },
    over: (steps: string): string => `over ${steps}`,
    events,
    step: (step: string): string => `Step ${step}`,
    found: {
      bishops: (found: string): string => `best so far: ${found}`,
      princesses: (found: string): string => `groups so far: ${found}`,
    },
    ended: { bishops: "The search is over. This is its best placement.", princesses: "The search is over." },
    whys: {
      bishops:
        "Backtracking meets every placement, and their number multiplies with each cell. Light and dark bishops never meet, so two small searches can replace one large one. Matching pairs each diagonal with one that crosses it, and only ever moves bishops to make room for one more.",
      princesses:
        "Nearly every set of 7 seats is in pieces, and trying them all wastes its time on those. Growing a group seat by seat meets only connected ones, and gives up once 4 S are out of reach.",
    },
    ofSolve: "Use the board of Solve",
    paste: "Paste a board",
    misfits: {
      bishops: "This lesson takes a board of up to 12 × 12, with 1 for an open cell and 0 for a hole.",
      princesses: "This lesson takes a class of up to 12 × 12, with S or Y in every seat.",
      counting: "This lesson takes a board of up to 12 rows and 6 columns, with 1 for an open cell and 0 for a hole.",
    },
    nothingToDo: "This board needs no search.",
    cut: (frames: string): string => `The player shows the first ${frames} steps.`,
    position: "Place in the search",
    rewind: "To the start",
    back: "Step back",
    forward: "Step forward",
    play: "Play",
    pause: "Pause",
    nextFind: "Next find",
    speed: "Speed",
    speeds: { slow: "Slow", medium: "Brisk", fast: "Fast", fastest: "Fastest" },
    growth: "How the steps grow",
    growthCaption:
      "Your board, cut down or repeated. Each grid line is 100 times the last. A curve ends where its method takes over a second.",
  },
  counting: {
    problems: { zoo: "Zoo", dominoes: "Dominoes" },
    statements: {
      zoo: "Count the ways to put lions in cages so that no two share a side. With 2 columns this is BOJ 1309. Tap the board to make holes.",
      dominoes:
        "Count the ways to cover the board with dominoes. With 3 columns this is BOJ 2133. Tap the board to make holes.",
    },
    cell: (cell: number, cells: number): string => `Cell ${cell} of ${cells}`,
    held: (states: number, ways: string): string => `states: ${states}, partial choices: ${ways}`,
    start: "Nothing is decided yet, and there is one way to do that. Press Next cell.",
    rules: {
      zoo: "The ringed cell stays empty, or gets a lion if there is none above it or to its left. Equal frontiers merge, and their counts add up.",
      dominoes:
        "The ringed cell is covered already, or starts a domino to the right or downwards. Equal frontiers merge, and their counts add up.",
    },
    end: (total: string): string => `Every cell is decided. The counts add up to ${total}, which is the answer.`,
    next: "Next cell",
    toEnd: "To the end",
    legends: {
      zoo: "Yellow is the frontier: the last decided cell of each column. A disc is a lion. Grey cells are forgotten.",
      dominoes:
        "Yellow is the frontier: the next cell of each column. A disc is covered already. Grey cells are forgotten.",
    },
    zones: { forgotten: "forgotten", frontier: "on the frontier", undecided: "not decided yet" },
    columns: ["Frontier", "Ways", "From"],
    source: (count: string, bits: string, move: string): string => `${count} from ${bits}, ${move}`,
    moves: { empty: "empty", chosen: "lion", covered: "covered", down: "down", right: "right", hole: "hole" },
    why: "Why it is fast",
    idea: "The cells to come can be affected only by the frontier. So the frontier DP keeps one count for each pattern on it, and never builds a whole choice. Press a pattern to see it on the board.",
    cost: (steps: string, nodes: string): string =>
      `On this board it makes ${steps} additions, where backtracking visits ${nodes} partial choices. Each new row adds a few additions, but multiplies the visits.`,
  },
  contest: {
    problem: "Problem",
    /** The title of each, what it asks, and its input. In English, the library's own statement serves. */
    statements: {} as Partial<Record<string, [string, string, string]>>,
    translated: (about: string, input: string): string => `${about}. Input: ${input}`,
    original: "The full statement",
    ownInput: "Your input has been kept. Choose the problem that it is for, or press Sample.",
    sample: "Sample",
    input: "Input",
    output: "The right output",
    statement: "Statement",
    case: "Case to draw",
    bestChoice: "A choice that attains the answer",
    oneChoice: "One of the choices that are counted",
    boardOnly: "The board",
    copy: "Copy output",
  },
};

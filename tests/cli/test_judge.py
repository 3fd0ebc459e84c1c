"""The judge: which part of a response it scores, and how."""

import json
import random

from harness import SHARED, ProgramTest, needs_shared

BOARD = "1 2 3/4 0 6/7 5 8"
UNSOLVABLE = "2 1 3/4 5 6/7 8 0"
SERIES = [[1, 2, 3, 4, 0, 6, 7, 5, 8], [1, 2, 3, 4, 5, 6, 7, 0, 8], [1, 2, 3, 4, 5, 6, 7, 8, 0]]

MARKS = [
    "<answer>{}</answer>",
    "<SOLUTION>\n{}\n</SOLUTION>",
    "<answer>{}",
    "$\\boxed{{{}}}$.",
    "#### {}",
    "\\boxed{{\\text{{{}}}}}",
    "```\n{}\n```\nThat is all.",
    "```text\n{}\n```",
    "Final answer: {}",
    "Answer：{}",
    "**Final Answer:** {}\n\nI hope this helps!",
    "\n[Moves]:\n{}",
    "\n## Answer\n{}\n",
    "</think>{}",
    '\n{{"moves": "{}", "sure": true}}',
    "\nSolution: {}\nMoves: 2",
    "<answer>{}</answer><confidence>1</confidence>",
]
REASONING = [
    "Going up is bad. ",
    "<think>",
    "</think>",
    "<answer>UL</answer>",
    "<answer>",
    "\\boxed{L}",
    "\\boxed{",
    "```",
    "#### U\n",
    "Final answer: LL\n",
    "1 2 3\n4 0 6\n7 5 8\n",
    "\n",
    "unsolvable ",
    "a < b > c",
    "# ",
    "é\ud83d",
]
SOLVING = [
    "DR",
    "down, right",
    "> down, right",
    "> ↓ →",
    "v>",
    "D -> R",
    "D > R",
    "D \\to R",
    "\\downarrow \\rightarrow",
    "￬ ￫",
    "<b>D</b><br>R",
    "DR<|im_end|>",
    "# DR",
    "- down\n- right",
    "1 Down\n2 Right",
    "Move #1: D, Move #2: R",
    "<action>down</action>\n<action>right</action>",
    "The answer is DR. It takes two moves.",
    "Answer:\n1. **Down**\n2. **Right**\n\nDone in two.",
    "DR<think>Final answer: U</think>",
    "Final answer: DR (down, right)",
    "Final answer: DR (the shortest way)",
    "Answer: DR\nFirst move down, then right.",
    "Answer: DR\nFull path:",
    "Answer: DR\n\n(U = up, D = down)",
    "1. <move>down</move>\n2. <move>right</move>",
    "\\boxed{D}, \\boxed{R}",
    "<answer><step>down</step>, <move>right</move></answer>",
    "Moves:\nStep 1 - Down\nStep 2 - Go right",
    "Answer:\n| Step | Move |\n|---|---|\n| 1 | Down |\n| 2 | Right |",
    "<answer>DR<answer>",
    "<answer>DR</answer>\nFinal board:\n```\n1 2 3\n4 5 6\n7 8 0\n```",
    '{"solution": "DR", "moves": 2}',
    "<answer>DR</answer>\n#### Why\nIt works. <check>ok</check>",
    "Answer: UL\nCorrected solution: DR",
    "So the solution is DR.",
    "Answer: Down. After that, right.",
    "<think>hm</think>\n\nThe solution is: D, R",
    "Answer: DR\nThen the final move puts the blank at the bottom right.",
    "Answer: DR\nNext, let me verify: move down, then move right.",
    "Answer:\nDown\nNow go right",
    "Moves:\nFirst, down.\nSecond, right.",
    "Answer: down, right\nNow the puzzle is solved.",
    "<think>Up? No. The answer is DR.",
    "<think>x</think>\nDR\n\nThis solves it.",
    "\\boxed{\\Downarrow \\Rightarrow}",
    "Answer:\nStart:\n1 2 3/4 0 6/7 5 8\nStep 1:\n1 2 3/4 5 6/7 0 8\nGoal:\n1 2 3/4 5 6/7 8 0",
    "<answer>DR</answer>\nA shorter solution is impossible. I hope my answer is right.",
    "Answer: DR\nAlternative solution: RDLURD",
    '{"answer": "DR", "alternative_solution": "UL"}',
    '{"moves": "DR", "why": "The solution is down first"}',
    "Answer: D, R\n\n1. D\n2. R",
    ["## Answer", "D", "R"],
    SERIES,
    SERIES[1:],
    "123406758 -> 123456708 -> 123456780",
    "Step 1:\n1 2 3\n4 5 6\n7 _ 8\nStep 2:\n1 2 3\n4 5 6\n7 8 _",
]
UNREADABLE = {
    "You can go down, then right.": "--extract",
    "<answer>dwon</answer>": "'dwon",
    "[2, 1]": "--actions",
    "<think>Final answer: DR</think>": "no list of moves",
    "<D><R>": "no list of moves",
    "It is not unsolvable": "no answer is marked",
    "Answer:\n1. down\n2. right, if you can": "if you can",
    "Moves:\n1. Down\n2. Right\n3. Push it up": "Push",
    "Answer: Down (D), Right (R)": "letters and words",
    "<think>Maybe DR. But no, let me": "no list of moves",
    '{"unsolvable": false}': "marked",
    '<answer><move to="down"/></answer>': "only tags",
    "It is impossible. Wait, no: go down.": "marked",
    "Solution:\n1. Down\n   This puts five home.\n2. Right": "This",
    "Answer:\n- Down\n  This puts five home.\n- Right": "This",
    "Answer:\nDown\nThe five is home.\nRight": "line 2",
    "Solution: Move the blank down. Then move it right.": "it right",
    "Solution: Move the blank down. Move it right again.": "it right",
    "Answer: down\nThen we move right.": "we move",
    "Answer: 2 moves": "numbers",
    "Answer: D (followed by R)": "followed",
    "Answer: down (repeat 2 times)": "repeat",
    None: "has no answer",
}


class Judge(ProgramTest):
    def scores(self, responses, *options, board=BOARD):
        self.write("in.jsonl", "\n".join(json.dumps({"board": board, "response": one}) for one in responses))
        result = self.taquin("judge", "--file", "in.jsonl", "--format", "json", *options)
        self.summary = result.stderr
        return json.loads(result.stdout)

    def test_each_mark_gives_its_span(self):
        for mark, row in zip(MARKS, self.scores([mark.format("D, R") for mark in MARKS])):
            self.assertEqual((row["length"], row["correct"], row["excess"]), (2, True, 0), mark)
            self.assertIn(row["answer"], ("D, R", '"D, R"', "\\text{D, R}"))

    def test_reasoning_before_a_mark_changes_no_score(self):
        seeded = random.Random(1)
        marked = [
            seeded.choice(MARKS).format(seeded.choice(["DR", "DRL", "DD", "banana", "unsolvable"]))
            for _ in range(3000)
        ]
        reasoned = [
            "".join(seeded.choices(REASONING, k=seeded.randint(1, 8))) + " " + text for text in marked
        ]
        for text, bare, row in zip(reasoned, self.scores(marked), self.scores(reasoned)):
            self.assertEqual(row, bare, text)

    def test_a_reference_is_not_scored_for_a_response_of_another_name(self):
        for name in ("generated_text", "model_reply", "messages", "gpt4_response"):
            text = json.dumps({"board": BOARD, "answer": "DR", name: "UL"})
            self.refuses(f"'answer' and '{name}'", "judge", "--file", "-", stdin=text)
            (row,) = self.rows("judge", "--file", "-", "--field", f"moves={name}", stdin=text)
            self.assertEqual(row["answer"], "UL")
        text = json.dumps({"board": BOARD, "answer": "DR", "prompt": "Solve it", "response_id": "abc"})
        self.assertEqual(self.rows("judge", "--file", "-", stdin=text)[0]["correct"], "true")

    def test_markup_is_no_move(self):
        for text, row in zip(SOLVING, self.scores(SOLVING)):
            self.assertEqual((row["length"], row["solves"], row["reason"]), (2, True, None), text)

    def test_an_unreadable_answer_has_its_reason(self):
        for (text, words), row in zip(UNREADABLE.items(), self.scores(UNREADABLE)):
            self.assertEqual((row["readable"], row["correct"]), (False, False), text)
            self.assertIn(words, row["reason"])

    def test_an_illegal_answer_has_its_reason(self):
        off, jump = self.scores(["DD", [SERIES[0], SERIES[2]]])
        self.assertEqual(
            (off["first_illegal"], off["reason"]), (2, "move 2 (D) takes the blank off the board")
        )
        self.assertEqual((jump["first_illegal"], jump["solves"]), (1, False))

    def test_a_claim_of_no_solution(self):
        claims = [
            '{"answer": "unsolvable", "moves": []}',
            "Answer: This puzzle is **unsolvable**.",
            "unsolvable",
            "<answer>No solution.</answer>",
            "This puzzle is not solvable, since its parity is odd",
        ]
        for board, is_true in ((UNSOLVABLE, True), (BOARD, False)):
            self.assertEqual(
                [
                    (row["readable"], row["correct"], row["solves"])
                    for row in self.scores(claims, board=board)
                ],
                [(True, is_true, False)] * len(claims),
            )

    def test_actions(self):
        lists = [[2, 1], "21", "[2. 1.]", "[np.int64(2), np.int64(1)]", "array([2, 1], dtype=int8)", "DR"]
        self.assertEqual(
            [row["solves"] for row in self.scores(lists, "--actions", "URDL")], [True] * len(lists)
        )
        self.assertTrue(self.scores(["[1. 2.]"], "--actions", "UDRL")[0]["solves"])
        self.assertTrue(self.scores([[0, 3]], "--actions", "URDL", "--moves", "tile")[0]["solves"])
        self.assertEqual(
            [row["readable"] for row in self.scores([[2, 4], [2, -1]], "--actions", "URDL")], [False] * 2
        )
        self.taquin("apply", BOARD, "2 1", "--actions", "URDL")
        self.refuses("each once", "judge", BOARD, "2 1", "--actions", "UUDL")

    def test_extract(self):
        rows = self.scores(
            ["I play L. No, I play DR. <answer>U</answer>", "DR"], "--extract", r"play ([UDLR]+)"
        )
        self.assertEqual([(row["answer"], row["correct"]) for row in rows], [("DR", True), ("", False)])
        self.refuses("RE2", "judge", BOARD, "DR", "--extract", "(?<=a)(b)")
        # A matcher that backtracks would never end.
        self.assertFalse(self.scores(["a" * 100_000], "--extract", "(a+)+b")[0]["readable"])

    def test_no_answer_is_the_first_of_several_columns(self):
        self.write("m.csv", "board,m1,m2,m3,m4\n123456078,R,L,R,R\n")
        self.refuses("no record has the field 'm'", "judge", "--file", "m.csv", "--field", "moves=m")

    def test_keeping_an_object_changes_no_score(self):
        self.write("k.jsonl", '{"board": "123456078", "response": "RR", "Output": {"tokens": 2}}\n'
                              '{"board": "123456078", "Output": {}}\n'
                              '{"board": "123456078", "Output": "RR"}\n'
                              '{"board": "123456078", "Output": {"id": "RR"}}\n')
        for options in ((), ("--keep", "output")):
            rows = self.rows("judge", "--file", "k.jsonl", *options)
            self.assertEqual([row["solves"] for row in rows], ["true", "false", "true", "false"])
        self.assertEqual([row["output"] for row in rows], ['{"tokens":2}', "{}", "RR", '{"id":"RR"}'])
        self.assertNotIn("ignored", self.taquin("judge", "--file", "k.jsonl", "--keep", "output").stderr)

    def test_slow_long_responses_of_marks(self):
        # Quadratic work on any of these would pass the time that a test has.
        pieces = [
            "<",
            "<a",
            "<action>U</action>",
            "</think>",
            "<think>",
            "</reason>x ",
            "\\boxed{",
            "answer is it ",
            "`",
            "#",
            " ",
            "\n",
            "1 ",
            "1. ",
            "R",
            "moves: 1\n",
            "<item>",
            ". ",
            "\\boxed{U},",
            "```\n1 2\n3 0\n```",
        ]
        rows = self.scores(
            [
                piece * (2_000_000 // len(piece)) + "<answer>DR</answer>" * last
                for piece in pieces
                for last in (0, 1)
            ]
        )
        self.assertEqual([row["solves"] for row in rows], [False, True] * len(pieces))

    def test_the_summary(self):
        self.scores(["DR", "DRLR", "DD", "I see", "Let me think", None, "DL", "DR"])
        self.assertIn(
            "8 answers: 3 correct (37.5%), 2 optimal (25.0%), 1 illegal, 3 unreadable", self.summary
        )
        self.assertIn("for 2 of the unreadable: no answer is marked", self.summary)

    @needs_shared
    def test_shared_answers(self):
        for name, options, expected in (
            ("answer-tag.jsonl", "", "2+ 5+ 3 3+"),
            ("action-tag.jsonl", "--moves tile", "1+ 3+"),
            ("hash-marker.jsonl", "", "2+ 5+ 3+"),
            ("boxed.jsonl", "", "4+ 3+ 2+"),
            ("reasoning-then-answer.jsonl", "", "3+ 4+ 5+"),
            ("sentence-and-fence.csv", "", "? 6+"),
            ("says-unsolvable.jsonl", "", "+  ?"),
            ("integer-actions.jsonl", "--actions URDL", "4+ 5+"),
            ("integer-actions.jsonl", "", "? ?"),
            ("final-board.jsonl", "--field goal=", "2 4+"),
            ("column-for-each-cell.csv", "--goal first", "3+ 6+ 1+"),
            ("half-width-arrows.csv", "--moves tile", "8+"),
            ("boards-as-solution.jsonl", "", "3+"),
            ("ids-like-comments.csv", "", "2+ 3+ 4+ 5+ 6+"),
            ("indented.json", "", "3+ 3+"),
            ("lone-surrogate.jsonl", "", "2+ 4+ 6+"),
        ):
            rows = self.rows("judge", "--file", SHARED / "cases/third" / name, *options.split())
            marks = [
                row["length"] + "+" * (row["correct"] == "true") + "?" * (row["readable"] == "false")
                for row in rows
            ]
            self.assertEqual(" ".join(marks), expected, name)

    @needs_shared
    def test_shared_boards(self):
        folder = SHARED / "cases/third"
        for name, lengths in (
            ("torus-field.json", "18"),
            ("cost-column.csv", "7 10"),
            ("digit-columns.csv", "6 9"),
            ("graph6-bar.txt", "5 5"),
            ("two-labels.txt", "2"),
        ):
            self.assertEqual(
                [row["length"] for row in self.rows("solve", "--file", folder / name)], lengths.split()
            )
        for name, shape in (("numpy-7x7.txt", "7x7"), ("numpy-scalars.txt", "3x3")):
            self.assertEqual([row["shape"] for row in self.rows("check", "--file", folder / name)], [shape])
        (row,) = self.rows("solve", "3 0 2 4 1", "--shape", f"graph:{folder}/edges-with-data.txt")
        self.assertEqual(row["length"], "9")
        self.refuses("as in '0 1'", "solve", "1 3 2 4 5 0", "--shape", f"graph:{folder}/adjacency-list.txt")
        self.refuses(
            "line 1", "apply", "5 1 3 4/0 2 7 8/9 6 10 12/13 14 11 15", f"@{folder}/length-then-moves.txt"
        )
        for name, words in (
            ("final-board.jsonl", "final_board"),
            ("prompt-record.jsonl", "'question', 'answer'"),
            ("lettered-labels.txt", ".txt:5:"),
            ("numbered-labels.txt", ".txt:2:"),
            ("facts.lp", ".lp:2:"),
            ("two-blanks.txt", "two blanks"),
            ("edges-then-places.txt", ".txt:"),
            ("letters-2x2.txt", ".txt:"),
        ):
            result = self.taquin("check", "--file", folder / name, code=2)
            self.assertEqual(result.stdout, "", name)
            self.assertIn(words, result.stderr)

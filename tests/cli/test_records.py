"""CSV and JSON, as Python, pandas and spreadsheets write them."""

import csv
import importlib.util
import io
import json
import re
import random
import unittest

from harness import ProgramTest

BOARD = "1 2 3/4 5 6/0 7 8"
OTHER = "1 2 3/4 0 6/7 5 8"
FIRST = "0 1 2/3 4 5/6 7 8"
TILES = {BOARD: [1, 2, 3, 4, 5, 6, 0, 7, 8], OTHER: [1, 2, 3, 4, 0, 6, 7, 5, 8]}
PIECES = [
    "# ",
    "% ",
    "// ",
    "/* ",
    "```",
    "'",
    '"',
    ",",
    ";",
    "|",
    "\t",
    " ",
    "\n",
    "\r",
    "\r\n",
    "\0",
    "\\",
    "$'",
    "=",
    "-",
    "@",
    "\ufeff",
    "\u2028",
    "é",
    "😀",
    "\U0001d800",
    "\U0002dfff",
    "\\ud836\\udc00",
    "{",
    "]",
    "NaN",
    "None",
    "board",
    "7",
    "a",
    "\\x41",
    "\x1b",
]


def any_text(seeded):
    return "".join(seeded.choices(PIECES, k=seeded.randint(1, 6)))


def is_formula(text):
    return text.lstrip("'")[:1] in tuple("=+-@\t\r")


def as_csv(records, **style):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(records[0]), **style)
    writer.writeheader()
    writer.writerows(records)
    return text.getvalue()


class Records(ProgramTest):
    def run_on(self, command, text, *options, code=0, encoding="utf-8"):
        (self.folder / "in").write_bytes(text.encode(encoding))
        return self.taquin(command, "--file", "in", "--format", "json", *options, code=code)

    def read(self, text, *options, command="check", **more):
        return json.loads(self.run_on(command, text, *options, code=(0, 1), **more).stdout)

    def boards(self, text, *options):
        return [row["board"] for row in self.read(text, *options)]

    def doubts(self, text, *words, command="check", options=()):
        result = self.run_on(command, text, "--quiet", *options, code=2)
        self.assertEqual(result.stdout, "")
        for word in words:
            self.assertIn(word, result.stderr)

    def test_any_id_and_answer_go_through_csv_and_json(self):
        seeded = random.Random(1)
        records = [{"id": any_text(seeded), "board": BOARD, "response": any_text(seeded)} for _ in range(600)]
        texts = [(record["id"], record["response"]) for record in records]
        self.write("in.jsonl", "\n".join(map(json.dumps, records)))
        for name in ("out.csv", "out.json"):
            self.taquin("judge", "--file", "in.jsonl", "--keep", "board,response", "--output", name)
            again = self.taquin(
                "judge", "--file", name, "--field", "moves=response", "--keep", "response", "--format", "json"
            ).stdout
            # CSV has no types, so a kept 7 is a number in JSON.
            self.assertEqual([(row["id"], str(row["response"])) for row in json.loads(again)], texts)
        rows = json.loads((self.folder / "out.json").read_text(encoding="utf-8"))
        self.assertEqual([(row["id"], row["response"]) for row in rows], texts)
        with open(self.folder / "out.csv", newline="", encoding="utf-8") as file:
            self.assertEqual(
                [(row["id"], row["response"]) for row in csv.DictReader(file)],
                [tuple("'" * is_formula(text) + text for text in pair) for pair in texts],
            )

    def test_a_result_depends_on_no_layout(self):
        seeded = random.Random(2)
        answers = [
            "RR",
            "#### RR",
            "# RR",
            "// so\n<answer>R\n# R</answer>",
            "% no",
            "```\nR, R\n```",
            '"R", "R"',
        ]
        records = [
            {
                "id": "a" + any_text(seeded),
                "board": seeded.choice([BOARD, OTHER]),
                "note": any_text(seeded),
                "goal": seeded.choice(["last", FIRST]),
                "response": seeded.choice(answers),
            }
            for _ in range(60)
        ]
        expected = self.read("\n".join(map(json.dumps, records)), command="judge")
        self.assertEqual([row["id"] for row in expected], [record["id"] for record in records])
        for _ in range(3):
            order = seeded.sample(list(records[0]), len(records[0]))
            shuffled = [{name: record[name] for name in order} for record in records]
            for text in (
                json.dumps(shuffled),
                json.dumps(shuffled, indent=2, ensure_ascii=False),
                "".join(json.dumps(record, indent="\t") for record in shuffled),
                json.dumps({"model": "m", "results": shuffled}),
                as_csv(shuffled),
                as_csv(shuffled, quoting=csv.QUOTE_ALL, delimiter=";"),
                "Run 7, of March\n\n" + as_csv(shuffled, delimiter="\t") + "\t\t\t\n",
            ):
                self.assertEqual(self.read(text, command="judge"), expected, text[:200])
        for encoding in ("utf-8-sig", "utf-16"):
            self.assertEqual(self.read(as_csv(records), command="judge", encoding=encoding), expected)

    def test_a_record_may_span_two_blocks_of_the_file_anywhere(self):
        record = json.dumps(
            {"id": "😀é\\", "x": [-1.5e30, float("-inf"), float("nan"), None, True], "board": BOARD}
        )
        for before in range(len(record) + 1):
            start = json.dumps({"board": BOARD})
            text = start + " " * (65536 - before - len(start)) + record
            self.assertEqual(self.read(text)[1]["id"], "😀é\\")

    def test_an_id_past_64_bits_is_not_rounded(self):
        self.doubts(json.dumps({"id": 2**70, "board": BOARD}), "as a string")
        self.assertEqual(self.read(json.dumps({"id": str(2**70), "board": BOARD}))[0]["id"], str(2**70))

    def test_a_lone_surrogate_spoils_nothing(self):
        text = json.dumps(
            {"id": "a\ud83d\n\udc00b", "board": BOARD, "response": "\ud83d <answer>RR</answer>"}
        )
        (row,) = self.read(text, command="judge")
        self.assertEqual((row["id"], row["solves"]), ("a\ufffd\n\ufffdb", True))

    @unittest.skipUnless(importlib.util.find_spec("pandas"), "pandas is not installed")
    def test_slow_what_pandas_writes(self):
        import numpy
        import pandas

        grids = [numpy.reshape(tiles, (3, 3)) for tiles in TILES.values()]
        for boards in (list(TILES), list(TILES.values()), grids, [list(grid.flat) for grid in grids]):
            frame = pandas.DataFrame({"id": ["a", "b"], "board": boards, "length": [2, None]})
            texts = [frame.to_json(orient=way) for way in ("columns", "index", "records", "split", "table")]
            for text in (
                *texts,
                frame.to_json(orient="records", lines=True),
                frame.to_csv(),
                frame.to_csv(index=False, sep=";"),
            ):
                rows = self.read(text, "--algorithm", "bibfs", command="solve")
                self.assertEqual(
                    [(row["id"], row["board"], row["known_length"]) for row in rows],
                    [("a", BOARD, 2), ("b", OTHER, None)],
                    text,
                )
        cells = pandas.DataFrame(list(TILES.values()))
        for frame in (cells, cells.add_prefix("cell_"), cells.add_prefix("state").iloc[:, ::-1]):
            for text in (frame.to_csv(), frame.to_json(), frame.to_json(orient="records")):
                self.assertEqual(self.boards(text), list(TILES), text)
        self.doubts(cells.to_csv(index=False), "in:1:", "--columns board", "--field board=0")
        self.assertEqual(self.boards(cells.to_csv(index=False), "--field", "board=0"), list(TILES))
        self.assertEqual(self.boards(cells.to_csv(index=False), "--columns", "board"), [FIRST, *TILES])

    def test_columns_of_cells_may_show_the_rows(self):
        names = [f"r{row}c{column}" for row in range(2) for column in range(8)]
        (row,) = self.read(as_csv([dict(zip(names, [*range(1, 16), ""]))]))
        self.assertEqual((row["shape"], row["solvable"]), ("2x8", True))

    def test_a_field_that_may_be_the_goal_is_in_doubt(self):
        for name in ("final_board", "desired", "end", "solution", "next_state"):
            text = json.dumps({"board": BOARD, name: FIRST})
            self.doubts(text, "in:1:", f"--field goal={name}")
            self.assertEqual(self.read(text, "--field", f"goal={name}")[0]["goal"], FIRST)
            self.assertEqual(self.read(text, "--field", "goal=")[0]["goal"], "last")
        self.doubts(json.dumps({"start": BOARD, "moves": "R", "end": FIRST}), "--field goal=end")
        self.assertEqual(self.read(json.dumps({"start": BOARD, "end": FIRST}))[0]["goal"], FIRST)

    def test_rivals_are_in_doubt_and_field_decides(self):
        text = as_csv([{"state": BOARD, "start": OTHER}])
        self.doubts(text, "in:2:", "'state'", "'start'", "--field board=")
        self.assertEqual(self.boards(text, "--field", "board=start", "--field", "goal="), [OTHER])
        self.assertEqual(self.boards(as_csv([{"puzzle": "8-puzzle", "state": BOARD}])), [BOARD])
        for text in (as_csv([{"key": "k", "question": BOARD}]), json.dumps({"key": "k", "question": BOARD})):
            self.doubts(text, "in:1:", "--field board=")
            self.assertEqual(self.read(text, "--field", "board=question", "--field", "id=key")[0]["id"], "k")
            self.doubts(text, "'taget'", options=("--field", "board=question", "--field", "goal=taget"))
        self.refuses("ROLE=NAME", "check", BOARD, "--field", "colour=red")

    def test_ignored_fields_are_named_once(self):
        records = [{"board": BOARD, "cost": 41, "torus": True}] * 3
        for text in (json.dumps(records), as_csv(records)):
            result = self.run_on("solve", text)
            self.assertEqual(result.stderr, "taquin: in: ignored the fields 'cost', 'torus'\n")
            self.assertEqual([row["known_length"] for row in json.loads(result.stdout)], [None] * 3)

    def test_the_notice_names_just_the_fields_that_were_ignored(self):
        def ignored(records, *options, command="judge"):
            text = "".join(json.dumps({"board": BOARD, **record}) + "\n" for record in records)
            return re.findall("'(.*?)'", self.run_on(command, text, *options).stderr)

        series = [f"r{n}" for n in range(1, 6)]
        flat = {"response": "R", **dict.fromkeys(series, "L")}
        self.assertEqual(ignored([flat]), series)
        self.assertEqual(ignored([{"response": "R", "r1": "L"}, flat]), series)
        self.assertEqual(ignored([flat], "--keep", "r1,r4"), ["r2", "r3", "r5"])
        self.assertEqual(ignored([flat], "--field", "moves=r3"), ["response", "r1", "r2", "r4", "r5"])
        nested = {"response": "R", **dict.fromkeys(series, {"n": 1})}
        self.assertEqual(ignored([nested], "--keep", "r1"), ["r2.n", "r3.n", "r4.n", "r5.n"])
        long = {"response": "R", "torus": 1, **{f"a{n}": "x" for n in range(30)}}
        self.assertEqual(ignored([long]), ["torus", *(f"a{n}" for n in range(11))])
        self.assertEqual(ignored([{"moves": "L", "notation": "tile"}]), [])
        self.assertEqual(ignored([{"metric": "multi"}], command="solve"), ["metric"])
        self.assertEqual(ignored([{"moves": "L", "length": 1, "metric": "multi"}]), ["length", "metric"])
        cells = {f"t{n}": n for n in range(25)}
        self.assertEqual(self.run_on("check", as_csv([cells]), code=(0, 1)).stderr, "")
        both = [json.dumps(cells), json.dumps({"board": BOARD, "t20": "x"})]
        for lines in (both, both[::-1]):
            self.assertEqual(self.run_on("check", "\n".join(lines), code=(0, 1)).stderr, "")
        both[1] = json.dumps({"board": BOARD, **{f"t{n}": "x" for n in range(26)}})
        self.assertIn("the field 't25'\n", self.run_on("check", "\n".join(both), code=(0, 1)).stderr)

    def known_lengths(self, records, *options):
        text = "".join(json.dumps({"board": BOARD, "length": 2, **record}) + "\n" for record in records)
        result = self.run_on("solve", text, *options)
        return [row["known_length"] for row in json.loads(result.stdout)], result.stderr

    def test_a_length_is_known_only_in_single_moves(self):
        for metric in ("single", "STM", "single_tile", "", "NA", "#N/A", "-", None):
            self.assertEqual(self.known_lengths([{"metric": metric}]), ([2], ""))
        for unknown in (None, -1):
            self.assertEqual(self.known_lengths([{"metric": "mtm", "length": unknown}]), ([None], ""))
        for metric in ("多步", 2):
            self.assertEqual(self.known_lengths([{"metric": metric, "length": 1.5}])[0], [None])
        bounded = {"metric": "mtm", "known_length": 1, "lower_bound": 1}
        self.assertEqual(self.known_lengths([bounded])[0], [None])
        for field, cost in (
            ("metric", {"metric": "mtm"}),
            ("moveMetric", {"moveMetric": "mtm"}),
            ("run1.metric.name", {"run1": {"metric": {"name": "mtm"}}}),
            ("metric", {"metric": "mtm", "optimal": True, "known_length": 1}),
            ("cost_metric", {"cost_metric": "mtm", "shape": "3x3", "goal": "last", "seed": 7}),
        ):
            lengths, notice = self.known_lengths([cost, {}, {"metric": "Heavy"}])
            self.assertEqual(lengths, [None, 2, None])
            self.assertIn(f"took no known length where '{field}' is another metric, such as 'mtm';", notice)

    def test_a_length_beside_a_bound_is_known_if_it_is_said_to_be(self):
        self.assertEqual(self.known_lengths([{"lower_bound": 1}])[0], [None])
        self.assertEqual(self.known_lengths([{"lower_bound": 1}], "--field", "length=length")[0], [2])
        flagged = [{"optimal": "yes"}, {"optimal": "No", "length": 4}]
        flagged += [{"optimal": True, "length": None, name: 2} for name in ("known_length", "distance")]
        flagged += [{"optimal": "no", "length": 4, "known_length": None, "optimal_length": 2}]
        self.assertEqual(self.known_lengths(flagged)[0], [2, None, 2, 2, 2])

    def test_a_length_that_no_record_gave_as_known_is_named_as_ignored(self):
        def ignored(*records):
            return re.findall("'(.*?)'", self.known_lengths(records)[1])

        self.assertEqual(ignored({"lower_bound": 1}), ["length", "lower_bound"])
        self.assertEqual(ignored({"optimal": False, "length": 4, "known_length": 2}), ["length"])
        self.assertEqual(ignored({"optimal": True, "known_length": 6}), ["known_length"])
        self.assertEqual(ignored({"distance": 2}), [])
        self.assertEqual(ignored(*({"optimal": True, "known_length": n} for n in (2, 6))), ["known_length"])
        self.assertEqual(ignored({"optimal": False}, {"optimal": True}, {"optimal": False}), [])

    def test_a_file_that_resembles_our_results_has_its_ignored_fields_named(self):
        ours = {"shape": "3x3", "goal": "last"}
        for record, names in (
            ({**ours, "seed": 1, "lower_bound": 1}, ["length", "lower_bound", "seed"]),
            ({**ours, "seed": 1, "optimal": True, "known_length": 6}, ["known_length", "seed"]),
            ({**ours, "best_moves": "R", "author": "me"}, ["author", "best_moves"]),
            ({"size": 3, "target": "last", "seed": 1}, ["seed"]),
        ):
            self.assertEqual(re.findall("'(.*?)'", self.known_lengths([record])[1]), names)

    def test_no_field_of_our_results_is_named_as_ignored(self):
        for command in (
            ("check", BOARD, "--explain"),
            ("scramble", "3x3", "--distance", "4"),
            ("apply", BOARD, "R"),
            ("label", BOARD),
            ("shorten", BOARD, "UDRR"),
        ):
            for form in ("csv", "json"):
                written = self.taquin(*command, "--format", form, code=(0, 1)).stdout
                self.assertEqual(self.run_on("solve", written, "--field", "goal=").stderr, "", command)

    def test_lengths_agree_by_their_values(self):
        records = [{"distance": "2.0"}, {"optimal": True, "known_length": "2.0"}]
        records += [{"length": -1, "distance": 2}]
        self.assertEqual(self.known_lengths(records), ([2, 2, 2], ""))

    def test_a_length_may_name_its_unit(self):
        records = [{"length": "2 moves"}, {"distance": "2  Moves"}]
        self.assertEqual(self.known_lengths(records), ([2, 2], ""))

    def test_a_length_does_not_stand_in_for_an_unknown_optimum(self):
        for name in ("optimal_length", "distance", "optimal"):
            lengths, notice = self.known_lengths([{name: gap, "length": 4} for gap in (-1, "", "?", None)])
            self.assertEqual(lengths, [None] * 4)
            self.assertIn("ignored the field 'length'", notice)

    def test_a_gap_is_no_length(self):
        gaps = ("#N/A", "<NA>", "\\N", "NaN", "?", ".", "(null)", "—", "#VALUE!", "#DIV/0!", "无解")
        gaps += ("#ДЕЛ/0!", "#¡DIV/0!", "\N{MINUS SIGN}1", "[1, 2]")
        self.assertEqual(self.known_lengths([{"length": gap} for gap in gaps]), ([None] * len(gaps), ""))

    def test_a_numeral_that_is_not_read_is_no_gap(self):
        for length in ("２", "٢", "≤2", "#2", "2 slides", "2 moves or more"):
            result = self.run_on("solve", json.dumps({"board": BOARD, "length": length}), code=2)
            self.assertIn(f"the length '{length}' is not read", result.stderr)

    def test_the_results_of_judge_give_the_distance_and_not_the_answers_length(self):
        answers = as_csv([{"board": BOARD, "moves": "UDRR"}, {"board": "1 2 3/4 5 6/8 7 0", "moves": "U"}])
        scores = self.run_on("judge", answers, "--keep", "board", code=(0, 1)).stdout
        result = self.run_on("solve", scores, code=1)
        self.assertEqual(result.stderr, "")
        self.assertEqual([row["known_length"] for row in json.loads(result.stdout)], [2, None])
        self.assertEqual(self.known_lengths([{"solves": 12}])[0], [2])
        judged = {"first_illegal": None, "length": 4, "optimal": True}
        self.assertEqual(self.known_lengths([judged, {**judged, "optimal_length": 2}])[0], [None, 2])

    def test_metrics_that_disagree_are_a_doubt(self):
        record = {"board": BOARD, "length": 2, "metric": "single", "eval": {"metric": "accuracy"}}
        self.doubts(json.dumps(record), "'metric' and 'eval.metric'", "--field metric=NAME", command="solve")

    def test_any_field_or_none_may_hold_the_metric(self):
        self.assertEqual(self.known_lengths([{"metric": "manhattan"}], "--field", "metric=")[0], [2])
        self.assertEqual(self.known_lengths([{"unit": "mtm"}, {}], "--field", "metric=unit")[0], [None, 2])

    def test_a_doubt_about_a_series_names_its_fields(self):
        series = {f"t{n + 1}": n for n in range(4)}
        self.doubts(as_csv([{"board": "1 2/0 3", **series}]), "'t' ('t1', 't2' and so on)")
        for others in (series, {f"t{n}": n / 10 for n in range(1, 10)}):
            self.doubts(as_csv([{"mine": BOARD, **others}]), "board=NAME, the board is read from 't1', 't2'")

    def test_one_field_of_a_series_may_be_the_board(self):
        steps = {f"step{n}": "1 2/0 3" if n == 2 else "" for n in range(5)}
        self.assertEqual(self.read(as_csv([steps]), "--field", "board=step2")[0]["shape"], "2x2")

    def test_a_damaged_table_names_its_line(self):
        for rows, words in (
            (f'a,"{BOARD}\nb,{BOARD}\n', "in:2: a quote is never closed"),
            (f'"a"b,{BOARD}\n', "in:2: text follows"),
            (f"a,{BOARD},7\n", "in:2: the row has 3"),
            ("\n# goal: first\n", "in:3: the row has 1"),
        ):
            self.doubts("id,board\n" + rows, words)
        self.assertEqual(self.read(f'id,board\n5" a,"{BOARD}" \n')[0]["id"], '5" a')

    def test_keep(self):
        text = json.dumps(
            {"board": BOARD, "moves": "RR", "length": -1.5, 'a"b': [1, "c"], "usage": {"tokens": 7}}
        )
        kept = ("--keep", 'length,a"b,usage.tokens')
        (row,) = self.read(text, *kept, command="judge")
        self.assertEqual(
            list(row.items())[-3:], [("input_length", -1.5), ('a"b', [1, "c"]), ("usage.tokens", 7)]
        )
        (row,) = self.rows("label", "--file", "in", *kept)
        self.assertEqual(
            list(row.items())[-3:], [("length", "-1.5"), ('a"b', '[1,"c"]'), ("usage.tokens", "7")]
        )
        self.doubts(text, "'modle'", command="judge", options=("--keep", "modle"))

"""Labels, graded boards, the judge and pictures."""

import json
from collections import Counter
from xml.etree import ElementTree

from harness import ROOT, SHARED, ProgramTest, needs_shared, read_csv

BOARD = "1 2 3/4 5 6/0 7 8"
SVG = "{http://www.w3.org/2000/svg}"


class Truth(ProgramTest):
    def test_label(self):
        rows = self.rows("label", "--file", "-", code=1,
                         stdin=f"{BOARD}\n0 3/2 1\n1 2/3 0\n2 1/3 0\n1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15")
        self.assertEqual([(row["status"], row["distance"], row["best_moves"]) for row in rows],
                         [("solved", "2", "R"), ("solved", "6", "DR"), ("solved", "0", ""),
                          ("unsolvable", "", ""), ("solved", "3", "R")])
        self.refuses("WRONG LENGTH", "label", "--file", "-", stdin=f"board,distance\n{BOARD},4", code=1)

    @needs_shared
    def test_slow_all_of_3x3_has_the_published_layers(self):
        counts = Counter(row["distance"] for row in self.rows("label", "--all", "--shape", "3x3"))
        published = read_csv(SHARED / "published/layers/3x3-corner.csv")
        self.assertEqual(counts, {row["depth"]: int(row["count"]) for row in published})

    def test_slow_the_antipodes_of_3x4(self):
        self.taquin("bfs", "3x4", "--antipodes", "far.txt")
        rows = self.rows("scramble", "3x4", "--distance", 53, "--count", 18, "--unique")
        self.assertCountEqual([row["board"] for row in rows],
                              [row["board"] for row in self.rows("check", "--file", "far.txt")])

    def test_distances_that_are_too_few_or_too_far(self):
        self.refuses("only 2 boards", "scramble", "3x3", "--distance", 31, "--count", 3, "--unique")
        self.refuses("the farthest are 31", "scramble", "3x3", "--distance", "20-32")
        self.refuses("time limit", "scramble", "4x4", "--distance", 80, "--time-limit", 0.01, code=3)

    def test_a_distance_past_a_proved_radius_is_refused(self):
        bounds = {}
        for row in read_csv(ROOT / "data/results/two-stages.csv"):
            bounds[row["shape"]] = min(int(row["upper"]), bounds.get(row["shape"], 999))
        self.assertEqual(bounds["4x4"], 80)
        for shape, upper in bounds.items():
            for turned in (shape, shape[::-1]):
                self.refuses(f"at most {upper}", "scramble", turned, "--distance", f"5-{upper + 1}")
        centred = "1 2 3 4/5 0 6 7/8 9 10 11/12 13 14 15"
        for goal in (centred, "tiles:1-14"):
            self.refuses("at most 82", "scramble", "4x4", "--distance", 83, "--goal", goal)
        cornered = "1 2 3 4/5 6 7 8/9 10 11 12/13 * * 0"
        for shape, goal in (("4x4", cornered), ("4x1x4", "last"), ("4x4x1", "first")):
            self.refuses("at most 80", "scramble", shape, "--distance", 81, "--goal", goal)

    def test_kept_values_come_back_in_json_as_they_were(self):
        values = [["aaaaaaaa", "bbbbbbbbbb", "c"], [100000, 200000, 300000, 1.5], {"a long name": {"x": 0.5}},
                  -2**53, 2**53, 1.25e-300, -1.5e300, True, "text"]
        records = [{"board": BOARD, "tags": value} for value in [*values, 2**53 + 1, -2**53 - 1]]
        self.write("kept.json", json.dumps(records))
        output = self.taquin("label", "--file", "kept.json", "--keep", "tags", "--format", "json").stdout
        self.assertEqual([row["tags"] for row in json.loads(output)],
                         [*values, str(2**53 + 1), str(-2**53 - 1)])

    def test_values_inside_a_kept_list_follow_the_rules_of_the_others(self):
        def kept(text, code=0):
            return self.taquin("label", "--file", "-", "--keep", "k", "--format", "json", code=code,
                               stdin=f'{{"board": "{BOARD}", "k": {text}}}')
        cases = {'[NaN, {"a": -Infinity}, 9007199254740993]': [None, {"a": None}, str(2**53 + 1)],
                 "[1., [], {}, null]": [1, [], {}, None], "1.e5": 1e5, f'"{2**64 - 1}"': str(2**64 - 1)}
        for text, value in cases.items():
            self.assertEqual(json.loads(kept(text).stdout, parse_constant=self.fail)[0]["k"], value)
        for text in (10**20, [[-10**20]]):
            self.assertIn("64 bits", kept(text, code=2).stderr)

    def test_a_named_field_is_found_in_either_case(self):
        kept = self.taquin("label", "--file", "-", "--keep", "note", "--field", "board=mine", "--format",
                           "json", stdin=f"Mine,Note\n{BOARD},x\n")
        self.assertEqual((json.loads(kept.stdout)[0]["note"], kept.stderr), ("x", ""))
        self.taquin("label", "--file", "-", "--field", "board=cell", "--shape", "2x2",
                    stdin="Cell_1,Cell_2,Cell_3,Cell_4\n1,2,0,3\n")

    def test_the_name_and_size_of_a_model_say_nothing_of_the_board(self):
        scores = self.taquin("judge", "--file", "-", "--format", "json",
                             stdin=f"board,model_response,model_name,model_size\n{BOARD},U,mine,7\n")
        self.assertEqual([(row["id"], row["answer"]) for row in json.loads(scores.stdout)], [("1", "U")])

    def test_an_id_past_64_bits_is_refused_wherever_it_stands(self):
        cells = {f"t{cell}": tile for cell, tile in enumerate([1, 2, 3, 4, 5, 6, 7, 0, 8])}
        for record in ({"id": 10**20, "board": BOARD}, {"id": [10**20], "board": BOARD},
                       {"": 10**20, **cells}):
            self.refuses("64 bits", "label", "--file", "-", stdin=json.dumps(record))
        for fields in ['"moves": 1313131313131313131311', '"moves": "R", "id": 1e999']:
            record = '{"board": "1 2 3/4 5 6/0 7 8", ' + fields + "}"
            self.refuses("64 bits", "judge", "--file", "-", "--actions", "URDL", stdin=record)

    def test_every_answer_gets_a_row(self):
        answers = {"RR": "true,true,,true,2,2,0,0", "right, left": "true,true,,false,2,2,2,2",
                   "": "true,true,,false,0,2,0,2", "RDR": "true,false,2,false,3,2,0,1",
                   "RRR": "true,false,3,false,3,2,0,0", "I give up": "false,false,,false,,2,,",
                   "17": "false,false,,false,,2,,", "7L 8L": "true,true,,true,2,2,0,0",
                   "7L 2D": "true,false,2,false,2,2,0,1"}
        records = [{"board": BOARD, "moves": moves} for moves in answers] + [{"board": BOARD}]
        rows = self.rows("judge", "--file", "-", stdin="\n".join(map(json.dumps, records)))
        self.assertEqual([",".join(list(row.values())[3:11]) for row in rows],
                         [*answers.values(), "false,false,,false,,2,,"])
        self.assertEqual(self.rows("judge", BOARD, "7 8", "--moves", "numbers")[0]["solves"], "true")

    def test_judge_never_guesses_the_field(self):
        rivals = f"board,solution,output,answer\n{BOARD},RR,R,U"
        self.refuses("--field moves=", "judge", "--file", "-", stdin=rivals)
        (row,) = self.rows("judge", "--file", "-", "--answers", "output", stdin=rivals)
        self.assertEqual((row["solves"], row["remaining"]), ("false", "1"))
        result = self.taquin("judge", "--file", "-", stdin=json.dumps({"board": BOARD, "text": "RR"}), code=2)
        self.assertEqual(result.stdout, "")
        self.assertIn("--field moves=", result.stderr)

    def test_judge_takes_what_models_and_data_frames_write(self):
        answers = [None, float("nan"), "Final answer: $\\boxed{RR}$", "R\u00a0R"]
        shared = {"id": "a**b", "board": BOARD, "odds": [float("-inf")]}
        records = [json.dumps({**shared, "response": answer}, separators=",:") for answer in answers]
        rows = self.rows("judge", "--file", "-", stdin="\n".join(records))
        self.assertEqual([(row["id"], row["readable"], row["solves"]) for row in rows],
                         [("a**b", "false", "false")] * 2 + [("a**b", "true", "true")] * 2)

    def test_judge_reads_latex_and_floats_whole(self):
        answers = {r"\(\boxed{\textbf{R\,R}}\)": "true", r"\frac{R}{R}": "false", "R^2": "false",
                   "^v^v>>": "true"}
        records = "\n".join(json.dumps({"board": BOARD, "moves": answer}) for answer in answers)
        rows = self.rows("judge", "--file", "-", stdin=records)
        self.assertEqual([(row["readable"], row["solves"]) for row in rows],
                         [(verdict, verdict) for verdict in answers.values()])
        self.assertEqual(self.rows("judge", BOARD, "7.0, 8.0", "--moves", "numbers")[0]["solves"], "true")

    def test_numbers_that_json_lacks_are_mended_only_outside_strings(self):
        record = {"id": 'a\\", NaN, Infinity', "board": BOARD, "moves": "RR", "odds": [0.1, float("nan")]}
        python = repr({**record, "id": "None"})
        for text, name in ((json.dumps(record, indent=1), record["id"]), (python, "None")):
            (row,) = self.rows("judge", "--file", "-", stdin=text)
            self.assertEqual((row["id"], row["solves"]), (name, "true"))

    def test_few_boards_reach_both_ends_of_a_range(self):
        rows = self.rows("scramble", "3x3", "--distance", "1-31", "--count", 4)
        self.assertEqual([row["distance"] for row in rows], ["1", "11", "21", "31"])

    def test_trace(self):
        self.assertEqual([row["board"] for row in self.rows("apply", BOARD, "RR", "--trace")],
                         [BOARD, "1 2 3/4 5 6/7 0 8", "1 2 3/4 5 6/7 8 0"])

    def test_draw_takes_the_moves_of_a_record(self):
        solved = self.taquin("solve", BOARD, "--moves", "tile", "--format", "csv").stdout
        self.assertEqual(self.taquin("draw", "--file", "-", stdin=solved).stdout,
                         self.taquin("draw", BOARD, "LL", "--moves", "tile").stdout)
        self.assertEqual(self.taquin("draw", "--file", "-", "--field", "moves=", stdin=solved).stdout,
                         self.taquin("draw", BOARD).stdout)

    def test_pictures_hold_every_tile_of_every_step(self):
        for tiles, *words in ((8, BOARD), (24, BOARD, "RR"), (8, BOARD, "RR", "--animate"),
                              (7, "1 2 3/4 = 5/6 7 0"), (26, "last", "--shape", "3x3x3"),
                              (12, "last", "1", "--shape", "theta0")):
            picture = ElementTree.fromstring(self.taquin("draw", *words).stdout)
            self.assertEqual(sum(text.text.isdigit() for text in picture.iter(SVG + "text")), tiles)
            self.assertEqual(picture.find(f".//{SVG}animateTransform") is not None, "--animate" in words)
        self.refuses("at most", "draw", "last", "--shape", "500x500", code=3)

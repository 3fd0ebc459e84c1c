"""The rules that people write, right and wrong."""

from harness import ProgramTest

VERDICTS = {
    "even(inversions)": {"3x3": "proved", "3x4": "refuted", "4x4": "refuted", "2x2x2": "refuted"},
    "even(inversions + row_distance)": {"3x4": "proved", "2x2x2": "refuted"},
    "even(inversions + row_distance + layer_distance)": {"2x2x2": "proved", "4x4x4": "supported"},
    "even(inversions + blank_distance)": {"3x4": "refuted"},
    "even(swaps + blank_distance)": {"3x3": "proved", "2x4": "proved", "4x4": "supported", "2x2x2": "proved",
                                     "4x4x4": "supported", "1x4": "refuted"},
    "inversions <= 1": {"1x3000": "refuted"},
    "even(swaps + blank_distance) and misplaced > 0": {"5x5": "refuted"},
}


class Hypotheses(ProgramTest):
    def test_verdicts(self):
        for hypothesis, verdicts in VERDICTS.items():
            with self.subTest(hypothesis):
                rows = self.rows("verify", *verdicts, "--hypothesis", hypothesis,
                                 code=int("refuted" in verdicts.values()))
                self.assertEqual({row["shape"]: row["verdict"] for row in rows}, verdicts)

    def test_a_counterexample_comes_with_its_terms_and_solution(self):
        text = self.taquin("verify", "2x4", "--hypothesis", "even(inversions)", code=1).stdout
        for words in ("1 2 3 0/5 6 7 4", "inversions = 3", "1 move: D"):
            self.assertIn(words, text)

    def test_every_kind_of_evidence(self):
        rows = self.rows("verify", "3x3", "1x20", "9x9", "--method", "all")
        self.assertEqual([f"{row['shape']} {row['method']} {row['verdict']}" for row in rows], [
            "3x3 exhaustive proved", "3x3 certificate proved", "3x3 transitivity proved",
            "3x3 sampled supported", "1x20 certificate proved", "1x20 sampled supported",
            "9x9 certificate proved", "9x9 sampled supported"])

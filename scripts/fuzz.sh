#!/usr/bin/env bash
# Fuzzes the readers of text under ASan and UBSan, for the given seconds (default 300). The corpus stays in build/fuzz.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

install_packages "${build_packages[@]}" clang-19 libclang-rt-19-dev python3
mkdir -p "$root/build/fuzz/corpus"
cd "$root"
cmake -S . -B build/fuzz -G Ninja -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=None -DCMAKE_UNITY_BUILD=ON \
  -DCMAKE_CXX_FLAGS='-g1 -O1 -fsanitize=fuzzer-no-link' -DTAQUIN_SANITIZE=ON -DTAQUIN_PROGRAMS=OFF -DTAQUIN_INSTALL=OFF \
  -DTAQUIN_FUZZ=ON >&2
cmake --build build/fuzz --target taquin-fuzz >&2

# The tests' own texts are the first inputs. The first byte chooses the reader.
(cd tests/cli && python3 -B - "$root/build/fuzz/corpus") <<'PYTHON'
import sys
from pathlib import Path
import test_doubts, test_judge, test_reader

files = [*sum(test_reader.FORMS.values(), []), *test_reader.TWO_BOARDS, *test_doubts.SIZES, *test_doubts.GOALS,
         *test_doubts.DOUBTS, '{"columns": ["board"], "data": [["1230"]]}', '{"board": {"0": "1230"}}']
answers = [*(mark.format("D, R") for mark in test_judge.MARKS), *map(str, test_judge.SOLVING), "unsolvable"]
texts = ["0" + text for text in files] + ["c" + text for text in answers] + ["z0 1 {'weight': 1}\n1,2\n2-0 # a"]
for number, text in enumerate(texts):
    Path(sys.argv[1], f"seed-{number}").write_text(text, encoding="utf-8")
PYTHON
cd build/fuzz
exec bin/taquin-fuzz -max_total_time="${1:-300}" -max_len=400 -timeout=10 corpus

#pragma once

// The whole library. Each header also works alone. Those in front_end/ serve Taquin's own programs.

// Boards, and their text.
#include "taquin/board.hpp"
#include "taquin/goal.hpp"
#include "taquin/instances.hpp"
#include "taquin/notation.hpp"
#include "taquin/picture.hpp"
#include "taquin/scramble.hpp"

// Which boards are solvable, and how many lie at each distance.
#include "taquin/blocks.hpp"
#include "taquin/census.hpp"
#include "taquin/graphs.hpp"
#include "taquin/parity.hpp"
#include "taquin/radius.hpp"
#include "taquin/verify.hpp"

// Solutions, by Taquin's algorithms and heuristics or by yours.
#include "taquin/algorithm.hpp"
#include "taquin/benchmark.hpp"
#include "taquin/heuristic.hpp"
#include "taquin/pruning.hpp"
#include "taquin/solver.hpp"
#include "taquin/tables.hpp"

// Moves and distances in bulk, and scores of answers.
#include "taquin/array_moves.hpp"
#include "taquin/labels.hpp"

// Better tables and rankings for a shape of your own.
#include "taquin/partition_search.hpp"
#include "taquin/training.hpp"

#include "taquin/version.hpp"

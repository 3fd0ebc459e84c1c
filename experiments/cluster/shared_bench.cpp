#include "cluster/shared_bench.hpp"

#include <future>

#include "cli/solving.hpp"
#include "taquin/errors.hpp"

namespace taquin {

// Each field that a row or its judge reads, but for the moves.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Run, number, contender, repeat, instance)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Solution, status, reason, optimal, lower_bound, algorithm, heuristic,
                                   pruning, first_estimate, table_checksums, expanded, generated, seconds,
                                   table_seconds, direction, table_bytes, weight, metric, cost)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RunResult, run, solution, peak_memory, processor)

}  // namespace taquin

// A rank gets a run's number, or null when there are no more. It answers with {"result": ..., "moves": ...},
// or with {} if a signal cut the run short, or with {"failure": ...}.
namespace taquin::cli {
namespace {

Json make_run(BenchmarkRunner& runner, std::size_t run) {
  try {
    const auto result = runner.run(run);
    if (!result) return Json::object();
    // A JSON value for each move would take sixteen times the memory.
    const Moves& moves = result->solution.moves;
    return {{"result", *result},
            {"moves", std::string(reinterpret_cast<const char*>(moves.data()), moves.size())}};
  } catch (const Error& error) {
    return {{"failure", error.what()}, {"of_input", dynamic_cast<const InputError*>(&error) != nullptr}};
  }
}

RunResult result_of(const Json& answer) {
  auto result = answer["result"].get<RunResult>();
  for (const char move : answer["moves"].get_ref<const std::string&>())
    result.solution.moves.push_back(static_cast<Move>(move));
  return result;
}

/// Which runs are left, and what has become of the others.
class Dispatcher {
 public:
  Dispatcher(const Benchmark& benchmark, ResultLog& log) : benchmark_(benchmark), log_(log) {}

  std::optional<std::size_t> next_run() {
    while (next_ < benchmark_.runs() && log_.has(next_)) ++next_;
    if (next_ == benchmark_.runs() || is_closing_ || benchmark_.limits.stopped()) return std::nullopt;
    return next_++;
  }

  /// A failure waits for `finish`, since the other ranks must first be told to stop.
  void take(const Json& answer) {
    try {
      if (answer.value("of_input", false)) throw InputError(answer["failure"].get<std::string>());
      if (answer.contains("failure")) throw FileError(answer["failure"].get<std::string>());
      is_closing_ = is_closing_ || !answer.contains("result");
      if (!answer.contains("result") || failure_) return;
      log_.add(result_of(answer));
    } catch (const Error&) {
      failure_ = std::current_exception();
      is_closing_ = true;
    }
  }

  void finish() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  const Benchmark& benchmark_;
  ResultLog& log_;
  std::size_t next_ = 0;
  bool is_closing_ = false;
  std::exception_ptr failure_;
};

}  // namespace

Json bench_order(const Arguments& arguments, const Benchmark& benchmark, const ResultLog& log) {
  Json order{{"job", "bench"}, {"words", arguments.words()}, {"partitions", log.default_partitions()}};
  for (const Instance& instance : benchmark.instances) {
    order["instances"].push_back(
        {instance.id, json_of(instance.board), instance.goal->name, instance.known_length});
  }
  return order;
}

void lead_bench(MpiCommunicator& communicator, const Benchmark& benchmark, ResultLog& log) {
  constexpr std::chrono::microseconds kGlance(500);
  Dispatcher dispatcher(benchmark, log);
  BenchmarkRunner runner(benchmark, log.default_partitions());
  std::future<Json> own_run;
  int busy = 0;
  const auto hand_out = [&](int rank) {
    const auto run = dispatcher.next_run();
    busy += run ? 1 : 0;
    if (rank > 0) communicator.send(rank, encode(run ? Json(*run) : Json()));
    if (rank == 0 && run) own_run = std::async(std::launch::async, make_run, std::ref(runner), *run);
  };
  const auto take = [&](int rank, const Json& answer) {
    --busy;
    dispatcher.take(answer);
    hand_out(rank);
  };
  for (int rank = 0; rank < communicator.size(); ++rank) hand_out(rank);
  while (busy > 0) {
    const auto letter = own_run.valid() ? communicator.try_receive() : communicator.receive();
    if (letter) take(letter->sender, decode(letter->text));
    if (own_run.valid() && own_run.wait_for(letter ? 0 * kGlance : kGlance) == std::future_status::ready)
      take(0, own_run.get());
  }
  dispatcher.finish();
}

void follow_bench(MpiCommunicator& communicator, const Json& order) {
  Benchmark benchmark = benchmark_of(Arguments(bench_command(), order["words"]));
  for (const Json& instance : order["instances"]) {
    const Board board = board_of(instance[1]);
    benchmark.instances.push_back({instance[0], board,
                                   std::make_shared<Goal>(instance[2].get<std::string>(), board),
                                   instance[3].get<std::optional<int>>()});
  }
  BenchmarkRunner runner(benchmark, order["partitions"]);
  for (Json run; !(run = decode(communicator.receive().text)).is_null();)
    communicator.send(0, encode(make_run(runner, run)));
}

}  // namespace taquin::cli

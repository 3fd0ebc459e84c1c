#include "cluster/shared_bench.hpp"

#include <future>
#include <thread>

#include "cli/solving.hpp"
#include "output/console.hpp"
#include "taquin/errors.hpp"

// A rank gets a run's number, or null when there are no more. It answers with {"result": ...}, or with {} if
// a signal cut the run short, or with {"failure": ...}.
namespace taquin::cli {
namespace {

/// Each field that a row or its judge reads, so that both directions share one list.
template <typename Visit>
void visit_fields(RunResult& result, Visit visit) {
  Solution& its = result.solution;
  visit(result.run.number, result.peak_memory, result.processor, its.status, its.reason, its.moves,
        its.optimal, its.lower_bound, its.algorithm, its.heuristic, its.pruning, its.first_estimate,
        its.table_checksums, its.expanded, its.generated, its.seconds, its.table_seconds, its.direction,
        its.table_bytes, its.weight, its.metric, its.cost);
}

template <typename Value>
Json packed(const Value& value) {
  return value;
}
template <typename Value>
Json packed(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}
/// A JSON value for each move would take sixteen times the memory.
Json packed(const Moves& moves) {
  return std::string(reinterpret_cast<const char*>(moves.data()), moves.size());
}

template <typename Value>
void unpack(const Json& json, Value& value) {
  json.get_to(value);
}
template <typename Value>
void unpack(const Json& json, std::optional<Value>& value) {
  if (!json.is_null()) value = json.get<Value>();
}
void unpack(const Json& json, Moves& moves) {
  for (const char move : json.get_ref<const std::string&>()) moves.push_back(static_cast<Move>(move));
}

RunResult result_of(const Json& fields, const Benchmark& benchmark) {
  RunResult result;
  auto field = fields.begin();
  visit_fields(result, [&](auto&... values) { (unpack(*field++, values), ...); });
  result.run = benchmark.run(result.run.number);
  return result;
}

Json make_run(BenchmarkRunner& runner, std::size_t run) {
  try {
    Json answer = Json::object();
    if (auto result = runner.run(run))
      visit_fields(*result,
                   [&](const auto&... values) { (answer["result"].push_back(packed(values)), ...); });
    return answer;
  } catch (const Error& error) {
    return {{"failure", error.what()}, {"of_input", dynamic_cast<const InputError*>(&error) != nullptr}};
  }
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
      log_.add(result_of(answer["result"], benchmark_));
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
        {instance.id, json_of(instance.board), instance.goal->name, instance.known_length.value_or(-1)});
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
    const int length = instance[3];
    benchmark.instances.push_back({instance[0], board,
                                   std::make_shared<Goal>(instance[2].get<std::string>(), board),
                                   length < 0 ? std::nullopt : std::optional(length)});
  }
  BenchmarkRunner runner(benchmark, order["partitions"]);
  for (Json run; !(run = decode(communicator.receive().text)).is_null();)
    communicator.send(0, encode(make_run(runner, run)));
}

}  // namespace taquin::cli

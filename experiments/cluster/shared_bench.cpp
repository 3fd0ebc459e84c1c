#include "cluster/shared_bench.hpp"

#include <future>
#include <thread>

#include "bench/runner.hpp"
#include "output/console.hpp"
#include "taquin/errors.hpp"

// A rank gets a run's number, or null when there are no more. It answers with {"row": ...}, or with {} if a
// signal cut the run short, or with {"failure": ...}.
namespace taquin::cli {
namespace {

Json make_run(BenchRunner& runner, std::size_t run) {
  try {
    const auto row = runner.run(run);
    Json answer = Json::object();
    for (const Field& field : row.value_or(std::vector<Field>()))
      answer["row"].push_back({field.kind(), field.text()});
    return answer;
  } catch (const Error& error) {
    return {{"failure", error.what()}, {"of_input", dynamic_cast<const InputError*>(&error) != nullptr}};
  }
}

/// Which runs are left, and what has become of the others.
class Dispatcher {
 public:
  Dispatcher(const BenchPlan& plan, BenchLedger& ledger) : plan_(plan), ledger_(ledger) {}

  std::optional<std::size_t> next_run() {
    while (next_ < plan_.runs() && ledger_.has(next_)) ++next_;
    if (next_ == plan_.runs() || is_closing_ || plan_.limits.stopped()) return std::nullopt;
    return next_++;
  }

  /// A failure waits for `finish`, since the other ranks must first be told to stop.
  void take(const Json& answer) {
    try {
      if (answer.value("of_input", false)) throw InputError(answer["failure"].get<std::string>());
      if (answer.contains("failure")) throw FileError(answer["failure"].get<std::string>());
      is_closing_ = is_closing_ || !answer.contains("row");
      if (!answer.contains("row") || failure_) return;
      std::vector<Field> row;
      for (const Json& field : answer["row"])
        row.emplace_back(field[0].get<Field::Kind>(), field[1].get<std::string>());
      ledger_.add(row);
    } catch (const Error&) {
      failure_ = std::current_exception();
      is_closing_ = true;
    }
  }

  void finish() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  const BenchPlan& plan_;
  BenchLedger& ledger_;
  std::size_t next_ = 0;
  bool is_closing_ = false;
  std::exception_ptr failure_;
};

}  // namespace

Json bench_order(const Arguments& arguments, const BenchPlan& plan) {
  Json order{{"job", "bench"}, {"words", arguments.words()}};
  for (const Instance& instance : plan.instances) {
    order["instances"].push_back({instance.id, json_of(instance.board), json_of(instance.goal->board),
                                  instance.goal->name, instance.known_length.value_or(-1)});
  }
  return order;
}

void lead_bench(MpiCommunicator& communicator, const BenchPlan& plan, BenchLedger& ledger) {
  constexpr std::chrono::microseconds kGlance(500);
  Dispatcher dispatcher(plan, ledger);
  BenchRunner runner(plan);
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
  std::vector<Instance> instances;
  for (const Json& instance : order["instances"]) {
    const int length = instance[4];
    instances.push_back({instance[0], board_of(instance[1]),
                         std::make_shared<NamedGoal>(board_of(instance[2]), instance[3]),
                         length < 0 ? std::nullopt : std::optional(length)});
  }
  const BenchPlan plan(Arguments(bench_command(), order["words"]), std::move(instances));
  BenchRunner runner(plan);
  for (Json run; !(run = decode(communicator.receive().text)).is_null();)
    communicator.send(0, encode(make_run(runner, run)));
}

}  // namespace taquin::cli

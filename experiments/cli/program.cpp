#include "cli/program.hpp"

#include <fmt/format.h>
#include <tbb/global_control.h>

#include "cli/inputs.hpp"
#include "cli/memory_guard.hpp"
#include "output/console.hpp"
#include "output/signals.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/files.hpp"
#include "taquin/front_end/machine.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/version.hpp"

namespace taquin::cli {
namespace {

ExitCode print(std::string_view text) {
  console::print(text);
  return ExitCode::done;
}

const Command& find_command(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Command& command : commands()) {
    if (command.name == name) return command;
    names.push_back(command.name);
  }
  const auto nearest = nearest_name(name, names);
  throw InputError(fmt::format("{} is not a command; {}", quote(name),
                               nearest ? fmt::format("did you mean {}?", *nearest) : "see taquin --help"));
}

void require_one_standard_output(const Arguments& arguments) {
  for (const std::string_view option : {"antipodes", "certificate"}) {
    if (arguments.text(option) == "-" && arguments.text("output").value_or("-") == "-")
      throw InputError(fmt::format("--{} - needs --output, or both would go to standard output", option));
  }
}

ExitCode dispatch(const std::vector<std::string>& words, Executor& executor) {
  if (words.empty()) throw InputError("no command given\n\n" + program_help());
  if (words[0] == "--version") return print(fmt::format("taquin {}\n", build_version()));
  if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
    return print(words.size() > 1 ? command_help(find_command(words[1])) : program_help());
  }
  const Command& command = find_command(words[0]);
  const Arguments arguments(command, {words.begin() + 1, words.end()});
  if (arguments.has("help")) return print(command_help(command));
  if (arguments.has("version")) return print(fmt::format("taquin {}\n", build_version()));
  console::set_quiet(arguments.has("quiet"));
  require_one_standard_output(arguments);
  protect_inputs();

  const Limits limits = command_limits(arguments);
  guard_memory(limits.memory);
  const tbb::global_control threads(tbb::global_control::max_allowed_parallelism,
                                    limits.threads > 0 ? limits.threads : default_thread_count());
  ExitCode code = ExitCode::done;
  run_on_threads(limits, [&] {
    code = command.run != nullptr ? command.run(arguments) : command.run_shared(arguments, executor);
  });
  return code;
}

ExitCode fail(std::string_view message, ExitCode code) {
  // A signal breaks off a wait for input, which is no fault of the file.
  console::complain(stop_requested() ? "interrupted" : message);
  return code;
}

std::string with_advice(const AmbiguityError& error) {
  constexpr std::array<std::string_view, 5> kAdvice{
      "; give --shape", ": choose with --columns",
      "; tiles' numbers need --moves numbers, and actions --actions", "; give --goal, or --pairs", ""};
  return fmt::format("{}{}", error.cause(), name_of(error.missing(), kAdvice));
}

/// Tells of the exception that is being handled. A fault of the program's own is thrown again.
ExitCode explain_failure() {
  try {
    throw;
  } catch (const AmbiguityError& error) {
    return fail(with_advice(error), ExitCode::bad_input);
  } catch (const InputError& error) {
    return fail(error.what(), ExitCode::bad_input);
  } catch (const LimitError& error) {
    return fail(error.what(), ExitCode::limit);
  } catch (const OverMemoryLimit&) {
    return fail("this needs more memory than --memory allows", ExitCode::limit);
  } catch (const std::bad_alloc&) {
    return fail("the system refused more memory", ExitCode::limit);
  } catch (const FileError& error) {
    return fail(error.what(), ExitCode::bad_file);
  } catch (const std::filesystem::filesystem_error& error) {
    return fail(printable(error.what()), ExitCode::bad_file);
  } catch (const std::runtime_error& error) {
    // That is all that oneTBB says of a thread that it could not start.
    if (!std::string_view(error.what()).starts_with("pthread_create")) throw;
    return fail(fmt::format("the system refused a resource: {}", error.what()), ExitCode::limit);
  }
}

/// oneTBB's own threads throw where nothing can catch it, when the system refuses them a thread or memory.
[[noreturn]] void exit_from_any_thread() {
  try {
    if (std::current_exception()) std::_Exit(static_cast<int>(explain_failure()));
  } catch (const std::exception& error) {
    console::complain(fmt::format("internal error: {}", error.what()));
  }
  std::abort();
}

}  // namespace

int run_program(const std::vector<std::string>& words, Executor& executor) {
  std::set_terminate(exit_from_any_thread);
  ExitCode code = ExitCode::done;
  try {
    code = dispatch(words, executor);
  } catch (...) {
    code = explain_failure();
  }
  console::clear_progress();
  return stop_requested() ? signal_exit_code() : static_cast<int>(code);
}

}  // namespace taquin::cli

#pragma once

#include <optional>

#include "distributed/checkpoint_job.hpp"
#include "support/io/record_file.hpp"
#include "taquin/checkpoint.hpp"
#include "taquin/communicator.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// The checkpoint of one search in a folder: a part from each rank of the communicator, and a manifest that
/// names them. Only the renaming of the manifest replaces one checkpoint by the next, so a kill at any moment
/// leaves a whole one. All ranks make each call together.
class Checkpoint {
 public:
  static constexpr std::string_view kLockName = "checkpoint.lock";

  /// Throws InputError if the folder holds the checkpoint of another job, and FileError if that is damaged
  /// or of a later version.
  Checkpoint(Checkpointing settings, CheckpointJob job, Communicator& communicator);

  /// The job whose checkpoint a folder seems to hold, or nothing.
  [[nodiscard]] static std::optional<CheckpointJob> job_in(const std::filesystem::path& folder);

  /// The sizes of the layers that were saved; none if there is no checkpoint.
  [[nodiscard]] const std::vector<std::uint64_t>& layers() const { return layers_; }
  /// Shows `read` every part, whichever rank wrote it. It returns how many states this rank took.
  /// `states` is how many all should take together, where that is known.
  void load(const std::function<std::uint64_t(RecordReader&)>& read, std::optional<std::uint64_t> states);

  [[nodiscard]] bool is_due();
  void save(const std::vector<std::uint64_t>& layers, const std::function<void(RecordWriter&)>& write);

 private:
  void lock_folder();
  void parse_manifest(const std::string& text);
  void require_same_job(const CheckpointJob& saved) const;
  void write_manifest();
  void remove_other_parts() const;
  [[nodiscard]] std::string unused_for_being(std::string_view state) const;
  [[noreturn]] void reject(std::string_view cause) const;
  [[nodiscard]] std::filesystem::path part_path(const std::string& stamp, std::size_t rank) const;

  Checkpointing settings_;
  CheckpointJob job_;
  Communicator& communicator_;
  std::optional<File> lock_;
  std::vector<std::uint64_t> layers_;
  std::string stamp_;  ///< in the names of the present parts
  std::vector<RecordSeal> parts_;
  Stopwatch since_saving_;
  double saving_seconds_ = 0;
};

}  // namespace taquin

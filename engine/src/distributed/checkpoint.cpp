#include "distributed/checkpoint.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <random>
#include <thread>

#include "support/io/atomic_file.hpp"
#include "support/io/checksum.hpp"
#include "support/io/line_reader.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

constexpr int kCheckpointVersion = 2;
constexpr std::string_view kManifest = "checkpoint.json";
constexpr std::string_view kPartEnding = ".taquin-part";
constexpr std::string_view kOfLaterVersion = "of a later version of Taquin";

std::string checksum_of(const Json& manifest) {
  const std::string text = manifest.dump();
  return fmt::format("{:016x}", hash_bytes(std::as_bytes(std::span(text))));
}

std::optional<CheckpointJob> job_of(const Json& manifest) {
  const Json& written = manifest.at("job");
  if (written.is_string()) return CheckpointJob::of_version_1(written.get<std::string>());
  if (!written.is_object()) return std::nullopt;
  CheckpointJob job;
  for (const auto& [name, value] : written.items())
    job.fields[name] = value.is_string() ? value.get<std::string>() : value.dump();
  return job;
}

/// All but those of one stamp. What cannot be removed only takes up room.
void remove_parts(const fs::path& folder, const std::string& kept_stamp) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename();
    const bool is_draft = name.starts_with(kManifest) && name.ends_with(".part");
    if (is_draft || (name.ends_with(kPartEnding) && !name.starts_with(kept_stamp + '-')))
      fs::remove(entry, ignored);
  }
}

}  // namespace

Checkpoint::Checkpoint(Checkpointing settings, CheckpointJob job, Communicator& communicator)
    : settings_(std::move(settings)), job_(std::move(job)), communicator_(communicator) {
  std::string text;
  communicator_.together([&] {
    if (!communicator_.leads()) return;
    lock_folder();
    try {
      if (fs::exists(settings_.folder / kManifest)) text = read_text(settings_.folder / kManifest) + '\n';
    } catch (const InputError&) {
      reject(fmt::format("{} is not text", kManifest));
    }
  });
  text = communicator_.gather(text).front();
  if (!text.empty()) parse_manifest(text);
  communicator_.together([&] {
    if (!fs::is_directory(settings_.folder))
      throw FileError(fmt::format("rank {} cannot see {}: all ranks must share the folder",
                                  communicator_.rank(), printable(settings_.folder.string())));
  });
}

void Checkpoint::lock_folder() {
  make_folder(settings_.folder);
  File& lock = lock_.emplace(settings_.folder / kLockName, O_WRONLY | O_CREAT);
  // A run that was just killed may take a moment to die.
  for (const Stopwatch waited; !lock.try_lock(); std::this_thread::sleep_for(std::chrono::milliseconds(50))) {
    if (waited.seconds() > 5)
      throw FileError(fmt::format("another run is using {}", printable(settings_.folder.string())));
  }
}

std::string Checkpoint::unused_for_being(std::string_view state) const {
  return fmt::format("the checkpoint in {} is {}, and was not used", printable(settings_.folder.string()),
                     state);
}

void Checkpoint::reject(std::string_view cause) const {
  throw FileError(fmt::format("{} ({}); to start afresh, choose another folder or remove {}",
                              unused_for_being("damaged"), cause, kManifest));
}

void Checkpoint::parse_manifest(const std::string& text) {
  try {
    Json manifest = Json::parse(text);
    if (manifest.at("version").get<int>() > kCheckpointVersion)
      throw FileError(unused_for_being(kOfLaterVersion));
    const std::string checksum = manifest.at("checksum");
    manifest.erase("checksum");
    if (checksum != checksum_of(manifest)) reject(fmt::format("{} fails its checksum", kManifest));
    const auto job = job_of(manifest);
    if (!job) reject(fmt::format("{} names no job", kManifest));
    require_same_job(*job);
    manifest.at("layers").get_to(layers_);
    manifest.at("stamp").get_to(stamp_);
    for (const Json& part : manifest.at("parts"))
      parts_.push_back({part.at("bytes"), part.at("records"),
                        std::stoull(part.at("checksum").get<std::string>(), nullptr, 16)});
  } catch (const Json::exception&) {
    reject(fmt::format("{} cannot be read", kManifest));
  }
}

void Checkpoint::require_same_job(const CheckpointJob& saved) const {
  if (const auto unknown = saved.unknown_field()) {
    throw FileError(fmt::format("{}: its job has the unknown field {}", unused_for_being(kOfLaterVersion),
                                quote(*unknown)));
  }
  if (const auto differences = saved.differences(job_); !differences.empty()) {
    throw InputError(fmt::format("{}: it is of {}, and this is {}; they differ in {}",
                                 unused_for_being("of another job"), saved.describe(), job_.describe(),
                                 fmt::join(differences, ", ")));
  }
}

fs::path Checkpoint::part_path(const std::string& stamp, std::size_t rank) const {
  return settings_.folder / fmt::format("{}-{}{}", stamp, rank, kPartEnding);
}

void Checkpoint::load(const std::function<std::uint64_t(RecordReader&)>& read,
                      std::optional<std::uint64_t> states) {
  std::uint64_t taken = 0;
  communicator_.together([&] {
    try {
      for (std::size_t part = 0; part < parts_.size(); ++part) {
        RecordReader reader(part_path(stamp_, part), parts_[part]);
        taken += read(reader);
      }
    } catch (const FileError& error) {
      reject(error.what());
    }
  });
  if (states && communicator_.sum(taken) != *states) reject("its boards do not add up to its layers");
  since_saving_ = {};
}

bool Checkpoint::is_due() {
  // By default, saving takes at most a tenth of the time.
  const double interval = settings_.interval.value_or(std::max(60.0, 9 * saving_seconds_));
  return communicator_.any(communicator_.leads() && since_saving_.seconds() >= interval);
}

void Checkpoint::save(const std::vector<std::uint64_t>& layers,
                      const std::function<void(RecordWriter&)>& write) {
  if (layers == layers_) return;
  const Stopwatch saving;
  remove_other_parts();
  // The random half keeps clear of the ranks of a killed run that may still be writing.
  const std::string stamp =
      communicator_.gather(fmt::format("depth{}-{:08x}", layers.size() - 1, std::random_device()())).front();
  RecordSeal seal;
  try {
    communicator_.together([&] {
      RecordWriter writer(part_path(stamp, communicator_.rank()));
      write(writer);
      seal = writer.finish();
    });
  } catch (const FileError&) {
    remove_other_parts();  // or a full disk would stay full
    throw;
  }
  const auto seals = communicator_.gather_numbers(std::array{seal.bytes, seal.records, seal.index_checksum});
  layers_ = layers;
  stamp_ = stamp;
  parts_.clear();
  for (std::size_t at = 0; at < seals.size(); at += 3)
    parts_.push_back({seals[at], seals[at + 1], seals[at + 2]});
  communicator_.together([&] {
    if (communicator_.leads()) write_manifest();
    remove_other_parts();
  });
  saving_seconds_ = saving.seconds();
  since_saving_ = {};
}

void Checkpoint::write_manifest() {
  Json manifest{
      {"version", kCheckpointVersion}, {"job", job_.fields}, {"layers", layers_}, {"stamp", stamp_}};
  for (const RecordSeal& part : parts_) {
    manifest["parts"].push_back({{"bytes", part.bytes},
                                 {"records", part.records},
                                 {"checksum", fmt::format("{:016x}", part.index_checksum)}});
  }
  manifest["checksum"] = checksum_of(manifest);
  // The parts' names must be on the disk before the manifest's, and that before the old parts go.
  File folder(settings_.folder, O_RDONLY | O_DIRECTORY);
  folder.sync();
  AtomicFile file(settings_.folder / kManifest);
  file.file().write(manifest.dump() + '\n');
  file.file().sync();
  file.commit();
  folder.sync();
}

void Checkpoint::remove_other_parts() const {
  if (communicator_.leads()) remove_parts(settings_.folder, stamp_);
}

std::optional<CheckpointJob> Checkpoint::job_in(const fs::path& folder) {
  try {
    return job_of(Json::parse(read_text(folder / kManifest)));
  } catch (const std::exception&) {
    return std::nullopt;  // opening the checkpoint names any fault
  }
}

bool has_checkpoint(const fs::path& folder) { return Checkpoint::job_in(folder).has_value(); }

void remove_checkpoint(const fs::path& folder) {
  if (has_checkpoint(folder)) fs::remove(folder / kManifest);
  remove_parts(folder, "");
}

}  // namespace taquin

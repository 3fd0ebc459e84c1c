#pragma once

#include <array>
#include <cstdint>

namespace taquin {

/// For each of up to 16 sums of tables, how many more detours of two moves the bound allows:
/// (bound - depth - sum) / 2. Each takes a byte, offset by 128, so one addition updates eight.
class Slack {
 public:
  static constexpr int kMax = 100;  // leaves a byte room for what an additive table can give back

  /// A 1 in the byte of each sum in a set.
  using Lanes = std::array<std::uint64_t, 2>;

  static Lanes lanes_of(unsigned sums) {
    Lanes lanes{};
    for (int sum = 0; sum < 16; ++sum) lanes[sum / 8] |= std::uint64_t{sums >> sum & 1} << 8 * (sum % 8);
    return lanes;
  }

  /// Unused sums keep their slack of 1 for ever.
  Slack() = default;

  void set(int sum, int slack) { spend(lanes_of(1U << sum), 1 - slack); }

  void spend(const Lanes& lanes, std::int64_t detours) {
    bytes_[0] -= lanes[0] * detours;
    bytes_[1] -= lanes[1] * detours;
  }

  /// The same for 0 or 1, with no multiplication.
  void spend_if(const Lanes& lanes, std::uint64_t detours) {
    bytes_[0] -= lanes[0] & -detours;
    bytes_[1] -= lanes[1] & -detours;
  }

  [[nodiscard]] bool is_overdrawn() const { return (~(bytes_[0] & bytes_[1]) & kHighBits) != 0; }

  /// The sums with less slack than `bound`, as a bit set. An overdrawn sum counts among them.
  [[nodiscard]] unsigned below(unsigned bound) const {
    return high_bits(~(bytes_[0] - bound * kOnes)) | high_bits(~(bytes_[1] - bound * kOnes)) << 8;
  }
  [[nodiscard]] unsigned tight() const { return below(1); }

  /// Of the sums in a set. For a slack that is not overdrawn.
  [[nodiscard]] int least(unsigned sums) const {
    int slack = 0;
    while ((below(slack + 1) & sums) == 0) ++slack;
    return slack;
  }

  /// Over all 16 sums. For a slack that is not overdrawn.
  [[nodiscard]] int total() const {
    constexpr std::uint64_t kEvenBytes = 0x00FF00FF00FF00FF;
    const std::uint64_t pairs = (bytes_[0] ^ kHighBits) + (bytes_[1] ^ kHighBits);
    return ((pairs & kEvenBytes) + (pairs >> 8 & kEvenBytes)) * 0x0001000100010001 >> 48;
  }

 private:
  static constexpr std::uint64_t kOnes = 0x0101010101010101;
  static constexpr std::uint64_t kHighBits = kOnes * 0x80;

  /// The multiplication gathers the bytes' top bits in the top byte.
  static unsigned high_bits(std::uint64_t bytes) { return (bytes & kHighBits) * 0x0002040810204081 >> 56; }

  std::array<std::uint64_t, 2> bytes_{kHighBits + kOnes, kHighBits + kOnes};
};

}  // namespace taquin

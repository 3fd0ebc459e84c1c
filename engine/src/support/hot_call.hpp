#pragma once

#include <utility>

// A hot scalar member function is compiled a second time for processors with BMI2 and AVX2, whose shifts and
// copies are shorter. The attribute target_clones would do that, but under g++ 12 an exception that leaves
// such a function ends the program.

namespace taquin {

#if defined(__x86_64__) && !defined(__SANITIZE_ADDRESS__)

template <auto kMember, typename Object, typename... Arguments>
[[gnu::noinline]] auto call_portable(Object& object, Arguments&&... arguments) {
  return (object.*kMember)(std::forward<Arguments>(arguments)...);
}

template <auto kMember, typename Object, typename... Arguments>
[[gnu::flatten, gnu::noinline, gnu::target("avx2,bmi,bmi2,lzcnt,popcnt")]] auto call_with_avx2(
    Object& object, Arguments&&... arguments) {
  return (object.*kMember)(std::forward<Arguments>(arguments)...);
}

/// Calls the version of a member function that suits this processor.
template <auto kMember, typename Object, typename... Arguments>
auto hot_call(Object& object, Arguments&&... arguments) {
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
    return call_with_avx2<kMember>(object, std::forward<Arguments>(arguments)...);
  return call_portable<kMember>(object, std::forward<Arguments>(arguments)...);
}

#else

template <auto kMember, typename Object, typename... Arguments>
auto hot_call(Object& object, Arguments&&... arguments) {
  return (object.*kMember)(std::forward<Arguments>(arguments)...);
}

#endif

}  // namespace taquin

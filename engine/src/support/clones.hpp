#pragma once

/// Marks a hot scalar function. It is compiled a second time for processors with BMI2 and AVX2, whose
/// shifts and copies are shorter, and the loader picks one.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_ADDRESS__)
#define TAQUIN_HOT_CLONES [[gnu::flatten, gnu::target_clones("arch=x86-64-v3", "default")]]
#else
#define TAQUIN_HOT_CLONES
#endif

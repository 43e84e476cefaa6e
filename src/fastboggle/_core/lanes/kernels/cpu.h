/* Which instruction sets this CPU and its operating system can run. Include it only where no -m flag is set.
 * It asks CPUID itself, because __builtin_cpu_supports fails to link with some builds of Clang. */
#include "targets.h"

#ifdef BUILDS_AVX2
#include <cpuid.h>

static inline int cpu_supports(unsigned leaf7_features, unsigned saved_registers) {
    const unsigned leaf1_features = bit_POPCNT | bit_OSXSAVE | bit_AVX;
    unsigned a, b, c, d;
    if (!__get_cpuid(1, &a, &b, &c, &d) || (c & leaf1_features) != leaf1_features) return 0;
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    if ((a & saved_registers) != saved_registers) return 0;
    return __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & leaf7_features) == leaf7_features;
}

static inline int cpu_has_avx2(void) { return cpu_supports(bit_AVX2 | bit_BMI | bit_BMI2, 0x06); }
static inline int cpu_has_avx512(void) { return cpu_supports(bit_AVX2 | bit_BMI | bit_BMI2 | bit_AVX512F | bit_AVX512BW, 0xe6); }
#else
static inline int cpu_has_avx2(void) { return 0; }
static inline int cpu_has_avx512(void) { return 0; }
#endif

#ifdef BUILDS_NEON
static inline int cpu_has_neon(void) { return 1; }
#else
static inline int cpu_has_neon(void) { return 0; }
#endif

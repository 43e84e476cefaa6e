/* The vector kernels that this compiler can build for its target. setup.py and cpu.h both go by these. */
#if defined(__GNUC__) && defined(__x86_64__) && !defined(__arm64ec__)
#define BUILDS_AVX2
#define BUILDS_AVX512
#endif

#if defined(__GNUC__) && defined(__aarch64__) && defined(__ARM_NEON) && !defined(__AARCH64EB__)
#define BUILDS_NEON
#endif

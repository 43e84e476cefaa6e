/* Two instructions that C has no name for. */
#ifndef FASTBOGGLE_BITS_H
#define FASTBOGGLE_BITS_H
#include <stdint.h>

/* lowest_bit gives the position of the lowest set bit, and needs one. From lowest_bit32, the compiler can tell that it
 * is below 32. prefetch starts a load and does not wait. */
#if defined(_MSC_VER)
#include <intrin.h>
static inline int lowest_bit(uint64_t bits) {
    unsigned long position;
    if (_BitScanForward(&position, (unsigned long)bits)) return (int)position;
    _BitScanForward(&position, (unsigned long)(bits >> 32));
    return (int)position + 32;
}
#define lowest_bit32 lowest_bit
#define prefetch(address) ((void)(address))
#else
/* A macro, because GCC takes a function that only prefetches for one with no effect, and drops the calls. */
#define prefetch(address) __builtin_prefetch(address)
static inline int lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }
static inline int lowest_bit32(uint32_t bits) { return __builtin_ctz(bits); }
#endif

#endif

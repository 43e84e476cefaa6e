/* What the instruction sets share through the vector types of GCC and Clang. Define LANE_BITS first. */
#include <stdint.h>
#include <string.h>

typedef uint32_t vec __attribute__((vector_size(4 << LANE_BITS)));
typedef int32_t signed_vec __attribute__((vector_size(4 << LANE_BITS)));

static inline vec v_load(const uint32_t *from) { vec v; memcpy(&v, from, sizeof v); return v; }
static inline void v_store(uint32_t *to, vec v) { memcpy(to, &v, sizeof v); }
static inline vec v_splat(uint32_t value) { return (vec){0} + value; }
static inline vec v_is_zero(vec v) { return (vec)(v == 0); }

static inline vec v_lane_numbers(void) {
    static const uint32_t numbers[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return v_load(numbers);
}

// Wide additions, multiplexers and logic, four words at a time, in place of Verilator's code for single words.
// The generated code moves wide values as vectors, and a vector load stalls on words that were stored singly.
#include <wasm_simd128.h>

#include "verilated.h"

// By a mask of four carries: all ones in each lane that takes one.
alignas(16) static const int32_t kCarryLanes[16][4] = {
#define LANES(mask) {-((mask) & 1), -((mask) >> 1 & 1), -((mask) >> 2 & 1), -((mask) >> 3 & 1)}
#define FOUR(first) LANES(first), LANES(first + 1), LANES(first + 2), LANES(first + 3)
    FOUR(0), FOUR(4), FOUR(8), FOUR(12)};

// Subtracts by adding the complement and one.
template <bool Subtract>
__attribute__((always_inline)) static inline WDataOutP addWide(int words, WDataOutP sum,
                                                               WDataInP left, WDataInP right) {
  uint32_t carry = Subtract;
  int word = 0;
#pragma clang loop unroll(full)
  for (; word + 4 <= words; word += 4) {
    const v128_t a = wasm_v128_load(&left[word]), b = wasm_v128_load(&right[word]);
    const v128_t lanes = wasm_i32x4_add(a, Subtract ? wasm_v128_not(b) : b);
    const uint32_t generates = wasm_i32x4_bitmask(wasm_u32x4_lt(lanes, a));
    const uint32_t propagates = wasm_i32x4_bitmask(wasm_i32x4_eq(lanes, wasm_i32x4_splat(-1)));
    // One small addition ripples the carries through the lanes that pass them on.
    const uint32_t carries = ((generates << 1 | carry) + propagates) ^ propagates;
    wasm_v128_store(&sum[word], wasm_i32x4_sub(lanes, wasm_v128_load(kCarryLanes[carries & 15])));
    carry = carries >> 4;
  }
  for (; word < words; word++) {
    const uint64_t total = uint64_t{left[word]} + (Subtract ? ~right[word] : right[word]) + carry;
    sum[word] = total;
    carry = total >> 32;
  }
  return sum;
}

#define VL_ADD_W addWide<false>
#define VL_SUB_W addWide<true>

// A multiplexer without a branch. multiplexers.ts puts the calls into the generated code.
__attribute__((always_inline)) static inline void selectWide(int words, WDataOutP out, bool select,
                                                             WDataInP ifSet, WDataInP ifClear) {
  const v128_t mask = wasm_i32x4_splat(-int32_t{select});
  int word = 0;
#pragma clang loop unroll(full)
  for (; word + 4 <= words; word += 4) {
    const v128_t a = wasm_v128_load(&ifSet[word]), b = wasm_v128_load(&ifClear[word]);
    wasm_v128_store(&out[word], wasm_v128_bitselect(a, b, mask));
  }
  for (; word < words; word++) out[word] = select ? ifSet[word] : ifClear[word];
}

// Four words of a wide value, for the statements that vectors.ts writes.
typedef uint32_t Words __attribute__((vector_size(16), aligned(4), may_alias));

// Words beyond the value's ends are zero.
template <int First, size_t Size>
__attribute__((always_inline)) static inline Words blockAt(const VlWide<Size>& value) {
  if constexpr (First >= 0 && First + 4 <= int{Size}) return *reinterpret_cast<const Words*>(&value[First]);
  Words block = {};
  for (int lane = 0; lane < 4; lane++) {
    if (First + lane >= 0 && First + lane < int{Size}) block[lane] = value[First + lane];
  }
  return block;
}

// Loads only what was stored as one, and shuffles.
template <int First, size_t Size>
__attribute__((always_inline)) static inline Words wordsAt(const VlWide<Size>& value) {
  constexpr int kSkip = First & 3;
  return __builtin_shufflevector(blockAt<First - kSkip>(value), blockAt<First - kSkip + 4>(value), kSkip,
                                 kSkip + 1, kSkip + 2, kSkip + 3);
}

template <int Lane>
__attribute__((always_inline)) static inline Words withLane(Words words, uint32_t word) {
  words[Lane] = word;
  return words;
}

template <int First, size_t Size>
__attribute__((always_inline)) static inline void storeWords(VlWide<Size>& value, Words words) {
  *reinterpret_cast<Words*>(&value[First]) = words;
}

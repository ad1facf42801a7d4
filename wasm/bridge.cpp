// Exposes one Verilated design to JavaScript, which reads and writes its signals in place.
//
// The design's whole state is one plain struct, so a snapshot is a copy of its bytes. It is evaluated
// here without Verilator's runtime (contexts, threads, files), which would be most of the download.
// That relies on the names in the generated code, and so on the pinned version of Verilator.
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "wide.h"      // before the generated code, whose additions it replaces
#include "design.inc"  // the generated code, as one translation unit

#define EXPORT(name) extern "C" __attribute__((export_name(#name)))

using Design = Vtop___024root;

struct Signal {
  const char* name;
  uint32_t offset;
  uint32_t bits;
  uint32_t stride;  // bytes from one element of an array to the next
};

#define SIGNAL(name, member, bits, stride) {name, offsetof(Design, member), bits, stride},
static const Signal kSignals[] = {
#include "signals.inc"
    {nullptr, 0, 0, 0}};

alignas(Design) static unsigned char storage[sizeof(Design)];
static Design* design() { return reinterpret_cast<Design*>(storage); }

EXPORT(signals) const Signal* signals() { return kSignals; }
EXPORT(stateStart) unsigned char* stateStart() { return storage; }
EXPORT(stateSize) uint32_t stateSize() { return sizeof(storage); }

// Runs the registers that an edge has triggered, and the logic after them, until nothing more happens.
static inline void followEdges() {
  do {
    while (Vtop___024root___eval_act(design())) {
    }
  } while (Vtop___024root___eval_nba(design()));
}

// Lets changed inputs take effect: the regions of SystemVerilog's scheduler that synthesisable code uses.
EXPORT(settle) void settle() {
  for (bool first = true; Vtop___024root___eval_ico(design(), first); first = false) {
  }
  followEdges();
}

EXPORT(powerOn) void powerOn() {
  for (unsigned char& byte : storage) byte = 0;
  Vtop___024root___eval_static(design());
  Vtop___024root___eval_initial(design());
  for (bool first = true; Vtop___024root___eval_stl(design(), first); first = false) {
  }
  settle();
}

// Clocks up to `limit` cycles, stopping early once the watched one-bit signal is high. Returns the count.
EXPORT(clock) uint32_t clockCycles(uint32_t limit, const volatile uint8_t* watched) {
  uint32_t cycles = 0;
  while (cycles < limit) {
    design()->clk_i = 1;
    followClock(*design());  // written by clockLogic.ts
    Vtop___024root___eval_act(design());
    Vtop___024root___eval_nba(design());
    design()->clk_i = 0;
    followClock(*design());
    followEdges();
    cycles++;
    if (watched && *watched) break;
  }
  return cycles;
}

static unsigned char before[sizeof(Design)];

// How many bits of one register differ from the last look at it.
static uint32_t flippedBits(uint32_t offset, uint32_t size) {
  uint32_t count = 0;
  for (uint32_t at = offset; at < offset + size; at += 4) {
    const uint32_t bytes = size < 4 ? size : 4;
    uint32_t was = 0, is = 0;
    std::memcpy(&was, before + at, bytes);
    std::memcpy(&is, storage + at, bytes);
    count += __builtin_popcount(was ^ is);
    std::memcpy(before + at, &is, bytes);
  }
  return count;
}

// How many bits of the data registers have changed since the last call.
EXPORT(toggles) uint32_t toggles() {
  uint32_t count = 0;
#define REGISTER(member) count += flippedBits(offsetof(Design, member), sizeof(Design::member));
#include "registers.inc"
  return count;
}

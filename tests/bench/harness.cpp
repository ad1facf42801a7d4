// Times the core under native Verilator. job.inc holds load(), which writes one job through the ports.
#include <chrono>
#include <cstdio>

#include "Vcore.h"

static Vcore core;

static void tick() {
  core.clk_i = 1;
  core.eval();
  core.clk_i = 0;
  core.eval();
}

#include "job.inc"

int main() {
  core.eval();
  load();
  long cycles = 0;
  const auto start = std::chrono::steady_clock::now();
  for (; core.busy_o; cycles++) tick();
  const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
  std::printf("{\"cycles\":%ld,\"ms\":%f}\n", cycles, taken.count());
}

// Runs the module `dut` on every line of vectors.hex, and checks each result and its cycles.
// Cycles are the clock edges from the one that samples start_i, inclusive, until done_o is high.
// With +any_latency, a design may take its own time.
module tb;
  import config_pkg::*;

  localparam int Patience = 1_000_000;
  localparam int MostReports = 10;

  logic clk_i = 1'b0, rst_ni = 1'b0, start_i = 1'b0, done_o;
  logic [DataWidth-1:0] x_i = '0, y_i = '0, result_o;
  logic [DataWidth-1:0] vectors[0:3*Vectors-1];
  int cycles, failures = 0;

  dut u_dut (.clk_i, .rst_ni, .start_i, .p_i(Modulus), .x_i, .y_i, .done_o, .result_o);

  // Inputs change while the clock is low, so nothing races with its rising edge.
  task automatic tick;
    #4 clk_i = 1'b1;
    #5 clk_i = 1'b0;
    #1;
  endtask

  task automatic operate(input logic [DataWidth-1:0] x, y);
    {start_i, x_i, y_i} = {1'b1, x, y};
    tick();
    {start_i, x_i, y_i} = '0;
    for (cycles = 1; done_o !== 1'b1; cycles++) begin
      if (cycles == Patience) $fatal(1, "FAIL: done_o is still low after %0d cycles", cycles);
      tick();
    end
  endtask

  task automatic check(input logic [DataWidth-1:0] x, y, expected);
    logic right, on_time;
    right   = result_o === expected || (Lazy && result_o === expected + DataWidth'(Modulus));
    on_time = cycles == Cycles || $test$plusargs("any_latency") != 0;
    if (!right || !on_time) failures++;
    if (failures <= MostReports) begin
      if (!right) $display("x = 0x%0h, y = 0x%0h: got 0x%0h, expected 0x%0h", x, y, result_o, expected);
      else if (!on_time) $display("x = 0x%0h, y = 0x%0h: took %0d cycles, expected %0d", x, y, cycles, Cycles);
    end
  endtask

  initial begin
    $readmemh("vectors.hex", vectors);
    // Without the file, a simulator may carry on with zeros, which any design could pass.
    if ($fopen("vectors.hex", "r") == 0) $fatal(1, "FAIL: run this in the folder that holds vectors.hex");
    tick();
    rst_ni = 1'b1;
    for (int i = 0; i < 3 * Vectors; i += 3) begin
      operate(vectors[i], vectors[i+1]);
      if (i == 0) $display("first result = 0x%0h\ncycles = %0d", result_o, cycles);
      check(vectors[i], vectors[i+1], vectors[i+2]);
      tick();
    end
    if (failures > 0) $fatal(1, "FAIL: %0d of %0d vectors", failures, Vectors);
    $display("PASS: %0d vectors", Vectors);
    $finish;
  end
endmodule

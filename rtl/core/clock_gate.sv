// Stops a clock while enable_i is low, so that an idle unit costs no energy and no simulation time.
// The latch lets the enable change only while the clock is low, which keeps pulses whole.
module clock_gate #(
    parameter bit Enabled = 1'b1  // FPGAs prefer a free-running clock; the behaviour is the same
) (
    input  logic clk_i,
    input  logic enable_i,
    output logic clk_o
);
  logic open;

  always_latch begin
    if (!clk_i) open = enable_i || !Enabled;
  end

  assign clk_o = Enabled ? clk_i && open : clk_i;
endmodule

// It has no start: it loads while rst is high, and then runs. The loop uses blocking assignments.
module blakley #(parameter K = 8) (
    input clk, input rst,
    input [K-1:0] x, input [K-1:0] y, input [K-1:0] n,
    output [K-1:0] r, output done
);
  reg [K+1:0] acc;
  integer i;

  always @(posedge clk)
    if (rst) begin
      acc = 0;
      i = K;
    end else if (i > 0) begin
      i = i - 1;
      acc = 2 * acc + x[i] * y;
      repeat (2) if (acc >= n) acc = acc - n;
    end

  assign r = acc[K-1:0];
  assign done = i == 0;
endmodule

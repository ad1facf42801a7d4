// As for an FPGA: initial values in place of a reset, and the operators * and %.
module quick #(parameter SIZE = 16) (
    input clk, input trigger,
    input [SIZE-1:0] u, v, q,
    output reg [SIZE-1:0] w = 0,
    output reg complete = 0
);
  reg [2*SIZE-1:0] product = 0;
  reg second = 0;

  always @(posedge clk) begin
    second <= trigger;
    complete <= second;
    if (trigger) product <= u * v;
    if (second) w <= product % q;
  end
endmodule

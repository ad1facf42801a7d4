// File: defines.vh
`define BITS 8

// File: ripple.v
module full_adder (input a, b, cin, output s, cout);
  xor (s, a, b, cin);
  assign cout = a & b | cin & (a ^ b);
endmodule

module ripple #(parameter W = 4) (input [W-1:0] a, b, input cin, output [W-1:0] s, output cout);
  wire [W:0] c;
  assign c[0] = cin;
  assign cout = c[W];
  genvar i;
  generate
    for (i = 0; i < W; i = i + 1) begin : stage
      full_adder fa (a[i], b[i], c[i], s[i], c[i+1]);
    end
  endgenerate
endmodule

module add_mod #(parameter W = 4) (input [W-1:0] a, b, m, output [W-1:0] s);
  wire [W-1:0] sum, less;
  wire over, fits;
  ripple #(W) add (a, b, 1'b0, sum, over);
  ripple #(W) subtract (sum, ~m, 1'b1, less, fits);
  assign s = over | fits ? less : sum;
endmodule

// File: top.v
`include "defines.vh"
module top (
    input clk, clear, load,
    input [`BITS-1:0] in1, in2, in3,
    output reg [`BITS-1:0] out,
    output rdy
);
  reg [`BITS-1:0] bit, mask;
  wire [`BITS-1:0] doubled, next;
  add_mod #(`BITS) twice (.a(out), .b(out), .m(in1), .s(doubled));
  add_mod #(`BITS) plus (.a(doubled), .b(in2 & {`BITS{|(bit & mask)}}), .m(in1), .s(next));
  assign rdy = mask == 0;

  always @(posedge clk)
    if (clear) mask <= 0;
    else if (load) {out, bit, mask} <= {`BITS'd0, in3, 1'b1, {`BITS - 1{1'b0}}};
    else if (!rdy) {out, mask} <= {next, mask >> 1};
endmodule

// File: top_tb.v
`timescale 1ns / 1ps
module top_tb;
  reg clk = 0, clear = 1, load = 0;
  wire [7:0] out;
  top dut (.clk(clk), .clear(clear), .load(load), .in1(8'd13), .in2(8'd7), .in3(8'd9), .out(out), .rdy());
  always #5 clk = ~clk;
  initial begin
    #20 {clear, load} = 1;
    #10 load = 0;
    #200 $display("%d", out);
    $finish;
  end
endmodule

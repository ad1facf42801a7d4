// a + b mod p, for a, b < p: two adders in a row and a multiplexer.
// Example, p = 13: 9 + 7 = 16, and 16 - 13 = 3 did not borrow, so the result is 3.
module mod_add #(
    parameter int Width = 256
) (
    input  logic [Width-1:0] p_i,
    input  logic [Width-1:0] a_i,
    input  logic [Width-1:0] b_i,
    output logic [Width-1:0] result_o
);
  logic [Width:0] raw, corrected;
  logic correct;

  assign raw = {1'b0, a_i} + {1'b0, b_i};
  // The difference lies between -p and p, so its top bit is its sign.
  assign corrected = raw - {1'b0, p_i};
  assign correct = !corrected[Width];
  assign result_o = correct ? corrected[Width-1:0] : raw[Width-1:0];
endmodule

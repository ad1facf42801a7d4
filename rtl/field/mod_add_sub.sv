// a + b or a - b mod p, for a, b < p, on the same two adders (Javeed 2016, section 3.2).
// Example, p = 13: 4 - 9 = -5 is negative, so p is added and the result is 8.
module mod_add_sub #(
    parameter int Width = 256
) (
    input  logic [Width-1:0] p_i,
    input  logic [Width-1:0] a_i,
    input  logic [Width-1:0] b_i,
    input  logic             subtract_i,
    output logic [Width-1:0] result_o
);
  logic [Width:0] b_term, p_term, raw, corrected;
  logic correct;

  // -v is ~v + 1: invert the operand here, and carry the 1 into the adder.
  assign b_term = subtract_i ? ~{1'b0, b_i} : {1'b0, b_i};
  assign p_term = subtract_i ? {1'b0, p_i} : ~{1'b0, p_i};
  assign raw = {1'b0, a_i} + b_term + {{Width{1'b0}}, subtract_i};
  assign corrected = raw + p_term + {{Width{1'b0}}, !subtract_i};
  // A difference needs mending if it is negative; a sum, if taking p away leaves it non-negative.
  assign correct = subtract_i ? raw[Width] : !corrected[Width];
  assign result_o = correct ? corrected[Width-1:0] : raw[Width-1:0];
endmodule

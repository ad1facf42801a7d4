// The sign, bit n, of a carry-save pair's total, without adding the pair (Li 2023, section 3.5).
//
// The n bits below the sign are cut into windows of four, which are all added at once. A window
// whose sum is over 15 makes a carry, one under 15 stops any, and one of exactly 15 passes on what
// comes from below. So the highest window that does not pass decides if a carry reaches the sign.
// Example, n = 8: 0 1001 1100 + 0 0110 0111 has windows of 15 and 19, so it is negative.
module sign_detector #(
    parameter int Width = 256  // without the sign
) (
    input  logic [Width:0] mask_i,  // n + 1 low ones
    input  logic [Width:0] sum_i,
    input  logic [Width:0] carry_i,
    output logic           negative_o
);
  localparam int Windows = (Width + 3) / 4;

  logic [4*Windows-1:0] below_sign, left, right;
  logic [4:0] window[Windows];
  logic [Windows-1:0] makes, stops;
  logic [Width:0] sign_place;
  logic signs_differ, carry_arrives;

  // From the sign upwards the places are filled with 1 + 0, which passes a carry on.
  assign below_sign = (4 * Windows)'(mask_i[Width:1]);
  assign left       = (4 * Windows)'(sum_i[Width-1:0]) | ~below_sign;
  assign right      = (4 * Windows)'(carry_i[Width-1:0]) & below_sign;

  always_comb begin
    for (int k = 0; k < Windows; k++) begin
      window[k] = {1'b0, left[4*k+:4]} + {1'b0, right[4*k+:4]};
      makes[k]  = window[k][4];
      stops[k]  = !window[k][4] && window[k][3:0] != 4'b1111;
    end
  end

  // Of two numbers with no bit in common, the greater has the highest bit.
  assign carry_arrives = makes > stops;
  assign sign_place    = mask_i ^ (mask_i >> 1);
  assign signs_differ  = |((sum_i ^ carry_i) & sign_place);
  assign negative_o    = signs_differ ^ carry_arrives;
endmodule

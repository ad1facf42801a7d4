// 2a mod p, for a < p. Doubling is only wiring; one subtraction brings it back below p.
// Example, p = 13: 9 doubles to 18, and 18 - 13 = 5 did not borrow, so the result is 5.
module mod_double #(
    parameter int Width = 256
) (
    input  logic [Width-1:0] p_i,
    input  logic [Width-1:0] a_i,
    output logic [Width-1:0] result_o
);
  logic [Width:0] raw, corrected;
  logic correct;

  assign raw = {a_i, 1'b0};
  // The difference lies between -p and p, so its top bit is its sign.
  assign corrected = raw - {1'b0, p_i};
  assign correct = !corrected[Width];
  assign result_o = correct ? corrected[Width-1:0] : raw[Width-1:0];
endmodule

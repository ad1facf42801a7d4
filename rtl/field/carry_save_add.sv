// Turns three numbers into two with the same total, in the time of one full adder: no carry travels.
// Example: 0101 + 0011 + 0110 becomes the sum 0000 and the carry 1110.
module carry_save_add #(
    parameter int Width = 256
) (
    input  logic [Width-1:0] mask_i,  // n low ones, for a total mod 2^n
    input  logic [Width-1:0] a_i,
    input  logic [Width-1:0] b_i,
    input  logic [Width-1:0] c_i,
    output logic [Width-1:0] sum_o,
    output logic [Width-1:0] carry_o  // already moved up one place
);
  assign sum_o   = (a_i ^ b_i ^ c_i) & mask_i;
  assign carry_o = (((a_i & b_i) | (a_i & c_i) | (b_i & c_i)) << 1) & mask_i;
endmodule

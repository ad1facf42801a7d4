// The place of a value's highest 1, by binary search: if the upper half holds a 1, go on in that half.
// Example: 0010 0110 has one in its upper four bits, not in 00, and in the upper of 10, so 101 = 5.
module top_bit #(
    parameter  int Width     = 256,
    localparam int PlaceBits = $clog2(Width)
) (
    input  logic [    Width-1:0] value_i,
    output logic [PlaceBits-1:0] place_o
);
  logic [Width-1:0] rest, upper;

  always_comb begin
    rest = value_i;
    for (int level = PlaceBits - 1; level >= 0; level--) begin
      upper = rest >> 2 ** level;
      place_o[level] = upper != '0;
      rest = (place_o[level] ? upper : rest) & ~({Width{1'b1}} << 2 ** level);
    end
  end
endmodule

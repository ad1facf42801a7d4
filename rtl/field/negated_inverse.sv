// Montgomery's constant -1/p mod 2^Width, for an odd p: the multiplier that turns p into all ones.
//
// From the low bit up, wherever the product so far has a 0, p is added at that place to make it a 1.
// Example, p = 0011: places 0 and 2 need it, so the result is 0101, and 0011 * 0101 = 1111.
module negated_inverse #(
    parameter int Width = 32
) (
    input  logic [Width-1:0] p_i,
    output logic [Width-1:0] result_o
);
  logic [Width-1:0] product;

  always_comb begin
    product = '0;
    for (int k = 0; k < Width; k++) begin
      result_o[k] = !product[k];
      if (result_o[k]) product += p_i << k;
    end
  end
endmodule

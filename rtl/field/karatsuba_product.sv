// Karatsuba's three half-width products, one after another on one array. So it can start in every third cycle.
//
// Example, with halves of 4 bits: 0xc8 * 0x7b has low = 8 * 11 = 88, high = 12 * 7 = 84 and sums = 20 * 18 = 360.
// The middle is 360 - 88 - 84 = 188, and 84 * 256 + 188 * 16 + 88 = 24600.
module karatsuba_product #(
    parameter  int Width     = 256,
    localparam int CountBits = field_pkg::count_bits(Width)
) (
    input  logic                 clk_i,
    input  logic [          5:1] age_i,     // bit k: a product is in its cycle k
    input  logic [CountBits-1:0] half_i,    // where the operands are cut
    input  logic [    Width-1:0] a_i,       // held in cycles 1 to 3
    input  logic [    Width-1:0] b_i,
    output logic [  2*Width-1:0] product_o  // in cycle 6
);
  localparam int Part = (Width + 1) / 2 + 1;  // a half, or the sum of two

  typedef logic [Part-1:0] part_t;
  typedef logic [2*Width-1:0] product_t;

  part_t a_low, a_high, b_low, b_high, left, right;
  logic [2*Part-1:0] partial, low_q, high_q, middle;

  assign a_low  = part_t'(a_i) & ~({Part{1'b1}} << half_i);
  assign b_low  = part_t'(b_i) & ~({Part{1'b1}} << half_i);
  assign a_high = part_t'(a_i >> half_i);
  assign b_high = part_t'(b_i >> half_i);

  // The low halves in cycle 1, the high halves in cycle 2, and their sums in cycle 3.
  assign left   = (age_i[2] ? '0 : a_low) + (age_i[1] ? '0 : a_high);
  assign right  = (age_i[2] ? '0 : b_low) + (age_i[1] ? '0 : b_high);

  karatsuba_array #(.Width(Part)) u_array (
      .clk_i, .load_i({|age_i[5:3], |age_i[4:2], |age_i[3:1]}), .a_i(left), .b_i(right), .product_o(partial)
  );

  always_ff @(posedge clk_i) begin
    if (age_i[4]) low_q <= partial;
    if (age_i[5]) high_q <= partial;
  end

  assign middle    = partial - low_q - high_q;
  assign product_o = (product_t'(high_q) << 2 * half_i | product_t'(low_q)) + (product_t'(middle) << half_i);
endmodule

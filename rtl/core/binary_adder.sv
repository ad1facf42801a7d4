// The one-cycle unit of a binary core. It adds, which is XOR, and with Squarer set it can square instead.
//
// The cross terms of a square cancel in pairs, so squaring moves bit i to bit 2i. With p = t^m + g, the part from t^m up
// then comes back times g, twice over. That is enough if g has a degree of at most (m + 1) / 2, and it is a few XOR gates
// a bit if p is a constant. Example, p = 10011: 1100 spreads to 101 0000, and 101 times 11 is 1111.
module binary_adder #(
    parameter  int Width     = 256,
    parameter  bit Squarer   = 1'b1,
    localparam int CountBits = field_pkg::count_bits(Width)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 start_i,
    input  logic                 square_i,
    input  logic [CountBits-1:0] n_i,       // the degree m, at most Width
    input  logic [      Width:0] p_i,       // the polynomial, with its top term
    input  logic [    Width-1:0] x_i,
    input  logic [    Width-1:0] y_i,       // not read for a square
    output logic                 done_o,
    output logic [    Width-1:0] result_o
);
  logic [Width-1:0] result_q;

  function automatic logic [Width-1:0] squared(logic [Width-1:0] x);
    logic [2*Width-1:0] wide, high;
    wide = '0;
    for (int i = 0; i < Width; i++) wide[2*i] = x[i];
    for (int fold = 0; fold < 2; fold++) begin
      high = wide >> n_i;
      wide ^= high << n_i;
      for (int j = 0; j <= (Width + 1) / 2; j++) if (p_i[j] && j < 32'(n_i)) wide ^= high << j;
    end
    return wide[Width-1:0];
  endfunction

  always_ff @(posedge clk_i) begin
    done_o <= rst_ni && start_i;
    if (start_i && Squarer && square_i) result_q <= squared(x_i);
    else if (start_i) result_q <= x_i ^ y_i;
  end

  assign result_o = result_q;
endmodule

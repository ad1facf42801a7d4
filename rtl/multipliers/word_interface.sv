// mul_digit_fixed behind ports of 32 bits (Morales-Sandoval 2009, section 3), for a chip that has no pins for more.
//
// With w = ceil(m/32), it takes w words of x and then w of y, each lowest first, and gives w words of the product.
// A word passes in a cycle in which valid and ready are both high. With no waiting, a product takes 3w + ceil(m/d) + 1.
module word_interface #(
    parameter  int Width     = 256,
    parameter  int Digit     = 4,
    localparam int CountBits = field_pkg::count_bits(Width)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic [CountBits-1:0] n_i,      // the degree m, at most Width
    input  logic [      Width:0] p_i,      // the polynomial, with its top term
    input  logic                 valid_i,
    output logic                 ready_o,
    input  logic [         31:0] word_i,
    output logic                 valid_o,
    input  logic                 ready_i,
    output logic [         31:0] word_o
);
  localparam int Words = (Width + 31) / 32;

  typedef enum logic [2:0] {TakeX, TakeY, Start, Multiply, Give} state_e;

  state_e state_q, state_d;
  logic [$clog2(Words+1)-1:0] index_q;
  logic [32*Words-1:0] x_q, y_q, padded;
  logic [Width-1:0] product;
  logic passes, is_last, done, unused_busy;

  mul_digit_fixed #(.Width(Width), .Digit(Digit)) u_mul (
      .clk_i, .rst_ni, .start_i(state_q == Start), .n_i, .p_i, .x_i(Width'(x_q)), .y_i(Width'(y_q)),
      .busy_o(unused_busy), .done_o(done), .result_o(product)
  );

  // The first word of the product leaves in the cycle in which the multiplier is done.
  assign ready_o = state_q == TakeX || state_q == TakeY;
  assign valid_o = state_q == Give || (state_q == Multiply && done);
  assign passes  = (ready_o && valid_i) || (valid_o && ready_i);
  assign is_last = 32'(index_q) == (32'(n_i) - 1) / 32;
  assign padded  = (32 * Words)'(product);
  assign word_o  = padded[32*index_q+:32];

  always_comb begin
    state_d = state_q;
    if (state_q == Start) state_d = Multiply;
    else if (passes && is_last) state_d = state_q == TakeX ? TakeY : state_q == TakeY ? Start : TakeX;
    else if (valid_o) state_d = Give;
  end

  always_ff @(posedge clk_i) begin
    state_q <= rst_ni ? state_d : TakeX;
    if (!rst_ni || (passes && is_last)) index_q <= '0;
    else if (passes) index_q <= index_q + 1'b1;
    for (int k = 0; k < Words; k++) begin
      // Words above the field stay clear, for a model that is wider than it.
      if (32 * k >= 32'(n_i)) {x_q[32*k+:32], y_q[32*k+:32]} <= '0;
      else if (state_q == TakeX && 32'(index_q) == k) x_q[32*k+:32] <= word_i;
      else if (state_q == TakeY && 32'(index_q) == k) y_q[32*k+:32] <= word_i;
    end
  end
endmodule

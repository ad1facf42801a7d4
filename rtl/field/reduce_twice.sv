// What the multipliers for special primes share: x * y mod p in s + 6 cycles, s = ceil(n/18).
//
// A row of DSP blocks makes the whole product t, a digit of y at a time. The module above turns t_o into a shorter
// reduced_i with the same remainder. Doing that twice must leave t below 2p, and then p is taken away at most once.
module reduce_twice #(
    parameter  int Width     = 256,
    localparam int CountBits = field_pkg::count_bits(Width)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 start_i,
    input  logic [CountBits-1:0] n_i,
    input  logic [    Width-1:0] p_i,
    input  logic [    Width-1:0] x_i,
    input  logic [    Width-1:0] y_i,
    output logic [  2*Width-1:0] t_o,
    output logic                 first_o,    // t is still the product
    input  logic [  2*Width-1:0] reduced_i,
    output logic                 busy_o,
    output logic                 done_o,
    output logic [    Width-1:0] result_o
);
  localparam int Word = 18;
  localparam int Limbs = (Width + Word - 1) / Word;
  localparam int Narrow = Limbs * Word;
  localparam int Wide = Narrow + Word;
  localparam int StepBits = $clog2(Limbs + 7);

  typedef logic [Wide-1:0] wide_t;

  // The cycles after the last row, last first.
  typedef struct packed {logic subtract, second, first, resolve, drain;} ending_t;

  logic [StepBits-1:0] step, rows;
  logic looping_q, adding_q, unused_padding;
  ending_t ending_q;
  logic [Narrow-1:0] x_q, y_q, row_low, row_high, finished_q;
  logic [Word-1:0] digit;
  wide_t z_q, c_q, z_d, c_d, top, terms[4];
  logic [2*Narrow-1:0] product;
  logic [2*Width-1:0] t_q;
  logic [Width:0] d_q, trial;

  step_counter #(.Bits(StepBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i(rows + StepBits'(6)), .step_o(step), .busy_o, .done_o
  );

  assign rows = StepBits'((32'(n_i) + Word - 1) / Word);

  always_ff @(posedge clk_i) begin
    looping_q <= start_i || (looping_q && step != rows);
    adding_q  <= !start_i && looping_q;
    ending_q  <= start_i ? '0 : ending_t'({ending_q, looping_q && step == rows});
  end

  assign digit = y_q[Word-1:0];
  limb_row #(.Word(Word), .Limbs(Limbs)) u_row (
      .clk_i, .clear_i(1'b0), .load_i(looping_q), .x_i(x_q), .digit_i(digit), .low_o(row_low), .high_o(row_high)
  );

  // z <- z / 2^Word + row. The limb that z drops is a finished limb of the product.
  assign terms = '{z_q >> Word, c_q, wide_t'(row_low), wide_t'(row_high) << Word};
  limb_sum #(.Word(Word), .Limbs(Limbs + 1), .Terms(4)) u_sum (.terms_i(terms), .sum_o(z_d), .carry_o(c_d));

  assign top     = z_q + (c_q << Word);
  assign product = (2 * Narrow)'(top) << Word * (32'(rows) - 1) | (2 * Narrow)'(finished_q);
  assign trial   = t_q[Width:0] - {1'b0, p_i};

  assign unused_padding = ^product;

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      x_q        <= Narrow'(x_i);
      y_q        <= Narrow'(y_i);
      z_q        <= '0;
      c_q        <= '0;
      finished_q <= '0;
    end else begin
      if (looping_q) y_q <= y_q >> Word;
      if (adding_q) begin
        z_q <= z_d;
        c_q <= c_d;
        // Row j was added in step j + 2.
        for (int j = 0; j < Limbs - 1; j++) if (32'(step) == j + 3) finished_q[j*Word+:Word] <= z_q[Word-1:0];
      end
    end
    if (ending_q.resolve) t_q <= product[2*Width-1:0];
    else if (ending_q.first || ending_q.second) t_q <= reduced_i;
    if (ending_q.subtract) d_q <= trial;
  end

  assign t_o      = t_q;
  assign first_o  = ending_q.first;
  assign result_o = d_q[Width] ? t_q[Width-1:0] : d_q[Width-1:0];
endmodule

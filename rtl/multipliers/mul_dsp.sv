// Montgomery by rows, for DSP blocks: x * y / W^(d+1) mod p in d + 10 cycles, with W = 2^Word and d = ceil((n-1)/Word) + 1.
//
// In each of d cycles, one row of multipliers takes a digit of y against every limb of x. The sum z keeps a carry beside
// each limb. No quotient is worked out in the loop (Orup 1995): z simply drops its low limb q, and a second row makes
// q * K, where K = 1/W^2 mod p. That is added two shifts later, when it is worth what q was.
//
// This leaves z two limbs too long. Two true Montgomery steps follow, of three cycles each: find m, make m * p on the
// first row, add. Then z < 2p, so the carries are resolved and p is taken away at most once.
module mul_dsp #(
    parameter  int Width     = 256,
    parameter  int Word      = 18,
    localparam int CountBits = field_pkg::count_bits(Width)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 start_i,
    input  logic [CountBits-1:0] n_i,            // operand length, at most Width
    input  logic [    Width-1:0] p_i,            // odd; held until done_o
    input  logic [    Width+1:0] precomputed_i,  // K; held until done_o
    input  logic [    Width-1:0] x_i,            // below p; read only at the start
    input  logic [    Width-1:0] y_i,            // below p; read only at the start
    output logic                 busy_o,
    output logic                 done_o,
    output logic [    Width-1:0] result_o        // held until the next start
);
  localparam int Limbs = (Width + Word - 1) / Word;
  localparam int Narrow = Limbs * Word;
  localparam int Wide = Narrow + Word;
  localparam int StepBits = $clog2(Limbs + 12);
  localparam int InverseSteps = 4;  // the fewest edges before the first m

  typedef logic [Wide-1:0] wide_t;
  typedef logic [Word-1:0] word_t;

  // The cycles after the last row, last first. One bit moves through them, so no wide enable waits for a decoder.
  typedef struct packed {
    logic subtract;
    logic resolve;
    logic add_second, multiply_second, find_second;
    logic add_first, multiply_first, find_first;
    logic drain;
  } ending_t;

  logic [StepBits-1:0] step, rows;
  logic looping_q, adding_q, finding, multiplying, spill, unused_precomputed;
  ending_t ending_q;
  wide_t x_q, z_q, c_q, z_d, c_d, row_low, row_high, terms[6];
  logic [Narrow-1:0] y_q, fold_low, fold_high;
  logic [Width:0] s_q, t_q, total, trial;
  word_t digit, q, m, p_prime;

  step_counter #(.Bits(StepBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i(rows + StepBits'(10)), .step_o(step), .busy_o, .done_o
  );

  assign rows        = StepBits'((32'(n_i) + Word - 2) / Word + 1);
  assign finding     = ending_q.find_first || ending_q.find_second;
  assign multiplying = looping_q || ending_q.multiply_first || ending_q.multiply_second;

  always_ff @(posedge clk_i) begin
    looping_q <= start_i || (looping_q && step != rows);
    adding_q  <= !start_i && multiplying;
    ending_q  <= start_i ? '0 : ending_t'({ending_q, looping_q && step == rows});
  end

  assign digit = y_q[Word-1:0];
  assign q     = z_q[Word-1:0];

  limb_row #(.Word(Word), .Limbs(Limbs + 1)) u_row (
      .clk_i, .clear_i(1'b0), .load_i(multiplying), .x_i(x_q), .digit_i(digit), .low_o(row_low), .high_o(row_high)
  );

  // The last q * K waits here for the first true step, which is the next shift.
  assign unused_precomputed = ^precomputed_i[Width+:2];
  limb_row #(.Word(Word), .Limbs(Limbs)) u_fold (
      .clk_i, .clear_i(ending_q.add_first), .load_i(looping_q || ending_q.drain),
      .x_i(Narrow'(precomputed_i[Width-1:0])), .digit_i(q), .low_o(fold_low), .high_o(fold_high)
  );

  // z <- (z + row) / W + fold. In the loop the row's low limb is 0. In a true step it and q total 0 or W.
  assign spill = row_low[Word-1:0] != '0;
  assign terms = '{z_q >> Word, c_q, row_low >> Word, row_high, wide_t'(fold_low), {fold_high, word_t'(spill)}};
  limb_sum #(.Word(Word), .Limbs(Limbs + 1), .Terms(6)) u_sum (.terms_i(terms), .sum_o(z_d), .carry_o(c_d));

  serial_inverse #(.Width(Word), .Steps(InverseSteps)) u_inverse (
      .clk_i, .start_i, .advance_i(busy_o && step < StepBits'(InverseSteps)), .p_i(word_t'(p_i)), .result_o(p_prime)
  );
  assign m = q * p_prime;

  assign total = (Width + 1)'(z_q) + (Width + 1)'(c_q << Word);
  assign trial = s_q - {1'b0, p_i};

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      x_q <= wide_t'(x_i) << Word;  // a limb up, since the sum is shifted as it is made
      y_q <= Narrow'(y_i);
      z_q <= '0;
      c_q <= '0;
    end else begin
      if (looping_q) y_q <= y_q >> Word;
      if (finding) begin
        x_q           <= wide_t'(p_i);
        y_q[Word-1:0] <= m;
      end
      if (adding_q) begin
        z_q <= z_d;
        c_q <= c_d;
      end
    end
    if (ending_q.resolve) s_q <= total;
    if (ending_q.subtract) t_q <= trial;
  end

  assign result_o = t_q[Width] ? s_q[Width-1:0] : t_q[Width-1:0];
endmodule

// CIOS, Montgomery by words (Koc, Acar and Kaliski 1996): x * y / 2^(ws) mod p in 2(s + 1)^2 cycles.
//
// Values are s = ceil(n/w) words of w bits, and one w x w multiplier works out one product a cycle.
// For each word of y, one pass adds that word times x to z. One cycle finds the m for which z + m * p
// ends in a zero word. A second pass adds m * p, and writes each word one place down, which divides by
// 2^w. z stays below 2p, so a last pass works out z - p, in the register that x no longer needs.
//
// Every pass visits words 0 to s. x and p are zero in word s, where only the carry is added.
module mul_cios #(
    parameter  int Width     = 256,
    parameter  int Word      = 32,
    localparam int CountBits = field_pkg::count_bits(Width)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 start_i,
    input  logic [CountBits-1:0] n_i,            // operand length, at most Width
    input  logic [    Width-1:0] p_i,            // odd; held until done_o
    input  logic [    Width+1:0] precomputed_i,  // p' = -1/p mod 2^w; held until done_o
    input  logic [    Width-1:0] x_i,            // below p; read only at the start
    input  logic [    Width-1:0] y_i,            // below p; read only at the start
    output logic                 busy_o,
    output logic                 done_o,
    output logic [    Width-1:0] result_o        // held until the next start
);
  localparam int Words = (Width + Word - 1) / Word;
  localparam int Padded = (Words + 1) * Word;
  localparam int IndexBits = $clog2(Words + 1);
  localparam int StepBits = $clog2(2 * (Words + 1) ** 2 + 1);

  typedef enum logic [1:0] {Multiply, Quotient, Reduce, Subtract} phase_e;
  typedef logic [Word-1:0] word_t;

  function automatic word_t word_of(logic [Padded-1:0] value, logic [IndexBits-1:0] index);
    return value[index*Word+:Word];
  endfunction

  phase_e phase_q;
  logic [StepBits-1:0] unused_step, latency;
  logic [IndexBits-1:0] words, i_q, j_q, below_j;
  logic [Words*Word-1:0] x_q, y_q;
  logic [Padded-1:0] z_q;
  logic [2*Word-1:0] product, sum;
  word_t m_q, carry_q, p_prime, x_word, y_word, z_word, p_word, left, right, high, low, difference;
  logic over_q, borrow_q, borrow_d, last, unused_precomputed;

  step_counter #(.Bits(StepBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i(latency), .step_o(unused_step), .busy_o, .done_o
  );

  assign words   = IndexBits'((32'(n_i) + Word - 1) / Word);
  assign latency = StepBits'(2 * (32'(words) + 1) * (32'(words) + 1));
  assign last    = j_q == words;
  assign below_j = j_q - 1'b1;

  assign unused_precomputed = ^precomputed_i;
  if (Word <= Width + 2) begin : g_given
    assign p_prime = precomputed_i[Word-1:0];
  end else begin : g_derived
    // A field much shorter than a word has no room for p' on the port.
    negated_inverse #(.Width(Word)) u_inverse (.p_i(word_t'(p_i)), .result_o(p_prime));
  end

  assign x_word = word_of(Padded'(x_q), j_q);
  assign y_word = word_of(Padded'(y_q), i_q);
  assign z_word = word_of(z_q, j_q);
  assign p_word = word_of(Padded'(p_i), j_q);

  always_comb begin
    unique case (phase_q)
      Multiply: {left, right} = {x_word, y_word};
      Quotient: {left, right} = {z_word, p_prime};
      default:  {left, right} = {p_word, m_q};
    endcase
  end

  // A product and two more words always fit in two words: in decimal, 9 * 9 + 9 + 9 = 99.
  assign product = (2 * Word)'(left) * (2 * Word)'(right);
  assign sum = product + (2 * Word)'(phase_q == Quotient ? '0 : z_word) + (2 * Word)'(carry_q);
  assign {high, low} = sum;
  assign {borrow_d, difference} = {1'b0, z_word} - {1'b0, p_word} - (Word + 1)'(borrow_q);

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      x_q      <= (Words * Word)'(x_i);
      y_q      <= (Words * Word)'(y_i);
      z_q      <= '0;
      carry_q  <= '0;
      over_q   <= 1'b0;
      borrow_q <= 1'b0;
      i_q      <= '0;
      j_q      <= '0;
      phase_q  <= Multiply;
    end else if (busy_o) begin
      if (phase_q != Quotient) j_q <= last ? '0 : j_q + 1'b1;
      unique case (phase_q)
        Multiply: begin
          z_q[j_q*Word+:Word] <= low;
          carry_q <= last ? '0 : high;
          if (last) begin
            over_q  <= high[0];  // word s + 1 of z, which is at most 1
            phase_q <= Quotient;
          end
        end
        Quotient: begin
          m_q     <= low;
          phase_q <= Reduce;
        end
        Reduce: begin
          if (j_q != '0) z_q[below_j*Word+:Word] <= low;
          carry_q <= last ? '0 : high;
          if (last) begin
            // z is below 2p again, so at most one of these two bits is set.
            z_q[words*Word+:Word] <= word_t'(high[0] || over_q);
            over_q  <= 1'b0;
            i_q     <= i_q + 1'b1;
            phase_q <= i_q == words - 1'b1 ? Subtract : Multiply;
          end
        end
        Subtract: begin
          if (!last) x_q[j_q*Word+:Word] <= difference;
          borrow_q <= borrow_d;
        end
      endcase
    end
  end

  // A borrow out of the top word means that z was below p already.
  assign result_o = borrow_q ? z_q[Width-1:0] : x_q[Width-1:0];
endmodule

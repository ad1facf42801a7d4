// Barrett's multiplier (Barrett 1986): x * y mod p in 3 floor(n/4) + 9 cycles.
//
// It multiplies first, and then divides the double-width product by p without a divider. With k the
// length of p, the host supplies mu = floor(2^(n+k) / p), and the quotient is estimated as
//
//   q = ((x * y >> (k - 1)) * mu) >> (n + 1)
//
// That is at most 2 too small, so x * y - q * p is below 3p: its low n + 2 bits are all of it, and two
// corrections finish. One multiplier makes all three products, four bits of b a cycle, top digit first.
module mul_barrett #(
    parameter  int Width     = 256,
    localparam int CountBits = field_pkg::count_bits(Width)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 start_i,
    input  logic [CountBits-1:0] n_i,            // operand length, at most Width
    input  logic [    Width-1:0] p_i,            // held until done_o
    input  logic [    Width+1:0] precomputed_i,  // mu; held until done_o
    input  logic [    Width-1:0] x_i,            // below p; read only at the start
    input  logic [    Width-1:0] y_i,            // below p; read only at the start
    output logic                 busy_o,
    output logic                 done_o,
    output logic [    Width-1:0] result_o        // held until the next start
);
  localparam int Digits = Width / 4 + 1;  // enough for n + 1 bits
  localparam int Double = 2 * Width + 2;
  localparam int PlaceBits = $clog2(Digits);
  localparam int TopBits = $clog2(Width);

  // The three products are x * y, its top times mu, and q * p.
  typedef enum logic [2:0] {Product, Truncate, Scale, Estimate, Multiple, Subtract, Correct} phase_e;

  phase_e phase_q;
  logic [CountBits-1:0] unused_step, latency;
  logic [PlaceBits-1:0] place_q, top_place;
  logic [TopBits-1:0] top_q, top_d;
  logic [Width-1:0] x_q;
  logic [4*Digits-1:0] b_q, truncated, estimate;
  logic [Double-1:0] t_q, shifted, sum;
  logic [Width+5:0] partial;
  logic [Width+1:0] z_q, a, mask, t_low, taken, difference;
  logic [3:0] digit;
  logic multiplying, borrow;

  step_counter #(.Bits(CountBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i(latency), .step_o(unused_step), .busy_o, .done_o
  );

  assign top_place   = PlaceBits'(n_i >> 2);
  assign latency     = CountBits'(3) * (n_i >> 2) + CountBits'(9);
  assign multiplying = phase_q inside {Product, Scale, Multiple};

  // k - 1. Hardware for moduli of exactly n bits would need neither this search nor a shifter.
  top_bit #(.Width(Width)) u_top (.value_i(p_i), .place_o(top_d));

  always_comb begin
    unique case (phase_q)
      Product: a = {2'b0, x_q};
      Scale:   a = precomputed_i;
      default: a = {2'b0, p_i};
    endcase
  end

  // a * digit is the sum of four rows: a, moved up to each of the digit's set bits.
  always_comb begin
    partial = '0;
    for (int k = 0; k < 4; k++) partial += digit[k] ? (Width + 6)'(a) << k : '0;
  end

  assign digit     = b_q[place_q*4+:4];
  assign shifted   = t_q << 4;
  assign sum       = shifted + Double'(partial);
  assign truncated = (4 * Digits)'(t_q >> top_q);
  assign estimate  = (4 * Digits)'(t_q >> (n_i + 1'b1));

  assign mask      = ~({(Width + 2) {1'b1}} << (n_i + CountBits'(2)));
  assign t_low     = t_q[Width+1:0] & mask;
  assign taken     = phase_q == Subtract ? t_low : {2'b0, p_i};
  assign {borrow, difference} = ({1'b0, z_q} - {1'b0, taken}) & {1'b1, mask};

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      x_q     <= x_i;
      b_q     <= (4 * Digits)'(y_i);
      t_q     <= '0;
      top_q   <= top_d;
      place_q <= top_place;
      phase_q <= Product;
    end else if (busy_o && multiplying) begin
      t_q     <= sum;
      place_q <= place_q == '0 ? top_place : place_q - 1'b1;
      if (place_q == '0) phase_q <= phase_e'(phase_q + 1'b1);
    end else if (busy_o) begin
      if (phase_q != Correct) phase_q <= phase_e'(phase_q + 1'b1);
      unique case (phase_q)
        Truncate: begin
          z_q <= t_low;
          b_q <= truncated;
          t_q <= '0;
        end
        Estimate: begin
          b_q <= estimate;
          t_q <= '0;
        end
        Subtract: z_q <= difference;
        default:  if (!borrow) z_q <= difference;
      endcase
    end
  end

  assign result_o = z_q[Width-1:0];
endmodule

// Kaliski's Montgomery inverse (Baldwin 2013, section 3.3.4): 2^(2n) / x mod p in 2n + 2 cycles.
//
// Phase 1 is a binary gcd of u = p and v = x. Where Euclid's divider halves mod p, it doubles the
// other side instead, which needs no reduction, and counts the doublings in k. It keeps
// x*r = -u * 2^k and x*s = v * 2^k (mod p), so it ends, at u = 1, with -r = 2^k / x. One cycle
// negates r. Phase 2 doubles it until k = 2n, so the two phases always take 2n steps together.
module inv_kaliski #(
    parameter  int Width     = 256,
    localparam int CountBits = field_pkg::count_bits(Width)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 start_i,
    input  logic [CountBits-1:0] n_i,       // operand length, at most Width
    input  logic [    Width-1:0] p_i,       // odd; held until done_o
    input  logic [    Width-1:0] x_i,       // below p and coprime to it; read only at the start
    input  logic [    Width-1:0] y_i,       // not used
    output logic                 busy_o,
    output logic                 done_o,
    output logic [    Width-1:0] result_o   // held until the next start
);
  typedef enum logic [1:0] {Idle, Shrink, Negate, Double} phase_e;

  phase_e phase;
  logic [CountBits-1:0] unused_step, k_q;
  logic [Width-1:0] u_q, v_q, s_q, u_d, v_d, s_d;
  logic [Width-1:0] picked, rival, shrunk, sum, negated, doubled, unused_y;
  logic [Width:0] r_q, r_d, negative_r;  // the last step of phase 1 can take r past p
  logic negated_q, both_odd, pick_u;

  step_counter #(.Bits(CountBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i((n_i + 1'b1) << 1), .step_o(unused_step), .busy_o, .done_o
  );

  always_comb begin
    if (!busy_o) phase = Idle;
    else if (v_q != '0) phase = Shrink;
    else if (!negated_q) phase = Negate;
    else if (k_q != n_i << 1) phase = Double;
    else phase = Idle;
  end

  // Only one of u and v changes in a cycle, so both share one subtractor.
  assign both_odd   = u_q[0] && v_q[0];
  assign pick_u     = both_odd ? u_q > v_q : !u_q[0];
  assign picked     = pick_u ? u_q : v_q;
  assign rival      = !both_odd ? '0 : pick_u ? v_q : u_q;
  assign shrunk     = (picked - rival) >> 1;
  // u*s + v*r = p throughout, so this cannot overflow.
  assign sum        = r_q[Width-1:0] + s_q;

  // r is below 2p, so p - r needs p added at most once.
  assign negative_r = {1'b0, p_i} - r_q;
  assign negated    = negative_r[Width-1:0] + (negative_r[Width] ? p_i : '0);
  mod_double #(.Width(Width)) u_double (.p_i, .a_i(r_q[Width-1:0]), .result_o(doubled));

  always_comb begin
    u_d = u_q;
    v_d = v_q;
    r_d = r_q;
    s_d = s_q;
    if (pick_u) begin
      u_d = shrunk;
      s_d = s_q << 1;
      if (both_odd) r_d = {1'b0, sum};
    end else begin
      v_d = shrunk;
      r_d = r_q << 1;
      if (both_odd) s_d = sum;
    end
    if (phase == Negate) r_d = {1'b0, negated};
    if (phase == Double) r_d = {1'b0, doubled};
  end

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      u_q       <= p_i;
      v_q       <= x_i;
      r_q       <= '0;
      s_q       <= Width'(1);
      k_q       <= '0;
      negated_q <= 1'b0;
    end else begin
      if (phase == Shrink) begin
        u_q <= u_d;
        v_q <= v_d;
        s_q <= s_d;
      end
      if (phase != Idle) r_q <= r_d;
      if (phase == Shrink || phase == Double) k_q <= k_q + 1'b1;
      if (phase == Negate) negated_q <= 1'b1;
    end
  end

  assign unused_y = y_i;
  assign result_o = r_q[Width-1:0];
endmodule

// SSMMCSA, shift-sub with carry-save adders (Li 2023, section 3.5): x * y mod p in n + 3 cycles.
//
// SSMM's accumulator is kept as a pair whose total mod 2^(n+1) is its value: s + c. One carry-save
// adder adds u and another -p, and a sign detector says whether that went below zero. q follows a
// cycle behind with the total, so it needs one step after the loop. The last cycle only hands it over.
module mul_ssmmcsa #(
    parameter  int Width     = 256,
    parameter  int Window    = 4,  // the bits in each adder of the sign detector
    localparam int CountBits = field_pkg::count_bits(Width)
) (
    input  logic                 clk_i,
    input  logic                 rst_ni,
    input  logic                 start_i,
    input  logic [CountBits-1:0] n_i,       // operand length, at most Width
    input  logic [    Width-1:0] p_i,       // odd; held until done_o
    input  logic [    Width-1:0] x_i,       // below p; read only at the start
    input  logic [    Width-1:0] y_i,       // below p; read only at the start
    output logic                 busy_o,
    output logic                 done_o,
    output logic [    Width-1:0] result_o   // held until the next start
);
  logic [CountBits-1:0] step;
  logic [Width-1:0] u_q, y_q, q_q, doubled, total;
  logic [Width:0] s_q, c_q, s_d, c_d, added_s, added_c, trial_s, trial_c, minus_p, mask;
  logic looping, digit, negative;

  step_counter #(.Bits(CountBits)) u_counter (
      .clk_i, .rst_ni, .start_i, .latency_i(n_i + CountBits'(3)), .step_o(step), .busy_o, .done_o
  );

  assign looping = busy_o && step <= n_i;
  assign digit   = y_q[0];
  assign mask    = ~({(Width + 1) {1'b1}} << (n_i + 1'b1));
  // -p is ~p + 1. As p is odd, ~p ends in 0, and the 1 carries nowhere.
  assign minus_p = (~{1'b0, p_i} | (Width + 1)'(1)) & mask;

  mod_double #(.Width(Width)) u_double (.p_i, .a_i(u_q), .result_o(doubled));
  carry_save_add #(.Width(Width + 1)) u_add (
      .mask_i(mask), .a_i(s_q), .b_i(c_q), .c_i({1'b0, u_q}), .sum_o(added_s), .carry_o(added_c)
  );
  carry_save_add #(.Width(Width + 1)) u_subtract (
      .mask_i(mask), .a_i(added_s), .b_i(added_c), .c_i(minus_p), .sum_o(trial_s), .carry_o(trial_c)
  );
  sign_detector #(.Width(Width), .Window(Window)) u_sign (
      .mask_i(mask), .sum_i(trial_s), .carry_i(trial_c), .negative_o(negative)
  );

  assign s_d   = negative ? added_s : trial_s;
  assign c_d   = negative ? added_c : trial_c;
  assign total = (s_q[Width-1:0] + c_q[Width-1:0]) & mask[Width:1];

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      u_q <= x_i;
      y_q <= y_i;
      s_q <= '0;
      c_q <= '0;
    end else if (looping) begin
      u_q <= doubled;
      y_q <= y_q >> 1;
      if (digit) begin
        s_q <= s_d;
        c_q <= c_d;
      end
    end
    if (busy_o) q_q <= total;
  end

  assign result_o = q_q;
endmodule
